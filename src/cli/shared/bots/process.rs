//! An outside bot's process: one line in, one line out.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::command::Outside;
use crate::cli::shared::interrupt::{cleanup, kill_group};
use crate::words::bots::BotError;

/// No index is as long, and a bot that never ends its line must not fill the memory.
const LONGEST_ANSWER: u64 = 80;
/// A bot whose input has ended has this long to finish, and may save what it has learnt.
const GRACE: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(2);
/// After each of its first few answers a bot is listened to for this long, in case it has greeted us
/// with a line that looks like an answer.
const FIRST_ANSWERS: u32 = 2;
const FIRST_PAUSE: Duration = Duration::from_millis(60);
/// After a game it is listened to for so many of its average answers, and this much more.
const ANSWERS_TO_A_PAUSE: u32 = 3;
const LEAST_PAUSE: Duration = Duration::from_micros(500);

pub(super) struct Process {
    child: Child,
    /// None once the bot's input has been ended.
    pipes: Option<(Sender<String>, Receiver<String>)>,
    answers: u32,
    time_taken: Duration,
    has_failed: bool,
}

/// Threads do the writing and the reading, since either can block for ever.
fn write_lines(mut input: ChildStdin, questions: &Receiver<String>) -> io::Result<()> {
    questions.iter().try_for_each(|question| input.write_all(question.as_bytes()))
}

fn read_lines(output: ChildStdout, lines: &SyncSender<String>) -> io::Result<()> {
    let mut output = BufReader::new(output);
    let mut line = Vec::new();
    while (&mut output).take(LONGEST_ANSWER).read_until(b'\n', &mut line)? > 0 {
        // Nobody listens to a bot's last words, but they must not meet a closed pipe.
        let _ = lines.send(String::from_utf8_lossy(&line).trim().to_owned());
        line.clear();
    }
    Ok(())
}

impl Process {
    pub(super) fn start(bot: &Outside) -> io::Result<Self> {
        let mut command = Command::new(&bot.program);
        command.args(&bot.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        // In a group of its own, whatever the bot starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut cleanup = cleanup();
        let mut child = command.spawn()?;
        cleanup.process_groups.push(child.id());
        drop(cleanup);

        let (questions, asked) = channel();
        let (heard, lines) = sync_channel(1);
        let input = child.stdin.take();
        let output = child.stdout.take();
        let pipes = Some((questions, lines));
        let process =
            Self { child, pipes, answers: 0, time_taken: Duration::ZERO, has_failed: false };
        thread::Builder::new().spawn(move || input.map(|input| write_lines(input, &asked)))?;
        thread::Builder::new().spawn(move || output.map(|output| read_lines(output, &heard)))?;
        Ok(process)
    }

    fn next_line(&self, patience: Duration) -> Result<String, RecvTimeoutError> {
        let (_, lines) = self.pipes.as_ref().ok_or(RecvTimeoutError::Disconnected)?;
        lines.recv_timeout(patience)
    }

    /// The index that the bot chooses, which is below `moves`.
    pub(super) fn ask(
        &mut self,
        question: String,
        moves: usize,
        patience: Duration,
    ) -> Result<usize, BotError> {
        self.expect_silence(Duration::ZERO)?;
        let asked_at = Instant::now();
        if let Some((questions, _)) = &self.pipes {
            // If the bot is gone, the wait below says so.
            let _ = questions.send(question);
        }
        let chosen = match self.next_line(patience) {
            Ok(answer) => answer
                .parse()
                .ok()
                .filter(|&index| index < moves)
                .ok_or(BotError::Nonsense { answer, moves }),
            Err(RecvTimeoutError::Timeout) => {
                Err(BotError::TooSlow { seconds: patience.as_secs_f64() })
            }
            Err(RecvTimeoutError::Disconnected) => Err(BotError::Stopped(self.exit_code())),
        };
        self.has_failed |= chosen.is_err();
        self.answers = self.answers.saturating_add(1);
        self.time_taken += asked_at.elapsed();
        if chosen.is_ok() && self.answers <= FIRST_ANSWERS {
            self.expect_silence(FIRST_PAUSE)?;
        }
        chosen
    }

    /// A bot whose answers lag by one still owes a line when its game is over.
    pub(super) fn end_game(&mut self) -> Result<(), BotError> {
        let average = self.time_taken / self.answers.max(1);
        self.expect_silence(LEAST_PAUSE + average * ANSWERS_TO_A_PAUSE)
    }

    /// A line that nobody asked for would be taken for the next answer.
    fn expect_silence(&mut self, pause: Duration) -> Result<(), BotError> {
        let Ok(line) = self.next_line(pause) else { return Ok(()) };
        self.has_failed = true;
        Err(BotError::ExtraLine(line))
    }

    /// None if it is still running after its grace, or was killed.
    fn exit_code(&mut self) -> Option<i32> {
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < GRACE => thread::sleep(POLL),
                ended => return ended.ok()??.code(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.pipes = None;
        if !self.has_failed {
            self.exit_code();
        }
        let group = self.child.id();
        kill_group(group);
        let _ = self.child.kill();
        let _ = self.child.wait();
        cleanup().process_groups.retain(|&other| other != group);
    }
}
