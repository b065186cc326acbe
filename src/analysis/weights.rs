//! The network's weights, and their text. `weights.txt` is read while compiling, so that a file of
//! the wrong size or with a damaged number stops the build.

use super::features::INPUTS;

pub(super) const HIDDEN: usize = 64;

/// A number for each hidden unit.
pub(super) type Layer = [f32; HIDDEN];

/// A row for each input, then the hidden units' biases, then the output's weights.
pub(super) type Weights = [Layer; ROWS];

pub(super) const BIAS: usize = INPUTS;
pub(super) const OUTPUT: usize = INPUTS + 1;
const ROWS: usize = INPUTS + 2;

pub(super) static ZEROS: Weights = [[0.0; HIDDEN]; ROWS];

/// After a change in the number of inputs, add or remove rows of `0.000` so that `fit` can be
/// built.
pub(super) static FITTED: Weights = parse(include_bytes!("weights.txt"))
    .expect("weights.txt must hold INPUTS + 2 rows of HIDDEN numbers with three decimals");

/// Reads what `fit` writes, and nothing longer or shorter.
const fn parse(mut text: &[u8]) -> Option<Weights> {
    let mut weights = ZEROS;
    let mut index = 0;
    while index < ROWS * HIDDEN {
        let Some((weight, rest)) = parse_weight(text.trim_ascii_start()) else { return None };
        weights[index / HIDDEN][index % HIDDEN] = weight;
        text = rest;
        index += 1;
    }
    if text.trim_ascii_start().is_empty() { Some(weights) } else { None }
}

/// Reads a number with three decimals, and gives the text after it. The standard parser cannot run
/// while compiling.
const fn parse_weight(text: &[u8]) -> Option<(f32, &[u8])> {
    let (sign, mut text) = match text {
        [b'-', rest @ ..] => (-1.0, rest),
        _ => (1.0, text),
    };
    let mut thousandths = 0.0;
    let mut decimals = None;
    while let [byte, rest @ ..] = text {
        match (*byte, decimals) {
            (b'.', None) => decimals = Some(0),
            (b'0'..=b'9', _) => {
                thousandths = thousandths * 10.0 + (*byte - b'0') as f32;
                if let Some(count) = &mut decimals {
                    *count += 1;
                }
            }
            _ => break,
        }
        text = rest;
    }
    // Both numbers of the division are exact, so it rounds just as the standard parser does.
    if matches!(decimals, Some(3)) { Some((sign * thousandths / 1000.0, text)) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = include_str!("weights.txt");

    #[test]
    fn every_weight_is_what_the_standard_parser_reads() {
        let standard = FILE.split_whitespace().map(|number| number.parse::<f32>().unwrap());
        let ours = FITTED.into_iter().flatten();
        assert!(ours.map(f32::to_bits).eq(standard.map(f32::to_bits)));
    }

    #[test]
    fn weights_of_the_wrong_size_are_refused() {
        let whole = FILE;
        assert!(parse(whole.as_bytes()).is_some());
        let (one_short, _) = whole.rsplit_once(' ').unwrap();
        assert!(parse(one_short.as_bytes()).is_none());
        assert!(parse(format!("{whole}0.000").as_bytes()).is_none());
        assert!(parse(b"").is_none());
    }

    #[test]
    fn a_damaged_number_is_refused() {
        let (_, others) = FILE.split_once(' ').unwrap();
        for damaged in ["NaN", "1", "0.12", "0.1234", "0.1.23", "0,123", "-"] {
            assert!(parse(format!("{damaged} {others}").as_bytes()).is_none(), "{damaged}");
        }
    }
}
