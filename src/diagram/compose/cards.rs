//! The cards of a picture's moves: a large one by a move, or small ones where each leads.

use super::builder::{RING_RADIUS, SceneBuilder};
use crate::diagram::font::Font;

use crate::diagram::picture::{Centre, Face, MoveStyle, ShownMove, Sign, Swaps};
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::scene::{Cards, Item, LabelRequest, Precedence, Shape, TextBlock, Tie, Tone};
use crate::rules::{RouteKind, Seat};

const LARGE_CARD: Point = point(50.0, 68.0);
const SMALL_CARD: Point = point(26.0, 35.0);
const CENTRE_CARD: Point = point(66.0, 90.0);
/// Cards grow with the text beyond these sizes, up to this scale.
const TEXT_FOR_LARGE: f32 = 17.0;
const TEXT_FOR_SMALL: f32 = 27.0;
const MOST_SCALE: f32 = 1.6;
/// With more cards than this, all are small.
const MOST_LARGE_CARDS: usize = 2;

const CARD_GAP: f32 = 2.0;
/// Several cards stand in a row of up to so many, or else in a narrower block.
const COLUMNS: [usize; 3] = [5, 2, 1];
/// A card that has just been played lies a little askew.
const TILT_DEGREES: i8 = 5;
/// A tilted card and its shadow need this share of its width on every side.
const TILT_ROOM: f32 = 0.09;
/// A sign's radius is this share of its card's width, but no less than it needs to be read.
const SIGN_RADIUS: f32 = 0.27;
const LEAST_SIGN_RADIUS: f32 = 9.5;

const LARGE_CARD_GAP: f32 = 6.0;
const COLUMN_GAP: f32 = 16.0;
const LARGE_LEADER_BEYOND: f32 = 45.0;
const SMALL_LEADER_BEYOND: f32 = 6.0;

const SWAP_SIGN_RADIUS: f32 = 12.0;

const FAN: [(Point, i8); 3] =
    [(point(-56.0, 6.0), -14), (point(0.0, -4.0), 0), (point(56.0, 6.0), 14)];
const FAN_AREA: Point = point(202.0, 120.0);
const FACE_DOWN_AREA: Point = point(124.0, 124.0);
const FACE_DOWN_FONT: Font = Font::bold(20.0);

/// Cards that go together by one place.
struct Pile {
    faces: Vec<Face>,
    tone: Tone,
    sign: Option<Sign>,
    anchors: Vec<Point>,
}

impl Pile {
    fn item(&self, card_size: Point, columns: usize, is_tilted: bool) -> Item {
        let pitch = card_size + point(CARD_GAP, CARD_GAP);
        let cell = |index: usize| {
            point((index % columns) as f32 * pitch.x, (index / columns) as f32 * pitch.y)
        };
        let areas = (0..self.faces.len()).map(|index| Rect::centred(cell(index), card_size));
        let cards = areas.reduce(Rect::union).unwrap_or_default();

        let radius = (card_size.x * SIGN_RADIUS).max(LEAST_SIGN_RADIUS);
        // The sign sits on the top right corner, outside enough to leave the rank clear.
        let corner = point(cards.max.x, cards.min.y) + point(radius * 0.15, radius * 0.1);
        let sign = self.sign.map(|sign| (sign, Rect::around(corner, radius)));

        let mut whole = cards.grown(if is_tilted { card_size.x * TILT_ROOM } else { 0.0 });
        if let Some((_, area)) = sign {
            whole = whole.union(area);
        }
        let shift = -whole.centre();
        let tilt = if is_tilted { TILT_DEGREES } else { 0 };
        let faces = self.faces.iter().enumerate();
        let cards = Cards {
            faces: faces.map(|(index, &face)| (face, cell(index) + shift, tilt)).collect(),
            card_size,
            has_shadow: is_tilted,
            tone: self.tone,
            sign: sign.map(|(sign, area)| (sign, area.moved(shift))),
        };
        Item::sized(Shape::Cards(cards), whole.size())
    }
}

