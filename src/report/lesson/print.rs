//! A lesson for paper or a terminal, with its answers at the back.

use super::document::Illustration;
use super::{Lesson, Part};
use crate::diagram::print::{Figure, Node, Run};
#[cfg(feature = "pdf")]
use crate::diagram::{CannotRender, print::Paper, print::Typesetter};
use crate::report::prose::{self, UNDER_A_TITLE};
use crate::source::printable;
use crate::words::lesson as words;

const TITLE_LEVEL: usize = 1;
const SECTION_LEVEL: usize = 2;
const ANSWER_LEVEL: usize = 3;

// These measures are for a terminal.
const COLUMNS: usize = 80;
const INDENT: usize = 3;
const DEEPEST_INDENT: usize = 8;
const CODE_INDENT: &str = "    ";

#[derive(Clone, Copy)]
enum Figures {
    Drawn,
    /// A terminal shows no pictures, so it gets their descriptions.
    InWords,
}

impl Lesson {
    /// `page_done` is told how many pages there are in all.
    #[cfg(feature = "pdf")]
    pub(crate) fn pdf(
        &self,
        paper: Paper,
        page_done: &dyn Fn(usize),
    ) -> Result<Vec<u8>, CannotRender> {
        let typesetter = Typesetter::new(self.nodes(Figures::Drawn), paper, &self.theme);
        let pages = typesetter.page_count();
        typesetter.pdf(&self.title(), self.lang.tag(), &|| page_done(pages))
    }

    pub(crate) fn text(&self) -> String {
        let nodes = self.nodes(Figures::InWords);
        let blocks: Vec<String> = nodes.into_iter().filter_map(node_text).collect();
        format!("{}\n", printable(&blocks.join("\n\n")))
    }

    fn nodes(&self, figures: Figures) -> Vec<Node> {
        let mut front = prose::nodes(&self.introduction, TITLE_LEVEL);
        let mut back = Vec::new();
        let mut answers = 0;
        for section in &self.sections {
            let title = section.title.as_deref();
            if let Some(title) = title {
                front.push(heading(SECTION_LEVEL, title));
            }
            for part in &section.parts {
                front.extend(self.part_nodes(part, figures));
            }
            if section.answer.is_empty() {
                continue;
            }
            answers += 1;
            let pointer = italic(words::see_answer(self.lang, answers));
            front.push(Node::Paragraph { runs: vec![pointer], depth: 0, marker: None });
            back.push(heading(ANSWER_LEVEL, &words::answer_heading(self.lang, answers, title)));
            for part in &section.answer {
                back.extend(self.part_nodes(part, figures));
            }
        }
        if answers > 0 {
            front.push(Node::PageBreak);
            front.push(heading(SECTION_LEVEL, words::answers(self.lang)));
            front.extend(back);
        }
        front
    }

    fn part_nodes(&self, part: &Part, figures: Figures) -> Vec<Node> {
        match part {
            Part::Prose(text) => prose::nodes(text, UNDER_A_TITLE),
            Part::Turn { number, text, note } => {
                let mut runs = vec![Run::plain(text)];
                if let Some(note) = note {
                    runs.push(italic(format!(" {note}")));
                }
                vec![Node::Paragraph { runs, depth: 1, marker: Some(format!("{number}.")) }]
            }
            Part::Figures(row) => match figures {
                Figures::Drawn => {
                    let figure = |one: &Illustration| Figure {
                        drawing: one.drawing.clone(),
                        caption: self.caption(one),
                    };
                    vec![Node::Figures(row.iter().map(figure).collect())]
                }
                Figures::InWords => row.iter().map(|one| self.described(one)).collect(),
            },
        }
    }

    fn caption(&self, illustration: &Illustration) -> Vec<Run> {
        let number = illustration.number.iter();
        let number = number.map(|number| Run::strong(words::figure(self.lang, number) + " "));
        number.chain([Run::plain(&illustration.caption)]).collect()
    }

    fn described(&self, illustration: &Illustration) -> Node {
        let mut runs = self.caption(illustration);
        runs.push(Run::plain(format!("\n{}", illustration.in_words)));
        Node::Paragraph { runs, depth: 2, marker: None }
    }
}

fn heading(level: usize, text: &str) -> Node {
    Node::Heading(level, vec![Run::plain(text)])
}

fn italic(text: impl Into<String>) -> Run {
    Run { italic: true, ..Run::plain(text) }
}

fn unstyled(runs: &[Run]) -> String {
    runs.iter().map(|run| run.text.as_str()).collect()
}

fn node_text(node: Node) -> Option<String> {
    match node {
        Node::Heading(level, runs) => Some(underlined(&unstyled(&runs), level)),
        Node::Paragraph { runs, depth, marker } => {
            let marker = marker.map(|marker| marker + " ").unwrap_or_default();
            let indent = depth.min(DEEPEST_INDENT) * INDENT;
            Some(hanging(&format!("{marker:>indent$}"), &unstyled(&runs)))
        }
        Node::Table(rows) => Some(table_text(&rows)),
        Node::Code { text, .. } => Some(textwrap::indent(text.trim_end(), CODE_INDENT)),
        Node::Figures(_) | Node::PageBreak => None,
    }
}

fn underlined(title: &str, level: usize) -> String {
    let stroke = if level == TITLE_LEVEL { "=" } else { "-" };
    let length = title.chars().count().min(COLUMNS);
    format!("{title}\n{}", stroke.repeat(length))
}

/// Wraps `text` to the right of `lead`, which stands before its first line.
fn hanging(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(COLUMNS).initial_indent(lead).subsequent_indent(&indent);
    textwrap::fill(text.trim(), options)
}

/// The first cells make a column, and the rest of each row wraps beside it.
fn table_text(rows: &[Vec<Vec<Run>>]) -> String {
    let mut entries = Vec::new();
    for row in rows {
        if let Some((first, others)) = row.split_first() {
            let others: Vec<String> = others.iter().map(|cell| unstyled(cell)).collect();
            entries.push((unstyled(first), others.join(" | ")));
        }
    }
    let width = entries.iter().map(|(first, _)| first.chars().count()).max().unwrap_or(0);
    let lines = entries.iter().map(|(first, rest)| hanging(&format!("  {first:width$}  "), rest));
    lines.collect::<Vec<_>>().join("\n")
}
