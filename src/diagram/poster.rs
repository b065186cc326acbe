//! A game's result as one upright picture, to be sent from a phone.

use super::element::{El, circle, el, group, line, picture_document, rect, rounded_rect, view_box};
use super::font::Font;
use super::line_break::wrap;
use super::paint::small_marble;
use super::picture::Picture;
use super::plane::{Point, Rect, point};
use super::rgb::Rgb;
use super::scene::Ball;
use super::stage::Stage;
use super::text::{self, Anchor};
use super::theme::HoleNames;
use crate::rules::Seat;

pub(super) const GREEN: Rgb = Rgb([0x15, 0x46, 0x3a]);
pub(super) const PALE_GREEN: Rgb = Rgb([0xbf, 0xd8, 0xcb]);
pub(super) const CREAM: Rgb = Rgb([0xfb, 0xf7, 0xec]);
pub(super) const INK: Rgb = Rgb([0x2b, 0x21, 0x18]);
pub(super) const SOFT_INK: Rgb = Rgb([0x6b, 0x5d, 0x4a]);
const RULE: Rgb = Rgb([0xe6, 0xdc, 0xc4]);

/// The page grows taller only if its words need the room.
pub(super) const PAGE: Point = point(1080.0, 1350.0);
pub(super) const MARGIN: f32 = 56.0;
pub(super) const ROOM: f32 = PAGE.x - 2.0 * MARGIN;
pub(super) const GAP: f32 = 36.0;
pub(super) const SMALL_GAP: f32 = 12.0;
const LEADING: f32 = 1.3;

const TITLE_FONT: Font = Font::bold(34.0);
/// A title may be of any length, and the rest of one is left out.
const MOST_TITLE_LINES: usize = 3;
const HEADLINE_FONT: Font = Font::bold(104.0);
/// A headline shrinks to stay on one line, but no further than this.
const LEAST_HEADLINE_SIZE: f32 = 60.0;
const HEADLINE_MARBLE_RADIUS: f32 = 42.0;
const MARBLE_RIM: f32 = 4.0;
pub(super) const SUBLINE_FONT: Font = Font::regular(38.0);

const PADDING: f32 = 32.0;
const CORNER_RADIUS: f32 = 28.0;
const RULE_WIDTH: f32 = 2.0;
const COLUMN_FONT: Font = Font::bold(27.0);
const LEAST_COLUMN_WIDTH: f32 = 90.0;
const ROW_SIZE: f32 = 40.0;
/// If any name needs a second line, all are set in this size.
const SMALL_ROW_SIZE: f32 = 30.0;
pub(super) const ROW_MARBLE_RADIUS: f32 = 22.0;

const NOTES_WIDTH: f32 = 400.0;
pub(super) const NOTE_HEADING_FONT: Font = Font::bold(32.0);
pub(super) const NOTE_FONT: Font = Font::regular(34.0);
const LEAST_BOARD_HEIGHT: f32 = 380.0;

pub(crate) struct Poster<'a> {
    pub title: &'a str,
    pub winner: Seat,
    pub headline: &'a str,
    pub subline: &'a str,
    /// A row's count is shown only if it has a column.
    pub columns: &'a [String],
    pub rows: Vec<PosterRow<'a>>,
    /// A heading, and its text.
    pub highlight: Option<[&'a str; 2]>,
    pub remark: Option<&'a str>,
    pub board: Picture,
}

pub(crate) struct PosterRow<'a> {
    pub seat: Seat,
    pub name: &'a str,
    pub counts: &'a [u32],
}

/// Text that has been broken into lines.
pub(super) struct Paragraph {
    lines: Vec<String>,
    font: Font,
}

impl Paragraph {
    pub(super) fn new(text: &str, font: Font, room: f32) -> Self {
        Self { lines: wrap(text, font, room), font }
    }

    pub(super) fn height(&self) -> f32 {
        self.lines.len() as f32 * self.font.size * LEADING
    }

    pub(super) fn draw(&self, top_left: Point, colour: Rgb) -> El {
        let lines = self.lines.iter().enumerate().map(|(index, content)| {
            let middle = (index as f32 + 0.5) * self.font.size * LEADING;
            text::line(top_left + point(0.0, middle), self.font, Anchor::Start, content)
        });
        el("g").fill(colour).children(lines)
    }
}

