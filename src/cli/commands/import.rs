//! `import`: makes a log of rough notes, or of JSON.

use std::io::Read;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::cli::shared::console::{Console, Status};
use crate::cli::shared::failure::{IoContext, name};
use crate::cli::shared::files::Outputs;
use crate::cli::shared::input;
use crate::cli::shared::options::say;
use crate::import::{Format, Options, Refusal, format_of, import_json, import_notes};
use crate::replay::check;
use crate::words::cli::wrote_document;
use crate::words::help::Help;
use crate::words::import::{cannot_import, exported_with_error, warnings};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::Notes))]
    file: PathBuf,
    #[arg(long, value_name = "LIST", help = say(Help::ImportPlayers))]
    players: Option<String>,
    #[arg(long, value_name = "SENDER=PLAYER", help = say(Help::Same))]
    same: Vec<String>,
    #[arg(long, help = say(Help::KeepChatter))]
    keep_chatter: bool,
    #[arg(short, long, value_name = "OUT", help = say(Help::ImportOutput))]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let opened = input::open(&args.file).and_then(format_of);
    let log = match opened.reading(&args.file, console.lang())? {
        (Format::Json, reader) => run_on_json(args, reader, console)?,
        (Format::Notes, reader) => run_on_notes(args, reader, console)?,
    };
    if let Some(path) = args.output() {
        Outputs::sparing([Some(args.file.as_path())]).write_log(path, log.into(), console)?;
        console.tell_line(&wrote_document(console.lang(), &name(path)));
    }
    Ok(())
}

impl Args {
    fn output(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !input::is_stdin(path))
    }

    /// The log's name in its diagnostics.
    fn log_name(&self) -> &Path {
        self.output().unwrap_or(Path::new("-"))
    }
}

/// Gives what it has not printed of the log.
fn run_on_json(args: &Args, reader: impl Read, console: &mut Console) -> Result<String> {
    let file = name(&args.file);
    let mut log = String::new();
    let mut printed = Ok(());
    let read = import_json(reader, |game| {
        if game.stops_early {
            console.worsen(Status::Invalid);
            console.warn(&exported_with_error(console.lang(), &file, game.outcome.number));
        }
        if !game.is_canonical {
            console.diagnose(&name(args.log_name()), &game.outcome);
        }
        match args.output() {
            Some(_) => log += &game.log,
            None => printed = console.print_log(game.log.as_bytes()),
        }
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    read.map_err(|obstacle| anyhow!(cannot_import(console.lang(), &file, &obstacle)))?;
    printed.map(|()| log)
}

fn run_on_notes(args: &Args, reader: impl Read, console: &mut Console) -> Result<String> {
    let file = name(&args.file);
    let options = Options {
        players: args.players.as_deref(),
        same: &args.same,
        keeps_chatter: args.keep_chatter,
        lang: console.lang(),
    };
    let imported = import_notes(reader, &options).map_err(|Refusal { obstacle, lang }| {
        anyhow!(cannot_import(console.languages.choose(lang), &file, &obstacle))
    })?;

    let log = imported.log.as_bytes();
    if args.output().is_none() {
        console.print_log(log)?;
    }
    let lang = console.languages.choose(Some(imported.lang));
    for game in input::games_in(Ok(log), args.log_name(), lang) {
        console.diagnose(&name(args.log_name()), &check(&game?));
    }
    for warning in warnings(lang, &imported) {
        console.warn(&format!("{file}: {warning}"));
    }
    if !imported.doubts.is_empty() {
        console.worsen(Status::Invalid);
    }
    Ok(imported.log)
}
