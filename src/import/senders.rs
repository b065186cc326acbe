//! Which sender of a chat, or which heading of a sheet, is which player.

use rustc_hash::{FxHashMap, FxHashSet};

use super::entry::Role;
use super::fault::{ImportFault, Suggestion};
use super::roster::Roster;
use super::wording::{is_question, role_in_chat, with_plain_digits, without_laughter};
use crate::notation::folded;
use crate::source::decode_text;
use crate::source::notes::{Heading, Layout, Notes, nameless, opens_play, turn_in};

/// With more senders than this, the rest can be nobody.
const MOST_SENDERS: usize = 2_000;
/// In bytes.
const LONGEST_LABEL: usize = 200;
const MOST_LISTED: usize = 12;

/// In the order that they first play, and then those who do not.
pub(super) struct Senders(pub Vec<Heading>);

/// What `--same` says.
pub(super) struct Alias {
    sender: String,
    pub player: String,
}

/// Whether a message is plainly a player's first turn.
pub(super) fn is_opening(line: &str) -> bool {
    let line = without_laughter(line).unwrap_or_else(|| line.to_owned());
    turn_in(&line, &[]).is_some_and(|turn| opens_play(&turn.action))
        && !is_question(&line)
        && role_in_chat(&line, &[]) == Role::Turn
}

/// A label without its case, accents, spaces and signs, which differ when it is typed again.
fn key(label: &str) -> String {
    let is_sign = |c: &char| c.is_ascii_punctuation() || " ‐‑\u{202a}\u{202c}\u{fe0f}".contains(*c);
    folded(label).filter(|c| !is_sign(c)).collect()
}

/// A label as it can be pasted between quotes in any shell.
pub(super) fn pasteable(label: &str) -> String {
    let is_safe = |c: &char| !c.is_control() && !"\"$`\\!%=\u{202a}\u{202c}".contains(*c);
    label.chars().filter(is_safe).collect::<String>().trim_start_matches(['-', ' ']).to_owned()
}

impl Senders {
    pub(super) fn of(notes: &Notes) -> Self {
        if notes.layout != Layout::Chat {
            return Self(notes.headings.clone());
        }
        let sent = notes.notes.iter().filter_map(|note| Some((note.speaker.as_ref()?, &note.text)));
        let sent = sent.filter(|(label, _)| label.len() <= LONGEST_LABEL);
        let mut seen = FxHashSet::default();
        let mut senders = Vec::new();
        for plays in [true, false] {
            for (label, text) in sent.clone() {
                let opens =
                    || text.lines().any(|line| is_opening(&nameless(&with_plain_digits(line))));
                if senders.len() < MOST_SENDERS && !seen.contains(label) && (!plays || opens()) {
                    seen.insert(label);
                    senders.push(Heading { label: label.clone(), plays });
                }
            }
        }
        Self(senders)
    }

    pub(super) fn playing(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|sender| sender.plays).map(|sender| &*sender.label)
    }
}

impl Alias {
    /// The sender's emoji may be left out, where that leaves no doubt.
    pub(super) fn of(text: &str, parts: &[Senders]) -> Result<Self, ImportFault> {
        let text = decode_text(text.as_bytes());
        let (sender, player) = text.rsplit_once('=').ok_or(ImportFault::BadSame(text.clone()))?;
        let labels = || parts.iter().flat_map(|senders| &senders.0).map(|sender| &*sender.label);
        let wanted = key(sender);
        let letters = |label: &str| key(label).replace(|c: char| !c.is_alphanumeric(), "");
        let alike: FxHashSet<String> =
            labels().filter(|label| letters(label) == wanted).map(key).collect();
        let exact = labels().map(key).find(|known| *known == wanted);
        let found = exact.or(alike.iter().next().filter(|_| alike.len() == 1).cloned());
        let sender = found.ok_or_else(|| ImportFault::NoSuchSender {
            sender: sender.trim().to_owned(),
            senders: labels().take(MOST_LISTED).map(pasteable).collect(),
        })?;
        Ok(Self { sender, player: player.trim().to_owned() })
    }

    pub(super) fn is_for(&self, label: &str) -> bool {
        key(label) == self.sender
    }
}

