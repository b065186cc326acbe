//! Turns and deals that stand by `anyway`, in every job that reads them.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};
use tok_replay::{Game, Lang};

use crate::support::{assert_contains, codes, for_all, items, run_on};

const SKIPPED: &str = "players red Ana, blue Luis
dealer Ana
hand Luis K 4 5 7 Q
Luis K out anyway
Luis 4 +4 anyway \"Too quick.\"
deal Luis anyway
";

fn last_summary(log: &str) -> String {
    Game::parse(log).turns().last().unwrap().summary(Lang::En)
}

#[test]
fn the_warning_says_which_rule_was_broken() {
    let run = run_on("check -", SKIPPED).ok();
    assert_contains(&run.err, "warning[irregular]: Luis plays out of turn, but the line stands");
    assert_contains(&run.err, "the next deal comes when nobody has cards, but the line stands");
    run_on("check - --strict", SKIPPED).exits(1);
}

#[test]
fn an_unnamed_card_hides_a_known_hand() {
    let log = "players red blue\nhand blue K 2 3 5 6\nblue ? anyway\nred fold\nblue A out";
    assert_eq!(codes(log), [(3, "irregular"), (3, "unchecked")]);
}

#[test]
fn fmt_keeps_the_word_and_translates_it() {
    let ending = "1. azul K sale de todos modos\n\
        2. azul 4 Az18-V4 de todos modos \"Too quick.\"\n\
        reparto azul de todos modos\n";
    assert_contains(&run_on("fmt - --lang es", SKIPPED).ok().out, ending);
}

#[test]
fn a_player_of_that_name_gets_the_other_languages_word() {
    let log = "players red Anyway, blue\nblue K out\ndeal de todos modos";
    assert_contains(&run_on("fmt -", log).ok().out, "\ndeal de todos modos\n");
}

#[test]
fn a_summary_tells_the_slip_and_claims_no_want_of_moves() {
    assert_contains(&last_summary(SKIPPED), "It was Ana's turn, but the table lets it stand.");
    let discarded = "players red blue\nrule discard-one\nhand blue K 2 3 5 6\nblue fold 2 anyway";
    assert_eq!(
        last_summary(discarded),
        "Blue throws in 2. There was a legal move, but the table lets it stand."
    );
    let unnamed = discarded.replace("fold 2", "fold");
    assert_eq!(last_summary(&unnamed), "Blue throws in 1 card.");
}

#[test]
fn json_and_csv_say_which_lines_have_the_word() {
    let game = run_on("export -", format!("{SKIPPED}Ana fold")).ok().only_json();
    assert_eq!(game["replay"][1]["anyway"], true);
    let last = &game["replay"][2];
    assert_eq!(last.get("anyway"), None);
    assert_eq!(last["above"], json!([{"kind": "deal", "player": "blue", "anyway": true}]));
    assert_eq!([&last["round"], &last["deal"]], [2, 1]);
    let sheet = run_on("export - --format csv", format!("{SKIPPED}Ana fold")).ok().out;
    let cells: Vec<_> = sheet.lines().map(|row| row.split(',').nth(24).unwrap()).collect();
    assert_eq!(cells, ["anyway", "true", "true", "false"]);
}

#[test]
fn an_irregular_move_gets_no_grade() {
    let best = |log: &str| {
        let review = run_on("analyze - --json --rollouts 0", log).ok().only_json();
        items(&review["turns"]).last().unwrap()["best"].clone()
    };
    assert_eq!(best(SKIPPED), Value::Null);
    assert!(best(&SKIPPED.replace("Luis 4", "Ana fold\nLuis 4")).is_string());
}

#[test]
fn repair_leaves_such_lines_and_keeps_the_word_in_one_that_it_rewrites() {
    assert_eq!(run_on("repair - -o -", SKIPPED).ok().out, SKIPPED);
    let opening =
        "players red Ana, blue Luis\nLuis K out\nAna K out\nLuis 2\nAna 5\nLuis 6\nAna A out\n";
    for (written, mended) in [
        ("Ana 8 anyway", "Ana 8 first anyway"),
        ("Ana 8 \"Oops.\" anyway", "Ana 8 first \"Oops.\" anyway"),
        ("Ana 8 frist anyway", "Ana 8 first anyway"),
        ("Ana 8 R99 anyway", "Ana 8 first anyway"),
        ("Ana 8 zzzz anyway", "Ana 8 first anyway"),
    ] {
        let log = format!("{opening}Ana 2 first anyway\n{written}\nexpect Ana R18 B15\n");
        let repaired = run_on("repair - -o - --guess", log).ok().out;
        assert_contains(&repaired, &format!("\nAna 2 first anyway\n{mended}  # repair"));
    }
}

#[test]
fn in_a_chat_the_word_is_a_turns_only_where_the_game_needs_it() {
    let import = |messages: &[&str]| {
        let chat: String = messages.iter().map(|text| format!("1/2/26, 9:00 - {text}\n")).collect();
        run_on("import - --players rojo,Ana,azul,Luis", chat)
    };
    let needed = ["Ana: K sale", "Luis: A sale", "Ana: 5 de todos modos", "Luis: 3"];
    assert_contains(&import(&needed).ok().out, "\nAna 5 de todos modos\n");
    let chatter = ["Ana: K sale", "Luis: A sale", "Luis: paso de todos modos", "Ana: 3"];
    assert_contains(&import(&chatter).exits(1).out, "\n# ? Luis paso de todos modos\n");
}

