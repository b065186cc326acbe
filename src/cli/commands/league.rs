//! `league`: standings, captures, luck and records over many games.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::league::{self, Form};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::files::Destination;
use crate::cli::shared::look::by_extension;
use crate::cli::shared::options::{Dates, Jobs, say};
use crate::cli::shared::search::inputs;
use crate::source::decode_line;
use crate::words::cli::Help;

const FORMS: [(&str, Form); 4] =
    [("html", Form::Html), ("png", Form::Png), ("csv", Form::Csv), ("json", Form::Json)];

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "A=B", value_parser = parse_pair, help = say(Help::LeagueSame))]
    same: Vec<[String; 2]>,
    #[command(flatten)]
    dates: Dates,
    #[arg(long, conflicts_with = "output", help = say(Help::StatsJson))]
    json: bool,
    #[arg(short, long, value_name = "OUT", help = say(Help::LeagueOutput))]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

fn parse_pair(text: &str) -> Result<[String; 2], &'static str> {
    let (one, other) = text.split_once('=').unwrap_or_default();
    let names = [one, other].map(|name| decode_line(name.trim().as_bytes()).into_owned());
    if names.contains(&String::new()) { Err("A=B") } else { Ok(names) }
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let output = args.output.as_deref();
    let printed = if args.json { Form::Json } else { Form::Text };
    let form = output.map_or(Ok(printed), |path| by_extension(path, &FORMS, console.lang()))?;
    let destination = match output.filter(|_| matches!(form, Form::Html | Form::Png)) {
        Some(path) => {
            let read = Vec::from_iter(args.paths.iter().map(PathBuf::as_path));
            Destination::document(path, &read, console)?
        }
        None => Destination::text(output, &args.paths, console)?,
    };
    let options = league::Options { same: args.same.clone(), period: args.dates.period(), form };
    let logs = inputs(&args.paths, &|_| false, console);
    let mut delivery = Delivery::of_text(destination, console);
    delivery.run(args.jobs.count(), |job| league::run(logs, &options, job))?;
    delivery.finish(false)
}
