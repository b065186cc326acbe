//! Settles the lines that can mean several moves, by what later lines need.

use super::amendment::Amendment;
use super::deed::{Act, Deed};
use super::edit::Edit;
use super::evidence::{Evidence, Fact};
use super::run::{Ending, Fork, MOST_FORKS, Runner, is_open, play};
use super::script::Script;
use super::sheet::Sheet;
use super::writing::Writer;
use crate::replay::Slip;
use crate::rules::{Card, Intent, Move, Position, Seat};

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
    pub settled: Vec<(Amendment, Evidence)>,
    pub open: Vec<OpenLine>,
    /// From this line on, the game could stand in too many ways to follow.
    pub lost_at: Option<u64>,
}

/// One way to write an open line, and the forks that it leads to.
struct Reading {
    intent: Intent,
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
        let deed = &self.writer.script.entries[entry].deed;
        let finds_it_open = |fork: &Fork| {
            play(&mut fork.state.clone(), deed).is_err_and(|problem| is_open(&problem))
        };
        let (in_doubt, sure): (Vec<Fork>, Vec<Fork>) =
            forks.iter().copied().partition(finds_it_open);
        let Deed::Turn(seat, Act::Move(card, intent)) = deed else {
            return self.after(&forks, deed);
        };
        // The line may be open only in ways that the game cannot have gone.
        let is_doubt_idle = !sure.is_empty() && self.failure(&in_doubt, entry).is_some();
        if in_doubt.is_empty() || is_doubt_idle {
            return self.after(&sure, deed);
        }
        let mut left = Vec::new();
        let mut last_failure = entry;
        for reading in readings(&forks, *seat, *card, intent) {
            match self.failure(&reading.forks, entry + 1) {
                Some(failure) => last_failure = last_failure.max(failure),
                None => left.push(reading),
            }
        }
        let turn = |reading: &Reading| Deed::moving(*seat, *card, reading.intent.clone());
        self.note(entry, *seat, &forks, left.iter().map(turn).collect(), last_failure);
        self.runner.begin(&[]);
        self.runner.add(left.into_iter().flat_map(|reading| reading.forks).collect());
        self.runner.forks().to_vec()
    }

    fn after(&mut self, forks: &[Fork], deed: &Deed) -> Vec<Fork> {
        self.runner.run(forks, [deed].into_iter());
        self.runner.forks().to_vec()
    }

    /// The entry by which all the forks have failed, if they do, when they go on from this one.
    fn failure(&mut self, forks: &[Fork], entry: usize) -> Option<usize> {
        let rest = self.writer.script.entries[entry..].iter().map(|entry| &entry.deed);
        let run = self.runner.run(forks, rest);
        (run.ending == Ending::Failed).then_some(entry + run.played)
    }

    /// `turns` are the readings that the rest of the log leaves.
    fn note(
        &mut self,
        entry: usize,
        seat: Seat,
        forks: &[Fork],
        turns: Vec<Deed>,
        last_failure: usize,
    ) {
        let Writer { sheet, script, .. } = self.writer;
        let row = &sheet.rows[script.entries[entry].row];
        let Some(first) = forks.first().filter(|_| !row.is_added()) else { return };
        let state = (forks.len() == 1).then_some(&first.state);
        let written =
            |turn| self.writer.amendment(&Edit::replacing(Slip::Open, entry, turn), state);
        let mut readings: Vec<Amendment> = turns.into_iter().filter_map(written).collect();
        if readings.len() == 1 {
            let evidence =
                Evidence { line: script.line(sheet, last_failure), fact: Fact::OthersFail };
            self.settlement.settled.push((readings.remove(0), evidence));
        } else if !readings.is_empty() {
            self.settlement.open.push(OpenLine {
                line: row.line,
                text: row.text.clone(),
                seat,
                position: *first.state.position(),
                is_position_sure: state.is_some(),
                readings,
            });
        }
    }
}

fn readings(forks: &[Fork], seat: Seat, card: Card, written: &Intent) -> Vec<Reading> {
    let mut readings: Vec<Reading> = Vec::new();
    for fork in forks {
        let mover = fork.state.mover(seat);
        let meant: Vec<Move> = match mover.judge(card.rank, written) {
            Ok(only) => vec![only],
            Err(_) => mover.readings(card.rank, written),
        };
        for legal in meant {
            let intent = mover.by_marbles(card.rank, legal);
            let mut after = *fork;
            if play(&mut after.state, &Deed::moving(seat, card, intent.clone())).is_err() {
                continue;
            }
            match readings.iter_mut().find(|reading| reading.intent == intent) {
                Some(reading) => reading.forks.push(after),
                None => readings.push(Reading { intent, forks: vec![after] }),
            }
        }
    }
    readings
}
