//! Players that choose a move from what a `View` shows.

use rand_chacha::ChaCha8Rng;

use super::random::{pick, stream};
use crate::evaluation::choice::{Choice, Decision, choices};
use crate::evaluation::lookahead;
use crate::evaluation::network::Network;
use crate::evaluation::progress::lead;
use crate::evaluation::situation::Situation;
use crate::rules::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    Random,
    Greedy,
    Best,
}

impl Bot {
    pub(crate) const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Best];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Best => "best",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bot| bot.name() == name)
    }

    /// What it does on the turn of this number. The same seed gives the same.
    pub(crate) fn decision(self, view: &View, seed: u64, turn: u32) -> Decision {
        // The deals take the low streams.
        self.decide(view, &mut stream(seed, u64::MAX - u64::from(turn)))
    }

    pub(super) fn decide(self, view: &View, random: &mut ChaCha8Rng) -> Decision {
        let choices = choices(view, view.hand.ranks());
        let chosen = match self {
            Self::Random => pick(&choices, random),
            Self::Greedy => pick(&greediest(view, choices), random),
            Self::Best if choices.is_empty() => return Network::fitted().fold(view),
            Self::Best => best(view, choices),
        };
        chosen.map_or(Decision::Fold, Decision::Move)
    }
}

/// The choices that give the greatest lead.
fn greediest(view: &View, mut choices: Vec<Choice>) -> Vec<Choice> {
    let board = &view.rules.board;
    let lead_after = |choice: &Choice| lead(board, view.players, view.seat, &choice.after);
    let greatest = choices.iter().map(lead_after).max();
    choices.retain(|choice| Some(lead_after(choice)) == greatest);
    choices
}

fn best(view: &View, choices: Vec<Choice>) -> Option<Choice> {
    if let [forced] = choices[..] {
        return Some(forced);
    }
    let ranked = lookahead::rank(&Situation::seen_from(view), view.seat, choices);
    ranked.first().map(|&(best, _)| best)
}
