//! The pieces of a clip, and when each is on show. Both formats are written from these.

use std::ops::Range;

use crate::diagram::memo::Markup;
use crate::diagram::plane::Point;

/// A clip's clock. It ticks 25 times a second, which every GIF player keeps up with.
pub(super) type Tick = u32;
pub(super) const CENTISECONDS_A_TICK: u16 = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pose {
    pub at: Point,
    pub scale: f32,
    pub opacity: f32,
}

impl Pose {
    pub(super) const AS_DRAWN: Self = Self { at: Point::ORIGIN, scale: 1.0, opacity: 1.0 };

    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        Self {
            at: self.at.towards(other.at, share),
            scale: self.scale + (other.scale - self.scale) * share,
            opacity: self.opacity + (other.opacity - self.opacity) * share,
        }
    }
}

pub(super) struct Sprite {
    pub markup: Markup,
    pub shown: Range<Tick>,
    /// One for each tick from its first. It keeps the last.
    pub poses: Vec<Pose>,
}

impl Sprite {
    pub(super) fn still(markup: impl Into<Markup>, shown: Range<Tick>) -> Self {
        Self { markup: markup.into(), shown, poses: vec![Pose::AS_DRAWN] }
    }

    /// None while it is not on show.
    #[cfg(feature = "raster")]
    pub(super) fn pose(&self, tick: Tick) -> Option<Pose> {
        if !self.shown.contains(&tick) {
            return None;
        }
        self.poses.get((tick - self.shown.start) as usize).or(self.poses.last()).copied()
    }
}

/// One turn, with a clock of its own.
pub(super) struct Act {
    /// From the bottom up.
    pub sprites: Vec<Sprite>,
    pub length: Tick,
}
