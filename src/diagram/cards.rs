//! Draws playing cards.

use super::element::{El, el, group, rect, text, unsized_text};
use super::font::{Weight, width};
use super::geometry::CENTRE_CARD;
use super::memo::{Markup, Memo};
use super::picture::{Centre, Face};
use super::plane::{Point, Rect, point};
use super::stage::Stage;
use super::theme::Rgb;

pub(super) const SMALL_CARD: Point = point(32.0, 44.0);
/// The size of a card's print, as a share of its height.
const LETTER: f32 = 0.42;
/// Holds the fan of folded cards too.
pub(super) const CENTRE_AREA: Point = point(CENTRE_CARD.x + 36.0, CENTRE_CARD.y + 12.0);

/// By a card's middle and its size.
#[derive(Default)]
pub(super) struct CardMemos {
    shape: Memo<[[u32; 2]; 2]>,
    print: Memo<([[u32; 2]; 2], Face)>,
}

/// A card's rank and suit.
fn print(at: Point, height: f32, face: Face) -> Markup {
    let (rise, letter) = (point(0.0, face.suit.map_or(0.0, |_| 0.21 * height)), LETTER * height);
    let rank = unsized_text(at - rise, letter, face.rank);
    match face.suit {
        Some(suit) => {
            format!("{rank}\n{}", unsized_text(at + rise, letter, suit.encode_utf8(&mut [0; 4])))
                .into()
        }
        None => rank.to_string().into(),
    }
}

impl Stage {
    /// Cards face up, each at its point. They share their groups, which keeps a picture of six hands small.
    pub(super) fn faces(&self, cards: &[(Point, Face)], size: Point, edge: Rgb) -> El {
        let (theme, memos, key) =
            (&self.theme, &self.memos.cards, |at: Point| [at.bits(), size.bits()]);
        let shape = |at| {
            memos.shape.markup(key(at), || rect(Rect::centred(at, size), (size.x * 0.12).round()))
        };
        let in_ink = |is_red: bool, ink: Rgb| {
            let cards = cards.iter().filter(|(_, face)| face.is_red == is_red);
            let mut prints = cards
                .map(|&(at, face)| memos.print.get((key(at), face), || print(at, size.y, face)))
                .peekable();
            prints.peek().is_some().then(|| el("g").fill(ink).fragments(prints))
        };
        group("cards")
            .num("font-size", LETTER * size.y)
            .bold()
            .child(
                el("g")
                    .fill(theme.card)
                    .stroke(edge, size.x / 26.0)
                    .fragments(cards.iter().map(|&(at, _)| shape(at))),
            )
            .children(in_ink(false, theme.black_suit))
            .children(in_ink(true, theme.red_suit))
    }

    /// Cards face down, the last with a label.
    pub(super) fn backs(&self, cards: &[Point], size: Point, label: Option<&str>) -> El {
        let theme = &self.theme;
        let shapes = |inset: f32| {
            cards.iter().map(move |&at| {
                rect(Rect::centred(at, size).grown(-inset), (size.x * 0.12 - inset / 2.0).round())
            })
        };
        let label = cards.last().zip(label).map(|(&at, label)| {
            text(at, (20.0 / width(label, 1.0, Weight::Bold)).min(19.0), label)
                .fill(theme.card)
                .bold()
        });
        group("cards")
            .child(
                el("g")
                    .fill(theme.card_back)
                    .stroke(theme.card, size.x / 32.0)
                    .children(shapes(0.0)),
            )
            .child(
                el("g")
                    .outline(theme.card, size.x / 56.0)
                    .children(shapes(size.x / 8.0).skip(cards.len().saturating_sub(1))),
            )
            .children(label)
    }

    pub(super) fn centre(&self, centre: Centre) -> Markup {
        self.memos.centre.markup(centre, || match centre {
            Centre::Card(seat, face) => {
                self.faces(&[(Point::default(), face)], CENTRE_CARD, self.paint(seat).line)
            }
            Centre::FaceDown(seat, word) => {
                let fan = [-1.0, 0.0, 1.0].map(|side: f32| {
                    self.backs(&[Point::default()], CENTRE_CARD * 0.86, None).set(
                        "transform",
                        format!("translate({}) rotate({})", side * 14.0, side * 9.0),
                    )
                });
                let paint = self.paint(seat);
                let size = point(width(word, 20.0, Weight::Bold) + 22.0, 34.0);
                group("face-down")
                    .children(fan)
                    .child(
                        rect(Rect::centred(Point::default(), size), 17.0)
                            .fill(paint.fill)
                            .stroke(self.theme.card, 2.0),
                    )
                    .child(text(point(0.0, -1.0), 20.0, word).fill(paint.ink).bold())
            }
        })
    }
}
