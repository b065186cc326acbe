//! Writes a game in JSON as the lines of a log, which the checker then judges.

use super::json_game::{AimJson, AsideJson, CardJson, JsonGame, Kind, Player, Players, Turn};
use crate::notation::{Keyword, Lang, MoveWord, SoftKeyword, Word, quote};
use crate::rules::{Aim, Board, Goal};

/// No value can begin another line, a note or a comment: such a sign is replaced by one that makes
/// its line an error.
fn bare(text: &str) -> String {
    text.replace(['\n', '\r', '#', '"', '“'], "\u{fffd}")
}

fn one_line(text: &str) -> String {
    text.replace(['\n', '\r'], " ")
}

fn quoted(text: &str) -> String {
    quote(&one_line(text))
}

fn card(card: &CardJson) -> String {
    match card {
        CardJson::Text(text) => bare(text),
        CardJson::Number(number) => number.to_string(),
    }
}

fn words(words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().collect::<Vec<_>>().join(" ")
}

struct Lines<'a> {
    game: &'a JsonGame,
    lang: Lang,
    anyway: &'static str,
    text: String,
}

impl Lines<'_> {
    fn add(&mut self, word: Word, rest: &str) {
        self.text += format!("{} {rest}", word.text(self.lang)).trim_end();
        self.text.push('\n');
    }

    fn statement(&mut self, keyword: Keyword, rest: &str) {
        self.add(Word::Keyword(keyword), rest);
    }

    fn players(&self) -> String {
        let entry = |colour: &str, name: Option<&String>| {
            words([bare(colour)].into_iter().chain(name.map(|name| quoted(name))))
        };
        let entries: Vec<String> = match &self.game.players {
            None => Vec::new(),
            Some(Players::Names(names)) => {
                names.iter().map(|(colour, name)| entry(colour, name.as_ref())).collect()
            }
            Some(Players::List(players)) => players
                .iter()
                .map(|player| match player {
                    Player::Colour(colour) => entry(colour, None),
                    Player::Named { colour, name, .. } => {
                        entry(colour.as_deref().unwrap_or_default(), name.as_ref())
                    }
                })
                .collect(),
        };
        entries.join(", ")
    }

    /// A line that only repeats what is usual is written if the exported log had it.
    fn header(&mut self) {
        let game = self.game;
        let was_written = |keyword: Keyword| {
            let is_it = |aside: &AsideJson| matches!(aside, AsideJson::Header { keyword: written } if written == keyword.text(Lang::En));
            game.top.iter().any(is_it)
        };
        let usual = Board::default();
        let usual_colours: Vec<&str> =
            usual.colours().iter().map(|colour| colour.name(Lang::En)).collect();
        let colours = game.board.colours.as_ref();
        let is_usual_board = colours.is_none_or(|colours| *colours == usual_colours);
        let holes = game.board.holes.unwrap_or(usual.section_holes().into());
        let usual_gate = usual.with_holes(holes).map(|board| u32::from(board.gate_number()));
        let is_study = game.kind == Some(Kind::Study);
        let lines = [
            (Keyword::Date, game.date.as_deref().map(one_line), true),
            (Keyword::Players, Some(self.players()), !is_study || game.top.is_empty()),
            (Keyword::Dealer, game.dealer.as_deref().map(quoted), true),
            (
                Keyword::Board,
                colours.map(|colours| words(colours.iter().map(|colour| bare(colour)))),
                !is_usual_board,
            ),
            (Keyword::Holes, Some(holes.to_string()), holes != u32::from(usual.section_holes())),
            (
                Keyword::Gate,
                game.board.gate.map(|gate| gate.to_string()),
                game.board.gate != usual_gate.ok(),
            ),
        ];
        for (keyword, value, is_needed) in lines {
            if let Some(value) = value.filter(|_| is_needed || was_written(keyword)) {
                self.statement(keyword, &value);
            }
        }
        for rule in &game.rules {
            self.statement(Keyword::Rule, &bare(rule));
        }
    }

    /// The `game` line and the header, each where the exported log had it among its prose.
    fn top(&mut self) {
        let game = self.game;
        let begin =
            game.top.iter().position(|aside| matches!(aside, AsideJson::Begin)).unwrap_or_default();
        let last_header_line =
            game.top.iter().rposition(|aside| matches!(aside, AsideJson::Header { .. }));
        let header_end = last_header_line.unwrap_or_default().max(begin);
        self.asides(&game.top[..begin]);
        let keyword = if game.kind == Some(Kind::Study) { Keyword::Study } else { Keyword::Game };
        self.statement(keyword, &game.title.as_deref().map(quoted).unwrap_or_default());
        self.asides(&game.top[begin..header_end]);
        self.header();
        self.asides(&game.top[header_end..]);
    }

    fn asides(&mut self, asides: &[AsideJson]) {
        let holes = |who: &str, marbles: &[String]| {
            words([quoted(who)].into_iter().chain(marbles.iter().map(|hole| bare(hole))))
        };
        for aside in asides {
            match aside {
                AsideJson::Begin | AsideJson::Header { .. } => {}
                AsideJson::Format { version } => {
                    self.statement(Keyword::Format, &version.to_string())
                }
                AsideJson::Prose { text } => self.text += &format!("> {}\n", one_line(text)),
                AsideJson::Round { round } => self.statement(Keyword::Round, &round.to_string()),
                AsideJson::Deal { player, anyway } => {
                    let dealer = player.as_deref().map(quoted);
                    let anyway = anyway.then(|| self.anyway.to_owned());
                    self.statement(Keyword::Deal, &words(dealer.into_iter().chain(anyway)));
                }
                AsideJson::Dealer { player: who } => self.statement(Keyword::Dealer, &quoted(who)),
                AsideJson::Hand { player: who, cards } => {
                    self.statement(
                        Keyword::Hand,
                        &words([quoted(who)].into_iter().chain(cards.iter().map(card))),
                    );
                }
                AsideJson::Place { player, marbles } => {
                    self.statement(Keyword::Place, &holes(player, marbles))
                }
                AsideJson::Expect { player, marbles } => {
                    self.statement(Keyword::Expect, &holes(player, marbles))
                }
                AsideJson::Winner { player: who } => self.statement(Keyword::Winner, &quoted(who)),
                AsideJson::Result { player } => {
                    self.add(Word::Soft(SoftKeyword::Result), &quoted(player))
                }
                AsideJson::Goal { player, aim, cards } => {
                    let aim = match aim {
                        AimJson::Takes => Aim::Takes,
                        AimJson::Home => Aim::Home,
                        AimJson::Out => Aim::Out,
                        AimJson::At(hole) => Aim::At(bare(hole)),
                        AimJson::Best => Aim::Best,
                    };
                    let goal = Goal { aim, cards: *cards }.written(self.lang);
                    self.add(Word::Soft(SoftKeyword::Goal), &words([quoted(player), goal]));
                }
                AsideJson::Answer => self.statement(Keyword::Answer, ""),
                AsideJson::Cover { back } => {
                    let side = if *back { Word::Move(MoveWord::Back).text(self.lang) } else { "" };
                    self.add(Word::Soft(SoftKeyword::Cover), side);
                }
            }
        }
    }

    fn turns(&mut self, turns: &[Turn], first_number: u32) {
        for (count, turn) in (0..).zip(turns) {
            let number = first_number.saturating_add(count);
            self.asides(&turn.above);
            let suit = turn.suit.map(|suit| bare(&suit.to_string())).unwrap_or_default();
            let mut line =
                vec![format!("{number}."), quoted(turn.player.as_deref().unwrap_or_default())];
            line.extend(turn.card.as_ref().map(|played| card(played) + &suit));
            line.extend(turn.r#move.as_deref().map(bare));
            line.extend(turn.folded.iter().map(card));
            line.extend(turn.anyway.then(|| self.anyway.to_owned()));
            line.extend(turn.note.as_deref().map(quoted));
            self.text += &(words(line) + "\n");
            for variation in &turn.variations {
                self.asides(&variation.above);
                let note = variation.note.as_deref().map(quoted).unwrap_or_default();
                self.add(Word::Soft(SoftKeyword::Variation), &note);
                self.turns(variation.replay.as_deref().unwrap_or_default(), number);
                self.asides(&variation.below);
                self.add(Word::Soft(SoftKeyword::End), "");
            }
        }
    }
}

impl JsonGame {
    fn names(&self) -> Vec<String> {
        let name = |player: &Player| match player {
            Player::Colour(_) => None,
            Player::Named { name, .. } => name.clone(),
        };
        match &self.players {
            None => Vec::new(),
            Some(Players::Names(names)) => names.values().flatten().cloned().collect(),
            Some(Players::List(players)) => players.iter().filter_map(name).collect(),
        }
    }

    pub(crate) fn log(&self) -> String {
        let is_named = |lang: &Lang| self.language.as_deref() == Some(lang.tag());
        let lang = Lang::ALL.into_iter().find(is_named).unwrap_or_default();
        let anyway = lang.anyway_among(&self.names());
        let mut lines = Lines { game: self, lang, anyway, text: String::new() };
        lines.top();
        lines.turns(self.turns(), self.first_turn.unwrap_or(1));
        lines.asides(&self.below);
        lines.text
    }
}
