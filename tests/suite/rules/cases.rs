//! The files in `tests/cases`, whose `#=` comments state each game's right result.

use tok_replay::Lang;

use crate::support::project_text;

fn run_cases(name: &str) {
    let text = project_text(&format!("tests/cases/{name}.tok"));
    let lines: Vec<&str> = text.lines().collect();
    let begins_game = |line: &str| {
        ["game", "study", "partida", "ejemplo"]
            .iter()
            .any(|word| line.to_lowercase().starts_with(word))
    };
    let starts: Vec<usize> =
        (0..lines.len()).filter(|&index| begins_game(lines[index])).chain([lines.len()]).collect();
    let games: Vec<_> = tok_replay::read(text.as_bytes()).unwrap().map(Result::unwrap).collect();
    assert_eq!(games.len(), starts.len() - 1);

    for (game, range) in games.iter().zip(starts.windows(2)) {
        let title = lines[range[0]];
        let (mut diagnostics, mut winner) = (Vec::new(), None);
        for (index, line) in lines.iter().enumerate().take(range[1]).skip(range[0]) {
            match line.split_once("#= ").and_then(|(_, stated)| stated.split_once(' ')) {
                Some((severity @ ("error" | "warning"), code)) => {
                    diagnostics.push((index as u64 + 1, severity == "error", code))
                }
                Some(("winner", colour)) => winner = Some(colour),
                Some(("position", stated)) => {
                    let position = game.position();
                    let in_play = position
                        .players()
                        .into_iter()
                        .filter(|player| !position.marbles(player).is_empty());
                    let found: Vec<String> = in_play
                        .map(|player| format!("{player} {}", position.marbles(player).join(" ")))
                        .collect();
                    assert_eq!(found.join(" | "), stated, "{title}");
                }
                _ => {}
            }
        }
        let found: Vec<_> = game
            .diagnostics(Lang::En)
            .iter()
            .map(|found| (found.line, found.is_error, found.code))
            .collect();
        assert_eq!(found, diagnostics, "{title}");
        if game.is_valid() {
            assert_eq!(game.winner(), winner, "{title}");
        }
    }
}

#[test]
fn moving() {
    run_cases("moving");
}

#[test]
fn dealing() {
    run_cases("dealing");
}

#[test]
fn house_rules() {
    run_cases("house-rules");
}

#[test]
fn at_the_table() {
    run_cases("table");
}

#[test]
fn typing() {
    run_cases("typing");
}
