//! Figures over many games.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::notation::folded;
use crate::replay::{Header, Outcome, Record, Sink, replay};
use crate::rules::{Colour, MAX_SEATS, Move, Play, Rules, Seat, Table};
use crate::source::GameText;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Capture,
    Fold,
    MissedHome,
    SpecialPlay,
    Split,
    Swap,
}

impl Event {
    pub(crate) const ALL: [Self; 6] =
        [Self::Capture, Self::Fold, Self::MissedHome, Self::SpecialPlay, Self::Split, Self::Swap];
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wins {
    pub wins: u64,
    pub games: u64,
}

impl Wins {
    pub(crate) fn add(&mut self, other: Self) {
        self.wins += other.wins;
        self.games += other.games;
    }

    pub(crate) fn rate(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// Wilson's 95% interval.
    pub(crate) fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let rate = self.rate();
        let games = self.games.max(1) as f64;
        let centre = rate + Z * Z / (2.0 * games);
        let half_width = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
        let scale = 1.0 + Z * Z / games;
        let ends = [centre - half_width, centre + half_width];
        ends.map(|end| (end / scale).clamp(0.0, 1.0))
    }
}

/// A player over many games: by name where there is one, and else by colour.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Who {
    Named(Name),
    Colour(Colour),
}

impl Who {
    fn at(header: &Header, seat: Seat) -> Self {
        match header.name(seat) {
            Some(name) => Self::Named(Name::new(name)),
            None => Self::Colour(header.rules.board.colour(seat)),
        }
    }
}

/// As in a game, case and accents do not tell names apart. A map keeps the first spelling it meets.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub spelling: String,
    folded: String,
}

impl Name {
    fn new(spelling: &str) -> Self {
        Self { spelling: spelling.to_owned(), folded: folded(spelling).collect() }
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded.cmp(&other.folded)
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Name {}

/// Wins and lengths are of finished games; turns and events are of all valid ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stats {
    pub games: u64,
    pub invalid: u64,
    pub studies: u64,
    pub turns: u64,
    finished: u64,
    pub events: [u64; Event::ALL.len()],
    pub by_player: BTreeMap<Who, Wins>,
    /// By the number of players, and the place in the first deal's order of play, from 1.
    pub by_seat: BTreeMap<(usize, usize), Wins>,
    /// How many games took each number of turns. One that ends in a `result` has no known length.
    lengths: BTreeMap<u32, u64>,
}

/// What happened in one game.
#[derive(Default)]
pub(crate) struct Counts {
    /// Only the main line is counted.
    open_variations: usize,
    events: [u64; Event::ALL.len()],
    first_mover: Option<Seat>,
}

impl Counts {
    pub(crate) fn of(text: &GameText) -> (Outcome, Self) {
        let mut counts = Self::default();
        (replay(text, &mut counts), counts)
    }

    fn count(&mut self, event: Event) {
        self.events[event as usize] += 1;
    }

    fn count_move(&mut self, rules: &Rules, seat: Seat, legal: Move) {
        match legal {
            Move::Split(..) => self.count(Event::Split),
            Move::Swap { .. } => self.count(Event::Swap),
            _ if rules.is_special_play(seat, legal) => self.count(Event::SpecialPlay),
            _ => {}
        }
        for step in legal.steps() {
            if step.captured.is_some() {
                self.count(Event::Capture);
            }
            if rules.passes_gate(seat, step) {
                self.count(Event::MissedHome);
            }
        }
    }
}

impl Sink for Counts {
    fn record(&mut self, record: Record<'_>, table: &Table) {
        match record {
            Record::Variation { .. } => self.open_variations += 1,
            Record::EndOfVariation => self.open_variations -= 1,
            _ => {}
        }
        let (Record::Turn { turn, .. }, 0) = (record, self.open_variations) else { return };
        self.first_mover.get_or_insert(turn.seat);
        match turn.play {
            Play::Move(_, legal) => self.count_move(table.rules(), turn.seat, legal),
            Play::Fold => self.count(Event::Fold),
            Play::Unseen(_) => {}
        }
    }
}

impl Stats {
    pub(crate) fn add_game(&mut self, outcome: &Outcome, counts: &Counts) {
        match &outcome.table {
            _ if !outcome.is_valid() => self.invalid += 1,
            Some(table) if !table.is_study() => self.count(outcome, counts),
            _ => self.studies += 1,
        }
    }

    fn count(&mut self, outcome: &Outcome, counts: &Counts) {
        self.games += 1;
        self.turns += u64::from(outcome.turns);
        for (total, count) in self.events.iter_mut().zip(counts.events) {
            *total += count;
        }
        let Some(winner) = outcome.winner() else { return };
        // Such a game was set up as won, and never played.
        if outcome.turns == 0 && !outcome.is_winner_declared() {
            return;
        }
        let header = &outcome.header;
        let result = |seat| Wins { wins: u64::from(seat == winner), games: 1 };
        self.finished += 1;
        if !outcome.is_winner_declared() {
            *self.lengths.entry(outcome.turns).or_default() += 1;
        }
        for seat in header.players.iter() {
            self.by_player.entry(Who::at(header, seat)).or_default().add(result(seat));
        }
        let Some(first_mover) = counts.first_mover else { return };
        for (seat, place) in header.players.starting_at(first_mover).zip(1..=MAX_SEATS) {
            self.by_seat.entry((header.players.len(), place)).or_default().add(result(seat));
        }
    }

    pub(crate) fn finished(&self) -> u64 {
        self.finished
    }

    fn games_with_length(&self) -> u64 {
        self.lengths.values().sum()
    }

    pub(crate) fn mean_length(&self) -> Option<f64> {
        let turns: u64 = self.lengths.iter().map(|(&turns, games)| u64::from(turns) * games).sum();
        let games = self.games_with_length();
        (games > 0).then(|| turns as f64 / games as f64)
    }

    /// The length that this percentage of the finished games does not exceed.
    pub(crate) fn length_at(&self, percent: u64) -> Option<u32> {
        let wanted = (self.games_with_length() * percent).div_ceil(100);
        let mut games_so_far = 0;
        for (&turns, games) in &self.lengths {
            games_so_far += games;
            if games_so_far >= wanted {
                return Some(turns);
            }
        }
        None
    }

    pub(crate) fn per_game(&self, event: Event) -> f64 {
        self.events[event as usize] as f64 / self.games.max(1) as f64
    }
}
