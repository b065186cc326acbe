//! A simulated game means the same in any accepted spelling.

use proptest::prelude::any;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tok_replay::{Game, Lang, Position, canonical};

use crate::rules::tables::{Setup, setup, split_hole};
use crate::support::{for_all, items, run_on, simulate, string};

const COLOURS: [[&str; 4]; 8] = [
    ["red", "R", "roja", "rojo"],
    ["blue", "B", "azul", "Az"],
    ["green", "G", "verde", "V"],
    ["yellow", "Y", "amarillo", "Am"],
    ["orange", "O", "naranja", "N"],
    ["purple", "P", "morada", "M"],
    ["white", "W", "blanco", "Bco"],
    ["black", "Bk", "negro", "Ngo"],
];
const ORDINALS: [[&str; 2]; 4] =
    [["first", "primera"], ["second", "segunda"], ["third", "tercera"], ["fourth", "cuarta"]];

/// Writes a replay's turns again, choosing at random among the spellings of each word.
struct Speller<'a> {
    random: ChaCha8Rng,
    setup: &'a Setup,
    /// The position before the turn, which ordinals go by.
    before: &'a Value,
}

impl Speller<'_> {
    fn any<'w>(&mut self, forms: &[&'w str]) -> &'w str {
        forms[self.random.random_range(0..forms.len())]
    }

    fn colour(&mut self, colour: &str) -> &'static str {
        self.any(COLOURS.iter().find(|forms| forms[0] == colour).unwrap())
    }

    fn player(&mut self, colour: &str) -> String {
        let forms =
            [self.colour(colour).to_owned(), format!("Ñu{colour}"), format!("“nu{colour}”")];
        self.any(&forms.each_ref().map(String::as_str)).to_owned()
    }

    fn hole(&mut self, hole: &str) -> String {
        let (region, number) = split_hole(hole);
        let letters = match region {
            "home" => self.any(&["H", "C", "home", "casa"]),
            colour => self.colour(colour),
        };
        let gap = self.any(&["", "", " "]);
        format!("{letters}{gap}{number}")
    }

    /// None for a marble in the home, which has no rank.
    fn ordinal(&mut self, player: &str, hole: &str) -> Option<&'static str> {
        let to_gate = |hole: &str| self.setup.steps_to_gate(player, hole);
        let own = to_gate(hole)?;
        let marbles = self.before[player].as_array()?;
        let all: Vec<usize> = marbles.iter().map(string).filter_map(to_gate).collect();
        let ahead = all.iter().filter(|&&other| other < own).count();
        if ahead + 1 == all.len() {
            Some(self.any(&["last", "última", "ultima"]))
        } else {
            Some(self.any(&ORDINALS[ahead]))
        }
    }

    fn marble(&mut self, player: &str, hole: &str) -> String {
        match self.ordinal(player, hole) {
            Some(ordinal) if self.random.random() => ordinal.to_owned(),
            _ => self.hole(hole),
        }
    }

    fn card<'w>(&mut self, rank: &'w str) -> &'w str {
        match rank {
            "A" => self.any(&["A", "1", "ace"]),
            "10" => self.any(&["10", "T"]),
            "J" => self.any(&["J", "jack", "jota"]),
            "K" => self.any(&["K", "king", "rey"]),
            _ => rank,
        }
    }

    fn swap(&mut self, player: &str, event: &Value) -> String {
        let own = self.marble(player, string(&event["from"]));
        let sign = self.any(&["<>", " ↔ ", " swap ", " cambia ", " intercambia "]);
        let rival = string(&event["with"]);
        let hole = string(&event["to"]);
        let partner = if self.random.random() {
            self.hole(hole)
        } else {
            format!("{} {}", self.player(rival), self.ordinal(rival, hole).unwrap())
        };
        format!("{own}{sign}{partner}")
    }

    /// The move of one marble, which is the turn's event at `index`.
    fn leg(&mut self, turn: &Value, index: usize) -> String {
        let events = items(&turn["events"]);
        let event = &events[index];
        let from = string(&event["from"]);
        let has_moved = events[..index].iter().any(|earlier| earlier["to"] == from);
        let marble =
            if has_moved { self.hole(from) } else { self.marble(string(&turn["player"]), from) };

        // Where entry is optional, a count does not say where the marble ends.
        if !self.setup.rules.contains(&"optional-entry") && self.random.random() {
            return match event["steps"].as_i64().unwrap() {
                -4 => format!("{marble} {}", self.any(&["back", "atrás", "ATRAS"])),
                steps if steps != 4 && turn["card"] != "7" => marble,
                steps => format!("{marble}{}{steps}", self.any(&["+", " + "])),
            };
        }
        let captures = events.get(index + 1).is_some_and(|next| next["kind"] == "capture");
        let sign = if captures {
            self.any(&["x", " × ", " takes ", " come ", "-"])
        } else {
            self.any(&["-", " – ", "—", "->", "→", " to ", " a "])
        };
        format!("{marble}{sign}{}", self.hole(string(&event["to"])))
    }

    fn action(&mut self, turn: &Value) -> String {
        let Some(rank) = turn["card"].as_str() else {
            return self.any(&["fold", "discard", "pass", "descarta", "pasa"]).to_owned();
        };
        let mut words = vec![self.card(rank).to_owned()];
        for (index, event) in items(&turn["events"]).iter().enumerate() {
            match string(&event["kind"]) {
                "out" => words.push(self.any(&["out", "sale", "saca"]).to_owned()),
                "swap" => words.push(self.swap(string(&turn["player"]), event)),
                "move" => words.push(self.leg(turn, index)),
                _ => {}
            }
        }
        words.join(" ")
    }

    fn line(&mut self, turn: &Value) -> String {
        let number = self.any(&["", "#. ", "#) ", "#;"]).replace('#', &turn["turn"].to_string());
        let player = self.player(string(&turn["player"]));
        let gap = self.any(&[" ", ": ", ",", "\t", "\u{a0}"]);
        let action = self.action(turn);
        let end = self.any(&["\n", "\r\n", "\r", " # why not\n", ";;\n\n"]);
        let line = format!("{number}{player}{gap}{action}{end}");
        if self.random.random() { line.to_uppercase() } else { line }
    }
}

