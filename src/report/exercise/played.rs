//! Everything that a pupil can tap in an exercise, and what comes of it. `web/page/exercise` plays
//! this, and knows no rule.

use serde::Serialize;

use super::answer::runner_up;
use crate::diagram::Picture;
use crate::evaluation::{Choice, Decision, Exercise, Judgement, Standing};
use crate::play::{Branch, Hole, Tap, attempted, branches, options};
use crate::report::pictures::Illustrator;
use crate::rules::{
    Aim, Card, MARBLES, Place, Position, Rank, Route, RouteKind, Seat, Seats, Table,
};
use crate::source::drawable;
use crate::words::Coach;
use crate::words::exercise::{Phrase, hint};
use crate::words::page::Label;
use crate::words::play::tap_prompt;

type Point = [i32; 2];

#[derive(Serialize, Clone)]
pub(crate) struct Played {
    task: String,
    /// The board as SVG, and perhaps again for a dark screen.
    boards: Vec<String>,
    is_zoomed: bool,
    /// The first is the beginning. Only those from which it can be solved are here.
    stages: Vec<Stage>,
    words: Words,
}

#[derive(Serialize, Clone)]
struct Words {
    tap_card: &'static str,
    hint: &'static str,
    answer: &'static str,
    again: &'static str,
    shown: &'static str,
}

#[derive(Serialize, Clone)]
struct Stage {
    cards: Vec<CardJson>,
    hint: String,
}

#[derive(Serialize, Clone)]
struct CardJson {
    text: String,
    is_red: bool,
    #[serde(flatten)]
    fork: Fork,
}

/// It has a result, or else more to tap.
#[derive(Serialize, Clone, Default)]
struct Fork {
    #[serde(skip_serializing_if = "str::is_empty")]
    prompt: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    next: Vec<TapJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<ResultJson>,
}

#[derive(Serialize, Clone)]
struct TapJson {
    /// A bench has several.
    points: Vec<Point>,
    /// The count of steps, for a landing.
    #[serde(skip_serializing_if = "String::is_empty")]
    badge: String,
    label: String,
    #[serde(flatten)]
    fork: Fork,
}

#[derive(Serialize, Clone)]
struct ResultJson {
    verdict: &'static str,
    lead: &'static str,
    text: String,
    /// The deed alone, for when the answer is shown. Only the hint's move has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<String>,
    ways: Vec<Way>,
    /// Where a refused move goes wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<usize>,
}

/// One marble's part in a move.
#[derive(Serialize, Clone)]
struct Way {
    points: Vec<Point>,
    /// `walk`, `leap`, or `leave` for a bench that is not in the picture.
    kind: &'static str,
}

struct Maker<'a> {
    illustrator: &'a Illustrator<'a>,
    exercise: &'a Exercise,
    seat: Seat,
    zoom: Seats,
    /// In the order of the stages.
    standings: Vec<Standing>,
}

/// One card at one stage.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    standing: &'a Standing,
    table: &'a Table,
    rank: Rank,
    options: &'a [Decision],
}

fn benched(position: &Position, seat: Seat) -> usize {
    MARBLES - position.in_play(seat).count()
}

