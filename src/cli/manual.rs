//! `completions` and `man`: what a package installs beside the program.

use anyhow::Result;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::say;
use super::console::Console;
use super::usage;
use crate::words::help::Help;

const FONT_NOTICE: &str = include_str!("../../docs/font-notice.txt");

#[derive(clap::Args)]
pub(super) struct Completions {
    #[arg(value_name = "SHELL", help = say(Help::Shell))]
    shell: Shell,
}

pub(super) fn completions(args: &Completions, console: &mut Console) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut usage::command(), "tok-replay", &mut script);
    console.print(script)
}

/// Roff that shows the text as it is.
fn verbatim(heading: &str, text: &str) -> String {
    let lines: String = text
        .lines()
        .map(|line| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-")))
        .collect();
    format!(".SH \"{}\"\n.nf\n{lines}.fi\n", heading.to_uppercase())
}

/// One page, with a section for each command.
pub(super) fn man(console: &mut Console) -> Result<()> {
    let mut command = usage::command().max_term_width(72);
    command.build();
    let (mut page, man) = (Vec::new(), Man::new(command.clone()));
    man.render_title(&mut page)?;
    page.extend(format!(".SH {}\ntok\\-replay \\- {}\n", say(Help::Name), say(Help::Main)).bytes());
    page.extend(verbatim(say(Help::Usage), &command.render_help().to_string()).bytes());
    for subcommand in command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set()) {
        let help = usage::translated(subcommand.clone().term_width(72).render_help());
        page.extend(verbatim(&format!("tok-replay {}", subcommand.get_name()), &help).bytes());
    }
    page.extend(verbatim(say(Help::FontNotice), FONT_NOTICE).bytes());
    console.print(page)
}
