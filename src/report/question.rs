//! What an outside bot is told when it has a choice.

use serde::Serialize;

use super::game_json::{Event, events};
use super::header_json::{BoardJson, rule_names};
use super::ids::{Ids, PositionJson};
use super::json::{self, Ordered};
use super::moves::MoveJson;
use crate::analysis::Simulation;
use crate::evaluation::Decision;
use crate::replay::Header;
use crate::rules::{Play, Rank, Seat, View};

#[derive(Serialize)]
struct Question {
    game: u64,
    turn: u32,
    round: u32,
    deal: u8,
    dealer: Option<&'static str>,
    player: &'static str,
    position: PositionJson,
    hand: Vec<&'static str>,
    moves: Vec<MoveJson>,
    board: BoardJson,
    rules: Vec<&'static str>,
    cards_held: Ordered<&'static str, u8>,
    shown: Vec<&'static str>,
    events: Vec<Event>,
}

/// All that it says of the cards comes from the player's `view`, and from what everybody has seen.
/// `news` are the turns since it was last asked.
pub(crate) fn question(
    header: &Header,
    game: u64,
    simulation: &Simulation,
    view: &View,
    open: &[Decision],
    news: &[(Seat, Play)],
) -> String {
    let ids = Ids::new(header);
    let table = simulation.table();
    let fold = |rank: Rank| MoveJson {
        card: rank.symbol(),
        r#move: ids.play(Play::Fold),
        position: ids.position(&view.position),
        win: None,
    };
    let listed = |decision: &Decision| match decision {
        Decision::Move(choice) => Some(MoveJson::of(choice, &ids)),
        Decision::Discard(rank) => Some(fold(*rank)),
        Decision::Fold => None,
    };
    let others = view.players.iter().filter(|&seat| seat != view.seat);
    json::line(&Question {
        game,
        turn: simulation.next_turn_number(),
        round: table.round(),
        deal: table.deal_in_round(),
        dealer: table.dealer().map(|seat| ids.player(seat)),
        player: ids.player(view.seat),
        position: ids.position(&view.position),
        hand: view.hand.each_rank().map(Rank::symbol).collect(),
        moves: open.iter().filter_map(listed).collect(),
        board: BoardJson::of(&view.rules),
        rules: rule_names(&view.rules),
        cards_held: Ordered(
            others.map(|seat| (ids.player(seat), view.cards_held[seat.index()])).collect(),
        ),
        shown: simulation.shown().iter().map(|rank| rank.symbol()).collect(),
        events: news.iter().flat_map(|&(seat, play)| events(seat, play, None, &ids)).collect(),
    })
}
