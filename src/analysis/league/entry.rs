//! What the league needs of one finished game.

use std::hash::Hash;
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3Default;

use crate::analysis::fingerprint::fingerprint;
use crate::analysis::review::glance;
use crate::notation::Date;
use crate::replay::Game;
use crate::rules::{Position, Seat};
use crate::source::GameText;

/// So many turns are never the same by chance, whatever the names and the date say.
const TELLING_TURNS: usize = 20;

/// Where a game is.
#[derive(Clone)]
pub(crate) struct Source {
    pub file: Arc<str>,
    pub number: u64,
    pub title: Option<String>,
    pub day: Option<Date>,
}

/// Something that a record may be set for. Less is better.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Feat {
    /// The game's turns.
    Shortest(usize),
    /// The least chance that the winner had.
    Comeback(f32),
    Captures(std::cmp::Reverse<u32>),
}

pub(crate) struct Entry {
    pub source: Source,
    pub text: GameText,
    /// The players' names, in the order of their seats. The indices below are into these.
    pub names: Vec<String>,
    pub winner: usize,
    /// Who captured whom, each time.
    pub captures: Vec<(usize, usize)>,
    /// Nothing if no card is written.
    pub luck: Vec<f32>,
    /// Each with its player and the count of its turn.
    pub feats: Vec<(Feat, usize, usize)>,
    /// None for a bare result, which is like no other game.
    play: Option<u128>,
    turns: usize,
}

/// Each capture of a rival's marble: the index of its turn, who made it, and the victim.
pub(crate) fn captures(game: &Game) -> impl Iterator<Item = (usize, Seat, Seat)> {
    game.frames.iter().enumerate().flat_map(|(index, frame)| {
        let seat = frame.turn.seat;
        let steps = frame.turn.play.legal_move().into_iter().flat_map(|legal| legal.steps());
        let victims = steps.filter_map(|step| step.captured);
        victims.filter(move |&victim| victim != seat).map(move |victim| (index, seat, victim))
    })
}

impl Entry {
    /// None if the game has no winner. `names` go by the players' seats.
    pub(crate) fn of(
        source: Source,
        game: &Game,
        text: GameText,
        names: Vec<String>,
    ) -> Option<Self> {
        let seats: Vec<Seat> = game.header().players.iter().collect();
        let player = |seat| seats.iter().position(|&other| other == seat).unwrap_or(0);
        let winner = game.outcome.winner()?;
        let turns = game.frames.len();
        let (luck, lowest) = glance(game, winner);
        let mut feats = Vec::new();
        let begins_at_start = game.opening()?.position() == &Position::default();
        if turns > 0 && begins_at_start && !game.outcome.is_winner_declared() {
            feats.push((Feat::Shortest(turns), player(winner), turns));
        }
        // It takes less than half of a fair share to have been behind.
        if let Some((index, chance)) =
            lowest.filter(|&(_, chance)| chance * (seats.len() as f32) < 0.5)
        {
            feats.push((Feat::Comeback(chance), player(winner), index + 1));
        }
        for &seat in &seats {
            let own: Vec<_> = captures(game).filter(|&(_, by, _)| by == seat).collect();
            let feat = Feat::Captures(std::cmp::Reverse(own.len() as u32));
            feats.extend(own.last().map(|&(index, ..)| (feat, player(seat), index + 1)));
        }
        let mut hasher = Xxh3Default::new();
        fingerprint(&text, &mut hasher);
        Some(Self {
            source,
            text,
            names,
            winner: player(winner),
            captures: captures(game).map(|(_, by, victim)| (player(by), player(victim))).collect(),
            luck: seats.iter().filter(|_| turns > 0).map(|seat| luck[seat.index()]).collect(),
            feats,
            play: (turns > 0).then(|| hasher.digest128()),
            turns,
        })
    }

    /// It is the same for two copies of a game. `people` are its players, as the league knows them.
    pub(super) fn identity(&self, people: &[usize]) -> Option<u128> {
        let mut hasher = Xxh3Default::new();
        self.play?.hash(&mut hasher);
        if self.turns < TELLING_TURNS {
            (people, self.source.day).hash(&mut hasher);
        }
        Some(hasher.digest128())
    }
}