/// A drawn part of the page, whose top is at 0.
pub(super) struct Part {
    pub content: El,
    pub height: f32,
}

impl Stage {
    pub(crate) fn poster(&self, poster: &Poster<'_>) -> String {
        let band = band(self, poster);
        let row = |row: &PosterRow<'_>| TableRow {
            sign: el("g").child(marble(self, row.seat, Point::ORIGIN, ROW_MARBLE_RADIUS)),
            name: row.name.to_owned(),
            is_bold: row.seat == poster.winner,
            cells: row.counts.iter().map(u32::to_string).collect(),
        };
        let table = table(poster.columns, poster.rows.iter().map(row).collect());
        let notes = notes(poster);

        let table_top = band.height + GAP;
        let top = table_top + table.height + GAP;
        let least_height = notes.height.max(LEAST_BOARD_HEIGHT);
        let size = point(PAGE.x, PAGE.y.max(top + least_height + GAP).ceil());
        let left = if notes.height > 0.0 { MARGIN + NOTES_WIDTH + SMALL_GAP } else { MARGIN };
        let board_area = Rect { min: point(left, top), max: size - point(MARGIN, GAP) };
        let notes_top = board_area.centre().y - notes.height / 2.0;

        let page = Rect::from_origin(size);
        picture_document(&view_box(page), poster.headline, poster.subline)
            .sized(size)
            .child(rect(page).fill(CREAM))
            .child(band.content)
            .child(table.content.moved(point(0.0, table_top)))
            .child(notes.content.moved(point(MARGIN, notes_top)))
            .child(board(self, &poster.board, board_area))
            .to_string()
    }
}

fn marble(stage: &Stage, seat: Seat, centre: Point, radius: f32) -> El {
    let colour = stage.composer.board().colour(seat);
    let ball = Ball { colour, initial: stage.composer.lettering.initials[seat.index()] };
    small_marble(stage.theme(), ball, Rect::around(centre, radius))
}

fn band(stage: &Stage, poster: &Poster<'_>) -> Part {
    let mut title = Paragraph::new(poster.title, TITLE_FONT, ROOM);
    if title.lines.len() > MOST_TITLE_LINES {
        title.lines.truncate(MOST_TITLE_LINES);
        title.lines[MOST_TITLE_LINES - 1].push('…');
    }
    let indent = 2.0 * (HEADLINE_MARBLE_RADIUS + MARBLE_RIM + SMALL_GAP);
    let fitted = HEADLINE_FONT.fitted(poster.headline, ROOM - indent).size.floor();
    let font = Font::bold(fitted.max(LEAST_HEADLINE_SIZE));
    let headline = Paragraph::new(poster.headline, font, ROOM - indent);
    let subline = Paragraph::new(poster.subline, SUBLINE_FONT, ROOM);

    let headline_height = headline.height().max(indent);
    let headline_middle = MARGIN + title.height() + SMALL_GAP + headline_height / 2.0;
    let subline_top = headline_middle + headline_height / 2.0 + SMALL_GAP;
    let height = subline_top + subline.height() + MARGIN;

    // A green or a black marble needs the rim to be seen on the band.
    let rim_radius = HEADLINE_MARBLE_RADIUS + MARBLE_RIM;
    let centre = point(MARGIN + rim_radius, headline_middle);
    let headline_at = point(MARGIN + indent, headline_middle - headline.height() / 2.0);
    let content = group("band")
        .child(rect(Rect::from_origin(point(PAGE.x, height))).fill(GREEN))
        .child(title.draw(point(MARGIN, MARGIN), PALE_GREEN))
        .child(circle(centre, rim_radius).fill(CREAM))
        .child(marble(stage, poster.winner, centre, HEADLINE_MARBLE_RADIUS))
        .child(headline.draw(headline_at, CREAM))
        .child(subline.draw(point(MARGIN, subline_top), CREAM));
    Part { content, height }
}

