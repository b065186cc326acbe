use crate::support::{Desk, assert_contains, items, project_text, run_on, simulate};

fn below_first_line(log: &str) -> &str {
    log.split_once('\n').unwrap().1
}

#[test]
fn a_seed_gives_the_same_game_everywhere() {
    let sample = project_text("samples/six-players.tok");
    assert_eq!(simulate("--players 6 --seed 4"), below_first_line(&sample));
    assert!(simulate("--games 3 --seed 2").starts_with(&simulate("--games 2 --seed 2")));
    assert_ne!(below_first_line(&simulate("--seed 2")), below_first_line(&simulate("--seed 3")));
}

#[test]
fn bots_take_their_seats_in_order_and_greedy_beats_random() {
    let games =
        run_on("check --json --strict -", simulate("--games 100 --bots random,greedy")).ok().json();
    let greedy_wins = games.iter().filter(|game| game["winner"] == "blue").count();
    assert_eq!(games.len(), 100);
    assert!(greedy_wins > 65, "{greedy_wins}");
}

#[test]
fn it_writes_spanish_and_house_rules() {
    let log = simulate("--lang es --players 2 --rule descarta-una");
    assert!(log.starts_with("partida Partida simulada 1"));
    assert_contains(&log, "\nregla descarta-una\n");
    run_on("check --strict -", log).ok();
}

#[test]
fn impossible_tables_are_wrong_usage() {
    let desk = Desk::new();
    desk.run("simulate --players 7").fails(2, "2 to 6 players");
    desk.run("simulate --players 3 --bots random,greedy").fails(2, "2 bots for 3 players");
    desk.run("simulate --holes 9").fails(2, "12 to 24 holes");
    desk.run("simulate --rule none").fails(2, "optional-entry");
}

#[test]
fn best_plays_the_hint_and_beats_greedy() {
    let log = simulate("--bots best --players 3");
    let turns = run_on("analyze - --json --rollouts 0", &log).ok().only_json()["turns"].take();
    assert!(!items(&turns).is_empty());
    assert!(items(&turns).iter().all(|turn| turn["loss"] == 0.0));
    let stats =
        run_on("stats - --json", simulate("--bots greedy,best --games 100")).ok().only_json();
    assert!(stats["players"]["blue"]["wins"].as_u64().unwrap() > 70);
}

#[test]
fn under_discard_one_best_chooses_its_card() {
    let log = simulate("--bots best --players 4 --games 20 --rule discard-one");
    // A hand is forgotten at its first turn, after which it is no longer as it was dealt.
    let mut hands = std::collections::HashMap::new();
    let mut first_discards = Vec::new();
    for line in log.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["hand", player, ref cards @ ..] => {
                hands.insert(player, cards.to_vec());
            }
            [_, player, "fold", card] => {
                if let Some(hand) = hands.remove(player) {
                    first_discards.push((hand, card));
                }
            }
            [_, player, ..] => {
                hands.remove(player);
            }
            _ => {}
        }
    }
    let last_cards = first_discards.iter().filter(|(hand, card)| hand.last() == Some(card)).count();
    assert!(last_cards * 3 < first_discards.len(), "{last_cards} of {}", first_discards.len());
}
