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
    "exercise/surface.js" "exercise/moves.js" "exercise/player.js" "modes/exercises.js"
    "parts/more.js" "share.js" "save.js" "places.js" "table.js" "drafts.js" "menu.js"
    "modes/viewing.js" "modes/waiting.js" "modes/choosing.js" "modes/asking.js"
    "modes/correcting.js" "modes/setup.js" "modes/pages.js" "draw.js" "start.js"
};

/// The app has its own in place of these.
const HOSTS: &[&str] = &page_files! { "hosts/saved.js" "hosts/served.js" "main.js" };

/// A saved page has no engine, and so none of these.
const WORKSHOP: &[&str] = &page_files! {
    "workshop/document.js" "workshop/source.js" "workshop/board.js" "workshop/tools.js"
    "workshop/screen.js"
};

const STYLES: &[&str] = &page_files! {
    "styles/base.css" "styles/screen.css" "styles/controls.css" "styles/pages.css"
    "styles/list.css" "styles/report.css" "styles/exercise.css"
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
            let may_run_on = line.ends_with([';', ',', '{']) && !line.contains("//");
            let end = if may_run_on { "" } else { "\n" };
            text.extend([line.strip_prefix("export ").unwrap_or(line), end]);
        }
        is_in_comment &= !line.ends_with("*/");
    }
    text
}

/// A style with no comments, and no spaces beside its punctuation. None of our styles quotes any.
fn tightened(style: &str) -> String {
    let uncommented = |piece: &str| piece.rsplit("*/").next().unwrap_or_default().replace('\n', "");
    let rules: String = style.split("/*").map(uncommented).collect();
    let pairs = [(" { ", "{"), ("; }", "}"), ("; ", ";"), (": ", ":"), (", ", ",")];
    pairs.into_iter().fold(rules, |style, (loose, tight)| style.replace(loose, tight))
}

/// What a content security policy calls this script or style.
fn source(text: &str) -> String {
    format!("sha256-{}", base64::engine::general_purpose::STANDARD.encode(Sha256::digest(text)))
}

/// That of a league's own page.
pub(crate) fn league_style() -> String {
    tightened(&joined(&page_files! { "styles/base.css" "styles/league.css" }))
}

/// What a lesson's page needs to play its exercises.
pub(crate) struct ExercisePlayer {
    pub script: String,
    pub source: String,
    pub style: String,
}

impl ExercisePlayer {
    pub(crate) fn new() -> Self {
        let script = joined(&page_files! {
            "dom.js" "exercise/surface.js" "exercise/moves.js" "exercise/player.js" "exercise/lesson.js"
        });
        let style = joined(&page_files! { "styles/exercise.css" });
        Self { source: source(&script), script, style }
    }
}

impl Assets {
    #[cfg(feature = "cli")]
    pub(super) fn of_workshop() -> Self {
        Self::with_workshop(&page_files! { "workshop/served.js" }, "")
    }

    pub(super) fn with_workshop(modules: &[&str], style: &str) -> Self {
        let [own_style] = page_files! { "styles/workshop.css" };
        Self::with(&[WORKSHOP, modules].concat(), &[own_style, style].concat())
    }

    /// The page's own, and then these.
    fn with(modules: &[&str], style: &str) -> Self {
        let script = joined(&[MODULES, modules].concat());
        let style = tightened(&joined(&[STYLES, &[style]].concat()));
        let policy = format!(
            "default-src 'none'; script-src '{}'; style-src '{}'; base-uri 'none'; \
             form-action 'none'",
            source(&script),
            source(&style)
        );
        Self { script, style, policy }
    }
}

pub(super) static ASSETS: LazyLock<Assets> = LazyLock::new(|| Assets::with(HOSTS, ""));
