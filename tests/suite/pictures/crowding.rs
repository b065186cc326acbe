//! However crowded a picture is, nothing in it covers what must be seen.

use proptest::prelude::{Strategy, any, prop};
use tok_replay::Game;

use super::svg::{Rect, Rendered, figure};
use crate::rules::tables::study;
use crate::support::{Desk, for_all, marbles_in, simulate};

const MARBLE_RADIUS: f32 = 16.0;
const HOLE_RADIUS: f32 = 13.0;
const TRAY_RADIUS: f32 = 19.0;
const THEMES: [&str; 4] = ["wood", "book", "mono", "dark"];
const SIDES: [&str; 7] = ["", "", "", "left", "right", "above", "below"];
/// What floats beside the board with square corners, and what does with round ends.
const BOXES: [&str; 4] = ["label", "cards", "plate", "face-down"];
const ROUND: [&str; 3] = ["sign", "share", "beside"];

type Point = (f32, f32);

/// All that is within `radius` of `core`.
#[derive(Clone, Copy, Debug)]
struct Floating {
    class: &'static str,
    core: Rect,
    radius: f32,
}

impl Floating {
    fn new(class: &'static str, area: Rect, most_radius: f32) -> Self {
        let Rect { left, top, right, bottom } = area;
        let radius = most_radius.min((right - left) / 2.0 - 0.01).min((bottom - top) / 2.0 - 0.01);
        let core = Rect {
            left: left + radius,
            top: top + radius,
            right: right - radius,
            bottom: bottom - radius,
        };
        Self { class, core, radius }
    }

    fn distance_to(self, at: Point) -> f32 {
        self.core.distance_to(at) - self.radius
    }

    fn overlaps(self, other: Self) -> bool {
        let (x, y) = other.core.centre();
        let core = self.core;
        let nearest = (x.clamp(core.left, core.right), y.clamp(core.top, core.bottom));
        other.distance_to(nearest) < self.radius
    }
}

fn along(from: Point, to: Point, steps: u8) -> impl Iterator<Item = Point> {
    (0..=steps).map(move |step| {
        let share = f32::from(step) / f32::from(steps);
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    })
}

fn distance(one: Point, other: Point) -> f32 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

fn floating(picture: &Rendered<'_>) -> Vec<Floating> {
    let mut all = Vec::new();
    for (classes, radius) in
        [(&BOXES[..], 5.0), (&ROUND[..], f32::INFINITY), (&["leaving"][..], 13.0)]
    {
        for &class in classes {
            all.extend(
                picture.areas(class).into_iter().map(|area| Floating::new(class, area, radius)),
            );
        }
    }
    all
}

/// Gives how many things float in the picture, and how many arrowheads it has.
fn assert_nothing_is_covered(svg: &str) -> (usize, usize) {
    let picture = Rendered::new(svg);
    let marbles = picture.marbles();
    let [homes, benches] = ["home", "bench"].map(|class| picture.corners(class));
    let trays: Vec<Point> =
        homes.iter().chain(&benches).flat_map(|ends| along(ends[0], ends[1], 24)).collect();
    let home_holes: Vec<Point> = homes.iter().flat_map(|ends| along(ends[0], ends[1], 3)).collect();

    let page = picture.page();
    let floating = floating(&picture);
    for (index, &one) in floating.iter().enumerate() {
        let core = one.core;
        let margins = [core.left, core.top, page.right - core.right, page.bottom - core.bottom];
        assert!(margins.iter().all(|&margin| margin >= one.radius), "{one:?} leaves the page");
        for &other in &floating[..index] {
            assert!(!one.overlaps(other), "{one:?} covers {other:?}");
        }
        for &marble in &marbles {
            assert!(one.distance_to(marble) >= MARBLE_RADIUS, "{one:?} covers a marble");
        }
        for &at in &trays {
            assert!(one.distance_to(at) >= TRAY_RADIUS, "{} covers a home or a bench", one.class);
        }
    }

    let heads = picture.corners("head");
    for head in &heads {
        let edges = (0..3).flat_map(|corner| along(head[corner], head[(corner + 1) % 3], 6));
        for at in edges {
            assert!(
                marbles.iter().all(|&marble| distance(at, marble) >= MARBLE_RADIUS),
                "{head:?} covers a marble"
            );
            assert!(
                home_holes.iter().all(|&hole| distance(at, hole) >= HOLE_RADIUS),
                "{head:?} covers a home"
            );
            assert!(floating.iter().all(|one| one.distance_to(at) > 0.0), "{head:?} is covered");
        }
    }
    (floating.len(), heads.len())
}

