//! Turns pictures into the frames of a page.

use std::sync::Arc;

use super::caption::{Line, Style};
use super::catalogue::Catalogue;
use super::data::{Arrow, Data, FrameJson, Glide, OtherMove, SeatJson, SeatLook, Spot, Tag};
use super::seats::seat_html;
use crate::diagram::{Caption, Picture, Plate, PlateHand, TwoSidedPlate};
use crate::evaluation::{Choice, choices};
use crate::replay::Frame;
use crate::report::ids::Ids;
use crate::report::pictures::{Illustrator, Subject, mentioned};
use crate::report::timeline::{self, Marble, Marbles, Stand};
use crate::rules::{MARBLES, MAX_SEATS, Move, Place, Route, RouteKind, Seat, Seats};
use crate::words::Coach;

/// Drawing lines and other moves can take a hundred times the room of a turn itself. Real games
/// stay far below this, and beyond it later turns go without them.
const MOST_EXTRA_BYTES: usize = 16 * 1024 * 1024;
/// About what a listed move takes in memory, beside its text.
const BYTES_A_MOVE: usize = 100;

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

/// A plate, and its markup on the board.
type SeatKey = (Plate, Option<Arc<str>>);

/// Whether the page may be told what the players hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hands {
    Open,
    /// The game is being played, so nothing may give a hand away.
    Covered,
}

pub(crate) struct Builder<'a> {
    illustrator: &'a Illustrator<'a>,
    hands: Hands,
    ids: Ids<'a>,
    marbles: Marbles,
    /// The arms that the frame in hand shows, which decide where everything is.
    zoom: Seats,
    views: Catalogue<Seats, ()>,
    /// The last frame's ground and its fragment, since it is large and seldom changes.
    ground: Option<(Arc<str>, usize)>,
    lines: Catalogue<String, String>,
    fragments: Catalogue<String, Vec<usize>>,
    spots: Catalogue<SpotKey, Spot>,
    arrows: Catalogue<ArrowKey, Arrow>,
    /// The room that drawing lines and other moves have taken so far.
    extra_bytes: usize,
    /// The first turn that has gone without its extras.
    pub(super) plain_from: Option<u32>,
    /// For each player, a marble alone.
    tokens: Vec<(Seat, String)>,
    /// Each player as the last frame had them, since a turn changes only two.
    last_seats: [Option<(SeatKey, SeatJson)>; MAX_SEATS],
}

