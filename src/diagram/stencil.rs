//! An element that is written once and then filled in many times.
//!
//! The `svg` crate takes about 3,000 instructions for each attribute that it writes, by callgrind,
//! and about a hundred change from turn to turn. That would be a third of the main job's work.

use std::sync::LazyLock;

use super::element::{El, group};
use super::rgb::Rgb;

/// These stand in an element for the values that `fill` is given, in this order.
pub(super) const GAPS: [&str; 7] = ["@0", "@1", "@2", "@3", "@4", "@5", "@6"];

/// A finished file gets a checksum, which should fit without the whole being copied.
const SPARE_BYTES: usize = 64;

pub(super) struct Stencil {
    /// Each piece of markup, and the number of the gap after it.
    pieces: Vec<(String, usize)>,
    ending: String,
    own_bytes: usize,
}

impl Stencil {
    /// The element must hold none of a log's text, which could look like a gap.
    pub(super) fn of(element: &El) -> Self {
        let markup = element.to_string();
        let mut pieces = Vec::new();
        let mut rest = markup.as_str();
        while let Some((piece, after)) = rest.split_once('@') {
            let (digit, after) = after.split_at(1);
            pieces.push((piece.to_owned(), digit.parse().unwrap_or_default()));
            rest = after;
        }
        Self { pieces, ending: rest.to_owned(), own_bytes: markup.len() }
    }

    /// Adds the element and a line end. The values are markup, so text must be escaped already.
    pub(super) fn fill(&self, out: &mut String, values: &[&str]) {
        out.reserve(
            values.iter().map(|value| value.len()).sum::<usize>() + self.own_bytes + SPARE_BYTES,
        );
        for (piece, gap) in &self.pieces {
            out.push_str(piece);
            out.push_str(values[*gap].trim_end());
        }
        out.push_str(&self.ending);
        out.push('\n');
    }

    pub(super) fn filled(&self, values: &[&str]) -> String {
        let mut out = String::new();
        self.fill(&mut out, values);
        out
    }
}

/// Adds a group of a class round some markup, with a colour for the text in it.
pub(super) fn push_in_ink(out: &mut String, class: &str, ink: Rgb, inside: &str) {
    static GROUP: LazyLock<Stencil> = LazyLock::new(|| {
        let [class, ink, inside, ..] = GAPS;
        Stencil::of(&group(class).set("fill", ink).fragment(inside))
    });
    GROUP.fill(out, &[class, &ink.hex(), inside]);
}

/// Adds a group of a class round some markup, in a place of its own.
pub(super) fn push_transformed(out: &mut String, class: &str, transform: &str, inside: &str) {
    static GROUP: LazyLock<Stencil> = LazyLock::new(|| {
        let [class, transform, inside, ..] = GAPS;
        Stencil::of(&group(class).set("transform", transform).fragment(inside))
    });
    GROUP.fill(out, &[class, transform, inside]);
}

pub(super) fn transformed(class: &str, transform: &str, inside: &str) -> String {
    let mut out = String::new();
    push_transformed(&mut out, class, transform, inside);
    out
}
