//! A lesson for paper or a terminal, with its answers at the back.

use super::{Lesson, Part};
use crate::diagram::{CannotRender, Node, Paper, Run, Typesetter};
use crate::report::prose::{self, UNDER_A_TITLE};
use crate::source::printable;
use crate::words::lesson as words;

const COLUMNS: usize = 80;

fn plain(runs: &[Run]) -> String {
    runs.iter().map(|run| run.text.as_str()).collect()
}

fn italic(text: impl Into<String>) -> Run {
    Run { italic: true, ..Run::plain(text) }
}

impl Lesson {
    fn part_nodes(&self, part: &Part, with_drawings: bool) -> Vec<Node> {
        match part {
            Part::Prose(text) => prose::nodes(text, UNDER_A_TITLE),
            Part::Turn { number, text, note } => {
                let runs = [Run::plain(text)]
                    .into_iter()
                    .chain(note.iter().map(|note| italic(format!(" {note}"))))
                    .collect();
                vec![Node::Paragraph { runs, depth: 1, marker: Some(format!("{number}.")) }]
            }
            Part::Figure { number, caption, in_words, drawing } => {
                let label =
                    number.map(|number| Run::strong(words::figure(self.lang, number) + " "));
                let mut runs: Vec<Run> = label.into_iter().chain([Run::plain(caption)]).collect();
                if with_drawings {
                    return vec![Node::Figure { drawing: drawing.clone(), caption: runs }];
                }
                runs.push(Run::plain(format!("\n{in_words}")));
                vec![Node::Paragraph { runs, depth: 2, marker: None }]
            }
        }
    }

    fn nodes(&self, with_drawings: bool) -> Vec<Node> {
        let (mut front, mut back) = (prose::nodes(&self.introduction, 1), Vec::new());
        let heading = |level: usize, text: &str| Node::Heading(level, vec![Run::plain(text)]);
        let mut answers = 0;
        for section in &self.sections {
            front.extend(section.title.as_deref().map(|title| heading(2, title)));
            front
                .extend(section.parts.iter().flat_map(|part| self.part_nodes(part, with_drawings)));
            if !section.answer.is_empty() {
                answers += 1;
                front.push(Node::Paragraph {
                    runs: vec![italic(words::see_answer(self.lang, answers))],
                    depth: 0,
                    marker: None,
                });
                back.push(heading(
                    3,
                    &words::answer_heading(self.lang, answers, section.title.as_deref()),
                ));
                back.extend(
                    section.answer.iter().flat_map(|part| self.part_nodes(part, with_drawings)),
                );
            }
        }
        if answers > 0 {
            front.extend(
                [Node::PageBreak, heading(2, words::answers(self.lang))].into_iter().chain(back),
            );
        }
        front
    }

    /// `page_done` is told how many pages there are in all.
    pub(crate) fn pdf(
        &self,
        paper: Paper,
        page_done: &dyn Fn(usize),
    ) -> Result<Vec<u8>, CannotRender> {
        let typesetter = Typesetter::new(self.nodes(true), paper, &self.theme);
        let pages = typesetter.page_count();
        typesetter.pdf(&self.title(), self.lang.tag(), &|| page_done(pages))
    }

    pub(crate) fn text(&self) -> String {
        let fill = |text: &str, first: &str| {
            let hanging = " ".repeat(first.chars().count());
            textwrap::fill(
                text.trim(),
                textwrap::Options::new(COLUMNS).initial_indent(first).subsequent_indent(&hanging),
            )
        };
        let blocks = self.nodes(false).into_iter().filter_map(|node| match node {
            Node::Heading(level, runs) => {
                let title = plain(&runs);
                Some(format!(
                    "{title}\n{}",
                    if level == 1 { "=" } else { "-" }.repeat(title.chars().count().min(COLUMNS))
                ))
            }
            Node::Paragraph { runs, depth, marker } => {
                let marker = marker.map(|marker| marker + " ").unwrap_or_default();
                Some(fill(&plain(&runs), &format!("{marker:>width$}", width = depth.min(8) * 3)))
            }
            Node::Table(rows) => {
                let cells =
                    |row: &Vec<Vec<Run>>| row.iter().map(|cell| plain(cell)).collect::<Vec<_>>();
                let rows: Vec<Vec<String>> =
                    rows.iter().map(cells).filter(|row| !row.is_empty()).collect();
                let width = rows.iter().map(|row| row[0].chars().count()).max().unwrap_or(0);
                Some(
                    rows.iter()
                        .map(|row| fill(&row[1..].join(" | "), &format!("  {:width$}  ", row[0])))
                        .collect::<Vec<_>>()
                        .join("\n"),
                )
            }
            Node::Code { text, .. } => Some(textwrap::indent(text.trim_end(), "    ")),
            Node::Figure { .. } | Node::PageBreak => None,
        });
        printable(&blocks.collect::<Vec<_>>().join("\n\n")).into_owned() + "\n"
    }
}
