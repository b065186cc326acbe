//! A lesson as one HTML page.

use askama::Template;

use super::document::{Answers, Lesson};
use super::outline::Chapter;
use super::prose::{self, Context};
use super::section::{Illustration, Part};
use crate::diagram::{Theme, Typeface};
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
            html: self.parts(chapter.parts),
            folded_answer: chapter.folded_answer.map(|answer| self.parts(answer)),
        }
    }
}

impl Lesson {
    pub(crate) fn html(&self, answers: Answers) -> String {
        let mut builder = Builder { lesson: self, context: self.context() };
        let outline = self.outline(answers);
        let page = Page {
            lesson: self,
            dark: Theme::dark(),
            title: self.title(),
            fonts: self.theme.typeface.map(Typeface::web_fonts).unwrap_or_default(),
            covers: builder.chapters(outline.covers),
            introduction: outline.introduction.map(|chapter| builder.chapter(chapter).html),
            sections: builder.chapters(outline.body),
            answers: builder.chapters(outline.answers),
            back: builder.chapters(outline.back),
        };
        page.render().unwrap_or_default()
    }
}
