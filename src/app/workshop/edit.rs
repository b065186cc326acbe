//! What an act comes to: most often a few lines changed.

use super::messages::Lit;
use crate::canonical::Writer;
use crate::replay::{Header, Record, Sink};
use crate::report::exercise::Played;
use crate::rules::Table;
use crate::source::Patch;

pub(super) struct Edit {
    pub patches: Vec<Patch>,
    /// That of the picture to work on afterwards.
    pub line: u64,
    /// Whether it adds a line that must be right itself. A marble may be moved from under a drawing.
    pub adds_line: bool,
    pub remark: Option<String>,
}

pub(super) enum Outcome {
    Edit(Edit),
    Refused(String),
    Lit(Vec<Lit>),
    Played(Box<Played>),
}

pub(super) fn inserted(line: u64, texts: impl IntoIterator<Item = String>) -> Vec<Patch> {
    texts.into_iter().map(|text| Patch::InsertAbove { line, text }).collect()
}

pub(super) fn written(header: &Header, table: &Table, record: Record<'_>) -> String {
    let mut writer = Writer::continuing(header);
    writer.record(record, table);
    writer.into_lines().trim_end().to_owned()
}
