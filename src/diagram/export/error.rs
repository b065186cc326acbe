//! Why a picture cannot be rendered.

/// The picture is too large, or the renderer or the encoder gave up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RenderError;
