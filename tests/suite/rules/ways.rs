//! Every way to play a card in a position, found by writing moves in full and seeing which pass.
//!
//! The list of legal moves has only one way for each resulting position, but a short form such as
//! `+3 +4` may name any of them.

use std::collections::BTreeMap;

use tok_replay::{Game, Position};

use super::tables::{Setup, is_home, split_hole};

pub(super) const RANKS: [&str; 13] =
    ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/// One marble's move forward.
#[derive(Clone, Debug)]
pub(super) struct Leg {
    pub from: String,
    pub to: String,
    pub steps: usize,
    /// It goes on round the track where it could turn in, which `optional-entry` allows.
    pub declines_entry: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Way {
    Out,
    Forward(Leg),
    Back { from: String, to: String },
    Split(Leg, Leg),
    Swap { own: String, other: String },
}

impl Way {
    fn in_full(&self) -> String {
        match self {
            Self::Out => "out".to_owned(),
            Self::Forward(Leg { from, to, .. }) | Self::Back { from, to } => format!("{from}-{to}"),
            Self::Split(first, second) => {
                format!("{}-{} {}-{}", first.from, first.to, second.from, second.to)
            }
            Self::Swap { own, other } => format!("{own}<>{other}"),
        }
    }
}

/// A position, and the player who is to move in it.
pub(super) struct Scene {
    pub setup: Setup,
    pub study: String,
    pub player: &'static str,
    pub game: Game,
    pub position: Position,
    track: Vec<String>,
    race_orders: BTreeMap<&'static str, Vec<String>>,
}

impl Scene {
    pub(super) fn new(setup: Setup, study: String, player: &'static str) -> Self {
        let game = Game::parse(&study);
        assert!(game.is_valid(), "{study}");
        let position = game.position();
        let mut race_orders = BTreeMap::new();
        for &colour in &setup.colours {
            let mut on_track = position.marbles(colour).to_vec();
            on_track.retain(|hole| !is_home(hole));
            on_track.sort_by_key(|hole| setup.steps_to_gate(colour, hole));
            race_orders.insert(colour, on_track);
        }
        Self { track: setup.track(), setup, study, player, game, position, race_orders }
    }

    pub(super) fn play(&self, card: &str, written: &str) -> Game {
        Game::parse(&format!("{}{} {card} {written}", self.study, self.player))
    }

    /// The position after a move, if it is accepted.
    pub(super) fn after(&self, card: &str, written: &str) -> Option<Position> {
        let game = self.play(card, written);
        game.is_valid().then(|| game.position())
    }

    pub(super) fn own(&self) -> &[String] {
        self.position.marbles(self.player)
    }

    /// A colour's marbles on the track, nearest its gate first.
    pub(super) fn race_order(&self, colour: &str) -> &[String] {
        &self.race_orders[colour]
    }

    /// The other players' marbles on the track.
    pub(super) fn rivals(&self) -> Vec<&str> {
        let others = self.setup.colours.iter().filter(|&&colour| colour != self.player);
        others.flat_map(|colour| self.race_order(colour)).map(String::as_str).collect()
    }

    /// The track hole that many steps on, or back if they are negative. None from a home hole.
    pub(super) fn along_track(&self, from: &str, steps: isize) -> Option<String> {
        let index = self.track.iter().position(|hole| hole == from)?;
        let end = (index + self.track.len()).strict_add_signed(steps);
        Some(self.track[end % self.track.len()].clone())
    }

    /// The depth in the home at which a count would end, whatever is in the way.
    fn home_depth(&self, from: &str, steps: usize) -> Option<usize> {
        let depth = match self.setup.steps_to_gate(self.player, from) {
            Some(to_gate) => steps.checked_sub(to_gate)?,
            None => split_hole(from).1 + steps,
        };
        (1..=4).contains(&depth).then_some(depth)
    }

    /// Where a count could end, in the home and on the track, when the player's marbles are `own`.
    fn legs(&self, own: &[String], from: &str, steps: usize) -> Vec<Leg> {
        let leg = |to| Leg { from: from.to_owned(), to, steps, declines_entry: false };
        let mut legs = Vec::new();
        let mut could_turn_in = false;
        if let Some(depth) = self.home_depth(from, steps) {
            legs.push(leg(format!("home{depth}")));
            could_turn_in = (1..=depth).all(|passed| !own.contains(&format!("home{passed}")));
        }
        if let Some(to) = self.along_track(from, steps.cast_signed()) {
            legs.push(Leg { declines_entry: could_turn_in, ..leg(to) });
        }
        legs
    }

    fn splits(&self, from: &str) -> Vec<Way> {
        let mut splits = Vec::new();
        for first in (1..7).flat_map(|steps| self.legs(self.own(), from, steps)) {
            let mut halfway = self.own().to_vec();
            halfway.retain(|hole| hole != from && *hole != first.to);
            halfway.push(first.to.clone());
            for marble in &halfway {
                for second in self.legs(&halfway, marble, 7 - first.steps) {
                    splits.push(Way::Split(first.clone(), second));
                }
            }
        }
        splits
    }

    /// The ways that suit the card and its count, legal or not.
    fn plausible_ways(&self, card: &str) -> Vec<Way> {
        let mut ways = vec![Way::Out];
        for from in self.own() {
            ways.extend(self.legs(self.own(), from, count(card)).into_iter().map(Way::Forward));
            match card {
                "4" => {
                    let end = self.along_track(from, -4);
                    ways.extend(end.map(|to| Way::Back { from: from.clone(), to }));
                }
                "7" => ways.extend(self.splits(from)),
                "J" => {
                    for other in self.rivals() {
                        ways.push(Way::Swap { own: from.clone(), other: other.to_owned() });
                    }
                }
                _ => {}
            }
        }
        ways
    }

    /// The ways that are accepted when written in full, each with the position that it leads to.
    pub(super) fn accepted_ways(&self, card: &str) -> Vec<(Way, Position)> {
        let played = |way: Way| self.after(card, &way.in_full()).map(|after| (way, after));
        self.plausible_ways(card).into_iter().filter_map(played).collect()
    }
}

/// The steps forward that a card is worth.
pub(super) fn count(card: &str) -> usize {
    RANKS.iter().position(|&rank| rank == card).unwrap() + 1
}
