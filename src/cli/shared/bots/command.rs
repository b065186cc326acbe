//! What `--bot` says.

/// A program that plays.
pub(crate) struct Outside {
    pub name: String,
    pub program: String,
    pub arguments: Vec<String>,
}

/// A backslash is part of a word, as in a Windows path. Elsewhere than on Windows, it can still
/// keep a space or a quote in one.
fn words_of(command: &str) -> Option<Vec<String>> {
    // No argument can hold this character.
    const STAND_IN: &str = "\0";
    let mut protected = command.replace('\\', STAND_IN);
    if cfg!(not(windows)) {
        for kept in [' ', '"', '\''] {
            protected = protected.replace(&format!("{STAND_IN}{kept}"), &format!("\\{kept}"));
        }
    }
    Some(shlex::split(&protected)?.iter().map(|word| word.replace(STAND_IN, "\\")).collect())
}

impl Outside {
    /// Reads `NAME=COMMAND`. The command is cut into words as a shell would, and no shell runs it.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (name, command) = text.split_once('=')?;
        let is_name =
            !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
        let mut words = words_of(command).filter(|_| is_name)?.into_iter();
        Some(Self { name: name.to_owned(), program: words.next()?, arguments: words.collect() })
    }
}
