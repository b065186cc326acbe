//! Makes the slips that people make, in a table log. The repair benchmark uses it too.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tok_replay::{Game, Turn};

use super::scribe::{NAMES, TableLog};

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/// Some of it reads as a turn, and some does not.
const CHATTER: [&str; 8] = ["ah", "10", "2", "queen", "pass", "in 5", "hurry up", "8 already"];
const ORDINALS: [&str; 4] = ["first", "second", "third", "last"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    ForgottenTurn,
    ForgottenFold,
    Card,
    Marble,
    Player,
    Order,
    Twice,
    Spelling,
    /// Something that was said, and is no turn.
    Stray,
}

impl Slip {
    /// The slips that are made in writing a turn.
    pub(crate) const ALL: [Self; 8] = [
        Self::ForgottenTurn,
        Self::ForgottenFold,
        Self::Card,
        Self::Marble,
        Self::Player,
        Self::Order,
        Self::Twice,
        Self::Spelling,
    ];
}

/// A log with slips, and the numbers of the lines that each left its mark on.
pub(crate) struct Spoilt {
    pub log: TableLog,
    pub slips: Vec<Vec<u64>>,
}

pub(crate) fn random(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// No two slips touch one line. None if the log has no line for one of them.
pub(crate) fn spoil(truth: &TableLog, slips: &[Slip], random: &mut ChaCha8Rng) -> Option<Spoilt> {
    let mut made: Vec<Option<(Slip, Vec<String>)>> = vec![None; truth.lines.len()];
    let mut is_taken = vec![false; truth.lines.len()];
    for &slip in slips {
        let mut tries = (0..1000).map(|_| {
            let index = random.random_range(0..truth.lines.len() - 1);
            let is_free = !is_taken[index] && !is_taken[index + 1];
            Some((index, spoilt_lines(truth, index, slip, random).filter(|_| is_free)?))
        });
        let (index, lines) = tries.find_map(|found| found)?;
        made[index] = Some((slip, lines));
        is_taken[index] = true;
        is_taken[index + 1] = slip == Slip::Order;
    }
    let mut log = TableLog { header: truth.header.clone(), lines: Vec::new() };
    let mut marked = Vec::new();
    for (index, line) in truth.lines.iter().enumerate() {
        match &made[index] {
            Some((_, lines)) => {
                let first = log.line_number(log.lines.len());
                marked.push((first..first + lines.len().max(1) as u64).collect());
                log.lines.extend_from_slice(lines);
            }
            None if is_taken[index] => {}
            None => log.lines.push(line.clone()),
        }
    }
    Some(Spoilt { log, slips: marked })
}

/// What is written for a line, and for the next one too if the two are swapped.
fn spoilt_lines(
    log: &TableLog,
    index: usize,
    slip: Slip,
    random: &mut ChaCha8Rng,
) -> Option<Vec<String>> {
    let line = &log.lines[index];
    let next = &log.lines[index + 1];
    let words: Vec<&str> = line.split(' ').collect();
    let is_fold = words[1] == "fold";
    let replaced = |old: &str, new: &str| Some(vec![line.replacen(old, new, 1)]);
    let lines = match slip {
        Slip::ForgottenTurn => (!is_fold).then(Vec::new),
        Slip::ForgottenFold => is_fold.then(Vec::new),
        Slip::Card if is_fold => None,
        Slip::Card => replaced(&format!(" {}", words[1]), &format!(" {}", RANKS.choose(random)?)),
        Slip::Marble => {
            let ordinal = ORDINALS.into_iter().find(|ordinal| line.contains(ordinal))?;
            replaced(ordinal, if ordinal == "first" { "last" } else { "first" })
        }
        Slip::Player => {
            let name = NAMES.choose(random).filter(|name| log.header[1].contains(**name))?;
            replaced(words[0], name)
        }
        Slip::Order => {
            (next != line && !next.starts_with("winner")).then(|| vec![next.clone(), line.clone()])
        }
        Slip::Stray => {
            let name = NAMES.choose(random).filter(|name| log.header[1].contains(**name))?;
            Some(vec![format!("{name} {}", CHATTER.choose(random)?), line.clone()])
        }
        Slip::Twice => Some(vec![line.clone(), line.clone()]),
        Slip::Spelling => {
            let word = words.choose(random).filter(|word| word.len() > 2 && !word.contains('+'))?;
            replaced(word, &mistyped(word, random))
        }
    };
    lines.filter(|lines| lines[..] != [line.clone()])
}

/// With a letter dropped, doubled, or put before the one to its left.
fn mistyped(word: &str, random: &mut ChaCha8Rng) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    let place = random.random_range(1..letters.len());
    match random.random_range(0..3) {
        0 => _ = letters.remove(place),
        1 => letters.insert(place, letters[place]),
        _ => letters.swap(place - 1, place),
    }
    letters.into_iter().collect()
}

/// The line with only its player and card, unless it is a fold or says who won.
pub(crate) fn left_open(line: &str) -> String {
    line.split(' ').take(2).collect::<Vec<_>>().join(" ")
}

/// The log with its last 2 to 6 turns unwritten, and its winner still named.
pub(crate) fn stopped_early(truth: &TableLog, random: &mut ChaCha8Rng) -> TableLog {
    let mut log = truth.clone();
    let winner = log.lines.len() - 1;
    log.lines.drain(winner - random.random_range(2..=6)..winner);
    log
}

/// Whether the log has the true winner, and each of its turns the true player, card and position.
pub(crate) fn is_true_game(log: &str, truth: &str) -> bool {
    let [game, true_game] = [log, truth].map(Game::parse);
    let [turns, true_turns] = [&game, &true_game].map(|game| {
        let facts = |turn: &Turn<'_>| (turn.player(), turn.card(), turn.position());
        game.turns().iter().map(facts).collect::<Vec<_>>()
    });
    game.winner() == true_game.winner() && true_turns.starts_with(&turns)
}
