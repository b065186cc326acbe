//! Snapshots of every diagnostic that the case files bring about, as a user sees it.

use crate::support::{project_text, run_on};

#[test]
fn the_case_files_in_both_languages() {
    for name in ["moving", "dealing", "house-rules", "table", "typing"] {
        for lang in ["en", "es"] {
            let run = run_on(
                &format!("check --lang {lang} -"),
                project_text(&format!("tests/cases/{name}.tok")),
            );
            insta::assert_snapshot!(format!("{name}-{lang}"), run.err);
        }
    }
}
