//! What all the JSON that scripts rely on has in common.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use crate::notation::Lang;
use crate::replay::Outcome;
use crate::source::is_printable;
use crate::words::Voice;

/// One line of JSON, with whatever could steer a terminal escaped.
pub(super) fn line(value: &impl Serialize) -> String {
    let mut json = serde_json::to_string(value).unwrap_or_default();
    if !json.chars().all(is_printable) {
        json = json.chars().map(escaped).collect();
    }
    json + "\n"
}

fn escaped(c: char) -> String {
    if is_printable(c) { c.to_string() } else { format!("\\u{:04x}", u32::from(c)) }
}

/// Rounds to six decimals.
pub(super) fn rounded(value: impl Into<f64>) -> f64 {
    // Adding zero turns -0 into 0.
    (value.into() * 1e6).round() / 1e6 + 0.0
}

/// An object whose keys keep their order.
pub(super) struct Ordered<K, V>(pub Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Ordered<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.len()))?;
        for (key, value) in &self.0 {
            map.serialize_entry(key, value)?;
        }
        map.end()
    }
}

#[derive(Serialize)]
pub(super) struct DiagnosticJson {
    severity: &'static str,
    code: &'static str,
    line: u64,
    column: usize,
    message: String,
    help: Vec<String>,
    suspects: Vec<u64>,
}

pub(super) fn diagnostics(outcome: &Outcome, lang: Lang) -> Vec<DiagnosticJson> {
    let voice = Voice::new(&outcome.header, lang);
    let json = outcome.diagnostics.iter().map(|diagnostic| DiagnosticJson {
        severity: if diagnostic.is_error() { "error" } else { "warning" },
        code: diagnostic.problem.code().name(),
        line: diagnostic.line,
        column: diagnostic.column,
        message: voice.problem(&diagnostic.problem).in_one_line(),
        help: diagnostic.hints.iter().map(|hint| voice.hint(hint)).collect(),
        suspects: diagnostic.suspects.clone(),
    });
    json.collect()
}
