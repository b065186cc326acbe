//! The viewer's data. Most markup recurs from turn to turn, so each line and each fragment is listed once.
//! `viewer.js` has the same shapes as JSDoc types.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::marbles::{Marbles, Stand};
use crate::analysis::{Review, choices};
use crate::diagram::ArrowStyle;
use crate::replay::Frame;
use crate::report::pictures::arrows;
use crate::report::{Ids, Illustrator, Subject};
use crate::rules::{MARBLES, Move, Position, Rank, Route, RouteKind, Seat};

/// Drawing lines and other moves can take a hundred times the room of a turn itself. Real games
/// stay far below this, and beyond it later turns go without them.
const MOST_EXTRA_BYTES: usize = 16 << 20;
/// About what a listed move takes in memory, beside its text.
const BYTES_A_MOVE: usize = 100;

/// Values that are listed once, and found by a key.
struct Catalogue<K, V> {
    indices: FxHashMap<K, usize>,
    values: Vec<V>,
}

impl<K: Hash + Eq, V> Catalogue<K, V> {
    fn new() -> Self {
        Self { indices: FxHashMap::default(), values: Vec::new() }
    }

    fn index<Q: Hash + Eq + ToOwned<Owned = K> + ?Sized>(
        &mut self,
        key: &Q,
        value: impl FnOnce() -> V,
    ) -> usize
    where
        K: std::borrow::Borrow<Q>,
    {
        self.indices.get(key).copied().unwrap_or_else(|| {
            self.indices.insert(key.to_owned(), self.values.len());
            self.values.push(value());
            self.values.len() - 1
        })
    }
}

/// A move that was not made: its text, and its arrows.
type Other = (String, Vec<usize>);

#[derive(Serialize)]
struct FrameJson {
    heading: String,
    /// The view box, and then the layers in the order of `LAYERS` in the script.
    layers: [usize; 5],
    plates: Vec<[usize; 2]>,
    marbles: Vec<usize>,
    glides: Vec<(usize, Vec<usize>)>,
    others: Vec<Other>,
    /// The arrows of the better move, on a graded turn.
    better: Vec<usize>,
}

#[derive(Serialize)]
struct Data {
    lines: Vec<String>,
    fragments: Vec<Vec<usize>>,
    spots: Vec<(String, [i32; 2])>,
    arrows: Vec<(String, String)>,
    frames: Vec<FrameJson>,
}

struct Builder<'a> {
    illustrator: &'a Illustrator<'a>,
    ids: Ids<'a>,
    marbles: Marbles,
    lines: Catalogue<String, String>,
    fragments: Catalogue<String, Vec<usize>>,
    spots: Catalogue<(Option<Seat>, Stand), (String, [i32; 2])>,
    arrows: Catalogue<(Route, usize), (String, String)>,
    extra_bytes: usize,
    /// The first turn that has gone without its extras.
    plain_from: Option<u32>,
}

