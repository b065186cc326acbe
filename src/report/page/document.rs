//! A game as the page knows it, whichever host it comes from.

use askama::Template;
use serde::Serialize;

use super::builder::{Builder, Hands};
use super::caption::{Line, without_code};
use super::colour::colour_id;
use super::data::{Data, FrameJson};
use super::list::list;
use super::report;
use super::steps::{Narrator, Shown, Step, turn_address};
use crate::analysis::{Review, retries};
use crate::diagram::Picture;
use crate::evaluation::Exercise;
use crate::replay::{Game, TurnAt};
use crate::report::exercise::Played;
use crate::report::pictures::{Illustrator, Subject};
use crate::report::result_card::ResultCard;
use crate::report::review::comparison;
use crate::rules::Seat;
use crate::source::drawable;
use crate::words::analysis::percent;
use crate::words::explain::rule_text;
use crate::words::page::{Label, plain_from};
use crate::words::{Voice, capitalised};

#[derive(Serialize)]
struct Player {
    colour: &'static str,
    label: String,
    /// In an analysis, their mistakes to try again.
    retries: Vec<Retry>,
}

#[derive(Serialize)]
struct Retry {
    title: String,
    played: Played,
}

/// HTML, which a saved page also shows with no script.
#[derive(Serialize, Default)]
pub(super) struct Parts {
    pub list: String,
    pub result: Option<String>,
    pub chart: Option<String>,
    pub report: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct Document<'a> {
    title: String,
    /// The SVG into which the frames are drawn.
    board: String,
    players: Vec<Player>,
    steps: Vec<Step<'a>>,
    last_turn: usize,
    has_known_hands: bool,
    house_rules: Vec<String>,
    /// The result card, as SVG.
    card: Option<String>,
    pub(super) parts: Option<Parts>,
    /// A frame for each step. Without it, the page asks for one at a time.
    data: Option<Data>,
}

#[derive(Template)]
#[template(path = "page/result.html", config = ".askama.toml")]
struct ResultHtml<'a> {
    card: &'a ResultCard,
    voice: Voice<'a>,
}

/// A game with all that is to be told of it.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub illustrator: &'a Illustrator<'a>,
    pub review: Option<&'a Review>,
    pub hands: Hands,
}

fn has_known_hands(game: &Game) -> bool {
    let mut tables = game.frames.iter().map(|frame| &frame.before).chain(&game.outcome.table);
    tables.any(|table| table.players().iter().any(|seat| table.hand(seat).is_known()))
}

impl<'a> Reading<'a> {
    /// A game that is being played has its review only for the result card.
    fn narrator(self) -> Narrator<'a> {
        let Illustrator { game, voice, .. } = *self.illustrator;
        let review = self.review.filter(|_| self.hands == Hands::Open);
        Narrator { game, review, voice, hands: self.hands }
    }

    fn frame(self, builder: &mut Builder<'_>, step: &Step<'_>) -> FrameJson {
        let Narrator { game, review, voice, .. } = self.narrator();
        let illustrator = self.illustrator;
        let mut frame = match step.shown {
            Shown::Opening => {
                builder.still_frame(illustrator.untold_picture(Subject::Turn(0), &[]))
            }
            Shown::Turn(TurnAt::Main(index)) => {
                builder.turn_frame(Subject::Turn(index + 1), &game.frames[index], &step.caption)
            }
            Shown::Turn(TurnAt::Side(index)) => builder.turn_frame(
                Subject::SideTurn(index),
                &game.side_frames[index],
                &step.caption,
            ),
            Shown::Error => {
                let mut picture = illustrator.untold_picture(Subject::Error, &[]);
                // The message and the line name the holes that matter, and the hints name many more.
                picture.captions.truncate(2);
                picture.subtitle = Some(voice.error_after(game.outcome.turns));
                builder.still_frame(picture)
            }
            Shown::Comparison(index, verdict) => {
                builder.still_frame(comparison(illustrator, index, verdict))
            }
            Shown::Supposed(ref turn) => {
                builder.moving_frame(illustrator.supposed_turn(turn), turn, &step.caption)
            }
        };
        frame.caption = step.caption.clone();
        if let (Shown::Turn(TurnAt::Main(index)), Some(review)) = (&step.shown, review) {
            let chance = |seat: Seat| percent(review.turns[*index].after[seat.index()]);
            frame.chances = voice.header.players.iter().map(chance).collect();
        }
        frame
    }

    fn retries(self, seat: Seat) -> Vec<Retry> {
        let Narrator { game, review: Some(review), voice, .. } = self.narrator() else {
            return Vec::new();
        };
        let retry = |(index, exercise): (usize, Exercise)| {
            let frame = &game.frames[index];
            let picture = self.illustrator.plain_picture(&frame.before);
            // The other hands were hidden from the player.
            let picture = Picture { plates: Vec::new(), ..picture };
            let title = voice.turn_in_question(frame.turn.number, seat, frame.turn.play.card());
            Some(Retry { title, played: Played::new(&[self.illustrator], &exercise, picture)? })
        };
        retries(game, review, seat).into_iter().filter_map(retry).collect()
    }

    /// None if there is no such step.
    pub(crate) fn one_frame(self, step: usize) -> Option<Data> {
        let mut builder = Builder::new(self.illustrator, self.hands);
        let frame = self.frame(&mut builder, self.narrator().steps().get(step)?);
        Some(builder.finish(vec![frame]))
    }

    /// It has its frames if the hands are open.
    pub(crate) fn document(self) -> Document<'a> {
        let narrator = self.narrator();
        let Narrator { game, voice, review, .. } = narrator;
        let mut steps = narrator.steps();
        let mut facts = voice.introduction();
        let card = ResultCard::of(game, self.review, voice);
        if card.is_some() {
            let link = Line::link(Label::SeeResult.text(voice.lang), "result".to_owned());
            steps[game.frames.len()].caption.push(link);
        }
        let data = (self.hands == Hands::Open).then(|| {
            let mut builder = Builder::new(self.illustrator, self.hands);
            let frames = steps.iter().map(|step| self.frame(&mut builder, step)).collect();
            let first_plain = builder.plain_from.map(|count| voice.header.turn_number(count));
            facts.extend(first_plain.map(|number| plain_from(voice.lang, number)));
            builder.finish(frames)
        });
        let parts = Parts {
            list: list(narrator, &steps, &facts),
            result: card.as_ref().and_then(|card| ResultHtml { card, voice }.render().ok()),
            chart: review.map(|review| report::chart_html(game, review, voice)),
            report: review.map(|review| report::report_html(game, review, voice)),
        };
        let player = |seat| Player {
            colour: colour_id(voice, seat),
            label: voice.label(seat),
            retries: self.retries(seat),
        };
        let effect =
            |rule| without_code(&capitalised(rule_text(rule, voice.lang).effect), voice.lang);
        Document {
            title: drawable(&voice.title(game.outcome.number)).into_owned(),
            board: self
                .illustrator
                .stage
                .skeleton(&self.illustrator.untold_picture(Subject::Turn(0), &[])),
            players: voice.header.players.iter().map(player).collect(),
            steps,
            last_turn: game.frames.len(),
            has_known_hands: self.hands == Hands::Open && has_known_hands(game),
            house_rules: voice.header.rules.house.iter().map(effect).collect(),
            card: card.map(|card| card.svg(self.illustrator)),
            parts: Some(parts),
            data,
        }
    }
}
