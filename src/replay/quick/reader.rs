//! Resolves the plain lines that are nearly all of a large archive, straight from their bytes.
//!
//! It yields the same op as `parse_line` and `resolve` would, or else nothing. It never reports a
//! problem. Without it, `check` takes nearly eight times as long.

use arrayvec::ArrayVec;

use super::cursor::{HoleTable, PlainCursor, PlainWords};
use super::phrases::Phrases;
use super::window::SpareWindow;
use crate::notation::{Keyword, Kind, MoveWord, Statement, Word, leading_keyword, move_of_word};
use crate::replay::Header;
use crate::replay::op::Op;
use crate::rules::{Action, Card, Intent, Leg, Marble, Partner, Place, Reach, Seat};
use crate::source::is_printable;

/// Only a study's hand can be larger.
const MOST_CARDS: usize = 5;

/// What a line may begin with, after any number.
#[derive(Clone, Copy)]
enum Opening {
    Player(Seat),
    Hand,
    Round,
    Deal,
    Winner,
}

/// What the reader yields its ops to.
pub(crate) trait TakesOps {
    /// None declines the line.
    fn take(&mut self, turn_number: Option<u32>, op: Op<'_>) -> Option<()>;

    /// A line is over: its op was taken, or it was blank.
    fn pass_line(&mut self);
}

pub(crate) struct QuickReader<'a> {
    words: &'static PlainWords,
    holes: HoleTable,
    openings: Phrases<'a, Opening>,
}

impl<'a> QuickReader<'a> {
    /// It knows the players by their colours, until it learns other ways to write them.
    pub(crate) fn new(header: &Header) -> Self {
        let lang = header.lang.unwrap_or_default();
        let mut openings = Phrases::new();
        for seat in header.players.iter() {
            let colour = header.rules.board.colour(seat).name(lang);
            openings.insert(colour, Opening::Player(seat));
        }
        openings.insert(Keyword::Hand.text(lang), Opening::Hand);
        openings.insert(Keyword::Winner.text(lang), Opening::Winner);
        if header.kind == Kind::Game {
            openings.insert(Keyword::Round.text(lang), Opening::Round);
            openings.insert(Keyword::Deal.text(lang), Opening::Deal);
        }
        Self { words: PlainWords::shared(), holes: HoleTable::new(&header.rules.board), openings }
    }

    /// From now on it knows the player as this turn or hand writes them. `text` is the statement's
    /// line, with the very bytes that the log has.
    pub(crate) fn learn_player(
        &mut self,
        header: &Header,
        statement: &Statement<'_>,
        text: &'a str,
    ) {
        let player = match statement {
            Statement::Turn(turn) => &turn.player,
            Statement::Hand(player, _) => player,
            _ => return,
        };
        let written = &text[player.span.range(text)];
        if self.openings.would_take(written)
            && is_only_a_name(written)
            && let Some(seat) = header.find_player(&player.value)
        {
            self.openings.insert(written, Opening::Player(seat));
        }
    }

    /// Reads the plain lines that a text begins with, and gives the text below them. It stops above
    /// a line whose op the taker declines.
    #[inline(never)]
    pub(crate) fn read<'t>(&self, mut text: &'t [u8], taker: &mut impl TakesOps) -> &'t [u8] {
        let mut spare = SpareWindow::new();
        while let Some(length) = self.line(PlainCursor::new(self.words, spare.onto(text)), taker) {
            text = &text[length..];
            taker.pass_line();
        }
        text
    }

    /// Gives the line's length.
    #[inline(always)]
    fn line(&self, mut cursor: PlainCursor<'_>, taker: &mut impl TakesOps) -> Option<usize> {
        let number = cursor.number();
        if number.is_some() {
            cursor.sign(b". ")?;
        }
        let opening = cursor.phrase(&self.openings);
        let line = LineReader { reader: self, cursor, number, taker };
        match (opening, number) {
            (Some(Opening::Player(seat)), _) => line.turn(seat),
            (_, Some(_)) => None,
            (Some(Opening::Hand), None) => line.hand(),
            (Some(Opening::Round), None) => line.round(),
            (Some(Opening::Deal), None) => line.finish(Op::Deal(None)),
            (Some(Opening::Winner), None) => line.winner(),
            (None, None) => cursor.end_of_line(),
        }
    }
}

/// Whether a line that begins with this name is surely its player's, and gets no error for it.
/// A player may be called "deal", but a line that begins so is not theirs.
fn is_only_a_name(name: &str) -> bool {
    leading_keyword(name).is_none() && name.chars().all(is_printable)
}

