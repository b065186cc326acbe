//! Random draws that give the same on every platform.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// One of a seed's independent streams of random numbers.
pub(super) fn stream(seed: u64, number: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(number);
    random
}

pub(super) fn pick<T: Copy>(items: &[T], random: &mut ChaCha8Rng) -> Option<T> {
    if items.is_empty() {
        return None;
    }
    // The index is drawn as a `u32`, because the size of a `usize` depends on the platform.
    let index = random.random_range(0..items.len() as u32);
    Some(items[index as usize])
}
