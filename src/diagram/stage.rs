//! Puts a picture together as one SVG document.

use std::borrow::Cow;

use super::arrows::{Arrows, Overlay};
use super::board::ground;
use super::captions::{Captions, Heading};
use super::cards::Cards;
use super::document::Drawing;
use super::element::{El, el, picture_document, rect};
use super::holes::holes;
use super::layout::{Layout, lay_out};
use super::marbles::Marbles;
use super::memo::{Markup, Memo};
use super::picture::{Lettering, Picture, Plate};
use super::plane::{Rect, RectKey, point};
use super::plates::{PlacedPlate, Plates};
use super::setting::Setting;
use super::theme::Theme;
use crate::rules::{Board, Seats};

/// A theme's text size is in hundredths of the frame's width. This is a little over 100, so that
/// the captions keep the labels' size unless the frame has grown by more than a twentieth.
const CAPTION_SIZE_DIVISOR: f32 = 105.0;
// The margins of the page are multiples of the captions' size.
const MARGIN_WITH_TITLE: f32 = 1.2;
const MARGIN_WITHOUT_TITLE: f32 = 0.5;
/// The paper reaches past the page, so that rounding leaves no bare edge.
const PAPER_BLEED: f32 = 1.0;
const CROP_BORDER_WIDTH: f32 = 2.0;
/// Most pictures fit in this many bytes, so their string need not grow.
const USUAL_SVG_BYTES: usize = 32 * 1024;

/// The empty board in two layers, since arrows go between them.
#[derive(Clone)]
pub(super) struct Backdrop {
    pub ground: String,
    pub holes: String,
}

impl Backdrop {
    fn draw(setting: &Setting, players: Seats, window: Option<Rect>) -> Self {
        Self { ground: ground(setting, players, window), holes: holes(setting, window) }
    }
}

/// One board in one theme, with all that is the same in each of a game's pictures drawn once.
pub(crate) struct Stage {
    pub(super) setting: Setting,
    pub(super) backdrop: Backdrop,
    pub(super) marbles: Marbles,
    players: Seats,
    arrows: Arrows,
    cards: Cards,
    plates: Plates,
    papers: Memo<RectKey>,
}

impl Stage {
    pub(crate) fn new(board: Board, players: Seats, lettering: Lettering, theme: Theme) -> Self {
        let setting = Setting::new(board, lettering, theme);
        Self {
            backdrop: Backdrop::draw(&setting, players, None),
            marbles: Marbles::new(&setting),
            players,
            arrows: Arrows::new(&setting),
            cards: Cards::default(),
            plates: Plates::default(),
            papers: Memo::default(),
            setting,
        }
    }

    pub(crate) fn draw(&self, picture: &Picture) -> Drawing {
        let theme = &self.setting.theme;
        let layout = self.lay_out(picture);
        let frame = layout.frame;
        let size = layout.text_size.max(frame.size().x * theme.text_size / CAPTION_SIZE_DIVISOR);
        let heading = Heading::draw(theme, picture, frame, size);
        let captions = Captions::draw(theme, picture, frame, size);

        let top = heading.as_ref().map_or(frame.min.y, |heading| heading.top);
        let margin = if heading.is_some() { MARGIN_WITH_TITLE } else { MARGIN_WITHOUT_TITLE };
        let content =
            Rect { min: point(frame.min.x, top), max: point(frame.max.x, captions.bottom) };
        let page = content.grown(size * margin);

        let mut document = picture_document(page, &picture.name, &picture.description)
            .sized(page.size())
            .fragment(&self.paper(page));
        if let Some(heading) = heading {
            document = document.child(heading.element);
        }
        document = document.child(self.scene(picture, &layout)).children(captions.paragraphs);

        let mut svg = String::with_capacity(USUAL_SVG_BYTES);
        document.push_to(&mut svg);
        Drawing { svg, size: page.size(), text_size: layout.text_size }
    }

    pub(super) fn lay_out<'a>(&self, picture: &'a Picture) -> Layout<'a> {
        lay_out(&self.setting, &self.plates, picture)
    }

    fn paper(&self, page: Rect) -> Markup {
        let draw = || rect(page.grown(PAPER_BLEED)).fill(self.setting.theme.paper);
        self.papers.markup(page.key(), draw)
    }

    /// All that is inside the frame, from the bottom layer up.
    fn scene(&self, picture: &Picture, layout: &Layout<'_>) -> El {
        let window = picture.is_cropped().then_some(layout.frame);
        let backdrop = match window {
            Some(_) => Cow::Owned(Backdrop::draw(&self.setting, self.players, window)),
            None => Cow::Borrowed(&self.backdrop),
        };
        let container = match window {
            // A nested document crops with no need for an id, so that pictures can share a page.
            Some(window) => el("svg").frame(window).view_box(window),
            None => el("g"),
        };
        let overlay = self.overlay(picture, layout);
        let scene = container
            .fragment(&backdrop.ground)
            .fragment(&overlay.under_holes)
            .fragment(&backdrop.holes)
            .fragment(&overlay.under_marbles)
            .fragment(&self.centre(picture))
            .fragments(layout.plates.iter().map(|placed| self.plate(placed.plate, placed)))
            .fragments(self.marbles.draw(&self.setting, picture, window))
            .fragment(&overlay.on_top);
        match window {
            Some(window) => scene.child(self.crop_border(window)),
            None => scene,
        }
    }

    /// The border lies wholly inside the window, so that the crop does not thin it.
    fn crop_border(&self, window: Rect) -> El {
        let border = rect(window.grown(-CROP_BORDER_WIDTH / 2.0));
        border.outline(self.setting.theme.board_edge, CROP_BORDER_WIDTH)
    }

    /// The arrows, the marks, the names of holes and the callouts.
    pub(super) fn overlay(&self, picture: &Picture, layout: &Layout<'_>) -> Overlay {
        let setting = &self.setting;
        let mut overlay = self.arrows.draw(setting, picture, &layout.traces);
        for name in &layout.names_in_holes {
            name.draw(&setting.theme).push_to(&mut overlay.on_top);
        }
        for callout in &layout.callouts {
            callout.draw_leader(setting).push_to(&mut overlay.under_marbles);
            callout.draw_box(setting).push_to(&mut overlay.on_top);
        }
        overlay
    }

    /// The markup is empty if no card lies in the centre.
    pub(super) fn centre(&self, picture: &Picture) -> Markup {
        match picture.centre {
            Some(centre) => self.cards.centre(&self.setting, centre),
            None => Markup::default(),
        }
    }

    pub(super) fn plate(&self, plate: &Plate, placed: &PlacedPlate<'_>) -> Markup {
        self.plates.draw(&self.setting, &self.cards, plate, placed)
    }
}
