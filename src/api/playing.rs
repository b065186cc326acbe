//! A game that a program plays.

use std::fmt;

use super::events::{Event, Hole, events, marbles};
use super::game::Game;
use crate::analysis::{Bot, Live, Moment, hint};
use crate::canonical::format;
use crate::evaluation::{Decision, decisions};
use crate::notation::{Keyword, Kind, Lang, MoveWord, Spelling, Word};
use crate::replay::{Header, MAX_TURNS};
use crate::rules::{Board, Card, Colour, Play, Seat};
use crate::source::GameText;
use crate::words::live as words;

/// A game in progress, with real cards. It deals whenever that is due.
#[derive(Clone, Debug)]
pub struct Match {
    header: Header,
    seed: u64,
    live: Live,
    log: String,
    /// For each move that can be taken back, the game and the length of the log before it.
    earlier: Vec<(Live, usize)>,
}

/// One thing that the player to move can do: a card and its move, or a fold. It is shown as a log
/// in English has it: `7 R14-H3 B3xB5`, `fold`.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    board: Board,
    seat: Seat,
    card: Option<Card>,
    decision: Decision,
}

/// Why a [`Match`] cannot begin, or cannot take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The players are not 2 to 6 different colours of the usual board.
    Players,
    /// The game has an error, or is a study.
    NotAGame,
    /// The game stops in a deal whose hands its log does not give.
    HiddenHands,
    /// The move is none of [`Match::moves`].
    IllegalMove,
}

fn canonical(text: &GameText) -> Result<String, Error> {
    let (_, written) = format(text, None);
    Ok(written.map_err(|_| Error::NotAGame)?.trim_start().to_owned())
}

impl Match {
    /// A game on the usual board, under the usual rules. The same seed gives the same dealer and
    /// the same shuffles, on every platform.
    ///
    /// # Errors
    ///
    /// [`Error::Players`].
    pub fn new(players: &[Colour], seed: u64) -> Result<Self, Error> {
        let names: Vec<&str> = players.iter().map(|colour| colour.name(Lang::En)).collect();
        let header = format!("{} {}", Keyword::Players.text(Lang::En), names.join(" "));
        Self::resume(&Game::parse(&header), seed).map_err(|_| Error::Players)
    }

    /// Goes on from where a log stops. A header alone sets up any names, board and house rules.
    ///
    /// ```
    /// use tok_replay::{Colour, Game, Match};
    ///
    /// let table = Game::parse("players red Ana, blue Luis\ndealer red\nholes 14\nrule keep-hand");
    /// assert_eq!(Match::resume(&table, 7)?.to_move(), Some(Colour::Blue));
    /// # Ok::<(), tok_replay::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotAGame`] and [`Error::HiddenHands`].
    pub fn resume(game: &Game, seed: u64) -> Result<Self, Error> {
        let outcome = &game.replayed.outcome;
        let is_game = outcome.is_valid() && outcome.header.kind == Kind::Game;
        let table = outcome.table.filter(|_| is_game).ok_or(Error::NotAGame)?;
        let mut live = Live { table, turns: outcome.turns };
        if table.winner().is_none() && live.has_hidden_hand() {
            return Err(Error::HiddenHands);
        }
        let written = canonical(&game.text)?;
        let deal = live.deal_if_due(&outcome.header, seed).map_err(|_| Error::NotAGame)?;
        // A first dealer who was drawn by lot belongs in the header.
        let log = canonical(&GameText::alone(&(written + &deal)))?;
        Ok(Self { header: outcome.header.clone(), seed, live, log, earlier: Vec::new() })
    }

    fn board(&self) -> &Board {
        &self.header.rules.board
    }

    fn mover(&self) -> Option<Seat> {
        self.live.table.whose_turn().filter(|_| self.live.turns < MAX_TURNS)
    }

    /// None once the game is won, or has the 100,000 turns that a log can hold.
    pub fn to_move(&self) -> Option<Colour> {
        self.mover().map(|seat| self.board().colour(seat))
    }

    /// The colour with four marbles home.
    pub fn winner(&self) -> Option<Colour> {
        self.live.table.winner().map(|seat| self.board().colour(seat))
    }

