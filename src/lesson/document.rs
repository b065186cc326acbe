//! Gathers a lesson's sections from its games, within the size limits, and numbers its figures.

use std::collections::HashMap;
use std::sync::Arc;

use super::part::{Illustration, Part, illustrations};
use super::prose::{self, Context, Footnotes, Placed, Reference, image_files, references};
use super::section::{Gatherer, Section};
use crate::diagram::{Image, Theme};
use crate::notation::{Cover, Lang};
use crate::replay::{Block, Game, closest};
use crate::source::{GameText, decode_line, drawable, lines};
use crate::words::lesson as words;

const KIB: usize = 1024;
/// A crowded picture counts as several: one for each this many bytes of its SVG.
const BYTES_A_PICTURE: usize = 40 * KIB;
/// A card or a marble in the prose counts as this many bytes of text.
const BYTES_AN_ICON: usize = 100;

/// The lesson has outgrown one of its limits.
pub(crate) struct TooLarge;

/// A reference to no figure.
pub(crate) struct BadReference {
    pub line: u64,
    pub written: String,
    /// The name that was probably meant.
    pub nearest: Option<String>,
}

/// Where the answers to the exercises go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Answers {
    /// Under their exercises, where a reader can unfold them. On paper this is `AtTheEnd`.
    Folded,
    AtTheEnd,
    LeftOut,
    Alone,
}

fn line_with(text: &GameText, wanted: &str) -> Option<u64> {
    let index = lines(&text.bytes).position(|line| decode_line(line).contains(wanted))?;
    Some(text.first_line + index as u64)
}

pub(crate) struct Lesson {
    pub(crate) lang: Lang,
    pub(super) theme: Theme,
    /// The theme of a second copy of each picture, for a page that follows dark mode.
    dark: Option<Theme>,
    /// The prose above the first game. `finish` makes a section of it.
    opening_prose: String,
    pub(super) introduction: Section,
    pub(super) sections: Vec<Section>,
    /// The printed number of each figure and panel, by the key of a reference to it.
    numbers: HashMap<String, String>,
    /// Each comes with its line.
    references: Vec<(u64, Reference)>,
    /// The file of each image that the prose places, with its line.
    pub(crate) image_files: Vec<(u64, String)>,
    images: HashMap<String, Arc<Placed>>,
    /// Whether it is a maker's rule sheet, whose cover is only a band across the first page.
    pub(super) is_own_text: bool,
    /// Whether its exercises can be played on its page.
    pub(crate) is_played: bool,
    pictures: usize,
    text_bytes: usize,
}

impl Lesson {
    // A lesson is held whole in memory. These are far above any book's needs.
    pub(crate) const MOST_PICTURES: usize = 1000;
    pub(crate) const MOST_TEXT_KIB: usize = 512;

    pub(crate) fn new(lang: Lang, theme: Theme, dark: Option<Theme>) -> Self {
        Self {
            lang,
            theme: theme.for_small_pictures(),
            dark: dark.map(Theme::for_small_pictures),
            opening_prose: String::new(),
            introduction: Section::default(),
            sections: Vec::new(),
            numbers: HashMap::new(),
            references: Vec::new(),
            image_files: Vec::new(),
            images: HashMap::new(),
            is_own_text: false,
            is_played: false,
            pictures: 0,
            text_bytes: 0,
        }
    }

    pub(super) fn grow(&mut self, text_bytes: usize, pictures: &[usize]) -> Result<(), TooLarge> {
        self.text_bytes += text_bytes;
        self.pictures +=
            pictures.iter().map(|bytes| bytes.div_ceil(BYTES_A_PICTURE)).sum::<usize>();
        if self.text_bytes > Self::MOST_TEXT_KIB * KIB || self.pictures > Self::MOST_PICTURES {
            return Err(TooLarge);
        }
        Ok(())
    }

