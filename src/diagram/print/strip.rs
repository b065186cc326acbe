//! A strip across the page, which is never split.

use std::sync::Arc;

use super::structure::ElementId;
use crate::diagram::font::Font;
use crate::diagram::page::Drawing;
use crate::diagram::plane::{Point, Rect};
use crate::diagram::rgb::Rgb;

/// A text's point is on its baseline.
#[derive(Clone)]
pub(super) enum Mark {
    Text { text: String, font: Font, colour: Rgb, at: Point },
    Code { text: String, size: f32, colour: Rgb, at: Point },
    Fill(Rect, Rgb),
    Picture(Arc<Drawing>, Rect),
}

#[derive(Clone)]
pub(super) struct Ink {
    pub mark: Mark,
    /// What it is a part of. A rule or a page number is a part of nothing.
    pub element: Option<ElementId>,
}

impl Ink {
    pub(super) fn fill(area: Rect, colour: Rgb) -> Self {
        Self { mark: Mark::Fill(area, colour), element: None }
    }

    pub(super) fn scaled(mut self, scale: f32) -> Self {
        match &mut self.mark {
            Mark::Text { font: Font { size, .. }, at, .. } | Mark::Code { size, at, .. } => {
                *size *= scale;
                *at = *at * scale;
            }
            Mark::Fill(area, _) | Mark::Picture(_, area) => {
                *area = Rect { min: area.min * scale, max: area.max * scale };
            }
        }
        self
    }

    pub(super) fn moved(&self, by: Point) -> Self {
        let mut moved = self.clone();
        match &mut moved.mark {
            Mark::Text { at, .. } | Mark::Code { at, .. } => *at = *at + by,
            Mark::Fill(area, _) | Mark::Picture(_, area) => *area = area.moved(by),
        }
        moved
    }
}

/// Ink, placed from its own top left corner.
#[derive(Clone, Default)]
pub(super) struct Block {
    pub height: f32,
    pub ink: Vec<Ink>,
}

impl Block {
    /// Lays another over it, with its corner at `at`.
    pub(super) fn add(&mut self, other: &Self, at: Point) {
        self.ink.extend(other.ink.iter().map(|ink| ink.moved(at)));
        self.height = self.height.max(at.y + other.height);
    }

    pub(super) fn add_below(&mut self, other: &Self, space: f32) {
        self.add(other, Point { x: 0.0, y: self.height + space });
    }
}

/// What kind of page a strip begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    Page,
    /// The strip is the whole page, margins and all.
    Cover,
    BackCover,
}

#[derive(Clone, Default)]
pub(super) struct Strip {
    pub space_above: f32,
    pub block: Block,
    /// The same with its figures ever smaller, for a page that it would not fit.
    pub tighter: Vec<Block>,
    /// The footnotes that it refers to.
    pub notes: Block,
    pub keeps_with_next: bool,
    pub opens: Option<Opening>,
}

impl Strip {
    pub(super) fn of(block: Block, space_above: f32) -> Self {
        Self { space_above, block, ..Self::default() }
    }

    pub(super) fn blank(height: f32) -> Self {
        Self::of(Block { height, ink: Vec::new() }, 0.0)
    }

    /// A `tightness` of 0 is its natural size.
    pub(super) fn at(&self, tightness: usize) -> &Block {
        self.tighter.iter().take(tightness).next_back().unwrap_or(&self.block)
    }
}

/// Strips one under another, with all their footnotes.
pub(super) fn stacked(strips: &[Strip]) -> Strip {
    let mut whole = Strip::default();
    for (index, strip) in strips.iter().enumerate() {
        whole.block.add_below(&strip.block, if index == 0 { 0.0 } else { strip.space_above });
        whole.notes.add_below(&strip.notes, 0.0);
    }
    whole.space_above = strips.first().map_or(0.0, |first| first.space_above);
    whole
}
