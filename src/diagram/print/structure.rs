//! What each piece of a PDF is, for a screen reader and for the bookmarks.

use std::num::NonZeroU16;

use krilla::destination::XyzDestination;
use krilla::outline::{Outline, OutlineNode};
use krilla::tagging::{
    self, Identifier, ListNumbering, TableHeaderScope, Tag, TagGroup, TagKind, TagTree,
};

/// Headings down to this level get a bookmark.
const DEEPEST_BOOKMARK: usize = 3;

pub(super) enum Role {
    Heading { level: usize, text: String },
    Paragraph,
    List,
    Item,
    Marker,
    ItemBody,
    Code,
    Table,
    Row,
    HeadCell,
    Cell,
    Figure { description: String },
    Caption,
    Note,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ElementId(usize);

struct Element {
    role: Role,
    parent: Option<ElementId>,
    /// Each piece of it, with the number of its page. A booklet's pages are not drawn in order.
    content: Vec<(usize, Identifier)>,
    begins_at: Option<XyzDestination>,
}

/// The elements of a document, in the order of reading.
#[derive(Default)]
pub(super) struct Structure(Vec<Element>);

impl Role {
    fn tag(self) -> TagKind {
        match self {
            Self::Heading { level, text } => {
                let level = NonZeroU16::new(level as u16).unwrap_or(NonZeroU16::MIN);
                Tag::Hn(level, Some(text)).into()
            }
            Self::Paragraph => Tag::P.into(),
            Self::List => Tag::L(ListNumbering::None).into(),
            Self::Item => Tag::LI.into(),
            Self::Marker => Tag::Lbl.into(),
            Self::ItemBody => Tag::LBody.into(),
            Self::Code => Tag::Code.into(),
            Self::Table => Tag::Table.into(),
            Self::Row => Tag::TR.into(),
            Self::HeadCell => Tag::TH(TableHeaderScope::Column).into(),
            Self::Cell => Tag::TD.into(),
            Self::Figure { description } => Tag::Figure(Some(description)).into(),
            Self::Caption => Tag::Caption.into(),
            Self::Note => Tag::Note.into(),
        }
    }
}

impl Structure {
    pub(super) fn add(&mut self, role: Role, parent: Option<ElementId>) -> ElementId {
        self.0.push(Element { role, parent, content: Vec::new(), begins_at: None });
        ElementId(self.0.len() - 1)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Forgets the elements of a setting that has been given up.
    pub(super) fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    pub(super) fn note_drawn(
        &mut self,
        id: ElementId,
        page: usize,
        content: Identifier,
        at: XyzDestination,
    ) {
        let element = &mut self.0[id.0];
        element.content.push((page, content));
        element.begins_at.get_or_insert(at);
    }

    pub(super) fn outline(&self) -> Outline {
        let mut outline = Outline::new();
        // These are the bookmarks that may yet get children, each with its level.
        let mut open: Vec<(usize, OutlineNode)> = Vec::new();
        let mut close_down_to = |open: &mut Vec<(usize, OutlineNode)>, level: usize| {
            while let Some((_, closed)) = open.pop_if(|(own, _)| *own >= level) {
                match open.last_mut() {
                    Some((_, parent)) => parent.push_child(closed),
                    None => outline.push_child(closed),
                }
            }
        };
        for element in &self.0 {
            if let (Role::Heading { level, text }, Some(at)) = (&element.role, &element.begins_at)
                && *level <= DEEPEST_BOOKMARK
            {
                close_down_to(&mut open, *level);
                open.push((*level, OutlineNode::new(text.clone(), at.clone()).with_open(true)));
            }
        }
        close_down_to(&mut open, 0);
        outline
    }

    /// A parent always comes before its children, so the tree can be built from the end.
    pub(super) fn into_tree(mut self) -> TagTree {
        let mut children: Vec<Vec<tagging::Node>> = self.0.iter().map(|_| Vec::new()).collect();
        let mut roots = Vec::new();
        while let (Some(mut element), Some(inner)) = (self.0.pop(), children.pop()) {
            element.content.sort_by_key(|&(page, _)| page);
            let content = element.content.into_iter().map(|(_, identifier)| identifier.into());
            let group = TagGroup::with_children(
                element.role.tag(),
                content.chain(inner.into_iter().rev()).collect(),
            );
            match element.parent {
                Some(parent) => children[parent.0].push(group.into()),
                None => roots.push(tagging::Node::from(group)),
            }
        }
        roots.reverse();
        roots.into()
    }
}