fn scaled(builder: &SceneBuilder<'_>, size: Point, natural_text: f32) -> Point {
    (size * (builder.scene.text_size / natural_text).clamp(1.0, MOST_SCALE)).rounded()
}

pub(super) fn add_cards(builder: &mut SceneBuilder<'_>) {
    let picture = builder.picture;
    let has_options = picture.moves.iter().any(|shown| shown.style == MoveStyle::Option);
    let mut piles: Vec<Pile> = Vec::new();
    for shown in &picture.moves {
        piles.extend(pile(builder, shown));
    }
    if has_options || !picture.swaps.is_empty() || piles.len() > MOST_LARGE_CARDS {
        for pile in merged(piles) {
            wish_small(builder, pile);
        }
    } else {
        let is_alone = piles.len() == 1;
        for pile in piles {
            wish_large(builder, pile, is_alone);
        }
    }
    for swaps in &picture.swaps {
        add_swaps(builder, swaps);
    }
}

fn pile(builder: &SceneBuilder<'_>, shown: &ShownMove) -> Option<Pile> {
    let (tone, sign) = match shown.style {
        MoveStyle::Refused | MoveStyle::Worse => (Tone::Refused, Some(Sign::Cross)),
        MoveStyle::Better => (Tone::Approved, Some(Sign::Tick)),
        MoveStyle::Approved => (builder.tone(shown.seat), Some(Sign::Tick)),
        _ => {
            let is_swap = shown.routes.iter().any(|route| route.kind == RouteKind::Swap);
            (
                builder.tone(shown.seat),
                shown.order.map(Sign::Order).or(is_swap.then_some(Sign::Swap)),
            )
        }
    };
    Some(Pile { faces: vec![shown.card?], tone, sign, anchors: anchors(builder, shown) })
}

/// The ends of the player's own routes, and then their middles and their starts.
fn anchors(builder: &SceneBuilder<'_>, shown: &ShownMove) -> Vec<Point> {
    let routes = shown.routes.iter();
    let own = routes.filter(|route| route.seat == shown.seat && route.kind != RouteKind::ToBench);
    let mut anchors: Vec<Point> =
        own.clone().map(|route| builder.at(route.seat, route.to())).collect();
    for route in own.filter(|route| route.kind != RouteKind::Out) {
        for place in [route.places[(route.places.len() - 1) / 2], route.from()] {
            let at = builder.at(route.seat, place);
            if !anchors.contains(&at) {
                anchors.push(at);
            }
        }
    }
    if anchors.is_empty() {
        anchors.push(any_marble_of(builder, shown.seat));
    }
    anchors
}

/// For a move that is so wrong that it has no route.
fn any_marble_of(builder: &SceneBuilder<'_>, seat: Seat) -> Point {
    let mut marbles = builder.scene.marbles.iter();
    let shown = marbles.find(|marble| marble.seat == seat && marble.opacity > 0);
    shown.map_or(builder.scene.frame.centre(), |marble| marble.at)
}

/// Small cards stand only at the ends of their moves, and those that end on one hole together.
fn merged(piles: Vec<Pile>) -> Vec<Pile> {
    let mut merged: Vec<Pile> = Vec::new();
    for mut pile in piles {
        pile.anchors.truncate(1);
        let is_alike = |other: &&mut Pile| {
            other.anchors == pile.anchors && other.tone == pile.tone && other.sign == pile.sign
        };
        match merged.iter_mut().find(is_alike) {
            Some(other) if other.faces.iter().any(|face| face.rank == pile.faces[0].rank) => {}
            Some(other) => other.faces.append(&mut pile.faces),
            None => merged.push(pile),
        }
    }
    merged
}

