//! A game, or one position, as plain text.

use std::ops::RangeInclusive;

use super::ids::lettering;
use super::pictures::{Illustrator, Subject};
use crate::diagram::{Caption, text_board};
use crate::notation::{Lang, Word};
use crate::replay::{Annotation, Block, Frame, Game};
use crate::rules::Position;
use crate::source::printable;
use crate::words::Voice;

pub(crate) const ALL_TURNS: RangeInclusive<usize> = 0..=usize::MAX;

/// A sentence for each of these turns, under the headings of their deals, and then the result.
pub(crate) fn summary(game: &Game, lang: Lang, turns: &RangeInclusive<usize>) -> String {
    let voice = Voice::new(game.header(), lang);
    let mut lines = vec![voice.title(game.outcome.number)];
    if game.outcome.table.is_some() {
        lines.extend(voice.introduction());
    }
    let mut margin = Margin::of(game);
    let mut turns_so_far = 0;
    for block in &game.blocks {
        if matches!(block, Block::Turn(_)) {
            turns_so_far += 1;
        }
        if !turns.contains(&turns_so_far) {
            continue;
        }
        match block {
            Block::Turn(index) => {
                let frame = &game.frames[*index];
                let is_first_shown = turns_so_far == 1 || turns_so_far == *turns.start();
                if frame.opens_deal() || is_first_shown {
                    add_deal_heading(&mut lines, frame, voice);
                }
                add_turn(&mut lines, frame, &margin, voice);
            }
            Block::Variation(index) => {
                let variation = &game.variations[*index];
                let heading = voice.variation_heading(variation.replaces);
                let note = variation.note.as_ref().map(|note| format!(" “{note}”"));
                lines.push(format!("{}{heading}:{}", margin.indent(), note.unwrap_or_default()));
                margin.depth += 1;
            }
            Block::SideTurn(index) => {
                add_turn(&mut lines, &game.side_frames[*index], &margin, voice)
            }
            Block::EndOfVariation => margin.depth -= 1,
            Block::Prose(prose) => add_prose(&mut lines, prose, &margin),
            Block::Figure(_) | Block::Goal | Block::Answer | Block::AnswerPicture => {}
        }
    }
    lines.extend([String::new(), voice.result(&game.outcome), String::new()]);
    printable(&lines.join("\n")).into_owned()
}

/// The room on the left of a summary, where the turns' numbers stand.
struct Margin {
    number_width: usize,
    /// How many variations are open. Each stands under the sentence of the turn that it replaces.
    depth: usize,
}

impl Margin {
    fn of(game: &Game) -> Self {
        let last_number = game.header().turn_number(game.outcome.turns);
        let number_width = format!("  {last_number}").len();
        Self { number_width, depth: 0 }
    }

    /// The spaces that set a line under the turns' sentences.
    fn indent(&self) -> String {
        " ".repeat((self.depth + 1) * (self.number_width + ". ".len()))
    }
}

/// A study has no deals, and gets only the blank line.
fn add_deal_heading(lines: &mut Vec<String>, frame: &Frame, voice: Voice<'_>) {
    lines.push(String::new());
    if !frame.before.is_study() {
        lines.push(voice.deal_heading(&frame.before));
    }
}

fn add_turn(lines: &mut Vec<String>, frame: &Frame, margin: &Margin, voice: Voice<'_>) {
    let indent = margin.indent();
    let number_width = indent.len() - ". ".len();
    let number = voice.header.turn_number(frame.turn.number);
    lines.push(format!("{number:number_width$}. {}", voice.turn(frame)));
    if let Some(note) = &frame.note {
        lines.push(format!("{indent}“{note}”"));
    }
}

fn add_prose(lines: &mut Vec<String>, prose: &str, margin: &Margin) {
    for line in prose.lines() {
        let quoted = format!("{}> {line}", margin.indent());
        lines.push(quoted.trim_end().to_owned());
    }
}

/// What a picture shows, for a terminal.
pub(crate) fn position_text(illustrator: &Illustrator<'_>, subject: Subject) -> String {
    let voice = illustrator.voice;
    let picture = illustrator.picture(subject);
    let mut lines = vec![picture.name.clone(), String::new(), board_text(&picture.position, voice)];
    for seat in picture.players.iter() {
        let marbles = voice.marbles_in_words(&picture.position, seat);
        let hand = voice.hand_in_words(illustrator.table(subject), seat);
        let separator = if hand.is_empty() { "" } else { " · " };
        lines.push(format!("{}: {marbles}{separator}{hand}", voice.subject(seat)));
    }
    lines.push(String::new());
    let captions = picture.captions.iter().filter(|caption| !matches!(caption, Caption::Key(..)));
    lines.extend(captions.map(|caption| caption.text().to_owned()));
    // A text board has no signs, so an illegal move is written out.
    for annotation in illustrator.annotations(subject) {
        if let Annotation::Illegal { seat, card, intent, refusal } = annotation {
            lines.push(voice.crossed_out(*seat, card.rank, intent, *refusal));
        }
    }
    printable(lines.join("\n").trim_end()).into_owned() + "\n"
}

pub(super) fn board_text(position: &Position, voice: Voice<'_>) -> String {
    let board = &voice.header.rules.board;
    let lettering = lettering(board, voice.lang);
    let names: Vec<&str> = board.seats().iter().map(|seat| voice.colour(seat)).collect();
    let bench = Word::Bench.text(voice.lang);
    text_board(board, voice.header.players, position, &lettering, &names, bench)
}
