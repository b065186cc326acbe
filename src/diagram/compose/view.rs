//! Which parts of the board a picture shows, and which way up.

use crate::diagram::geometry::{BAND_RADIUS, Geometry};
use crate::diagram::picture::Picture;
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::theme::Theme;
use crate::rules::{Board, Place, RouteKind, Seat, Seats, Spot};

/// The track fades out over this many holes, which have these opacities.
pub(super) const FADING_HOLES: u8 = 2;
const FADING_OPACITIES: [f32; FADING_HOLES as usize] = [0.75, 0.25];

/// The board's outline is stroked, so it reaches this far beyond its corners.
const OUTLINE_OVERHANG: f32 = 2.0;
/// A zoom has this room round its arms, whatever is drawn: for hops on every side, a hand above the
/// bench, a captured marble below, and a card on the right.
const MARGIN_LEFT_AND_TOP: Point = point(21.0, 18.0);
const MARGIN_RIGHT_AND_BOTTOM: Point = point(44.0, 42.0);
/// A part of the board beyond the arms has this room round it, for hops and rings.
const ROOM_FOR_HOPS: f32 = BAND_RADIUS + 18.0;

#[derive(Clone)]
pub(super) struct View {
    pub geometry: Geometry,
    /// Every hole and bench slot, shown or not.
    pub all_holes: Vec<Point>,
    pub is_whole: bool,
    /// The corners of the board itself. A zoom has none.
    pub outline: Vec<Point>,
    /// What a theme's picture fills, before the board is turned.
    pub picture_area: Rect,
    pub homes: Seats,
    pub benches: Seats,
    pub frame: Rect,
    /// The width of the frame before anything made it grow.
    pub own_width: f32,
    /// In a zoom to one arm, the right edge of its track, beyond which the cards lie.
    pub card_column: Option<f32>,
    /// For each hole of the track, whether it is shown in full.
    solid: Vec<bool>,
}

impl View {
    fn empty(geometry: Geometry, frame: Rect) -> Self {
        Self {
            all_holes: geometry.all_holes().collect(),
            is_whole: false,
            outline: Vec::new(),
            picture_area: Rect::default(),
            homes: Seats::default(),
            benches: Seats::default(),
            frame,
            own_width: frame.size().x,
            card_column: None,
            solid: vec![false; geometry.track().len()],
            geometry,
        }
    }

    pub(super) fn whole(board: Board, theme: &Theme, bottom: Seat) -> Self {
        let geometry = Geometry::new(board, &theme.shape, Seats::from_iter([bottom]));
        // A board that was traced on a picture is as large as that.
        let traced = theme.picture.as_ref().and_then(|picture| geometry.traced_area(picture.size));
        let turned = |area: Rect| area.corners().map(|at| at.turned(geometry.turn())).to_vec();
        let outline = traced.map_or_else(|| geometry.outline(), turned);
        let holes = Rect::holding(geometry.all_holes()).grown(BAND_RADIUS);
        let frame = Rect::holding(outline.clone()).union(holes).grown(OUTLINE_OVERHANG);
        let unturned = Rect::holding(outline.iter().map(|at| at.turned(-geometry.turn())));
        let seats = board.seats();
        let mut view = Self::empty(geometry, frame);
        view.solid.fill(true);
        Self {
            is_whole: true,
            outline,
            picture_area: unturned,
            homes: seats,
            benches: seats,
            ..view
        }
    }

    /// The picture's arms, and whatever else it draws on.
    pub(super) fn zoomed(&self, picture: &Picture) -> Self {
        let geometry = Geometry::new(self.geometry.board, &self.geometry.shape, picture.zoom);
        let frame = frame_of_arms(&geometry, picture.zoom);
        let mut view = Self::empty(geometry, frame);
        for seat in picture.zoom.iter() {
            view.show_arm(seat, picture);
        }
        for (seat, place) in
            places_drawn_on(picture).into_iter().chain(picture.kept_in_view.clone())
        {
            view.show(seat, place);
        }
        view.close_short_gaps();
        view.hold_all_that_is_shown();
        if let (Some(seat), 1) = (picture.zoom.first(), picture.zoom.len())
            && view.frame == frame
        {
            let holes = view.geometry.arm_holes(seat).into_iter();
            view.card_column =
                Some(Rect::holding(holes.map(|hole| view.geometry.hole(hole))).max.x);
        }
        view
    }

    fn show_arm(&mut self, seat: Seat, picture: &Picture) {
        self.homes.insert(seat);
        self.show(seat, Place::Bench);
        let holes = self.geometry.arm_holes(seat);
        let unfaded = usize::from(FADING_HOLES)..holes.len() - usize::from(FADING_HOLES);
        for (index, &hole) in holes.iter().enumerate() {
            if unfaded.contains(&index) || picture.position.owner(hole).is_some() {
                self.solid[usize::from(hole)] = true;
            }
        }
    }

