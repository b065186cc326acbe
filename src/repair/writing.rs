//! An edit as text. A line keeps all but the words that change.

use std::ops::Range;

use super::amendment::{Amendment, Change};
use super::claim::Claim;
use super::edit::Edit;
use super::script::Script;
use super::sheet::{Row, Sheet};
use super::style::{Style, turn_line};
use crate::notation::{MoveWord, Statement, Word, WrittenAction, is_separator, parse_line_among};
use crate::replay::{OwnedAction, OwnedOp, Slip, State};
use crate::rules::{Card, Intent, Seat};

pub(super) struct Writer<'a> {
    pub sheet: &'a Sheet,
    pub script: &'a Script,
    pub style: Style,
    names: Vec<String>,
}

/// A line without its comment, or the empty cells at its end.
pub(super) fn statement_of<'t>(names: &[String], text: &'t str) -> &'t str {
    match parse_line_among(text, names) {
        Ok(line) => &text[..line.span.range(text).end],
        Err(_) => text,
    }
}

fn spliced(names: &[String], text: &str, range: Range<usize>, new: &str) -> String {
    let statement = statement_of(names, text);
    let before = statement.get(..range.start).unwrap_or(statement);
    format!("{before}{new}{}", statement.get(range.end..).unwrap_or_default())
}

fn number_of(names: &[String], text: &str) -> Option<(u32, Range<usize>)> {
    let number = turn_line(names, text)?.number?;
    Some((number.value, number.span.range(text)))
}

fn indentation(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(is_separator).len()]
}

impl<'a> Writer<'a> {
    pub(super) fn new(sheet: &'a Sheet, script: &'a Script) -> Self {
        Self { sheet, script, style: Style::of(sheet, script), names: script.header.listed_names() }
    }

