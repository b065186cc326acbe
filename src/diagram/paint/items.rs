//! Paints each kind of shape, round the origin.

use super::cards::{cards, fan};
use super::marbles::small_marble;
use super::signs::{burst, sign};
use super::strokes::colour_of;
use crate::diagram::element::{Dashes, El, Path, el, path, pill, rounded_rect};
use crate::diagram::font::Font;
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::rgb::Rgb;
use crate::diagram::scene::{Shape, TextBlock, Tone};
use crate::diagram::text::{self, Anchor, figure};
use crate::diagram::theme::{HoleNames, Theme};

const GHOST_WIDTH: f32 = 2.2;
/// Twelve of these go once round a ghost.
const GHOST_DASHES: Dashes = Dashes { dash: 3.3, gap: 4.8 };
/// A ghost takes this many times the theme's tint.
const GHOST_TINT: f32 = 1.2;

const COUNT_FONT: Font = Font::bold(17.0);
const COUNT_RING_WIDTH: f32 = 2.2;
/// A number takes at most this share of the width of what it stands on.
const NUMBER_ROOM: f32 = 0.78;
const BESIDE_FONT: Font = Font::bold(15.0);
const BESIDE_INSET: f32 = 1.2;
const BESIDE_CORNER_RADIUS: f32 = 4.5;
const SHARE_FONT: Font = Font::bold(17.0);
const NAME_FONT: Font = Font::bold(13.0);

const PALE_OPACITY: f32 = 0.5;
const HALO_WIDTH: f32 = 3.0;
const MARK_WIDTH: f32 = 3.0;
const LABEL_EDGE_WIDTH: f32 = 1.2;
const LABEL_CORNER_RADIUS: f32 = 5.0;

/// What scripts and style sheets know a shape by.
pub(super) fn class(shape: &Shape) -> &'static str {
    match shape {
        Shape::Ghost(_) => "ghost",
        Shape::Count { .. } => "count",
        Shape::CountBeside { .. } => "count beside",
        Shape::Share { .. } => "share",
        Shape::NameInHole(_) => "hole-name",
        Shape::NameBeside(_) => "hole-name beside",
        Shape::Burst(_) => "capture",
        Shape::Halo(_) => "ringed",
        Shape::Mark { .. } => "mark",
        Shape::Sign(..) => "sign",
        Shape::Cards(_) => "cards",
        Shape::FaceDown { .. } => "face-down",
        Shape::Leaving(_) => "leaving",
        Shape::Label(_) => "label",
        Shape::Plate(_) => "plate",
        Shape::Blank => "blank",
    }
}

