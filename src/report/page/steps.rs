//! The places that the page can show, and the ways between them: the opening, each turn, the error,
//! the turns of the variations, and for each graded turn the better move and its plan.

use serde::Serialize;

use super::builder::Hands;
use super::caption::{self, Line, Style};
use crate::analysis::{Review, TurnReview, Verdict};
use crate::evaluation::Grade;
use crate::replay::{Frame, Game, TurnAt};
use crate::report::review::sign_of;
use crate::rules::{self, Play, Seat};
use crate::words::page::Label;
use crate::words::{Coach, Voice};

pub(super) enum Shown<'a> {
    Opening,
    Turn(TurnAt),
    Error,
    /// The move played against the better one, with an index into the game's frames.
    Comparison(usize, &'a Verdict),
    /// The better move, or a later card of its plan.
    Supposed(Box<Frame>),
}

#[derive(Serialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mark {
    Capture,
    Home,
    Mistake,
    Noted,
    Warned,
    Suspect,
    Branch,
}

/// What the strip shows of a turn, and what the page needs in order to change it.
#[derive(Serialize)]
pub(super) struct TurnJson {
    pub number: u32,
    line: u64,
    player: usize,
    rank: Option<usize>,
    card: &'static str,
    note: Option<String>,
    pub grade: &'static str,
    /// Who deals, if it is a deal's first turn.
    deal: Option<String>,
    marks: Vec<Mark>,
}

#[derive(Serialize)]
pub(super) struct Step<'a> {
    /// What its link says, such as `turn-3` or `variation-1`.
    pub address: String,
    pub previous: Option<usize>,
    pub next: Option<usize>,
    /// The step of the main line at which the strip and the chart point.
    main: usize,
    pub turn: Option<TurnJson>,
    #[serde(skip)]
    pub shown: Shown<'a>,
    #[serde(skip)]
    pub caption: Vec<Line>,
}

pub(super) fn turn_address(count: usize) -> String {
    format!("turn-{count}")
}

pub(super) fn better_address(count: usize) -> String {
    format!("better-{count}")
}

fn variation_address(side_index: usize) -> String {
    format!("variation-{}", side_index + 1)
}

const ERROR_ADDRESS: &str = "error";

#[derive(Clone, Copy)]
pub(super) struct Narrator<'a> {
    pub game: &'a Game,
    pub review: Option<&'a Review>,
    pub voice: Voice<'a>,
    pub hands: Hands,
}

impl<'a> Step<'a> {
    fn new(address: String, main: usize, shown: Shown<'a>, caption: Vec<Line>) -> Self {
        Self { address, previous: None, next: None, main, turn: None, shown, caption }
    }

    fn mark(&mut self, mark: Mark) {
        if let Some(turn) = &mut self.turn {
            turn.marks.push(mark);
        }
    }
}

impl<'a> Narrator<'a> {
    /// The index of a turn's step.
    pub(super) fn index(self, at: TurnAt) -> usize {
        let has_error = !self.game.outcome.is_valid();
        match at {
            TurnAt::Main(index) => index + 1,
            TurnAt::Side(index) => self.game.frames.len() + 1 + usize::from(has_error) + index,
        }
    }

