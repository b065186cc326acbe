//! Lines that are marked `# ?`, since they may be turns and may not.

use super::{repaired, with_line_24};
use crate::support::{Desk, assert_contains, codes};

#[test]
fn a_marked_line_that_the_game_needs_is_taken_before_any_is_invented() {
    let (report, mended) = repaired(&with_line_24("# ? Marta 2 # 2 jaja"));
    assert_eq!(report["edits"][0]["kind"], "marked");
    assert_eq!(mended, with_line_24("Marta 2  # repair: was # ? Marta 2 # 2 jaja"));
}

#[test]
fn of_several_only_the_one_that_fits_is_taken() {
    let log = with_line_24("# ? Ana ah\n# ? Marta Q\n# ? Marta 2\n# ? Marta no way");
    let (_, mended) = repaired(&log);
    assert_contains(&mended, "# repair: removed # ? Marta Q\nMarta 2  # repair");
    assert_eq!(codes(&mended), []);
}

#[test]
fn one_that_fits_either_way_is_asked_about() {
    let log = "players red Ana, blue Luis\nLuis K out\nAna A out\n# ? Luis 10\n";
    for (answer, line) in [("1\n", "\n# repair: removed # ? Luis 10"), ("2\n", "\nLuis 10  #")] {
        let desk = Desk::with(log);
        desk.run("repair a.tok --write --guess").exits(1);
        assert_eq!(desk.read("a.tok"), log);
        desk.pipe(&["repair", "a.tok", "--ask", "--write"], answer).ok();
        assert_contains(&desk.read("a.tok"), line);
    }
}

#[test]
fn check_warns_at_each_mark_even_below_an_error() {
    let log = "players red blue\n# ? red ah\nred 5\n  #? blue 2\n#?\n# really?\n";
    assert_eq!(codes(log), [(2, "doubtful-line"), (3, "no-move"), (4, "doubtful-line")]);
}
