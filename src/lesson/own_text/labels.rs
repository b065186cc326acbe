//! Finds where a text names a figure: `Fig-3`, `Fig. 3`, `Figura 3`, `figures 3 and 4`.

use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while};
use nom::character::complete::{digit1, one_of};
use nom::combinator::{opt, recognize};
use nom::multi::separated_list1;
use nom::{IResult, Parser};

#[derive(Clone, Debug)]
pub(super) struct Label {
    /// As the text spells it.
    pub written: String,
    pub number: u32,
}

fn spacing(input: &str) -> IResult<&str, &str> {
    take_while(|c: char| c.is_whitespace() || "-‐‑–—._#*\\".contains(c))(input)
}

fn numbers(input: &str, is_plural: bool) -> IResult<&str, Vec<&str>> {
    if !is_plural {
        return digit1.map(|digits| vec![digits]).parse(input);
    }
    let and = alt((tag_no_case(","), tag_no_case("y"), tag_no_case("and")));
    separated_list1((spacing, and, spacing), digit1).parse(input)
}

fn labels(input: &str) -> IResult<&str, Vec<Label>> {
    let word = recognize((tag_no_case("fig"), opt((tag_no_case("ur"), one_of("aeAE")))));
    let (rest, (word, plural, between)) = (word, opt(one_of("sS")), spacing).parse(input)?;
    let (rest, numbers) = numbers(rest, plural.is_some())?;
    let between = between.replace(['*', '\\'], "").replace('\n', " ");
    let label = |digits: &str| Label {
        written: format!("{word}{between}{digits}"),
        number: digits.parse().unwrap_or(u32::MAX),
    };
    Ok((rest, numbers.into_iter().map(label).collect()))
}

/// The label, if the line has nothing else.
pub(super) fn lone_label(line: &str) -> Option<Label> {
    let bare = line.trim_matches(|c: char| c.is_whitespace() || "*_#.:()[]".contains(c));
    let Ok(("", mut found)) = labels(bare) else { return None };
    found.pop().filter(|_| found.is_empty())
}

/// Each comes with the number of line ends before it.
pub(super) fn mentions(text: &str) -> Vec<(usize, Label)> {
    let mut found = Vec::new();
    let mut line_ends = 0;
    let mut previous = ' ';
    for (at, c) in text.char_indices() {
        line_ends += usize::from(c == '\n');
        if !previous.is_alphanumeric()
            && let Ok((rest, labels)) = labels(&text[at..])
            && !is_extension(rest)
        {
            found.extend(labels.into_iter().map(|label| (line_ends, label)));
        }
        previous = c;
    }
    found
}

/// `fig-3.png` is a file.
fn is_extension(text: &str) -> bool {
    let begins_with = |ending: &&str| {
        text.get(..ending.len()).is_some_and(|own| own.eq_ignore_ascii_case(ending))
    };
    [".png", ".jpg", ".jpeg", ".svg"].iter().any(begins_with)
}
