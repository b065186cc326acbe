//! The features of a known hand: which of its cards enter, overshoot or tidy the home, alone and together.

use arrayvec::ArrayVec;

use super::features::{Features, Race, best_swap};
use super::situation::{MOST_CARDS, Situation};
use crate::rules::{MARBLES, Place, Rank, Seat};

/// A set of step totals, a bit each. Totals begin below zero, since a 4 may go back.
type Totals = u128;
const ZERO: i32 = 24;
const SUBSETS: usize = 1 << MOST_CARDS;

/// For each subset of the cards, the totals that it can give one marble.
fn totals(cards: &[Rank], can_split: bool) -> [Totals; SUBSETS] {
    let mut totals = [0; SUBSETS];
    totals[0] = 1 << ZERO;
    for subset in 1..1usize << cards.len() {
        let (rank, rest) = (cards[subset.trailing_zeros() as usize], totals[subset & (subset - 1)]);
        let least = if rank.splits() && can_split { 1 } else { rank.count() };
        let back = if rank.goes_back() { rest >> rank.count() } else { 0 };
        totals[subset] = (least..=rank.count()).fold(back, |all, steps| all | rest << steps);
    }
    totals
}

/// The subsets that give one of the totals from `lowest` to `highest`, a bit each.
fn subsets_reaching(totals: &[Totals], lowest: i32, highest: i32) -> u32 {
    if highest < lowest || highest + ZERO >= 127 {
        return 0;
    }
    let wanted: Totals = ((1 << (highest - lowest + 1)) - 1) << (lowest + ZERO);
    totals
        .iter()
        .enumerate()
        .skip(1)
        .fold(0, |found, (subset, &totals)| found | u32::from(totals & wanted != 0) << subset)
}

fn members(mut set: u32) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(member)
    })
}

/// 0 if none does.
fn fewest_cards(subsets: u32) -> usize {
    members(subsets).map(u32::count_ones).min().unwrap_or(0) as usize
}

/// Where the rest of a hand leads, if nobody interferes.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub can_enter: bool,
    pub must_overshoot: bool,
}

pub(super) fn outlook(situation: &Situation, seat: Seat) -> Outlook {
    plan_features(&mut Features::default(), situation, seat, &Race::of(situation, seat))
}

/// What the cards can do when several go to one marble.
fn plan_features(
    features: &mut Features,
    situation: &Situation,
    seat: Seat,
    race: &Race,
) -> Outlook {
    let (board, cards) = (&situation.rules.board, situation.hand(seat).known.as_slice());
    let (length, open) = (i32::from(board.track_len()), i32::from(race.open_holes));
    let all_totals = totals(cards, race.distances.len() > 1);
    let totals = &all_totals[..1 << cards.len()];
    // A marble just past its gate is a few steps short of it, by way of a 4.
    let has_four = cards.iter().any(|rank| rank.goes_back());
    let fours: u32 =
        cards.iter().enumerate().map(|(index, rank)| u32::from(rank.goes_back()) << index).sum();
    let with_four = (0..totals.len() as u32)
        .fold(0, |all, subset| all | u32::from(subset & fours != 0) << subset);
    let ways = |distance: i32, shallowest: i32| match distance - length {
        past @ -4..0 => subsets_reaching(totals, past + shallowest, past + open) & with_four,
        _ => subsets_reaching(totals, distance + shallowest, distance + open),
    };
    let mut entries: ArrayVec<u32, MARBLES> =
        race.distances.iter().map(|&distance| ways(i32::from(distance), 1)).collect();
    let deepest = race
        .distances
        .iter()
        .fold(0, |all, &distance| all | ways(i32::from(distance), open.max(1)));
    features.one_of(5, fewest_cards(entries.iter().fold(0, |all, ways| all | ways)));
    features.one_of(4, fewest_cards(deepest));
    features.number(entries.iter().filter(|&&ways| ways != 0).count() as f32 / 2.0);

    let starter = cards.iter().rposition(|rank| rank.is_starter()).filter(|_| race.benched > 0);
    let from_bench = starter.map_or(0, |starter| {
        let from_start = ways(i32::from(board.steps_to_gate(seat, board.start(seat))), 1);
        members(from_start)
            .filter(|subset| subset & 1 << starter == 0)
            .fold(0, |all, subset| all | 1 << (subset | 1 << starter))
    });
    features.flag(from_bench != 0);
    features.flag(starter.is_some() && has_four);
    features.flag(
        has_four
            && race.distances.last().is_some_and(|&distance| length - i32::from(distance) <= 4),
    );
    entries.extend(starter.map(|_| from_bench));
    let apart = |a: u32, b: u32| members(a).any(|one| members(b).any(|other| one & other == 0));
    features.flag(
        open > 1 && (0..entries.len()).any(|a| (0..a).any(|b| apart(entries[a], entries[b]))),
    );

    // Cards that no marble has room for will push one past its home.
    let steps: i32 = cards.iter().map(|rank| i32::from(rank.count())).sum();
    let room = race.distances.iter().map(|&distance| i32::from(distance)).sum::<i32>()
        + starter.map_or(0, |_| length);
    let on_track = !race.distances.is_empty();
    features.number(steps.min(room) as f32 / 40.0);
    features.number(if on_track { (steps - room).clamp(0, 20) as f32 / 20.0 } else { 0.0 });
    let lead = race.distances.first().map_or(length, |&distance| i32::from(distance));
    features.flag(race.distances.len() > 1 && lead < 13 && steps <= room - lead);
    let left_to_go = (lead - steps).max(-12);
    features
        .tally(5, (on_track && left_to_go < 18).then(|| (((left_to_go + 12) / 6) as usize, 1.0)));
    let can_enter = entries.iter().any(|&ways| ways != 0);
    let must_overshoot = on_track && steps > room && !can_enter;
    features.flag(must_overshoot);
    Outlook { can_enter, must_overshoot }
}

