//! The start of a text, in a form that can be read with no check for its end.

/// How far a reader may look past its place.
const LOOKAHEAD: usize = 8;
/// Any `u8` is a place in a window, with room to look ahead.
const WINDOW_BYTES: usize = u8::MAX as usize + LOOKAHEAD;

pub(crate) type Window = [u8; WINDOW_BYTES];

/// Holds the end of a text, which is too short to be a window itself.
pub(crate) struct SpareWindow(Window);

impl SpareWindow {
    pub(crate) fn new() -> Self {
        Self([0; WINDOW_BYTES])
    }

    /// Zeros follow the text's end.
    #[inline(always)]
    pub(crate) fn onto<'a>(&'a mut self, text: &'a [u8]) -> &'a Window {
        if let Some(window) = text.first_chunk() {
            return window;
        }
        let (start, end) = self.0.split_at_mut(text.len());
        start.copy_from_slice(text);
        end.fill(0);
        &self.0
    }
}
