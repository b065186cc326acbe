//! A lesson as one HTML page.

use askama::Template;

use super::{Lesson, Part};
use crate::report::prose::{self, AT_THE_TOP, UNDER_A_TITLE};
use crate::words::lesson as words;

#[derive(Template)]
#[template(path = "lesson/page.html", config = ".askama.toml")]
struct Page<'a> {
    lesson: &'a Lesson,
    title: String,
    introduction: String,
}

#[derive(Template)]
#[template(path = "lesson/parts.html", config = ".askama.toml")]
struct Parts<'a> {
    lesson: &'a Lesson,
    parts: &'a [Part],
}

impl Lesson {
    pub(crate) fn html(&self) -> String {
        let page = Page {
            lesson: self,
            title: self.title(),
            introduction: prose::html(&self.introduction, AT_THE_TOP),
        };
        page.render().unwrap_or_default()
    }

    fn parts_html(&self, parts: &[Part]) -> String {
        Parts { lesson: self, parts }.render().unwrap_or_default()
    }
}
