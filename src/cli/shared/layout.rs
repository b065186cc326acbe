//! The options that say how a document goes on paper.

use std::path::Path;

use anyhow::Result;

use super::failure::failure;
use super::look::by_extension;
use super::options::say;
use crate::app::lesson::{Bleed, Medium, Paper, Printing, Sheets};
use crate::notation::Lang;
use crate::words::cli::{CliError, Help};

#[derive(clap::Args)]
pub(crate) struct LayoutArgs {
    #[arg(long, value_name = "SIZE", help = say(Help::Paper))]
    paper: Option<String>,
    #[arg(long, help = say(Help::Booklet))]
    booklet: bool,
    #[arg(long, value_name = "N", help = say(Help::Pages))]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    pages: Option<u16>,
    #[arg(long, value_name = "MM", help = say(Help::Bleed))]
    bleed: Option<String>,
}

impl LayoutArgs {
    fn paper(&self, usual: &str, lang: Lang) -> Result<Paper> {
        let name = self.paper.as_deref().unwrap_or(usual);
        let refuse = |error: &CliError<'_>| failure(error, lang).context(format!("--paper {name}"));
        let paper = Paper::named(name).ok_or_else(|| refuse(&CliError::NoSuchPaper))?;
        let (least, most) = Paper::SIDES.into_inner();
        if paper.is_usable() {
            Ok(paper)
        } else {
            Err(refuse(&CliError::PaperSize { least, most }))
        }
    }

    fn bleed(&self, lang: Lang) -> Result<Option<Bleed>> {
        let Some(text) = &self.bleed else { return Ok(None) };
        let refusal = || failure(&CliError::NoSuchBleed { most: Bleed::MOST_MILLIMETRES }, lang);
        Bleed::named(text).map(Some).ok_or_else(|| refusal().context(format!("--bleed {text}")))
    }

    /// What a file of that name holds, or with none what is printed. `usual_paper` is taken if no
    /// other is asked for. An author who names a theme gets pictures in that alone.
    pub(crate) fn medium(
        &self,
        path: Option<&Path>,
        usual_paper: &str,
        has_own_theme: bool,
        lang: Lang,
    ) -> Result<Medium> {
        #[cfg_attr(not(feature = "pdf"), expect(unused_variables, reason = "only a PDF has them"))]
        let printing = Printing {
            paper: self.paper(usual_paper, lang)?,
            sheets: if self.booklet { Sheets::Booklet } else { Sheets::OneEach },
            bleed: self.bleed(lang)?,
            pages: self.pages.map(usize::from),
        };
        let html = Medium::Html { has_dark_copies: !has_own_theme };
        let known = [
            #[cfg(feature = "pdf")]
            ("pdf", Medium::Pdf(printing)),
            ("html", html),
            ("htm", html),
        ];
        let medium = path.map_or(Ok(Medium::Text), |path| by_extension(path, &known, lang))?;
        let for_pdf = [
            ("--booklet", self.booklet),
            ("--pages", self.pages.is_some()),
            ("--bleed", self.bleed.is_some()),
        ];
        if let Some((flag, _)) = for_pdf.into_iter().find(|&(_, is_given)| is_given)
            && matches!(medium, Medium::Text | Medium::Html { .. })
        {
            return Err(failure(&CliError::NeedsPdf(flag), lang));
        }
        Ok(medium)
    }
}
