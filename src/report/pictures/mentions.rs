//! The holes that a picture's words name.

use super::options::add_once;
use crate::diagram::Picture;
use crate::notation::holes_mentioned;
use crate::rules::{Board, Place, Seat, Seats, Spot};

pub(crate) fn mentioned(picture: &Picture, board: &Board) -> Vec<(Seat, Place)> {
    let captions = picture.captions.iter().map(|caption| (caption.text(), None));
    let labels = picture.labels.iter().map(|label| (label.text.as_str(), home_of(label.spot)));
    let arrows =
        picture.free_arrows.iter().filter_map(|arrow| Some((arrow.label.as_deref()?, None)));
    let mut holes = Vec::new();
    for (text, labelled_home) in captions.chain(labels).chain(arrows) {
        for (region, number) in holes_mentioned(text) {
            match region.place(board, number) {
                Some(place @ Place::Track(hole)) => {
                    add_once(&mut holes, (board.locate(hole).0, place))
                }
                Some(place) => {
                    for seat in homes_meant(picture, place, labelled_home).iter() {
                        add_once(&mut holes, (seat, place));
                    }
                }
                None => {}
            }
        }
    }
    holes
}

fn home_of(spot: Spot) -> Option<Seat> {
    match spot {
        Spot::Home(seat) | Spot::Place(seat, Place::Home(_)) => Some(seat),
        Spot::Place(..) => None,
    }
}

/// A name such as `H3` does not say whose home it is in. The first of these clues that the picture
/// gives does.
fn homes_meant(picture: &Picture, place: Place, labelled_home: Option<Seat>) -> Seats {
    let clues: [Seats; 5] = [
        labelled_home.into_iter().collect(),
        picture.moves.iter().map(|shown| shown.seat).collect(),
        picture.players.iter().filter(|&seat| picture.position.has(seat, place)).collect(),
        picture.zoom,
        picture.players,
    ];
    clues.into_iter().find(|seats| !seats.is_empty()).unwrap_or_default()
}
