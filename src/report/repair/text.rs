//! A repair for a terminal: each edit as a diff, and the questions that it leaves.

use crate::notation::Lang;
use crate::repair::{Amendment, OpenLine, Proposal, Repair};
use crate::replay::clip_line;
use crate::report::summary::board_text;
use crate::source::printable;
use crate::words::{Voice, capitalised};

/// The JSON lists the rest.
const MOST_LISTED: usize = 8;

/// `name` is the file's, with the game's number if the file has several.
pub(crate) fn repair_text(file: &str, name: &str, repair: &Repair, lang: Lang) -> String {
    let voice = Voice::new(&repair.header, lang);
    let mut lines = Vec::new();
    for proposal in &repair.proposals {
        let amendment = &proposal.amendment;
        let heading = format!("{file}:{}: {}", amendment.line(), voice.slip(amendment.slip));
        lines.push(match voice.certainty(proposal.certainty) {
            Some(certainty) => format!("{heading} ({certainty})"),
            None => heading,
        });
        add_proposal(&mut lines, proposal, voice);
        lines.push(String::new());
    }
    for open in repair.open.iter().take(MOST_LISTED) {
        lines.push(format!("{file}:{}: {}", open.line, voice.still_open(&open.text)));
        let readings = open.readings.iter().map(|reading| voice.reading(reading));
        add_list(&mut lines, readings.collect(), voice);
        lines.push(String::new());
    }
    lines.push(format!("{name}: {}", voice.repair_verdict(repair)));
    printable(&lines.join("\n")).into_owned() + "\n"
}

fn add_proposal(lines: &mut Vec<String>, proposal: &Proposal, voice: Voice<'_>) {
    let changes = &proposal.amendment.changes;
    let old = changes.iter().filter_map(|change| change.old.as_deref());
    lines.extend(old.map(|text| format!("  - {}", clip_line(text))));
    let new = changes.iter().filter_map(|change| change.new.as_deref());
    lines.extend(new.map(|text| format!("  + {}", clip_line(text))));
    if let Some(evidence) = voice.evidence(proposal) {
        lines.push(format!("  {}.", capitalised(&evidence)));
    }
    lines.extend(voice.doubt(proposal).map(|doubt| format!("  {doubt}")));
    if !proposal.alternatives.is_empty() {
        lines.push(format!("  {}", voice.fit_as_well(proposal)));
        let alternatives = proposal.alternatives.iter().map(|other| voice.amendment(other));
        add_list(lines, alternatives.collect(), voice);
    }
}

fn add_list(lines: &mut Vec<String>, items: Vec<String>, voice: Voice<'_>) {
    lines.extend(items.iter().take(MOST_LISTED).map(|item| format!("    {item}")));
    if items.len() > MOST_LISTED {
        lines.push(format!("    {}", voice.and_more(items.len() - MOST_LISTED)));
    }
}

fn question(mut lines: Vec<String>, choices: impl Iterator<Item = String>) -> String {
    lines.extend((1..).zip(choices).map(|(number, choice)| format!("  {number}) {choice}")));
    format!("\n{}\n", printable(&lines.join("\n")))
}

/// It shows the board, and numbers the readings from 1.
pub(crate) fn open_question(repair: &Repair, open: &OpenLine, lang: Lang) -> String {
    let voice = Voice::new(&repair.header, lang);
    let lines = vec![
        voice.board_before(open),
        String::new(),
        board_text(&open.position, voice),
        voice.race_order(&open.position, open.seat),
        String::new(),
        voice.which_reading(open),
    ];
    question(lines, open.readings.iter().map(|reading| voice.reading(reading)))
}

/// It numbers the choices from 1.
pub(crate) fn tie_question(repair: &Repair, choices: &[Amendment], lang: Lang) -> String {
    let voice = Voice::new(&repair.header, lang);
    question(
        vec![voice.which_edit(choices.len())],
        choices.iter().map(|choice| voice.amendment(choice)),
    )
}
