//! The list of commands in the main help, by what they are for. Clap has no groups of commands.

use super::shared::options::say;
use crate::words::cli::Help;

const COLUMNS: usize = 80;
/// Each use, and the command that comes first in it. The others follow in the order of their definition.
const USES: [(Help, &str); 4] = [
    (Help::ForEveryDay, "play"),
    (Help::ToCheck, "check"),
    (Help::ToMakeFigures, "show"),
    (Help::ForProgrammers, "simulate"),
];

pub(super) fn commands_by_use(definition: &clap::Command) -> String {
    let commands = || definition.get_subcommands();
    let width = commands().map(|command| command.get_name().len()).max().unwrap_or_default();
    let indent = " ".repeat(width + 4);
    let mut text = String::new();
    for command in commands() {
        let name = command.get_name();
        if let Some((heading, _)) = USES.iter().find(|(_, first)| *first == name) {
            text += &format!("\n{}:\n", say(*heading));
        }
        let opening = format!("  {name:width$}  ");
        let layout =
            textwrap::Options::new(COLUMNS).initial_indent(&opening).subsequent_indent(&indent);
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        text += &textwrap::fill(&about, layout);
        text.push('\n');
    }
    text
}
