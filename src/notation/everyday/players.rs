//! A list of players as people write one: `Ana María (rojo), Tío Luis (azul)`.

use std::borrow::Cow;

use crate::notation::names::{APOSTROPHES, HYPHENS};
use crate::notation::ornament::is_emoji;
use crate::notation::token::{Parsed, at_end, is_letter, is_word_char, quoted, unexpected, word};
use crate::notation::{Expected, Fault, FaultKind, NamedColour, Span, Spanned, Word, folded};
use crate::rules::{Colour, FEWEST_PLAYERS};

/// The small words inside a name. Any other word with no capital is more likely a misspelt colour.
const PARTICLES: [&str; 9] = ["de", "del", "la", "las", "los", "da", "di", "van", "von"];
/// These may stand between a name and its colour.
const LINKS: [&str; 6] = ["con", "es", "el", "is", "with", "as"];
const SILENT_MARKS: [char; 11] = [' ', ':', '=', '-', '–', '—', '(', ')', '[', ']', '.'];

#[derive(Clone)]
enum Piece<'a> {
    Colour(Colour),
    Word(&'a str),
    Quoted(Cow<'a, str>),
    /// A comma, or "and".
    Pause,
}

/// A piece, with the text from its beginning on and the text after it.
#[derive(Clone)]
struct Placed<'a> {
    piece: Piece<'a>,
    start: &'a str,
    rest: &'a str,
}

impl<'a> Placed<'a> {
    fn colour(&self) -> Option<Spanned<Colour>> {
        let Piece::Colour(value) = self.piece else { return None };
        Some(Spanned { value, span: Span::between(self.start, self.rest) })
    }

    fn text_through(&self, last: &Self) -> &'a str {
        &self.start[..self.start.len() - last.rest.len()]
    }

    fn is_bracketed(&self) -> bool {
        self.rest.trim_start().starts_with([')', ']'])
    }
}

/// The colour that a word is in full, in the singular or, as in `Ana rojas`, the plural.
fn colour_named(word: &str) -> Option<Colour> {
    let forms = [Some(word), word.strip_suffix('s'), word.strip_suffix("es")];
    forms.into_iter().flatten().find_map(|form| match Word::of(form)? {
        Word::Colour(colour) if form == word || word.starts_with(char::is_lowercase) => {
            Some(colour)
        }
        _ => None,
    })
}

/// A word with its inner hyphens and apostrophes. In `Ana-rojo` the hyphen is not the name's.
fn past_name_word(text: &str) -> &str {
    let mut rest = text.trim_start_matches(is_word_char);
    let begins_with_colour = |text: &str| {
        colour_named(text.split(|c| !is_word_char(c)).next().unwrap_or_default()).is_some()
    };
    while let Some(next) = rest.strip_prefix(HYPHENS).or_else(|| rest.strip_prefix(APOSTROPHES))
        && next.starts_with(is_letter)
        && !begins_with_colour(text)
        && !begins_with_colour(next)
    {
        rest = next.trim_start_matches(is_word_char);
    }
    rest
}

fn piece<'a>(start: &'a str, colours: &[Colour]) -> Parsed<'a, Piece<'a>> {
    if let Some(rest) = start.strip_prefix([',', ';', '\t', '&', '/']) {
        return Ok((rest, Piece::Pause));
    }
    if start.starts_with(['"', '“']) {
        return quoted(start).map(|(rest, name)| (rest, Piece::Quoted(name)));
    }
    if !start.starts_with(is_letter) {
        return unexpected(start, Expected::ColourBeforeName);
    }
    let rest = past_name_word(start);
    let word = &start[..start.len() - rest.len()];
    let piece = match (colour_named(word).filter(|colour| colours.contains(colour)), Word::of(word))
    {
        (Some(colour), _) => Piece::Colour(colour),
        (_, Some(Word::Initial(colour))) if rest.starts_with([')', ']']) => Piece::Colour(colour),
        _ if matches!(word, "y" | "e" | "Y" | "and" | "AND") => Piece::Pause,
        _ => Piece::Word(word),
    };
    Ok((rest, piece))
}

