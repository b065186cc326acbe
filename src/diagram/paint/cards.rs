//! Paints playing cards.

use super::signs::sign;
use super::strokes::colour_of;
use crate::diagram::element::{El, el, group, numbers, pill, rounded_rect};
use crate::diagram::font::Font;
use crate::diagram::picture::Face;
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::rgb::Rgb;
use crate::diagram::scene::{Cards, TextBlock};
use crate::diagram::text::{self, Anchor, figure};
use crate::diagram::theme::Theme;
use crate::rules::{Colour, Suit};

// These measures are shares of a card's height.
const RANK_SIZE: f32 = 0.45;
const LONE_RANK_SIZE: f32 = 0.58;
const RANK_RISE: f32 = 0.19;
const HELD_RISE: f32 = 0.22;
const SUIT_DROP: f32 = 0.23;
const SUIT_HEIGHT: f32 = 0.31;
const CORNER_RADIUS: f32 = 0.09;
const BACK_INSET: f32 = 0.09;
/// A rank takes at most this share of a card's width.
const RANK_ROOM: f32 = 0.8;

/// A letter that hangs below the line is raised by this many ems.
const TAIL_RISE: f32 = 0.09;
const EDGE_WIDTH: f32 = 1.4;

const SHADOW_OFFSET: Point = point(2.0, 2.5);
const SHADOW_OPACITY: f32 = 0.16;
/// The suits below are drawn this high.
const SUIT_DRAWN_HEIGHT: f32 = 20.0;

/// The fan of cards face down is drawn this wide, and then scaled.
const FAN_WIDTH: f32 = 124.0;
const FAN_CARD: Point = point(70.0, 98.0);
const FAN_SHIFT: f32 = 14.0;
const FAN_DEGREES: f32 = 9.0;
const BANNER_PADDING: Point = point(22.0, 10.0);
const BANNER_EDGE_WIDTH: f32 = 2.0;

/// On a large card a suit is a path, which is the same whatever fonts a reader has.
fn suit_shape(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => {
            "M0-10C3-6 9-3 9 2 9 7 3 8 1 4Q1 8 4 10H-4Q-1 8-1 4C-3 8-9 7-9 2-9-3-3-6 0-10z"
        }
        Suit::Hearts => "M0 10C-3 5-10 1-10-4-10-10-2-11 0-5 2-11 10-10 10-4 10 1 3 5 0 10z",
        Suit::Diamonds => "M0-10Q3-4 8 0 3 4 0 10-3 4-8 0-3-4 0-10z",
        Suit::Clubs => {
            "M0-10a4.6 4.6 0 1 0 .1 0zM-5-2.6a4.6 4.6 0 1 0 .1 0zM5-2.6a4.6 4.6 0 1 0 .1 0z\
             M-1.5-2Q0 7-4 10H4Q0 7 1.5-2z"
        }
    }
}

fn outline(area: Rect) -> El {
    rounded_rect(area, (area.size().y * CORNER_RADIUS).round())
}

/// The parts of a card that lies face up, round the origin.
pub(crate) fn face_up(theme: &Theme, face: Face, size: Point, edge: Rgb) -> Vec<El> {
    let blank = outline(Rect::centred(Point::ORIGIN, size));
    let mut parts = vec![blank.fill(theme.card).stroke(edge, EDGE_WIDTH)];
    let rank = |share: f32, rise: f32| {
        let font = Font::bold(size.y * share).fitted(face.rank, size.x * RANK_ROOM);
        let has_tail = matches!(face.rank, "J" | "Q");
        let rise = rise * size.y + if has_tail { TAIL_RISE * font.size } else { 0.0 };
        figure(point(0.0, -rise), font.size, face.rank).font(font)
    };
    let Some((suit, _)) = face.suit else {
        parts.push(rank(LONE_RANK_SIZE, 0.0).fill(theme.black_suit));
        return parts;
    };
    let ink = if suit.is_red() { theme.red_suit } else { theme.black_suit };
    let scale = size.y * SUIT_HEIGHT / SUIT_DRAWN_HEIGHT;
    let pip = el("path").set("d", suit_shape(suit)).scaled(point(0.0, SUIT_DROP * size.y), scale);
    parts.push(rank(RANK_SIZE, RANK_RISE).fill(ink));
    parts.push(pip.fill(ink));
    parts
}

