//! Which pictures and documents may be replaced.

use crate::support::{Desk, OPENING};

const STUDY: &str = "study\nfigure one\nzoom red";

const DOCUMENTS: [(&str, &str); 5] = [
    ("show a.tok -o one.svg", "one.svg"),
    ("show a.tok -o one.png --width 60", "one.png"),
    ("lesson a.tok -o one.html", "one.html"),
    ("lesson a.tok -o one.pdf", "one.pdf"),
    ("figures a.tok -o .", "one.svg"),
];

#[test]
fn a_file_with_one_of_our_pictures_pasted_in_is_not_ours() {
    let desk = Desk::with(STUDY);
    desk.run("show a.tok -o ours.svg").ok();
    let ours = desk.read("ours.svg");
    for (command, file, text) in [
        ("lesson", "club.html", format!("<!doctype html><html><h1>Club</h1>{ours}</html>")),
        ("lesson", "bare.html", ours.clone()),
        ("show", "poster.svg", format!("<svg xmlns=\"http://www.w3.org/2000/svg\">{ours}</svg>")),
        ("show", "notes.pdf", "%PDF-1.4\nmade-by:tok-replay".to_owned()),
    ] {
        desk.write(file, &text);
        desk.run(&format!("{command} a.tok -o {file}")).fails(2, "did not write it");
        assert_eq!(desk.read(file), text);
    }
}

#[test]
fn an_unedited_file_is_replaced_in_silence() {
    for (command, file) in DOCUMENTS {
        let desk = Desk::with(STUDY);
        desk.run(command).ok();
        let old = desk.bytes(file);
        assert!(!desk.run(&format!("{command} --theme dark")).ok().err.contains("warning"));
        assert_ne!(desk.bytes(file), old);
        assert_eq!(desk.list(""), ["a.tok", file]);
    }
}

#[test]
fn an_edited_or_shortened_file_is_set_aside() {
    let edits: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes.extend(b"\nmy note"),
        |bytes| bytes.truncate(bytes.len() - 3),
        |bytes| bytes.insert(bytes.len() / 2, b' '),
    ];
    for (command, file) in DOCUMENTS {
        let desk = Desk::with(STUDY);
        desk.run(command).ok();
        let original = desk.bytes(file);
        for (edit, copy) in edits.iter().zip(1..) {
            let mut edited = original.clone();
            edit(&mut edited);
            desk.write(file, &edited);
            let kept = file.replace('.', &format!(".edited-{copy}."));
            assert!(desk.run(command).ok().err.contains(&kept), "{command}");
            assert_eq!(desk.bytes(&kept), edited);
            assert_eq!(desk.bytes(file), original);
        }
    }
}

#[test]
fn line_ends_that_git_has_changed_are_no_edit() {
    let desk = Desk::with(STUDY);
    desk.run("show a.tok -o one.svg").ok();
    desk.write("one.svg", desk.read("one.svg").replace('\n', "\r\n"));
    assert_eq!(desk.run("show a.tok -o one.svg --theme dark").ok().err, "");
}

#[test]
fn an_input_is_never_an_output() {
    let desk = Desk::with(OPENING);
    let log = format!("# <html data-generator=\"tok-replay\">\n{OPENING}");
    desk.write("log.html", &log);
    desk.run("lesson log.html -o ./log.html").fails(2, "is read by this command");
    assert_eq!(desk.read("log.html"), log);

    desk.write("theme.svg", "");
    desk.run("show a.tok --theme theme.svg -o theme.svg").fails(2, "is read by this command");

    desk.run("a.tok -o out").ok();
    desk.write("out/summary.txt", OPENING);
    desk.run("out/summary.txt -o out").fails(2, "is read by this command");
    assert_eq!(desk.read("out/summary.txt"), OPENING);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode() {
    let desk = Desk::with(OPENING);
    for (command, file) in [("show a.tok -o one.svg", "one.svg"), ("a.tok", "a.replay/index.html")]
    {
        desk.run(command).ok();
        desk.set_mode(file, 0o640);
        desk.run(&format!("{command} --theme dark")).ok();
        assert_eq!(desk.mode(file), 0o640);
    }
}
