//! The sink that writes one game.

use super::header::{Top, TopLine};
use crate::notation::{Keyword, Kind, Lang, MoveWord, Spelling, Word, quote};
use crate::replay::{Annotation, Header, Record, Sink, Turn};
use crate::rules::{Board, Card, Intent, Place, Play, Seat, Spot, Table};

pub(crate) struct Writer {
    /// The language to translate to, if not the game's own.
    lang: Option<Lang>,
    spelling: Spelling,
    top: Top,
    header: Option<Header>,
    first_dealer: Option<Seat>,
    body: String,
    /// Where in `body` the comments at its end begin.
    last_statement_end: usize,
    unstated_winner: Option<Seat>,
}

impl Writer {
    pub(crate) fn new(lang: Option<Lang>) -> Self {
        Self {
            lang,
            spelling: Spelling { board: Board::default(), lang: Lang::En },
            top: Top::default(),
            header: None,
            first_dealer: None,
            body: String::new(),
            last_statement_end: 0,
            unstated_winner: None,
        }
    }

    /// The text of a file's game of this number; empty if its header was never complete.
    pub(crate) fn finish(mut self, number: u64) -> String {
        let Some(header) = self.header.take() else { return String::new() };
        let is_game = header.kind == Kind::Game;
        if let Some(winner) = self.unstated_winner.filter(|_| is_game) {
            let comments = self.body.split_off(self.last_statement_end);
            self.about(Keyword::Winner, winner);
            self.body.extend(["\n", &comments]);
        }
        let mut text = String::from(if number > 1 { "\n" } else { "" });
        self.top.write(
            &mut text,
            &header,
            if is_game { self.first_dealer } else { header.dealer },
            self.spelling,
        );
        self.body.insert_str(0, &text);
        self.body
    }

    fn keyword(&mut self, keyword: Keyword) {
        self.body.push_str(keyword.text(self.spelling.lang));
    }

    fn word(&mut self, word: &str) {
        self.body.push(' ');
        self.body.push_str(word);
    }

    fn about(&mut self, keyword: Keyword, seat: Seat) {
        self.keyword(keyword);
        self.word(self.spelling.colour(seat));
    }

    fn number(&mut self, keyword: Keyword, number: u32) {
        self.keyword(keyword);
        self.word(itoa::Buffer::new().format(number));
    }

    fn cards(&mut self, cards: &[Card]) {
        for card in cards {
            self.body.push(' ');
            card.push_to(&mut self.body);
        }
    }

    fn places(&mut self, places: &[Place]) {
        for &place in places {
            self.body.push(' ');
            self.spelling.push_place(&mut self.body, place);
        }
    }

    fn text(&mut self, text: Option<&str>) {
        text.into_iter().for_each(|text| self.word(&quote(text)));
    }

    fn card_and_move(&mut self, card: Card, intent: &Intent) {
        self.cards(&[card]);
        if *intent != Intent::Any {
            self.body.push(' ');
            self.spelling.push_intent(&mut self.body, card.rank, intent);
        }
    }

    fn turn(&mut self, turn: Turn, shown: &[Card]) {
        let number =
            self.header.as_ref().map_or(turn.number, |header| header.turn_number(turn.number));
        self.body.extend([
            itoa::Buffer::new().format(number),
            ". ",
            self.spelling.colour(turn.seat),
        ]);
        match turn.play {
            Play::Move(card, legal) => self.card_and_move(card, &legal.into()),
            Play::Fold => {
                self.word(Word::Move(MoveWord::Fold).text(self.spelling.lang));
                self.cards(shown);
            }
            Play::Unseen(card) => {
                self.cards(card.as_slice());
                self.word("?");
            }
        }
    }

    fn spot(&mut self, spot: Spot) {
        match spot {
            Spot::Place(seat, place) => {
                if !place.is_track() {
                    self.word(self.spelling.colour(seat));
                }
                self.places(&[place]);
            }
            Spot::Home(seat) => {
                self.word(self.spelling.colour(seat));
                self.word(Word::Move(MoveWord::Home).text(self.spelling.lang));
            }
        }
    }

    fn spots(&mut self, keyword: Keyword, spots: &[Spot]) {
        self.keyword(keyword);
        spots.iter().for_each(|&spot| self.spot(spot));
    }

