//! Sets a cover: a title, a picture and two lines, on a ground that fills the page.

use super::document::{Cover, Run};
use super::setter::{LEADING, Setter, TextStyle};
use super::strip::{Block, Ink, Mark, Opening, Strip, stacked};
use super::structure::Role;
use crate::diagram::font::Font;
use crate::diagram::line_break::wrap;
use crate::diagram::plane::{Point, Rect, point};

// These measures are shares of the page's shorter side.
const MARGIN: f32 = 0.055;
const LARGEST_TITLE: f32 = 0.21;
const SUBTITLE_SIZE: f32 = 0.046;
const FOOT_SIZE: f32 = 0.03;
const ROUND_PICTURE: f32 = 0.045;
/// A title's lines may take this share of the page's height.
const HIGHEST_TITLE: f32 = 0.3;
const LEAST_TITLE_SIZE: f32 = 9.0;
const TITLE_SHRINKAGE: f32 = 0.9;

impl Setter<'_> {
    /// The largest size at which no word is cut, and the lines leave room for the picture.
    fn title_size(title: &str, page: Point, room: f32) -> f32 {
        let mut font = Font::bold(page.x.min(page.y) * LARGEST_TITLE);
        while font.size > LEAST_TITLE_SIZE {
            let lines = wrap(title, font, room).len() as f32;
            let cuts_a_word = title.split_whitespace().any(|word| font.width(word) > room);
            if !cuts_a_word && lines * font.size * LEADING <= page.y * HIGHEST_TITLE {
                break;
            }
            font.size *= TITLE_SHRINKAGE;
        }
        font.size
    }

    fn centred(&mut self, runs: &[Run], style: TextStyle, role: Role) -> Strip {
        let element = self.structure.add(role, None);
        stacked(&self.lines(runs, style, element))
    }

    pub(super) fn cover(&mut self, cover: &Cover, page: Point) -> Strip {
        let unit = page.x.min(page.y);
        let margin = unit * MARGIN;
        let room = page.x - 2.0 * margin;
        let line = TextStyle {
            colour: self.theme.cover_ink,
            left: margin,
            is_centred: true,
            ..self.body(page.x - margin)
        };
        let sized = |size: f32| TextStyle { size, ..line };

        let heading = Role::Heading { level: 1, text: cover.title.clone() };
        let title_style = sized(Self::title_size(&cover.title, page, room));
        let title = self.centred(&[Run::strong(&cover.title)], title_style, heading);
        let subtitle = self.centred(&cover.subtitle, sized(unit * SUBTITLE_SIZE), Role::Paragraph);
        let description = cover.figure.description.clone();
        let element = Some(self.structure.add(Role::Figure { description }, None));
        let foot = self.centred(&cover.foot, sized(unit * FOOT_SIZE), Role::Paragraph);

        let mut content = stacked(&[title, subtitle]).block;
        let gap = unit * ROUND_PICTURE;
        let height = page.y - 2.0 * (margin + gap) - content.height - foot.block.height;
        let natural = cover.figure.drawing.size;
        let size = natural * (room / natural.x).min(height.max(gap) / natural.y);
        let area = Rect::centred(point(page.x / 2.0, size.y / 2.0), size);
        let picture = Ink { mark: Mark::Picture(cover.figure.drawing.clone(), area), element };
        content.add_below(&Block { height: size.y, ink: vec![picture] }, gap);
        content.add_below(&foot.block, gap);

        let mut block = Block {
            height: page.y,
            ink: vec![Ink::fill(Rect::from_origin(page), self.theme.cover)],
        };
        block.add(&content, point(0.0, (page.y - content.height) / 2.0));
        Strip { opens: Some(Opening::Cover), ..Strip::of(block, 0.0) }
    }
}
