//! Lines as people type them: a turn in everyday words, and names in full.
//!
//! A turn is cut into tokens, its card is picked out of them, and the rest are clauses that each
//! say one thing about the move. A number, an ordinal or a direction counts only once the words
//! round it have shown what it belongs to; where they leave that open, the line is refused.

mod card_choice;
mod clauses;
mod context;
mod directions;
mod fold;
mod line;
mod numbers;
mod ordinals;
mod parts;
mod players;
mod second_marble;
mod token;
mod tokens;
mod turn_number;
mod winner;

pub(super) use line::everyday_line;
pub(crate) use players::players_with_colour_names;
pub(crate) use turn_number::turn_number_and_bullets;
