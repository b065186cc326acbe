//! Puts a log's games in the replay folder, for the main job and for `analyze`.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::Result;

use super::console::Console;
use super::failure::name;
use super::files::{Folder, Outputs};
use super::input::before_reading;
use super::jobs::Jobs;
use super::language::Languages;
use super::look::{FontWarnings, Look, Rendered, render};
use crate::analysis::Review;
use crate::diagram::{Export, Format, Theme};
use crate::notation::Lang;
use crate::replay::Game;
use crate::report::{Content, IndexEntry, Item, Placement, ReplayFolder, index_page};
use crate::source::GameText;
use crate::words::cli::wrote;

const INDEX: &str = "index.html";
const SVGS_PER_BATCH: usize = 32;
/// What all the threads together may take for rendering.
const RENDERING_BYTES: usize = 320 << 20;

/// A file's name in the folder, and what goes in it.
type File = (String, Item);

pub(crate) struct Publisher<'a> {
    log: &'a Path,
    root: &'a Path,
    theme: Theme,
    export: Export,
    jobs: Jobs,
    /// None while there has been no game.
    folder: Option<Folder>,
    warnings: FontWarnings,
    index: Vec<IndexEntry>,
    /// The index is in the language of the first game.
    index_lang: Option<Lang>,
    theme_path: Option<&'a Path>,
}

impl<'a> Publisher<'a> {
    /// Creates nothing yet.
    pub(crate) fn new(
        log: &'a Path,
        root: &'a Path,
        look: &'a Look,
        jobs: Jobs,
        languages: Languages,
    ) -> Result<Self> {
        let export = look.export();
        Ok(Self {
            log,
            root,
            theme: before_reading(log, languages, |lang| look.theme.load(lang))?,
            export,
            jobs: jobs.at_most(RENDERING_BYTES / export.working_bytes()),
            folder: None,
            warnings: FontWarnings::default(),
            index: Vec::new(),
            index_lang: None,
            theme_path: look.theme.path(),
        })
    }

    /// Only `turns` are drawn. A file that holds no game, such as a photo, gets nothing.
    pub(crate) fn add(
        &mut self,
        text: &GameText,
        game: &Game,
        review: Option<&Review>,
        turns: &RangeInclusive<usize>,
        console: &mut Console,
    ) -> Result<()> {
        if !game.outcome.holds_game() {
            return Ok(());
        }
        let lang = console.lang();
        let folder = match &mut self.folder {
            Some(folder) => folder,
            None => {
                let outputs = Outputs::sparing([Some(self.log), self.theme_path]);
                self.folder.insert(Folder::open(self.root, outputs, console)?)
            }
        };
        let placement = if text.is_alone() { Placement::Alone } else { Placement::AmongOthers };
        if placement == Placement::AmongOthers {
            if self.index.is_empty() {
                folder.check_free(INDEX, lang)?;
                self.index_lang = Some(lang);
            }
            self.index.push(IndexEntry::new(&game.outcome, lang));
        }

        let log_name = name(self.log);
        let contents = ReplayFolder::new(&log_name, game, review, lang, &self.theme, placement);
        let export = self.export;
        let files = contents.items(turns, export.format.extension());
        for (file, _) in &files {
            folder.check_free(file, lang)?;
        }
        console.progress.expect(files.len() as u64);

        let make = |(file, item): &File| rendered(contents.content(*item), export, file, lang);
        // Other threads draw while this one writes.
        self.jobs.in_order(
            batches(&files, export.format),
            |batch| (batch, batch.iter().map(make).collect::<Result<Vec<Rendered>>>()),
            |(batch, made)| write_batch(batch, made?, folder, &mut self.warnings, console),
        )
    }

    /// Gives the line that says what was written, if anything was and anybody is reading.
    pub(crate) fn finish(self, console: &mut Console) -> Result<Option<String>> {
        let Some(mut folder) = self.folder else { return Ok(None) };
        if let Some(lang) = self.index_lang {
            let title = self.log.file_name().unwrap_or_default().to_string_lossy();
            let page = index_page(&title, &self.index, lang);
            folder.write(vec![(INDEX, page.into_bytes())], console)?;
        }
        let files = folder.finish(console.lang())?;
        console.flush()?;
        Ok(console.has_reader().then(|| wrote(console.lang(), files, &name(self.root))))
    }
}

fn rendered(content: Content, export: Export, file: &str, lang: Lang) -> Result<Rendered> {
    match content {
        Content::Svg(svg) => render(svg, export, file, lang),
        Content::Text(text) => Ok(Rendered { bytes: text.into_bytes(), lacking: Vec::new() }),
    }
}

fn write_batch(
    batch: &[File],
    made: Vec<Rendered>,
    folder: &mut Folder,
    warnings: &mut FontWarnings,
    console: &mut Console,
) -> Result<()> {
    let mut files = Vec::with_capacity(batch.len());
    for ((file, _), rendered) in batch.iter().zip(made) {
        files.push((file.as_str(), warnings.bytes_of(rendered, console)));
    }
    folder.write(files, console)?;
    console.progress.advance(batch.len() as u64);
    Ok(())
}

/// Anything but a picture in SVG is work enough for a batch of its own.
fn batches(files: &[File], format: Format) -> impl Iterator<Item = &[File]> + Send {
    let is_light =
        move |(_, item): &File| format == Format::Svg && matches!(item, Item::Picture(_));
    let runs = files.chunk_by(move |one, next| is_light(one) && is_light(next));
    runs.flat_map(|run| run.chunks(SVGS_PER_BATCH))
}
