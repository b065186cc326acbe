//! Decodes a stream and cuts it into games that can be checked apart. It settles the limits, and
//! whatever is file-wide, and knows nothing of the rules.

mod cut;
mod decode;
mod joining;
mod landmarks;
mod lines;
pub(crate) mod notes;
mod patch;
mod printable;
mod sniff;

pub(crate) use cut::{GameText, Games};
pub(crate) use decode::{decode_line, decode_text, lines, split_line};
pub(crate) use patch::{Patch, patched};
pub(crate) use printable::{drawable, is_printable, printable, without_folders};
pub(crate) use sniff::Foreign;
pub(crate) use sniff::foreign;

pub(crate) const MAX_LINE_BYTES: usize = 64 << 10;
pub(crate) const MAX_GAME_BYTES: usize = 16 << 20;
