//! Puts a picture together as one SVG document.

use std::sync::Arc;

use super::arrows::Overlay;
use super::cards::CardMemos;
use super::element::{El, el, group, rect, text};
use super::font::{FAMILY, Weight, width, wrap};
use super::geometry::Geometry;
use super::layout::Layout;
use super::memo::{Markup, Memo};
use super::picture::{Arrow, Caption, Centre, Lettering, Picture};
use super::plane::{Point, Rect, point};
use super::plates::PlateMemos;
use super::theme::{Paint, Rgb, Theme};
use crate::rules::{Board, MARBLES, Place, Seat, Seats};

/// A longer title is cut, since it stands on every turn.
const MOST_TITLE_LINES: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub svg: String,
    pub(super) size: Point,
    pub(super) text_size: f32,
}

impl Drawing {
    /// The width at which its labels are as large as the text round it.
    pub(crate) fn width_in_text_sizes(&self) -> f32 {
        self.size.x / self.text_size
    }
}

/// One board in one theme, with all that is the same in each of a game's pictures drawn once.
pub(crate) struct Stage {
    pub(super) geometry: Geometry,
    pub(super) theme: Theme,
    pub(super) lettering: Lettering,
    pub(super) board_area: Rect,
    pub(super) marble_faces: Vec<String>,
    pub(super) ghost_rings: Vec<String>,
    players: Seats,
    pub(super) ground: String,
    pub(super) holes: String,
    pub(super) memos: Memos,
}

#[derive(Default)]
pub(super) struct Memos {
    pub marble: Memo<(Seat, Place, [u32; 2])>,
    pub marbles: Memo<(Seat, [Place; MARBLES], bool)>,
    pub centre: Memo<Centre>,
    paper: Memo<[[u32; 2]; 2]>,
    pub cards: CardMemos,
    pub plates: PlateMemos,
    pub moves: Memo<(Arrow, [[u32; 2]; 3]), Arc<Overlay>>,
}

impl Stage {
    pub(crate) fn new(board: Board, players: Seats, lettering: Lettering, theme: Theme) -> Self {
        let geometry = Geometry::new(board);
        let board_area = Rect::holding(geometry.outline()).grown(2.0);
        let (marble_faces, ghost_rings, ground, holes, memos) = Default::default();
        let mut stage = Self {
            geometry,
            theme,
            lettering,
            board_area,
            marble_faces,
            ghost_rings,
            players,
            ground,
            holes,
            memos,
        };
        stage.marble_faces = board.seats().iter().map(|seat| stage.marble_face(seat)).collect();
        stage.ghost_rings = board.seats().iter().map(|seat| stage.ghost_ring(seat)).collect();
        (stage.ground, stage.holes) = (stage.ground(players, None), stage.holes(None));
        stage
    }

    pub(super) fn paint(&self, seat: Seat) -> Paint {
        self.theme.paint(self.geometry.board.colour(seat))
    }

    pub(super) fn overlay(&self, picture: &Picture, layout: &Layout<'_>) -> Overlay {
        let mut overlay = Overlay::default();
        self.draw_moves(picture, &layout.traces, &mut overlay);
        let (leaders, boxes): (Vec<El>, Vec<El>) =
            layout.callouts.iter().map(|placed| self.callout(placed)).unzip();
        leaders.iter().for_each(|leader| leader.push_to(&mut overlay.under_marbles));
        layout
            .names_in_holes
            .iter()
            .for_each(|(at, name)| self.name_in_hole(*at, name).push_to(&mut overlay.on_top));
        boxes.iter().for_each(|callout| callout.push_to(&mut overlay.on_top));
        overlay
    }

