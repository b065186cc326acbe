//! The plate by each bench: the player's name, the dealer's badge, the hand.

use super::cards::SMALL_CARD;
use super::element::{El, circle, group, numbers, rect, text};
use super::font::{Weight, widest, width, wrap};
use super::geometry::BAND_RADIUS;
use super::memo::{Markup, Memo};
use super::picture::{Plate, PlateHand};
use super::plane::{Point, Rect, point};
use super::stage::Stage;
use crate::rules::Seat;

const CARDS_A_ROW: usize = 5;
const MOST_CARDS: usize = 15;
const CARD_PITCH: Point = point(SMALL_CARD.x + 3.0, SMALL_CARD.y + 3.0);
const PADDING: f32 = 9.0;
const INNER_WIDTH: f32 = CARDS_A_ROW as f32 * CARD_PITCH.x - 3.0;
const DOT_ROOM: f32 = 22.0;
const SLIDE: f32 = 6.0;
const BADGE_HEIGHT: f32 = 22.0;

/// A plate's measures before it is scaled. They depend only on the name and the rows of cards, so that a plate
/// stays where it is all through a game.
pub(super) struct PlateShape {
    lines: Vec<String>,
    name_size: f32,
    size: Point,
}

impl PlateShape {
    pub(super) fn of(plate: &Plate) -> Self {
        let wrapped =
            |size: f32| (wrap(&plate.name, size, Weight::Bold, INNER_WIDTH - DOT_ROOM), size);
        let fitting = [(20.0, 1), (17.0, 2)]
            .into_iter()
            .map(|(size, most)| (wrapped(size), most))
            .find(|((lines, _), most)| lines.len() <= *most);
        let (lines, name_size) = fitting.map_or_else(|| wrapped(14.0), |(name, _)| name);
        let rows = match &plate.hand {
            None => 0,
            Some(PlateHand::Hidden(_)) => 1,
            Some(PlateHand::Known(cards)) => cards.len().clamp(1, MOST_CARDS).div_ceil(CARDS_A_ROW),
        };
        let inner = if rows > 0 {
            INNER_WIDTH
        } else {
            (widest(&lines, name_size, Weight::Bold) + DOT_ROOM).max(70.0)
        };
        let height =
            6.0 + lines.len().max(1) as f32 * name_size * 1.25 + rows as f32 * CARD_PITCH.y;
        Self { lines, name_size, size: point(inner + 2.0 * PADDING, height + 2.0 * PADDING) }
    }

    fn line_height(&self) -> f32 {
        self.name_size * 1.25
    }
}

#[derive(Default)]
pub(super) struct PlateMemos {
    /// By seat and size: how far out it is first clear of the holes.
    distance: Memo<(Seat, [u32; 2]), f32>,
    /// With no hand, by size.
    frame: Memo<(Plate, [u32; 2])>,
    /// By its corner.
    hand: Memo<(Option<PlateHand>, [u32; 2])>,
    /// By its area.
    whole: Memo<(Plate, [[u32; 2]; 2])>,
}

/// The room that a plate takes with its badge.
pub(super) fn footprint(area: Rect, scale: f32) -> Rect {
    Rect { min: area.min - point(0.0, BADGE_HEIGHT / 2.0 * scale), ..area }
}

impl Stage {
    /// Slides out from the bench, between two arms, until it is clear of the board's holes and of `taken`.
    pub(super) fn place_plate(
        &self,
        plate: &Plate,
        shape: &PlateShape,
        scale: f32,
        taken: &[Rect],
    ) -> Rect {
        let geometry = &self.geometry;
        let direction = geometry.wedge_direction(plate.seat);
        let bench = geometry.slot(plate.seat, 1);
        let sideways =
            direction.right() * (bench.x * direction.right().x + bench.y * direction.right().y);
        let origin = if geometry.board.colours().len() <= 3 { sideways } else { Point::default() };
        let area = |distance: f32| Rect::centred(origin + direction * distance, shape.size * scale);
        let room = |distance: f32| footprint(area(distance), scale);
        let clear_of_holes = |mut distance: f32| {
            while geometry.all_holes().any(|hole| room(distance).touches(hole, BAND_RADIUS + 9.0)) {
                distance += SLIDE;
            }
            distance
        };
        let alone = || clear_of_holes(bench.x * direction.x + bench.y * direction.y);
        let mut distance =
            self.memos.plates.distance.get((plate.seat, (shape.size * scale).bits()), alone);
        while taken.iter().any(|other| other.grown(6.0).overlaps(room(distance))) {
            distance = clear_of_holes(distance + SLIDE);
        }
        area(distance)
    }

