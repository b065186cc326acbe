//! Renders a clip's moments as pixels. The backdrop is rendered once, and a sprite once a pose.

use std::collections::BTreeSet;
use std::rc::Rc;

use resvg::tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};
use resvg::usvg::Tree;
use rustc_hash::FxHashMap;

use super::clip::Clip;
use super::sprite::{Act, Pose, Tick};
use crate::diagram::element::picture_document;
use crate::diagram::export::RenderError;
use crate::diagram::export::render::parse;
use crate::diagram::font::missing_characters;
use crate::diagram::memo::Markup;

/// Only captions of many lines make a page this large.
const MOST_PIXELS: f32 = 16e6;
/// With this, a parsed sprite keeps the page's own coordinates.
const UNIT_BOX: &str = "0 0 1 1";

/// A sprite in one pose.
struct Stamp {
    pixels: Pixmap,
    area: IntRect,
}

/// A sprite of the act in hand.
struct Layer {
    tree: Rc<Tree>,
    pose: Option<Pose>,
    stamp: Option<Stamp>,
}

pub(super) struct Canvas {
    backdrop: Pixmap,
    pub bounds: IntRect,
    to_pixels: Transform,
    layers: Vec<Layer>,
    /// Those of the act in hand, since the next has much the same plates and marbles.
    trees: FxHashMap<Markup, Rc<Tree>>,
    /// The characters that are drawn as empty boxes.
    pub lacking: BTreeSet<char>,
}

fn parsed(markup: &str) -> Result<Tree, RenderError> {
    parse(&picture_document(UNIT_BOX, "", "").fragment(markup).to_string())
}

fn union(one: Option<IntRect>, other: IntRect) -> Option<IntRect> {
    let Some(one) = one else { return Some(other) };
    IntRect::from_ltrb(
        one.left().min(other.left()),
        one.top().min(other.top()),
        one.right().max(other.right()),
        one.bottom().max(other.bottom()),
    )
}

impl Canvas {
    pub(super) fn new(clip: &Clip<'_>, width: u16) -> Result<Self, RenderError> {
        let height = clip.height(width);
        if height > f32::from(u16::MAX) || height * f32::from(width) > MOST_PIXELS {
            return Err(RenderError);
        }
        let mut backdrop = Pixmap::new(width.into(), height as u32).ok_or(RenderError)?;
        let bounds = IntRect::from_xywh(0, 0, width.into(), height as u32).ok_or(RenderError)?;
        let page = clip.page;
        let to_pixels = Transform::from_translate(-page.min.x, -page.min.y)
            .post_scale(f32::from(width) / page.size().x, height / page.size().y);
        let [red, green, blue] = clip.stage.theme().paper.0;
        backdrop.fill(resvg::tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        resvg::render(&parsed(&clip.backdrop())?, to_pixels, &mut backdrop.as_mut());
        Ok(Self {
            backdrop,
            bounds,
            to_pixels,
            layers: Vec::new(),
            trees: FxHashMap::default(),
            lacking: BTreeSet::new(),
        })
    }

    pub(super) fn begin(&mut self, act: &Act) -> Result<(), RenderError> {
        let earlier = std::mem::take(&mut self.trees);
        self.layers.clear();
        for markup in act.sprites.iter().map(|sprite| &sprite.markup) {
            let tree = match earlier.get(markup).or(self.trees.get(markup)) {
                Some(tree) => tree.clone(),
                None => {
                    self.lacking.extend(missing_characters(markup));
                    Rc::new(parsed(markup)?)
                }
            };
            self.trees.insert(markup.clone(), tree.clone());
            self.layers.push(Layer { tree, pose: None, stamp: None });
        }
        Ok(())
    }

    /// Poses the sprites for a moment of the act that has begun, and gives the area that changes.
    pub(super) fn advance(&mut self, act: &Act, tick: Tick) -> Option<IntRect> {
        let mut changed = None;
        for (layer, sprite) in self.layers.iter_mut().zip(&act.sprites) {
            let pose = sprite.pose(tick);
            if pose == layer.pose {
                continue;
            }
            let new = pose.and_then(|pose| stamp(&layer.tree, pose, self.to_pixels, self.bounds));
            for stamp in layer.stamp.iter().chain(&new) {
                changed = union(changed, stamp.area);
            }
            layer.pose = pose;
            layer.stamp = new;
        }
        changed
    }

    pub(super) fn pixels(&self, area: IntRect) -> Result<Pixmap, RenderError> {
        let mut pixels = self.backdrop.clone_rect(area).ok_or(RenderError)?;
        for layer in &self.layers {
            let (Some(pose), Some(stamp)) = (layer.pose, &layer.stamp) else { continue };
            let Some(shared) = stamp.area.intersect(&area) else { continue };
            let own_part = shared.translate(-stamp.area.x(), -stamp.area.y());
            let part =
                own_part.and_then(|part| stamp.pixels.clone_rect(part)).ok_or(RenderError)?;
            let paint = PixmapPaint { opacity: pose.opacity, ..PixmapPaint::default() };
            let x = shared.x() - area.x();
            let y = shared.y() - area.y();
            pixels.draw_pixmap(x, y, part.as_ref(), &paint, Transform::identity(), None);
        }
        Ok(pixels)
    }
}

/// None if nothing of it is on the page.
fn stamp(tree: &Tree, pose: Pose, to_pixels: Transform, bounds: IntRect) -> Option<Stamp> {
    let transform = to_pixels.pre_translate(pose.at.x, pose.at.y).pre_scale(pose.scale, pose.scale);
    let extent = tree.root().abs_stroke_bounding_box().transform(transform)?;
    let area = extent.outset(2.0, 2.0)?.round_out()?.intersect(&bounds)?;
    let mut pixels = Pixmap::new(area.width(), area.height())?;
    let transform = transform.post_translate(-area.x() as f32, -area.y() as f32);
    resvg::render(tree, transform, &mut pixels.as_mut());
    Some(Stamp { pixels, area })
}
