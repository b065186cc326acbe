//! Asks the user what a log cannot tell.

use std::io::{self, BufRead, Read};

use super::console::Console;
use crate::repair::{Amendment, Doubt, OpenLine, Repair, best_question, repair};
use crate::report::{open_question, tie_question};
use crate::source::GameText;
use crate::words::repair::{answer_prompt, not_an_answer};

/// In bytes.
const LONGEST_ANSWER: u64 = 256;

#[derive(Default)]
pub(crate) struct Interview {
    /// The user has said to stop, or the input has ended.
    is_over: bool,
}

struct Question {
    /// The lines that it is about.
    lines: Vec<u64>,
    text: String,
    choices: Vec<Amendment>,
}

enum Reply {
    Choice(usize),
    DoNotKnow,
    Stop,
}

impl Interview {
    /// Gives the repair with every answer made.
    pub(crate) fn about(
        &mut self,
        text: &GameText,
        first: Repair,
        console: &mut Console,
    ) -> Repair {
        let mut latest = first;
        let mut answers = Vec::new();
        let mut unknown_lines = Vec::new();
        while !self.is_over
            && let Some(mut question) = next_question(&latest, &unknown_lines, console)
        {
            console.progress.clear();
            console.tell(&question.text);
            match reply(question.choices.len(), console) {
                Reply::Choice(index) => {
                    answers.push(question.choices.swap_remove(index));
                    latest = repair(text, &answers);
                }
                Reply::DoNotKnow => unknown_lines.extend(question.lines),
                Reply::Stop => self.is_over = true,
            }
        }
        latest
    }
}

/// Edits come first, since the board at an open line may depend on them.
fn next_question(repair: &Repair, unknown_lines: &[u64], console: &Console) -> Option<Question> {
    let lang = console.lang();
    let is_new = |line: u64| !unknown_lines.contains(&line);
    let mut doubts = repair.in_doubt().filter(|edit| edit.doubt() != Some(Doubt::Dependent));
    if let Some(edit) = doubts.find(|edit| is_new(edit.amendment.line())) {
        let mut choices: Vec<Amendment> = edit.choices().cloned().collect();
        choices.sort_by_key(Amendment::line);
        let text = tie_question(repair, &choices, lang);
        return Some(Question {
            lines: choices.iter().map(Amendment::line).collect(),
            text,
            choices,
        });
    }
    let open: Vec<&OpenLine> = repair.open.iter().filter(|open| is_new(open.line)).collect();
    let open = best_question(repair, &open)?;
    let text = open_question(repair, open, lang);
    Some(Question { lines: vec![open.line], text, choices: open.readings.clone() })
}

fn reply(choices: usize, console: &mut Console) -> Reply {
    let lang = console.lang();
    loop {
        console.tell(&answer_prompt(lang, choices));
        let mut typed = Vec::new();
        let read = io::stdin().lock().take(LONGEST_ANSWER).read_until(b'\n', &mut typed);
        if !matches!(read, Ok(1..)) {
            console.tell("\n");
            return Reply::Stop;
        }
        let typed = String::from_utf8_lossy(&typed);
        match (typed.trim(), typed.trim().parse::<usize>()) {
            ("", _) => return Reply::DoNotKnow,
            ("q" | "Q", _) => return Reply::Stop,
            (_, Ok(number)) if (1..=choices).contains(&number) => return Reply::Choice(number - 1),
            _ => console.tell_line(not_an_answer(lang)),
        }
    }
}
