//! Outside bots, as processes.

mod command;
mod process;

use std::time::Duration;

pub(crate) use command::Outside;
use process::Process;

use crate::app::simulate::{BotError, OutsideBots};

/// One thread's processes. Each is started when it is first needed.
pub(crate) struct Processes<'a> {
    bots: &'a [Outside],
    move_time: Duration,
    started: Vec<Option<Process>>,
}

impl<'a> Processes<'a> {
    pub(crate) fn new(bots: &'a [Outside], move_time: Duration) -> Self {
        Self { bots, move_time, started: bots.iter().map(|_| None).collect() }
    }
}

impl OutsideBots for Processes<'_> {
    fn ask(&mut self, bot: usize, question: String, moves: usize) -> Result<usize, BotError> {
        let command = &self.bots[bot];
        let cannot_start = |error| BotError::CannotStart(command.program.clone(), error);
        let process = match &mut self.started[bot] {
            Some(process) => process,
            unstarted => unstarted.insert(Process::start(command).map_err(cannot_start)?),
        };
        process.ask(question, moves, self.move_time)
    }

    fn end_game(&mut self, bot: usize) -> Result<(), BotError> {
        self.started[bot].as_mut().map_or(Ok(()), Process::end_game)
    }
}
