//! A thin layer over the `svg` crate that rounds numbers and drops what XML cannot hold.

use std::fmt::{self, Write};

use svg::Node;
use svg::node::element::Element;
use svg::node::{Blob, Text};

use super::font::{FAMILY, Font};
use super::plane::{Point, Rect, corners, point};
use super::rgb::Rgb;
use crate::source::drawable;

/// A number and its separator seldom take more bytes than this, as in `-123.4 `.
const NUMBER_BYTES: usize = 7;
const USUAL_PATH_BYTES: usize = 256;

/// Writes a number to a tenth, with no needless digits.
fn push_number(out: &mut String, value: f32) {
    let signed_tenths = (value * 10.0 + 0.5f32.copysign(value)) as i64;
    if signed_tenths < 0 {
        out.push('-');
    }
    let tenths = signed_tenths.unsigned_abs();
    out.push_str(itoa::Buffer::new().format(tenths / 10));
    let last_digit = (tenths % 10) as u8;
    if last_digit != 0 {
        out.push('.');
        out.push(char::from(b'0' + last_digit));
    }
}

pub(super) fn numbers(values: &[f32]) -> String {
    let mut out = String::with_capacity(values.len() * NUMBER_BYTES);
    for &value in values {
        push_number(&mut out, value);
        out.push(' ');
    }
    out.pop();
    out
}

/// The value of a `viewBox` attribute.
pub(super) fn view_box(area: Rect) -> String {
    numbers(&[area.min.x, area.min.y, area.size().x, area.size().y])
}

/// Path data.
#[derive(Clone)]
pub(super) struct Path(String);

impl Default for Path {
    fn default() -> Self {
        Self(String::with_capacity(USUAL_PATH_BYTES))
    }
}

