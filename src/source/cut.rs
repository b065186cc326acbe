//! Cuts a stream into games.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::decode::{SAMPLE_BYTES, encoding_of, is_read_by_line};
use super::landmarks::Landmarks;
use super::lines::Lines;
use super::{Foreign, MAX_GAME_BYTES, decode_line, sniff};
use crate::notation::{Keyword, figure_name, is_separator, leading_keyword};

const MOST_BYTES_RESERVED: usize = 64 << 10;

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
    /// The game's first `figure` line whose name is taken.
    pub duplicate_figure: Option<DuplicateFigure>,
    pub foreign: Option<Foreign>,
    pub is_last: bool,
}

/// A `figure` line whose name an earlier line of the file has taken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DuplicateFigure {
    pub line: u64,
    pub first_line: u64,
}

/// The line that took each figure's name, in lower case.
#[derive(Default)]
struct FigureNames(HashMap<String, u64>);

impl FigureNames {
    fn claim(&mut self, text: &str, line: u64) -> Option<DuplicateFigure> {
        let name = figure_name(text)?.to_ascii_lowercase();
        let first_line = *self.0.entry(name).or_insert(line);
        (first_line != line).then_some(DuplicateFigure { line, first_line })
    }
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
    figure_names: FigureNames,
}

impl<'r> Games<'r> {
    pub(crate) fn new(mut reader: impl Read + Send + 'r) -> io::Result<Self> {
        let mut sample = Vec::with_capacity(SAMPLE_BYTES);
        (&mut reader).take(SAMPLE_BYTES as u64).read_to_end(&mut sample)?;
        let foreign = sniff::foreign(&sample);
        let encoding = encoding_of(&sample);
        let whole = Cursor::new(sample).chain(reader);
        let reader: Box<dyn Read + Send> = match foreign {
            Some(_) => Box::new(io::empty()),
            None if is_read_by_line(encoding) => Box::new(whole),
            None => Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(whole)),
        };
        let current = Some(GameText { number: 1, first_line: 1, foreign, ..GameText::default() });
        Ok(Self {
            lines: Lines::new(reader),
            current,
            stage: Stage::Above,
            line: 0,
            figure_names: FigureNames::default(),
        })
    }

    /// Reads on to the end of this game.
    fn cut(&mut self, mut game: GameText) -> io::Result<GameText> {
        let landmarks = Landmarks::shared();
        loop {
            // A run is never so long that it could take a game from this size to the limit.
            if self.stage == Stage::InGame && game.bytes.len() < MAX_GAME_BYTES / 2 {
                let run = self.lines.lines_without_landmark(landmarks);
                self.line += memchr::memchr_iter(b'\n', run).count() as u64;
                game.bytes.extend_from_slice(run);
            }
            let Some(bytes) = self.lines.next()? else {
                return Ok(GameText { is_last: true, ..game });
            };
            self.line += 1;
            if self.stage == Stage::InGame && !landmarks.may_be_in(bytes) {
                game.push(bytes, self.line);
                continue;
            }
            let text = decode_line(bytes);
            let keyword = leading_keyword(&text).map(|(keyword, _)| keyword);
            let begins_game = matches!(keyword, Some(Keyword::Game | Keyword::Study));
            if begins_game && self.stage == Stage::InGame {
                self.current = Some(game.successor(bytes, self.line));
                return Ok(game);
            }
            self.stage = self.stage.after(keyword, &text);
            if self.stage == Stage::Above {
                game.lines_above += 1;
            }
            if keyword == Some(Keyword::Figure)
                && game.overflow_line.is_none()
                && let Some(duplicate) = self.figure_names.claim(&text, self.line)
            {
                game.duplicate_figure.get_or_insert(duplicate);
            }
            game.push(bytes, self.line);
        }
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

    /// The next game, which begins with this line.
    fn successor(&self, line: &[u8], first_line: u64) -> Self {
        // The games of a file tend to be of a size.
        let bytes = Vec::with_capacity(self.bytes.len().min(MOST_BYTES_RESERVED));
        let mut next = Self { bytes, number: self.number + 1, first_line, ..Self::default() };
        next.push(line, first_line);
        next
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
