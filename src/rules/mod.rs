//! The one rules engine. It knows nothing of text, files, pictures or languages.

mod board;
mod card;
mod fitting;
mod hand;
mod happening;
mod house;
mod intent;
mod judge;
mod legal;
mod listing;
mod marbles;
mod moves;
mod naming;
mod position;
mod readings;
mod refusal;
mod route;
mod seat;
mod short_form;
mod split;
mod table;

pub use board::Colour;
pub(crate) use board::{Board, BoardFault, HOME_HOLES, Place, Spot};
pub use card::{Card, Rank, Suit};
pub(crate) use hand::Hand;
pub(crate) use happening::Happening;
pub(crate) use house::{HouseRule, HouseRules};
pub(crate) use intent::{Description, Intent, Leg, Marble, Ordinal, Partner, Reach, Way};
pub(crate) use legal::{Move, Step};
pub(crate) use marbles::MARBLES;
pub(crate) use moves::{Mover, Rules};
pub(crate) use position::{Placement, Position, PositionFault};
pub(crate) use refusal::{BackFault, Breach, DealFault, Refusal, SplitFault, SwapFault, Wanted};
pub(crate) use route::{Route, RouteKind};
pub(crate) use seat::{FEWEST_PLAYERS, MAX_SEATS, Seat, Seats};
pub(crate) use table::{Action, Forfeit, Play, Table, View};
