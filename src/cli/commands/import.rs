//! `import`: makes a log of rough notes.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, failure, name, problem_failure};
use crate::cli::shared::files::Outputs;
use crate::cli::shared::input;
use crate::cli::shared::options::say;
use crate::import::{Obstacle, Roster, import, language_of};
use crate::replay::{Limit, Problem, check};
use crate::source::{MAX_GAME_BYTES, decode_text, foreign};
use crate::words::cli::wrote_document;
use crate::words::help::Help;
use crate::words::import::{chatter_kept, may_be_turns};
use crate::words::trouble::Trouble;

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
    let file = name(&args.file);
    let listed = |list: &str| {
        let roster = Roster::of_list(&decode_text(list.as_bytes()));
        roster.ok_or_else(|| console.failure(&Trouble::BadPlayers(list)))
    };
    let roster = args.players.as_deref().map(listed).transpose()?;
    let notes = read_notes(&args.file, console)?;
    let imported = import(&notes, roster.as_ref(), console.lang()).map_err(|obstacle| {
        let trouble = match &obstacle {
            Obstacle::NoColours(names) => Trouble::NoColours(names),
            Obstacle::NoTurns => Trouble::NoTurnsInNotes,
        };
        failure(&trouble, console.languages.choose(language_of(notes.lines())))
            .context(file.clone())
    })?;

    let output = args.output.as_deref().filter(|path| !input::is_stdin(path));
    let log = imported.log.as_bytes();
    match output {
        Some(path) => {
            Outputs::sparing([Some(args.file.as_path())]).write_log(path, log.into(), console)?
        }
        None => console.print_log(log)?,
    }
    let lang = console.languages.choose(Some(imported.lang));
    let log_name = output.unwrap_or(Path::new("-"));
    for game in input::games_in(Ok(log), log_name, lang) {
        console.diagnose(&name(log_name), &check(&game?));
    }
    if imported.chatter > 0 {
        console.warn(&chatter_kept(lang, &file, imported.chatter));
    }
    if !imported.doubtful_lines.is_empty() {
        console.warn(&may_be_turns(lang, &file, &imported.doubtful_lines));
    }
    if let Some(path) = output {
        console.tell_line(&wrote_document(lang, &name(path)));
    }
    Ok(())
}

fn read_notes(path: &Path, console: &Console) -> Result<String> {
    let lang = console.lang();
    let mut bytes = Vec::new();
    let read = |reader: Box<dyn Read + Send>| {
        reader.take(MAX_GAME_BYTES as u64 + 1).read_to_end(&mut bytes)
    };
    input::open(path).and_then(read).reading(path, lang)?;
    let problem = match foreign(&bytes) {
        Some(kind) => Problem::NotText(kind),
        None if bytes.len() > MAX_GAME_BYTES => Problem::Limit(Limit::Game),
        None => return Ok(decode_text(&bytes)),
    };
    Err(problem_failure(&problem, lang).context(name(path)))
}
