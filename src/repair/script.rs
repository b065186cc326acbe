//! What a sheet's main line of play claims, line by line. Variations and pictures are left out.

use super::claim::{Claim, Opening};
use super::sheet::{Row, Sheet};
use crate::notation::{
    Keyword, Seated, Statement, Word, leading_keyword, name_at_start, parse_line, parse_line_among,
    says_anyway, turn_opening,
};
use crate::replay::{Header, HeaderLine, OwnedAction, OwnedOp, Parts, Resolved, check, resolve};
use crate::rules::{Intent, Leg, Reach, Seat};

/// A log that says which marble moved in fewer than one of so many moves does so hardly ever.
const MOVES_TO_A_NAMED_MARBLE: usize = 10;

/// A line of play that has been parsed, and can be resolved under any header.
struct Reading<'s> {
    row: usize,
    /// None if the line cannot be read.
    statement: Option<Statement<'s>>,
}

/// A sheet, cut into its header and its play.
pub(super) struct Parsed<'s> {
    pub sheet: &'s Sheet,
    /// The first row of play.
    pub header_end: usize,
    readings: Vec<Reading<'s>>,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub row: usize,
    pub claim: Claim,
    /// The user has said that it is right.
    pub is_confirmed: bool,
}

#[derive(Clone)]
pub(super) struct Script {
    pub header: Header,
    pub entries: Vec<Entry>,
}

/// The row at which play begins.
pub(super) fn header_end(sheet: &Sheet) -> usize {
    let begins_play = |text: &str| match parse_line(text).map(|line| line.statement) {
        Ok(None | Some(Statement::Begin(..) | Statement::Format(_) | Statement::Prose(_))) => false,
        Ok(Some(statement)) => HeaderLine::of(&statement).is_none(),
        Err(_) => true,
    };
    let mut rows = sheet.rows.iter().enumerate().skip(sheet.rows_above());
    rows.find(|(_, row)| begins_play(&row.text)).map_or(sheet.rows.len(), |(index, _)| index)
}

/// None if the header has an error.
pub(super) fn header_of(sheet: &Sheet) -> Option<Header> {
    let outcome = check(&sheet.text_above(header_end(sheet)));
    outcome.is_valid().then_some(outcome.header)
}

impl<'s> Parsed<'s> {
    pub(super) fn of(sheet: &'s Sheet) -> Self {
        let header_end = header_end(sheet);
        let names = header_of(sheet).map(|header| header.listed_names()).unwrap_or_default();
        let mut readings = Vec::new();
        let mut open_variations: u32 = 0;
        for (row, written) in sheet.rows.iter().enumerate().skip(sheet.rows_above()) {
            match parse_line_among(written.unmarked(), &names).map(|line| line.statement) {
                read if written.is_marked() && open_variations == 0 => {
                    let is_turn =
                        |statement: &Statement<'_>| matches!(statement, Statement::Turn(_));
                    readings.push(Reading { row, statement: read.ok().flatten().filter(is_turn) });
                }
                _ if written.is_marked() || row < header_end => {}
                Ok(Some(Statement::Variation(_))) => open_variations += 1,
                Ok(Some(Statement::End)) => open_variations = open_variations.saturating_sub(1),
                Ok(None) => {}
                _ if open_variations > 0 => {}
                Ok(statement) => readings.push(Reading { row, statement }),
                Err(_) => readings.push(Reading { row, statement: None }),
            }
        }
        Self { sheet, header_end, readings }
    }

    /// The first row that must be mended by hand before the play below it means anything.
    pub(super) fn obstacle(&self, header: &Header) -> Option<&'s Row> {
        let is_obstacle = |reading: &&Reading<'_>| {
            let row = &self.sheet.rows[reading.row];
            let keyword = leading_keyword(&row.text).map(|(keyword, _)| keyword);
            match (&reading.statement, keyword) {
                (Some(read), Some(keyword)) => {
                    let is_late = keyword.is_header() && keyword != Keyword::Dealer;
                    let unresolved = Some(Claim::Unresolved(Opening::default()));
                    is_late || claim_of(header, Some(read), row) == unresolved
                }
                (Some(_), None) => false,
                (None, Some(keyword)) => keyword.is_header() || keyword == Keyword::Place,
                (None, None) => begins_with_soft_keyword(header, &row.text),
            }
        };
        self.readings.iter().find(is_obstacle).map(|reading| &self.sheet.rows[reading.row])
    }

    /// The scripts of all headers have the same number of entries, unless a hole is off the board.
    pub(super) fn script(&self, header: Header) -> Script {
        let mut entries: Vec<Entry> = Vec::with_capacity(self.readings.len());
        let mut is_placing = false;
        for &Reading { row, ref statement } in &self.readings {
            let is_confirmed = self.sheet.rows[row].is_confirmed;
            let claim = claim_of(&header, statement.as_ref(), &self.sheet.rows[row]);
            let goes_on_placing = is_placing;
            is_placing = matches!(claim, Some(Claim::Op(OwnedOp::Arrange(_))));
            match (claim, entries.last_mut().map(|entry| &mut entry.claim)) {
                (
                    Some(Claim::Op(OwnedOp::Arrange(more))),
                    Some(Claim::Op(OwnedOp::Arrange(group))),
                ) if goes_on_placing => {
                    group.extend(more);
                }
                (Some(claim), _) => entries.push(Entry { row, claim, is_confirmed }),
                (None, _) => {}
            }
        }
        Script { header, entries }
    }
}