impl Builder<'_> {
    fn fragment(&mut self, markup: &str) -> usize {
        self.fragments.index(markup, || {
            markup.lines().map(|line| self.lines.index(line, || line.to_owned())).collect()
        })
    }

    fn spot(&mut self, seat: Seat, (place, slot): Stand) -> usize {
        let key = ((!place.is_track()).then_some(seat), (place, slot));
        self.spots.index(&key, || {
            (self.ids.place(place), self.illustrator.stage.coordinates(seat, place, slot))
        })
    }

    fn glides(&mut self, frame: &Frame) -> Vec<(usize, Vec<usize>)> {
        let header = self.illustrator.voice.header;
        self.marbles.settle(frame.before.position());
        let routes = frame
            .turn
            .play
            .legal_move()
            .map(|legal| legal.routes(&header.rules.board, frame.turn.seat));
        let (mut glides, mut last_moved) = (Vec::new(), None);
        for route in routes.unwrap_or_default() {
            let Some((index, way)) = self.marbles.follow(&route, last_moved) else { continue };
            last_moved = Some((route.seat, index));
            let element =
                header.players.iter().filter(|&seat| seat < route.seat).count() * MARBLES + index;
            glides.push((
                element,
                way.into_iter().map(|stand| self.spot(route.seat, stand)).collect(),
            ));
        }
        glides
    }

    fn other(&mut self, seat: Seat, rank: Rank, legal: Move, position: &Position) -> Other {
        let Illustrator { voice, stage, .. } = self.illustrator;
        let routes = arrows(legal.routes(&voice.header.rules.board, seat), ArrowStyle::Possible)
            .map(|arrow| arrow.route);
        let drawn = routes.filter(|route| route.kind != RouteKind::ToBench).map(|route| {
            // Only coming out depends on the position: on which bench slot the marble leaves.
            let key = (
                route,
                if matches!(legal, Move::Out(_)) { position.in_play(seat).count() } else { 0 },
            );
            self.arrows
                .index(&key, || (stage.light_arrow(&key.0, position), stage.line_colour(seat)))
        });
        let drawn = drawn.collect();
        (voice.written(rank, &legal.into()), drawn)
    }

    /// From a hidden hand, only the other moves with the card that was played.
    fn others(&mut self, frame: &Frame) -> Vec<Other> {
        let (seat, table) = (frame.turn.seat, &frame.before);
        let (hand, played) = (table.hand(seat), frame.turn.play.card().map(|card| card.rank));
        let made = frame.turn.play.legal_move().map(|legal| table.position().after(seat, legal));
        let all =
            choices(&table.view(seat), hand.ranks().chain(played.filter(|_| !hand.is_known())));
        let others = all
            .into_iter()
            .filter(|choice| (Some(choice.rank), Some(choice.after)) != (played, made));
        others.map(|choice| self.other(seat, choice.rank, choice.legal, table.position())).collect()
    }

    fn frame(&mut self, subject: Subject, turn: Option<&Frame>) -> FrameJson {
        if self.extra_bytes > MOST_EXTRA_BYTES && self.plain_from.is_none() {
            self.plain_from = turn.map(|frame| frame.turn.number);
        }
        let with_extras = turn.filter(|_| self.plain_from.is_none());
        let annotations = with_extras.map_or(&[][..], |frame| &frame.annotations);
        let picture = self.illustrator.untold_picture(subject, annotations);
        let layers = self.illustrator.stage.layers(&picture);
        let others = with_extras.map(|frame| self.others(frame)).unwrap_or_default();
        self.extra_bytes += others.len() * BYTES_A_MOVE;
        if !annotations.is_empty() {
            self.extra_bytes +=
                layers.under_holes.len() + layers.under_marbles.len() + layers.on_top.len();
        }
        let glides = turn.map(|frame| self.glides(frame)).unwrap_or_default();
        self.marbles.settle(&picture.position);
        let stands: Vec<(Seat, Stand)> = picture
            .players
            .iter()
            .flat_map(|seat| self.marbles.0[seat.index()].map(|stand| (seat, stand)))
            .collect();
        FrameJson {
            heading: picture.subtitle.unwrap_or_default(),
            layers: [
                &*layers.view_box,
                &layers.under_holes,
                &layers.under_marbles,
                &layers.centre,
                &layers.on_top,
            ]
            .map(|markup| self.fragment(markup)),
            plates: layers
                .plates
                .iter()
                .map(|both| both.each_ref().map(|markup| self.fragment(markup)))
                .collect(),
            marbles: stands.into_iter().map(|(seat, stand)| self.spot(seat, stand)).collect(),
            glides,
            others,
            better: Vec::new(),
        }
    }
}

pub(super) struct Frames {
    pub json: String,
    /// The count of the first turn that has no drawing lines or other moves, for want of room.
    pub plain_from: Option<u32>,
}

/// A frame for the opening, one for each turn, and one for the error if there is one.
pub(super) fn frames(illustrator: &Illustrator<'_>, review: Option<&Review>) -> Frames {
    let game = illustrator.game;
    let mut builder = Builder {
        illustrator,
        ids: Ids::new(game.header()),
        marbles: Marbles::new(illustrator.table(Subject::Turn(0)).position()),
        lines: Catalogue::new(),
        fragments: Catalogue::new(),
        spots: Catalogue::new(),
        arrows: Catalogue::new(),
        extra_bytes: 0,
        plain_from: None,
    };
    let turns = game
        .frames
        .iter()
        .enumerate()
        .map(|(index, frame)| (Subject::Turn(index + 1), Some(frame)));
    let error = (!game.outcome.is_valid()).then_some((Subject::Error, None));
    let mut frames: Vec<FrameJson> = [(Subject::Turn(0), None)]
        .into_iter()
        .chain(turns)
        .chain(error)
        .map(|(subject, turn)| builder.frame(subject, turn))
        .collect();
    for (index, verdict, _) in review.into_iter().flat_map(Review::graded) {
        let (frame, best) = (&game.frames[index], verdict.best);
        frames[index + 1].better =
            builder.other(frame.turn.seat, best.rank, best.legal, frame.before.position()).1;
    }
    let Builder { lines, fragments, spots, arrows, plain_from, .. } = builder;
    let data = Data {
        lines: lines.values,
        fragments: fragments.values,
        spots: spots.values,
        arrows: arrows.values,
        frames,
    };
    // A log's text is here only inside SVG markup, where it is escaped already. This keeps our own tags from ending the script.
    let json = serde_json::to_string(&data).unwrap_or_default();
    drop(data);
    Frames { json: json.replace("</", "<\\/"), plain_from }
}
