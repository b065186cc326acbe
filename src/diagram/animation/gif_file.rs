//! Writes a clip as a GIF, with one palette and only the changed part of each frame.

use std::collections::BTreeSet;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};
use resvg::tiny_skia::{IntRect, Pixmap};

use super::canvas::Canvas;
use super::clip::Clip;
use super::palette::{Census, Palette, UNCHANGED};
use super::sprite::CENTISECONDS_A_TICK;
use crate::diagram::export::RenderError;
use crate::diagram::export::render::MAKER;

/// The palette is made from about this many turns, spread over the clip.
const SAMPLED_TURNS: usize = 4;

impl From<io::Error> for RenderError {
    fn from(_: io::Error) -> Self {
        Self
    }
}

impl From<EncodingError> for RenderError {
    fn from(_: EncodingError) -> Self {
        Self
    }
}

/// `on_turn` is called as each turn is done. It gives the characters that the fonts lack.
pub(crate) fn write_gif(
    clip: &Clip<'_>,
    width: u16,
    out: &mut dyn Write,
    on_turn: &dyn Fn(),
) -> Result<BTreeSet<char>, RenderError> {
    let mut canvas = Canvas::new(clip, width)?;
    let palette = palette(clip, &mut canvas)?;
    let height = canvas.bounds.height() as u16;
    let mut encoder = Encoder::new(out, width, height, &palette.table())?;
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.write_raw_extension(Extension::Comment.into(), &[MAKER.as_bytes()])?;

    let indices = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    let mut screen = Screen { palette, width: width.into(), indices };
    // A frame waits for the next, which tells how long it lasts.
    let mut waiting: Option<Frame<'_>> = None;
    for act in clip.acts(1) {
        canvas.begin(&act)?;
        for tick in 0..act.length {
            let changed = canvas.advance(&act, tick);
            let changed = if tick == 0 { Some(canvas.bounds) } else { changed };
            if let Some(area) = changed
                && let Some(frame) = screen.update(area, &canvas.pixels(area)?)
                && let Some(done) = waiting.replace(frame)
            {
                encoder.write_frame(&done)?;
            }
            if let Some(frame) = &mut waiting {
                frame.delay = frame.delay.saturating_add(CENTISECONDS_A_TICK);
            }
        }
        on_turn();
    }
    if let Some(last) = waiting {
        encoder.write_frame(&last)?;
    }
    encoder.into_inner()?;
    Ok(canvas.lacking)
}

fn palette(clip: &Clip<'_>, canvas: &mut Canvas) -> Result<Palette, RenderError> {
    let mut census = Census::default();
    // An odd stride does not keep meeting the same player of two, four or eight.
    let stride = (clip.turns / SAMPLED_TURNS) | 1;
    for act in clip.acts(stride) {
        canvas.begin(&act)?;
        canvas.advance(&act, act.length - 1);
        census.count(&canvas.pixels(canvas.bounds)?);
    }
    Ok(Palette::new(census, clip.stage.theme()))
}

/// What a player shows after the frames so far.
struct Screen {
    palette: Palette,
    width: usize,
    indices: Vec<u8>,
}

impl Screen {
    /// The smallest frame that makes an area show these pixels; none if it does already.
    fn update(&mut self, area: IntRect, pixels: &Pixmap) -> Option<Frame<'static>> {
        let changes = self.changes(area, pixels);
        let rows: Vec<&[u8]> = changes.chunks(area.width() as usize).collect();
        let is_new = |&index: &u8| index != UNCHANGED;
        let top = rows.iter().position(|row| row.iter().any(is_new))?;
        let bottom = rows.iter().rposition(|row| row.iter().any(is_new))?;
        let rows = &rows[top..=bottom];
        let left = rows.iter().filter_map(|row| row.iter().position(is_new)).min()?;
        let right = rows.iter().filter_map(|row| row.iter().rposition(is_new)).max()?;
        let cropped: Vec<&[u8]> = rows.iter().map(|row| &row[left..=right]).collect();
        Some(Frame {
            left: area.x() as u16 + left as u16,
            top: area.y() as u16 + top as u16,
            width: (right - left + 1) as u16,
            height: rows.len() as u16,
            buffer: cropped.concat().into(),
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            ..Frame::default()
        })
    }

    /// Takes the pixels in, and gives the index of each that differs.
    fn changes(&mut self, area: IntRect, pixels: &Pixmap) -> Vec<u8> {
        let mut changes = Vec::with_capacity(pixels.pixels().len());
        let rows = pixels.pixels().chunks(area.width() as usize);
        for (y, row) in (area.y() as usize..).zip(rows) {
            let mut shown = self.indices[y * self.width + area.x() as usize..].iter_mut();
            for run in row.chunk_by(PartialEq::eq) {
                let index = self.palette.index([run[0].red(), run[0].green(), run[0].blue()]);
                for old in shown.by_ref().take(run.len()) {
                    changes.push(if *old == index { UNCHANGED } else { index });
                    *old = index;
                }
            }
        }
        changes
    }
}
