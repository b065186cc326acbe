//! Draws a document's pages as SVG, for a screen that cannot show a PDF.

use super::layout::Layout;
use super::strip::{Ink, Mark};
use crate::diagram::element::{El, el, picture_document, rect, view_box};
use crate::diagram::plane::{Rect, point};
use crate::diagram::text::{self, Anchor, baseline};

fn drawn(ink: &Ink) -> El {
    match &ink.mark {
        Mark::Text { text, font, colour, at } => {
            // SVG would drop the spaces at the ends, and stretch the rest to fill their room.
            let words = text.trim_start();
            let left = at.x + font.width(&text[..text.len() - words.len()]);
            let middle = point(left, at.y - baseline(0.0, font.size));
            text::line(middle, *font, Anchor::Start, words.trim_end()).fill(*colour)
        }
        Mark::Code { text, size, colour, at } => {
            let line =
                el("text").num("x", at.x).num("y", at.y).num("font-size", *size).fill(*colour);
            line.set("font-family", "monospace").set("text-anchor", "start").content(text)
        }
        Mark::Fill(area, colour) => rect(*area).fill(*colour),
        Mark::Picture(drawing, area) => {
            let own_size = view_box(Rect::from_origin(drawing.size));
            el("svg").frame(*area).set("viewBox", own_size).fragment(&drawing.svg)
        }
    }
}

impl Layout<'_> {
    pub(crate) fn previews(&self) -> Vec<String> {
        let paper = Rect::from_origin(self.printing.page_size());
        let page = |inks: &Vec<Ink>| {
            let page = picture_document(&view_box(paper), "", "").sized(paper.size());
            page.child(rect(paper).fill(self.theme.paper))
                .children(inks.iter().map(drawn))
                .to_string()
        };
        self.pages.iter().map(page).collect()
    }
}
