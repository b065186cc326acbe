//! `export`: all that logs say, as JSON or CSV.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::app::export::{self, Format};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::files::Destination;
use crate::cli::shared::identity::same_file_as;
use crate::cli::shared::options::{Jobs, one_of, say};
use crate::cli::shared::search::inputs;
use crate::words::cli::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "json|csv", help = say(Help::ExportFormat))]
    #[arg(value_parser = one_of([("json", Format::Json), ("csv", Format::Csv)]))]
    format: Option<Format>,
    #[arg(short, long, value_name = "OUT", help = say(Help::TextOutput))]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let output = args.output.as_deref();
    let is_csv =
        output.and_then(Path::extension).is_some_and(|found| found.eq_ignore_ascii_case("csv"));
    let format = args.format.unwrap_or(if is_csv { Format::Csv } else { Format::Json });
    let destination = Destination::text(output, &args.paths, console)?;
    let options = export::Options { format, is_for_file: destination.is_file() };
    let is_output = same_file_as(output);
    let logs = inputs(&args.paths, &is_output, console);
    let mut delivery = Delivery::of_text(destination, console);
    delivery.run(args.jobs.count(), |job| export::run(logs, &options, job))?;
    delivery.finish(false)
}
