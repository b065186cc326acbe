//! The commands, a file each. None of them imports another.

mod analyze;
mod animate;
mod check;
mod explain;
mod export;
mod figures;
mod fmt;
mod import;
mod league;
mod lesson;
mod manual;
mod moves;
mod play;
mod puzzles;
mod repair;
mod replay;
mod rules;
mod select;
mod show;
mod simulate;
mod stats;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::cli::shared::console::Console;
use crate::cli::shared::failure::name;
use crate::cli::shared::options::{one_of, say};
use crate::notation::Lang;
use crate::replay::closest;
use crate::words::cli::{CliError, Help};
use crate::words::jobs::did_you_mean;

/// The help lists `--lang` after a command's own options.
pub(super) const LANG_ORDER: usize = 90;

fn examples(help: Help) -> String {
    format!("{}:\n{}", say(Help::Examples), say(help))
}

#[derive(Parser)]
#[command(name = "tok-replay", version)]
#[command(about = say(Help::Main), after_help = examples(Help::MainExamples))]
#[command(subcommand_negates_reqs = true, arg_required_else_help = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    main: replay::Args,
    // `usage` finds its value earlier, since the help needs it.
    #[arg(long, global = true, value_name = "en|es", help = say(Help::Language))]
    #[arg(display_order = LANG_ORDER)]
    #[arg(value_parser = one_of(Lang::ALL.map(|lang| (lang.tag(), lang))), ignore_case = true)]
    lang: Option<Lang>,
}

// The help groups these by use, so each use's commands stand together.
#[derive(Subcommand)]
enum Command {
    #[command(about = say(Help::Play), after_help = examples(Help::PlayExamples))]
    Play(play::Args),
    #[command(about = say(Help::Rules), after_help = examples(Help::RulesExamples))]
    Rules(rules::Args),
    #[command(about = say(Help::Analyze), after_help = examples(Help::AnalyzeExamples))]
    Analyze(analyze::Args),
    #[command(about = say(Help::League), after_help = examples(Help::LeagueExamples))]
    League(league::Args),
    #[command(about = say(Help::Check), after_help = examples(Help::CheckExamples))]
    Check(check::Args),
    #[command(about = say(Help::Repair), after_help = examples(Help::RepairExamples))]
    Repair(repair::Args),
    #[command(about = say(Help::Import), after_help = examples(Help::ImportExamples))]
    Import(import::Args),
    #[command(about = say(Help::Fmt), after_help = examples(Help::FmtExamples))]
    Fmt(fmt::Args),
    #[command(about = say(Help::Explain), after_help = examples(Help::ExplainExamples))]
    Explain(explain::Args),
    #[command(about = say(Help::Show), after_help = examples(Help::ShowExamples))]
    Show(show::Args),
    #[command(about = say(Help::Figures), after_help = examples(Help::FiguresExamples))]
    Figures(figures::Args),
    #[command(about = say(Help::Animate), after_help = examples(Help::AnimateExamples))]
    Animate(animate::Args),
    #[command(about = say(Help::Lesson), after_help = examples(Help::LessonExamples))]
    Lesson(lesson::Args),
    #[command(about = say(Help::Puzzles), after_help = examples(Help::PuzzlesExamples))]
    Puzzles(puzzles::Args),
    #[command(about = say(Help::Simulate), after_help = examples(Help::SimulateExamples))]
    Simulate(simulate::Args),
    #[command(about = say(Help::Stats), after_help = examples(Help::StatsExamples))]
    Stats(stats::Args),
    #[command(about = say(Help::Select), after_help = examples(Help::SelectExamples))]
    Select(select::Args),
    #[command(about = say(Help::Export), after_help = examples(Help::ExportExamples))]
    Export(export::Args),
    #[command(about = say(Help::Moves), after_help = examples(Help::MovesExamples))]
    Moves(moves::Args),
    #[command(about = say(Help::Completions), after_help = examples(Help::CompletionsExamples))]
    Completions(manual::Completions),
    #[command(about = say(Help::Man), after_help = examples(Help::ManExamples))]
    Man,
}

impl Cli {
    /// `definition` gives the whole command line as the help shows it.
    pub(super) fn run(
        self,
        definition: fn() -> clap::Command,
        console: &mut Console,
    ) -> Result<()> {
        let Some(command) = self.command else { return main_job(&self.main, console) };
        if self.main != replay::Args::default() {
            return Err(console.failure(&CliError::FlagsBeforeCommand));
        }
        match command {
            Command::Check(args) => check::run(&args, console),
            Command::Repair(args) => repair::run(&args, console),
            Command::Import(args) => import::run(&args, console),
            Command::Show(args) => show::run(&args, console),
            Command::Moves(args) => moves::run(&args, console),
            Command::Fmt(args) => fmt::run(&args, console),
            Command::Figures(args) => figures::run(&args, console),
            Command::Lesson(args) => lesson::run(&args, console),
            Command::Puzzles(args) => puzzles::run(&args, console),
            Command::Animate(args) => animate::run(&args, console),
            Command::Rules(args) => rules::run(&args, console),
            Command::Explain(args) => explain::run(&args, console),
            Command::Play(args) => play::run(&args, console),
            Command::Analyze(args) => analyze::run(&args, console),
            Command::League(args) => league::run(&args, console),
            Command::Stats(args) => stats::run(&args, console),
            Command::Simulate(args) => simulate::run(&args, console),
            Command::Select(args) => select::run(&args, console),
            Command::Export(args) => export::run(&args, console),
            Command::Completions(args) => manual::completions(&args, definition(), console),
            Command::Man => manual::man(definition(), console),
        }
    }
}

/// A mistyped command is taken for a log's name, so a missing log may get a suggestion.
fn main_job(args: &replay::Args, console: &mut Console) -> Result<()> {
    let result = replay::run(args, console);
    if result.is_err()
        && !args.file().exists()
        && let Some(command) = nearest_command(&name(args.file()))
    {
        console.tell_line(&did_you_mean(console.lang(), &format!("tok-replay {command}")));
    }
    result
}

/// The command that a word is a slip for.
pub(super) fn nearest_command(typed: &str) -> Option<String> {
    let definition = Cli::command();
    let nearest = closest(typed, definition.get_subcommands().map(clap::Command::get_name))?;
    (nearest != typed).then(|| nearest.to_owned())
}
