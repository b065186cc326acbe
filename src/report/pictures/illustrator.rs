//! Builds the picture of a turn, a figure or an error.

use super::annotations::{Annotator, has_illegal};
use super::exercise::make_solvable;
use super::mentions::mentioned;
use super::moves::{face, refused_move, shown_move};
use super::plates::plates;
use crate::diagram::{Caption, Centre, MoveStyle, Picture, Stage, Theme};
use crate::evaluation::Exercise;
use crate::notation::Lang;
use crate::replay::{
    Annotation, Attempt, Diagnostic, Figure, Frame, Game, Panel, Pictured, TurnAt,
};
use crate::report::ids::lettering;
use crate::rules::{Play, Seat, Table};
use crate::words::{Voice, capitalised};

/// The most hints that are written under the picture of an error.
const MOST_HINTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The position after this many turns; 0 is the opening.
    Turn(usize),
    /// The position after a variation's turn: an index into the game's side frames.
    SideTurn(usize),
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
    pub exercise: Option<Exercise>,
    end: &'a Table,
}

impl<'a> Illustrator<'a> {
    /// None if the game's header is at fault, so that there is no board.
    pub(crate) fn new(game: &'a Game, lang: Lang, theme: &'a Theme) -> Option<Self> {
        Self::turned(game, lang, theme, Seat::FIRST)
    }

    /// The same, with this seat at the bottom of the board.
    pub(crate) fn turned(
        game: &'a Game,
        lang: Lang,
        theme: &'a Theme,
        bottom: Seat,
    ) -> Option<Self> {
        let end = game.outcome.table.as_ref()?;
        let header = game.header();
        let board = header.rules.board;
        let stage =
            Stage::new(board, header.players, bottom, lettering(&board, lang), theme.clone());
        let voice = Voice { colour_names: &theme.colour_names, ..Voice::new(header, lang) };
        let exercise = game.task.clone().and_then(|task| task.solve().ok());
        Some(Self { game, voice, stage, exercise, end })
    }

    pub(crate) fn svg(&self, subject: Subject) -> String {
        self.stage.draw(&self.panels(subject)).svg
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

    fn turn_at(&self, subject: Subject) -> Option<TurnAt> {
        match self.original(subject) {
            Subject::Turn(number) if number <= self.game.frames.len() => {
                number.checked_sub(1).map(TurnAt::Main)
            }
            Subject::SideTurn(index) => Some(TurnAt::Side(index)),
            _ => None,
        }
    }

    fn frame(&self, subject: Subject) -> Option<&'a Frame> {
        self.turn_at(subject).map(|at| self.game.frame(at))
    }

