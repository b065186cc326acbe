//! Takes the definitions of footnotes out of a study's prose.

use std::collections::{HashMap, HashSet};

/// The text of each footnote, by its label.
#[derive(Default)]
pub(crate) struct Footnotes(HashMap<String, String>);

/// The label and the text of a line such as `[^1]: The text.`
fn definition(line: &str) -> Option<(&str, &str)> {
    let (label, text) = line.strip_prefix("[^")?.split_once("]:")?;
    is_label(label).then_some((label, text.trim_start()))
}

pub(super) fn is_label(label: &str) -> bool {
    !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'))
}

/// Each line, and whether it is a part of a fenced block of code.
fn lines(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let mut is_in_code = false;
    text.lines().map(move |line| {
        let is_fence = line.starts_with("```") || line.starts_with("~~~");
        is_in_code ^= is_fence;
        (line, is_in_code || is_fence)
    })
}

/// The labels that the ordinary lines of a text refer to.
fn cited(text: &str) -> Vec<String> {
    let mut labels = Vec::new();
    let mut is_in_note = false;
    for (line, is_code) in lines(text) {
        is_in_note = definition(line).is_some() || (is_in_note && line.starts_with(' '));
        // What lies between backticks is code too.
        for words in line.split('`').step_by(2).filter(|_| !is_code && !is_in_note) {
            let after_signs = words.split("[^").skip(1);
            labels.extend(after_signs.filter_map(|rest| Some(rest.split_once(']')?.0.to_owned())));
        }
    }
    labels
}

impl Footnotes {
    /// A definition that nothing refers to, or that repeats a label, stays in its text and is shown
    /// there. Indented lines below a definition go on with it.
    pub(crate) fn take_from(mut texts: Vec<&mut String>) -> Self {
        let cited: HashSet<String> = texts.iter().flat_map(|text| cited(text)).collect();
        let mut notes = Self::default();
        for text in texts.iter_mut().filter(|text| text.contains("[^")) {
            let mut kept = Vec::new();
            let mut open_note: Option<&mut String> = None;
            for (line, is_code) in lines(text) {
                if let Some(note) = open_note.as_mut().filter(|_| line.starts_with(' ')) {
                    note.extend([" ", line.trim_start()]);
                    continue;
                }
                open_note = None;
                match definition(line) {
                    Some((label, words))
                        if !is_code && cited.contains(label) && !notes.0.contains_key(label) =>
                    {
                        open_note =
                            Some(notes.0.entry(label.to_owned()).or_insert(words.to_owned()));
                    }
                    _ => kept.push(line),
                }
            }
            **text = kept.join("\n");
        }
        notes
    }

    pub(super) fn text(&self, label: &str) -> Option<&str> {
        self.0.get(label).map(String::as_str)
    }
}
