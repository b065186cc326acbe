//! Builds the picture of a turn, a figure or an error.

use super::annotations::annotate;
use crate::diagram::{
    Arrow, ArrowStyle, Callout, CalloutStyle, Caption, Centre, Face, Lettering, Picture, Plate,
    PlateHand, Stage, Theme,
};
use crate::notation::{Lang, Word};
use crate::replay::{Annotation, Frame, Game, Pictured};
use crate::rules::{Board, Card, Move, Play, Route, RouteKind, Seat, Spot, Table};
use crate::words::{Voice, capitalised};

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

pub(super) fn lettering(board: &Board, lang: Lang) -> Lettering {
    Lettering {
        initials: board.colours().iter().map(|colour| colour.initial(lang)).collect(),
        home: Word::HomeInitial.text(lang),
        ids: board.colours().iter().map(|colour| colour.name(Lang::En)).collect(),
    }
}

fn face(card: Card) -> Face {
    Face {
        rank: card.rank.symbol(),
        suit: card.suit.map(|suit| suit.symbol()),
        is_red: card.suit.is_some_and(|suit| suit.is_red()),
    }
}

/// A swap's two routes are one arrow.
pub(super) fn arrows(routes: Vec<Route>, style: ArrowStyle) -> impl Iterator<Item = Arrow> {
    let drawn = if routes.first().is_some_and(|route| route.kind == RouteKind::Swap) {
        1
    } else {
        routes.len()
    };
    routes.into_iter().take(drawn).map(move |route| Arrow { route, style })
}

/// Adds a legal move's arrows, and the numbers of a split's parts.
pub(super) fn add_move(
    picture: &mut Picture,
    board: &Board,
    seat: Seat,
    legal: Move,
    style: ArrowStyle,
) {
    picture.arrows.extend(arrows(legal.routes(board, seat), style));
    if let Move::Split(first, second) = legal {
        picture.callouts.extend([("1", first), ("2", second)].map(|(text, step)| Callout {
            spot: Spot::Place(seat, step.from),
            text: text.to_owned(),
            style: CalloutStyle::Number(seat),
        }));
    }
}

