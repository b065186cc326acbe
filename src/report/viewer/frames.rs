//! The viewer's data. Most markup recurs from turn to turn, so each line and each fragment is
//! listed once. `viewer.js` has the same shapes as JSDoc types, and a pair here is an array there.

use std::sync::Arc;

use serde::Serialize;

use super::catalogue::Catalogue;

use crate::analysis::{Choice, Graded, Review, choices};
use crate::diagram::{Caption, Picture};
use crate::replay::{Annotation, Frame, Game, TurnAt};

use crate::report::ids::Ids;
use crate::report::pictures::{Illustrator, Subject};
use crate::report::timeline::{self, Marble, Marbles, Stand};
use crate::rules::{MARBLES, Move, Place, Route, RouteKind, Seat, Seats};

/// Drawing lines and other moves can take a hundred times the room of a turn itself. Real games
/// stay far below this, and beyond it later turns go without them.
const MOST_EXTRA_BYTES: usize = 16 * 1024 * 1024;
/// About what a listed move takes in memory, beside its text.
const BYTES_A_MOVE: usize = 100;

/// A place's name, and its coordinates.
type SpotJson = (String, [i32; 2]);
/// An arrow's path data, and its colour.
type ArrowJson = (String, String);
/// A marble's element, and the spots that it goes through.
type Glide = (usize, Vec<usize>);
/// A move that was not made: its text, and its arrows.
type OtherMove = (String, Vec<usize>);

#[derive(Serialize)]
struct FrameJson {
    heading: String,
    /// The view box, and then the layers in the order of `LAYERS` in the script.
    layers: [usize; 4],
    /// Frames with the same number have the board the same way up, so marbles can glide between them.
    view: usize,
    plates: Vec<[usize; 2]>,
    marbles: Vec<usize>,
    /// The elements of the marbles that a zoom leaves out.
    hidden: Vec<usize>,
    glides: Vec<Glide>,
    others: Vec<OtherMove>,
    /// The arrows of the better move, on a graded turn.
    better: Vec<usize>,
}

/// The frames that the buttons lead to from a variation's turn, and its count.
#[derive(Serialize)]
struct SideJson {
    previous: usize,
    next: Option<usize>,
    turn: u32,
}

#[derive(Serialize)]
struct Data {
    lines: Vec<String>,
    fragments: Vec<Vec<usize>>,
    spots: Vec<SpotJson>,
    arrows: Vec<ArrowJson>,
    frames: Vec<FrameJson>,
    /// One for each turn of a variation. Their frames come last, in this order.
    sides: Vec<SideJson>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct SpotKey {
    zoom: Seats,
    /// None on the track, whose holes are the same for every seat.
    owner: Option<Seat>,
    stand: Stand,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct ArrowKey {
    zoom: Seats,
    route: Route,
    /// Only coming out depends on the position, since the number of marbles in play settles which
    /// bench slot the marble leaves. For any other move this is none.
    in_play: Option<usize>,
}

struct Builder<'a> {
    illustrator: &'a Illustrator<'a>,
    ids: Ids<'a>,
    marbles: Marbles,
    /// The arms that the frame in hand shows, which decide where everything is.
    zoom: Seats,
    views: Catalogue<Seats, ()>,
    /// The last frame's ground and its fragment, since it is large and seldom changes.
    ground: Option<(Arc<str>, usize)>,
    lines: Catalogue<String, String>,
    fragments: Catalogue<String, Vec<usize>>,
    spots: Catalogue<SpotKey, SpotJson>,
    arrows: Catalogue<ArrowKey, ArrowJson>,
    /// The room that drawing lines and other moves have taken so far.
    extra_bytes: usize,
    /// The first turn that has gone without its extras.
    plain_from: Option<u32>,
}

impl<'a> Builder<'a> {
    fn new(illustrator: &'a Illustrator<'a>) -> Self {
        Self {
            illustrator,
            ids: Ids::new(illustrator.game.header()),
            marbles: Marbles::new(illustrator.table(Subject::Turn(0)).position()),
            zoom: Seats::default(),
            views: Catalogue::new(),
            ground: None,
            lines: Catalogue::new(),
            fragments: Catalogue::new(),
            spots: Catalogue::new(),
            arrows: Catalogue::new(),
            extra_bytes: 0,
            plain_from: None,
        }
    }

    fn fragment(&mut self, markup: &str) -> usize {
        self.fragments.index(markup, || {
            markup.lines().map(|line| self.lines.index(line, || line.to_owned())).collect()
        })
    }

    fn spot(&mut self, seat: Seat, stand: Stand) -> usize {
        let Stand { place, slot } = stand;
        let owner = if place.is_track() { None } else { Some(seat) };
        let zoom = self.zoom;
        self.spots.index(&SpotKey { zoom, owner, stand }, || {
            (self.ids.place(place), self.illustrator.stage.coordinates(zoom, seat, place, slot))
        })
    }

