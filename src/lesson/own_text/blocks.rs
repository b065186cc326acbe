//! Cuts a text, as people type it, into headings, paragraphs, list items and the places of figures.
//! Each block is Markdown.

use super::labels::{Label, lone_label};

/// A longer line is a sentence, even if it ends in a colon.
const LONGEST_HEADING: usize = 48;
/// No editor wraps its lines beyond this.
const LONGEST_WRAPPED_LINE: usize = 130;
const BULLETS: [char; 12] = ['-', '*', '+', '•', '·', '●', '▪', '◦', '‣', '–', '—', '\u{f0b7}'];
const INDENT: &str = "    ";
/// Deeper items stand at this level.
const DEEPEST_LIST: usize = 8;

/// What the end of a line means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineEnds {
    /// Nothing, as in Markdown.
    AreSpaces,
    #[cfg(feature = "workbooks")]
    EndParagraphs,
    /// Plain text may be wrapped, or have a paragraph on each line.
    AreUnknown,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    /// With its level, where the text gives one.
    Heading(Option<usize>),
    Paragraph,
    /// An item, or one more paragraph of an item. Level 0 is an outermost item.
    InList(usize),
    Image,
    Table,
    Code,
    Figure(Label),
}

#[derive(Clone, Debug)]
pub(super) struct Block {
    pub line: u64,
    pub kind: Kind,
    pub text: String,
}

impl Block {
    pub(super) fn markdown(&self) -> String {
        match self.kind {
            Kind::Heading(level) => {
                format!("{} {}", "#".repeat(level.unwrap_or(0).max(2)), self.text)
            }
            Kind::InList(level) => INDENT.repeat(level) + &self.text,
            _ => self.text.clone(),
        }
    }

    /// Without the signs of emphasis at its ends.
    pub(super) fn bare(&self) -> &str {
        bare(&self.text)
    }
}

fn bare(text: &str) -> &str {
    text.trim_matches(['*', '_', ' '])
}

fn ends_sentence(line: &str) -> bool {
    bare(line).ends_with(['.', ':', '!', '?', '…'])
}

fn looks_like_heading(line: &str) -> bool {
    let words = bare(line);
    let is_all_bold = line.starts_with("**") && line.ends_with("**") && !words.contains('*');
    let is_in_capitals = words.chars().filter(|c| c.is_uppercase()).count() > 3
        && !words.contains(char::is_lowercase);
    let stands_out =
        words.ends_with(':') || ((is_all_bold || is_in_capitals) && !ends_sentence(line));
    stands_out && words.chars().count() <= LONGEST_HEADING && !words.starts_with(char::is_lowercase)
}

fn marked_heading(line: &str) -> Option<(usize, &str)> {
    let (signs, words) = line.split_once(' ')?;
    ((1..=6).contains(&signs.len()) && signs.chars().all(|c| c == '#'))
        .then_some((signs.len(), words))
}

/// The line with a marker that Markdown knows.
fn list_item(line: &str) -> Option<String> {
    let (marker, words) = line.split_once(char::is_whitespace)?;
    let is_bullet = marker.strip_prefix(BULLETS) == Some("");
    let digits = marker.strip_suffix(['.', ')']).filter(|digits| (1..=2).contains(&digits.len()));
    let is_number = digits.is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()));
    (is_bullet || is_number)
        .then(|| format!("{} {}", if is_bullet { "-" } else { marker }, words.trim_start()))
}

