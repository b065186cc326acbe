//! A lesson's text, with the study and the picture that are being worked on.

use super::messages::{Fault, Listed};
use crate::notation::{Drawing, Keyword, Lang, Statement, leading_keyword, parse_line_among};
use crate::replay::{Game, Header, Panel};
use crate::report::page::sentence;
use crate::rules::{Seat, Table};
use crate::source::{GameText, Games, Patch, decode_line, drawable, lines, patched};
use crate::words::Voice;

/// So many drawing lines with an error are left out before the picture is given up.
const MOST_LEFT_OUT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Begin,
    Place(Seat),
    Hand(Seat),
    Turn,
    /// A `figure` or a `panel` line.
    Picture,
    Zoom,
    Drawing,
    Goal,
    Prose,
    Answer,
    Other,
}

/// A line that is not blank.
pub(super) struct Entry {
    pub line: u64,
    pub role: Role,
    pub text: String,
    pub comment: Option<String>,
}

pub(super) struct Draft {
    pub text: String,
    pub lang: Lang,
    /// Without the drawing lines and goals that have an error.
    pub game: Game,
    pub study: GameText,
    pub faults: Vec<Fault>,
    pub entries: Vec<Entry>,
    /// An index into `entries`.
    pub picture: Option<usize>,
}

fn role(statement: &Statement<'_>, header: &Header) -> Option<Role> {
    Some(match statement {
        Statement::Begin(..) => Role::Begin,
        Statement::Place(player, _) => Role::Place(header.find_player(&player.value)?),
        Statement::Hand(player, _) => Role::Hand(header.find_player(&player.value)?),
        Statement::Turn(_) | Statement::Variation(_) | Statement::End => Role::Turn,
        Statement::Figure(..) | Statement::Panel(_) => Role::Picture,
        Statement::Drawing(Drawing::Zoom(_)) => Role::Zoom,
        Statement::Drawing(_) => Role::Drawing,
        Statement::Goal(..) => Role::Goal,
        Statement::Prose(_) => Role::Prose,
        Statement::Answer => Role::Answer,
        _ => Role::Other,
    })
}

fn entries(study: &GameText, header: &Header) -> Vec<Entry> {
    let names = header.listed_names();
    let entry = |(line, bytes): (u64, &[u8])| {
        let text = decode_line(bytes).into_owned();
        let parsed = parse_line_among(&text, &names).ok();
        let comment = parsed.as_ref().and_then(|parsed| parsed.comment).map(str::to_owned);
        let role = parsed.and_then(|parsed| role(&parsed.statement?, header));
        Entry { line, role: role.unwrap_or(Role::Other), text, comment }
    };
    let numbered = (study.first_line..).zip(lines(&study.bytes));
    numbered.map(entry).filter(|entry| !entry.text.trim().is_empty()).collect()
}

pub(super) fn studies(text: &str) -> impl Iterator<Item = GameText> {
    Games::new(text.as_bytes()).into_iter().flatten().flatten()
}

pub(super) fn first_fault(game: &Game, lang: Lang) -> Option<Fault> {
    let error = game.outcome.first_error()?;
    let said = Voice::new(game.header(), lang).problem(&error.problem).in_one_line();
    Some(Fault { line: error.line, text: drawable(&sentence(&said, lang)).into_owned() })
}

impl Draft {
    pub(super) fn at(text: String, line: u64, lang: Lang) -> Self {
        let study = studies(&text).take_while(|study| study.first_line <= line.max(1)).last();
        let study = study.unwrap_or_default();
        let mut game = Game::replay(&study);
        let entries = entries(&study, game.header());
        let mut faults = Vec::new();
        let mut rest = study.clone();
        while let Some(fault) = first_fault(&game, lang) {
            let role =
                entries.iter().find(|entry| entry.line == fault.line).map(|entry| entry.role);
            let line = fault.line + 1 - study.first_line.min(fault.line);
            faults.push(fault);
            let can_be_left_out = matches!(role, Some(Role::Drawing | Role::Zoom | Role::Goal));
            if !can_be_left_out || faults.len() > MOST_LEFT_OUT {
                break;
            }
            rest.bytes = patched(&rest.bytes, vec![Patch::Replace { line, text: String::new() }]);
            game = Game::replay(&rest);
        }
        let is_picture = |entry: &Entry| entry.role == Role::Picture;
        let above = entries.iter().rposition(|entry| is_picture(entry) && entry.line <= line);
        let picture = above.or_else(|| entries.iter().position(is_picture));
        Self { text, lang, game, study, faults, entries, picture }
    }

