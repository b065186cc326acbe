//! The network's weights. `weights.in` is an array as Rust writes one, so a file of the wrong size
//! stops the build.

use super::features::INPUTS;

pub(crate) const HIDDEN: usize = 64;

/// A number for each hidden unit.
pub(crate) type Layer = [f32; HIDDEN];

/// A row for each input, then the hidden units' biases, then the output's weights.
pub(crate) type Weights = [Layer; ROWS];

pub(crate) const BIAS: usize = INPUTS;
pub(crate) const OUTPUT: usize = INPUTS + 1;
const ROWS: usize = INPUTS + 2;

#[cfg(feature = "fit")]
pub(crate) static ZEROS: Weights = [[0.0; HIDDEN]; ROWS];

/// After a change in the number of inputs, add or remove rows of `0.000` so that `fit` can be
/// built.
#[allow(clippy::approx_constant, reason = "a weight may look like one")]
pub(crate) static FITTED: Weights = include!("weights.in");
