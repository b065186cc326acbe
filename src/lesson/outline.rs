//! A lesson in the order that it is read, with its answers where they were asked for.

use super::document::{Answers, Lesson};
use super::part::{Illustration, Part};
use super::prose::Footnotes;
use super::section::Section;
use crate::notation::Cover;
use crate::words::lesson as words;

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub covers: Vec<Chapter<'a>>,
    /// A key has none, and only the lesson's title.
    pub introduction: Option<Chapter<'a>>,
    pub body: Vec<Chapter<'a>>,
    pub answers: Vec<Chapter<'a>>,
    pub back: Vec<Chapter<'a>>,
}

pub(super) struct Chapter<'a> {
    pub title: Option<String>,
    pub cover_picture: Option<&'a Illustration>,
    pub parts: &'a [Part],
    pub footnotes: &'a Footnotes,
    /// Its number, if it is an exercise.
    pub exercise: Option<usize>,
    pub folded_answer: Option<&'a [Part]>,
    pub played: Option<&'a str>,
}

impl<'a> Chapter<'a> {
    fn of(section: &'a Section) -> Self {
        Self {
            title: section.title.clone(),
            cover_picture: section.cover_picture.as_ref(),
            parts: &section.parts,
            footnotes: &section.footnotes,
            exercise: None,
            folded_answer: None,
            played: None,
        }
    }
}

impl Lesson {
    pub(super) fn outline(&self, answers: Answers) -> Outline<'_> {
        let mut outline = Outline::default();
        for section in &self.sections {
            let mut chapter = Chapter::of(section);
            if !section.answer.is_empty() {
                let number = outline.answers.len() + 1;
                outline.answers.push(Chapter {
                    title: Some(words::answer_heading(self.lang, number, section.title.as_deref())),
                    cover_picture: None,
                    parts: &section.answer,
                    ..Chapter::of(section)
                });
                chapter.exercise = Some(number);
                chapter.played = section.played.as_deref();
                if answers == Answers::Folded {
                    chapter.folded_answer = Some(&section.answer);
                } else {
                    // With its answer elsewhere, an exercise needs a name to be known by.
                    chapter.title.get_or_insert_with(|| words::exercise(self.lang, number));
                }
            }
            match section.cover {
                Some(Cover::Front) => outline.covers.push(chapter),
                None => outline.body.push(chapter),
                Some(Cover::Back) => outline.back.push(chapter),
            }
        }
        let introduction = Some(Chapter::of(&self.introduction));
        match answers {
            Answers::Alone => Outline { answers: outline.answers, ..Outline::default() },
            Answers::AtTheEnd => Outline { introduction, ..outline },
            Answers::Folded | Answers::LeftOut => {
                Outline { introduction, answers: Vec::new(), ..outline }
            }
        }
    }
}
