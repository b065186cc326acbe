//! The legal moves in a position, and the hint.

use super::input::{Input, reaches};
use super::job::Job;
use crate::analysis::{Moment, Rollouts, ranked};
use crate::evaluation::{Choice, choices};
use crate::notation::{Seated, parse_cards};
use crate::replay::Game;
use crate::report::MoveList;
use crate::rules::{Rank, Seat, Table};
use crate::source::decode_line;
use crate::words::error::{Error, Result};

#[derive(Default)]
pub struct Options {
    pub game: Option<u64>,
    /// The moves after this turn. By default, after the last.
    pub turn: Option<usize>,
    /// A name or a colour. By default, whoever is to move.
    pub player: Option<String>,
    /// Such as `4 7 J`. By default the known hand, or else every rank.
    pub cards: Option<String>,
    /// Whether the best comes first, and each has its win chance.
    pub is_ranked: bool,
    pub rollouts: Option<u32>,
    pub as_json: bool,
}

pub fn run(log: &Input, options: &Options, job: &mut Job<'_>) -> Result<()> {
    let cards = options.cards.as_deref().map(parse_ranks).transpose()?;
    for text in log.chosen_games(options.game) {
        let game = Game::replay(&text?);
        let lang = job.note(&game.outcome);
        let mut list = MoveList { game: &game, mover: None, choices: Vec::new() };
        if let Some(table) = open_table(&game, options.turn)? {
            let seat = mover(&game, table, options.player.as_deref())?;
            list.mover = Some((table, seat));
            let earlier = &game.frames[..options.turn.unwrap_or(game.frames.len())];
            list.choices = listed(options, Moment { earlier, table, seat }, cards.as_deref());
        }
        if options.as_json {
            job.print(list.json(lang))?;
        } else {
            job.print(list.text(lang))?;
            job.diagnose(&log.name, &game.outcome);
        }
        job.progress.step(0)?;
    }
    Ok(())
}

fn parse_ranks(text: &str) -> Result<Vec<Rank>> {
    match parse_cards(&decode_line(text.as_bytes())) {
        Some(cards) if !cards.is_empty() => Ok(cards.iter().map(|card| card.rank).collect()),
        _ => Err(Error::BadCards(text.to_owned())),
    }
}

/// The table after this turn. There is none if the game is won by then, or has an error before it.
fn open_table(game: &Game, turn: Option<usize>) -> Result<Option<&Table>> {
    let is_reached = match turn {
        Some(_) => reaches(game, turn)?,
        None => game.outcome.is_valid(),
    };
    Ok(game.table_after(turn).filter(|table| is_reached && table.winner().is_none()))
}

fn mover(game: &Game, table: &Table, named: Option<&str>) -> Result<Seat> {
    let Some(name) = named else { return Ok(table.whose_turn_or_first()) };
    let seat = game.header().find_player(&Seated::of(decode_line(name.as_bytes())));
    seat.ok_or_else(|| Error::NoSuchPlayer(name.to_owned()))
}

/// Each choice, with its win chance if the choices are ranked.
fn listed(
    options: &Options,
    moment: Moment<'_>,
    cards: Option<&[Rank]>,
) -> Vec<(Choice, Option<f32>)> {
    if options.is_ranked {
        let ranked =
            ranked(moment, cards, Rollouts::asked(options.rollouts, Rollouts::DEFAULT.seed));
        return ranked.into_iter().map(|(choice, win)| (choice, Some(win))).collect();
    }
    let Moment { table, seat, .. } = moment;
    let ranks = cards.map_or_else(|| table.possible_ranks(seat), <[Rank]>::to_vec);
    let ranks_in_order = Rank::ALL.into_iter().filter(|rank| ranks.contains(rank));
    choices(&table.view(seat), ranks_in_order).into_iter().map(|choice| (choice, None)).collect()
}
