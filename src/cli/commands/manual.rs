//! `completions` and `man`: what a package installs beside the program.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::shared::console::Console;
use crate::cli::shared::options::{say, translated};
use crate::words::help::Help;

const FONT_NOTICE: &str = include_str!("../../../docs/font-notice.txt");
const PROGRAM: &str = "tok-replay";
const COLUMNS: usize = 72;

#[derive(clap::Args)]
pub(super) struct Completions {
    #[arg(value_name = "SHELL", help = say(Help::Shell))]
    shell: Shell,
}

fn shown_commands(definition: &Command) -> impl Iterator<Item = &Command> {
    definition.get_subcommands().filter(|command| !command.is_hide_set())
}

pub(super) fn completions(
    args: &Completions,
    definition: &Command,
    console: &mut Console,
) -> Result<()> {
    // The generator would offer hidden commands too, so it gets a copy without them.
    let mut offered = Command::new(PROGRAM)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .subcommand_negates_reqs(true)
        .args(definition.get_arguments())
        .subcommands(shown_commands(definition));
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut offered, PROGRAM, &mut script);
    console.print(script)
}

/// A section in roff that shows the text as it is.
fn verbatim(heading: &str, text: &str) -> String {
    let escaped = text.replace('\\', "\\e").replace('-', "\\-");
    let lines: String = escaped.lines().map(|line| format!("\\&{line}\n")).collect();
    format!(".SH \"{}\"\n.nf\n{lines}.fi\n", heading.to_uppercase())
}

/// One page, with a section for each command.
pub(super) fn man(definition: Command, console: &mut Console) -> Result<()> {
    let mut definition = definition.max_term_width(COLUMNS);
    definition.build();
    let mut title = Vec::new();
    Man::new(definition.clone()).render_title(&mut title)?;
    console.print(title)?;
    console.print(format!(".SH {}\ntok\\-replay \\- {}\n", say(Help::Name), say(Help::Main)))?;
    console.print(verbatim(say(Help::Usage), &definition.render_help().to_string()))?;
    for command in shown_commands(&definition) {
        let help = translated(command.clone().term_width(COLUMNS).render_help());
        console.print(verbatim(&format!("{PROGRAM} {}", command.get_name()), &help))?;
    }
    console.print(verbatim(say(Help::FontNotice), FONT_NOTICE))
}
