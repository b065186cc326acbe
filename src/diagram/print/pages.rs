//! Cuts a column of strips into pages.

use super::document::Run;
use super::paper::Sheets;
use super::setter::{Setter, TextStyle, line, rule};
use super::strip::{Block, Opening, Strip};
use crate::diagram::plane::{Point, Rect, point};

/// A margin is this share of the page's width, within these limits.
const MARGIN: f32 = 0.088;
const LEAST_MARGIN: f32 = 22.0;
const MOST_MARGIN: f32 = 56.0;
/// The bottom margin holds the page's number, and is deeper by this much.
const FOR_PAGE_NUMBER: f32 = 4.0;
const PAGE_NUMBER_SIZE: f32 = 8.0;

const ABOVE_NOTES: f32 = 8.0;
const NOTES_RULE: f32 = 0.4;

/// A page's figures go to each further tightness only if it would otherwise have this share empty.
const WORTH_TIGHTENING: [f32; 3] = [0.1, 0.18, 0.3];

/// The part of a page that lies inside its margins.
pub(super) fn text_area(page: Point) -> Rect {
    let margin = (page.x.min(page.y) * MARGIN).clamp(LEAST_MARGIN, MOST_MARGIN).round();
    let area = Rect::from_origin(page).grown(-margin);
    Rect { max: area.max - point(0.0, FOR_PAGE_NUMBER), ..area }
}

#[derive(Default)]
pub(super) struct Page<'a> {
    pub opening: Option<Opening>,
    strips: Vec<&'a Strip>,
    tightness: usize,
}

impl<'a> Page<'a> {
    /// The height that it would have with some more strips.
    fn height_with(&self, more: &[Strip], tightness: usize) -> f32 {
        let mut height = 0.0;
        let mut notes = 0.0;
        for strip in self.strips.iter().copied().chain(more) {
            if height > 0.0 {
                height += strip.space_above;
            }
            height += strip.at(tightness).height;
            notes += strip.notes.height;
        }
        if notes > 0.0 { height + ABOVE_NOTES + notes } else { height }
    }

    fn is_empty(&self) -> bool {
        self.strips.iter().all(|strip| strip.block.ink.is_empty())
    }

    /// Takes the strips if they fit, if need be with smaller figures.
    fn take(&mut self, strips: &'a [Strip], room: f32) -> bool {
        let empty_share = 1.0 - self.height_with(&[], self.tightness) / room;
        let most = WORTH_TIGHTENING.iter().filter(|&&least| empty_share > least).count();
        let fits = |&tightness: &usize| self.height_with(strips, tightness) <= room;
        let Some(tightness) = (self.tightness..=most.max(self.tightness)).find(fits) else {
            return false;
        };
        self.tightness = tightness;
        self.strips.extend(strips);
        true
    }

    /// All that is on it, placed from the corner of the paper. A blank page has no number.
    pub(super) fn block(&self, number: usize, setter: &Setter<'_>, paper: Point) -> Block {
        if let (Some(Opening::Cover), [cover, ..]) = (self.opening, &self.strips[..]) {
            return cover.block.clone();
        }
        let mut text = Block::default();
        let mut notes = Block::default();
        for strip in &self.strips {
            let space = if text.height > 0.0 { strip.space_above } else { 0.0 };
            text.add_below(strip.at(self.tightness), space);
            notes.add_below(&strip.notes, 0.0);
        }
        let area = text_area(paper);
        let mut page = Block::default();
        page.add(&text, area.min);
        if notes.height > 0.0 {
            let top = point(area.min.x, area.max.y - notes.height);
            page.add(
                &rule(area.size().x, NOTES_RULE, setter.theme.track_edge),
                top - point(0.0, ABOVE_NOTES / 4.0),
            );
            page.add(&notes, top);
        }
        if !self.is_empty() && self.opening != Some(Opening::BackCover) {
            let style = TextStyle {
                font: setter.font(PAGE_NUMBER_SIZE),
                colour: setter.theme.soft_ink,
                is_centred: true,
                ..setter.body(paper.x)
            };
            let number = line(&[Run::plain(number.to_string())], style, None);
            page.add(&number, point(0.0, (area.max.y + paper.y - number.height) / 2.0));
        }
        page
    }
}

/// `room` is the height of a page inside its margins. There is always at least one page.
pub(super) fn paginate(strips: &[Strip], room: f32) -> Vec<Page<'_>> {
    let mut pages = Vec::new();
    let mut page = Page::default();
    for group in strips.chunk_by(|strip, next| strip.keeps_with_next && next.opens.is_none()) {
        if let Some(opening) = group[0].opens {
            turn_over(&mut pages, &mut page);
            page.opening = Some(opening);
        }
        if page.take(group, room) {
            continue;
        }
        if Page::default().take(group, room) {
            turn_over(&mut pages, &mut page);
            page.take(group, room);
            continue;
        }
        // A group that is higher than a page breaks wherever it must.
        for strip in group.chunks(1) {
            if !page.take(strip, room) {
                turn_over(&mut pages, &mut page);
                if !page.take(strip, room) {
                    page.strips.extend(strip);
                }
            }
        }
    }
    if !page.is_empty() || pages.is_empty() {
        pages.push(page);
    }
    pages
}

fn turn_over<'a>(pages: &mut Vec<Page<'a>>, page: &mut Page<'a>) {
    if page.is_empty() {
        page.strips.clear();
    } else {
        pages.push(std::mem::take(page));
    }
}

/// Adds blank pages, before any back cover, until there are four for each sheet.
pub(super) fn fill_sheets(pages: &mut Vec<Page<'_>>) {
    let back = pages.iter().rposition(|page| page.opening == Some(Opening::BackCover));
    let blanks_at = back.unwrap_or(pages.len());
    while !pages.len().is_multiple_of(Sheets::PAGES_WHEN_FOLDED) {
        pages.insert(blanks_at, Page::default());
    }
}
