//! A league in words, for people.

use askama::Template;

use crate::analysis::league::{League, Source, Standing};
use crate::diagram::{LeagueCard, Theme};
use crate::notation::Lang;
use crate::replay::Game;
use crate::report::columns::columns;
use crate::report::page::league_style;
use crate::report::{Illustrator, Subject};
use crate::source::{GameText, drawable, without_folders};
use crate::words::league::{self as words, Heading};

const MOST_ON_CARD: usize = 10;
const MOST_NAMED: usize = 100;

/// The app knows no files and no options, and opens a record's game itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reader {
    Terminal,
    /// Whoever is sent the page.
    Guest,
    App,
}

impl Reader {
    fn file_of(self, source: &Source) -> Option<&str> {
        match self {
            Self::Terminal => Some(&source.file),
            Self::Guest => Some(without_folders(&source.file)),
            Self::App => None,
        }
    }
}

struct RecordLine {
    name: &'static str,
    told: String,
    place: String,
    source: Source,
    turn: usize,
    text: GameText,
}

impl RecordLine {
    /// The turn, as SVG. Only a page of its own shows it.
    fn picture(&self, lang: &Lang) -> String {
        let game = Game::replay(&self.text);
        let illustrator = Illustrator::new(&game, *lang, Theme::wood());
        illustrator.map(|drawer| drawer.svg(Subject::Turn(self.turn))).unwrap_or_default()
    }
}

pub(crate) struct Sheet {
    lang: Lang,
    reader: Reader,
    overview: String,
    /// In both tables the first row is the headings, and the first column the names.
    standings: Vec<Vec<String>>,
    captures: Vec<Vec<String>>,
    favourite_victim: Option<String>,
    /// The luckiest first, each with their name.
    luck: Vec<[String; 2]>,
    records: Vec<RecordLine>,
    alike: Vec<[String; 2]>,
    left_out: Vec<String>,
}

#[derive(Template)]
#[template(path = "league/league.html", config = ".askama.toml")]
struct Html<'a> {
    sheet: &'a Sheet,
    /// With a style it is a whole page, and without one a part of the app's.
    style: Option<String>,
}

fn standings_table(league: &League, standings: &[Standing], lang: Lang) -> Vec<Vec<String>> {
    let headings = [Heading::Player, Heading::Games, Heading::Wins, Heading::Beyond, Heading::Run];
    let row = |standing: &Standing| {
        let beyond = format!("{:+.1}", standing.beyond_chance());
        vec![
            league.name(standing.person).to_owned(),
            standing.games.to_string(),
            standing.wins.to_string(),
            if &beyond[1..] == "0.0" { "0".to_owned() } else { beyond.replace('-', "−") },
            words::run(lang, standing.run),
        ]
    };
    let headings = headings.map(|heading| heading.text(lang).to_owned()).into();
    [headings].into_iter().chain(standings.iter().map(row)).collect()
}

/// It is empty if nobody has captured.
fn captures_table(league: &League, standings: &[Standing], lang: Lang) -> Vec<Vec<String>> {
    if standings.iter().all(|standing| standing.captured.is_empty()) {
        return Vec::new();
    }
    let name = |standing: &Standing| league.name(standing.person).to_owned();
    let row = |by: &Standing| {
        let cell = |victim: &Standing| match by.captured.get(&victim.person) {
            _ if victim.person == by.person => "·".to_owned(),
            count => count.unwrap_or(&0).to_string(),
        };
        [name(by)].into_iter().chain(standings.iter().map(cell)).collect()
    };
    let corner = Heading::Player.text(lang).to_owned();
    let headings = [corner].into_iter().chain(standings.iter().map(name)).collect();
    [headings].into_iter().chain(standings.iter().map(row)).collect()
}

fn favourite_victim(league: &League, standings: &[Standing], lang: Lang) -> Option<String> {
    let pairs =
        standings.iter().flat_map(|by| standings.iter().map(move |victim| (by, victim.person)));
    let counted =
        pairs.filter_map(|(by, victim)| Some((by.person, victim, *by.captured.get(&victim)?)));
    let (by, victim, marbles) = counted.rev().max_by_key(|&(.., marbles)| marbles)?;
    Some(words::favourite_victim(lang, league.name(by), league.name(victim), marbles))
}

fn luck_lines(league: &League, standings: &[Standing], lang: Lang) -> Vec<[String; 2]> {
    let mut known: Vec<_> =
        standings.iter().filter_map(|standing| Some((standing.person, standing.luck?))).collect();
    known.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    known
        .into_iter()
        .map(|(person, luck)| [league.name(person).to_owned(), words::luck(lang, luck)])
        .collect()
}

