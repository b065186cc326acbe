//! A game's analysis as text.

use super::praise::praise;
use crate::analysis::{Deal, Review, TurnReview};
use crate::notation::{Lang, MoveWord, Word};
use crate::replay::{Frame, Game};
use crate::report::columns::columns;
use crate::rules::{Play, Seat};
use crate::source::printable;
use crate::words::analysis::{grade_sign, percent, review_headings};
use crate::words::{self, Coach, Voice};

pub(crate) fn review_text(game: &Game, review: &Review, lang: Lang) -> String {
    let voice = Voice::new(game.header(), lang);
    let mut paragraphs = vec![voice.title(game.outcome.number)];
    if game.outcome.table.is_some() {
        if !game.frames.is_empty() {
            paragraphs.push(done_well(game, review, voice));
            paragraphs.push(turns_table(game, review, voice));
        }
        if let Some(paragraph) = turning_points(game, review, voice) {
            paragraphs.push(paragraph);
        }
        paragraphs.push(players_table(game, review, voice));
        paragraphs.push(review_headings(lang).key.to_owned());
    }
    paragraphs.push(voice.result(&game.outcome));
    printable(&paragraphs.join("\n\n")).into_owned() + "\n"
}

/// The sign of a turn's grade, or nothing if it has none.
pub(crate) fn sign_of(turn: &TurnReview) -> &'static str {
    turn.grade().map_or("", grade_sign)
}

/// A change of chance in percentage points, with its sign.
pub(crate) fn signed_points(share: f32) -> String {
    format!("{:+.1}", share * 100.0)
}

fn done_well(game: &Game, review: &Review, voice: Voice<'_>) -> String {
    let mut lines = vec![words::praise::heading(voice.lang).to_owned()];
    for seat in game.header().players.iter() {
        let praise = praise(game, review, voice, seat);
        if !praise.is_empty() {
            lines.push(format!("  {}", voice.subject(seat)));
        }
        lines.extend(praise.iter().map(|praise| format!("    {}", praise.text)));
    }
    lines.join("\n")
}

/// Each deal and each turn with the chances after it. The deals' headings and the verdicts stand between the
/// rows, and take no part in the columns.
fn turns_table(game: &Game, review: &Review, voice: Voice<'_>) -> String {
    let digits = game.header().turn_number(game.outcome.turns).to_string().len();
    let mut heading = vec![review_headings(voice.lang).chances.to_owned()];
    heading.extend(game.header().players.iter().map(|seat| voice.label(seat)));
    let coach = |frame| Coach::of_turn(voice, game, frame);
    let mut rows = vec![heading];
    for (index, (frame, turn)) in game.frames.iter().zip(&review.turns).enumerate() {
        rows.extend(review.deal_before(game, index).map(|deal| deal_row(&deal, digits, voice)));
        rows.push(turn_row(frame, turn, digits, coach(frame)));
    }

    let mut aligned = columns(&rows).into_iter();
    let mut lines: Vec<String> = aligned.next().into_iter().collect();
    let indent = " ".repeat(digits);
    for (index, frame) in game.frames.iter().enumerate() {
        if frame.opens_deal() {
            lines.push(deal_luck(game, review, index, voice));
            lines.extend(aligned.next());
        }
        lines.extend(aligned.next());
        if let Some(verdict) = &review.turns[index].verdict
            && let Some(text) = coach(frame).verdict_with_figures(verdict)
        {
            lines.push(format!("    {indent}{text}"));
        }
    }
    lines.join("\n")
}

fn deal_row(deal: &Deal, digits: usize, voice: Voice<'_>) -> Vec<String> {
    let mut row = vec![format!("  {:digits$}  {}", "", review_headings(voice.lang).new_cards)];
    row.extend(voice.header.players.iter().map(|seat| percent(deal.after[seat.index()])));
    row
}

fn turn_row(frame: &Frame, turn: &TurnReview, digits: usize, coach: Coach<'_>) -> Vec<String> {
    let voice = coach.voice;
    let number = voice.header.turn_number(frame.turn.number);
    let player = voice.label(frame.turn.seat);
    let play = written(frame.turn.play, coach);
    let sign = sign_of(turn);
    let mut row = vec![format!("  {number:digits$}. {player} {play} {sign}")];
    row.extend(voice.header.players.iter().map(|seat| percent(turn.after[seat.index()])));
    row
}

fn written(play: Play, coach: Coach<'_>) -> String {
    match play {
        Play::Move(card, legal) => coach.written(card.rank, legal),
        Play::Fold => Word::Move(MoveWord::Fold).text(coach.voice.lang).to_owned(),
        Play::Unseen(_) => "?".to_owned(),
    }
}

/// The heading of the deal that begins at the frame `first`, with each player's luck in it.
fn deal_luck(game: &Game, review: &Review, first: usize, voice: Voice<'_>) -> String {
    let turns = game.frames[first..].iter().zip(&review.turns[first..]);
    let mut by_player = Vec::new();
    let later_turns = game.frames[first + 1..].iter().take_while(|frame| !frame.opens_deal());
    for (frame, turn) in turns.take(1 + later_turns.count()) {
        if let Some(luck) = turn.luck {
            by_player.push(format!("{} {}", voice.label(frame.turn.seat), signed_points(luck)));
        }
    }
    let heading = voice.deal_heading(&game.frames[first].before);
    let luck_label = review_headings(voice.lang).luck;
    format!("{heading} ({luck_label}: {})", by_player.join(", "))
}

/// None if the game had no turning point.
fn turning_points(game: &Game, review: &Review, voice: Voice<'_>) -> Option<String> {
    let indices = review.turning_points();
    if indices.is_empty() {
        return None;
    }
    let mut lines = vec![review_headings(voice.lang).turning_points.to_owned()];
    for index in indices {
        let frame = &game.frames[index];
        let number = game.header().turn_number(frame.turn.number);
        lines.push(format!("  {number}. {}", voice.turning_point(frame, &review.turns[index])));
    }
    Some(lines.join("\n"))
}

fn players_table(game: &Game, review: &Review, voice: Voice<'_>) -> String {
    let headings = review_headings(voice.lang);
    let mut heading = vec![headings.players.to_owned()];
    heading.extend(headings.columns.map(str::to_owned));
    let mut rows = vec![heading];
    for seat in game.header().players.iter() {
        rows.push(player_row(game, review, seat, voice));
    }
    columns(&rows).join("\n")
}

fn player_row(game: &Game, review: &Review, seat: Seat, voice: Voice<'_>) -> Vec<String> {
    let totals = review.player(game, seat);
    let [doubtful, mistakes, blunders] = totals.graded;
    vec![
        format!("  {}", voice.subject(seat)),
        totals.choices.to_string(),
        totals.best_moves.to_string(),
        doubtful.to_string(),
        mistakes.to_string(),
        blunders.to_string(),
        format!("{:.1}", totals.loss * 100.0),
        signed_points(totals.luck),
        percent(review.last_chances()[seat.index()]),
    ]
}
