//! The form that begins a game, and the log that it makes.

use serde::Deserialize;
use serde_json::json;

use super::cast::Cast;
use super::change::{Change, ChangeError};
use super::session::{Session, SessionError};
use crate::analysis::Bot;
use crate::canonical::format;
use crate::import::JsonGame;
use crate::notation::{Lang, Word};
use crate::source::{GameText, printable};

#[derive(Deserialize)]
struct Player {
    colour: String,
    name: String,
    bot: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct Setup {
    pub is_recording: bool,
    has_coach: bool,
    /// The year, month and day where the page is, since the browser knows the time zone.
    today: (u16, u8, u8),
    players: Vec<Player>,
    colours: Vec<String>,
    holes: u32,
    gate: u32,
    rules: Vec<String>,
}

impl Setup {
    pub(crate) fn date(&self) -> String {
        let (year, month, day) = self.today;
        format!("{year:04}-{month:02}-{day:02}")
    }

    pub(crate) fn has_only_bots(&self) -> bool {
        !self.is_recording
            && !self.players.is_empty()
            && self.players.iter().all(|player| player.bot.is_some())
    }

    fn header(&self, title: &str, lang: Lang) -> Result<String, ChangeError> {
        let entry = |player: &Player| {
            let name = Some(printable(player.name.trim())).filter(|name| !name.is_empty());
            json!({"colour": player.colour, "name": name})
        };
        let game = serde_json::from_value::<JsonGame>(json!({
            "language": lang.tag(),
            "title": title,
            "date": self.date(),
            "players": self.players.iter().map(entry).collect::<Vec<_>>(),
            "board": {"colours": self.colours, "holes": self.holes, "gate": self.gate},
            "rules": self.rules,
            "turns": [],
        }));
        let (outcome, header) =
            format(&GameText::alone(&game.map_err(|_| ChangeError::NotNow)?.log()), Some(lang));
        header.map_err(|_| ChangeError::Session(SessionError::Broken(Box::new(outcome))))
    }

    pub(crate) fn begin(&self, title: &str, seed: u64, lang: Lang) -> Result<Session, ChangeError> {
        let open = |log: String| Session::of(log.into()).map_err(ChangeError::Session);
        let header = self.header(title, lang)?;
        if self.is_recording {
            return open(header);
        }
        let bot = |player: &Player| {
            Word::of(&player.colour)?.colour().zip(Bot::named(player.bot.as_ref()?))
        };
        let bots = self.players.iter().filter_map(bot).collect();
        let cast = Cast { seed, has_coach: self.has_coach, bots };
        open(format!("{header}{}\n", cast.line()))?.changed(&Change::Advance)
    }
}
