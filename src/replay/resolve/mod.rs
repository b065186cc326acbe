//! The first stage: a line to an `Op`. Names become seats, and written holes become places. It
//! knows the header, and not the position.

mod draft;
mod names;
mod nearest;
mod quick;
mod statement;

pub(super) use draft::Draft;
pub(crate) use nearest::{closest, slips_between};
pub(super) use nearest::{
    drop_unreadable_suggestion, for_passed_over, for_unreadable, misspelt_keyword,
};
pub(super) use quick::{QuickReader, TakesOps};
pub(crate) use statement::{Parts, Resolved, resolve};