    fn annotation(&mut self, annotation: &Annotation) {
        match annotation {
            Annotation::Mark(spots) => self.spots(Keyword::Mark, spots),
            Annotation::Arrow(from, to) => self.spots(Keyword::Arrow, &[*from, *to]),
            Annotation::Label(spot, text) => {
                self.spots(Keyword::Label, &[*spot]);
                self.text(Some(text));
            }
            Annotation::Options { seat, written, .. } => {
                self.about(Keyword::Options, *seat);
                self.cards(written);
            }
            Annotation::Legal { seat, card, legal } => {
                self.about(Keyword::Legal, *seat);
                self.card_and_move(*card, &(*legal).into());
            }
            Annotation::Illegal { seat, card, intent, .. } => {
                self.about(Keyword::Illegal, *seat);
                self.card_and_move(*card, intent);
            }
            Annotation::Trail(turns) => self.number(Keyword::Trail, *turns),
            Annotation::Zoom(seats) => {
                self.keyword(Keyword::Zoom);
                seats.iter().for_each(|&seat| self.word(self.spelling.colour(seat)));
            }
        }
    }

    fn record_top(&mut self, record: Record<'_>) {
        match record {
            Record::Comment(text) => self.top.push(TopLine::Comment(format!("#{text}"))),
            Record::PassedOver(text) => self.top.push(TopLine::Comment(format!("# {text}"))),
            Record::TrailingComment(text) => self.top.comment_last(text),
            Record::Format(version) => self.top.push(TopLine::Format(version)),
            Record::Prose(text) => self.top.push(TopLine::Prose(prose(text))),
            Record::Begin => self.top.push(TopLine::Begin),
            Record::HeaderLine(line) => self.top.push(TopLine::Header(line)),
            Record::Header(header) => {
                self.spelling = Spelling {
                    board: header.rules.board,
                    lang: self.lang.or(header.lang).unwrap_or_default(),
                };
                self.header = Some(header.clone());
            }
            _ => {}
        }
    }
}

fn prose(text: &str) -> String {
    if text.is_empty() { ">".to_owned() } else { format!("> {text}") }
}

impl Sink for Writer {
    fn record(&mut self, record: Record<'_>, table: &Table) {
        self.first_dealer = self.first_dealer.or(table.dealer());
        if self.header.is_none() {
            return self.record_top(record);
        }
        let ends_with_statement = self.last_statement_end == self.body.len();
        match record {
            Record::Comment(text) => return self.body.extend(["#", text, "\n"]),
            Record::PassedOver(text) => return self.body.extend(["# ", text, "\n"]),
            Record::TrailingComment(text) => {
                self.body.pop();
                self.body.extend(["  #", text]);
                if !ends_with_statement {
                    return self.body.push('\n');
                }
            }
            Record::Begin | Record::HeaderLine(_) | Record::Header(_) | Record::Outdated(_) => {
                return;
            }
            Record::Arranged { .. } => return self.unstated_winner = table.winner(),
            Record::Format(version) => self.number(Keyword::Format, version),
            Record::Prose(text) => self.body.push_str(&prose(text)),
            Record::Round => {
                self.body.push('\n');
                self.number(Keyword::Round, table.round());
            }
            Record::Deal => self.keyword(Keyword::Deal),
            Record::Dealer(seat) => self.about(Keyword::Dealer, seat),
            Record::Hand(seat, cards) => {
                self.about(Keyword::Hand, seat);
                self.cards(cards);
            }
            Record::Place(seat, places) | Record::Expect(seat, places) => {
                self.about(
                    if matches!(record, Record::Place(..)) {
                        Keyword::Place
                    } else {
                        Keyword::Expect
                    },
                    seat,
                );
                self.places(places);
            }
            Record::Turn { turn, shown, note } => {
                self.turn(turn, shown);
                self.text(note);
                self.unstated_winner = table.winner();
            }
            Record::Winner(seat) => {
                self.about(Keyword::Winner, seat);
                self.unstated_winner = None;
            }
            Record::Figure { name, caption } => {
                self.keyword(Keyword::Figure);
                self.word(name);
                self.text(caption);
            }
            Record::Annotation(annotation) => self.annotation(annotation),
            Record::Answer => self.keyword(Keyword::Answer),
        }
        self.body.push('\n');
        self.last_statement_end = self.body.len();
    }
}
