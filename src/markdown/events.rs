//! Reads Markdown so that all that its author wrote is shown. HTML in it is text, and so are the
//! addresses of links and of images on the web, so that a page stands alone.

use std::ops::Range;

use pulldown_cmark::{
    Alignment, CodeBlockKind, Event, LinkType, OffsetIter, Options, Parser, Tag, TagEnd,
};

/// Beyond these, parsing takes far more memory than the text does, and it is shown as typed.
const MOST_BYTES: usize = 256 * 1024;
const MOST_COLUMNS: usize = 32;

const END_OF_NUMBERED_LIST: TagEnd = TagEnd::List(true);

/// What stands for a line of underscores, which is there to be written on. No author's text is ever
/// an HTML event.
pub(crate) const WRITING_LINE: &str = "<div class=\"writing-line\"></div>\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Images {
    /// Their words, and then their address.
    AsText,
    /// Those that name a file keep their tags.
    OfFiles,
}

pub(crate) fn events(text: &str, images: Images) -> Vec<Event<'static>> {
    if text.len() > MOST_BYTES || has_huge_table(text) {
        return vec![
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)),
            Event::Text(text.to_owned().into()),
            Event::End(TagEnd::CodeBlock),
        ];
    }
    let source = without_definitions(&with_whole_file_names(text));
    let mut reader = Reader::new(&source, images);
    for (event, range) in parse(&source) {
        reader.read(event, range);
    }
    reader.events
}

fn parse(text: &str) -> OffsetIter<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter()
}

/// The parser fills every short row up with empty cells, so this is settled before it runs.
fn has_huge_table(text: &str) -> bool {
    let mut columns = 0;
    let mut cells = 0;
    for line in text.lines() {
        let is_divider = line.contains('|') && line.chars().all(|c| "|-:> \t".contains(c));
        if line.trim().is_empty() {
            columns = 0;
        } else if is_divider {
            columns = columns.max(line.split('|').filter(|cell| cell.contains('-')).count());
        }
        cells += columns;
        if columns > MOST_COLUMNS || cells > text.len() {
            return true;
        }
    }
    false
}

/// Markdown takes `[Ana]: wins` for a link's definition, and shows nothing of it. With its colon
/// escaped it is text, and so is any `[link][Ana]` that referred to it.
fn without_definitions(text: &str) -> String {
    if !text.contains("]:") {
        return text.to_owned();
    }
    let mut is_shown = vec![false; text.len()];
    for (event, range) in parse(text) {
        let is_container =
            matches!(event, Event::Start(Tag::List(_) | Tag::Item | Tag::BlockQuote(_)));
        if !is_container && !matches!(event, Event::End(_)) {
            is_shown[range].fill(true);
        }
    }
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        if c == ':' && !is_shown[at] && text[..at].ends_with(']') {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Markdown wants a file name with spaces between `<` and `>`, which few people know.
fn with_whole_file_names(text: &str) -> String {
    let mut pieces = text.split("![");
    let mut mended = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let parts = piece
            .split_once("](")
            .and_then(|(words, rest)| Some((words, rest.split_at(rest.find([')', '"', '\n'])?))));
        match parts {
            Some((words, (name, rest)))
                if name.trim().contains(' ')
                    && !name.contains(['<', '('])
                    && !words.contains(']') =>
            {
                mended.extend(["![", words, "](<", name.trim(), "> ", rest]);
            }
            _ => mended.extend(["![", piece]),
        }
    }
    mended
}

/// How an open list goes on.
#[derive(Clone, Copy)]
enum Numbering {
    Bullets,
    /// The number that the next item would get.
    Next(u64),
    /// Every item so far is `1.`, which is Markdown's way to ask for counting.
    Automatic {
        next: u64,
    },
}

struct Reader<'a> {
    source: &'a str,
    images: Images,
    events: Vec<Event<'static>>,
    lists: Vec<Numbering>,
    /// What is to follow the words of each open link or image. None for one that keeps its tags.
    addresses: Vec<Option<String>>,
    /// Where in the source the latest table cell ends.
    cell_end: usize,
    is_in_cell: bool,
}

impl<'a> Reader<'a> {
    fn new(source: &'a str, images: Images) -> Self {
        Self {
            source,
            images,
            events: Vec::new(),
            lists: Vec::new(),
            addresses: Vec::new(),
            cell_end: 0,
            is_in_cell: false,
        }
    }

