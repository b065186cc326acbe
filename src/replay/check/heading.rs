//! Gathers a game's header, until the first line of play closes it.

use super::chronicle::ParsedLine;
use super::context::Context;
use super::numbering::first_turn_number;
use crate::notation::{
    Kind, NamedColour, Statement, doubtful_colour, parse_line, players_with_colour_names,
};
use crate::replay::diagnostic::{Checked, Location};
use crate::replay::resolve::HeaderBuilder;
use crate::replay::step::State;
use crate::replay::{HeaderLine, Problem, Record};
use crate::rules::Colour;
use crate::source::{decode_line, lines};

/// How a header's `y` or `and` between two colours is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AndReading {
    Conjunction,
    /// As yellow, or as a name.
    Literal,
}

/// The colours of a `board` line further down in the header.
fn board_below(context: &Context<'_>) -> Option<Vec<Colour>> {
    let lines_read = (context.line + 1 - context.game.first_line) as usize;
    for text in lines(&context.game.bytes).skip(lines_read).map(decode_line) {
        match parse_line(&text).ok()?.statement {
            Some(Statement::Board(colours)) => {
                return Some(colours.iter().map(|colour| colour.value).collect());
            }
            None | Some(Statement::Prose(_) | Statement::Format(_)) => {}
            Some(other) if HeaderLine::of(&other).is_some() => {}
            Some(_) => break,
        }
    }
    None
}

/// A `players` line read again, if it seats a colour that is not on the board.
fn with_colours_as_names<'l>(
    context: &Context<'_>,
    line: &ParsedLine<'l>,
) -> Option<Statement<'l>> {
    let Statement::Players(players) = line.statement else { return None };
    let seats_other_than =
        |board: &[Colour]| players.iter().any(|player| !board.contains(&player.colour.value));
    let so_far = context.header.rules.board.colours();
    // Looking ahead is slow, and a line with no capital among its colours seldom needs it.
    let is_capital = |NamedColour { colour, .. }: &NamedColour<'_>| {
        line.text[colour.span.range(line.text)].starts_with(char::is_uppercase)
    };
    if !seats_other_than(so_far) && !players.iter().any(is_capital) {
        return None;
    }
    let below = board_below(context);
    let board = below.as_deref().unwrap_or(so_far);
    if !seats_other_than(board) {
        return None;
    }
    players_with_colour_names(line.text, board).map(Statement::Players)
}

#[derive(Default)]
pub(super) struct Heading {
    pub draft: HeaderBuilder,
    /// None until a header line has an "and".
    pub and_reading: Option<AndReading>,
}

impl Heading {
    pub(super) fn add(
        &mut self,
        context: &mut Context<'_>,
        kind: HeaderLine,
        line: &ParsedLine<'_>,
    ) -> Checked<()> {
        let here = context.here(line.span);
        let reread = with_colours_as_names(context, line);
        let statement = reread.as_ref().unwrap_or(line.statement);
        self.draft.add(&mut context.header, kind, statement, here)?;
        if let Statement::Players(players) = statement
            && self.and_reading != Some(AndReading::Literal)
            && let Some(colour) = doubtful_colour(players, line.text)
        {
            context.report(*Problem::DoubtfulColour(colour.value).at(colour.span), line.text);
        }
        Ok(())
    }

    /// Gives the state that play begins with. `missing_players` is the place to blame if a game has
    /// no `players` line.
    pub(super) fn close(
        &self,
        context: &mut Context<'_>,
        missing_players: Location,
    ) -> Checked<State> {
        let Context { game, header, sink, .. } = context;
        self.draft.close(header, missing_players)?;
        if header.kind == Kind::Study {
            header.first_turn = first_turn_number(game);
        }
        let state = header.table();
        if let Some(sink) = sink {
            sink.record(Record::Header(header), &state);
        }
        Ok(state)
    }
}