    /// The drawing lines of a subject that is one picture.
    pub(crate) fn annotations(&self, subject: Subject) -> &'a [Annotation] {
        let annotations = match subject {
            Subject::Turn(_) | Subject::SideTurn(_) => {
                self.frame(subject).map(|frame| &frame.annotations)
            }
            Subject::Answer => self.game.answer_picture.as_ref().map(|copy| &copy.annotations),
            Subject::Figure(_) | Subject::End | Subject::Error => None,
        };
        annotations.map_or(&[], Vec::as_slice)
    }

    pub(crate) fn table(&self, subject: Subject) -> &'a Table {
        match (self.original(subject), self.frame(subject)) {
            (_, Some(frame)) => &frame.after,
            (Subject::Turn(_), None) => self.game.opening().unwrap_or(self.end),

            _ => self.end,
        }
    }

    /// The pictures of a figure, or the one of anything else.
    pub(crate) fn panels(&self, subject: Subject) -> Vec<Picture> {
        let Subject::Figure(index) = self.original(subject) else {
            return vec![self.picture(subject)];
        };
        let figure = &self.game.figures[index];
        let mut drawn: Vec<&[Annotation]> =
            figure.panels.iter().map(|panel| &panel.annotations[..]).collect();
        if let (Subject::Answer, Some(last)) = (subject, drawn.last_mut()) {
            *last = self.annotations(subject);
        }
        let legal_style = legal_style(drawn.iter().copied().any(has_illegal));
        let panels = figure.panels.iter().zip(drawn);
        let mut pictures: Vec<Picture> = panels
            .map(|(panel, annotations)| self.panel(figure, panel, annotations, legal_style))
            .collect();
        if let (Some(exercise), Some((figure, panel))) =
            (&self.exercise, self.game.exercise_panel())
            && figure == index
        {
            make_solvable(&mut pictures[panel], exercise);
        }
        pictures
    }

    /// A position with only its hands, which no line of the log has asked for.
    pub(crate) fn plain_picture(&self, table: &Table) -> Picture {
        let mut picture = Picture {
            position: *table.position(),
            players: table.players(),
            name: self.voice.title(self.game.outcome.number),
            plates: plates(table, None, &[], self.voice),
            ..Picture::default()
        };
        self.finish(&mut picture);
        picture
    }

    /// The picture on which the exercise is set. If the author has drawn none, it is the whole board.
    pub(crate) fn exercise_picture(&self) -> Picture {
        match (self.game.exercise_panel(), &self.exercise) {
            (Some((figure, panel)), _) => self.panels(Subject::Figure(figure)).swap_remove(panel),
            (None, Some(exercise)) => {
                let mut picture = self.plain_picture(&exercise.task.table);
                make_solvable(&mut picture, exercise);
                picture
            }
            (None, None) => self.plain_picture(self.end),
        }
    }

    fn panel(
        &self,
        figure: &Figure,
        panel: &Panel,
        annotations: &[Annotation],
        legal_style: MoveStyle,
    ) -> Picture {
        let voice = self.voice;
        let mut picture = Picture {
            position: *panel.table.position(),
            players: panel.table.players(),
            name: panel.caption.as_ref().unwrap_or(&figure.name).clone(),
            plates: plates(&panel.table, None, annotations, voice),
            captions: panel.caption.iter().cloned().map(Caption::Plain).collect(),
            ..Picture::default()
        };
        Annotator { game: self.game, last_turn: panel.last_turn, voice, legal_style }
            .annotate(&mut picture, annotations);
        self.finish(&mut picture);
        picture
    }

    /// The picture of any subject but a figure.
    pub(crate) fn picture(&self, subject: Subject) -> Picture {
        let mut picture = self.untold_picture(subject, self.annotations(subject));
        if let Some(frame) = self.frame(subject) {
            picture.captions.insert(0, Caption::Plain(self.voice.turn(frame)));
            if let Some(note) = &frame.note {
                picture.captions.insert(1, Caption::Note(note.clone()));
            }
        }
        self.finish(&mut picture);
        picture
    }

    /// Adds what follows from all the rest: the description, and the holes that the words name.
    pub(crate) fn finish(&self, picture: &mut Picture) {
        picture.description = self.voice.position_in_words(&picture.position);
        self.note_mentions(picture);
    }

    pub(crate) fn note_mentions(&self, picture: &mut Picture) {
        if self.stage.names_mentioned_holes() {
            picture.mentioned = mentioned(picture, &self.voice.header.rules.board);
        }
    }

    /// A picture without its description, or a turn's summary and note. The viewer has those in its
    /// list.
    pub(crate) fn untold_picture(&self, subject: Subject, annotations: &[Annotation]) -> Picture {
        let subject = self.original(subject);
        let table = self.table(subject);
        let mut picture =
            Picture { position: *table.position(), players: table.players(), ..Picture::default() };
        match subject {
            Subject::Turn(_) | Subject::SideTurn(_) => match self.turn_at(subject) {
                Some(at) => self.add_turn(&mut picture, at, annotations),
                None => self.add_opening(&mut picture, table),
            },
            Subject::End | Subject::Answer | Subject::Figure(_) => {
                self.set_heading(&mut picture, self.voice.final_heading().to_owned())
            }
            Subject::Error => self.add_error(&mut picture),
        }
        picture.plates = plates(table, self.active_seat(subject), annotations, self.voice);
        picture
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

    /// The position after a turn that is not the game's, such as a better move.
    pub(crate) fn supposed_turn(&self, frame: &Frame) -> Picture {
        let table = &frame.after;
        let plates = plates(table, Some(frame.turn.seat), &[], self.voice);
        let mut picture = Picture {
            position: *table.position(),
            players: table.players(),
            plates,
            ..Picture::default()
        };
        self.add_play(&mut picture, frame, true);
        picture
    }

    fn add_turn(&self, picture: &mut Picture, at: TurnAt, annotations: &[Annotation]) {
        self.add_play(picture, self.game.frame(at), matches!(at, TurnAt::Side(_)));
        let legal_style = legal_style(has_illegal(annotations));
        Annotator { game: self.game, last_turn: Some(at), voice: self.voice, legal_style }
            .annotate(picture, annotations);
    }

    fn add_play(&self, picture: &mut Picture, frame: &Frame, is_variation: bool) {
        let voice = self.voice;
        let seat = frame.turn.seat;
        let heading = voice.turn_heading(frame.turn.number, &frame.after);
        self.set_heading(
            picture,
            if is_variation { voice.in_variation(&heading) } else { heading },
        );
        match frame.turn.play {
            Play::Move(card, legal) => {
                let board = &voice.header.rules.board;
                picture.moves.push(shown_move(board, seat, card, legal, MoveStyle::Played));
            }
            Play::Unseen(Some(card)) => picture.centre = Some(Centre::Card(seat, face(card))),
            Play::Unseen(None) => picture.centre = Some(Centre::FaceDown(seat, "?")),
            Play::Fold if frame.is_pass() => {
                picture.centre = Some(Centre::FaceDown(seat, voice.pass_badge()));
            }
            Play::Fold => picture.centre = Some(Centre::FaceDown(seat, voice.fold_badge())),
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
    let Attempt { seat, card, position, obstacle, ref routes } = *attempt;
    picture.position = position;
    picture.moves.push(refused_move(seat, card, routes.clone(), obstacle));
}

fn legal_style(stands_by_illegal: bool) -> MoveStyle {
    if stands_by_illegal { MoveStyle::Approved } else { MoveStyle::Possible }
}

/// Gives a text a capital, and a full stop unless it is a question.
fn sentence(text: &str) -> String {
    let stop = if text.ends_with('?') { "" } else { "." };
    capitalised(text) + stop
}
