//! Lines as people type them: a turn in everyday words, and names in full.
//!
//! A turn is cut into tokens, its card is picked out of them, and the rest are clauses that each
//! say one thing about the move.

mod card_choice;
mod clauses;
mod fold;
mod line;
mod parts;
mod players;
mod tokens;

pub(super) use line::everyday_line;
pub(crate) use line::turn_number_and_bullets;
