//! Makes a job's input of a path.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::failure::name;
use super::identity::is_printed_to;
use crate::app::Input;
use crate::words::cause::OWN_OUTPUT;

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if is_printed_to(path) {
        return Err(OWN_OUTPUT.into());
    }
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub(crate) fn input(path: &Path) -> Input {
    let metadata = path.metadata().ok().filter(|found| found.is_file() && !is_stdin(path));
    let owned = path.to_owned();
    Input {
        name: name(path).into(),
        size: metadata.map(|found| found.len()),
        open: Box::new(move || open(&owned)),
    }
}
