//! A message as HTML.

use std::fmt::{self, Display, Formatter};

use askama::filters::{Escaper, Html, HtmlSafe};

/// A text in which what stands between backticks is code. All of it is escaped.
pub(crate) struct Marked(pub String);

impl Display for Marked {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for (index, piece) in self.0.split('`').enumerate() {
            let (open, close) = if index % 2 == 1 { ("<code>", "</code>") } else { ("", "") };
            out.write_str(open)?;
            Html.write_escaped_str(&mut *out, piece)?;
            out.write_str(close)?;
        }
        Ok(())
    }
}

impl HtmlSafe for Marked {}
