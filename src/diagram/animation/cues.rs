//! When each part of a turn's still picture appears.

use std::collections::BTreeMap;

use super::flights::Flight;
use super::sprite::Tick;
use crate::diagram::geometry::PITCH;
use crate::diagram::picture::{Centre, Face, MoveStyle, Picture};
use crate::diagram::scene::{Item, Pen, Scene, Shape, Stroke, Tone};
use crate::rules::RouteKind;

/// What lies on a hole is this near to its middle, and what stands beside it this near.
const ON_HOLE: f32 = 2.0;
const BESIDE_HOLE: f32 = PITCH * 2.0;

/// Parts that appear later may still belong under earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    Glow,
    Rings,
    Lines,
    Words,
}

/// What appears at one moment and one depth.
#[derive(Default)]
pub(super) struct Parts {
    pub strokes: Vec<Stroke>,
    pub items: Vec<Item>,
}

pub(super) struct Cues<'a> {
    pub picture: &'a Picture,
    pub flights: &'a [Flight],
    pub card: Tick,
    /// When all has come to rest. An author's drawings wait for this.
    pub rest: Tick,
}

impl Cues<'_> {
    /// All of a scene but its ground, plates and marbles, from the bottom up.
    pub(super) fn parts(&self, scene: &Scene) -> BTreeMap<(Depth, Tick), Parts> {
        let mut parts: BTreeMap<_, Parts> = BTreeMap::new();
        for stroke in &scene.strokes {
            let is_on_ground = matches!(stroke.pen, Pen::Glow | Pen::Rim);
            let depth = if is_on_ground { Depth::Glow } else { Depth::Lines };
            for (tick, piece) in self.pieces(stroke) {
                parts.entry((depth, tick)).or_default().strokes.push(piece);
            }
        }
        for item in &scene.items {
            let is_ring = matches!(item.shape, Shape::Ghost(_) | Shape::Halo(_) | Shape::Burst(_));
            let depth = if is_ring { Depth::Rings } else { Depth::Words };
            if let Some(tick) = self.entrance(item) {
                parts.entry((depth, tick)).or_default().items.push(item.clone());
            }
        }
        parts
    }

    /// A walk's stroke comes hop by hop, and any other whole.
    fn pieces(&self, stroke: &Stroke) -> Vec<(Tick, Stroke)> {
        let whole = |tick| vec![(tick, stroke.clone())];
        match self.flights.iter().find(|flight| flight.is_drawn_by(stroke)) {
            Some(walk) if walk.kind == RouteKind::Walk => {
                let hop = |(step, &curve)| {
                    let head = stroke.head.filter(|_| step == walk.steps());
                    (walk.landing(step), Stroke { curves: vec![curve], head, ..*stroke })
                };
                (1..).zip(&stroke.curves).map(hop).collect()
            }
            Some(leap) => whole(leap.end()),
            None if stroke.pen == Pen::Rim => whole(0),
            None if stroke.pen == Pen::Leader && self.leads_to_name(stroke) => whole(0),
            None if stroke.pen == Pen::Dotted && self.is_seen_benched(stroke.tone) => Vec::new(),
            None => whole(self.rest),
        }
    }

    /// None for what a clip shows in another way.
    fn entrance(&self, item: &Item) -> Option<Tick> {
        let at = item.area.centre();
        let leaves_here = |flight: &&Flight| flight.stop_is_within(0, at, ON_HOLE);
        let tick = match &item.shape {
            Shape::Plate(_) => return None,
            Shape::Leaving(leaving) => {
                let tone = Tone::Of(leaving.ball.colour);
                if self.is_seen_benched(tone) {
                    return None;
                }
                self.victims(tone).last().map(Flight::end)
            }
            // The caption that names the hole is there from the first moment.
            Shape::NameInHole(_) | Shape::NameBeside(_) => Some(0),
            Shape::FaceDown { .. } => Some(self.card),
            Shape::Cards(cards) => {
                let is_played = cards.faces.iter().any(|&(face, ..)| Some(face) == self.played());
                is_played.then_some(self.card)
            }
            Shape::Ghost(_) => self.flights.iter().find(leaves_here).map(|flight| flight.start),
            Shape::Burst(_) => self.flights.iter().rfind(leaves_here).map(|flight| flight.start),
            &Shape::Count { step, .. } => {
                let walk = self.walks().find(|walk| walk.stop_is_within(step, at, ON_HOLE));
                walk.map(|walk| walk.landing(step))
            }
            &Shape::CountBeside { step, .. } | &Shape::Share { steps: step, .. } => {
                let walk = self.walks().rfind(|walk| walk.stop_is_within(step, at, BESIDE_HOLE));
                walk.map(|walk| walk.landing(step))
            }
            _ => None,
        };
        Some(tick.unwrap_or(self.rest))
    }

    fn leads_to_name(&self, leader: &Stroke) -> bool {
        leader.tone == Tone::Neutral && !self.picture.mentioned.is_empty()
    }

    fn played(&self) -> Option<Face> {
        if let Some(Centre::Card(_, face)) = self.picture.centre {
            return Some(face);
        }
        self.picture.moves.iter().rfind(|shown| shown.style == MoveStyle::Played)?.card
    }

    fn walks(&self) -> impl DoubleEndedIterator<Item = &Flight> {
        self.flights.iter().filter(|flight| flight.kind == RouteKind::Walk)
    }

    fn victims(&self, tone: Tone) -> impl Iterator<Item = &Flight> {
        let victims = self.flights.iter().filter(|flight| flight.kind == RouteKind::ToBench);
        victims.filter(move |victim| victim.tone == tone)
    }

    /// A victim that is seen to reach its bench needs no likeness on the way there.
    fn is_seen_benched(&self, tone: Tone) -> bool {
        self.victims(tone).any(Flight::ends_in_sight)
    }
}