    /// `lang` is the language to draw and tell this game in.
    pub(crate) fn add(&mut self, game: &Game, text: &GameText, lang: Lang) -> Result<(), TooLarge> {
        let (theme, dark) = (self.theme.clone(), self.dark.clone());
        let Some(mut gatherer) = Gatherer::new(game, lang, &theme, dark.as_ref()) else {
            return Ok(());
        };
        let introduction = game.introduction.as_deref().unwrap_or_default();
        // Even a section with no title takes some room.
        let title_bytes = game.header().title.as_ref().map_or(1, String::len);
        let cover = if game.cover.is_some() { &[BYTES_A_PICTURE][..] } else { &[] };
        self.grow(introduction.len() + title_bytes, cover)?;
        for index in 0..game.blocks.len() {
            let (text_bytes, pictures) = gatherer.add(index);
            self.grow(text_bytes, &pictures)?;
        }
        let (text_bytes, pictures) = gatherer.add_solutions(self.is_played);
        self.grow(text_bytes, &pictures)?;
        let prose = game.blocks.iter().filter_map(|block| match block {
            Block::Prose(prose) => Some(prose.as_str()),
            _ => None,
        });
        for prose in [introduction].into_iter().chain(prose) {
            self.grow(prose.matches('{').count() * BYTES_AN_ICON, &[])?;
            self.note_references(prose, text);
            for file in image_files(prose) {
                self.grow(0, &[BYTES_A_PICTURE])?;
                let line = line_with(text, &file).unwrap_or(text.first_line);
                self.image_files.push((line, file));
            }
        }
        self.opening_prose += &drawable(introduction);
        self.sections.push(gatherer.finish());
        Ok(())
    }

    fn note_references(&mut self, prose: &str, text: &GameText) {
        for reference in references(prose) {
            if self.references.iter().any(|(_, known)| known.key == reference.key) {
                continue;
            }
            // One that is broken across two lines is found by its end.
            let (_, ending) = reference.written.rsplit_once(' ').unwrap_or_default();
            let line = line_with(text, &reference.written).or_else(|| line_with(text, ending));
            self.references.push((line.unwrap_or(text.first_line), reference));
        }
    }

    pub(crate) fn add_image(&mut self, file: String, image: Image) {
        self.images.insert(file, Placed::of(image));
    }

    /// The bytes that an image takes in a page, once it has been added.
    pub(crate) fn image_bytes(&self, file: &str) -> Option<usize> {
        self.images.get(file).map(|placed| placed.image.address.len())
    }

    /// Puts the covers at the two ends, and numbers the figures as they are printed: those of the
    /// answers after all the rest, so that a worksheet has the same numbers with its key or without.
    pub(crate) fn finish(&mut self) -> Result<(), BadReference> {
        self.introduction.footnotes = Footnotes::take_from(vec![&mut self.opening_prose]);
        self.introduction.parts = vec![Part::Prose(self.opening_prose.clone())];
        self.sections.sort_by_key(|section| match section.cover {
            Some(Cover::Front) => 0,
            None => 1,
            Some(Cover::Back) => 2,
        });
        let is_in_body = |section: &Section| section.cover != Some(Cover::Back);
        let (body, back) = self.sections.split_at(self.sections.partition_point(is_in_body));
        let in_order = body
            .iter()
            .map(|section| &section.parts)
            .chain(self.sections.iter().map(|section| &section.answer))
            .chain(back.iter().map(|section| &section.parts));
        let mut numbers = HashMap::new();
        let mut count = 0;
        for one in in_order.flat_map(|parts| illustrations(parts)) {
            let (Some(name), Some(key)) = (&one.name, one.key()) else { continue };
            let number = numbers.entry(name.clone()).or_insert_with(|| {
                count += 1;
                count.to_string()
            });
            let number = number.chars().chain(one.letter).collect();
            numbers.insert(key, number);
        }
        self.numbers = numbers;
        self.check_references()
    }

    fn check_references(&self) -> Result<(), BadReference> {
        let is_bad =
            |(_, reference): &&(u64, Reference)| !self.numbers.contains_key(&reference.key);
        let Some((line, reference)) = self.references.iter().find(is_bad) else { return Ok(()) };
        let mut keys: Vec<&String> = self.numbers.keys().collect();
        keys.sort();
        let nearest = closest(&reference.key, keys).cloned();
        Err(BadReference { line: *line, written: reference.written.clone(), nearest })
    }

    pub(crate) fn has_answers(&self) -> bool {
        self.sections.iter().any(|section| !section.answer.is_empty())
    }

    pub(super) fn context(&self) -> Context<'_> {
        Context::new(&self.theme, self.lang, &self.numbers, &self.images)
    }

    /// Such as "Figure 3a."
    pub(super) fn label(&self, illustration: &Illustration) -> Option<String> {
        let numbered = || Some(words::figure(self.lang, self.numbers.get(&illustration.key()?)?));
        illustration.label.clone().or_else(numbered)
    }

    /// The introduction's first heading, or else the first title.
    pub(crate) fn title(&self) -> String {
        let first_title = || self.sections.iter().find_map(|section| section.title.clone());
        prose::first_heading(&self.opening_prose)
            .or_else(first_title)
            .unwrap_or_else(|| "TOK".to_owned())
    }
}
