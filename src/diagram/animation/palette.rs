//! The one palette of a GIF.

use std::cmp::Reverse;

use color_quant::NeuQuant;
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use crate::diagram::theme::Theme;
use crate::rules::Colour;

type Channels = [u8; 3];

/// This index comes after all the colours, and leaves a pixel as it was.
pub(super) const UNCHANGED: u8 = u8::MAX;
/// Flat areas keep their colours exactly. The rest of the palette is for soft edges.
const EXACT_COLOURS: usize = 112;
/// The quantiser needs about this many pixels to settle.
const TRAINING_PIXELS: usize = 30_000;
/// The lookup starts afresh at this size, so that a long clip takes no more memory than a short one.
const MOST_REMEMBERED: usize = 50_000;

/// How often each colour occurs in some frames.
#[derive(Default)]
pub(super) struct Census(FxHashMap<Channels, usize>);

impl Census {
    pub(super) fn count(&mut self, frame: &Pixmap) {
        for run in frame.pixels().chunk_by(PartialEq::eq) {
            let colour = [run[0].red(), run[0].green(), run[0].blue()];
            *self.0.entry(colour).or_default() += run.len();
        }
    }
}

pub(super) struct Palette {
    colours: Vec<Channels>,
    nearest: FxHashMap<Channels, u8>,
}

impl Palette {
    /// The theme's own colours are in it even if the census has missed them.
    pub(super) fn new(mut census: Census, theme: &Theme) -> Self {
        let paints = Colour::ALL.map(|colour| theme.paint(colour));
        let of_players = paints.iter().flat_map(|paint| [paint.fill, paint.line]);
        for colour in of_players.chain([theme.ink, theme.soft_ink, theme.accent]) {
            census.0.insert(colour.0, usize::MAX);
        }
        let mut counts: Vec<_> = census.0.into_iter().collect();
        counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        let mut colours: Vec<Channels> = counts.into_iter().map(|(colour, _)| colour).collect();
        if colours.len() > UNCHANGED.into() {
            let rare = colours.split_off(EXACT_COLOURS);
            colours.extend(blended(&rare, usize::from(UNCHANGED) - EXACT_COLOURS));
        }
        Self { colours, nearest: FxHashMap::default() }
    }

    /// All 256 entries, as a GIF holds them.
    pub(super) fn table(&self) -> Vec<u8> {
        let mut entries = self.colours.clone();
        entries.resize(usize::from(UNCHANGED) + 1, Channels::default());
        entries.into_flattened()
    }

    pub(super) fn index(&mut self, colour: Channels) -> u8 {
        if self.nearest.len() >= MOST_REMEMBERED {
            self.nearest.clear();
        }
        *self.nearest.entry(colour).or_insert_with(|| {
            let entries = self.colours.iter().enumerate();
            let nearest = entries.min_by_key(|&(_, &entry)| distance(entry, colour));
            nearest.map_or(0, |(index, _)| index as u8)
        })
    }
}

fn distance(one: Channels, other: Channels) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

/// This many colours that stand well for all of those.
fn blended(colours: &[Channels], count: usize) -> Vec<Channels> {
    let pixels = colours.iter().cycle().take(TRAINING_PIXELS.max(colours.len()));
    let opaque: Vec<u8> = pixels.flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect();
    NeuQuant::new(1, count, &opaque).color_map_rgb().as_chunks().0.to_vec()
}
