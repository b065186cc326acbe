//! What is wrong is told in the log's language.

use crate::support::{Desk, run_on};

#[test]
fn a_header_too_broken_to_name_a_language_is_known_by_its_words() {
    for log in ["jugadres rojo azul\nrojo K sale", "rojo K sale", "fecha hoy\nespacios 3"] {
        run_on("check -", log).fails(1, "nota:");
    }
    run_on("check -", "holes 3").fails(1, "note:");
}

#[test]
fn so_is_a_fault_in_the_theme() {
    let log = "jugadores rojo azul\nrojo K sale\n";
    let desk = Desk::with(log);
    desk.write("t.toml", "color = 1");
    for job in [
        "",
        "show -o a.svg",
        "figures -o f",
        "lesson -o a.html",
        "animate -o a.gif",
        "analyze -o d",
    ] {
        let spanish = desk.run(&format!("{job} a.tok --theme t.toml --lang es")).exits(2).err;
        assert_eq!(desk.run(&format!("{job} a.tok --theme t.toml")).exits(2).err, spanish);
    }
    desk.pipe(&["-", "--theme", "none"], log).fails(2, "tema");
}
