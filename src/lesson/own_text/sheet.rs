//! Makes a lesson of a maker's text and the rule book's figures.

use super::blocks::{Block, Kind};
use super::labels::Label;
use super::manuscript::Manuscript;
use crate::lesson::document::{Lesson, TooLarge};
use crate::lesson::part::{Illustration, Part, illustrations};
use crate::lesson::prose::{Footnotes, first_heading};
use crate::lesson::section::Section;
use crate::notation::Cover;

/// A longer first line is no title, and a longer second one does not go under it.
const LONGEST_TITLE: usize = 60;

fn is_short(block: &Block) -> bool {
    block.bare().chars().count() <= LONGEST_TITLE && !block.text.contains(['\n', '['])
}

fn is_title(block: &Block) -> bool {
    let may_be = matches!(block.kind, Kind::Heading(None) | Kind::Paragraph);
    is_short(block)
        && (matches!(block.kind, Kind::Heading(Some(1)))
            || (may_be && !block.bare().ends_with(['.', ':'])))
}

/// What the first blocks give to the banner.
#[derive(Default)]
struct Opening<'a> {
    title: Option<&'a Block>,
    logo: Option<&'a Block>,
    subtitle: Option<&'a Block>,
}

impl<'a> Opening<'a> {
    /// With the blocks that are left. A text with no title has no banner.
    fn of(blocks: &'a [Block]) -> (Self, &'a [Block]) {
        let mut opening = Self::default();
        let mut taken = 0;
        for block in blocks {
            let place = match block.kind {
                Kind::Image => &mut opening.logo,
                _ if opening.title.is_none() && is_title(block) => &mut opening.title,
                Kind::Paragraph if opening.title.is_some() && is_short(block) => {
                    &mut opening.subtitle
                }
                _ => break,
            };
            if place.is_some() {
                break;
            }
            *place = Some(block);
            taken += 1;
        }
        if opening.title.is_some() {
            (opening, &blocks[taken..])
        } else {
            (Self::default(), blocks)
        }
    }
}

fn panels(book: &[Section], label: &Label) -> Vec<Illustration> {
    let name = Some(format!("fig-{}", label.number));
    let all = book.iter().flat_map(|section| illustrations(&section.parts));
    let labelled = |panel: &Illustration| {
        let letter = panel.letter.map(|letter| format!(" ({letter})")).unwrap_or_default();
        Illustration { label: Some(label.written.clone() + &letter), ..panel.clone() }
    };
    all.filter(|panel| panel.name == name).map(labelled).collect()
}

impl Lesson {
    /// This is the rule book. It keeps only its pictures, and gets the text in place of its own.
    pub(crate) fn rewrite_as(&mut self, text: &Manuscript) -> Result<(), TooLarge> {
        let book = std::mem::take(&mut self.sections);
        self.is_own_text = true;
        let (opening, blocks) = Opening::of(&text.blocks);
        if let Some(title) = opening.title {
            let prose: Vec<String> =
                opening.logo.into_iter().chain(opening.subtitle).map(Block::markdown).collect();
            self.sections.push(Section {
                title: first_heading(&format!("# {}", title.text)),
                cover: Some(Cover::Front),
                cover_picture: book.iter().find_map(|section| section.cover_picture.clone()),
                parts: vec![Part::Prose(prose.join("\n\n"))],
                ..Section::default()
            });
        }
        let mut parts = Vec::new();
        for block in blocks {
            match (&block.kind, parts.last_mut()) {
                (Kind::Figure(label), _) => {
                    let row = panels(&book, label);
                    self.grow(0, &Vec::from_iter(row.iter().map(|panel| panel.drawing.svg.len())))?;
                    parts.push(Part::Figures { row, share: None });
                }
                (_, Some(Part::Prose(prose))) => prose.extend(["\n\n", &block.markdown()]),
                _ => parts.push(Part::Prose(block.markdown())),
            }
        }
        let prose = parts
            .iter_mut()
            .filter_map(|part| if let Part::Prose(text) = part { Some(text) } else { None });
        let footnotes = Footnotes::take_from(prose.collect());
        self.sections.push(Section { parts, footnotes, ..Section::default() });
        Ok(())
    }
}
