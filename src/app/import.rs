//! Makes a log of rough notes, or of JSON, and prints it.

use std::io::Read;
use std::ops::ControlFlow;

use super::input::{Input, games_in};
use super::job::Job;
use crate::import::{self, Format, ImportError, format_of, import_json, import_notes};
use crate::replay::check;
use crate::words::error::{Error, Result};
use crate::words::import::{exported_with_error, warnings};

#[derive(Default)]
pub struct Options {
    /// The log's name in its diagnostics.
    pub log_name: String,
    /// Such as `red Ana, blue Luis`.
    pub players: Option<String>,
    /// Each is `SENDER=PLAYER`.
    pub same: Vec<String>,
    pub keeps_chatter: bool,
}

pub fn run(notes: &Input, options: &Options, job: &mut Job<'_>) -> Result<()> {
    match (notes.open)().and_then(format_of).map_err(|error| notes.unreadable(error))? {
        (Format::Json, reader) => of_json(&notes.name, reader, options, job),
        (Format::Notes, reader) => of_notes(&notes.name, reader, options, job),
    }
}

fn of_json(file: &str, reader: impl Read, options: &Options, job: &mut Job<'_>) -> Result<()> {
    let mut printed = Ok(());
    let read = import_json(reader, |game| {
        if game.stops_early {
            let lang = job.languages.choose(game.outcome.lang());
            job.output.mark_invalid();
            job.output.warn(&exported_with_error(lang, file, game.outcome.number));
        }
        if !game.is_canonical {
            job.diagnose(&options.log_name, &game.outcome);
        }
        printed = job.output.print_log(game.log.as_bytes()).and_then(|()| job.progress.step(0));
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    read.map_err(|fault| Error::CannotImport(file.to_owned(), fault))?;
    printed
}

fn of_notes(file: &str, reader: impl Read, options: &Options, job: &mut Job<'_>) -> Result<()> {
    let known = import::Options {
        players: options.players.as_deref(),
        same: &options.same,
        keeps_chatter: options.keeps_chatter,
        lang: job.languages.without_log(),
    };
    let imported = import_notes(reader, &known).map_err(|ImportError { fault, lang }| {
        job.output.begin_game(1, job.languages.choose(lang));
        Error::CannotImport(file.to_owned(), fault)
    })?;
    let log = imported.log.as_bytes();
    job.output.print_log(log)?;
    for game in games_in(Ok(log), options.log_name.as_str().into()) {
        job.diagnose(&options.log_name, &check(&game?));
    }
    for warning in warnings(job.languages.choose(Some(imported.lang)), &imported) {
        job.output.warn(&format!("{file}: {warning}"));
    }
    if !imported.doubts.is_empty() {
        job.output.mark_invalid();
    }
    Ok(())
}
