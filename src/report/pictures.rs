//! Builds the picture of a turn, a figure or an error.

use super::annotations::annotate;
use super::arrows::{add_move, arrows_without_captures};
use super::ids::lettering;
use super::plates::{face, plates};
use crate::diagram::{ArrowStyle, Caption, Centre, Picture, Stage, Theme};
use crate::notation::Lang;
use crate::replay::{Annotation, Attempt, Diagnostic, Frame, Game, Pictured};
use crate::rules::{Play, Seat, Table};
use crate::words::{Voice, capitalised};

/// The most hints that are written under the picture of an error.
const MOST_HINTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The position after this many turns; 0 is the opening.
    Turn(usize),
    /// The position where the replay ended, which in a study may be no turn's.
    End,
    Error,
    /// An index into the game's figures.
    Figure(usize),
    /// The answer's copy of an exercise's picture.
    Answer,
}

/// Draws one game.
pub(crate) struct Illustrator<'a> {
    pub game: &'a Game,
    pub voice: Voice<'a>,
    pub stage: Stage,
    end: &'a Table,
}

impl<'a> Illustrator<'a> {
    /// None if the game's header is at fault, so that there is no board.
    pub(crate) fn new(game: &'a Game, lang: Lang, theme: &Theme) -> Option<Self> {
        let end = game.outcome.table.as_ref()?;
        let header = game.header();
        let board = header.rules.board;
        let stage = Stage::new(board, header.players, lettering(&board, lang), theme.clone());
        Some(Self { game, voice: Voice::new(header, lang), stage, end })
    }

    pub(crate) fn svg(&self, subject: Subject) -> String {
        self.stage.draw(&self.picture(subject)).svg
    }

    /// The last turn if nothing has changed since, and otherwise the end.
    pub(crate) fn last(&self) -> Subject {
        match self.game.frames.last() {
            Some(frame) if self.end.is_study() && frame.after != *self.end => Subject::End,
            _ => Subject::Turn(self.game.frames.len()),
        }
    }

    /// The subject itself, or for the answer's copy the picture that it is a copy of.
    fn original(&self, subject: Subject) -> Subject {
        match (subject, self.game.answer_picture.as_ref().map(|copy| copy.of)) {
            (Subject::Answer, Some(Pictured::Turn(index))) => Subject::Turn(index + 1),
            (Subject::Answer, Some(Pictured::Figure(index))) => Subject::Figure(index),
            _ => subject,
        }
    }

