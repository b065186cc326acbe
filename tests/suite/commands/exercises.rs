//! Goals, the exercises and answers that a lesson makes of them, and puzzles from real games.

use serde_json::Value;
use tok_replay::{Game, Lang};

use crate::support::{Desk, assert_contains, items, project_text, run_on, string};

const CAPTURE: &str = "study\nplayers red blue\nplace red R11\nplace blue R15\nhand red 3 4 9\n";
const WINS_WITH_3: &str = "study\nplayers red blue\nplace red R14 H2 H3 H4\nhand red 3 9 10\n";

fn html(log: &str, options: &str) -> String {
    let desk = Desk::with(log);
    desk.run(&format!("lesson a.tok -o a.html {options}")).ok();
    desk.read("a.html")
}

fn played(html: &str) -> Vec<Value> {
    let scripts = html.split(r#"<script type="application/json">"#).skip(1);
    scripts
        .map(|rest| serde_json::from_str(rest.split("</script>").next().unwrap()).unwrap())
        .collect()
}

/// The results of all the ways to tap on from here.
fn results(fork: &Value) -> Vec<&Value> {
    match fork.get("result") {
        Some(result) => vec![result],
        None => items(fork.get("next").or(fork.get("cards")).unwrap())
            .iter()
            .flat_map(results)
            .collect(),
    }
}

#[test]
fn a_goal_that_cannot_stand_says_why() {
    let crowded = "study\nplace red R1 B1 G1 Y1\nplace blue R5 B5 G5 Y5\nplace green R9 B9 G9 Y9\n";
    for (log, code, facts) in [
        ("study\ngoal red out".to_owned(), "no-solution", "put a `hand` line above it"),
        (
            format!("{CAPTURE}goal red takes\ngoal red at R14"),
            "no-solution",
            "as well as those above",
        ),
        ("study\nhand red 3\ngoal red best".to_owned(), "no-solution", "red has no move"),
        (
            "study\nplace red G1 Y1\nhand red 2 3\ngoal red best".to_owned(),
            "no-solution",
            "clearly better",
        ),
        (format!("{CAPTURE}goal red takes in 6"), "syntax", "from `in 1` to `in 5`"),
        (format!("{CAPTURE}goal red wins"), "syntax", "`takes`, `home`, `out`, `best`"),
        (format!("{CAPTURE}goal red at R19"), "bad-hole", "R19"),
        (format!("{CAPTURE}answer\ngoal red takes"), "syntax", "above its `answer`"),
        (format!("{CAPTURE}goal red takes\nhand red 4\ngoal red takes"), "syntax", "one exercise"),
        ("players red blue\ngoal red out".to_owned(), "syntax", "goes in a `study`"),
        (format!("{CAPTURE}{}", "goal red takes\n".repeat(9)), "limit", "8 goals at most"),
        (format!("{crowded}hand red J J 7 7 2\ngoal red out in 5"), "limit", "allow fewer cards"),
    ] {
        let run = run_on("check -", &log).fails(1, &format!("error[{code}]"));
        assert_contains(&run.err, facts);
    }
}

#[test]
fn a_marble_must_still_be_on_its_hole_when_the_other_goals_are_met() {
    let log =
        "study\nplayers red blue\nplace red R1\nplace blue R6\nhand red 2 3\ngoal red takes in 2\n";
    run_on("check -", format!("{log}goal red at R6 in 2")).ok();
    run_on("check -", format!("{log}goal red at R3 in 2")).fails(1, "no-solution");
    // With one card allowed, the hole is only on the way.
    run_on("check -", format!("{log}goal red at R3")).ok();
}

#[test]
fn capturing_ones_own_marble_is_no_capture() {
    let log = "study\nrule capture-own\nplace red R1 R4\nhand red 3\ngoal red takes";
    run_on("check -", log).fails(1, "no-solution");
}

#[test]
fn a_player_may_still_be_called_reto() {
    let game =
        Game::parse("jugadores rojo Reto, azul Ana\nReto K sale\nAna descarta\nReto 4 atrás");
    assert_eq!((game.diagnostics(Lang::Es).len(), game.turns().len()), (0, 3));
}

#[test]
fn goals_are_translated_and_come_back_from_json() {
    let log = format!(
        "{CAPTURE}goal red takes in 2 moves\ngoal red at gate-1\n\n{WINS_WITH_3}goal red best\n"
    );
    let spanish = run_on("fmt - --lang es", &log).ok().out;
    assert_contains(&spanish, "reto rojo come en 2 jugadas\nreto rojo en R15\n");
    assert_contains(&spanish, "reto rojo mejor\n");
    let desk = Desk::with(&log);
    desk.run("export a.tok -o a.jsonl").ok();
    assert_eq!(desk.run("import a.jsonl").ok().out, desk.run("fmt a.tok").ok().out);
}

#[test]
fn the_drawn_answer_has_every_solution_and_an_authors_own_has_only_theirs() {
    let log = format!("{CAPTURE}hand red A 3 4\ngoal red takes in 2\n");
    let page = html(&log, "");
    let answer = page.split("<details>").nth(1).unwrap();
    assert_contains(
        answer,
        "Solution 1:</b> Play the 4, to go 4 steps with the marble on the track and capture",
    );
    assert_contains(answer, "Solution 2:</b> Play the ace, to bring a marble out. Then the 4");
    assert_contains(answer, "Solution 3:</b> Play the ace, to go 1 step");
    assert_contains(answer, "Solution 4:</b> Play the 3");
    assert!(!answer.contains("Solution 5"));
    assert_eq!(answer.matches("<figure").count(), 7);
    let own = html(&format!("{log}answer\n> Mine.\n"), "");
    assert!(own.contains("Mine.") && !own.contains("Solution 1") && played(&own).len() == 1);
}

#[test]
fn every_tap_has_a_verdict_and_any_solution_counts() {
    let page = html(&format!("{CAPTURE}hand red A 3 4\ngoal red takes in 2\n"), "");
    let stages = played(&page).remove(0)["stages"].take();
    let verdicts = |stage: &Value| -> Vec<String> {
        results(stage).iter().map(|result| string(&result["verdict"]).to_owned()).collect()
    };
    // The ace and the 3 with the marble and with the bench, and then the 4: on, back and with the bench.
    assert_eq!(verdicts(&stages[0]), ["on", "on", "on", "refused", "solved", "wrong", "refused"]);
    assert_eq!(items(&stages).len(), 4);
    assert!(items(&stages).iter().all(|stage| verdicts(stage).contains(&"solved".to_owned())));
}

#[test]
fn the_best_move_comes_with_what_is_wrong_with_the_others() {
    let page = html(&format!("{WINS_WITH_3}goal red best"), "");
    assert_contains(&page, "Find the best move.");
    assert_contains(&page, "That move misses a move that wins at once.");
}

#[test]
fn without_answers_no_solution_is_in_the_file() {
    let page = html(&format!("{CAPTURE}goal red takes"), "--answers none");
    assert_contains(&page, "You play red. Capture a marble.");
    assert!(!["<script", "Play the", "<details"].iter().any(|sign| page.contains(sign)));
}

#[test]
fn a_name_stays_text_in_an_exercise() {
    let log = "study\nplayers red, blue \"</script>*x*\"\nplace red R11\nplace blue R15\nhand red 4\ngoal red takes";
    let page = html(log, "");
    assert_contains(&played(&page)[0].to_string(), "</script>*x*");
    assert!(page.matches("</script>").count() == 2 && !page.contains("<em>"));
}

#[test]
fn the_course_is_ten_exercises_whose_figures_show_their_solutions() {
    for lang in ["en", "es"] {
        let desk = Desk::new();
        desk.run(&format!("rules --course -o a.html --lang {lang}")).ok();
        let page = desk.read("a.html");
        let numbers = page
            .split("<figcaption><b>")
            .skip(1)
            .map(|rest| rest.split([' ', '.']).nth(1).unwrap());
        assert_eq!(numbers.collect::<Vec<_>>().join(" "), "1 2 3 4 5 6 7 8 9 10");
        let exercises = played(&page);
        assert_eq!(exercises.len(), 10);
        for exercise in &exercises {
            let [light, dark] = [0, 1].map(|index| string(&exercise["boards"][index]));
            assert_eq!(light.matches("<text").count(), dark.matches("<text").count());
            assert!(light.matches("<text").count() <= 1);
            let board = roxmltree::Document::parse(light).unwrap();
            let view = board.root_element().attribute("viewBox").unwrap().split(' ');
            let view: Vec<f64> = view.map(|number| number.parse().unwrap()).collect();
            let hints = items(&exercise["stages"])
                .iter()
                .flat_map(results)
                .filter(|result| result["advice"].is_string());
            for way in
                hints.flat_map(|hint| items(&hint["ways"])).filter(|way| way["kind"] == "walk")
            {
                let is_in_view = |point: &Value| {
                    (0..2).all(|axis| {
                        (view[axis]..view[axis] + view[axis + 2])
                            .contains(&point[axis].as_f64().unwrap())
                    })
                };
                assert!(items(&way["points"]).iter().all(is_in_view), "{}", exercise["task"]);
            }
        }
    }
}

#[test]
fn a_hole_at_home_needs_no_colour_where_only_one_can_be_meant() {
    let written = |lines: &str| run_on("fmt -", format!("study\n{lines}\n"));
    for (lines, meant) in [
        ("place red H1\nplace blue R15\nfigure a\nlabel H1 \"x\"", "label red H1"),
        ("place blue B3\nfigure a\nmark H2", "mark blue H2"),
        ("place red B3\nplace blue B4\nfigure a\nzoom green\narrow G16 H2", "arrow G16 green H2"),
        ("figure a\nmark red H1 H2", "mark red H1 red H2"),
    ] {
        assert_contains(&written(lines).ok().out, meant);
    }
    for lines in
        ["place red H1\nplace blue H2\nfigure a", "place red H1\nfigure a\nzoom blue", "figure a"]
    {
        written(&format!("{lines}\nlabel H1 \"x\"")).fails(1, "`red H3`");
    }
}

#[test]
fn puzzles_are_a_lesson_of_one_players_turns() {
    let desk = Desk::with(project_text("samples/game.tok"));
    desk.run("puzzles ./a.tok --player ana --count 2 -o p.tok").fails(0, "Puzzles found: 2 of 2.");
    let puzzles = desk.read("p.tok");
    assert_eq!(puzzles.matches("\ngoal red best\n").count(), 2, "{puzzles}");
    assert_eq!(puzzles.matches("\nhand ").count(), 2);
    assert_contains(&puzzles, "\n# a.tok, game 1, turn ");
    desk.run("lesson p.tok -o p.html").ok();
    assert_eq!(
        desk.read("p.html").split("<details>").filter(|part| part.contains("By contrast")).count(),
        3
    );
    desk.run("puzzles a.tok --player Nadie").fails(2, "Nadie");
    desk.write("short.tok", "players red blue\nred K out");
    desk.run("puzzles short.tok -o none.tok").fails(2, "no turn of these games");
    assert!(!desk.path("none.tok").exists());
}