    /// The page has an element for each marble of each player, in the order of the seats.
    fn element(&self, marble: Marble) -> usize {
        let players = self.illustrator.game.header().players;
        let players_before = players.iter().filter(|&seat| seat < marble.seat).count();
        players_before * MARBLES + marble.index
    }

    fn glides(&mut self, frame: &Frame) -> Vec<Glide> {
        let mut glides = Vec::new();
        for timeline::Glide { marble, way, .. } in self.marbles.play(frame) {
            let spots = way.into_iter().map(|stand| self.spot(marble.seat, stand)).collect();
            glides.push((self.element(marble), spots));
        }
        glides
    }

    /// Settles the marbles as the picture has them, and gives the spot of each one's element.
    fn marble_spots(&mut self, picture: &Picture) -> Vec<usize> {
        self.marbles.settle(&picture.position);
        let mut spots = Vec::with_capacity(picture.players.len() * MARBLES);
        for seat in picture.players.iter() {
            for stand in self.marbles.of(seat) {
                spots.push(self.spot(seat, stand));
            }
        }
        spots
    }

    /// The arrows of a move that could have been made on this turn.
    fn arrows_of(&mut self, legal: Move, frame: &Frame) -> Vec<usize> {
        let Illustrator { voice, stage, .. } = self.illustrator;
        let seat = frame.turn.seat;
        let position = frame.before.position();
        let in_play = matches!(legal, Move::Out(_)).then(|| position.in_play(seat).count());
        let routes = legal.routes(&voice.header.rules.board, seat);
        let mut indices = Vec::new();
        for route in routes {
            if route.seat != seat || route.kind == RouteKind::ToBench {
                continue;
            }
            let key = ArrowKey { zoom: self.zoom, route, in_play };
            let draw = || stage.light_arrow(key.zoom, &key.route, position);
            indices.push(self.arrows.index(&key, draw));
        }
        indices
    }

    fn other_moves(&mut self, frame: &Frame) -> Vec<OtherMove> {
        let mut others = Vec::new();
        for choice in other_choices(frame) {
            let text = self.illustrator.voice.written(choice.rank, &choice.legal.into());
            others.push((text, self.arrows_of(choice.legal, frame)));
        }
        self.extra_bytes += others.len() * BYTES_A_MOVE;
        others
    }

    fn ground(&mut self, markup: &Arc<str>) -> usize {
        let known = self.ground.as_ref().filter(|(last, _)| Arc::ptr_eq(last, markup));
        let fragment =
            known.map(|&(_, fragment)| fragment).unwrap_or_else(|| self.fragment(markup));
        self.ground = Some((markup.clone(), fragment));
        fragment
    }

    /// The elements of the marbles on these places, as they have been settled.
    fn elements_on(&self, places: &[(Seat, Place)]) -> Vec<usize> {
        let mut elements = Vec::new();
        for seat in self.illustrator.game.header().players.iter() {
            for (index, stand) in self.marbles.of(seat).into_iter().enumerate() {
                if places.contains(&(seat, stand.place)) {
                    elements.push(self.element(Marble { seat, index }));
                }
            }
        }
        elements
    }

    /// The page tells a turn in its list, so the picture needs those words only for their holes.
    fn picture(
        &mut self,
        subject: Subject,
        annotations: &[Annotation],
        frame: Option<&Frame>,
    ) -> Picture {
        let illustrator = self.illustrator;
        let mut picture = illustrator.untold_picture(subject, annotations);
        if let Some(frame) = frame.filter(|_| illustrator.stage.names_mentioned_holes()) {
            picture.captions.push(Caption::Plain(illustrator.voice.turn(frame)));
        }
        illustrator.note_mentions(&mut picture);
        self.zoom = picture.zoom;
        picture
    }

    fn frame_without_turn(&mut self, subject: Subject) -> FrameJson {
        let picture = self.picture(subject, &[], None);
        self.still_frame(picture, false)
    }

    /// A frame in which nothing moves.
    fn still_frame(&mut self, picture: Picture, is_drawn_on: bool) -> FrameJson {
        let layers = self.illustrator.stage.layers(&picture);
        if is_drawn_on {
            self.extra_bytes += layers.under_marbles.len() + layers.on_top.len();
        }
        if !picture.zoom.is_empty() {
            self.extra_bytes += layers.ground.len();
        }
        let layer_fragments = [
            self.fragment(&layers.view_box),
            self.ground(&layers.ground),
            self.fragment(&layers.under_marbles),
            self.fragment(&layers.on_top),
        ];
        let mut plates = Vec::with_capacity(layers.plates.len());
        for plate in &layers.plates {
            plates.push([self.fragment(&plate.as_it_is), self.fragment(&plate.face_down)]);
        }
        let marbles = self.marble_spots(&picture);
        FrameJson {
            view: self.views.index(&picture.zoom, || ()),
            heading: picture.subtitle.unwrap_or_default(),
            layers: layer_fragments,
            plates,
            marbles,
            hidden: self.elements_on(&layers.left_out),
            glides: Vec::new(),
            others: Vec::new(),
            better: Vec::new(),
        }
    }