    pub(super) fn plate(&self, plate: &Plate, shape: &PlateShape, area: Rect) -> Markup {
        let memos = &self.memos.plates;
        memos.whole.markup((plate.clone(), area.bits()), || {
            let scale = area.size().x / shape.size.x;
            let top = PADDING + 8.0 + shape.lines.len().max(1) as f32 * shape.line_height();
            let corner = point(PADDING, top.round());
            let handless = Plate { name: plate.name.clone(), hand: None, ..*plate };
            let cards = || group("hand").children(self.hand(plate.hand.as_ref(), corner));
            group("plate")
                .set(
                    "transform",
                    format!("translate({}) scale({scale:.2})", numbers(&[area.min.x, area.min.y])),
                )
                .fragment(
                    &memos
                        .frame
                        .get((handless, shape.size.bits()), || self.plate_frame(plate, shape)),
                )
                .fragment(&memos.hand.markup((plate.hand.clone(), corner.bits()), cards))
        })
    }

    /// All of a plate but its hand.
    fn plate_frame(&self, plate: &Plate, shape: &PlateShape) -> Markup {
        let (theme, paint) = (&self.theme, self.paint(plate.seat));
        let (edge, edge_width) =
            if plate.is_active { (paint.line, 3.5) } else { (theme.track_edge, 1.5) };
        let line_height = shape.line_height();
        let first_line = PADDING + 4.0 + line_height / 2.0;
        let names = shape.lines.iter().enumerate().map(|(row, line)| {
            let at = point(PADDING + DOT_ROOM, first_line + row as f32 * line_height);
            text(at, shape.name_size, line).set("text-anchor", "start").fill(theme.ink).bold()
        });
        let badge = plate.badge.into_iter().flat_map(|badge| {
            let size = point(width(badge, 14.0, Weight::Bold) + 18.0, BADGE_HEIGHT);
            let centre = point(shape.size.x - PADDING - size.x / 2.0, 0.0);
            [
                rect(Rect::centred(centre, size), BADGE_HEIGHT / 2.0).fill(theme.ink),
                text(centre, 14.0, badge).fill(theme.paper).bold(),
            ]
        });
        let panel = rect(Rect { min: Point::default(), max: shape.size }, 10.0)
            .fill(theme.panel)
            .stroke(edge, edge_width);
        let dot =
            circle(point(PADDING + 8.0, first_line), 7.5).fill(paint.fill).stroke(paint.line, 1.5);
        let mut markup = String::new();
        [panel, dot]
            .into_iter()
            .chain(names)
            .chain(badge)
            .for_each(|part| part.push_to(&mut markup));
        markup.trim_end().into()
    }

    fn hand(&self, hand: Option<&PlateHand>, corner: Point) -> Vec<El> {
        let cell = |index: usize| {
            let (column, row) = ((index % CARDS_A_ROW) as f32, (index / CARDS_A_ROW) as f32);
            corner + point(column * CARD_PITCH.x, row * CARD_PITCH.y) + SMALL_CARD * 0.5
        };
        match hand {
            None | Some(PlateHand::Hidden(0)) => Vec::new(),
            Some(&PlateHand::Hidden(count)) => {
                let cells: Vec<Point> = (0..count.min(CARDS_A_ROW)).map(cell).collect();
                vec![self.backs(&cells, SMALL_CARD, Some(&count.to_string()))]
            }
            Some(PlateHand::Known(cards)) => {
                let shown = if cards.len() > MOST_CARDS { MOST_CARDS - 1 } else { cards.len() };
                let faces: Vec<_> = (0..shown).map(|index| (cell(index), cards[index])).collect();
                let more = (shown < cards.len()).then(|| {
                    self.backs(
                        &[cell(shown)],
                        SMALL_CARD,
                        Some(&format!("+{}", cards.len() - shown)),
                    )
                });
                [self.faces(&faces, SMALL_CARD, self.theme.hole_edge)]
                    .into_iter()
                    .chain(more)
                    .collect()
            }
        }
    }
}
