//! A game's analysis as text, JSON and pictures.

use serde::Serialize;

use super::columns::columns;
use super::json::{self, DiagnosticJson, Ids, Ordered, rounded};
use super::pictures::{add_move, arrows};
use super::{Illustrator, Subject};
use crate::analysis::{Choice, Grade, Review, Verdict};
use crate::diagram::{ArrowStyle, Caption, Chart, Picture, Series};
use crate::notation::{Lang, MoveWord, Word};
use crate::replay::{Frame, Game};
use crate::rules::{Play, RouteKind, Seat};
use crate::source::printable;
use crate::words::Voice;
use crate::words::analysis::{grade, grade_sign, percent, review_headings};

fn points(share: f32) -> String {
    format!("{:+.1}", share * 100.0)
}

fn written(frame: &Frame, voice: Voice<'_>) -> String {
    match frame.turn.play {
        Play::Move(card, legal) => voice.written(card.rank, &legal.into()),
        Play::Fold => Word::Move(MoveWord::Fold).text(voice.lang).to_owned(),
        Play::Unseen(_) => "?".to_owned(),
    }
}

/// Each player's luck in the deal that begins at this frame.
fn deal_luck(game: &Game, review: &Review, first: usize, voice: Voice<'_>) -> String {
    let first_turns =
        game.frames[first..].iter().zip(&review.turns[first..]).take(game.header().players.len());
    let luck: Vec<String> = first_turns
        .filter_map(|(frame, turn)| {
            Some(format!("{} {}", voice.label(frame.turn.seat), points(turn.luck?)))
        })
        .collect();
    format!(
        "{} ({}: {})",
        voice.deal_heading(&game.frames[first].before),
        review_headings(voice.lang).luck,
        luck.join(", ")
    )
}

fn turn_lines(game: &Game, review: &Review, voice: Voice<'_>) -> Vec<String> {
    let players = game.header().players;
    let head = [review_headings(voice.lang).chances.to_owned()]
        .into_iter()
        .chain(players.iter().map(|seat| voice.label(seat)));
    let digits = game.header().turn_number(game.outcome.turns).to_string().len();
    let rows = game.frames.iter().zip(&review.turns).map(|(frame, turn)| {
        let sign = turn
            .verdict
            .as_ref()
            .and_then(|verdict| verdict.grade)
            .map_or("", |(grade, _)| grade_sign(grade));
        let played = format!(
            "  {:digits$}. {} {} {sign}",
            game.header().turn_number(frame.turn.number),
            voice.label(frame.turn.seat),
            written(frame, voice)
        );
        [played]
            .into_iter()
            .chain(players.iter().map(|seat| percent(turn.after[seat.index()])))
            .collect()
    });
    let mut table =
        columns(&[head.collect()].into_iter().chain(rows).collect::<Vec<_>>()).into_iter();
    let mut lines: Vec<String> = table.next().into_iter().collect();
    for (index, row) in table.enumerate() {
        lines
            .extend(game.frames[index].opens_deal().then(|| deal_luck(game, review, index, voice)));
        lines.push(row);
        lines.extend(
            review.turns[index]
                .verdict
                .iter()
                .filter_map(|verdict| voice.verdict(verdict))
                .map(|text| format!("    {:digits$}{text}", "")),
        );
    }
    lines
}

