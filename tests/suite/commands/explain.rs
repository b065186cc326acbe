use crate::support::{Desk, codes};

fn codes_alone(log: &str) -> Vec<&'static str> {
    codes(log).into_iter().map(|(_, code)| code).collect()
}

#[test]
fn every_codes_wrong_example_gets_that_code_and_its_right_one_none() {
    let desk = Desk::new();
    let list = desk.run("explain").ok().out;
    let listed: Vec<&str> =
        list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert_eq!(listed.len(), 43);
    for (code, lang) in listed.iter().flat_map(|code| [(code, "en"), (code, "es")]) {
        let text = desk.run(&format!("explain {code} --lang {lang}")).ok().out;
        let examples: Vec<&str> =
            text.split("\n\n").filter(|paragraph| paragraph.starts_with("    ")).collect();
        let found: Vec<Vec<&str>> = examples.iter().map(|log| codes_alone(log)).collect();
        let expected = match *code {
            // It takes a correction, which has a warning of its own.
            "outdated-drawing" => [vec![*code, "corrected"], vec!["corrected"]],
            _ => [vec![*code], vec![]],
        };
        assert_eq!(found, expected, "{text}");
        assert!(text.contains(if lang == "en" { "\nSource: " } else { "\nFuente: " }));
    }
}

#[test]
fn one_in_full() {
    insta::assert_snapshot!(Desk::new().run("explain error[must-enter-home]").ok().out);
}

#[test]
fn an_unknown_code_gets_the_nearest() {
    Desk::new().run("explain home-jmup").fails(2, "did you mean `home-jump`?");
}