impl Maker<'_> {
    fn point(&self, seat: Seat, place: Place, slot: usize) -> Point {
        self.illustrator.stage.coordinates(self.zoom, seat, place, slot)
    }

    fn ways(&self, position: &Position, routes: &[Route]) -> Vec<Way> {
        let mut on_bench: Vec<usize> = Seat::all().map(|seat| benched(position, seat)).collect();
        let way = |route: &Route| {
            let count = &mut on_bench[route.seat.index()];
            let is_leaving = route.kind == RouteKind::ToBench;
            let slot = if is_leaving { *count } else { count.saturating_sub(1) };
            *count =
                if route.kind == RouteKind::Out { slot } else { *count + usize::from(is_leaving) };
            let has_bench = self.zoom.is_empty() || self.zoom.contains(route.seat);
            let kind = match route.kind {
                RouteKind::Walk => "walk",
                RouteKind::ToBench if !has_bench => "leave",
                _ => "leap",
            };
            let point = |&place| self.point(route.seat, place, slot.min(MARBLES - 1));
            Way { points: route.places.iter().map(point).collect(), kind }
        };
        routes.iter().map(way).collect()
    }

    fn stage_of(&mut self, standing: Standing) -> usize {
        self.standings.iter().position(|known| *known == standing).unwrap_or_else(|| {
            self.standings.push(standing);
            self.standings.len() - 1
        })
    }

    fn result(
        &mut self,
        Attempt { standing, table, .. }: Attempt<'_>,
        choice: Choice,
    ) -> ResultJson {
        let Self { illustrator, exercise, seat, .. } = *self;
        let coach = Coach::new(illustrator.voice, illustrator.game, table, seat);
        let judgement = exercise.judge(standing, &choice);
        let text = match (judgement, &exercise.preference) {
            (Judgement::Misses(Aim::Best), Some(preference)) => {
                coach.not_best(&preference.fault_of(&choice))
            }
            (Judgement::Solves, _) => {
                let why = runner_up(illustrator, exercise).map(|why| format!(" {why}"));
                coach.attempt(choice, judgement) + &why.unwrap_or_default()
            }
            _ => coach.attempt(choice, judgement),
        };
        let (verdict, lead, stage) = match judgement {
            Judgement::Solves => ("solved", Phrase::Solved, None),
            Judgement::LeadsOn(next) => ("on", Phrase::GoOn, Some(self.stage_of(next))),
            Judgement::Misses(_) | Judgement::LeadsNowhere => ("wrong", Phrase::NotYet, None),
        };
        let is_hint = exercise.hint(standing).is_some_and(|hint| hint.is_like(&choice));
        let routes = choice.legal.routes(&table.rules().board, seat);
        ResultJson {
            verdict,
            lead: lead.text(illustrator.voice.lang),
            text,
            advice: is_hint.then(|| coach.solution_step(choice, standing.cards_played() == 0)),
            ways: self.ways(table.position(), &routes),
            obstacle: None,
            stage,
        }
    }

    /// Why this marble has no move with this card.
    fn refusal(
        &self,
        Attempt { table, rank, .. }: Attempt<'_>,
        place: Place,
    ) -> Option<ResultJson> {
        let voice = self.illustrator.voice;
        let intent = attempted(table, self.seat, rank, &[Hole::new(self.seat, place)])?;
        let mover = table.mover(self.seat);
        let refusal = mover.judge(rank, &intent).err()?;
        let routes = mover.attempt(rank, &intent);
        let stop = refusal.obstacle(&routes).or(routes.last().map(Route::to));
        Some(ResultJson {
            verdict: "refused",
            lead: Phrase::Forbidden.text(voice.lang),
            text: voice.why_not(self.seat, refusal),
            advice: None,
            ways: self.ways(table.position(), &routes),
            obstacle: stop.map(|place| self.point(self.seat, place, 0)),
            stage: None,
        })
    }

    fn tap(&self, table: &Table, tap: Tap, fork: Fork) -> TapJson {
        let voice = self.illustrator.voice;
        let place = tap.place().unwrap_or(Place::Bench);
        let (badge, label) = voice.plain_tap(table, self.seat, tap);
        let points =
            self.illustrator.stage.tap_points(self.zoom, table.position(), (self.seat, place));
        TapJson { points, badge, label, fork }
    }

    fn fork(&mut self, attempt: Attempt<'_>, branch: &Branch) -> Fork {
        if let Some(Decision::Move(choice)) = branch.settles.map(|index| attempt.options[index]) {
            return Fork { result: Some(self.result(attempt, choice)), ..Fork::default() };
        }
        let mut in_row: Vec<&Branch> = branch.next.iter().collect();
        in_row.sort_by_key(|next| next.tap.rank_in_row());
        let next = in_row.into_iter().map(|next| {
            let fork = self.fork(attempt, next);
            self.tap(attempt.table, next.tap, fork)
        });
        let next = next.collect();
        let prompt = tap_prompt(&branch.next, matches!(branch.tap, Tap::Landing(_)));
        let lang = self.illustrator.voice.lang;
        Fork { prompt: prompt.map_or("", |label| label.text(lang)), next, result: None }
    }

    /// Every marble can be tapped, since telling which may move is part of the exercise.
    fn card(&mut self, standing: &Standing, table: &Table, card: Card) -> CardJson {
        let (seat, rank) = (self.seat, card.rank);
        let attempt = Attempt { standing, table, rank, options: &options(table, seat, rank) };
        let (branches, _) = branches(table, seat, rank);
        let mut places = table.position().marbles(seat).to_vec();
        places.dedup();
        let next = places.into_iter().map(|place| {
            let fork = match branches.iter().find(|branch| branch.tap == Tap::Marble(place)) {
                Some(branch) => self.fork(attempt, branch),
                None => Fork { result: self.refusal(attempt, place), ..Fork::default() },
            };
            self.tap(table, Tap::Marble(place), fork)
        });
        let next = next.filter(|tap| tap.fork.result.is_some() || !tap.fork.next.is_empty());
        let next = next.collect();
        let prompt = Label::TapMarble.text(self.illustrator.voice.lang);
        CardJson {
            text: card.to_string(),
            is_red: card.suit.is_some_and(|suit| suit.is_red()),
            fork: Fork { prompt, next, result: None },
        }
    }

    fn stage(&mut self, standing: Standing) -> Stage {
        let table = self.exercise.table_at(&standing);
        let cards = self.exercise.cards_left(&standing);
        let lang = self.illustrator.voice.lang;
        let hinted = self.exercise.hint(&standing).map(|choice| hint(lang, choice.rank));
        Stage {
            cards: cards.into_iter().map(|card| self.card(&standing, &table, card)).collect(),
            hint: hinted.unwrap_or_default(),
        }
    }
}

impl Played {
    /// The first illustrator gives the words, and each draws the board once.
    pub(crate) fn new(
        illustrators: &[&Illustrator<'_>],
        exercise: &Exercise,
        picture: Picture,
    ) -> Option<Self> {
        let illustrator = *illustrators.first()?;
        let (seat, zoom) = (exercise.task.seat, picture.zoom);
        let standings = vec![exercise.start()];
        let mut maker = Maker { illustrator, exercise, seat, zoom, standings };
        let mut stages = Vec::new();
        while let Some(&standing) = maker.standings.get(stages.len()) {
            stages.push(maker.stage(standing));
        }
        // The cards are buttons here, the page has the caption, and a drawn move would go stale.
        let (captions, moves, swaps) = Default::default();
        let mut picture = Picture { title: None, captions, moves, swaps, ..picture };
        picture.plates.retain(|plate| plate.seat != seat);
        let picture = [picture];
        let say = |phrase: Phrase| phrase.text(illustrator.voice.lang);
        Some(Self {
            task: drawable(&illustrator.voice.task(&exercise.task)).into_owned(),
            boards: illustrators.iter().map(|each| each.stage.draw(&picture).svg).collect(),
            is_zoomed: !zoom.is_empty(),
            stages,
            words: Words {
                tap_card: say(Phrase::TapCard),
                hint: say(Phrase::Hint),
                answer: say(Phrase::ShowAnswer),
                again: say(Phrase::Again),
                shown: say(Phrase::AnswerShown),
            },
        })
    }
}