pub(crate) fn review_text(game: &Game, review: &Review, lang: Lang) -> String {
    let (voice, headings) = (Voice::new(game.header(), lang), review_headings(lang));
    let mut paragraphs = vec![vec![voice.title(game.outcome.number)]];
    if game.outcome.table.is_some() {
        paragraphs.extend((!game.frames.is_empty()).then(|| turn_lines(game, review, voice)));
        let points_of_turn = review.turning_points().into_iter().map(|index| {
            let (turn, seat) = (&review.turns[index], review.turns[index].most_affected());
            format!(
                "  {}. {} {}",
                game.header().turn_number(game.frames[index].turn.number),
                voice.turn(&game.frames[index]),
                voice.swing(seat, turn.before[seat.index()], turn.after[seat.index()])
            )
        });
        let turning_points: Vec<String> =
            [headings.turning_points.to_owned()].into_iter().chain(points_of_turn).collect();
        paragraphs.extend((turning_points.len() > 1).then_some(turning_points));
        let players = game.header().players.iter().map(|seat| {
            let totals = review.player(game, seat);
            let counts = [totals.choices, totals.best_moves]
                .into_iter()
                .chain(totals.graded)
                .map(|count| count.to_string());
            let shares = [
                format!("{:.1}", totals.loss * 100.0),
                points(totals.luck),
                percent(review.last_chances()[seat.index()]),
            ];
            [format!("  {}", voice.subject(seat))].into_iter().chain(counts).chain(shares).collect()
        });
        let head =
            [headings.players].into_iter().chain(headings.columns).map(str::to_owned).collect();
        paragraphs.push(columns(&[head].into_iter().chain(players).collect::<Vec<_>>()));
        paragraphs.push(vec![headings.key.to_owned()]);
    }
    paragraphs.push(vec![voice.result(&game.outcome)]);
    printable(&paragraphs.iter().map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n"))
        .into_owned()
        + "\n"
}

#[derive(Serialize)]
struct ReviewJson {
    game: u64,
    turns: Vec<TurnJson>,
    players: Ordered<&'static str, PlayerJson>,
    turning_points: Vec<usize>,
    diagnostics: Vec<DiagnosticJson>,
}

#[derive(Serialize)]
struct TurnJson {
    turn: u32,
    player: &'static str,
    win: Ordered<&'static str, f64>,
    best: Option<String>,
    loss: f64,
    luck: f64,
    grade: Option<&'static str>,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f64>,
}

#[derive(Serialize)]
struct PlayerJson {
    choices: u32,
    best: u32,
    doubtful: u32,
    mistakes: u32,
    blunders: u32,
    loss: f64,
    luck: f64,
    win: f64,
}

pub(crate) fn review_json(game: &Game, review: &Review, lang: Lang) -> String {
    let (ids, voice, english) = (
        Ids::new(game.header()),
        Voice::new(game.header(), lang),
        Voice::new(game.header(), Lang::En),
    );
    let turns = game.frames.iter().zip(&review.turns).map(|(frame, turn)| {
        let (verdict, graded) =
            (turn.verdict.as_ref(), turn.verdict.as_ref().and_then(|verdict| verdict.grade));
        TurnJson {
            turn: frame.turn.number,
            player: ids.player(frame.turn.seat),
            win: ids.by_player(|seat| rounded(turn.after[seat.index()])),
            best: verdict.map(|Verdict { best: Choice { rank, legal, .. }, .. }| {
                english.written(*rank, &(*legal).into())
            }),
            loss: rounded(verdict.map_or(0.0, |verdict| verdict.loss)),
            luck: rounded(turn.luck.unwrap_or_default()),
            grade: graded.map(|(how_bad, _)| grade(Lang::En, how_bad)),
            reason: graded.map(|(_, reason)| voice.reason(reason)),
            margin: verdict.and_then(|verdict| verdict.margin).map(rounded),
        }
    });
    let player = |seat: Seat| {
        let totals = review.player(game, seat);
        let ([doubtful, mistakes, blunders], win) =
            (totals.graded, rounded(review.last_chances()[seat.index()]));
        let (loss, luck) = (rounded(totals.loss), rounded(totals.luck));
        PlayerJson {
            choices: totals.choices,
            best: totals.best_moves,
            doubtful,
            mistakes,
            blunders,
            loss,
            luck,
            win,
        }
    };
    json::line(&ReviewJson {
        game: game.outcome.number,
        turns: turns.collect(),
        players: if game.outcome.table.is_some() {
            ids.by_player(player)
        } else {
            Ordered(Vec::new())
        },
        turning_points: review.turning_points().into_iter().map(|index| index + 1).collect(),
        diagnostics: json::diagnostics(&game.outcome, lang),
    })
}

impl Illustrator<'_> {
    pub(super) fn chart(&self, review: &Review) -> Chart {
        let (voice, headings) = (self.voice, review_headings(self.voice.lang));
        let series = voice.header.players.iter().map(|seat| {
            let blunders = review.graded().filter(|&(index, _, grade)| {
                grade == Grade::Blunder && self.game.frames[index].turn.seat == seat
            });
            Series {
                seat,
                name: voice.subject(seat),
                values: [&review.opening]
                    .into_iter()
                    .chain(review.turns.iter().map(|turn| &turn.after))
                    .map(|chances| chances[seat.index()])
                    .collect(),
                blunders: blunders.map(|(index, ..)| index + 1).collect(),
            }
        });
        Chart {
            title: format!(
                "{} · {}",
                headings.chances,
                voice.title(self.game.outcome.number).chars().take(80).collect::<String>()
            ),
            description: voice.result(&self.game.outcome),
            turn_label: headings.turn,
            opening_number: voice.header.turn_number(0) as usize,
            series: series.collect(),
        }
    }

    /// The position before a graded turn, with the move played against the best.
    pub(super) fn comparison(&self, index: usize, verdict: &Verdict) -> Picture {
        let (voice, frame) = (self.voice, &self.game.frames[index]);
        let (seat, board) = (frame.turn.seat, &voice.header.rules.board);
        let turn = self.picture(Subject::Turn(index + 1));
        let mut picture = Picture {
            position: *frame.before.position(),
            players: turn.players,
            title: turn.title,
            subtitle: turn.subtitle,
            name: turn.name,
            description: voice.position_in_words(frame.before.position()),
            plates: self.plates(&frame.before, Some(seat)),
            ..Picture::default()
        };
        add_move(&mut picture, board, seat, verdict.best.legal, ArrowStyle::Possible);
        let played = arrows(verdict.played.legal.routes(board, seat), ArrowStyle::Illegal);
        picture.arrows.extend(played.filter(|arrow| arrow.route.kind != RouteKind::ToBench));
        picture.captions.push(Caption::Plain(voice.turn(frame)));
        picture.captions.extend(voice.verdict(verdict).map(Caption::Alert));
        picture.captions.push(Caption::Note(voice.blunder_key().to_owned()));
        picture
    }
}
