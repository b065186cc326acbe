//! Markdown as HTML.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::events::{Images, events};
use crate::source::drawable;

/// The viewer's list has headings of its own, down to this level.
const LEVELS_ABOVE_LIST: usize = 2;

pub(crate) fn rendered<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    // An entity such as `&#27;` can bring back what the line itself was cleaned of.
    drawable(&html).into_owned()
}

/// Prose among the viewer's turns, where there are no figures or footnotes to refer to.
pub(crate) fn html_in_list(text: &str) -> String {
    let lower = |level: HeadingLevel| {
        HeadingLevel::try_from(level as usize + LEVELS_ABOVE_LIST).unwrap_or(HeadingLevel::H6)
    };
    rendered(events(text, Images::AsText).into_iter().map(|event| match event {
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Event::Start(Tag::Heading { level: lower(level), id, classes, attrs })
        }
        Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(lower(level))),
        other => other,
    }))
}
