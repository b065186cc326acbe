//! Where the holes, homes and benches of any board lie.

mod layout;
mod ring;
mod section;
mod star;
mod traced;

pub(crate) use layout::{BoardShape, Geometry};
pub(crate) use section::{BAND_RADIUS, HOLE_RADIUS, MARBLE_RADIUS, PITCH};
pub(crate) use traced::{Points, Traced};
