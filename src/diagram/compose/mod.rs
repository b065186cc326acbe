//! Turns a `Picture` into a `Scene`. What has one right place is put there, and the rest is left as
//! wishes for `place`.

mod cards;
mod composer;
mod contrast;
mod counts;
mod draft;
mod ground;
mod hops;
mod leaps;
mod leaving;
mod moves;
mod notes;
mod plate_shape;
mod plates;
#[cfg(feature = "cli")]
mod setting;
mod view;
mod walks;
mod way;

pub(super) use composer::{Composer, TextSize};
#[cfg(feature = "cli")]
pub(super) use setting::Setting;
