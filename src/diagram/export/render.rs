//! What PNG and PDF have in common: both are rendered from a parsed SVG document.

use std::sync::{Arc, LazyLock};

use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{Options, Tree};

use super::error::RenderError;
use crate::diagram::font::Style;

/// What each PNG and PDF names as its maker.
pub(crate) const MAKER: &str = "made-by:tok-replay";

/// The renderer measures in pixels, of which an inch has this many.
pub(super) const PIXELS_AN_INCH: f32 = 96.0;

fn bundled_fonts() -> Arc<Database> {
    let mut fonts = Database::new();
    let files = Style::ALL.into_iter().flat_map(Style::files);
    for file in files.chain([dejavu::sans_mono::regular()]) {
        fonts.load_font_source(Source::Binary(Arc::new(file)));
    }
    Arc::new(fonts)
}

/// Only the bundled fonts are used, so the result is the same on every machine.
pub(crate) fn parse(svg: &str) -> Result<Tree, RenderError> {
    static FONTS: LazyLock<Arc<Database>> = LazyLock::new(bundled_fonts);
    let options = Options { fontdb: FONTS.clone(), ..Options::default() };
    Tree::from_str(svg, &options).map_err(|_| RenderError)
}
