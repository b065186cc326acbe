//! A replayed game and its turns.

use super::events::{Event, Hole, events, marbles};
use super::values::{Diagnostic, LegalMove, Position};
use crate::diagram::Theme;
use crate::evaluation::choices;
use crate::notation::{Lang, Seated};
use crate::replay::{self, Frame};
use crate::report::{Ids, Illustrator, Subject};
use crate::rules::{Board, Card, Colour};
use crate::source::{GameText, Games};
use crate::words::Voice;

/// A game or a study, replayed to its end or to its first error.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) text: GameText,
    pub(super) replayed: replay::Game,
}

/// One legal turn of a [`Game`].
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    game: &'a Game,
    frame: &'a Frame,
}

impl Game {
    /// Replays the first game of a text. For a file, or for more games, see [`read`](crate::read).
    pub fn parse(text: &str) -> Self {
        let first = Games::new(text.as_bytes()).ok().and_then(|mut games| games.next()?.ok());
        Self::of(first.unwrap_or_default())
    }

    pub(super) fn of(text: GameText) -> Self {
        Self { replayed: replay::Game::replay(&text), text }
    }

    fn ids(&self) -> Ids<'_> {
        Ids::new(self.replayed.header())
    }

    /// The title on its `game` or `study` line.
    pub fn title(&self) -> Option<&str> {
        self.replayed.header().title.as_deref()
    }

    fn board(&self) -> &Board {
        &self.replayed.header().rules.board
    }

    /// The playing colours, in the board's order.
    pub fn colours(&self) -> Vec<Colour> {
        self.replayed.header().players.iter().map(|seat| self.board().colour(seat)).collect()
    }

    /// A player's name, if the log gives one.
    ///
    /// ```
    /// use tok_replay::{Colour, Event, Game, Hole, Rank};
    ///
    /// let game = Game::parse("players red Ana, blue\nhand red K 2 3 5 6\nAna K out");
    /// assert_eq!(game.name(Colour::Red), Some("Ana"));
    /// let turn = game.turns()[0];
    /// assert_eq!(turn.hand().unwrap()[0].rank, Rank::Two);
    /// assert_eq!(turn.events(), [Event::Out { to: Hole::Track(Colour::Red, 18) }]);
    /// ```
    pub fn name(&self, colour: Colour) -> Option<&str> {
        self.replayed.header().name(self.board().seat(colour)?)
    }

    /// Whether it has no error. It may have warnings, and may be unfinished.
    pub fn is_valid(&self) -> bool {
        self.replayed.outcome.is_valid()
    }

    /// Its errors and warnings in line order, at most 100.
    ///
    /// ```
    /// use tok_replay::{Game, Lang};
    ///
    /// let game = Game::parse("study\nplace red H1 H3\nred 3 H1-H4");
    /// let error = &game.diagnostics(Lang::En)[0];
    /// assert_eq!((error.code, error.line, error.column), ("home-jump", 3, 7));
    /// ```
    pub fn diagnostics(&self, lang: Lang) -> Vec<Diagnostic> {
        Diagnostic::all(&self.replayed.outcome, lang)
    }

    /// The legal turns, folds included.
    ///
    /// ```
    /// let game = tok_replay::Game::parse("players red blue\nblue K out\nred fold\nblue 5");
    /// let last = game.turns()[2];
    /// assert_eq!(last.player(), "blue");
    /// assert_eq!(last.card(), Some("5"));
    /// assert_eq!(last.text(), "B18-G5");
    /// ```
    pub fn turns(&self) -> Vec<Turn<'_>> {
        self.replayed.frames.iter().map(|frame| Turn { game: self, frame }).collect()
    }

    /// The position that the replay reached. It has no players if the header is at fault.
    pub fn position(&self) -> Position {
        match &self.replayed.outcome.table {
            Some(table) => Position(self.ids().marbles(table.position())),
            None => Position::default(),
        }
    }

    /// The colour with four marbles home.
    pub fn winner(&self) -> Option<&'static str> {
        self.replayed.outcome.winner().map(|seat| self.ids().player(seat))
    }

    /// The colour whose turn is next. None in a study, after the win, and while no dealer is known.
    pub fn to_move(&self) -> Option<&'static str> {
        self.replayed.outcome.table?.whose_turn().map(|seat| self.ids().player(seat))
    }

    /// The moves of a player, given by colour or name, in the position that the replay reached: one
    /// for each rank and resulting position. The ranks are those of the known hand, or else all.
    /// There are none after the win, or for somebody who is not playing.
    ///
    /// ```
    /// let game = tok_replay::Game::parse("study\nplace red R14\nhand red 4");
    /// let moves = game.legal_moves("red");
    /// let texts: Vec<&str> = moves.iter().map(|legal| legal.text.as_str()).collect();
    /// assert_eq!(texts, ["R14-H2", "R14-R10"]);
    /// ```
    pub fn legal_moves(&self, player: &str) -> Vec<LegalMove> {
        let Some(table) = self.replayed.outcome.table.filter(|table| table.winner().is_none())
        else {
            return Vec::new();
        };
        let Some(seat) = self.replayed.header().find_player(&Seated::of(player.into())) else {
            return Vec::new();
        };
        let ids = self.ids();
        let choices = choices(&table.view(seat), table.possible_ranks(seat).into_iter());
        let public = choices.into_iter().map(|choice| LegalMove {
            card: choice.rank.symbol(),
            text: ids.spelling().legal_move(choice.rank, choice.legal),
            position: Position(ids.marbles(&choice.after)),
        });
        public.collect()
    }

    /// The SVG diagram of the position after that many turns; 0 is the opening. None if there is no
    /// such turn, or the header is at fault.
    ///
    /// ```
    /// let game = tok_replay::Game::parse("players red blue\nblue K out");
    /// let svg = game.svg(1, tok_replay::Lang::En).unwrap();
    /// assert!(svg.contains(r#"data-at="blue18""#));
    /// ```
    pub fn svg(&self, turn: usize, lang: Lang) -> Option<String> {
        if turn > self.replayed.frames.len() {
            return None;
        }
        let illustrator = Illustrator::new(&self.replayed, lang, Theme::wood())?;
        Some(illustrator.svg(Subject::Turn(turn)))
    }
}

