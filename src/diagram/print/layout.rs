//! Puts a document on its pages, at the size that fills as many as were asked for.

use super::document::Node;
use super::galley;
use super::pages::{fill_sheets, paginate, text_area};
use super::paper::{Printing, Sheets};
use super::setter::Setter;
use super::strip::Ink;
use super::structure::Structure;
use crate::diagram::theme::Theme;

/// The sizes that can be read and do not look odd, in hundredths of the usual one. That makes the
/// text from 8 to 14 points.
const SCALES: std::ops::RangeInclusive<u8> = 80..=140;
/// To save a page unasked, it goes down only to this.
const SNUG_SCALE: u8 = 90;
const SCALE_STEP: usize = 2;

/// No legible size gives the number of pages that was asked for. These do.
pub(crate) struct PageCounts(pub Vec<usize>);

pub(crate) struct Layout<'a> {
    pub(super) theme: &'a Theme,
    pub(super) printing: Printing,
    /// What is on each page, placed from the corner of the paper.
    pub(super) pages: Vec<Vec<Ink>>,
    pub(super) structure: Structure,
}

impl<'a> Layout<'a> {
    pub(crate) fn of(
        nodes: &[Node],
        theme: &'a Theme,
        printing: Printing,
    ) -> Result<Self, PageCounts> {
        let Some(wanted) = printing.pages else {
            return Ok(Self::scaled(nodes, theme, printing, 1.0));
        };
        let mut counts = Vec::new();
        for hundredths in SCALES.rev().step_by(SCALE_STEP) {
            let layout = Self::scaled(nodes, theme, printing, f32::from(hundredths) / 100.0);
            if layout.pages.len() == wanted {
                return Ok(layout);
            }
            counts.push(layout.pages.len());
        }
        counts.sort_unstable();
        counts.dedup();
        Err(PageCounts(counts))
    }

    /// Text that was not written for its pages may run a little over, and is then set smaller.
    pub(crate) fn snug(nodes: &[Node], theme: &'a Theme, printing: Printing) -> Self {
        let scales = (SNUG_SCALE..=100)
            .rev()
            .step_by(SCALE_STEP)
            .map(|hundredths| f32::from(hundredths) / 100.0);
        let layouts = scales.map(|scale| Self::scaled(nodes, theme, printing, scale));
        layouts
            .min_by_key(|layout| layout.pages.len())
            .unwrap_or_else(|| Self::scaled(nodes, theme, printing, 1.0))
    }

    /// Larger text is the usual text on smaller paper, enlarged.
    fn scaled(nodes: &[Node], theme: &'a Theme, printing: Printing, scale: f32) -> Self {
        let paper = printing.page_size() * (1.0 / scale);
        let room = text_area(paper).size();
        let mut setter = Setter { theme, room, structure: Structure::default() };
        let strips = galley::set(nodes, &mut setter, paper);
        let mut pages = paginate(&strips, room.y);
        // Blank pages would be no way to reach the number that was asked for.
        if printing.sheets == Sheets::Booklet && printing.pages.is_none() {
            fill_sheets(&mut pages);
        }
        let blocks = (1..).zip(&pages).map(|(number, page)| page.block(number, &setter, paper));
        let pages = blocks
            .map(|block| block.ink.into_iter().map(|ink| ink.scaled(scale)).collect())
            .collect();
        Self { theme, printing, pages, structure: setter.structure }
    }
}