/// A log's header, with a name for each player and with the dealer left to be worked out.
fn respelled_header(log: &str) -> String {
    let mut header = String::new();
    for line in log.lines().take_while(|line| !line.is_empty()) {
        if let Some(colours) = line.strip_prefix("players ") {
            let named: String =
                colours.split(' ').map(|colour| format!(" {colour} Ñu{colour}")).collect();
            header += &format!("jugadores{named}\n");
        } else if !line.starts_with("dealer") {
            header += &format!("{line}\n");
        }
    }
    header
}

fn respell(log: &str, setup: &Setup, seed: u64) -> String {
    let replay = run_on("- --json --turns 0", log).ok().only_json();
    let random = ChaCha8Rng::seed_from_u64(seed);
    let mut speller = Speller { random, setup, before: &Value::Null };
    let mut respelled = respelled_header(log);
    for turn in items(&replay["replay"]) {
        respelled += &speller.line(turn);
        speller.before = &turn["position"];
    }
    respelled
}

fn turns(log: &str) -> Vec<(String, Position)> {
    let game = Game::parse(log);
    assert_eq!(game.diagnostics(Lang::En), []);
    assert!(game.winner().is_some());
    game.turns().iter().map(|turn| (turn.text(), turn.position())).collect()
}

#[test]
fn a_respelled_game_has_the_same_turns() {
    for_all(32, (setup(), any::<u64>()), |(setup, seed)| {
        let log = simulate(&format!("--seed {seed} --bots random {}", setup.flags()));
        let respelled = respell(&log, &setup, seed);
        assert_eq!(turns(&respelled), turns(&log));

        let formatted = canonical(&respelled, None).unwrap();
        assert_eq!(turns(&formatted), turns(&log));
        let spanish = canonical(&formatted, Some(Lang::Es)).unwrap();
        assert_eq!(canonical(&spanish, Some(Lang::En)), Some(formatted));
        assert_eq!(canonical(&log, None), Some(log));
    });
}
