//! Holds `fmt --write` still in the middle of its work, so that no test has to race it.
#![cfg(target_os = "linux")]

use std::io::Read;
use std::process::{Child, Command, ExitStatus, Stdio};

use crate::support::Desk;

pub(super) struct Stalled {
    pub desk: Desk,
    child: Child,
}

impl Stalled {
    /// The log has more warnings than a pipe holds, so the program waits until they are read.
    /// It inherits the `ignored` signals as ignored, and no others, however the tests were started.
    pub(super) fn formatting(ignored: &[&str]) -> Self {
        let desk = Desk::with("study\nred ?\n".repeat(2000));
        let mut child = Command::new("env")
            .arg("--default-signal")
            .args(ignored.iter().map(|signal| format!("--ignore-signal={signal}")))
            .args([env!("CARGO_BIN_EXE_tok-replay"), "fmt", "--write", "a.tok"])
            .current_dir(desk.path(""))
            .env("LC_ALL", "C")
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        Self { desk, child }
    }

    pub(super) fn draft(&self) -> String {
        self.desk.list("").into_iter().find(|name| name.ends_with(".draft")).unwrap()
    }

    pub(super) fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for it to die where it stands.
    pub(super) fn end(mut self) -> (Desk, ExitStatus) {
        let status = self.child.wait().unwrap();
        (self.desk, status)
    }

    /// Lets it finish, and also gives what it said.
    pub(super) fn resume(self) -> (Desk, ExitStatus, String) {
        let output = self.child.wait_with_output().unwrap();
        (self.desk, output.status, String::from_utf8_lossy(&output.stderr).into_owned())
    }
}
