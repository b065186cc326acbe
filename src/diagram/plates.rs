//! The plate by each bench: the player's name, the dealer's badge, the hand.

use super::cards::{Cards, SMALL_CARD, backs};
use super::element::{El, circle, group, numbers, pill, rounded_rect, text};
use super::font::Font;
use super::geometry::{BAND_RADIUS, Geometry};
use super::line_break::wrap;
use super::memo::{Markup, Memo};
use super::picture::{Face, Plate, PlateHand};
use super::plane::{Point, PointKey, Rect, RectKey, point};
use super::setting::Setting;
use super::theme::Theme;
use crate::rules::Seat;

const CARDS_A_ROW: usize = 5;
const MOST_CARDS: usize = 15;
const CARD_GAP: f32 = 3.0;
const CARD_PITCH: Point = point(SMALL_CARD.x + CARD_GAP, SMALL_CARD.y + CARD_GAP);

const PADDING: f32 = 9.0;
const INNER_WIDTH: f32 = CARDS_A_ROW as f32 * CARD_PITCH.x - CARD_GAP;
const LEAST_INNER_WIDTH: f32 = 70.0;
/// A plate is this much higher than its lines, its cards and its padding.
const SPARE_HEIGHT: f32 = 6.0;
const CORNER_RADIUS: f32 = 10.0;
const EDGE_WIDTH: f32 = 1.5;
const ACTIVE_EDGE_WIDTH: f32 = 3.5;

const NAME_TOP: f32 = PADDING + 4.0;
/// The hand begins this far down, plus the height of the name.
const HAND_TOP: f32 = PADDING + 8.0;
const LINE_SPACING: f32 = 1.25;
const ONE_LINE_FONT: Font = Font::bold(20.0);
const TWO_LINE_FONT: Font = Font::bold(17.0);
const SMALLEST_FONT: Font = Font::bold(14.0);

/// A dot of the player's colour stands before the name.
const DOT_ROOM: f32 = 22.0;
const DOT_X: f32 = PADDING + 8.0;
const DOT_RADIUS: f32 = 7.5;

const BADGE_FONT: Font = Font::bold(14.0);
const BADGE_HEIGHT: f32 = 22.0;
const BADGE_PADDING: f32 = 18.0;

/// A plate looks for its place in steps of this length.
const SLIDE: f32 = 6.0;
const HOLE_CLEARANCE: f32 = BAND_RADIUS + 9.0;
const PLATE_CLEARANCE: f32 = 6.0;
/// With so few colours the middle of a wedge is far from its bench, so a plate keeps in line with
/// the bench instead.
const MOST_COLOURS_FOR_WIDE_WEDGES: usize = 3;

/// A plate's measures before it is scaled. They depend only on the name and the rows of cards, so
/// that a plate stays where it is all through a game.
struct Shape {
    name_lines: Vec<String>,
    name_size: f32,
    size: Point,
}

impl Shape {
    fn of(plate: &Plate) -> Self {
        let (name_lines, font) = fit_name(&plate.name);
        let rows = match &plate.hand {
            None => 0,
            Some(PlateHand::Hidden(_)) => 1,
            Some(PlateHand::Known(cards)) => cards.len().clamp(1, MOST_CARDS).div_ceil(CARDS_A_ROW),
        };
        let width = if rows > 0 {
            INNER_WIDTH
        } else {
            (font.widest(&name_lines) + DOT_ROOM).max(LEAST_INNER_WIDTH)
        };
        let name_height = name_lines.len().max(1) as f32 * font.size * LINE_SPACING;
        let height = SPARE_HEIGHT + name_height + rows as f32 * CARD_PITCH.y;
        let size = point(width + 2.0 * PADDING, height + 2.0 * PADDING);
        Self { name_lines, name_size: font.size, size }
    }

    fn line_height(&self) -> f32 {
        self.name_size * LINE_SPACING
    }

    fn hand_corner(&self) -> Point {
        let top = HAND_TOP + self.name_lines.len().max(1) as f32 * self.line_height();
        point(PADDING, top.round())
    }
}

