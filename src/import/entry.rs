//! A line of the log that is being made.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// A `game` or `study` line.
    Begin,
    Header,
    Turn,
    /// Any other line that a log may have.
    Other,
    Chatter,
    /// Chatter that may have been meant as a turn.
    Doubtful,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub role: Role,
    /// Where the notes have it.
    pub line: u64,
    pub column: usize,
    pub text: String,
}

impl Entry {
    pub(super) fn written(&self) -> String {
        let sign = match self.role {
            Role::Chatter => "#",
            Role::Doubtful => "# ?",
            _ => return format!("{}\n", self.text),
        };
        // A statement behind one of these would be an error, even in a comment.
        format!("{sign} {}\n", self.text.replace(['\u{85}', '\u{2028}', '\u{2029}'], " "))
    }
}
