//! `simulate`: bots play, and their games come out as a log.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::args::{one_of, say};
use super::console::Console;
use super::pipeline::Jobs;
use crate::analysis::{Bot, Simulation};
use crate::canonical::Writer;
use crate::notation::{Lang, Word, spellings};
use crate::replay::{Header, HeaderFault, Problem};
use crate::rules::{Board, BoardFault, Colour, HouseRule, Rules};
use crate::words::Voice;
use crate::words::cli::{Trouble, simulated_title};
use crate::words::help::Help;

const BATCH_GAMES: u64 = 8;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, value_name = "N", help = say(Help::Players))]
    players: Option<usize>,
    #[arg(long, value_name = "N", default_value_t = 1, help = say(Help::Games))]
    games: u64,
    #[arg(long, value_name = "S", default_value_t = 1, help = say(Help::Seed))]
    seed: u64,
    #[arg(long, value_name = "B,…", value_delimiter = ',', default_value = "greedy", help = say(Help::Bots))]
    #[arg(value_parser = one_of(Bot::ALL.map(|bot| (bot.name(), bot))))]
    bots: Vec<Bot>,
    #[arg(long, value_name = "NAME", help = say(Help::Rule))]
    #[arg(value_parser = one_of(words(|word| if let Word::Rule(rule) = word { Some(rule) } else { None })))]
    rule: Vec<HouseRule>,
    #[arg(long, value_name = "COLOUR,…", value_delimiter = ',', help = say(Help::Board))]
    #[arg(value_parser = one_of(words(|word| if let Word::Colour(colour) = word { Some(colour) } else { None })))]
    board: Vec<Colour>,
    #[arg(long, value_name = "N", help = say(Help::Holes))]
    holes: Option<u32>,
    #[arg(long, value_name = "N", help = say(Help::Gate))]
    gate: Option<u32>,
    #[command(flatten)]
    jobs: Jobs,
}

fn words<T>(pick: impl Fn(Word) -> Option<T>) -> impl Iterator<Item = (&'static str, T)> {
    spellings().filter_map(move |(text, word, _)| Some((text, pick(word)?)))
}

impl Args {
    fn board(&self) -> Result<Board, BoardFault> {
        let board = if self.board.is_empty() {
            Board::default()
        } else {
            Board::default().with_colours(&self.board)?
        };
        let board = self.holes.map_or(Ok(board), |holes| board.with_holes(holes))?;
        self.gate.map_or(Ok(board), |gate| board.with_gate(gate))
    }

    fn simulation(&self, lang: Lang) -> Result<Simulation, Trouble> {
        let board = self.board().map_err(|fault| {
            let problem = Problem::Header(HeaderFault::Board(fault));
            Trouble::BadBoard(Voice::new(&Header::default(), lang).problem(&problem).in_one_line())
        })?;
        let colours = board.colours().len();
        let players = self.players.unwrap_or(if self.bots.len() > 1 {
            self.bots.len()
        } else {
            colours.min(4)
        });
        let bots = match self.bots.as_slice() {
            _ if !(2..=colours).contains(&players) => {
                return Err(Trouble::TooManyPlayers { players, colours });
            }
            [one] => vec![*one; players],
            each if each.len() == players => each.to_vec(),
            each => return Err(Trouble::BotCount { bots: each.len(), players }),
        };
        Ok(Simulation {
            rules: Rules { board, house: self.rule.iter().copied().collect() },
            bots,
            seed: self.seed,
        })
    }
}

fn game_text(simulation: &Simulation, number: u64, lang: Lang) -> Result<String, Trouble> {
    let is_mixed = simulation.bots.windows(2).any(|pair| pair[0] != pair[1]);
    let bots: Vec<&str> = simulation
        .bots
        .iter()
        .map(|bot| bot.name())
        .take(if is_mixed { usize::MAX } else { 1 })
        .collect();
    let title = simulated_title(lang, number, simulation.seed, &bots.join(", "));
    let mut writer = Writer::new(Some(lang));
    simulation
        .play(number, Header { title: Some(title), ..Header::default() }, &mut writer)
        .map_err(|_| Trouble::BotBrokeRule)?;
    Ok(writer.finish(number))
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.lang(None);
    let simulation = args.simulation(lang)?;
    console.progress.expect(args.games.div_ceil(BATCH_GAMES));
    let batches = (1..=args.games)
        .step_by(BATCH_GAMES as usize)
        .map(|first| first..=first.saturating_add(BATCH_GAMES - 1).min(args.games));
    let play = |numbers: RangeInclusive<u64>| {
        numbers.map(|number| game_text(&simulation, number, lang)).collect::<Result<String, _>>()
    };
    args.jobs.in_order(batches, play, |games| {
        console.progress.advance(1);
        console.print(games?)
    })
}
