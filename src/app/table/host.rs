//! Meets the page's requests.

use xxhash_rust::xxh3::xxh3_128;

use super::messages::{Answer, Message, Request};
use super::store::Store;
use crate::analysis::{Review, Rollouts};
use crate::app::job::Languages;
use crate::notation::Lang;
use crate::play::{ChangeError, History, Session, SessionError, Setup};
use crate::replay::Outcome;
use crate::report::page::{Texts, served_page, without_code};
use crate::report::table::{self, Pad, Question, Remark, Scene, State};
use crate::words::error::Error;
use crate::words::page::Label;
use crate::words::play::{broken_line, not_saved, saved_in};
use crate::words::{Voice, capitalised};

pub struct Host<S> {
    pub store: S,
    languages: Languages,
    /// For an analysis.
    threads: usize,
    history: History,
    /// The revision in which the person to move has uncovered their hand.
    uncovered: Option<String>,
}

/// How the page wants to be answered.
#[derive(Clone, Copy)]
struct Manner {
    lang: Lang,
    bottom: Option<usize>,
}

/// What the page sends back with each request, to show which log it means.
fn revision(session: &Session) -> String {
    format!("{:032x}", xxh3_128(&session.file))
}

fn first_error(outcome: &Outcome, lang: Lang) -> String {
    let voice = Voice::new(&outcome.header, lang);
    let error = outcome.first_error();
    error.map(|error| voice.problem(&error.problem).in_one_line()).unwrap_or_default()
}

fn why_denied(error: &ChangeError, lang: Lang) -> String {
    match error {
        ChangeError::Session(SessionError::Broken(outcome)) => {
            without_code(&capitalised(&first_error(outcome, lang)), lang) + "."
        }
        _ => Label::NotNow.text(lang).to_owned(),
    }
}

/// Only at a real table is there anybody to ask what happened.
fn denial(
    error: &ChangeError,
    scene: &Scene<'_>,
    session: &Session,
    lang: Lang,
) -> Answer<'static> {
    match error {
        ChangeError::Misfit(misfit) if session.is_recording() => {
            Answer::Question { question: Question::of(scene, misfit) }
        }
        _ => Answer::Remark { remark: Remark::alert(why_denied(error, lang)) },
    }
}

fn failure(text: &str, lang: Lang) -> String {
    Answer::Error { text: without_code(text, lang) }.json()
}

impl<S: Store> Host<S> {
    pub fn new(store: S, languages: Languages, threads: usize) -> Self {
        Self { store, languages, threads, history: History::default(), uncovered: None }
    }

    /// The session if a game has begun, or what is wrong, in words. It also gives the language to
    /// answer in, which the page may have `asked` for.
    fn open(&mut self, asked: Option<Lang>) -> (Result<Option<Session>, String>, Lang) {
        let lang = asked.unwrap_or(self.languages.without_log());
        let file = match self.store.read(lang) {
            Ok(file) => file,
            Err(error) => return (Err(error.message(lang)), lang),
        };
        let in_logs = |outcome: &Outcome| asked.unwrap_or(self.languages.choose(outcome.lang()));
        match file.map(Session::of) {
            None => (Ok(None), lang),
            Some(Ok(session)) => {
                let lang = in_logs(&session.game.outcome);
                (Ok(Some(session)), lang)
            }
            Some(Err(SessionError::Study)) => (Err(Error::PlaysNoStudy.message(lang)), lang),
            Some(Err(SessionError::Broken(outcome))) => {
                let lang = in_logs(&outcome);
                let line = outcome.first_error_line.unwrap_or_default();
                let why = broken_line(lang, &self.store.name(), line, &first_error(&outcome, lang));
                (Err(why), lang)
            }
        }
    }

    /// The page's HTML, which has nothing of the game in it.
    pub fn page(&mut self, asked: Option<Lang>) -> String {
        served_page(self.open(asked).1)
    }

    /// Both are JSON. None if the message is not one that the page sends.
    pub fn answer(&mut self, message: &[u8], asked: Option<Lang>) -> Option<String> {
        let message: Message = serde_json::from_slice(message).ok()?;
        let (opened, lang) = self.open(asked);
        let manner = Manner { lang, bottom: message.bottom };
        Some(match (opened, &message.request) {
            (_, Request::Texts(tag)) => {
                let lang = Lang::ALL.into_iter().find(|lang| lang.tag() == tag)?;
                Answer::Texts { texts: Texts::new(lang) }.json()
            }
            (Err(why), _) => failure(&why, lang),
            (Ok(None), Request::Begin(setup)) => self.begin(setup, None, manner),
            (Ok(None), _) => Answer::Setup { setup: Setup::usual() }.json(),
            (Ok(Some(session)), _) if message.revision != revision(&session) => {
                self.state(&session, manner, true)
            }
            (Ok(Some(session)), request) => self.meet(request, &session, manner)?,
        })
    }

    fn state_with(
        &self,
        session: &Session,
        manner: Manner,
        is_stale: bool,
        is_uncovered: bool,
    ) -> String {
        let Some(scene) = Scene::new(session, manner.lang, manner.bottom) else {
            return Answer::Nothing.json();
        };
        let review =
            session.is_over().then(|| Review::of(&session.game, None, 1, || true)).flatten();
        let state = Box::new(State::of(&scene, review.as_ref(), &self.history, is_uncovered));
        let saved_in = saved_in(manner.lang, &self.store.name());
        Answer::State { revision: revision(session), state, saved_in, is_stale }.json()
    }

