//! Who has which colour, and which of them a label names.

use crate::notation::{
    Keyword, Lang, NamedColour, Seated, Statement, Word, leading_keyword, name_at_start,
    parse_line, players_with_colour_names, quote, reading_with_and, turn_number_and_bullets,
};
use crate::rules::{Board, Colour, FEWEST_PLAYERS, MAX_SEATS};
use crate::source::notes::{Note, Origin, turn_in};

/// A colour, and the name that goes with it.
type Player = (Colour, Option<String>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Roster {
    players: Vec<Player>,
    names: Vec<String>,
    /// That of the `players` keyword, if the notes have one.
    pub(super) lang: Option<Lang>,
}

/// The players of a `players` line, however many, and its language.
fn listed(text: &str) -> Option<(Vec<Player>, Lang)> {
    leading_keyword(text).filter(|&(keyword, _)| keyword == Keyword::Players)?;
    let line = parse_line(text).ok()?;
    let (_, lang) = line.keyword?;
    let Statement::Players(players) = reading_with_and(&line, text).or(line.statement)? else {
        return None;
    };
    // In `rojo Blanca`, a colour that the usual board lacks is a name.
    let usual = Board::default();
    let is_bare_spare = |player: &NamedColour<'_>| {
        player.name.is_none() && usual.seat(player.colour.value).is_none()
    };
    let renamed =
        players.iter().any(is_bare_spare).then(|| players_with_colour_names(text, usual.colours()));
    let players = renamed.flatten().unwrap_or(players);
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

/// The colour of a label that is one, with or without a name.
pub(super) fn colour_in(label: &str) -> Option<Colour> {
    <[_; 1]>::try_from(in_list(label)).ok().map(|[(colour, _)]| colour)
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

    pub(super) fn of_list(list: &str) -> Option<Self> {
        Self::new(in_list(&list.replace('\n', ", ")), None)
    }

    pub(super) fn of_line(text: &str) -> Option<Self> {
        let (players, lang) = listed(text)?;
        Self::new(players, Some(lang))
    }

    /// A remark in a sheet lists nobody, whatever it says.
    pub(super) fn of_note(note: &Note) -> Option<Self> {
        let may_list = matches!(note.origin, Origin::Line | Origin::Message | Origin::Title);
        note.text.lines().filter(|_| may_list).find_map(Self::of_line)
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
        let has_colour = |(colour, _): &Player| *player == Seated::Colour(*colour);
        self.players.iter().any(has_colour) || self.names.iter().any(|name| player.is_called(name))
    }

    pub(super) fn labels(&self) -> Vec<String> {
        (0..self.len()).map(|index| self.label(index).to_owned()).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.players.len()
    }

    /// Whether the text begins with a player's name or with a colour.
    pub(super) fn is_at_start(&self, text: &str) -> bool {
        let (start, _) = turn_number_and_bullets(text);
        let first_word = start.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        matches!(Word::of(first_word), Some(Word::Colour(_)))
            || name_at_start(&self.names, start).is_some()
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.players.iter().position(|(_, known)| known.as_deref() == Some(name))
    }

    /// The player whose name is all of a label.
    fn with_name(&self, label: &str) -> Option<usize> {
        let (rest, name) =
            name_at_start(&self.names, label.trim_start_matches(|c: char| !c.is_alphanumeric()))?;
        self.index_of(name).filter(|_| !rest.contains(char::is_alphanumeric))
    }

    /// The player that a label is the name or the colour of.
    pub(super) fn named_by(&self, label: &str) -> Option<usize> {
        self.with_name(label).or_else(|| {
            let [(colour, name)] = <[_; 1]>::try_from(in_list(label)).ok()?;
            let by_colour = self.players.iter().position(|&(known, _)| known == colour);
            // In `Pedro Blanco`, the colour may be a surname.
            let may_be_surname = |&index: &usize| {
                name.is_some() && self.players[index].1.is_some() && !label.contains(['(', ':'])
            };
            let by_name = name.as_deref().and_then(|name| self.with_name(name));
            by_name.or(by_colour.filter(|index| !may_be_surname(index)))
        })
    }

    /// The one player whose name is part of a label, as `Ana` is of `Tía Ana López`.
    pub(super) fn named_within(&self, label: &str) -> Option<usize> {
        let gaps = label.match_indices(|c: char| !c.is_alphanumeric());
        let word_starts = gaps.map(|(at, gap)| at + gap.len()).chain([0]);
        let mut found = word_starts.filter_map(|at| name_at_start(&self.names, &label[at..]));
        let (_, name) = found.next()?;
        self.index_of(name).filter(|_| found.all(|(_, other)| other == name))
    }

    /// A player's name, or else their colour.
    pub(super) fn label(&self, index: usize) -> &str {
        let (colour, name) = &self.players[index];
        name.as_deref().unwrap_or(colour.name(self.lang.unwrap_or_default()))
    }

    /// How a player's turns begin.
    pub(super) fn written(&self, index: usize) -> String {
        let label = self.label(index);
        let is_bare = turn_in(&format!("{label} A"), &self.names)
            .is_some_and(|turn| self.has(&turn.player.value));
        if is_bare { label.to_owned() } else { quote(label) }
    }

    /// The players in the order that they move on the usual board.
    pub(super) fn in_seat_order(&self) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..self.len()).collect();
        indices.sort_by_key(|&index| Colour::ALL.iter().position(|&c| c == self.players[index].0));
        indices
    }
}
