//! A lesson as one HTML page.

use askama::Template;
use serde_json::{Value, json};

use super::document::{Answers, Lesson};
use super::outline::Chapter;
use super::part::{Illustration, Part};
use super::prose::{self, Context};
use super::section::Section;
use crate::diagram::{Theme, Typeface};
use crate::report::page::ExercisePlayer;
use crate::words::lesson as words;

#[derive(Template)]
#[template(path = "lesson/page.html", config = ".askama.toml")]
struct Page<'a> {
    lesson: &'a Lesson,
    /// It gives the page its colours on a dark screen.
    dark: Theme,
    title: String,
    /// The weight and the address of each file of the theme's typeface.
    fonts: Vec<(f32, String)>,
    /// Only a page with an exercise to play has a script.
    player: Option<ExercisePlayer>,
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
    played: Option<&'a str>,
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

    fn chapters(&mut self, chapters: Vec<Chapter<'a>>) -> Vec<SectionHtml<'a>> {
        chapters.into_iter().map(|chapter| self.chapter(chapter)).collect()
    }

    fn chapter(&mut self, chapter: Chapter<'a>) -> SectionHtml<'a> {
        self.context.enter(chapter.footnotes);
        SectionHtml {
            title: chapter.title,
            picture: chapter.cover_picture,
            played: chapter.played,
            html: self.parts(chapter.parts),
            folded_answer: chapter.folded_answer.map(|answer| self.parts(answer)),
        }
    }
}

impl Lesson {
    /// Its exercises as JSON, for a page that shows one at a time. Each has its prose as HTML.
    pub(crate) fn exercises(&self) -> String {
        let mut context = self.context();
        let exercise = |section: &'_ Section| {
            let played: Value = serde_json::from_str(section.played.as_ref()?).ok()?;
            let prose = section.parts.iter().filter_map(|part| match part {
                Part::Prose(text) => Some(prose::html(text, &mut context, &mut Vec::new())),
                _ => None,
            });
            Some(
                json!({"title": section.title, "prose": String::from_iter(prose), "played": played}),
            )
        };
        Value::from_iter(self.sections.iter().filter_map(exercise)).to_string()
    }

    pub(crate) fn html(&self, answers: Answers) -> String {
        let mut builder = Builder { lesson: self, context: self.context() };
        let outline = self.outline(answers);
        let page = Page {
            lesson: self,
            dark: Theme::dark(),
            title: self.title(),
            fonts: self.theme.typeface.map(Typeface::web_fonts).unwrap_or_default(),
            player: self
                .sections
                .iter()
                .any(|section| section.played.is_some())
                .then(ExercisePlayer::new),
            covers: builder.chapters(outline.covers),
            introduction: outline.introduction.map(|chapter| builder.chapter(chapter).html),
            sections: builder.chapters(outline.body),
            answers: builder.chapters(outline.answers),
            back: builder.chapters(outline.back),
        };
        page.render().unwrap_or_default()
    }
}
