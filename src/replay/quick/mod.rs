//! The quick reader. It plays the plain lines that are nearly all of a large archive straight from
//! their bytes, and leaves any other line to the general parser.
//!
//! `reader` is the place to start. It reads words with a `cursor`, which looks through a `window`
//! and finds them among `phrases`, and hands each op to `play`.

mod cursor;
mod phrases;
pub(super) mod play;
pub(super) mod reader;
mod window;
