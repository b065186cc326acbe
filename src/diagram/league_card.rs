//! A league as one upright picture, to be sent from a phone.

use super::element::{circle, el, group, picture_document, rect, view_box};
use super::font::Font;
use super::plane::{Point, Rect, point};
use super::poster::{
    CREAM, GAP, GREEN, INK, MARGIN, NOTE_FONT, NOTE_HEADING_FONT, PAGE, PALE_GREEN, Paragraph,
    ROOM, ROW_MARBLE_RADIUS, SMALL_GAP, SOFT_INK, SUBLINE_FONT, TableRow, table,
};
use super::text::{self, Anchor};

const TITLE_FONT: Font = Font::bold(84.0);
const PLACE_FONT: Font = Font::bold(26.0);
const KEY_FONT: Font = Font::regular(28.0);

pub(crate) struct LeagueCard<'a> {
    pub title: &'a str,
    pub overview: &'a str,
    /// The first is the headings, and each begins with a name.
    pub rows: Vec<&'a [String]>,
    pub key: &'a str,
    /// Each is a heading and its text.
    pub notes: Vec<(&'a str, String)>,
}

impl LeagueCard<'_> {
    pub(crate) fn svg(&self) -> String {
        let title = Paragraph::new(self.title, TITLE_FONT, ROOM);
        let overview = Paragraph::new(
            self.overview,
            SUBLINE_FONT.fitted(self.overview, ROOM - SMALL_GAP),
            ROOM,
        );
        let band_height = GAP + title.height() + overview.height() + GAP;
        let mut content = group("league")
            .child(rect(Rect::from_origin(point(PAGE.x, band_height))).fill(GREEN))
            .child(title.draw(point(MARGIN, GAP), CREAM))
            .child(overview.draw(point(MARGIN, GAP + title.height()), PALE_GREEN));
        let mut top = band_height + GAP;
        let mut paragraphs = Vec::new();
        if let Some((headings, rows)) = self.rows.split_first() {
            let row = |(place, row): (usize, &&[String])| {
                let number =
                    text::line(Point::ORIGIN, PLACE_FONT, Anchor::Middle, &place.to_string());
                let disc = circle(Point::ORIGIN, ROW_MARBLE_RADIUS).fill(GREEN);
                let sign = el("g").child(disc).child(number.fill(CREAM));
                TableRow {
                    sign,
                    name: row[0].clone(),
                    is_bold: place == 1,
                    cells: row[1..].to_vec(),
                }
            };
            let drawn = table(&headings[1..], (1..).zip(rows).map(row).collect());
            content = content.child(drawn.content.moved(point(0.0, top)));
            top += drawn.height;
            paragraphs.push((self.key, KEY_FONT, SOFT_INK, SMALL_GAP));
        }
        for (heading, told) in &self.notes {
            paragraphs.push((heading, NOTE_HEADING_FONT, GREEN, 2.0 * SMALL_GAP));
            paragraphs.push((told, NOTE_FONT, INK, 0.0));
        }
        for (told, font, colour, gap_above) in paragraphs {
            let paragraph = Paragraph::new(told, font, ROOM);
            content = content.child(paragraph.draw(point(MARGIN, top + gap_above), colour));
            top += gap_above + paragraph.height();
        }
        let page = Rect::from_origin(point(PAGE.x, (top + MARGIN).ceil()));
        let picture =
            picture_document(&view_box(page), self.title, self.overview).sized(page.size());
        picture.child(rect(page).fill(CREAM)).child(content).to_string()
    }
}
