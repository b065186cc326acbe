//! How long a league takes, and whether that grows in step with its games.

use std::process::Stdio;
use std::time::Instant;

use crate::support::program;

pub(crate) fn report(folder: &std::path::Path) {
    for games in [500, 5000] {
        let run = |args: &str| {
            let start = Instant::now();
            let mut command = program(args);
            assert!(command.current_dir(folder).stderr(Stdio::null()).status().unwrap().success());
            start.elapsed().as_secs_f64()
        };
        run(&format!("simulate --games {games} -o {games}.tok"));
        let mut times = [0; 3].map(|_| run(&format!("league {games}.tok -o {games}.html")));
        times.sort_by(f64::total_cmp);
        println!("league of {games} games, as a page: {:.2} s", times[1]);
    }
}