    fn read(&mut self, event: Event<'_>, range: Range<usize>) {
        let event = match event {
            Event::Start(tag) => self.start(tag, range).map(Event::Start),
            Event::End(tag) => self.end(tag, range).map(Event::End),
            Event::Rule if self.source[range].contains('_') => {
                Some(Event::Html(WRITING_LINE.into()))
            }
            // A cell has no other way to break a line.
            Event::InlineHtml(html) if self.is_in_cell && &*html == "<br>" => {
                Some(Event::HardBreak)
            }
            Event::Html(html) | Event::InlineHtml(html) => Some(Event::Text(html)),
            other => Some(other),
        };
        if let Some(event) = event {
            self.events.push(event.into_static());
        }
    }

    /// The tag that takes the place of `tag`, or none if it is dropped.
    fn start<'t>(&mut self, tag: Tag<'t>, range: Range<usize>) -> Option<Tag<'t>> {
        match tag {
            Tag::HtmlBlock => return Some(Tag::Paragraph),
            Tag::Image { ref dest_url, .. }
                if self.images == Images::OfFiles && !dest_url.contains("://") =>
            {
                self.addresses.push(None);
            }
            Tag::Link { link_type, dest_url, title, .. }
            | Tag::Image { link_type, dest_url, title, .. } => {
                self.addresses.push(Some(address(link_type, &dest_url, &title)));
                return None;
            }
            Tag::TableCell => self.is_in_cell = true,
            Tag::Table(columns) => return Some(Tag::Table(vec![Alignment::None; columns.len()])),
            Tag::List(None) => self.lists.push(Numbering::Bullets),
            Tag::List(Some(1)) => self.lists.push(Numbering::Automatic { next: 1 }),
            Tag::List(Some(first)) => self.lists.push(Numbering::Next(first)),
            Tag::Item => self.keep_number(range),
            _ => {}
        }
        Some(tag)
    }

    /// The end that takes the place of `tag`, or none if it is dropped.
    fn end(&mut self, tag: TagEnd, range: Range<usize>) -> Option<TagEnd> {
        match tag {
            TagEnd::HtmlBlock => return Some(TagEnd::Paragraph),
            TagEnd::Link | TagEnd::Image => {
                let Some(address) = self.addresses.pop().flatten() else { return Some(tag) };
                self.events.push(Event::Text(address.into()));
                return None;
            }

            TagEnd::List(_) => {
                self.lists.pop();
            }
            TagEnd::TableCell => {
                self.cell_end = range.end;
                self.is_in_cell = false;
            }
            TagEnd::TableRow => self.keep_extra_cells(range.end),
            _ => {}
        }
        Some(tag)
    }

    /// Markdown would count on from a list's first number, whatever the later items say. So an item
    /// with any other number begins a new list.
    fn keep_number(&mut self, item: Range<usize>) {
        let marker = self.source[item].trim_start();
        let digits = marker.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let Ok(written) = digits.parse::<u64>() else { return };
        let Some(numbering) = self.lists.last_mut() else { return };
        let expected = match *numbering {
            Numbering::Bullets => return,
            Numbering::Automatic { next } if written == 1 => {
                *numbering = Numbering::Automatic { next: next + 1 };
                return;
            }
            Numbering::Automatic { next } | Numbering::Next(next) => next,
        };
        *numbering = Numbering::Next(written + 1);
        if written != expected {
            self.events.push(Event::End(END_OF_NUMBERED_LIST));
            self.events.push(Event::Start(Tag::List(Some(written))));
        }
    }

    /// Markdown drops the cells beyond the header's. Here they make one more cell.
    fn keep_extra_cells(&mut self, row_end: usize) {
        let rest = self.source.get(self.cell_end..row_end).unwrap_or_default();
        let extra = rest.trim_matches(|c: char| c == '|' || c.is_whitespace());
        if !extra.is_empty() {
            self.events.extend([
                Event::Start(Tag::TableCell),
                Event::Text(extra.to_owned().into()),
                Event::End(TagEnd::TableCell),
            ]);
        }
    }
}

fn address(link_type: LinkType, destination: &str, title: &str) -> String {
    match link_type {
        // Its words are its address already.
        LinkType::Autolink | LinkType::Email => String::new(),
        _ if title.is_empty() => format!(" ({destination})"),
        _ => format!(" ({destination} \"{title}\")"),
    }
}
