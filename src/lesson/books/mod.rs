//! The rule book and the course, for any board and any house rules. Both are lessons like any other.
//!
//! They name holes from a gate or a start, and their players are red and blue. So fitting one to a
//! table takes only a header under each study, and other colours where the board lacks those two.

use askama::Template;

use crate::diagram::Theme;
use crate::notation::{Keyword, Lang, leading_keyword};
use crate::rules::{Board, Colour, HOME_HOLES, HouseRule, MARBLES, Position, Rank, Rules, Seat};

const PLAYERS: [Colour; 2] = [Colour::Red, Colour::Blue];

/// What the rule book's sentences depend on.
struct Facts<'a> {
    rules: Rules,
    theme: &'a Theme,
    lang: Lang,
}

#[derive(Template)]
#[template(path = "lesson/books/rules.tok", config = ".askama.toml", escape = "none")]
struct InEnglish<'a> {
    facts: Facts<'a>,
}

#[derive(Template)]
#[template(path = "lesson/books/reglas.tok", config = ".askama.toml", escape = "none")]
struct InSpanish<'a> {
    facts: Facts<'a>,
}

impl Facts<'_> {
    fn has(&self, rule: &str) -> bool {
        HouseRule::named(rule).is_some_and(|rule| self.rules.house.has(rule))
    }

    /// Whether the table could still agree on it.
    fn may_add(&self, rule: &str) -> bool {
        self.rules.house.possible_additions().any(|other| Some(other) == HouseRule::named(rule))
    }

    fn has_variants(&self) -> bool {
        self.rules.house.possible_additions().next().is_some()
    }

    /// As the notation has them.
    fn colours(&self) -> Vec<&'static str> {
        self.rules.board.colours().iter().map(|colour| colour.name(self.lang)).collect()
    }

    fn marbles(&self) -> usize {
        MARBLES * self.rules.board.colours().len()
    }

    /// What a caption calls red's part or blue's.
    fn player(&self, index: usize) -> String {
        let colour = players(&self.rules.board)[index];
        let own = self.theme.colour_names[colour as usize].as_deref();
        own.unwrap_or_else(|| colour.name(self.lang)).to_owned()
    }

    /// Where an arrow that shows the way begins and ends, counted from a gate. It lies along a tip,
    /// or on a ring before the home and the bench.
    fn arrow(&self) -> [String; 2] {
        let to_start = i16::from(self.rules.board.section_holes() - self.rules.board.gate_number());
        let ends = if self.theme.is_round() { [-5, -1] } else { [-to_start, to_start] };
        ends.map(|count| format!("{count:+}"))
    }

    /// How far from its gate the special play leaves a marble.
    fn after_special_play(&self) -> u8 {
        let seat = Seat::FIRST;
        // Of a card's moves, the one that leaves the fewest steps to the gate.
        let best_move = |position: Position, rank| {
            let moves = self.rules.mover(&position, seat).legal(rank);
            let steps_left = |after: &Position| {
                after.on_track(seat).map(|hole| self.rules.board.steps_to_gate(seat, hole)).min()
            };
            moves
                .into_iter()
                .filter_map(|(_, after)| Some((steps_left(&after)?, after)))
                .min_by_key(|&(steps, _)| steps)
        };
        let out = best_move(Position::default(), Rank::King);
        out.and_then(|(_, position)| best_move(position, Rank::Four)).map_or(0, |(steps, _)| steps)
    }

    fn last_card_after_special_play(&self) -> u8 {
        self.after_special_play() + HOME_HOLES
    }
}

/// The colours that play red's part and blue's.
fn players(board: &Board) -> [Colour; 2] {
    let mut spare = board.colours().iter().copied().filter(|colour| !PLAYERS.contains(colour));
    PLAYERS.map(
        |colour| if board.seat(colour).is_some() { colour } else { spare.next().unwrap_or(colour) },
    )
}

/// Each of red and blue that the board lacks, with the colour that plays its part.
pub(crate) fn stand_ins(board: &Board) -> Vec<(Colour, Colour)> {
    PLAYERS.into_iter().zip(players(board)).filter(|(usual, other)| usual != other).collect()
}

/// The lines that say how these rules differ from the usual ones.
fn header(Rules { board, house }: Rules, lang: Lang) -> String {
    let line = |keyword: Keyword, value: String| format!("{} {value}\n", keyword.text(lang));
    let usual = Board::default();
    let mut lines = String::new();
    if board.colours() != usual.colours() {
        let colours: Vec<&str> = board.colours().iter().map(|colour| colour.name(lang)).collect();
        lines += &line(Keyword::Board, colours.join(" "));
    }
    if (board.section_holes(), board.gate_number()) != (usual.section_holes(), usual.gate_number())
    {
        lines += &line(Keyword::Holes, board.section_holes().to_string());
        lines += &line(Keyword::Gate, board.gate_number().to_string());
    }
    lines.extend(house.iter().map(|rule| line(Keyword::Rule, rule.name(lang).to_owned())));
    lines
}

fn fitted(lesson: &str, rules: Rules, lang: Lang) -> String {
    let stand_ins = stand_ins(&rules.board);
    let header = header(rules, lang);
    let mut text = String::new();
    for line in lesson.lines() {
        for piece in line.split_inclusive(|c: char| !c.is_alphabetic()) {
            let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            let stand_in = stand_ins.iter().find(|(usual, _)| usual.name(lang) == word);
            text.extend([
                stand_in.map_or(word, |(_, other)| other.name(lang)),
                &piece[word.len()..],
            ]);
        }
        text.push('\n');
        if matches!(leading_keyword(line), Some((Keyword::Study, _))) {
            text += &header;
        }
    }
    text
}

pub(crate) fn rule_book(rules: Rules, theme: &Theme, lang: Lang) -> String {
    let facts = Facts { rules, theme, lang };
    let book = match lang {
        Lang::En => InEnglish { facts }.render(),
        Lang::Es => InSpanish { facts }.render(),
    };
    fitted(&book.unwrap_or_default(), rules, lang)
}

pub(crate) fn course(rules: Rules, lang: Lang) -> String {
    let course = lang.pick(
        include_str!("../../../samples/course.tok"),
        include_str!("../../../samples/curso.tok"),
    );
    fitted(course, rules, lang)
}
