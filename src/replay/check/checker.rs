//! Goes through a game's lines: decodes and parses each, and hands it to the header or to the play.

use std::borrow::Cow;

use super::branches::Branches;
use super::chronicle::ParsedLine;
use super::context::{Context, text_of_line};
use super::heading::{AndReading, Heading};
use super::language::language_of_words;
use super::play::Progress;
use super::readable::{
    blame_conjunction, check_readable, note_keyword, unreadable, unreadable_with_hint,
};
use super::rough_notes::point_to_import;
use super::top::SkippedLines;
use crate::notation::{
    FORMAT, Fault, Line, Span, Statement, is_separator, leading_keyword, parse_line_among,
    reading_with_and, trim_comment,
};
use crate::replay::diagnostic::{Checked, LocatedProblem, Location};
use crate::replay::quick::play::PassOver;
use crate::replay::quick::reader::QuickReader;
use crate::replay::resolve::drop_unreadable_suggestion;
use crate::replay::{
    HeaderFault, HeaderLine, Hint, Limit, Misplaced, Outcome, Problem, Record, Sink, marked_text,
};
use crate::source::{GameText, MAX_LINE_BYTES, decode_line, split_line};

/// It is a conjunction, unless the game is valid only if it is not.
fn choose_and_reading(game: &GameText) -> AndReading {
    let is_valid = |reading| {
        let mut checker = Checker::new(game, None);
        checker.heading.and_reading = Some(reading);
        checker.run().is_valid()
    };
    if !is_valid(AndReading::Conjunction) && is_valid(AndReading::Literal) {
        return AndReading::Literal;
    }
    AndReading::Conjunction
}

