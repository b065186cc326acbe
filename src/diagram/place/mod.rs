//! Finds a place for each thing that floats in a scene. It sees only shapes and their extents.

mod crowd;
mod placing;

pub(super) use crowd::Crowd;
pub(super) use placing::place;
