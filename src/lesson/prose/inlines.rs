//! What a lesson's prose can hold besides Markdown: `{K♠}`, `{marble red}`, `{figure home}` and
//! `[^note]`. Anything else in braces or brackets is text.

use std::collections::HashMap;
use std::sync::Arc;

use pulldown_cmark::{Event, Tag, TagEnd, TextMergeStream};

use super::footnotes::{Footnotes, is_label};
use super::images::{ImageUse, Placed};
use crate::diagram::print::{card_icon, marble_icon};
use crate::diagram::{Drawing, Theme};
use crate::markdown::{Images, events};
use crate::notation::{Keyword, Lang, MAX_FIGURE_NAME, Word, parse_cards};
use crate::report::face;
use crate::rules::Card;

/// Nothing that counts is longer than a reference to a panel of a figure with the longest name.
const LONGEST_INLINE: usize = MAX_FIGURE_NAME + 16;
const MARBLE_WORDS: [&str; 2] = ["marble", "canica"];

/// A reference to a figure, or to one of its panels.
pub(crate) struct Reference {
    /// As it stands in the prose, with its braces.
    pub written: String,
    /// The word `figure` as the author has it, which is printed before the number.
    word: String,
    /// The name in lower case, and then a space and a panel's letter if there is one.
    pub key: String,
}

impl Reference {
    fn read(inside: &str) -> Option<Self> {
        let (word, target) = inside.split_once(' ')?;
        let is_name = |name: &str| is_label(name) && name.is_ascii();
        let is_target = match target.split_once(' ') {
            Some((name, letter)) => is_name(name) && letter.len() == 1,
            None => is_name(target),
        };
        (is_target && Word::of(word) == Some(Word::Keyword(Keyword::Figure))).then(|| Self {
            written: format!("{{{inside}}}"),
            word: word.to_owned(),
            key: target.to_ascii_lowercase(),
        })
    }
}

pub(super) enum Piece {
    Event(Event<'static>),
    /// With its name in words.
    Icon(Arc<Drawing>, String),
    /// Its number, and its text unless it has been referred to before.
    Note(usize, Option<String>),
    Image(Arc<Placed>, ImageUse),
}

/// What the prose of a document refers to, and how far it has got.
pub(crate) struct Context<'a> {
    theme: &'a Theme,
    lang: Lang,
    /// The printed number of each figure and panel, by its `Reference::key`.
    numbers: &'a HashMap<String, String>,
    images: &'a HashMap<String, Arc<Placed>>,
    footnotes: Option<&'a Footnotes>,
    /// The number of each of those footnotes that has been referred to.
    cited: HashMap<String, usize>,
    last_note: usize,
    icons: HashMap<String, Arc<Drawing>>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        theme: &'a Theme,
        lang: Lang,
        numbers: &'a HashMap<String, String>,
        images: &'a HashMap<String, Arc<Placed>>,
    ) -> Self {
        Self {
            theme,
            lang,
            numbers,
            images,
            footnotes: None,
            cited: HashMap::new(),
            last_note: 0,
            icons: HashMap::new(),
        }
    }

    /// The prose from here on has these footnotes.
    pub(crate) fn enter(&mut self, footnotes: &'a Footnotes) {
        self.footnotes = Some(footnotes);
        self.cited.clear();
    }

    /// A footnote has no footnotes of its own.
    pub(super) fn inside_note<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let footnotes = self.footnotes.take();
        let result = read(self);
        self.footnotes = footnotes;
        result
    }

    pub(super) fn pieces(&mut self, text: &str) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for part in parts(text) {
            pieces.push(match part {
                Part::Event(event) => Piece::Event(event),
                Part::Image(used) => match self.images.get(&used.file) {
                    Some(image) => Piece::Image(image.clone(), used),
                    None => Piece::Event(Event::Text(used.description.into())),
                },
                Part::Enclosed(written) => {
                    self.resolve(&written).unwrap_or(Piece::Event(Event::Text(written.into())))
                }
            });
        }
        pieces
    }

    fn resolve(&mut self, written: &str) -> Option<Piece> {
        if let Some(label) = written.strip_prefix("[^") {
            return self.note(label.strip_suffix(']')?);
        }
        let inside = inside_braces(written)?;
        if let Some(Reference { word, key, .. }) = Reference::read(inside) {
            let number = self.numbers.get(&key)?;
            return Some(Piece::Event(Event::Text(format!("{word} {number}").into())));
        }
        self.icon(inside)
    }

    fn note(&mut self, label: &str) -> Option<Piece> {
        let text = self.footnotes?.text(label)?;
        if let Some(&number) = self.cited.get(label) {
            return Some(Piece::Note(number, None));
        }
        self.last_note += 1;
        self.cited.insert(label.to_owned(), self.last_note);
        Some(Piece::Note(self.last_note, Some(text.to_owned())))
    }

    fn icon(&mut self, inside: &str) -> Option<Piece> {
        let Self { theme, lang, .. } = *self;
        match inside.split_once(' ') {
            Some((word, colour)) if MARBLE_WORDS.contains(&word) => {
                let colour = Word::of(colour)?.colour()?;
                let name = theme.colour_names[colour as usize].clone();
                let draw = |name: &str| marble_icon(theme, colour, colour.initial(lang), name);
                Some(self.drawn_once(name.unwrap_or_else(|| colour.name(lang).to_owned()), draw))
            }
            _ => {
                let card = card(inside, lang)?;
                Some(self.drawn_once(card.to_string(), |name| card_icon(theme, face(card), name)))
            }
        }
    }

    fn drawn_once(&mut self, name: String, draw: impl FnOnce(&str) -> Drawing) -> Piece {
        let icon = self.icons.entry(name.clone()).or_insert_with(|| Arc::new(draw(&name)));
        Piece::Icon(icon.clone(), name)
    }
}

