//! The board as text: a row for each section, with its home and its bench.

use super::picture::Lettering;
use crate::rules::{Board, HOME_HOLES, Place, Position, Seat, Seats};

/// A hole's number has up to two digits.
const NUMBER_WIDTH: usize = 2;

struct Row<'a> {
    name: &'a str,
    track: Vec<String>,
    home: Vec<String>,
    bench: String,
}

impl Row<'_> {
    fn line(&self, name_width: usize, cell_width: usize) -> String {
        let aligned = |cells: &[String]| -> String {
            cells.iter().map(|cell| format!("{cell:>cell_width$}")).collect()
        };
        let Self { name, bench, .. } = self;
        let track = aligned(&self.track);
        let home = aligned(&self.home);
        let line = format!("{name:name_width$}{track}  |{home}  | {bench}");
        format!("{}\n", line.trim_end())
    }
}

/// `names` are the colours' names, by seat. The gate is marked `>` and the start `*`, while they
/// are empty.
pub(crate) fn text_board(
    board: &Board,
    players: Seats,
    position: &Position,
    lettering: &Lettering,
    names: &[&str],
    bench: &str,
) -> String {
    let mut rows = vec![Row {
        name: "",
        track: (1..=board.section_holes()).map(|number| number.to_string()).collect(),
        home: (1..=HOME_HOLES).map(|depth| format!("{}{depth}", lettering.home)).collect(),
        bench: bench.to_owned(),
    }];
    for seat in board.seats().iter() {
        let initial = lettering.initials[seat.index()];
        let benched = if players.contains(seat) { benched(position, seat) } else { 0 };
        rows.push(Row {
            name: names[seat.index()],
            track: track_cells(board, position, lettering, seat),
            home: home_cells(position, seat, initial),
            bench: vec![initial; benched].join(" "),
        });
    }
    let name_width = longest(names);
    let cell_width = longest(&lettering.initials).max(NUMBER_WIDTH) + 1;
    rows.iter().map(|row| row.line(name_width, cell_width)).collect()
}

fn longest(texts: &[&str]) -> usize {
    texts.iter().map(|text| text.len()).max().unwrap_or(0)
}

fn benched(position: &Position, seat: Seat) -> usize {
    position.marbles(seat).into_iter().filter(|&place| place == Place::Bench).count()
}

fn track_cells(
    board: &Board,
    position: &Position,
    lettering: &Lettering,
    section: Seat,
) -> Vec<String> {
    let start = board.start(section);
    let first = start + 1 - board.section_holes();
    let cell = |hole| match position.owner(hole) {
        Some(owner) => lettering.initials[owner.index()],
        None if hole == start => "*",
        None if hole == board.gate(section) => ">",
        None => ".",
    };
    (first..=start).map(cell).map(str::to_owned).collect()
}

fn home_cells(position: &Position, seat: Seat, initial: &str) -> Vec<String> {
    let cell = |depth| if position.has(seat, Place::Home(depth)) { initial } else { "." };
    (1..=HOME_HOLES).map(cell).map(str::to_owned).collect()
}
