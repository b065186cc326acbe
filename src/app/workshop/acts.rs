//! The lines that each act on the board writes.

use super::beginnings::begin;
use super::draft::{Draft, Entry, Role};
use super::edit::{Edit, Outcome, inserted, written};
use super::messages::{Act, AimJson, Lit};
use super::view::theme;
use crate::evaluation::{Decision, Task};
use crate::notation::{Keyword, Kind, title};
use crate::play::{Branch, Hole, attempted, branches, holes, one_line, options};
use crate::replay::{Annotation, Problem, Record};
use crate::report::Illustrator;
use crate::report::exercise::Played;
use crate::report::page::sentence;
use crate::rules::{Aim, Goal, MAX_GOAL_CARDS, Place, Rank, Seat, Spot, Table};
use crate::source::Patch;
use crate::words::Voice;
use crate::words::page::Label;
use crate::words::workshop::{Remark, crossed_out, solution_count};

/// A study with a picture that can be drawn.
struct Board<'a> {
    draft: &'a Draft,
    table: Table,
    holes: Vec<Hole>,
    voice: Voice<'a>,
}

impl Board<'_> {
    fn written(&self, record: Record<'_>) -> String {
        written(self.voice.header, &self.table, record)
    }

    fn edit(&self, patches: Vec<Patch>) -> Edit {
        Edit { patches, line: self.draft.line(), adds_line: true, remark: None }
    }

    fn replaced(&self, entry: &Entry, text: String) -> Edit {
        let comment = entry.comment.as_ref().map(|comment| format!("  #{comment}"));
        let text = text + &comment.unwrap_or_default();
        self.edit(vec![Patch::Replace { line: entry.line, text }])
    }

    /// The line after the picture's last of these kinds.
    fn below(&self, roles: &[Role]) -> u64 {
        let last = self.draft.parts().iter().rfind(|entry| roles.contains(&entry.role));
        last.map_or(self.draft.line(), |entry| entry.line) + 1
    }

    fn drawn(&self, annotation: &Annotation) -> Edit {
        let line = self.below(&[Role::Zoom, Role::Drawing]);
        self.edit(inserted(line, [self.written(Record::Annotation(annotation))]))
    }

    /// Rewrites the line that gives this player's marbles or cards, or else adds one above the picture.
    fn set(&self, role: Role, record: Record<'_>) -> Edit {
        let (setting, text) = (self.draft.setting(), self.written(record));
        let mut own = setting.iter().chain(self.draft.parts()).filter(|entry| entry.role == role);
        if let Some(entry) = own.next_back() {
            return Edit { adds_line: false, ..self.replaced(entry, text) };
        }
        let placed = setting.iter().rfind(|entry| matches!(entry.role, Role::Place(_)));
        let first_use =
            setting.iter().find(|entry| matches!(entry.role, Role::Hand(_) | Role::Goal));
        let line = placed.map(|entry| entry.line + 1).or(first_use.map(|entry| entry.line));
        let patches = inserted(line.unwrap_or(self.draft.line()), [text]);
        Edit { patches, line: self.draft.line() + 1, adds_line: false, remark: None }
    }

    fn spot(&self, hole: usize) -> Option<Spot> {
        let Hole { owner, place } = *self.holes.get(hole)?;
        let section = |hole| self.table.rules().board.locate(hole).0;
        let owner = if let Place::Track(hole) = place { section(hole) } else { owner? };
        Some(Spot::Place(owner, place))
    }

    fn refused(&self, label: Label) -> Option<Outcome> {
        Some(Outcome::Refused(label.text(self.draft.lang).to_owned()))
    }

    fn shift(&self, from: Hole, to: Hole) -> Option<Outcome> {
        let Some(seat) = from.occupant(&self.table) else {
            return Some(Outcome::Refused(Remark::NoneLeft.text(self.draft.lang).to_owned()));
        };
        if !to.admits(seat) {
            return self.refused(Label::NotYours);
        }
        let mut places: Vec<Place> = self.table.position().in_play(seat).collect();
        places.retain(|&place| place != from.place);
        places.extend(Some(to.place).filter(|&place| place != Place::Bench));
        Some(Outcome::Edit(self.set(Role::Place(seat), Record::Place(seat, &places))))
    }

    fn lit(&self, seat: Seat, branch: &Branch) -> Option<Lit> {
        let wanted = Hole::new(seat, branch.tap.place()?);
        let (badge, label) = self.voice.plain_tap(&self.table, seat, branch.tap);
        Some(Lit { hole: self.holes.iter().position(|&hole| hole == wanted)?, badge, label })
    }

    /// Follows the taps among the legal moves. Taps that leave those are drawn crossed out.
    fn draw_move(&self, rank: Rank, taps: &[Hole]) -> Option<Outcome> {
        let (table, card) = (&self.table, rank.into());
        let seat = taps.first()?.occupant(table)?;
        let (first, _) = branches(table, seat, rank);
        let mut open = Some(&first);
        for &hole in taps {
            let is_tapped = |branch: &&Branch| {
                branch.tap.place().is_some_and(|place| Hole::new(seat, place) == hole)
            };
            // On a marble, a jack is taken to swap with it, which comes last.
            let branch = open.and_then(|open| open.iter().rfind(is_tapped));
            let settled = branch.and_then(|branch| branch.settles);
            if let Some(Decision::Move(choice)) =
                settled.map(|index| options(table, seat, rank)[index])
            {
                return Some(Outcome::Edit(self.drawn(&Annotation::Legal {
                    seat,
                    card,
                    legal: choice.legal,
                })));
            }
            open = branch.map(|branch| &branch.next);
        }
        if let Some(open) = open {
            return Some(Outcome::Lit(
                open.iter().filter_map(|next| self.lit(seat, next)).collect(),
            ));
        }
        let Some(intent) = attempted(table, seat, rank, taps) else {
            return self.refused(Label::NotYours);
        };
        Some(Outcome::Edit(match table.mover(seat).judge_counterexample(rank, &intent) {
            Ok(legal) => self.drawn(&Annotation::Legal { seat, card, legal }),
            Err(refusal) => Edit {
                remark: Some(crossed_out(self.draft.lang, &self.voice.why_not(seat, refusal))),
                ..self.drawn(&Annotation::Illegal { seat, card, intent, refusal })
            },
        }))
    }

    fn zoom(&self, section: Option<Seat>) -> Option<Edit> {
        let zoomed = self.draft.panel()?.annotations.iter().flat_map(|drawn| match drawn {
            Annotation::Zoom(seats) => &seats[..],
            _ => &[],
        });
        let mut seats: Vec<Seat> = zoomed.copied().filter(|_| section.is_some()).collect();
        let had_it = section.is_some_and(|seat| seats.contains(&seat));
        seats.retain(|&seat| Some(seat) != section);
        seats.extend(section.filter(|_| !had_it));
        let old = self.draft.parts().iter().filter(|entry| entry.role == Role::Zoom);
        let mut patches: Vec<Patch> = old.map(|entry| Patch::Remove { line: entry.line }).collect();
        if !seats.is_empty() {
            let text = self.written(Record::Annotation(&Annotation::Zoom(seats)));
            patches.extend(inserted(self.draft.line() + 1, [text]));
        }
        Some(self.edit(patches))
    }

    /// It begins with the same zoom.
    fn panel(&self) -> Option<Edit> {
        let line = self.draft.parts().last()?.line + 1;
        let zooms = self.draft.parts().iter().filter(|entry| entry.role == Role::Zoom);
        let texts = [self.written(Record::Panel(None))].into_iter();
        let patches = inserted(line, texts.chain(zooms.map(|entry| entry.text.clone())));
        Some(Edit { line, ..self.edit(patches) })
    }

    fn caption(&self, caption: Option<&str>) -> Option<Edit> {
        let entry = self.draft.parts().first()?;
        let record = match self.draft.panel_at()? {
            (figure, 0) => Record::Figure { name: &self.draft.game.figures[figure].name, caption },
            _ => Record::Panel(caption),
        };
        Some(self.replaced(entry, self.written(record)))
    }

    fn title(&self, text: &str) -> Option<Edit> {
        let entry = self.draft.entries.iter().find(|entry| entry.role == Role::Begin)?;
        let keyword = Keyword::Study.text(self.voice.header.lang.unwrap_or_default());
        Some(self.replaced(entry, format!("{keyword} {}", title(text)).trim_end().to_owned()))
    }

    fn prose(&self, text: &str) -> Option<Edit> {
        let last = self.draft.parts().last()?;
        let gap = (last.role == Role::Prose).then_some("");
        let texts = gap.into_iter().chain([text]).map(|text| self.written(Record::Prose(text)));
        Some(self.edit(inserted(last.line + 1, texts)))
    }

    /// It allows the fewest cards with which the goal can be met.
    fn goal(&self, seat: Seat, aim: Aim) -> Outcome {
        let earlier = self.draft.game.task.iter().filter(|task| task.seat == seat);
        let earlier: Vec<Goal> = earlier.flat_map(|task| task.goals.clone()).collect();
        let held = self.table.hand(seat).len().clamp(1, usize::from(MAX_GOAL_CARDS)) as u8;
        let mut refusal = String::new();
        for cards in 1..=if aim == Aim::Best { 1 } else { held } {
            let goal = Goal { aim, cards };
            let goals = earlier.iter().copied().chain([goal]).collect();
            match (Task { table: self.table, seat, goals }).solve() {
                Ok(exercise) => {
                    let line =
                        self.below(&[Role::Zoom, Role::Drawing, Role::Goal, Role::Hand(seat)]);
                    let is_new = earlier.iter().all(|old| old.aim != aim);
                    let texts = is_new.then(|| self.written(Record::Goal(seat, goal)));
                    let mut remark = solution_count(self.draft.lang, exercise.solution_count());
                    let mut drawn =
                        self.draft.panel().into_iter().flat_map(|panel| &panel.annotations);
                    if drawn.any(|drawn| matches!(drawn, Annotation::Legal { .. })) {
                        remark.extend([" ", Remark::ShowsMove.text(self.draft.lang)]);
                    }
                    return Outcome::Edit(Edit {
                        remark: Some(remark),
                        ..self.edit(inserted(line, texts))
                    });
                }
                Err(why) => {
                    let problem =
                        Problem::NoSolution { seat, goal, why, has_others: !earlier.is_empty() };
                    refusal =
                        sentence(&self.voice.problem(&problem).in_one_line(), self.draft.lang);
                }
            }
        }
        Outcome::Refused(refusal)
    }

    fn played(&self) -> Option<Outcome> {
        let theme = theme();
        let illustrator = Illustrator::new(&self.draft.game, self.draft.lang, &theme)?;
        let exercise = illustrator.exercise.as_ref()?;
        let played = Played::new(&[&illustrator], exercise, illustrator.exercise_picture())?;
        Some(Outcome::Played(played.into()))
    }

    fn hand(&self, seat: Seat, dealt: Option<Rank>, dropped: Option<usize>) -> Edit {
        let held = self.table.hand(seat).cards().into_iter().enumerate();
        let kept = held.filter(|&(index, _)| Some(index) != dropped).map(|(_, card)| card);
        let cards: Vec<_> = kept.chain(dealt.map(Into::into)).collect();
        self.set(Role::Hand(seat), Record::Hand(seat, &cards))
    }

    fn act(&self, act: &Act) -> Option<Outcome> {
        let hole = |index: &usize| self.holes.get(*index).copied();
        let player = |index: &usize| self.table.players().iter().nth(*index);
        Some(Outcome::Edit(match act {
            Act::Shift { from, to } => return self.shift(hole(from)?, hole(to)?),
            Act::Move { rank, taps } => {
                let taps: Option<Vec<Hole>> = taps.iter().map(hole).collect();
                return self.draw_move(*Rank::ALL.get(*rank)?, &taps?);
            }
            Act::Label { hole, text } => self.drawn(&match one_line(text) {
                Some(text) => Annotation::Label(self.spot(*hole)?, text, None),
                None => Annotation::Mark(vec![self.spot(*hole)?]),
            }),
            Act::Arrow { from, to, text } => {
                self.drawn(&Annotation::Arrow(self.spot(*from)?, self.spot(*to)?, one_line(text)))
            }
            Act::Zoom(section) => self.zoom(section.and_then(|index| Seat::all().nth(index)))?,
            Act::Panel => self.panel()?,
            Act::Caption(typed) => self.caption(one_line(typed).as_deref())?,
            Act::Title(typed) => self.title(&one_line(typed).unwrap_or_default())?,
            Act::Prose(typed) => self.prose(&one_line(typed)?)?,
            Act::Deal { player: who, rank } => {
                self.hand(player(who)?, Some(*Rank::ALL.get(*rank)?), None)
            }
            Act::Drop { player: who, card } => self.hand(player(who)?, None, Some(*card)),
            Act::Goal { player: who, aim } => {
                let seat = player(who)?;
                let aim = match aim {
                    AimJson::Takes => Aim::Takes,
                    AimJson::Home => Aim::Home,
                    AimJson::Out => Aim::Out,
                    AimJson::Best => Aim::Best,
                    AimJson::At(index) => match hole(index)? {
                        hole if hole.admits(seat) && hole.place != Place::Bench => {
                            Aim::At(hole.place)
                        }
                        _ => return self.refused(Label::NotYours),
                    },
                };
                return Some(self.goal(seat, aim));
            }
            Act::Play => return self.played(),
            Act::Remove(_) | Act::Begin(_) => return None,
        }))
    }
}

pub(super) fn outcome(draft: &Draft, act: &Act) -> Outcome {
    let header = draft.game.header();
    let refused = |remark: Remark| Outcome::Refused(remark.text(draft.lang).to_owned());
    let outcome = match (act, draft.table()) {
        (Act::Begin(turn), _) => begin(draft, turn.as_ref()),
        (&Act::Remove(line), _) => {
            let patches = vec![Patch::Remove { line }];
            let line = draft.line() - u64::from(line < draft.line());
            Some(Outcome::Edit(Edit { patches, line, adds_line: false, remark: None }))
        }
        (_, None) => return refused(Remark::MendFirst),
        _ if header.kind != Kind::Study => return refused(Remark::IsGame),
        (_, Some(table)) => {
            let voice = Voice::new(header, draft.lang);
            Board { draft, table, holes: holes(&table), voice }.act(act)
        }
    };
    outcome.unwrap_or_else(|| refused(Remark::NotDone))
}