    /// `better` is the best move, on a graded turn.
    fn turn_frame(&mut self, subject: Subject, frame: &Frame, better: Option<Move>) -> FrameJson {
        if self.extra_bytes > MOST_EXTRA_BYTES && self.plain_from.is_none() {
            self.plain_from = Some(frame.turn.number);
        }
        let has_extras = self.plain_from.is_none();
        let annotations = if has_extras { &frame.annotations[..] } else { &[] };
        let picture = self.picture(subject, annotations, Some(frame));
        // The marbles must glide before the still frame settles them where the turn ends.
        let glides = self.glides(frame);
        let others = if has_extras { self.other_moves(frame) } else { Vec::new() };
        let better = better.map_or_else(Vec::new, |legal| self.arrows_of(legal, frame));
        FrameJson { glides, others, better, ..self.still_frame(picture, !annotations.is_empty()) }
    }

    fn into_json(self, frames: Vec<FrameJson>, sides: Vec<SideJson>) -> String {
        let data = Data {
            lines: self.lines.into_values(),
            fragments: self.fragments.into_values(),
            spots: self.spots.into_values(),
            arrows: self.arrows.into_values(),
            frames,
            sides,
        };
        serde_json::to_string(&data).unwrap_or_default()
    }
}

/// The moves that the player did not make. From a hidden hand, these are only the other moves with
/// the card that was played.
fn other_choices(frame: &Frame) -> Vec<Choice> {
    let seat = frame.turn.seat;
    let table = &frame.before;
    let hand = table.hand(seat);
    let played_rank = frame.turn.play.card().map(|card| card.rank);
    let reached = frame.turn.play.legal_move().map(|legal| table.position().after(seat, legal));
    let revealed_rank = if hand.is_known() { None } else { played_rank };
    let was_made =
        |choice: &Choice| Some(choice.rank) == played_rank && Some(choice.after) == reached;
    let mut others = choices(&table.view(seat), hand.ranks().chain(revealed_rank));
    others.retain(|choice| !was_made(choice));
    others
}

/// `first` is the number of the first variation's first frame.
fn sides(game: &Game, first: usize) -> Vec<SideJson> {
    let side = |frame: &Frame| {
        let previous = match frame.previous {
            None => 0,
            Some(TurnAt::Main(index)) => index + 1,
            Some(TurnAt::Side(index)) => first + index,
        };
        SideJson { previous, next: None, turn: frame.turn.number }
    };
    let mut sides: Vec<SideJson> = game.side_frames.iter().map(side).collect();
    for pair in game.variations.iter().flat_map(|variation| variation.turns.windows(2)) {
        sides[pair[0]].next = Some(first + pair[1]);
    }
    sides
}

pub(super) struct Frames {
    pub json: String,
    /// The count of the first turn that has no drawing lines or other moves, for want of room.
    pub plain_from: Option<u32>,
}

/// A frame for the opening, one for each turn, one for the error if there is one, and one for
/// each turn of a variation.
pub(super) fn frames(illustrator: &Illustrator<'_>, review: Option<&Review>) -> Frames {
    let game = illustrator.game;
    let mut builder = Builder::new(illustrator);
    let mut better_moves = vec![None; game.frames.len()];
    for Graded { index, verdict, .. } in review.iter().flat_map(|review| review.graded()) {
        better_moves[index] = Some(verdict.best.legal);
    }
    let mut frames = vec![builder.frame_without_turn(Subject::Turn(0))];
    for (index, (frame, better)) in game.frames.iter().zip(better_moves).enumerate() {
        frames.push(builder.turn_frame(Subject::Turn(index + 1), frame, better));
    }
    if !game.outcome.is_valid() {
        frames.push(builder.frame_without_turn(Subject::Error));
    }
    let sides = sides(game, frames.len());
    for (index, frame) in game.side_frames.iter().enumerate() {
        frames.push(builder.turn_frame(Subject::SideTurn(index), frame, None));
    }
    let plain_from = builder.plain_from;
    // A log's text is here only inside SVG markup, where it is escaped already. This keeps our own
    // tags from ending the script.
    let json = builder.into_json(frames, sides).replace("</", "<\\/");
    Frames { json, plain_from }
}
