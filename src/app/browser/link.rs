//! A game inside a link: its log, deflated, in Base64 for URLs. Links are kept for years, so what is
//! packed is an ordinary log.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::kept::first_game;
use crate::notation::Spelling;
use crate::replay::{Frame, Game};
use crate::rules::Play;
use crate::words::app::AppLabel;

const MOST_PACKED: usize = 32 << 10;
const MOST_UNPACKED: usize = 256 << 10;
const BEST_COMPRESSION: u8 = 9;

/// A turn as it is said at a table, with no number and no holes. None if its line says more.
fn briefly(frame: &Frame, line: &str, spelling: Spelling) -> Option<String> {
    let seat = frame.turn.seat;
    let (_, unnumbered) =
        line.split_once(". ").filter(|(number, _)| number.parse::<u32>().is_ok())?;
    let has_more = frame.note.is_some() || frame.turn.is_anyway || line.contains('#');
    let (Play::Move(card, legal), false) = (frame.turn.play, has_more) else {
        return Some(unnumbered.to_owned());
    };
    let mut text = format!("{} {card} ", spelling.colour(seat));
    spelling.push_intent(&mut text, card.rank, &frame.before.mover(seat).briefly(card.rank, legal));
    Some(text.trim_end().to_owned())
}

/// Numbers and holes are most of a canonical log, and do not deflate.
fn shortened(log: &str) -> Option<String> {
    let game = Game::replay(&first_game(log));
    let header = game.header();
    let spelling = Spelling { board: header.rules.board, lang: header.lang.unwrap_or_default() };
    let mut lines: Vec<String> = log.lines().map(str::to_owned).collect();
    for frame in game.frames.iter().filter(|_| header.first_turn.is_none()) {
        let line = lines.get_mut(frame.turn.line as usize - 1)?;
        *line = briefly(frame, line, spelling).unwrap_or_else(|| line.clone());
    }
    let short = lines.join("\n");
    let again = Game::replay(&first_game(&short));
    let turn = |frame: &Frame| (frame.turn.play.card(), frame.after);
    game.frames.iter().map(turn).eq(again.frames.iter().map(turn)).then_some(short)
}

pub(super) fn pack(log: &str) -> Result<String, AppLabel> {
    let text = shortened(log).unwrap_or_else(|| log.to_owned());
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec(text.as_bytes(), BEST_COMPRESSION));
    if text.len() > MOST_UNPACKED || packed.len() > MOST_PACKED {
        return Err(AppLabel::TooLongForLink);
    }
    Ok(packed)
}

pub(super) fn unpack(fragment: &str) -> Result<String, AppLabel> {
    if fragment.len() > MOST_PACKED {
        return Err(AppLabel::LinkTooLarge);
    }
    let packed = URL_SAFE_NO_PAD.decode(fragment).map_err(|_| AppLabel::LinkDamaged)?;
    let bytes = decompress_to_vec_with_limit(&packed, MOST_UNPACKED).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            AppLabel::LinkTooLarge
        } else {
            AppLabel::LinkDamaged
        }
    })?;
    String::from_utf8(bytes).map_err(|_| AppLabel::LinkDamaged)
}
