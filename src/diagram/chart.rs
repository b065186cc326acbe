//! The chart of win chances.

use super::element::{El, Path, circle, el, group, line, path, rect, text};
use super::font::{Weight, width};
use super::plane::{Point, Rect, point};
use super::stage::Stage;
use crate::rules::Seat;

/// For a theme with no tints, in which colours cannot tell the lines apart.
const DASHES: [Option<(f32, f32)>; 6] = [
    None,
    Some((7.0, 4.0)),
    Some((0.5, 4.0)),
    Some((13.0, 4.0)),
    Some((3.0, 4.0)),
    Some((7.0, 8.0)),
];
const TEXT: f32 = 13.0;
const LONGEST_LINE: usize = 1500;

pub(crate) struct Series {
    pub seat: Seat,
    pub name: String,
    /// From 0 to 1: at the opening, and after each turn.
    pub values: Vec<f32>,
    /// The turns that get a dot.
    pub blunders: Vec<usize>,
}

pub(crate) struct Chart {
    pub title: String,
    pub description: String,
    pub turn_label: &'static str,
    /// The number under the first value, which is not 0 in a fragment of a game.
    pub opening_number: usize,
    pub series: Vec<Series>,
}

fn tick_step(turns: usize, most_ticks: usize) -> usize {
    let mut steps = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    steps.find(|step| turns / step <= most_ticks).unwrap_or(turns)
}

impl Stage {
    /// Axes, lines and letters. The element with the id `plot` spans the turns.
    fn plot(&self, chart: &Chart, area: Rect) -> El {
        let theme = &self.theme;
        let turns =
            chart.series.iter().map(|series| series.values.len()).max().unwrap_or(0).max(2) - 1;
        let at = |turn: usize, value: f32| {
            point(
                area.min.x + area.size().x * turn as f32 / turns as f32,
                area.max.y - area.size().y * value,
            )
        };
        let levels = [0u8, 25, 50, 75, 100].into_iter().flat_map(|percent| {
            let (left, right) =
                (at(0, f32::from(percent) / 100.0), at(turns, f32::from(percent) / 100.0));
            let label = text(left - point(6.0, 0.0), TEXT, &format!("{percent}%"))
                .set("text-anchor", "end");
            [line(&[left, right], theme.track_edge, 0.7)]
                .into_iter()
                .chain((area.size().y > 150.0 || percent % 50 == 0).then_some(label))
        });
        let ticks = (0..=turns).step_by(tick_step(turns, area.size().x as usize / 70));
        let ticks = ticks.map(|turn| {
            text(at(turn, 0.0) + point(0.0, TEXT), TEXT, &(chart.opening_number + turn).to_string())
        });
        let mut plot = group("chart").fill(theme.soft_ink).children(levels).children(ticks);

        let mut ends: Vec<(f32, &Series)> = chart
            .series
            .iter()
            .map(|series| (series.values.last().copied().unwrap_or(0.0), series))
            .collect();
        ends.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut below = f32::INFINITY;
        for (index, (end, series)) in ends.iter().enumerate() {
            let paint = self.paint(series.seat);
            let stride = series.values.len().div_ceil(LONGEST_LINE);
            let kept = series
                .values
                .iter()
                .enumerate()
                .filter(|&(turn, _)| turn % stride == 0 || turn == turns);
            let points: Vec<Point> = kept.map(|(turn, &value)| at(turn, value)).collect();
            let dots = series.blunders.iter().map(|&turn| {
                circle(at(turn, series.values[turn]), 4.5).fill(paint.fill).stroke(theme.ink, 1.5)
            });
            below = at(turns, *end)
                .y
                .max(area.min.y + (ends.len() - 1 - index) as f32 * TEXT)
                .min(below - TEXT);
            let letter = text(
                point(area.max.x + 6.0, below),
                TEXT,
                self.lettering.initials[series.seat.index()],
            );
            plot = plot
                .child(self.series_line(series.seat, &points))
                .children(dots)
                .child(letter.fill(paint.line).bold().set("text-anchor", "start"));
        }
        let cursor = el("line")
            .set("id", "cursor")
            .set("y2", "100%")
            .stroke(theme.ink, 2.0)
            .set("visibility", "hidden");
        let backdrop = el("rect").set("width", "100%").set("height", "100%").set("fill", "none");
        plot.child(
            el("svg")
                .set("id", "plot")
                .frame(area)
                .set("overflow", "visible")
                .child(backdrop)
                .child(cursor),
        )
    }

    fn series_line(&self, seat: Seat, points: &[Point]) -> El {
        let data = points.iter().enumerate().fold(Path::default(), |data, (index, &at)| {
            data.to(if index == 0 { 'M' } else { 'L' }, &[at])
        });
        let stroke = path(data).outline(self.paint(seat).line, 2.0);
        match DASHES[seat.index()].filter(|_| self.theme.tint == 0.0) {
            Some((dash, gap)) => stroke.dashed(dash, gap),
            None => stroke,
        }
    }

    fn chart_page(&self, chart: &Chart, size: Point) -> El {
        let page = Rect { min: Point::default(), max: size };
        self.root(page)
            .child(el("title").content(&chart.title))
            .child(el("desc").content(&chart.description))
            .child(rect(page, 0.0).fill(self.theme.paper))
    }

    /// With no title or key, for the viewer.
    pub(crate) fn small_chart(&self, chart: &Chart) -> String {
        self.chart_page(chart, point(460.0, 126.0))
            .child(self.plot(chart, Rect { min: point(46.0, 12.0), max: point(424.0, 102.0) }))
            .to_string()
    }

    pub(crate) fn chart(&self, chart: &Chart) -> String {
        let (left, right) = (64.0, 900.0);
        let (mut key, mut at) =
            (group("key").set("text-anchor", "start").fill(self.theme.ink), point(left, 430.0));
        for series in &chart.series {
            let length = 56.0 + width(&series.name, TEXT + 1.0, Weight::Regular);
            if at.x > left && at.x + length > right {
                at = point(left, at.y + 22.0);
            }
            key = key
                .child(self.series_line(series.seat, &[at, at + point(28.0, 0.0)]))
                .child(text(at + point(36.0, 0.0), TEXT + 1.0, &series.name));
            at.x += length;
        }
        let size = point(950.0, at.y + 24.0);
        let title_size = (860.0 / width(&chart.title, 1.0, Weight::Bold)).min(19.0);
        self.chart_page(chart, size)
            .num("width", size.x)
            .num("height", size.y)
            .child(
                text(point(20.0, 26.0), title_size, &chart.title)
                    .fill(self.theme.ink)
                    .bold()
                    .set("text-anchor", "start"),
            )
            .child(self.plot(chart, Rect { min: point(left, 60.0), max: point(right, 370.0) }))
            .child(
                text(point((left + right) / 2.0, 404.0), TEXT, chart.turn_label)
                    .fill(self.theme.soft_ink),
            )
            .child(key)
            .to_string()
    }
}