fn pieces<'a>(input: &'a str, colours: &[Colour]) -> Parsed<'a, Vec<Placed<'a>>> {
    let mut found = Vec::new();
    let mut rest = input;
    while !at_end(rest) {
        let start = rest.trim_start_matches(|c| SILENT_MARKS.contains(&c) || is_emoji(c));
        let piece;
        (rest, piece) = self::piece(start, colours)?;
        let is_link = matches!(piece, Piece::Word(word) if LINKS.contains(&word));
        if !is_link {
            found.push(Placed { piece, start, rest });
        }
    }
    // Where the colours are in brackets, one that is not belongs to a name: `Ana Blanca (rojo)`.
    if found.iter().any(|placed| placed.colour().is_some() && placed.is_bracketed()) {
        for index in 0..found.len() {
            let next = found.get(index + 1).filter(|next| next.colour().is_some());
            let precedes_colour = next.is_some_and(Placed::is_bracketed);
            let placed = &mut found[index];
            if placed.colour().is_some() && !placed.is_bracketed() && precedes_colour {
                placed.piece = Piece::Word(placed.text_through(placed));
            }
        }
    }
    let closed = rest.trim_start().strip_prefix([')', ']']);
    Ok((closed.unwrap_or(rest), found))
}

/// Whether a word can stand at this index of a name that begins with `first`.
fn continues_name(first: &str, index: usize, word: &str) -> bool {
    if !first.starts_with(char::is_uppercase) {
        return index == 1;
    }
    let is_particle = PARTICLES.iter().any(|particle| folded(word).eq(particle.chars()));
    word.starts_with(char::is_uppercase) || is_particle
}

/// The name that these pieces make, if there are any.
fn name<'a>(words: &[Placed<'a>]) -> Result<Option<Spanned<Cow<'a, str>>>, Fault> {
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return Ok(None) };
    let span = Span::between(first.start, last.rest);
    if let [Placed { piece: Piece::Quoted(name), .. }] = words {
        return Ok(Some(Spanned { value: name.clone(), span }));
    }
    let is_reserved = match Word::of(first.text_through(first)) {
        Some(Word::Keyword(_)) => true,
        Some(Word::Move(_) | Word::Ordinal(_)) => words.len() == 1,
        _ => false,
    };
    if is_reserved {
        return Err(Fault { kind: FaultKind::NameIsKeyword, span });
    }
    for (index, placed) in words.iter().enumerate() {
        let fits = |word| index == 0 || continues_name(first.start, index, word);
        if !matches!(placed.piece, Piece::Word(word) if fits(word)) {
            let span = Span::between(placed.start, placed.rest);
            return Err(Fault { kind: FaultKind::Expected(Expected::ColourBeforeName), span });
        }
    }
    Ok(Some(Spanned { value: Cow::Borrowed(first.text_through(last)), span }))
}

/// Each stretch between pauses has the colour before the name throughout, or after it. The word
/// for a colour that is not among `colours` is a word like any other.
pub(super) fn listed_players<'a>(
    input: &'a str,
    colours: &[Colour],
) -> Parsed<'a, Vec<NamedColour<'a>>> {
    let (rest, pieces) = pieces(input, colours)?;
    let mut players = Vec::new();
    for stretch in pieces.split(|placed| matches!(placed.piece, Piece::Pause)) {
        let colours: Vec<Spanned<Colour>> = stretch.iter().filter_map(Placed::colour).collect();
        let mut names: Vec<&[Placed<'_>]> =
            stretch.split(|placed| placed.colour().is_some()).collect();
        // There is one more gap than there are colours, and the one at an end must be empty.
        let spare = if names.first().is_some_and(|words| words.is_empty()) {
            names.remove(0)
        } else {
            names.pop().unwrap_or_default()
        };
        if let Some(nameless) = spare.first() {
            return unexpected(nameless.start, Expected::ColourBeforeName);
        }
        for (colour, words) in colours.into_iter().zip(names) {
            players.push(NamedColour { colour, name: name(words).map_err(nom::Err::Failure)? });
        }
    }
    Ok((rest, players))
}

/// The players of a `players` line in which a colour that is not on the board is a name, as in
/// `rojo Blanca, azul Luis`. None if the line does not read so, or if nothing in it tells names from
/// colours, as in `red white blue black`.
pub(crate) fn players_with_colour_names<'a>(
    line: &'a str,
    board: &[Colour],
) -> Option<Vec<NamedColour<'a>>> {
    let (list, _) = word(line).ok()?;
    let (_, pieces) = pieces(list, board).ok()?;
    let is_capital = |placed: &Placed<'_>| placed.start.starts_with(char::is_uppercase);
    let has_pause = pieces.iter().any(|placed| matches!(placed.piece, Piece::Pause));
    let is_cased_as_due = |placed: &Placed<'_>| match placed.piece {
        Piece::Colour(_) => !is_capital(placed),
        Piece::Word(word) => colour_named(word).is_none() || is_capital(placed),
        Piece::Quoted(_) | Piece::Pause => true,
    };
    let is_marked = has_pause || pieces.iter().all(is_cased_as_due);
    let (_, players) = listed_players(list, board).ok()?;
    (players.len() >= FEWEST_PLAYERS && is_marked).then_some(players)
}
