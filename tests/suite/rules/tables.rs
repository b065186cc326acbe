//! Random boards, house rules and positions.

use proptest::prelude::*;
use proptest::sample::subsequence;

const COLOURS: [&str; 8] = ["red", "blue", "green", "yellow", "orange", "purple", "white", "black"];
const RULES: [&str; 5] =
    ["optional-entry", "capture-own", "seven-same-marble", "guarded-start", "discard-one"];

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub colours: Vec<&'static str>,
    pub holes: usize,
    pub gate: usize,
    pub rules: Vec<&'static str>,
}

pub(crate) fn setup() -> impl Strategy<Value = Setup> {
    (
        subsequence(&COLOURS, 2..=6).prop_shuffle(),
        12..=24usize,
        1..=3usize,
        subsequence(&RULES, 0..=5),
    )
        .prop_map(|(colours, holes, gap, rules)| Setup {
            colours,
            holes,
            gate: holes - gap,
            rules,
        })
}

impl Setup {
    pub(crate) fn track(&self) -> Vec<String> {
        self.colours
            .iter()
            .flat_map(|colour| (1..=self.holes).map(move |number| format!("{colour}{number}")))
            .collect()
    }

    pub(crate) fn flags(&self) -> String {
        let rules: String = self.rules.iter().map(|rule| format!(" --rule {rule}")).collect();
        format!(
            "--board {} --holes {} --gate {}{rules}",
            self.colours.join(","),
            self.holes,
            self.gate
        )
    }

    /// Marbles crowd round the first colour's gate and start, where the rules are hardest. Nobody has won.
    fn study(&self, picks: &[usize]) -> String {
        let rules: String = self.rules.iter().map(|rule| format!("rule {rule}\n")).collect();
        let mut text = format!(
            "study\nboard {}\nholes {}\ngate {}\n{rules}",
            self.colours.join(" "),
            self.holes,
            self.gate
        );
        let (track, mut taken) = (self.track(), Vec::new());
        for (seat, picks) in picks.chunks(4).take(self.colours.len()).enumerate() {
            text += &format!("place {}", self.colours[seat]);
            for (nth, &pick) in picks.iter().enumerate() {
                let hole = match pick % 8 {
                    0 => continue,
                    1 | 2 if nth > 0 => format!("home{}", pick / 8 % 4 + 1),
                    3 => track[(seat + 1) * self.holes - 1].clone(),
                    4 => track[pick / 8 % track.len()].clone(),
                    _ => track[(self.gate - 9 + pick / 8 % 16) % track.len()].clone(),
                };
                let key = (hole.clone(), hole.starts_with("home").then_some(seat));
                if !taken.contains(&key) {
                    taken.push(key);
                    text += &format!(" {hole}");
                }
            }
            text.push('\n');
        }
        text
    }
}

/// A setup, and a study that places marbles on it.
pub(crate) fn study() -> impl Strategy<Value = (Setup, String)> {
    (setup(), prop::collection::vec(0..10_000usize, 24)).prop_map(|(setup, picks)| {
        let study = setup.study(&picks);
        (setup, study)
    })
}
