//! What a sheet's main line of play claims, line by line. Variations and pictures are left out.

use super::deed::{Act, Deed};
use super::sheet::{Row, Sheet};
use crate::notation::{Statement, parse_line, parse_line_among, turn_opening};
use crate::replay::{Header, HeaderLine, Parts, Resolved, check, resolve};
use crate::rules::{Card, Intent, Leg, Reach, Seat};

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
    pub deed: Deed,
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
        for (row, written) in sheet.rows.iter().enumerate().skip(header_end) {
            match parse_line_among(&written.text, &names).map(|line| line.statement) {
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

    /// The scripts of all headers have the same number of entries, unless a `place` is garbled.
    pub(super) fn script(&self, header: Header) -> Script {
        let mut entries: Vec<Entry> = Vec::with_capacity(self.readings.len());
        let mut is_placing = false;
        for &Reading { row, ref statement } in &self.readings {
            let Row { ref text, is_confirmed, .. } = self.sheet.rows[row];
            let deed = deed_of(&header, statement.as_ref(), text);
            let goes_on_placing = is_placing;
            is_placing = matches!(deed, Some(Deed::Arrange(_)));
            match (deed, entries.last_mut().map(|entry| &mut entry.deed)) {
                (Some(Deed::Arrange(more)), Some(Deed::Arrange(group))) if goes_on_placing => {
                    group.extend(more);
                }
                (Some(deed), _) => entries.push(Entry { row, deed, is_confirmed }),
                (None, _) => {}
            }
        }
        Script { header, entries }
    }
}

/// None for a line that has no bearing on the play.
fn deed_of(header: &Header, statement: Option<&Statement<'_>>, text: &str) -> Option<Deed> {
    let mut parts = Parts::default();
    match statement.map(|statement| resolve(header, statement, text, &mut parts)) {
        Some(Ok(Resolved::Op(op))) => Some(Deed::of(op)),
        Some(Ok(Resolved::Placement(placement))) => Some(Deed::Arrange(vec![placement])),
        Some(Ok(Resolved::Other)) => None,
        Some(Err(_)) | None => Some(Deed::Garbled(player_and_card(header, text))),
    }
}

fn player_and_card(header: &Header, text: &str) -> Option<(Seat, Card)> {
    let (player, card) = turn_opening(text)?;
    let seat = header.find_player(&player.value)?;
    Some((seat, card?.card(header.lang.unwrap_or_default())?))
}

impl Script {
    /// The input's line of an entry, or of the last one.
    pub(super) fn line(&self, sheet: &Sheet, entry: usize) -> u64 {
        let found = self.entries.get(entry).or(self.entries.last());
        found.map_or(0, |entry| sheet.rows[entry.row].line)
    }

    pub(super) fn turns(&self) -> usize {
        self.entries.iter().filter(|entry| entry.deed.is_turn()).count()
    }

    fn intents(&self) -> impl Iterator<Item = &Intent> {
        self.entries.iter().filter_map(|entry| match &entry.deed {
            Deed::Turn(_, Act::Move(_, intent)) => Some(intent),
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
