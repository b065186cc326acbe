//! One line of text as an SVG element.

use std::sync::LazyLock;

use super::element::{El, el, escaped, numbers};
use super::font::{FALLBACK_FAMILY, Font, Style, needs_fallback, stretches};
use super::plane::Point;
use super::stencil::{GAPS, Stencil};

/// This is half the height of a capital letter, in ems.
const HALF_CAP_HEIGHT: f32 = 0.357;
/// A text that is shorter than this is about as wide in any font.
const LEAST_BYTES_TO_MEASURE: usize = 4;

/// Which part of a line lies at its point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// Renderers disagree on baselines, so text is centred on `middle` by hand.
pub(super) fn baseline(middle: f32, size: f32) -> f32 {
    middle + size * HALF_CAP_HEIGHT
}

/// A number or a short name of ours, centred on a point, for a group that sets the font.
pub(super) fn figure(at: Point, size: f32, content: &str) -> El {
    let text = el("text").num("y", baseline(at.y, size).round()).content(content);
    if at.x == 0.0 { text } else { text.num("x", at.x) }
}

/// A line whose capitals are centred on `at.y`. It states its own width, so that it fits its place
/// even if a reader's font is wider than ours.
pub(super) fn line(at: Point, font: Font, anchor: Anchor, content: &str) -> El {
    let width = font.width(content);
    if content.chars().any(needs_fallback) {
        let left = match anchor {
            Anchor::Start => at.x,
            Anchor::Middle => at.x - width / 2.0,
            Anchor::End => at.x - width,
        };
        let text = anchored(Anchor::Start).num("y", baseline(at.y, font.size)).font(font);
        return text.inline(spans(left, font, content));
    }
    let text = anchored(anchor).num("x", at.x).num("y", baseline(at.y, font.size)).font(font);
    let text = text.content(content);
    if content.len() < LEAST_BYTES_TO_MEASURE { text } else { text.num("textLength", width) }
}

fn anchored(anchor: Anchor) -> El {
    match anchor {
        Anchor::Start => el("text").set("text-anchor", "start"),
        Anchor::Middle => el("text"),
        Anchor::End => el("text").set("text-anchor", "end"),
    }
}

/// Writes the same as `line`, and faster, for the text that every turn has.
pub(super) fn push_line(out: &mut String, at: Point, font: Font, anchor: Anchor, content: &str) {
    static STENCILS: LazyLock<[[Stencil; 3]; 4]> = LazyLock::new(|| {
        let [x, y, size, width, words, ..] = GAPS;
        let stencil = |style, anchor| {
            let text = anchored(anchor).styled(Font { size: 0.0, style }).set("x", x).set("y", y);
            Stencil::of(&text.set("font-size", size).set("textLength", width).content(words))
        };
        Style::ALL.map(|style| {
            [Anchor::Start, Anchor::Middle, Anchor::End].map(|anchor| stencil(style, anchor))
        })
    });
    if content.len() < LEAST_BYTES_TO_MEASURE || content.chars().any(needs_fallback) {
        return line(at, font, anchor, content).push_to(out);
    }
    let measures = [at.x, baseline(at.y, font.size), font.size, font.width(content)];
    let [x, y, size, width] = measures.map(|measure| numbers(&[measure]));
    STENCILS[font.style as usize][anchor as usize]
        .fill(out, &[&x, &y, &size, &width, &escaped(content)]);
}

/// A span for each stretch in one of the two faces. Each has its own `x`, since the renderer would
/// otherwise set a whole line in the fallback for the sake of one character.
fn spans(mut left: f32, font: Font, content: &str) -> Vec<El> {
    let mut spans = Vec::new();
    for (stretch, is_fallback) in stretches(content) {
        let span = el("tspan").num("x", left).content(stretch);
        spans.push(if is_fallback { span.set("font-family", FALLBACK_FAMILY) } else { span });
        left += font.width(stretch);
    }
    spans
}
