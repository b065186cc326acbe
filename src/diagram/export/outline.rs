//! Replaces each text of a picture by the outlines of its glyphs, and leaves all else as it is.

use std::fmt::Write;

use resvg::tiny_skia::PathSegment;
use resvg::usvg::{self, Group, Node, Tree};
use svg::node::element::tag::Type;
use svg::parser::Event;

use super::error::RenderError;
use super::render::parse;
use crate::diagram::element::el;

const OPENING: &str = "<text";
const CLOSING: &str = "</text>";
/// What a path must keep of its text's attributes.
const PAINT_ATTRIBUTES: [&str; 3] = ["fill", "opacity", "class"];

/// The renderer shapes the text, so the outlines are those of a PNG. It knows elements only by id,
/// which a copy is given for the purpose.
pub(super) fn with_outlined_text(svg: &str) -> Result<String, RenderError> {
    // A log's own `<` is escaped, so each of these openings is one that we wrote.
    let mut pieces = svg.split(OPENING);
    let before_any = pieces.next().unwrap_or_default();
    let mut with_ids = before_any.to_owned();
    for (index, piece) in pieces.clone().enumerate() {
        // Writing to a `String` cannot fail.
        let _ = write!(with_ids, "{OPENING} id=\"t{index}\"{piece}");
    }
    let tree = parse(&with_ids)?;

    let mut outlined = before_any.to_owned();
    for (index, piece) in pieces.enumerate() {
        let (inside, after) = piece.split_once(CLOSING).ok_or(RenderError)?;
        outlined += &outline(&tree, &format!("t{index}"), &format!("{OPENING}{inside}{CLOSING}"));
        outlined += after;
    }
    Ok(outlined)
}

/// A text that is not shown has no outline.
fn outline(tree: &Tree, id: &str, markup: &str) -> String {
    let Some(Node::Text(text)) = tree.node_by_id(id).map(unwrapped) else { return String::new() };
    let mut data = String::new();
    push_paths(&mut data, text.flattened());
    let words: String = text.chunks().iter().map(usvg::TextChunk::text).collect();
    let mut path = el("path").set("d", data).set("aria-label", words);
    if let Some(Event::Tag(_, Type::Start, attributes)) =
        svg::read(markup).ok().and_then(|mut events| events.next())
    {
        for name in PAINT_ATTRIBUTES {
            if let Some(value) = attributes.get(name) {
                path = path.set(name, value.clone());
            }
        }
    }
    path.to_string()
}

/// A text with an opacity is parsed as a group that holds it.
fn unwrapped(node: &Node) -> &Node {
    match node {
        Node::Group(group) => group.children().first().map_or(node, unwrapped),
        _ => node,
    }
}

fn push_paths(data: &mut String, group: &Group) {
    for node in group.children() {
        match node {
            Node::Group(inner) => push_paths(data, inner),
            Node::Path(path) => {
                for segment in path.data().segments() {
                    push_segment(data, segment);
                }
            }
            Node::Image(_) | Node::Text(_) => {}
        }
    }
}

/// Glyphs are small, so they are written to a hundredth where all else has a tenth.
fn push_segment(data: &mut String, segment: PathSegment) {
    let (command, points) = match segment {
        PathSegment::MoveTo(to) => ('M', vec![to]),
        PathSegment::LineTo(to) => ('L', vec![to]),
        PathSegment::QuadTo(control, to) => ('Q', vec![control, to]),
        PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
        PathSegment::Close => ('Z', Vec::new()),
    };
    let points: Vec<String> = points.iter().map(|at| format!("{:.2} {:.2}", at.x, at.y)).collect();
    data.push(command);
    data.push_str(&points.join(" "));
}
