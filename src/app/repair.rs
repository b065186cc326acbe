//! Finds the edits that make a log legal, asks about those in doubt, and makes them.

use super::input::{Input, games_in};
use super::job::Job;
use super::output::Output;
use super::threads::in_order;
use crate::notation::Lang;
use crate::repair::{Amendment, Asked, Repair, repair};
use crate::report::{open_question, patches, repair_json, repair_text, tie_question};
use crate::source::{GameText, patched};
use crate::words::error::Result;
use crate::words::repair::game_of_file;

#[derive(Default)]
pub struct Options {
    /// Whether the likeliest edit is made where there is doubt.
    pub guesses: bool,
    pub as_json: bool,
    /// Whether the report is told and not printed, since the log is what will be printed.
    pub reports_aside: bool,
}

pub struct Question {
    /// It numbers the choices from 1.
    pub text: String,
    pub choices: usize,
    pub lang: Lang,
}

pub enum Reply {
    /// Counted from 0.
    Choice(usize),
    DoNotKnow,
    /// Nothing more is asked, about any game.
    Stop,
}

pub struct Mended {
    pub old: Vec<u8>,
    /// None if no edit was made.
    pub new: Option<Vec<u8>>,
}

/// Whoever knows what was played. It may put its question through the output.
pub type Asker<'a> = &'a mut dyn FnMut(&Question, &mut dyn Output) -> Reply;

/// It prints the report on each game.
pub fn run(
    log: &Input,
    options: &Options,
    mut asker: Option<Asker<'_>>,
    job: &mut Job<'_>,
) -> Result<Mended> {
    let old = log.bytes(u64::MAX)?;
    // A progress bar would get in the way of questions.
    job.progress.expect(if asker.is_some() { 0 } else { old.len() as u64 });
    let games = games_in(Ok(old.as_slice()), log.name.clone());
    let mend = |text: Result<GameText>| text.map(|text| (repair(&text, &[]), text));
    let mut made = Vec::new();
    in_order(job.threads, games, mend, |mended| {
        let (first, text) = mended?;
        job.progress.step(text.bytes.len() as u64)?;
        let lang = job.turn_to(&first.outcome);
        let mut repair = with_answers(&text, first, &mut asker, lang, job.output);
        if options.guesses {
            repair.guess();
        }
        made.extend(patches(&repair));
        report(&log.name, &text, &repair, options, job)
    })?;
    let new = (!made.is_empty()).then(|| patched(&old, made));
    Ok(Mended { old, new })
}

fn with_answers(
    text: &GameText,
    mut latest: Repair,
    asker: &mut Option<Asker<'_>>,
    lang: Lang,
    output: &mut dyn Output,
) -> Repair {
    let mut answers = Vec::new();
    let mut unknown_lines = Vec::new();
    while let Some(ask) = asker
        && let Some(Asked { open, mut choices }) = latest.next_question(&unknown_lines)
    {
        choices.sort_by_key(Amendment::line);
        let wording = match open {
            Some(open) => open_question(&latest, open, lang),
            None => tie_question(&latest, &choices, lang),
        };
        match ask(&Question { text: wording, choices: choices.len(), lang }, output) {
            Reply::Choice(index) if index < choices.len() => {
                answers.push(choices[index].clone());
                latest = repair(text, &answers);
            }
            Reply::Stop => *asker = None,
            _ => unknown_lines.extend(choices.iter().map(Amendment::line)),
        }
    }
    latest
}

fn report(
    file: &str,
    text: &GameText,
    repair: &Repair,
    options: &Options,
    job: &mut Job<'_>,
) -> Result<()> {
    let lang = job.turn_to(&repair.outcome);
    if !repair.is_done() {
        job.output.mark_invalid();
        if repair.proposals.is_empty() && repair.open.is_empty() && !options.as_json {
            job.diagnose(file, &repair.outcome);
        }
    }
    let report = if options.as_json {
        repair_json(repair, lang)
    } else if text.is_alone() {
        repair_text(file, file, repair, lang)
    } else {
        repair_text(file, &game_of_file(lang, file, text.number), repair, lang)
    };
    if options.reports_aside {
        job.output.tell(&report);
        return Ok(());
    }
    job.print(report)
}
