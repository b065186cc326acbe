//! Miscounts, headers, open lines, and the cost of pointing at slips in an archive.

use std::time::Instant;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tok_replay::Game;

use crate::attempt::{Attempt, fed, mean, percent, resources, simulated};
use crate::scribe::{TableLog, table_log};
use crate::slips::{Slip, left_open, random, spoil};
use crate::support::program;

const LOGS: usize = 50;

/// Each is a true log, and the same with something wrong.
fn report(title: &str, pairs: impl Iterator<Item = (String, String)>) {
    let broken = pairs.filter(|(_, log)| !Game::parse(log).is_valid()).take(LOGS);
    let cases: Vec<(String, Attempt)> =
        broken.map(|(truth, log)| (truth, Attempt::on(&log))).collect();
    let by_one =
        percent(cases.iter().map(|(_, found)| found.is_repaired() && found.edits().len() == 1));
    let repaired = percent(cases.iter().map(|(_, found)| found.is_repaired()));
    let shares = || cases.iter().map(|(truth, found)| found.true_share(truth));
    let exact = percent(shares().map(|share| share == 1.0));
    let true_turns = 100.0 * mean(shares());
    let resources = resources(cases.iter().map(|(_, found)| found));
    println!("{title}: repaired {repaired:.0}%, by one edit {by_one:.0}%");
    println!("  true game {exact:.0}%; true turns {true_turns:.1}%; {resources}");
}

/// A game in which a marble went one hole more or less than its card, which is in a written hand.
fn miscounted(canonical: &str, seed: u64) -> Option<String> {
    let mut random = random(seed);
    let mut lines: Vec<String> =
        canonical.lines().map(|line| line.replace(['♠', '♥', '♦', '♣'], "")).collect();
    let index = random.random_range(0..lines.len());
    let turn = lines[index].clone();
    let [number, player, card, way] = turn.split(' ').collect::<Vec<_>>()[..] else { return None };
    let count: u8 = card.parse().ok().filter(|count| [2, 3, 5, 6, 8, 9].contains(count))?;
    let written = [count - 1, count + 1].choose(&mut random)?.to_string();
    lines[index] = format!("{number} {player} {written} {way}");
    let hand =
        lines[..index].iter_mut().rfind(|line| line.starts_with(&format!("hand {player}")))?;
    *hand = hand.replacen(&format!(" {card}"), &format!(" {written}"), 1);
    // With a fifth card of a rank, the hand would be a second slip.
    let log = lines.join("\n");
    let is_first_error = Game::parse(&log).turns().last()?.line() + 1 >= index as u64;
    let round = log.split("round").find(|round| round.contains(&lines[index]))?;
    let hands = round.lines().filter(|line| line.starts_with("hand"));
    let copies = hands.flat_map(|hand| hand.split(' ')).filter(|word| *word == written).count();
    (is_first_error && copies <= 4).then_some(log)
}

pub(crate) fn report_miscounts() {
    let pairs = (40_000..).filter_map(|seed| {
        let truth = simulated(seed, "");
        let log = miscounted(&truth, seed)?;
        Some((truth, log))
    });
    report("a miscount, in a log with hands and holes", pairs);
}

pub(crate) fn report_headers() {
    let settings = [
        "--holes 16",
        "--holes 20 --gate 19",
        "--board red,green,blue,purple,yellow,orange",
        "--holes 14 --board red,green,blue,purple,yellow,orange",
        "--rule guarded-start",
        "--rule discard-one",
    ];
    for setting in settings {
        let pairs = (50_000..52_000).map(|seed| {
            let truth = table_log(&simulated(seed, setting));
            let log = TableLog { header: truth.header[..3].to_vec(), ..truth.clone() };
            (truth.text(), log.text())
        });
        report(&format!("a header without {setting}"), pairs);
    }
}

pub(crate) fn report_open_lines() {
    for share in [0.05, 0.25, 1.0] {
        let mut attempts = Vec::new();
        let mut written_in = Vec::new();
        let mut open_lines = 0;
        for seed in (60_000..).take(LOGS) {
            let mut random = random(seed);
            let truth = table_log(&simulated(seed, ""));
            let mut log = truth.clone();
            for (index, line) in truth.lines.iter().enumerate() {
                if random.random_bool(share) {
                    log.lines[index] = left_open(line);
                    open_lines += usize::from(!is_read(&truth, index, &left_open(line)));
                }
            }
            let attempt = Attempt::on(&log.text());
            for edit in attempt.edits() {
                let index = (edit["line"].as_u64().unwrap() - truth.line_number(0)) as usize;
                let new = edit["new"].as_str().unwrap_or_default();
                written_in.push(edit["kind"] == "open" && is_read(&truth, index, new));
            }
            attempts.push(attempt);
        }
        let settled = 100.0 * written_in.len() as f64 / open_lines as f64;
        let wrong = written_in.iter().filter(|&&is_right| !is_right).count();
        let repaired = percent(attempts.iter().map(Attempt::is_repaired));
        println!("{:.0}% of the turns with only a player and a card:", 100.0 * share);
        println!("  {open_lines} open lines; settled {settled:.1}%, {wrong} of them wrongly");
        println!("  logs made valid {repaired:.0}%; {}", resources(attempts.iter()));
    }
}

/// Whether this text, in the place of one of the true log's lines, means what that line does.
fn is_read(truth: &TableLog, index: usize, text: &str) -> bool {
    let mut log = truth.clone();
    log.lines.truncate(index + 1);
    let true_position = Game::parse(&log.text()).position();
    log.lines[index] = text.to_owned();
    let game = Game::parse(&log.text());
    game.is_valid() && game.position() == true_position
}

pub(crate) fn report_archive() {
    let mut valid = String::new();
    let mut broken = String::new();
    for seed in 70_000..70_200 {
        let truth = table_log(&simulated(seed, ""));
        valid += &truth.text();
        broken += &spoil(&truth, &[Slip::Card], &mut random(seed)).unwrap().log.text();
    }
    for (title, archive) in [("valid", valid), ("with a wrong card", broken)] {
        let start = Instant::now();
        fed(program("check - --json"), &archive.repeat(50));
        println!("check, 10,000 table logs {title}: {:.2} s", start.elapsed().as_secs_f64());
    }
}