    pub(super) fn is_drawn(&self) -> bool {
        self.game.outcome.is_valid()
    }

    /// The line by which the picture is known.
    pub(super) fn line(&self) -> u64 {
        self.picture.map_or(self.study.first_line, |index| self.entries[index].line)
    }

    /// The indices of the picture's figure, and of its panel in that.
    pub(super) fn panel_at(&self) -> Option<(usize, usize)> {
        let above = self.entries[..self.picture?].iter();
        let count = above.filter(|entry| entry.role == Role::Picture).count();
        let figures = self.game.figures.iter().enumerate();
        figures
            .flat_map(|(index, figure)| (0..figure.panels.len()).map(move |panel| (index, panel)))
            .nth(count)
    }

    pub(super) fn panel(&self) -> Option<&Panel> {
        self.panel_at().map(|(figure, panel)| &self.game.figures[figure].panels[panel])
    }

    /// The picture's. There is none while the study has an error.
    pub(super) fn table(&self) -> Option<Table> {
        let set = self.game.task.as_ref().map(|task| task.table);
        let is_exercise = self.game.exercise_panel() == self.panel_at();
        let table = set.filter(|_| is_exercise).or(self.panel().map(|panel| panel.table));
        table.or(self.game.outcome.table).filter(|_| self.is_drawn())
    }

    /// The lines above the picture that set up no other.
    pub(super) fn setting(&self) -> &[Entry] {
        let above = &self.entries[..self.picture.unwrap_or(self.entries.len())];
        let ends = |entry: &Entry| matches!(entry.role, Role::Picture | Role::Turn | Role::Answer);
        &above[above.iter().rposition(ends).map_or(0, |index| index + 1)..]
    }

    /// The picture's line, and those below it that belong to it.
    pub(super) fn parts(&self) -> &[Entry] {
        let Some(picture) = self.picture else { return &[] };
        let ends = |entry: &Entry| {
            matches!(entry.role, Role::Picture | Role::Turn | Role::Answer | Role::Place(_))
        };
        let below = &self.entries[picture + 1..];
        &self.entries[picture..=picture + below.iter().position(ends).unwrap_or(below.len())]
    }

    /// Every picture of the lesson, and every study that has none, by its title and its number.
    pub(super) fn pictures(&self) -> Vec<Listed> {
        let mut listed: Vec<Listed> = Vec::new();
        let (mut title, mut count) = (String::new(), 0);
        for (line, text) in (1..).zip(lines(self.text.as_bytes()).map(decode_line)) {
            if matches!(leading_keyword(&text), Some((Keyword::Place | Keyword::Hand, _))) {
                continue;
            }
            match parse_line_among(&text, &[]).ok().and_then(|parsed| parsed.statement) {
                Some(Statement::Begin(_, given)) => {
                    title = drawable(given.as_deref().unwrap_or("…")).into_owned();
                    count = 0;
                    listed.push(Listed { line, text: title.clone() });
                }
                Some(Statement::Figure(..) | Statement::Panel(_)) => {
                    count += 1;
                    listed.truncate(listed.len().saturating_sub(usize::from(count == 1)));
                    let text =
                        if count == 1 { title.clone() } else { format!("{title} ({count})") };
                    listed.push(Listed { line, text });
                }
                _ => {}
            }
        }
        listed
    }
}
