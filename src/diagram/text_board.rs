//! The board as text: a row for each section, with its home and its bench.

use super::Lettering;
use crate::rules::{Board, HOME_HOLES, Place, Position, Seats};

/// `names` are the colours', by seat. The gate is marked `>` and the start `*`, while they are empty.
pub(crate) fn text_board(
    board: &Board,
    players: Seats,
    position: &Position,
    lettering: &Lettering,
    names: &[&str],
    bench: &str,
) -> String {
    let cell = lettering.initials.iter().map(|initial| initial.len()).max().unwrap_or(0).max(2) + 1;
    let margin = names.iter().map(|name| name.len()).max().unwrap_or(0);
    let row = |name: &str, track: Vec<String>, home: Vec<String>, bench: &str| {
        let cells = |cells: Vec<String>| {
            cells.iter().map(|text| format!("{text:>cell$}")).collect::<String>()
        };
        format!("{name:margin$}{}  |{}  | {bench}", cells(track), cells(home)).trim_end().to_owned()
            + "\n"
    };
    let numbers = (1..=board.section_holes()).map(|number| number.to_string()).collect();
    let mut text = row(
        "",
        numbers,
        (1..=HOME_HOLES).map(|depth| format!("{}{depth}", lettering.home)).collect(),
        bench,
    );
    for seat in board.seats().iter() {
        let initial = lettering.initials[seat.index()];
        let start = board.start(seat);
        let track =
            (start + 1 - board.section_holes()..=start).map(|hole| match position.owner(hole) {
                Some(owner) => lettering.initials[owner.index()],
                None if hole == start => "*",
                None if hole == board.gate(seat) => ">",
                None => ".",
            });
        let home = (1..=HOME_HOLES)
            .map(|depth| if position.has(seat, Place::Home(depth)) { initial } else { "." });
        let benched = position
            .marbles(seat)
            .into_iter()
            .filter(|&place| place == Place::Bench && players.contains(seat));
        let benched = benched.map(|_| initial).collect::<Vec<_>>().join(" ");
        text += &row(
            names[seat.index()],
            track.map(str::to_owned).collect(),
            home.map(str::to_owned).collect(),
            &benched,
        );
    }
    text
}
