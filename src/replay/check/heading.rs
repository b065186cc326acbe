//! Gathers a game's header, until the first line of play closes it.

use super::chronicle::ParsedLine;
use super::context::Context;
use super::numbering::first_turn_number;
use crate::notation::{Kind, Statement, doubtful_colour};
use crate::replay::diagnostic::{Checked, Location};
use crate::replay::resolve::Draft;
use crate::replay::step::State;
use crate::replay::{HeaderLine, Problem, Record};

/// How a header's `y` or `and` between two colours is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AndReading {
    Conjunction,
    /// As yellow, or as a name.
    Literal,
}

#[derive(Default)]
pub(super) struct Heading {
    pub draft: Draft,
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
        self.draft.add(&mut context.header, kind, line.statement, here)?;
        if let Statement::Players(players) = line.statement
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