#[derive(Default)]
struct Uses {
    enter: u8,
    tidy: u8,
    forced_past: u8,
    dead: u8,
    capture_worth: f32,
    /// The open home holes after the best tidying move.
    tidied_open: u8,
}

fn uses(situation: &Situation, seat: Seat, race: &Race) -> Uses {
    let (rules, position) = (&situation.rules, &situation.position);
    let (mover, mut uses) = (rules.mover(position, seat), Uses::default());
    for &rank in &situation.hand(seat).known {
        let (mut enters, mut tidies, mut passes) = (false, false, false);
        let mut has_way_out = (rank.is_starter() && race.benched > 0)
            || (!race.distances.is_empty() && (rank.goes_back() || rank.swaps()))
            || (rank.splits() && race.distances.len() > 1);
        for step in position.in_play(seat).filter_map(|from| mover.forward(from, rank.count()).ok())
        {
            let is_past = rules.passes_gate(seat, step);
            (enters, passes, has_way_out) =
                (enters | step.enters_home(), passes | is_past, has_way_out | !is_past);
            if let Place::Home(depth) = step.from {
                tidies = true;
                uses.tidied_open = uses.tidied_open.max(if depth == race.open_holes + 1 {
                    race.open_holes + step.count
                } else {
                    0
                });
            }
            if let (Some(victim), Place::Track(hole)) =
                (step.captured.filter(|&victim| victim != seat), step.to)
            {
                let worth = 1.3
                    - f32::from(rules.board.steps_to_gate(victim, hole))
                        / f32::from(rules.board.track_len());
                uses.capture_worth = uses.capture_worth.max(worth);
            }
        }
        uses.enter += u8::from(enters);
        uses.tidy += u8::from(tidies);
        uses.forced_past += u8::from(passes && !has_way_out);
        uses.dead += u8::from(!passes && !has_way_out);
    }
    uses
}

/// `nearest_rival` is the fewest steps to one's gate that a swap could bring.
pub(super) fn hand_features(
    features: &mut Features,
    situation: &Situation,
    seat: Seat,
    race: &Race,
    nearest_rival: Option<u8>,
) {
    let cards = &situation.hand(seat).known;
    features.one_of(MOST_CARDS, cards.len() - 1);
    features.tally(Rank::COUNT, cards.iter().map(|rank| (rank.index(), 1.0)));
    let starters = cards.iter().filter(|rank| rank.is_starter()).count().min(race.benched);
    features.one_of(3, starters);

    let uses = uses(situation, seat, race);
    features.one_of(3, usize::from(uses.enter));
    features.one_of(3, usize::from(uses.tidy));
    features.one_of(3, usize::from(uses.forced_past));
    features.number(f32::from(uses.dead) / 4.0);
    features.flag(usize::from(uses.dead) == cards.len());
    features.flag(usize::from(uses.dead + uses.forced_past) == cards.len() && uses.forced_past > 0);
    features.number(uses.capture_worth);
    features.number(f32::from(uses.tidied_open) / 3.0);
    let fits_after_tidying = |&distance: &u8| {
        cards
            .iter()
            .any(|rank| (distance + 1..=distance + uses.tidied_open).contains(&rank.count()))
    };
    features.flag(race.distances.iter().any(fits_after_tidying));

    let length = situation.rules.board.track_len();
    let farthest = race.distances.last().copied().max((starters > 0).then_some(length));
    let swap = nearest_rival.zip(farthest).filter(|_| cards.iter().any(|rank| rank.swaps()));
    features.number(
        swap.map_or(0.0, |(near, far)| f32::from(far.saturating_sub(near)) / f32::from(length)),
    );
    features.flag(swap.is_some_and(|(near, _)| near < Rank::King.count()));

    let rivals = situation.players.iter().filter(|&rival| rival != seat && swap.is_some());
    let swaps = rivals.map(|rival| {
        (best_swap(situation, seat, rival), situation.position.count_at_home(rival) as f32 / 3.0)
    });
    let (gain, harm) = swaps.fold((0.0f32, 0.0f32), |(gain, harm), (swap, lead)| {
        (gain.max(swap), harm.max(swap * lead))
    });
    features.number(gain);
    features.number(harm);
    features.number(
        f32::from(uses.enter.min(1)) * (MARBLES - race.benched - race.distances.len()) as f32 / 3.0,
    );
    features.flag(uses.enter > 0 && uses.tidy > 0);

    plan_features(features, situation, seat, race);
}
