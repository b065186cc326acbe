//! A doubt about a log, put on the board. It speaks of turns, and never of lines.

use serde::Serialize;

use super::page::{Builder, Data, Document, Hands, Reading, Style};
use super::pictures::{Illustrator, plates, shown_move};
use crate::diagram::{MoveStyle, Picture, ShownMove, Theme};
use crate::notation::{Lang, Statement, parse_line_among};
use crate::repair::{Amendment, Asked, Certainty, Change, Repair};
use crate::replay::{Game, Header, Op, Parts, Resolved, check, resolve};
use crate::rules::{Action, Position, Table};
use crate::source::{GameText, Patch, patched};
use crate::words::Voice;
use crate::words::app::AppLabel;

#[derive(Serialize)]
struct Choice {
    text: String,
    /// A choice with a picture is looked at before it is taken.
    view: Option<Data>,
}

#[derive(Serialize)]
pub(crate) struct DoubtJson<'a> {
    document: Document<'a>,
    view: Data,
    choices: Vec<Choice>,
}

pub(crate) struct Doubts<'a> {
    illustrator: Illustrator<'a>,
    log: &'a str,
}

/// The count of the turn that stands on a line, or would.
fn turn_on(line: u64, log: &str, header: &Header) -> u32 {
    let names = header.listed_names();
    let is_turn = |text: &&str| {
        parse_line_among(text, &names)
            .is_ok_and(|line| matches!(line.statement, Some(Statement::Turn(_))))
    };
    log.lines().take(line.saturating_sub(1) as usize).filter(is_turn).count() as u32 + 1
}

fn in_words(amendment: &Amendment, log: &str, voice: Voice<'_>) -> String {
    voice.amendment_by_turn(amendment, turn_on(amendment.line(), log, voice.header))
}

/// The edits that were made without asking.
pub(crate) fn mended(repair: &Repair, log: &str, lang: Lang) -> Vec<String> {
    let voice = Voice::new(&repair.header, lang);
    let unasked = repair.made().filter(|proposal| proposal.certainty == Certainty::Sure);
    unasked.map(|proposal| in_words(&proposal.amendment, log, voice)).collect()
}

fn patch_of(change: &Change) -> Patch {
    let (line, text) = (change.line, change.new.clone().unwrap_or_default());
    if change.old.is_some() {
        Patch::Replace { line, text }
    } else {
        Patch::InsertAbove { line, text }
    }
}

impl<'a> Doubts<'a> {
    /// None if the game has no board.
    pub(crate) fn new(game: &'a Game, log: &'a str, lang: Lang) -> Option<Self> {
        Some(Self { illustrator: Illustrator::new(game, lang, Theme::wood())?, log })
    }

    /// With these changes made. If an error stands above the line, it is the position there.
    fn position_above(&self, line: u64, changes: &[&Change]) -> Position {
        let above: String =
            self.log.split_inclusive('\n').take(line.saturating_sub(1) as usize).collect();
        let patches =
            changes.iter().filter(|change| change.line < line).map(|change| patch_of(change));
        let mended = patched(above.as_bytes(), patches.collect());
        let table = check(&GameText::alone(&String::from_utf8_lossy(&mended))).table;
        let is_same_board =
            |table: &Table| table.rules().board == self.illustrator.voice.header.rules.board;
        table.filter(is_same_board).map(|table| *table.position()).unwrap_or_default()
    }

    fn move_of(&self, text: &str, position: &Position) -> Option<ShownMove> {
        let header = self.illustrator.voice.header;
        let statement = parse_line_among(text, &header.listed_names()).ok()?.statement?;
        let mut parts = Parts::default();
        let Resolved::Op(Op::Turn(seat, Action::Move(card, intent))) =
            resolve(header, &statement, text, &mut parts).ok()?
        else {
            return None;
        };
        let legal = header.rules.mover(position, seat).judge(card.rank, intent).ok()?;
        Some(shown_move(&header.rules.board, seat, card, legal, MoveStyle::Possible))
    }

    /// The board before a line, with the move of `turn` if it has one.
    fn view(&self, line: u64, position: Position, turn: Option<&str>, question: &str) -> Data {
        let voice = self.illustrator.voice;
        let table = voice.header.table();
        let picture = Picture {
            position,
            players: voice.header.players,
            subtitle: Some(voice.turn_heading(turn_on(line, self.log, voice.header), &table)),
            plates: plates(&table, None, &[], voice),
            moves: turn.and_then(|turn| self.move_of(turn, &position)).into_iter().collect(),
            ..Picture::default()
        };
        let mut builder = Builder::new(&self.illustrator, Hands::Covered);
        let mut frame = builder.still_frame(picture);
        frame.caption.push(Style::Prompt.line(question));
        builder.finish(vec![frame])
    }

    fn doubt(&'a self, view: Data, choices: Vec<Choice>) -> DoubtJson<'a> {
        let reading =
            Reading { illustrator: &self.illustrator, review: None, hands: Hands::Covered };
        DoubtJson { document: reading.document(), view, choices }
    }

    /// `words` are the mark's: its best reading, and after a `#` what was written.
    pub(crate) fn of_mark(&'a self, line: u64, words: &str) -> DoubtJson<'a> {
        let voice = self.illustrator.voice;
        let (turn, written) =
            words.split_once('#').map_or((words, None), |(turn, rest)| (turn, Some(rest.trim())));
        let view = self.view(
            line,
            self.position_above(line, &[]),
            Some(turn),
            &voice.was_it_a_turn(turn.trim(), written),
        );
        let choice =
            |label: AppLabel| Choice { text: label.text(voice.lang).to_owned(), view: None };
        self.doubt(view, vec![choice(AppLabel::WasTurn), choice(AppLabel::WasNoTurn)])
    }

    pub(crate) fn of_repair(&'a self, repair: &Repair, asked: &Asked<'_>) -> DoubtJson<'a> {
        let voice = self.illustrator.voice;
        let made: Vec<&Change> =
            repair.made().flat_map(|proposal| &proposal.amendment.changes).collect();
        let position = |line| {
            asked.open.map_or_else(|| self.position_above(line, &made), |open| open.position)
        };
        let question = match asked.open {
            Some(open) => voice.which_move(&open.text),
            None if asked.choices.len() == 1 => AppLabel::DidThisHappen.text(voice.lang).to_owned(),
            None => AppLabel::WhichHappened.text(voice.lang).to_owned(),
        };
        let choice = |amendment: &Amendment| {
            let line = amendment.line();
            let turn = amendment.changes.iter().find_map(|change| change.new.as_deref());
            let text = if asked.open.is_some() {
                voice.reading(amendment)
            } else {
                in_words(amendment, self.log, voice)
            };
            Choice { text, view: Some(self.view(line, position(line), turn, &question)) }
        };
        let first = asked.choices.first().map_or(0, Amendment::line);
        self.doubt(
            self.view(first, position(first), None, &question),
            asked.choices.iter().map(choice).collect(),
        )
    }
}