    fn show(&mut self, seat: Seat, place: Place) {
        let board = self.geometry.board;
        // A home needs its gate to be known for one, and a bench its start.
        let hole = match place {
            Place::Track(hole) => hole,
            Place::Home(_) => {
                self.homes.insert(seat);
                board.gate(seat)
            }
            Place::Bench => {
                self.benches.insert(seat);
                board.start(seat)
            }
        };
        self.solid[usize::from(hole)] = true;
    }

    /// Two ends that would fade into each other are joined instead.
    fn close_short_gaps(&mut self) {
        let board = self.geometry.board;
        let ends: Vec<u8> = (0..board.track_len()).filter(|&hole| self.is_solid(hole)).collect();
        for (&end, &next) in ends.iter().zip(ends.iter().cycle().skip(1)) {
            let distance = board.distance(end, next);
            if distance <= 2 * FADING_HOLES + 1 {
                for step in 1..distance {
                    self.solid[usize::from(board.ahead(end, step))] = true;
                }
            }
        }
    }

    fn hold_all_that_is_shown(&mut self) {
        let geometry = &self.geometry;
        let mut frame = self.frame;
        for hole in 0..geometry.board.track_len() {
            if self.track_opacity(hole) > 0.0 {
                frame = frame.union(Rect::around(geometry.hole(hole), ROOM_FOR_HOPS));
            }
        }
        let homes = self.homes.iter().flat_map(|seat| geometry.home(seat));
        let benches = self.benches.iter().flat_map(|seat| geometry.bench(seat));
        self.frame = frame.union(Rect::holding(homes.chain(benches)).grown(ROOM_FOR_HOPS));
    }

    pub(super) fn is_solid(&self, hole: u8) -> bool {
        self.solid[usize::from(hole)]
    }

    pub(super) fn track_opacity(&self, hole: u8) -> f32 {
        if self.is_solid(hole) {
            return 1.0;
        }
        let board = &self.geometry.board;
        for (steps, opacity) in (1..).zip(FADING_OPACITIES) {
            if self.is_solid(board.ahead(hole, steps)) || self.is_solid(board.behind(hole, steps)) {
                return opacity;
            }
        }
        0.0
    }

    pub(super) fn opacity(&self, seat: Seat, place: Place) -> f32 {
        match place {
            Place::Track(hole) => self.track_opacity(hole),
            Place::Home(_) => self.homes.contains(seat).into(),
            Place::Bench => self.benches.contains(seat).into(),
        }
    }
}

/// It has room for the track to fade beyond the corners, so that it is the same for any move that
/// stays on these arms.
fn frame_of_arms(geometry: &Geometry, arms: Seats) -> Rect {
    let board = &geometry.board;
    let mut points = Vec::new();
    for seat in arms.iter() {
        for hole in geometry.arm_holes(seat) {
            let reach = [board.behind(hole, FADING_HOLES), hole, board.ahead(hole, FADING_HOLES)];
            points.extend(reach.map(|hole| geometry.hole(hole)));
        }
        points.extend(geometry.home(seat));
        points.extend(geometry.bench(seat));
    }
    let arms = Rect::holding(points).grown(BAND_RADIUS);
    Rect { min: arms.min - MARGIN_LEFT_AND_TOP, max: arms.max + MARGIN_RIGHT_AND_BOTTOM }
}

/// A captured marble's bench is not among them, since the marble is only shown leaving.
pub(super) fn places_drawn_on(picture: &Picture) -> Vec<(Seat, Place)> {
    let mut places = Vec::new();
    for shown in &picture.moves {
        for route in shown.routes.iter().filter(|route| route.kind != RouteKind::ToBench) {
            places.extend(route.places.iter().map(|&place| (route.seat, place)));
        }
        places.extend(shown.obstacle.map(|place| (shown.seat, place)));
    }
    for swaps in &picture.swaps {
        places.extend(swaps.own.iter().chain(&swaps.others).map(|&place| (swaps.seat, place)));
    }
    places.extend(picture.counted.iter().map(|&hole| (Seat::FIRST, Place::Track(hole))));
    let arrow_ends = picture.free_arrows.iter().flat_map(|arrow| arrow.ends);
    let labelled = picture.labels.iter().map(|label| label.spot);
    for spot in picture.marks.iter().copied().chain(arrow_ends).chain(labelled) {
        places.push(match spot {
            Spot::Place(seat, place) => (seat, place),
            Spot::Home(seat) => (seat, Place::Home(1)),
        });
    }
    places
}