impl<'a> Builder<'a> {
    pub(crate) fn new(illustrator: &'a Illustrator<'a>, hands: Hands) -> Self {
        Self {
            illustrator,
            hands,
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
            last_seats: Default::default(),
            tokens: illustrator
                .game
                .header()
                .players
                .iter()
                .map(|seat| (seat, illustrator.stage.token(seat)))
                .collect(),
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
        self.spots.index(&SpotKey { zoom, owner, stand }, || Spot {
            place: self.ids.place(place),
            point: self.illustrator.stage.coordinates(zoom, seat, place, slot),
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
            glides.push(Glide { marble: self.element(marble), spots });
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
            let draw = || {
                let (path, colour) = stage.light_arrow(key.zoom, &key.route, position);
                Arrow { path, colour }
            };
            indices.push(self.arrows.index(&key, draw));
        }
        indices
    }

    fn other_moves(&mut self, frame: &Frame) -> Vec<OtherMove> {
        let coach = Coach::of_turn(self.illustrator.voice, self.illustrator.game, frame);
        let mut others = Vec::new();
        for choice in other_choices(frame) {
            let text = coach.written(choice.rank, choice.legal);
            let is_same_card = frame.turn.play.card().is_some_and(|card| card.rank == choice.rank);
            others.push(OtherMove {
                text,
                arrows: self.arrows_of(choice.legal, frame),
                is_same_card,
            });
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

    /// The holes that a picture's words name.
    fn tags(&mut self, holes: &[(Seat, Place)]) -> Vec<Tag> {
        let voice = self.illustrator.voice;
        let tag = |&(seat, place): &(Seat, Place)| Tag {
            name: voice.hole(place),
            spot: self.spot(seat, Stand { place, slot: 0 }),
        };
        holes.iter().map(tag).collect()
    }

    fn seat(&mut self, plate: &Plate, drawn: Option<&TwoSidedPlate>) -> SeatJson {
        let on_board = drawn.map(|drawn| drawn.as_it_is.clone());
        let key = (plate.clone(), on_board);
        if let Some((_, seat)) =
            self.last_seats[plate.seat.index()].as_ref().filter(|(last, _)| *last == key)
        {
            return *seat;
        }
        let token = self.tokens.iter().find(|&&(seat, _)| seat == plate.seat);
        let token = token.map_or("", |(_, token)| token);
        let beside = [true, false]
            .map(|shows_hand| seat_html(self.illustrator.voice, plate, token, shows_hand));
        let on_board = drawn.map_or(["", ""], |drawn| [&drawn.as_it_is, &drawn.face_down]);
        let [open, covered] = [0, 1].map(|side| SeatLook {
            beside: self.fragment(&beside[side]),
            plate: self.fragment(on_board[side]),
        });
        let seat = SeatJson { open, covered };
        self.last_seats[plate.seat.index()] = Some((key, seat));
        seat
    }

    /// A frame in which nothing moves. The page tells the captions itself, so they count here only
    /// for the holes that they name.
    pub(crate) fn still_frame(&mut self, mut picture: Picture) -> FrameJson {
        let Illustrator { voice, stage, .. } = self.illustrator;
        self.zoom = picture.zoom;
        for plate in &mut picture.plates {
            if let (PlateHand::Known(faces), Hands::Covered) = (&plate.hand, self.hands) {
                plate.hand = PlateHand::Hidden(faces.len());
            }
        }
        self.illustrator.note_mentions(&mut picture);
        let layers = stage.layers(&picture);
        if !picture.zoom.is_empty() {
            self.extra_bytes += layers.ground.len();
        }
        if !picture.is_plain_turn() {
            self.extra_bytes += layers.under_marbles.len() + layers.on_top.len();
        }
        let drawn = |plate: &Plate| layers.plates.iter().find(|drawn| drawn.seat == plate.seat);
        let seats = picture.plates.iter().map(|plate| self.seat(plate, drawn(plate))).collect();
        let marbles = self.marble_spots(&picture);
        FrameJson {
            view: self.views.index(&picture.zoom, || ()),
            tags: self.tags(&mentioned(&picture, &voice.header.rules.board)),
            heading: picture.subtitle.unwrap_or_default(),
            caption: Vec::new(),
            view_box: self.fragment(&layers.view_box),
            ground: self.ground(&layers.ground),
            under_marbles: self.fragment(&layers.under_marbles),
            on_top: self.fragment(&layers.on_top),
            chances: Vec::new(),
            seats,
            marbles,
            hidden: self.elements_on(&layers.left_out),
            glides: Vec::new(),
            others: Vec::new(),
        }
    }

    /// A frame whose marbles glide as they did on this turn. The holes that `caption` names get tags.
    pub(crate) fn moving_frame(
        &mut self,
        mut picture: Picture,
        frame: &Frame,
        caption: &[Line],
    ) -> FrameJson {
        let told = caption.iter().find(|line| line.style == Style::Plain);
        picture.captions.extend(told.map(|line| Caption::Plain(line.text.clone())));
        self.zoom = picture.zoom;
        // The marbles must glide before the still frame settles them where the turn ends.
        let glides = self.glides(frame);
        FrameJson { glides, ..self.still_frame(picture) }
    }

    /// A turn of the log, with its drawing lines and the moves that were not made.
    pub(super) fn turn_frame(
        &mut self,
        subject: Subject,
        frame: &Frame,
        caption: &[Line],
    ) -> FrameJson {
        if self.extra_bytes > MOST_EXTRA_BYTES && self.plain_from.is_none() {
            self.plain_from = Some(frame.turn.number);
        }
        let has_extras = self.plain_from.is_none() && self.hands == Hands::Open;
        let annotations = if has_extras { &frame.annotations[..] } else { &[] };
        let moving = self.moving_frame(
            self.illustrator.untold_picture(subject, annotations),
            frame,
            caption,
        );
        let others = if has_extras { self.other_moves(frame) } else { Vec::new() };
        FrameJson { others, ..moving }
    }

    pub(crate) fn finish(self, frames: Vec<FrameJson>) -> Data {
        Data {
            lines: self.lines.into_values(),
            fragments: self.fragments.into_values(),
            spots: self.spots.into_values(),
            arrows: self.arrows.into_values(),
            frames,
        }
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
