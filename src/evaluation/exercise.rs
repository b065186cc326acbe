//! Finds every way to meet an exercise's goals with a hand's cards, while nobody else moves.

use rustc_hash::FxHashMap;

use super::choice::{Choice, choices_of};
use super::preference::Preference;
use super::situation::Situation;
use crate::rules::{Aim, Card, Goal, Position, Rank, Seat, Table};

/// Jacks and 7s on a crowded board lead to millions of positions, so the search gives up after
/// going on from this many.
pub(crate) const MOST_STANDINGS: usize = 2000;

/// What is asked, and of whom.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub table: Table,
    pub seat: Seat,
    /// No more than a `u8` has bits.
    pub goals: Vec<Goal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unsolved {
    NoHand,
    NoWay,
    NoClearBest,
    TooWide,
}

/// How far a player has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Standing {
    pub position: Position,
    /// How many cards of each rank have been played.
    spent: [u8; Rank::COUNT],
    /// A bit for each goal that holds.
    met: u8,
}

impl Standing {
    pub(crate) fn cards_played(&self) -> u8 {
        self.spent.iter().sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Solves,
    LeadsOn(Standing),
    /// This was the last card for that aim.
    Misses(Aim),
    /// Cards are left to play, but they cannot do it.
    LeadsNowhere,
}

#[derive(Default)]
struct Ways {
    count: u64,
    /// The moves that solve it or lead on, with the fewest cards that each takes, the quickest first.
    moves: Vec<(Choice, u8)>,
}

/// A task that has a solution.
pub(crate) struct Exercise {
    pub task: Task,
    pub preference: Option<Preference>,
    cards: Vec<Card>,
    ways: FxHashMap<Standing, Ways>,
}

impl Task {
    pub(crate) fn solve(self) -> Result<Exercise, Unsolved> {
        let hand = self.table.hand(self.seat);
        if !hand.is_known() || hand.is_empty() {
            return Err(Unsolved::NoHand);
        }
        let mut preference = None;
        if self.goals.iter().any(|goal| goal.aim == Aim::Best) {
            let seen = Situation::seen_from(&self.table.view(self.seat));
            let found = Preference::of(seen, self.seat, &Vec::from_iter(hand.ranks()));
            preference = Some(found.ok_or(Unsolved::NoWay)?);
        }
        if preference.as_ref().is_some_and(|preference| !preference.is_clear()) {
            return Err(Unsolved::NoClearBest);
        }
        let cards = hand.cards();
        Exercise::search(self, cards, preference)
    }
}

impl Exercise {
    /// To find one of the preferred moves, with the cards that the player is known to have had.
    pub(crate) fn of_preference(table: Table, preference: Preference) -> Option<Self> {
        let seat = preference.seat;
        let cards = if table.hand(seat).is_known() {
            table.hand(seat).cards()
        } else {
            preference.seen.hand(seat).known.iter().map(|&rank| rank.into()).collect()
        };
        let task = Task { table, seat, goals: vec![Goal { aim: Aim::Best, cards: 1 }] };
        Self::search(task, cards, Some(preference)).ok()
    }

    fn search(
        task: Task,
        cards: Vec<Card>,
        preference: Option<Preference>,
    ) -> Result<Self, Unsolved> {
        let mut exercise = Self { task, preference, cards, ways: FxHashMap::default() };
        exercise.explore(exercise.start())?;
        if exercise.solution_count() == 0 { Err(Unsolved::NoWay) } else { Ok(exercise) }
    }

    fn explore(&mut self, standing: Standing) -> Result<(), Unsolved> {
        if self.ways.contains_key(&standing) {
            return Ok(());
        }
        if self.ways.len() >= MOST_STANDINGS {
            return Err(Unsolved::TooWide);
        }
        let mut ways = Ways::default();
        for choice in self.choices(&standing) {
            let (count, cards) = match self.play(&standing, &choice) {
                Judgement::Solves => (1, 1),
                Judgement::LeadsOn(next) => {
                    self.explore(next)?;
                    let later = &self.ways[&next];
                    let Some((_, cards)) = later.moves.first() else { continue };
                    (later.count, cards + 1)
                }
                Judgement::Misses(_) | Judgement::LeadsNowhere => continue,
            };
            ways.count += count;
            ways.moves.push((choice, cards));
        }
        ways.moves.sort_by_key(|&(_, cards)| cards);
        self.ways.insert(standing, ways);
        Ok(())
    }