const COLOURS: [&str; 6] = ["red", "blue", "green", "yellow", "orange", "purple"];
/// They are few, so that the deck often runs out of one.
const CARDS: [&str; 10] = ["K", "K♠", "A", "A♥", "2", "4", "4♣", "7", "J", "Q"];
const RULES: [&str; 4] = ["sit-out-round", "guarded-start", "capture-own", "optional-entry"];

/// What a line is made of: its kind, its player, its cards, and one more choice.
type Pick = (u8, usize, Vec<&'static str>, usize);

fn picks() -> impl Strategy<Value = Vec<Pick>> {
    let cards = prop::collection::vec(select(&CARDS), 6);
    prop::collection::vec((0..20u8, 0..60usize, cards, 0..60usize), 60)
}

fn headers() -> impl Strategy<Value = String> {
    let folding = select(&["", "rule discard-one\n", "rule keep-hand\n"]);
    let dealer = select(&["", "dealer blue\n"]);
    (2..=6usize, dealer, folding, subsequence(&RULES, 0..=4)).prop_map(
        |(players, dealer, folding, rules)| {
            let rules: String = rules.iter().map(|rule| format!("rule {rule}\n")).collect();
            format!("game\nplayers {}\n{dealer}{folding}{rules}", COLOURS[..players].join(" "))
        },
    )
}

/// A legal move with the card or, if there is none or the hand lacks it, the card and a `?`.
fn action(game: &Game, player: &str, card: &str, choice: usize) -> String {
    let mut moves = game.legal_moves(player);
    moves.retain(|legal| card.starts_with(legal.card));
    let text = moves.get(choice % moves.len().max(1)).map_or("?", |legal| &legal.text);
    format!("{card} {text}")
}

fn line(game: &Game, (kind, seat, cards, choice): &Pick) -> String {
    let players = game.colours().len();
    let anybody = COLOURS[seat % players];
    let due = game.to_move().unwrap_or(anybody);
    match kind {
        0 => "deal anyway".to_owned(),
        1 => format!("deal {anybody} anyway"),
        2 => "round".to_owned(),
        3..=5 => format!("hand {anybody} {}", cards[..if players == 6 { 4 } else { 5 }].join(" ")),
        6 => format!("{anybody} ? anyway"),
        7 => format!("{anybody} fold anyway"),
        8 => format!("{anybody} fold {} anyway", cards[..=choice % 6].join(" ")),
        9..=11 => format!("{anybody} {} anyway", action(game, anybody, cards[0], *choice)),
        12..=14 => format!("{due} {} anyway", action(game, due, cards[0], *choice)),
        15 => format!("{due} fold"),
        _ => format!("{due} {}", action(game, due, cards[0], *choice)),
    }
}

/// It leaves out the ordinary lines that are refused. None with the word may be.
fn irregular_game(mut log: String, picks: &[Pick]) -> String {
    for pick in picks {
        let game = Game::parse(&log);
        let line = line(&game, pick);
        let longer = format!("{log}{line}\n");
        if Game::parse(&longer).is_valid() {
            log = longer;
        } else {
            assert!(!line.ends_with("anyway") || game.winner().is_some(), "{longer}");
        }
    }
    log
}

/// All that is exported of each turn, but for where it is written.
fn meaning(log: &str) -> Vec<Value> {
    let mut game = run_on("export - --lang en", log).ok().only_json();
    let mut turns = items(&game["replay"].take()).to_vec();
    for turn in &mut turns {
        turn["line"].take();
    }
    turns
}

#[test]
fn random_irregular_games_mean_the_same_through_every_job() {
    let mut irregular_turns = 0;
    for_all(40, (headers(), picks()), |(header, picks)| {
        let log = irregular_game(header, &picks);
        let canonical = run_on("fmt -", &log).ok().out;
        assert_eq!(run_on("fmt -", &canonical).ok().out, canonical);
        let spanish = run_on("fmt - --lang es", &log).ok().out;
        assert_eq!(meaning(&spanish), meaning(&log));
        assert_eq!(Game::parse(&spanish).to_move(), Game::parse(&log).to_move());
        let imported = run_on("import -", run_on("export -", &canonical).ok().out).ok().out;
        assert_eq!(imported, canonical);
        assert_eq!(run_on("select - --unique", format!("{log}{spanish}")).ok().out, log);
        assert_eq!(run_on("stats - --json", &log).ok().only_json()["games"], 1);

        let review = run_on("analyze - --json --rollouts 2", &log).ok().only_json();
        let game = Game::parse(&log);
        let warned = codes(&log);
        for (turn, reviewed) in game.turns().iter().zip(items(&review["turns"])) {
            assert_eq!(turn.is_irregular(), warned.contains(&(turn.line(), "irregular")));
            assert!(!turn.is_irregular() || reviewed["best"].is_null());
            assert!(reviewed["win"].as_object().unwrap().values().all(Value::is_number));
            irregular_turns += usize::from(turn.is_irregular());
        }
    });
    assert!(irregular_turns > 400, "{irregular_turns}");
}