/// The group that gives `held` cards their font.
pub(super) fn hand_group(theme: &Theme, card_size: Point) -> El {
    group("hand").fill(theme.black_suit).font(Font::bold(card_size.y * RANK_SIZE))
}

/// The cards of a hand, with nothing printed on them yet.
pub(super) fn blanks(theme: &Theme, slots: &[Rect]) -> El {
    let blanks = el("g").fill(theme.card).set("stroke", theme.hole_edge.hex());
    blanks.children(slots.iter().copied().map(outline))
}

/// What is printed on a card in a hand. A picture has up to thirty, so each is written briefly,
/// with its suit as a character.
pub(super) fn held(theme: &Theme, face: Face, slot: Rect) -> Vec<El> {
    let height = slot.size().y;
    let print = |drop: f32, text: &str| {
        figure(slot.centre() + point(0.0, drop * height), height * RANK_SIZE, text)
    };

    let Some((suit, symbol)) = face.suit else { return vec![print(0.0, face.rank)] };
    let prints = [print(-HELD_RISE, face.rank), print(SUIT_DROP, symbol.encode_utf8(&mut [0; 4]))];
    if suit.is_red() { vec![el("g").fill(theme.red_suit).children(prints)] } else { prints.into() }
}

/// A card face down. A label on it says how many it stands for.
pub(super) fn face_down(theme: &Theme, area: Rect, label: Option<&str>) -> El {
    let size = area.size();
    let border = outline(area.grown(-size.y * BACK_INSET));
    let card = el("g").fill(theme.card_back).stroke(theme.card, size.x / 36.0);
    let card = card.child(outline(area)).child(border);
    let Some(label) = label else { return card };
    let font = Font::bold(size.y * RANK_SIZE).fitted(label, size.x * 0.62);
    card.child(
        figure(area.centre(), font.size, label).font(font).fill(theme.card).set("stroke", "none"),
    )
}

pub(super) fn cards(theme: &Theme, cards: &Cards) -> Vec<El> {
    let edge = colour_of(theme, cards.tone);
    let mut parts = Vec::new();
    for &(face, at, degrees) in &cards.faces {
        let mut card = group("card").moved(at);
        if degrees != 0 {
            let transform = format!("translate({}) rotate({degrees})", numbers(&[at.x, at.y]));
            card = card.set("transform", transform);
        }
        if cards.has_shadow && theme.shine {
            let shadow = outline(Rect::centred(SHADOW_OFFSET, cards.card_size));
            card = card.child(shadow.fill(Rgb::BLACK).faded(SHADOW_OPACITY));
        }
        parts.push(card.children(face_up(theme, face, cards.card_size, edge)));
    }
    parts.extend(cards.sign.map(|(kind, area)| sign(theme, kind, cards.tone, area)));
    parts
}

/// Three cards face down, with a word on a banner across them.
pub(super) fn fan(theme: &Theme, colour: Colour, word: &TextBlock, width: f32) -> El {
    let paint = theme.paint(colour);
    let mut fan = el("g").scaled(Point::ORIGIN, width / FAN_WIDTH);
    for side in [-1.0, 0.0, 1.0] {
        let card = face_down(theme, Rect::centred(Point::ORIGIN, FAN_CARD), None);
        let transform = format!("translate({}) rotate({})", side * FAN_SHIFT, side * FAN_DEGREES);
        fan = fan.child(card.set("transform", transform));
    }
    let banner = pill(Rect::centred(Point::ORIGIN, word.size() + BANNER_PADDING));
    let lines =
        word.lines.iter().map(|line| text::line(Point::ORIGIN, word.font, Anchor::Middle, line));
    fan.child(banner.fill(paint.fill).stroke(theme.card, BANNER_EDGE_WIDTH))
        .children(lines.map(|line| line.fill(paint.ink)))
}
