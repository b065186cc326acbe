//! Records back to text, in the canonical form.

mod header;
mod writer;

pub(crate) use writer::Writer;

use crate::notation::Lang;
use crate::replay::{Outcome, replay};
use crate::source::GameText;

/// One game's canonical text, with the blank line that parts it from the game before. The text is of use only if
/// the outcome is valid.
pub(crate) fn format(text: &GameText, lang: Option<Lang>) -> (Outcome, String) {
    let mut writer = Writer::new(lang);
    let outcome = replay(text, &mut writer);
    (outcome, writer.finish(text.number))
}
