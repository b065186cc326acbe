//! A game, or one position, as plain text.

use std::ops::RangeInclusive;

use super::pictures::{Illustrator, Subject, lettering};
use crate::diagram::{Caption, text_board};
use crate::notation::{Lang, Word};
use crate::replay::{Block, Game};
use crate::source::printable;
use crate::words::Voice;

pub(crate) const ALL_TURNS: RangeInclusive<usize> = 0..=usize::MAX;

/// A sentence for each of these turns, under the headings of their deals, and then the result.
pub(crate) fn summary(game: &Game, lang: Lang, turns: &RangeInclusive<usize>) -> String {
    let voice = Voice::new(game.header(), lang);
    let mut lines = vec![voice.title(game.outcome.number)];
    lines.extend(game.outcome.table.iter().flat_map(|_| voice.introduction()));
    let width = game.header().turn_number(game.outcome.turns).to_string().len() + 2;
    let indent = " ".repeat(width + 2);
    let mut number = 0;
    for block in &game.blocks {
        number += usize::from(matches!(block, Block::Turn(_)));
        match block {
            _ if !turns.contains(&number) => {}
            Block::Turn(index) => {
                let frame = &game.frames[*index];
                if frame.opens_deal() || number == 1 || number == *turns.start() {
                    lines.push(String::new());
                    lines.extend(
                        (!frame.before.is_study()).then(|| voice.deal_heading(&frame.before)),
                    );
                }
                let shown = game.header().turn_number(frame.turn.number);
                lines.push(format!("{shown:width$}. {}", voice.turn(frame)));
                lines.extend(frame.note.iter().map(|note| format!("{indent}“{note}”")));
            }
            Block::Prose(prose) => {
                lines.extend(
                    prose.lines().map(|line| format!("{indent}> {line}").trim_end().to_owned()),
                );
            }
            Block::Figure(_) | Block::Answer | Block::AnswerPicture => {}
        }
    }
    lines.extend([String::new(), voice.result(&game.outcome), String::new()]);
    printable(&lines.join("\n")).into_owned()
}

/// What a picture shows, for a terminal.
pub(crate) fn position_text(illustrator: &Illustrator<'_>, subject: Subject) -> String {
    let (voice, picture) = (illustrator.voice, illustrator.picture(subject));
    let board = &voice.header.rules.board;
    let names: Vec<&str> = board.seats().iter().map(|seat| voice.colour(seat)).collect();
    let lettering = lettering(board, voice.lang);
    let mut lines = vec![picture.name.clone(), String::new()];
    lines.push(text_board(
        board,
        picture.players,
        &picture.position,
        &lettering,
        &names,
        Word::Bench.text(voice.lang),
    ));
    for seat in picture.players.iter() {
        let hand = voice.hand_in_words(illustrator.table(subject), seat);
        let marbles =
            format!("{}: {}", voice.subject(seat), voice.marbles_in_words(&picture.position, seat));
        lines.push(if hand.is_empty() { marbles } else { format!("{marbles} · {hand}") });
    }
    lines.push(String::new());
    lines.extend(picture.captions.into_iter().map(|caption| match caption {
        Caption::Plain(text)
        | Caption::Note(text)
        | Caption::Alert(text)
        | Caption::Reason(text) => text,
    }));
    printable(lines.join("\n").trim_end()).into_owned() + "\n"
}
