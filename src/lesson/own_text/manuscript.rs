//! Reads a maker's text, and settles its language and where its figures go.

use std::collections::{BTreeSet, HashMap};

use super::blocks::{Block, Kind, LineEnds, blocks};
use super::labels::{Label, mentions};
use crate::lesson::prose::image_files;
use crate::notation::{Lang, folded};
use crate::source::{decode_text, drawable, foreign};

const COMMON_ENGLISH: &str = "the and of to your is with each you marble marbles card cards figure";
const COMMON_SPANISH: &str =
    "el la los las de y que en un una tu su se con canica canicas carta cartas figura";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TextError {
    /// It is neither text nor a .docx that can be read.
    NoText,
    Empty,
    TooLong,
    NoSuchFigure {
        line: u64,
        written: String,
    },
}

pub(crate) struct Manuscript {
    /// Each figure has a block at its place.
    pub(super) blocks: Vec<Block>,
    /// The images that a .docx has inside it, by the name that the blocks give them.
    pub embedded: HashMap<String, Vec<u8>>,
    pub lang: Option<Lang>,
}

fn language(text: &str) -> Option<Lang> {
    let text = text.to_lowercase();
    let count = |common: &str| {
        let common: BTreeSet<&str> = common.split(' ').collect();
        text.split(|c: char| !c.is_alphabetic()).filter(|word| common.contains(word)).count()
    };
    let [english, spanish] = [COMMON_ENGLISH, COMMON_SPANISH].map(count);
    (english != spanish).then_some(if english > spanish { Lang::En } else { Lang::Es })
}

fn check(label: &Label, line: u64) -> Result<(), TextError> {
    if (1..=Manuscript::FIGURES).contains(&label.number) {
        return Ok(());
    }
    Err(TextError::NoSuchFigure { line, written: label.written.clone() })
}

/// A figure with no line of its own follows the paragraph that first mentions it.
fn with_all_figures(blocks: Vec<Block>) -> Result<Vec<Block>, TextError> {
    let mut placed = BTreeSet::new();
    for block in &blocks {
        if let Kind::Figure(label) = &block.kind {
            placed.insert(label.number);
        }
    }
    let mut all = Vec::new();
    let mut waiting = Vec::new();
    for block in blocks {
        // A figure does not part an item from what belongs to it.
        if !matches!(block.kind, Kind::InList(1..)) {
            all.append(&mut waiting);
        }
        for (line_ends, label) in mentions(&block.text) {
            let line = block.line + line_ends as u64;
            check(&label, line)?;
            if placed.insert(label.number) {
                waiting.push(Block { line, kind: Kind::Figure(label), text: String::new() });
            }
        }
        all.push(block);
    }
    all.append(&mut waiting);
    Ok(all)
}

impl Manuscript {
    /// Those of the rule book.
    pub(crate) const FIGURES: u32 = 9;
    pub(crate) const MOST_TEXT_KIB: usize = 200;
    pub(crate) const MOST_FILE_MIB: u64 = 32;

    pub(crate) fn read(bytes: &[u8], is_markdown: bool) -> Result<Self, TextError> {
        #[cfg(feature = "workbooks")]
        if bytes.starts_with(b"PK\x03\x04") {
            let converted = super::docx::convert(bytes).ok_or(TextError::NoText)?;
            let manuscript = Self::of(converted.markdown.as_bytes(), LineEnds::EndParagraphs)?;
            return Ok(Self { embedded: converted.images, ..manuscript });
        }
        if foreign(bytes).is_some() {
            return Err(TextError::NoText);
        }
        Self::of(bytes, if is_markdown { LineEnds::AreSpaces } else { LineEnds::AreUnknown })
    }

    fn of(bytes: &[u8], line_ends: LineEnds) -> Result<Self, TextError> {
        if bytes.len() > Self::MOST_TEXT_KIB << 10 {
            return Err(TextError::TooLong);
        }
        // A word processor may part lines with these, and two words must not run together.
        let text = decode_text(bytes).replace(['\u{b}', '\u{c}', '\u{2028}', '\u{2029}'], " ");
        let text = drawable(&text);
        let blocks = with_all_figures(blocks(&text, line_ends))?;
        if blocks.is_empty() {
            return Err(TextError::Empty);
        }
        Ok(Self { blocks, embedded: HashMap::new(), lang: language(&text) })
    }

    pub(crate) fn figures(&self) -> BTreeSet<u32> {
        let number = |block: &Block| {
            if let Kind::Figure(label) = &block.kind { Some(label.number) } else { None }
        };
        self.blocks.iter().filter_map(number).collect()
    }

    /// The file of each image that it places, with its line.
    pub(crate) fn image_files(&self) -> Vec<(u64, String)> {
        let of_block = |block: &Block| {
            let line = block.line;
            image_files(&block.text).into_iter().map(move |file| (line, file))
        };
        self.blocks.iter().flat_map(of_block).collect()
    }

    /// Puts an image above all else.
    pub(crate) fn add_logo(&mut self, file: &str) {
        self.blocks
            .insert(0, Block { line: 1, kind: Kind::Image, text: format!("![Logo]({file})") });
    }

    /// The line of the first block that has this word, whatever its case and accents.
    pub(crate) fn line_with(&self, word: &str) -> Option<u64> {
        let has_word = |block: &&Block| {
            block.text.split(|c: char| !c.is_alphanumeric()).any(|own| folded(own).eq(folded(word)))
        };
        self.blocks.iter().find(has_word).map(|block| block.line)
    }
}
