//! A page's script and style, which are kept in several files and sent inside the page.

use base64::Engine;
use sha2::{Digest, Sha256};

pub(crate) struct Assets {
    pub script: String,
    pub style: String,
}

/// What every page with a board needs. A module comes after those that it imports.
const BOARD_MODULES: [&str; 3] =
    [include_str!("dom.js"), include_str!("legible.js"), include_str!("board.js")];
const BOARD_STYLES: [&str; 2] = [include_str!("base.css"), include_str!("screen.css")];

impl Assets {
    /// The modules share one scope, so each `import` must be one line, and rename nothing.
    pub(crate) fn with_board(modules: &[&str], styles: &[&str]) -> Self {
        let lines = BOARD_MODULES.iter().chain(modules).flat_map(|module| module.lines());
        let kept = lines.filter(|line| !line.starts_with("import "));
        let script = kept.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]);
        Self {
            script: script.collect(),
            style: BOARD_STYLES.iter().chain(styles).copied().collect(),
        }
    }

    /// The content security policy, which allows this script and this style, and no request at all.
    pub(crate) fn policy(&self) -> String {
        let hash =
            |text: &str| base64::engine::general_purpose::STANDARD.encode(Sha256::digest(text));
        let script = hash(&self.script);
        let style = hash(&self.style);
        format!(
            "default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; \
             img-src data:; base-uri 'none'; form-action 'none'"
        )
    }
}
