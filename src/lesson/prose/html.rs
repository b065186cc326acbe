//! Prose as HTML.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::inlines::{Context, Piece};
use crate::markdown::rendered;

/// A lesson's prose. The number and the HTML of each footnote that it brings go to `notes`.
pub(crate) fn html(
    text: &str,
    context: &mut Context<'_>,
    notes: &mut Vec<(usize, String)>,
) -> String {
    let mut events = Vec::new();
    let pieces = context.pieces(text);
    let cells_of_icons: Vec<bool> =
        (0..pieces.len()).map(|index| is_cell_of_icons(&pieces[index..])).collect();
    for (piece, is_cell_of_icons) in pieces.into_iter().zip(cells_of_icons) {
        if is_cell_of_icons {
            events.push(Event::Start(Tag::TableCell));
            events.push(Event::InlineHtml("<span class=\"icons\"></span>".into()));
            continue;
        }
        events.push(match piece {
            Piece::Event(event) => event,
            Piece::Icon(icon, _) => {
                Event::InlineHtml(format!("<span class=\"icon\">{}</span>", icon.svg).into())
            }
            Piece::Image(placed, used) => Event::InlineHtml(used.html(&placed).into()),
            Piece::Note(number, text) => {
                if let Some(text) = text {
                    notes.push((
                        number,
                        context.inside_note(|context| html(&text, context, &mut Vec::new())),
                    ));
                }
                Event::InlineHtml(format!("<sup>{number}</sup>").into())
            }
        });
    }
    rendered(events.into_iter())
}

/// Whether these pieces begin with a cell that holds icons and nothing else, which shows them large.
fn is_cell_of_icons(pieces: &[Piece]) -> bool {
    let [Piece::Event(Event::Start(Tag::TableCell)), rest @ ..] = pieces else { return false };
    let is_blank =
        |piece: &&Piece| matches!(piece, Piece::Event(Event::Text(text)) if text.trim().is_empty());
    let mut shown = rest.iter().filter(|piece| !is_blank(piece)).peekable();
    let mut icons = 0;
    while shown.next_if(|piece| matches!(piece, Piece::Icon(..))).is_some() {
        icons += 1;
    }
    icons > 0 && matches!(shown.next(), Some(Piece::Event(Event::End(TagEnd::TableCell))))
}
