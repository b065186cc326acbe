//! A lesson as the headings, paragraphs and figures of a printed document.

use super::document::{Answers, Lesson};
use super::outline::Chapter;
use super::part::{Illustration, Part};
use super::prose::{self, Context};
use crate::diagram::print::{Cover, Figure, Inline, Node, Run};
#[cfg(feature = "pdf")]
use crate::diagram::print::{Layout, PageCounts, Printing};
use crate::words::lesson as words;

const SECTION_LEVEL: usize = 2;
const ANSWER_LEVEL: usize = 3;
/// A figure that takes no more than this share of the width stands beside its text.
const WIDEST_ASIDE: f32 = 0.5;
/// A longer paragraph does not go on a cover, but on the page after it.
const LONGEST_ON_COVER: usize = 240;

impl Lesson {
    #[cfg(feature = "pdf")]
    pub(crate) fn layout(
        &self,
        answers: Answers,
        printing: Printing,
    ) -> Result<Layout<'_>, PageCounts> {
        let nodes = self.nodes(answers);
        if self.is_own_text && printing.pages.is_none() {
            return Ok(Layout::snug(&nodes, &self.theme, printing));
        }
        Layout::of(&nodes, &self.theme, printing)
    }

    pub(super) fn nodes(&self, answers: Answers) -> Vec<Node> {
        let outline =
            self.outline(if answers == Answers::Folded { Answers::AtTheEnd } else { answers });
        let has_key = !outline.answers.is_empty();
        let mut printer =
            Printer { lesson: self, context: self.context(), has_key, nodes: Vec::new() };
        printer.add_chapters(outline.covers);
        let is_key_alone = outline.introduction.is_none();
        match outline.introduction {
            Some(introduction) => printer.add_chapter(introduction),
            None => printer.nodes.push(heading(1, &self.title())),
        }
        printer.add_chapters(outline.body);
        if has_key {
            printer.nodes.extend((!is_key_alone).then_some(Node::PageBreak));
            printer.add_answers(outline.answers);
        }
        if !outline.back.is_empty() {
            printer.nodes.push(Node::BackCover);
            printer.add_chapters(outline.back);
        }
        printer.nodes
    }
}

fn told(heading: Option<&str>, text: &str) -> Node {
    let heading = heading.map(|heading| Run::strong(format!("{heading}: ")));
    let runs = heading.into_iter().chain([Run::plain(text)]).collect();
    Node::Paragraph { runs, depth: 0, marker: None }
}

struct Printer<'a> {
    lesson: &'a Lesson,
    context: Context<'a>,
    has_key: bool,
    nodes: Vec<Node>,
}

impl<'a> Printer<'a> {
    fn add_chapters(&mut self, chapters: Vec<Chapter<'a>>) {
        chapters.into_iter().for_each(|chapter| self.add_chapter(chapter));
    }

    fn add_chapter(
        &mut self,
        Chapter { title, cover_picture, parts, footnotes, exercise, .. }: Chapter<'a>,
    ) {
        self.context.enter(footnotes);
        let mut nodes = self.part_nodes(parts);
        if let Some(picture) = cover_picture {
            let logo = take_logo(&mut nodes);
            let subtitle = take_short_paragraph(&mut nodes);
            let foot = take_short_paragraph(&mut nodes);
            let figure = self.figure(picture);
            let cover = Cover { logo, title: title.unwrap_or_default(), subtitle, figure, foot };
            self.nodes.push(if self.lesson.is_own_text {
                Node::Banner(cover)
            } else {
                Node::Cover(cover)
            });
        } else if let Some(title) = title {
            nodes.insert(0, heading(SECTION_LEVEL, &title));
        }
        if let Some(number) = exercise.filter(|_| self.has_key) {
            let pointer = words::see_answer(self.lesson.lang, number);
            nodes.push(Node::Postscript(vec![Run::slanted(pointer)]));
        }
        self.nodes.extend(if exercise.is_some() { as_exercise(nodes) } else { with_asides(nodes) });
    }

    fn add_answers(&mut self, answers: Vec<Chapter<'a>>) {
        self.nodes.push(heading(SECTION_LEVEL, words::answers(self.lesson.lang)));
        for answer in answers {
            self.context.enter(answer.footnotes);
            let mut nodes = vec![heading(ANSWER_LEVEL, &answer.title.unwrap_or_default())];
            nodes.extend(self.part_nodes(answer.parts));
            self.nodes.extend(as_exercise(nodes));
        }
    }