fn is_row_of(line: &str, signs: &str) -> bool {
    line.len() >= 3 && line.chars().all(|c| signs.contains(c) || c == ' ')
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

struct Reader {
    line_ends: LineEnds,
    /// If the text is wrapped, a line of this length is full.
    full_line: Option<usize>,
    has_blank_lines: bool,
    blocks: Vec<Block>,
    /// How far each open list is indented.
    lists: Vec<usize>,
    is_in_code: bool,
}

impl Reader {
    /// Whether a line goes on with the paragraph of the line above it.
    fn continues(&self, above: &str, line: &str) -> bool {
        let is_open = matches!(
            self.blocks.last(),
            Some(Block { kind: Kind::Paragraph | Kind::InList(_), .. })
        );
        let is_full = self.full_line.is_some_and(|full| above.chars().count() >= full);
        let is_mid_sentence = !ends_sentence(above) && bare(line).starts_with(char::is_lowercase);
        let is_heading = looks_like_heading(line) && (ends_sentence(above) || !is_full);
        let joins = self.line_ends == LineEnds::AreSpaces
            || (self.line_ends == LineEnds::AreUnknown && (is_full || is_mid_sentence));
        is_open && !above.is_empty() && !is_heading && joins
    }

    fn list_level(&mut self, indent: usize) -> usize {
        // One stray space makes no new level.
        self.lists.retain(|&outer| outer + 1 < indent);
        self.lists.truncate(DEEPEST_LIST);
        self.lists.push(indent);
        self.lists.len() - 1
    }

    fn extend_last(&mut self, line: &str) {
        if let Some(last) = self.blocks.last_mut() {
            last.text.extend(["\n", line]);
        }
    }

    /// `above` and `below` are its neighbours, trimmed.
    fn read(&mut self, number: u64, whole: &str, above: &str, below: &str) {
        let line = whole.trim();
        let indent = whole.replace('\t', INDENT).chars().take_while(|&c| c == ' ').count();
        let last_kind = self.blocks.last().filter(|_| !above.is_empty()).map(|last| &last.kind);
        let (kind, text) = if self.is_in_code {
            self.is_in_code = !is_fence(line);
            return self.extend_last(whole);
        } else if line.is_empty() {
            return;
        } else if matches!(last_kind, Some(Kind::Table)) && line.contains('|') {
            return self.extend_last(line);
        } else if is_row_of(line, "=-*") {
            return self.underline(line, above);
        } else if let Some(label) = lone_label(line) {
            (Kind::Figure(label), line.to_owned())
        } else if is_fence(line) {
            self.is_in_code = true;
            (Kind::Code, line.to_owned())
        } else if below.contains('|') && is_row_of(below, "|-:") {
            (Kind::Table, line.to_owned())
        } else if line.starts_with("![") && line.ends_with(')') {
            (Kind::Image, line.to_owned())
        } else if let Some((level, words)) = marked_heading(line) {
            (Kind::Heading(Some(level)), words.to_owned())
        } else if let Some(item) = list_item(line) {
            (Kind::InList(self.list_level(indent)), item)
        } else if self.continues(above, line) {
            return self.extend_last(whole.trim_start());
        } else if looks_like_heading(line) {
            (Kind::Heading(None), line.to_owned())
        } else if !self.lists.is_empty()
            && (indent > 1 || (self.has_blank_lines && !above.is_empty()))
        {
            (Kind::InList(self.lists.len()), whole.trim_start().to_owned())
        } else {
            (Kind::Paragraph, whole.trim_start().to_owned())
        };
        if !matches!(kind, Kind::InList(_)) {
            self.lists.clear();
        }
        self.blocks.push(Block { line: number, kind, text });
    }

    /// Under a short line, a row of signs makes a heading of it. Anywhere else it is only ornament.
    fn underline(&mut self, row: &str, above: &str) {
        if let Some(last @ Block { kind: Kind::Paragraph, .. }) = self.blocks.last_mut()
            && last.text.trim() == above
            && above.chars().count() <= LONGEST_HEADING
        {
            last.kind = Kind::Heading(Some(if row.starts_with('=') { 1 } else { 2 }));
        }
    }
}

pub(super) fn blocks(text: &str, line_ends: LineEnds) -> Vec<Block> {
    let lines: Vec<&str> = text.lines().collect();
    let trimmed = |index: usize| lines.get(index).map_or("", |line| line.trim());
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let breaks_a_sentence = |index: usize| {
        let is_cut = trimmed(index).chars().count() > longest / 2 && !ends_sentence(trimmed(index));
        is_cut && trimmed(index + 1).starts_with(char::is_lowercase)
    };
    let is_wrapped = longest <= LONGEST_WRAPPED_LINE && (0..lines.len()).any(breaks_a_sentence);
    let blank_lines = lines.iter().filter(|line| line.trim().is_empty()).count();
    let mut reader = Reader {
        line_ends,
        full_line: is_wrapped.then_some(longest * 3 / 4),
        has_blank_lines: line_ends == LineEnds::AreUnknown && blank_lines * 4 > lines.len(),
        blocks: Vec::new(),
        lists: Vec::new(),
        is_in_code: false,
    };
    for (index, line) in lines.iter().enumerate() {
        let above = index.checked_sub(1).map_or("", trimmed);
        reader.read(index as u64 + 1, line, above, trimmed(index + 1));
    }
    reader.blocks
}
