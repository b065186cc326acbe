//! Where each player's plate goes.

use std::sync::Arc;

use super::builder::SceneBuilder;
use super::plate_shape::{greatest_size, is_name_whole, plate_shape};
use crate::diagram::memo::Memo;
use crate::diagram::picture::Plate;
use crate::diagram::place::Crowd;
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::scene::{Item, LabelRequest, PlateShape, Precedence, Shape};
use crate::rules::{MARBLES, Seat};

/// A plate has the first of these as its cards in a row, unless a zoom has no room for that.
const COLUMNS: [usize; 3] = [5, 3, 2];
/// At this text size plates are unscaled. They grow only a little, or they would crowd the board.
const NATURAL_TEXT: f32 = 23.0;
const MOST_SCALE: f32 = 1.25;

/// On the whole board, a plate leaves this much room for the hops of any move.
const ROOM_FOR_HOPS: f32 = 15.0;
/// A plate would rather stick out of the frame than stand further than this from its bench.
const NEAR_BENCH: f32 = 95.0;
const LARGE_HAND: f32 = 1.3;
const GAP_IN_ZOOM: f32 = 3.0;
const RIM_ARROW_SAMPLES: u8 = 4;

#[derive(Default)]
pub(super) struct Plates {
    /// A plate's shape, and the most room that it may come to take.
    shapes: Memo<Plate, (Arc<PlateShape>, Point)>,
    /// The places that plates of these seats and sizes have on the whole board.
    berths: Memo<Vec<(Seat, Point)>, Arc<[Rect]>>,
}

fn scale(builder: &SceneBuilder<'_>) -> f32 {
    (builder.scene.text_size / NATURAL_TEXT).clamp(1.0, MOST_SCALE)
}

impl Plates {
    pub(super) fn add(&self, builder: &mut SceneBuilder<'_>) {
        if builder.view.is_whole {
            return self.add_to_whole_board(builder);
        }
        let picture = builder.picture;
        for plate in &picture.plates {
            if plate.is_active || picture.zoom.contains(plate.seat) {
                wish_in_zoom(builder, plate);
            }
        }
    }

    /// The plates' places depend on no move, so that they keep still from turn to turn.
    fn add_to_whole_board(&self, builder: &mut SceneBuilder<'_>) {
        let scale = scale(builder);
        let mut shapes = Vec::new();
        let mut sizes = Vec::new();
        for plate in &builder.picture.plates {
            let (shape, greatest) = self.shapes.get(plate, || {
                let shape =
                    plate_shape(plate, builder.ball(plate.seat), COLUMNS[0], builder.typeface);
                let greatest = greatest_size(plate, &shape, COLUMNS[0]);
                (Arc::new(shape), greatest)
            });
            shapes.push(shape);
            sizes.push((plate.seat, greatest * scale));
        }
        let berths = self.berths.get(&sizes, || berths(builder, &sizes));
        for ((shape, &berth), (seat, _)) in shapes.into_iter().zip(berths.iter()).zip(sizes) {
            let size = shape.size * scale;
            let by_bench = Rect::centred(builder.geometry().bench(seat)[0], size);
            let area = by_bench.moved(by_bench.way_into(berth));
            builder.scene.frame = builder.scene.frame.union(berth);
            builder.scene.items.push(Item { shape: Shape::Plate(shape), area });
        }
    }
}

fn berths(builder: &SceneBuilder<'_>, sizes: &[(Seat, Point)]) -> Arc<[Rect]> {
    let ground = &builder.scene.ground;
    let taken = ground.extents.iter().map(|extent| extent.grown(ROOM_FOR_HOPS));
    let arrows = ground.rim_arrows.iter();
    let lines = arrows.flat_map(|&[tail, tip]| tail.steps_to(tip, RIM_ARROW_SAMPLES));
    let mut crowd = Crowd::new(taken.collect(), lines.collect(), builder.view.frame);
    let mut berths = Vec::new();
    for &(seat, size) in sizes {
        let [outer, .., inner] = builder.geometry().bench(seat);
        let berth = Item::sized(Shape::Blank, size);
        let away_from_arm = (outer - inner).unit().right();
        let anywhere = LabelRequest {
            leaning: Some(away_from_arm),
            ..LabelRequest::new(berth, outer, Precedence::Plate)
        };
        let near = LabelRequest { most_gap: Some(NEAR_BENCH), ..anywhere.clone() };
        let site = crowd.find(&near).or_else(|| crowd.find(&anywhere));
        let area = site.map_or(Rect::centred(outer, size), |site| site.area);
        crowd.admit(&Item { shape: Shape::Blank, area });
        berths.push(area);
    }
    berths.into()
}

fn wish_in_zoom(builder: &mut SceneBuilder<'_>, plate: &Plate) {
    let mut shapes = Vec::new();
    for columns in COLUMNS {
        let shape = plate_shape(plate, builder.ball(plate.seat), columns, builder.typeface);
        if shapes.is_empty() || is_name_whole(&shape.name, &plate.name) {
            shapes.push(Arc::new(shape));
        }
    }
    shapes.dedup();
    let form = |shape: &Arc<PlateShape>, scale: f32| {
        Item::sized(Shape::Plate(shape.clone()), shape.size * scale)
    };
    let mut forms: Vec<Item> = shapes.iter().map(|shape| form(shape, scale(builder))).collect();
    let frame = builder.scene.frame;
    let mut anchor = if builder.view.benches.contains(plate.seat) {
        builder.geometry().bench(plate.seat)[MARBLES - 1]
    } else {
        frame.min
    };
    let mut leaning = None;
    // With no move to show, the hand is what the picture is about, and takes the card's place.
    if let Some(column) = builder.view.card_column
        && let Some(narrowest) = shapes.last()
        && builder.picture.moves.is_empty()
    {
        forms.insert(0, form(narrowest, LARGE_HAND));
        anchor = point(column, frame.centre().y);
        leaning = Some(point(1.0, 0.0));
    }
    let request = LabelRequest::of_forms(forms, vec![anchor], Precedence::Plate);
    builder.request(LabelRequest { least_gap: GAP_IN_ZOOM, leaning, ..request });
}
