//! Draws a table for the page, with every hand face down.

use crate::analysis::Review;
use crate::diagram::{Picture, Theme};
use crate::notation::Lang;
use crate::play::{Hole, Session, holes};
use crate::replay::Frame;
use crate::report::page::{Builder, Data, Document, Hands, Line, Reading, saved_page};
use crate::report::pictures::{Illustrator, plates};
use crate::report::placement::Placement;
use crate::rules::{Place, Seat, Table};

pub(crate) struct Scene<'a> {
    pub(super) session: &'a Session,
    pub(super) illustrator: Illustrator<'a>,
    pub(super) holes: Vec<Hole>,
    pub(super) bottom: Seat,
}

impl<'a> Scene<'a> {
    /// `bottom` is the index of the player whose seat is to be at the bottom of the board. Without
    /// one, it is the first who is a person.
    pub(crate) fn new(session: &'a Session, lang: Lang, bottom: Option<usize>) -> Option<Self> {
        let chosen = bottom.and_then(|index| session.table.players().iter().nth(index));
        let bottom = chosen.or(session.people().next()).unwrap_or(Seat::FIRST);
        let illustrator = Illustrator::turned(&session.game, lang, Theme::wood(), bottom)?;
        Some(Self { session, illustrator, holes: holes(&session.table), bottom })
    }

    pub(super) fn reading(&'a self, review: Option<&'a Review>, hands: Hands) -> Reading<'a> {
        Reading { illustrator: &self.illustrator, review, hands }
    }

    pub(crate) fn step(&self, step: usize) -> Option<Data> {
        self.reading(None, Hands::Covered).one_frame(step)
    }

    /// It shows every hand.
    pub(crate) fn analysis(&'a self, review: Option<&'a Review>) -> Document<'a> {
        self.reading(review, Hands::Open).document()
    }

    /// The analysis as one file.
    pub(crate) fn replay(&self, review: Option<&Review>) -> String {
        let Illustrator { game, voice, .. } = self.illustrator;
        saved_page(game, Some(&self.illustrator), review, voice.lang, Placement::Alone)
    }

    /// A position with nothing drawn on it.
    pub(super) fn picture(&self, table: &Table, active: Option<Seat>) -> Picture {
        let voice = self.illustrator.voice;
        let mut plates = plates(table, active, &[], voice);
        for plate in &mut plates {
            plate.badge = plate.badge.or(self.session.bot(plate.seat).map(|_| "bot"));
        }
        Picture {
            position: *table.position(),
            players: table.players(),
            plates,
            ..Picture::default()
        }
    }

    /// The heading of the turn that follows so many.
    pub(super) fn heading(&self, table: &Table, turns: u32) -> String {
        let voice = self.illustrator.voice;
        let is_over = table.winner().is_some();
        if is_over {
            voice.final_heading().to_owned()
        } else {
            voice.turn_heading(turns + 1, table)
        }
    }

    /// A picture that comes with a turn has its marbles glide.
    pub(super) fn view(&self, picture: Picture, turn: Option<&Frame>, caption: Vec<Line>) -> Data {
        let mut builder = Builder::new(&self.illustrator, Hands::Covered);
        let mut frame = match turn {
            Some(turn) => builder.moving_frame(picture, turn, &caption),
            None => builder.still_frame(picture),
        };
        frame.caption = caption;
        builder.finish(vec![frame])
    }

    pub(super) fn hole_index(&self, seat: Seat, place: Place) -> Option<usize> {
        self.holes.iter().position(|&hole| hole == Hole::new(seat, place))
    }
}
