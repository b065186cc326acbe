//! The chart of win chances.

use super::element::{
    Dashes, El, Path, circle, group, line, path, picture_document, rect, view_box,
};
use super::font::Font;
use super::plane::{Point, Rect, point};
use super::rgb::Rgb;
use super::series::{Reading, Series};
use super::stage::Stage;
use super::text::{self, Anchor};
use super::theme::Paint;
use crate::rules::Seat;

const PAGE_WIDTH: f32 = 950.0;
const PLOT: Rect = Rect { min: point(64.0, 60.0), max: point(900.0, 370.0) };
const TITLE_AT: Point = point(20.0, 26.0);
const TITLE_FONT: Font = Font::bold(19.0);
const TITLE_ROOM: f32 = 860.0;
const TURN_LABEL_Y: f32 = 404.0;

const KEY_Y: f32 = 430.0;
const KEY_FONT: Font = Font::regular(TEXT_SIZE + 1.0);
const KEY_ROW_HEIGHT: f32 = 22.0;
const KEY_SAMPLE_LENGTH: f32 = 28.0;
const KEY_NAME_OFFSET: f32 = 36.0;
/// An entry in the key is this much wider than its name.
const KEY_ENTRY_PADDING: f32 = 56.0;
const BELOW_KEY: f32 = 24.0;

const TEXT_SIZE: f32 = 13.0;
/// Labels stand this far to the left and right of the plot.
const LABEL_GAP: f32 = 6.0;
const LEVEL_PERCENTS: [u8; 5] = [0, 25, 50, 75, 100];
const LEVEL_WIDTH: f32 = 0.7;
const LEAST_TICK_SPACING: usize = 70;
const LINE_WIDTH: f32 = 2.0;
const DEAL_BAND_WIDTH: f32 = 5.0;
const DEAL_BAND_OPACITY: f32 = 0.1;
const DEAL_DOTS: Dashes = Dashes { dash: 0.1, gap: 3.0 };
const DEAL_DOT_WIDTH: f32 = 1.7;
const BLUNDER_RADIUS: f32 = 4.5;
const BLUNDER_EDGE_WIDTH: f32 = 1.5;

/// In a theme with no tints, colours cannot tell the lines apart, so each seat has its dashes.
const DASHES: [Option<Dashes>; 6] = [
    None,
    Some(Dashes { dash: 7.0, gap: 4.0 }),
    Some(Dashes { dash: 0.5, gap: 4.0 }),
    Some(Dashes { dash: 13.0, gap: 4.0 }),
    Some(Dashes { dash: 3.0, gap: 4.0 }),
    Some(Dashes { dash: 7.0, gap: 8.0 }),
];

pub(crate) struct Chart {
    pub title: String,
    pub description: String,
    pub turn_label: &'static str,
    pub deal_label: &'static str,
    /// The number under the first value, which is not 0 in a fragment of a game.
    pub opening_number: usize,
    pub series: Vec<Series>,
}

impl Chart {
    /// The turns after which a deal is drawn.
    pub(crate) fn deals(&self) -> impl Iterator<Item = usize> {
        self.series.iter().take(1).flat_map(Series::steps).map(|[(turn, _), _]| turn)
    }
}

impl Stage {
    pub(crate) fn chart(&self, chart: &Chart) -> String {
        let theme = self.theme();
        let (key, last_row) = key(self, chart);
        let size = point(PAGE_WIDTH, last_row + BELOW_KEY);
        let title_font = TITLE_FONT.fitted(&chart.title, TITLE_ROOM);
        let title = text::line(TITLE_AT, title_font, Anchor::Start, &chart.title);
        let turn_label =
            small(point(PLOT.centre().x, TURN_LABEL_Y), Anchor::Middle, chart.turn_label);
        page(self, chart, size)
            .sized(size)
            .child(title.fill(theme.ink))
            .child(Plot::new(self, chart, PLOT).draw())
            .child(turn_label.fill(theme.soft_ink))
            .child(key)
            .to_string()
    }
}

fn paint(stage: &Stage, seat: Seat) -> Paint {
    stage.theme().paint(stage.composer.board().colour(seat))
}

fn small(at: Point, anchor: Anchor, content: &str) -> El {
    text::line(at, Font::regular(TEXT_SIZE), anchor, content)
}

fn page(stage: &Stage, chart: &Chart, size: Point) -> El {
    let page = Rect::from_origin(size);
    let paper = rect(page).fill(stage.theme().paper);
    picture_document(&view_box(page), &chart.title, &chart.description).child(paper)
}

/// Draws the key in as many rows as it needs, and tells how far down the last one is.
fn key(stage: &Stage, chart: &Chart) -> (El, f32) {
    let mut key = group("key").fill(stage.theme().ink);
    let mut at = point(PLOT.min.x, KEY_Y);
    let players = chart.series.iter().map(|series| (Some(series.seat), series.name.as_str()));
    let deals = chart.deals().take(1).map(|_| (None, chart.deal_label));
    for (seat, name) in players.chain(deals) {
        let length = KEY_ENTRY_PADDING + KEY_FONT.width(name);
        if at.x > PLOT.min.x && at.x + length > PLOT.max.x {
            at = point(PLOT.min.x, at.y + KEY_ROW_HEIGHT);
        }
        let end = at + point(KEY_SAMPLE_LENGTH, 0.0);
        let sample = match seat {
            Some(seat) => series_line(stage, seat, Path::default().polyline([at, end])),
            None => deal_sample(stage, end),
        };
        let name = text::line(at + point(KEY_NAME_OFFSET, 0.0), KEY_FONT, Anchor::Start, name);
        key = key.child(sample).child(name);
        at.x += length;
    }
    (key, at.y)
}

