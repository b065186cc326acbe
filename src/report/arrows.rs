//! The arrows that show a move.

use crate::diagram::{Arrow, ArrowStyle, Callout, CalloutStyle, Picture};
use crate::rules::{Board, Move, Route, RouteKind, Seat, Spot};

/// An arrow for each route, except that a swap's two routes are one arrow.
pub(super) fn arrows(mut routes: Vec<Route>, style: ArrowStyle) -> impl Iterator<Item = Arrow> {
    let is_swap = routes.first().is_some_and(|route| route.kind == RouteKind::Swap);
    if is_swap {
        routes.truncate(1);
    }
    routes.into_iter().map(move |route| Arrow { route, style })
}

/// The same as [`arrows`], without those that take a captured marble to its bench.
pub(super) fn arrows_without_captures(
    mut routes: Vec<Route>,
    style: ArrowStyle,
) -> impl Iterator<Item = Arrow> {
    routes.retain(|route| route.kind != RouteKind::ToBench);
    arrows(routes, style)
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
        for (number, step) in [("1", first), ("2", second)] {
            picture.callouts.push(Callout {
                spot: Spot::Place(seat, step.from),
                text: number.to_owned(),
                style: CalloutStyle::Number(seat),
            });
        }
    }
}
