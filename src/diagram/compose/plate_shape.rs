//! The measures of a plate: its marble, its name, its badge and its cards.

use crate::diagram::font::Font;
use crate::diagram::line_break::wrap;
use crate::diagram::picture::{Plate, PlateHand};
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::scene::{Ball, PlateShape, TextBlock};
use crate::diagram::typeface::Typeface;

const CARD: Point = point(30.0, 42.0);
const CARD_GAP: f32 = 3.0;
const MOST_CARDS: usize = 15;
const MOST_BACKS: usize = 5;

const PADDING: f32 = 7.0;
const UNDER_NAME: f32 = 4.0;
const BALL_RADIUS: f32 = 11.0;
const NAME_INDENT: f32 = 2.0 * BALL_RADIUS + 4.0;
/// The more lines a name needs, the smaller it is written.
const NAME_FONTS: [(Font, usize); 3] =
    [(Font::bold(18.0), 1), (Font::bold(15.0), 2), (Font::bold(12.0), usize::MAX)];
/// However few cards a row has, a name may be this wide.
const LEAST_NAME_ROOM: f32 = 44.0;

const BADGE_FONT: Font = Font::bold(13.0);
const BADGE_PADDING: Point = point(14.0, 3.0);
/// A badge stands this far above its plate.
const BADGE_RISE: f32 = 13.0;
const FOLDED_FONT: Font = Font::italic(17.0);

fn block_size(cards: usize, columns: usize) -> Point {
    if cards == 0 {
        return Point::ORIGIN;
    }
    let across = cards.min(columns) as f32 * (CARD.x + CARD_GAP);
    let down = cards.div_ceil(columns) as f32 * (CARD.y + CARD_GAP);
    point(across - CARD_GAP, down - CARD_GAP)
}

fn fit_name(name: &str, columns: usize, typeface: Option<&'static Typeface>) -> TextBlock {
    let room = (block_size(columns, columns).x - NAME_INDENT).max(LEAST_NAME_ROOM);
    let mut block = TextBlock { lines: Vec::new(), font: BADGE_FONT };
    for (font, most_lines) in NAME_FONTS {
        let font = font.of(typeface);
        block = TextBlock { lines: wrap(name, font, room), font };
        let cuts_a_word = name.split_whitespace().any(|word| font.width(word) > room);
        if block.lines.len() <= most_lines && !cuts_a_word {
            break;
        }
    }
    block
}

/// Whether a name has been fitted with no word cut in two.
pub(super) fn is_name_whole(name: &TextBlock, whole: &str) -> bool {
    let words = |text: &str| text.split_whitespace().count();
    name.lines.iter().map(|line| words(line)).sum::<usize>() <= words(whole)
}

/// The places of a hand's cards, from `corner` on.
fn slots(hand: &PlateHand, columns: usize, corner: Point) -> Vec<Rect> {
    let cards = match hand {
        PlateHand::Known(faces) => faces.len().min(MOST_CARDS),
        PlateHand::Hidden(count) => MOST_BACKS.min(*count),
        PlateHand::Folded(_) => 0,
    };
    let slot = |index: usize| {
        let column = (index % columns) as f32;
        let row = (index / columns) as f32;
        let offset = point(column * (CARD.x + CARD_GAP), row * (CARD.y + CARD_GAP));
        Rect::from_origin(CARD).moved(corner + offset)
    };
    (0..cards).map(slot).collect()
}

fn folded(hand: &PlateHand, corner: Point) -> Option<(TextBlock, Rect)> {
    let &PlateHand::Folded(word) = hand else { return None };
    let block = TextBlock { lines: vec![word.to_owned()], font: FOLDED_FONT };
    let area = Rect::from_origin(block.size()).moved(corner);
    Some((block, area))
}

/// A plate that is just as large as what is on it, with up to `columns` cards in a row.
pub(super) fn plate_shape(
    plate: &Plate,
    ball: Ball,
    columns: usize,
    typeface: Option<&'static Typeface>,
) -> PlateShape {
    let top = if plate.badge.is_some() { BADGE_RISE } else { 0.0 };
    let corner = point(PADDING, top + PADDING);
    let ball_area = Rect::around(corner + point(BALL_RADIUS, BALL_RADIUS), BALL_RADIUS);

    let name = fit_name(&plate.name, columns, typeface);
    let name_at = point(corner.x + NAME_INDENT, ball_area.centre().y);
    let mut content = ball_area;
    if !name.lines.is_empty() {
        let name_corner = name_at - point(0.0, name.line_height() / 2.0);
        content = content.union(Rect::from_origin(name.size()).moved(name_corner));
    }

    let hand_corner = point(corner.x, content.max.y + UNDER_NAME);
    let slots = slots(&plate.hand, columns, hand_corner);
    let folded = folded(&plate.hand, hand_corner);
    let hand_areas = slots.iter().chain(folded.iter().map(|(_, area)| area));
    content = hand_areas.copied().fold(content, Rect::union);

    let badge = plate
        .badge
        .map(|word| TextBlock { lines: vec![word.to_owned()], font: BADGE_FONT.of(typeface) });
    let badge_size = badge.as_ref().map_or(Point::ORIGIN, |badge| badge.size() + BADGE_PADDING);
    let right = content.max.x.max(PADDING + badge_size.x);
    let badge_area = Rect::from_origin(badge_size).moved(point(right - badge_size.x, 0.0));

    let size = point(right + PADDING, content.max.y + PADDING);
    PlateShape {
        size,
        panel: Rect { min: point(0.0, top), max: size },
        is_active: plate.is_active,
        ball,
        ball_area,
        name,
        name_at,
        folded,
        badge: badge.map(|badge| (badge, badge_area)),
        hand: plate.hand.clone(),
        slots,
    }
}

/// The most room that a plate takes as its game goes on: with a full hand and a badge.
pub(super) fn greatest_size(plate: &Plate, shape: &PlateShape, columns: usize) -> Point {
    let is_in_a_game = plate.room_for > 0;
    if !is_in_a_game {
        return shape.size;
    }
    let hand = PlateHand::Hidden(plate.room_for);
    let full = Plate { hand, badge: Some(""), ..plate.clone() };
    let full = plate_shape(&full, shape.ball, columns, shape.name.font.typeface).size;
    point(full.x.max(shape.size.x), full.y.max(shape.size.y))
}
