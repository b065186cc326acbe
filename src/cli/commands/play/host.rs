//! Answers the page's requests from the log, and saves each change before it says that it is made.

use anyhow::Result;

use super::log_file::{LogFile, revision};
use super::messages::{Answer, Question, Wish};
use crate::cli::shared::console::Console;
use crate::cli::shared::server::{Request, Response};
use crate::notation::Lang;
use crate::play::{Change, Denial, Session, Setup, Unplayable};
use crate::replay::Outcome;
use crate::report::play::{self as page, Remark, Scene};
use crate::words::play::{Label, broken_line, not_saved, saved_in};
use crate::words::trouble::Trouble;
use crate::words::{Voice, capitalised};

pub(super) struct Host<'a> {
    pub log: LogFile,
    /// For a new game, if the user chose one.
    pub seed: Option<u64>,
    pub console: &'a mut Console,
}

fn first_error(outcome: &Outcome, lang: Lang) -> String {
    let voice = Voice::new(&outcome.header, lang);
    outcome
        .first_error()
        .map(|error| voice.problem(&error.problem).in_one_line())
        .unwrap_or_default()
}

/// `session` is the one that was to be changed.
fn why_denied(denial: &Denial, session: Option<&Session>, lang: Lang) -> String {
    match (denial, session) {
        (Denial::Unplayable(Unplayable::Broken(outcome)), _) => {
            capitalised(&first_error(outcome, lang)) + "."
        }
        (Denial::Breach(breach), Some(session)) => Voice::new(session.game.header(), lang)
            .why_refused(session.table.whose_turn_or_first(), *breach),
        _ => Label::NotNow.text(lang).to_owned(),
    }
}

/// It tells apart the games that need different pages.
fn edition(session: &Session) -> String {
    let header = session.game.header();
    let facts = (header.rules.board, header.players, &header.title, session.is_recording());
    revision(format!("{facts:?}").as_bytes())
}

fn shown(session: &Session, lang: Lang) -> Answer {
    Answer {
        revision: Some(revision(&session.file)),
        edition: Some(edition(session)),
        state: Scene::new(session, lang).map(|scene| page::state(&scene)),
        ..Answer::default()
    }
}

impl Host<'_> {
    /// The error is in words.
    fn session(&mut self, lang: Lang) -> Result<Option<Session>, String> {
        let file = self.log.read(lang).map_err(|error| format!("{error:#}"))?;
        file.map(Session::of).transpose().map_err(|why| match why {
            Unplayable::Study => Trouble::PlaysNoStudy.message(lang),
            Unplayable::Broken(outcome) => {
                let line = outcome.first_error_line.unwrap_or_default();
                broken_line(lang, &self.log.name(), line, &first_error(&outcome, lang))
            }
        })
    }

    pub(super) fn answer(&mut self, request: &Request) -> Response {
        let (path, query) = request.target.split_once('?').unwrap_or((&request.target, ""));
        let asked =
            Lang::ALL.into_iter().find(|lang| query.strip_prefix("lang=") == Some(lang.tag()));
        let session = self.session(asked.unwrap_or(self.console.lang()));
        let of_log =
            session.iter().flatten().next().and_then(|session| session.game.outcome.lang());
        let lang = asked.unwrap_or(self.console.languages.choose(of_log));
        match (request.method.as_str(), path, session) {
            ("POST", "ask", session) => {
                let Ok(question) = serde_json::from_slice(&request.body) else {
                    return Response::bad_request();
                };
                let answer = session
                    .map_or_else(Answer::trouble, |session| self.meet(&question, session, lang));
                Response::json(serde_json::to_string(&answer).unwrap_or_default())
            }
            ("GET", "" | "analysis", Err(why)) => Response::text("409 Conflict", why),
            ("GET", "", Ok(None)) => Response::html(page::setup_page(lang)),
            ("GET", _, Ok(Some(session))) => {
                self.page(path, &session, lang).map_or_else(Response::not_found, Response::html)
            }
            _ => Response::not_found(),
        }
    }

    fn page(&self, path: &str, session: &Session, lang: Lang) -> Option<String> {
        let scene = Scene::new(session, lang)?;
        match path {
            "" => Some(page::table_page(&scene, &self.log.name(), &edition(session))),
            "analysis" if session.may_be_analysed() => Some(page::analysis_page(&scene)),
            _ => None,
        }
    }

    fn meet(&mut self, question: &Question, session: Option<Session>, lang: Lang) -> Answer {
        let Some(session) = session else {
            let Wish::Begin(setup) = &question.wish else { return Answer::default() };
            return self.begin(setup, lang).unwrap_or_else(Answer::trouble);
        };
        if question.revision != revision(&session.file) {
            return Answer { is_stale: true, ..shown(&session, lang) };
        }
        let remark = |make: &dyn Fn(&Scene<'_>) -> Option<Remark>| {
            Answer::remark(Scene::new(&session, lang).and_then(|scene| make(&scene)))
        };
        match &question.wish {
            Wish::Begin(_) | Wish::Look => Answer::default(),
            Wish::Change(change) => self.change(&session, change, lang),
            Wish::Why { rank, taps } => remark(&|scene| page::refusal(scene, *rank, taps)),
            Wish::Hint => remark(&page::hint),
            Wish::Review => remark(&page::mistake),
        }
    }

    fn change(&mut self, session: &Session, change: &Change, lang: Lang) -> Answer {
        let changed = match session.changed(change) {
            Ok(changed) => changed,
            Err(denial) => {
                return Answer::remark(Some(Remark::alert(why_denied(
                    &denial,
                    Some(session),
                    lang,
                ))));
            }
        };
        match self.log.replace(&session.file, &changed.file, lang, self.console) {
            Ok(()) => shown(&changed, lang),
            Err(error) => Answer::trouble(not_saved(lang, &format!("{error:#}"))),
        }
    }

    fn begin(&mut self, setup: &Setup, lang: Lang) -> Result<Answer, String> {
        if setup.has_only_bots() {
            return Err(Label::OnlyBots.text(lang).to_owned());
        }
        let seed = self.seed.map_or_else(getrandom::u64, Ok).map_err(|error| error.to_string())?;
        let title = if setup.is_recording { Label::TableTitle } else { Label::BotsTitle };
        let session = setup
            .begin(title.text(lang), seed, lang)
            .map_err(|denial| why_denied(&denial, None, lang))?;
        let created = self.log.create(session.file.clone(), &setup.date(), self.console);
        created.map_err(|error| not_saved(lang, &format!("{error:#}")))?;
        self.console.tell_line(&saved_in(lang, &self.log.name()));
        Ok(shown(&session, lang))
    }
}