/// Such a line may have been meant to open or close a variation.
fn begins_with_soft_keyword(header: &Header, text: &str) -> bool {
    let Some((first, _)) = turn_opening(text) else { return false };
    let is_soft =
        matches!(&first.value, Seated::Name(word) if matches!(Word::of(word), Some(Word::Soft(_))));
    is_soft && header.find_player(&first.value).is_none()
}

/// None for a line that has no bearing on the play, and for one with a keyword that is at fault,
/// which is no turn and no chatter.
fn claim_of(header: &Header, statement: Option<&Statement<'_>>, row: &Row) -> Option<Claim> {
    let text = row.unmarked();
    let mut parts = Parts::default();
    match statement.map(|statement| resolve(header, statement, text, &mut parts)) {
        Some(Ok(Resolved::Op(op))) if row.is_marked() => {
            Some(Claim::Marked(Claim::Op(op.owned()).into()))
        }
        Some(Ok(Resolved::Op(op))) => Some(Claim::Op(op.owned())),
        Some(Ok(Resolved::Placement(placement))) => {
            Some(Claim::Op(OwnedOp::Arrange(vec![placement])))
        }
        Some(Ok(Resolved::Other)) => None,
        Some(Err(_)) if statement.is_some_and(names_winner) => None,
        Some(Err(_)) if !matches!(statement, Some(Statement::Turn(_))) => {
            Some(Claim::Unresolved(Opening::default()))
        }
        Some(Err(_)) if opening(header, text).seat.is_some() && !row.is_marked() => {
            Some(Claim::Unresolved(opening(header, text)))
        }
        None if leading_keyword(&row.text).is_some() => None,
        Some(Err(_)) | None => Some(Claim::Unreadable(opening(header, text))),
    }
}

fn names_winner(statement: &Statement<'_>) -> bool {
    matches!(statement, Statement::Winner(_) | Statement::Result(_))
}

fn opening(header: &Header, text: &str) -> Opening {
    let Some((player, card)) = turn_opening(text) else { return Opening::default() };
    let names = header.listed_names();
    let long_name = name_at_start(&names, text).map(|(_, name)| Seated::Name(name.into()));
    let seat = header.find_player(&long_name.unwrap_or(player.value));
    Opening {
        seat,
        is_anyway: seat.is_some() && says_anyway(text, &names),
        card: card.and_then(|card| card.card(header.lang.unwrap_or_default())),
    }
}

impl Script {
    /// The input's line of an entry, or of the last one.
    pub(super) fn line(&self, sheet: &Sheet, entry: usize) -> u64 {
        let found = self.entries.get(entry).or(self.entries.last());
        found.map_or(0, |entry| sheet.rows[entry.row].line)
    }

    pub(super) fn turns(&self) -> usize {
        self.entries.iter().filter(|entry| entry.claim.is_turn()).count()
    }

    /// The player whom the log names as the winner.
    pub(super) fn winner(&self) -> Option<Seat> {
        self.entries.iter().rev().find_map(|entry| entry.claim.winner())
    }

    fn intents(&self) -> impl Iterator<Item = &Intent> {
        self.entries.iter().filter_map(|entry| match entry.claim.turn() {
            Some((_, OwnedAction::Move(_, intent))) => Some(intent),
            _ => None,
        })
    }

    pub(super) fn names_marbles(&self) -> bool {
        self.intents().any(Intent::names_marble)
    }

    /// Whether its writer hardly ever says which marble moved, so that open lines are no surprise.
    pub(super) fn leaves_marbles_open(&self) -> bool {
        let named = self.intents().filter(|intent| intent.names_marble()).count();
        named * MOVES_TO_A_NAMED_MARBLE < self.intents().count()
    }

    /// Whether most of the moves along the track are written from hole to hole.
    pub(super) fn names_holes(&self) -> bool {
        let has_holes = |intent: &&Intent| {
            matches!(intent, Intent::Single(Leg { reach: Reach::To { .. }, .. }))
        };
        let moves = self.intents().filter(|intent| **intent != Intent::Out).count();
        self.intents().filter(has_holes).count() * 2 > moves
    }
}
