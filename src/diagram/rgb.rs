//! A colour, as themes and SVG write it.

use std::fmt;

use serde::Deserialize;

const HEX_DIGITS: &[u8; 16] = b"0123456789abcdef";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    /// Reads `#rrggbb`, or `#rgb` for short.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let channel = |high: u8, low: u8| high * 16 + low;
        match hex_digits(&text).as_deref() {
            Some(&[r, g, b]) => Ok(Self([channel(r, r), channel(g, g), channel(b, b)])),
            Some(&[r1, r2, g1, g2, b1, b2]) => {
                Ok(Self([channel(r1, r2), channel(g1, g2), channel(b1, b2)]))
            }
            _ => Err("#rrggbb"),
        }
    }
}

/// The values of the digits after a `#`.
fn hex_digits(text: &str) -> Option<Vec<u8>> {
    let digits = text.strip_prefix('#')?.chars();
    digits.map(|digit| digit.to_digit(16).map(|value| value as u8)).collect()
}

impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.hex())
    }
}

impl Rgb {
    pub(crate) const WHITE: Self = Self([255; 3]);
    pub(crate) const BLACK: Self = Self([0; 3]);

    pub(crate) fn hex(self) -> String {
        let mut hex = String::with_capacity("#rrggbb".len());
        hex.push('#');
        for channel in self.0.map(usize::from) {
            hex.push(char::from(HEX_DIGITS[channel / 16]));
            hex.push(char::from(HEX_DIGITS[channel % 16]));
        }
        hex
    }

    pub(crate) fn is_dark(self) -> bool {
        const NEARLY_BLACK: u8 = 64;
        self.0.iter().all(|&channel| channel < NEARLY_BLACK)
    }

    /// Whether the eye can hardly tell the two apart.
    pub(crate) fn is_close_to(self, other: Self) -> bool {
        const HARDLY_SEEN: u8 = 16;
        self.0.iter().zip(other.0).all(|(own, other)| own.abs_diff(other) < HARDLY_SEEN)
    }

    /// This colour, moved `share` of the way to `other`.
    pub(crate) fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |own: u8, other: u8| {
            (f32::from(own) + (f32::from(other) - f32::from(own)) * share).round() as u8
        };
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }
}
