//! The jobs of the app, which runs them as WebAssembly. The app keeps the logs, and sends one with
//! each request. `web/app/messages.js` has the same shapes as JSDoc types.

mod exports;
mod kept;
mod league;
mod link;
#[cfg(all(feature = "pdf", feature = "workbooks"))]
mod maker;
mod messages;
mod opening;
mod own_board;
mod site;
mod table;
mod viewing;

pub use site::{Site, lesson_pages};

use messages::{Answer, Message, QuickRequest, Request};
use serde::de::DeserializeOwned;

use super::job::Progress;
use super::workshop;
use crate::notation::Lang;
use crate::source::{decode_text, foreign};
use crate::words::app::AppLabel;

/// What is remembered from one request to the next. None of it is lost with it but time, and Redo.
#[derive(Default)]
pub struct Engine {
    table: table::Table,
    mending: opening::Mending,
    viewer: viewing::Viewer,
}

pub struct Reply {
    pub json: String,
    /// Those of a file that was asked for.
    pub bytes: Vec<u8>,
}

/// The file is empty unless the job has made one.
fn reply(answered: Result<String, AppLabel>, file: Vec<u8>, lang: Lang) -> Reply {
    let failed = |why: AppLabel| Answer::Error { text: why.text(lang).to_owned() }.json();
    Reply { json: answered.unwrap_or_else(failed), bytes: file }
}

fn read<R: DeserializeOwned>(message: &str) -> Option<(R, Lang)> {
    let Message { lang, request } = serde_json::from_str(message).ok()?;
    Some((request, Lang::ALL.into_iter().find(|known| known.tag() == lang)?))
}

impl Engine {
    /// What a game needs as it is played. A build that calls only this is half the size. None if
    /// the app sends no such message.
    pub fn answer_quickly(&mut self, message: &str) -> Option<Reply> {
        let (request, lang) = read(message)?;
        let answered = match request {
            QuickRequest::Table(turn) => self.table.answer(turn, lang),
            QuickRequest::Keep { log, title } => {
                Ok(Answer::Kept { game: kept::Kept::of(&log, title.as_deref()) }.json())
            }
            QuickRequest::Pack { log } => link::pack(&log).map(|text| Answer::Text { text }.json()),
            QuickRequest::Board(request) => {
                let board = own_board::OwnBoard::of(&request, lang)
                    .filter(|board| !board.house.colours.is_empty());
                let pictures = board.and_then(|board| board.pictures(lang));
                Ok(Answer::Board { pictures, palette: own_board::palette(lang) }.json())
            }
            QuickRequest::Workshop(request) => {
                Ok(Answer::Text { text: workshop::answer(request, lang) }.json())
            }
            QuickRequest::Unpack { fragment } => {
                link::unpack(&fragment).and_then(|log| opening::as_it_is(&log, Vec::new()))
            }
        };
        Some(reply(answered, Vec::new(), lang))
    }

    /// The work that may take long. `bytes` are those of a file that is to be opened.
    pub fn work(&mut self, message: &str, bytes: &[u8], progress: &dyn Progress) -> Option<Reply> {
        let (request, lang) = read(message)?;
        let mut file = Vec::new();
        let answered = match request {
            Request::Open { people } => self.mending.open(bytes, &people, lang),
            Request::Reply { choice } => self.mending.reply(choice, lang),
            Request::Back => self.mending.back(lang),
            Request::View { log, depth } => self.viewer.document(&log, depth, lang, progress),
            Request::Replay { log } => self.viewer.replay(&log, lang),
            #[cfg(all(feature = "pdf", feature = "workbooks"))]
            Request::Make(making) => maker::answer(&making, lang, progress).map(|(json, bytes)| {
                file = bytes;
                json
            }),
            Request::League(request) => Ok(league::league(request, lang)),
            Request::Result(result) => league::result(result, lang),
            Request::Read if foreign(bytes).is_some() => Err(AppLabel::NotDone),
            Request::Read => Ok(Answer::Text { text: decode_text(bytes) }.json()),
            #[cfg(feature = "pdf")]
            Request::Lesson(export) => {
                Ok(match export.file(super::Input::of("", ""), lang, progress) {
                    Ok(bytes) => {
                        file = bytes;
                        Answer::File.json()
                    }
                    Err(text) => Answer::Error { text }.json(),
                })
            }
            Request::Export(export) => exports::file(&export, lang, progress).map(|bytes| {
                file = bytes;
                Answer::File.json()
            }),
        };
        Some(reply(answered, file, lang))
    }
}