/// Reads a line from its opening on, and gives its length. It is all inlined, so that what it finds
/// stays in registers on its way to the rules.
struct LineReader<'a, T> {
    reader: &'a QuickReader<'a>,
    cursor: PlainCursor<'a>,
    number: Option<u32>,
    taker: &'a mut T,
}

impl<T: TakesOps> LineReader<'_, T> {
    #[inline(always)]
    fn turn(mut self, seat: Seat) -> Option<usize> {
        self.cursor.sign(b" ")?;
        let Some(card) = self.cursor.card() else {
            if self.cursor.move_word()? != Word::Move(MoveWord::Fold) {
                return None;
            }
            return self.finish(Op::Turn(seat, Action::Fold(&[])));
        };
        let playing = |intent| Op::Turn(seat, Action::Move(card, intent));
        if !self.cursor.skip_to_next_word() {
            return self.finish(playing(&Intent::Any));
        }
        if !self.cursor.is_at_hole() {
            let intent = move_of_word(self.cursor.move_word()?)?;
            return self.finish(playing(&intent));
        }
        let from = self.hole()?;
        if self.cursor.sign(b"<>").is_some() {
            let swap = Intent::Swap(Some(Marble::On(from)), Partner::On(self.hole()?));
            return self.finish(playing(&swap));
        }
        let first = self.leg_from(from)?;
        if !self.cursor.skip_to_next_word() {
            return self.finish_inlined(playing(&Intent::Single(first)));
        }
        let from = self.hole()?;
        let split = Intent::Split(first, self.leg_from(from)?, Vec::new());
        self.finish(playing(&split))
    }

    #[inline(always)]
    fn leg_from(&mut self, from: Place) -> Option<Leg> {
        let captures = self.cursor.sign(b"-").is_none();
        if captures {
            self.cursor.sign(b"x")?;
        }
        let reach = Reach::To { end: self.hole()?, captures };
        Some(Leg { marble: Some(Marble::On(from)), reach })
    }

    #[inline(always)]
    fn hole(&mut self) -> Option<Place> {
        self.cursor.hole(&self.reader.holes)
    }

    #[inline(always)]
    fn hand(mut self) -> Option<usize> {
        let seat = self.player()?;
        let mut cards = ArrayVec::<Card, MOST_CARDS>::new();
        while self.cursor.skip_to_next_word() {
            cards.try_push(self.cursor.card()?).ok()?;
        }
        self.finish_inlined(Op::Hand(seat, &cards))
    }

    #[inline(always)]
    fn winner(mut self) -> Option<usize> {
        let seat = self.player()?;
        self.finish(Op::Winner(seat))
    }

    /// The player after a keyword.
    #[inline(always)]
    fn player(&mut self) -> Option<Seat> {
        self.cursor.sign(b" ")?;
        match self.cursor.phrase(&self.reader.openings)? {
            Opening::Player(seat) => Some(seat),
            _ => None,
        }
    }

    #[inline(always)]
    fn round(mut self) -> Option<usize> {
        self.cursor.sign(b" ")?;
        let number = self.cursor.number()?;
        self.finish(Op::Round(Some(number)))
    }

    /// For the usual kinds of line. Each gets its own copy of `take`, from which the compiler drops
    /// the code of the other kinds.
    #[inline(always)]
    fn finish_inlined(self, op: Op<'_>) -> Option<usize> {
        let length = self.cursor.end_of_line()?;
        self.taker.take(self.number, op)?;
        Some(length)
    }

    #[inline(always)]
    fn finish(self, op: Op<'_>) -> Option<usize> {
        let length = self.cursor.end_of_line()?;
        take_shared(self.taker, self.number, op)?;
        Some(length)
    }
}

