//! All that the page shows of a game. `link.js` has the same shapes as JSDoc types.

use serde::Serialize;

use super::cards::CardJson;
use super::scene::Scene;
use crate::notation::Lang;
use crate::play::Hole;
use crate::replay::Frame;
use crate::report::pictures::Subject;
use crate::report::viewer::Data;
use crate::rules::{Forfeit, Place, Seat};
use crate::words::play::Label;

const TURNS_LISTED: usize = 30;

#[derive(Serialize)]
struct HoleJson {
    name: String,
    points: Vec<[i32; 2]>,
    /// Indices into the players: whose home or bench it is, and whose marble stands there.
    owner: Option<usize>,
    occupant: Option<usize>,
}

#[derive(Serialize)]
struct PlayerJson {
    colour: &'static str,
    label: String,
}

#[derive(Serialize)]
struct TurnJson {
    number: u32,
    colour: &'static str,
    summary: String,
    note: Option<String>,
}

#[derive(Serialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
enum Awaits {
    Starter,
    Person,
    Program,
    Nothing,
}

#[derive(Serialize)]
pub(crate) struct State {
    awaits: Awaits,
    /// The first frame has the last turn, and the second only the position.
    data: Data,
    prompt: String,
    /// The colour of the person whose cards these are.
    holder: Option<&'static str>,
    cards: Vec<CardJson>,
    /// The words on a button that covers the cards, where people share the screen.
    cover: Option<String>,
    /// The word on the button, if the person may fold.
    fold: Option<&'static str>,
    holes: Vec<HoleJson>,
    players: Vec<PlayerJson>,
    /// The latest first.
    turns: Vec<TurnJson>,
    can_undo: bool,
    has_coach: bool,
}

impl Scene<'_> {
    fn colour_id(&self, seat: Seat) -> &'static str {
        self.session.table.rules().board.colour(seat).name(Lang::En)
    }

    fn hole_json(&self, hole: Hole) -> HoleJson {
        let table = &self.session.table;
        let voice = self.illustrator.voice;
        let index = |seat| table.players().iter().position(|player| player == seat);
        HoleJson {
            name: match hole.place {
                Place::Bench => Label::Bench.text(voice.lang).to_owned(),
                place => voice.hole(place),
            },
            points: self.points(hole),
            owner: hole.owner.and_then(index),
            occupant: hole.occupant(table).and_then(index),
        }
    }

    fn turn_json(&self, frame: &Frame) -> TurnJson {
        TurnJson {
            number: frame.turn.number,
            colour: self.colour_id(frame.turn.seat),
            summary: self.illustrator.voice.turn_as_seen(frame),
            note: frame.note.clone(),
        }
    }

    fn awaits(&self) -> Awaits {
        match self.session.person_to_move() {
            Some(_) => Awaits::Person,
            None if self.session.is_over() => Awaits::Nothing,
            None if self.session.awaits_program() => Awaits::Program,
            None => Awaits::Starter,
        }
    }

    fn holds_known_cards(&self, seat: Seat) -> bool {
        let hand = self.session.table.hand(seat);
        hand.is_known() && !hand.is_empty()
    }

    fn can_move(&self, seat: Seat) -> bool {
        let table = &self.session.table;
        table.hand(seat).ranks().any(|rank| table.mover(seat).can_play(rank))
    }

    fn prompt(&self) -> String {
        let voice = self.illustrator.voice;
        match (self.awaits(), self.session.table.whose_turn()) {
            (Awaits::Person, Some(seat)) if self.holds_known_cards(seat) => {
                let forfeit = self.session.table.forfeit(seat);
                voice.invitation(seat, (!self.can_move(seat)).then_some(forfeit))
            }
            (Awaits::Person, Some(seat)) => voice.ask_card_played(seat),
            (_, Some(seat)) => voice.to_move(seat),
            (Awaits::Starter, None) => Label::WhoBegins.text(voice.lang).to_owned(),
            (_, None) => voice.result(&self.session.game.outcome),
        }
    }

    /// A known hand that gives up one card does so by a tap on that card.
    fn fold_button(&self, cards: &[CardJson]) -> Option<&'static str> {
        let seat = self.session.person_to_move()?;
        let may_fold = !self.holds_known_cards(seat) || !cards.iter().any(CardJson::is_usable);
        let voice = self.illustrator.voice;
        // Among the thirteen ranks the button is narrow.
        may_fold.then(|| match self.session.table.forfeit(seat) {
            Forfeit::WholeHand | Forfeit::OneCard if self.session.is_recording() => {
                Label::TableFold.text(voice.lang)
            }
            forfeit => voice.fold_button(forfeit),
        })
    }
}

pub(crate) fn state(scene: &Scene<'_>) -> State {
    let session = scene.session;
    let frames = &session.game.frames;
    let mut last_turn = scene.illustrator.untold_picture(Subject::Turn(frames.len()), &[]);
    last_turn.position = *session.table.position();
    let gliding = frames.last().filter(|frame| !frame.corrected);
    if gliding.is_none() {
        last_turn.moves.clear();
    }
    let cards = scene.cards();
    let player = |seat| PlayerJson {
        colour: scene.colour_id(seat),
        label: scene.illustrator.voice.label(seat),
    };
    State {
        awaits: scene.awaits(),
        data: scene.frames(vec![(last_turn, gliding), (scene.plain_picture(), None)]),
        prompt: scene.prompt(),
        holder: session.holder().map(|seat| scene.colour_id(seat)),
        fold: scene.fold_button(&cards),
        cards,
        cover: session
            .holder()
            .filter(|_| session.is_shared())
            .map(|seat| scene.illustrator.voice.uncover(seat)),
        holes: scene.holes.iter().map(|&hole| scene.hole_json(hole)).collect(),
        players: session.table.players().iter().map(player).collect(),
        turns: frames.iter().rev().take(TURNS_LISTED).map(|frame| scene.turn_json(frame)).collect(),
        can_undo: session.can_undo(),
        has_coach: session.has_coach(),
    }
}
