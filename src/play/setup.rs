//! The form that begins a game, and the log that it makes.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::cast::Cast;
use super::change::Change;
use super::error::ChangeError;
use super::session::{Session, SessionError, at_the_end};
use super::wording::one_line;
use crate::analysis::Bot;
use crate::canonical::format;
use crate::import::JsonGame;
use crate::notation::{Lang, Word};
use crate::rules::Board;
use crate::source::GameText;

#[derive(Deserialize, Serialize)]
struct Player {
    colour: String,
    name: String,
    bot: Option<String>,
}

#[derive(Deserialize, Serialize)]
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
    /// The choices with which a game was begun, but for the date.
    pub(crate) fn of(session: &Session) -> Self {
        let header = session.game.header();
        let board = header.rules.board;
        let player = |seat| Player {
            colour: board.colour(seat).name(Lang::En).to_owned(),
            name: header.name(seat).unwrap_or_default().to_owned(),
            bot: session.bot(seat).map(|bot| bot.name().to_owned()),
        };
        Self {
            is_recording: session.is_recording(),
            has_coach: session.has_coach(),
            players: header.players.iter().map(player).collect(),
            rules: header.rules.house.iter().map(|rule| rule.name(Lang::En).to_owned()).collect(),
            ..Self::on(board)
        }
    }

    /// One person and two bots, evenly round the usual board.
    pub(crate) fn usual() -> Self {
        let mut setup = Self::on(Board::default());
        let bots = [None, Some(Bot::Greedy), Some(Bot::Greedy)];
        for (colour, bot) in setup.colours.iter().step_by(2).cloned().zip(bots) {
            let bot = bot.map(|bot| bot.name().to_owned());
            setup.players.push(Player { colour, name: String::new(), bot });
        }
        setup
    }

    fn on(board: Board) -> Self {
        Self {
            is_recording: false,
            has_coach: true,
            today: Default::default(),
            players: Vec::new(),
            colours: board
                .colours()
                .iter()
                .map(|colour| colour.name(Lang::En).to_owned())
                .collect(),
            holes: board.section_holes().into(),
            gate: board.gate_number().into(),
            rules: Vec::new(),
        }
    }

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
        let entry =
            |player: &Player| json!({"colour": player.colour, "name": one_line(&player.name)});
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

    /// The new game goes below the one that has `ended`, if there is one.
    pub(crate) fn begin(
        &self,
        ended: Option<&Session>,
        title: &str,
        seed: u64,
        lang: Lang,
    ) -> Result<Session, ChangeError> {
        let open = |log: String| match ended {
            Some(ended) => ended.with(at_the_end(&format!("\n{log}"))),
            None => Session::of(log.into()),
        };
        let header = self.header(title, lang)?;
        if self.is_recording {
            return open(header).map_err(ChangeError::Session);
        }
        let bot = |player: &Player| {
            Word::of(&player.colour)?.colour().zip(Bot::named(player.bot.as_ref()?))
        };
        let bots = self.players.iter().filter_map(bot).collect();
        // With one seed for a whole file, each game must still get other cards.
        let seed = seed.wrapping_add(ended.map_or(0, |ended| ended.game.outcome.number));
        let cast = Cast { seed, has_coach: self.has_coach, bots };
        let begun = open(format!("{header}{}\n", cast.line())).map_err(ChangeError::Session)?;
        begun.changed(&Change::Advance)
    }
}
