//! The comments on the lines that a repair writes.

use crate::notation::Lang;

pub(crate) fn was_mark(lang: Lang, old: &str) -> String {
    tr!(lang, "repair: was {old}", "repair: decía {old}")
}

pub(crate) fn removed_mark(lang: Lang, old: &str) -> String {
    tr!(lang, "repair: removed {old}", "repair: se quitó {old}")
}

pub(crate) fn added_mark(lang: Lang) -> String {
    tr!(lang, "repair: added", "repair: se agregó")
}
