//! What a diagnostic says.

/// A diagnostic's two sentences. Neither has a capital or a full stop.
pub(crate) struct Said {
    pub rule: String,
    pub facts: String,
}

pub(super) fn said(rule: impl Into<String>, facts: impl Into<String>) -> Said {
    Said { rule: rule.into(), facts: facts.into() }
}

impl Said {
    pub(crate) fn in_one_line(&self) -> String {
        if self.facts.is_empty() {
            self.rule.clone()
        } else {
            format!("{}: {}", self.rule, self.facts)
        }
    }
}
