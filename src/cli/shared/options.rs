//! What the definitions of several commands' options need.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::app::Period;
use crate::notation::Lang;
use crate::report::ALL_TURNS;
use crate::words::cli::Help;

/// The attributes of clap can take no argument, so the help's language is set once, before parsing.
static HELP_LANG: OnceLock<Lang> = OnceLock::new();

pub(crate) fn set_help_lang(lang: Lang) {
    HELP_LANG.get_or_init(|| lang);
}

pub(crate) fn help_lang() -> Lang {
    HELP_LANG.get().copied().unwrap_or_default()
}

pub(crate) fn say(help: Help) -> &'static str {
    help.text(help_lang())
}

/// Translates the one word of a usage line that clap has no setting for.
pub(crate) fn translated(rendered: impl ToString) -> String {
    rendered.to_string().replace(Help::AnyOptions.text(Lang::En), say(Help::AnyOptions))
}

/// Parses one of a fixed list of values, by its name.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<(&str, T)> = values.into_iter().collect();
    let names = PossibleValuesParser::new(values.iter().map(|&(name, _)| name));
    names.try_map(move |given| {
        let found = values.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        found.map(|&(_, value)| value).ok_or("")
    })
}

/// Reads `40-50`, `40-` or `40`.
pub(crate) fn parse_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let number = |text: &str| text.trim().parse().map_err(|_| "A-B");
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let first = number(first)?;
    let last = if last.is_empty() { *ALL_TURNS.end() } else { number(last)? };
    if first > last {
        return Err("A-B");
    }
    Ok(first..=last)
}

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub(crate) struct Jobs {
    #[arg(short, long, value_name = "N", help = say(Help::Jobs))]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub(crate) fn count(self) -> usize {
        // Beyond this, reading is the bottleneck and more threads only take memory.
        const MOST: usize = 64;
        let wanted = self.jobs.or_else(|| std::thread::available_parallelism().ok());
        wanted.map_or(1, NonZeroUsize::get).min(MOST)
    }
}

#[derive(clap::Args)]
pub(crate) struct Dates {
    #[arg(long, value_name = "DATE", help = say(Help::From))]
    from: Option<String>,
    #[arg(long, value_name = "DATE", help = say(Help::To))]
    to: Option<String>,
}

impl Dates {
    pub(crate) fn period(&self) -> Period {
        Period { from: self.from.clone(), to: self.to.clone() }
    }
}