/// After the first error, it only checks that lines can be read.
pub(super) struct Checker<'a> {
    context: Context<'a>,
    /// The game's first line, once it has one.
    begun: Option<u64>,
    heading: Heading,
    progress: Progress,
    /// None until the header is closed.
    quick: Option<QuickReader<'a>>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(game: &'a GameText, sink: Option<&'a mut dyn Sink>) -> Self {
        let context = Context::new(game, sink);
        Self {
            progress: Progress::new(context.header.table()),
            context,
            begun: None,
            heading: Heading::default(),
            quick: None,
        }
    }

    pub(super) fn run(mut self) -> Outcome {
        self.read_above(u64::MAX);
        self.finish()
    }

    fn read_above(&mut self, end_line: u64) {
        let mut text = self.pass_over_top();
        loop {
            text = self.play_plain_lines(text);
            if text.is_empty() || self.context.line >= end_line {
                return;
            }
            let (line, rest) = split_line(text);
            self.read_line(line);
            self.context.line += 1;
            text = rest;
        }
    }

    /// A game's first variation needs the state before a turn that is already past. Keeping that on
    /// every turn would slow down all other games, so this one is read again.
    #[cold]
    fn prepare_for_variations(&mut self) {
        let mut again = Checker::new(self.context.game, None);
        again.heading.and_reading = self.heading.and_reading;
        again.progress.branches = Some(Branches::default());
        again.read_above(self.context.line);
        self.progress.branches = again.progress.branches;
    }

    fn has_stopped(&self) -> bool {
        self.context.findings.has_error()
    }

    fn is_header_closed(&self) -> bool {
        self.quick.is_some()
    }

    fn emit(&mut self, record: Record<'_>) {
        self.context.emit(record, &self.progress.state);
    }

    fn play_plain_lines(&mut self, text: &'a [u8]) -> &'a [u8] {
        match &self.quick {
            Some(quick) if self.has_stopped() => {
                quick.read(text, &mut PassOver(&mut self.context.line))
            }
            Some(quick) => self.progress.play_plain_lines(&mut self.context, quick, text),
            None => text,
        }
    }

    /// Returns the text from the file's first statement on.
    fn pass_over_top(&mut self) -> &'a [u8] {
        let game = self.context.game;
        let mut text = game.bytes.as_slice();
        let mut skipped = SkippedLines::default();
        while self.context.line < game.first_line + game.lines_above && !text.is_empty() {
            let (bytes, rest) = split_line(text);
            let line = decode_line(bytes);
            let content = line.trim_start_matches(is_separator);
            if bytes.len() > MAX_LINE_BYTES || content.starts_with('#') {
                self.read_line(bytes);
            } else if !trim_comment(content).is_empty() {
                self.emit(Record::PassedOver(trim_comment(line.trim_start())));
                skipped.add(&self.context.header, self.context.line, &line);
            }
            self.context.line += 1;
            text = rest;
        }
        if let Some(warning) = skipped.warning()
            && !self.has_stopped()
        {
            self.context.report(*warning, "");
        }
        text
    }

    fn read_line(&mut self, bytes: &'a [u8]) {
        let text = decode_line(bytes);
        if bytes.len() > MAX_LINE_BYTES {
            self.settle_above(&text);
            return self.stop(*Problem::Limit(Limit::Line).at(Span::unindented(&text)), &text);
        }
        let mut line = match parse_line_among(&text, self.heading.draft.names()) {
            Ok(line) => line,
            Err(fault) => return self.stop_at_fault(fault, &text),
        };
        self.note_kind_and_title(&line);
        if let Err(failure) = check_readable(&self.context.header, &line, &text) {
            self.settle_above(&text);
            return self.stop(*failure, &text);
        }
        if line.statement.is_none() && marked_text(&text).is_some() {
            self.context.report(*Problem::MarkedLine.at(Span::unindented(&text)), &text);
        }
        if self.has_stopped() {
            return;
        }
        self.settle_and(&mut line, &text);
        if let Err(failure) = self.apply(&line, &text) {
            let is_turn = matches!(line.statement, Some(Statement::Turn(_)));
            let failure = if is_turn { blame_conjunction(failure, &text) } else { failure };
            return self.stop(*failure, &text);
        }
        if let Cow::Borrowed(undecoded) = text
            && let Some(statement) = &line.statement
            && let Some(quick) = &mut self.quick
        {
            quick.learn_player(&self.context.header, statement, undecoded);
        }
    }

    fn note_kind_and_title(&mut self, line: &Line<'_>) {
        let header = &mut self.context.header;
        if let Some((keyword, lang)) = line.keyword {
            note_keyword(header, keyword, lang);
        }
        if let Some(Statement::Begin(_, title)) = &line.statement {
            header.title = title.as_deref().map(str::to_owned);
        }
    }

    fn settle_and(&mut self, line: &mut Line<'_>, text: &str) {
        let Some(joined) = reading_with_and(line, text) else { return };
        let game = self.context.game;
        let reading = match joined {
            Statement::Drawing(_) => AndReading::Conjunction,
            _ => *self.heading.and_reading.get_or_insert_with(|| choose_and_reading(game)),
        };
        if reading == AndReading::Conjunction {
            line.statement = Some(joined);
        }
    }

    fn apply(&mut self, line: &Line<'_>, text: &str) -> Checked<()> {
        let Some(statement) = &line.statement else {
            if let Some(comment) = line.comment {
                self.emit(Record::Comment(comment));
            }
            return Ok(());
        };
        if !matches!(statement, Statement::Place(..)) {
            self.progress.arrange(&mut self.context)?;
        }
        match statement {
            Statement::Format(version) if !(1..=FORMAT).contains(&version.value) => {
                return Err(Problem::Header(HeaderFault::Format(version.value)).at(version.span));
            }
            Statement::Format(version) => self.emit(Record::Format(version.value)),
            Statement::Prose(prose) => self.emit(Record::Prose(prose)),
            Statement::Begin(..) => {
                self.begun = Some(self.context.line);
                self.emit(Record::Begin);
            }
            _ => self.apply_to_game(&ParsedLine { statement, span: line.span, text })?,
        }
        if let Some(comment) = line.comment {
            self.emit(Record::TrailingComment(comment));
        }
        Ok(())
    }

    fn apply_to_game(&mut self, line: &ParsedLine<'_>) -> Checked<()> {
        self.begun.get_or_insert(self.context.line);
        match HeaderLine::of(line.statement) {
            Some(kind) if !self.is_header_closed() => {
                self.heading.add(&mut self.context, kind, line)?;
                self.emit(Record::HeaderLine(kind));
                Ok(())
            }
            None | Some(HeaderLine::Dealer) => {
                self.close_header(self.context.here(line.span))?;
                if matches!(line.statement, Statement::Variation(_))
                    && self.progress.branches.is_none()
                {
                    self.prepare_for_variations();
                }
                self.progress.play(&mut self.context, &self.heading.draft, line)
            }
            Some(late) => {
                let new_game = (late == HeaderLine::Players).then_some(Hint::NewGame);
                let problem = Problem::Header(HeaderFault::Late(late.keyword()));
                Err(problem.at(line.span).hinting(new_game))
            }
        }
    }

    fn close_header(&mut self, missing_players: Location) -> Checked<()> {
        if !self.is_header_closed() {
            self.progress.state = self.heading.close(&mut self.context, missing_players)?;
            self.quick = Some(QuickReader::new(&self.context.header));
        }
        Ok(())
    }

    fn stop_at_fault(&mut self, fault: Fault, text: &str) {
        // The hint needs the players' names, which a header gives only once it is closed.
        self.settle_above(text);
        let failure = if self.context.findings.is_full() {
            unreadable(fault, text)
        } else {
            unreadable_with_hint(&self.context.header, fault, text)
        };
        self.stop(*failure, text);
    }

    /// Applies what was waiting for the next line, when that line cannot be read.
    fn settle_above(&mut self, text: &str) {
        let mut belongs_to_header = false;
        if let Some((keyword, lang)) = leading_keyword(text) {
            note_keyword(&mut self.context.header, keyword, lang);
            belongs_to_header = keyword.is_header();
        }
        if !belongs_to_header && self.begun.is_some() && !self.has_stopped() {
            // The header may only look wrong for want of this line, so a fault in it goes unsaid.
            let _ = self.close_header(self.context.here(Span::default()));
        }
        if let Err(earlier) = self.progress.arrange(&mut self.context) {
            self.stop(*earlier, text);
        }
    }

    fn stop(&mut self, mut error: LocatedProblem, text: &str) {
        self.progress.stop();
        drop_unreadable_suggestion(&self.context.header, &mut error, text);
        self.context.report(error, text);
    }

    fn check_end(&mut self) -> Checked<()> {
        let game = self.context.game;
        let whole_line =
            |line| Location { line, span: Span::unindented(&text_of_line(game, line)) };
        if let Some(kind) = game.foreign {
            return Err(Problem::NotText(kind).at(Span::default()));
        }
        if let Some(begun) = self.begun {
            self.close_header(whole_line(begun))?;
            self.progress.arrange(&mut self.context)?;
            let unclosed =
                self.progress.unclosed_variation().filter(|_| game.overflow_line.is_none());
            let problem = Problem::Misplaced(Misplaced::UnclosedVariation);
            return unclosed.map_or(Ok(()), |at| Err(problem.at(at.span).on_line(at.line)));
        }
        if game.overflow_line.is_some() {
            return Ok(());
        }
        let Location { line, span } = whole_line(game.first_line);
        Err(Problem::Header(HeaderFault::NoGame).at(span).on_line(line))
    }

    fn finish(mut self) -> Outcome {
        if !self.has_stopped()
            && let Err(failure) = self.check_end()
        {
            self.stop(*failure, "");
        }
        if let Some(line) = self.context.game.overflow_line {
            self.context.line = line;
            self.stop(*Problem::Limit(Limit::Game).at(Span::default()), "");
        }
        let table = self.is_header_closed().then_some(self.progress.state);
        let Context { game, header, mut findings, .. } = self.context;
        findings.diagnostics.sort_by_key(|diagnostic| diagnostic.line);
        point_to_import(game, self.heading.draft.names(), &mut findings.diagnostics);
        Outcome {
            number: game.number,
            lang: header.lang.or_else(|| language_of_words(game)),
            header,
            table,
            turns: self.progress.turns(),
            diagnostics: findings.diagnostics,
            omitted: findings.omitted,
            first_error_line: findings.first_error_line,
            has_warnings: findings.has_warnings,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines that the checker gives to the general parser.
    fn parsed_lines(log: &str) -> Vec<String> {
        let game = GameText::alone(log);
        let mut checker = Checker::new(&game, None);
        let mut parsed = Vec::new();
        let mut text = game.bytes.as_slice();
        while !text.is_empty() {
            let (line, rest) = split_line(text);
            checker.read_line(line);
            parsed.push(decode_line(line).into_owned());
            text = checker.play_plain_lines(rest);
        }
        assert!(checker.finish().is_valid());
        parsed
    }

    #[test]
    fn a_name_is_parsed_once_and_then_read_quickly() {
        let log = "players red Ana, blue José\n\
            deal\n\
            José K out \r\n\
            red A out\n\
            \n\
            3. José 4 B18-B14\n\
            Ana 2 R18-B2\n\
            José 5 B14-H3\n\
            Ana 3 B2-B5\n\
            # The end.\n";
        let parsed =
            ["players red Ana, blue José", "deal", "José K out ", "Ana 2 R18-B2", "# The end."];
        assert_eq!(parsed_lines(log), parsed);
    }
}