    fn row(&self, entry: usize) -> Option<&'a Row> {
        Some(&self.sheet.rows[self.script.entries.get(entry)?.row])
    }

    /// `state` is how the game stands above the edit, if it can stand only one way.
    pub(super) fn amendment(&self, edit: &Edit, state: Option<&State>) -> Option<Amendment> {
        let row = self.row(edit.at)?;
        let rewritten = |new: String| vec![row.rewritten(Some(new))];
        let changes = match (edit.slip, edit.inserts.as_slice()) {
            (_, []) => vec![row.rewritten(None)],
            (Slip::StopsEarly, [Claim::Op(OwnedOp::Result(seat))]) => {
                rewritten(format!("{}{}", indentation(&row.text), self.style.result(*seat)))
            }
            (Slip::Marked, [Claim::Marked(_)]) => {
                rewritten(statement_of(&self.names, row.unmarked()).to_owned())
            }
            (Slip::Unreadable, [claim]) => rewritten(self.new_line(edit.at, claim, state)?),
            (Slip::Order, _) => exchanged(&self.names, row, self.row(edit.at + 1)?),
            (Slip::Card(card), [claim]) => rewritten(self.with_card(edit.at, card, claim)?),
            (Slip::Player(seat), _) => rewritten(self.with_player(&row.text, seat)?),
            (Slip::Miscount(_), [turn, Claim::Op(OwnedOp::Arrange(placements))]) => {
                let mut changes = Vec::new();
                if let Some((_, OwnedAction::Unseen(_))) = turn.turn() {
                    changes = rewritten(with_move(&self.names, &row.text, " ?")?);
                }
                for placement in placements {
                    let text = self.style.placement(placement);
                    changes.push(row.followed_by(format!("{}{text}", indentation(&row.text))));
                }
                changes
            }
            (_, [claim]) if edit.removes == 0 => {
                vec![row.preceded_by(self.new_line(edit.at, claim, state)?)]
            }
            (_, [claim]) => {
                let (seat, act) = claim.turn()?;
                rewritten(self.with_act(row.unmarked(), seat, act, state)?)
            }
            _ => return None,
        };
        (!changes.is_empty()).then_some(Amendment { slip: edit.slip, changes })
    }

    /// A turn that is written afresh, at or above this entry.
    fn new_line(&self, entry: usize, claim: &Claim, state: Option<&State>) -> Option<String> {
        let (seat, act) = claim.turn()?;
        let turn = self.style.turn(seat, &self.action(seat, act, state));
        let mut line = format!("{}{turn}", self.opening_above(entry));
        if claim.is_anyway() {
            line.extend([" ", self.style.spelling.lang.anyway_among(&self.names)]);
        }
        Some(line)
    }

    fn with_card(&self, entry: usize, card: Card, claim: &Claim) -> Option<String> {
        let text = &self.row(entry)?.text;
        let index = match (&self.script.entries[entry].claim, claim) {
            (Claim::Op(OwnedOp::Hand(_, old)), Claim::Op(OwnedOp::Hand(_, new)))
            | (
                Claim::Op(OwnedOp::Turn(_, OwnedAction::Fold(old))),
                Claim::Op(OwnedOp::Turn(_, OwnedAction::Fold(new))),
            )
            | (
                Claim::Op(OwnedOp::TurnAnyway(_, OwnedAction::Fold(old))),
                Claim::Op(OwnedOp::TurnAnyway(_, OwnedAction::Fold(new))),
            ) => old.iter().zip(new).position(|(old, new)| old != new)?,
            _ => 0,
        };
        let replaced = *parse_line_among(text, &self.names).ok()?.statement?.cards().get(index)?;
        Some(spliced(
            &self.names,
            text,
            replaced.span.range(text),
            &self.style.card(card, replaced),
        ))
    }

    fn with_player(&self, text: &str, seat: Seat) -> Option<String> {
        let span = match parse_line_among(text, &self.names).ok()?.statement? {
            Statement::Turn(turn) => turn.player.span,
            Statement::Winner(player) => player.span,
            _ => return None,
        };
        Some(spliced(&self.names, text, span.range(text), &self.style.player(seat)))
    }

    fn with_act(
        &self,
        text: &str,
        seat: Seat,
        act: &OwnedAction,
        state: Option<&State>,
    ) -> Option<String> {
        let turn = turn_line(&self.names, text)?;
        if let OwnedAction::Move(card, intent) = act
            && !matches!(turn.action, WrittenAction::Unseen(None, _))
            && let Some(new) =
                with_move(&self.names, text, &self.after_card(seat, *card, intent, state))
        {
            return Some(new);
        }
        let action = turn.action.move_span().range(text);
        Some(spliced(&self.names, text, action, &self.action(seat, act, state)))
    }

    fn after_card(&self, seat: Seat, card: Card, intent: &Intent, state: Option<&State>) -> String {
        let restated = state.map(|state| state.mover(seat)).and_then(|mover| {
            let legal = mover.judge(card.rank, intent).ok()?;
            Some(self.style.intent(mover, card.rank, legal))
        });
        self.style.after_card(card.rank, restated.as_ref().unwrap_or(intent))
    }

    /// All of a turn that follows its player.
    fn action(&self, seat: Seat, act: &OwnedAction, state: Option<&State>) -> String {
        match act {
            OwnedAction::Move(card, intent) => {
                format!("{card}{}", self.after_card(seat, *card, intent, state))
            }
            OwnedAction::Fold(shown) => {
                let fold = Word::Move(MoveWord::Fold).text(self.style.spelling.lang);
                shown.iter().fold(fold.to_owned(), |text, card| format!("{text} {card}"))
            }
            OwnedAction::Unseen(_) => "?".to_owned(),
        }
    }

    /// What stands before the player on a line that is added above an entry. It has a number if the
    /// log's numbers leave one out there.
    fn opening_above(&self, entry: usize) -> String {
        let is_turn = |&other: &usize| self.script.entries[other].claim.is_turn();
        let text_of = |other| self.row(other).map(|row| row.text.as_str());
        let above = (0..entry).rev().find(is_turn).and_then(text_of);
        let below = (entry..self.script.entries.len()).find(is_turn).and_then(text_of);
        let numbered = || {
            let text = above?;
            let (number, digits) = number_of(&self.names, text)?;
            let is_free = below
                .and_then(|text| number_of(&self.names, text))
                .is_none_or(|(next, _)| next > number + 1);
            let player = turn_line(&self.names, text)?.player.span.range(text);
            let mark = text.get(digits.end..player.start)?;
            is_free.then(|| format!("{}{}{mark}", indentation(text), number + 1))
        };
        numbered().unwrap_or_else(|| above.or(below).map_or("", indentation).to_owned())
    }
}

/// The turn with something else after its card.
fn with_move(names: &[String], text: &str, after_card: &str) -> Option<String> {
    let action = turn_line(names, text)?.action;
    let card = action.card_span().range(text);
    let told = action.move_span().range(text);
    if told.start >= card.end && !card.is_empty() {
        return Some(spliced(names, text, card.end..told.end, after_card));
    }
    // In everyday words the card stands among the clauses, and a swap may leave it unsaid.
    let card = match (&text[card], &action) {
        ("", WrittenAction::Move(card, _)) => card.rank.symbol(),
        (written, _) => written,
    };
    Some(spliced(names, text, told, &format!("{card}{after_card}")))
}

/// Numbers that are in order stay where they are.
fn exchanged(names: &[String], first: &Row, second: &Row) -> Vec<Change> {
    let mut upper = statement_of(names, &second.text).to_owned();
    let mut lower = statement_of(names, &first.text).to_owned();
    if let Some((high, in_upper)) = number_of(names, &upper)
        && let Some((low, in_lower)) = number_of(names, &lower)
        && low < high
    {
        upper.replace_range(in_upper, &low.to_string());
        lower.replace_range(in_lower, &high.to_string());
    }
    vec![first.rewritten(Some(upper)), second.rewritten(Some(lower))]
}
