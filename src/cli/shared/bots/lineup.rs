//! Which bot sits where.

use crate::analysis::Bot;
use crate::notation::{folded, reads_as_colour_or_hole};
use crate::rules::FEWEST_PLAYERS;
use crate::words::trouble::Trouble;

const USUAL_PLAYERS: usize = 4;

/// A program that plays.
#[derive(Clone)]
pub(crate) struct Outside {
    pub name: String,
    pub program: String,
    pub arguments: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Brain {
    Ours(Bot),
    /// An index into the outside bots.
    Outside(usize),
}

pub(crate) struct Lineup {
    pub(super) outside: Vec<Outside>,
    /// In the order of the first game's seats, each with its bot's name.
    pub(super) players: Vec<(Brain, String)>,
}

/// A backslash is part of a word, as in a Windows path. Elsewhere than on Windows, it can still
/// keep a space or a quote in one.
fn words_of(command: &str) -> Option<Vec<String>> {
    // No argument can hold this character.
    const STAND_IN: &str = "\0";
    let mut protected = command.replace('\\', STAND_IN);
    if cfg!(not(windows)) {
        for kept in [' ', '"', '\''] {
            protected = protected.replace(&format!("{STAND_IN}{kept}"), &format!("\\{kept}"));
        }
    }
    Some(shlex::split(&protected)?.iter().map(|word| word.replace(STAND_IN, "\\")).collect())
}

impl Outside {
    /// Reads `NAME=COMMAND`. The command is cut into words as a shell would, and no shell runs it.
    fn parse(text: &str) -> Option<Self> {
        let (name, command) = text.split_once('=')?;
        let is_name =
            !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
        let mut words = words_of(command).filter(|_| is_name)?.into_iter();
        Some(Self { name: name.to_owned(), program: words.next()?, arguments: words.collect() })
    }

    pub(crate) fn all(texts: &[String]) -> Result<Vec<Self>, Trouble<'_>> {
        let mut bots: Vec<Self> = Vec::new();
        for text in texts {
            let bot = Self::parse(text).ok_or(Trouble::BadBot(text))?;
            let is_its_name = |name: &&str| folded(name).eq(folded(&bot.name));
            let is_taken = Lineup::known_names(&bots).iter().any(is_its_name);
            if is_taken || reads_as_colour_or_hole(&bot.name) {
                return Err(Trouble::BotNameTaken(&text[..bot.name.len()]));
            }
            bots.push(bot);
        }
        Ok(bots)
    }
}

impl Lineup {
    pub(crate) fn known_names(outside: &[Outside]) -> Vec<&str> {
        Bot::ALL
            .map(Bot::name)
            .into_iter()
            .chain(outside.iter().map(|bot| bot.name.as_str()))
            .collect()
    }

    /// `named` is one bot for all, or one each. With none, the outside bots sit among `greedy` ones.
    pub(crate) fn new<'a>(
        outside: &[Outside],
        named: &'a [String],
        known: &'a [&'a str],
        players: Option<usize>,
        colours: usize,
    ) -> Result<Self, Trouble<'a>> {
        let implied = if named.len() > 1 { named.len() } else { colours.min(USUAL_PLAYERS) };
        let players = players.unwrap_or(implied);
        if !(FEWEST_PLAYERS..=colours).contains(&players) {
            return Err(Trouble::TooManyPlayers { players, colours });
        }
        let mut names: Vec<&str> = match named {
            [] => outside.iter().map(|bot| bot.name.as_str()).collect(),
            [one] => vec![one.as_str(); players],
            each => each.iter().map(String::as_str).collect(),
        };
        if named.is_empty() && names.len() < players {
            names.resize(players, Bot::Greedy.name());
        }
        if names.len() != players {
            return Err(Trouble::BotCount { bots: names.len(), players });
        }
        if let Some(name) = named.iter().find(|name| !known.contains(&name.as_str())) {
            return Err(Trouble::NoSuchBot { name, known });
        }
        let brain = |name: &str| {
            let ours = Bot::named(name).map(Brain::Ours);
            ours.or_else(|| outside.iter().position(|bot| bot.name == name).map(Brain::Outside))
        };
        let players = names.into_iter().filter_map(|name| Some((brain(name)?, name.to_owned())));
        Ok(Self { outside: outside.to_vec(), players: players.collect() })
    }

    /// A name for each player. A bot's second player is `best (2)`.
    pub(crate) fn player_names(&self) -> Vec<String> {
        let name_of = |(index, (_, bot)): (usize, &(Brain, String))| {
            let earlier = self.players[..index].iter().filter(|(_, other)| other == bot).count();
            if earlier == 0 { bot.clone() } else { format!("{bot} ({})", earlier + 1) }
        };
        self.players.iter().enumerate().map(name_of).collect()
    }
}
