//! The most that one game may hold.

pub(crate) const MAX_TURNS: u32 = 100_000;
/// On one picture.
pub(crate) const MAX_DRAWINGS: usize = 200;
/// In one figure.
pub(crate) const MAX_PANELS: usize = 6;
/// Any more are only counted.
pub(crate) const MAX_DIAGNOSTICS: usize = 100;