    fn frame(&self, subject: Subject) -> Option<&'a Frame> {
        let Subject::Turn(number) = self.original(subject) else { return None };
        self.game.frames.get(number.checked_sub(1)?)
    }

    pub(super) fn annotations(&self, subject: Subject) -> &'a [Annotation] {
        let annotations = match subject {
            Subject::Turn(_) => self.frame(subject).map(|frame| &frame.annotations),
            Subject::Figure(index) => Some(&self.game.figures[index].annotations),
            Subject::Answer => self.game.answer_picture.as_ref().map(|copy| &copy.annotations),
            Subject::End | Subject::Error => None,
        };
        annotations.map_or(&[], Vec::as_slice)
    }

    pub(crate) fn table(&self, subject: Subject) -> &'a Table {
        match (self.original(subject), self.frame(subject)) {
            (_, Some(frame)) => &frame.after,
            (Subject::Turn(_), None) => self.game.opening().unwrap_or(self.end),
            (Subject::Figure(index), _) => &self.game.figures[index].table,
            _ => self.end,
        }
    }

    pub(crate) fn picture(&self, subject: Subject) -> Picture {
        let mut picture = self.untold_picture(subject, self.annotations(subject));
        picture.description = self.voice.position_in_words(&picture.position);
        if let Some(frame) = self.frame(subject) {
            picture.captions.insert(0, Caption::Plain(self.voice.turn(frame)));
            if let Some(note) = &frame.note {
                picture.captions.insert(1, Caption::Note(note.clone()));
            }
        }
        picture
    }

    /// A picture without its description, or a turn's summary and note. The viewer has those in its
    /// list.
    pub(super) fn untold_picture(&self, subject: Subject, annotations: &[Annotation]) -> Picture {
        let subject = self.original(subject);
        let table = self.table(subject);
        let mut picture =
            Picture { position: *table.position(), players: table.players(), ..Picture::default() };
        match subject {
            Subject::Turn(_) => match self.frame(subject) {
                Some(frame) => self.add_turn(&mut picture, frame, annotations),
                None => self.add_opening(&mut picture, table),
            },
            Subject::Figure(index) => self.add_figure(&mut picture, index, annotations),
            Subject::End | Subject::Answer => {
                self.set_heading(&mut picture, self.voice.final_heading().to_owned())
            }
            Subject::Error => self.add_error(&mut picture),
        }
        picture.plates = plates(table, self.active_seat(subject), self.voice);
        picture
    }

    /// A picture for a page that sets the title and the caption itself.
    pub(super) fn bare_picture(&self, subject: Subject) -> Picture {
        let mut picture = Picture { title: None, subtitle: None, ..self.picture(subject) };
        picture.captions.retain(|caption| matches!(caption, Caption::Reason(_)));
        picture
    }

    /// What stands in for a bare picture where there can be only text.
    pub(super) fn in_words(&self, subject: Subject, picture: &Picture) -> String {
        let position = self.table(subject).position();
        let mut lines = Vec::new();
        for seat in picture.players.iter() {
            let has_marble_out = position.in_play(seat).next().is_some();
            if has_marble_out {
                let marbles = self.voice.marbles_in_words(position, seat);
                lines.push(format!("{}: {marbles}.", self.voice.subject(seat)));
            }
        }
        for caption in &picture.captions {
            if let Caption::Reason(text) = caption {
                lines.push(format!("✗ {text}"));
            }
        }
        lines.join("\n")
    }

    /// The player who made the pictured move, or who tried to.
    fn active_seat(&self, subject: Subject) -> Option<Seat> {
        if subject == Subject::Error {
            let error = self.game.outcome.first_error()?;
            return error.attempt.as_ref().map(|attempt| attempt.seat);
        }
        self.frame(subject).map(|frame| frame.turn.seat)
    }

    /// Sets the game's title, with this heading under it.
    fn set_heading(&self, picture: &mut Picture, heading: String) {
        let title = self.voice.title(self.game.outcome.number);
        picture.name = format!("{title} · {heading}");
        picture.title = Some(title);
        picture.subtitle = Some(heading);
    }

    fn add_opening(&self, picture: &mut Picture, table: &Table) {
        self.set_heading(picture, self.voice.opening_heading().to_owned());
        picture.captions.push(Caption::Plain(self.voice.opening_caption(table)));
    }

    fn add_turn(&self, picture: &mut Picture, frame: &Frame, annotations: &[Annotation]) {
        let voice = self.voice;
        let seat = frame.turn.seat;
        self.set_heading(picture, voice.turn_heading(frame.turn.number, &frame.after));
        picture.centre = Some(match frame.turn.play {
            Play::Move(card, _) | Play::Unseen(Some(card)) => Centre::Card(seat, face(card)),
            Play::Fold => Centre::FaceDown(seat, voice.fold_badge()),
            Play::Unseen(None) => Centre::FaceDown(seat, "?"),
        });
        if let Some(legal) = frame.turn.play.legal_move() {
            add_move(picture, &voice.header.rules.board, seat, legal, ArrowStyle::Played);
        }
        let history = &self.game.frames[..frame.turn.number as usize];
        annotate(picture, annotations, history, voice);
    }

    fn add_figure(&self, picture: &mut Picture, index: usize, annotations: &[Annotation]) {
        let figure = &self.game.figures[index];
        picture.name = figure.caption.as_ref().unwrap_or(&figure.name).clone();
        let history = &self.game.frames[..figure.turns_before];
        annotate(picture, annotations, history, self.voice);
        if let Some(caption) = &figure.caption {
            picture.captions.push(Caption::Plain(caption.clone()));
        }
    }

    fn add_error(&self, picture: &mut Picture) {
        let line = self.game.outcome.first_error_line.unwrap_or_default();
        self.set_heading(picture, self.voice.error_heading(line));
        let Some(error) = self.game.outcome.first_error() else { return };
        add_error_captions(picture, error, self.voice);
        if let Some(attempt) = &error.attempt {
            add_attempt(picture, attempt);
        }
    }
}

fn add_error_captions(picture: &mut Picture, error: &Diagnostic, voice: Voice<'_>) {
    let problem = voice.problem(&error.problem).in_one_line();
    picture.captions.push(Caption::Alert(sentence(&problem)));
    picture.captions.push(Caption::Note(error.excerpt.clone()));
    for hint in error.hints.iter().take(MOST_HINTS) {
        picture.captions.push(Caption::Plain(sentence(&voice.hint(hint))));
    }
}

/// Shows a refused move, crossed out, in the position where it was tried.
fn add_attempt(picture: &mut Picture, attempt: &Attempt) {
    picture.position = attempt.position;
    picture.centre = attempt.card.map(|card| Centre::Card(attempt.seat, face(card)));
    picture.arrows.extend(arrows_without_captures(attempt.routes.clone(), ArrowStyle::Illegal));
}

/// Gives a text a capital, and a full stop unless it is a question.
fn sentence(text: &str) -> String {
    let stop = if text.ends_with('?') { "" } else { "." };
    capitalised(text) + stop
}
