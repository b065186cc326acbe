//! Paints a plate: a player's marble and name, a badge, and the hand.

use std::sync::{Arc, OnceLock};

use super::cards::{blanks, face_down, hand_group, held};
use super::marbles::small_marble;
use crate::diagram::element::{El, pill, rounded_rect, scaling};
use crate::diagram::memo::{Markup, Memo, on_one_line, on_own_lines};
use crate::diagram::picture::{Face, PlateHand};
use crate::diagram::plane::{Rect, point};
use crate::diagram::scene::{Ball, PlateShape, TextBlock};
use crate::diagram::stencil::{GAPS, Stencil, transformed};
use crate::diagram::text::{self, Anchor};
use crate::diagram::theme::Theme;

const CORNER_RADIUS: f32 = 8.0;
const EDGE_WIDTH: f32 = 1.2;
const ACTIVE_EDGE_WIDTH: f32 = 3.0;

/// A hand changes by one card a turn, so each part of a plate is painted only once.
#[derive(Default)]
pub(super) struct Plates {
    wholes: Memo<(Arc<PlateShape>, Rect)>,
    /// The key is the plate with no hand.
    frames: Memo<PlateShape>,
    headings: Memo<(Ball, Rect, TextBlock)>,
    hands: Memo<(PlateHand, Vec<Rect>)>,
    /// The cards of all plates have one size.
    hand_group: OnceLock<Stencil>,
    blanks: Memo<Vec<Rect>>,
    cards: Memo<(Option<Face>, Rect)>,
}

impl Plates {
    /// The plate fills `area`, whatever its own size.
    pub(super) fn paint(&self, theme: &Theme, plate: &Arc<PlateShape>, area: Rect) -> Markup {
        self.wholes.get(&(plate.clone(), area), || {
            let handless =
                PlateShape { hand: PlateHand::NONE, slots: Vec::new(), ..PlateShape::clone(plate) };
            let frame = self.frames.get(&handless, || self.frame(theme, plate));
            let draw_hand = || self.hand(theme, plate);
            let hand = self.hands.get(&(plate.hand.clone(), plate.slots.clone()), draw_hand);
            let transform = scaling(area.min, area.size().x / plate.size.x);
            transformed("plate", &transform, &[&*frame, &hand].join("\n")).trim_end().into()
        })
    }

    /// Paints all of a plate but its cards.
    fn frame(&self, theme: &Theme, plate: &PlateShape) -> Markup {
        let (edge, width) = if plate.is_active {
            (theme.paint(plate.ball.colour).line, ACTIVE_EDGE_WIDTH)
        } else {
            (theme.track_edge, EDGE_WIDTH)
        };
        let panel = rounded_rect(plate.panel.grown(-width / 2.0), CORNER_RADIUS);
        let mut parts = vec![panel.fill(theme.panel).stroke(edge, width)];
        if let Some(folded) = &plate.folded {
            parts.extend(centred(folded).map(|line| line.fill(theme.soft_ink)));
        }
        if let Some(badge @ (_, area)) = &plate.badge {
            parts.push(pill(*area).fill(theme.ink));
            parts.extend(centred(badge).map(|line| line.fill(theme.paper)));
        }
        let heading = self
            .headings
            .get(&(plate.ball, plate.ball_area, plate.name.clone()), || heading(theme, plate));
        [on_own_lines(&parts), heading].join("\n").into()
    }

    /// If there are more cards than places, the last place has a back that says so.
    fn hand(&self, theme: &Theme, plate: &PlateShape) -> Markup {
        let Some(first) = plate.slots.first() else { return Markup::default() };
        let mut parts = Vec::new();
        if matches!(plate.hand, PlateHand::Known(_)) {
            parts.push(
                self.blanks.get(&plate.slots, || on_one_line(&[blanks(theme, &plate.slots)])),
            );
        }
        let cards = plate.hand.len();
        for (index, &slot) in plate.slots.iter().enumerate() {
            let face = match &plate.hand {
                PlateHand::Known(faces) => faces.get(index).copied(),
                _ => None,
            };
            let stands_for_more = index + 1 == plate.slots.len() && cards > plate.slots.len();
            parts.push(if stands_for_more {
                on_one_line(&[face_down(theme, slot, Some(&format!("+{}", cards - index)))])
            } else {
                self.cards.get(&(face, slot), || card(theme, face, slot))
            });
        }
        let group = self
            .hand_group
            .get_or_init(|| Stencil::of(&hand_group(theme, first.size()).fragment(GAPS[0])));
        group.filled(&[&parts.join("\n")]).into()
    }
}

fn card(theme: &Theme, face: Option<Face>, slot: Rect) -> Markup {
    match face {
        Some(face) => on_one_line(&held(theme, face, slot)),
        None => on_one_line(&[face_down(theme, slot, None)]),
    }
}

fn centred((block, area): &(TextBlock, Rect)) -> impl Iterator<Item = El> {
    block.lines.iter().map(|line| text::line(area.centre(), block.font, Anchor::Middle, line))
}

fn heading(theme: &Theme, plate: &PlateShape) -> Markup {
    let mut parts = vec![small_marble(theme, plate.ball, plate.ball_area)];
    for (row, line) in plate.name.lines.iter().enumerate() {
        let at = plate.name_at + point(0.0, row as f32 * plate.name.line_height());
        parts.push(text::line(at, plate.name.font, Anchor::Start, line).fill(theme.ink));
    }
    on_one_line(&parts)
}
