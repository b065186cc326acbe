//! A thin layer over the `svg` crate that rounds numbers and drops what XML cannot hold.

use std::fmt::{self, Write};

use svg::Node;
use svg::node::element::Element;
use svg::node::{Blob, Text};

use super::plane::{Point, Rect};
use super::theme::Rgb;

/// To a tenth, with no needless digits.
pub(crate) fn push_number(out: &mut String, value: f32) {
    let tenths = (value * 10.0).round() as i64;
    if tenths < 0 {
        out.push('-');
    }
    out.push_str(itoa::Buffer::new().format(tenths.unsigned_abs() / 10));
    if tenths % 10 != 0 {
        out.extend(['.', char::from(b'0' + (tenths.unsigned_abs() % 10) as u8)]);
    }
}

pub(crate) fn numbers(values: &[f32]) -> String {
    let mut out = String::with_capacity(values.len() * 7);
    for &value in values {
        push_number(&mut out, value);
        out.push(' ');
    }
    out.pop();
    out
}

/// Path data.
#[derive(Clone, Default)]
pub(crate) struct Path(pub String);

impl Path {
    pub(crate) fn to(mut self, command: char, points: &[Point]) -> Self {
        self.0.push(command);
        for (index, value) in points.iter().flat_map(|at| [at.x, at.y]).enumerate() {
            // A minus sign is separator enough.
            if index > 0 && value > -1.0 {
                self.0.push(' ');
            }
            push_number(&mut self.0, value);
        }
        self
    }

    /// Straight lines through the points, leaving out those that are no corner.
    pub(crate) fn through(self, points: &[Point]) -> Self {
        let is_corner = |index: usize| {
            let (before, after) =
                (points[index] - points[index - 1], points[index + 1] - points[index]);
            before.unit().distance(after.unit()) > 0.12
        };
        let kept = (0..points.len())
            .filter(|&index| index == 0 || index + 1 == points.len() || is_corner(index));
        kept.fold(self, |path, index| path.to(if index == 0 { 'M' } else { 'L' }, &[points[index]]))
    }

    /// Strokes too short to see, whose round ends are dots.
    pub(crate) fn dots(points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().fold(Self::default(), |dots, at| Self(dots.to('M', &[at]).0 + "h.1"))
    }

    /// Shorter than a `<circle>`, for the many holes.
    pub(crate) fn circle(self, centre: Point, radius: f32) -> Self {
        let start = self.to('M', &[centre - Point { x: 0.0, y: radius }]);
        Self(format!("{}a{} 0 1 0 .1 0z", start.0, numbers(&[radius, radius])))
    }

    pub(crate) fn closed(self) -> Self {
        self.to('Z', &[])
    }
}

#[derive(Clone)]
pub(crate) struct El(Element);

pub(crate) fn el(name: &'static str) -> El {
    El(Element::new(name))
}

pub(crate) fn group(class: &'static str) -> El {
    el("g").set("class", class)
}

pub(crate) fn circle(centre: Point, radius: f32) -> El {
    el("circle").num("cx", centre.x).num("cy", centre.y).num("r", radius)
}

pub(crate) fn rect(area: Rect, corner: f32) -> El {
    let shape = el("rect").frame(area);
    if corner > 0.0 { shape.num("rx", corner) } else { shape }
}

pub(crate) fn path(data: Path) -> El {
    el("path").set("d", data.0)
}

/// A stroke through the points. If it bends, its group must have no fill.
pub(crate) fn line(points: &[Point], colour: Rgb, width: f32) -> El {
    path(Path::default().through(points)).stroke(colour, width)
}

/// Text whose capitals are centred on `at.y`. Renderers disagree on baselines, so it is offset by hand.
pub(crate) fn text(at: Point, size: f32, content: &str) -> El {
    unsized_text(at, size, content).num("font-size", size)
}

/// The same, for a group that sets the size.
pub(crate) fn unsized_text(at: Point, size: f32, content: &str) -> El {
    let text = el("text").num("y", (at.y + size * 0.365).round()).content(content);
    if at.x == 0.0 { text } else { text.num("x", at.x) }
}

impl El {
    pub(crate) fn set(mut self, name: &'static str, value: impl Into<svg::node::Value>) -> Self {
        self.0.assign(name, value);
        self
    }

    pub(crate) fn num(self, name: &'static str, value: f32) -> Self {
        self.set(name, numbers(&[value]))
    }

    pub(crate) fn frame(self, area: Rect) -> Self {
        self.num("x", area.min.x)
            .num("y", area.min.y)
            .num("width", area.size().x)
            .num("height", area.size().y)
    }

    pub(crate) fn view_box(self, area: Rect) -> Self {
        self.set("viewBox", numbers(&[area.min.x, area.min.y, area.size().x, area.size().y]))
    }

    pub(crate) fn fill(self, colour: Rgb) -> Self {
        self.set("fill", colour.hex())
    }

    pub(crate) fn stroke(self, colour: Rgb, width: f32) -> Self {
        self.set("stroke", colour.hex()).num("stroke-width", width)
    }

    /// A stroke with no fill.
    pub(crate) fn outline(self, colour: Rgb, width: f32) -> Self {
        self.set("fill", "none").stroke(colour, width)
    }

    pub(crate) fn dashed(self, dash: f32, gap: f32) -> Self {
        self.set("stroke-dasharray", numbers(&[dash, gap]))
    }

    pub(crate) fn bold(self) -> Self {
        self.set("font-weight", "bold")
    }

    pub(crate) fn moved(self, to: Point) -> Self {
        self.set("transform", format!("translate({})", numbers(&[to.x, to.y])))
    }

    pub(crate) fn content(mut self, text: &str) -> Self {
        self.0.append(Text::new(crate::source::drawable(text)));
        self
    }

    pub(crate) fn child(mut self, child: Self) -> Self {
        self.0.append(child.0);
        self
    }

    pub(crate) fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Children with no white space between them, which in a text would show.
    pub(crate) fn inline(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.0.append(Blob::new(
            children.into_iter().map(|child| child.to_string()).collect::<String>(),
        ));
        self
    }

    /// Adds markup that this module wrote earlier.
    pub(crate) fn fragment(mut self, markup: &str) -> Self {
        if !markup.is_empty() {
            self.0.append(Blob::new(markup.trim_end()));
        }
        self
    }

    pub(crate) fn fragments(self, markups: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        markups.into_iter().fold(self, |parent, markup| parent.fragment(markup.as_ref()))
    }

    pub(crate) fn push_to(&self, out: &mut String) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(out, "{}", self.0);
    }
}

impl fmt::Display for El {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
