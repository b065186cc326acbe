//! What PNG and PDF have in common: both are rendered from a parsed SVG document.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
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
    // A user's SVG may name any font, and the renderer then asks for this one.
    fonts.set_serif_family("Noto Sans");
    Arc::new(fonts)
}

/// Only the bundled fonts are used, so the result is the same on every machine.
pub(crate) fn parse(svg: &str) -> Result<Tree, RenderError> {
    static FONTS: LazyLock<Arc<Database>> = LazyLock::new(bundled_fonts);
    let mut options = Options { fontdb: FONTS.clone(), ..Options::default() };
    // Otherwise a user's SVG could have any file of this computer read.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    Tree::from_str(svg, &options).map_err(|_| RenderError)
}

/// The renderer passes over an image that it cannot decode, so this is how one is found out.
pub(crate) fn is_blank(svg: &str) -> bool {
    const SIDE: u32 = 128;
    let (Ok(tree), Some(mut pixels)) = (parse(svg), Pixmap::new(SIDE, SIDE)) else { return true };
    let [across, down] = [tree.size().width(), tree.size().height()].map(|side| SIDE as f32 / side);
    resvg::render(&tree, Transform::from_scale(across, down), &mut pixels.as_mut());
    pixels.data().iter().all(|&channel| channel == 0)
}
