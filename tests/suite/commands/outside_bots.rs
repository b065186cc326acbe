//! `simulate --bot` and `--rotate`. The bots here are shell scripts.
#![cfg(unix)]

use serde_json::Value;

use crate::support::{Desk, Run, assert_contains, items, run_on, simulate, string};

/// Keeps each question, and plays the first move.
const FIRST: &str = "while read -r line; do printf '%s\\n' \"$line\" >>asked; echo 0; done";

fn play(script: &str, args: &str) -> (Desk, Run) {
    let desk = Desk::new();
    desk.write("my bot.sh", script);
    let mut all = vec!["simulate", "--bot", "mine=sh 'my bot.sh'", "--jobs", "1"];
    all.extend(args.split_whitespace());
    let run = desk.pipe(&all, "");
    (desk, run)
}

fn lines_with<'a>(log: &'a str, start: &str) -> Vec<&'a str> {
    log.lines().filter(|line| line.starts_with(start)).collect()
}

#[test]
fn a_bot_is_started_once_named_and_counted() {
    let (desk, run) = play(&format!("echo >>started\n{FIRST}"), "--bots best,mine --games 4");
    let run = run.ok();
    assert_eq!(desk.read("started"), "\n");
    assert_eq!(lines_with(&run.out, "players"), ["players red \"best\" blue \"mine\""; 4]);
    let stats = run_on("stats - --json", &run.out).ok().only_json();
    let row: Vec<&str> = run.err.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(row[..3], ["mine", &stats["players"]["mine"]["wins"].to_string(), "4"]);
    assert_contains(&run.err, "95% interval");
}

#[test]
fn it_is_told_its_own_cards_and_those_shown_and_no_others() {
    let (desk, run) = play(FIRST, "--bots greedy,mine,greedy");
    let game = run_on("export -", run.ok().out).ok().only_json();
    let turns = items(&game["replay"]);
    let rank = |card: &Value| string(card).trim_end_matches(['♠', '♥', '♦', '♣']).to_owned();
    let asked = desk.read("asked");
    assert!(asked.lines().count() > 20);
    let mut told = 0;
    for line in asked.lines() {
        let question: Value = serde_json::from_str(line).unwrap();
        let (earlier, later) = turns.split_at(question["turn"].as_u64().unwrap() as usize - 1);
        let turn = &later[0];
        let ranks = |cards: &Value| items(cards).iter().map(rank).collect::<Vec<_>>();
        assert_eq!(ranks(&question["hand"]), ranks(&turn["hand"]));
        assert_eq!(question["moves"][0]["position"], turn["position"]);
        let in_round = earlier.iter().filter(|other| other["round"] == turn["round"]);
        let played = in_round.map(|other| &other["card"]).filter(|card| card.is_string());
        assert_eq!(ranks(&question["shown"]), played.map(rank).collect::<Vec<_>>());
        let news = earlier[told..].iter().flat_map(|other| items(&other["events"]));
        assert_eq!(question["events"], news.cloned().collect::<Value>());
        told = earlier.len() + 1;
        assert!(question["cards_held"]["green"].is_u64());
    }
}

#[test]
fn rotating_moves_the_bots_and_keeps_the_deals() {
    let log = simulate("--rotate --bots best,random,best --games 4");
    let tables = lines_with(&log, "players");
    assert_eq!(tables[0], "players red \"best\" blue \"random\" green \"best (2)\"");
    assert_eq!(tables[1], "players red \"best (2)\" blue \"best\" green \"random\"");
    let games: Vec<&str> = log.split("\nplayers").skip(1).collect();
    let first_hands = |game: usize| lines_with(games[game], "hand")[..6].to_vec();
    assert_eq!(first_hands(0), first_hands(1));
    assert_eq!(first_hands(0), first_hands(2));
    assert_ne!(first_hands(0), first_hands(3));
}

#[test]
fn a_failing_bot_ends_the_run_and_finished_games_are_kept() {
    for (failure, message) in [
        ("exit 7", "exit code 7"),
        ("echo 999", "`999`"),
        ("echo hello", "`hello`"),
        ("yes | tr -d '\\n'", "`yyy"),
    ] {
        let script = format!(
            "while read -r line; do case $line in '{{\"game\":3,'*) {failure};; *) echo 0;; esac; done"
        );
        let (_, run) = play(&script, "--bots greedy,mine --games 9");
        let run = run.fails(2, "bot `mine`, game 3, turn ");
        assert_contains(&run.err, message);
        let games = run_on("check --json -", run.out).ok().json();
        assert_eq!(games.len(), 2);
        assert!(games.iter().all(|game| game["winner"].is_string()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_slow_bot_is_ended_with_all_that_it_started() {
    let script = "sleep 600 & echo $$ $! >pids; wait";
    let (desk, run) = play(script, "--bots mine --move-time 1");
    run.fails(2, "no answer in 1 s");
    for pid in desk.read("pids").split_whitespace() {
        // One that nobody has waited for yet is dead all the same.
        let state = || std::fs::read_to_string(format!("/proc/{pid}/stat"));
        crate::support::eventually(|| state().map_or(true, |state| state.contains(") Z ")));
    }
}

#[test]
fn a_wrong_bot_is_wrong_usage() {
    let desk = Desk::new();
    desk.run("simulate --bot mine").fails(2, "such as mine=");
    desk.run("simulate --bot best=true").fails(2, "`best`");
    desk.run("simulate --bots best,mine").fails(2, "`mine`");
    desk.run("simulate --bot mine=./none").fails(2, "cannot be started");
    desk.run("simulate --move-time 0").exits(2);
}

#[test]
fn a_stray_line_is_not_taken_for_the_next_answer() {
    let with_each = "while read -r line; do printf '0\\n0\\n'; done".to_owned();
    for script in [with_each, format!("echo 0\n{FIRST}")] {
        let (_, run) = play(&script, "--bots greedy,mine --games 50");
        assert_eq!(run.fails(2, "more lines than it was asked for").out, "");
    }
}

#[test]
fn backslashes_stay_in_a_path() {
    let desk = Desk::new();
    desk.write(r"C:\bots\my bot.sh", FIRST);
    for command in [r#"mine=sh "C:\bots\my bot.sh""#, r"mine=sh C:\bots\my\ bot.sh"] {
        desk.pipe(&["simulate", "--bot", command], "").ok();
    }
}
