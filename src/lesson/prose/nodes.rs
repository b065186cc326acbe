//! Prose as the flat list of headings, paragraphs and tables that print needs.

use std::mem::take;
use std::sync::Arc;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::inlines::{Context, Piece};
use crate::diagram::Drawing;
use crate::diagram::print::{Figure, Inline, Node, Note, Run};
use crate::markdown::{Images, WRITING_LINE, events};

pub(crate) fn first_heading(text: &str) -> Option<String> {
    let mut flat = Flattener::default();
    for event in events(text, Images::AsText) {
        flat.read(event);
    }
    flat.nodes.into_iter().find_map(|node| match node {
        Node::Heading(_, runs) => Some(Run::text_of(&runs)),
        _ => None,
    })
}

pub(crate) fn nodes(text: &str, context: &mut Context<'_>) -> Vec<Node> {
    let mut flat = Flattener::default();
    for piece in context.pieces(text) {
        match piece {
            Piece::Event(event) => flat.read(event),
            Piece::Icon(drawing, name) => flat.runs.push(icon(drawing, name)),
            // A heading or a cell has no room for more than an icon.
            Piece::Image(placed, used) if flat.is_in_heading || !flat.rows.is_empty() => {
                flat.runs.push(icon(placed.drawing.clone(), used.description));
            }
            Piece::Image(placed, used) => {
                flat.end_paragraph();
                let drawing = placed.drawing.clone();
                let row =
                    vec![Figure { drawing, caption: Vec::new(), description: used.description }];
                flat.nodes.push(Node::Figures {
                    row,
                    share: used.share.map(|share| f32::from(share) / 100.0),
                });
            }
            Piece::Note(number, text) => {
                let runs =
                    text.map(|text| context.inside_note(|context| all_runs(nodes(&text, context))));
                let note = Note { number, runs: runs.unwrap_or_default() };
                flat.runs.push(Run {
                    inline: Some(Inline::Note(Arc::new(note))),
                    ..Run::plain(format!("[{number}]"))
                });
            }
        }
    }
    flat.nodes
}

fn icon(drawing: Arc<Drawing>, name: String) -> Run {
    Run { inline: Some(Inline::Icon(drawing)), ..Run::plain(name) }
}

/// A footnote is one paragraph, even if its line could be read as a heading or as a list.
fn all_runs(nodes: Vec<Node>) -> Vec<Run> {
    let mut all = Vec::new();
    for node in nodes {
        match node {
            Node::Paragraph { runs, marker, .. } => {
                all.extend(marker.map(|marker| Run::plain(marker + " ")));
                all.extend(runs);
            }
            Node::Heading(_, runs) => all.extend(runs),
            Node::Figures { row, .. } => {
                all.extend(row.into_iter().map(|image| icon(image.drawing, image.description)))
            }
            Node::Code { text, .. } => all.push(Run::plain(text)),
            _ => {}
        }
    }
    all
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
    is_in_heading: bool,
    rows: Vec<Vec<Vec<Run>>>,
}

impl Flattener {
    /// In print, a thematic break begins a new page.
    fn read(&mut self, event: Event<'_>) {
        match event {
            Event::Start(tag) => self.start(&tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) if text.is_empty() => {}
            Event::Text(text) => self.runs.push(self.styled(&text)),
            Event::Code(code) => self.runs.push(Run { bold: true, ..self.styled(&code) }),
            Event::SoftBreak => self.runs.push(self.styled(" ")),
            Event::HardBreak => self.runs.push(self.styled("\n")),
            Event::Rule => self.nodes.push(Node::PageBreak),
            Event::Html(html) if &*html == WRITING_LINE => {
                self.end_paragraph();
                self.nodes.push(Node::WritingLine);
            }
            _ => {}
        }
    }

    fn styled(&self, text: &str) -> Run {
        Run { bold: self.bold > 0, italic: self.italic > 0, ..Run::plain(text) }
    }

    /// An item with no words still shows its marker.
    fn end_paragraph(&mut self) {
        if self.marker.is_some() || self.runs.iter().any(|run| run.text != " ") {
            self.nodes.push(Node::Paragraph {
                runs: take(&mut self.runs),
                depth: self.lists.len(),
                marker: self.marker.take(),
            });
        }
        self.runs.clear();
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
            Tag::Heading { .. } => self.is_in_heading = true,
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
                self.is_in_heading = false;
                self.nodes.push(Node::Heading(level as usize, take(&mut self.runs)));
            }
            TagEnd::CodeBlock => {
                let text = Run::text_of(&take(&mut self.runs));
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
