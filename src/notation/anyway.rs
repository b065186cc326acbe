//! The word that lets a turn or a deal stand. It is sought only in a line that makes no sense
//! otherwise, since a player may be called so. The line is then read with blanks in its place.

use std::borrow::Cow;

use super::moves::is_over;
use super::names::{name_at_start, past_name};
use super::token::{is_word_char, quoted, without_ctrl_z};
use super::{
    Fault, Lang, Line, PlayerName, Seated, Span, Spanned, Statement, TurnLine, WrittenAction,
    folded,
};
use crate::rules::{Intent, Partner};

impl Lang {
    pub(crate) fn anyway(self) -> &'static str {
        self.pick("anyway", "de todos modos")
    }

    /// The word as it is to be written among these players. Where it could be read as a name, it is
    /// the other language's.
    pub(crate) fn anyway_among(self, names: &[String]) -> &'static str {
        let last_word = self.anyway().rsplit(' ').next().unwrap_or_default();
        let has_it = |name: &String| {
            name.split(|c| !is_word_char(c)).any(|word| folded(word).eq(last_word.chars()))
        };
        let other = self.pick(Self::Es, Self::En);
        if names.iter().any(has_it) { other.anyway() } else { self.anyway() }
    }
}

/// Whether the line ends in a name that no player has, and that may therefore be the word.
#[inline(always)]
pub(super) fn ends_in_unknown_name(line: &Line<'_>, names: &[String]) -> bool {
    let name = match &line.statement {
        Some(Statement::Deal(Some(dealer))) => &dealer.value,
        Some(Statement::Turn(TurnLine {
            action:
                WrittenAction::Move(
                    _,
                    Spanned { value: Intent::Swap(_, Partner::Player(partner, None)), .. },
                ),
            ..
        })) => &partner.value,
        _ => return false,
    };
    matches!(name, Seated::Name(_)) && !names.iter().any(|listed| name.is_called(listed))
}

/// None unless the line is a turn or a deal that ends in the word. `read` reads all the rest.
#[cold]
pub(super) fn line_anyway<'a>(
    text: &'a str,
    read: impl Fn(&str) -> Result<Line<'_>, Fault>,
) -> Option<Result<Line<'a>, Fault>> {
    let word = find_word(text)?;
    let range = word.range(text);
    let blanked = [&text[..range.start], &" ".repeat(range.len()), &text[range.end..]].concat();
    let line = match read(&blanked) {
        Ok(line) => line,
        Err(fault) => return Some(Err(fault)),
    };
    let statement = match line.statement? {
        Statement::Deal(dealer) => Statement::DealAnyway(dealer.map(owned_player)),
        Statement::Turn(turn) => Statement::Turn(turn_anyway(turn)),
        _ => return None,
    };
    let has_note_after = line.span.range(text).end > range.end;
    let span = if has_note_after { line.span } else { line.span.through(word) };
    let comment = line.comment.and_then(|comment| {
        let start = blanked.rfind(comment)?;
        Some(&text[start..start + comment.len()])
    });
    Some(Ok(Line { statement: Some(statement), keyword: line.keyword, span, comment }))
}

/// Whether a line ends in the word, even if the rest of it cannot be read.
pub(crate) fn says_anyway(text: &str, names: &[String]) -> bool {
    find_word(text).is_some_and(|word| name_at_start(names, &text[word.range(text)]).is_none())
}

/// The last place outside quotes where the word has no more than a note and a comment after it.
fn find_word(text: &str) -> Option<Span> {
    let mut found = None;
    let mut rest = text;
    while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
        if matches!(first, '"' | '“') {
            (rest, _) = quoted(rest).ok()?;
        } else if is_word_char(first) {
            found = past_word(rest).map(|after| Span::between(rest, after)).or(found);
            rest = rest.trim_start_matches(is_word_char);
        } else {
            rest = &rest[first.len_utf8()..];
        }
    }
    found
}

fn past_word(text: &str) -> Option<&str> {
    let after = Lang::ALL.into_iter().find_map(|lang| past_name(lang.anyway(), text))?;
    is_over(without_ctrl_z(after)).then_some(after)
}

fn owned(text: Cow<'_, str>) -> Cow<'static, str> {
    Cow::Owned(text.into_owned())
}

fn owned_player(Spanned { value, span }: PlayerName<'_>) -> PlayerName<'static> {
    let value = match value {
        Seated::Colour(colour) => Seated::Colour(colour),
        Seated::Name(name) => Seated::Name(owned(name)),
    };
    Spanned { value, span }
}

fn turn_anyway(turn: TurnLine<'_>) -> TurnLine<'static> {
    let action = match turn.action {
        WrittenAction::Move(card, Spanned { value, span }) => {
            WrittenAction::Move(card, Spanned { value: value.map_players(owned_player), span })
        }
        WrittenAction::Fold(span, cards) => WrittenAction::Fold(span, cards),
        WrittenAction::Unseen(card, span) => WrittenAction::Unseen(card, span),
    };
    TurnLine {
        number: turn.number,
        player: owned_player(turn.player),
        action,
        is_anyway: true,
        note: turn.note.map(owned),
    }
}
