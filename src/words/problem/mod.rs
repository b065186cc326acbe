//! What is wrong with a log, apart from broken rules of play.

mod header;
mod reading;
mod warning;

use super::Voice;
use super::grammar::{Noun, count};
use super::said::{Said, said};
use crate::notation::Lang;
use crate::replay::Problem;
use crate::rules::{Colour, PositionFault, Seat};

impl Voice<'_> {
    pub(crate) fn problem(self, problem: &Problem) -> Said {
        let lang = self.lang;
        match problem {
            Problem::Unreadable { kind, found } => reading::unreadable(lang, *kind, found),
            Problem::SuitLetter { letter, lang: of_game } => {
                reading::suit_letter(lang, *letter, *of_game)
            }
            Problem::Misplaced(what) => reading::misplaced(lang, *what),
            Problem::NotText(kind) => reading::not_text(lang, *kind),
            Problem::Limit(limit) => reading::over_limit(lang, *limit),
            Problem::Header(fault) => header::fault(lang, fault),
            Problem::UnknownName(name) => unknown_name(lang, name),
            Problem::NotPlaying(colour) => not_playing(lang, *colour),
            Problem::NoSuchHole(text) => self.no_such_hole(text),
            Problem::NotOnBoard(colour) => not_on_board(lang, *colour),
            Problem::BadPosition(seat, fault) => said(
                lang.pick("the marbles cannot stand like this", "las canicas no pueden quedar así"),
                self.position_fault(*seat, *fault),
            ),
            Problem::Breach(seat, breach) => self.breach(*seat, *breach),
            Problem::WrongPosition { seat, actual } => {
                said(untrue(lang), self.marbles_at(*seat, actual))
            }
            Problem::WrongWinner { actual: Some(winner), .. } => {
                let winner = self.who(*winner);
                said(untrue(lang), tr!(lang, "the winner is {winner}", "quien ganó fue {winner}"))
            }
            Problem::WrongWinner { claimed, at_home, .. } => self.has_not_won(*claimed, *at_home),
            Problem::DuplicateFigure { first_line } => duplicate_figure(lang, *first_line),
            Problem::NotIllegal => not_illegal(lang),
            &Problem::NoSolution { seat, goal, why, has_others } => {
                self.no_solution(seat, goal, why, has_others)
            }
            Problem::Unchecked(seat) => warning::unchecked(self, *seat),
            Problem::Corrected(seat) => warning::corrected(self, *seat),
            Problem::Irregular(seat, breach) => warning::irregular(self, *seat, *breach),
            Problem::SittingOut(seat) => warning::sitting_out(self, *seat),
            Problem::TurnNumber { written, actual } => {
                warning::turn_number(lang, *written, *actual)
            }
            Problem::DoubtfulColour(colour) => warning::doubtful_colour(lang, *colour),
            Problem::MarkedLine => warning::marked_line(lang),
            Problem::DeviceName => warning::device_name(lang),
            Problem::OutdatedDrawing { place_line } => warning::outdated_drawing(lang, *place_line),
            Problem::SkippedLines(lines) => warning::skipped_lines(lang, *lines),
        }
    }

    fn no_such_hole(self, text: &str) -> Said {
        let lang = self.lang;
        let holes = self.header.rules.board.section_holes();
        said(
            no_hole(lang),
            tr!(
                lang,
                "`{text}` is neither a colour with 1 to {holes}, nor H1 to H4",
                "`{text}` no es un espacio de pista (un color y un número del 1 al {holes}) ni de \
                 casa (C1 a C4)"
            ),
        )
    }

    fn has_not_won(self, claimed: Seat, at_home: usize) -> Said {
        let lang = self.lang;
        let who = self.who(claimed);
        let marbles = count(lang, at_home, Noun::Marble);
        said(
            untrue(lang),
            tr!(
                lang,
                "{who} has {marbles} home, and has not won",
                "{who} tiene {marbles} en casa y no ha ganado"
            ),
        )
    }

    fn position_fault(self, seat: Seat, fault: PositionFault) -> String {
        let lang = self.lang;
        let who = self.who(seat);
        match fault {
            PositionFault::TooManyMarbles => {
                tr!(lang, "{who} has only four", "{who} solo tiene cuatro")
            }
            PositionFault::SharedHole(place) => {
                let hole = self.hole(place);
                tr!(lang, "two would share {hole}", "habría dos en {hole}")
            }
            PositionFault::TwoFullHomes => {
                tr!(lang, "two players would have won", "habría dos ganadores")
            }
            PositionFault::PlacedTwice => tr!(
                lang,
                "{who} is placed twice; one line holds all of a player's marbles",
                "{who} se coloca dos veces; todas sus canicas van en una sola línea"
            ),
        }
    }
}

fn no_player(lang: Lang) -> &'static str {
    lang.pick("no such player", "ese jugador no está en la partida")
}

fn no_hole(lang: Lang) -> &'static str {
    lang.pick("this board has no such hole", "este tablero no tiene ese espacio")
}

fn untrue(lang: Lang) -> &'static str {
    lang.pick("the log says something that is not so", "el registro dice algo que no es cierto")
}

fn unknown_name(lang: Lang, name: &str) -> Said {
    said(
        no_player(lang),
        tr!(lang, "nobody here is called `{name}`", "aquí nadie se llama `{name}`"),
    )
}

fn not_playing(lang: Lang, colour: Colour) -> Said {
    let colour = colour.name(lang);
    said(no_player(lang), tr!(lang, "{colour} is not playing", "el {colour} no está jugando"))
}

fn not_on_board(lang: Lang, colour: Colour) -> Said {
    let colour = colour.name(lang);
    said(
        no_hole(lang),
        tr!(lang, "{colour} is not one of its colours", "el {colour} no es uno de sus colores"),
    )
}

fn duplicate_figure(lang: Lang, first_line: u64) -> Said {
    said(
        lang.pick("two figures cannot share a name", "dos figuras no pueden llamarse igual"),
        tr!(
            lang,
            "line {first_line} has this one already",
            "la línea {first_line} ya usa este nombre"
        ),
    )
}

fn not_illegal(lang: Lang) -> Said {
    said(
        lang.pick(
            "this move cannot be crossed out, because it is legal",
            "esta jugada no se puede tachar, porque sí se vale",
        ),
        lang.pick("the rules allow it", "las reglas la permiten"),
    )
}
