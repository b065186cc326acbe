//! A user's PNG, JPEG or SVG, ready to go inside a page or a picture.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use imagesize::ImageType;
use img_parts::{Bytes, DynImage, ImageEXIF};

use super::element::{El, el, numbers, svg_document, view_box};
use super::plane::{Point, Rect, point};

/// Decoding takes four bytes for each.
pub(crate) const MOST_MEGAPIXELS: usize = 30;
const SVG_TYPE: &str = "image/svg+xml";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImageError {
    /// It is of another kind, or damaged, or blank.
    NoImage,
    TooManyPixels,
}

#[derive(Debug)]
pub(crate) struct Image {
    /// A `data:` address. As an image, an SVG can run no script and fetch nothing.
    pub address: String,
    /// In its own pixels, the right way up.
    pub(super) size: Point,
}

/// A camera's note on which way is up, from 1 to 8.
fn orientation(exif: &[u8]) -> Option<u32> {
    let fields = exif::Reader::new().read_raw(exif.to_vec()).ok()?;
    fields.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

impl Image {
    pub(crate) fn read(bytes: Vec<u8>) -> Result<Self, ImageError> {
        let image = match imagesize::image_type(&bytes) {
            Ok(ImageType::Png) => Self::of_pixels("image/png", bytes)?,
            Ok(ImageType::Jpeg) => Self::of_pixels("image/jpeg", bytes)?,
            _ => Self::of(SVG_TYPE, &bytes, svg_size(&bytes).ok_or(ImageError::NoImage)?),
        };
        #[cfg(feature = "raster")]
        if super::export::render::is_blank(&image.document(image.size)) {
            return Err(ImageError::NoImage);
        }
        Ok(image)
    }

    fn of(media_type: &str, bytes: &[u8], size: Point) -> Self {
        Self { address: format!("data:{media_type};base64,{}", STANDARD.encode(bytes)), size }
    }

    /// The camera's notes are taken out: they may say where the photo was taken, and only some
    /// renderers would turn it by them.
    fn of_pixels(media_type: &str, bytes: Vec<u8>) -> Result<Self, ImageError> {
        let pixels = imagesize::blob_size(&bytes).map_err(|_| ImageError::NoImage)?;
        if pixels.width.saturating_mul(pixels.height) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(ImageError::TooManyPixels);
        }
        let parts = DynImage::from_bytes(Bytes::from(bytes)).ok().flatten();
        let mut parts = parts.ok_or(ImageError::NoImage)?;
        let orientation = parts.exif().and_then(|exif| orientation(&exif));
        parts.set_exif(None);
        let size = point(pixels.width as f32, pixels.height as f32);
        Ok(Self::of(media_type, &parts.encoder().bytes(), size).upright(orientation))
    }

    fn upright(self, orientation: Option<u32>) -> Self {
        let Point { x: width, y: height } = self.size;
        let matrix = match orientation {
            Some(2) => [-1.0, 0.0, 0.0, 1.0, width, 0.0],
            Some(3) => [-1.0, 0.0, 0.0, -1.0, width, height],
            Some(4) => [1.0, 0.0, 0.0, -1.0, 0.0, height],
            Some(5) => [0.0, 1.0, 1.0, 0.0, 0.0, 0.0],
            Some(6) => [0.0, 1.0, -1.0, 0.0, height, 0.0],
            Some(7) => [0.0, -1.0, -1.0, 0.0, height, width],
            Some(8) => [0.0, -1.0, 1.0, 0.0, 0.0, width],
            _ => return self,
        };
        let lies_on_its_side = matrix[0] == 0.0;
        let size = if lies_on_its_side { point(height, width) } else { self.size };
        let turned = self
            .filling(Rect::from_origin(self.size))
            .set("transform", format!("matrix({})", numbers(&matrix)));
        Self::of(SVG_TYPE, alone(turned, size).as_bytes(), size)
    }

    /// It keeps its proportions, and what sticks out of `area` is cut off.
    pub(super) fn filling(&self, area: Rect) -> El {
        let image = el("image").frame(area).set("preserveAspectRatio", "xMidYMid slice");
        image.set("href", self.address.as_str())
    }

    pub(super) fn document(&self, size: Point) -> String {
        alone(self.filling(Rect::from_origin(size)), size)
    }
}

fn alone(image: El, size: Point) -> String {
    svg_document(&view_box(Rect::from_origin(size))).sized(size).child(image).to_string()
}

#[cfg(feature = "raster")]
fn svg_size(bytes: &[u8]) -> Option<Point> {
    let size = super::export::render::parse(str::from_utf8(bytes).ok()?).ok()?.size();
    Some(point(size.width(), size.height()))
}

/// With no renderer it can go only on a web page, where the browser measures it.
#[cfg(not(feature = "raster"))]
fn svg_size(bytes: &[u8]) -> Option<Point> {
    memchr::memmem::find(bytes, b"<svg").map(|_| point(1.0, 1.0))
}
