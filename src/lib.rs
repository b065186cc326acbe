//! Plays TOK, a race game of marbles and cards, and reads, checks and draws its logs.
//!
//! A [`Match`] deals and plays. Here blue follows the hint, and red captures when it can:
//!
//! ```
//! use tok_replay::{Colour, Event, Game, Match, Move};
//!
//! fn captures(candidate: &Move) -> bool {
//!     candidate.events().iter().any(|event| matches!(event, Event::Capture { .. }))
//! }
//!
//! let mut game = Match::new(&[Colour::Red, Colour::Blue], 7)?;
//! while let Some(player) = game.to_move() {
//!     let chosen = match player {
//!         Colour::Red => game.moves().into_iter().max_by_key(captures),
//!         _ => game.hint(),
//!     };
//!     game.play(chosen.unwrap())?;
//! }
//! assert_eq!(game.winner(), Some(Colour::Blue));
//! assert_eq!(Game::parse(game.log()).winner(), Some("blue"));
//!
//! assert!(game.undo());
//! assert_eq!(game.winner(), None);
//! # Ok::<(), tok_replay::Error>(())
//! ```
//!
//! A [`Game`] is a log, replayed:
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
//! Where colours, holes, cards and moves are strings, they have the forms of the program's JSON.
//!
//! All that is documented here works with `default-features = false`, which leaves out the command
//! line and the renderers.

mod analysis;
mod api;
#[doc(hidden)]
pub mod app;
mod canonical;
#[cfg(feature = "cli")]
mod cli;
mod diagram;
mod evaluation;
mod import;
mod lesson;
mod markdown;
mod notation;
mod play;
mod repair;
mod replay;
mod report;
mod rules;
mod source;
mod words;

#[cfg(feature = "fit")]
#[doc(hidden)]
pub use analysis::fit;
pub use api::{
    Diagnostic, Error, Event, Game, Games, Hole, LegalMove, Match, Move, Position, Turn, canonical,
    read,
};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use notation::Lang;
pub use rules::{Card, Colour, Rank, Suit};
