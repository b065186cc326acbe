//! The language of the system.

use crate::notation::Lang;

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The language of a locale such as `es_MX.UTF-8`, if it is one of ours.
fn language_of(locale: &str) -> Option<Lang> {
    let tag = locale.split(['_', '-', '.', '@']).next()?;
    Lang::ALL.into_iter().find(|lang| lang.tag() == tag)
}

/// `LANGUAGE` lists the user's preferences, and comes before the locale as it does in gettext.
fn preferred_language() -> Option<Lang> {
    // A script sets `LC_ALL=C` to be sure of untranslated messages.
    if matches!(variable("LC_ALL").as_deref(), Some("C" | "POSIX")) {
        return None;
    }
    variable("LANGUAGE")?.split(':').find_map(language_of)
}

fn locale_language() -> Option<Lang> {
    let set = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    language_of(&set.or_else(sys_locale::get_locale)?)
}

pub(crate) fn system_language() -> Lang {
    preferred_language().or_else(locale_language).unwrap_or_default()
}
