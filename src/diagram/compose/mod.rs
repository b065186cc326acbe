//! Turns a `Picture` into a `Scene`. What has one right place is put there, and the rest is left as
//! requests for `place`.

mod builder;
mod cards;
mod composer;
mod contrast;
mod counts;
mod ground;
mod hops;
mod leaps;
mod leaving;
mod moves;
mod notes;
mod plate_shape;
mod plates;
mod setting;
mod view;
mod walks;
mod way;

pub(super) use composer::{Composer, TextSize};
pub(super) use setting::Setting;