impl<'a> Illustrator<'a> {
    /// None if the game's header is at fault, so that there is no board.
    pub(crate) fn new(game: &'a Game, lang: Lang, theme: &Theme) -> Option<Self> {
        let (header, end) = (game.header(), game.outcome.table.as_ref()?);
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

    /// For the answer's copy, the picture that it is a copy of.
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
            let told = [Caption::Plain(self.voice.turn(frame))]
                .into_iter()
                .chain(frame.note.clone().map(Caption::Note));
            picture.captions.splice(..0, told);
        }
        picture
    }

    /// Without its description, or a turn's summary and note: the viewer has those in its list.
    pub(super) fn untold_picture(&self, subject: Subject, annotations: &[Annotation]) -> Picture {
        let subject = self.original(subject);
        let (voice, table) = (self.voice, self.table(subject));
        let mut picture =
            Picture { position: *table.position(), players: table.players(), ..Picture::default() };
        let (mut active, title) = (None, voice.title(self.game.outcome.number));
        let subtitle = match (subject, self.frame(subject)) {
            (_, Some(frame)) => {
                active = Some(frame.turn.seat);
                self.add_turn(&mut picture, frame);
                annotate(
                    &mut picture,
                    annotations,
                    &self.game.frames[..frame.turn.number as usize],
                    true,
                    voice,
                );
                voice.turn_heading(frame.turn.number, table)
            }
            (Subject::Turn(_), None) => {
                picture.captions.push(Caption::Plain(voice.opening_caption(table)));
                voice.opening_heading().to_owned()
            }
            (Subject::Figure(index), _) => {
                let figure = &self.game.figures[index];
                annotate(
                    &mut picture,
                    annotations,
                    &self.game.frames[..figure.turns_before],
                    false,
                    voice,
                );
                picture.captions.extend(figure.caption.clone().map(Caption::Plain));
                figure.caption.clone().unwrap_or_else(|| figure.name.clone())
            }
            (Subject::End | Subject::Answer, _) => voice.final_heading().to_owned(),
            (Subject::Error, _) => {
                active = self.add_error(&mut picture);
                voice.error_heading(self.game.outcome.first_error_line.unwrap_or_default())
            }
        };
        if matches!(subject, Subject::Figure(_)) {
            picture.name = subtitle;
        } else {
            picture.name = format!("{title} · {subtitle}");
            (picture.title, picture.subtitle) = (Some(title), Some(subtitle));
        }
        picture.plates = self.plates(table, active);
        picture
    }

    /// For a page that sets the title and the caption itself.
    pub(super) fn bare_picture(&self, subject: Subject) -> Picture {
        let mut picture = Picture { title: None, subtitle: None, ..self.picture(subject) };
        picture.captions.retain(|caption| matches!(caption, Caption::Reason(_)));
        picture
    }

    /// What stands in for a bare picture where there can be only text.
    pub(super) fn in_words(&self, subject: Subject, picture: &Picture) -> String {
        let (voice, position) = (self.voice, self.table(subject).position());
        let in_play =
            picture.players.iter().filter(|&seat| position.in_play(seat).next().is_some());
        let marbles = in_play.map(|seat| {
            format!("{}: {}.", voice.subject(seat), voice.marbles_in_words(position, seat))
        });
        let reasons = picture.captions.iter().filter_map(|caption| {
            if let Caption::Reason(text) = caption { Some(format!("✗ {text}")) } else { None }
        });
        marbles.chain(reasons).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn plates(&self, table: &Table, active: Option<Seat>) -> Vec<Plate> {
        table
            .players()
            .iter()
            .filter_map(|seat| self.plate(table, seat, active == Some(seat)))
            .collect()
    }

    /// In a study, only a player with something to show has a plate.
    fn plate(&self, table: &Table, seat: Seat, is_active: bool) -> Option<Plate> {
        let (voice, hand) = (self.voice, table.hand(seat));
        let badge = match seat {
            _ if table.winner() == Some(seat) => Some(voice.winner_badge()),
            _ if table.dealer() == Some(seat) => Some(voice.dealer_badge()),
            _ => None,
        };
        let hand = match hand.is_known() {
            true => Some(PlateHand::Known(hand.cards().into_iter().map(face).collect())),
            false => (!table.is_study()).then_some(PlateHand::Hidden(hand.len())),
        };
        let is_needed = hand.is_some() || badge.is_some() || voice.header.name(seat).is_some();
        is_needed.then(|| Plate { seat, name: voice.label(seat), badge, is_active, hand })
    }

    fn add_turn(&self, picture: &mut Picture, frame: &Frame) {
        let (voice, seat) = (self.voice, frame.turn.seat);
        picture.centre = Some(match frame.turn.play {
            Play::Move(card, _) | Play::Unseen(Some(card)) => Centre::Card(seat, face(card)),
            Play::Fold => Centre::FaceDown(seat, voice.fold_badge()),
            Play::Unseen(None) => Centre::FaceDown(seat, "?"),
        });
        if let Some(legal) = frame.turn.play.legal_move() {
            add_move(picture, &voice.header.rules.board, seat, legal, ArrowStyle::Played);
        }
    }

    /// Returns the player at fault, if there is one.
    fn add_error(&self, picture: &mut Picture) -> Option<Seat> {
        let (voice, error) = (self.voice, self.game.outcome.first_error()?);
        let sentence = |text: String| {
            if text.ends_with('?') { capitalised(&text) } else { capitalised(&text) + "." }
        };
        picture
            .captions
            .push(Caption::Alert(sentence(voice.problem(&error.problem).in_one_line())));
        picture.captions.push(Caption::Note(error.excerpt.clone()));
        picture.captions.extend(
            error.hints.iter().take(4).map(|hint| Caption::Plain(sentence(voice.hint(hint)))),
        );
        let attempt = error.attempt.as_ref()?;
        picture.position = attempt.position;
        picture.centre = attempt.card.map(|card| Centre::Card(attempt.seat, face(card)));
        let routes = attempt
            .routes
            .iter()
            .filter(|route| route.kind != RouteKind::ToBench)
            .cloned()
            .collect();
        picture.arrows.extend(arrows(routes, ArrowStyle::Illegal));
        Some(attempt.seat)
    }
}