    /// Any hand that was uncovered is covered again.
    fn state(&mut self, session: &Session, manner: Manner, is_stale: bool) -> String {
        self.uncovered = None;
        self.state_with(session, manner, is_stale, false)
    }

    fn meet(&mut self, request: &Request, session: &Session, manner: Manner) -> Option<String> {
        Some(match request {
            Request::Begin(setup) if session.is_over() => self.begin(setup, Some(session), manner),
            Request::Look => Answer::Nothing.json(),
            Request::Show | Request::Begin(_) => self.state(session, manner, false),
            Request::Uncover => {
                self.uncovered = Some(revision(session));
                self.state_with(session, manner, false, true)
            }
            Request::Change(change) => {
                let note = if change.alters_old_lines() {
                    History::note_edit
                } else {
                    History::note_addition
                };
                self.save(session, session.changed(change), note, manner)?
            }
            Request::Undo => {
                self.save(session, self.history.before(session), History::note_undo, manner)?
            }
            Request::Redo => {
                self.save(session, self.history.after(session), History::note_redo, manner)?
            }
            _ => self.tell(request, session, manner)?,
        })
    }

    /// Meets a request that changes nothing.
    fn tell(&self, request: &Request, session: &Session, manner: Manner) -> Option<String> {
        let scene = Scene::new(session, manner.lang, manner.bottom)?;
        let may_see_hand = !session.is_shared() || self.uncovered == Some(revision(session));
        let is_analysed =
            matches!(request, Request::Analysis | Request::Files) && session.may_be_analysed();
        let analyse = || Review::of(&session.game, Some(Rollouts::DEFAULT), self.threads, || true);
        let review = is_analysed.then(analyse).flatten();
        let answer = match request {
            Request::Step(step) => {
                scene.step(*step).map_or(Answer::Nothing, |view| Answer::Step { view })
            }
            Request::Pad(slot) if session.is_recording() => match session.table_at(slot) {
                Ok((table, seat)) => Answer::Pad { pad: Pad::of_every_rank(&scene, &table, seat) },
                Err(error) => denial(&error, &scene, session, manner.lang),
            },
            Request::Why { slot, rank, taps } if may_see_hand => {
                let (table, seat) = session.table_at(slot).ok()?;
                Answer::remark(table::refusal(&scene, (&table, seat), *rank, taps))
            }
            Request::Hint if may_see_hand => Answer::remark(table::hint(&scene)),
            Request::Review { is_uncovered } => match table::mistake(&scene) {
                Some((_, text)) if session.is_shared() && !is_uncovered => Answer::Cover { text },
                said => Answer::remark(said.map(|(remark, _)| remark)),
            },
            Request::Analysis if is_analysed => {
                Answer::Document { document: Box::new(scene.analysis(review.as_ref())) }
            }
            Request::Files if is_analysed => {
                Answer::Files { replay: scene.replay(review.as_ref()), log: session.log() }
            }
            _ => Answer::Nothing,
        };
        Some(answer.json())
    }

    /// `note` tells the history what has been done.
    fn save(
        &mut self,
        old: &Session,
        new: Result<Session, ChangeError>,
        note: fn(&mut History, &Session, &Session),
        manner: Manner,
    ) -> Option<String> {
        let lang = manner.lang;
        let new = match new {
            Ok(new) => new,
            Err(error) => {
                return Some(
                    denial(&error, &Scene::new(old, lang, manner.bottom)?, old, lang).json(),
                );
            }
        };
        if new.file != old.file {
            if let Err(error) = self.store.replace(&old.file, &new.file, lang) {
                return Some(failure(&not_saved(lang, &error.message(lang)), lang));
            }
            note(&mut self.history, old, &new);
        }
        Some(self.state(&new, manner, false))
    }

    fn begun(
        &mut self,
        setup: &Setup,
        ended: Option<&Session>,
        lang: Lang,
    ) -> Result<Session, String> {
        if setup.has_only_bots() {
            return Err(Label::OnlyBots.text(lang).to_owned());
        }
        let seed = self.store.seed().map_err(|error| error.message(lang))?;
        let title = if setup.is_recording { Label::TableTitle } else { Label::BotsTitle };
        let begun = setup.begin(ended, title.text(lang), seed, lang);
        let session = begun.map_err(|error| why_denied(&error, lang))?;
        let saved = match ended {
            Some(ended) => self.store.replace(&ended.file, &session.file, lang),
            None => self.store.create(&session.file, &setup.date(), lang),
        };
        saved.map_err(|error| not_saved(lang, &error.message(lang)))?;
        self.history = History::default();
        Ok(session)
    }

    fn begin(&mut self, setup: &Setup, ended: Option<&Session>, manner: Manner) -> String {
        match self.begun(setup, ended, manner.lang) {
            Ok(session) => self.state(&session, Manner { bottom: None, ..manner }, false),
            Err(why) => {
                Answer::Remark { remark: Remark::alert(without_code(&why, manner.lang)) }.json()
            }
        }
    }
}
