//! Gives all of a clip's turns one page, and makes each of them an act.

use super::cues::{Cues, Parts};
use super::flights::{Flight, at_rest, flights};
use super::shot::Shot;
use super::sprite::{Act, Sprite, Tick};
use crate::diagram::captions::{Captions, Heading};
use crate::diagram::compose::Setting;
use crate::diagram::geometry::MARBLE_RADIUS;
use crate::diagram::memo::Markup;
use crate::diagram::page::{MARGIN_WITH_TITLE, Page, PageStyle};
use crate::diagram::paint::{self, small_marble};
use crate::diagram::picture::Picture;
use crate::diagram::place::place;
use crate::diagram::plane::{Point, Rect};
use crate::diagram::scene::{Ball, Scene, Shape};
use crate::diagram::stage::Stage;
use crate::rules::Seat;

// These are ticks.
const BEFORE_FIRST_CARD: Tick = 20;
const BEFORE_CARD: Tick = 6;
const AFTER_CARD: Tick = 14;
const LEAST_PAUSE: Tick = 30;
const MOST_PAUSE: Tick = 200;
const BEFORE_LOOPING: Tick = 50;
/// The pause grows with the captions, by a tick for each of these.
const LETTERS_A_TICK: f32 = 1.4;

/// Each pass over the turns makes its shots afresh, so that none is kept.
type Shots<'a> = Box<dyn Fn() -> Box<dyn Iterator<Item = Shot> + 'a> + 'a>;

pub(crate) struct Clip<'a> {
    pub(super) stage: &'a Stage,
    shots: Shots<'a>,
    setting: Setting,
    /// It holds every turn's frame.
    frame: Rect,
    caption_size: f32,
    pub(super) page: Rect,
    pub(super) turns: usize,
    pub(super) length: u64,
}

/// The moments of one turn.
struct Schedule {
    card: Tick,
    flights: Vec<Flight>,
    rest: Tick,
    length: Tick,
}

impl<'a> Clip<'a> {
    /// All the shots must have the same zoom.
    pub(crate) fn new(stage: &'a Stage, shots: impl Iterator<Item = Shot> + Clone + 'a) -> Self {
        let setting = Setting::new(&stage.composer, shots.clone().map(|shot| shot.picture));
        let mut clip = Self {
            stage,
            shots: Box::new(move || Box::new(shots.clone())),
            setting,
            frame: Rect::default(),
            caption_size: 0.0,
            page: Rect::default(),
            turns: 0,
            length: 0,
        };
        clip.find_frame();
        clip.find_page_and_length();
        clip
    }

    fn find_frame(&mut self) {
        let mut text_size = 0.0;
        for shot in (self.shots)() {
            let [before, after] = self.scenes(&shot);
            let frame = before.frame.union(after.frame);
            self.frame = if self.turns == 0 { frame } else { self.frame.union(frame) };
            self.turns += 1;
            text_size = after.text_size;
        }
        self.caption_size = self.blank_page().caption_size(self.frame, text_size);
    }

    fn find_page_and_length(&mut self) {
        let mut content = self.frame;
        for (index, shot) in (self.shots)().enumerate() {
            let (heading, captions) = self.words(&shot.picture);
            content.min.y = content.min.y.min(heading.map_or(content.min.y, |heading| heading.top));
            content.max.y = content.max.y.max(captions.bottom);
            self.length += u64::from(self.schedule(&shot, index).length);
        }
        self.page = content.grown(self.caption_size * MARGIN_WITH_TITLE);
    }

    /// Its page gets wider or higher margins.
    pub(crate) fn make_square(&mut self) {
        let size = self.page.size();
        self.page = Rect::around(self.page.centre(), size.x.max(size.y) / 2.0);
    }

