//! A page's script and style, which are kept in several files and sent inside the page.

use base64::Engine;
use sha2::{Digest, Sha256};

pub(crate) struct Assets {
    pub script: String,
    pub style: String,
    /// Whether the page may ask the server that it came from.
    is_connected: bool,
}

/// What every page with a board needs. A module comes after those that it imports.
const BOARD_MODULES: [&str; 2] = [include_str!("legible.js"), include_str!("board.js")];

impl Assets {
    /// The modules share one scope, so each `import` must be one line, and rename nothing.
    pub(crate) fn of(modules: &[&str], styles: &[&str]) -> Self {
        let lines =
            [include_str!("dom.js")].iter().chain(modules).flat_map(|module| module.lines());
        let kept = lines.filter(|line| !line.starts_with("import "));
        let script = kept.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]);
        Self {
            script: script.collect(),
            style: [include_str!("base.css")].iter().chain(styles).copied().collect(),
            is_connected: false,
        }
    }

    pub(crate) fn with_board(modules: &[&str], styles: &[&str]) -> Self {
        Self::of(
            &[&BOARD_MODULES, modules].concat(),
            &[&[include_str!("screen.css")], styles].concat(),
        )
    }

    pub(crate) fn connected(self) -> Self {
        Self { is_connected: true, ..self }
    }

    /// The content security policy, which allows this script and this style, and no other request.
    pub(crate) fn policy(&self) -> String {
        let hash =
            |text: &str| base64::engine::general_purpose::STANDARD.encode(Sha256::digest(text));
        let script = hash(&self.script);
        let style = hash(&self.style);
        let connection = if self.is_connected { "; connect-src 'self'" } else { "" };
        format!(
            "default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; \
             img-src data:; base-uri 'none'; form-action 'none'{connection}"
        )
    }
}
