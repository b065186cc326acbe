//! The days between `--from` and `--to`.

use crate::notation::{Date, Lang, read_days};
use crate::replay::Header;
use crate::words::error::{Error, Result};

/// Each end is a day, a month or a year, as typed, and counts whole.
#[derive(Default, Clone)]
pub struct Period {
    pub from: Option<String>,
    pub to: Option<String>,
}

impl Period {
    pub(super) fn is_open(&self) -> bool {
        self.from.is_none() && self.to.is_none()
    }

    /// Its first day and its last, as somebody who writes this language means them.
    pub(super) fn ends(&self, lang: Lang) -> Result<[Option<Date>; 2]> {
        let days = |text: &String| {
            read_days(text, lang.into()).ok_or_else(|| Error::BadDate(text.clone()))
        };
        let from = self.from.as_ref().map(days).transpose()?;
        let to = self.to.as_ref().map(days).transpose()?;
        Ok([from.map(|days| *days.start()), to.map(|days| *days.end())])
    }

    /// None for a game whose day is not known. The ends are read in the log's language, unless the
    /// user has asked for another.
    pub(super) fn holds(&self, header: &Header, asked: Option<Lang>) -> Option<bool> {
        if self.is_open() {
            return Some(true);
        }
        let [from, to] = self.ends(asked.or(header.lang).unwrap_or_default()).ok()?;
        let day = header.day()?;
        Some(from.is_none_or(|from| from <= day) && to.is_none_or(|to| day <= to))
    }
}
