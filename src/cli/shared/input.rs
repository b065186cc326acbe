//! Makes a job's input of a path.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use super::failure::name;
use super::identity::is_printed_to;
use crate::app::{self, Input};
use crate::words::cause::OWN_OUTPUT;
use crate::words::document::DocumentError;

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if is_printed_to(path) {
        return Err(OWN_OUTPUT.into());
    }
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// A document may come from anybody, so it can have no other file of this computer copied into a page.
fn neighbour(document: &Path, file: &str) -> app::Result<Input> {
    let outside = || DocumentError::OutsideFolder(file.to_owned()).into();
    let relative = PathBuf::from(file.replace('\\', "/"));
    let stays_inside =
        relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    if is_stdin(document) || !stays_inside {
        return Err(outside());
    }
    let folder =
        document.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let real = |path: &Path| {
        path.canonicalize().map_err(|error| app::Error::Unreadable(file.to_owned(), error))
    };
    // A link may lead anywhere, and a pipe may never end.
    let path = real(&folder.join(relative))?;
    if !path.starts_with(real(folder)?) {
        return Err(outside());
    }
    if !path.is_file() {
        return Err(DocumentError::NoImage(file.to_owned()).into());
    }
    Ok(Input { name: file.into(), ..input(&path) })
}

pub(crate) fn input(path: &Path) -> Input {
    let metadata = path.metadata().ok().filter(|found| found.is_file() && !is_stdin(path));
    let owned = path.to_owned();
    let document = path.to_owned();
    Input {
        name: name(path).into(),
        size: metadata.map(|found| found.len()),
        open: Box::new(move || open(&owned)),
        neighbour: Box::new(move |file| neighbour(&document, file)),
    }
}
