//! Writes a simulated game down as a player at the table would. The repair benchmark uses it too.
//!
//! It shares no code with the program's own way of naming marbles, so that `repair` is not judged
//! on logs that it could have written.

use tok_replay::{Game, Position, Turn};

pub(crate) const NAMES: [&str; 6] = ["Ana", "Luis", "Marta", "Pablo", "Sara", "Hugo"];
const COLOURS: [&str; 6] = ["red", "blue", "green", "yellow", "orange", "purple"];

/// A table log: its header, and then a line for each turn and for the winner.
#[derive(Clone)]
pub(crate) struct TableLog {
    pub header: Vec<String>,
    pub lines: Vec<String>,
}

impl TableLog {
    pub(crate) fn text(&self) -> String {
        self.header.iter().chain(&self.lines).map(|line| format!("{line}\n")).collect()
    }

    /// The number that one of `lines` has in the text.
    pub(crate) fn line_number(&self, index: usize) -> u64 {
        (self.header.len() + index + 1) as u64
    }
}

fn name(colour: &str) -> &'static str {
    NAMES[COLOURS.iter().position(|known| *known == colour).unwrap()]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    /// As the table guide teaches: a marble is named only if it must be, and going home is said.
    Brief,
    /// The marble is always named, and neither going home nor the dealer is said.
    NamesMarbles,
}

struct Scribe {
    habit: Habit,
    /// The header's lines about the board and the rules.
    setting: Vec<String>,
    players: String,
    colours: Vec<String>,
    holes: usize,
    gate: usize,
}

/// `canonical` is one game from `simulate`.
pub(crate) fn table_log(canonical: &str) -> TableLog {
    written_by(Habit::Brief, canonical)
}

pub(crate) fn written_by(habit: Habit, canonical: &str) -> TableLog {
    let value = |keyword: &str| canonical.lines().find_map(|line| line.strip_prefix(keyword));
    let is_setting = |line: &&str| {
        ["board ", "holes ", "gate ", "rule "].iter().any(|key| line.starts_with(key))
    };
    let players = value("players ").unwrap().split(' ');
    let players: Vec<String> = players.map(|colour| format!("{colour} {}", name(colour))).collect();
    let holes = value("holes ").map_or(18, |holes| holes.parse().unwrap());
    let scribe = Scribe {
        habit,
        setting: canonical.lines().filter(is_setting).map(str::to_owned).collect(),
        players: format!("players {}", players.join(", ")),
        colours: value("board ")
            .unwrap_or(&COLOURS.join(" "))
            .split(' ')
            .map(str::to_owned)
            .collect(),
        holes,
        gate: value("gate ").map_or(holes - 2, |gate| gate.parse().unwrap()),
    };
    let game = Game::parse(canonical);
    let mut before = Game::parse(&scribe.study()).position();
    let mut lines = Vec::new();
    for turn in game.turns() {
        lines.push(scribe.line(turn, &before));
        before = turn.position();
    }
    lines.extend(game.winner().map(|winner| format!("winner {}", name(winner))));
    let dealer = format!("dealer {}", name(value("dealer ").unwrap()));
    let mut header = vec!["game A simulated game".to_owned(), scribe.players];
    header.extend((habit == Habit::Brief).then_some(dealer));
    header.extend(scribe.setting);
    TableLog { header, lines }
}

impl Scribe {
    fn study(&self) -> String {
        format!("study\n{}\n{}\n", self.players, self.setting.join("\n"))
    }

