//! Writes a clip as SVG that animates itself, with no script and no ids.
//!
//! Every animation lasts as long as the whole clip and repeats, which keeps them all in step.

use std::io::{self, Write};
use std::ops::Range;

use super::clip::Clip;
use super::sprite::{CENTISECONDS_A_TICK, Pose, Sprite, Tick};
use crate::diagram::element::{El, el, group, numbers, picture_document, view_box};

const CLOSING: &str = "</svg>";

/// `on_turn` is called as each turn is done.
pub(crate) fn write_svg(
    clip: &Clip<'_>,
    width: u16,
    out: &mut dyn Write,
    on_turn: &dyn Fn(),
) -> io::Result<()> {
    let first = clip.first_picture();
    let root = picture_document(&view_box(clip.page), &first.name, &first.description);
    let root = root.num("width", width.into()).num("height", clip.height(width));
    let document = root.fragment(&clip.backdrop()).to_string();
    out.write_all(document.trim_end().trim_end_matches(CLOSING).as_bytes())?;

    let mut clock = Clock { start: 0, total: clip.length };
    for act in clip.acts(1) {
        let sprites = act.sprites.iter().map(|sprite| clock.sprite(sprite, act.length));
        let turn = clock.shown_during(group("turn"), &(0..act.length));
        writeln!(out, "{}", turn.children(sprites))?;
        clock.start += u64::from(act.length);
        on_turn();
    }
    writeln!(out, "{CLOSING}")
}

/// Where an act lies in its clip, in ticks.
struct Clock {
    start: u64,
    total: u64,
}

impl Clock {
    fn key_time(&self, tick: Tick) -> String {
        let share = (self.start + u64::from(tick)) as f64 / self.total as f64;
        ((share * 1e8).round() / 1e8).to_string()
    }

    fn animation(&self, name: &'static str, attribute: &'static str) -> El {
        let milliseconds = self.total * u64::from(CENTISECONDS_A_TICK) * 10;
        let animation = el(name).set("attributeName", attribute);
        animation.set("dur", format!("{milliseconds}ms")).set("repeatCount", "indefinite")
    }

    /// A program that cannot animate shows the clip's first moment.
    fn shown_during(&self, mut element: El, shown: &Range<Tick>) -> El {
        if self.start > 0 || shown.start > 0 {
            element = element.set("display", "none");
        }
        let times = format!("0;{};{}", self.key_time(shown.start), self.key_time(shown.end));
        let animation = self.animation("animate", "display").set("calcMode", "discrete");
        element.child(animation.set("values", "none;inline;none").set("keyTimes", times))
    }

    fn sprite(&self, sprite: &Sprite, act_length: Tick) -> El {
        let mut element = el("g");
        if sprite.shown != (0..act_length) {
            element = self.shown_during(element, &sprite.shown);
        }
        element = match sprite.poses[..] {
            [Pose::AS_DRAWN] => element,
            [pose] if pose.opacity < 1.0 => element.moved(pose.at).num("opacity", pose.opacity),
            [pose] => element.moved(pose.at),
            _ => element.children(self.motion(sprite)),
        };
        element.fragment(&sprite.markup)
    }

    fn motion(&self, sprite: &Sprite) -> [El; 3] {
        let transform = |kind| self.animation("animateTransform", "transform").set("type", kind);
        let hundredths = |value: f32| format!("{value:.2}");
        let opacity = self.animation("animate", "opacity");
        let scale = transform("scale").set("additive", "sum");
        [
            self.keyed(transform("translate"), sprite, |pose| numbers(&[pose.at.x, pose.at.y])),
            self.keyed(scale, sprite, |pose| hundredths(pose.scale)),
            self.keyed(opacity, sprite, |pose| hundredths(pose.opacity)),
        ]
    }

    /// The first value holds from the clip's start, and the last until its end.
    fn keyed(&self, animation: El, sprite: &Sprite, value: impl Fn(&Pose) -> String) -> El {
        let poses = &sprite.poses;
        let held = poses.first().into_iter().chain(poses).chain(poses.last());
        let values: Vec<String> = held.map(value).collect();
        let ticks = (sprite.shown.start..).take(poses.len());
        let times: Vec<String> = ticks.map(|tick| self.key_time(tick)).collect();
        animation
            .set("values", values.join(";"))
            .set("keyTimes", format!("0;{};1", times.join(";")))
    }
}
