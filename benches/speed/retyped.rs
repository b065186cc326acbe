//! A canonical archive as people type it: the same games, with one habit changed.

/// Short, accented and long, for the colours that `simulate` seats.
const NAMES: [(&str, &str); 6] = [
    ("red", "Ana"),
    ("blue", "José"),
    ("green", "Bartholomew"),
    ("yellow", "Luis"),
    ("orange", "María"),
    ("purple", "Kim"),
];

pub(crate) fn with_trailing_spaces(log: &str) -> String {
    log.replace('\n', " \n")
}

pub(crate) fn with_crlf(log: &str) -> String {
    log.replace('\n', "\r\n")
}

/// Each player is named in `players`, and goes by that name on every other line.
pub(crate) fn with_names(log: &str) -> String {
    let mut named = String::new();
    for line in log.lines() {
        let mut words = Vec::new();
        for word in line.split(' ') {
            match NAMES.iter().find(|(colour, _)| *colour == word) {
                Some(&(colour, name)) if line.starts_with("players ") => {
                    words.extend([colour, name]);
                }
                Some(&(_, name)) if !line.starts_with("board ") => words.push(name),
                _ => words.push(word),
            }
        }
        named += &words.join(" ");
        named.push('\n');
    }
    named
}

pub(crate) fn without_turn_numbers(log: &str) -> String {
    fn unnumbered(line: &str) -> &str {
        match line.split_once(". ") {
            Some((number, turn)) if number.parse::<u32>().is_ok() => turn,
            _ => line,
        }
    }
    log.split_inclusive('\n').map(unnumbered).collect()
}
