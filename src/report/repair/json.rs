//! A repair as JSON.

use serde::Serialize;

use crate::notation::Lang;
use crate::repair::{Amendment, Certainty, Change, OpenLine, Proposal, Repair};
use crate::report::json::line;
use crate::words::Voice;

#[derive(Serialize)]
struct RepairJson {
    game: u64,
    repaired: bool,
    edits: Vec<EditJson>,
    open: Vec<OpenJson>,
    message: String,
}

#[derive(Serialize)]
struct AmendmentJson {
    line: u64,
    kind: &'static str,
    old: Option<String>,
    new: Option<String>,
}

#[derive(Serialize)]
struct EditJson {
    #[serde(flatten)]
    amendment: AmendmentJson,
    made: bool,
    guessed: bool,
    evidence: Option<String>,
    alternatives: Vec<AmendmentJson>,
}

#[derive(Serialize)]
struct OpenJson {
    line: u64,
    readings: Vec<String>,
}

/// None if there are no such lines.
fn joined(amendment: &Amendment, text: impl Fn(&Change) -> Option<&str>) -> Option<String> {
    let lines: Vec<&str> = amendment.changes.iter().filter_map(text).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

fn amendment_json(amendment: &Amendment) -> AmendmentJson {
    AmendmentJson {
        line: amendment.line(),
        kind: amendment.slip.name(),
        old: joined(amendment, |change| change.old.as_deref()),
        new: joined(amendment, |change| change.new.as_deref()),
    }
}

fn open_json(open: &OpenLine) -> OpenJson {
    let readings = open.readings.iter().filter_map(|reading| amendment_json(reading).new);
    OpenJson { line: open.line, readings: readings.collect() }
}

pub(crate) fn repair_json(repair: &Repair, lang: Lang) -> String {
    let voice = Voice::new(&repair.header, lang);
    let edit_json = |proposal: &Proposal| EditJson {
        amendment: amendment_json(&proposal.amendment),
        made: proposal.doubt().is_none(),
        guessed: proposal.certainty == Certainty::Guessed,
        evidence: voice.evidence(proposal),
        alternatives: proposal.alternatives.iter().map(amendment_json).collect(),
    };
    line(&RepairJson {
        game: repair.outcome.number,
        repaired: repair.is_done(),
        edits: repair.proposals.iter().map(edit_json).collect(),
        open: repair.open.iter().map(open_json).collect(),
        message: voice.repair_verdict(repair),
    })
}
