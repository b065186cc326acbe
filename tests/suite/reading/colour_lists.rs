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

#[test]
fn a_colour_that_is_not_on_the_board_may_be_a_name() {
    for (header, name) in [
        ("jugadores rojo Blanca, azul Luis", "Blanca"),
        ("jugadores rojo Blanca azul Negro", "Blanca"),
        ("jugadores rojo blanca, azul luis", "blanca"),
        ("jugadores rojo \"Negro\" azul", "Negro"),
        ("jugadores Blanca (rojo), Negro (azul)", "Blanca"),
        ("jugadores Blanca rojo y Luis azul", "Blanca"),
        ("jugadores rojo Ana Blanca, azul Luis", "Ana Blanca"),
        ("jugadores rojo Blanca Estela, azul Luis", "Blanca Estela"),
        (
            "jugadores rojo Blanca, azul Negro, verde Eva, amarillo Leo, naranja Sol, morado",
            "Blanca",
        ),
        ("jugadores rojo Azul, verde Luis\n# Un tablero chico.\ntablero rojo verde", "Azul"),
    ] {
        let log = format!("ejemplo\n{header}\ndealer {name}\n{name} K sale\nverifica {name} R18");
        assert_eq!(codes(&log), [], "{log}");
        let clean = canonical(&log, None).unwrap();
        assert!(clean.contains(&format!("jugadores rojo \"{name}\" ")), "{clean}");
        assert_eq!(canonical(&clean, None).unwrap(), clean);
    }
}

#[test]
fn a_colour_stays_one_on_a_board_that_has_it_or_where_nothing_marks_it_as_a_name() {
    let board = "tablero rojo azul blanco";
    let players = "jugadores rojo Blanca, azul Luis";
    for log in [format!("{board}\n{players}"), format!("{players}\n{board}")] {
        assert_eq!(seated(&log), "red blue white", "{log}");
    }
    for log in [
        "players red white blue",
        "players Red Blue White Green",
        "jugadores rojo Ana, azul Luis, blanco Pepe",
        "jugadores rojo Blanca, azul Blanco",
        "jugadores rojo \"Blanca\", azul\ntablero rojo azul blanco",
    ] {
        assert_eq!(codes(log), [(1, "header")], "{log}");
    }
}
