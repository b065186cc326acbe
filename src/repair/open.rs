//! Settles the lines that can mean several moves, or may be no turn at all, by what later lines need.

use super::amendment::Amendment;
use super::claim::{Claim, Opening};
use super::edit::Edit;
use super::evidence::{Evidence, Fact};
use super::run::{Ending, Fork, MOST_FORKS, Runner, is_open, play};
use super::script::Script;
use super::sheet::Sheet;
use super::turns::turns_with;
use super::writing::Writer;
use crate::replay::{OwnedAction, Slip};
use crate::rules::{Move, Position, Seat};

/// A line of which the rest of the log leaves several readings.
#[derive(Clone)]
pub(crate) struct OpenLine {
    pub line: u64,
    pub text: String,
    pub seat: Seat,
    /// The marbles before the turn.
    pub position: Position,
    /// False if an open line further up leaves other positions too.
    pub is_position_sure: bool,
    pub readings: Vec<Amendment>,
}

#[derive(Default)]
pub(super) struct Settlement {
    /// A line that had only one reading to begin with has no evidence.
    pub settled: Vec<(Amendment, Option<Evidence>)>,
    pub open: Vec<OpenLine>,
    /// From this line on, the game could stand in too many ways to follow.
    pub lost_at: Option<u64>,
}

/// One way to write an open line, and the forks that it leads to.
struct Reading {
    edit: Edit,
    forks: Vec<Fork>,
}

struct Settler<'a> {
    writer: Writer<'a>,
    runner: &'a mut Runner,
    settlement: Settlement,
}

/// The runner must fork at open lines.
pub(super) fn settle(sheet: &Sheet, script: &Script, runner: &mut Runner) -> Settlement {
    let writer = Writer::new(sheet, script);
    let mut settler = Settler { writer, runner, settlement: Settlement::default() };
    let mut forks = vec![Fork::of(script.header.table())];
    for entry in 0..script.entries.len() {
        if forks.len() > MOST_FORKS || settler.runner.is_spent() {
            settler.settlement.lost_at = Some(script.line(sheet, entry));
            break;
        }
        forks = settler.pass(entry, forks);
    }
    settler.settlement
}

