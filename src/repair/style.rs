//! How a log writes its players and its moves, so that a new line looks like the rest.

use super::script::Script;
use super::sheet::Sheet;
use crate::notation::{
    CardName, Keyword, Seated, SoftKeyword, Spelling, Statement, TurnLine, Word, parse_line_among,
};
use crate::replay::Header;
use crate::rules::{Card, Colour, Intent, Move, Mover, Placement, Rank, Seat};

pub(super) struct Style {
    pub spelling: Spelling,
    /// How each player is written on their first turn, and then the names of any who have none.
    players: Vec<(Colour, String)>,
    /// What stands between the player and the card.
    separator: String,
    names_holes: bool,
}

pub(super) fn turn_line<'t>(names: &[String], text: &'t str) -> Option<TurnLine<'t>> {
    match parse_line_among(text, names).ok()?.statement? {
        Statement::Turn(turn) => Some(turn),
        _ => None,
    }
}

/// The names that can begin a turn with no quotes.
fn plain_names(header: &Header) -> impl Iterator<Item = (Colour, String)> {
    header.players.iter().filter_map(|seat| {
        let name = header.name(seat)?;
        let trial = format!("{name} A");
        let is_plain = header.find_player(&turn_line(&header.listed_names(), &trial)?.player.value)
            == Some(seat);
        is_plain.then(|| (header.rules.board.colour(seat), name.to_owned()))
    })
}

impl Style {
    pub(super) fn of(sheet: &Sheet, script: &Script) -> Self {
        let header = &script.header;
        let board = header.rules.board;
        let mut players: Vec<(Colour, String)> = Vec::new();
        let names = header.listed_names();
        let mut separator = None;
        let mut uses_names = false;
        for entry in &script.entries {
            let text = &sheet.rows[entry.row].text;
            let Some(turn) = turn_line(&names, text) else { continue };
            let Some(seat) = header.find_player(&turn.player.value) else { continue };
            let player = turn.player.span.range(text);
            uses_names |= matches!(turn.player.value, Seated::Name(_));
            let card = turn.action.card_span().range(text);
            let action_start = card.start.min(turn.action.move_span().range(text).start);
            separator = separator.or(text.get(player.end..action_start));
            if players.iter().all(|&(colour, _)| colour != board.colour(seat)) {
                players.push((board.colour(seat), text[player].to_owned()));
            }
            if players.len() == header.players.len() {
                break;
            }
        }
        if uses_names {
            players.extend(plain_names(header));
        }
        Self {
            spelling: Spelling { board, lang: header.lang.unwrap_or_default() },
            players,
            separator: separator.filter(|text| !text.is_empty()).unwrap_or(" ").to_owned(),
            names_holes: script.names_holes(),
        }
    }

    pub(super) fn player_of_colour(&self, colour: Colour) -> String {
        let written = self.players.iter().find(|&&(other, _)| other == colour);
        written.map_or(colour.name(self.spelling.lang), |(_, text)| text).to_owned()
    }

    pub(super) fn player(&self, seat: Seat) -> String {
        self.player_of_colour(self.spelling.board.colour(seat))
    }

    /// Its suit is a letter if that of the card that it replaces is.
    pub(super) fn card(&self, card: Card, replaced: CardName) -> String {
        let letters = self.spelling.lang.suit_letters();
        match (card.suit, replaced.letter) {
            (Some(suit), Some(_)) => {
                format!("{}{}", card.rank.symbol(), &letters[suit as usize..=suit as usize])
            }
            _ => card.to_string(),
        }
    }

    /// How the log would state a move.
    pub(super) fn intent(&self, mover: Mover<'_>, rank: Rank, legal: Move) -> Intent {
        if self.names_holes { legal.into() } else { mover.briefly(rank, legal) }
    }

    /// The move, with what parts it from its card. It is empty if the card says it all.
    pub(super) fn after_card(&self, rank: Rank, intent: &Intent) -> String {
        let mut text = String::new();
        self.spelling.push_intent_naming(&mut text, rank, intent, |seat| self.player(seat));
        if text.is_empty() {
            return text;
        }
        // A spreadsheet has a cell for the move too.
        let is_cell = matches!(self.separator.as_str(), "," | ";" | "\t");
        format!("{}{text}", if is_cell { &self.separator } else { " " })
    }

    /// `action` is the card and its move, or the fold.
    pub(super) fn turn(&self, seat: Seat, action: &str) -> String {
        format!("{}{}{action}", self.player(seat), self.separator)
    }

    pub(super) fn result(&self, seat: Seat) -> String {
        let keyword = Word::Soft(SoftKeyword::Result).text(self.spelling.lang);
        format!("{keyword} {}", self.player(seat))
    }

    pub(super) fn placement(&self, placement: &Placement) -> String {
        let keyword = Keyword::Place.text(self.spelling.lang);
        let mut text = format!("{keyword} {}", self.player(placement.seat));
        for &place in &placement.places {
            text.push(' ');
            self.spelling.push_place(&mut text, place);
        }
        text
    }
}