    pub(super) fn root(&self, page: Rect) -> El {
        el("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .view_box(page)
            .set("data-generator", "tok-replay")
            .set("role", "img")
            .set("font-family", FAMILY)
            .set("text-anchor", "middle")
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round")
    }

    /// A `window` hides the marbles of the benches that it leaves out.
    pub(super) fn marbles(&self, picture: &Picture, window: Option<Rect>) -> Vec<Markup> {
        let of_seat = |seat| {
            let hides_bench = window.is_some_and(|window| !self.shows_bench(window, seat));
            let marble = |(place, at): (Place, Point)| match hides_bench && place == Place::Bench {
                true => self.marble(seat, place, at).set("display", "none").to_string().into(),
                false => self
                    .memos
                    .marble
                    .markup((seat, place, at.bits()), || self.marble(seat, place, at)),
            };
            self.memos.marbles.markup((seat, picture.position.marbles(seat), hides_bench), || {
                self.marbles_of(seat)
                    .fragments(self.geometry.marbles(&picture.position, seat).map(marble))
            })
        };
        picture.players.iter().map(of_seat).collect()
    }

    fn scene(&self, picture: &Picture, layout: &Layout<'_>) -> El {
        let window = (!picture.zoom.is_empty()).then_some(layout.frame);
        let cropped = window
            .map(|window| (self.ground(self.players, Some(window)), self.holes(Some(window))));
        let (ground, holes) =
            cropped.as_ref().map_or((&self.ground, &self.holes), |(ground, holes)| (ground, holes));
        let overlay = self.overlay(picture, layout);
        // A nested document crops with no need for an id, so that pictures can share a page.
        window
            .map_or_else(|| el("g"), |window| el("svg").frame(window).view_box(window))
            .fragment(ground)
            .fragment(&overlay.under_holes)
            .fragment(holes)
            .fragment(&overlay.under_marbles)
            .fragments(picture.centre.map(|centre| self.centre(centre)))
            .fragments(
                layout.plates.iter().map(|(plate, shape, area)| self.plate(plate, shape, *area)),
            )
            .fragments(self.marbles(picture, window))
            .fragment(&overlay.on_top)
            .children(
                window.map(|window| {
                    rect(window.grown(-1.0), 0.0).outline(self.theme.board_edge, 2.0)
                }),
            )
    }

    pub(crate) fn draw(&self, picture: &Picture) -> Drawing {
        let layout = self.lay_out(picture);
        let (frame, size) = (
            layout.frame,
            layout.text_size.max(layout.frame.size().x * self.theme.text_size / 105.0),
        );
        let (heading, top) = self.heading(picture, frame, size);
        let (captions, bottom) = self.captions(picture, frame, size);
        let margin = if picture.title.is_some() { size * 1.2 } else { size * 0.5 };
        let page =
            Rect { min: point(frame.min.x, top), max: point(frame.max.x, bottom) }.grown(margin);
        let document = self
            .root(page)
            .num("width", page.size().x)
            .num("height", page.size().y)
            .child(el("title").content(&picture.name))
            .child(el("desc").content(&picture.description))
            .fragment(
                &self
                    .memos
                    .paper
                    .markup(page.bits(), || rect(page.grown(1.0), 0.0).fill(self.theme.paper)),
            )
            .children(heading)
            .child(self.scene(picture, &layout))
            .children(captions);
        let mut svg = String::with_capacity(32 << 10);
        document.push_to(&mut svg);
        Drawing { svg, size: page.size(), text_size: layout.text_size }
    }

    /// The title and the subtitle above the frame, and where they begin.
    fn heading(&self, picture: &Picture, frame: Rect, size: f32) -> (Option<El>, f32) {
        let Some(title) = &picture.title else { return (None, frame.min.y) };
        let (title_size, subtitle_size) = (size * 1.25, size * 0.92);
        let subtitle = picture.subtitle.as_deref().unwrap_or_default();
        let beside = frame.size().x - width(subtitle, subtitle_size, Weight::Regular) - size;
        let shares_line = beside > frame.size().x * 0.55;
        let room = if shares_line { beside } else { frame.size().x };
        let mut lines = wrap(title, title_size, Weight::Bold, room - title_size);
        if lines.len() > MOST_TITLE_LINES {
            lines.truncate(MOST_TITLE_LINES);
            lines[MOST_TITLE_LINES - 1].push('…');
        }
        let rows = lines.len().max(1) + usize::from(!shares_line);
        let top = frame.min.y - rows as f32 * title_size * 1.25 - size * 0.8;
        let row_at = |row: usize| top + (row as f32 + 0.5) * title_size * 1.25;
        let titles = lines
            .iter()
            .enumerate()
            .map(|(row, line)| text(point(frame.min.x, row_at(row)), title_size, line).bold());
        let subtitle = match shares_line {
            true => text(point(frame.max.x, row_at(0) + size * 0.12), subtitle_size, subtitle)
                .set("text-anchor", "end"),
            false => text(point(frame.min.x, row_at(rows - 1)), subtitle_size, subtitle),
        };
        let heading = group("heading").set("text-anchor", "start").fill(self.theme.ink);
        (Some(heading.children(titles).child(subtitle.fill(self.theme.soft_ink))), top)
    }

    /// The captions under the frame, and where they end.
    fn captions(&self, picture: &Picture, frame: Rect, size: f32) -> (Vec<El>, f32) {
        let theme = &self.theme;
        let mut bottom = frame.max.y + if picture.captions.is_empty() { 0.0 } else { size * 0.5 };
        let mut paragraph = |content: &str, colour: Rgb, weight: Weight| {
            bottom += size * 0.35;
            let lines = wrap(content, size, weight, frame.size().x).into_iter().map(|line| {
                bottom += size * 1.32;
                text(point(frame.min.x, bottom - size * 0.66), size, &line)
            });
            group("caption").set("text-anchor", "start").fill(colour).children(lines)
        };
        let captions = picture.captions.iter().map(|caption| match caption {
            Caption::Plain(content) => paragraph(content, theme.ink, Weight::Regular),
            Caption::Note(content) => {
                paragraph(content, theme.soft_ink, Weight::Regular).set("font-style", "italic")
            }
            Caption::Reason(content) => {
                paragraph(&format!("✗ {content}"), theme.alert, Weight::Regular)
            }
            Caption::Alert(content) => paragraph(content, theme.alert, Weight::Bold).bold(),
        });
        let captions = captions.collect();
        // Turns are mostly one or two lines long, and flip better at one height.
        let least = if picture.title.is_some() { frame.max.y + size * 3.49 } else { frame.max.y };
        (captions, bottom.max(least))
    }
}
