//! Plays one game of a tournament.

use super::lineup::{Brain, Lineup};
use crate::analysis::Simulation;
use crate::canonical::Writer;
use crate::evaluation::{Decision, decisions};
use crate::notation::Lang;
use crate::replay::Header;
use crate::report::question;
use crate::rules::{Rules, Seat};
use crate::words::bots::BotError;
use crate::words::error::{Error, Result};
use crate::words::jobs::simulated_title;

/// Bots that are not ours. Each is known by its index among their names.
pub trait OutsideBots: Send {
    /// The index that a bot chooses, below `moves`. `question` is a line of JSON.
    fn ask(
        &mut self,
        bot: usize,
        question: String,
        moves: usize,
    ) -> std::result::Result<usize, BotError>;

    fn end_game(&mut self, bot: usize) -> std::result::Result<(), BotError>;
}

pub(super) struct Tournament<'a> {
    pub rules: Rules,
    pub lineup: Lineup,
    /// The names of the outside bots.
    pub outside: &'a [String],
    pub seed: u64,
    pub rotates: bool,
    pub lang: Lang,
}

pub(super) struct Played {
    pub log: String,
    /// An index into the lineup.
    pub winner: Option<usize>,
}

impl Tournament<'_> {
    /// Whether players are named for their bots, and their wins counted.
    pub(super) fn is_contest(&self) -> bool {
        self.rotates || !self.outside.is_empty()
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

    /// The game is given up once `is_over` says so.
    pub(super) fn play(
        &self,
        number: u64,
        bots: &mut impl OutsideBots,
        is_over: impl Fn() -> bool,
    ) -> Result<Played> {
        let (deals, seated) = self.seating(number);
        let header = self.header(number, &seated);
        let failed = |bot: usize, turn, error| Error::Bot {
            name: self.outside[bot].clone(),
            game: number,
            turn,
            error,
        };
        let mut writer = Writer::new(Some(self.lang));
        let mut game = Simulation::begin(header.clone(), self.seed, deals, &mut writer);
        let mut turns = Vec::new();
        let mut turns_told = vec![0; seated.len()];
        while let Some(seat) = game.next_mover(&mut writer).map_err(|_| Error::BotBrokeRule)?
            && !is_over()
        {
            let decision = match self.lineup.players[seated[seat.index()]].0 {
                Brain::Ours(bot) => game.decision_of(bot, seat),
                Brain::Outside(bot) => {
                    let view = game.table().view(seat);
                    let open = decisions(&view);
                    let chosen = match open[..] {
                        [Decision::Fold] => Ok(0),
                        _ => {
                            // It knows the turn that it is about to choose.
                            let told =
                                std::mem::replace(&mut turns_told[seat.index()], turns.len() + 1);
                            let asked =
                                question(&header, number, &game, &view, &open, &turns[told..]);
                            bots.ask(bot, asked, open.len())
                        }
                    };
                    let index =
                        chosen.map_err(|error| failed(bot, game.next_turn_number(), error))?;
                    *open.get(index).ok_or(Error::BotBrokeRule)?
                }
            };
            let play = game.play(seat, decision, &mut writer).map_err(|_| Error::BotBrokeRule)?;
            turns.push((seat, play));
        }
        for bot in 0..self.outside.len() {
            bots.end_game(bot).map_err(|error| failed(bot, game.next_turn_number() - 1, error))?;
        }
        let winner = game.table().winner().map(|seat| seated[seat.index()]);
        Ok(Played { log: writer.finish(number), winner })
    }
}
