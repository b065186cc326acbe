//! The top of a game in canonical order, with each comment still beside its line.

use crate::notation::{Keyword, Kind, Lang, Spelling, quote, title};
use crate::replay::{Header, HeaderLine};
use crate::rules::{Board, HouseRule, Seat};

pub(super) enum TopLine {
    Comment(String),
    Prose(String),
    Format(u32),
    Begin,
    Header(HeaderLine),
}

struct Entry {
    line: TopLine,
    /// As it is to be written, with its spaces and its `#`. It is empty if the line has none.
    trailing_comment: String,
}

impl Entry {
    fn is_comment(&self) -> bool {
        matches!(self.line, TopLine::Comment(_))
    }

    fn is_begin(&self) -> bool {
        matches!(self.line, TopLine::Begin)
    }

    fn header_line(&self) -> Option<HeaderLine> {
        match self.line {
            TopLine::Header(line) => Some(line),
            _ => None,
        }
    }
}

/// The lines down to the end of the header. They wait until the game is over, since the language
/// and the first dealer may be known only later.
#[derive(Default)]
pub(super) struct Top {
    entries: Vec<Entry>,
}

impl Top {
    pub(super) fn push(&mut self, line: TopLine) {
        self.entries.push(Entry { line, trailing_comment: String::new() });
    }

    pub(super) fn comment_last(&mut self, text: &str) {
        let Some(last) = self.entries.last_mut() else { return };
        // In a title, `#1` would be read as text and not as a comment.
        let needs_space = last.is_begin() && text.starts_with(|c: char| c.is_ascii_digit());
        let space = if needs_space { " " } else { "" };
        last.trailing_comment = format!("  #{space}{text}");
    }

    pub(super) fn write(&self, out: &mut String, values: &HeaderValues<'_>) {
        let lang = values.spelling.lang;
        let entries = self.entries.as_slice();
        let begin = entries.iter().position(Entry::is_begin);
        // With no `game` line, the comments at the very top stay there.
        let top_comments = || entries.iter().take_while(|entry| entry.is_comment()).count();
        let header_start = begin.unwrap_or_else(top_comments);
        let last_header_line = entries.iter().rposition(|entry| entry.header_line().is_some());
        let header_end = last_header_line.map_or(header_start, |last| last + 1);

        write_free_lines(out, &entries[..header_start], lang);
        write_begin(out, begin.map(|index| &entries[index]), values.header, lang);
        write_header(out, &entries[header_start..header_end], values);
        write_free_lines(out, &entries[header_end..], lang);
    }
}

/// Writes the lines that keep the order that they came in: all but the `game` line and the
/// header's.
fn write_free_lines(out: &mut String, entries: &[Entry], lang: Lang) {
    for entry in entries {
        match &entry.line {
            TopLine::Comment(text) | TopLine::Prose(text) => out.push_str(text),
            TopLine::Format(version) => {
                out.push_str(&format!("{} {version}", Keyword::Format.text(lang)));
            }
            TopLine::Begin | TopLine::Header(_) => continue,
        }
        out.push_str(&entry.trailing_comment);
        out.push('\n');
    }
}

/// Writes the `game` or `study` line, whether or not the log had one.
fn write_begin(out: &mut String, written: Option<&Entry>, header: &Header, lang: Lang) {
    let keyword = if header.kind == Kind::Game { Keyword::Game } else { Keyword::Study };
    out.push_str(keyword.text(lang));
    if let Some(text) = &header.title {
        out.push(' ');
        out.push_str(&title(text));
    }
    if let Some(entry) = written {
        out.push_str(&entry.trailing_comment);
    }
    out.push('\n');
}

