//! The page's script and style, which are kept in several files and sent inside the page.

use std::sync::LazyLock;

use base64::Engine;
use sha2::{Digest, Sha256};

macro_rules! page_files {
    ($($name:literal)*) => { [$(include_str!(concat!("../../../web/page/", $name))),*] };
}

/// They share one scope. So no two may use one name, an `import` must be one line that renames
/// nothing, and a module comes after those whose constants it needs as it loads.
const MODULES: &[&str] = &page_files! {
    "dom.js" "unpack.js" "words.js" "state.js" "requests.js" "gestures.js"
    "board/legible.js" "board/board.js" "board/camera.js" "board/targets.js" "board/dragging.js"
    "parts/controls.js" "parts/caption.js" "parts/strip.js" "parts/chart.js" "parts/sheet.js"
    "parts/more.js" "share.js" "save.js" "places.js" "table.js" "drafts.js" "menu.js"
    "modes/viewing.js" "modes/waiting.js" "modes/choosing.js" "modes/asking.js"
    "modes/correcting.js" "modes/setup.js" "modes/pages.js" "draw.js" "start.js"
};

/// The app has its own in place of these.
const HOSTS: &[&str] = &page_files! { "hosts/saved.js" "hosts/served.js" "main.js" };

const STYLES: &[&str] = &page_files! {
    "styles/base.css" "styles/screen.css" "styles/controls.css" "styles/pages.css"
    "styles/list.css" "styles/report.css"
};

pub(super) const SHELL: &str = include_str!("../../../web/page/shell.html");

pub(super) struct Assets {
    pub script: String,
    pub style: String,
    /// The content security policy, which allows this script and this style, and no request.
    pub policy: String,
}

/// Comments are a third of the source, and every saved page would carry them.
fn joined(files: &[&str]) -> String {
    let lines = files.iter().flat_map(|file| file.lines()).map(str::trim_start);
    let is_left_out = |line: &str| line.starts_with("import ") || line.starts_with("//");
    let mut is_in_comment = false;
    let mut text = String::new();
    for line in lines.filter(|line| !line.is_empty()) {
        is_in_comment |= line.starts_with("/**");
        if !is_in_comment && !is_left_out(line) {
            text.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        }
        is_in_comment &= !line.ends_with("*/");
    }
    text
}

impl Assets {
    /// The page's own, and then these.
    pub(super) fn with(modules: &[&str], style: &str) -> Self {
        let hash =
            |text: &str| base64::engine::general_purpose::STANDARD.encode(Sha256::digest(text));
        let script = joined(&[MODULES, modules].concat());
        let style = joined(&[STYLES, &[style]].concat());
        let policy = format!(
            "default-src 'none'; script-src 'sha256-{}'; style-src 'sha256-{}'; base-uri 'none'; \
             form-action 'none'",
            hash(&script),
            hash(&style)
        );
        Self { script, style, policy }
    }
}

pub(super) static ASSETS: LazyLock<Assets> = LazyLock::new(|| Assets::with(HOSTS, ""));
