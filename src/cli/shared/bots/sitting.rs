//! Plays one game of a tournament.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::lineup::{Brain, Lineup};
use super::process::Process;
use crate::analysis::{Decision, Simulation, decisions};
use crate::canonical::Writer;
use crate::cli::shared::failure::failure;
use crate::notation::Lang;
use crate::replay::Header;
use crate::report::question;
use crate::rules::{Rules, Seat};
use crate::words::bots::{BotFault, bot_failed};
use crate::words::cause::cause;
use crate::words::cli::simulated_title;
use crate::words::trouble::Trouble;

pub(crate) struct Tournament {
    pub rules: Rules,
    pub lineup: Lineup,
    pub seed: u64,
    pub rotates: bool,
    pub move_time: Duration,
    pub lang: Lang,
    /// Once this is set, games that are under way are given up.
    pub is_over: AtomicBool,
}

/// One thread's processes, by outside bot. Each is started when it is first needed.
#[derive(Default)]
pub(crate) struct Crew(Vec<Option<Process>>);

pub(crate) struct Played {
    pub log: String,
    /// An index into the lineup.
    pub winner: Option<usize>,
}

impl Tournament {
    /// Whether players are named for their bots, and their wins counted.
    pub(crate) fn is_contest(&self) -> bool {
        self.rotates || !self.lineup.outside.is_empty()
    }

    /// The number of a game's deals, and for each of its seats an index into the lineup.
    fn seating(&self, number: u64) -> (u64, Vec<usize>) {
        let players = self.lineup.players.len();
        let mut seated: Vec<usize> = (0..players).collect();
        if !self.rotates {
            return (number, seated);
        }
        seated.rotate_right(((number - 1) % players as u64) as usize);
        (number.div_ceil(players as u64), seated)
    }

    fn header(&self, number: u64, seated: &[usize]) -> Header {
        let mut bots: Vec<&str> =
            seated.iter().map(|&player| self.lineup.players[player].1.as_str()).collect();
        if bots.iter().all(|bot| *bot == bots[0]) {
            bots.truncate(1);
        }
        let mut header = Header {
            title: Some(simulated_title(self.lang, number, self.seed, &bots.join(", "))),
            rules: self.rules,
            players: Seat::all().take(seated.len()).collect(),
            ..Header::default()
        };
        if self.is_contest() {
            let names = self.lineup.player_names();
            for (name, &player) in header.names.iter_mut().zip(seated) {
                *name = Some(names[player].clone());
            }
        }
        header
    }

    pub(crate) fn play(&self, number: u64, crew: &mut Crew) -> Result<Played> {
        let (deals, seated) = self.seating(number);
        let header = self.header(number, &seated);
        let broke_rule = |_| failure(&Trouble::BotBrokeRule, self.lang);
        let mut writer = Writer::new(Some(self.lang));
        let mut game = Simulation::begin(header.clone(), self.seed, deals, &mut writer);
        while let Some(seat) = game.next_mover(&mut writer).map_err(broke_rule)?
            && !self.is_over.load(Ordering::Relaxed)
        {
            let decision = match self.lineup.players[seated[seat.index()]] {
                (Brain::Ours(bot), _) => game.decision_of(bot, seat),
                (Brain::Outside(bot), ref name) => {
                    let view = game.table().view(seat);
                    let open = decisions(&view);
                    let asked = || question(&header, number, &game, &view, &open);
                    let told = |fault| {
                        anyhow!(bot_failed(
                            self.lang,
                            name,
                            number,
                            game.next_turn_number(),
                            &fault
                        ))
                    };
                    self.ask(crew, bot, &open, asked).map_err(told)?
                }
            };
            game.play(seat, decision, &mut writer).map_err(broke_rule)?;
        }
        for (process, bot) in crew.0.iter_mut().zip(&self.lineup.outside) {
            let last_turn = game.next_turn_number().saturating_sub(1);
            let told = |fault| anyhow!(bot_failed(self.lang, &bot.name, number, last_turn, &fault));
            process.as_mut().map_or(Ok(()), Process::end_game).map_err(told)?;
        }
        Ok(Played {
            log: writer.finish(number),
            winner: game.table().winner().map(|seat| seated[seat.index()]),
        })
    }

    fn ask(
        &self,
        crew: &mut Crew,
        bot: usize,
        open: &[Decision],
        question: impl Fn() -> String,
    ) -> Result<Decision, BotFault> {
        if let [Decision::Fold] = open {
            return Ok(Decision::Fold);
        }
        crew.0.resize_with(self.lineup.outside.len(), || None);
        let process = match &mut crew.0[bot] {
            Some(process) => process,
            unstarted => {
                let outside = &self.lineup.outside[bot];
                let cannot_start = |error| {
                    BotFault::CannotStart(format!(
                        "{}: {}",
                        outside.program,
                        cause(self.lang, &error)
                    ))
                };
                unstarted.insert(Process::start(outside).map_err(cannot_start)?)
            }
        };
        Ok(open[process.ask(question(), open.len(), self.move_time)?])
    }
}
