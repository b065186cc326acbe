//! One line of text as an SVG element.

use std::sync::LazyLock;

use super::element::{El, el, escaped, numbers};
use super::font::{FALLBACK_FAMILY, Font, SLANT, Source, Style, THICKENING, needs_fallback};
use super::plane::{Point, point};
use super::stencil::{GAPS, Stencil};
use super::typeface::OUTLINE_UNITS;
use crate::source::drawable;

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
    let left = match anchor {
        Anchor::Start => at.x,
        Anchor::Middle => at.x - width / 2.0,
        Anchor::End => at.x - width,
    };
    if font.typeface.is_some() {
        return in_own_typeface(point(left, at.y), font, content);
    }
    if content.chars().any(needs_fallback) {
        let text = anchored(Anchor::Start).num("y", baseline(at.y, font.size)).font(font);
        return text.inline(spans(left, font, content));
    }
    let text = anchored(anchor).num("x", at.x).num("y", baseline(at.y, font.size)).font(font);
    let text = text.content(content);
    if content.len() < LEAST_BYTES_TO_MEASURE { text } else { text.num("textLength", width) }
}

/// A theme's letters are drawn as outlines, so that a picture needs no font file to go with it.
fn in_own_typeface(mut at: Point, font: Font, content: &str) -> El {
    let mut whole = el("g").set("aria-label", drawable(content).as_ref());
    for (stretch, source) in font.stretches(content) {
        whole = whole.child(match source {
            Source::Theme => outlines(at, font, stretch),
            Source::Bundled | Source::Fallback => line(at, font.of(None), Anchor::Start, stretch),
        });
        at.x += font.width(stretch);
    }
    whole
}

fn outlines(at: Point, font: Font, text: &str) -> El {
    let scale = font.size / OUTLINE_UNITS;
    let lean = if font.style.is_italic() { -SLANT * scale } else { 0.0 };
    let origin = numbers(&[at.x, baseline(at.y, font.size)]);
    let mut drawn =
        el("g").set("transform", format!("matrix({scale:.5} 0 {lean:.5} {scale:.5} {origin})"));
    let is_imitated = font.cut().is_some_and(|cut| cut.is_imitated);
    let shifts: &[f32] = if is_imitated { &[0.0, THICKENING] } else { &[0.0] };
    let mut left = 0.0;
    for c in text.chars() {
        if let Some(letter) = font.letter(c).filter(|letter| !letter.outline.is_empty()) {
            let path = el("path").set("d", letter.outline.as_str());
            let shifted = |shift| path.clone().moved(point((left + shift) * OUTLINE_UNITS, 0.0));
            drawn = drawn.children(shifts.iter().map(shifted));
        }
        left += font.advance(c) / font.size;
    }
    drawn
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
            let text = anchored(anchor)
                .styled(Font { size: 0.0, style, typeface: None })
                .set("x", x)
                .set("y", y);
            Stencil::of(&text.set("font-size", size).set("textLength", width).content(words))
        };
        Style::ALL.map(|style| {
            [Anchor::Start, Anchor::Middle, Anchor::End].map(|anchor| stencil(style, anchor))
        })
    });
    let is_plain = font.typeface.is_none() && !content.chars().any(needs_fallback);
    if content.len() < LEAST_BYTES_TO_MEASURE || !is_plain {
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
    for (stretch, source) in font.stretches(content) {
        let span = el("tspan").num("x", left).content(stretch);
        spans.push(if source == Source::Fallback {
            span.set("font-family", FALLBACK_FAMILY)
        } else {
            span
        });
        left += font.width(stretch);
    }
    spans
}
