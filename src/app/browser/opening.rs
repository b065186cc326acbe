//! Opens a file or a text: makes a log of rough notes, and asks about what is in doubt.

use super::kept::{Kept, first_game, text_of};
use super::messages::{Answer, Person};
use crate::app::import::{self, Options};
use crate::app::{Collected, Error, Input, Job, Languages};
use crate::import::{ImportFault, Suggestion};
use crate::notation::{Lang, quote};
use crate::repair::{Amendment, repair};
use crate::replay::{Game, Hint, check, marked_text};
use crate::report::doubt::{Doubts, mended};
use crate::report::patches;
use crate::source::{GameText, Games, Patch, patched};
use crate::words::app::{AppLabel, cannot_open};

const MOST_GAME_BYTES: usize = 256 << 10;
const MOST_GAMES: usize = 2000;
/// The likeliest come first, and more would not fit a phone.
const MOST_CHOICES: usize = 6;

/// A log, and the answers so far.
#[derive(Clone, Default)]
struct Stage {
    log: String,
    answers: Vec<Amendment>,
    /// Those that nobody knew about, which are not asked about again.
    unknown_lines: Vec<u64>,
}

#[derive(Default)]
pub(super) struct Mending {
    /// The last is the one that is being asked about.
    stages: Vec<Stage>,
    /// Where each choice leads, and last of all "I don't know".
    next: Vec<Stage>,
}

fn with(log: &str, patches: Vec<Patch>) -> String {
    String::from_utf8_lossy(&patched(log.as_bytes(), patches)).into_owned()
}

fn games_of(bytes: &[u8]) -> Result<Vec<GameText>, AppLabel> {
    let games = Games::new(bytes).into_iter().flatten().flatten();
    let games: Vec<GameText> = games.take(MOST_GAMES + 1).collect();
    if games.len() > MOST_GAMES { Err(AppLabel::TooManyGames) } else { Ok(games) }
}

/// Notes may have a `players` line too, and the checker then points to `import`.
fn is_log(game: &GameText) -> bool {
    let outcome = check(game);
    let mut hints = outcome.diagnostics.iter().flat_map(|found| &found.hints);
    outcome.table.is_some() && !hints.any(|hint| matches!(hint, Hint::Import(_)))
}

fn import_options(people: &[Person]) -> Options {
    let listed = people
        .iter()
        .filter_map(|person| Some(format!("{} {}", person.colour.as_ref()?, quote(&person.name))));
    let players = Some(listed.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty());
    let senders = people.iter().filter(|person| !person.label.is_empty());
    let same = senders.map(|person| format!("{}={}", person.label, person.name)).collect();
    Options { players, same, ..Options::default() }
}

fn who_is_who(suggestions: Vec<Suggestion>, players: Vec<String>) -> String {
    let person = |Suggestion { label, player, colour, is_sender, needs_same }| Person {
        // A name that only begins turns is nobody's label, and a phone number shows no name.
        name: if needs_same && players.is_empty() { String::new() } else { player },
        label: if is_sender { label } else { String::new() },
        colour: colour.map(|colour| colour.name(Lang::En).to_owned()),
    };
    Answer::People { people: suggestions.into_iter().map(person).collect(), players }.json()
}

pub(super) fn as_it_is(log: &str, changes: Vec<String>) -> Result<String, AppLabel> {
    check(&first_game(log)).table.ok_or(AppLabel::NoPlayers)?;
    Ok(Answer::Opened { game: Kept::of(log, None), changes }.json())
}

impl Mending {
    pub(super) fn open(
        &mut self,
        bytes: &[u8],
        people: &[Person],
        lang: Lang,
    ) -> Result<String, AppLabel> {
        let mut games = games_of(bytes)?;
        if !games.iter().any(is_log) {
            let mut output = Collected::default();
            let languages = Languages { asked: None, usual: lang };
            let job = &mut Job { languages, ..Job::new(&mut output) };
            match import::run(&Input::of("", bytes), &import_options(people), job) {
                Ok(()) => games = games_of(&output.printed)?,
                Err(Error::CannotImport(_, ImportFault::NoColours(found))) => {
                    return Ok(who_is_who(found, Vec::new()));
                }
                Err(Error::CannotImport(_, ImportFault::UnknownSenders(found, players))) => {
                    return Ok(who_is_who(found, players));
                }
                Err(Error::CannotImport(_, fault)) => return Err(cannot_open(&fault)),
                Err(_) => return Err(AppLabel::NotDone),
            }
        }
        if games
            .iter()
            .any(|game| game.bytes.len() > MOST_GAME_BYTES || game.overflow_line.is_some())
        {
            return Err(AppLabel::GameTooLarge);
        }
        if let [only] = games.as_slice() {
            self.stages = vec![Stage { log: text_of(only), ..Stage::default() }];
            // Where the names have just been typed, they are why there are no players.
            let is_of_names = |why| matches!(why, AppLabel::NoPlayers) && !people.is_empty();
            return self
                .ask(lang)
                .map_err(|why| if is_of_names(why) { AppLabel::BadNames } else { why });
        }
        Ok(Answer::Games {
            games: games.iter().map(|game| Kept::of(&text_of(game), None)).collect(),
        }
        .json())
    }

    pub(super) fn reply(&mut self, choice: Option<usize>, lang: Lang) -> Result<String, AppLabel> {
        let next = choice.map_or(self.next.last(), |index| self.next.get(index));
        self.stages.push(next.ok_or(AppLabel::NotDone)?.clone());
        self.ask(lang)
    }

    pub(super) fn back(&mut self, lang: Lang) -> Result<String, AppLabel> {
        self.stages.truncate(self.stages.len().max(2) - 1);
        self.ask(lang)
    }

    /// The marked lines come first, since repair would otherwise have to work round them.
    fn ask(&mut self, lang: Lang) -> Result<String, AppLabel> {
        let stage = self.stages.last().ok_or(AppLabel::NotDone)?.clone();
        let can_go_back = self.stages.len() > 1;
        let asking = |doubt| Answer::Doubt { doubt: Box::new(doubt), can_go_back }.json();
        let text = first_game(&stage.log);
        let whole = Game::replay(&text);
        let doubts = Doubts::new(&whole, &stage.log, lang).ok_or(AppLabel::NoPlayers)?;
        let mut unknown = stage.clone();

        let numbered =
            (1..).zip(stage.log.lines()).filter(|(line, _)| !stage.unknown_lines.contains(line));
        if let Some((line, words)) =
            numbered.filter_map(|(line, text)| Some((line, marked_text(text)?))).next()
        {
            let answered = |patch| Stage { log: with(&stage.log, vec![patch]), ..stage.clone() };
            unknown.unknown_lines.push(line);
            let was_turn = answered(Patch::Replace { line, text: words.to_owned() });
            self.next = vec![was_turn, answered(Patch::Remove { line }), unknown];
            return Ok(asking(doubts.of_mark(line, words)));
        }

        let repair = repair(&text, &stage.answers);
        let Some(mut question) = repair.next_question(&stage.unknown_lines) else {
            self.next.clear();
            return as_it_is(
                &with(&stage.log, patches(&repair)),
                mended(&repair, &stage.log, lang),
            );
        };
        unknown.unknown_lines.extend(question.choices.iter().map(Amendment::line));
        question.choices.truncate(MOST_CHOICES);
        let answered = |choice: &Amendment| {
            let answers = stage.answers.iter().chain([choice]).cloned().collect();
            Stage { answers, ..stage.clone() }
        };
        self.next = question.choices.iter().map(answered).chain([unknown]).collect();
        Ok(asking(doubts.of_repair(&repair, &question)))
    }
}
