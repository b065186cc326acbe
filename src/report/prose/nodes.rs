//! Prose as the flat list of headings, paragraphs and tables that print needs.

use std::mem::take;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::events::{AT_THE_TOP, events};
use crate::diagram::print::{Node, Run};

pub(crate) fn first_heading(text: &str) -> Option<String> {
    nodes(text, AT_THE_TOP).into_iter().find_map(|node| match node {
        Node::Heading(_, runs) => Some(plain(runs)),
        _ => None,
    })
}

/// In print, a thematic break begins a new page.
pub(crate) fn nodes(text: &str, top_level: usize) -> Vec<Node> {
    let mut flat = Flattener::default();
    for event in events(text, top_level) {
        match event {
            Event::Start(tag) => flat.start(&tag),
            Event::End(tag) => flat.end(tag),
            Event::Text(text) => flat.runs.push(flat.styled(&text)),
            Event::Code(code) => flat.runs.push(Run { bold: true, ..flat.styled(&code) }),
            Event::SoftBreak => flat.runs.push(flat.styled(" ")),
            Event::HardBreak => flat.runs.push(flat.styled("\n")),
            Event::Rule => flat.nodes.push(Node::PageBreak),
            _ => {}
        }
    }
    flat.nodes
}

fn plain(runs: Vec<Run>) -> String {
    runs.into_iter().map(|run| run.text).collect()
}

#[derive(Default)]
struct Flattener {
    nodes: Vec<Node>,
    runs: Vec<Run>,
    /// How many bold spans, and how many italic ones, are open.
    bold: usize,
    italic: usize,
    /// For each open list, its next number. A quotation counts as a list with none.
    lists: Vec<Option<u64>>,
    /// The bullet or number of an item whose first paragraph is still to come.
    marker: Option<String>,
    rows: Vec<Vec<Vec<Run>>>,
}

impl Flattener {
    fn styled(&self, text: &str) -> Run {
        Run { text: text.to_owned(), bold: self.bold > 0, italic: self.italic > 0 }
    }

    /// An item with no words still shows its marker.
    fn end_paragraph(&mut self) {
        if !self.runs.is_empty() || self.marker.is_some() {
            self.nodes.push(Node::Paragraph {
                runs: take(&mut self.runs),
                depth: self.lists.len(),
                marker: self.marker.take(),
            });
        }
    }

    fn next_marker(&mut self) -> String {
        let Some(Some(next)) = self.lists.last_mut() else { return "•".to_owned() };
        let marker = format!("{next}.");
        *next += 1;
        marker
    }

    fn start(&mut self, tag: &Tag<'_>) {
        let is_inline = matches!(tag, Tag::Strong | Tag::Emphasis);
        let takes_marker = *tag == Tag::Paragraph && self.runs.is_empty();
        if !is_inline && !takes_marker {
            self.end_paragraph();
        }
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::List(first) => self.lists.push(*first),
            Tag::BlockQuote(_) => self.lists.push(None),
            Tag::Item => self.marker = Some(self.next_marker()),
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Heading(level) => {
                self.nodes.push(Node::Heading(level as usize, take(&mut self.runs)));
            }
            TagEnd::CodeBlock => {
                let text = plain(take(&mut self.runs));
                self.nodes.push(Node::Code { text, depth: self.lists.len() });
            }
            TagEnd::TableCell => {
                if let Some(row) = self.rows.last_mut() {
                    row.push(take(&mut self.runs));
                }
            }
            TagEnd::Table => self.nodes.push(Node::Table(take(&mut self.rows))),
            TagEnd::List(_) | TagEnd::BlockQuote(_) => {
                self.lists.pop();
            }
            _ => self.end_paragraph(),
        }
    }
}