    fn blank_page(&self) -> Page<'_> {
        Page { theme: self.stage.theme(), style: PageStyle::default() }
    }

    /// The height that goes with a width.
    pub(super) fn height(&self, width: u16) -> f32 {
        (f32::from(width) * self.page.size().y / self.page.size().x).round().max(1.0)
    }

    /// What never changes: the paper and the board.
    pub(super) fn backdrop(&self) -> String {
        let ground = paint::ground(self.stage.theme(), &self.setting.ground);
        self.blank_page().paper(self.page) + &ground.to_string()
    }

    pub(super) fn first_picture(&self) -> Picture {
        (self.shots)().next().map(|shot| shot.picture).unwrap_or_default()
    }

    /// The act of one turn in every `stride`.
    pub(super) fn acts(&self, stride: usize) -> impl Iterator<Item = Act> {
        let shots = (self.shots)().enumerate().step_by(stride);
        shots.map(|(index, shot)| self.act(&shot, index))
    }

    /// Before the card is played, and after. The first is wanted only for its plates.
    fn scenes(&self, shot: &Shot) -> [Scene; 2] {
        let before = Picture { plates: shot.plates_before.clone(), ..shot.picture.clone() };
        [&before, &shot.picture]
            .map(|picture| place(self.setting.compose(&self.stage.composer, picture)))
    }

    fn words(&self, picture: &Picture) -> (Option<Heading>, Captions) {
        let theme = self.stage.theme();
        let heading = Heading::draw(theme, picture, self.frame, self.caption_size);
        (heading, Captions::draw(theme, &picture.captions, None, self.frame, self.caption_size))
    }

    fn schedule(&self, shot: &Shot, index: usize) -> Schedule {
        let card = if index == 0 { BEFORE_FIRST_CARD } else { BEFORE_CARD };
        let flights = flights(shot, &self.setting, self.stage.composer.board(), card + AFTER_CARD);
        let rest = flights.last().map_or(card, Flight::end);
        let captions = shot.picture.captions.iter();
        let letters: usize = captions.map(|caption| caption.text().chars().count()).sum();
        let pause = ((letters as f32 / LETTERS_A_TICK) as Tick).clamp(LEAST_PAUSE, MOST_PAUSE);
        let hold = if index + 1 == self.turns { BEFORE_LOOPING } else { 0 };
        Schedule { card, flights, rest, length: rest + pause + hold }
    }

    fn act(&self, shot: &Shot, index: usize) -> Act {
        let schedule = self.schedule(shot, index);
        let Schedule { card, ref flights, rest, length } = schedule;
        let [before, mut scene] = self.scenes(shot);
        let plates = self.plates(&before, &scene, &schedule);
        let flying = self.flying_marbles(shot, &scene, flights);

        let mut sprites = Vec::new();
        let mut on_top = Vec::new();
        let cues = Cues { picture: &shot.picture, flights, card, rest };
        for ((_, tick), Parts { strokes, items }) in cues.parts(&scene) {
            scene.strokes = strokes;
            scene.items = items;
            let layers = self.stage.painter.layers(&scene);
            sprites.push(Sprite::still(layers.under_marbles, tick..length));
            on_top.push(Sprite::still(layers.on_top, tick..length));
        }
        sprites.extend(plates);
        sprites.extend(self.resting_marbles(shot, &schedule));
        sprites.extend(on_top);
        let (heading, captions) = self.words(&shot.picture);
        sprites.extend(heading.map(|heading| Sprite::still(heading.markup, 0..length)));
        sprites.push(Sprite::still(captions.markup, 0..length));
        sprites.extend(flying);
        sprites.retain(|sprite| !sprite.markup.is_empty() && !sprite.shown.is_empty());
        Act { sprites, length }
    }

    /// The card leaves its hand as it appears on the board.
    fn plates(&self, before: &Scene, after: &Scene, schedule: &Schedule) -> Vec<Sprite> {
        let [before, after] = [before, after].map(|scene| {
            let plates = scene.items.iter().filter_map(|item| match &item.shape {
                Shape::Plate(plate) => Some(self.stage.painter.plate(plate, item.area)),
                _ => None,
            });
            plates.collect::<Vec<Markup>>()
        });
        let mut sprites = Vec::new();
        for plate in before.iter().filter(|plate| !after.contains(plate)) {
            sprites.push(Sprite::still(plate.clone(), 0..schedule.card));
        }
        for plate in after {
            let first = if before.contains(&plate) { 0 } else { schedule.card };
            sprites.push(Sprite::still(plate, first..schedule.length));
        }
        sprites
    }

    fn marble(&self, seat: Seat) -> Markup {
        let composer = &self.stage.composer;
        let initial = composer.lettering.initials[seat.index()];
        let ball = Ball { colour: composer.board().colour(seat), initial };
        let area = Rect::around(Point::ORIGIN, MARBLE_RADIUS);
        small_marble(self.stage.theme(), ball, area).to_string().into()
    }

    fn flying_marbles(&self, shot: &Shot, scene: &Scene, flights: &[Flight]) -> Vec<Sprite> {
        let sprite = |flight: &Flight| Sprite {
            markup: self.marble(shot.actors[flight.actor].seat),
            shown: flight.start..flight.end(),
            poses: flight.poses(scene),
        };
        flights.iter().map(sprite).collect()
    }

    /// Each marble before, between and after its flights.
    fn resting_marbles(&self, shot: &Shot, schedule: &Schedule) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for (index, actor) in shot.actors.iter().enumerate() {
            let markup = self.marble(actor.seat);
            let mut stay = |pose, shown| {
                sprites.push(Sprite { markup: markup.clone(), shown, poses: vec![pose] });
            };
            let mut pose = at_rest(&self.setting, actor.seat, actor.before);
            let mut since = 0;
            for flight in schedule.flights.iter().filter(|flight| flight.actor == index) {
                stay(pose, since..flight.start);
                pose = flight.stops.last().copied().unwrap_or(pose);
                since = flight.end();
            }
            let corrected = at_rest(&self.setting, actor.seat, actor.after);
            if corrected != pose {
                stay(pose, since..schedule.rest);
                since = schedule.rest;
            }
            stay(corrected, since..schedule.length);
        }
        sprites.retain(|sprite| sprite.poses.iter().any(|pose| pose.opacity > 0.0));
        sprites
    }
}
