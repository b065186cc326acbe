//! The sink that writes one game.

use std::convert::Infallible;

use super::header::{HeaderValues, Top, TopLine};
use crate::notation::{Cover, Keyword, Kind, Lang, MoveWord, SoftKeyword, Spelling, Word, quote};
use crate::replay::{Annotation, Header, Record, Sink, Turn};
use crate::rules::{Board, Card, Goal, Intent, Place, Play, Seat, Spot, Table};

/// The lines of a variation stand this far in.
const INDENT: &str = "  ";

pub(crate) struct Writer {
    /// The language to translate to, if not the game's own.
    lang: Option<Lang>,
    spelling: Spelling,
    top: Top,
    header: Option<Header>,
    first_dealer: Option<Seat>,
    body: String,
    /// Where in `body` the last statement ends. Only comments follow it.
    last_statement_end: usize,
    /// The winner, if no `winner` line has named them yet.
    unstated_winner: Option<Seat>,
    /// The same, for the line of play outside each open variation.
    outside_variations: Vec<Option<Seat>>,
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
            outside_variations: Vec::new(),
        }
    }

    /// For lines that are to go below a log with this header.
    pub(crate) fn continuing(header: &Header) -> Self {
        let spelling =
            Spelling { board: header.rules.board, lang: header.lang.unwrap_or_default() };
        Self { spelling, header: Some(header.clone()), ..Self::new(None) }
    }

    /// The lines of a writer that continues a log.
    pub(crate) fn into_lines(self) -> String {
        self.body
    }

    /// The game's text, which is empty if its header was never complete. `number` is its place in
    /// the file, since a blank line parts each game from the one before.
    pub(crate) fn finish(mut self, number: u64) -> String {
        let Some(header) = self.header.take() else { return String::new() };
        let is_game = header.kind == Kind::Game;
        if is_game && let Some(winner) = self.unstated_winner {
            let comments = self.body.split_off(self.last_statement_end);
            self.keyword_and_colour(Keyword::Winner, winner);
            self.body.extend(["\n", &comments]);
        }
        let mut text = String::from(if number > 1 { "\n" } else { "" });
        let dealer = if is_game { self.first_dealer } else { header.dealer };
        let values = HeaderValues { header: &header, dealer, spelling: self.spelling };
        self.top.write(&mut text, &values);
        self.body.insert_str(0, &text);
        self.body
    }

    fn keyword(&mut self, keyword: Keyword) {
        self.body.push_str(keyword.text(self.spelling.lang));
    }

    fn soft_keyword(&mut self, keyword: SoftKeyword) {
        self.body.push_str(Word::Soft(keyword).text(self.spelling.lang));
    }

    fn word(&mut self, word: &str) {
        self.body.push(' ');
        self.body.push_str(word);
    }

    fn keyword_and_colour(&mut self, keyword: Keyword, seat: Seat) {
        self.keyword(keyword);
        self.word(self.spelling.colour(seat));
    }

    fn keyword_and_number(&mut self, keyword: Keyword, number: u32) {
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

    fn quoted(&mut self, text: &str) {
        self.word(&quote(text));
    }

    fn card_and_move(&mut self, card: Card, intent: &Intent) {
        self.cards(&[card]);
        if *intent != Intent::Any {
            self.body.push(' ');
            self.spelling.push_intent(&mut self.body, card.rank, intent);
        }
    }

    fn turn(&mut self, turn: Turn, shown: &[Card]) {
        let number = match &self.header {
            Some(header) => header.turn_number(turn.number),
            None => turn.number,
        };
        self.body.push_str(itoa::Buffer::new().format(number));
        self.body.push('.');
        self.word(self.spelling.colour(turn.seat));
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
        if turn.is_anyway {
            self.anyway();
        }
    }

    fn anyway(&mut self) {
        let names = self.header.as_ref().map(Header::listed_names).unwrap_or_default();
        self.word(self.spelling.lang.anyway_among(&names));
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

    fn keyword_and_spots(&mut self, keyword: Keyword, spots: &[Spot]) {
        self.keyword(keyword);
        for &spot in spots {
            self.spot(spot);
        }
    }

    fn annotation(&mut self, annotation: &Annotation) {
        match annotation {
            Annotation::Mark(spots) => self.keyword_and_spots(Keyword::Mark, spots),
            Annotation::Arrow(from, to, label) => {
                self.keyword_and_spots(Keyword::Arrow, &[*from, *to]);
                if let Some(label) = label {
                    self.quoted(label);
                }
            }
            Annotation::Label(spot, text, side) => {
                self.keyword_and_spots(Keyword::Label, &[*spot]);
                self.quoted(text);
                if let Some(side) = side {
                    self.word(Word::Side(*side).text(self.spelling.lang));
                }
            }
            Annotation::Options { seat, written, marble, .. } => {
                self.keyword_and_colour(Keyword::Options, *seat);
                self.cards(written);
                self.places(marble.as_slice());
            }
            Annotation::Legal { seat, card, legal } => {
                self.keyword_and_colour(Keyword::Legal, *seat);
                self.card_and_move(*card, &(*legal).into());
            }
            Annotation::Illegal { seat, card, intent, .. } => {
                self.keyword_and_colour(Keyword::Illegal, *seat);
                self.card_and_move(*card, intent);
            }
            Annotation::Hide(hidden) => {
                self.soft_keyword(SoftKeyword::Hide);
                for &what in hidden {
                    self.word(Word::Hidden(what).text(self.spelling.lang));
                }
            }
            Annotation::Size(share) => {
                self.soft_keyword(SoftKeyword::Size);
                self.word(&format!("{share}%"));
            }
            Annotation::Beside => self.soft_keyword(SoftKeyword::Beside),
            Annotation::Trail(turns) => self.keyword_and_number(Keyword::Trail, *turns),
            Annotation::Zoom(seats) => {
                self.keyword(Keyword::Zoom);
                for &seat in seats {
                    self.word(self.spelling.colour(seat));
                }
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
                let lang = self.lang.or(header.lang).unwrap_or_default();
                self.spelling = Spelling { board: header.rules.board, lang };
                self.header = Some(header.clone());
            }
            _ => {}
        }
    }

    fn record_body(&mut self, record: Record<'_>, table: &Table) {
        match record {
            Record::Comment(text) => self.comment("#", text),
            Record::PassedOver(text) => self.comment("# ", text),
            Record::TrailingComment(text) => self.trailing_comment(text),
            Record::Arranged { .. } => self.unstated_winner = table.winner(),
            Record::Begin | Record::HeaderLine(_) | Record::Header(_) | Record::Outdated(_) => {}
            _ => self.statement(record, table),
        }
    }

    fn indent(&mut self) {
        self.body.extend(std::iter::repeat_n(INDENT, self.outside_variations.len()));
    }

    fn comment(&mut self, sign: &str, text: &str) {
        self.indent();
        self.body.extend([sign, text, "\n"]);
    }

    /// Adds a comment to the last line, which may be a statement or a comment itself.
    fn trailing_comment(&mut self, text: &str) {
        let follows_statement = self.last_statement_end == self.body.len();
        // The comment goes before the line's newline.
        self.body.pop();
        self.body.extend(["  #", text, "\n"]);
        if follows_statement {
            self.last_statement_end = self.body.len();
        }
    }

    /// Writes the record's line, if it is a statement of the body.
    fn statement(&mut self, record: Record<'_>, table: &Table) {
        match record {
            Record::Round => self.body.push('\n'),
            Record::EndOfVariation => {
                self.unstated_winner = self.outside_variations.pop().flatten()
            }
            _ => {}
        }
        self.indent();
        match record {
            Record::Format(version) => self.keyword_and_number(Keyword::Format, version),
            Record::Prose(text) => self.body.push_str(&prose(text)),
            Record::Round => self.keyword_and_number(Keyword::Round, table.round()),
            Record::Deal => self.keyword(Keyword::Deal),
            Record::DealAnyway(dealer) => {
                self.keyword(Keyword::Deal);
                if let Some(dealer) = dealer {
                    self.word(self.spelling.colour(dealer));
                }
                self.anyway();
            }
            Record::Dealer(seat) => self.keyword_and_colour(Keyword::Dealer, seat),
            Record::Hand(seat, cards) => {
                self.keyword_and_colour(Keyword::Hand, seat);
                self.cards(cards);
            }
            Record::Place(seat, places) => {
                self.keyword_and_colour(Keyword::Place, seat);
                self.places(places);
            }
            Record::Expect(seat, places) => {
                self.keyword_and_colour(Keyword::Expect, seat);
                self.places(places);
            }
            Record::Turn { turn, shown, note } => {
                self.turn(turn, shown);
                if let Some(note) = note {
                    self.quoted(note);
                }
                self.unstated_winner = table.winner();
            }
            Record::Winner(seat) => {
                self.keyword_and_colour(Keyword::Winner, seat);
                self.unstated_winner = None;
            }
            Record::Result(seat) => {
                self.soft_keyword(SoftKeyword::Result);
                self.word(self.spelling.colour(seat));
            }
            Record::Figure { name, caption } => {
                self.keyword(Keyword::Figure);
                self.word(name);
                if let Some(caption) = caption {
                    self.quoted(caption);
                }
            }
            Record::Panel(caption) => {
                self.soft_keyword(SoftKeyword::Panel);
                if let Some(caption) = caption {
                    self.quoted(caption);
                }
            }
            Record::Annotation(annotation) => self.annotation(annotation),
            Record::Goal(seat, goal) => {
                self.soft_keyword(SoftKeyword::Goal);
                self.word(self.spelling.colour(seat));
                let named = |place| Ok::<_, Infallible>(self.spelling.place(place));
                let Ok(aim) = goal.aim.resolve(named);
                self.word(&Goal { aim, cards: goal.cards }.written(self.spelling.lang));
            }
            Record::Answer => self.keyword(Keyword::Answer),
            Record::Cover(cover) => {
                self.soft_keyword(SoftKeyword::Cover);
                if cover == Cover::Back {
                    self.word(Word::Move(MoveWord::Back).text(self.spelling.lang));
                }
            }
            Record::Variation { note, .. } => {
                self.soft_keyword(SoftKeyword::Variation);
                if let Some(note) = note {
                    self.quoted(note);
                }
                self.outside_variations.push(self.unstated_winner);
            }
            Record::EndOfVariation => self.soft_keyword(SoftKeyword::End),
            Record::Comment(_)
            | Record::PassedOver(_)
            | Record::TrailingComment(_)
            | Record::Arranged { .. }
            | Record::Begin
            | Record::HeaderLine(_)
            | Record::Header(_)
            | Record::Outdated(_) => return,
        }
        self.body.push('\n');
        self.last_statement_end = self.body.len();
    }
}

fn prose(text: &str) -> String {
    if text.is_empty() { ">".to_owned() } else { format!("> {text}") }
}

impl Sink for Writer {
    fn record(&mut self, record: Record<'_>, table: &Table) {
        self.first_dealer = self.first_dealer.or(table.first_round_dealer());
        if self.header.is_none() {
            self.record_top(record);
        } else {
            self.record_body(record, table);
        }
    }
}
