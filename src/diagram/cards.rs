//! Draws playing cards.

use super::element::{El, group, rect, text};
use super::font::{Weight, width};
use super::geometry::CENTRE_CARD;
use super::picture::{Centre, Face};
use super::plane::{Point, Rect, point};
use super::stage::Stage;
use super::theme::Rgb;

pub(super) const SMALL_CARD: Point = point(32.0, 44.0);
/// Holds the fan of folded cards too.
pub(super) const CENTRE_AREA: Point = point(CENTRE_CARD.x + 36.0, CENTRE_CARD.y + 12.0);

impl Stage {
    fn face_up(&self, face: Face, size: Point, edge: Rgb) -> El {
        let theme = &self.theme;
        let shape =
            rect(Rect::centred(Point::default(), size), size.x * 0.11).fill(theme.card).stroke(edge, size.x / 26.0);
        let card = group("card").fill(if face.is_red { theme.red_suit } else { theme.black_suit }).child(shape);
        match face.suit {
            Some(suit) => card.child(text(point(0.0, -0.2 * size.y), 0.41 * size.y, face.rank).bold()).child(text(
                point(0.0, 0.22 * size.y),
                0.43 * size.y,
                suit.encode_utf8(&mut [0; 4]),
            )),
            None => card.child(text(Point::default(), 0.44 * size.y, face.rank).bold()),
        }
    }

    fn face_down(&self, size: Point) -> El {
        let (theme, area) = (&self.theme, Rect::centred(Point::default(), size));
        let border = rect(area.grown(-0.12 * size.x), size.x * 0.05)
            .outline(theme.card_back.mixed(theme.card, 0.45), size.x / 30.0);
        group("card")
            .child(rect(area, size.x * 0.11).fill(theme.card_back).stroke(theme.card, size.x / 30.0))
            .child(border)
    }

    pub(super) fn small_card(&self, face: Face) -> El {
        self.face_up(face, SMALL_CARD, self.theme.hole_edge)
    }

    pub(super) fn small_back(&self, label: Option<&str>) -> El {
        let label = label.map(|label| {
            let size = (22.0 / width(label, 1.0, Weight::Bold)).min(19.0);
            text(Point::default(), size, label).fill(self.theme.card).bold()
        });
        self.face_down(SMALL_CARD).children(label)
    }

    pub(super) fn centre(&self, centre: Centre) -> El {
        match centre {
            Centre::Card(seat, face) => self.face_up(face, CENTRE_CARD, self.paint(seat).line),
            Centre::FaceDown(seat, word) => {
                let fan = [-1.0, 0.0, 1.0].map(|side: f32| {
                    self.face_down(CENTRE_CARD * 0.86)
                        .set("transform", format!("translate({}) rotate({})", side * 14.0, side * 9.0))
                });
                let paint = self.paint(seat);
                let size = point(width(word, 20.0, Weight::Bold) + 22.0, 34.0);
                group("face-down")
                    .children(fan)
                    .child(
                        rect(Rect::centred(Point::default(), size), 17.0).fill(paint.fill).stroke(self.theme.card, 2.0),
                    )
                    .child(text(point(0.0, -1.0), 20.0, word).fill(paint.ink).bold())
            }
        }
    }
}
