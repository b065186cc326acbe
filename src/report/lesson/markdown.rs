//! Prose's Markdown. HTML in it is text, and links and images leave only their words, so that a page stands alone.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::diagram::{Node, Run};
use crate::source::drawable;

/// The top level of heading in a game's prose, which stands under the game's title.
pub(crate) const UNDER_A_TITLE: usize = 3;

/// The events of a text whose highest heading is moved to `top_level`.
fn events(text: &str, top_level: usize) -> impl Iterator<Item = Event<'_>> {
    let parse = || Parser::new_ext(text, Options::ENABLE_TABLES);
    let levels = parse().filter_map(|event| {
        if let Event::End(TagEnd::Heading(level)) = event { Some(level as usize) } else { None }
    });
    let highest = levels.min().unwrap_or(1);
    let moved = move |level: HeadingLevel| {
        HeadingLevel::try_from(level as usize - highest + top_level).unwrap_or(HeadingLevel::H6)
    };
    parse().into_offset_iter().filter_map(move |(event, source)| {
        Some(match event {
            Event::Html(html) | Event::InlineHtml(html) => Event::Text(html),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) | Event::End(TagEnd::Image) => {
                return None;
            }
            // A link's address is worth keeping, as text.
            Event::End(TagEnd::Link) => {
                Event::Text(format!(" ({}", text[source].rsplit_once("](")?.1).into())
            }
            Event::Start(Tag::Heading { level, .. }) => Event::Start(Tag::Heading {
                level: moved(level),
                id: None,
                classes: Vec::new(),
                attrs: Vec::new(),
            }),
            Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(moved(level))),
            Event::Start(Tag::Table(columns)) => {
                Event::Start(Tag::Table(vec![pulldown_cmark::Alignment::None; columns.len()]))
            }
            other => other,
        })
    })
}

pub(crate) fn html(text: &str, top_level: usize) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events(text, top_level));
    // An entity such as `&#27;` can bring back what the line itself was cleaned of.
    drawable(&html).into_owned()
}

pub(super) fn first_heading(text: &str) -> Option<String> {
    nodes(text, 1).into_iter().find_map(|node| match node {
        Node::Heading(_, runs) => Some(runs.into_iter().map(|run| run.text).collect()),
        _ => None,
    })
}

#[derive(Default)]
struct Flattener {
    nodes: Vec<Node>,
    runs: Vec<Run>,
    bold: usize,
    italic: usize,
    /// For each open list its next number; a quotation counts as a list with none.
    lists: Vec<Option<u64>>,
    marker: Option<String>,
    rows: Vec<Vec<Vec<Run>>>,
}

impl Flattener {
    fn end_paragraph(&mut self) {
        if !self.runs.is_empty() {
            self.nodes.push(Node::Paragraph {
                runs: std::mem::take(&mut self.runs),
                depth: self.lists.len(),
                marker: self.marker.take(),
            });
        }
    }

    fn text(&mut self, text: &str, is_code: bool) {
        self.runs.push(Run {
            text: text.to_owned(),
            bold: self.bold > 0 || is_code,
            italic: self.italic > 0,
        });
    }

    fn start(&mut self, tag: &Tag<'_>) {
        if !matches!(tag, Tag::Strong | Tag::Emphasis) {
            self.end_paragraph();
        }
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::List(first) => self.lists.push(*first),
            Tag::BlockQuote(_) => self.lists.push(None),
            Tag::Item => {
                let number = self
                    .lists
                    .last_mut()
                    .and_then(|next| next.replace(next.as_ref()?.saturating_add(1)));
                self.marker =
                    Some(number.map_or_else(|| "•".to_owned(), |number| format!("{number}.")));
            }
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Heading(level) => {
                self.nodes.push(Node::Heading(level as usize, std::mem::take(&mut self.runs)))
            }
            TagEnd::TableCell => self
                .rows
                .last_mut()
                .into_iter()
                .for_each(|row| row.push(std::mem::take(&mut self.runs))),
            TagEnd::Table => self.nodes.push(Node::Table(std::mem::take(&mut self.rows))),
            TagEnd::List(_) | TagEnd::BlockQuote(_) => _ = self.lists.pop(),
            _ => self.end_paragraph(),
        }
    }
}

/// For print, where a thematic break begins a new page.
pub(super) fn nodes(text: &str, top_level: usize) -> Vec<Node> {
    let mut flat = Flattener::default();
    for event in events(text, top_level) {
        match event {
            Event::Start(tag) => flat.start(&tag),
            Event::End(tag) => flat.end(tag),
            Event::Text(text) => flat.text(&text, false),
            Event::Code(code) => flat.text(&code, true),
            Event::SoftBreak => flat.text(" ", false),
            Event::HardBreak => flat.text("\n", false),
            Event::Rule => flat.nodes.push(Node::PageBreak),
            _ => {}
        }
    }
    flat.nodes
}
