//! Tries every single edit that might take a candidate past the line where it fails.

use std::rc::Rc;

use super::amendment::Amendment;
use super::candidate::{Candidate, Fix, Reach, Setting};
use super::edit::{Edit, Item, with_edit};
use super::header::{HeaderEdit, header_edits};
use super::run::{Fork, Runner};
use super::script::Parsed;
use super::slips::Site;
use super::writing::Writer;
use crate::replay::Header;

/// A slip is sought among so many lines of play above the one that fails.
const LOOK_BACK: usize = 200;
/// Where open lines leave more ways that the game may stand, no edit is tried.
const MOST_FORKS_AT_A_SITE: usize = 64;
/// Edits are drawn from so many of those ways.
const FORKS_TO_DRAW_FROM: usize = 4;

/// A candidate that gets further than the one it was made from, and the fix that does it.
pub(super) struct Trial {
    pub candidate: Candidate,
    pub fix: Fix,
}

/// What all the trials of one game share.
pub(super) struct SearchContext<'a> {
    pub parsed: &'a Parsed<'a>,
    /// The header as it is written.
    pub header: &'a Header,
    pub runner: Runner,
}

/// The ways that the game may stand above an item.
struct Stop {
    index: usize,
    forks: Vec<Fork>,
}

/// Where an edit goes: between these items, with the game standing in one of these ways.
struct Place<'a> {
    above: &'a [Item<'a>],
    forks: &'a [Fork],
    rest: &'a [Item<'a>],
}

impl SearchContext<'_> {
    /// None if no game can have such a header.
    pub(super) fn setting(&mut self, edits: Vec<HeaderEdit>) -> Option<Rc<Setting>> {
        let mut header = self.header.clone();
        for edit in &edits {
            header = edit.made_to(&header)?;
        }
        let script = self.parsed.script(header);
        self.runner.spend(script.entries.len());
        Some(Rc::new(Setting { edits, script }))
    }

    pub(super) fn unedited(&mut self) -> Option<Candidate> {
        Some(Candidate::new(self.setting(Vec::new())?, Vec::new(), &mut self.runner))
    }

    /// The same edits under another header, if they mean the same there.
    pub(super) fn under(&mut self, base: &Candidate, edits: Vec<HeaderEdit>) -> Option<Candidate> {
        let setting = self.setting(edits)?;
        let carries_over = base.carries_over_to(&setting.script);
        carries_over.then(|| Candidate::new(setting, base.edits.clone(), &mut self.runner))
    }

    /// A fix of the candidate as text.
    pub(super) fn amendment(&mut self, candidate: &Candidate, fix: &Fix) -> Option<Amendment> {
        let writer = Writer::new(self.parsed.sheet, candidate.script());
        match fix {
            Fix::Header(edit) => Some(edit.amendment(self.parsed, self.header, &writer.style)),
            Fix::Play(edit) => {
                writer.amendment(edit, candidate.state_above(edit, &mut self.runner).as_ref())
            }
        }
    }

    pub(super) fn header_trials(&mut self, base: &Candidate) -> Vec<Trial> {
        let made = &base.setting.edits;
        let mut trials = Vec::new();
        for edit in header_edits(base.script()) {
            if self.runner.is_spent() {
                break;
            }
            if made.iter().any(|other| other.clashes_with(&edit)) {
                continue;
            }
            let edits = made.iter().cloned().chain([edit.clone()]).collect();
            if let Some(candidate) = self.under(base, edits)
                && candidate.reach.entry > base.reach.entry
            {
                trials.push(Trial { candidate, fix: Fix::Header(edit) });
            }
        }
        trials
    }

    /// Some make one edit more, and some guess again at one that was made.
    pub(super) fn play_trials(&mut self, base: &Candidate) -> Vec<Trial> {
        let items = base.items();
        let mut trials = Vec::new();
        // The nearest go first, so that they are not the ones left out if the steps run out.
        for stop in self.stops(base, &items).iter().rev() {
            if self.runner.is_spent() {
                break;
            }
            let above = &items[..stop.index];
            for edit in drawn_at(stop, &items, |site| site.edits()) {
                let rest = &items[stop.index + edit.removes..];
                let place = Place { above, forks: &stop.forks, rest };
                trials.extend(self.trial(base, &base.edits, edit, place));
            }
            let Some(made) = items[stop.index].edit else { continue };
            let mut others = base.edits.clone();
            let guess = others.remove(made);
            for edit in drawn_at(stop, &items, |site| site.other_guesses(&guess)) {
                let place = Place { above, forks: &stop.forks, rest: &items[stop.index + 1..] };
                trials.extend(self.trial(base, &others, edit, place));
            }
        }
        trials
    }

    fn stops(&mut self, base: &Candidate, items: &[Item<'_>]) -> Vec<Stop> {
        let mut stops = Vec::new();
        self.runner.begin(&[base.start()]);
        for (index, item) in items.iter().enumerate() {
            let forks = self.runner.forks();
            if item.entry + LOOK_BACK >= base.reach.entry && forks.len() <= MOST_FORKS_AT_A_SITE {
                stops.push(Stop { index, forks: forks.to_vec() });
            }
            if self.runner.advance(item.claim).is_some() {
                break;
            }
        }
        stops
    }

    /// `others` are the edits that it joins.
    fn trial(
        &mut self,
        base: &Candidate,
        others: &[Edit],
        edit: Edit,
        Place { above, forks, rest }: Place<'_>,
    ) -> Option<Trial> {
        let claims = edit.inserts.iter().chain(rest.iter().map(|item| item.claim));
        let run = self.runner.run(forks, claims);
        let played_of_rest = run.played.checked_sub(edit.inserts.len())?;
        let reach = Reach::of(run, rest.get(played_of_rest), base.script());
        // Of two turns that were forgotten together, the first gets no further by itself.
        let may_be_first_of_two = edit.removes == 0
            && edit.at == base.reach.entry
            && others.len() == base.edits.len()
            && rest.first().is_some_and(|below| !below.is_added);
        if reach.entry <= base.reach.entry && !may_be_first_of_two {
            return None;
        }
        let edits = with_edit(others, edit.clone(), above);
        let candidate = Candidate { setting: base.setting.clone(), edits, reach };
        Some(Trial { candidate, fix: Fix::Play(edit) })
    }
}

/// The edits that the first few forks suggest, each once.
fn drawn_at(stop: &Stop, items: &[Item<'_>], draw: impl Fn(Site<'_>) -> Vec<Edit>) -> Vec<Edit> {
    let mut all = Vec::new();
    for fork in stop.forks.iter().take(FORKS_TO_DRAW_FROM) {
        let mut edits = draw(Site { items, index: stop.index, state: &fork.state });
        edits.retain(|edit| !all.contains(edit));
        all.append(&mut edits);
    }
    all
}
