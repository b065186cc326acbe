//! Paints a plate: a player's marble and name, a badge, and the hand.

use super::cards::{face_down, hand_group, held};
use super::marbles::small_marble;
use crate::diagram::element::{El, group, pill, rounded_rect};
use crate::diagram::memo::{Markup, Memo, markup_of};
use crate::diagram::picture::{Face, PlateHand};
use crate::diagram::plane::{Rect, point};
use crate::diagram::scene::{PlateShape, TextBlock};
use crate::diagram::text::{self, Anchor};
use crate::diagram::theme::Theme;

const CORNER_RADIUS: f32 = 8.0;
const EDGE_WIDTH: f32 = 1.2;
const ACTIVE_EDGE_WIDTH: f32 = 3.0;

/// A hand changes by one card a turn, so each part of a plate is painted only once.
#[derive(Default)]
pub(super) struct Plates {
    /// The key is the plate with no hand.
    frames: Memo<PlateShape>,
    cards: Memo<(Option<Face>, Rect)>,
}

impl Plates {
    /// The plate fills `area`, whatever its own size.
    pub(super) fn paint(&self, theme: &Theme, plate: &PlateShape, area: Rect) -> El {
        let handless = PlateShape { hand: PlateHand::NONE, slots: Vec::new(), ..plate.clone() };
        let frame = self.frames.get(&handless, || frame(theme, plate));
        let scale = area.size().x / plate.size.x;
        group("plate").scaled(area.min, scale).fragment(&frame).children(self.hand(theme, plate))
    }

    /// If there are more cards than places, the last place has a back that says so.
    fn hand(&self, theme: &Theme, plate: &PlateShape) -> Option<El> {
        let size = plate.slots.first()?.size();
        let mut hand = hand_group(theme, size);
        let cards = plate.hand.len();
        for (index, &slot) in plate.slots.iter().enumerate() {
            let face = match &plate.hand {
                PlateHand::Known(faces) => faces.get(index).copied(),
                _ => None,
            };
            let stands_for_more = index + 1 == plate.slots.len() && cards > plate.slots.len();
            hand = if stands_for_more {
                hand.child(face_down(theme, slot, Some(&format!("+{}", cards - index))))
            } else {
                hand.fragment(&self.cards.get(&(face, slot), || card(theme, face, slot)))
            };
        }
        Some(hand)
    }
}

fn card(theme: &Theme, face: Option<Face>, slot: Rect) -> Markup {
    match face {
        Some(face) => markup_of(&held(theme, face, slot)),
        None => markup_of(&[face_down(theme, slot, None)]),
    }
}

fn centred((block, area): &(TextBlock, Rect)) -> impl Iterator<Item = El> {
    block.lines.iter().map(|line| text::line(area.centre(), block.font, Anchor::Middle, line))
}

/// Paints all of a plate but its cards.
fn frame(theme: &Theme, plate: &PlateShape) -> Markup {
    let (edge, width) = if plate.is_active {
        (theme.paint(plate.ball.colour).line, ACTIVE_EDGE_WIDTH)
    } else {
        (theme.track_edge, EDGE_WIDTH)
    };
    let panel = rounded_rect(plate.panel.grown(-width / 2.0), CORNER_RADIUS);
    let mut parts = vec![panel.fill(theme.panel).stroke(edge, width)];
    parts.push(small_marble(theme, plate.ball, plate.ball_area));
    for (row, line) in plate.name.lines.iter().enumerate() {
        let at = plate.name_at + point(0.0, row as f32 * plate.name.line_height());
        parts.push(text::line(at, plate.name.font, Anchor::Start, line).fill(theme.ink));
    }
    if let Some(folded) = &plate.folded {
        parts.extend(centred(folded).map(|line| line.fill(theme.soft_ink)));
    }
    if let Some(badge @ (_, area)) = &plate.badge {
        parts.push(pill(*area).fill(theme.ink));
        parts.extend(centred(badge).map(|line| line.fill(theme.paper)));
    }
    markup_of(&parts)
}
