//! Mends misspelt words, before anything is played.

use std::ops::Range;

use super::amendment::Amendment;
use super::script::{Parsed, header_end, header_of};
use super::sheet::{Row, Sheet};
use super::style::Style;
use super::writing::statement_of;
use crate::notation::{
    Keyword, Seated, Statement, Word, folded, is_everyday_word, name_at_start, parse_line,
    parse_line_among, spellings, turn_opening,
};
use crate::replay::{
    Header, HeaderLine, OwnedAction, OwnedOp, Parts, Resolved, Slip, resolve, slips_between,
};
use crate::rules::Seats;

/// In bytes. A longer line is no statement with a slip in it.
const LONGEST_LINE: usize = 400;
/// A word with fewer letters is near too many others.
const SHORTEST_WORD: usize = 3;
/// With more lines that cannot be read, the file is no log with a few slips.
const MOST_LINES: usize = 200;
const MOST_HEADER_LINES: usize = 8;
/// Both are without accents.
const WORDS_OF_WINNING: [&str; 7] =
    ["gana", "gano", "ganador", "ganadora", "winner", "wins", "won"];
const WORDS_OF_DENIAL: [&str; 7] = ["no", "casi", "nunca", "not", "almost", "nearly", "never"];

/// Makes the amendments, and gives them.
pub(super) fn respell(sheet: &mut Sheet) -> Vec<Amendment> {
    let mut made = Vec::new();
    while made.len() < MOST_HEADER_LINES
        && let Some(amendment) = in_header(sheet).or_else(|| of_listed_name(sheet))
    {
        sheet.amend(&amendment);
        made.push(amendment);
    }
    let Some(header) = header_of(sheet) else { return made };
    let names: Vec<&str> = header.names.iter().flatten().map(String::as_str).collect();
    let rows = sheet.rows[header_end(sheet)..].iter();
    let unread = rows.filter(|row| !is_read(&header, &row.text)).take(MOST_LINES);
    let mend = |row| respelt(row, &header, &names, |text| is_play(&header, text));
    let in_play: Vec<Amendment> = unread.filter_map(mend).collect();
    for amendment in &in_play {
        sheet.amend(amendment);
    }
    made.extend(in_play);
    if let Some(amendment) = of_winner(sheet, &header) {
        sheet.amend(&amendment);
        made.push(amendment);
    }
    made
}

fn statement(text: &str) -> Option<Statement<'_>> {
    parse_line(text).ok()?.statement
}

fn is_read(header: &Header, text: &str) -> bool {
    let resolves = |statement| resolve(header, &statement, text, &mut Parts::default()).is_ok();
    parse_line_among(text, &header.listed_names())
        .is_ok_and(|line| line.statement.is_none_or(resolves))
}

fn is_play(header: &Header, text: &str) -> bool {
    let is_of_header = |statement: Statement<'_>| match statement {
        Statement::Begin(..) | Statement::Format(_) => true,
        Statement::Dealer(_) => false,
        _ => HeaderLine::of(&statement).is_some(),
    };
    is_read(header, text) && !statement(text).is_some_and(is_of_header)
}

/// The names on the `players` line, and its row.
fn listed_names(sheet: &Sheet) -> Option<(&Row, Vec<String>)> {
    sheet.rows.iter().find_map(|row| match statement(&row.text)? {
        Statement::Players(players) => {
            let names = players.into_iter().filter_map(|player| player.name);
            Some((row, names.map(|name| name.value.into_owned()).collect()))
        }
        _ => None,
    })
}

fn in_header(sheet: &Sheet) -> Option<Amendment> {
    let listed = listed_names(sheet).map(|(_, names)| names).unwrap_or_default();
    let names: Vec<&str> = listed.iter().map(String::as_str).collect();
    let is_listed = |name: &str| names.iter().any(|known| slips_between(name, known) == Some(0));
    let is_header_line = |text: &str| match statement(text) {
        Some(Statement::Dealer(dealer)) => match &dealer.value {
            Seated::Name(name) => is_listed(name),
            Seated::Colour(_) => true,
        },
        other => other.as_ref().and_then(HeaderLine::of).is_some(),
    };
    let is_doubtful = |row: &&Row| match parse_line(&row.text).map(|line| line.statement) {
        Ok(Some(Statement::Dealer(_))) => !is_header_line(&row.text),
        read => read.is_err(),
    };
    let rows = sheet.rows.iter().take(header_end(sheet) + 1);
    let mut doubtful = rows.filter(is_doubtful).take(MOST_LINES);
    doubtful.find_map(|row| respelt(row, &Header::default(), &names, is_header_line))
}

/// A name that no turn uses, while several use one like it, is misspelt on the `players` line.
fn of_listed_name(sheet: &Sheet) -> Option<Amendment> {
    let header = header_of(sheet)?;
    let (row, names) = listed_names(sheet)?;
    let opening = |row| match turn_opening(text_of(row))? {
        (player, Some(_)) => Some(player.value),
        (_, None) => None,
    };
    let movers: Vec<Seated<'_>> =
        sheet.rows[header_end(sheet)..].iter().filter_map(opening).collect();
    let has_turn = |name: &str| {
        let seat = header.find_player(&Seated::Name(name.into()));
        movers.iter().any(|mover| header.find_player(mover) == seat)
    };
    for listed in names.iter().filter(|name| !has_turn(name)) {
        let mut alike = movers.iter().filter_map(|mover| match mover {
            Seated::Name(name) if header.find_player(mover).is_none() => {
                slips_between(name, listed).map(|_| name)
            }
            _ => None,
        });
        if let Some(used) = alike.next()
            && alike.any(|other| other == used)
            && let Some(word) = words(&row.text).find(|word| row.text[word.clone()] == **listed)
        {
            return Some(amendment(row, word, used));
        }
    }
    None
}

