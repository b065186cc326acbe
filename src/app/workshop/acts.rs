//! The lines that each act on the board writes.

use super::draft::{Draft, Entry, Role, studies};
use super::messages::{Act, AimJson, GameTurn, Lit};
use super::view::theme;
use crate::canonical::{Writer, study};
use crate::evaluation::{Decision, Task};
use crate::notation::{Keyword, Kind, Lang, figure_name, title};
use crate::play::{Branch, Hole, attempted, branches, holes, one_line, options};
use crate::replay::{Annotation, Game, Header, Problem, Record, Sink};
use crate::report::Illustrator;
use crate::report::exercise::Played;
use crate::report::page::sentence;
use crate::rules::{Aim, Goal, MAX_GOAL_CARDS, Place, Play, Rank, Seat, Spot, Table};
use crate::source::{GameText, Patch, lines};
use crate::words::Voice;
use crate::words::page::Label;
use crate::words::workshop::{Remark, crossed_out, solution_count, study_title, turn_title};

pub(super) struct Edit {
    pub patches: Vec<Patch>,
    /// That of the picture to work on afterwards.
    pub line: u64,
    /// Whether it adds a line that must be right itself. A marble may be moved from under a drawing.
    pub adds_line: bool,
    pub remark: Option<String>,
}

pub(super) enum Outcome {
    Edit(Edit),
    Refused(String),
    Lit(Vec<Lit>),
    Played(Box<Played>),
}

fn inserted(line: u64, texts: impl IntoIterator<Item = String>) -> Vec<Patch> {
    texts.into_iter().map(|text| Patch::InsertAbove { line, text }).collect()
}

fn written(header: &Header, table: &Table, record: Record<'_>) -> String {
    let mut writer = Writer::continuing(header);
    writer.record(record, table);
    writer.into_lines().trim_end().to_owned()
}

fn free_figure_name(text: &str) -> String {
    let taken: Vec<String> = text.lines().filter_map(figure_name).map(str::to_lowercase).collect();
    let mut names = (taken.len() + 1..).map(|number| format!("fig-{number}"));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

/// Most acts draw on a figure, so a study that has none gets one.
pub(super) fn missing_figure(draft: &Draft, act: &Act) -> Option<Edit> {
    let needs_one = !matches!(act, Act::Remove(_) | Act::Begin(_) | Act::Play | Act::Title(_));
    let table = draft.table().filter(|_| needs_one && draft.picture.is_none())?;
    let answer = draft.entries.iter().find(|entry| entry.role == Role::Answer);
    let line = answer.map_or(draft.entries.last()?.line + 1, |entry| entry.line);
    let figure = Record::Figure { name: &free_figure_name(&draft.text), caption: None };
    let patches = inserted(line, [written(draft.game.header(), &table, figure)]);
    Some(Edit { patches, line, adds_line: true, remark: None })
}

/// A study that is the position before a turn, with the move drawn. It has no hands, since a game
/// that is under way keeps them secret.
fn study_of_turn(GameTurn { log, turn }: &GameTurn, name: &str, lang: Lang) -> Option<String> {
    let game = Game::replay(&studies(log).last()?);
    let frame = turn.checked_sub(1).and_then(|index| game.frames.get(index));
    let before = frame.map(|frame| &frame.before).or(game.opening())?;
    let mut table = Table::study(*before.rules(), before.players(), None);
    table.set_position(*before.position());
    let played = frame.and_then(|frame| match frame.turn.play {
        Play::Move(card, legal) => Some(Annotation::Legal { seat: frame.turn.seat, card, legal }),
        Play::Fold | Play::Unseen(_) => None,
    });
    let mut below = vec![Record::Figure { name, caption: None }];
    below.extend(played.as_ref().map(Record::Annotation));
    let title = turn_title(lang, &Voice::new(game.header(), lang).title(1), *turn);
    Some(study(&Header { date: None, ..game.header().clone() }, &table, title, &below, lang))
}

/// It has the board and the rules of the study that is being worked on.
fn empty_study(draft: &Draft, name: &str, lang: Lang) -> String {
    let usual = Game::replay(&GameText::alone(Keyword::Study.text(lang)));
    let header = if draft.is_drawn() { draft.game.header() } else { usual.header() };
    let table = Table::study(header.rules, header.players, None);
    let zoom = Annotation::Zoom(Vec::from_iter(header.players.first()));
    let below = [Record::Figure { name, caption: None }, Record::Annotation(&zoom)];
    let number = if draft.entries.is_empty() { 1 } else { studies(&draft.text).count() + 1 };
    study(header, &table, study_title(lang, number), &below, lang)
}

fn begin(draft: &Draft, turn: Option<&GameTurn>) -> Option<Outcome> {
    let lang = draft.game.header().lang.unwrap_or(draft.lang);
    let name = free_figure_name(&draft.text);
    let study = match turn {
        Some(turn) => study_of_turn(turn, &name, lang)?,
        None => empty_study(draft, &name, lang),
    };
    let gap = (!draft.text.trim().is_empty()).then(String::new);
    let texts: Vec<String> = gap.into_iter().chain(study.lines().map(str::to_owned)).collect();
    let line = (lines(draft.text.as_bytes()).count() + texts.len()) as u64;
    Some(Outcome::Edit(Edit {
        patches: inserted(u64::MAX, texts),
        line,
        adds_line: false,
        remark: None,
    }))
}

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
                    let remark = solution_count(self.draft.lang, exercise.solution_count());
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
