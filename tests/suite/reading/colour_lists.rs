//! Words in a list of colours that may be no colours.

use tok_replay::{Game, canonical};

use crate::support::codes;

fn seated(log: &str) -> String {
    Game::parse(log).position().players().join(" ")
}

#[test]
fn and_seats_nobody() {
    for (line, players) in [
        ("jugadores rojo Ana, azul Luis y verde Marta", "red blue green"),
        ("JUGADORES ROJO, AZUL, Y VERDE", "red blue green"),
        ("jugadores rojo y azul y verde", "red blue green"),
        ("jugadores R Ana y Az Luis", "red blue"),
        ("jugadores rojo Ana y amarillo Luis", "red yellow"),
        ("players red Ana, blue Luis and green Marta", "red blue green"),
        ("ejemplo\ntablero rojo, azul y verde", "red blue green"),
    ] {
        assert_eq!(seated(line), players, "{line}");
        assert_eq!(codes(line), [], "{line}");
    }
    assert_eq!(canonical("players red and blue", None).unwrap(), "game\nplayers red blue\n");
    let zoom = canonical("ejemplo\nfigura a\nzoom rojo y azul", None).unwrap();
    assert!(zoom.ends_with("zoom rojo azul\n"));
}

#[test]
fn an_initial_among_initials_is_yellow() {
    for line in ["players r b y", "jugadores r b y", "jugadores r y b", "jugadores;rojo;y;azul"] {
        assert_eq!(seated(line), "red blue yellow", "{line}");
        assert_eq!(codes(line), [], "{line}");
    }
}

#[test]
fn a_game_that_is_valid_only_with_yellow_keeps_yellow() {
    let log = "jugadores rojo y azul\namarillo K sale";
    assert_eq!(seated(log), "red blue yellow");
    assert_eq!(codes(log), []);
}

#[test]
fn a_colour_that_may_be_part_of_a_name_gets_a_warning() {
    for line in [
        "jugadores rojo Ana M, azul Luis",
        "jugadores rojo Ana M azul Luis",
        "jugadores rojo Ana M Paz, azul Luis",
        "jugadores rojo Ana, azul Luis Verde",
        "jugadores rojo M, azul Luis",
        "players red Ana, blue Luis y green Marta",
    ] {
        assert_eq!(codes(line), [(1, "doubtful-colour")], "{line}");
    }
    for line in [
        "jugadores rojo \"Ana M\", azul Luis",
        "jugadores rojo Ana, M, azul Luis",
        "players red Ana blue Luis green",
        "players R Ana B Luis",
    ] {
        assert_eq!(codes(line), [], "{line}");
    }
}
