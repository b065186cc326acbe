//! `completions` and `man`: what a package installs beside the program.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::shared::console::Console;
use crate::cli::shared::options::{say, translated};
use crate::words::cli::Help;

const FONT_NOTICE: &str = include_str!("../../../docs/font-notice.txt");
const PROGRAM: &str = "tok-replay";
const COLUMNS: usize = 72;

#[derive(clap::Args)]
pub(super) struct Completions {
    #[arg(value_name = "SHELL", help = say(Help::Shell))]
    shell: Shell,
}

pub(super) fn completions(
    args: &Completions,
    mut definition: Command,
    console: &mut Console,
) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut definition, PROGRAM, &mut script);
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
    for command in definition.get_subcommands() {
        let help = translated(command.clone().term_width(COLUMNS).render_help());
        console.print(verbatim(&format!("{PROGRAM} {}", command.get_name()), &help))?;
    }
    console.print(verbatim(say(Help::FontNotice), FONT_NOTICE))
}
