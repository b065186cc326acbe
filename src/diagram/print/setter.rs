//! Sets runs of text as lines, with their icons and their footnotes.

use super::document::{Inline, Note, Run};
use super::rich_text::{ICON_HEIGHT, NOTE_NUMBER_SIZE, break_lines, icon_size, runs_width};
use super::strip::{Block, Ink, Mark, Strip, stacked};
use super::structure::{ElementId, Role, Structure};
use crate::diagram::font::Font;
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::rgb::Rgb;
use crate::diagram::theme::Theme;

pub(super) const BODY_SIZE: f32 = 10.0;

// These measures are in ems.
pub(super) const LEADING: f32 = 1.4;
/// A line with an icon in it is as high as the icon and this.
const ROUND_ICON: f32 = 0.1;
/// The baseline lies this far under the middle of its line.
const BELOW_MIDDLE: f32 = 0.35;
const NOTE_NUMBER_RISE: f32 = 0.36;

const NOTE_SIZE: f32 = 7.6;
const NOTE_INDENT: f32 = 11.0;
const ABOVE_NOTE: f32 = 1.0;

#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub font: Font,
    pub colour: Rgb,
    pub space_above: f32,
    /// The lines lie between these two distances from the left.
    pub left: f32,
    pub right: f32,
    pub is_centred: bool,
}

/// What all of the setting shares.
pub(super) struct Setter<'a> {
    pub theme: &'a Theme,
    /// The size of a page inside its margins.
    pub room: Point,
    pub structure: Structure,
}

impl Setter<'_> {
    pub(super) fn font(&self, size: f32) -> Font {
        Font::regular(size).of(self.theme.typeface)
    }

    pub(super) fn body(&self, right: f32) -> TextStyle {
        TextStyle {
            font: self.font(BODY_SIZE),
            colour: self.theme.ink,
            space_above: 0.0,
            left: 0.0,
            right,
            is_centred: false,
        }
    }

    /// Makes a strip for each line. Neither the first nor the last is left alone on a page.
    pub(super) fn lines(
        &mut self,
        runs: &[Run],
        style: TextStyle,
        element: ElementId,
    ) -> Vec<Strip> {
        let lines = break_lines(runs, style.font, style.right - style.left);
        let count = lines.len();
        let mut strips = Vec::new();
        for (index, runs) in lines.iter().enumerate() {
            let space_above = if index == 0 { style.space_above } else { 0.0 };
            let mut strip = Strip::of(line(runs, style, Some(element)), space_above);
            strip.keeps_with_next = count > 1 && (index == 0 || index + 2 == count);
            for run in runs {
                if let Some(Inline::Note(note)) = &run.inline
                    && !note.runs.is_empty()
                {
                    strip.notes.add_below(&self.note(note), ABOVE_NOTE);
                }
            }
            strips.push(strip);
        }
        strips
    }

    fn note(&mut self, note: &Note) -> Block {
        let element = self.structure.add(Role::Note, None);
        let style = TextStyle {
            font: self.font(NOTE_SIZE),
            colour: self.theme.soft_ink,
            ..self.body(self.room.x)
        };
        let mut block = line(&[Run::plain(note.number.to_string())], style, Some(element));
        let words = self.lines(&note.runs, TextStyle { left: NOTE_INDENT, ..style }, element);
        block.add(&stacked(&words).block, Point::ORIGIN);
        block
    }
}

/// One line, which is taken to fit.
pub(super) fn line(runs: &[Run], style: TextStyle, element: Option<ElementId>) -> Block {
    let TextStyle { font, colour, .. } = style;
    let size = font.size;
    let has_icon = runs.iter().any(|run| matches!(run.inline, Some(Inline::Icon(_))));
    let height = size * if has_icon { ICON_HEIGHT + ROUND_ICON } else { LEADING };
    let baseline = height / 2.0 + size * BELOW_MIDDLE;
    let spare = style.right - style.left - runs_width(runs, font);
    let mut left = style.left + if style.is_centred { spare / 2.0 } else { 0.0 };
    let mut ink = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        let mark = match &run.inline {
            None => {
                // A reader of the tags takes a line's end for no space unless one is there.
                let space = if index + 1 == runs.len() { " " } else { "" };
                Mark::Text {
                    text: run.text.clone() + space,
                    font: run.font(font),
                    colour,
                    at: point(left, baseline),
                }
            }
            Some(Inline::Note(note)) => Mark::Text {
                text: note.number.to_string(),
                font: Font { size: size * NOTE_NUMBER_SIZE, ..font },
                colour,
                at: point(left, baseline - size * NOTE_NUMBER_RISE),
            },
            Some(Inline::Icon(icon)) => {
                let icon_size = icon_size(icon, size * ICON_HEIGHT);
                let corner = point(left, (height - icon_size.y) / 2.0);
                Mark::Picture(icon.clone(), Rect::from_origin(icon_size).moved(corner))
            }
        };
        ink.push(Ink { mark, element });
        left += run.width(font);
    }
    Block { height, ink }
}

/// A line across from 0 to `width`.
pub(super) fn rule(width: f32, thickness: f32, colour: Rgb) -> Block {
    Block {
        height: thickness,
        ink: vec![Ink::fill(Rect::from_origin(point(width, thickness)), colour)],
    }
}
