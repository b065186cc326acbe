//! The one way from a state to the next. It knows no line, file or sink.

use super::Problem;
use super::op::Op;
use crate::rules::{Action, Breach, Card, Place, Placement, Play, Seat, Table};

/// A game in progress is the engine's table and nothing more. It is `Copy`, so a fork is an
/// assignment. It is `Eq` and `Hash` and counts no turns, so a search can merge equal states.
pub(crate) type State = Table;

/// What an op did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event<'op> {
    Round,
    Deal,
    /// With the dealer, if the op names one.
    DealAnyway(Option<Seat>),
    /// The rule that an `anyway` has waived, and the player who broke it. The op's own event follows.
    Irregular(Option<Seat>, Breach),
    Dealer(Seat),
    Hand(Seat, &'op [Card]),
    Turn {
        seat: Seat,
        play: Play,
        shown: &'op [Card],
    },
    /// A bare fold by a player who is sitting out. It is no turn, and changes nothing.
    Reminder(Seat),
    Arranged,
    Expected(&'op Placement),
    Won(Seat),
    /// The winner is named, and the turns do not show it.
    Declared(Seat),
}

/// The state that an op leads to, and what the op did. A hand or a turn brings on a deal if one is
/// due.
pub(crate) fn step(mut state: State, op: Op<'_>) -> Result<(State, Event<'_>), Problem> {
    // Every op that is accepted has an event, and its own comes last.
    let mut last = Event::Round;
    step_in_place(&mut state, op, |event, _| last = event)?;
    Ok((state, last))
}

/// `step` for a driver that never goes back, and so need not copy the state. With the copy,
/// `check` takes a quarter longer.
///
/// `observe` hears of each event, with the state that it leaves. A deal that the op brings on is an
/// event too, and stays even if the op is refused. A refused op changes nothing else.
#[inline(always)]
pub(crate) fn step_in_place<'op>(
    state: &mut State,
    op: Op<'op>,
    mut observe: impl FnMut(Event<'op>, &State),
) -> Result<(), Problem> {
    match op {
        Op::Turn(seat, Action::Fold([])) if state.is_sitting_out(seat) => {
            observe(Event::Reminder(seat), state);
        }
        Op::Turn(seat, action) => {
            deal_if_due(state, &mut observe)?;
            let play = state.play(seat, action).map_err(by(seat))?;
            observe(Event::Turn { seat, play, shown: action.shown() }, state);
        }
        Op::TurnAnyway(seat, action) => turn_anyway(state, seat, action, &mut observe)?,
        Op::DealAnyway(dealer) => deal_anyway(state, dealer, &mut observe)?,
        Op::Hand(seat, cards) => {
            deal_if_due(state, &mut observe)?;
            state.show_hand(seat, cards).map_err(by(seat))?;
            observe(Event::Hand(seat, cards), state);
        }
        Op::Round(number) => {
            state.begin_round(number).map_err(|breach| Problem::Breach(None, breach))?;
            observe(Event::Round, state);
        }
        Op::Deal(dealer) => deal(state, dealer, &mut observe)?,
        Op::Dealer(seat) => {
            state.name_dealer(seat).map_err(by(seat))?;
            observe(Event::Dealer(seat), state);
        }
        Op::Arrange(placements) => {
            arrange(state, placements)?;
            observe(Event::Arranged, state);
        }
        Op::Expect(expected) => {
            check_marbles(state, expected)?;
            observe(Event::Expected(expected), state);
        }
        Op::Result(seat) if state.winner().is_none() => {
            state.declare_winner(seat);
            observe(Event::Declared(seat), state);
        }
        Op::Winner(claimed) | Op::Result(claimed) => {
            check_winner(state, claimed)?;
            observe(Event::Won(claimed), state);
        }
    }
    Ok(())
}

fn by(seat: Seat) -> impl Fn(Breach) -> Problem {
    move |breach| Problem::Breach(Some(seat), breach)
}

#[inline(always)]
fn deal_if_due<'op>(
    state: &mut State,
    observe: &mut impl FnMut(Event<'op>, &State),
) -> Result<(), Problem> {
    if state.needs_deal() { deal(state, None, observe) } else { Ok(()) }
}

#[inline(always)]
fn deal<'op>(
    state: &mut State,
    dealer: Option<Seat>,
    observe: &mut impl FnMut(Event<'op>, &State),
) -> Result<(), Problem> {
    let opens_round = state.needs_round();
    state.deal(dealer).map_err(|breach| Problem::Breach(dealer, breach))?;
    if opens_round {
        observe(Event::Round, state);
    }
    observe(Event::Deal, state);
    Ok(())
}

#[cold]
fn turn_anyway<'op>(
    state: &mut State,
    seat: Seat,
    action: Action<'op>,
    observe: &mut impl FnMut(Event<'op>, &State),
) -> Result<(), Problem> {
    deal_if_due(state, observe)?;
    let (play, waived) = state.play_anyway(seat, action).map_err(by(seat))?;
    if let Some(breach) = waived {
        observe(Event::Irregular(Some(seat), breach), state);
    }
    observe(Event::Turn { seat, play, shown: action.shown() }, state);
    Ok(())
}

/// A round that opens before it is due has no event, since a `round` line there would be an error.
#[cold]
fn deal_anyway<'op>(
    state: &mut State,
    dealer: Option<Seat>,
    observe: &mut impl FnMut(Event<'op>, &State),
) -> Result<(), Problem> {
    let is_round_due = state.needs_round();
    let waived = state.deal_anyway(dealer).map_err(|breach| Problem::Breach(dealer, breach))?;
    if is_round_due {
        observe(Event::Round, state);
    }
    if let Some(breach) = waived {
        observe(Event::Irregular(dealer, breach), state);
    }
    observe(Event::DealAnyway(dealer), state);
    Ok(())
}

fn arrange(state: &mut State, placements: &[Placement]) -> Result<(), Problem> {
    if state.is_winner_declared() {
        state.check_unfinished().map_err(|breach| Problem::Breach(None, breach))?;
    }
    let arranged = state.position().arranged(placements);
    let position = arranged.map_err(|(seat, fault)| Problem::BadPosition(seat, fault))?;
    state.set_position(position);
    Ok(())
}

fn check_marbles(state: &State, expected: &Placement) -> Result<(), Problem> {
    let seat = expected.seat;
    let actual: Vec<Place> = state.position().in_play(seat).collect();
    if actual != expected.places {
        return Err(Problem::WrongPosition { seat, actual });
    }
    Ok(())
}

fn check_winner(state: &State, claimed: Seat) -> Result<(), Problem> {
    let actual = state.winner();
    if actual != Some(claimed) {
        let at_home = state.position().count_at_home(claimed);
        return Err(Problem::WrongWinner { claimed, actual, at_home });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::notation::parse_line;
    use crate::replay::resolve::{Parts, Resolved, resolve};
    use crate::replay::{Code, Header, check};
    use crate::source::GameText;

    fn opening(log: &str) -> (Header, State) {
        let outcome = check(&GameText::alone(log));
        assert!(outcome.is_valid());
        (outcome.header, outcome.table.unwrap())
    }

    fn op<'p>(header: &Header, line: &str, parts: &'p mut Parts) -> Op<'p> {
        let statement = parse_line(line).unwrap().statement.unwrap();
        match resolve(header, &statement, line, parts) {
            Ok(Resolved::Op(op)) => op,
            _ => panic!("{line} is no op"),
        }
    }

    fn after(header: &Header, state: State, lines: &[&str]) -> State {
        let mut parts = Parts::default();
        lines.iter().fold(state, |state, line| step(state, op(header, line, &mut parts)).unwrap().0)
    }

    #[test]
    fn a_state_is_small() {
        assert!(size_of::<State>() <= 336, "{}", size_of::<State>());
    }

    #[test]
    fn stepping_gives_the_state_that_checking_does() {
        let lines = ["blue K out", "red A out", "blue 4 back", "expect blue B14", "red 5"];
        let (header, start) = opening("players red blue");
        let (_, checked) = opening(&format!("players red blue\n{}", lines.join("\n")));
        assert_eq!(after(&header, start, &lines), checked);
    }

    #[test]
    fn forks_part_and_equal_ones_merge() {
        let (header, start) = opening("players red blue\nplace red R1\nplace blue G1");
        let forks = [
            after(&header, start, &["red 2", "blue 5", "red 3"]),
            after(&header, start, &["red 3", "blue 5", "red 2"]),
            after(&header, start, &["red 3", "blue 6", "red 2"]),
        ];
        assert_eq!(forks[0], forks[1]);
        assert_eq!(HashSet::from(forks).len(), 2);
    }

    #[test]
    fn a_refused_op_leaves_the_state_as_it_was() {
        let (header, start) = opening("players red blue\nhand red K 2 3 5 6\nred K out");
        let refusals = [
            ("red 2", Code::OutOfTurn),
            ("blue 5 out", Code::NotAStarter),
            ("blue fold 2 3 5 6 K", Code::MustMove),
            ("hand blue 2 3 5 6 8", Code::DealOrder),
            ("deal", Code::DealOrder),
            ("round 2", Code::DealOrder),
            ("dealer red", Code::WrongDealer),
            ("expect red R1", Code::WrongResult),
            ("winner red", Code::WrongResult),
        ];
        for (line, code) in refusals {
            let mut state = start;
            let mut parts = Parts::default();
            let refused = op(&header, line, &mut parts);
            let problem = step_in_place(&mut state, refused, |_, _| {}).unwrap_err();
            assert_eq!(problem.code(), code, "{line}");
            assert_eq!(state, start, "{line}");
        }
    }
}
