//! Runs a job, and takes its results to the terminal and to files.

use std::path::Path;

use anyhow::Result;

use super::console::{Console, Status};
use super::failure::{host_error, name};
use super::files::{Destination, Folder, Outputs};
use crate::app::{self, File, Job, Outcome, Output};
use crate::notation::Lang;
use crate::words::cli::{wrote, wrote_document};

/// Where a job's files go.
#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    /// The job makes one, whatever it calls it.
    File(&'a Path),
    /// Among whatever else is in this folder.
    Among(&'a Path),
    /// In a folder with a list, from which an earlier run's files are removed.
    Listed(&'a Path),
}

pub(crate) struct Delivery<'a> {
    pub console: &'a mut Console,
    text: Destination<'a>,
    place: Option<Place<'a>>,
    outputs: Outputs,
    /// It is opened for the first file, so that a job that makes none leaves nothing.
    folder: Option<Folder>,
    files: usize,
    has_skipped_input: bool,
}

impl<'a> Delivery<'a> {
    /// For a job that only prints.
    pub(crate) fn printing(console: &'a mut Console) -> Self {
        Self::of_text(Destination::Printed, console)
    }

    pub(crate) fn of_text(text: Destination<'a>, console: &'a mut Console) -> Self {
        let outputs = Outputs::default();
        Self {
            console,
            text,
            place: None,
            outputs,
            folder: None,
            files: 0,
            has_skipped_input: false,
        }
    }

    /// No file of `inputs` is replaced.
    pub(crate) fn of_files(
        place: Option<Place<'a>>,
        inputs: &[Option<&Path>],
        console: &'a mut Console,
    ) -> Self {
        Self {
            place,
            outputs: Outputs::sparing(inputs.iter().flatten()),
            ..Self::printing(console)
        }
    }

    pub(crate) fn run<T>(
        &mut self,
        threads: usize,
        job: impl FnOnce(&mut Job<'_>) -> app::Result<T>,
    ) -> Result<T> {
        let progress = self.console.progress.clone();
        let languages = self.console.languages;
        let result = job(&mut Job { languages, threads, progress: &progress, output: self });
        result.map_err(|error| self.console.job_failure(&error))
    }

    /// Opens the folder, if the files go in one with a list.
    pub(crate) fn open_folder(&mut self) -> Result<()> {
        if let (Some(Place::Listed(root)), None) = (self.place, &self.folder) {
            self.folder =
                Some(Folder::open(root, std::mem::take(&mut self.outputs), self.console)?);
        }
        Ok(())
    }

    /// Completes what was written, and says so unless it is to be quiet. After an input that could
    /// not be read, such as a mistyped name, an earlier run's files may be all that there is, and stay.
    pub(crate) fn finish(self, is_quiet: bool) -> Result<()> {
        let console = self.console;
        console.progress.clear();
        let mut place = self.place;
        if !self.has_skipped_input {
            place = self.text.put_in_place(console)?.map(Place::File).or(place);
            self.folder.map_or(Ok(()), |folder| folder.finish(console.lang()))?;
        }
        console.flush()?;
        let receipt = match place {
            _ if is_quiet || !console.has_reader() => return Ok(()),
            _ if self.place.is_some() && self.files == 0 => return Ok(()),
            Some(Place::Among(folder) | Place::Listed(folder)) => {
                wrote(console.lang(), self.files, &name(folder))
            }
            Some(Place::File(path)) => wrote_document(console.lang(), &name(path)),
            None => return Ok(()),
        };
        console.tell_line(&receipt);
        Ok(())
    }

    fn check_free(&mut self, names: &[&str]) -> Result<()> {
        self.open_folder()?;
        let lang = self.console.lang();
        match (&self.folder, self.place) {
            (Some(folder), _) => names.iter().try_for_each(|name| folder.check_free(name, lang)),
            (None, Some(Place::File(path))) => self.outputs.check_document(path, lang),
            (None, _) => Ok(()),
        }
    }

    fn save(&mut self, files: Vec<File>) -> Result<()> {
        self.open_folder()?;
        self.files += files.len();
        if let Some(folder) = &mut self.folder {
            return folder.write(files, self.console);
        }
        for File { name, bytes } in files {
            let path = match self.place {
                Some(Place::File(path)) => path.to_owned(),
                Some(Place::Among(folder) | Place::Listed(folder)) => folder.join(name),
                None => continue,
            };
            self.outputs.write_document(&path, bytes, self.console)?;
        }
        Ok(())
    }
}

impl Output for Delivery<'_> {
    fn print(&mut self, text: &[u8]) -> app::Result<()> {
        self.text.write(text, self.console).map_err(host_error)
    }

    fn print_log(&mut self, log: &[u8]) -> app::Result<()> {
        self.text.write_log(log, self.console).map_err(host_error)
    }

    fn expect_files(&mut self, names: &[&str]) -> app::Result<()> {
        self.check_free(names).map_err(host_error)
    }

    fn write(&mut self, files: Vec<File>) -> app::Result<()> {
        self.save(files).map_err(host_error)
    }

    fn begin_game(&mut self, number: u64, lang: Lang) {
        self.console.begin_game(number, Some(lang));
    }

    fn diagnose(&mut self, file: &str, outcome: &Outcome, lang: Lang) {
        self.console.diagnose(file, outcome, lang);
    }

    fn mark_invalid(&mut self) {
        self.console.worsen(Status::Invalid);
    }

    fn warn(&mut self, text: &str) {
        self.console.warn(text);
    }

    fn tell(&mut self, text: &str) {
        self.console.tell(text);
    }

    fn skip(&mut self, error: app::Error) {
        self.has_skipped_input = true;
        self.console.report(&self.console.job_failure(&error));
    }

    fn has_reader(&self) -> bool {
        self.console.has_reader()
    }
}
