//! The cards that can be tapped, each with all the taps that may follow it.

use serde::Serialize;

use super::scene::Scene;
use crate::play::{Branch, Tap, branches};
use crate::rules::{Card, Move, Rank, Seat, Seats};
use crate::words::play::Label;

/// What can be tapped next.
#[derive(Serialize, Default)]
struct Fork {
    prompt: &'static str,
    next: Vec<TapJson>,
    /// The move to send, if nothing is left to choose.
    settles: Option<usize>,
}

#[derive(Serialize)]
struct TapJson {
    kind: &'static str,
    hole: Option<usize>,
    /// What ties a button to its place on the board: a marble's letter, or a count of steps.
    badge: String,
    label: String,
    /// Path data, for the way to a landing.
    arrow: Option<String>,
    #[serde(flatten)]
    fork: Fork,
}

#[derive(Serialize)]
pub(super) struct CardJson {
    rank: usize,
    symbol: &'static str,
    suit: Option<char>,
    is_red: bool,
    #[serde(flatten)]
    fork: Fork,
}

impl CardJson {
    pub(super) fn is_usable(&self) -> bool {
        !self.fork.next.is_empty()
    }
}

fn prompt(next: &[Branch], is_after_landing: bool) -> Option<Label> {
    Some(match next.last()?.tap {
        Tap::Marble(_) if is_after_landing => Label::TapRest,
        Tap::Marble(_) => Label::TapMarble,
        Tap::Partner(..) => Label::TapPartner,
        Tap::Discard => Label::TapDiscard,
        Tap::Landing(_) if next.iter().any(|branch| !branch.next.is_empty()) => Label::TapFirstPart,
        Tap::Landing(_) => Label::TapLanding,
    })
}

/// Marbles keep their order, and landings go by their count.
fn rank_in_row(branch: &&Branch) -> u8 {
    match branch.tap {
        Tap::Landing(legal) => legal.steps().map(|step| step.count).sum(),
        Tap::Marble(_) | Tap::Partner(..) | Tap::Discard => u8::MAX,
    }
}

impl Scene<'_> {
    fn arrow(&self, seat: Seat, legal: Move) -> Option<String> {
        let table = &self.session.table;
        let route = legal.routes(&table.rules().board, seat).into_iter().next()?;
        let (path, _) =
            self.illustrator.stage.light_arrow(Seats::default(), &route, table.position());
        Some(path)
    }

    fn tap_json(
        &self,
        seat: Seat,
        branch: &Branch,
        letters: &mut impl Iterator<Item = char>,
    ) -> TapJson {
        let mut letter = || letters.next().map(String::from).unwrap_or_default();
        let (kind, hole, badge, arrow) = match branch.tap {
            Tap::Marble(place) => ("marble", Some(place), letter(), None),
            Tap::Partner(_, place) => ("partner", Some(place), letter(), None),
            Tap::Discard => ("discard", None, String::new(), None),
            Tap::Landing(legal) => {
                let badge = match legal {
                    Move::Forward(step) => step.count.to_string(),
                    Move::Back(step) => format!("−{}", step.count),
                    _ => "★".to_owned(),
                };
                (
                    "landing",
                    legal.steps().next().map(|step| step.to),
                    badge,
                    self.arrow(seat, legal),
                )
            }
        };
        let is_landing = matches!(branch.tap, Tap::Landing(_));
        TapJson {
            kind,
            hole: hole.and_then(|place| self.hole_index(seat, place)),
            badge,
            label: self.illustrator.voice.tap_button(&self.session.table, seat, branch.tap),
            arrow,
            fork: self.fork(seat, &branch.next, branch.settles, is_landing),
        }
    }

    fn fork(
        &self,
        seat: Seat,
        next: &[Branch],
        settles: Option<usize>,
        is_after_landing: bool,
    ) -> Fork {
        let lang = self.illustrator.voice.lang;
        let mut in_row: Vec<&Branch> = next.iter().collect();
        in_row.sort_by_key(rank_in_row);
        let mut letters = 'a'..='z';
        Fork {
            prompt: prompt(next, is_after_landing).map_or("", |label| label.text(lang)),
            next: in_row
                .into_iter()
                .map(|branch| self.tap_json(seat, branch, &mut letters))
                .collect(),
            // A learner sees where the marble lands. Whoever records has seen it on the table.
            settles: settles.filter(|_| next.is_empty() || self.session.is_recording()),
        }
    }

    fn card_json(&self, seat: Seat, card: Card) -> CardJson {
        let fork = if self.session.person_to_move() == Some(seat) {
            let (next, settles) = branches(&self.session.table, seat, card.rank);
            self.fork(seat, &next, settles, false)
        } else {
            Fork::default()
        };
        CardJson {
            rank: card.rank.index(),
            symbol: card.rank.symbol(),
            suit: card.suit.map(|suit| suit.symbol()),
            is_red: card.suit.is_some_and(|suit| suit.is_red()),
            fork,
        }
    }

    /// The person's hand or, if a real player holds it, every rank.
    pub(super) fn cards(&self) -> Vec<CardJson> {
        let session = self.session;
        let Some(seat) = session.holder().filter(|_| !session.is_over()) else { return Vec::new() };
        let hand = session.table.hand(seat);
        let is_hidden = session.is_recording() && (hand.is_empty() || !hand.is_known());
        let cards = if is_hidden { Rank::ALL.map(Card::from).to_vec() } else { hand.cards() };
        cards.into_iter().map(|card| self.card_json(seat, card)).collect()
    }
}
