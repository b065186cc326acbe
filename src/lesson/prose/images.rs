//! An image in the prose: `![Our logo](logo.png)`, or with its width `![…](board.jpg "80%")`.

use std::sync::Arc;

use askama::Template;
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::diagram::print::image_drawing;
use crate::diagram::{Drawing, Image};
use crate::notation::SIZES;

/// A file that has been read.
pub(crate) struct Placed {
    pub image: Image,
    pub drawing: Arc<Drawing>,
}

impl Placed {
    pub(crate) fn of(image: Image) -> Arc<Self> {
        Arc::new(Self { drawing: Arc::new(image_drawing(&image)), image })
    }
}

pub(super) struct ImageUse {
    pub file: String,
    pub description: String,
    /// In hundredths of the text's width.
    pub share: Option<u8>,
}

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<img src="{{ address|safe }}" alt="{{ used.description }}"
        {%- if let Some(share) = used.share %} style="width: {{ share }}%"{% endif %}>"#
)]
struct Element<'a> {
    address: &'a str,
    used: &'a ImageUse,
}

impl ImageUse {
    /// It takes the events up to the image's end.
    pub(super) fn read<'e>(
        address: &str,
        title: &str,
        events: impl Iterator<Item = Event<'e>>,
    ) -> Self {
        let mut description = String::new();
        let mut open = 1;
        for event in events {
            match event {
                Event::Start(Tag::Image { .. }) => open += 1,
                Event::End(TagEnd::Image) if open == 1 => break,
                Event::End(TagEnd::Image) => open -= 1,
                Event::Text(words) | Event::Code(words) => description += &words,
                _ => {}
            }
        }
        let share = title.strip_suffix('%').and_then(|number| number.trim().parse().ok());
        Self {
            file: address.replace("%20", " "),
            description,
            share: share.filter(|share| SIZES.contains(share)),
        }
    }

    pub(super) fn html(&self, placed: &Placed) -> String {
        Element { address: &placed.image.address, used: self }.render().unwrap_or_default()
    }
}
