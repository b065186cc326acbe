//! From a game's lines to what happened in it, in three stages.
//!
//! ```text
//! line --resolve--> Op --step--> (State, Event) or Problem
//! ```
//!
//! `resolve` knows the header and not the position. `step` is pure. A driver, such as `check`, owns
//! all else: line numbers, diagnostics, hints and the sink.

mod aside;
mod check;
mod code;
mod collector;
mod diagnostic;
mod game;
mod header;
mod limits;
mod marked;
mod op;
mod outcome;
mod problem;
mod quick;
mod record;
mod resolve;
mod slip;
mod step;
mod style;

pub(crate) use aside::Aside;
pub(crate) use check::{check, replay};
pub(crate) use code::Code;
pub(crate) use diagnostic::{Attempt, Diagnostic, Hint, TurnReason, Whereabouts, clip_line};
pub(crate) use game::{Block, Figure, Frame, Game, Panel, Pictured, TurnAt, Variation};
pub(crate) use header::{Header, HeaderLine};
pub(crate) use limits::{
    MAX_DIAGNOSTICS, MAX_DRAWINGS, MAX_GOALS, MAX_PANELS, MAX_TURNS, MAX_VARIATION_DEPTH,
};
pub(crate) use marked::marked_text;
pub(crate) use op::{Op, OwnedAction, OwnedOp};
pub use outcome::Outcome;
pub(crate) use problem::{HeaderFault, Limit, Misplaced, Problem};
pub(crate) use record::{Annotation, Record, Sink, Turn};
pub(crate) use resolve::{Parts, Resolved, closest, resolve, slips_between};
pub(crate) use slip::{Slip, Suspect};
pub(crate) use step::{Event, State, step_in_place};
