//! An outside bot's process: one line in, one line out.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use super::Outside;
use crate::cli::shared::interrupt::{kill_group, litter};
use crate::words::bots::BotFault;

/// No index is as long, and a bot that never ends its line must not fill the memory.
const LONGEST_ANSWER: u64 = 80;
/// A bot whose input has ended has this long to finish, and may save what it has learnt.
const GRACE: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(2);

pub(super) struct Process {
    child: Child,
    /// None once the bot's input has been ended.
    questions: Option<Sender<String>>,
    answers: Receiver<String>,
    has_failed: bool,
}

/// A thread does this, since both the writing and the reading can block for ever.
fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    questions: Receiver<String>,
    answers: &Sender<String>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for question in questions {
        input.write_all(question.as_bytes()).ok()?;
        let mut answer = Vec::new();
        (&mut output)
            .take(LONGEST_ANSWER)
            .read_until(b'\n', &mut answer)
            .ok()
            .filter(|&length| length > 0)?;
        answers.send(String::from_utf8_lossy(&answer).trim().to_owned()).ok()?;
    }
    // A bot may say a last word, which must not meet a closed pipe.
    drop(input);
    io::copy(&mut output, &mut io::sink()).ok().map(drop)
}

impl Process {
    pub(super) fn start(bot: &Outside) -> io::Result<Self> {
        let mut command = Command::new(&bot.program);
        command.args(&bot.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        // In a group of its own, whatever the bot starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut litter = litter();
        let mut child = command.spawn()?;
        litter.process_groups.push(child.id());
        drop(litter);

        let (questions, asked) = channel();
        let (answered, answers) = channel();
        let pipes = child.stdin.take().zip(child.stdout.take());
        let process = Self { child, questions: Some(questions), answers, has_failed: false };
        thread::Builder::new().spawn(move || {
            let (input, output) = pipes?;
            converse(input, output, asked, &answered)
        })?;
        Ok(process)
    }

    /// The index that the bot chooses, which is below `moves`.
    pub(super) fn ask(
        &mut self,
        question: String,
        moves: usize,
        patience: Duration,
    ) -> Result<usize, BotFault> {
        if let Some(questions) = &self.questions {
            // If the bot is gone, the wait below says so.
            let _ = questions.send(question);
        }
        let chosen = match self.answers.recv_timeout(patience) {
            Ok(answer) => answer
                .parse()
                .ok()
                .filter(|&index| index < moves)
                .ok_or(BotFault::Nonsense { answer, moves }),
            Err(RecvTimeoutError::Timeout) => {
                Err(BotFault::TooSlow { seconds: patience.as_secs_f64() })
            }
            Err(RecvTimeoutError::Disconnected) => Err(BotFault::Stopped(self.exit_code())),
        };
        self.has_failed |= chosen.is_err();
        chosen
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
        self.questions = None;
        if !self.has_failed {
            self.exit_code();
        }
        let group = self.child.id();
        kill_group(group);
        let _ = self.child.kill();
        let _ = self.child.wait();
        litter().process_groups.retain(|&other| other != group);
    }
}