fn wish_large(builder: &mut SceneBuilder<'_>, mut pile: Pile, is_alone: bool) {
    // A card's edge says whose move it is only where there could be doubt.
    if is_alone && pile.sign.is_none() {
        pile.tone = Tone::Neutral;
    }
    let card = pile.item(scaled(builder, LARGE_CARD, TEXT_FOR_LARGE), 1, true);
    let mut request = LabelRequest {
        least_gap: LARGE_CARD_GAP,
        ..LabelRequest::of_forms(vec![card], pile.anchors, Precedence::Card)
    };
    if !is_alone {
        request.tie = Tie::Leader { tone: pile.tone, beyond: LARGE_LEADER_BEYOND };
    } else if let Some(column) = builder.view.card_column {
        // From panel to panel the reader finds the card in one place, level with its move.
        request.anchors = vec![point(column, Rect::holding(request.anchors).centre().y)];
        request.least_gap = COLUMN_GAP;
        request.leaning = Some(point(1.0, 0.0));
    }
    builder.request(request);
}

fn wish_small(builder: &mut SceneBuilder<'_>, pile: Pile) {
    let size = scaled(builder, SMALL_CARD, TEXT_FOR_SMALL);
    let mut forms: Vec<Item> = COLUMNS.map(|columns| pile.item(size, columns, false)).into();
    forms.dedup();
    builder.request(LabelRequest {
        tie: Tie::Leader { tone: pile.tone, beyond: SMALL_LEADER_BEYOND },
        // Cards by neighbouring holes then line up, on the side of a home that its hops leave free.
        leaning: Some(point(1.0, 0.0)),
        ..LabelRequest::of_forms(forms, pile.anchors, Precedence::SmallCard)
    });
}

/// The player's own marbles get the card, and the others the sign alone.
fn add_swaps(builder: &mut SceneBuilder<'_>, swaps: &Swaps) {
    let tone = builder.tone(swaps.seat);
    for &place in swaps.own.iter().chain(&swaps.others) {
        let at = builder.at(swaps.seat, place);
        builder.fix(Item::round(Shape::Halo(tone), RING_RADIUS).at(at));
        if swaps.own.contains(&place) {
            let sign = Some(Sign::Swap);
            wish_small(builder, Pile { faces: vec![swaps.card], tone, sign, anchors: vec![at] });
        } else {
            let sign = Item::round(Shape::Sign(Sign::Swap, tone), SWAP_SIGN_RADIUS);
            let tie = Tie::Leader { tone, beyond: 0.0 };
            builder.request(LabelRequest { tie, ..LabelRequest::new(sign, at, Precedence::Sign) });
        }
    }
}

/// A zoom does not show the middle of the board, so there it lies wherever there is room.
pub(super) fn add_centre(builder: &mut SceneBuilder<'_>) {
    let item = match builder.picture.centre {
        None => return,
        Some(Centre::Card(seat, face)) => {
            let size = if builder.view.is_whole { CENTRE_CARD } else { LARGE_CARD };
            let tone = builder.tone(seat);
            Pile { faces: vec![face], tone, sign: None, anchors: Vec::new() }.item(size, 1, true)
        }
        Some(Centre::Fan(faces)) => {
            let faces = faces.into_iter().zip(FAN).map(|(face, (at, degrees))| (face, at, degrees));
            let cards = Cards {
                faces: faces.collect(),
                card_size: CENTRE_CARD,
                has_shadow: true,
                tone: Tone::Neutral,
                sign: None,
            };
            Item::sized(Shape::Cards(cards), FAN_AREA)
        }
        Some(Centre::FaceDown(seat, word)) => {
            let word = TextBlock { lines: vec![word.to_owned()], font: FACE_DOWN_FONT };
            let colour = builder.ball(seat).colour;
            let size = if builder.view.is_whole { FACE_DOWN_AREA } else { FACE_DOWN_AREA * 0.7 };
            Item::sized(Shape::FaceDown { colour, word }, size)
        }
    };
    if builder.view.is_whole {
        return builder.fix(item);
    }
    let frame = builder.scene.frame;
    builder.request(LabelRequest::new(
        item,
        point(frame.centre().x, frame.min.y),
        Precedence::Card,
    ));
}