impl Turn<'_> {
    /// The line that it stands on, counted from 1.
    pub fn line(&self) -> u64 {
        self.frame.turn.line
    }

    /// The colour that played it, in English.
    pub fn player(&self) -> &'static str {
        self.game.ids().player(self.frame.turn.seat)
    }

    /// The same as a type.
    pub fn colour(&self) -> Colour {
        self.game.board().colour(self.frame.turn.seat)
    }

    /// The card played, with its suit if the log gives it.
    pub fn played(&self) -> Option<Card> {
        self.frame.turn.play.card()
    }

    /// The player's cards before the turn, lowest first, if the log gives them.
    pub fn hand(&self) -> Option<Vec<Card>> {
        self.frame.hand()
    }

    /// What it did, in order.
    pub fn events(&self) -> Vec<Event> {
        events(self.game.board(), self.frame.turn.play, self.frame.after.winner())
    }

    /// A player's marbles that are off the bench after it.
    pub fn marbles(&self, colour: Colour) -> Vec<Hole> {
        marbles(self.game.board(), self.frame.after.position(), colour)
    }

    /// The rank played; none for a fold or an unknown card.
    pub fn card(&self) -> Option<&'static str> {
        self.frame.turn.play.card().map(|card| card.rank.symbol())
    }

    /// The move in canonical English, `fold`, or `?`.
    pub fn text(&self) -> String {
        self.game.ids().play(self.frame.turn.play)
    }

    /// Whether it broke a rule, and stands only because its line ends in `anyway`.
    ///
    /// ```
    /// let game = tok_replay::Game::parse("players red blue\nblue K out anyway\nblue 5 anyway");
    /// assert!(!game.turns()[0].is_irregular());
    /// assert!(game.turns()[1].is_irregular());
    /// ```
    pub fn is_irregular(&self) -> bool {
        self.frame.waived().is_some()
    }

    /// The turn as a player would tell it.
    pub fn summary(&self, lang: Lang) -> String {
        Voice::new(self.game.replayed.header(), lang).turn(self.frame)
    }

    /// The position after it.
    pub fn position(&self) -> Position {
        Position(self.game.ids().marbles(self.frame.after.position()))
    }
}
