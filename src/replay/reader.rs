//! Goes through a game's lines: parses each, keeps the header, and gathers the diagnostics.

use super::diagnostic::{Checked, Failure, clip, quote};
use super::header::Draft;
use super::numbering::first_turn_number;
use super::pictures::{Canvas, DrawnMove};
use super::play::Placing;
use super::{
    Diagnostic, Header, HeaderFault, HeaderLine, Hint, Limit, MAX_DIAGNOSTICS, Misplaced, Outcome,
    Problem, Record, Sink, nearest,
};
use crate::notation::{
    FORMAT, Fault, FaultKind, Keyword, Kind, Lang, Line, Span, Statement, doubtful_colour,
    is_separator, leading_keyword, parse_line, reading_with_and, trim_comment,
};
use crate::rules::{MAX_SEATS, Seat, Table};
use crate::source::{
    Cause, Damage, GameText, MAX_LINE_BYTES, decode_line, find_damage, split_line,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Header,
    Play,
    /// After the first error, lines are only read.
    Stopped {
        has_table: bool,
    },
}

pub(super) struct Replayer<'a, S> {
    pub text: &'a GameText,
    pub sink: &'a mut S,
    pub line: u64,
    pub stage: Stage,
    pub header: Header,
    pub draft: Draft,
    /// The game's first line, once it has one.
    pub begun: Option<u64>,
    pub table: Table,
    pub turns: u32,
    pub last_written_number: Option<u32>,
    pub last_turn_unseen: bool,
    /// For each seat, the line of a `?` turn that no `place` has followed.
    pub unseen_lines: [Option<u64>; MAX_SEATS],
    /// Who has moved so far, in order, until everyone has.
    pub first_movers: Vec<Seat>,
    pub placing: Vec<Placing>,
    pub canvas: Canvas,
    pub diagnostics: Vec<Diagnostic>,
    pub omitted: u64,
    pub first_error_line: Option<u64>,
    pub has_warnings: bool,
    pub drawn_moves: Vec<DrawnMove>,
    /// None until a header line has an "and".
    pub and_reading: Option<AndReading>,
    pub misread_line: Option<u64>,
    pub has_garbled_line: bool,
}

/// How a header's `y` or `and` between two colours is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AndReading {
    Conjunction,
    /// As yellow, or as a name.
    Literal,
}

/// It is a conjunction, unless the game is valid only if it is not.
fn choose_and_reading(text: &GameText) -> AndReading {
    let is_valid = |reading| {
        let mut sink = ();
        Replayer { and_reading: Some(reading), ..Replayer::new(text, &mut sink) }.run().is_valid()
    };
    if !is_valid(AndReading::Conjunction) && is_valid(AndReading::Literal) {
        return AndReading::Literal;
    }
    AndReading::Conjunction
}

/// All of a line but its indentation.
fn whole(line: &str) -> Span {
    Span::between(line.trim_start_matches(is_separator), "")
}

impl<'a, S: Sink> Replayer<'a, S> {
    pub(super) fn new(text: &'a GameText, sink: &'a mut S) -> Self {
        let header = Header::default();
        Self {
            text,
            sink,
            line: text.first_line,
            stage: Stage::Header,
            table: header.table(),
            header,
            draft: Draft::default(),
            begun: None,
            turns: 0,
            last_written_number: None,
            last_turn_unseen: false,
            unseen_lines: [None; MAX_SEATS],
            first_movers: Vec::new(),
            placing: Vec::new(),
            canvas: Canvas::default(),
            diagnostics: Vec::new(),
            omitted: 0,
            first_error_line: None,
            has_warnings: false,
            drawn_moves: Vec::new(),
            and_reading: None,
            misread_line: None,
            has_garbled_line: false,
        }
    }

    pub(super) fn run(mut self) -> Outcome {
        let mut rest = self.pass_over_top();
        while let text @ [_, ..] = self.replay_plain_lines(rest) {
            let bytes;
            (bytes, rest) = split_line(text);
            self.read_line(bytes);
            self.line += 1;
        }
        self.finish()
    }

