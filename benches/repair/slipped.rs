//! Logs with one slip, with five, with many, and with no end.

use rand::RngExt;
use rand::seq::IndexedRandom;
use tok_replay::Game;

use crate::attempt::{Attempt, mean, percent, resources, simulated};
use crate::scribe::{TableLog, table_log};
use crate::slips::{Slip, Spoilt, random, spoil};

const LOGS: usize = 200;

struct Case {
    truth: String,
    spoilt: Spoilt,
    attempt: Attempt,
}

#[derive(Clone, Copy)]
enum Slips {
    One(Slip),
    /// So many, each of any kind.
    Mixed(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Winner,
    /// The log stops somewhere in the game's second half.
    Cut,
}

/// Also gives how many logs were left out because their slips left them valid.
fn cases(first_seed: u64, count: usize, slips: Slips, ending: Ending) -> (Vec<Case>, usize) {
    let mut cases = Vec::new();
    let mut unnoticed = 0;
    for seed in first_seed.. {
        if cases.len() == count {
            break;
        }
        let mut random = random(seed);
        let mut truth: TableLog = table_log(&simulated(seed, ""));
        if ending == Ending::Cut {
            let length = truth.lines.len();
            truth.lines.truncate(random.random_range(length / 2..length - 1));
        }
        let kinds = match slips {
            Slips::One(slip) => vec![slip],
            Slips::Mixed(count) => {
                (0..count).map(|_| *Slip::ALL.choose(&mut random).unwrap()).collect()
            }
        };
        let Some(spoilt) = spoil(&truth, &kinds, &mut random) else { continue };
        let log = spoilt.log.text();
        if Game::parse(&log).is_valid() {
            unnoticed += 1;
        } else {
            cases.push(Case { truth: truth.text(), spoilt, attempt: Attempt::on(&log) });
        }
    }
    (cases, unnoticed)
}

impl Case {
    fn is_repaired_by(&self, most_edits: usize) -> bool {
        self.attempt.is_repaired() && self.attempt.edits().len() <= most_edits
    }

    fn is_slip(&self, line: u64) -> bool {
        self.spoilt.slips.iter().any(|lines| lines.contains(&line))
    }

    fn true_share(&self) -> f64 {
        self.attempt.true_share(&self.truth)
    }
}

fn report(title: &str, slips: usize, (cases, unnoticed): (Vec<Case>, usize)) {
    let repaired = percent(cases.iter().map(|case| case.is_repaired_by(slips)));
    let refused = percent(cases.iter().map(|case| !case.attempt.is_repaired()));
    let named = percent(cases.iter().flat_map(|case| {
        let named = case.attempt.lines_named();
        case.spoilt.slips.iter().map(move |lines| lines.iter().any(|line| named.contains(line)))
    }));
    let lines = mean(cases.iter().map(|case| case.attempt.lines_named().len() as f64));
    let edits =
        || cases.iter().flat_map(|case| case.attempt.edits().iter().map(move |edit| (case, edit)));
    let is_wrong =
        |(case, edit): (&Case, &serde_json::Value)| !case.is_slip(edit["line"].as_u64().unwrap());
    let wrong = percent(edits().map(is_wrong));
    let alone = edits().filter(|(_, edit)| edit["alternatives"][0].is_null());
    let wrong_alone = percent(alone.map(is_wrong));
    let exact = percent(cases.iter().map(|case| case.true_share() == 1.0));
    let true_turns = 100.0 * mean(cases.iter().map(Case::true_share));
    let resources = resources(cases.iter().map(|case| &case.attempt));
    println!("{title}: {} logs, and {unnoticed} more that stayed valid", cases.len());
    println!("  repaired by {slips} or fewer {repaired:.1}%; not repaired {refused:.1}%");
    println!("  true line named {named:.1}%, among {lines:.1} lines");
    println!("  edits on a wrong line {wrong:.1}%; of those with no alternative {wrong_alone:.1}%");
    println!("  true game {exact:.1}%; true turns {true_turns:.1}%; {resources}");
}

pub(crate) fn report_one() {
    for (first_seed, slip) in (1000..).step_by(1000).zip(Slip::ALL) {
        report(&format!("{slip:?}"), 1, cases(first_seed, LOGS, Slips::One(slip), Ending::Winner));
    }
}

pub(crate) fn report_five() {
    report("five slips", 5, cases(10_000, LOGS, Slips::Mixed(5), Ending::Winner));
}

pub(crate) fn report_many() {
    for slips in [10, 30] {
        let cases = cases(20_000, LOGS / 4, Slips::Mixed(slips), Ending::Winner);
        report(&format!("{slips} slips"), slips, cases);
    }
}

pub(crate) fn report_unfinished() {
    for slips in [1, 5] {
        let cases = cases(30_000, LOGS, Slips::Mixed(slips), Ending::Cut);
        report(&format!("{slips} in a log with no winner"), slips, cases);
    }
}
