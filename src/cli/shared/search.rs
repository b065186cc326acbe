//! Finds the logs in folders.

use std::io;
use std::iter::once;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use super::console::Console;
use super::failure::{IoContext, failure, host_error, name};
use super::identity::is_printed_to;
use super::input::{input, is_stdin};
use crate::app::{Logs, Progress};
use crate::notation::Lang;
use crate::words::cli::CliError;

/// macOS, Emacs and Word leave files whose names begin like this beside one that they have touched.
const IGNORED_FILES: [&str; 3] = ["._", ".#", "~$"];
/// Folders of such files, of editors' copies, and of deleted files.
const IGNORED_FOLDERS: [&str; 6] =
    ["__MACOSX", ".AppleDouble", ".ipynb_checkpoints", ".Trash", ".Trashes", "$RECYCLE.BIN"];

type Paths<'a> = Box<dyn Iterator<Item = Result<PathBuf>> + Send + 'a>;

/// Whether a file is one that this run writes.
pub(crate) type IsOutput<'a> = &'a (dyn Fn(&Path) -> bool + Sync);

/// The logs as a job's inputs. The progress bar is told how large they are.
pub(crate) fn inputs<'a>(
    paths: &'a [PathBuf],
    is_output: IsOutput<'a>,
    console: &Console,
) -> impl Logs + use<'a> {
    let found =
        move |lang| logs(paths, is_output, lang).map(|path| Ok(input(&path.map_err(host_error)?)));
    let lang = console.lang();
    if console.progress.can_show() {
        console.progress.expect(found(lang).filter_map(|log| log.ok()?.size).sum());
    }
    found(lang)
}

/// The paths themselves, and for a folder the `.tok` files below it, in the order of their names.
/// The search of a folder passes over what this run writes.
pub(crate) fn logs<'a>(paths: &'a [PathBuf], is_output: IsOutput<'a>, lang: Lang) -> Paths<'a> {
    Box::new(paths.iter().flat_map(move |path| logs_at(path, is_output, lang)))
}

fn logs_at<'a>(path: &'a Path, is_output: IsOutput<'a>, lang: Lang) -> Paths<'a> {
    if is_stdin(path) || !path.is_dir() {
        return Box::new(once(Ok(path.to_owned())));
    }
    let is_written = move |log: &PathBuf| is_printed_to(log) || is_output(log);
    let read = below(path, lang).filter(move |log| !log.as_ref().is_ok_and(is_written));
    let mut found = read.peekable();
    if found.peek().is_none() {
        return Box::new(once(Err(failure(&CliError::NoLogs(&name(path)), lang))));
    }
    Box::new(found)
}

/// Links to folders are not followed, so no loop of them can trap the search.
fn below(folder: &Path, lang: Lang) -> impl Iterator<Item = Result<PathBuf>> + Send {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let kept = entries.filter_entry(|entry| !is_ignored(entry));
    kept.filter_map(move |entry| match entry {
        Ok(entry) if is_log(&entry) => Some(Ok(entry.into_path())),
        Ok(_) => None,
        Err(error) => Some(unreadable(error, lang)),
    })
}

fn unreadable(error: walkdir::Error, lang: Lang) -> Result<PathBuf> {
    let place = error.path().map(Path::to_owned).unwrap_or_default();
    let cause = error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into());
    Err(cause).reading(&place, lang)
}

fn is_ignored(entry: &DirEntry) -> bool {
    // The user named the folder at the top, whatever it is called.
    if entry.depth() == 0 {
        return false;
    }
    let name = entry.file_name().to_string_lossy();
    if entry.file_type().is_dir() {
        IGNORED_FOLDERS.contains(&&*name) || name.starts_with(".Trash-")
    } else {
        IGNORED_FILES.iter().any(|beginning| name.starts_with(beginning))
    }
}

fn is_log(entry: &DirEntry) -> bool {
    let extension = entry.path().extension();
    if !extension.is_some_and(|extension| extension.eq_ignore_ascii_case("tok")) {
        return false;
    }
    if !entry.file_type().is_symlink() {
        return entry.file_type().is_file();
    }
    match entry.path().metadata() {
        Ok(target) => target.is_file(),
        // A link that leads nowhere is kept, to be reported as unreadable.
        Err(_) => true,
    }
}