/// The one copy of `take` that the other kinds of line share.
#[inline(never)]
fn take_shared(taker: &mut impl TakesOps, turn_number: Option<u32>, op: Op<'_>) -> Option<()> {
    taker.take(turn_number, op)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::notation::parse_line;
    use crate::replay::check;
    use crate::replay::resolve::{Parts, Resolved, resolve};
    use crate::source::{GameText, decode_line, split_line};

    const ENGLISH: &str = "board red blue white black\nplayers red Ana, blue José, black \"Ana M\"";
    const SPANISH: &str = "tablero rojo azul blanco negro\njugadores rojo azul negro";
    const LINES: [(&str, &str); 23] = [
        (ENGLISH, "1. red K♠ out"),
        (ENGLISH, "12. blue 10♡ B18-W10"),
        (ENGLISH, "123. black 5 Bk14-H3"),
        (ENGLISH, "red 7♦ R1xR4 B9-B13"),
        (ENGLISH, "Ana J♣ R1<>Bk2"),
        (ENGLISH, "4. José fold"),
        (ENGLISH, "\"Ana M\" A H1-H2"),
        (ENGLISH, "hand red A♠ 10♥ 2 Q♦ 9♣"),
        (ENGLISH, "hand José 3 4 5 6 7"),
        (ENGLISH, "round 12"),
        (ENGLISH, "deal"),
        (ENGLISH, "winner Ana"),
        (SPANISH, "7. azul A sale"),
        (SPANISH, "8. negro 7 Ngo14-C1 Bco17xAz3"),
        (SPANISH, "rojo descarta"),
        (SPANISH, "rojo 5 entra"),
        (SPANISH, "rojo 4 atrás"),
        (SPANISH, "azul Q última"),
        (ENGLISH, "Ana T"),
        (ENGLISH, "Ana 3 takes"),
        (SPANISH, "mano azul K 2 3 4 J"),
        (SPANISH, "ronda 1"),
        (SPANISH, "reparto"),
    ];
    const SLIPS: [&str; 34] = [
        "", " ", "\t", "0", "1", "9", "10", "x", "-", "<>", "♠", "♡", "♧", "♨", "s", "H", "C", "B",
        "Bk", "A", "K", "é", "\u{301}", "@", ".", "#", "\"", "\n", "\r", "\r\n", " fold", " out",
        "er ", "1. ",
    ];

    /// The turn's number, the op as text, and the length of what is below the line.
    type Reading = (Option<u32>, String, usize);

    impl TakesOps for Option<(Option<u32>, String)> {
        fn take(&mut self, turn_number: Option<u32>, op: Op<'_>) -> Option<()> {
            *self = Some((turn_number, format!("{op:?}")));
            Some(())
        }

        fn pass_line(&mut self) {}
    }

    fn header(lines: &str) -> Header {
        check(&GameText::alone(lines)).header
    }

    fn quick(header: &Header, text: &str) -> Option<Reading> {
        let mut reader = QuickReader::new(header);
        for name in ["Ana", "José", "\"Ana M\""] {
            let bare = crate::notation::Seated::Name(name.trim_matches('"').into());
            if let Some(seat) = header.find_player(&bare) {
                reader.openings.insert(name, Opening::Player(seat));
            }
        }
        let mut taken = None;
        let mut spare = SpareWindow::new();
        let cursor = PlainCursor::new(reader.words, spare.onto(text.as_bytes()));
        let length = reader.line(cursor, &mut taken)?;
        let (number, op) = taken?;
        Some((number, op, text.len() - length))
    }

    fn general(header: &Header, text: &str) -> Option<Reading> {
        let (bytes, rest) = split_line(text.as_bytes());
        let line = decode_line(bytes);
        let statement = parse_line(&line).ok()?.statement?;
        let mut parts = Parts::default();
        let Resolved::Op(op) = resolve(header, &statement, &line, &mut parts).ok()? else {
            return None;
        };
        let number = match statement {
            Statement::Turn(turn) => turn.number.map(|number| number.value),
            _ => None,
        };
        Some((number, format!("{op:?}"), rest.len()))
    }

    #[test]
    fn it_takes_every_plain_line_with_any_ending() {
        for (header_lines, line) in LINES {
            let header = header(header_lines);
            for ending in ["\n", "\r\n", " \n", " \t \r\n"] {
                let text = format!("{line}{ending}");
                let reading = quick(&header, &text);
                assert!(reading.is_some(), "{text:?}");
                assert_eq!(reading, general(&header, &text), "{text:?}");
            }
        }
    }

    /// The suite relies on this to compare whole games.
    #[test]
    fn it_leaves_an_indented_line() {
        for (header_lines, line) in LINES {
            assert_eq!(quick(&header(header_lines), &format!(" {line}\n")), None);
        }
    }

    proptest! {
        #![proptest_config(Config {
            cases: 20_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn whatever_it_takes_it_reads_as_the_general_parser_does(
            (header_lines, line) in prop::sample::select(&LINES),
            at: prop::sample::Index,
            cut in 0..3usize,
            slip in prop::sample::select(&SLIPS),
        ) {
            let mut chars: Vec<char> = line.chars().collect();
            let at = at.index(chars.len() + 1 - cut);
            chars.splice(at..at + cut, slip.chars());
            let text = format!("{}\n", String::from_iter(chars));
            let header = header(header_lines);
            if let Some(reading) = quick(&header, &text) {
                prop_assert_eq!(Some(reading), general(&header, &text));
            }
        }
    }
}
