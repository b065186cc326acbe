//! Resolves any statement of play.

use super::names::Cards;
use crate::notation::{HoleName, PlayerName, Statement, WrittenAction};
use crate::replay::Header;
use crate::replay::diagnostic::Checked;
use crate::replay::op::Op;
use crate::rules::{Action, Intent, Placement};

/// Holds what an op borrows.
#[derive(Default)]
pub(crate) struct Parts {
    cards: Option<Cards>,
    intent: Option<Intent>,
    expected: Option<Placement>,
}

pub(crate) enum Resolved<'p> {
    Op(Op<'p>),
    /// One of the `place` lines that together make an `Op::Arrange`.
    Placement(Placement),
    /// A statement that has no bearing on the play, such as a figure.
    Other,
}

/// `text` is the line that the statement was read from.
pub(crate) fn resolve<'p>(
    header: &Header,
    statement: &Statement<'_>,
    text: &str,
    parts: &'p mut Parts,
) -> Checked<Resolved<'p>> {
    let op = match statement {
        Statement::Turn(turn) => {
            let seat = header.player(&turn.player)?;
            let action = action(header, &turn.action, text, parts)?;
            if turn.is_anyway { Op::TurnAnyway(seat, action) } else { Op::Turn(seat, action) }
        }
        Statement::Round(number) => Op::Round(*number),
        Statement::Deal(None) => Op::Deal(None),
        Statement::Deal(Some(dealer)) => Op::Deal(Some(header.player(dealer)?)),
        Statement::DealAnyway(None) => Op::DealAnyway(None),
        Statement::DealAnyway(Some(dealer)) => Op::DealAnyway(Some(header.player(dealer)?)),
        Statement::Dealer(dealer) => Op::Dealer(header.player(dealer)?),
        Statement::Hand(player, cards) => {
            let seat = header.player(player)?;
            Op::Hand(seat, parts.cards.insert(header.cards(cards)?))
        }
        Statement::Place(player, holes) => {
            return placement(header, player, holes, text).map(Resolved::Placement);
        }
        Statement::Expect(player, holes) => {
            let mut expected = placement(header, player, holes, text)?;
            expected.places.sort_unstable();
            Op::Expect(parts.expected.insert(expected))
        }
        Statement::Winner(player) => Op::Winner(header.player(player)?),
        Statement::Result(player) => Op::Result(header.player(player)?),
        _ => return Ok(Resolved::Other),
    };
    Ok(Resolved::Op(op))
}

fn action<'p>(
    header: &Header,
    written: &WrittenAction<'_>,
    text: &str,
    parts: &'p mut Parts,
) -> Checked<Action<'p>> {
    Ok(match written {
        WrittenAction::Move(card, written) => {
            let intent = parts.intent.insert(header.intent(written, text)?);
            Action::Move(header.card(*card)?, intent)
        }
        WrittenAction::Fold(_, cards) => Action::Fold(parts.cards.insert(header.cards(cards)?)),
        WrittenAction::Unseen(None, _) => Action::Unseen(None),
        WrittenAction::Unseen(Some(card), _) => Action::Unseen(Some(header.card(*card)?)),
    })
}

fn placement(
    header: &Header,
    player: &PlayerName<'_>,
    holes: &[HoleName],
    text: &str,
) -> Checked<Placement> {
    let seat = header.player(player)?;
    Ok(Placement { seat, places: header.holes(seat, holes, text)? })
}
