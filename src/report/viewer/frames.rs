//! The viewer's data. Most markup recurs from turn to turn, so each line and each fragment is
//! listed once. `viewer.js` has the same shapes as JSDoc types, and a pair here is an array there.

use serde::Serialize;

use super::catalogue::Catalogue;
use super::marbles::{Marble, Marbles, Stand};
use crate::analysis::{Choice, Graded, Review, choices};
use crate::diagram::{ArrowStyle, Picture};
use crate::replay::{Annotation, Frame};
use crate::report::arrows::arrows_without_captures;
use crate::report::ids::Ids;
use crate::report::pictures::{Illustrator, Subject};
use crate::rules::{MARBLES, Move, Route, Seat};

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
    layers: [usize; 5],
    plates: Vec<[usize; 2]>,
    marbles: Vec<usize>,
    glides: Vec<Glide>,
    others: Vec<OtherMove>,
    /// The arrows of the better move, on a graded turn.
    better: Vec<usize>,
}

#[derive(Serialize)]
struct Data {
    lines: Vec<String>,
    fragments: Vec<Vec<usize>>,
    spots: Vec<SpotJson>,
    arrows: Vec<ArrowJson>,
    frames: Vec<FrameJson>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct SpotKey {
    /// None on the track, whose holes are the same for every seat.
    owner: Option<Seat>,
    stand: Stand,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct ArrowKey {
    route: Route,
    /// Only coming out depends on the position, since the number of marbles in play settles which
    /// bench slot the marble leaves. For any other move this is none.
    in_play: Option<usize>,
}

struct Builder<'a> {
    illustrator: &'a Illustrator<'a>,
    ids: Ids<'a>,
    marbles: Marbles,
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
        self.spots.index(&SpotKey { owner, stand }, || {
            (self.ids.place(place), self.illustrator.stage.coordinates(seat, place, slot))
        })
    }

    /// The page has an element for each marble of each player, in the order of the seats.
    fn element(&self, marble: Marble) -> usize {
        let players = self.illustrator.game.header().players;
        let players_before = players.iter().filter(|&seat| seat < marble.seat).count();
        players_before * MARBLES + marble.index
    }

    fn glides(&mut self, frame: &Frame) -> Vec<Glide> {
        self.marbles.settle(frame.before.position());
        let Some(legal) = frame.turn.play.legal_move() else { return Vec::new() };
        let board = &self.illustrator.game.header().rules.board;
        let mut glides = Vec::new();
        let mut last_moved = None;
        for route in legal.routes(board, frame.turn.seat) {
            let Some((marble, way)) = self.marbles.follow(&route, last_moved) else { continue };
            last_moved = Some(marble);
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
        for arrow in arrows_without_captures(routes, ArrowStyle::Possible) {
            let key = ArrowKey { route: arrow.route, in_play };
            let draw = || (stage.light_arrow(&key.route, position), stage.line_colour(seat));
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

    /// A frame in which nothing moves.
    fn still_frame(&mut self, subject: Subject, annotations: &[Annotation]) -> FrameJson {
        let picture = self.illustrator.untold_picture(subject, annotations);
        let layers = self.illustrator.stage.layers(&picture);
        if !annotations.is_empty() {
            self.extra_bytes +=
                layers.under_holes.len() + layers.under_marbles.len() + layers.on_top.len();
        }
        let markups: [&str; 5] = [
            &layers.view_box,
            &layers.under_holes,
            &layers.under_marbles,
            &layers.centre,
            &layers.on_top,
        ];
        let layer_fragments = markups.map(|markup| self.fragment(markup));
        let mut plates = Vec::with_capacity(layers.plates.len());
        for plate in &layers.plates {
            plates.push([self.fragment(&plate.as_it_is), self.fragment(&plate.face_down)]);
        }
        let marbles = self.marble_spots(&picture);
        FrameJson {
            heading: picture.subtitle.unwrap_or_default(),
            layers: layer_fragments,
            plates,
            marbles,
            glides: Vec::new(),
            others: Vec::new(),
            better: Vec::new(),
        }
    }

    fn turn_frame(&mut self, subject: Subject, frame: &Frame) -> FrameJson {
        if self.extra_bytes > MOST_EXTRA_BYTES && self.plain_from.is_none() {
            self.plain_from = Some(frame.turn.number);
        }
        // The marbles must glide before the still frame settles them where the turn ends.
        let glides = self.glides(frame);
        if self.plain_from.is_some() {
            return FrameJson { glides, ..self.still_frame(subject, &[]) };
        }
        let others = self.other_moves(frame);
        FrameJson { glides, others, ..self.still_frame(subject, &frame.annotations) }
    }

    fn into_json(self, frames: Vec<FrameJson>) -> String {
        let data = Data {
            lines: self.lines.into_values(),
            fragments: self.fragments.into_values(),
            spots: self.spots.into_values(),
            arrows: self.arrows.into_values(),
            frames,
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

pub(super) struct Frames {
    pub json: String,
    /// The count of the first turn that has no drawing lines or other moves, for want of room.
    pub plain_from: Option<u32>,
}

/// A frame for the opening, one for each turn, and one for the error if there is one.
pub(super) fn frames(illustrator: &Illustrator<'_>, review: Option<&Review>) -> Frames {
    let game = illustrator.game;
    let mut builder = Builder::new(illustrator);
    let mut frames = vec![builder.still_frame(Subject::Turn(0), &[])];
    for (index, frame) in game.frames.iter().enumerate() {
        frames.push(builder.turn_frame(Subject::Turn(index + 1), frame));
    }
    if !game.outcome.is_valid() {
        frames.push(builder.still_frame(Subject::Error, &[]));
    }
    if let Some(review) = review {
        for Graded { index, verdict, .. } in review.graded() {
            frames[index + 1].better = builder.arrows_of(verdict.best.legal, &game.frames[index]);
        }
    }
    let plain_from = builder.plain_from;
    // A log's text is here only inside SVG markup, where it is escaped already. This keeps our own
    // tags from ending the script.
    let json = builder.into_json(frames).replace("</", "<\\/");
    Frames { json, plain_from }
}
