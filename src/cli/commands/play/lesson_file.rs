//! The workshop's side of `play`: its requests, and the file of its lesson.

use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};
use similar::{Algorithm, capture_diff_slices};

use super::log_file::LogFile;
use crate::app::table::Store;
use crate::app::{self, workshop};
use crate::cli::shared::console::Console;
use crate::notation::{Keyword, Lang, leading_keyword};
use crate::source::{Patch, decode_text, patched};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Load,
    /// It changes nothing unless the file's lines are still those of `old`.
    Save {
        old: String,
        new: String,
    },
    Edit(workshop::Request),
    #[cfg(feature = "pdf")]
    Export(workshop::Export),
}

/// Whether a log ends in a study, and so has no game to go on with.
pub(super) fn is_lesson(log: &[u8]) -> bool {
    let text = decode_text(log);
    let mut keywords = text.lines().filter_map(leading_keyword).map(|(keyword, _)| keyword);
    keywords.rfind(|keyword| matches!(keyword, Keyword::Game | Keyword::Study))
        == Some(Keyword::Study)
}

/// The page has the file as clean text, so only the lines that differ are written anew.
fn changes(old: &str, new: &str) -> Vec<Patch> {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.lines()));
    let mut patches = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, removed, added) = operation.as_tag_tuple();
        if tag != similar::DiffTag::Equal {
            let line = removed.start as u64 + 1;
            let insert = |text: &&str| Patch::InsertAbove { line, text: (*text).to_owned() };
            patches.extend(new[added].iter().map(insert));
            patches.extend(removed.map(|index| Patch::Remove { line: index as u64 + 1 }));
        }
    }
    patches
}

pub(super) struct LessonFile {
    /// None until the first save, if the user named no lesson.
    pub path: Option<PathBuf>,
}

impl LessonFile {
    /// The file's text and its name, after the change if there is one and it fits.
    fn synced(
        &mut self,
        change: Option<[&str; 2]>,
        lang: Lang,
        console: &mut Console,
    ) -> app::Result<Value> {
        let mut file = LogFile::new(self.path.clone(), None, console);
        let bytes = file.read(lang)?;
        let mut text = bytes.as_deref().map(decode_text).unwrap_or_default();
        let fits = |[old, _]: &[&str; 2]| decode_text(old.as_bytes()).lines().eq(text.lines());
        let change = change.filter(fits);
        if let Some([old, new]) = change {
            match bytes {
                _ if old == new => {}
                Some(bytes) => file.replace(&bytes, &patched(&bytes, changes(old, new)), lang)?,
                None => file.create(new.as_bytes(), lang.pick("lesson", "leccion"), lang)?,
            }
            text = new.to_owned();
        }
        let name = file.name();
        self.path = file.path;
        Ok(json!({"text": text, "name": name}))
    }

    /// As JSON. None if the page sends no such request.
    pub(super) fn answer(
        &mut self,
        request: &[u8],
        lang: Lang,
        console: &mut Console,
    ) -> Option<String> {
        let said = |error: app::Error| error.message(lang);
        let answered = match serde_json::from_slice(request).ok()? {
            Request::Edit(request) => return Some(workshop::answer(request, lang)),
            Request::Load => self.synced(None, lang, console).map_err(said),
            Request::Save { old, new } => {
                self.synced(Some([&old, &new]), lang, console).map_err(said)
            }
            #[cfg(feature = "pdf")]
            Request::Export(export) => {
                use base64::Engine;
                let input = self.path.as_deref().map(crate::cli::shared::input::input);
                let file = export.file(input.unwrap_or_else(|| app::Input::of("", "")), lang, &());
                file.map(|bytes| json!({"base64": base64::engine::general_purpose::STANDARD.encode(bytes)}))
            }
        };
        Some(answered.unwrap_or_else(|error| json!({"error": error})).to_string())
    }
}