    pub(super) fn steps(self) -> Vec<Step<'a>> {
        let game = self.game;
        let mut steps = vec![self.opening()];
        steps.extend((0..game.frames.len()).map(|index| self.main_turn(index)));
        self.add_error(&mut steps);
        let main_line = 0..steps.len();
        chain(&mut steps, main_line);
        for index in 0..game.side_frames.len() {
            steps.push(self.side_turn(index, &steps));
        }
        for variation in &game.variations {
            let indices = variation.turns.iter().map(|&index| self.index(TurnAt::Side(index)));
            chain(&mut steps, indices.clone());
            let heading = self.voice.variation_heading(variation.replaces);
            let mut note = variation.note.as_ref().map(|note| Style::Note.line(note));
            for step in indices {
                steps[step]
                    .caption
                    .splice(..0, [Style::Deal.line(&heading)].into_iter().chain(note.take()));
            }
        }
        for graded in self.review.iter().flat_map(|review| review.graded()) {
            self.add_better_move(&mut steps, graded.index, graded.verdict);
        }
        steps
    }

    fn opening(self) -> Step<'a> {
        let said = self.game.opening().map(|table| self.voice.opening_caption(table));
        let mut caption = vec![Style::Plain.line(said.unwrap_or_default())];
        caption.extend(caption::warnings(self.game, 0, self.voice));
        Step::new(turn_address(0), 0, Shown::Opening, caption)
    }

    fn add_error(self, steps: &mut Vec<Step<'a>>) {
        let Some(error) = self.game.outcome.first_error() else { return };
        let mut links = Vec::new();
        for (count, text) in caption::suspects(self.game, self.voice) {
            let Some(step) = steps.get_mut(count) else {
                links.push(Style::Plain.line(text));
                continue;
            };
            step.mark(Mark::Suspect);
            step.caption.push(Style::Remark.line(&text));
            step.caption
                .push(Line::link(Label::SeeError.text(self.voice.lang), ERROR_ADDRESS.into()));
            links.push(Line::link(text, turn_address(count)));
        }
        let caption = caption::error(error, links, self.voice);
        steps.push(Step::new(ERROR_ADDRESS.into(), steps.len(), Shown::Error, caption));
    }

    fn player(self, seat: Seat) -> usize {
        self.game.header().players.iter().filter(|&player| player < seat).count()
    }

    fn turn(self, at: TurnAt, address: String, main: usize) -> Step<'a> {
        let Self { game, voice, .. } = self;
        let frame = game.frame(at);
        let (play, dealer) =
            (frame.turn.play, frame.before.dealer().filter(|_| frame.opens_deal()));
        let mut step = Step::new(address, main, Shown::Turn(at), Vec::new());
        step.previous = Some(frame.previous.map_or(0, |previous| self.index(previous)));
        step.turn = Some(TurnJson {
            number: voice.header.turn_number(frame.turn.number),
            line: frame.turn.line,
            player: self.player(frame.turn.seat),
            rank: play.card().map(|card| card.rank.index()),
            card: play
                .card()
                .map_or(if play == Play::Fold { "–" } else { "?" }, |card| card.rank.symbol()),
            note: frame.note.clone(),
            grade: "",
            deal: dealer.map(|dealer| voice.deals(dealer)),
            marks: Vec::new(),
        });
        step.caption.push(Style::Plain.line(match self.hands {
            Hands::Open => voice.turn(frame),
            Hands::Covered => voice.turn_briefly(frame),
        }));
        if let Some(note) = &frame.note {
            step.caption.push(Style::Note.line(note));
            step.mark(Mark::Noted);
        }
        if self.hands == Hands::Open {
            step.caption.extend(caption::crossed_out_reasons(frame, voice));
        }
        for variation in frame.variations.iter().map(|&index| &game.variations[index]) {
            let Some(&first) = variation.turns.first() else { continue };
            let text = voice.see_variation(variation.note.as_deref());
            step.caption.push(Line::link(text, variation_address(first)));
            step.mark(Mark::Branch);
        }
        step
    }

    /// `steps` are those above it. It stands by the turn at which its line of play left the game.
    fn side_turn(self, index: usize, steps: &[Step<'a>]) -> Step<'a> {
        let main = match self.game.side_frames[index].previous {
            None => 1,
            Some(TurnAt::Main(previous)) => previous + 2,
            Some(previous) => steps[self.index(previous)].main,
        };
        self.turn(TurnAt::Side(index), variation_address(index), main.min(self.game.frames.len()))
    }

    fn main_turn(self, index: usize) -> Step<'a> {
        let Self { game, voice, .. } = self;
        let frame = &game.frames[index];
        let mut step = self.turn(TurnAt::Main(index), turn_address(index + 1), index + 1);
        if frame.opens_deal() {
            let luck = self.review.and_then(|review| review.deal_before(game, index));
            let luck = luck.map(|deal| Style::Soft.line(voice.deal_step(&deal)));
            let heading = Style::Deal.line(voice.deal_heading(&frame.before));
            step.caption.splice(..0, [heading].into_iter().chain(luck));
        }
        let steps = frame.turn.play.legal_move().into_iter().flat_map(|legal| legal.steps());
        if steps.clone().any(|step| step.captured.is_some()) {
            step.mark(Mark::Capture);
        }
        if steps.clone().any(rules::Step::enters_home) {
            step.mark(Mark::Home);
        }
        let warnings = caption::warnings(game, index + 1, voice);
        if !warnings.is_empty() {
            step.mark(Mark::Warned);
        }
        step.caption.extend(warnings);
        if let Some(review) = self.review {
            self.add_verdict(&mut step, frame, &review.turns[index]);
        }
        step
    }

    fn add_verdict(self, step: &mut Step<'a>, frame: &Frame, review: &TurnReview) {
        let coach = Coach::of_turn(self.voice, self.game, frame);
        let said = review.verdict.as_ref().and_then(|verdict| coach.verdict(verdict));
        step.caption.extend(said.map(|text| Style::Remark.line(text)));
        if review.grade() >= Some(Grade::Mistake) {
            step.mark(Mark::Mistake);
        }
        if let Some(turn) = &mut step.turn {
            turn.grade = sign_of(review);
        }
    }

    fn add_better_move(self, steps: &mut Vec<Step<'a>>, index: usize, verdict: &'a Verdict) {
        let Self { game, voice, .. } = self;
        let frame = &game.frames[index];
        let coach = Coach::of_turn(voice, game, frame);
        let [better, played] = coach.comparison_key(verdict);
        let mut caption =
            Vec::from_iter(coach.mistake(verdict).map(|text| Style::Remark.line(text)));
        caption.extend([Style::Solid.line(better), Style::Dashed.line(played)]);
        caption.extend(coach.margin(verdict).map(|text| Style::Detail.line(text)));
        let (first, address) = (steps.len(), better_address(index + 1));
        let compared =
            Step::new(address.clone(), index + 1, Shown::Comparison(index, verdict), caption);
        steps.push(Step { previous: Some(index), ..compared });
        let plan = verdict.plan(frame);
        let cards = plan.len();
        for (count, supposed) in (1..).zip(plan) {
            let suffix = if count == 1 { String::new() } else { format!("-{count}") };
            let heading = Style::Deal.line(voice.plan_heading(count, cards));
            let caption = vec![heading, Style::Plain.line(voice.turn(&supposed))];
            let shown = Shown::Supposed(Box::new(supposed));
            steps.push(Step::new(format!("{address}-played{suffix}"), index + 1, shown, caption));
        }
        let line_of_play = first..steps.len();
        chain(steps, line_of_play);
    }
}

/// Makes these steps follow one another.
fn chain(steps: &mut [Step<'_>], indices: impl Iterator<Item = usize> + Clone) {
    for (earlier, later) in indices.clone().zip(indices.skip(1)) {
        steps[earlier].next = Some(later);
        steps[later].previous = Some(earlier);
    }
}
