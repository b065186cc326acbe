//! The comments on the lines that a repair writes.

use crate::notation::Lang;
use crate::repair::Change;

/// It keeps the line that was there.
pub(crate) fn mark(lang: Lang, change: &Change, is_guess: bool) -> String {
    let what = match (change.old.as_deref().map(str::trim), &change.new) {
        (Some(old), Some(_)) => tr!(lang, "was {old}", "decía {old}"),
        (Some(old), None) => tr!(lang, "removed {old}", "se quitó {old}"),
        (None, _) => tr!(lang, "added", "se agregó"),
    };
    let guess = if is_guess { lang.pick("guessed; ", "suposición; ") } else { "" };
    format!("repair: {guess}{what}")
}