/// The more lines a name needs, the smaller it is written.
fn fit_name(name: &str) -> (Vec<String>, Font) {
    let room = INNER_WIDTH - DOT_ROOM;
    for (font, most_lines) in [(ONE_LINE_FONT, 1), (TWO_LINE_FONT, 2)] {
        let lines = wrap(name, font, room);
        if lines.len() <= most_lines {
            return (lines, font);
        }
    }
    (wrap(name, SMALLEST_FONT, room), SMALLEST_FONT)
}

/// The line along which a plate slides out from its bench, between two arms.
struct Rail {
    origin: Point,
    direction: Point,
    bench_distance: f32,
    plate_size: Point,
    scale: f32,
}

impl Rail {
    fn new(geometry: &Geometry, seat: Seat, shape: &Shape, scale: f32) -> Self {
        let direction = geometry.wedge_direction(seat);
        let across = direction.right();
        let bench = geometry.slot(seat, 1);
        let has_wide_wedges = geometry.board.colours().len() <= MOST_COLOURS_FOR_WIDE_WEDGES;
        Self {
            origin: if has_wide_wedges { across * bench.dot(across) } else { Point::ORIGIN },
            direction,
            bench_distance: bench.dot(direction),
            plate_size: shape.size * scale,
            scale,
        }
    }

    fn area(&self, distance: f32) -> Rect {
        Rect::centred(self.origin + self.direction * distance, self.plate_size)
    }

    /// The room that the plate takes with its badge, which stands half above it.
    fn footprint(&self, distance: f32) -> Rect {
        let area = self.area(distance);
        Rect { min: area.min - point(0.0, BADGE_HEIGHT / 2.0 * self.scale), ..area }
    }

    fn slide_clear_of_holes(&self, geometry: &Geometry, mut distance: f32) -> f32 {
        loop {
            let footprint = self.footprint(distance);
            if !geometry.all_holes().any(|hole| footprint.touches(hole, HOLE_CLEARANCE)) {
                return distance;
            }
            distance += SLIDE;
        }
    }
}

pub(super) struct PlacedPlate<'a> {
    pub plate: &'a Plate,
    /// This is the room that it takes with its badge.
    pub footprint: Rect,
    area: Rect,
    shape: Shape,
}

#[derive(Default)]
pub(super) struct Plates {
    /// How far out a plate is first clear of the holes depends on its seat and its size.
    distances: Memo<(Seat, PointKey), f32>,
    /// The key is the plate without its hand, and its size.
    frames: Memo<(Plate, PointKey)>,
    /// The key is the hand and its corner.
    hands: Memo<(Option<PlateHand>, PointKey)>,
    /// The key is the plate and its area.
    wholes: Memo<(Plate, RectKey)>,
}

impl Plates {
    /// Slides a plate out from its bench until it is clear of the board's holes and of `taken`.
    pub(super) fn place<'a>(
        &self,
        geometry: &Geometry,
        plate: &'a Plate,
        scale: f32,
        taken: &[Rect],
    ) -> PlacedPlate<'a> {
        let shape = Shape::of(plate);
        let rail = Rail::new(geometry, plate.seat, &shape, scale);
        let first_clear = || rail.slide_clear_of_holes(geometry, rail.bench_distance);
        let mut distance = self.distances.get((plate.seat, rail.plate_size.key()), first_clear);
        let is_taken =
            |room: Rect| taken.iter().any(|other| other.grown(PLATE_CLEARANCE).overlaps(room));
        while is_taken(rail.footprint(distance)) {
            distance = rail.slide_clear_of_holes(geometry, distance + SLIDE);
        }
        PlacedPlate { plate, footprint: rail.footprint(distance), area: rail.area(distance), shape }
    }

    /// Draws `plate` at the place and the size of `placed`. It need not be the plate that was
    /// placed, so that a hand can be turned face down without moving anything.
    pub(super) fn draw(
        &self,
        setting: &Setting,
        cards: &Cards,
        plate: &Plate,
        placed: &PlacedPlate<'_>,
    ) -> Markup {
        let PlacedPlate { area, shape, .. } = placed;
        self.wholes.markup((plate.clone(), area.key()), || {
            let corner = numbers(&[area.min.x, area.min.y]);
            let scale = area.size().x / shape.size.x;
            group("plate")
                .set("transform", format!("translate({corner}) scale({scale:.2})"))
                .fragment(&self.frame(setting, plate, shape))
                .fragment(&self.hand(&setting.theme, cards, plate, shape.hand_corner()))
        })
    }

    fn frame(&self, setting: &Setting, plate: &Plate, shape: &Shape) -> Markup {
        let handless = Plate { name: plate.name.clone(), hand: None, ..*plate };
        self.frames.get((handless, shape.size.key()), || draw_frame(setting, plate, shape))
    }

    fn hand(&self, theme: &Theme, cards: &Cards, plate: &Plate, corner: Point) -> Markup {
        self.hands.markup((plate.hand.clone(), corner.key()), || match &plate.hand {
            None | Some(PlateHand::Hidden(0)) => group("hand"),
            Some(PlateHand::Hidden(count)) => hidden_hand(theme, *count, corner),
            Some(PlateHand::Known(faces)) => known_hand(theme, cards, faces, corner),
        })
    }
}

