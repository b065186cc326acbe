//! What PNG and PDF have in common: both are rendered from a parsed SVG document.

use std::sync::{Arc, LazyLock};

use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{Options, Tree};

/// What each PNG and PDF names as its maker.
pub(crate) const MAKER: &str = "made-by:tok-replay";

/// The picture is too large, or the renderer refused it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CannotRender;

fn bundled_fonts() -> Arc<Database> {
    use dejavu::sans::{bold, bold_oblique, oblique, regular};
    let mut fonts = Database::new();
    for data in [regular(), bold(), oblique(), bold_oblique(), dejavu::sans_mono::regular()] {
        fonts.load_font_source(Source::Binary(Arc::new(data)));
    }
    Arc::new(fonts)
}

/// Only the bundled fonts are used, so the result is the same on every machine.
pub(super) fn parse(svg: &str) -> Result<Tree, CannotRender> {
    static FONTS: LazyLock<Arc<Database>> = LazyLock::new(bundled_fonts);
    let options = Options { fontdb: FONTS.clone(), ..Options::default() };
    Tree::from_str(svg, &options).map_err(|_| CannotRender)
}
