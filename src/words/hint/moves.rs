//! The hints about which moves there are, and how to write them.

use crate::rules::{
    Intent, Leg, Marble, Move, Ordinal, Partner, Place, Rank, Reach, Refusal, Seat,
};
use crate::words::Voice;
use crate::words::grammar::{any_of, the_card};

const MOST_LISTED_MOVES: usize = 8;

/// The ways to write a card's move on a board with no numbers.
pub(super) fn forms(voice: Voice<'_>, rank: Rank, rival: Seat) -> String {
    let examples = example_moves(rank, rival);
    let written = examples.iter().map(|example| format!("`{}`", voice.written(rank, example)));
    let forms = any_of(voice.lang, written);
    tr!(
        voice.lang,
        "write the move in one of its forms, such as {forms}",
        "escribe la jugada en una de sus formas, como {forms}"
    )
}

/// One move in each form that the card has. A swap is made with `rival`.
fn example_moves(rank: Rank, rival: Seat) -> Vec<Intent> {
    let first = Some(Marble::Ranked(Ordinal::First));
    let last = Some(Marble::Ranked(Ordinal::Last));
    let mut examples = Vec::new();
    if rank.swaps() {
        examples.push(Intent::Swap(None, Partner::Player(rival, None)));
        examples.push(Intent::Swap(last, Partner::Player(rival, Some(Ordinal::First))));
    } else if rank.goes_back() {
        let forward = Reach::Steps(rank.count().into());
        for marble in [None, last] {
            examples.push(Intent::Single(Leg { marble, reach: Reach::Back }));
            examples.push(Intent::Single(Leg { marble, reach: forward }));
        }
    }
    if rank.is_starter() {
        examples.push(Intent::Out);
    }
    if !rank.goes_back() {
        examples.push(Intent::Single(Leg { marble: first, reach: Reach::Count }));
    }
    examples.push(Intent::Home { or_out: rank.is_starter() });
    examples.push(Intent::Takes);
    if rank.splits() {
        let five_steps = Leg { marble: first, reach: Reach::Steps(5) };
        let two_steps = Leg { marble: last, reach: Reach::Steps(2) };
        examples.push(Intent::Split(five_steps, two_steps, Vec::new()));
    }
    examples
}

pub(super) fn legal_moves(voice: Voice<'_>, seat: Seat, rank: Rank, moves: &[Move]) -> String {
    let lang = voice.lang;
    let who = voice.who(seat);
    let card = the_card(lang, rank);
    let spell = |&legal| voice.spelling().legal_move(rank, legal);
    let mut listed: Vec<String> = moves.iter().take(MOST_LISTED_MOVES).map(spell).collect();
    let more = moves.len() - listed.len();
    if more > 0 {
        listed.push(tr!(lang, "{more} more", "{more} más"));
    }
    let these = if moves.len() == 1 { "esta jugada" } else { "estas jugadas" };
    let moves = any_of(lang, listed);
    tr!(lang, "with {card}, {who} can play {moves}", "con {card}, {who} tiene {these}: {moves}")
}

pub(super) fn playable_ranks(voice: Voice<'_>, seat: Seat, ranks: &[Rank]) -> String {
    let lang = voice.lang;
    let who = voice.who(seat);
    let cards = any_of(lang, ranks.iter().map(|rank| rank.symbol()));
    match ranks.len() {
        0 => tr!(
            lang,
            "{who} has no legal move, and must fold",
            "{who} no tiene jugada y debe descartar"
        ),
        _ => tr!(lang, "{who} has a move only with {cards}", "{who} solo tiene jugada con {cards}"),
    }
}

/// One meaning of an ambiguous move: by its holes and, if `ranked` is given, by rank in the race.
pub(super) fn reading(
    voice: Voice<'_>,
    rank: Rank,
    legal: Move,
    ranked: Option<&Intent>,
) -> String {
    let lang = voice.lang;
    let by_holes = voice.written(rank, &legal.into());
    match ranked.map(|intent| voice.written(rank, intent)) {
        Some(by_rank) => {
            tr!(lang, "write `{by_holes}`, or `{by_rank}`", "escribe `{by_holes}`, o `{by_rank}`")
        }
        None => tr!(lang, "write `{by_holes}`", "escribe `{by_holes}`"),
    }
}

pub(super) fn obstacle(
    voice: Voice<'_>,
    seat: Seat,
    from: Place,
    result: Result<Place, Refusal>,
) -> String {
    let lang = voice.lang;
    let from = voice.hole(from);
    match result.map(|place| voice.hole(place)) {
        Ok(to) => tr!(
            lang,
            "the marble on {from} would go to {to}",
            "la canica de {from} llegaría a {to}"
        ),
        Err(refusal) => {
            let why = voice.refusal(seat, refusal).facts;
            tr!(
                lang,
                "the marble on {from} cannot: {why}",
                "la canica de {from} no puede moverse así: {why}"
            )
        }
    }
}
