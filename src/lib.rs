//! Reads, checks and draws logs of TOK, a race game of marbles and cards.
//!
//! ```
//! use tok_replay::{Game, Lang};
//!
//! let game = Game::parse("players red blue\nblue K out\nred A out\nblue 4 back");
//! assert!(game.is_valid());
//! assert_eq!(game.position().marbles("blue"), ["blue14"]);
//! assert_eq!(game.turns()[0].summary(Lang::Es), "El azul juega un rey y saca una canica a Az18.");
//! ```
//!
//! Colours, holes, cards and moves are strings, in the forms of the program's JSON.
//!
//! All that is documented here works with `default-features = false`, which leaves out the command
//! line (`cli`) and its PDF output (`pdf`).

#![cfg_attr(
    not(feature = "pdf"),
    allow(dead_code, unused_imports, reason = "much is there only for what the features add")
)]

mod analysis;
mod api;
mod canonical;
#[cfg(feature = "cli")]
mod cli;
mod diagram;
mod import;
mod notation;
mod repair;
mod replay;
mod report;
mod rules;
mod source;
mod words;

pub use api::{Diagnostic, Game, Games, LegalMove, Position, Turn, canonical, read};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use notation::Lang;
