//! A league of the people who play in some logs.

use super::batches::{Logs, Piece, for_each_game};
use super::job::Job;
use super::period::Period;
use crate::analysis::league::{Entry, League, LeftOut, People, Source, Why};
use crate::notation::{Kind, Lang};
use crate::play::has_bots;
use crate::replay::Game;
use crate::report::league::{Reader, Sheet, league_csv, league_json};
use crate::source::printable;
use crate::words::Voice;
use crate::words::error::{Error, Result};
use crate::words::league::{refusal, unknown_name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Text,
    Json,
    Html,
    #[cfg(feature = "raster")]
    Png,
    Csv,
}

pub struct Options {
    /// Of each pair of names, the second is shown.
    pub same: Vec<[String; 2]>,
    pub period: Period,
    pub form: Form,
}

/// None for a game of other days, and for a file that holds no game.
fn examine(
    Piece { file, text }: Piece,
    period: &Period,
    asked: Option<Lang>,
) -> Option<(Option<Lang>, std::result::Result<Entry, LeftOut>)> {
    let game = Game::replay(&text);
    let header = game.header();
    let source =
        Source { file, number: text.number, title: header.title.clone(), day: header.day() };
    let holds = period.holds(header, asked);
    if holds == Some(false) || !(game.outcome.holds_game() || text.foreign.is_some()) {
        return None;
    }
    let why = match game.outcome.first_error_line {
        Some(line) => Some(Why::Broken { line }),
        None if header.kind == Kind::Study => Some(Why::Study),
        None if has_bots(&text) => Some(Why::AgainstBots),
        None => holds.is_none().then_some(Why::Undated),
    };
    let voice = Voice::new(header, asked.or(header.lang).unwrap_or_default());
    let names = header.players.iter().map(|seat| voice.label(seat)).collect();
    let entry = why.is_none().then(|| Entry::of(source.clone(), &game, text, names)).flatten();
    Some((header.lang, entry.ok_or(LeftOut { source, why: why.unwrap_or(Why::Unfinished) })))
}

/// With the language of its first game.
pub(super) fn gather(
    logs: impl Logs,
    options: &Options,
    reader: Reader,
    job: &mut Job<'_>,
) -> Result<(League, Lang)> {
    options.period.ends(Lang::En)?;
    let mut league = League::new(People::new(&options.same));
    let (asked, mut of_logs) = (job.languages.asked, None);
    let work = |piece| examine(piece, &options.period, asked);
    for_each_game(logs, job, work, |found, job| {
        let Some((lang, found)) = found.flatten() else { return Ok(()) };
        of_logs = of_logs.or(lang);
        let lang = job.languages.choose(of_logs);
        match found {
            Ok(entry) => league
                .add(entry)
                .map_err(|why| Error::Host(refusal(lang, &why, reader == Reader::Terminal))),
            Err(left_out) => {
                league.left_out.push(left_out);
                Ok(())
            }
        }
    })?;
    Ok((league, job.languages.choose(of_logs)))
}

#[cfg(feature = "raster")]
fn card(sheet: &Sheet, lang: Lang, job: &mut Job<'_>) -> Result<Vec<u8>> {
    use super::look::{FontWarnings, Look, render};
    use crate::diagram::{Export, Format, Size};

    let export = Export { format: Format::Png, size: Size::Wide(1080), ..Look::default().export };
    let rendered = render("PNG", sheet.card(), export)?;
    FontWarnings::default().warn(rendered.lacking, lang, job.output);
    Ok(rendered.file.bytes)
}

/// It prints the league, whatever its form. A game that is left out is no failure.
pub fn run(logs: impl Logs, options: &Options, job: &mut Job<'_>) -> Result<()> {
    let (league, lang) = gather(logs, options, Reader::Terminal, job)?;
    job.output.begin_game(1, lang);
    for [name, _] in options.same.iter().filter(|[name, _]| !league.people.has_met(name)) {
        job.output.warn(&unknown_name(lang, name));
    }
    let sheet = Sheet::of(&league, lang, Reader::Terminal);
    let bytes = match options.form {
        Form::Text => return job.print(printable(&sheet.text()).as_bytes()),
        Form::Json => return job.print(league_json(&league)),
        Form::Html => Sheet::of(&league, lang, Reader::Guest).page().into_bytes(),
        Form::Csv => league_csv(&league),
        #[cfg(feature = "raster")]
        Form::Png => card(&sheet, lang, job)?,
    };
    job.output.tell(&printable(&sheet.notes()));
    job.print(bytes)
}