/// The parts of a shape of this size, from the bottom up. A plate has a painter of its own.
pub(super) fn parts(theme: &Theme, shape: &Shape, size: Point) -> Vec<El> {
    let area = Rect::centred(Point::ORIGIN, size);
    let radius = size.x / 2.0;
    let disc = |radius: f32| el("circle").num("r", radius);
    let number = |text: &str, font: Font, ink: Rgb| {
        let font = font.fitted(text, size.x * NUMBER_ROOM);
        figure(Point::ORIGIN, font.size, text).font(font).fill(ink)
    };
    match shape {
        Shape::Ghost(tone) => vec![ghost(theme, *tone, disc(radius - GHOST_WIDTH / 2.0))],
        &Shape::Count { step, tone, is_on_ghost } => {
            let colour = colour_of(theme, tone);
            let count = number(&step.to_string(), COUNT_FONT, colour);
            // Among numbered holes, a count hides its hole's own number and stands out by a ring.
            if theme.hole_names == HoleNames::All && !is_on_ghost {
                return vec![disc(radius).fill(theme.hole).stroke(colour, COUNT_RING_WIDTH), count];
            }
            vec![count]
        }
        &Shape::CountBeside { step, tone } => {
            // A round tag would be taken for one more hole.
            let tag = rounded_rect(area.grown(-BESIDE_INSET), BESIDE_CORNER_RADIUS);
            let count = number(&step.to_string(), BESIDE_FONT, theme.paper);
            vec![tag.fill(colour_of(theme, tone)), count]
        }
        &Shape::Share { steps, is_forward, tone } => {
            let sign = if is_forward { '+' } else { '−' };
            let pill = pill(area).fill(colour_of(theme, tone));
            vec![pill, number(&format!("{sign}{steps}"), SHARE_FONT, theme.paper)]
        }
        Shape::NameInHole(name) => vec![number(name, NAME_FONT, theme.hole_ink)],
        Shape::NameBeside(block) => with_ground(theme, area, block, theme.soft_ink),
        Shape::Burst(tone) => vec![burst(theme, *tone, radius - 1.0)],
        Shape::Halo(tone) => {
            let ring = disc(radius - HALO_WIDTH / 2.0).fill(theme.hole);
            vec![ring.stroke(colour_of(theme, *tone), HALO_WIDTH)]
        }
        Shape::Mark { reach } => {
            let radius = radius - reach.x.abs() - MARK_WIDTH / 2.0;
            let ring = if *reach == Point::ORIGIN { disc(radius) } else { capsule(*reach, radius) };
            vec![ring.outline(theme.accent, MARK_WIDTH)]
        }
        &Shape::Sign(kind, tone) => vec![sign(theme, kind, tone, area)],
        Shape::Cards(pile) => cards(theme, pile),
        Shape::FaceDown { colour, word } => vec![fan(theme, *colour, word, size.x)],
        Shape::Leaving(leaving) => {
            let ink = theme.paint(leaving.ball.colour).line;
            let mut parts = lines(&leaving.words, leaving.words_at, ink);
            let marble = small_marble(theme, leaving.ball, leaving.ball_area);
            parts.push(if leaving.is_pale { marble.num("opacity", PALE_OPACITY) } else { marble });
            parts
        }
        Shape::Label(block) => with_ground(theme, area, block, theme.ink),
        Shape::Plate(_) | Shape::Blank => Vec::new(),
    }
}

fn ghost(theme: &Theme, tone: Tone, disc: El) -> El {
    let colour = colour_of(theme, tone);
    let marble = if let Tone::Of(owner) = tone { theme.paint(owner).fill } else { colour };
    let pale = theme.hole.mixed(marble, theme.tint * GHOST_TINT);
    disc.fill(pale).stroke(colour, GHOST_WIDTH).dashed(GHOST_DASHES)
}

fn lines(block: &TextBlock, centre: Point, ink: Rgb) -> Vec<El> {
    let rows_above = (block.lines.len() as f32 - 1.0) / 2.0;
    let line = |(row, line): (usize, &String)| {
        let at = centre + point(0.0, (row as f32 - rows_above) * block.line_height());
        text::line(at, block.font, Anchor::Middle, line).fill(ink)
    };
    block.lines.iter().enumerate().map(line).collect()
}

/// Text on a panel, which hides any line that must pass under it. On bare paper it does not show.
fn with_ground(theme: &Theme, area: Rect, block: &TextBlock, ink: Rgb) -> Vec<El> {
    let mut panel = rounded_rect(area, LABEL_CORNER_RADIUS).fill(theme.panel);
    if theme.panel != theme.paper {
        panel = panel.stroke(theme.track_edge, LABEL_EDGE_WIDTH);
    }
    let mut parts = vec![panel];
    parts.extend(lines(block, Point::ORIGIN, ink));
    parts
}

/// Two straight sides, with a round end beyond `reach` and beyond its opposite.
fn capsule(reach: Point, radius: f32) -> El {
    let across = reach.unit().right() * radius;
    // A cubic curve whose control points stand out 4/3 of the radius is nearly a half circle.
    let along = reach.unit() * (radius * 4.0 / 3.0);
    let mut data = Path::default().to('M', &[across - reach]);
    for sign in [1.0, -1.0] {
        let [end, across, along] = [reach, across, along].map(|part| part * sign);
        let round_end = [end + across + along, end - across + along, end - across];
        data = data.to('L', &[end + across]).to('C', &round_end);
    }
    path(data.closed())
}
