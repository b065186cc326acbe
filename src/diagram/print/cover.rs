//! Sets a cover: a logo, a title, a picture and two lines, on a ground that fills the page or its top.

use super::document::{Cover, Figure, Run};
use super::pages::text_area;
use super::setter::{LEADING, Setter, TextStyle};
use super::strip::{Block, Ink, Mark, Opening, Strip, stacked};
use super::structure::Role;
use crate::diagram::font::Font;
use crate::diagram::line_break::wrap;
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::rgb::Rgb;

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

/// A logo stands on a white plate, since most are made for white paper.
const LOGO: Point = point(0.3, 0.16);
const ROUND_LOGO: f32 = 0.018;
const BANNER_HEIGHT: f32 = 0.3;
const BANNER_LOGO_WIDTH: f32 = 0.19;
const BANNER_TITLE: f32 = 0.125;
const BANNER_SUBTITLE: f32 = 0.028;
const ROUND_BANNER: f32 = 0.022;
/// On larger paper the banner grows no further, in points.
const WIDEST_BANNER_UNIT: f32 = 500.0;

fn fitted(natural: Point, room: Point) -> Point {
    natural * (room.x / natural.x).min(room.y / natural.y)
}

impl Setter<'_> {
    /// The largest font, from `size` down, in which no word is cut and the lines fit `room`.
    fn title_font(&self, title: &str, size: f32, Point { x: room, y: height }: Point) -> Font {
        let mut font = Font::bold(size).of(self.theme.typeface);
        while font.size > LEAST_TITLE_SIZE {
            let lines = wrap(title, font, room).len() as f32;
            let cuts_a_word = title.split_whitespace().any(|word| font.width(word) > room);
            if !cuts_a_word && lines * font.size * LEADING <= height {
                break;
            }
            font.size *= TITLE_SHRINKAGE;
        }
        font
    }

    fn words(&mut self, runs: &[Run], style: TextStyle, role: Role) -> Strip {
        let element = self.structure.add(role, None);
        stacked(&self.lines(runs, style, element))
    }

    fn title(&mut self, cover: &Cover, style: TextStyle) -> Strip {
        let heading = Role::Heading { level: 1, text: cover.title.clone() };
        self.words(&[Run::strong(&cover.title)], style, heading)
    }

    /// It is as large as fits `room`, and has its top left corner at the origin. Gives its width too.
    fn picture(&mut self, figure: &Figure, room: Point) -> (Block, f32) {
        let description = figure.description.clone();
        let element = Some(self.structure.add(Role::Figure { description }, None));
        let size = fitted(figure.drawing.size, room);
        let mark = Mark::Picture(figure.drawing.clone(), Rect::from_origin(size));
        (Block { height: size.y, ink: vec![Ink { mark, element }] }, size.x)
    }

    fn logo(&mut self, logo: &Figure, room: Point, margin: f32) -> (Block, f32) {
        let (picture, width) = self.picture(logo, room);
        let plate = point(width, picture.height) + point(margin, margin) * 2.0;
        let ink = vec![Ink::fill(Rect::from_origin(plate), Rgb::WHITE)];
        let mut block = Block { height: plate.y, ink };
        block.add(&picture, point(margin, margin));
        (block, plate.x)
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
        let sized = |size: f32| TextStyle { font: Font { size, ..line.font }, ..line };

        let mut content = Block::default();
        if let Some(logo) = &cover.logo {
            let (logo, width) = self.logo(logo, LOGO * unit, unit * ROUND_LOGO);
            content.add(&logo, point((page.x - width) / 2.0, 0.0));
        }
        let title_room = point(room, page.y * HIGHEST_TITLE);
        let title_font = self.title_font(&cover.title, unit * LARGEST_TITLE, title_room);
        let title = self.title(cover, sized(title_font.size));
        let subtitle = self.words(&cover.subtitle, sized(unit * SUBTITLE_SIZE), Role::Paragraph);
        content.add_below(&stacked(&[title, subtitle]).block, 0.0);
        let foot = self.words(&cover.foot, sized(unit * FOOT_SIZE), Role::Paragraph);

        let gap = unit * ROUND_PICTURE;
        let height = page.y - 2.0 * (margin + gap) - content.height - foot.block.height;
        let (picture, width) = self.picture(&cover.figure, point(room, height.max(gap)));
        content.add(&picture, point((page.x - width) / 2.0, content.height + gap));
        content.add_below(&foot.block, gap);

        let mut block = Block {
            height: page.y,
            ink: vec![Ink::fill(Rect::from_origin(page), self.theme.cover)],
        };
        block.add(&content, point(0.0, (page.y - content.height) / 2.0));
        Strip { opens: Some(Opening::Cover), ..Strip::of(block, 0.0) }
    }

    /// The logo, the words and the picture stand side by side. It must be the first thing on its page.
    pub(super) fn banner(&mut self, cover: &Cover, page: Point) -> Strip {
        let corner = text_area(page).min;
        let unit = page.x.min(page.y).min(WIDEST_BANNER_UNIT);
        let gap = unit * ROUND_BANNER;
        let inside = unit * BANNER_HEIGHT - 2.0 * gap;
        let logo_room = point(BANNER_LOGO_WIDTH, LOGO.y) * unit;
        let logo = cover.logo.as_ref().map(|logo| self.logo(logo, logo_room, unit * ROUND_LOGO));
        let left = logo.as_ref().map_or(0.0, |(_, width)| width + 2.0 * gap);
        let right = self.room.x - inside - gap;

        let line = TextStyle { colour: self.theme.cover_ink, left, ..self.body(right) };
        let title_room = point(right - left, inside * 0.7);
        let font = self.title_font(&cover.title, unit * BANNER_TITLE, title_room);
        let title = self.title(cover, TextStyle { font, ..line });
        let small = TextStyle { font: self.font(unit * BANNER_SUBTITLE), ..line };
        let [subtitle, foot] =
            [&cover.subtitle, &cover.foot].map(|runs| self.words(runs, small, Role::Paragraph));
        let words = stacked(&[title, subtitle, foot]).block;
        let (picture, width) = self.picture(&cover.figure, point(inside, inside));

        // A printer leaves the paper's edge bare, so there is more room above than below.
        let top = 1.5 * gap - corner.y;
        let height = inside.max(words.height);
        let band = Rect { min: -corner, max: point(page.x - corner.x, top + height + gap) };
        let mut block =
            Block { height: band.max.y + gap, ink: vec![Ink::fill(band, self.theme.cover)] };
        let logo = logo.map(|(logo, _)| (logo, 0.0));
        for (part, left) in logo.into_iter().chain([(words, 0.0), (picture, self.room.x - width)]) {
            block.add(&part, point(left, top + (height - part.height) / 2.0));
        }
        Strip::of(block, 0.0)
    }
}
