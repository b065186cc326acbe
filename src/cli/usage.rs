//! Parses the command line, with its help and its errors in the user's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};

use super::Status;
use super::args::{Cli, HELP_LANG, say};
use super::console::Console;
use crate::notation::Lang;
use crate::replay::closest;
use crate::source::printable;
use crate::words::cli::{Misuse, did_you_mean, misuse, see_help};
use crate::words::help::{Help, spanish_placeholder};

fn locale() -> Lang {
    let set = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    let is_spanish = set
        .or_else(sys_locale::get_locale)
        .is_some_and(|locale| locale.split(['_', '-', '.']).next() == Some("es"));
    if is_spanish { Lang::Es } else { Lang::En }
}

/// `--lang`, found before clap runs, since clap needs it for the help.
fn asked_language(args: &[OsString]) -> Option<Lang> {
    let args: Vec<&str> = args.iter().map(|arg| arg.to_str().unwrap_or_default()).collect();
    let spaced = args.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    let value = spaced.chain(args.iter().filter_map(|arg| arg.strip_prefix("--lang="))).next()?;
    Lang::ALL.into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(value))
}

fn localised(command: clap::Command) -> clap::Command {
    let template =
        format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", say(Help::Usage));
    let help =
        Arg::new("help").short('h').long("help").action(ArgAction::Help).help(say(Help::ShowUsage));
    command
        .help_template(template)
        .max_term_width(110)
        .disable_help_flag(true)
        .arg(help.display_order(91))
        .mut_args(|arg| {
            let heading = say(if arg.is_positional() { Help::Arguments } else { Help::Options });
            let takes_values = arg.get_action().takes_values();
            let placeholder =
                arg.get_value_names().and_then(|names| spanish_placeholder(names.first()?));
            let arg = arg
                .help_heading(heading)
                .hide_possible_values(takes_values)
                .hide_default_value(takes_values);
            match placeholder {
                Some(placeholder) if HELP_LANG.get() == Some(&Lang::Es) => {
                    arg.value_name(placeholder)
                }
                _ => arg,
            }
        })
        .mut_subcommands(localised)
}

/// Translates the one word of a usage line that clap has no setting for.
pub(super) fn translated(rendered: impl ToString) -> String {
    rendered.to_string().replace(Help::AnyOptions.text(Lang::En), say(Help::AnyOptions))
}

pub(super) fn command() -> clap::Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .help(say(Help::ShowVersion));
    let command = Cli::command()
        .override_usage(say(Help::MainUsage))
        .subcommand_help_heading(say(Help::Commands))
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(version.display_order(92));
    localised(command)
}

pub(super) fn parse() -> Result<(Cli, Console), Status> {
    let mut args: Vec<OsString> = std::env::args_os().collect();
    // `help check` means `check --help`.
    if args.get(1).is_some_and(|first| first == "help") {
        args.remove(1);
        args.push("--help".into());
    }
    let mut console = Console::new(asked_language(&args), locale());
    HELP_LANG.get_or_init(|| console.lang(None));
    let error = match command()
        .try_get_matches_from(&args)
        .and_then(|matches| Cli::from_arg_matches(&matches))
    {
        Ok(cli) => return Ok((cli, console)),
        Err(error) => error,
    };
    let result = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            console.print_styled(&translated(error.render().ansi()))
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            console.tell(&translated(error.render().ansi()));
            console.worsen(Status::Trouble);
            Ok(())
        }
        _ => {
            console.tell(&printable(&explain(&error, &args, console.lang(None))));
            console.worsen(Status::Trouble);
            Ok(())
        }
    };
    Err(console.finish(result))
}

fn explain(error: &clap::Error, args: &[OsString], lang: Lang) -> String {
    let list = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(many)) => many.clone(),
        _ => Vec::new(),
    };
    let one = |kind| list(kind).pop().unwrap_or_default();
    let (arguments, allowed) = (list(ContextKind::InvalidArg), list(ContextKind::ValidValue));
    let (argument, value, prior) =
        (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue), one(ContextKind::PriorArg));
    let subcommand = one(ContextKind::InvalidSubcommand);
    let what = match error.kind() {
        ErrorKind::UnknownArgument => Misuse::UnknownArgument(&argument),
        ErrorKind::InvalidSubcommand => Misuse::UnknownArgument(&subcommand),
        ErrorKind::InvalidValue if value.is_empty() => Misuse::MissingValue(&argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            Misuse::BadValue { argument: &argument, value: &value, allowed: &allowed }
        }
        ErrorKind::MissingRequiredArgument => Misuse::Missing(&arguments),
        ErrorKind::ArgumentConflict => Misuse::Conflict(&argument, &prior),
        _ => Misuse::Other,
    };
    let suggestion = list(ContextKind::SuggestedArg)
        .pop()
        .or_else(|| nearest_command(&args.get(1)?.to_string_lossy()));
    let suggestion =
        suggestion.map(|word| format!("; {}", did_you_mean(lang, &word))).unwrap_or_default();
    let usage = error
        .get(ContextKind::Usage)
        .map(|usage| translated(usage).replacen("Usage", say(Help::Usage), 1) + "\n");
    format!(
        "error: {}{suggestion}\n\n{}{}\n",
        misuse(lang, what),
        usage.unwrap_or_default(),
        see_help(lang)
    )
}

/// The command that a word is a slip for.
pub(super) fn nearest_command(typed: &str) -> Option<String> {
    let names: Vec<String> = Cli::command()
        .get_subcommands()
        .filter(|command| !command.is_hide_set())
        .map(|command| command.get_name().to_owned())
        .collect();
    closest(typed, names).filter(|name| name != typed)
}
