//! Settles which messages of a chat are turns, by playing the game with and without each.
//!
//! Every way to take or skip the unsure messages is followed at once, and ways that reach the same
//! state merge. A message is certain if all the ways that get to the end agree on it. If none gets
//! there, a few plain turns may be skipped too, and the ways that skip fewest count.

use rustc_hash::FxHashMap;

use super::entry::{Entry, Role};
use super::playing::{Replay, after_unknown_turn};
use super::wording::words_of;
use crate::replay::State;
use crate::rules::Seat;

/// A search that outgrows one of these settles nothing further on.
const MOST_WAYS: usize = 512;
const MOST_STEPS: usize = 4_000_000;
/// With more faults than one in so many turns, the cause is more likely a turn that is missing.
const TURNS_TO_A_FAULT: usize = 15;
/// A longer message with no card or move in it is no mistyped turn.
const MOST_WORDS_OF_A_TYPO: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Take,
    Skip,
    /// It is its player's turn, but cannot be played as it reads.
    Unknown,
}

/// From a way before an entry to a way after it.
struct Step {
    from: u16,
    to: u16,
    choice: Choice,
}

/// The states that the entries so far can lead to, each with its fewest faults.
#[derive(Default)]
struct Ways {
    states: Vec<State>,
    faults: Vec<usize>,
}

struct Search {
    /// For each entry that was reached. There are none where it changes nothing.
    steps: Vec<Vec<Step>>,
    last: Ways,
    is_cut_short: bool,
}

/// The choices for an entry, with the state and the number of faults that each brings.
fn choices(
    role: Role,
    state: State,
    played: Option<State>,
    mover: Option<Seat>,
) -> impl Iterator<Item = (Choice, State, usize)> {
    let is_plain = matches!(role, Role::Turn | Role::Other);
    // A fold by somebody who is sitting out changes nothing, and so need not be asked about.
    let taken = played.filter(|after| role != Role::Possible || *after != state);
    let unknown =
        mover.filter(|_| played.is_none()).and_then(|seat| after_unknown_turn(state, seat));
    let faults_if_unknown = usize::from(is_plain || role == Role::Chatter);
    [
        taken.map(|after| (Choice::Take, after, 0)),
        Some((Choice::Skip, state, usize::from(is_plain))),
        unknown.map(|after| (Choice::Unknown, after, faults_if_unknown)),
    ]
    .into_iter()
    .flatten()
}

/// The ways after an entry, those with the fewest faults first, and the best steps to each.
fn advance(
    replay: &Replay<'_>,
    ways: &Ways,
    entry: &Entry<'_>,
    most_faults: usize,
) -> (Ways, Vec<Step>) {
    let (played, mover) = match (entry.role, &entry.player) {
        (Role::Chatter, player) => {
            (vec![None; ways.states.len()], player.as_ref().and_then(|name| replay.mover(name)))
        }
        _ => (replay.play(entry, &ways.states), replay.mover(&entry.text)),
    };
    let mut found = Vec::new();
    for (from, (&state, played)) in ways.states.iter().zip(played).enumerate() {
        for (choice, after, faults) in choices(entry.role, state, played, mover) {
            found.push((ways.faults[from] + faults, from as u16, choice, after));
        }
    }
    found.retain(|&(faults, ..)| faults <= most_faults);
    found.sort_by_key(|&(faults, ..)| faults);
    let mut next = Ways::default();
    let mut steps = Vec::new();
    let mut indices: FxHashMap<State, usize> = FxHashMap::default();
    for (faults, from, choice, after) in found {
        let to = *indices.entry(after).or_insert(next.states.len());
        if to == next.states.len() {
            next.states.push(after);
            next.faults.push(faults);
        }
        if next.faults[to] == faults && to < MOST_WAYS {
            steps.push(Step { from, to: to as u16, choice });
        }
    }
    (next, steps)
}

