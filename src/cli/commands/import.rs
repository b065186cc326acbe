//! `import`: makes a log of rough notes, or of JSON.

use std::io::{BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::Value;

use crate::canonical::format;
use crate::cli::shared::console::{Console, Status};
use crate::cli::shared::failure::{IoContext, failure, name, problem_failure};
use crate::cli::shared::files::Outputs;
use crate::cli::shared::input;
use crate::cli::shared::options::say;
use crate::import::{JsonGame, Obstacle, Roster, import, language_of};
use crate::replay::{Limit, Problem, check};
use crate::source::{GameText, MAX_GAME_BYTES, decode_text, foreign};
use crate::words::cli::wrote_document;
use crate::words::help::Help;
use crate::words::import::{chatter_kept, exported_with_error, may_be_turns};
use crate::words::trouble::Trouble;

/// So much of a file tells JSON from notes.
const OPENING_BYTES: u64 = 1 << 10;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::Notes))]
    file: PathBuf,
    #[arg(long, value_name = "LIST", help = say(Help::ImportPlayers))]
    players: Option<String>,
    #[arg(short, long, value_name = "OUT", help = say(Help::ImportOutput))]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.lang();
    let mut reader = input::open(&args.file).reading(&args.file, lang)?;
    let mut opening = Vec::new();
    (&mut reader).take(OPENING_BYTES).read_to_end(&mut opening).reading(&args.file, lang)?;
    let is_json = begins_as_json(&decode_text(&opening));
    let whole = Cursor::new(opening).chain(reader);
    if is_json { import_json(args, whole, console) } else { import_notes(args, whole, console) }
}

/// A chat from an iPhone begins with a bracket too, but then with a digit.
fn begins_as_json(text: &str) -> bool {
    text.trim_start().trim_start_matches('[').trim_start().starts_with('{')
}

impl Args {
    fn output(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !input::is_stdin(path))
    }

    /// The log's name in its diagnostics.
    fn log_name(&self) -> &Path {
        self.output().unwrap_or(Path::new("-"))
    }

    fn write(&self, path: &Path, log: String, console: &mut Console) -> Result<()> {
        Outputs::sparing([Some(self.file.as_path())]).write_log(path, log.into(), console)?;
        console.tell_line(&wrote_document(console.lang(), &name(path)));
        Ok(())
    }
}

/// Each game in the canonical form or, if it has an error, as it stands.
fn import_json(args: &Args, reader: impl Read, console: &mut Console) -> Result<()> {
    let file = name(&args.file);
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(reader);
    let mut log = String::new();
    let mut games = 0;
    let mut lines = 0;
    for value in serde_json::Deserializer::from_reader(BufReader::new(decoded)).into_iter() {
        let not_json = |error: serde_json::Error| {
            console.failure(&Trouble::NotJson).context(format!(
                "{file}:{}:{}",
                error.line(),
                error.column()
            ))
        };
        let listed = match value.map_err(not_json)? {
            Value::Array(values) => values,
            one => vec![one],
        };
        for value in listed {
            games += 1;
            let game = JsonGame::of(value).map_err(|key| {
                console.failure(&Trouble::BadKey { game: games, key: &key }).context(file.clone())
            })?;
            let written = game.log();
            let text =
                GameText { number: games, first_line: lines + 1, ..GameText::alone(&written) };
            let (outcome, canonical) = format(&text, None);
            if game.valid == Some(false) {
                console.worsen(Status::Invalid);
                console.warn(&exported_with_error(console.lang(), &file, games));
            }
            if canonical.is_err() {
                console.diagnose(&name(args.log_name()), &outcome);
            }
            let part = canonical.unwrap_or(written);
            lines += part.lines().count() as u64;
            match args.output() {
                Some(_) => log += &part,
                None => console.print_log(part.as_bytes())?,
            }
        }
    }
    args.output().map_or(Ok(()), |path| args.write(path, log, console))
}

fn import_notes(args: &Args, reader: impl Read, console: &mut Console) -> Result<()> {
    let file = name(&args.file);
    let listed = |list: &str| {
        let roster = Roster::of_list(&decode_text(list.as_bytes()));
        roster.ok_or_else(|| console.failure(&Trouble::BadPlayers(list)))
    };
    let roster = args.players.as_deref().map(listed).transpose()?;
    let notes = read_notes(reader, &args.file, console)?;
    let imported = import(&notes, roster.as_ref(), console.lang()).map_err(|obstacle| {
        let trouble = match &obstacle {
            Obstacle::NoColours(names) => Trouble::NoColours(names),
            Obstacle::NoTurns => Trouble::NoTurnsInNotes,
        };
        failure(&trouble, console.languages.choose(language_of(notes.lines())))
            .context(file.clone())
    })?;

    let log = imported.log.as_bytes();
    if args.output().is_none() {
        console.print_log(log)?;
    }
    let lang = console.languages.choose(Some(imported.lang));
    for game in input::games_in(Ok(log), args.log_name(), lang) {
        console.diagnose(&name(args.log_name()), &check(&game?));
    }
    if imported.chatter > 0 {
        console.warn(&chatter_kept(lang, &file, imported.chatter));
    }
    if !imported.doubtful_lines.is_empty() {
        console.warn(&may_be_turns(lang, &file, &imported.doubtful_lines));
    }
    args.output().map_or(Ok(()), |path| args.write(path, imported.log, console))
}

fn read_notes(reader: impl Read, path: &Path, console: &Console) -> Result<String> {
    let lang = console.lang();
    let mut bytes = Vec::new();
    reader.take(MAX_GAME_BYTES as u64 + 1).read_to_end(&mut bytes).reading(path, lang)?;
    let problem = match foreign(&bytes) {
        Some(kind) => Problem::NotText(kind),
        None if bytes.len() > MAX_GAME_BYTES => Problem::Limit(Limit::Game),
        None => return Ok(decode_text(&bytes)),
    };
    Err(problem_failure(&problem, lang).context(name(path)))
}