/// Only a card that is written as `fmt` writes it counts, so that `{a}` and `{1}` stay text.
fn card(text: &str, lang: Lang) -> Option<Card> {
    let [name] = parse_cards(text)?[..] else { return None };
    name.card(lang).filter(|card| text.starts_with(card.rank.symbol()))
}

fn inside_braces(written: &str) -> Option<&str> {
    written.strip_prefix('{')?.strip_suffix('}')
}

enum Part {
    Event(Event<'static>),
    /// Text in braces, or in `[^` and `]`, with those signs.
    Enclosed(String),
    Image(ImageUse),
}

fn parts(text: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut is_in_code = false;
    let events = events(text, Images::OfFiles).into_iter().map(|event| match event {
        // A reference may be broken across two lines.
        Event::SoftBreak => Event::Text(" ".into()),
        other => other,
    });
    let mut events = TextMergeStream::new(events);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Image { dest_url, title, .. }) => {
                parts.push(Part::Image(ImageUse::read(&dest_url, &title, &mut events)));
            }
            Event::Text(words) if !is_in_code => cut_out_enclosed(&words, &mut parts),
            other => {
                is_in_code |= matches!(other, Event::Start(Tag::CodeBlock(_)));
                is_in_code &= other != Event::End(TagEnd::CodeBlock);
                parts.push(Part::Event(other));
            }
        }
    }
    parts
}

fn cut_out_enclosed(words: &str, parts: &mut Vec<Part>) {
    let plain = |words: &str| Part::Event(Event::Text(words.to_owned().into()));
    let mut copied = 0;
    let mut opened = None;
    for (at, sign) in words.match_indices(['{', '[', '}', ']']) {
        if matches!(sign, "{" | "[") {
            opened = Some(at);
        } else if let Some(start) = opened.take().filter(|start| at - start <= LONGEST_INLINE) {
            parts.extend([
                plain(&words[copied..start]),
                Part::Enclosed(words[start..=at].to_owned()),
            ]);
            copied = at + 1;
        }
    }
    parts.push(plain(&words[copied..]));
}

pub(crate) fn references(text: &str) -> Vec<Reference> {
    let reference = |part| match part {
        Part::Enclosed(written) => Reference::read(inside_braces(&written)?),
        _ => None,
    };
    if text.contains('{') {
        parts(text).into_iter().filter_map(reference).collect()
    } else {
        Vec::new()
    }
}

/// The name of each image's file, as often as it is placed.
pub(crate) fn image_files(text: &str) -> Vec<String> {
    let file = |part| if let Part::Image(used) = part { Some(used.file) } else { None };
    if text.contains("![") {
        parts(text).into_iter().filter_map(file).collect()
    } else {
        Vec::new()
    }
}
