//! Puts a log's games in the replay folder, for the main job and for `analyze`.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::Result;

use super::console::Console;
use super::folder::Folder;
use super::input;
use super::look::{FontWarnings, Look, Rendered, render};
use super::pipeline::Jobs;
use crate::analysis::Review;
use crate::diagram::{Format, Theme};
use crate::notation::Lang;
use crate::replay::Game;
use crate::report::{Content, IndexEntry, Item, ReplayFolder, index_page};
use crate::source::GameText;
use crate::words::cli::{Trouble, wrote};

const INDEX: &str = "index.html";
const SVGS_A_BATCH: usize = 32;

pub(super) struct Publisher<'a> {
    log: &'a Path,
    root: &'a Path,
    folder: Folder,
    theme: Theme,
    format: Format,
    jobs: Jobs,
    warnings: FontWarnings,
    index: Vec<IndexEntry>,
    /// That of the first game; none while there has been no game.
    lang: Option<Lang>,
}

impl<'a> Publisher<'a> {
    pub(super) fn open(
        log: &'a Path,
        root: &'a Path,
        look: &Look,
        jobs: Jobs,
    ) -> Result<Self, Trouble> {
        let (folder, theme, format) = (Folder::open(root)?, look.theme.load()?, look.format());
        Ok(Self {
            log,
            root,
            folder,
            theme,
            format,
            jobs,
            warnings: FontWarnings::default(),
            index: Vec::new(),
            lang: None,
        })
    }

    /// Only `turns` are drawn. A photo or an empty file gets nothing.
    pub(super) fn add(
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
        let (name, lang) = (input::name(self.log), console.lang(None));
        self.lang.get_or_insert(lang);
        self.index.extend((!text.is_alone()).then(|| IndexEntry::new(&game.outcome, lang)));
        let contents = ReplayFolder::new(&name, game, review, lang, &self.theme, !text.is_alone());
        let items = contents.items(turns, self.format.extension());
        self.folder.check_free(
            items
                .iter()
                .map(|(file, _)| file.as_str())
                .chain((self.index.len() == 1).then_some(INDEX)),
        )?;
        console.progress.expect(items.len() as u64);
        let format = self.format;
        let make = |(file, item): &(String, Item)| match contents.content(*item) {
            Content::Svg(svg) => render(svg, format, file),
            Content::Text(text) => Ok(Rendered { bytes: text.into_bytes(), lacking: Vec::new() }),
        };
        // Other threads draw while this one writes. All but an SVG is work enough for a batch of its own.
        let is_light =
            |(_, item): &(String, Item)| format == Format::Svg && matches!(item, Item::Picture(_));
        let batches = items
            .chunk_by(|a, b| is_light(a) && is_light(b))
            .flat_map(|run| run.chunks(SVGS_A_BATCH));
        let work = |batch| (batch, <[_]>::iter(batch).map(make).collect::<Result<Vec<_>, _>>());
        self.jobs.in_order(batches, work, |(batch, rendered)| {
            let files: Vec<Vec<u8>> =
                rendered?.into_iter().map(|file| self.warnings.bytes_of(file, console)).collect();
            self.folder.write(batch.iter().map(|(name, _)| name.as_str()).zip(files), console)?;
            console.progress.advance(batch.len() as u64);
            Ok(())
        })
    }

    pub(super) fn finish(mut self, tells: bool, console: &mut Console) -> Result<()> {
        let Some(lang) = self.lang else { return Ok(()) };
        if !self.index.is_empty() {
            let title = self.log.file_name().unwrap_or_default().to_string_lossy();
            self.folder
                .write([(INDEX, index_page(&title, &self.index, lang).into_bytes())], console)?;
        }
        let files = self.folder.finish()?;
        console.flush()?;
        if tells {
            console.tell_line(&wrote(console.lang(None), files, &input::name(self.root)));
        }
        Ok(())
    }
}