    pub(super) fn emit(&mut self, record: Record<'_>) {
        self.sink.record(record, &self.table);
    }

    /// Returns the text from the file's first statement on.
    fn pass_over_top(&mut self) -> &'a [u8] {
        let mut rest = self.text.bytes.as_slice();
        let mut skipped: Option<(Box<Failure>, u64)> = None;
        while self.line - self.text.first_line < self.text.lines_above && !rest.is_empty() {
            let bytes;
            (bytes, rest) = split_line(rest);
            let line = decode_line(bytes);
            let content = line.trim_start_matches(is_separator);
            if bytes.len() > MAX_LINE_BYTES || content.starts_with('#') {
                self.read_line(bytes);
            } else if !trim_comment(content).is_empty() {
                self.check_encoding(bytes, &line);
                self.emit(Record::PassedOver(trim_comment(line.trim_start())));
                let first = || {
                    let hint = nearest::for_passed_over(&self.header, &line);
                    (Problem::SkippedLines(0).at(whole(&line)).on_line(self.line).hinting(hint), 0)
                };
                skipped.get_or_insert_with(first).1 += 1;
            }
            self.line += 1;
        }
        if let Some((mut warning, count)) = skipped.filter(|_| self.first_error_line.is_none()) {
            warning.problem = Problem::SkippedLines(count);
            self.report(*warning, "");
        }
        rest
    }

    fn read_line(&mut self, bytes: &[u8]) {
        let text = decode_line(bytes);
        if bytes.len() > MAX_LINE_BYTES {
            return self.unreadable(*Problem::Limit(Limit::Line).at(whole(&text)), &text);
        }
        self.check_encoding(bytes, &text);
        let mut line = match parse_line(&text) {
            Ok(line) => line,
            Err(fault) => {
                // The explanation needs the players' names, which a header gives only once it is closed.
                self.settle_above(&text);
                return self.stop(*self.explain(fault, &text), &text);
            }
        };
        if let Err(failure) = self.check_readable(&line, &text) {
            return self.unreadable(*failure, &text);
        }
        if matches!(self.stage, Stage::Stopped { .. }) {
            return;
        }
        self.settle_and(&mut line, &text);
        if let Err(failure) = self.apply(&line, &text) {
            self.stop(*failure, &text);
        }
    }

    fn settle_and(&mut self, line: &mut Line<'_>, text: &str) {
        let Some(joined) = reading_with_and(line, text) else { return };
        let game = self.text;
        if matches!(joined, Statement::Drawing(_))
            || *self.and_reading.get_or_insert_with(|| choose_and_reading(game))
                == AndReading::Conjunction
        {
            line.statement = Some(joined);
        }
    }

    /// Warns of a game's first misread line, and of its first garbled one.
    fn check_encoding(&mut self, bytes: &[u8], text: &str) {
        if self.misread_line.is_some() || matches!(self.stage, Stage::Stopped { .. }) {
            return;
        }
        let Some(Damage { cause, word, mended }) = find_damage(bytes, text) else { return };
        match cause {
            Cause::SavedGarbled if self.has_garbled_line => return,
            Cause::SavedGarbled => self.has_garbled_line = true,
            Cause::MacRoman | Cause::Dos => self.misread_line = Some(self.line),
        }
        let span = Span::between(&text[word.start..], &text[word.end..]);
        self.report(*Problem::Encoding { cause, mended: clip(&mended, 40) }.at(span), text);
    }

    fn explain(&self, fault: Fault, text: &str) -> Box<Failure> {
        let (fault, hint) = match fault.kind {
            FaultKind::Expected(_) if self.diagnostics.len() < MAX_DIAGNOSTICS => {
                nearest::misspelt_keyword(&self.header, text).map_or_else(
                    || (fault, nearest::for_unreadable(&self.header, text, fault)),
                    |(fault, hint)| (fault, Some(hint)),
                )
            }
            _ => (fault, None),
        };
        Problem::Unreadable { kind: fault.kind, found: quote(text, fault.span) }
            .at(fault.span)
            .hinting(hint)
    }

    /// The checks that every line gets, even below the first error.
    fn check_readable(&mut self, line: &Line<'_>, text: &str) -> Checked<()> {
        if let Some(keyword) = line.keyword {
            self.note_language(keyword);
        }
        if let Some(Statement::Begin(_, title)) = &line.statement {
            self.header.title = title.as_deref().map(str::to_owned);
        }
        if !text.is_ascii()
            && let Some(span) = hidden_line_break(text)
        {
            return Err(Problem::Misplaced(Misplaced::HiddenLineBreak).at(span));
        }
        let Some(statement) = &line.statement else { return Ok(()) };
        let misplaced = match (statement, self.header.kind) {
            (Statement::Answer, Kind::Game) => Misplaced::AnswerInGame,
            (Statement::Round(_) | Statement::Deal(_), Kind::Study) => Misplaced::DealInStudy,
            _ if self.header.lang.is_none() => return Ok(()),
            _ => {
                return statement
                    .cards()
                    .iter()
                    .try_for_each(|&card| self.header.card(card).map(drop));
            }
        };
        Err(Problem::Misplaced(misplaced).at(line.span))
    }

    fn note_language(&mut self, (keyword, lang): (Keyword, Lang)) {
        if matches!(keyword, Keyword::Game | Keyword::Study | Keyword::Players) {
            self.header.lang.get_or_insert(lang);
        }
        if keyword == Keyword::Study {
            self.header.kind = Kind::Study;
        }
    }

    fn apply(&mut self, line: &Line<'_>, text: &str) -> Checked<()> {
        let Some(statement) = &line.statement else {
            line.comment.into_iter().for_each(|comment| self.emit(Record::Comment(comment)));
            return Ok(());
        };
        if !matches!(statement, Statement::Place(..)) {
            self.arrange()?;
        }
        match statement {
            Statement::Format(version) if !(1..=FORMAT).contains(&version.value) => {
                return Err(Problem::Header(HeaderFault::Format(version.value)).at(version.span));
            }
            Statement::Format(version) => self.emit(Record::Format(version.value)),
            Statement::Prose(prose) => self.emit(Record::Prose(prose)),
            Statement::Begin(..) => {
                self.begun = Some(self.line);
                self.emit(Record::Begin);
            }
            _ => self.apply_to_game(statement, line.span, text)?,
        }
        line.comment.into_iter().for_each(|comment| self.emit(Record::TrailingComment(comment)));
        Ok(())
    }

    fn apply_to_game(&mut self, statement: &Statement<'_>, span: Span, text: &str) -> Checked<()> {
        self.begun.get_or_insert(self.line);
        match (HeaderLine::of(statement), self.stage) {
            (Some(kind), Stage::Header) => {
                self.draft.add(&mut self.header, kind, statement, (self.line, span))?;
                if let Statement::Players(players) = statement
                    && self.and_reading != Some(AndReading::Literal)
                    && let Some(colour) = doubtful_colour(players, text)
                {
                    self.report(*Problem::DoubtfulColour(colour.value).at(colour.span), text);
                }
                self.emit(Record::HeaderLine(kind));
                Ok(())
            }
            (Some(kind), _) if kind != HeaderLine::Dealer => {
                let new_game = (kind == HeaderLine::Players).then_some(Hint::NewGame);
                Err(Problem::Header(HeaderFault::Late(kind.keyword())).at(span).hinting(new_game))
            }
            _ => {
                self.close_header((self.line, span))?;
                self.play(statement, span, text)
            }
        }
    }

    fn close_header(&mut self, missing_players: (u64, Span)) -> Checked<()> {
        if self.stage == Stage::Header {
            self.draft.close(&mut self.header, missing_players)?;
            if self.header.kind == Kind::Study {
                self.header.first_turn = first_turn_number(self.text);
            }
            self.table = self.header.table();
            self.stage = Stage::Play;
            self.sink.record(Record::Header(&self.header), &self.table);
        }
        Ok(())
    }

    fn unreadable(&mut self, failure: Failure, text: &str) {
        self.settle_above(text);
        self.stop(failure, text);
    }

    /// Applies what was waiting for the next line, when that line cannot be read.
    fn settle_above(&mut self, text: &str) {
        let keyword = leading_keyword(text);
        keyword.into_iter().for_each(|keyword| self.note_language(keyword));
        let in_header = keyword.is_some_and(|(keyword, _)| keyword.is_header());
        // The header may only look wrong for want of this line, so a fault in it goes unsaid.
        if self.stage == Stage::Header && !in_header && self.begun.is_some() {
            let _ = self.close_header((self.line, Span::default()));
        }
        if let Err(earlier) = self.arrange() {
            self.stop(*earlier, text);
        }
    }

    fn stop(&mut self, failure: Failure, text: &str) {
        if !matches!(self.stage, Stage::Stopped { .. }) {
            self.stage = Stage::Stopped { has_table: self.stage == Stage::Play };
            self.placing.clear();
            self.first_error_line = Some(failure.line.unwrap_or(self.line));
            if self.diagnostics.len() == MAX_DIAGNOSTICS {
                self.diagnostics.pop();
                self.omitted += 1;
            }
        }
        self.report(failure, text);
    }

    /// `text` is the present line.
    pub(super) fn report(&mut self, failure: Failure, text: &str) {
        self.has_warnings |= !failure.problem.code().is_error();
        if self.diagnostics.len() == MAX_DIAGNOSTICS {
            self.omitted += 1;
            return;
        }
        let earlier = failure.line.map(|line| decode_line(self.bytes_of(line)));
        let (line, text) = (failure.line.unwrap_or(self.line), earlier.as_deref().unwrap_or(text));
        let Failure { problem, span, hints, attempt, .. } = failure;
        self.diagnostics.push(Diagnostic {
            hints,
            attempt,
            ..Diagnostic::new(problem, line, text, span)
        });
    }

    fn bytes_of(&self, line: u64) -> &'a [u8] {
        let rest = (self.text.first_line..line)
            .fold(self.text.bytes.as_slice(), |rest, _| split_line(rest).1);
        split_line(rest).0
    }

    fn check_end(&mut self) -> Checked<()> {
        let first_line = |line: u64| (line, whole(&decode_line(self.bytes_of(line))));
        match (self.text.foreign, self.begun.map(first_line)) {
            (Some(kind), _) => Err(Problem::NotText(kind).at(Span::default())),
            (_, None) if self.text.overflow_line.is_some() => Ok(()),
            (_, None) => {
                let (line, span) = first_line(self.text.first_line);
                Err(Problem::Header(HeaderFault::NoGame).at(span).on_line(line))
            }
            (_, Some(begun)) => self.close_header(begun).and_then(|()| self.arrange()),
        }
    }

    fn finish(mut self) -> Outcome {
        if self.first_error_line.is_none()
            && let Err(failure) = self.check_end()
        {
            self.stop(*failure, "");
        }
        if let Some(line) = self.text.overflow_line {
            self.line = line;
            self.stop(*Problem::Limit(Limit::Game).at(Span::default()), "");
        }
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.line);
        Outcome {
            number: self.text.number,
            table: matches!(self.stage, Stage::Play | Stage::Stopped { has_table: true })
                .then_some(self.table),
            header: self.header,
            turns: self.turns,
            diagnostics: self.diagnostics,
            omitted: self.omitted,
            first_error_line: self.first_error_line,
            has_warnings: self.has_warnings,
            misread_line: self.misread_line,
        }
    }
}

/// Some editors end lines with a character that the notation takes for text, which would swallow what follows.
fn hidden_line_break(text: &str) -> Option<Span> {
    let is_break = |c: char| matches!(c, '\u{85}' | '\u{2028}' | '\u{2029}');
    // The last byte of each, which is quicker to look for.
    memchr::memchr3(0x85, 0xa8, 0xa9, text.as_bytes())?;
    let (before, after) = text.split_once(is_break)?;
    let is_statement = |piece: &str| parse_line(piece).is_ok_and(|line| line.statement.is_some());
    after.split(is_break).any(is_statement).then(|| Span::between(&text[before.len()..], after))
}
