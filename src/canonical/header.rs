//! The top of a game in canonical order, with each comment still beside its line.

use crate::notation::{Keyword, Kind, Spelling, quote, title};
use crate::replay::{Header, HeaderLine};
use crate::rules::{Board, HouseRule, Seat};

pub(super) enum TopLine {
    Comment(String),
    Prose(String),
    Format(u32),
    Begin,
    Header(HeaderLine),
}

/// The lines down to the end of the header, each with its trailing comment. They wait until the game is over,
/// since the language and the first dealer may be known only later.
#[derive(Default)]
pub(super) struct Top(Vec<(TopLine, String)>);

impl Top {
    pub(super) fn push(&mut self, line: TopLine) {
        self.0.push((line, String::new()));
    }

    pub(super) fn comment_last(&mut self, text: &str) {
        if let Some((line, comment)) = self.0.last_mut() {
            // In a title, `#1` would be text.
            let needs_space =
                matches!(line, TopLine::Begin) && text.starts_with(|c: char| c.is_ascii_digit());
            *comment = format!("  #{}{text}", if needs_space { " " } else { "" });
        }
    }

    pub(super) fn write(
        &self,
        out: &mut String,
        header: &Header,
        dealer: Option<Seat>,
        spelling: Spelling,
    ) {
        let lang = spelling.lang;
        let write_all = |out: &mut String, lines: &[(TopLine, String)]| {
            for (line, comment) in lines {
                match line {
                    TopLine::Comment(text) | TopLine::Prose(text) => out.push_str(text),
                    TopLine::Format(version) => {
                        out.push_str(&format!("{} {version}", Keyword::Format.text(lang)))
                    }
                    TopLine::Begin | TopLine::Header(_) => continue,
                }
                out.extend([comment, "\n"]);
            }
        };
        let lines = self.0.as_slice();
        let begin = lines.iter().position(|(line, _)| matches!(line, TopLine::Begin));
        // With no `game` line, the comments at the very top stay there.
        let above = begin.unwrap_or_else(|| {
            lines.iter().take_while(|(line, _)| matches!(line, TopLine::Comment(_))).count()
        });
        let end = lines
            .iter()
            .rposition(|(line, _)| matches!(line, TopLine::Header(_)))
            .map_or(above, |last| last + 1);

        write_all(out, &lines[..above]);
        out.push_str(
            if header.kind == Kind::Game { Keyword::Game } else { Keyword::Study }.text(lang),
        );
        header.title.iter().for_each(|text| out.extend([" ", &title(text)]));
        out.extend([begin.map_or("", |begin| &lines[begin].1), "\n"]);

        // Each group is a statement with the comments above it. Prose keeps its order, ahead of the header's lines.
        let groups =
            lines[above..end].split_inclusive(|(line, _)| !matches!(line, TopLine::Comment(_)));
        let header_line = |group: &[(TopLine, String)]| match group.last() {
            Some((TopLine::Header(line), _)) => Some(*line),
            _ => None,
        };
        groups
            .clone()
            .filter(|group| header_line(group).is_none())
            .for_each(|group| write_all(out, group));
        use HeaderLine::{Board, Date, Dealer, Gate, Holes, Players, Rule};
        for line in
            [Date, Players, Dealer, Board, Holes, Gate].into_iter().chain(HouseRule::ALL.map(Rule))
        {
            let written: Vec<_> =
                groups.clone().filter(|group| header_line(group) == Some(line)).collect();
            let Some(value) = value(line, header, dealer, !written.is_empty(), spelling) else {
                continue;
            };
            written.iter().for_each(|group| write_all(out, group));
            out.extend([line.keyword().text(lang), " ", &value]);
            out.extend(
                written
                    .iter()
                    .filter_map(|group| group.last())
                    .map(|(_, comment)| comment.as_str()),
            );
            out.push('\n');
        }
        write_all(out, &lines[end..]);
    }
}

/// What follows the keyword; none if the line is not needed.
fn value(
    line: HeaderLine,
    header: &Header,
    dealer: Option<Seat>,
    written: bool,
    spelling: Spelling,
) -> Option<String> {
    let (board, usual) = (&header.rules.board, Board::default());
    let player = |seat| match header.name(seat) {
        Some(name) => format!("{} {}", spelling.colour(seat), quote(name)),
        None => spelling.colour(seat).to_owned(),
    };
    let list = |words: Vec<String>| words.join(" ");
    match line {
        HeaderLine::Date => header.date.clone(),
        HeaderLine::Players => (written || header.kind == Kind::Game)
            .then(|| list(header.players.iter().map(player).collect())),
        HeaderLine::Dealer => dealer.map(|seat| spelling.colour(seat).to_owned()),
        HeaderLine::Board => (written || board.colours() != usual.colours()).then(|| {
            list(
                board
                    .colours()
                    .iter()
                    .map(|colour| colour.name(spelling.lang).to_owned())
                    .collect(),
            )
        }),
        HeaderLine::Holes => (written || board.section_holes() != usual.section_holes())
            .then(|| board.section_holes().to_string()),
        HeaderLine::Gate => {
            let usual_gate =
                usual.with_holes(board.section_holes().into()).map(|usual| usual.gate_number());
            (written || usual_gate != Ok(board.gate_number()))
                .then(|| board.gate_number().to_string())
        }
        HeaderLine::Rule(rule) => {
            header.rules.house.has(rule).then(|| rule.name(spelling.lang).to_owned())
        }
    }
}
