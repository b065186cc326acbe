//! A simulated game means the same in any accepted spelling.

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tok_replay::{Game, Lang, canonical};

use crate::rules::tables::{Setup, setup};
use crate::support::{run_on, seeded, simulate};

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

struct Speller<'a> {
    random: ChaCha8Rng,
    setup: &'a Setup,
    before: &'a Value,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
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

    fn hole(&mut self, id: &str) -> String {
        let (letters, number) = id.split_at(id.find(|c: char| c.is_ascii_digit()).unwrap());
        let letters = if letters == "home" {
            self.any(&["H", "C", "home", "casa"])
        } else {
            self.colour(letters)
        };
        format!("{letters}{}{number}", self.any(&["", "", " "]))
    }

    fn ordinal(&mut self, player: &str, id: &str) -> Option<&'static str> {
        let track = self.setup.track();
        let index = |id: &str| track.iter().position(|hole| hole == id);
        let gate = index(&format!("{player}{}", self.setup.gate))?;
        let steps = |id: &str| Some((gate + track.len() - index(id)?) % track.len());
        let all: Vec<usize> =
            self.before[player].as_array()?.iter().filter_map(|id| steps(text(id))).collect();
        let own = steps(id)?;
        let rank = all.iter().filter(|&&other| other < own).count();
        Some(self.any(if rank + 1 == all.len() {
            &["last", "última", "ultima"]
        } else {
            &ORDINALS[rank]
        }))
    }

    fn marble(&mut self, player: &str, id: &str, may_rank: bool) -> String {
        let ranked = self.ordinal(player, id).filter(|_| may_rank && self.random.random());
        ranked.map_or_else(|| self.hole(id), str::to_owned)
    }

    fn action(&mut self, turn: &Value) -> String {
        let (player, events) = (text(&turn["player"]), turn["events"].as_array().unwrap());
        let card = match turn["card"].as_str() {
            None => return self.any(&["fold", "discard", "pass", "descarta", "pasa"]).to_owned(),
            Some("A") => self.any(&["A", "1", "ace"]),
            Some("10") => self.any(&["10", "T"]),
            Some("J") => self.any(&["J", "jack", "jota"]),
            Some("K") => self.any(&["K", "king", "rey"]),
            Some(rank) => rank,
        };
        let mut words = vec![card.to_owned()];
        for (index, event) in events.iter().enumerate() {
            match text(&event["kind"]) {
                "out" => words.push(self.any(&["out", "sale", "saca"]).to_owned()),
                "swap" => {
                    let (own, with, other) = (
                        self.marble(player, text(&event["from"]), true),
                        text(&event["with"]),
                        text(&event["to"]),
                    );
                    let partner = match self.random.random() {
                        true => self.hole(other),
                        false => {
                            format!("{} {}", self.player(with), self.ordinal(with, other).unwrap())
                        }
                    };
                    words.push(format!(
                        "{own}{}{partner}",
                        self.any(&["<>", " ↔ ", " swap ", " cambia ", " intercambia "])
                    ));
                }
                "move" => {
                    let (steps, moved_before) = (
                        event["steps"].as_i64().unwrap(),
                        events[..index].iter().any(|earlier| earlier["to"] == event["from"]),
                    );
                    let marble = self.marble(player, text(&event["from"]), !moved_before);
                    let captures =
                        events.get(index + 1).is_some_and(|next| next["kind"] == "capture");
                    let may_count =
                        !self.setup.rules.contains(&"optional-entry") && self.random.random();
                    words.push(match steps {
                        -4 if may_count => {
                            format!("{marble} {}", self.any(&["back", "atrás", "ATRAS"]))
                        }
                        _ if may_count && steps != 4 && card != "7" => marble,
                        _ if may_count => format!("{marble}{}{steps}", self.any(&["+", " + "])),
                        _ if captures => format!(
                            "{marble}{}{}",
                            self.any(&["x", " × ", " takes ", " come ", "-"]),
                            self.hole(text(&event["to"]))
                        ),
                        _ => format!(
                            "{marble}{}{}",
                            self.any(&["-", " – ", "—", "->", "→", " to ", " a "]),
                            self.hole(text(&event["to"]))
                        ),
                    });
                }
                _ => {}
            }
        }
        words.join(" ")
    }

    fn line(&mut self, turn: &Value) -> String {
        let number = self.any(&["", "#. ", "#) ", "#;"]).replace('#', &turn["turn"].to_string());
        let (player, gap, action) = (
            self.player(text(&turn["player"])),
            self.any(&[" ", ": ", ",", "\t", "\u{a0}"]),
            self.action(turn),
        );
        let line = format!(
            "{number}{player}{gap}{action}{}",
            self.any(&["\n", "\r\n", "\r", " # why not\n", ";;\n\n"])
        );
        if self.random.random() { line.to_uppercase() } else { line }
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_respelled_game_has_the_same_turns(setup in setup(), seed: u64) {
        let log = simulate(&format!("--seed {seed} --bots random {}", setup.flags()));
        let replay = run_on("- --json --turns 0", &log).ok().json().remove(0);
        let named = |colour: &str| format!(" {colour} Ñu{colour}");
        let header = log.lines().take_while(|line| !line.is_empty()).map(|line| match line.strip_prefix("players ") {
            Some(colours) => format!("jugadores{}\n", colours.split(' ').map(named).collect::<String>()),
            None => format!("{line}\n"),
        });
        let mut respelled: String = header.filter(|line| !line.starts_with("dealer")).collect();
        let mut speller = Speller { random: ChaCha8Rng::seed_from_u64(seed), setup: &setup, before: &Value::Null };
        for turn in replay["replay"].as_array().unwrap() {
            respelled += &speller.line(turn);
            speller.before = &turn["position"];
        }
        let turns = |game: &Game| game.turns().iter().map(|turn| (turn.text(), turn.position())).collect::<Vec<_>>();
        let game = Game::parse(&respelled);
        prop_assert_eq!(game.diagnostics(Lang::En), []);
        prop_assert_eq!(turns(&game), turns(&Game::parse(&log)));

        let formatted = canonical(&respelled, None).unwrap();
        prop_assert_eq!(turns(&Game::parse(&formatted)), turns(&game));
        prop_assert_eq!(canonical(&canonical(&formatted, Some(Lang::Es)).unwrap(), Some(Lang::En)), Some(formatted));
        prop_assert_eq!(canonical(&log, None), Some(log));
    }
}
