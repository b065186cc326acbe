//! A lesson for a terminal, which shows its figures only by their captions.

use super::document::{Answers, Lesson};
use crate::diagram::print::{Figure, Inline, Node, Run};
use crate::source::printable;

const COLUMNS: usize = 80;
const INDENT: usize = 3;
const DEEPEST_INDENT: usize = 8;
const CODE_INDENT: &str = "    ";
const CAPTION_INDENT: &str = "      ";

impl Lesson {
    pub(crate) fn text(&self) -> String {
        let mut writer = Writer::default();
        for node in &self.nodes(Answers::AtTheEnd) {
            writer.add(node);
        }
        writer.add_notes();
        format!("{}\n", printable(&writer.blocks.join("\n\n")))
    }
}

#[derive(Default)]
struct Writer {
    blocks: Vec<String>,
    /// Footnotes wait for the end of their section.
    notes: Vec<String>,
}

impl Writer {
    fn words(&mut self, runs: &[Run]) -> String {
        for run in runs {
            if let Some(Inline::Note(note)) = &run.inline
                && !note.runs.is_empty()
            {
                self.notes.push(hanging(&format!("{} ", run.text), &Run::text_of(&note.runs)));
            }
        }
        Run::text_of(runs)
    }

    fn add_notes(&mut self) {
        if !self.notes.is_empty() {
            self.blocks.push(std::mem::take(&mut self.notes).join("\n"));
        }
    }

    fn add_paragraph(&mut self, lead: &str, runs: &[Run]) {
        let words = self.words(runs);
        if !words.trim().is_empty() || !lead.trim().is_empty() {
            self.blocks.push(hanging(lead, &words));
        }
    }

    fn add_heading(&mut self, level: usize, title: &str) {
        self.add_notes();
        let stroke = if level == 1 { "=" } else { "-" };
        self.blocks.push(format!("{title}\n{}", stroke.repeat(title.chars().count().min(COLUMNS))));
    }

    fn add_caption(&mut self, figure: &Figure) {
        self.add_paragraph(CAPTION_INDENT, &figure.caption);
    }

    fn add(&mut self, node: &Node) {
        match node {
            Node::Heading(level, runs) => self.add_heading(*level, &Run::text_of(runs)),
            Node::Paragraph { runs, depth, marker } => {
                let marker = marker.as_ref().map(|marker| format!("{marker} ")).unwrap_or_default();
                let indent = *depth.min(&DEEPEST_INDENT) * INDENT;
                self.add_paragraph(&format!("{marker:>indent$}"), runs);
            }
            Node::Postscript(runs) => self.add_paragraph("", runs),
            Node::Table(rows) => self.add_table(rows),
            Node::Code { text, .. } => {
                self.blocks.push(textwrap::indent(text.trim_end(), CODE_INDENT))
            }
            Node::Figures { row, .. } => {
                for figure in row {
                    self.add_caption(figure);
                }
            }
            Node::Aside { text, figure, .. } => {
                for node in text {
                    self.add(node);
                }
                self.add_caption(figure);
            }
            Node::Cover(cover) | Node::Banner(cover) => {
                self.add_heading(1, &cover.title);
                self.add_paragraph("", &cover.subtitle);
                self.add_paragraph("", &cover.foot);
            }
            Node::WritingLine => self.blocks.push("_".repeat(COLUMNS)),
            Node::PageBreak | Node::BackCover => {}
        }
    }

    /// The first cells make a column, and the rest of each row wraps beside it.
    fn add_table(&mut self, rows: &[Vec<Vec<Run>>]) {
        let mut entries = Vec::new();
        for row in rows {
            let cells: Vec<String> = row.iter().map(|cell| self.words(cell)).collect();
            if let Some((first, others)) = cells.split_first()
                && cells.iter().any(|cell| !cell.is_empty())
            {
                entries.push((first.clone(), others.join(" | ")));
            }
        }
        let width = entries.iter().map(|(first, _)| first.chars().count()).max().unwrap_or(0);
        let lines =
            entries.iter().map(|(first, rest)| hanging(&format!("  {first:width$}  "), rest));
        self.blocks.push(lines.collect::<Vec<_>>().join("\n"));
    }
}

/// Wraps `text` to the right of `lead`, which stands before its first line.
fn hanging(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(COLUMNS).initial_indent(lead).subsequent_indent(&indent);
    textwrap::fill(text.trim(), options)
}
