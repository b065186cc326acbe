//! Snapshots of every diagnostic that the case files bring about, as a user sees it.

use crate::support::{CASE_FILES, case_file, run_on};

#[test]
fn the_case_files_in_both_languages() {
    for name in CASE_FILES {
        for lang in ["en", "es"] {
            let run = run_on(&format!("check --lang {lang} -"), case_file(name)).exits(1);
            insta::assert_snapshot!(format!("{name}-{lang}"), run.err);
        }
    }
}
