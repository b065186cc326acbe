//! Which bot sits where.

use crate::analysis::Bot;
use crate::notation::{folded, reads_as_colour_or_hole};
use crate::rules::FEWEST_PLAYERS;
use crate::words::error::{Error, Result};

const USUAL_PLAYERS: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Brain {
    Ours(Bot),
    /// An index into the outside bots.
    Outside(usize),
}

pub(super) struct Lineup {
    /// In the order of the first game's seats, each with its bot's name.
    pub players: Vec<(Brain, String)>,
}

/// Ours, and then the outside ones, which must each have a name of their own.
fn known_names(outside: &[String]) -> Result<Vec<String>> {
    let mut known = Bot::ALL.map(|bot| bot.name().to_owned()).to_vec();
    for name in outside {
        let is_taken = known.iter().any(|other| folded(other).eq(folded(name)));
        if is_taken || reads_as_colour_or_hole(name) {
            return Err(Error::BotNameTaken(name.clone()));
        }
        known.push(name.clone());
    }
    Ok(known)
}

impl Lineup {
    /// `named` is one bot for all, or one each. With none, the outside bots sit among `greedy` ones.
    pub(super) fn new(
        outside: &[String],
        named: &[String],
        players: Option<usize>,
        colours: usize,
    ) -> Result<Self> {
        let known = known_names(outside)?;
        let implied = if named.len() > 1 { named.len() } else { colours.min(USUAL_PLAYERS) };
        let players = players.unwrap_or(implied);
        if !(FEWEST_PLAYERS..=colours).contains(&players) {
            return Err(Error::TooManyPlayers { players, colours });
        }
        let mut names: Vec<&str> = match named {
            [] => outside.iter().map(String::as_str).collect(),
            [one] => vec![one.as_str(); players],
            each => each.iter().map(String::as_str).collect(),
        };
        if named.is_empty() && names.len() < players {
            names.resize(players, Bot::Greedy.name());
        }
        if names.len() != players {
            return Err(Error::BotCount { bots: names.len(), players });
        }
        if let Some(name) = named.iter().find(|name| !known.contains(name)) {
            return Err(Error::NoSuchBot { name: name.clone(), known });
        }
        let brain = |name: &str| {
            let ours = Bot::named(name).map(Brain::Ours);
            ours.or_else(|| outside.iter().position(|bot| bot == name).map(Brain::Outside))
        };
        let players = names.into_iter().filter_map(|name| Some((brain(name)?, name.to_owned())));
        Ok(Self { players: players.collect() })
    }

    /// A name for each player. A bot's second player is `best (2)`.
    pub(super) fn player_names(&self) -> Vec<String> {
        let name_of = |(index, (_, bot)): (usize, &(Brain, String))| {
            let earlier = self.players[..index].iter().filter(|(_, other)| other == bot).count();
            if earlier == 0 { bot.clone() } else { format!("{bot} ({})", earlier + 1) }
        };
        self.players.iter().enumerate().map(name_of).collect()
    }
}