impl Settler<'_> {
    /// Gives the forks after the entry.
    fn pass(&mut self, entry: usize, forks: Vec<Fork>) -> Vec<Fork> {
        let claim = &self.writer.script.entries[entry].claim;
        let no_turn = Reading { edit: Edit::removing(Slip::Stray, entry), forks: Vec::new() };
        let mut readings = Vec::new();
        match claim {
            Claim::Marked(turn) => {
                readings.push(Reading { forks: forks.clone(), ..no_turn });
                if forks.iter().any(|fork| finds_open(fork, turn)) {
                    add_moves(&mut readings, &forks, Slip::Marked, entry, turn);
                } else {
                    let as_written = Edit::replacing(Slip::Marked, entry, claim.clone());
                    forks.iter().for_each(|fork| add(&mut readings, fork, turn, &as_written));
                }
            }
            Claim::Unreadable(opening) => {
                readings.push(Reading { forks: forks.clone(), ..no_turn });
                // With neither a player nor a card, it is a turn only if the game needs one.
                let suggesting = forks.iter().filter(|_| *opening != Opening::default());
                for fork in suggesting {
                    for turn in turns_with(&fork.state, *opening) {
                        let turn = turn.instead_of(claim);
                        let edit = Edit::replacing(Slip::Unreadable, entry, turn.clone());
                        add(&mut readings, fork, &turn, &edit);
                    }
                }
            }
            _ => {
                let (in_doubt, sure): (Vec<Fork>, Vec<Fork>) =
                    forks.iter().partition(|fork| finds_open(fork, claim));
                // The line may be open only in ways that the game cannot have gone.
                let is_doubt_idle = !sure.is_empty() && self.failure(&in_doubt, entry).is_some();
                if in_doubt.is_empty() || is_doubt_idle {
                    return self.after(&sure, claim);
                }
                add_moves(&mut readings, &forks, Slip::Open, entry, claim);
            }
        }
        self.weigh(entry, &forks, readings)
    }

    /// Notes the readings that the rest of the log leaves, and gives their forks.
    fn weigh(&mut self, entry: usize, forks: &[Fork], readings: Vec<Reading>) -> Vec<Fork> {
        let mut left = Vec::new();
        let mut last_failure = None;
        for reading in readings {
            match self.failure(&reading.forks, entry + 1) {
                None => left.push(reading),
                failure => last_failure = last_failure.max(failure),
            }
        }
        self.note(entry, forks, &left, last_failure);
        self.runner.begin(&[]);
        self.runner.add(left.into_iter().flat_map(|reading| reading.forks).collect());
        self.runner.forks().to_vec()
    }

    fn after(&mut self, forks: &[Fork], claim: &Claim) -> Vec<Fork> {
        self.runner.run(forks, [claim].into_iter());
        self.runner.forks().to_vec()
    }

    /// The entry by which all the forks have failed, if they do, when they go on from this one.
    fn failure(&mut self, forks: &[Fork], entry: usize) -> Option<usize> {
        let rest = self.writer.script.entries[entry..].iter().map(|entry| &entry.claim);
        let run = self.runner.run(forks, rest);
        (run.ending == Ending::Failed).then_some(entry + run.played)
    }

    fn note(
        &mut self,
        entry: usize,
        forks: &[Fork],
        left: &[Reading],
        last_failure: Option<usize>,
    ) {
        let Writer { sheet, script, .. } = self.writer;
        let row = &sheet.rows[script.entries[entry].row];
        let Some(first) = forks.first().filter(|_| !row.is_added()) else { return };
        let state = (forks.len() == 1).then_some(&first.state);
        let written = |reading: &Reading| self.writer.amendment(&reading.edit, state);
        let mut readings: Vec<Amendment> = left.iter().filter_map(written).collect();
        if readings.len() == 1 {
            let evidence =
                |failure| Evidence { line: script.line(sheet, failure), fact: Fact::OthersFail };
            self.settlement.settled.push((readings.remove(0), last_failure.map(evidence)));
        } else if !readings.is_empty() {
            let mover = left.iter().find_map(|reading| reading.edit.inserts.first()?.mover());
            self.settlement.open.push(OpenLine {
                line: row.line,
                text: row.unmarked().to_owned(),
                seat: mover.unwrap_or(first.state.whose_turn_or_first()),
                position: *first.state.position(),
                is_position_sure: state.is_some(),
                readings,
            });
        }
    }
}

fn finds_open(fork: &Fork, claim: &Claim) -> bool {
    matches!(claim.turn(), Some((_, OwnedAction::Move(..))))
        && play(&mut fork.state.clone(), claim).is_err_and(|problem| is_open(&problem))
}

/// Adds the fork to the edit's reading, if it accepts the turn and is changed by it.
fn add(readings: &mut Vec<Reading>, fork: &Fork, turn: &Claim, edit: &Edit) {
    let mut after = *fork;
    if play(&mut after.state, turn).is_err() || after.state == fork.state {
        return;
    }
    match readings.iter_mut().find(|reading| reading.edit == *edit) {
        Some(reading) => reading.forks.push(after),
        None => readings.push(Reading { edit: edit.clone(), forks: vec![after] }),
    }
}

/// Adds a reading for each move that the written turn can mean.
fn add_moves(
    readings: &mut Vec<Reading>,
    forks: &[Fork],
    slip: Slip,
    entry: usize,
    written: &Claim,
) {
    let Some((seat, &OwnedAction::Move(card, ref intent))) = written.turn() else {
        return;
    };
    for fork in forks {
        let mover = fork.state.mover(seat);
        let meant: Vec<Move> = match mover.judge(card.rank, intent) {
            Ok(only) => vec![only],
            Err(_) => mover.readings(card.rank, intent),
        };
        for legal in meant {
            let turn = Claim::moving(seat, card, mover.by_marbles(card.rank, legal));
            let turn = turn.instead_of(written);
            add(readings, fork, &turn, &Edit::replacing(slip, entry, turn.clone()));
        }
    }
}
