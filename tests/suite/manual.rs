//! The manual stays true.

use tok_replay::{Game, Lang};

use crate::support::{project, project_text};

fn pages() -> Vec<String> {
    let docs = std::fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    docs.filter(|name| name.ends_with(".md")).chain(["README.md".to_owned()]).collect()
}

#[test]
fn every_log_in_it_is_valid() {
    let texts: Vec<String> = pages().iter().map(|page| project_text(page)).collect();
    let logs: Vec<&str> = texts
        .iter()
        .flat_map(|text| text.split("```tok\n").skip(1))
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(logs.len() >= 3);
    for log in logs {
        assert_eq!(Game::parse(log).diagnostics(Lang::En), [], "{log}");
    }
}

#[test]
fn every_link_in_it_leads_somewhere() {
    for page in pages() {
        let folder = std::path::PathBuf::from(project(&page)).parent().unwrap().to_owned();
        for link in project_text(&page).split("](").skip(1).filter(|link| !link.starts_with("https:")) {
            assert!(folder.join(link.split([')', '#']).next().unwrap()).exists(), "{page}: {link:.40}");
        }
    }
}
