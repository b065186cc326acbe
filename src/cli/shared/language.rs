//! How the language of the output is chosen.

use crate::notation::Lang;

#[derive(Clone, Copy)]
pub(crate) struct Languages {
    /// The language that `--lang` names.
    pub asked: Option<Lang>,
    system: Lang,
}

impl Languages {
    pub(crate) fn new(asked: Option<Lang>) -> Self {
        Self { asked, system: system_language() }
    }

    pub(crate) fn choose(self, of_log: Option<Lang>) -> Lang {
        self.asked.or(of_log).unwrap_or(self.system)
    }

    /// A file that cannot be read has no language, and does not take that of the one before it.
    pub(crate) fn without_log(self) -> Lang {
        self.choose(None)
    }
}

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

fn system_language() -> Lang {
    preferred_language().or_else(locale_language).unwrap_or_default()
}
