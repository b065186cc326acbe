//! `league`, and dates as people write them.

use serde_json::{Value, json};

use crate::support::{Desk, assert_contains, items, project_text, run_on, simulate, string};

fn result(date: &str, names: &str) -> String {
    let players: Vec<String> = names
        .split(' ')
        .zip(["red", "blue", "green", "yellow"])
        .map(|(name, colour)| format!("{colour} {name}"))
        .collect();
    format!("game\ndate {date}\nplayers {}\nresult red\n", players.join(", "))
}

fn league(log: &str, options: &str) -> Value {
    run_on(&format!("league - --json {options}"), log).ok().only_json()
}

fn column(league: &Value, key: &str) -> Value {
    items(&league["players"]).iter().map(|player| player[key].clone()).collect()
}

#[test]
fn the_standings_go_by_wins_beyond_chance_and_the_run_by_date() {
    let games = [
        result("2027-01-17", "Luis Ana"),
        result("2027-01-03", "Ana Luis"),
        result("2027-01-10", "Ana Luis"),
        result("2027-01-24", "Pepe ana Luis Marta"),
    ];
    let league = league(&games.concat(), "");
    assert_eq!(column(&league, "name"), json!(["Pepe", "Ana", "Marta", "Luis"]));
    assert_eq!(column(&league, "games"), json!([1, 4, 1, 4]));
    assert_eq!(column(&league, "wins"), json!([1, 2, 0, 1]));
    assert_eq!(column(&league, "beyond_chance"), json!([0.75, 0.25, -0.25, -0.75]));
    assert_eq!(column(&league, "run"), json!([1, -2, -1, -1]));
    assert_eq!((&league["from"], &league["records"]), (&json!("2027-01-03"), &json!([])));
}

#[test]
fn captures_luck_and_records_are_those_of_the_export_and_the_quick_analysis() {
    let log = project_text("samples/game.tok");
    let league = league(&log, "");
    let game = run_on("export -", &log).ok().only_json();
    let analysis = run_on("analyze - --rollouts 0 --json", &log).ok().only_json();
    let name = |colour: &Value| {
        items(&game["players"]).iter().find(|player| player["colour"] == *colour).unwrap()["name"]
            .clone()
    };
    let events: Vec<&Value> =
        items(&game["replay"]).iter().flat_map(|turn| items(&turn["events"])).collect();
    for player in items(&league["players"]) {
        let own = events
            .iter()
            .filter(|event| event["kind"] == "capture" && name(&event["player"]) == player["name"]);
        let mut captured = json!({});
        for victim in own.map(|event| name(&event["victim"])) {
            captured[string(&victim)] = json!(captured[string(&victim)].as_u64().unwrap_or(0) + 1);
        }
        assert_eq!(player["captured"], captured);
        let mut analysed = analysis["players"].as_object().unwrap().iter();
        let (_, own) = analysed.find(|(colour, _)| name(&json!(colour)) == player["name"]).unwrap();
        assert_eq!(player["luck"], own["luck"]);
    }
    let records = items(&league["records"]);
    assert_eq!((&records[0]["kind"], &records[0]["turn"]), (&json!("shortest"), &json!(224)));
    let captures = records.last().unwrap();
    let turn = &game["replay"][captures["turn"].as_u64().unwrap() as usize - 1];
    assert!(
        name(&turn["player"]) == captures["player"]
            && turn["events"].to_string().contains("capture")
    );
}

#[test]
fn what_does_not_count_is_named_and_a_copy_counts_once() {
    let desk = Desk::with(simulate("--games 1 --players 2"));
    desk.write("b.tok", desk.run("fmt a.tok --lang es").ok().out);
    desk.write("c.tok", result("2027-01-03", "Ana Luis").repeat(2));
    desk.write(
        "d.tok",
        "game\nplayers red blue\nred K out\ngame\nplayers red blue\nred 5\nstudy\n",
    );
    desk.write("e.tok", "players red Ana, blue\n# play: seed 1, coach on, blue best\nresult red\n");
    let league = desk.run("league . --json").ok().only_json();
    assert_eq!(league["games"], 3);
    let reasons: Vec<&str> =
        items(&league["left_out"]).iter().map(|game| string(&game["reason"])).collect();
    assert_eq!(reasons, ["repeated", "unfinished", "invalid", "study", "bots"]);
    assert_contains(
        &desk.run("league . --lang es").ok().out,
        "d.tok, partida 2: tiene un error, en la línea 6.",
    );
}

#[test]
fn short_games_with_the_same_moves_are_two_if_other_people_play_them() {
    let game = |names| format!("game\nplayers {names}\nplace red R16 H2 H3 H4\nred A home\n");
    let log = [game("red Ana, blue Luis"), game("red Eva, blue Luis"), game("red Ana, blue Luis")];
    assert_eq!(league(&log.concat(), "")["games"], 2);
}

