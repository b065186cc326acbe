//! The first stage: a line to an `Op`. Names become seats, and written holes become places. It
//! knows the header, and not the position.

mod header_builder;
mod names;
mod nearest;
mod statement;

pub(super) use header_builder::HeaderBuilder;
pub(crate) use nearest::{closest, slips_between};
pub(super) use nearest::{
    drop_unreadable_suggestion, for_passed_over, for_unreadable, misspelt_keyword,
};
pub(crate) use statement::{Parts, Resolved, resolve};
