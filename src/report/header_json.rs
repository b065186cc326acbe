//! A game's header, and its lines that are no turns, as JSON.

use serde::Serialize;

use super::ids::Ids;
use crate::import::{AimJson, AsideJson, CardJson};
use crate::notation::{Cover, Kind, Lang};
use crate::replay::{Aside, Game};
use crate::rules::{Aim, Card, Place, Rules, Seat};

#[derive(Serialize)]
pub(super) struct BoardJson {
    pub colours: Vec<&'static str>,
    pub holes: u8,
    pub gate: u8,
}

impl BoardJson {
    pub(super) fn of(rules: &Rules) -> Self {
        let board = &rules.board;
        Self {
            colours: board.colours().iter().map(|colour| colour.name(Lang::En)).collect(),
            holes: board.section_holes(),
            gate: board.gate_number(),
        }
    }
}

pub(super) fn rule_names(rules: &Rules) -> Vec<&'static str> {
    rules.house.iter().map(|rule| rule.name(Lang::En)).collect()
}

pub(super) fn card_names(cards: &[Card]) -> Vec<String> {
    cards.iter().map(ToString::to_string).collect()
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    colour: &'static str,
    name: Option<&'a str>,
}

#[derive(Serialize)]
pub(super) struct HeaderJson<'a> {
    kind: &'static str,
    language: &'static str,
    date: Option<&'a str>,
    players: Vec<PlayerJson<'a>>,
    dealer: Option<&'static str>,
    board: BoardJson,
    rules: Vec<&'static str>,
    first_turn: u32,
    top: Vec<AsideJson>,
}

impl<'a> HeaderJson<'a> {
    pub(super) fn of(game: &'a Game, ids: &Ids<'_>) -> Self {
        let header = game.header();
        let is_game = header.kind == Kind::Game;
        let named_later = game.first_dealer.filter(|_| is_game);
        let player = |seat| PlayerJson { colour: ids.player(seat), name: header.name(seat) };
        Self {
            kind: if is_game { "game" } else { "study" },
            language: header.lang.unwrap_or_default().tag(),
            date: header.date.as_deref(),
            players: header.players.iter().map(player).collect(),
            dealer: header.dealer.or(named_later).map(|seat| ids.player(seat)),
            board: BoardJson::of(&header.rules),
            rules: rule_names(&header.rules),
            first_turn: header.turn_number(1),
            top: asides(&game.top, ids),
        }
    }
}

pub(super) fn asides(asides: &[Aside], ids: &Ids<'_>) -> Vec<AsideJson> {
    let player = |seat: &Seat| ids.player(*seat).to_owned();
    let card = |card: &Card| CardJson::Text(card.to_string());
    let marbles = |places: &[Place]| places.iter().map(|&place| ids.place(place)).collect();
    let json = |aside: &Aside| match aside {
        Aside::Format(version) => AsideJson::Format { version: *version },
        Aside::Begin => AsideJson::Begin,
        Aside::Header(line) => AsideJson::Header { keyword: line.keyword().text(Lang::En).into() },
        Aside::Prose(text) => AsideJson::Prose { text: text.clone() },
        Aside::Round(round) => AsideJson::Round { round: *round },
        Aside::Deal => AsideJson::Deal { player: None, anyway: false },
        Aside::DealAnyway(dealer) => {
            AsideJson::Deal { player: dealer.as_ref().map(player), anyway: true }
        }
        Aside::Dealer(seat) => AsideJson::Dealer { player: player(seat) },
        Aside::Hand(seat, cards) => {
            AsideJson::Hand { player: player(seat), cards: cards.iter().map(card).collect() }
        }
        Aside::Place(seat, places) => {
            AsideJson::Place { player: player(seat), marbles: marbles(places) }
        }
        Aside::Expect(seat, places) => {
            AsideJson::Expect { player: player(seat), marbles: marbles(places) }
        }
        Aside::Winner(seat) => AsideJson::Winner { player: player(seat) },
        Aside::Result(seat) => AsideJson::Result { player: player(seat) },
        Aside::Goal(seat, goal) => AsideJson::Goal {
            player: player(seat),
            aim: match goal.aim {
                Aim::Takes => AimJson::Takes,
                Aim::Home => AimJson::Home,
                Aim::Out => AimJson::Out,
                Aim::At(place) => AimJson::At(ids.place(place)),
                Aim::Best => AimJson::Best,
            },
            cards: goal.cards,
        },
        Aside::Answer => AsideJson::Answer,
        Aside::Cover(cover) => AsideJson::Cover { back: *cover == Cover::Back },
    };
    asides.iter().map(json).collect()
}
