//! Words in a list of colours that may not be colours: `y` is yellow's initial and also "and", and
//! the `M` of `Ana M` is purple's.

use super::{Drawing, Lang, Line, NamedColour, Span, Spanned, Statement, Word};
use crate::rules::Colour;

const LONGEST_INITIAL: usize = 3;

/// A colour as a line has it.
struct ColourWord<'a> {
    text: &'a str,
    is_initial: bool,
    /// None for `R`, which both languages share.
    lang: Option<Lang>,
    has_name: bool,
    /// Whether a comma or the like parts it from the word before.
    is_set_apart: bool,
}

impl<'a> ColourWord<'a> {
    fn new(line: &'a str, span: Span, name: Option<Span>) -> Self {
        let range = span.range(line);
        let text = &line[range.clone()];
        let meaning = Word::look_up(text);
        Self {
            text,
            is_initial: matches!(meaning, Some((Word::Initial(_), _))),
            lang: meaning.filter(|_| !text.eq_ignore_ascii_case("r")).map(|(_, lang)| lang),
            has_name: name.is_some(),
            is_set_apart: line[..range.start]
                .trim_end_matches(' ')
                .ends_with([',', ';', ':', '\t']),
        }
    }

    fn is_bare_y(&self) -> bool {
        self.text.eq_ignore_ascii_case("y") && !self.has_name
    }
}

fn written_players<'a>(players: &[NamedColour<'_>], line: &'a str) -> Vec<ColourWord<'a>> {
    let written = |NamedColour { colour, name }: &NamedColour<'_>| {
        ColourWord::new(line, colour.span, name.as_ref().map(|name| name.span))
    };
    players.iter().map(written).collect()
}

/// Whether the line is one that a speaker of Spanish would join with `y`. A list of bare initials,
/// such as `r b y g`, is not.
fn joins_with_y(colours: &[ColourWord<'_>], keyword_lang: Option<Lang>) -> bool {
    let others = || colours.iter().filter(|colour| !colour.is_bare_y());
    let has_english_initial =
        others().any(|colour| colour.is_initial && colour.lang == Some(Lang::En));
    let is_spanish =
        keyword_lang == Some(Lang::Es) || others().any(|colour| colour.lang == Some(Lang::Es));
    let is_in_words = others().any(|colour| !colour.is_initial || colour.has_name);
    is_spanish && is_in_words && !has_english_initial
}

/// The items that are not a `y` between two colours. None if there is no such `y`.
fn without_y<T: Clone>(items: &[T], colours: &[ColourWord<'_>], line: &Line<'_>) -> Option<Vec<T>> {
    let is_and = |index: usize| {
        let leads_on = colours.get(index + 1).is_some_and(|next| !next.is_set_apart);
        index > 0 && colours[index].is_bare_y() && leads_on
    };
    if !(0..items.len()).any(is_and) || !joins_with_y(colours, line.keyword.map(|(_, lang)| lang)) {
        return None;
    }
    let kept = (0..items.len()).filter(|&index| !is_and(index));
    Some(kept.map(|index| items[index].clone()).collect())
}

/// The players of `players red and blue`, where red is not called "and".
fn without_name_and<'a>(players: &[NamedColour<'a>], line: &str) -> Option<Vec<NamedColour<'a>>> {
    let (_, all_but_last) = players.split_last()?;
    let index = all_but_last.iter().position(|NamedColour { name, .. }| {
        name.as_ref().is_some_and(|name| Word::of(&line[name.span.range(line)]) == Some(Word::And))
    })?;
    let mut players = players.to_vec();
    players[index].name = None;
    Some(players)
}

/// A quick test, which spares most lines the looking up of their words.
fn may_have_and(players: &[NamedColour<'_>], line: &str) -> bool {
    let may_be_and = |NamedColour { colour, name }: &NamedColour<'_>| {
        name.is_some() || colour.span.range(line).len() == "y".len()
    };
    players.iter().any(may_be_and)
}

/// The statement with its "and" read as that, and not as yellow or as a name. None if it has none.
pub(crate) fn reading_with_and<'a>(line: &Line<'a>, text: &str) -> Option<Statement<'a>> {
    let plain_list = |colours: &[Spanned<Colour>]| {
        let written: Vec<_> =
            colours.iter().map(|colour| ColourWord::new(text, colour.span, None)).collect();
        without_y(colours, &written, line)
    };
    match line.statement.as_ref()? {
        Statement::Players(players) if !may_have_and(players, text) => None,
        Statement::Players(players) => without_y(players, &written_players(players, text), line)
            .or_else(|| without_name_and(players, text))
            .map(Statement::Players),
        Statement::Board(colours) => plain_list(colours).map(Statement::Board),
        Statement::Drawing(Drawing::Zoom(colours)) => {
            plain_list(colours).map(|colours| Statement::Drawing(Drawing::Zoom(colours)))
        }
        _ => None,
    }
}

/// A word of a `players` line that seats a player, though it looks like part of the name before it.
pub(crate) fn doubtful_colour(players: &[NamedColour<'_>], line: &str) -> Option<Spanned<Colour>> {
    let has_names = players.iter().any(|NamedColour { name, .. }| name.is_some());
    let may_be_initial = |NamedColour { colour, .. }: &NamedColour<'_>| {
        colour.span.range(line).len() <= LONGEST_INITIAL
    };
    if !has_names && line.is_ascii() && !players.iter().skip(1).any(may_be_initial) {
        return None;
    }
    let colours = written_players(players, line);
    let has_full_word = colours.iter().any(|colour| !colour.is_initial);
    let has_commas = colours.iter().skip(1).any(|colour| colour.is_set_apart);
    for index in 1..players.len() {
        let colour = players[index].colour;
        let name_before = &players[index - 1].name;
        let written = &colours[index];
        let is_quoted = |span: Span| line[span.range(line)].starts_with(['"', '“']);
        let follows_bare_name = name_before.as_ref().is_some_and(|name| !is_quoted(name.span));
        let is_stray_initial = written.is_initial && has_full_word;
        let is_surname = follows_bare_name && has_commas && !written.has_name;
        if (is_stray_initial || is_surname)
            && !written.is_set_apart
            && !follows_and(line, colour.span)
        {
            return Some(colour);
        }
    }
    None
}

fn follows_and(line: &str, span: Span) -> bool {
    let word_before = line[..span.range(line).start].split_whitespace().next_back();
    word_before
        .is_some_and(|word| word.eq_ignore_ascii_case("y") || Word::of(word) == Some(Word::And))
}
