//! The one rules engine. It knows nothing of text, files, pictures or languages.

mod board;
mod card;
mod hand;
mod house;
mod intent;
mod judge;
mod moves;
mod position;
mod readings;
mod refusal;
mod route;
mod table;

pub(crate) use board::{
    Board, BoardFault, Colour, HOME_HOLES, MAX_SEATS, Place, Seat, Seats, Spot,
};
pub(crate) use card::{Card, Rank, Suit};
pub(crate) use hand::Hand;
pub(crate) use house::{HouseRule, HouseRules};
pub(crate) use intent::{Intent, Leg, Marble, Ordinal, Partner, Reach};
pub(crate) use moves::{Move, Mover, Rules, Step};
pub(crate) use position::{MARBLES, Position, PositionFault};
pub(crate) use refusal::{BackFault, Breach, DealFault, Refusal, SplitFault, SwapFault, Wanted};
pub(crate) use route::{Route, RouteKind};
pub(crate) use table::{Action, Play, Table, View};
