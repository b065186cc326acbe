//! Who has which colour, and which sender or column is theirs.

use crate::notation::{
    Keyword, Lang, Seated, Statement, folded, name_at_start, parse_line, quote, reading_with_and,
};
use crate::rules::{Colour, FEWEST_PLAYERS, MAX_SEATS};
use crate::source::notes::turn_in;

/// A colour, and the name that goes with it.
type Player = (Colour, Option<String>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Roster {
    players: Vec<Player>,
    names: Vec<String>,
    /// That of the `players` keyword, if the notes have one.
    pub(super) lang: Option<Lang>,
}

/// The players of a `players` line, however many, and its language.
fn listed(text: &str) -> Option<(Vec<Player>, Lang)> {
    let line = parse_line(text).ok()?;
    let (_, lang) = line.keyword?;
    let Statement::Players(players) = reading_with_and(&line, text).or(line.statement)? else {
        return None;
    };
    let owned = players
        .into_iter()
        .map(|player| (player.colour.value, player.name.map(|name| name.value.into_owned())));
    Some((owned.collect(), lang))
}

/// The players of a list that has no keyword.
fn in_list(list: &str) -> Vec<Player> {
    let line = format!("{} {list}", Keyword::Players.text(Lang::En));
    listed(&line).map(|(players, _)| players).unwrap_or_default()
}

impl Roster {
    fn new(players: Vec<Player>, lang: Option<Lang>) -> Option<Self> {
        let names = players.iter().filter_map(|(_, name)| name.clone()).collect();
        (FEWEST_PLAYERS..=MAX_SEATS).contains(&players.len()).then_some(Self {
            players,
            names,
            lang,
        })
    }

    pub(crate) fn of_list(list: &str) -> Option<Self> {
        Self::new(in_list(&list.replace('\n', ", ")), None)
    }

    pub(super) fn of_line(text: &str) -> Option<Self> {
        let (players, lang) = listed(text)?;
        Self::new(players, Some(lang))
    }

    /// Every one must be a colour, with or without a name: `Ana (rojo)`.
    pub(super) fn of_labels(labels: &[String]) -> Option<Self> {
        let mut players: Vec<Player> = Vec::new();
        for label in labels {
            let [player] = <[_; 1]>::try_from(in_list(label)).ok()?;
            if !players.contains(&player) {
                players.push(player);
            }
        }
        Self::new(players, None)
    }

    pub(super) fn names(&self) -> &[String] {
        &self.names
    }

    pub(super) fn line(&self, lang: Lang) -> String {
        let entry = |(colour, name): &(Colour, Option<String>)| match name {
            Some(name) => format!("{} {}", colour.name(lang), quote(name)),
            None => colour.name(lang).to_owned(),
        };
        let entries: Vec<String> = self.players.iter().map(entry).collect();
        format!("{} {}\n", Keyword::Players.text(lang), entries.join(", "))
    }

    pub(super) fn has(&self, player: &Seated<'_>) -> bool {
        self.players.iter().any(|(colour, name)| match (player, name) {
            (Seated::Colour(wanted), _) => wanted == colour,
            (Seated::Name(wanted), Some(name)) => folded(wanted).eq(folded(name)),
            (Seated::Name(_), None) => false,
        })
    }

    /// The name that is all of a label.
    fn named_by(&self, label: &str) -> Option<&str> {
        let (rest, name) =
            name_at_start(&self.names, label.trim_start_matches(|c: char| !c.is_alphanumeric()))?;
        (!rest.contains(char::is_alphanumeric)).then_some(name)
    }

    /// The one name that is part of a label, as `Ana` is of `Tía Ana López`.
    fn name_within(&self, label: &str) -> Option<&str> {
        let word_starts = label.match_indices(' ').map(|(at, _)| at + 1).chain([0]);
        let mut found = word_starts.filter_map(|at| name_at_start(&self.names, &label[at..]));
        let (_, name) = found.next()?;
        found.all(|(_, other)| other == name).then_some(name)
    }

    /// How the turns of a sender or a column begin, if it is a player's. A part of a label counts
    /// only if no other of `all` has it.
    pub(super) fn player_for(&self, label: &str, all: &[String]) -> Option<String> {
        let is_only_one_with = |name: &&str| {
            all.iter().all(|other| other == label || self.name_within(other) != Some(name))
        };
        let name =
            self.named_by(label).or_else(|| self.name_within(label).filter(is_only_one_with));
        let name = name.unwrap_or(label);
        let is_read_as_player = |text: &str| {
            turn_in(&format!("{text} A"), &self.names)
                .is_some_and(|turn| self.has(&turn.player.value))
        };
        let colour = match in_list(label).as_slice() {
            [(colour, _)] => Some(colour.name(self.lang.unwrap_or_default())),
            _ => None,
        };
        let forms = [Some(name.to_owned()), Some(quote(name)), colour.map(str::to_owned)];
        forms.into_iter().flatten().find(|form| is_read_as_player(form))
    }
}