    /// The first way to write the turn that means nothing else.
    fn line(&self, turn: Turn<'_>, before: &Position) -> String {
        let player = name(turn.player());
        let Some(card) = turn.card() else { return format!("{player} fold") };
        let mut study = self.study();
        for colour in before.players() {
            study += &format!("place {colour} {}\n", before.marbles(colour).join(" "));
        }
        let mut ways = self.ways(turn, before);
        if self.habit == Habit::NamesMarbles {
            ways = ways.pop().into_iter().collect();
        }
        let ways = ways.into_iter().chain([turn.text()]);
        let mut lines = ways.map(|way| format!("{player} {card} {way}").trim_end().to_owned());
        let means_it = |line: &String| {
            let game = Game::parse(&format!("{study}{line}"));
            game.is_valid() && game.position() == turn.position()
        };
        lines.find(means_it).unwrap()
    }

    fn ways(&self, turn: Turn<'_>, before: &Position) -> Vec<String> {
        let text = turn.text();
        let mover = turn.player();
        if let Some((own, other)) = text.split_once("<>") {
            let has_other = |colour: &&str| self.ordinal(before, colour, other).is_some();
            let rival = before.players().into_iter().find(has_other).unwrap();
            let own = self.marble(before, mover, own);
            let other = self.marble(before, rival, other);
            let rival = name(rival);
            return vec![format!("swap {rival}"), format!("{own} swap {rival} {other}")];
        }
        let parts: Vec<(&str, &str)> =
            text.split(' ').filter_map(|part| part.split_once(['-', 'x'])).collect();
        let counted = |&(from, to): &(&str, &str)| {
            format!("{}+{}", self.marble(before, mover, from), self.steps(mover, from, to))
        };
        let [(from, to)] = parts[..] else {
            let split = parts.iter().map(counted).collect::<Vec<_>>().join(" ");
            return if parts.is_empty() { Vec::new() } else { vec![split] };
        };
        let marble = self.marble(before, mover, from);
        let mut ways = match turn.card() {
            Some("4") if self.steps(mover, from, to) != 4 => {
                vec!["back".into(), format!("{marble} back")]
            }
            Some("4") => vec!["+4".to_owned(), format!("{marble}+4")],
            _ => vec![String::new(), marble],
        };
        if to.starts_with('H') && !from.starts_with('H') {
            ways.insert(0, "home".to_owned());
        }
        ways
    }

    /// A track hole's place from the first colour's hole 1, whether it is `R14` or `red14`.
    fn index(&self, hole: &str) -> Option<usize> {
        let letters = hole.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_its = |colour: &String| colour.starts_with(&letters.to_lowercase());
        let section = self.colours.iter().position(is_its)?;
        Some(section * self.holes + hole[letters.len()..].parse::<usize>().ok()? - 1)
    }

    fn distance(&self, from: usize, to: usize) -> usize {
        let lap = self.colours.len() * self.holes;
        (to + lap - from) % lap
    }

    fn steps_to_gate(&self, colour: &str, from: usize) -> usize {
        self.distance(from, self.index(&format!("{colour}{}", self.gate)).unwrap())
    }

    fn steps(&self, colour: &str, from: &str, to: &str) -> usize {
        let depth = |hole: &str| hole[1..].parse::<usize>().unwrap();
        match (self.index(from), self.index(to)) {
            (Some(from), Some(to)) => self.distance(from, to),
            (Some(from), None) => self.steps_to_gate(colour, from) + depth(to),
            (None, _) => depth(to) - depth(from),
        }
    }

    fn ordinal(&self, position: &Position, colour: &str, hole: &str) -> Option<&'static str> {
        let marbles = position.marbles(colour).iter();
        let mut on_track: Vec<usize> = marbles.filter_map(|hole| self.index(hole)).collect();
        on_track.sort_by_key(|&index| self.steps_to_gate(colour, index));
        let rank = on_track.iter().position(|&index| Some(index) == self.index(hole))?;
        let is_last = rank > 0 && rank + 1 == on_track.len();
        Some(if is_last { "last" } else { ["first", "second", "third"][rank] })
    }

    fn marble(&self, position: &Position, colour: &str, hole: &str) -> String {
        self.ordinal(position, colour, hole).unwrap_or(hole).to_owned()
    }
}