fn deal_sample(stage: &Stage, centre: Point) -> El {
    let reach = point(0.0, TEXT_SIZE * 0.6);
    let upright = || Path::default().polyline([centre - reach, centre + reach]);
    group("deal")
        .child(deal_bands(stage, upright()))
        .child(deal_steps(upright(), stage.theme().ink))
}

fn deal_bands(stage: &Stage, bands: Path) -> El {
    let bands = path(bands).outline(stage.theme().soft_ink, DEAL_BAND_WIDTH);
    bands.set("stroke-linecap", "butt").faded(DEAL_BAND_OPACITY)
}

fn deal_steps(steps: Path, colour: Rgb) -> El {
    path(steps).outline(colour, DEAL_DOT_WIDTH).dashed(DEAL_DOTS)
}

fn series_line(stage: &Stage, seat: Seat, course: Path) -> El {
    let line = path(course).outline(paint(stage, seat).line, LINE_WIDTH);
    match DASHES[seat.index()] {
        Some(dashes) if stage.theme().tint == 0.0 => line.dashed(dashes),
        _ => line,
    }
}

/// The smallest of 1, 2, 5, 10, 20, 50 and so on that makes few enough ticks.
pub(crate) fn tick_step(turns: usize, most_ticks: usize) -> usize {
    const POWERS_OF_TEN: [usize; 7] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000];
    let mut steps = POWERS_OF_TEN.into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
    steps.find(|step| turns / step <= most_ticks).unwrap_or(turns)
}

/// The axes, the lines and their letters.
struct Plot<'a> {
    stage: &'a Stage,
    chart: &'a Chart,
    area: Rect,
    /// This is at least 1, since it is divided by.
    turns: usize,
}

impl<'a> Plot<'a> {
    fn new(stage: &'a Stage, chart: &'a Chart, area: Rect) -> Self {
        let most_values = chart.series.iter().map(|series| series.values.len()).max().unwrap_or(0);
        Self { stage, chart, area, turns: most_values.saturating_sub(1).max(1) }
    }

    fn at(&self, turn: usize, value: f32) -> Point {
        let size = self.area.size();
        let x = self.area.min.x + size.x * turn as f32 / self.turns as f32;
        let y = self.area.max.y - size.y * value;
        point(x, y)
    }

    fn draw(&self) -> El {
        group("chart")
            .fill(self.stage.theme().soft_ink)
            .child(self.bands())
            .children(self.levels())
            .children(self.ticks())
            .children(self.all_series())
    }

    fn bands(&self) -> El {
        let bands = self.chart.deals().map(|turn| [(turn, 0.0), (turn, 1.0)]);
        deal_bands(self.stage, self.through(bands))
    }

    fn levels(&self) -> Vec<El> {
        let mut parts = Vec::new();
        for percent in LEVEL_PERCENTS {
            let value = f32::from(percent) / 100.0;
            let left = self.at(0, value);
            let right = self.at(self.turns, value);
            parts.push(line(&[left, right], self.stage.theme().track_edge, LEVEL_WIDTH));
            parts.push(small(left - point(LABEL_GAP, 0.0), Anchor::End, &format!("{percent}%")));
        }
        parts
    }

    fn ticks(&self) -> impl Iterator<Item = El> {
        let most_ticks = self.area.size().x as usize / LEAST_TICK_SPACING;
        let turns = (0..=self.turns).step_by(tick_step(self.turns, most_ticks));
        turns.map(|turn| {
            let under_axis = self.at(turn, 0.0) + point(0.0, TEXT_SIZE);
            small(under_axis, Anchor::Middle, &(self.chart.opening_number + turn).to_string())
        })
    }

    /// The series go from the lowest ending up, so that each letter can stand above the last.
    fn all_series(&self) -> Vec<El> {
        let mut lowest_first: Vec<&Series> = self.chart.series.iter().collect();
        lowest_first.sort_by(|a, b| a.last_value().total_cmp(&b.last_value()));
        let mut parts = Vec::new();
        let mut letter_y = f32::INFINITY;
        for (index, series) in lowest_first.iter().enumerate() {
            let letters_above = lowest_first.len() - 1 - index;
            let highest = self.area.min.y + letters_above as f32 * TEXT_SIZE;
            let line_end = self.at(self.turns, series.last_value());
            letter_y = line_end.y.max(highest).min(letter_y - TEXT_SIZE);

            let colour = paint(self.stage, series.seat).line;
            parts.push(series_line(self.stage, series.seat, self.through(series.stretches())));
            parts.push(deal_steps(self.through(series.steps()), colour));
            parts.extend(series.blunders.iter().filter_map(|&turn| self.blunder(series, turn)));
            parts.push(self.letter(series.seat, letter_y));
        }
        parts
    }

    /// A path of separate pieces, each through its turns and values.
    fn through(&self, pieces: impl IntoIterator<Item = impl AsRef<[Reading]>>) -> Path {
        pieces.into_iter().fold(Path::default(), |path, piece| {
            path.polyline(piece.as_ref().iter().map(|&(turn, value)| self.at(turn, value)))
        })
    }

    fn blunder(&self, series: &Series, turn: usize) -> Option<El> {
        let at = self.at(turn, *series.values.get(turn)?);
        let dot = circle(at, BLUNDER_RADIUS).fill(paint(self.stage, series.seat).fill);
        Some(dot.stroke(self.stage.theme().ink, BLUNDER_EDGE_WIDTH))
    }

    fn letter(&self, seat: Seat, y: f32) -> El {
        let at = point(self.area.max.x + LABEL_GAP, y);
        let initial = self.stage.composer.lettering.initials[seat.index()];
        let letter = text::line(at, Font::bold(TEXT_SIZE), Anchor::Start, initial);
        letter.fill(paint(self.stage, seat).line)
    }
}