impl Path {
    pub(super) fn to(mut self, command: char, points: &[Point]) -> Self {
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

    /// Straight lines through all of the points.
    pub(super) fn polyline(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        for (index, at) in points.into_iter().enumerate() {
            let command = if index == 0 { 'M' } else { 'L' };
            self = self.to(command, &[at]);
        }
        self
    }

    /// Straight lines through the points, leaving out those that are no corner.
    pub(super) fn through(self, points: &[Point]) -> Self {
        self.polyline(corners(points))
    }

    /// Strokes too short to see, whose round ends are dots.
    pub(super) fn dots(points: impl IntoIterator<Item = Point>) -> Self {
        let mut dots = Self::default();
        for at in points {
            dots = dots.to('M', &[at]);
            dots.0.push_str("h.1");
        }
        dots
    }

    /// An arc that ends beside its start is shorter than a `<circle>`, and there are many holes.
    pub(super) fn circle(self, centre: Point, radius: f32) -> Self {
        let top = centre - point(0.0, radius);
        let mut circle = self.to('M', &[top]).to('a', &[point(radius, radius)]);
        circle.0.push_str(" 0 1 0 .1 0z");
        circle
    }

    pub(super) fn closed(self) -> Self {
        self.to('Z', &[])
    }

    pub(super) fn into_data(self) -> String {
        self.0
    }
}

/// The pattern of a broken line.
#[derive(Clone, Copy)]
pub(super) struct Dashes {
    pub dash: f32,
    pub gap: f32,
}

#[derive(Clone)]
pub(super) struct El(Element);

pub(super) fn el(name: &'static str) -> El {
    El(Element::new(name))
}

pub(super) fn svg_document(view_box: &str) -> El {
    el("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        .set("viewBox", view_box)
        .set("font-family", FAMILY)
}

/// A log's text as markup.
pub(super) fn escaped(text: &str) -> String {
    Text::new(drawable(text)).to_string()
}

pub(super) fn scaling(to: Point, scale: f32) -> String {
    if scale == 1.0 { translation(to) } else { format!("{} scale({scale:.2})", translation(to)) }
}

pub(super) fn translation(to: Point) -> String {
    let mut out = String::with_capacity("translate()".len() + 2 * NUMBER_BYTES);
    out.push_str("translate(");
    push_number(&mut out, to.x);
    out.push(' ');
    push_number(&mut out, to.y);
    out.push(')');
    out
}

/// The root of a picture or a chart. The title and the description are for those who cannot see it.
pub(super) fn picture_document(view_box: &str, title: &str, description: &str) -> El {
    svg_document(view_box)
        .set("data-generator", "tok-replay")
        .set("role", "img")
        .set("text-anchor", "middle")
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .child(el("title").content(title))
        .child(el("desc").content(description))
}

pub(super) fn group(class: &'static str) -> El {
    el("g").set("class", class)
}

pub(super) fn circle(centre: Point, radius: f32) -> El {
    el("circle").num("cx", centre.x).num("cy", centre.y).num("r", radius)
}

pub(super) fn rect(area: Rect) -> El {
    el("rect").frame(area)
}

pub(super) fn rounded_rect(area: Rect, corner_radius: f32) -> El {
    rect(area).num("rx", corner_radius)
}

/// A rectangle whose ends are half circles.
pub(super) fn pill(area: Rect) -> El {
    rounded_rect(area, area.size().y / 2.0)
}

pub(super) fn path(data: Path) -> El {
    el("path").set("d", data.0)
}

/// A stroke through the points. If it bends, its group must have no fill.
pub(super) fn line(points: &[Point], colour: Rgb, width: f32) -> El {
    path(Path::default().through(points)).stroke(colour, width)
}

impl El {
    pub(super) fn set(mut self, name: &'static str, value: impl Into<svg::node::Value>) -> Self {
        self.0.assign(name, value);
        self
    }

    pub(super) fn num(self, name: &'static str, value: f32) -> Self {
        self.set(name, numbers(&[value]))
    }

    pub(super) fn sized(self, size: Point) -> Self {
        self.num("width", size.x).num("height", size.y)
    }

    pub(super) fn frame(self, area: Rect) -> Self {
        self.num("x", area.min.x).num("y", area.min.y).sized(area.size())
    }

    pub(super) fn fill(self, colour: Rgb) -> Self {
        self.set("fill", colour.hex())
    }

    pub(super) fn stroke(self, colour: Rgb, width: f32) -> Self {
        self.set("stroke", colour.hex()).num("stroke-width", width)
    }

    /// A stroke with no fill.
    pub(super) fn outline(self, colour: Rgb, width: f32) -> Self {
        self.set("fill", "none").stroke(colour, width)
    }

    pub(super) fn dashed(self, Dashes { dash, gap }: Dashes) -> Self {
        self.set("stroke-dasharray", numbers(&[dash, gap]))
    }

    pub(super) fn bold(self) -> Self {
        self.set("font-weight", "bold")
    }

    pub(super) fn styled(mut self, font: Font) -> Self {
        if font.style.is_bold() {
            self = self.bold();
        }
        if font.style.is_italic() {
            self = self.set("font-style", "italic");
        }
        self
    }

    pub(super) fn font(self, font: Font) -> Self {
        self.num("font-size", font.size).styled(font)
    }

    /// `opacity` is from 0 to 1, and is written to a thousandth.
    pub(super) fn faded(self, opacity: f32) -> Self {
        if opacity >= 1.0 {
            return self;
        }
        let mut thousandths = ((opacity * 1000.0) as u32).to_string();
        while thousandths.len() < 3 {
            thousandths.insert(0, '0');
        }
        self.set("opacity", format!("0.{thousandths}"))
    }

    pub(super) fn scaled(self, to: Point, scale: f32) -> Self {
        self.set("transform", scaling(to, scale))
    }

    pub(super) fn moved(self, to: Point) -> Self {
        self.set("transform", translation(to))
    }

    pub(super) fn content(mut self, text: &str) -> Self {
        self.0.append(Text::new(drawable(text)));
        self
    }

    pub(super) fn child(mut self, child: Self) -> Self {
        self.0.append(child.0);
        self
    }

    pub(super) fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Adds children with no white space between them, since in a text it would show.
    pub(super) fn inline(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        let markup: String = children.into_iter().map(|child| child.to_string()).collect();
        self.0.append(Blob::new(markup));
        self
    }

    /// Adds markup that this module wrote earlier.
    pub(super) fn fragment(mut self, markup: &str) -> Self {
        if !markup.is_empty() {
            self.0.append(Blob::new(markup.trim_end()));
        }
        self
    }

    pub(super) fn fragments(self, markups: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        markups.into_iter().fold(self, |parent, markup| parent.fragment(markup.as_ref()))
    }

    pub(super) fn push_to(&self, out: &mut String) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(out, "{}", self.0);
    }
}

impl fmt::Display for El {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
