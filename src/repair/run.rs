//! Plays claims one after another, down every reading of the lines that are open.

use rustc_hash::FxHashMap;

use super::claim::Claim;
use crate::replay::{OwnedAction, Problem, State, step_in_place};
use crate::rules::{Breach, Intent, Position, Refusal};

/// A game that may stand in more ways than this is not followed further.
pub(super) const MOST_FORKS: usize = 4_000;

/// One way that the game may stand.
#[derive(Clone, Copy)]
pub(super) struct Fork {
    pub state: State,
    /// How many open lines it took to get here.
    pub open_lines: u32,
}

/// At how many lines that can mean several moves a run may fork. It fails at the next one.
#[derive(Clone, Copy)]
pub(super) struct OpenLines(pub u32);

impl OpenLines {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ANY: Self = Self(u32::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Finished,
    Failed,
    /// There are too many forks to follow.
    Lost,
}

#[derive(Clone, Copy)]
pub(super) struct Run {
    /// How many claims were accepted.
    pub played: usize,
    pub ending: Ending,
    /// The fewest that any fork took.
    pub open_lines: u32,
    /// Where the marbles of one fork stood at the end.
    pub position: Position,
}

/// It counts its steps, and not time, so that its results are the same on every machine.
pub(super) struct Runner {
    open_lines: OpenLines,
    steps_left: u64,
    forks: Vec<Fork>,
    /// The last fork that was dropped.
    fallen: (u32, Position),
}

impl Fork {
    pub(super) fn of(state: State) -> Self {
        Self { state, open_lines: 0 }
    }

    fn after_any_reading(mut self, turn: &Claim) -> Vec<Self> {
        match play(&mut self.state, turn) {
            Ok(()) => vec![self],
            Err(problem) if is_open(&problem) => self.branches(turn),
            Err(_) => Vec::new(),
        }
    }

    /// A fork for each reading of an open line, which this one has just refused.
    fn branches(self, claim: &Claim) -> Vec<Self> {
        let Some((seat, OwnedAction::Move(card, intent))) = claim.turn() else {
            return Vec::new();
        };
        let branch = |legal| {
            let mut state = self.state;
            let reading = Claim::moving(seat, *card, Intent::from(legal)).instead_of(claim);
            play(&mut state, &reading).ok()?;
            Some(Self { state, open_lines: self.open_lines + 1 })
        };
        self.state.mover(seat).readings(card.rank, intent).into_iter().filter_map(branch).collect()
    }
}

/// The problem is none for a claim that has no op.
#[inline(always)]
pub(super) fn play(state: &mut State, claim: &Claim) -> Result<(), Option<Problem>> {
    step_in_place(state, claim.op().ok_or(None)?, |_, _| {}).map_err(Some)
}

pub(super) fn is_open(problem: &Option<Problem>) -> bool {
    matches!(problem, Some(Problem::Breach(_, Breach::Move(Refusal::Ambiguous { .. }))))
}

impl Runner {
    pub(super) fn new(open_lines: OpenLines, steps: u64) -> Self {
        Self { open_lines, steps_left: steps, forks: Vec::new(), fallen: Default::default() }
    }

    /// It still runs, so that a piece of work can be finished, but no new one should begin.
    pub(super) fn is_spent(&self) -> bool {
        self.steps_left == 0
    }

    pub(super) fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps as u64);
    }

    pub(super) fn forks(&self) -> &[Fork] {
        &self.forks
    }

    pub(super) fn begin(&mut self, forks: &[Fork]) {
        self.forks.clear();
        self.forks.extend_from_slice(forks);
    }

    pub(super) fn run<'d>(
        &mut self,
        from: &[Fork],
        claims: impl Iterator<Item = &'d Claim>,
    ) -> Run {
        self.begin(from);
        let mut played = 0;
        for claim in claims {
            if let Some(ending) = self.advance(claim) {
                return self.result(played, ending);
            }
            played += 1;
        }
        self.result(played, Ending::Finished)
    }

    pub(super) fn result(&self, played: usize, ending: Ending) -> Run {
        let plainest = self.forks.iter().min_by_key(|fork| fork.open_lines);
        let (open_lines, position) =
            plainest.map_or(self.fallen, |fork| (fork.open_lines, *fork.state.position()));
        Run { played, ending, open_lines, position }
    }

    /// Plays one claim on every fork. It gives the ending, if this is one.
    pub(super) fn advance(&mut self, claim: &Claim) -> Option<Ending> {
        self.spend(self.forks.len());
        match claim {
            Claim::Unreadable(_) => {}
            Claim::Marked(turn) => {
                self.add(self.forks.iter().flat_map(|fork| fork.after_any_reading(turn)).collect());
            }
            _ => self.play_on_each(claim),
        }
        match self.forks.len() {
            0 => Some(Ending::Failed),
            1..=MOST_FORKS => None,
            _ => Some(Ending::Lost),
        }
    }

    fn play_on_each(&mut self, claim: &Claim) {
        let mut branches = Vec::new();
        self.forks.retain_mut(|fork| {
            let Err(problem) = play(&mut fork.state, claim) else { return true };
            self.fallen = (fork.open_lines, *fork.state.position());
            if fork.open_lines < self.open_lines.0 && is_open(&problem) {
                branches.extend(fork.branches(claim));
            }
            false
        });
        if !branches.is_empty() {
            self.add(branches);
        }
    }

    /// Adds the branches, and keeps one fork for each state.
    pub(super) fn add(&mut self, branches: Vec<Fork>) {
        self.spend(2 * branches.len());
        let all = std::mem::take(&mut self.forks).into_iter().chain(branches);
        // The forks of a run differ in nothing but their marbles, and hardly ever in their hands.
        let mut places: FxHashMap<Position, usize> = FxHashMap::default();
        for fork in all {
            let place = *places.entry(*fork.state.position()).or_insert(self.forks.len());
            match self.forks.get_mut(place) {
                Some(same) if same.state == fork.state => {
                    same.open_lines = same.open_lines.min(fork.open_lines);
                }
                _ => self.forks.push(fork),
            }
        }
    }
}
