//! Bytes in, and named bytes and typed problems out.

use std::iter::once;

use tok_replay::app::repair::{Question, Reply};
use tok_replay::app::{Collected, Error, Input, Job, Output, check, import, repair, replay};
use tok_replay::{Game, Lang};

use crate::support::{Desk, OPENING, assert_contains, project_text};

#[test]
fn a_replay_has_the_files_and_the_text_of_the_command() {
    let mut output = Collected::default();
    replay::run(&Input::of("a.tok", OPENING), &Default::default(), &mut Job::new(&mut output))
        .unwrap();
    let desk = Desk::with(OPENING);
    assert_eq!(desk.run("a.tok").ok().out.as_bytes(), output.printed);
    assert_eq!(desk.list("a.replay").len(), output.files.len());
    for file in output.files {
        let written = desk.read(&format!("a.replay/{}", file.name));
        // The command adds a checksum to a picture or a page.
        let made = String::from_utf8(file.bytes).unwrap();
        let unsealed = written.lines().filter(|line| !line.starts_with("<!-- tok-replay"));
        assert!(unsealed.eq(made.lines()), "{}", file.name);
    }
}

#[test]
fn a_problem_has_its_line_and_code() {
    let mut output = Collected::default();
    let log = Input::of("a.tok", "players red blue\nred 5 out");
    check::run(once(Ok(log)), &Default::default(), &mut Job::new(&mut output)).unwrap();
    let found: Vec<_> = output.diagnostics.iter().map(|found| (found.line, found.code)).collect();
    assert_eq!(found, [(2, "not-a-starter")]);
    assert!(output.is_invalid);
}

#[test]
fn a_job_that_cannot_be_done_says_why_in_either_language() {
    let options = replay::Options { game: Some(3), ..Default::default() };
    let log = Input::of("a.tok", OPENING);
    let error = replay::run(&log, &options, &mut Job::new(&mut Collected::default())).unwrap_err();
    assert!(matches!(error, Error::NoSuchGame { wanted: 3, games: 1 }));
    assert_contains(&error.message(Lang::Es), "no existe la partida 3");
}

#[test]
fn a_chat_becomes_a_log() {
    let mut output = Collected::default();
    let players = Some("rojo Luis, azul Tía Marta, verde Ana".to_owned());
    let options = import::Options { players, ..Default::default() };
    let chat = Input::of("chat.txt", project_text("samples/notes/chat.txt"));
    import::run(&chat, &options, &mut Job::new(&mut output)).unwrap();
    let game = Game::parse(str::from_utf8(&output.printed).unwrap());
    assert!(game.is_valid());
    assert_eq!(game.position().marbles("red"), ["home3"]);
}

#[test]
fn a_stray_zero_byte_does_not_make_a_sheet_binary() {
    let mut output = Collected::default();
    let sheet = project_text("samples/notes/sheet.csv").replacen("sheet", "sheet\0", 1);
    import::run(&Input::of("a.csv", sheet), &Default::default(), &mut Job::new(&mut output))
        .unwrap();
    assert_eq!(Game::parse(str::from_utf8(&output.printed).unwrap()).turns().len(), 7);
}

#[test]
fn repair_puts_its_questions_to_whoever_runs_it() {
    let log = Input::of("a.tok", project_text("samples/broken/five-slips.tok"));
    let mut questions = 0;
    let mut asker = |question: &Question, _: &mut dyn Output| {
        assert!(question.choices > 0);
        questions += 1;
        Reply::Choice(0)
    };
    let mut output = Collected::default();
    let mended =
        repair::run(&log, &Default::default(), Some(&mut asker), &mut Job::new(&mut output));
    let repaired = String::from_utf8(mended.unwrap().new.unwrap()).unwrap();
    assert!(questions > 0);
    assert!(Game::parse(&repaired).is_valid());
}
