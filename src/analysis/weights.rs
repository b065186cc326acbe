//! The network's weights. `weights.in` is an array as Rust writes one, so a file of the wrong size
//! stops the build.

use super::features::INPUTS;

pub(super) const HIDDEN: usize = 64;

/// A number for each hidden unit.
pub(super) type Layer = [f32; HIDDEN];

/// A row for each input, then the hidden units' biases, then the output's weights.
pub(super) type Weights = [Layer; ROWS];

pub(super) const BIAS: usize = INPUTS;
pub(super) const OUTPUT: usize = INPUTS + 1;
const ROWS: usize = INPUTS + 2;

#[cfg(feature = "fit")]
pub(super) static ZEROS: Weights = [[0.0; HIDDEN]; ROWS];

/// After a change in the number of inputs, add or remove rows of `0.000` so that `fit` can be
/// built.
#[allow(clippy::approx_constant, reason = "a weight may look like one")]
pub(super) static FITTED: Weights = include!("weights.in");
