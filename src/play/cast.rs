//! Who is a bot, and how the cards are shuffled. A comment in the log holds this, so that every
//! release reads the log: `# play: seed 7, coach on, blue greedy`.

use crate::analysis::Bot;
use crate::notation::{Lang, Word};
use crate::rules::Colour;
use crate::source::{GameText, decode_line, lines};

const OPENING: &str = "# play:";

#[derive(Clone, Debug)]
pub(crate) struct Cast {
    pub seed: u64,
    pub has_coach: bool,
    pub bots: Vec<(Colour, Bot)>,
}

impl Cast {
    /// None for any other line.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let mut seed = None;
        let mut has_coach = false;
        let mut bots = Vec::new();
        for entry in line.trim().strip_prefix(OPENING)?.split(',') {
            match entry.trim().split_once(' ')? {
                ("seed", number) => seed = Some(number.parse().ok()?),
                ("coach", state) => has_coach = state == "on",
                (colour, bot) => bots.push((Word::of(colour)?.colour()?, Bot::named(bot)?)),
            }
        }
        Some(Self { seed: seed?, has_coach, bots })
    }

    pub(super) fn line(&self) -> String {
        let coach = if self.has_coach { "on" } else { "off" };
        let mut line = format!("{OPENING} seed {}, coach {coach}", self.seed);
        for (colour, bot) in &self.bots {
            line += &format!(", {} {}", colour.name(Lang::En), bot.name());
        }
        line
    }
}

pub(crate) fn has_bots(game: &GameText) -> bool {
    let cast = lines(&game.bytes).find_map(|line| Cast::parse(&decode_line(line)));
    cast.is_some_and(|cast| !cast.bots.is_empty())
}