/// A last line that cannot be read, speaks of winning and names one player, says who won.
fn of_winner(sheet: &Sheet, header: &Header) -> Option<Amendment> {
    let names = header.listed_names();
    let is_blank =
        |row: &&Row| parse_line_among(&row.text, &names).is_ok_and(|line| line.statement.is_none());
    let row = sheet.rows[header_end(sheet)..].iter().rfind(|row| !is_blank(row))?;
    if row.text.len() > LONGEST_LINE || is_read(header, &row.text) {
        return None;
    }
    let has_word = |wanted: &[&str]| {
        let is_wanted = |word: &str| wanted.iter().any(|known| folded(word).eq(known.chars()));
        words(&row.text).any(|word| is_wanted(&row.text[word]))
    };
    let player_at = |word: Range<usize>| match name_at_start(&names, &row.text[word.start..]) {
        Some((_, name)) => header.find_player(&Seated::Name(name.into())),
        None => match Word::of(&row.text[word])? {
            Word::Colour(colour) => header.find_player(&Seated::Colour(colour)),
            _ => None,
        },
    };
    let players: Seats = words(&row.text).filter_map(player_at).collect();
    let is_plain = has_word(&WORDS_OF_WINNING) && !has_word(&WORDS_OF_DENIAL);
    let winner = players.first().filter(|_| is_plain && players.len() == 1)?;
    let style = Style::of(sheet, &Parsed::of(sheet).script(header.clone()));
    let text = format!("{} {}", Keyword::Winner.text(style.spelling.lang), style.player(winner));
    Some(Amendment { slip: Slip::Spelling, changes: vec![row.rewritten(Some(text))] })
}

fn text_of(row: &Row) -> &str {
    &row.text
}

/// The words before the line's note or comment.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let end = text.find(['"', '“', '#']).unwrap_or(text.len());
    let is_part = |c: char| c.is_alphanumeric() || c == '-';
    let mut start = 0;
    text[..end].split_inclusive(move |c| !is_part(c)).map(move |piece| {
        let word = start..start + piece.trim_end_matches(|c| !is_part(c)).len();
        start += piece.len();
        word
    })
}

fn replaced(text: &str, word: Range<usize>, new: &str) -> String {
    format!("{}{new}{}", &text[..word.start], &text[word.end..])
}

fn amendment(row: &Row, word: Range<usize>, new: &str) -> Amendment {
    let text = statement_of(&[], &replaced(&row.text, word, new)).to_owned();
    Amendment { slip: Slip::Spelling, changes: vec![row.rewritten(Some(text))] }
}

/// The smallest change to one word that makes the line fit. The log's own language wins a tie.
fn respelt(
    row: &Row,
    header: &Header,
    names: &[&str],
    fits: impl Fn(&str) -> bool,
) -> Option<Amendment> {
    if row.text.len() > LONGEST_LINE || row.is_added() {
        return None;
    }
    let mut vocabulary: Vec<_> =
        spellings().filter(|(text, ..)| text.len() >= SHORTEST_WORD).collect();
    vocabulary.sort_by_key(|&(_, _, lang)| Some(lang) != header.lang);
    let mut known = names.to_vec();
    known.extend(vocabulary.iter().map(|(text, ..)| *text));
    let is_known = |word: &str| Word::of(word).is_some() || is_everyday_word(word);
    let is_telling = |part: &str| {
        part.parse::<u32>().is_ok() || known.iter().any(|word| folded(word).eq(folded(part)))
    };
    let mut guesses: Vec<(usize, Range<usize>, String)> = Vec::new();
    for word in words(&row.text).filter(|word| !is_known(&row.text[word.clone()])) {
        let typed = &row.text[word.clone()];
        for &meant in &known {
            let slips = slips_between(typed, meant).filter(|&slips| slips > 0);
            guesses.extend(slips.map(|slips| (slips, word.clone(), meant.to_owned())));
        }
        for (gap, _) in typed.char_indices().skip(1) {
            let (first, second) = typed.split_at(gap);
            // Many a word can be cut into two short ones by chance, as `ya` can.
            if [first, second].into_iter().any(is_telling) {
                guesses.push((1, word.clone(), format!("{first} {second}")));
            }
        }
    }
    guesses.sort_by_key(|&(slips, ..)| slips);
    let mut fitting =
        guesses.into_iter().filter(|(_, word, new)| fits(&replaced(&row.text, word.clone(), new)));
    let (slips, word, new) = fitting.next()?;
    // Whose turn it is tells names apart later, but nothing would tell two moves apart.
    let meaning = |word: &Range<usize>, new: &str| {
        let text = replaced(&row.text, word.clone(), new);
        act_of(header, &text)
    };
    let mut as_near = fitting.take_while(|(other_slips, ..)| *other_slips == slips);
    if as_near.any(|(_, other_word, other)| meaning(&other_word, &other) != meaning(&word, &new)) {
        return None;
    }
    Some(amendment(row, word, &new))
}

/// What the player does, if the line is a turn.
fn act_of(header: &Header, text: &str) -> Option<OwnedAction> {
    let statement = parse_line_among(text, &header.listed_names()).ok()?.statement?;
    let mut parts = Parts::default();
    let Resolved::Op(op) = resolve(header, &statement, text, &mut parts).ok()? else { return None };
    match op.owned() {
        OwnedOp::Turn(_, act) | OwnedOp::TurnAnyway(_, act) => Some(act),
        _ => None,
    }
}
