//! A captured marble, on its way to a bench that is far off or out of the picture.

use super::builder::SceneBuilder;
use crate::diagram::font::Font;
use crate::diagram::picture::MoveStyle;
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::scene::{Item, LabelRequest, Leaving, Precedence, Shape, TextBlock, Tie};
use crate::rules::Seat;

const RADIUS: f32 = 13.0;
const LEAST_GAP: f32 = 6.0;
/// The words by the marble are this share of a label's size, within these limits.
const TEXT_SHARE: f32 = 0.85;
const LEAST_TEXT: f32 = 15.0;
const MOST_TEXT: f32 = 24.0;
const BESIDE_WORDS: f32 = 5.0;

pub(super) fn add_leaving(
    builder: &mut SceneBuilder<'_>,
    victim: Seat,
    hole: Point,
    style: MoveStyle,
) {
    builder.request(LabelRequest {
        tie: Tie::Trail(builder.tone(victim)),
        least_gap: LEAST_GAP,
        ..LabelRequest::of_forms(forms(builder, victim, style), vec![hole], Precedence::Leaving)
    });
}

/// The marble with its words on the left, on the right, below and above.
fn forms(builder: &SceneBuilder<'_>, victim: Seat, style: MoveStyle) -> Vec<Item> {
    let is_pale = !style.is_past();
    let font =
        Font::bold((builder.scene.text_size * TEXT_SHARE).clamp(LEAST_TEXT, MOST_TEXT).round())
            .of(builder.typeface);
    let words = TextBlock { lines: vec![builder.lettering.to_bench.to_owned()], font };
    let ball_area = Rect::around(Point::ORIGIN, RADIUS);
    let reach = words.size() * 0.5 + point(RADIUS + BESIDE_WORDS, RADIUS);
    let places =
        [point(-reach.x, 0.0), point(reach.x, 0.0), point(0.0, reach.y), point(0.0, -reach.y)];
    let form = |words_at: Point| {
        let whole = ball_area.union(Rect::centred(words_at, words.size()));
        let leaving = Leaving {
            ball: builder.ball(victim),
            ball_area: ball_area.moved(-whole.centre()),
            words: words.clone(),
            words_at: words_at - whole.centre(),
            is_pale,
        };
        Item::sized(Shape::Leaving(leaving), whole.size())
    };
    let wordless = Leaving {
        ball: builder.ball(victim),
        ball_area,
        words: TextBlock { lines: Vec::new(), font },
        words_at: Point::ORIGIN,
        is_pale,
    };
    let mut forms = Vec::from(places.map(form));
    // On the whole board, a marble close by with no words is clearer than one far off with them.
    if builder.view.is_whole {
        forms.push(Item::round(Shape::Leaving(wordless), RADIUS));
    }
    forms
}
