//! Gathers a header line by line, and checks it as a whole when play begins.

use crate::notation::{
    Kind, NamedColour, PlayerName, Seated, Span, Spanned, Statement, Word, folded,
    reads_as_colour_or_hole,
};
use crate::replay::diagnostic::{Checked, LocatedProblem, Location, clip_word};
use crate::replay::{Header, HeaderFault, HeaderLine, Problem};
use crate::rules::{Board, BoardFault, Colour, FEWEST_PLAYERS, MAX_SEATS, Seats};

struct ListedPlayer {
    colour: Spanned<Colour>,
    name: Option<String>,
    /// The colour that the name is a word for, which must not be on the board.
    name_as_colour: Option<Spanned<Colour>>,
}

/// Something that can be checked only when the header is complete, and the line that said it.
struct Deferred<T> {
    line: u64,
    said: Spanned<T>,
}

/// What the header's lines say of things that depend on each other.
#[derive(Default)]
pub(crate) struct HeaderBuilder {
    seen: Vec<HeaderLine>,
    players: Vec<ListedPlayer>,
    /// The names among the players, which lines of play are read by.
    names: Vec<String>,
    players_line: u64,
    dealer: Option<Deferred<Seated<'static>>>,
    gate: Option<Deferred<u32>>,
}

fn failure(fault: HeaderFault, span: Span) -> Box<LocatedProblem> {
    Problem::Header(fault).at(span)
}

fn board_failure(fault: BoardFault, span: Span) -> Box<LocatedProblem> {
    failure(HeaderFault::Board(fault), span)
}

fn colour_in_full(name: &str) -> Option<Colour> {
    if let Some(Word::Colour(colour)) = Word::of(name) { Some(colour) } else { None }
}

fn owned(player: &PlayerName<'_>) -> PlayerName<'static> {
    let value = match &player.value {
        Seated::Colour(colour) => Seated::Colour(*colour),
        Seated::Name(name) => Seated::Name(name.to_string().into()),
    };
    Spanned { value, span: player.span }
}

impl HeaderBuilder {
    pub(crate) fn has(&self, line: HeaderLine) -> bool {
        self.seen.contains(&line)
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    /// The colours in the order of the `players` line.
    pub(crate) fn listed_colours(&self) -> impl Iterator<Item = Colour> {
        self.players.iter().map(|player| player.colour.value)
    }

    pub(crate) fn add(
        &mut self,
        header: &mut Header,
        kind: HeaderLine,
        statement: &Statement<'_>,
        at: Location,
    ) -> Checked<()> {
        if self.has(kind) {
            return match kind {
                HeaderLine::Rule(_) => Ok(()),
                _ => Err(failure(HeaderFault::Twice(kind.keyword()), at.span)),
            };
        }
        self.seen.push(kind);
        let rules = &mut header.rules;
        match statement {
            Statement::Date(date) => header.date = Some((*date).to_owned()),
            Statement::Players(players) => self.add_players(players, at)?,
            Statement::Dealer(dealer) => {
                self.dealer = Some(Deferred { line: at.line, said: owned(dealer) });
            }
            Statement::Board(colours) => {
                let colours: Vec<Colour> = colours.iter().map(|colour| colour.value).collect();
                let board = rules.board.with_colours(&colours);
                rules.board = board.map_err(|fault| board_failure(fault, at.span))?;
            }
            Statement::Holes(holes) => {
                let board = rules.board.with_holes(holes.value);
                rules.board = board.map_err(|fault| board_failure(fault, holes.span))?;
            }
            Statement::Gate(gate) => self.gate = Some(Deferred { line: at.line, said: *gate }),
            Statement::Rule(rule) => {
                let house = rules.house.with(*rule);
                if let Some((one, other)) = house.clash() {
                    return Err(failure(HeaderFault::RulesClash(one, other), at.span));
                }
                rules.house = house;
            }
            _ => {}
        }
        Ok(())
    }

    fn add_players(&mut self, players: &[NamedColour<'_>], at: Location) -> Checked<()> {
        if !(FEWEST_PLAYERS..=MAX_SEATS).contains(&players.len()) {
            return Err(failure(HeaderFault::PlayerCount, at.span));
        }
        self.players_line = at.line;
        for NamedColour { colour, name } in players {
            if self.listed_colours().any(|other| other == colour.value) {
                return Err(failure(HeaderFault::PlayerTwice(colour.value), colour.span));
            }
            if let Some(name) = name {
                self.check_name(&name.value).map_err(|fault| failure(fault, name.span))?;
            }
            let name_as_colour = name.as_ref().and_then(|name| {
                Some(Spanned { value: colour_in_full(&name.value)?, span: name.span })
            });
            let name = name.as_ref().map(|name| name.value.to_string());
            self.names.extend(name.clone());
            self.players.push(ListedPlayer { colour: *colour, name, name_as_colour });
        }
        Ok(())
    }

    fn check_name(&self, name: &str) -> Result<(), HeaderFault> {
        if name.trim().is_empty() {
            return Err(HeaderFault::EmptyName);
        }
        // No line could tell Blanca from Blanco.
        let is_taken =
            |colour| self.names.iter().any(|other| colour_in_full(other) == Some(colour));
        if reads_as_colour_or_hole(name) && colour_in_full(name).is_none_or(is_taken) {
            return Err(HeaderFault::NameIsColourOrHole(clip_word(name)));
        }
        if self.names.iter().any(|other| folded(other).eq(folded(name))) {
            return Err(HeaderFault::NameTwice(clip_word(name)));
        }
        Ok(())
    }

    /// `missing_players` is the place to blame if a game has no `players` line.
    pub(crate) fn close(&self, header: &mut Header, missing_players: Location) -> Checked<()> {
        let board = self.board_with_gate(header.rules.board);
        let seated = self.seat_players(header, missing_players);
        match (board, seated) {
            (Ok(board), Ok(())) => {
                header.rules.board = board;
                Ok(())
            }
            (Err(gate), Err(seating)) if gate.line < seating.line => Err(gate),
            (_, Err(failure)) | (Err(failure), _) => Err(failure),
        }
    }

    fn board_with_gate(&self, board: Board) -> Checked<Board> {
        let Some(Deferred { line, said }) = self.gate else { return Ok(board) };
        board.with_gate(said.value).map_err(|fault| board_failure(fault, said.span).on_line(line))
    }

    fn seat_players(&self, header: &mut Header, missing_players: Location) -> Checked<()> {
        if self.players.is_empty() && header.kind == Kind::Game {
            let Location { line, span } = missing_players;
            return Err(failure(HeaderFault::NoPlayers, span).on_line(line));
        }
        let board = header.rules.board;
        header.players = if self.players.is_empty() { board.seats() } else { Seats::default() };
        for ListedPlayer { colour, name, name_as_colour } in &self.players {
            if let (Some(name), Some(word)) = (name, name_as_colour)
                && board.seat(word.value).is_some()
            {
                let fault = HeaderFault::NameIsColourOrHole(clip_word(name));
                return Err(failure(fault, word.span).on_line(self.players_line));
            }
            let Some(seat) = board.seat(colour.value) else {
                let off_board = failure(HeaderFault::PlayerOffBoard(colour.value), colour.span);
                return Err(off_board.on_line(self.players_line));
            };
            header.players.insert(seat);
            header.names[seat.index()].clone_from(name);
        }
        if let Some(Deferred { line, said }) = &self.dealer {
            let dealer = header.player(said).map_err(|unknown| unknown.on_line(*line))?;
            header.dealer = Some(dealer);
        }
        Ok(())
    }
}
