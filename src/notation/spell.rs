//! Holes, cards and moves back to text, in their canonical form.

use std::borrow::Cow;

use super::lexicon::Meaning;
use super::{Keyword, Lang, MoveWord, Statement, Word, parse_line};
use crate::rules::{
    Board, Card, Description, Intent, Leg, Marble, Move, Partner, Place, Rank, Reach, Seat,
};

/// How things are written on one board in one language.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spelling {
    pub board: Board,
    pub lang: Lang,
}

impl Card {
    pub(crate) fn push_to(self, out: &mut String) {
        out.push_str(self.rank.symbol());
        if let Some(suit) = self.suit {
            out.push(suit.symbol());
        }
    }
}

impl std::fmt::Display for Card {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.rank.symbol())?;
        if let Some(suit) = self.suit {
            write!(out, "{}", suit.symbol())?;
        }
        Ok(())
    }
}

impl Spelling {
    pub(crate) fn colour(self, seat: Seat) -> &'static str {
        self.board.colour(seat).name(self.lang)
    }

    pub(crate) fn push_place(self, out: &mut String, place: Place) {
        let (letters, number) = match place {
            Place::Track(hole) => {
                let (seat, number) = self.board.locate(hole);
                (self.board.colour(seat).initial(self.lang), number)
            }
            Place::Home(number) => (Word::HomeInitial.text(self.lang), number),
            Place::Bench => return out.push_str(Word::Bench.text(self.lang)),
        };
        out.push_str(letters);
        out.push_str(itoa::Buffer::new().format(number));
    }

    /// `R14`, `H3`.
    pub(crate) fn place(self, place: Place) -> String {
        let mut text = String::new();
        self.push_place(&mut text, place);
        text
    }

    /// `R14-H3 B3-B5`.
    pub(crate) fn legal_move(self, rank: Rank, legal: Move) -> String {
        let mut text = String::new();
        self.push_intent(&mut text, rank, &legal.into());
        text
    }

    pub(crate) fn push_intent(self, out: &mut String, rank: Rank, intent: &Intent) {
        self.push_intent_naming(out, rank, intent, |seat| self.colour(seat));
    }

    /// `name` says how to write the other player of a swap.
    pub(crate) fn push_intent_naming<N: AsRef<str>>(
        self,
        out: &mut String,
        rank: Rank,
        intent: &Intent,
        name: impl Fn(Seat) -> N,
    ) {
        let word = |word| Word::Move(word).text(self.lang);
        match intent {
            Intent::Any => {}
            Intent::Out => out.push_str(word(MoveWord::Out)),
            // `entra` also lets an A or a K come out, so those need `casa` to mean only the home.
            Intent::Home { or_out } if self.lang == Lang::Es && (*or_out || !rank.is_starter()) => {
                out.push_str(word(MoveWord::Enters));
            }
            Intent::Home { .. } => out.push_str(word(MoveWord::Home)),
            Intent::Takes => out.push_str(word(MoveWord::Takes)),
            Intent::Single(leg) => self.push_leg(out, *leg),
            Intent::Split(first, second, more) => {
                self.push_leg(out, *first);
                for leg in std::iter::once(second).chain(more) {
                    out.push(' ');
                    self.push_leg(out, *leg);
                }
            }
            Intent::Swap(own, partner) => self.push_swap(out, *own, *partner, name),
            Intent::Described(told) => out.push_str(&self.clauses(told, name).join(" ")),
        }
    }

    /// In an order that reads back as the same description.
    fn clauses<N: AsRef<str>>(self, told: &Description, name: impl Fn(Seat) -> N) -> Vec<String> {
        let say = |meaning: Meaning| meaning.text(self.lang).to_owned();
        let leg = |leg| {
            let mut text = String::new();
            self.push_leg(&mut text, leg);
            text
        };
        let mut clauses = Vec::new();
        clauses.extend(
            told.marble.map(|marble| leg(Leg { marble: Some(marble), reach: Reach::Count })),
        );
        clauses.extend(told.end.map(|end| format!("-> {}", self.place(end))));
        clauses
            .extend(told.parts.map(|(first, second)| format!("{}, {}", leg(first), leg(second))));
        clauses.extend(told.way.map(|way| say(Meaning::Way(way))));
        clauses.extend(told.steps.map(|steps| format!("{steps} {}", say(Meaning::Unit))));
        let outcomes = [
            (told.enters, Meaning::Enters),
            (told.goes_home, Meaning::Home),
            (told.ends_inside, Meaning::Inside),
            (told.wins, Meaning::Wins),
            (told.captures, Meaning::Takes),
        ];
        clauses.extend(
            outcomes.into_iter().filter(|&(is_told, _)| is_told).map(|(_, word)| say(word)),
        );
        if let Some(ordinal) = told.others_rank {
            let lead_in = if told.captures {
                self.lang.pick("the", "a la")
            } else {
                self.lang.pick("with the", "por la")
            };
            clauses.push(format!("{lead_in} {}", say(Meaning::Ordinal(ordinal))));
        }
        for &other in &told.others {
            clauses.push(match other {
                Partner::On(place) => format!("{} {}", say(Meaning::With), self.place(place)),
                Partner::Player(seat, None) => name(seat).as_ref().to_owned(),
                Partner::Player(seat, Some(ordinal)) => {
                    let ordinal = say(Meaning::Ordinal(ordinal));
                    format!("{ordinal} {} {}", say(Meaning::Of), name(seat).as_ref())
                }
            });
        }
        clauses
    }

    fn push_marble(self, out: &mut String, marble: Option<Marble>) {
        match marble {
            Some(Marble::On(place)) => self.push_place(out, place),
            Some(Marble::Ranked(ordinal)) => out.push_str(Word::Ordinal(ordinal).text(self.lang)),
            None => {}
        }
    }

    fn push_leg(self, out: &mut String, leg: Leg) {
        self.push_marble(out, leg.marble);
        match leg.reach {
            Reach::Count => {}
            Reach::Steps(steps) => out.extend(["+", itoa::Buffer::new().format(steps)]),
            Reach::Back => self.push_word_after(out, leg.marble, MoveWord::Back),
            Reach::To { end, captures } => {
                out.push(if captures { 'x' } else { '-' });
                self.push_place(out, end);
            }
        }
    }

    /// A space parts the word from the marble, if one is named.
    fn push_word_after(self, out: &mut String, marble: Option<Marble>, word: MoveWord) {
        if marble.is_some() {
            out.push(' ');
        }
        out.push_str(Word::Move(word).text(self.lang));
    }

    fn push_swap<N: AsRef<str>>(
        self,
        out: &mut String,
        own: Option<Marble>,
        partner: Partner,
        name: impl Fn(Seat) -> N,
    ) {
        self.push_marble(out, own);
        if let (Some(Marble::On(_)), Partner::On(_)) = (own, partner) {
            out.push_str("<>");
        } else {
            self.push_word_after(out, own, MoveWord::Swap);
            out.push(' ');
        }
        match partner {
            Partner::On(place) => self.push_place(out, place),
            Partner::Player(seat, ordinal) => {
                out.push_str(name(seat).as_ref());
                if let Some(ordinal) = ordinal {
                    out.push(' ');
                    out.push_str(Word::Ordinal(ordinal).text(self.lang));
                }
            }
        }
    }
}

pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Bare where that reads back the same, even with a comment after it.
pub(crate) fn title(text: &str) -> Cow<'_, str> {
    let line = format!("{} {text}  # \"”", Keyword::Game.text(Lang::En));
    match parse_line(&line).map(|line| line.statement) {
        Ok(Some(Statement::Begin(_, Some(read)))) if read == text => Cow::Borrowed(text),
        _ => Cow::Owned(quote(text)),
    }
}
