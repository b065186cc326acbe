//! `simulate`: bots play, and their games come out as a log.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;

use crate::analysis::Wins;
use crate::cli::shared::bots::{Crew, Lineup, Outside, Tournament};
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{failure, problem_failure};
use crate::cli::shared::files::Destination;
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::options::{help_lang, one_of, say};
use crate::notation::{Lang, Word, spellings};
use crate::replay::{HeaderFault, Problem};
use crate::report::wins_text;
use crate::rules::{Board, BoardFault, Colour, HouseRule, HouseRules, Rules};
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
    #[arg(long, value_name = "B,…", value_delimiter = ',', help = say(Help::Bots))]
    bots: Vec<String>,
    #[arg(long, value_name = "NAME=COMMAND", help = say(Help::OutsideBot))]
    bot: Vec<String>,
    #[arg(long, help = say(Help::Rotate))]
    rotate: bool,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds, help = say(Help::MoveTime))]
    move_time: Duration,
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
    #[arg(short, long, value_name = "OUT", help = say(Help::TextOutput))]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("> 0")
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

    fn tournament(&self, lang: Lang) -> Result<Tournament> {
        let board =
            self.board().map_err(|fault| header_failure(HeaderFault::Board(fault), lang))?;
        let house: HouseRules = self.rule.iter().copied().collect();
        if let Some((one, other)) = house.clash() {
            return Err(header_failure(HeaderFault::RulesClash(one, other), lang));
        }
        let outside = Outside::all(&self.bot).map_err(|trouble| failure(&trouble, lang))?;
        let known = Lineup::known_names(&outside);
        let lineup = Lineup::new(&outside, &self.bots, &known, self.players, board.colours().len());
        Ok(Tournament {
            rules: Rules { board, house },
            lineup: lineup.map_err(|trouble| failure(&trouble, lang))?,
            seed: self.seed,
            rotates: self.rotate,
            move_time: self.move_time,
            lang,
            is_over: AtomicBool::new(false),
        })
    }
}

fn header_failure(fault: HeaderFault, lang: Lang) -> anyhow::Error {
    problem_failure(&Problem::Header(fault), lang)
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let tournament = args.tournament(console.lang())?;
    let mut destination = Destination::open(args.output.as_deref(), &[], console)?;
    // An outside bot may be slow, and a game that it has finished must not wait for others.
    let batch_games = if args.bot.is_empty() { BATCH_GAMES } else { 1 };
    console.progress.expect(args.games);
    let batches = (1..=args.games)
        .step_by(batch_games as usize)
        .map(|first| first..=first.saturating_add(batch_games - 1).min(args.games))
        .take_while(|_| !tournament.is_over.load(Ordering::Relaxed));
    // A thread takes a crew for each batch, so there are never more crews than threads.
    let idle_crews: Mutex<Vec<Crew>> = Mutex::default();
    let crews = || idle_crews.lock().unwrap_or_else(PoisonError::into_inner);
    let play = |numbers: RangeInclusive<u64>| {
        let mut crew = crews().pop().unwrap_or_default();
        let games: Result<Vec<_>> =
            numbers.map(|number| tournament.play(number, &mut crew)).collect();
        if games.is_ok() {
            crews().push(crew);
        }
        games
    };
    let names = tournament.lineup.player_names();
    let mut wins = vec![Wins::default(); names.len()];
    args.jobs.in_order(batches, play, |games| {
        let told = games.and_then(|games| {
            for game in games {
                console.progress.advance(1);
                destination.write(game.log.as_bytes(), console)?;
                for (player, tally) in wins.iter_mut().enumerate() {
                    tally.add(Wins { wins: u64::from(game.winner == Some(player)), games: 1 });
                }
            }
            Ok(())
        });
        tournament.is_over.store(told.is_err() || !console.has_reader(), Ordering::Relaxed);
        told
    })?;
    if tournament.is_contest() && console.has_reader() {
        console.tell_line(&wins_text(names.iter().map(String::as_str).zip(wins), console.lang()));
    }
    destination.finish(console)
}