impl Sheet {
    pub(crate) fn of(league: &League, lang: Lang, reader: Reader) -> Self {
        let standings = league.standings();
        let game = |source: &Source| words::game(lang, source, reader.file_of(source));
        let records = league.records.iter().map(|record| {
            let (name, told) = words::record(lang, record.feat, league.name(record.person));
            RecordLine {
                name,
                told,
                place: words::at_turn(lang, &game(&record.source), record.turn),
                source: record.source.clone(),
                turn: record.turn,
                text: record.text.clone(),
            }
        });
        let named = league.left_out.iter().take(MOST_NAMED);
        let mut left_out: Vec<String> = named
            .map(|left| format!("{}: {}.", game(&left.source), words::why(lang, left.why)))
            .collect();
        let unnamed = league.left_out.len() - left_out.len();
        left_out.extend((unnamed > 0).then(|| words::and_more(lang, unnamed)));
        Self {
            lang,
            reader,
            overview: match league.games() {
                0 => Heading::NoGames.text(lang).to_owned(),
                games => words::overview(lang, games, league.days),
            },
            standings: if standings.is_empty() {
                Vec::new()
            } else {
                standings_table(league, &standings, lang)
            },
            captures: captures_table(league, &standings, lang),
            favourite_victim: favourite_victim(league, &standings, lang),
            luck: luck_lines(league, &standings, lang),
            records: records.collect(),
            alike: league.alike().into_iter().map(|pair| pair.map(str::to_owned)).collect(),
            left_out,
        }
    }

    fn say(&self, heading: Heading) -> &'static str {
        heading.text(self.lang)
    }

    fn alike_line(&self, [one, other]: &[String; 2]) -> String {
        words::alike(self.lang, [one, other])
    }

    fn section(&self, heading: Heading, lines: Vec<String>) -> String {
        let lines: String = lines.iter().map(|line| format!("  {line}\n")).collect();
        if lines.is_empty() { lines } else { format!("\n{}\n{lines}", self.say(heading)) }
    }

    /// What needs the user's attention, whatever form the league takes.
    pub(crate) fn notes(&self) -> String {
        let advised = |pair @ [one, other]: &[String; 2]| {
            format!("{} {}", self.alike_line(pair), words::how_to_merge(self.lang, [one, other]))
        };
        self.section(Heading::Alike, self.alike.iter().map(advised).collect())
            + &self.section(Heading::LeftOut, self.left_out.clone())
    }

    pub(crate) fn text(&self) -> String {
        let table = |rows: &[Vec<String>], key| {
            let key = textwrap::wrap(self.say(key), 76).into_iter().filter(|_| !rows.is_empty());
            columns(rows).into_iter().chain(key.map(String::from)).collect()
        };
        let record = |line: &RecordLine| {
            [format!("{}: {}", line.name, line.told), format!("  {}", line.place)]
        };
        let luck = self.luck.iter().map(|[name, luck]| format!("{name}: {luck}."));
        [
            format!("{}\n{}\n", self.say(Heading::League), self.overview),
            self.section(Heading::Standings, table(&self.standings, Heading::BeyondKey)),
            self.section(Heading::Captures, table(&self.captures, Heading::CapturesKey)),
            self.section(Heading::Luck, luck.collect()),
            self.section(Heading::Records, self.records.iter().flat_map(record).collect()),
            self.notes(),
        ]
        .concat()
    }

    fn html(&self, style: Option<String>) -> String {
        drawable(&Html { sheet: self, style }.render().unwrap_or_default()).into_owned()
    }

    /// One file, with no script.
    pub(crate) fn page(&self) -> String {
        self.html(Some(league_style()))
    }

    pub(crate) fn part_of_page(&self) -> String {
        self.html(None)
    }

    /// As SVG.
    pub(crate) fn card(&self) -> String {
        // The runs would leave the names no room.
        let rows = self.standings.iter().take(MOST_ON_CARD + 1).map(|row| &row[..row.len() - 1]);
        let unshown = self.standings.len().saturating_sub(MOST_ON_CARD + 1);
        let mut notes = Vec::from_iter(
            self.favourite_victim.clone().map(|told| (self.say(Heading::Captures), told)),
        );
        notes.extend(
            self.luck
                .first()
                .map(|[name, luck]| (self.say(Heading::Luck), format!("{name}: {luck}."))),
        );
        notes.extend(self.records.iter().map(|line| (line.name, line.told.clone())));
        let key = self.say(Heading::BeyondKey);
        let key = if unshown > 0 {
            format!("…{}. {key}", words::and_more(self.lang, unshown))
        } else {
            key.to_owned()
        };
        let card = LeagueCard {
            title: self.say(Heading::League),
            overview: &self.overview,
            rows: rows.collect(),
            key: &key,
            notes,
        };
        drawable(&card.svg()).into_owned()
    }
}
