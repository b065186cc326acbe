//! What a cell or a column holds.

use super::{nameless, turn_in};
use crate::notation::{Word, WrittenAction, folded, leading_keyword, month_named};

/// A spreadsheet turns some turns into dates, so a player's column may have many that are none.
const MOST_CELLS_TO_A_TURN: usize = 3;
/// The years from 1982 to 2091, as a spreadsheet counts their days.
const DAY_NUMBERS: std::ops::Range<u32> = 30_000..70_000;

pub(super) fn is_turn(cell: &str) -> bool {
    turn_in(&nameless(cell), &[]).is_some()
}

/// Whether it could be a player's first turn, which is a fold or brings a marble out.
pub(crate) fn opens_play(turn: &WrittenAction<'_>) -> bool {
    match turn {
        WrittenAction::Fold(..) => true,
        WrittenAction::Move(card, _) => card.rank.is_starter(),
        WrittenAction::Unseen(..) => false,
    }
}

pub(super) fn is_first_turn(cell: &str) -> bool {
    turn_in(&nameless(cell), &[]).is_some_and(|turn| opens_play(&turn.action))
}

pub(super) fn is_number(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// Such as `05-feb`, `2/5/2027` and `46423`.
pub(crate) fn is_date(text: &str) -> bool {
    let is_month = |word: &str| month_named(word).is_some();
    let parts = text.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty() && *part != "de");
    let parts: Vec<&str> = parts.filter(|part| !part.contains(':')).take(4).collect();
    let numbers = parts.iter().filter(|part| is_number(part)).count();
    match (parts.as_slice(), numbers) {
        ([only], _) => only.parse().is_ok_and(|day| DAY_NUMBERS.contains(&day)),
        ([first, middle, last], 3) => match (first.len(), middle.len(), last.len()) {
            (4, ..=2, ..=2) | (..=2, ..=2, 4) => true,
            // `7-5-2` is a split.
            (..=2, ..=2, ..=2) => !is_turn(text),
            _ => false,
        },
        ([_, _], 1) | ([_, _, _], 2) => parts.iter().any(|part| is_month(part)),
        _ => false,
    }
}

pub(super) fn may_be_name(cell: &str) -> bool {
    let letters: String = folded(cell).filter(|c| c.is_alphabetic()).collect();
    let is_keyword = matches!(Word::of(&letters), Some(Word::Keyword(_)));
    // A player may be called Rey or Dama, but not K.
    let is_card = is_turn(cell) && (letters.len() < 3 || cell.contains(' '));
    let is_statement = leading_keyword(cell).is_some() || turn_in(cell, &[]).is_some();
    !(letters.is_empty() || is_keyword || is_card || is_statement)
}

/// Whether the cells count rows or rounds: 1, 2, 3 or 1, 1, 2.
pub(super) fn is_counter(cells: &[&str]) -> bool {
    let numbers: Vec<u32> = cells.iter().map_while(|cell| cell.parse().ok()).collect();
    // A row of totals may stand below.
    let is_all = numbers.len() + 1 >= cells.len();
    let counts_on = numbers.windows(2).all(|two| matches!(two[1].checked_sub(two[0]), Some(0 | 1)));
    let begins_to_count = numbers.first().is_some_and(|&first| first <= 1 || numbers.len() > 3);
    is_all && counts_on && begins_to_count
}

pub(super) fn holds_turns(cells: &[&str]) -> bool {
    let turns = cells.iter().filter(|cell| is_turn(cell)).count();
    turns > 0 && MOST_CELLS_TO_A_TURN * turns >= cells.len() && !is_counter(cells)
}