#[test]
fn names_that_look_alike_are_merged_only_when_asked() {
    let log = [result("", "Abue Luis"), result("", "Abuela Luis"), result("", "Luisa Luis")]
        .concat()
        .replace("date \n", "");
    assert_eq!(league(&log, "")["alike"], json!([["Abue", "Abuela"]]));
    assert_contains(&run_on("league -", &log).ok().out, "--same \"Abue=Abuela\"");
    for same in ["--same abue=Abuela", "--same Abue=Tita --same Tita=Abuela --same Abuela=Abue"] {
        let merged = league(&log, same);
        assert_eq!(
            (&merged["players"][0]["name"], &merged["players"][0]["wins"]),
            (&json!("Abuela"), &json!(2))
        );
    }
    run_on("league - --same Luisa=Luis", &log).fails(2, "they play each other");
    run_on("league - --same Abu=Abuela", &log).fails(0, "--same names Abu");
    run_on("league - --same Abue", &log).exits(2);
}

#[test]
fn a_date_is_read_as_people_write_it() {
    let day = |keyword: &str, date: &str| {
        let players = if keyword == "date" { "players red blue" } else { "jugadores rojo azul" };
        league(&format!("{keyword} {date}\n{players}\nresult red\n"), "")["from"].clone()
    };
    for date in [
        "2027-03-14",
        "14/3/27",
        "3/14/2027",
        "14.03.2027",
        "2027/3/14",
        "domingo 14 de marzo de 2027",
        "14 DE MARZO DEL 2027",
        "mar., 14-mar-27",
        "Sunday, March 14th, 2027",
        "14/3/2027 18:30",
        "2027-03-14T18:30",
    ] {
        assert_eq!([day("date", date), day("fecha", date)], ["2027-03-14"; 2], "{date}");
    }
    assert_eq!([day("date", "3/4/27"), day("fecha", "3/4/27")], ["2027-03-04", "2027-04-03"]);
    for date in ["14 de marzo", "31/2/2027", "Navidad", "2027"] {
        assert_eq!(day("fecha", date), Value::Null, "{date}");
    }
    let page = run_on("league -", "fecha 3/4/27\njugadores rojo azul\nresultado rojo").ok().out;
    assert_contains(&page, "1 partida, el 3 de abril de 2027");
}

#[test]
fn from_and_to_take_a_day_a_month_or_a_year_in_league_and_in_select() {
    let log = ["2026-12-27", "2027-01-03", "2027-02-28", "someday"]
        .map(|date| result(date, "Ana Luis"))
        .concat();
    for (options, games) in [
        ("--from 2027", 2),
        ("--to 2027-01", 2),
        ("--from 1/3/2027 --to 2027-01-03", 1),
        ("--to feb/2027", 3),
    ] {
        let league = league(&log, options);
        assert_eq!(
            (&league["games"], &league["left_out"][0]["reason"]),
            (&json!(games), &json!("undated"))
        );
        assert_eq!(
            run_on(&format!("select - {options}"), &log).ok().out.matches("result").count(),
            games
        );
    }
    for command in ["league", "select"] {
        run_on(&format!("{command} - --from yesterday"), &log)
            .fails(2, "`yesterday` is not a date");
    }
}

#[test]
fn import_keeps_the_day_of_a_chat() {
    let date = |stamps: [&str; 2], turn: &str| {
        let chat = format!("{} - Luis: hola\n{} - Ana: K {turn}\n", stamps[0], stamps[1]);
        let log = Desk::new().pipe(&["import", "-", "--players", "R Ana, G Luis"], chat).ok().out;
        log.lines().find(|line| line.contains("20")).unwrap_or_default().to_owned()
    };
    assert_eq!(date(["2/4/27, 18:03", "3/4/27, 18:03"], "sale"), "fecha 2027-04-03");
    assert_eq!(date(["2/4/27, 18:03", "3/4/27, 18:03"], "out"), "date 2027-03-04");
    // Another message shows the phone's order.
    assert_eq!(date(["2/14/27, 6:03 PM", "3/4/27, 6:03 PM"], "sale"), "fecha 2027-03-04");
    assert_eq!(date(["14.02.27, 18.03", "03.04.27, 18.03"], "out"), "date 2027-04-03");
}

#[test]
fn a_page_a_card_and_a_sheet_keep_a_name_as_text() {
    let desk = Desk::with(project_text("samples/game.tok").replace("\"Marta\"", "\"=<i>x\""));
    for form in ["html", "png", "csv"] {
        desk.run(&format!("league a.tok -o a.{form}")).ok();
    }
    let page = desk.read("a.html");
    assert!(
        !page.contains("<script")
            && !page.contains("<i>")
            && page.contains("a.tok, game 1, turn 224")
    );
    assert_eq!(desk.bytes("a.png")[16..20], 1080_u32.to_be_bytes());
    assert_contains(&desk.read("a.csv"), "\n'=<i>x,1,");
    desk.write("private/b.tok", desk.read("a.tok"));
    desk.run("league private -o b.html").ok();
    assert!(!desk.read("b.html").contains("private"));
    desk.write("theirs.html", "mine");
    desk.run("league a.tok -o theirs.html").exits(2);
    desk.run("league a.tok -o a.txt").exits(2);
}

#[test]
fn too_many_players_are_refused() {
    let games: String =
        (0..101).map(|index| result("2027-01-03", &format!("Ana{index}x Luis{index}x"))).collect();
    run_on("league -", games).fails(2, "200 players at most");
}
