//! A turn at the table: answers the page of `play` from the log, and saves each change before it
//! says that it is made.

mod messages;

use messages::{Answer, Message, Request};
use xxhash_rust::xxh3::xxh3_128;

use super::job::{Job, Languages};
use crate::notation::Lang;
use crate::play::{Change, ChangeError, Session, SessionError, Setup};
use crate::replay::Outcome;
use crate::report::play::{self as page, Remark, Scene};
use crate::words::error::{Error, Result};
use crate::words::play::{Label, broken_line, not_saved};
use crate::words::{Voice, capitalised};

/// Where the game's log is kept. It is read for every request, so a change from outside is never missed.
pub trait Store {
    /// What the page calls it.
    fn name(&self) -> String;

    /// None if no game has begun.
    fn read(&mut self, lang: Lang) -> Result<Option<Vec<u8>>>;

    /// `date` is today's, for a store that must name the log itself.
    fn create(&mut self, log: &[u8], date: &str, lang: Lang) -> Result<()>;

    /// It fails, and changes nothing, unless the log is still `old`.
    fn replace(&mut self, old: &[u8], new: &[u8], lang: Lang) -> Result<()>;

    /// For a new game's shuffles.
    fn seed(&mut self) -> Result<u64>;
}

pub struct Host<S> {
    pub store: S,
    pub languages: Languages,
    /// For an analysis.
    pub threads: usize,
}

/// Whether a game can go on from this log. If not, its errors have been told.
pub fn can_continue(name: &str, log: Vec<u8>, job: &mut Job<'_>) -> Result<bool> {
    match Session::of(log) {
        Ok(session) => job.note(&session.game.outcome),
        Err(SessionError::Study) => return Err(Error::PlaysNoStudy.at(name)),
        Err(SessionError::Broken(outcome)) => {
            job.diagnose(name, &outcome);
            return Ok(false);
        }
    };
    Ok(true)
}

/// What the page sends back with each change, to show which log it means.
fn revision(file: &[u8]) -> String {
    format!("{:032x}", xxh3_128(file))
}

/// The session, or why there is none, in words.
type Opened = std::result::Result<Option<Session>, String>;

fn first_error(outcome: &Outcome, lang: Lang) -> String {
    let voice = Voice::new(&outcome.header, lang);
    outcome
        .first_error()
        .map(|error| voice.problem(&error.problem).in_one_line())
        .unwrap_or_default()
}

/// `session` is the one that was to be changed.
fn why_denied(error: &ChangeError, session: Option<&Session>, lang: Lang) -> String {
    match (error, session) {
        (ChangeError::Session(SessionError::Broken(outcome)), _) => {
            capitalised(&first_error(outcome, lang)) + "."
        }
        (ChangeError::Breach(breach), Some(session)) => Voice::new(session.game.header(), lang)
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

impl<S: Store> Host<S> {
    /// It also gives the language to answer in, which the page may have `asked` for.
    fn open(&mut self, asked: Option<Lang>) -> (Opened, Lang) {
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
                (
                    Err(broken_line(lang, &self.store.name(), line, &first_error(&outcome, lang))),
                    lang,
                )
            }
        }
    }

    /// The HTML of the table, whose name is empty, or of the `analysis`. It is none if there is no
    /// such page now. The error says why the log cannot be played.
    pub fn page(
        &mut self,
        name: &str,
        asked: Option<Lang>,
    ) -> std::result::Result<Option<String>, String> {
        let (opened, lang) = self.open(asked);
        let Some(session) = opened? else {
            return Ok(name.is_empty().then(|| page::setup_page(lang)));
        };
        Ok(Scene::new(&session, lang).and_then(|scene| match name {
            "" => Some(page::table_page(&scene, &self.store.name(), &edition(&session))),
            "analysis" if session.may_be_analysed() => {
                Some(page::analysis_page(&scene, self.threads))
            }
            _ => None,
        }))
    }

    /// Both are JSON. None if the message is not one that the page sends.
    pub fn answer(&mut self, message: &[u8], asked: Option<Lang>) -> Option<String> {
        let message = serde_json::from_slice(message).ok()?;
        let (opened, lang) = self.open(asked);
        let answer =
            opened.map_or_else(Answer::error, |session| self.meet(&message, session, lang));
        serde_json::to_string(&answer).ok()
    }

    fn meet(&mut self, message: &Message, session: Option<Session>, lang: Lang) -> Answer {
        let Some(session) = session else {
            let Request::Begin(setup) = &message.request else { return Answer::default() };
            return self.begin(setup, lang).unwrap_or_else(Answer::error);
        };
        if message.revision != revision(&session.file) {
            return Answer { is_stale: true, ..shown(&session, lang) };
        }
        let remark = |make: &dyn Fn(&Scene<'_>) -> Option<Remark>| {
            Answer::remark(Scene::new(&session, lang).and_then(|scene| make(&scene)))
        };
        match &message.request {
            Request::Begin(_) | Request::Look => Answer::default(),
            Request::Change(change) => self.change(&session, change, lang),
            Request::Why { rank, taps } => remark(&|scene| page::refusal(scene, *rank, taps)),
            Request::Hint => remark(&page::hint),
            Request::Review => remark(&page::mistake),
        }
    }

    fn change(&mut self, session: &Session, change: &Change, lang: Lang) -> Answer {
        let changed = match session.changed(change) {
            Ok(changed) => changed,
            Err(error) => {
                let why = why_denied(&error, Some(session), lang);
                return Answer::remark(Some(Remark::alert(why)));
            }
        };
        match self.store.replace(&session.file, &changed.file, lang) {
            Ok(()) => shown(&changed, lang),
            Err(error) => Answer::error(not_saved(lang, &error.message(lang))),
        }
    }

    fn begin(&mut self, setup: &Setup, lang: Lang) -> std::result::Result<Answer, String> {
        if setup.has_only_bots() {
            return Err(Label::OnlyBots.text(lang).to_owned());
        }
        let seed = self.store.seed().map_err(|error| error.message(lang))?;
        let title = if setup.is_recording { Label::TableTitle } else { Label::BotsTitle };
        let begun = setup.begin(title.text(lang), seed, lang);
        let session = begun.map_err(|error| why_denied(&error, None, lang))?;
        let created = self.store.create(&session.file, &setup.date(), lang);
        created.map_err(|error| not_saved(lang, &error.message(lang)))?;
        Ok(shown(&session, lang))
    }
}
