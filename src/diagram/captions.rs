//! The text outside a picture's frame: the heading above it, and the captions below.

use super::font::Font;
use super::line_break::wrap;
use super::paint::sign;
use super::picture::{Caption, Picture};
use super::plane::{Rect, point};
use super::rgb::Rgb;
use super::scene::Tone;
use super::stencil::push_in_ink;
use super::text::{Anchor, push_line};
use super::theme::Theme;

/// A longer title is cut, since it stands on every turn.
const MOST_TITLE_LINES: usize = 3;
/// The subtitle shares the title's line if it leaves the title more than this share of the width,
/// and breaks it no further.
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
/// Captions are mostly one or two lines long, and their pictures should have one height.
const LEAST_CAPTIONS_HEIGHT: f32 = 3.85;
/// What hangs before a caption, a sign or a panel's letter, takes this much room.
const HANGING_INDENT: f32 = 1.45;
const SIGN_RADIUS: f32 = 0.56;

/// The title and the subtitle.
pub(super) struct Heading {
    pub markup: String,
    pub top: f32,
}

impl Heading {
    /// A picture with no title has no heading.
    pub(super) fn draw(theme: &Theme, picture: &Picture, frame: Rect, size: f32) -> Option<Self> {
        let title = picture.title.as_deref()?;
        let subtitle = picture.subtitle.as_deref().unwrap_or_default();
        let title_size = size * TITLE_SIZE;
        let title_font = Font::bold(title_size).of(theme.typeface);
        let subtitle_font = Font::regular(size * SUBTITLE_SIZE).of(theme.typeface);

        let width = frame.size().x;
        let beside_subtitle = width - subtitle_font.width(subtitle) - size;
        let lines_in = |room| title_lines(title, title_font, room).len();
        let shares_line = beside_subtitle > width * LEAST_TITLE_SHARE
            && lines_in(beside_subtitle) == lines_in(width);
        let room = if shares_line { beside_subtitle } else { width };
        let lines = title_lines(title, title_font, room);

        let title_rows = lines.len().max(1);
        let rows = if shares_line { title_rows } else { title_rows + 1 };
        let top =
            frame.min.y - rows as f32 * title_size * TITLE_LINE_SPACING - size * BELOW_HEADING;
        let middle_of = |row: usize| top + (row as f32 + 0.5) * title_size * TITLE_LINE_SPACING;

        let mut title = String::new();
        for (row, words) in lines.iter().enumerate() {
            let at = point(frame.min.x, middle_of(row));
            push_line(&mut title, at, title_font, Anchor::Start, words);
        }
        let (at, anchor) = if shares_line {
            (point(frame.max.x, middle_of(0) + size * SUBTITLE_DROP), Anchor::End)
        } else {
            (point(frame.min.x, middle_of(title_rows)), Anchor::Start)
        };
        let mut lesser = String::new();
        push_line(&mut lesser, at, subtitle_font, anchor, subtitle);

        let mut markup = String::new();
        push_in_ink(&mut markup, "heading", theme.ink, &title);
        push_in_ink(&mut markup, "subheading", theme.soft_ink, &lesser);
        Some(Self { markup, top })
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
    pub markup: String,
    pub bottom: f32,
}

impl Captions {
    /// `letter` is that of a panel, and stands before its first caption or alone.
    pub(super) fn draw(
        theme: &Theme,
        captions: &[Caption],
        letter: Option<char>,
        frame: Rect,
        size: f32,
    ) -> Self {
        let mut column = Column { frame, size, bottom: frame.max.y, markup: String::new() };
        if captions.is_empty() && letter.is_none() {
            return Self { markup: column.markup, bottom: column.bottom };
        }
        column.bottom += size * ABOVE_CAPTIONS;
        if let Some(letter) = letter {
            column.hang_letter(letter, theme);
        }
        for caption in captions {
            column.caption(theme, caption);
        }
        let bottom = column.bottom.max(frame.max.y + size * LEAST_CAPTIONS_HEIGHT);
        Self { markup: column.markup, bottom }
    }
}

/// The space under the frame, which fills from the top.
struct Column {
    frame: Rect,
    size: f32,
    bottom: f32,
    markup: String,
}

impl Column {
    /// How far down the middle of the next paragraph's first line is.
    fn next_middle(&self) -> f32 {
        self.bottom + self.size * (ABOVE_PARAGRAPH + LINE_HEIGHT / 2.0)
    }

    fn hang_letter(&mut self, letter: char, theme: &Theme) {
        let at = point(self.frame.min.x, self.next_middle());
        let mut line = String::new();
        push_line(
            &mut line,
            at,
            Font::bold(self.size).of(theme.typeface),
            Anchor::Start,
            &format!("{letter}."),
        );
        push_in_ink(&mut self.markup, "letter", theme.ink, &line);
        self.frame.min.x += self.size * HANGING_INDENT;
    }

    fn caption(&mut self, theme: &Theme, caption: &Caption) {
        let size = self.size;
        let left = self.frame.min.x;
        let [regular, italic, bold] =
            [Font::regular, Font::italic, Font::bold].map(|font| font(size).of(theme.typeface));
        match caption {
            Caption::Plain(words) => self.paragraph(words, left, theme.ink, regular),
            Caption::Note(words) => self.paragraph(words, left, theme.soft_ink, italic),
            Caption::Alert(words) => self.paragraph(words, left, theme.alert, bold),
            Caption::Key(kind, words) => {
                let radius = size * SIGN_RADIUS;
                let area = Rect::around(point(left + radius, self.next_middle()), radius);
                sign(theme, *kind, Tone::Accent, area)
                    .set("class", "key")
                    .push_to(&mut self.markup);
                self.paragraph(words, left + size * HANGING_INDENT, theme.soft_ink, regular);
            }
        }
    }

    fn paragraph(&mut self, words: &str, left: f32, ink: Rgb, font: Font) {
        let line_height = font.size * LINE_HEIGHT;
        let mut lines = String::new();
        self.bottom += font.size * ABOVE_PARAGRAPH;
        for words in wrap(words, font, self.frame.max.x - left) {
            self.bottom += line_height;
            let at = point(left, self.bottom - line_height / 2.0);
            push_line(&mut lines, at, font, Anchor::Start, &words);
        }
        push_in_ink(&mut self.markup, "caption", ink, &lines);
    }
}
