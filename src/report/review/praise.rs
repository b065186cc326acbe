//! What one player did well in a game.

use crate::analysis::{Highlight, Review, highlights};
use crate::evaluation::Grade;
use crate::replay::Game;
use crate::rules::Seat;
use crate::words::{Coach, Voice, praise as words};

/// A best move is worth telling if the network puts it this far above every other.
const TELLING_LEAD: f32 = 0.02;

pub(crate) struct Praise {
    /// An index into the game's frames. The text names the turn too.
    pub turn: Option<usize>,
    pub text: String,
}

/// One to three things, or none for a player who had no turn.
pub(crate) fn praise(game: &Game, review: &Review, voice: Voice<'_>, seat: Seat) -> Vec<Praise> {
    let is_own = |&index: &usize| game.frames[index].turn.seat == seat;
    let own_turns: Vec<usize> = (0..game.frames.len()).filter(is_own).collect();
    if own_turns.is_empty() {
        return Vec::new();
    }

    let highlight = highlights(game, Some(review)).into_iter().find(|one| is_own(&one.index));
    let is_untold = |&index: &usize| highlight.is_none_or(|told| told.index != index);
    let untold_turns = own_turns.iter().copied().filter(is_untold);
    let achieved = highlight.map(|Highlight { index, achievement }| Praise {
        turn: Some(index),
        text: voice.achievement(&game.frames[index], achievement),
    });
    let found = best_find(game, review, voice, untold_turns);
    let overall = record(game, review, voice, seat).map(|text| Praise { turn: None, text });

    let all: Vec<Praise> = [achieved, found, overall].into_iter().flatten().collect();
    if all.is_empty() {
        return vec![Praise { turn: None, text: words::took_part(voice.lang, own_turns.len()) }];
    }
    all
}

/// Of these turns, the one whose move was the best by most.
fn best_find(
    game: &Game,
    review: &Review,
    voice: Voice<'_>,
    turns: impl Iterator<Item = usize>,
) -> Option<Praise> {
    let verdicts = turns.filter_map(|index| Some((index, review.turns[index].verdict.as_ref()?)));
    let telling = verdicts.filter(|(_, verdict)| verdict.lead >= TELLING_LEAD);
    let (index, verdict) =
        telling.max_by(|(_, one), (_, other)| one.lead.total_cmp(&other.lead))?;
    let frame = &game.frames[index];
    let text = Coach::of_turn(voice, game, frame).found_best(frame, verdict.played);
    Some(Praise { turn: Some(index), text })
}

/// What can be said for all of a player's choices together.
fn record(game: &Game, review: &Review, voice: Voice<'_>, seat: Seat) -> Option<String> {
    let totals = review.player(game, seat);
    let mut sentences = Vec::new();
    if totals.best_moves > 0 {
        sentences.push(words::best_moves(voice.lang, &totals));
    }
    let mistakes = totals.graded[Grade::Mistake as usize] + totals.graded[Grade::Blunder as usize];
    if mistakes == 0 {
        sentences.push(words::no_mistake(voice.lang).to_owned());
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
