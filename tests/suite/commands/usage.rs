use crate::support::{Desk, assert_contains};

/// The commands that `--help` lists.
pub(crate) fn commands() -> Vec<String> {
    let help = Desk::new().run("--help").ok().out;
    let (groups, _) = help.split_once("Arguments:\n").unwrap();
    let listed = groups.lines().filter(|line| line.starts_with("  "));
    // A description that is wrapped goes on with a deeper indent.
    let entries = listed.filter(|line| !line.starts_with("   "));
    let commands: Vec<String> =
        entries.map(|line| line.split_whitespace().next().unwrap().to_owned()).collect();
    assert!(commands.len() >= 4);
    commands
}

#[test]
fn the_help_groups_the_commands_by_use() {
    let help = Desk::new().run("--help").ok().out;
    for (heading, command) in [
        ("For everyday use:", "league"),
        ("To check and mend a log:", "repair"),
        ("To make figures and lessons:", "puzzles"),
        ("For many games, and for programmers:", "moves"),
    ] {
        let group = help.split("\n\n").find(|group| group.starts_with(heading)).unwrap();
        assert_contains(group, &format!("\n  {command} "));
    }
}

#[test]
fn every_help_has_examples_in_both_languages() {
    let desk = Desk::new();
    for command in commands().into_iter().chain([String::new()]) {
        let english = desk.run(&format!("{command} --help")).ok().out;
        assert_contains(&english, "Examples:\n  tok-replay ");
        let spanish = desk.run(&format!("{command} --help --lang es")).ok().out;
        assert_contains(&spanish, "Ejemplos:\n  tok-replay ");
        for untranslated in ["default", "OPTIONS", "FILE", "PATH", "DIR"] {
            assert!(!spanish.contains(untranslated), "{spanish}");
        }
    }
}

#[test]
fn wrong_usage_is_exit_2_with_a_suggestion() {
    let desk = Desk::new();
    desk.run("").fails(2, "Usage:");
    desk.run("chek a.tok").fails(2, "did you mean `check`?");
    desk.run("simulat").fails(2, "did you mean `tok-replay simulate`?");
    desk.run("check --stirct a.tok").fails(2, "did you mean `--strict`?");
    desk.run("check --lang es").fails(2, "falta indicar: <RUTA>");
    desk.run("--json check a.tok").fails(2, "write the command first");
}

#[test]
fn with_no_log_to_go_by_the_locale_decides() {
    let desk = Desk::new();
    let output = desk.command(&["nada.tok"]).env("LC_ALL", "es_MX.UTF-8").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_contains(&String::from_utf8_lossy(&output.stderr), "no se puede leer nada.tok");
}

#[test]
fn completions_and_the_manual_page_know_every_command() {
    let desk = Desk::new();
    for args in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = desk.run(args).ok().out;
        assert!(commands().iter().all(|command| text.contains(command.as_str())), "{args}");
    }
    let page = desk.run("man --lang es").ok().out;
    assert_contains(&page, ".TH tok-replay 1");
    assert_contains(&page, "Ejemplos:");
    assert_contains(&page, "Bitstream");
}

#[test]
fn help_is_a_command_after_the_language_too() {
    let desk = Desk::new();
    let spanish = desk.run("check --help --lang es").ok().out;
    for args in ["--lang es help check", "--lang=es help check", "help check --lang es"] {
        assert_eq!(desk.run(args).ok().out, spanish);
    }
}

#[test]
fn the_preferred_languages_come_before_the_locale() {
    for (language, lang, wanted) in [
        ("es", "en_US.UTF-8", "Uso:"),
        ("fr:es_MX:en", "en_US.UTF-8", "Uso:"),
        ("en", "es_MX.UTF-8", "Usage:"),
        ("fr", "es_MX.UTF-8", "Uso:"),
    ] {
        let desk = Desk::new();
        let mut command = desk.command(&["--help"]);
        command.env_remove("LC_ALL").env_remove("LC_MESSAGES");
        let output = command.env("LANGUAGE", language).env("LANG", lang).output().unwrap();
        assert!(output.status.success());
        assert!(String::from_utf8_lossy(&output.stdout).contains(wanted), "{language}");
    }
}

#[test]
fn completions_offer_no_hidden_command() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = Desk::new().run(&format!("completions {shell}")).ok().out;
        assert_contains(&script, "strict");
        assert_contains(&script, "turns");
        assert!(!script.split(|c: char| !c.is_alphabetic()).any(|word| word == "fit"), "{shell}");
    }
}

#[test]
fn a_pipe_is_coloured_only_if_that_is_forced() {
    let desk = Desk::with("study\nred 5 out");
    for (args, code) in [(&["check", "a.tok"][..], 1), (&["--help"], 0)] {
        for (force, is_coloured) in [("0", false), ("1", true)] {
            let mut command = desk.command(args);
            let output =
                command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", force).output().unwrap();
            assert_eq!(output.status.code(), Some(code));
            assert_eq!([output.stdout, output.stderr].concat().contains(&0x1b), is_coloured);
        }
    }
}