/// The senders who are players in one game.
pub(super) struct WhoIsWho<'s> {
    pub roster: Roster,
    senders: &'s Senders,
    players: FxHashMap<&'s str, usize>,
    /// How each player's turns begin.
    written: Vec<String>,
}

impl<'s> WhoIsWho<'s> {
    /// A name that is only part of a label counts if nobody else who plays could be that player.
    pub(super) fn new(roster: Roster, senders: &'s Senders, aliases: &[Alias]) -> Self {
        let stated = |label: &str| match aliases.iter().rfind(|alias| alias.is_for(label)) {
            Some(alias) => roster.named_by(&alias.player),
            None => roster.named_by(label),
        };
        let claimed = |label: &str| stated(label).or_else(|| roster.named_within(label));
        let claims: Vec<(&str, usize)> =
            senders.playing().filter_map(|label| Some((label, claimed(label)?))).collect();
        let player_of = |label: &str| {
            let is_only_claim = |&player: &usize| {
                claims.iter().all(|&(other, claim)| other == label || claim != player)
            };
            stated(label).or_else(|| claimed(label).filter(is_only_claim))
        };
        let labels = senders.0.iter().map(|sender| &*sender.label);
        let players = labels.filter_map(|label| Some((label, player_of(label)?))).collect();
        let written = (0..roster.len()).map(|player| roster.written(player)).collect();
        Self { roster, senders, players, written }
    }

    /// How a sender's turns begin, if they are a player.
    pub(super) fn player(&self, label: &str) -> Option<&str> {
        Some(&self.written[*self.players.get(label)?])
    }

    pub(super) fn seems_to_play(&self, label: &str) -> bool {
        self.senders.playing().any(|playing| playing == label)
    }

    /// `@Ana López` and `@5215555550142` as the player's name. A phone puts marks round a name.
    pub(super) fn without_mentions(&self, text: &str) -> String {
        let mut pieces = text.split('@');
        let mut plain = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let marked =
                piece.strip_prefix('\u{2068}').and_then(|rest| rest.split_once('\u{2069}'));
            let word_end = piece.find(|c: char| !c.is_alphanumeric()).unwrap_or(piece.len());
            let (label, rest) = marked.unwrap_or(piece.split_at(word_end));
            let wanted = key(label);
            let sender = self.players.iter().filter(|(known, _)| key(known) == wanted);
            let by_sender = sender.map(|(_, &player)| player).min();
            let player = by_sender.or_else(|| marked.and(self.roster.named_within(label)));
            match player {
                Some(player) => plain += &self.written[player],
                None if self.roster.is_at_start(piece) => plain += label,
                None => plain.extend(["@", label]),
            }
            plain += rest;
        }
        plain
    }

    /// Pairs the players who have neither a sender nor a turn with strangers who seem to play.
    /// `has_turn` is asked with a player as their turns begin.
    pub(super) fn suggestions(&self, has_turn: impl Fn(&str) -> bool) -> Vec<Suggestion> {
        let seats = self.roster.in_seat_order();
        let is_heard = |player: &usize| {
            self.players.values().any(|known| known == player) || has_turn(&self.written[*player])
        };
        let mut unheard: Vec<usize> =
            seats.iter().copied().filter(|player| !is_heard(player)).collect();
        // Everybody moves in the first lap, so one known sender shows where the others sit.
        let playing: Vec<&str> = self.senders.playing().collect();
        let first_seat = playing.iter().enumerate().find_map(|(order, label)| {
            let seat = seats.iter().position(|player| Some(player) == self.players.get(label))?;
            Some(seat + seats.len() - order % seats.len())
        });
        let strangers =
            playing.iter().enumerate().filter(|(_, label)| self.player(label).is_none());
        let suggestion = |(order, label): (usize, &&str)| {
            let by_seat = seats[(first_seat.unwrap_or_default() + order) % seats.len()];
            let wanted = self.roster.named_within(label).unwrap_or(by_seat);
            let found = unheard.iter().position(|&player| player == wanted).unwrap_or_default();
            let player = (found < unheard.len()).then(|| unheard.remove(found))?;
            let player = pasteable(self.roster.label(player));
            Some(Suggestion {
                label: pasteable(label),
                is_sender: true,
                player,
                colour: None,
                needs_same: true,
            })
        };
        strangers.filter_map(suggestion).collect()
    }
}
