//! Draws playing cards.

use super::element::{El, el, group, pill, rounded_rect, text, unsized_text};
use super::font::Font;
use super::memo::{Markup, Memo};
use super::picture::{Centre, Face};
use super::plane::{Point, PointKey, Rect, point};
use super::setting::Setting;
use super::theme::{Rgb, Theme};
use crate::rules::Seat;

pub(super) const SMALL_CARD: Point = point(32.0, 44.0);
const CENTRE_CARD: Point = point(88.0, 124.0);
/// This is larger than the card, so that it holds the fan of folded cards too.
const CENTRE_AREA: Point = point(CENTRE_CARD.x + 36.0, CENTRE_CARD.y + 12.0);

/// The size of a card's print is this share of its height.
const PRINT_SIZE: f32 = 0.42;
/// The rank is this share of the height above the middle, and the suit is as far below it.
const RANK_RISE: f32 = 0.21;
/// The radius of a card's corners is this share of its width.
const CORNER_RADIUS: f32 = 0.12;
const BACK_LABEL_FONT: Font = Font::bold(19.0);
const BACK_LABEL_ROOM: f32 = 20.0;

const FAN_CARD_SCALE: f32 = 0.86;
const FAN_SHIFT: f32 = 14.0;
const FAN_DEGREES: f32 = 9.0;
const BANNER_FONT: Font = Font::bold(20.0);
const BANNER_PADDING: f32 = 22.0;
const BANNER_HEIGHT: f32 = 34.0;
const BANNER_EDGE_WIDTH: f32 = 2.0;
const BANNER_WORD_AT: Point = point(0.0, -1.0);

/// The room that the cards in the middle of the board may take.
pub(super) fn centre_area() -> Rect {
    Rect::centred(Point::ORIGIN, CENTRE_AREA)
}

#[derive(PartialEq, Eq, Hash)]
struct CardKey {
    centre: PointKey,
    size: PointKey,
}

impl CardKey {
    fn new(centre: Point, size: Point) -> Self {
        Self { centre: centre.key(), size: size.key() }
    }
}

#[derive(Default)]
pub(super) struct Cards {
    shapes: Memo<CardKey>,
    prints: Memo<(CardKey, Face)>,
    centres: Memo<Centre>,
}

impl Cards {
    /// Draws cards face up, each at its point. They share their groups, which keeps a picture of
    /// six hands small.
    pub(super) fn faces(
        &self,
        theme: &Theme,
        cards: &[(Point, Face)],
        size: Point,
        edge: Rgb,
    ) -> El {
        let edge_width = size.x / 26.0;
        let shapes = cards.iter().map(|&(at, _)| self.shape(at, size));
        let blanks = el("g").fill(theme.card).stroke(edge, edge_width).fragments(shapes);
        let mut faces = group("cards").num("font-size", PRINT_SIZE * size.y).bold().child(blanks);
        for (is_red, ink) in [(false, theme.black_suit), (true, theme.red_suit)] {
            let mut in_this_ink = cards.iter().filter(|(_, face)| face.is_red == is_red).peekable();
            if in_this_ink.peek().is_some() {
                let prints = in_this_ink.map(|&(at, face)| self.print(at, size, face));
                faces = faces.child(el("g").fill(ink).fragments(prints));
            }
        }
        faces
    }

    fn shape(&self, at: Point, size: Point) -> Markup {
        self.shapes.markup(CardKey::new(at, size), || outline(at, size))
    }

    fn print(&self, at: Point, size: Point, face: Face) -> Markup {
        self.prints.get((CardKey::new(at, size), face), || rank_and_suit(at, size.y, face))
    }

    pub(super) fn centre(&self, setting: &Setting, centre: Centre) -> Markup {
        self.centres.markup(centre, || match centre {
            Centre::Card(seat, face) => {
                let edge = setting.paint(seat).line;
                self.faces(&setting.theme, &[(Point::ORIGIN, face)], CENTRE_CARD, edge)
            }
            Centre::FaceDown(seat, word) => fan(setting, seat, word),
        })
    }
}

fn outline(at: Point, size: Point) -> El {
    rounded_rect(Rect::centred(at, size), (size.x * CORNER_RADIUS).round())
}

/// The line that runs inside the edge of a card's back.
fn inner_border(at: Point, size: Point) -> El {
    let inset = size.x / 8.0;
    let corner = size.x * CORNER_RADIUS - inset / 2.0;
    rounded_rect(Rect::centred(at, size).grown(-inset), corner.round())
}

fn rank_and_suit(at: Point, height: f32, face: Face) -> Markup {
    let size = PRINT_SIZE * height;
    let Some(suit) = face.suit else {
        return unsized_text(at, size, face.rank).to_string().into();
    };
    let rise = point(0.0, RANK_RISE * height);
    let rank = unsized_text(at - rise, size, face.rank);
    let suit = unsized_text(at + rise, size, suit.encode_utf8(&mut [0; 4]));
    format!("{rank}\n{suit}").into()
}

/// Draws cards face down. Only the last has a border, and the label if there is one.
pub(super) fn backs(theme: &Theme, cards: &[Point], size: Point, label: Option<&str>) -> El {
    let edge_width = size.x / 32.0;
    let border_width = size.x / 56.0;
    let shapes = cards.iter().map(|&at| outline(at, size));
    let shapes = el("g").fill(theme.card_back).stroke(theme.card, edge_width).children(shapes);
    let mut backs = group("cards").child(shapes);
    if let Some(&last) = cards.last() {
        let border = el("g").outline(theme.card, border_width).child(inner_border(last, size));
        backs = backs.child(border);
        if let Some(label) = label {
            let label_size = BACK_LABEL_FONT.size_to_fit(label, BACK_LABEL_ROOM);
            backs = backs.child(text(last, label_size, label).fill(theme.card).bold());
        }
    }
    backs
}

/// Three cards face down, with a word on a banner across them.
fn fan(setting: &Setting, seat: Seat, word: &str) -> El {
    let theme = &setting.theme;
    let paint = setting.paint(seat);
    let mut fan = group("face-down");
    for side in [-1.0, 0.0, 1.0] {
        let card = backs(theme, &[Point::ORIGIN], CENTRE_CARD * FAN_CARD_SCALE, None);
        let transform = format!("translate({}) rotate({})", side * FAN_SHIFT, side * FAN_DEGREES);
        fan = fan.child(card.set("transform", transform));
    }
    let size = point(BANNER_FONT.width(word) + BANNER_PADDING, BANNER_HEIGHT);
    let banner = pill(Rect::centred(Point::ORIGIN, size));
    fan.child(banner.fill(paint.fill).stroke(theme.card, BANNER_EDGE_WIDTH))
        .child(text(BANNER_WORD_AT, BANNER_FONT.size, word).fill(paint.ink).bold())
}
