//! How a game ended, in a few lines that a family would send each other.

use std::cmp::Reverse;

use super::pictures::Illustrator;
use crate::analysis::league::captures;
use crate::analysis::{Achievement, Review, highlights};
use crate::diagram::{Picture, Poster, PosterRow};
use crate::evaluation::total_steps_to_go;
use crate::replay::Game;
use crate::rules::{MAX_SEATS, Position, Seat};
use crate::words::{Voice, result_card as words};

const MOST_MOMENTS: usize = 3;

pub(crate) struct ResultCard {
    pub winner: Seat,
    pub headline: String,
    pub subline: String,
    /// Marbles at home, rivals' marbles captured, and marbles lost to rivals.
    pub columns: [String; 3],
    /// The winner comes first, and the rest by how near they came.
    pub rows: Vec<Row>,
    /// False if no turn was written down, so that the counts say nothing.
    pub has_counts: bool,
    pub highlight: Option<MoveOfTheGame>,
    /// Who had the best cards.
    pub luck: Option<String>,
}

pub(crate) struct Row {
    pub seat: Seat,
    pub name: String,
    pub counts: [u32; 3],
}

pub(crate) struct MoveOfTheGame {
    pub heading: String,
    /// An index into the game's frames. The text names the turn too.
    pub turn: usize,
    pub text: String,
}

impl ResultCard {
    /// None unless the game is valid and has a winner.
    pub(crate) fn of(game: &Game, review: Option<&Review>, voice: Voice<'_>) -> Option<Self> {
        let winner = game.outcome.winner().filter(|_| game.outcome.is_valid())?;
        let end = game.outcome.table.as_ref()?.position();
        let highlight = highlights(game, review).first().map(|best| MoveOfTheGame {
            heading: words::highlight_heading(voice.lang).to_owned(),
            turn: best.index,
            text: voice.achievement(&game.frames[best.index], best.achievement),
        });
        let luckiest = review.and_then(|review| luckiest(game, review));
        Some(Self {
            winner,
            headline: voice.winner_headline(winner),
            subline: subline(game, winner, voice),
            columns: words::columns(voice.lang).map(str::to_owned),
            rows: rows(game, end, winner, voice),
            has_counts: !game.frames.is_empty(),
            highlight,
            luck: luckiest.map(|seat| voice.best_cards(seat)),
        })
    }

    /// The card as one picture, with the last position and no hand.
    pub(crate) fn svg(&self, illustrator: &Illustrator<'_>) -> String {
        let voice = illustrator.voice;
        let mut title = format!("TOK · {}", voice.title(illustrator.game.outcome.number));
        if let Some(date) = &voice.header.date {
            title = format!("{title} · {date}");
        }
        // With no turns the marbles' places are not known, so the board stays bare.
        let board = match illustrator.game.outcome.table.filter(|_| self.has_counts) {
            Some(end) => {
                Picture { position: *end.position(), players: end.players(), ..Picture::default() }
            }
            None => Picture::default(),
        };
        let rows = self.rows.iter().map(|row| PosterRow {
            seat: row.seat,
            name: &row.name,
            counts: &row.counts,
        });
        illustrator.stage.poster(&Poster {
            title: &title,
            winner: self.winner,
            headline: &self.headline,
            subline: &self.subline,
            columns: if self.has_counts { &self.columns } else { &[] },
            rows: rows.collect(),
            highlight: self.highlight.as_ref().map(|best| [&*best.heading, &best.text]),
            remark: self.luck.as_deref(),
            board,
        })
    }
}

/// Up to three indices into the game's frames, in order. The winning move is not among them, since
/// the last position shows it.
pub(crate) fn main_moments(game: &Game, review: Option<&Review>) -> Vec<usize> {
    let best_first = highlights(game, review).into_iter();
    let before_end = best_first.filter(|highlight| highlight.achievement != Achievement::Wins);
    let mut indices: Vec<usize> = before_end.take(MOST_MOMENTS).map(|one| one.index).collect();
    indices.sort_unstable();
    indices
}

fn subline(game: &Game, winner: Seat, voice: Voice<'_>) -> String {
    let turns = game.frames.len();
    let begins_late = game.header().turn_number(0) > 0;
    if turns == 0 || begins_late || game.outcome.is_winner_declared() {
        return words::written_length(voice.lang, turns);
    }
    let length = words::length(voice.lang, turns);
    let halfway = game.frames[turns / 2].before.position();
    let standing = |seat| standing(game, halfway, seat);
    let players = game.header().players;
    let mut rivals = players.iter().filter(|&seat| seat != winner);
    if rivals.all(|rival| standing(rival) < standing(winner)) {
        return format!("{length} · {}", words::comeback(voice.lang, players.len()));
    }
    length
}

/// Less is better: more marbles at home, and then fewer steps to go.
fn standing(game: &Game, position: &Position, seat: Seat) -> (Reverse<usize>, i32) {
    let board = &game.header().rules.board;
    (Reverse(position.count_at_home(seat)), total_steps_to_go(board, position, seat))
}

fn rows(game: &Game, end: &Position, winner: Seat, voice: Voice<'_>) -> Vec<Row> {
    let mut captured = [0; MAX_SEATS];
    let mut lost = [0; MAX_SEATS];
    for (_, seat, victim) in captures(game) {
        captured[seat.index()] += 1;
        lost[victim.index()] += 1;
    }

    let mut seats: Vec<Seat> = game.header().players.iter().collect();
    seats.sort_by_key(|&seat| (seat != winner, standing(game, end, seat)));
    let row = |seat: Seat| Row {
        seat,
        name: voice.label(seat),
        counts: [end.count_at_home(seat) as u32, captured[seat.index()], lost[seat.index()]],
    };
    seats.into_iter().map(row).collect()
}

/// None if two share the first place, as all do where no cards were dealt.
fn luckiest(game: &Game, review: &Review) -> Option<Seat> {
    let with_luck = |seat| (seat, review.player(game, seat).luck);
    let mut players: Vec<(Seat, f32)> = game.header().players.iter().map(with_luck).collect();
    players.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    match players[..] {
        [(seat, most), (_, next), ..] if most > next => Some(seat),
        _ => None,
    }
}
