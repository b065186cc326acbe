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
    let colours = subsequence(&COLOURS, 2..=6).prop_shuffle();
    let rules = subsequence(&RULES, 0..=5);
    (colours, 12..=24usize, 1..=3usize, rules).prop_map(|(colours, holes, gap, rules)| Setup {
        colours,
        holes,
        gate: holes - gap,
        rules,
    })
}

impl Setup {
    /// The track's holes, clockwise from the first colour's hole 1.
    pub(crate) fn track(&self) -> Vec<String> {
        self.colours
            .iter()
            .flat_map(|colour| (1..=self.holes).map(move |number| format!("{colour}{number}")))
            .collect()
    }

    /// The steps from a track hole to a colour's gate. None for a home hole.
    pub(crate) fn steps_to_gate(&self, colour: &str, hole: &str) -> Option<usize> {
        let section = |colour: &str| self.colours.iter().position(|&other| other == colour);
        let (region, number) = split_hole(hole);
        let index = section(region)? * self.holes + number;
        let gate = section(colour)? * self.holes + self.gate;
        let length = self.colours.len() * self.holes;
        Some((gate + length - index) % length)
    }

    /// The options of `simulate` that ask for this setup.
    pub(crate) fn flags(&self) -> String {
        let colours = self.colours.join(",");
        let rules: String = self.rules.iter().map(|rule| format!(" --rule {rule}")).collect();
        format!("--board {colours} --holes {} --gate {}{rules}", self.holes, self.gate)
    }

    /// Places four marbles of each colour, one for each pick. The track index `crowd` begins the
    /// sixteen holes that get most of them. A colour's first marble is never at home, so that
    /// nobody has won.
    fn study(&self, picks: &[usize], crowd: usize) -> String {
        let colours = self.colours.join(" ");
        let mut text =
            format!("study\nboard {colours}\nholes {}\ngate {}\n", self.holes, self.gate);
        for rule in &self.rules {
            text += &format!("rule {rule}\n");
        }
        let track = self.track();
        let mut taken = Vec::new();
        for (colour, picks) in self.colours.iter().zip(picks.chunks(4)) {
            taken.retain(|hole: &String| !is_home(hole));
            text += &format!("place {colour}");
            for (nth, pick) in picks.iter().enumerate() {
                let offset = pick / 8;
                let hole = match pick % 8 {
                    0 => continue,
                    1 | 2 if nth > 0 => format!("home{}", offset % 4 + 1),
                    3 => format!("{colour}{}", self.holes),
                    4 => track[offset % track.len()].clone(),
                    _ => track[(crowd + offset % 16) % track.len()].clone(),
                };
                if !taken.contains(&hole) {
                    text += &format!(" {hole}");
                    taken.push(hole);
                }
            }
            text.push('\n');
        }
        text
    }
}

/// `blue8` is `("blue", 8)`, and `home2` is `("home", 2)`.
pub(crate) fn split_hole(hole: &str) -> (&str, usize) {
    let region = hole.trim_end_matches(|c: char| c.is_ascii_digit());
    (region, hole[region.len()..].parse().unwrap())
}

pub(crate) fn is_home(hole: &str) -> bool {
    hole.starts_with("home")
}

fn picks() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..10_000usize, 24)
}

/// A setup, and a study whose marbles crowd round the first colour's gate and start, where the
/// rules are hardest.
pub(crate) fn study() -> impl Strategy<Value = (Setup, String)> {
    (setup(), picks()).prop_map(|(setup, picks)| {
        let study = setup.study(&picks, setup.gate - 9);
        (setup, study)
    })
}

/// A setup, a study, and the player to move. The crowd is at that player's gate, at the next
/// player's, or anywhere.
pub(crate) fn study_and_player() -> impl Strategy<Value = (Setup, String, &'static str)> {
    (setup(), picks(), 0..60usize, 0..4, 0..144usize).prop_map(
        |(setup, picks, seat, scene, anywhere)| {
            let seat = seat % setup.colours.len();
            let before_gate = seat * setup.holes + setup.gate - 9;
            let crowd = match scene {
                0 => anywhere,
                1 => before_gate + setup.holes,
                _ => before_gate,
            };
            let study = setup.study(&picks, crowd);
            let player = setup.colours[seat];
            (setup, study, player)
        },
    )
}