#[derive(Clone, Debug)]
struct Crowd {
    /// A hole of the track, a text and a side.
    labels: Vec<(usize, String, &'static str)>,
    arrows: Vec<(usize, usize)>,
    /// Each is tried from the player's first marble, and drawn whether it is legal or not.
    tries: Vec<(String, usize)>,
    options: String,
    zoomed_arms: usize,
    has_hands: bool,
}

fn crowd() -> impl Strategy<Value = Crowd> {
    let label = (0..24usize, "[a-zW ]{0,60}( R3| H2)?", prop::sample::select(&SIDES[..]));
    let parts = (
        prop::collection::vec(label, 1..=8),
        prop::collection::vec((0..24usize, 0..24usize), 0..=2),
        prop::collection::vec(("[A2-9JQK]", 0..24usize), 0..=2),
        "[A2-9JQK]( [47J])?",
        0..=2usize,
        any::<bool>(),
    );
    parts.prop_map(|(labels, arrows, tries, options, zoomed_arms, has_hands)| Crowd {
        labels,
        arrows,
        tries,
        options,
        zoomed_arms,
        has_hands,
    })
}

impl Crowd {
    fn log(&self, study: &str, colours: &[&str], track: &[String]) -> String {
        let player = colours[0];
        let mut log = study.to_owned();
        for colour in colours.iter().filter(|_| self.has_hands) {
            log += &format!("hand {colour} A♠ 10♥ J 7 4\n");
        }
        log +=
            &format!("figure a\noptions {player} {}\nlabel {player} bench \"b\"\n", self.options);
        for (hole, text, side) in &self.labels {
            log += &format!("label {} \"{text}\" {side}\n", track[*hole]);
        }
        for &(from, to) in &self.arrows {
            log += &format!("arrow {} {}\n", track[from], track[to]);
        }
        for (card, hole) in &self.tries {
            let lines = ["legal", "illegal"]
                .map(|verb| format!("{verb} {player} {card} first-{}\n", track[*hole]));
            let is_true = |line: &String| Game::parse(&format!("{log}{line}")).is_valid();
            log += &lines.into_iter().find(is_true).unwrap_or_default();
        }
        if self.zoomed_arms > 0 {
            log += &format!("zoom {}", colours[..self.zoomed_arms].join(" "));
        }
        log
    }
}

#[test]
fn in_random_crowded_figures_in_every_theme() {
    let mut heads = 0;
    for_all(
        120,
        (study(), crowd(), prop::sample::select(&THEMES[..])),
        |((setup, study), crowd, theme)| {
            let svg = figure(
                &crowd.log(&study, &setup.colours, &setup.track()),
                &format!("--theme {theme}"),
            );
            assert_eq!(marbles_in(&svg).len(), 4 * setup.colours.len());
            let (floating, heads_here) = assert_nothing_is_covered(&svg);
            assert!(floating > crowd.labels.len());
            heads += heads_here;
        },
    );
    assert!(heads > 300, "{heads}");
}

#[test]
fn in_the_turns_of_whole_games() {
    for (game, theme) in
        [("--players 6", "wood"), ("--players 3 --board red,blue,green --holes 12", "book")]
    {
        let desk = Desk::with(simulate(game));
        desk.run(&format!("a.tok -q --turns 1-120 --theme {theme}")).ok();
        let turns = desk.list("a.replay").into_iter().filter(|file| file.starts_with("turn-"));
        let pictures = turns.map(|file| desk.read(&format!("a.replay/{file}")));
        let heads: usize = pictures.map(|svg| assert_nothing_is_covered(&svg).1).sum();
        assert!(heads > 60, "{heads}");
    }
}
