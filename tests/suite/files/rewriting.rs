//! `fmt --write` on a user's only copy.

use crate::support::{Desk, assert_contains};

#[test]
fn a_valid_log_never_becomes_invalid() {
    let log = format!("players red blue\n\nr K out \"{}\"\nblue fold\n", "x".repeat(65_524));
    let desk = Desk::with(&log);
    desk.run("check a.tok").ok();
    for command in ["fmt --write a.tok", "fmt a.tok"] {
        let run = desk.run(command).fails(2, "a.tok:3: the log is left as it is");
        assert!(run.out.is_empty());
        assert_contains(&run.err, "64 KiB");
    }
    desk.run("fmt --check a.tok").exits(1);
    assert_eq!(desk.read("a.tok"), log);
    assert_eq!(tok_replay::canonical(&log, None), None);
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::io::ErrorKind;
    use std::os::unix::fs::{FileTypeExt, MetadataExt, chown};
    use std::process::Command;

    use crate::files::stalled::Stalled;
    use crate::support::{Desk, assert_contains};

    const UNTIDY: &str = "players red blue";

    #[test]
    fn a_save_made_meanwhile_is_kept_and_the_draft_is_private() {
        let stalled = Stalled::formatting(&[]);
        assert_eq!(stalled.desk.mode(&stalled.draft()), 0o600);
        stalled.desk.write("saved.tok", UNTIDY);
        std::fs::rename(stalled.desk.path("saved.tok"), stalled.desk.path("a.tok")).unwrap();
        let (desk, status, told) = stalled.resume();
        assert_eq!(status.code(), Some(2));
        assert_contains(&told, "saved again");
        assert_eq!(desk.read("a.tok"), UNTIDY);
        assert_eq!(desk.list(""), ["a.tok"]);
    }

    #[test]
    fn a_save_in_place_is_kept_even_if_size_and_time_stay() {
        let stalled = Stalled::formatting(&[]);
        let path = stalled.desk.path("a.tok");
        let modified = path.metadata().unwrap().modified().unwrap();
        let saved = stalled.desk.read("a.tok").replacen("study", "STUDY", 1);
        stalled.desk.write("a.tok", &saved);
        std::fs::File::open(&path).unwrap().set_modified(modified).unwrap();
        let (desk, status, _) = stalled.resume();
        assert_eq!(status.code(), Some(2));
        assert!(desk.read("a.tok") == saved);
    }

    #[test]
    fn a_fifo_stays_a_fifo() {
        let desk = Desk::new();
        assert!(Command::new("mkfifo").arg(desk.path("a.tok")).status().unwrap().success());
        desk.run("fmt --write a.tok").fails(2, "only ordinary files");
        assert!(desk.path("a.tok").metadata().unwrap().file_type().is_fifo());
    }

    #[test]
    fn the_owner_and_the_tags_stay() {
        let desk = Desk::with(UNTIDY);
        let path = desk.path("a.tok");
        let own = path.metadata().unwrap();
        // Only root can give a file away. Anyone else can still set its mode and its tags.
        let owner = if own.uid() == 0 { (1234, 4321) } else { (own.uid(), own.gid()) };
        chown(&path, Some(owner.0), Some(owner.1)).unwrap();
        desk.set_mode("a.tok", 0o640);
        let tags = match xattr::set(&path, "user.tags", b"club") {
            Err(error) if error.kind() == ErrorKind::Unsupported => None,
            set => set.map(|()| Some(b"club".to_vec())).unwrap(),
        };
        desk.run("fmt --write a.tok").ok();
        let rewritten = path.metadata().unwrap();
        assert_ne!(rewritten.ino(), own.ino());
        assert_eq!((rewritten.uid(), rewritten.gid()), owner);
        assert_eq!(desk.mode("a.tok"), 0o640);
        assert_eq!(xattr::get(&path, "user.tags").ok().flatten(), tags);
    }

    #[test]
    fn splitting_a_hard_link_is_told() {
        let desk = Desk::with(UNTIDY);
        std::fs::hard_link(desk.path("a.tok"), desk.path("b.tok")).unwrap();
        assert_contains(&desk.run("fmt --write a.tok").ok().err, "other names keep the old text");
        assert_eq!(desk.read("b.tok"), UNTIDY);
    }
}
