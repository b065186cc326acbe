//! The mark `# ?`, which stands before what may be a turn and may not.

use crate::notation::is_separator;

/// What follows the mark, if the line has one.
pub(crate) fn marked_text(line: &str) -> Option<&str> {
    let comment = line.trim_start_matches(is_separator).strip_prefix('#')?;
    let text = comment.trim_start().strip_prefix("? ")?.trim();
    (!text.is_empty()).then_some(text)
}
