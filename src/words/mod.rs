//! Every sentence that a user reads, in English and Spanish.

// This comes first, since a macro is known only to the modules below it.
#[macro_use]
mod tr;

pub(crate) mod analysis;
pub(crate) mod app;
pub(crate) mod bots;
mod breach;
pub(crate) mod cause;
#[cfg(feature = "cli")]
pub(crate) mod cli;
mod coach;
pub(crate) mod document;
pub(crate) mod error;
pub(crate) mod exercise;
pub(crate) mod explain;
mod grammar;
mod hint;
pub(crate) mod import;
pub(crate) mod jobs;
pub(crate) mod league;
pub(crate) mod lesson;
pub(crate) mod live;
pub(crate) mod page;
pub(crate) mod picture;
pub(crate) mod play;
pub(crate) mod praise;
mod problem;
mod reasons;
mod refusal;
pub(crate) mod repair;
pub(crate) mod result_card;
mod said;
mod summary;
mod verdict;
mod voice;
mod whereabouts;
pub(crate) mod workshop;

pub(crate) use coach::Coach;
pub(crate) use grammar::capitalised;
pub(crate) use voice::Voice;
