use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use crate::support::{Desk, assert_contains};

/// Ends the watcher even when the test fails.
struct Stopped(Child);

impl Drop for Stopped {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn it_redraws_on_save_and_survives_a_broken_log_and_a_replaced_file() {
    for (args, output) in [
        (&["a.tok", "-o", "out"][..], "out/figures/one.svg"),
        (&["figures", "a.tok", "-o", "out"], "out/one.svg"),
        (&["lesson", "a.tok", "-o", "out.html"], "out.html"),
    ] {
        let desk = Desk::with("study\nfigure one \"First\"");
        let mut child = Stopped(
            desk.command(args)
                .arg("--watch")
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let mut lines = BufReader::new(child.0.stderr.take().unwrap()).lines().map(Result::unwrap);
        // What it says until it waits for the next save.
        let mut told =
            || lines.by_ref().take_while(|line| !line.starts_with("Watching")).collect::<String>();
        told();
        assert_contains(&desk.read(output), "First");

        desk.write("a.tok.new", "study\nred 5 out");
        std::fs::rename(desk.path("a.tok.new"), desk.path("a.tok")).unwrap();
        assert_contains(&told(), "not-a-starter");

        desk.write("a.tok.new", "study\nfigure one \"Second\"");
        std::fs::remove_file(desk.path("a.tok")).unwrap();
        std::fs::rename(desk.path("a.tok.new"), desk.path("a.tok")).unwrap();
        told();
        assert_contains(&desk.read(output), "Second");
    }
}

#[test]
fn it_needs_a_file() {
    Desk::new().run("- --watch").fails(2, "--watch needs a file");
}