fn write_header(out: &mut String, entries: &[Entry], values: &HeaderValues<'_>) {
    let lang = values.spelling.lang;
    // Prose keeps its order, ahead of the header's lines.
    for group in groups_of(entries, None) {
        write_free_lines(out, group, lang);
    }
    for line in canonical_order() {
        let written = groups_of(entries, Some(line));
        let was_written = written.clone().next().is_some();
        if !was_written && values.goes_without_saying(line) {
            continue;
        }
        let Some(value) = values.value(line) else { continue };
        for group in written.clone() {
            write_free_lines(out, group, lang);
        }
        out.extend([line.keyword().text(lang), " ", &value]);
        for statement in written.filter_map(<[Entry]>::last) {
            out.push_str(&statement.trailing_comment);
        }
        out.push('\n');
    }
}

/// The groups that state `line`, or for `None` those that state no header line. A group is a
/// statement with the comments above it.
fn groups_of(
    entries: &[Entry],
    line: Option<HeaderLine>,
) -> impl Iterator<Item = &[Entry]> + Clone {
    let groups = entries.split_inclusive(|entry| !entry.is_comment());
    groups.filter(move |group| group.last().and_then(Entry::header_line) == line)
}

fn canonical_order() -> impl Iterator<Item = HeaderLine> {
    use HeaderLine::{Board, Date, Dealer, Gate, Holes, Players, Rule};
    [Date, Players, Dealer, Board, Holes, Gate].into_iter().chain(HouseRule::ALL.map(Rule))
}

/// What the header's lines are to say.
pub(super) struct HeaderValues<'a> {
    pub header: &'a Header,
    pub dealer: Option<Seat>,
    pub spelling: Spelling,
}

pub(crate) fn players_line(header: &Header) -> String {
    let lang = header.lang.unwrap_or_default();
    let spelling = Spelling { board: header.rules.board, lang };
    let players = HeaderValues { header, dealer: None, spelling }.players();
    format!("{} {players}", Keyword::Players.text(lang))
}

impl HeaderValues<'_> {
    /// Whether the line is left out, unless the log's author wrote it.
    fn goes_without_saying(&self, line: HeaderLine) -> bool {
        let board = &self.header.rules.board;
        let usual = Board::default();
        match line {
            HeaderLine::Players => self.header.kind != Kind::Game,
            HeaderLine::Board => board.colours() == usual.colours(),
            HeaderLine::Holes => board.section_holes() == usual.section_holes(),
            HeaderLine::Gate => {
                let of_same_size = usual.with_holes(board.section_holes().into());
                of_same_size.is_ok_and(|usual| usual.gate_number() == board.gate_number())
            }
            HeaderLine::Date | HeaderLine::Dealer | HeaderLine::Rule(_) => false,
        }
    }

    /// What follows the line's keyword, or none if the line has nothing to say.
    fn value(&self, line: HeaderLine) -> Option<String> {
        let rules = &self.header.rules;
        match line {
            HeaderLine::Date => self.header.date.clone(),
            HeaderLine::Players => Some(self.players()),
            HeaderLine::Dealer => self.dealer.map(|seat| self.spelling.colour(seat).to_owned()),
            HeaderLine::Board => Some(self.colours()),
            HeaderLine::Holes => Some(rules.board.section_holes().to_string()),
            HeaderLine::Gate => Some(rules.board.gate_number().to_string()),
            HeaderLine::Rule(rule) => {
                rules.house.has(rule).then(|| rule.name(self.spelling.lang).to_owned())
            }
        }
    }

    fn players(&self) -> String {
        let players: Vec<_> = self.header.players.iter().map(|seat| self.player(seat)).collect();
        players.join(" ")
    }

    fn player(&self, seat: Seat) -> String {
        let colour = self.spelling.colour(seat);
        match self.header.name(seat) {
            Some(name) => format!("{colour} {}", quote(name)),
            None => colour.to_owned(),
        }
    }

    fn colours(&self) -> String {
        let colours = self.header.rules.board.colours();
        let names: Vec<_> = colours.iter().map(|colour| colour.name(self.spelling.lang)).collect();
        names.join(" ")
    }
}