fn search(replay: &Replay<'_>, entries: &[Entry<'_>], most_faults: usize) -> Search {
    let last = Ways { states: vec![replay.header.table()], faults: vec![0] };
    let mut search = Search { steps: Vec::new(), last, is_cut_short: false };
    let mut count = 0;
    for entry in entries {
        let may_be_typo = || {
            let words = words_of(&entry.text).count();
            most_faults > 0 && entry.player.is_some() && (1..=MOST_WORDS_OF_A_TYPO).contains(&words)
        };
        if entry.role == Role::Chatter && !may_be_typo() {
            search.steps.push(Vec::new());
            continue;
        }
        let (mut ways, steps) = advance(replay, &search.last, entry, most_faults);
        count += steps.len();
        // Dropping a way that has no fault could make a message look certain.
        search.is_cut_short = count > MOST_STEPS || ways.faults.get(MOST_WAYS) == Some(&0);
        if search.is_cut_short || steps.is_empty() {
            break;
        }
        ways.states.truncate(MOST_WAYS);
        ways.faults.truncate(MOST_WAYS);
        search.last = ways;
        search.steps.push(steps);
    }
    search
}

/// `made` are the choices of the best ways.
fn verdict(role: Role, made: &[Choice]) -> Role {
    let is_ever = |choice| made.contains(&choice);
    let is_always = |choice| made.iter().all(|&other| other == choice);
    match role {
        // A turn that is its player's but illegal stays, for the check to say why.
        Role::Turn | Role::Other if is_ever(Choice::Skip) && !is_ever(Choice::Unknown) => {
            Role::Doubtful
        }
        Role::Likely if is_always(Choice::Take) => Role::Turn,
        Role::Possible | Role::Chatter if is_always(Choice::Skip) => Role::Chatter,
        Role::Likely | Role::Possible | Role::Chatter => Role::Doubtful,
        _ => role,
    }
}

/// Goes back from the best ways at the end.
fn settle_searched(search: &Search, entries: &mut [Entry<'_>]) {
    let fewest = search.last.faults.first();
    let mut is_best = [false; MOST_WAYS];
    for (index, faults) in search.last.faults.iter().enumerate() {
        is_best[index] = Some(faults) == fewest;
    }
    let reached = entries.iter_mut().zip(&search.steps);
    for (entry, steps) in reached.rev().filter(|(_, steps)| !steps.is_empty()) {
        let best: Vec<&Step> = steps.iter().filter(|step| is_best[usize::from(step.to)]).collect();
        is_best = [false; MOST_WAYS];
        for step in &best {
            is_best[usize::from(step.from)] = true;
        }
        let role = verdict(entry.role, &best.iter().map(|step| step.choice).collect::<Vec<_>>());
        if let (Role::Chatter, Role::Doubtful, Some(player)) = (entry.role, role, &entry.player) {
            entry.text = format!("{player} {}", entry.text);
        }
        entry.role = role;
    }
}

/// Below an error only the order of the seats is known. Between the turns of two neighbours there
/// is no room for another.
fn settle_by_seats(replay: &Replay<'_>, entries: &mut [Entry<'_>]) {
    let mut previous = None;
    for stretch in entries.split_inclusive_mut(|entry| entry.role == Role::Turn) {
        let turn = stretch.last().filter(|entry| entry.role == Role::Turn);
        let next = turn.and_then(|entry| replay.mover(&entry.text));
        let is_full =
            next.is_some() && previous.map(|seat| replay.header.players.after(seat)) == next;
        for entry in stretch {
            entry.role = match entry.role {
                Role::Possible if is_full => Role::Chatter,
                Role::Likely | Role::Possible => Role::Doubtful,
                role => role,
            };
        }
        previous = next;
    }
}

/// It leaves no entry `Likely` or `Possible`.
pub(super) fn settle(replay: &Replay<'_>, entries: &mut [Entry<'_>]) {
    let mut found = search(replay, entries, 0);
    if found.steps.len() < entries.len() && !found.is_cut_short {
        let turns = entries.iter().filter(|entry| entry.is_turn()).count();
        let with_faults = search(replay, entries, 1 + turns / TURNS_TO_A_FAULT);
        if with_faults.steps.len() == entries.len() {
            found = with_faults;
        }
    }
    settle_searched(&found, entries);
    settle_by_seats(replay, &mut entries[found.steps.len()..]);
}
