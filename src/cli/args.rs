//! The commands, and the parsers of the values that several share.

use std::sync::OnceLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use super::{
    analyze, check, explain, figures, fit, fmt, lesson, manual, moves, replay, rules, show,
    simulate, stats,
};
use crate::notation::Lang;
use crate::words::help::Help;

/// The language of the help. clap's attributes can take no argument, so it is set once, before parsing.
pub(super) static HELP_LANG: OnceLock<Lang> = OnceLock::new();

pub(super) fn say(help: Help) -> &'static str {
    help.text(HELP_LANG.get().copied().unwrap_or_default())
}

fn examples(help: Help) -> String {
    format!("{}:\n{}", say(Help::Examples), say(help))
}

/// One of a fixed list of values, by its name.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<(&str, T)> = values.into_iter().collect();
    PossibleValuesParser::new(values.iter().map(|&(name, _)| name)).try_map(move |given| {
        values
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&given))
            .map(|&(_, value)| value)
            .ok_or("")
    })
}

#[derive(Parser)]
#[command(name = "tok-replay", version, about = say(Help::Main), after_help = examples(Help::MainExamples))]
#[command(subcommand_negates_reqs = true, arg_required_else_help = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub main: replay::Args,
    #[arg(long, global = true, display_order = 90, value_name = "en|es", help = say(Help::Language))]
    #[arg(value_parser = one_of(Lang::ALL.map(|lang| (lang.tag(), lang))), ignore_case = true)]
    pub lang: Option<Lang>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = say(Help::Check), after_help = examples(Help::CheckExamples))]
    Check(check::Args),
    #[command(about = say(Help::Show), after_help = examples(Help::ShowExamples))]
    Show(show::Args),
    #[command(about = say(Help::Moves), after_help = examples(Help::MovesExamples))]
    Moves(moves::Args),
    #[command(about = say(Help::Fmt), after_help = examples(Help::FmtExamples))]
    Fmt(fmt::Args),
    #[command(about = say(Help::Figures), after_help = examples(Help::FiguresExamples))]
    Figures(figures::Args),
    #[command(about = say(Help::Lesson), after_help = examples(Help::LessonExamples))]
    Lesson(lesson::Args),
    #[command(about = say(Help::Rules), after_help = examples(Help::RulesExamples))]
    Rules(rules::Args),
    #[command(about = say(Help::Explain), after_help = examples(Help::ExplainExamples))]
    Explain(explain::Args),
    #[command(about = say(Help::Analyze), after_help = examples(Help::AnalyzeExamples))]
    Analyze(analyze::Args),
    #[command(about = say(Help::Stats), after_help = examples(Help::StatsExamples))]
    Stats(stats::Args),
    #[command(about = say(Help::Simulate), after_help = examples(Help::SimulateExamples))]
    Simulate(simulate::Args),
    #[command(about = say(Help::Completions), after_help = examples(Help::CompletionsExamples))]
    Completions(manual::Completions),
    #[command(about = say(Help::Man), after_help = examples(Help::ManExamples))]
    Man,
    #[command(hide = true)]
    Fit(fit::Args),
}
