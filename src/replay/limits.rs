//! The most that one game may hold.

/// With those of its variations.
pub(crate) const MAX_TURNS: u32 = 100_000;
/// On one picture.
pub(crate) const MAX_DRAWINGS: usize = 200;
/// In one figure.
pub(crate) const MAX_PANELS: usize = 6;
/// In one study.
pub(crate) const MAX_GOALS: usize = 8;
pub(crate) const MAX_VARIATION_DEPTH: usize = 8;
/// Any more are only counted.
pub(crate) const MAX_DIAGNOSTICS: usize = 100;
