//! What a player can tap on a turn: the cards, each with all the taps that may follow it.

use serde::Serialize;

use super::scene::Scene;
use crate::play::{Branch, Hole, Tap, branches};
use crate::report::page::Data;
use crate::rules::{Card, Forfeit, Move, Place, Rank, Seat, Seats, Table};
use crate::words::page::Label;
use crate::words::play::tap_prompt;

#[derive(Serialize)]
pub(crate) struct Pad {
    player: usize,
    prompt: String,
    cards: Vec<CardJson>,
    /// The word on the button, if the player may fold.
    fold: Option<&'static str>,
    holes: Vec<HoleJson>,
    /// The position with nothing drawn on it.
    view: Data,
}

#[derive(Serialize)]
struct HoleJson {
    name: String,
    /// A bench has a point for each slot, and that of the marble which would come out is the first.
    points: Vec<[i32; 2]>,
    /// Indices into the players: whose home or bench it is, and whose marble stands there.
    owner: Option<usize>,
    occupant: Option<usize>,
}

/// What can be tapped next.
#[derive(Serialize, Default)]
struct Fork {
    prompt: &'static str,
    next: Vec<TapJson>,
    /// The move to send, if nothing is left to choose.
    settles: Option<usize>,
}

#[derive(Serialize)]
struct TapJson {
    kind: &'static str,
    hole: Option<usize>,
    /// What ties a button to its place on the board: a marble's letter, or a count of steps.
    badge: String,
    label: String,
    /// Path data, for the way to a landing.
    arrow: Option<String>,
    #[serde(flatten)]
    fork: Fork,
}

#[derive(Serialize)]
struct CardJson {
    rank: usize,
    symbol: &'static str,
    suit: Option<char>,
    is_red: bool,
    #[serde(flatten)]
    fork: Fork,
}

struct PadMaker<'a> {
    scene: &'a Scene<'a>,
    table: &'a Table,
    seat: Seat,
}

impl PadMaker<'_> {
    fn arrow(&self, legal: Move) -> Option<String> {
        let route = legal.routes(&self.table.rules().board, self.seat).into_iter().next()?;
        let stage = &self.scene.illustrator.stage;
        Some(stage.light_arrow(Seats::default(), &route, self.table.position()).0)
    }

    fn tap(&self, branch: &Branch, letters: &mut impl Iterator<Item = char>) -> TapJson {
        let mut letter = || letters.next().map(String::from).unwrap_or_default();
        let (kind, hole, badge, arrow) = match branch.tap {
            Tap::Marble(place) => ("marble", Some(place), letter(), None),
            Tap::Partner(_, place) => ("partner", Some(place), letter(), None),
            Tap::Discard => ("discard", None, String::new(), None),
            Tap::Landing(legal) => {
                let badge = match legal {
                    Move::Forward(step) => step.count.to_string(),
                    Move::Back(step) => format!("−{}", step.count),
                    _ => "★".to_owned(),
                };
                let is_plain = matches!(legal, Move::Forward(step) if step.captured.is_none() && !step.enters_home());
                let kind = if is_plain { "walk" } else { "landing" };
                (kind, legal.steps().next().map(|step| step.to), badge, self.arrow(legal))
            }
        };
        let is_landing = matches!(branch.tap, Tap::Landing(_));
        TapJson {
            kind,
            hole: hole.and_then(|place| self.scene.hole_index(self.seat, place)),
            badge,
            label: self.scene.illustrator.voice.tap_button(self.table, self.seat, branch.tap),
            arrow,
            fork: self.fork(&branch.next, branch.settles, is_landing),
        }
    }

    fn fork(&self, next: &[Branch], settles: Option<usize>, is_after_landing: bool) -> Fork {
        let lang = self.scene.illustrator.voice.lang;
        let mut in_row: Vec<&Branch> = next.iter().collect();
        in_row.sort_by_key(|branch| branch.tap.rank_in_row());
        let mut letters = 'a'..='z';
        Fork {
            prompt: tap_prompt(next, is_after_landing).map_or("", |label| label.text(lang)),
            next: in_row.into_iter().map(|branch| self.tap(branch, &mut letters)).collect(),
            // A learner sees where the marble lands. Whoever records has seen it on the table.
            settles: settles.filter(|_| next.is_empty() || self.scene.session.is_recording()),
        }
    }

    fn card(&self, card: Card, has_turn: bool) -> CardJson {
        let fork = has_turn.then(|| {
            let (next, settles) = branches(self.table, self.seat, card.rank);
            self.fork(&next, settles, false)
        });
        CardJson {
            rank: card.rank.index(),
            symbol: card.rank.symbol(),
            suit: card.suit.map(|suit| suit.symbol()),
            is_red: card.suit.is_some_and(|suit| suit.is_red()),
            fork: fork.unwrap_or_default(),
        }
    }

    fn points(&self, Hole { owner, place }: Hole) -> Vec<[i32; 2]> {
        let spot = (owner.unwrap_or(Seat::FIRST), place);
        self.scene.illustrator.stage.tap_points(Seats::default(), self.table.position(), spot)
    }

    fn hole(&self, hole: Hole) -> HoleJson {
        let voice = self.scene.illustrator.voice;
        let index = |seat| self.scene.session.player_index(seat);
        HoleJson {
            name: match hole.place {
                Place::Bench => Label::Bench.text(voice.lang).to_owned(),
                place => voice.hole(place),
            },
            points: self.points(hole),
            owner: hole.owner.map(index),
            occupant: hole.occupant(self.table).map(index),
        }
    }

    fn pad(&self, prompt: String, cards: Vec<CardJson>, fold: Option<&'static str>) -> Pad {
        let Self { scene, table, seat } = *self;
        Pad {
            player: scene.session.player_index(seat),
            prompt,
            cards,
            fold,
            holes: scene.holes.iter().map(|&hole| self.hole(hole)).collect(),
            view: scene.view(scene.picture(table, table.whose_turn()), None, Vec::new()),
        }
    }
}

impl Pad {
    /// A real player may have played any card, or folded.
    pub(crate) fn of_every_rank(scene: &Scene<'_>, table: &Table, seat: Seat) -> Self {
        let maker = PadMaker { scene, table, seat };
        let voice = scene.illustrator.voice;
        let cards = Rank::ALL.map(|rank| maker.card(rank.into(), true)).into();
        let passes = table.forfeit(seat) == Forfeit::Nothing;
        let fold = if passes { Label::Passed } else { Label::Folded };
        maker.pad(voice.ask_card_played(seat), cards, Some(fold.text(voice.lang)))
    }

    /// The cards that a person holds on the page. One that must be thrown in is tapped like any other.
    pub(super) fn of_hand(scene: &Scene<'_>, seat: Seat) -> Self {
        let table = &scene.session.table;
        let maker = PadMaker { scene, table, seat };
        let voice = scene.illustrator.voice;
        let has_turn = scene.session.person_to_move() == Some(seat);
        let hand = table.hand(seat);
        let cards: Vec<_> =
            hand.cards().into_iter().map(|card| maker.card(card, has_turn)).collect();
        let can_move = hand.ranks().any(|rank| table.mover(seat).can_play(rank));
        let must_fold = has_turn && cards.iter().all(|card| card.fork.next.is_empty());
        let forfeit = table.forfeit(seat);
        let prompt = voice.invitation(seat, (!can_move).then_some(forfeit));
        maker.pad(prompt, cards, must_fold.then(|| voice.fold_button(forfeit)))
    }
}
