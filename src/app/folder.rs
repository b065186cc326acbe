//! Makes the files of the replay folder, for the main job and for an analysis.

use std::ops::RangeInclusive;

use super::job::Job;
use super::look::{FontWarnings, Look, Rendered, check_board, render};
use super::output::File;
use super::threads::in_order;
use crate::analysis::Review;
use crate::diagram::{Export, Format};
use crate::notation::Lang;
use crate::replay::Game;
use crate::report::{Content, IndexEntry, Item, Placement, ReplayFolder, index_page};
use crate::source::GameText;
use crate::words::error::Result;

const INDEX: &str = "index.html";
const SVGS_PER_BATCH: usize = 32;
/// What all the threads together may take for rendering.
const RENDERING_BYTES: usize = 320 << 20;

/// A file's name in the folder, and what goes in it.
type Planned = (String, Item);

pub(super) struct Folder<'a> {
    log: &'a str,
    look: &'a Look,
    warnings: FontWarnings,
    index: Vec<IndexEntry>,
    /// The index is in the language of the first game.
    index_lang: Option<Lang>,
}

impl<'a> Folder<'a> {
    /// `log` is the name of the file that the games come from.
    pub(super) fn new(log: &'a str, look: &'a Look) -> Self {
        Self { log, look, warnings: FontWarnings::default(), index: Vec::new(), index_lang: None }
    }

    /// Only `turns` are drawn. A file that holds no game, such as a photo, gets nothing.
    pub(super) fn add(
        &mut self,
        text: &GameText,
        game: &Game,
        review: Option<&Review>,
        turns: &RangeInclusive<usize>,
        job: &mut Job<'_>,
    ) -> Result<()> {
        if !game.outcome.holds_game() {
            return Ok(());
        }
        check_board(&self.look.theme, game)?;
        let lang = job.languages.choose(game.outcome.lang());
        let placement = if text.is_alone() { Placement::Alone } else { Placement::AmongOthers };
        if placement == Placement::AmongOthers {
            if self.index.is_empty() {
                job.output.expect_files(&[INDEX])?;
                self.index_lang = Some(lang);
            }
            self.index.push(IndexEntry::new(&game.outcome, lang));
        }

        let contents = ReplayFolder::new(self.log, game, review, lang, &self.look.theme, placement);
        let export = self.look.export;
        let files = contents.items(turns, export.format.extension());
        job.output.expect_files(&Vec::from_iter(files.iter().map(|(name, _)| name.as_str())))?;
        job.progress.expect(files.len() as u64);

        let make = |(name, item): &Planned| rendered(name, contents.content(*item), export);
        // Other threads draw while this one hands the files on.
        in_order(
            job.threads.min(RENDERING_BYTES / export.working_bytes()),
            batches(&files, export.format),
            |batch| batch.iter().map(make).collect::<Result<Vec<Rendered>>>(),
            |made| {
                let made = made?;
                let count = made.len() as u64;
                self.warnings.write(made, lang, job.output)?;
                job.progress.step(count)
            },
        )
    }

    pub(super) fn finish(self, job: &mut Job<'_>) -> Result<()> {
        let Some(lang) = self.index_lang else { return Ok(()) };
        let title = self.log.rsplit(['/', '\\']).next().unwrap_or_default();
        let bytes = index_page(title, &self.index, lang).into_bytes();
        job.output.write(vec![File { name: INDEX.to_owned(), bytes }])
    }
}

fn rendered(name: &str, content: Content, export: Export) -> Result<Rendered> {
    match content {
        Content::Svg(svg) => render(name, svg, export),
        Content::Text(text) => {
            let file = File { name: name.to_owned(), bytes: text.into_bytes() };
            Ok(Rendered { file, lacking: Vec::new() })
        }
    }
}

/// Anything but a picture in SVG is work enough for a batch of its own.
fn batches(files: &[Planned], format: Format) -> impl Iterator<Item = &[Planned]> + Send {
    let is_light =
        move |(_, item): &Planned| format == Format::Svg && matches!(item, Item::Picture(_));
    let runs = files.chunk_by(move |one, next| is_light(one) && is_light(next));
    runs.flat_map(|run| run.chunks(SVGS_PER_BATCH))
}
