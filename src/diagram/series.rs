//! One player's line in the chart of win chances.

use crate::rules::Seat;

/// A longer series is thinned to about this many points.
const MOST_POINTS: usize = 1500;

/// A number of turns, and the chance after them.
pub(crate) type Reading = (usize, f32);

pub(crate) struct Series {
    pub seat: Seat,
    pub name: String,
    /// There is a value from 0 to 1 for the opening, and one after each turn.
    pub values: Vec<f32>,
    /// For each deal, the turns before it and the value with its cards.
    pub deals: Vec<Reading>,
    /// These turns get a dot.
    pub blunders: Vec<usize>,
}

impl Series {
    fn stride(&self) -> usize {
        self.values.len().div_ceil(MOST_POINTS)
    }

    /// A series that is thinned has no room for its deals.
    fn drawn_deals(&self) -> &[Reading] {
        if self.stride() > 1 { &[] } else { &self.deals }
    }

    /// What the moves did, from each deal to the next.
    pub(crate) fn stretches(&self) -> Vec<Vec<Reading>> {
        let mut deals = self.drawn_deals().iter().peekable();
        let mut stretches = Vec::new();
        let mut stretch = Vec::new();
        for (turn, &value) in self.values.iter().enumerate() {
            if turn % self.stride() == 0 || turn + 1 == self.values.len() {
                stretch.push((turn, value));
            }
            if let Some(&dealt) = deals.next_if(|&&(turns_before, _)| turns_before == turn) {
                stretches.push(std::mem::replace(&mut stretch, vec![dealt]));
            }
        }
        stretches.push(stretch);
        stretches
    }

    /// What each deal did: the readings before it and after it.
    pub(crate) fn steps(&self) -> impl Iterator<Item = [Reading; 2]> {
        self.drawn_deals().iter().map(|&(turn, dealt)| [(turn, self.values[turn]), (turn, dealt)])
    }

    pub(super) fn last_value(&self) -> f32 {
        self.values.last().copied().unwrap_or(0.0)
    }
}