    /// A player's cards, lowest first.
    pub fn hand(&self, colour: Colour) -> Vec<Card> {
        let seat = self.board().seat(colour);
        seat.map(|seat| self.live.table.hand(seat).cards()).unwrap_or_default()
    }

    /// A player's marbles that are off the bench: on the track in board order, then at home.
    pub fn marbles(&self, colour: Colour) -> Vec<Hole> {
        marbles(self.board(), self.live.table.position(), colour)
    }

    fn public(&self, seat: Seat, decision: Decision) -> Move {
        let rank = match decision {
            Decision::Move(choice) => Some(choice.rank),
            Decision::Discard(rank) => Some(rank),
            Decision::Fold => None,
        };
        Move {
            board: *self.board(),
            seat,
            card: rank.map(|rank| self.live.card(seat, rank)),
            decision,
        }
    }

    /// One move for each rank and resulting position, or else the fold. It is empty only when
    /// nobody is to move.
    pub fn moves(&self) -> Vec<Move> {
        let Some(seat) = self.mover() else { return Vec::new() };
        let open = decisions(&self.live.table.view(seat));
        open.into_iter().map(|decision| self.public(seat, decision)).collect()
    }

    /// The best move, as `analyze` judges it by default. It sees no other player's cards. A close
    /// call is played out many times, which takes some hundredths of a second.
    pub fn hint(&self) -> Option<Move> {
        let seat = self.mover()?;
        let table = &self.live.table;
        let so_far = Game::parse(&self.log).replayed;
        let decision = match hint(Moment { earlier: &so_far.frames, table, seat }) {
            Some(choice) => Decision::Move(choice),
            None => Bot::Best.decision(&table.view(seat), self.seed, self.live.turns),
        };
        Some(self.public(seat, decision))
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalMove`], and then nothing has changed.
    pub fn play(&mut self, chosen: Move) -> Result<(), Error> {
        if self.mover() != Some(chosen.seat) || chosen.board != *self.board() {
            return Err(Error::IllegalMove);
        }
        let mut live = self.live;
        let turn = live
            .decide(&self.header, chosen.seat, chosen.decision)
            .map_err(|_| Error::IllegalMove)?;
        let deal = live.deal_if_due(&self.header, self.seed).map_err(|_| Error::IllegalMove)?;
        self.earlier.push((self.live, self.log.len()));
        self.live = live;
        self.log.extend([turn, deal]);
        Ok(())
    }

    /// Takes back the last move. False if none has been made since the match began or resumed.
    pub fn undo(&mut self) -> bool {
        let Some((live, length)) = self.earlier.pop() else { return false };
        self.live = live;
        self.log.truncate(length);
        true
    }

    /// The game so far as a `.tok` log, with every hand.
    pub fn log(&self) -> &str {
        &self.log
    }
}

impl Move {
    /// The card that it plays or throws in. None for a fold of the whole hand, and for a pass.
    pub fn card(&self) -> Option<Card> {
        self.card
    }

    /// What it would do, in order.
    pub fn events(&self) -> Vec<Event> {
        match self.decision {
            Decision::Move(choice) => {
                let play = Play::Move(choice.rank.into(), choice.legal);
                events(&self.board, play, choice.after.winner())
            }
            Decision::Discard(_) | Decision::Fold => vec![Event::Fold],
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fold = Word::Move(MoveWord::Fold).text(Lang::En);
        match self.decision {
            Decision::Move(choice) => {
                let spelling = Spelling { board: self.board, lang: Lang::En };
                write!(out, "{} {}", choice.rank, spelling.legal_move(choice.rank, choice.legal))
            }
            Decision::Discard(rank) => write!(out, "{fold} {rank}"),
            Decision::Fold => out.write_str(fold),
        }
    }
}

impl Error {
    /// What `Display` says, in either language.
    pub fn message(self, lang: Lang) -> &'static str {
        match self {
            Self::Players => words::bad_players(lang),
            Self::NotAGame => words::not_a_game(lang),
            Self::HiddenHands => words::hidden_hands(lang),
            Self::IllegalMove => words::illegal_move(lang),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
