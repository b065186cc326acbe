//! Turns pictures into the page's frames, with every hand face down.

use crate::diagram::{Picture, PlateHand, Theme};
use crate::notation::Lang;
use crate::play::{Hole, Session, holes};
use crate::replay::Frame;
use crate::report::pictures::{Illustrator, plates};
use crate::report::viewer::{Builder, Data};
use crate::rules::{MARBLES, Place, Seat, Seats};

pub(crate) struct Scene<'a> {
    pub(super) session: &'a Session,
    pub(super) illustrator: Illustrator<'a>,
    pub(super) holes: Vec<Hole>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(session: &'a Session, lang: Lang) -> Option<Self> {
        let illustrator = Illustrator::new(&session.game, lang, &Theme::wood())?;
        Some(Self { session, illustrator, holes: holes(&session.table) })
    }

    /// The present position, with nothing drawn on it.
    pub(super) fn plain_picture(&self) -> Picture {
        let table = &self.session.table;
        let voice = self.illustrator.voice;
        let mut plates = plates(table, table.whose_turn().or(table.winner()), &[], voice);
        for plate in &mut plates {
            if let PlateHand::Known(faces) = &plate.hand {
                plate.hand = PlateHand::Hidden(faces.len());
            }
            plate.badge = plate.badge.or(self.session.bot(plate.seat).map(|_| "bot"));
        }
        Picture {
            position: *table.position(),
            players: table.players(),
            plates,
            ..Picture::default()
        }
    }

    /// Every picture goes through here, and gets the plates of the plain one. A picture that comes
    /// with a turn has its marbles glide.
    pub(super) fn frames(&self, pictures: Vec<(Picture, Option<&Frame>)>) -> Data {
        let plates = self.plain_picture().plates;
        let mut builder = Builder::new(&self.illustrator);
        let mut frames = Vec::new();
        for (picture, turn) in pictures {
            let covered = Picture { plates: plates.clone(), ..picture };
            frames.push(match turn {
                Some(turn) => builder.moving_frame(covered, turn),
                None => builder.still_frame(covered),
            });
        }
        builder.finish(frames, Vec::new())
    }

    pub(super) fn hole_index(&self, seat: Seat, place: Place) -> Option<usize> {
        self.holes.iter().position(|&hole| hole == Hole::new(seat, place))
    }

    /// Where a hole is drawn. A bench has a point for each slot, and that of the marble which would
    /// come out is the first.
    pub(super) fn points(&self, Hole { owner, place }: Hole) -> Vec<[i32; 2]> {
        let seat = owner.unwrap_or(Seat::FIRST);
        let point = |slot| self.illustrator.stage.coordinates(Seats::default(), seat, place, slot);
        if place != Place::Bench {
            return vec![point(0)];
        }
        let benched = MARBLES - self.session.table.position().in_play(seat).count();
        (0..benched).rev().chain(benched..MARBLES).map(point).collect()
    }
}
