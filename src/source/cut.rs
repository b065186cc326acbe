//! Cuts a stream into games.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::lines::Lines;
use super::{Foreign, MAX_GAME_BYTES, decode_line, sniff};
use crate::notation::{Keyword, figure_name, is_separator, leading_keyword};

/// One game's lines, with all that its check needs to know of the rest of the file.
#[derive(Clone, Debug, Default)]
pub(crate) struct GameText {
    /// Lines that are not yet decoded: see `split_line` and `decode_line`.
    pub bytes: Vec<u8>,
    /// From 1.
    pub number: u64,
    pub first_line: u64,
    /// How many lines at the top stand above the file's first statement.
    pub lines_above: u64,
    /// The line from which on the game is over the size limit, and not in `bytes`.
    pub overflow_line: Option<u64>,
    /// The first `figure` line whose name is taken, and the line that took it.
    pub duplicate_figure: Option<(u64, u64)>,
    pub foreign: Option<Foreign>,
    pub is_last: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// No statement yet.
    Above,
    /// Only prose and `format` so far, so a `game` line would still begin the first game.
    Introduction,
    InGame,
}

/// The games of a stream, of which there is always at least one, though it may be empty.
pub(crate) struct Games<'r> {
    lines: Lines<Box<dyn Read + Send + 'r>>,
    current: Option<GameText>,
    stage: Stage,
    line: u64,
    figure_lines: HashMap<String, u64>,
}

impl<'r> Games<'r> {
    pub(crate) fn new(mut reader: impl Read + Send + 'r) -> io::Result<Self> {
        let mut sample = Vec::with_capacity(sniff::SAMPLE_BYTES as usize);
        (&mut reader).take(sniff::SAMPLE_BYTES).read_to_end(&mut sample)?;
        let (foreign, is_utf16) = (sniff::foreign(&sample), sniff::is_utf16(&sample));
        let whole = Cursor::new(sample).chain(reader);
        let reader: Box<dyn Read + Send> = match foreign {
            Some(_) => Box::new(io::empty()),
            None if is_utf16 => Box::new(DecodeReaderBytesBuilder::new().build(whole)),
            None => Box::new(whole),
        };
        let current = Some(GameText { number: 1, first_line: 1, foreign, ..GameText::default() });
        Ok(Self {
            lines: Lines::new(reader),
            current,
            stage: Stage::Above,
            line: 0,
            figure_lines: HashMap::new(),
        })
    }

    fn cut(&mut self, mut game: GameText) -> io::Result<GameText> {
        loop {
            if self.stage == Stage::InGame && game.bytes.len() < MAX_GAME_BYTES / 2 {
                let run = self.lines.dull_run(is_dull);
                self.line += memchr::memchr_iter(b'\n', run).count() as u64;
                game.bytes.extend_from_slice(run);
            }
            let Some(bytes) = self.lines.next()? else { break };
            self.line += 1;
            if self.stage != Stage::InGame || may_matter(bytes) {
                let line = decode_line(bytes);
                let keyword = leading_keyword(&line).map(|(keyword, _)| keyword);
                if self.stage == Stage::InGame
                    && matches!(keyword, Some(Keyword::Game | Keyword::Study))
                {
                    let mut next = GameText {
                        number: game.number + 1,
                        first_line: self.line,
                        ..GameText::default()
                    };
                    next.bytes.reserve(game.bytes.len().min(1 << 16));
                    next.push(bytes, self.line);
                    self.current = Some(next);
                    return Ok(game);
                }
                self.stage = self.stage.after(keyword, &line);
                game.lines_above += u64::from(self.stage == Stage::Above);
                if keyword == Some(Keyword::Figure)
                    && game.overflow_line.is_none()
                    && let Some(name) = figure_name(&line)
                {
                    let first =
                        *self.figure_lines.entry(name.to_ascii_lowercase()).or_insert(self.line);
                    if first != self.line {
                        game.duplicate_figure.get_or_insert((self.line, first));
                    }
                }
            }
            game.push(bytes, self.line);
        }
        Ok(GameText { is_last: true, ..game })
    }
}

impl Iterator for Games<'_> {
    type Item = io::Result<GameText>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.current.take()?;
        Some(self.cut(game))
    }
}

impl GameText {
    /// A text of ours that is known to be one game.
    pub(crate) fn alone(text: &str) -> Self {
        let mut game = Self { number: 1, first_line: 1, is_last: true, ..Self::default() };
        if text.len() <= MAX_GAME_BYTES {
            game.bytes = text.into();
        } else {
            game.overflow_line = Some(1);
        }
        game
    }

    /// Whether it is its file's only game.
    pub(crate) fn is_alone(&self) -> bool {
        self.number == 1 && self.is_last
    }

    fn push(&mut self, line: &[u8], number: u64) {
        if self.overflow_line.is_some() || self.bytes.len() + line.len() > MAX_GAME_BYTES {
            self.overflow_line.get_or_insert(number);
        } else {
            self.bytes.extend_from_slice(line);
            self.bytes.push(b'\n');
        }
    }
}

impl Stage {
    fn after(self, keyword: Option<Keyword>, line: &str) -> Self {
        let first = line.chars().find(|&c| !is_separator(c));
        match (self, keyword, first) {
            (Self::InGame, ..) => Self::InGame,
            (_, Some(Keyword::Format), _) | (_, _, Some('>')) => Self::Introduction,
            (Self::Above, None, _) | (_, _, None | Some('#')) => self,
            _ => Self::InGame,
        }
    }
}

/// Whether no line that `may_matter` begins with this byte.
fn is_dull(first: u8) -> bool {
    let lower = first | 0x20;
    let begins_keyword = (b'e'..=b'g').contains(&lower) | (lower == b'p') | (lower == b's');
    first.is_ascii_digit() | (lower.is_ascii_lowercase() & !begins_keyword) | (first == b'\n')
}

/// A quick way to pass over turns and hands: false only for a line that cannot begin a game or name a figure.
fn may_matter(line: &[u8]) -> bool {
    match line {
        [b'0'..=b'9', ..] | [] => false,
        [first, second, ..] if first.is_ascii_alphabetic() && second.is_ascii_alphabetic() => {
            matches!(&[first | 0x20, second | 0x20], b"ga" | b"pa" | b"st" | b"ej" | b"fi")
        }
        _ => true,
    }
}