    fn part_nodes(&mut self, parts: &[Part]) -> Vec<Node> {
        let noted = |first: Run, note: &Option<String>| {
            [first]
                .into_iter()
                .chain(note.iter().map(|note| Run::slanted(format!(" {note}"))))
                .collect()
        };
        let mut nodes = Vec::new();
        for part in parts {
            match part {
                Part::Prose(text) => nodes.extend(prose::nodes(text, &mut self.context)),
                Part::Turn { number, text, note, depth } => {
                    let marker = Some(format!("{number}."));
                    nodes.push(Node::Paragraph {
                        runs: noted(Run::plain(text), note),
                        depth: depth + 1,
                        marker,
                    });
                }
                Part::Variation { heading, note, depth } => {
                    let runs = noted(Run::strong(format!("{heading}:")), note);
                    nodes.push(Node::Paragraph { runs, depth: *depth, marker: None });
                }
                Part::Task { heading, text } => nodes.push(told(Some(heading), text)),
                Part::Told { heading, text } => nodes.push(told(heading.as_deref(), text)),
                Part::Figures { row, share } => nodes.push(Node::Figures {
                    row: row.iter().map(|one| self.figure(one)).collect(),
                    share: share.map(|share| f32::from(share) / 100.0),
                }),
            }
        }
        nodes
    }

    fn figure(&self, illustration: &Illustration) -> Figure {
        let label = self.lesson.label(illustration).map(|label| Run::strong(label + " "));
        let Illustration { caption, description, drawing, .. } = illustration;
        Figure {
            drawing: drawing.clone(),
            caption: label.into_iter().chain([Run::plain(caption)]).collect(),
            description: if caption.is_empty() { description } else { caption }.clone(),
        }
    }
}

fn heading(level: usize, text: &str) -> Node {
    Node::Heading(level, vec![Run::plain(text)])
}

/// The first image of a cover's prose, if it is no further down than the cover's two lines.
fn take_logo(nodes: &mut Vec<Node>) -> Option<Figure> {
    let is_image =
        |node: &Node| matches!(node, Node::Figures { row, .. } if row[0].caption.is_empty());
    let index = nodes.iter().take(3).position(is_image)?;
    let Node::Figures { mut row, .. } = nodes.remove(index) else { return None };
    row.pop()
}

/// A cover has no room for a footnote, so a paragraph with one is not taken either.
fn take_short_paragraph(nodes: &mut Vec<Node>) -> Vec<Run> {
    let Some(Node::Paragraph { runs, depth: 0, .. }) = nodes.first_mut() else { return Vec::new() };
    let has_note = runs.iter().any(|run| matches!(run.inline, Some(Inline::Note(_))));
    if has_note || Run::text_of(runs).chars().count() > LONGEST_ON_COVER {
        return Vec::new();
    }
    let runs = std::mem::take(runs);
    nodes.remove(0);
    runs
}

fn can_stand_beside_figure(node: &Node) -> bool {
    matches!(
        node,
        Node::Heading(..) | Node::Paragraph { .. } | Node::Postscript(_) | Node::WritingLine
    )
}

/// An exercise or an answer with one picture has all its words beside that, so that it stays whole
/// and a page holds several.
fn as_exercise(mut nodes: Vec<Node>) -> Vec<Node> {
    let others: Vec<usize> =
        (0..nodes.len()).filter(|&index| !can_stand_beside_figure(&nodes[index])).collect();
    if let [index] = others[..]
        && let Node::Figures { row, share } = &mut nodes[index]
        && share.is_none_or(|share| share <= WIDEST_ASIDE)
        && row.len() == 1
    {
        let share = *share;
        let figure = row.remove(0);
        nodes.remove(index);
        return vec![Node::Aside { text: nodes, figure, share }];
    }
    with_asides(nodes)
}

/// Puts each small figure beside the words that lead up to it, back to their heading.
fn with_asides(nodes: Vec<Node>) -> Vec<Node> {
    let mut arranged: Vec<Node> = Vec::new();
    for node in nodes {
        match node {
            Node::Figures { mut row, share: Some(share) }
                if row.len() == 1
                    && share <= WIDEST_ASIDE
                    && arranged.last().is_some_and(can_stand_beside_figure) =>
            {
                let text = arranged.split_off(start_of_words(&arranged));
                arranged.push(Node::Aside { text, figure: row.remove(0), share: Some(share) });
            }
            other => arranged.push(other),
        }
    }
    arranged
}

fn start_of_words(nodes: &[Node]) -> usize {
    let stops = |node: &Node| matches!(node, Node::Heading(..)) || !can_stand_beside_figure(node);
    match nodes.iter().rposition(stops) {
        Some(index) if matches!(nodes[index], Node::Heading(..)) => index,
        Some(index) => index + 1,
        None => 0,
    }
}
