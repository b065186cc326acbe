//! A lesson as one HTML page.

use askama::Template;

use super::document::{Answers, Lesson};
use super::section::{Illustration, Part, Section};
use crate::diagram::Theme;
use crate::notation::Cover;
use crate::report::prose::{self, Context};
use crate::words::lesson as words;

#[derive(Template)]
#[template(path = "lesson/page.html", config = ".askama.toml")]
struct Page<'a> {
    lesson: &'a Lesson,
    /// It gives the page its colours on a dark screen.
    dark: Theme,
    title: String,
    covers: Vec<SectionHtml<'a>>,
    /// It is left out of a key, which has only the title.
    introduction: Option<String>,
    sections: Vec<SectionHtml<'a>>,
    answers: Vec<SectionHtml<'a>>,
    back: Vec<SectionHtml<'a>>,
}

struct SectionHtml<'a> {
    title: Option<String>,
    picture: Option<&'a Illustration>,
    html: String,
    folded_answer: Option<String>,
}

#[derive(Template)]
#[template(path = "lesson/parts.html", config = ".askama.toml")]
struct Parts<'a> {
    lesson: &'a Lesson,
    /// Each part, with its HTML if it is prose.
    parts: Vec<(&'a Part, String)>,
    notes: Vec<(usize, String)>,
}

struct Builder<'a> {
    lesson: &'a Lesson,
    context: Context<'a>,
    answers: Answers,
    /// How many there have been.
    exercises: usize,
}

impl<'a> Builder<'a> {
    fn parts(&mut self, parts: &[Part]) -> String {
        let mut notes = Vec::new();
        let mut with_html = Vec::new();
        for part in parts {
            with_html.push(match part {
                Part::Prose(text) => (part, prose::html(text, &mut self.context, &mut notes)),
                _ => (part, String::new()),
            });
        }
        Parts { lesson: self.lesson, parts: with_html, notes }.render().unwrap_or_default()
    }

    fn sections(&mut self, sections: &'a [Section]) -> Vec<SectionHtml<'a>> {
        sections.iter().map(|section| self.section(section)).collect()
    }

    fn section(&mut self, section: &'a Section) -> SectionHtml<'a> {
        let is_exercise = !section.answer.is_empty();
        self.exercises += usize::from(is_exercise);
        self.context.enter(&section.footnotes);
        let is_folded = self.answers == Answers::Folded;
        // With its answer elsewhere, an exercise needs a name to be known by.
        let by_number =
            (is_exercise && !is_folded).then(|| words::exercise(self.lesson.lang, self.exercises));
        SectionHtml {
            title: section.title.clone().or(by_number),
            picture: section.cover_picture.as_ref(),
            html: self.parts(&section.parts),
            folded_answer: (is_exercise && is_folded).then(|| self.parts(&section.answer)),
        }
    }

    fn answers(&mut self) -> Vec<SectionHtml<'a>> {
        let lesson = self.lesson;
        let mut answers = Vec::new();
        for (number, section) in lesson.exercises() {
            self.context.enter(&section.footnotes);
            let title = Some(words::answer_heading(lesson.lang, number, section.title.as_deref()));
            answers.push(SectionHtml {
                title,
                picture: None,
                html: self.parts(&section.answer),
                folded_answer: None,
            });
        }
        answers
    }
}

impl Lesson {
    pub(crate) fn html(&self, answers: Answers) -> String {
        let mut builder = Builder { lesson: self, context: self.context(), answers, exercises: 0 };
        let (body, back) =
            if answers == Answers::Alone { Default::default() } else { self.body_and_back() };
        let (covers, body) =
            body.split_at(body.partition_point(|section| section.cover == Some(Cover::Front)));
        let covers = builder.sections(covers);
        builder.context.enter(&self.introduction_notes);
        let introduction = [Part::Prose(self.introduction.clone())];
        let page = Page {
            lesson: self,
            dark: Theme::dark(),
            title: self.title(),
            covers,
            introduction: (answers != Answers::Alone).then(|| builder.parts(&introduction)),
            sections: builder.sections(body),
            answers: if matches!(answers, Answers::AtTheEnd | Answers::Alone) {
                builder.answers()
            } else {
                Vec::new()
            },
            back: builder.sections(back),
        };
        page.render().unwrap_or_default()
    }
}
