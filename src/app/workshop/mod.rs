//! The workshop, where a lesson's text and its board are one document. It keeps nothing: each
//! request brings the text, and an act gives it back with a few lines changed.

mod acts;
mod beginnings;
mod draft;
mod edit;
#[cfg(feature = "pdf")]
mod exports;
mod messages;
mod view;

#[cfg(feature = "pdf")]
pub use exports::{Export, Product};
pub use messages::Request;

use draft::Draft;
use edit::{Edit, Outcome};
use messages::{Act, Answer};

use crate::lesson::Lesson;
use crate::notation::Lang;
use crate::source::patched;
use crate::words::workshop::Remark;

/// As JSON.
pub fn answer(Request { text, line, act }: Request, lang: Lang) -> String {
    let answer = if text.len() > Lesson::MOST_TEXT_KIB << 10 {
        Answer { remark: Some(Remark::TooLong.text(lang).to_owned()), text, ..Answer::default() }
    } else {
        let draft = Draft::at(text, line, lang);
        match act {
            Some(act) => acted(draft, &act),
            None => view::answer(&draft),
        }
    };
    serde_json::to_string(&answer).unwrap_or_default()
}

fn applied(draft: &Draft, edit: Edit) -> Draft {
    let text = String::from_utf8_lossy(&patched(draft.text.as_bytes(), edit.patches)).into_owned();
    Draft::at(text, edit.line, draft.lang)
}

/// An act that would write an error, or leave no picture, changes nothing and says why.
fn acted(draft: Draft, act: &Act) -> Answer {
    let with_figure = beginnings::missing_figure(&draft, act).map(|edit| applied(&draft, edit));
    let ready = with_figure.as_ref().unwrap_or(&draft);
    let refused = |remark| Answer { remark: Some(remark), ..view::answer(&draft) };
    match acts::outcome(ready, act) {
        Outcome::Refused(remark) => refused(remark),
        Outcome::Lit(lit) => Answer { lit, ..view::answer(&draft) },
        Outcome::Played(played) => Answer { played: Some(played), ..view::answer(&draft) },
        Outcome::Edit(mut edit) => {
            let (remark, adds_line) = (edit.remark.take(), edit.adds_line);
            let after = applied(ready, edit);
            let is_spoilt = draft.is_drawn() && !after.is_drawn() && !matches!(act, Act::Remove(_));
            let has_new_fault = adds_line && after.faults.len() > ready.faults.len();
            match after.faults.last().filter(|_| is_spoilt || has_new_fault) {
                Some(fault) => refused(fault.text.clone()),
                None => Answer { remark, ..view::answer(&after) },
            }
        }
    }
}