/// Draws all of a plate but its hand.
fn draw_frame(setting: &Setting, plate: &Plate, shape: &Shape) -> Markup {
    let theme = &setting.theme;
    let paint = setting.paint(plate.seat);
    let mut markup = String::new();

    let panel = rounded_rect(Rect::from_origin(shape.size), CORNER_RADIUS).fill(theme.panel);
    let panel = if plate.is_active {
        panel.stroke(paint.line, ACTIVE_EDGE_WIDTH)
    } else {
        panel.stroke(theme.track_edge, EDGE_WIDTH)
    };
    panel.push_to(&mut markup);

    let first_line = NAME_TOP + shape.line_height() / 2.0;
    let dot = circle(point(DOT_X, first_line), DOT_RADIUS);
    dot.fill(paint.fill).stroke(paint.line, EDGE_WIDTH).push_to(&mut markup);

    for (row, line) in shape.name_lines.iter().enumerate() {
        let at = point(PADDING + DOT_ROOM, first_line + row as f32 * shape.line_height());
        let name = text(at, shape.name_size, line).set("text-anchor", "start");
        name.fill(theme.ink).bold().push_to(&mut markup);
    }

    if let Some(badge) = plate.badge {
        let size = point(BADGE_FONT.width(badge) + BADGE_PADDING, BADGE_HEIGHT);
        let centre = point(shape.size.x - PADDING - size.x / 2.0, 0.0);
        pill(Rect::centred(centre, size)).fill(theme.ink).push_to(&mut markup);
        text(centre, BADGE_FONT.size, badge).fill(theme.paper).bold().push_to(&mut markup);
    }
    markup.trim_end().into()
}

fn card_centre(hand_corner: Point, index: usize) -> Point {
    let column = (index % CARDS_A_ROW) as f32;
    let row = (index / CARDS_A_ROW) as f32;
    hand_corner + point(column * CARD_PITCH.x, row * CARD_PITCH.y) + SMALL_CARD * 0.5
}

/// At most one row of backs is drawn, and the last says how many cards there are.
fn hidden_hand(theme: &Theme, count: usize, corner: Point) -> El {
    let shown = count.min(CARDS_A_ROW);
    let centres: Vec<Point> = (0..shown).map(|index| card_centre(corner, index)).collect();
    group("hand").child(backs(theme, &centres, SMALL_CARD, Some(&count.to_string())))
}

/// If there are too many cards, the last place has a back that says how many are left out.
fn known_hand(theme: &Theme, cards: &Cards, faces: &[Face], corner: Point) -> El {
    let shown = if faces.len() > MOST_CARDS { MOST_CARDS - 1 } else { faces.len() };
    let placed: Vec<(Point, Face)> =
        (0..shown).map(|index| (card_centre(corner, index), faces[index])).collect();
    let hand = group("hand").child(cards.faces(theme, &placed, SMALL_CARD, theme.hole_edge));
    if shown == faces.len() {
        return hand;
    }
    let label = format!("+{}", faces.len() - shown);
    hand.child(backs(theme, &[card_centre(corner, shown)], SMALL_CARD, Some(&label)))
}
