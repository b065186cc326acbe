//! Fits the evaluation's weights again, and prints them: `cargo bench --features fit --bench fit`.
//! The number of games and a seed may follow `--`.

fn main() {
    let numbers: Vec<u64> = std::env::args().filter_map(|arg| arg.parse().ok()).collect();
    let games = numbers.first().copied().unwrap_or(200_000);
    let seed = numbers.get(1).copied().unwrap_or_default();
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    print!("{}", tok_replay::fit(seed, games, threads).expect("a bot broke a rule"));
}
