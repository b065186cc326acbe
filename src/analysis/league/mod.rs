//! Who is ahead over many games, who captures whom, and who has the luck.

mod entry;
mod people;
mod standings;

pub(crate) use entry::{Entry, Feat, Source, captures};
pub(crate) use people::People;
pub(crate) use standings::{League, LeftOut, MOST_PEOPLE, Refusal, Standing, Why};
