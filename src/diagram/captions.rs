//! The text outside a picture's frame: the heading above it, and the captions below.

use super::element::{El, group, text};
use super::font::Font;
use super::line_break::wrap;
use super::picture::{Caption, Picture};
use super::plane::{Rect, point};
use super::theme::{Rgb, Theme};

/// A longer title is cut, since it stands on every turn.
const MOST_TITLE_LINES: usize = 3;
/// The subtitle shares the title's line if it leaves the title more than this share of the width.
const LEAST_TITLE_SHARE: f32 = 0.55;
const TITLE_LINE_SPACING: f32 = 1.25;

// These measures are multiples of the captions' text size.
const TITLE_SIZE: f32 = 1.25;
const SUBTITLE_SIZE: f32 = 0.92;
/// The subtitle is smaller, so it drops to stand on the title's baseline.
const SUBTITLE_DROP: f32 = 0.12;
const BELOW_HEADING: f32 = 0.8;
const ABOVE_CAPTIONS: f32 = 0.5;
const ABOVE_PARAGRAPH: f32 = 0.35;
const LINE_HEIGHT: f32 = 1.32;
/// Turns are mostly one or two lines long, and flip better at one height.
const LEAST_TURN_CAPTIONS_HEIGHT: f32 = 3.49;

/// The title and the subtitle.
pub(super) struct Heading {
    pub element: El,
    pub top: f32,
}

impl Heading {
    /// A picture with no title has no heading.
    pub(super) fn draw(theme: &Theme, picture: &Picture, frame: Rect, size: f32) -> Option<Self> {
        let title = picture.title.as_deref()?;
        let subtitle = picture.subtitle.as_deref().unwrap_or_default();
        let title_size = size * TITLE_SIZE;
        let subtitle_size = size * SUBTITLE_SIZE;

        let width = frame.size().x;
        let beside_subtitle = width - Font::regular(subtitle_size).width(subtitle) - size;
        let shares_line = beside_subtitle > width * LEAST_TITLE_SHARE;
        let room = if shares_line { beside_subtitle } else { width };
        let lines = title_lines(title, Font::bold(title_size), room);

        let title_rows = lines.len().max(1);
        let rows = if shares_line { title_rows } else { title_rows + 1 };
        let top =
            frame.min.y - rows as f32 * title_size * TITLE_LINE_SPACING - size * BELOW_HEADING;
        let middle_of = |row: usize| top + (row as f32 + 0.5) * title_size * TITLE_LINE_SPACING;

        let mut heading = group("heading").set("text-anchor", "start").fill(theme.ink);
        for (row, line) in lines.iter().enumerate() {
            let at = point(frame.min.x, middle_of(row));
            heading = heading.child(text(at, title_size, line).bold());
        }
        let subtitle = if shares_line {
            let at = point(frame.max.x, middle_of(0) + size * SUBTITLE_DROP);
            text(at, subtitle_size, subtitle).set("text-anchor", "end")
        } else {
            text(point(frame.min.x, middle_of(title_rows)), subtitle_size, subtitle)
        };
        Some(Self { element: heading.child(subtitle.fill(theme.soft_ink)), top })
    }
}

fn title_lines(title: &str, font: Font, room: f32) -> Vec<String> {
    let room_for_ellipsis = font.size;
    let mut lines = wrap(title, font, room - room_for_ellipsis);
    if lines.len() > MOST_TITLE_LINES {
        lines.truncate(MOST_TITLE_LINES);
        lines[MOST_TITLE_LINES - 1].push('…');
    }
    lines
}

pub(super) struct Captions {
    pub paragraphs: Vec<El>,
    pub bottom: f32,
}

impl Captions {
    pub(super) fn draw(theme: &Theme, picture: &Picture, frame: Rect, size: f32) -> Self {
        let mut column = Column { frame, bottom: frame.max.y };
        if !picture.captions.is_empty() {
            column.bottom += size * ABOVE_CAPTIONS;
        }
        let mut paragraphs = Vec::with_capacity(picture.captions.len());
        for caption in &picture.captions {
            paragraphs.push(column.caption(theme, caption, size));
        }
        let mut bottom = column.bottom;
        if picture.title.is_some() {
            bottom = bottom.max(frame.max.y + size * LEAST_TURN_CAPTIONS_HEIGHT);
        }
        Self { paragraphs, bottom }
    }
}

/// The space under the frame, which fills from the top.
struct Column {
    frame: Rect,
    bottom: f32,
}

impl Column {
    fn caption(&mut self, theme: &Theme, caption: &Caption, size: f32) -> El {
        let regular = Font::regular(size);
        match caption {
            Caption::Plain(words) => self.paragraph(words, theme.ink, regular),
            Caption::Note(words) => self.paragraph(words, theme.soft_ink, regular).italic(),
            Caption::Reason(words) => self.paragraph(&format!("✗ {words}"), theme.alert, regular),
            Caption::Alert(words) => self.paragraph(words, theme.alert, Font::bold(size)).bold(),
        }
    }

    fn paragraph(&mut self, words: &str, colour: Rgb, font: Font) -> El {
        let line_height = font.size * LINE_HEIGHT;
        let mut paragraph = group("caption").set("text-anchor", "start").fill(colour);
        self.bottom += font.size * ABOVE_PARAGRAPH;
        for line in wrap(words, font, self.frame.size().x) {
            self.bottom += line_height;
            let at = point(self.frame.min.x, self.bottom - line_height / 2.0);
            paragraph = paragraph.child(text(at, font.size, &line));
        }
        paragraph
    }
}
