//! The manual stays true.

use tok_replay::{Game, Lang};

use crate::support::{Desk, project, project_text};

fn pages() -> Vec<String> {
    let of_folder = |folder: &'static str| {
        let entries = std::fs::read_dir(project(folder)).unwrap();
        entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
    };
    let docs = ["docs/en", "docs/es"].into_iter().flat_map(of_folder);
    docs.chain(["README.md", "CHANGELOG.md"].map(str::to_owned)).collect()
}

/// What a link to one of a page's headings has after its `#`.
fn anchors(text: &str) -> Vec<String> {
    let headings = text.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    let anchor = |(_, heading): (&str, &str)| {
        let kept = heading.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
        kept.to_lowercase().replace(' ', "-")
    };
    headings.map(anchor).collect()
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
    let mut checked = 0;
    for page in pages() {
        let folder = std::path::PathBuf::from(project(&page)).parent().unwrap().to_owned();
        // What stands between backticks is an example, and no link.
        let text: String = project_text(&page).split('`').step_by(2).collect();
        let text = text.replace("<img src=\"", "](");
        for link in text.split("](").skip(1).filter(|link| !link.starts_with("https:")) {
            let link = link.split([')', '"']).next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { project(&page).into() } else { folder.join(file) };
            assert!(target.exists(), "{page}: {file}");
            if !anchor.is_empty() {
                let known = anchors(&std::fs::read_to_string(target).unwrap());
                assert!(known.iter().any(|known| known == anchor), "{page}: {link}");
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn its_pictures_are_what_the_tool_draws() {
    let desk = Desk::with(project_text("samples/game.tok"));
    desk.run("show a.tok --turn 52 -o images/turn.svg").ok();
    desk.run("rules --figures images").ok();
    desk.write("holes.tok", "study\nfigure holes-en\nejemplo\nfigura holes-es\n");
    desk.run("figures holes.tok -o holes").ok();
    desk.write("images/holes-en.svg", desk.read("holes/holes-en.svg"));
    desk.write("images/holes-es.svg", desk.read("holes/holes-es.svg"));
    for name in ["turn", "fig-1", "fig-3", "fig-4", "fig-5", "holes-en", "holes-es"] {
        let drawn = desk.read(&format!("images/{name}.svg"));
        let kept = project_text(&format!("docs/images/{name}.svg"));
        assert!(
            drawn == kept,
            "docs/images/{name}.svg is out of date: see docs/en/architecture.md"
        );
    }
}

/// The texts of a page's code blocks in one language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = project_text(&format!("docs/{page}"));
    let fence = format!("```{language}\n");
    text.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

#[test]
fn the_spanish_pages_show_what_their_examples_draw() {
    for (page, name, theme) in
        [("es/notacion.md", "contar", "wood"), ("es/figuras.md", "lugar", "book")]
    {
        let examples = blocks(page, "tok");
        let desk = Desk::with(
            examples.iter().find(|log| log.contains(&format!("figura {name}"))).unwrap(),
        );
        desk.run(&format!("figures a.tok -o images --theme {theme}")).ok();
        let kept = project_text(&format!("docs/images/{name}.svg"));
        assert!(desk.read(&format!("images/{name}.svg")) == kept, "{name}.svg is out of date");
    }
}

#[test]
fn the_commands_for_importing_and_for_figures_run() {
    let mut commands = 0;
    for page in ["en/import.md", "es/importar.md", "es/figuras.md"] {
        let desk = Desk::new();
        desk.write("figuras.tok", blocks(page, "tok").concat());
        for line in blocks(page, "sh").concat().lines() {
            let command = line.split('#').next().unwrap().replace("samples/", &project("samples/"));
            // What stands between quotes is one argument.
            let pieces = command.split('"').enumerate();
            let words = pieces.flat_map(|(index, piece)| match index % 2 {
                0 => piece.split_whitespace().collect(),
                _ => vec![piece],
            });
            desk.pipe(&words.skip(1).collect::<Vec<_>>(), "").ok();
            commands += 1;
        }
    }
    assert_eq!(commands, 6);
}
