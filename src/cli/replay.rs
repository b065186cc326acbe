//! The main job: validate, summarise, and write the replay folder.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::args::say;
use super::console::{Console, is_closed_pipe};
use super::folder::Folder;
use super::look::{FontWarnings, Look};
use super::{input, usage};
use crate::replay::Game;
use crate::report::{Content, IndexEntry, ReplayFolder, index_page, replay_json, summary};
use crate::words::cli::{Trouble, did_you_mean, wrote};
use crate::words::help::Help;

const INDEX: &str = "index.html";

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Args {
    #[arg(required = true, value_name = "FILE", help = say(Help::File))]
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "DIR", help = say(Help::ReplayFolder))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", help = say(Help::Game))]
    game: Option<u64>,
    #[arg(long, value_name = "A-B", value_parser = turn_range, help = say(Help::Turns))]
    turns: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    look: Look,
    #[arg(long, help = say(Help::Json))]
    json: bool,
    #[arg(short, long, help = say(Help::Quiet))]
    quiet: bool,
}

/// `40-50`, `40-` or `40`.
fn turn_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let last = if last.is_empty() { Ok(usize::MAX) } else { last.trim().parse() };
    let range = first.trim().parse().ok().zip(last.ok()).map(|(first, last)| first..=last);
    range.filter(|range| !range.is_empty()).ok_or("A-B")
}

fn default_folder(file: &Path) -> PathBuf {
    let mut name = if input::is_stdin(file) { "stdin".into() } else { file.file_stem().unwrap_or_default().to_owned() };
    name.push(".replay");
    name.into()
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let file = args.file.as_deref().unwrap_or(Path::new("-"));
    let result = replay(args, file, console);
    if result.is_err()
        && !file.exists()
        && let Some(command) = usage::nearest_command(&input::name(file))
    {
        console.tell_line(&did_you_mean(console.lang(None), &format!("tok-replay {command}")));
    }
    result
}

fn replay(args: &Args, file: &Path, console: &mut Console) -> Result<()> {
    let (name, theme, format) = (input::name(file), args.look.theme.load()?, args.look.format());
    let mut warnings = FontWarnings::default();
    let root = args.output.clone().unwrap_or_else(|| default_folder(file));
    let turns = args.turns.clone().unwrap_or(0..=usize::MAX);
    let mut folder = Folder::open(&root)?;
    let (mut has_game, mut index, mut index_lang) = (false, Vec::new(), None);
    for text in input::chosen_games(file, args.game) {
        let text = text?;
        let game = Game::replay(&text);
        let lang = console.note(&game.outcome);
        index_lang.get_or_insert(lang);
        let is_one_of_several = text.number > 1 || !text.is_last;
        if game.outcome.is_valid() && (args.game.is_some() || !is_one_of_several) {
            check_turns(&turns, game.frames.len())?;
        }
        // A photo or an empty file gets its error, and no folder.
        if game.outcome.holds_game() {
            let contents = ReplayFolder::new(&name, &game, lang, &theme, is_one_of_several);
            index.extend(is_one_of_several.then(|| IndexEntry::new(&game.outcome, lang)));
            let items = contents.items(&turns, format.extension());
            folder.check_free(items.iter().map(|(file, _)| file.as_str()))?;
            console.progress.expect(items.len() as u64);
            for (file, item) in &items {
                let bytes = match contents.content(*item) {
                    Content::Svg(svg) => warnings.render(svg, format, file, console)?,
                    Content::Text(text) => text.into_bytes(),
                };
                folder.write(file, &bytes, console)?;
                console.progress.advance(1);
            }
        }
        let printed = match (args.json, args.quiet || !game.outcome.holds_game()) {
            (true, _) => console.print(&replay_json(&name, &game, lang)),
            (false, false) => {
                console.print(&[if has_game { "\n" } else { "" }, &summary(&game, lang, &turns)].concat())
            }
            (false, true) => Ok(()),
        };
        // The folder is still wanted when the summary goes to `head`.
        printed.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
        if !args.json {
            console.diagnose(&name, &game.outcome);
        }
        has_game |= game.outcome.holds_game();
    }
    if !index.is_empty() {
        let title = file.file_name().unwrap_or_default().to_string_lossy();
        folder.check_free([INDEX].into_iter())?;
        folder.write(INDEX, index_page(&title, &index, index_lang.unwrap_or_default()).as_bytes(), console)?;
    }
    if has_game {
        let files = folder.finish()?;
        console.flush()?;
        if !args.quiet && !args.json {
            console.tell_line(&wrote(console.lang(None), files, &input::name(&root)));
        }
    }
    Ok(())
}

fn check_turns(range: &RangeInclusive<usize>, turns: usize) -> Result<(), Trouble> {
    let missing = [*range.start(), *range.end()].into_iter().find(|&turn| turn > turns && turn != usize::MAX);
    missing.map_or(Ok(()), |wanted| Err(Trouble::NoSuchTurn { wanted, turns }))
}