/// The middle of each column, and where the room for the names ends.
fn column_places(columns: &[String]) -> (Vec<f32>, f32) {
    let mut right = PAGE.x - MARGIN - PADDING;
    let mut middles = Vec::new();
    for column in columns.iter().rev() {
        let width = COLUMN_FONT.width(column).max(LEAST_COLUMN_WIDTH);
        middles.insert(0, right - width / 2.0);
        right -= width + GAP;
    }
    (middles, right)
}

pub(super) struct TableRow {
    /// It stands before the name, and is drawn round the origin.
    pub sign: El,
    pub name: String,
    pub is_bold: bool,
    pub cells: Vec<String>,
}

pub(super) fn table(columns: &[String], rows: Vec<TableRow>) -> Part {
    let (middles, names_right) = column_places(columns);
    let left = MARGIN + PADDING;
    let names_left = left + 2.0 * (ROW_MARBLE_RADIUS + SMALL_GAP);
    let room = names_right - names_left;
    let fits = |row: &TableRow| Font::bold(ROW_SIZE).width(&row.name) <= room;
    let size = if rows.iter().all(fits) { ROW_SIZE } else { SMALL_ROW_SIZE };

    let mut cells = el("g").fill(INK);
    let mut top = SMALL_GAP;
    for (column, &x) in columns.iter().zip(&middles) {
        let at = point(x, SMALL_GAP + COLUMN_FONT.size);
        cells = cells.child(text::line(at, COLUMN_FONT, Anchor::Middle, column).fill(SOFT_INK));
        top = at.y + COLUMN_FONT.size;
    }
    for row in rows {
        if top > SMALL_GAP {
            cells =
                cells.child(line(&[point(left, top), point(PAGE.x - left, top)], RULE, RULE_WIDTH));
        }
        let font = if row.is_bold { Font::bold } else { Font::regular };
        let name = Paragraph::new(&row.name, font(size), room);
        let height = name.height().max(2.0 * ROW_MARBLE_RADIUS) + 2.0 * SMALL_GAP;
        let middle = top + height / 2.0;
        let count = |(count, &x): (&String, &f32)| {
            text::line(point(x, middle), font(ROW_SIZE), Anchor::Middle, count)
        };
        cells = cells
            .child(row.sign.moved(point(left + ROW_MARBLE_RADIUS, middle)))
            .child(name.draw(point(names_left, middle - name.height() / 2.0), INK))
            .children(row.cells.iter().zip(&middles).map(count));
        top += height;
    }

    let height = top + SMALL_GAP;
    let area = Rect { min: point(MARGIN, 0.0), max: point(PAGE.x - MARGIN, height) };
    let sheet = rounded_rect(area, CORNER_RADIUS).fill(Rgb::WHITE).stroke(RULE, RULE_WIDTH);
    Part { content: group("table").child(sheet).child(cells), height }
}

/// The words that stand beside the board.
fn notes(poster: &Poster<'_>) -> Part {
    let mut paragraphs = Vec::new();
    if let Some([heading, text]) = poster.highlight {
        paragraphs.push((heading, NOTE_HEADING_FONT, GREEN, 0.0));
        paragraphs.push((text, NOTE_FONT, INK, SMALL_GAP));
    }
    paragraphs.extend(poster.remark.map(|remark| (remark, NOTE_HEADING_FONT, GREEN, GAP)));

    let mut content = group("notes");
    let mut height = 0.0;
    for (text, font, colour, gap_above) in paragraphs {
        let paragraph = Paragraph::new(text, font, NOTES_WIDTH);
        content = content.child(paragraph.draw(point(0.0, height + gap_above), colour));
        height += gap_above + paragraph.height();
    }
    Part { content, height }
}

/// The holes have no names here, since they would be too small to read.
fn board(stage: &Stage, picture: &Picture, area: Rect) -> El {
    let mut theme = stage.theme().clone();
    theme.hole_names = HoleNames::None;
    let lettering = stage.composer.lettering.clone();
    let players = picture.players;
    let painted = Stage::new(*stage.composer.board(), players, Seat::FIRST, lettering, theme)
        .painted(picture);
    let size = painted.frame.size();
    let scale = (area.size().x / size.x).min(area.size().y / size.y);
    let corner = area.centre() - painted.frame.centre() * scale;
    group("board").scaled(corner, scale).fragment(&painted.markup())
}