    fn choices(&self, standing: &Standing) -> Vec<Choice> {
        if standing.position.winner().is_some() {
            return Vec::new();
        }
        let cards = self.cards_left(standing);
        let is_held = |rank: &Rank| cards.iter().any(|card| card.rank == *rank);
        let mover = self.task.table.rules().mover(&standing.position, self.task.seat);
        choices_of(mover, Rank::ALL.into_iter().filter(is_held))
    }

    /// It does not look ahead.
    fn play(&self, standing: &Standing, choice: &Choice) -> Judgement {
        let mut next = Standing { position: choice.after, met: 0, ..*standing };
        next.spent[choice.rank.index()] += 1;
        let played = next.cards_played();
        let is_preferred = || self.preference.as_ref().is_some_and(|best| best.accepts(choice));
        for (index, &Goal { aim, cards }) in self.task.goals.iter().enumerate() {
            let held = standing.met & 1 << index != 0;
            let holds = match aim {
                _ if played > cards => held,
                Aim::Best => is_preferred(),
                _ => aim.holds(held, self.task.seat, choice.legal, &choice.after),
            };
            if !holds && played >= cards {
                return Judgement::Misses(aim);
            }
            next.met |= u8::from(holds) << index;
        }
        let is_solved = next.met.count_ones() as usize == self.task.goals.len();
        if is_solved { Judgement::Solves } else { Judgement::LeadsOn(next) }
    }

    pub(crate) fn start(&self) -> Standing {
        Standing { position: *self.task.table.position(), spent: [0; Rank::COUNT], met: 0 }
    }

    pub(crate) fn cards_left(&self, standing: &Standing) -> Vec<Card> {
        let mut spent = standing.spent;
        let mut is_left = |card: &Card| {
            let count = &mut spent[card.rank.index()];
            std::mem::replace(count, count.saturating_sub(1)) == 0
        };
        self.cards.iter().copied().filter(|card| is_left(card)).collect()
    }

    pub(crate) fn table_at(&self, standing: &Standing) -> Table {
        let mut table = self.task.table;
        table.set_position(standing.position);
        table
    }

    pub(crate) fn judge(&self, standing: &Standing, choice: &Choice) -> Judgement {
        match self.play(standing, choice) {
            Judgement::LeadsOn(next) if self.hint(&next).is_none() => Judgement::LeadsNowhere,
            judgement => judgement,
        }
    }

    /// The first move of the quickest way on.
    pub(crate) fn hint(&self, standing: &Standing) -> Option<Choice> {
        self.ways.get(standing)?.moves.first().map(|&(choice, _)| choice)
    }

    pub(crate) fn solution_count(&self) -> u64 {
        self.ways.get(&self.start()).map_or(0, |ways| ways.count)
    }

    /// Up to `most` solutions, the shortest first. Each move comes with the standing before it.
    pub(crate) fn solutions(&self, most: usize) -> Vec<Vec<(Standing, Choice)>> {
        let mut found = Vec::new();
        for cards in 1..=self.task.goals.iter().map(|goal| goal.cards).max().unwrap_or(0) {
            self.gather(self.start(), cards, &mut Vec::new(), &mut |way| {
                found.extend((found.len() < most).then(|| way.to_vec()));
                found.len() < most
            });
        }
        found
    }

    /// Gives `take` each way on that has just so many cards, for as long as it says yes.
    fn gather(
        &self,
        standing: Standing,
        cards: u8,
        way: &mut Vec<(Standing, Choice)>,
        take: &mut impl FnMut(&[(Standing, Choice)]) -> bool,
    ) -> bool {
        let moves = self.ways.get(&standing).map_or(&[][..], |ways| &ways.moves);
        moves.iter().take_while(|&&(_, fewest)| fewest <= cards).all(|&(choice, _)| {
            way.push((standing, choice));
            let goes_on = match self.play(&standing, &choice) {
                Judgement::Solves if cards == 1 => take(way),
                Judgement::LeadsOn(next) => self.gather(next, cards - 1, way, take),
                _ => true,
            };
            way.pop();
            goes_on
        })
    }
}
