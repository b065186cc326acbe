//! The source imports in one direction only.

mod imports;

use std::collections::{BTreeMap, BTreeSet};

use imports::{Module, Sources};

use crate::support::{project, project_text};

/// A part may import only those above it.
const PARTS: [&[&str]; 18] = [
    &["rules"],
    &["evaluation"],
    &["notation"],
    &["source"],
    &["replay"],
    &["canonical"],
    &["import"],
    &["repair"],
    &["analysis"],
    &["play"],
    &["words"],
    &["diagram"],
    &["markdown"],
    &["report"],
    &["lesson"],
    &["api"],
    &["app"],
    &["cli"],
];

/// What a part may not import, though it is above it.
const NEVER_KNOWS: [(&str, &[&str]); 2] = [
    ("source", &["rules", "evaluation"]),
    ("diagram", &["evaluation", "notation", "replay", "canonical", "analysis", "words"]),
];

fn row(part: &str) -> usize {
    let row = PARTS.iter().position(|parts| parts.contains(&part));
    row.unwrap_or_else(|| panic!("`{part}` is not in the table"))
}

fn may_import(part: &str, imported: &str) -> bool {
    let is_barred = |(of, barred): &(&str, &[&str])| *of == part && barred.contains(&imported);
    part == imported || (row(imported) < row(part) && !NEVER_KNOWS.iter().any(is_barred))
}

fn wrong_way(sources: &Sources) -> Vec<String> {
    let mut found = Vec::new();
    for (module, imports) in sources.imports() {
        for imported in imports {
            if !may_import(&module[0], &imported[0]) {
                found.push(format!("{} imports {}", module.join("::"), imported.join("::")));
            }
        }
    }
    found
}

/// The modules that import themselves by way of others.
fn in_circles(sources: &Sources) -> Vec<String> {
    let imports: BTreeMap<Module, BTreeSet<Module>> = sources.imports();
    let reaches_itself = |start: &&Module| {
        let mut seen = BTreeSet::new();
        let mut pending = vec![*start];
        while let Some(module) = pending.pop() {
            pending.extend(imports[module].iter().filter(|&imported| seen.insert(imported)));
        }
        seen.contains(start)
    };
    imports.keys().filter(reaches_itself).map(|module| module.join("::")).collect()
}

#[test]
fn no_part_imports_against_the_table() {
    assert_eq!(wrong_way(&Sources::read(&project("src"))), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(in_circles(&Sources::read(&project("src"))), [""; 0]);
}

#[test]
fn only_the_command_line_uses_anyhow() {
    let sources = Sources::read(&project("src"));
    assert_eq!(sources.parts_that_mention("anyhow::"), BTreeSet::from(["cli"]));
}

#[test]
fn only_the_command_line_reaches_the_system() {
    let sources = Sources::read(&project("src"));
    let system = [
        "std::fs",
        "std::path",
        "std::env",
        "Tcp",
        "std::process",
        "std::time",
        "getrandom",
        "println!",
        "io::std",
    ];
    for name in system {
        let mut parts = sources.parts_that_mention(name);
        parts.remove("cli");
        assert_eq!(parts, BTreeSet::new(), "{name}");
    }
}

#[test]
fn the_manual_has_the_same_table() {
    let manual = project_text("docs/en/architecture.md");
    let rows = manual.lines().filter(|line| line.starts_with("| `") && !line.starts_with("| `src"));
    let first_cells: Vec<&str> = rows.map(|row| row.split(" | ").next().unwrap()).collect();
    let expected = PARTS.map(|parts| format!("| `{}/`", parts.join("/`, `")));
    assert_eq!(first_cells[..PARTS.len()], expected);
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    let ways = [
        "use crate::replay::Spot;",
        "use crate::{rules::Seat, replay::{self, Spot}};",
        "use super::super::replay::spot::Spot as Place;",
        "fn draw(spot: crate::replay::Spot) {}",
    ];
    for import in ways {
        let sources = Sources::of(&[
            ("rules/mod.rs", "pub struct Seat;"),
            ("replay/mod.rs", "mod spot;\npub(crate) use spot::Spot;"),
            ("replay/spot.rs", "pub struct Spot;"),
            ("diagram/mod.rs", "mod board;"),
            ("diagram/board.rs", import),
        ]);
        let found = wrong_way(&sources);
        assert!(found.contains(&"diagram::board imports replay::spot".to_owned()), "{import}");
    }
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let sources = Sources::of(&[
        ("cli/mod.rs", "mod args;\nmod check;\nmod show;\npub(crate) use args::{Args, Look};"),
        ("cli/args.rs", "use super::check::run;"),
        ("cli/check.rs", "use super::{Args, show};"),
        ("cli/show.rs", "// use super::Look;"),
    ]);
    assert_eq!(in_circles(&sources), ["cli::args", "cli::check"]);
}
