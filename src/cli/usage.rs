//! Parses the command line, with its help and its errors in the user's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};

use super::commands::{Cli, LANG_ORDER, nearest_command};
use super::overview::commands_by_use;
use super::shared::console::{Console, Status};
use super::shared::language::system_language;
use super::shared::options::{help_lang, say, set_help_lang, translated};
use crate::app::Languages;
use crate::notation::Lang;
use crate::source::printable;
use crate::words::cli::{Help, UsageError, see_help, spanish_placeholder, usage_error};
use crate::words::jobs::did_you_mean;

const MOST_HELP_COLUMNS: usize = 110;
/// The help ends with `--lang`, `--help` and `--version`.
const HELP_ORDER: usize = LANG_ORDER + 1;
const VERSION_ORDER: usize = LANG_ORDER + 2;

/// The value of `--lang`, which is found before clap runs, since clap needs it for the help.
fn asked_language(args: &[OsString]) -> Option<Lang> {
    let words = args.iter().map(|arg| arg.to_str().unwrap_or_default());
    let mut options = words.take_while(|&word| word != "--");
    let option = options.find(|word| *word == "--lang" || word.starts_with("--lang="))?;
    let value = option.strip_prefix("--lang=").or_else(|| options.next())?;
    Lang::ALL.into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(value))
}

/// Where the command's name stands. Only `--lang` may come before it.
fn command_index(args: &[OsString]) -> usize {
    match args.get(1).and_then(|first| first.to_str()) {
        Some("--lang") => 3,
        Some(first) if first.starts_with("--lang=") => 2,
        _ => 1,
    }
}

fn localised_argument(argument: Arg) -> Arg {
    let heading = if argument.is_positional() { Help::Arguments } else { Help::Options };
    // Our own help tells the values and the default, in both languages.
    let takes_values = argument.get_action().takes_values();
    let argument = argument
        .help_heading(say(heading))
        .hide_possible_values(takes_values)
        .hide_default_value(takes_values);
    let placeholder = argument.get_value_names().and_then(<[_]>::first);
    match placeholder.and_then(|english| spanish_placeholder(english)) {
        Some(spanish) if help_lang() == Lang::Es => argument.value_name(spanish),
        _ => argument,
    }
}

fn localised(command: clap::Command) -> clap::Command {
    let usage = say(Help::Usage);
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    command
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .max_term_width(MOST_HELP_COLUMNS)
        .disable_help_flag(true)
        .arg(help.help(say(Help::ShowUsage)).display_order(HELP_ORDER))
        .mut_args(localised_argument)
        .mut_subcommands(localised)
}

pub(super) fn command() -> clap::Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = Cli::command()
        .override_usage(say(Help::MainUsage))
        .subcommand_help_heading(say(Help::Commands))
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(version.help(say(Help::ShowVersion)).display_order(VERSION_ORDER));
    let commands = commands_by_use(&command);
    let [usage, arguments, options] = [Help::Usage, Help::Arguments, Help::Options].map(say);
    localised(command).help_template(format!(
        "{{about}}\n\n{usage}: {{usage}}\n{commands}\n\
         {arguments}:\n{{positionals}}\n\n{options}:\n{{options}}{{after-help}}"
    ))
}

/// The error is the exit code of a run that has shown its help, or was called wrongly.
pub(super) fn parse() -> Result<(Cli, Console), Status> {
    let mut args: Vec<OsString> = std::env::args_os().collect();
    // `help check` means `check --help`.
    let index = command_index(&args);
    if args.get(index).is_some_and(|word| word == "help") {
        args.remove(index);
        args.push("--help".into());
    }
    let mut console =
        Console::new(Languages { asked: asked_language(&args), usual: system_language() });
    set_help_lang(console.lang());
    let matches = command().try_get_matches_from(&args);
    let error = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => return Ok((cli, console)),
        Err(error) => error,
    };
    let complaint = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let printed = console.print_styled(&translated(error.render().ansi()));
            return Err(console.finish(printed));
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => translated(error.render().ansi()),
        _ => printable(&explain(&error, &args, console.lang())).into_owned(),
    };
    console.tell(&complaint);
    console.worsen(Status::Failed);
    Err(console.finish(Ok(())))
}

/// The values that clap has attached to an error under this kind.
fn facts(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(many)) => many.clone(),
        _ => Vec::new(),
    }
}

fn what_is_wrong(error: &clap::Error, lang: Lang) -> String {
    let fact = |kind| facts(error, kind).pop().unwrap_or_default();
    let argument = fact(ContextKind::InvalidArg);
    let value = fact(ContextKind::InvalidValue);
    let what = match error.kind() {
        ErrorKind::UnknownArgument => UsageError::UnknownArgument(&argument),
        ErrorKind::InvalidSubcommand => {
            UsageError::UnknownArgument(&fact(ContextKind::InvalidSubcommand))
        }
        ErrorKind::InvalidValue if value.is_empty() => UsageError::MissingValue(&argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            UsageError::BadValue {
                argument: &argument,
                value: &value,
                allowed: &facts(error, ContextKind::ValidValue),
            }
        }
        ErrorKind::MissingRequiredArgument => {
            UsageError::Missing(&facts(error, ContextKind::InvalidArg))
        }
        ErrorKind::ArgumentConflict => {
            UsageError::Conflict(&argument, &fact(ContextKind::PriorArg))
        }
        _ => UsageError::Other,
    };
    usage_error(lang, what)
}

fn explain(error: &clap::Error, args: &[OsString], lang: Lang) -> String {
    let mut text = format!("error: {}", what_is_wrong(error, lang));
    let mistyped_command = || nearest_command(&args.get(command_index(args))?.to_string_lossy());
    let suggestion = facts(error, ContextKind::SuggestedArg).pop().or_else(mistyped_command);
    if let Some(word) = suggestion {
        text += &format!("; {}", did_you_mean(lang, &word));
    }
    text += "\n\n";
    if let Some(usage) = error.get(ContextKind::Usage) {
        text += &translated(usage).replacen("Usage", say(Help::Usage), 1);
        text += "\n";
    }
    text + see_help(lang) + "\n"
}
