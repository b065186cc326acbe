//! The options that say how a document goes on paper.

use anyhow::Result;

use super::failure::failure;
use super::options::say;
use crate::diagram::print::{Paper, Sheets};
use crate::notation::Lang;
use crate::words::help::Help;
use crate::words::trouble::Trouble;

#[derive(clap::Args)]
pub(crate) struct LayoutArgs {
    #[arg(long, value_name = "SIZE", help = say(Help::Paper))]
    paper: Option<String>,
    #[arg(long, help = say(Help::Booklet))]
    booklet: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    #[cfg_attr(not(feature = "pdf"), allow(dead_code))]
    pub paper: Paper,
    pub sheets: Sheets,
}

impl LayoutArgs {
    /// `usual` names the paper to take if none is asked for.
    pub(crate) fn layout(&self, usual: &str, lang: Lang) -> Result<Layout> {
        let name = self.paper.as_deref().unwrap_or(usual);
        let refuse =
            |trouble: &Trouble<'_>| failure(trouble, lang).context(format!("--paper {name}"));
        let paper = Paper::named(name).ok_or_else(|| refuse(&Trouble::NoSuchPaper))?;
        if !paper.is_usable() {
            return Err(refuse(&Trouble::PaperSize {
                least: *Paper::SIDES.start(),
                most: *Paper::SIDES.end(),
            }));
        }
        Ok(Layout { paper, sheets: if self.booklet { Sheets::Booklet } else { Sheets::OneEach } })
    }
}
