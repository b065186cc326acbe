//! A game's analysis as pictures: the chart of the chances, and a move against a better one.

use crate::analysis::{Graded, Review, Verdict};
use crate::diagram::{Caption, Chart, MoveStyle, Picture, Series, Sign};
use crate::evaluation::Grade;
use crate::replay::Game;
use crate::report::pictures::{Illustrator, Subject, plates, shown_move};
use crate::rules::Seat;
use crate::words::analysis::review_headings;
use crate::words::{Coach, Voice};

/// A game's title is cut to this length in the title of its chart.
const MOST_TITLE_CHARS: usize = 80;

pub(crate) fn chart(game: &Game, review: &Review, voice: Voice<'_>) -> Chart {
    let headings = review_headings(voice.lang);
    let title: String = voice.title(game.outcome.number).chars().take(MOST_TITLE_CHARS).collect();
    let players = game.header().players;
    Chart {
        title: format!("{} · {title}", headings.chances),
        description: voice.result(&game.outcome),
        turn_label: headings.turn,
        deal_label: headings.new_cards,
        opening_number: game.header().turn_number(0) as usize,
        series: players.iter().map(|seat| series(game, review, seat, voice)).collect(),
    }
}

fn series(game: &Game, review: &Review, seat: Seat, voice: Voice<'_>) -> Series {
    let mut values = vec![review.opening[seat.index()]];
    values.extend(review.turns.iter().map(|turn| turn.after[seat.index()]));
    let mut blunders = Vec::new();
    for Graded { index, grade, .. } in review.graded() {
        if grade == Grade::Blunder && game.frames[index].turn.seat == seat {
            blunders.push(index + 1);
        }
    }
    let deals = review.deals(game).map(|deal| (deal.index, deal.after[seat.index()])).collect();
    Series { seat, name: voice.subject(seat), values, deals, blunders }
}

/// The position before the graded turn at `index`, with the move played against the best.
pub(crate) fn comparison(
    illustrator: &Illustrator<'_>,
    index: usize,
    verdict: &Verdict,
) -> Picture {
    let voice = illustrator.voice;
    let board = &voice.header.rules.board;
    let frame = &illustrator.game.frames[index];
    let seat = frame.turn.seat;
    let turn = illustrator.picture(Subject::Turn(index + 1));
    let mut picture = Picture {
        position: *frame.before.position(),
        players: turn.players,
        title: turn.title,
        subtitle: turn.subtitle,
        name: turn.name,
        plates: plates(&frame.before, Some(seat), &[], voice),
        ..Picture::default()
    };

    for (choice, style) in [(&verdict.played, MoveStyle::Worse), (&verdict.best, MoveStyle::Better)]
    {
        picture.moves.push(shown_move(board, seat, choice.rank.into(), choice.legal, style));
    }

    let coach = Coach::of_turn(voice, illustrator.game, frame);
    picture.captions.extend(coach.mistake(verdict).map(Caption::Alert));
    let [better, played] = coach.comparison_key(verdict);
    picture.captions.push(Caption::Key(Sign::Tick, better));
    picture.captions.push(Caption::Key(Sign::Cross, played));
    picture.captions.extend(coach.margin(verdict).map(Caption::Note));
    illustrator.finish(&mut picture);
    picture
}
