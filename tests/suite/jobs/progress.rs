//! A long job says how far it has got, and can be stopped.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use tok_replay::app::{
    Collected, Error, Input, Job, Progress, Result, analyze, check, repair, replay,
};

use crate::support::{project_text, simulate};

struct Watcher {
    expected: AtomicU64,
    done: AtomicU64,
    stops_at: u64,
}

impl Progress for Watcher {
    fn expect(&self, units: u64) {
        self.expected.fetch_add(units, Relaxed);
    }

    fn advance(&self, units: u64) {
        self.done.fetch_add(units, Relaxed);
    }

    fn is_stopped(&self) -> bool {
        self.done.load(Relaxed) >= self.stops_at
    }
}

/// It also gives the units that were done, and those that were expected.
fn watched(stops_at: u64, run: &dyn Fn(&mut Job<'_>) -> Result<()>) -> (Result<()>, u64, u64) {
    let watcher = Watcher { expected: 0.into(), done: 0.into(), stops_at };
    let result = run(&mut Job { progress: &watcher, ..Job::new(&mut Collected::default()) });
    (result, watcher.done.into_inner(), watcher.expected.into_inner())
}

#[track_caller]
fn assert_reports_and_stops(run: impl Fn(&mut Job<'_>) -> Result<()>) {
    let (result, done, expected) = watched(u64::MAX, &run);
    result.unwrap();
    assert!(done > 0 && done.abs_diff(expected) <= expected / 100, "{done} of {expected}");
    let (result, done, _) = watched(1, &run);
    assert!(matches!(result, Err(Error::Stopped)), "{result:?}");
    assert!(done < expected / 2, "{done} of {expected}");
}

#[test]
fn checking_and_repairing_many_games() {
    let games = simulate("--games 400 --bots random");
    let log = || Input::of("a.tok", &games);
    assert_reports_and_stops(|job| {
        // Its logs come as a stream, so only the caller knows their size.
        job.progress.expect(games.len() as u64);
        check::run([Ok(log())].into_iter(), &Default::default(), job)
    });
    assert_reports_and_stops(|job| repair::run(&log(), &Default::default(), None, job).map(drop));
}

#[test]
fn drawing_and_analysing_one_game() {
    let log = Input::of("a.tok", project_text("samples/game.tok"));
    assert_reports_and_stops(|job| replay::run(&log, &Default::default(), job));
    let options = analyze::Options { rollouts: Some(0), ..Default::default() };
    assert_reports_and_stops(|job| analyze::run(&log, &options, job));
}
