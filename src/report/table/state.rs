//! All that the page shows of a table. `web/page/messages.js` has the same shapes as JSDoc types.

use serde::Serialize;

use super::pad::Pad;
use super::scene::Scene;
use crate::analysis::Review;
use crate::diagram::Picture;
use crate::play::{History, Setup};
use crate::report::page::{Data, Document, Hands, Line, Style};
use crate::report::pictures::Subject;
use crate::rules::{Happening, Seat, Table};
use crate::words::page::Label;

#[derive(Serialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
enum Awaits {
    Starter,
    Person,
    Program,
    Nothing,
}

#[derive(Serialize)]
pub(crate) struct State<'a> {
    document: Document<'a>,
    awaits: Awaits,
    /// The position, with the last turn drawn on it.
    view: Data,
    /// What is said while there is no pad to ask for a turn.
    prompt: String,
    /// A new deal, and what has happened to the marbles of the person who is to play.
    news: Vec<Line>,
    pad: Option<Pad>,
    /// The words on a button that covers the cards, where people share the screen.
    cover: Option<String>,
    /// Indices into the players.
    to_move: Option<usize>,
    bottom: usize,
    /// Who deals, if no turn has been played with the new cards.
    deal: Option<String>,
    setup: Setup,
    may_be_analysed: bool,
    can_undo: bool,
    can_redo: bool,
}

impl Scene<'_> {
    fn awaits(&self) -> Awaits {
        match self.session.person_to_move() {
            Some(_) => Awaits::Person,
            None if self.session.is_over() => Awaits::Nothing,
            None if self.session.awaits_program() => Awaits::Program,
            None => Awaits::Starter,
        }
    }

    fn prompt(&self) -> String {
        let voice = self.illustrator.voice;
        match (self.awaits(), self.session.table.whose_turn()) {
            (_, Some(seat)) => voice.turn_of(seat),
            (Awaits::Starter, None) => Label::WhoBegins.text(voice.lang).to_owned(),
            (_, None) => voice.page_result(&self.session.game.outcome),
        }
    }

    fn last_turn(&self, table: &Table) -> Data {
        let voice = self.illustrator.voice;
        let game = &self.session.game;
        let last = game.frames.last();
        let gliding = last.filter(|frame| !frame.corrected);
        let played = self.illustrator.untold_picture(Subject::Turn(game.frames.len()), &[]);
        let mut picture = self.picture(table, table.whose_turn().or(table.winner()));
        picture.subtitle = Some(self.heading(table, game.outcome.turns));
        if gliding.is_some() {
            picture = Picture { moves: played.moves, centre: played.centre, ..picture };
        }
        let mut caption =
            Vec::from_iter(last.map(|frame| Style::Soft.line(voice.turn_briefly(frame))));
        caption
            .extend(last.and_then(|frame| frame.note.as_ref()).map(|note| Style::Note.line(note)));
        self.view(picture, gliding, caption)
    }

    /// What the others have done to a player's marbles since that player's last turn.
    fn harm_to(&self, seat: Seat) -> Option<String> {
        let frames = &self.session.game.frames;
        let since =
            frames.iter().rposition(|frame| frame.turn.seat == seat).map_or(0, |last| last + 1);
        let mut harms = Vec::new();
        for turn in frames[since..].iter().map(|frame| frame.turn) {
            let is_harm = |happening: &Happening| {
                matches!(*happening,
                    Happening::Capture { victim, .. } | Happening::Swap { with: victim, .. } if victim == seat)
            };
            harms.extend(
                turn.play
                    .happenings(None)
                    .into_iter()
                    .filter(is_harm)
                    .map(|harm| (turn.seat, harm)),
            );
        }
        (!harms.is_empty()).then(|| self.illustrator.voice.since_your_turn(&harms))
    }
}

impl<'a> State<'a> {
    /// `review` is for the result card. Where people share the screen, the hand of the one to move
    /// is in it only if `is_uncovered`.
    pub(crate) fn of(
        scene: &'a Scene<'a>,
        review: Option<&'a Review>,
        history: &History,
        is_uncovered: bool,
    ) -> Self {
        let session = scene.session;
        let voice = scene.illustrator.voice;
        let table = session.coming_table();
        let holder = session.holder().filter(|_| !session.is_over());
        let covered = holder.filter(|_| session.is_shared() && !is_uncovered);
        let pad = match holder.filter(|_| covered.is_none()) {
            Some(seat) if session.is_recording() => Some(Pad::of_every_rank(scene, &table, seat)),
            Some(seat) => Some(Pad::of_hand(scene, seat)),
            None => None,
        };
        let dealer = table.dealer().filter(|_| table.last_mover().is_none() && !session.is_over());
        let is_checked = session.is_recording() && session.game.outcome.turns > 0;
        let mut news = Vec::from_iter(
            dealer.map(|dealer| Style::Deal.line(voice.new_deal(dealer, is_checked))),
        );
        let harm = holder.filter(|_| !session.is_recording()).and_then(|seat| scene.harm_to(seat));
        news.extend(harm.map(|text| Style::Remark.line(text)));
        Self {
            document: scene.reading(review, Hands::Covered).document(),
            awaits: scene.awaits(),
            view: scene.last_turn(&table),
            prompt: scene.prompt(),
            news,
            pad,
            cover: covered.map(|seat| voice.uncover(seat)),
            to_move: table.whose_turn().map(|seat| session.player_index(seat)),
            bottom: session.player_index(scene.bottom),
            deal: dealer.map(|dealer| voice.deals(dealer)),
            setup: Setup::of(session),
            may_be_analysed: session.may_be_analysed(),
            can_undo: history.can_undo(session),
            can_redo: history.can_redo(session),
        }
    }
}
