//! `simulate`: bots play, and their games come out as a log.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;

use crate::analysis::{Bot, Simulation};
use crate::canonical::Writer;
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{failure, problem_failure};
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::options::{help_lang, one_of, say};
use crate::notation::{Lang, Word, spellings};
use crate::replay::{Header, HeaderFault, Problem};
use crate::rules::{Board, BoardFault, Colour, HouseRule, HouseRules, Rules};
use crate::words::cli::simulated_title;
use crate::words::help::Help;
use crate::words::trouble::Trouble;

const BATCH_GAMES: u64 = 8;
const FEWEST_PLAYERS: usize = 2;
const USUAL_PLAYERS: usize = 4;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, value_name = "N", help = say(Help::Players))]
    players: Option<usize>,
    #[arg(long, value_name = "N", default_value_t = 1, help = say(Help::Games))]
    games: u64,
    #[arg(long, value_name = "S", default_value_t = 1, help = say(Help::Seed))]
    seed: u64,
    #[arg(long, value_name = "B,…", value_delimiter = ',', help = say(Help::Bots))]
    #[arg(default_value = "greedy")]
    #[arg(value_parser = one_of(Bot::ALL.map(|bot| (bot.name(), bot))))]
    bots: Vec<Bot>,
    #[arg(long, value_name = "NAME", help = rule_help())]
    #[arg(value_parser = one_of(words(house_rule)))]
    rule: Vec<HouseRule>,
    #[arg(long, value_name = "COLOUR,…", value_delimiter = ',', help = say(Help::Board))]
    #[arg(value_parser = one_of(words(colour)))]
    board: Vec<Colour>,
    #[arg(long, value_name = "N", help = say(Help::Holes))]
    holes: Option<u32>,
    #[arg(long, value_name = "N", help = say(Help::Gate))]
    gate: Option<u32>,
    #[command(flatten)]
    jobs: Jobs,
}

/// Every spelling of the notation's words that `pick` accepts.
fn words<T>(pick: fn(Word) -> Option<T>) -> impl Iterator<Item = (&'static str, T)> {
    spellings().filter_map(move |(text, word, _)| Some((text, pick(word)?)))
}

fn rule_help() -> String {
    let names = HouseRule::ALL.map(|rule| rule.name(help_lang()));
    format!("{}: {}", say(Help::Rule), names.join(", "))
}

fn house_rule(word: Word) -> Option<HouseRule> {
    if let Word::Rule(rule) = word { Some(rule) } else { None }
}

fn colour(word: Word) -> Option<Colour> {
    if let Word::Colour(colour) = word { Some(colour) } else { None }
}

impl Args {
    fn board(&self) -> Result<Board, BoardFault> {
        let mut board = Board::default();
        if !self.board.is_empty() {
            board = board.with_colours(&self.board)?;
        }
        if let Some(holes) = self.holes {
            board = board.with_holes(holes)?;
        }
        if let Some(gate) = self.gate {
            board = board.with_gate(gate)?;
        }
        Ok(board)
    }

    fn seated_bots(&self, colours: usize) -> Result<Vec<Bot>, Trouble<'static>> {
        let named = self.bots.len();
        let implied = if named > 1 { named } else { colours.min(USUAL_PLAYERS) };
        let players = self.players.unwrap_or(implied);
        if !(FEWEST_PLAYERS..=colours).contains(&players) {
            return Err(Trouble::TooManyPlayers { players, colours });
        }
        match self.bots.as_slice() {
            [one] => Ok(vec![*one; players]),
            each if named == players => Ok(each.to_vec()),
            _ => Err(Trouble::BotCount { bots: named, players }),
        }
    }

    fn simulation(&self, lang: Lang) -> Result<Simulation> {
        let board =
            self.board().map_err(|fault| header_failure(HeaderFault::Board(fault), lang))?;
        let house: HouseRules = self.rule.iter().copied().collect();
        if let Some((one, other)) = house.clash() {
            return Err(header_failure(HeaderFault::RulesClash(one, other), lang));
        }
        let bots = self.seated_bots(board.colours().len());
        Ok(Simulation {
            rules: Rules { board, house },
            bots: bots.map_err(|trouble| failure(&trouble, lang))?,
            seed: self.seed,
        })
    }
}

fn header_failure(fault: HeaderFault, lang: Lang) -> anyhow::Error {
    problem_failure(&Problem::Header(fault), lang)
}

/// One name if all the bots are alike, and else each one's.
fn bot_names(bots: &[Bot]) -> String {
    let mut names: Vec<&str> = bots.iter().map(|bot| bot.name()).collect();
    if names.iter().all(|name| *name == names[0]) {
        names.truncate(1);
    }
    names.join(", ")
}

fn game_text(simulation: &Simulation, number: u64, lang: Lang) -> Result<String> {
    let title = simulated_title(lang, number, simulation.seed, &bot_names(&simulation.bots));
    let header = Header { title: Some(title), ..Header::default() };
    let mut writer = Writer::new(Some(lang));
    let played = simulation.play(number, header, &mut writer);
    played.map_err(|_| failure(&Trouble::BotBrokeRule, lang))?;
    Ok(writer.finish(number))
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.lang();
    let simulation = args.simulation(lang)?;
    console.progress.expect(args.games.div_ceil(BATCH_GAMES));
    let has_reader = AtomicBool::new(true);
    let batches = (1..=args.games)
        .step_by(BATCH_GAMES as usize)
        .map(|first| first..=first.saturating_add(BATCH_GAMES - 1).min(args.games))
        .take_while(|_| has_reader.load(Ordering::Relaxed));
    let play = |numbers: RangeInclusive<u64>| -> Result<String> {
        numbers.map(|number| game_text(&simulation, number, lang)).collect()
    };
    args.jobs.in_order(batches, play, |games| {
        console.progress.advance(1);
        console.print(games?)?;
        has_reader.store(console.has_reader(), Ordering::Relaxed);
        Ok(())
    })
}
