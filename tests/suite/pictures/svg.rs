//! Reads a picture's SVG back, as a script or a renderer would.

use resvg::usvg;
use roxmltree::{Document, Node};

use crate::support::Desk;

/// The figure `a` of a log whose lines are parted by `; `.
pub(crate) fn figure(lines: &str, options: &str) -> String {
    let desk = Desk::with(lines.replace("; ", "\n"));
    desk.run(&format!("figures a.tok -o out {options}")).ok();
    desk.read("out/a.svg")
}

pub(crate) fn has_class(node: Node<'_, '_>, class: &str) -> bool {
    node.attribute("class").is_some_and(|classes| classes.split(' ').any(|one| one == class))
}

/// The texts of the elements of a class, in the order that they are drawn.
pub(crate) fn texts(svg: &str, class: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let text = |node: Node<'_, '_>| {
        let texts = node.descendants().filter(|node| node.has_tag_name("text"));
        texts.filter_map(|node| node.text()).collect::<Vec<_>>().join(" ")
    };
    document.descendants().filter(|&node| has_class(node, class)).map(text).collect()
}

pub(crate) fn sorted(mut texts: Vec<String>) -> Vec<String> {
    texts.sort();
    texts
}

pub(crate) fn count(svg: &str, class: &str) -> usize {
    texts(svg, class).len()
}

pub(crate) fn root_attribute(svg: &str, name: &str) -> String {
    Document::parse(svg).unwrap().root_element().attribute(name).unwrap().to_owned()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(crate) fn centre(self) -> (f32, f32) {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub(crate) fn distance_to(self, (x, y): (f32, f32)) -> f32 {
        (x - x.clamp(self.left, self.right)).hypot(y - y.clamp(self.top, self.bottom))
    }
}

/// The renderer would put a group that holds only text at the origin.
fn area_of(node: &usvg::Node) -> Option<Rect> {
    if let usvg::Node::Group(group) = node {
        return group.children().iter().filter_map(area_of).reduce(Rect::union);
    }
    let area = node.abs_bounding_box();
    Some(Rect { left: area.left(), top: area.top(), right: area.right(), bottom: area.bottom() })
}

/// A picture as the renderer lays it out, which owes nothing to our own measures. Its text is left
/// out.
pub(crate) struct Rendered<'a> {
    document: Document<'a>,
    tree: usvg::Tree,
}

impl<'a> Rendered<'a> {
    pub(crate) fn new(svg: &'a str) -> Self {
        let document = Document::parse(svg).unwrap();
        // The renderer knows elements only by id, so each gets its offset as one.
        let mut with_ids = String::new();
        let mut copied = 0;
        for node in document.descendants().filter(Node::is_element) {
            let start = node.range().start;
            let name_end = start + "<".len() + node.tag_name().name().len();
            with_ids += &format!("{} id=\"n{start}\"", &svg[copied..name_end]);
            copied = name_end;
        }
        with_ids += &svg[copied..];
        Self { document, tree: usvg::Tree::from_str(&with_ids, &usvg::Options::default()).unwrap() }
    }

    pub(crate) fn page(&self) -> Rect {
        let size = self.tree.size();
        Rect { left: 0.0, top: 0.0, right: size.width(), bottom: size.height() }
    }

    fn shown(&self, is_wanted: impl Fn(Node<'_, '_>) -> bool) -> Vec<&usvg::Node> {
        let nodes = self.document.descendants().filter(|&node| is_wanted(node));
        nodes.filter_map(|node| self.tree.node_by_id(&format!("n{}", node.range().start))).collect()
    }

    fn areas_where(&self, is_wanted: impl Fn(Node<'_, '_>) -> bool) -> Vec<Rect> {
        self.shown(is_wanted).into_iter().filter_map(area_of).collect()
    }

    pub(crate) fn areas(&self, class: &str) -> Vec<Rect> {
        self.areas_where(|node| has_class(node, class))
    }

    /// The middles of the marbles that are shown.
    pub(crate) fn marbles(&self) -> Vec<(f32, f32)> {
        self.marbles_where(|_, _| true)
    }

    pub(crate) fn marbles_where(&self, is_wanted: impl Fn(&str, &str) -> bool) -> Vec<(f32, f32)> {
        let is_marble = |node: Node<'_, '_>| {
            let ids = node.attribute("data-player").zip(node.attribute("data-at"));
            ids.is_some_and(|(player, at)| is_wanted(player, at))
        };
        self.areas_where(is_marble).into_iter().map(Rect::centre).collect()
    }

    /// The corners of each path of a class.
    pub(crate) fn corners(&self, class: &str) -> Vec<Vec<(f32, f32)>> {
        let corners = |node: &usvg::Node| {
            let usvg::Node::Path(path) = node else { panic!("{class} is no path") };
            let on_page = path.data().clone().transform(path.abs_transform()).unwrap();
            on_page.points().iter().map(|at| (at.x, at.y)).collect()
        };
        self.shown(|node| has_class(node, class)).into_iter().map(corners).collect()
    }
}
