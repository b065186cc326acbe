//! Runs the program in a scratch folder.

use std::cell::RefCell;
use std::fs;
use std::path::PathBuf;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;
use tok_replay::{Game, Lang};

pub(crate) const OPENING: &str = "game Sunday final
players red \"Ana\" blue \"Luis\" green
dealer red

round 1
deal
hand blue K 4 5 7 Q
hand green 2 3 9 10 J
hand red A 6 8 8 3
1. blue K out
2. green fold
3. red A out
4. blue 4 B18-B14 \"Four back from the start: three steps from home.\"
5. red 8 R18-B8
6. blue 5 B14-H3
";

/// The names of the files in `tests/cases`.
pub(crate) const CASE_FILES: [&str; 12] = [
    "anyway",
    "goals",
    "moving",
    "result",
    "dealing",
    "house-rules",
    "misreads",
    "phrases",
    "readings",
    "table",
    "typing",
    "variations",
];

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Runs `check` on that many seeded values, and reports the simplest one that makes it panic.
///
/// Unlike the body of a `proptest!`, a closure is laid out by rustfmt and may keep a tally.
#[track_caller]
pub(crate) fn for_all<S: Strategy>(cases: u32, values: S, check: impl FnMut(S::Value)) {
    let check = RefCell::new(check);
    let result = TestRunner::new(seeded(cases)).run(&values, |value| {
        check.borrow_mut()(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

pub(crate) fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub(crate) fn project_text(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

pub(crate) fn case_file(name: &str) -> String {
    project_text(&format!("tests/cases/{name}.tok"))
}

#[track_caller]
pub(crate) fn string(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[track_caller]
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[track_caller]
pub(crate) fn assert_contains(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in {text:.2000}");
}

/// What a run of the program gave. Check its exit code with [`Run::ok`] or one of its like.
pub(crate) struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub(crate) fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The JSON of a run that printed one line.
    #[track_caller]
    pub(crate) fn only_json(&self) -> Value {
        let [value] = self.json().try_into().expect("not one line of JSON");
        value
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}", self.err);
        self
    }

    #[track_caller]
    pub(crate) fn ok(self) -> Self {
        self.exits(0)
    }

    #[track_caller]
    pub(crate) fn fails(self, code: i32, message: &str) -> Self {
        let run = self.exits(code);
        assert_contains(&run.err, message);
        run
    }
}

pub(crate) struct Desk(tempfile::TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the log as `a.tok`.
    pub(crate) fn with(log: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write("a.tok", log);
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[cfg(unix)]
    pub(crate) fn mode(&self, name: &str) -> u32 {
        std::os::unix::fs::MetadataExt::mode(&self.path(name).metadata().unwrap()) & 0o7777
    }

    #[cfg(unix)]
    pub(crate) fn set_mode(&self, name: &str, mode: u32) {
        let permissions = std::os::unix::fs::PermissionsExt::from_mode(mode);
        fs::set_permissions(self.path(name), permissions).unwrap();
    }

    /// The files below a folder, sorted, without the ledger.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let root = self.path(folder);
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(&root).sort_by_file_name() {
            let entry = entry.unwrap();
            if !entry.file_type().is_dir() && entry.file_name() != ".tok-replay" {
                let relative = entry.path().strip_prefix(&root).unwrap();
                files.push(relative.to_string_lossy().replace('\\', "/"));
            }
        }
        files
    }

    pub(crate) fn command(&self, args: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tok-replay"));
        command
            .args(args)
            .current_dir(self.0.path())
            .env("LC_ALL", "C")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub(crate) fn pipe(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let output = assert_cmd::Command::from_std(self.command(args))
            .write_stdin(input.as_ref())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The arguments are split at spaces.
    pub(crate) fn run(&self, args: &str) -> Run {
        self.pipe(&args.split_whitespace().collect::<Vec<_>>(), "")
    }
}

/// Runs a command on a log given as standard input.
pub(crate) fn run_on(args: &str, log: impl AsRef<[u8]>) -> Run {
    Desk::new().pipe(&args.split_whitespace().collect::<Vec<_>>(), log)
}

/// Waits for another process to bring something about.
#[cfg(unix)]
pub(crate) fn eventually(has_happened: impl Fn() -> bool) {
    let mut waits = std::iter::repeat_n(std::time::Duration::from_millis(5), 24_000);
    while !has_happened() {
        std::thread::sleep(waits.next().expect("it never happened"));
    }
}

pub(crate) fn simulate(args: &str) -> String {
    Desk::new().run(&format!("simulate {args}")).ok().out
}

/// Each diagnostic's line and code.
pub(crate) fn codes(log: &str) -> Vec<(u64, &'static str)> {
    Game::parse(log).diagnostics(Lang::En).iter().map(|found| (found.line, found.code)).collect()
}

/// The player and place of each marble in an SVG, sorted.
pub(crate) fn marbles_in(svg: &str) -> Vec<(String, String)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let marbles = document
        .descendants()
        .filter_map(|node| Some((node.attribute("data-player")?, node.attribute("data-at")?)));
    let mut marbles: Vec<_> =
        marbles.map(|(player, at)| (player.to_owned(), at.to_owned())).collect();
    marbles.sort();
    marbles
}

/// The same for a position in JSON, with the bench filled in.
pub(crate) fn marbles_of(position: &Value) -> Vec<(String, String)> {
    let mut marbles = Vec::new();
    for (player, holes) in position.as_object().unwrap() {
        let places = items(holes).iter().map(string).chain(["bench"; 4]).take(4);
        marbles.extend(places.map(|at| (player.clone(), at.to_owned())));
    }
    marbles.sort();
    marbles
}

/// All the text that an SVG shows, with single spaces.
pub(crate) fn text_in(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text());
    texts.collect::<Vec<_>>().join(" ")
}
