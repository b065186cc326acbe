//! Adds games up.

use std::mem::discriminant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::entry::{Entry, Feat, Source};
use super::people::People;
use crate::notation::Date;
use crate::source::GameText;

/// The table of captures grows with the square of this.
pub(crate) const MOST_PEOPLE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Why {
    Broken {
        line: u64,
    },
    Unfinished,
    AgainstBots,
    Study,
    /// The league is for some days, and this game has no date that can be read.
    Undated,
    Repeated,
}

pub(crate) struct LeftOut {
    pub source: Source,
    pub why: Why,
}

pub(crate) enum Refusal {
    /// Two names that the user has said are one person play each other in this game.
    PlayEachOther(Source, [String; 2]),
    TooManyPeople,
}

#[derive(Default, Clone)]
pub(crate) struct Standing {
    pub person: usize,
    pub games: u32,
    pub wins: u32,
    /// The wins that the sizes of their tables would give by chance.
    pub by_chance: f64,
    /// Their latest wins in a row or, below 0, their games since a win.
    pub run: i32,
    /// What their cards were worth, in games won. None if none of their cards is written.
    pub luck: Option<f64>,
    /// By the victim.
    pub captured: FxHashMap<usize, u32>,
}

impl Standing {
    pub(crate) fn beyond_chance(&self) -> f64 {
        // Sums of thirds must come out equal, so that their order makes no difference.
        ((f64::from(self.wins) - self.by_chance) * 1e6).round() / 1e6
    }
}

pub(crate) struct Record {
    pub feat: Feat,
    pub person: usize,
    pub turn: usize,
    pub source: Source,
    pub text: GameText,
}

#[derive(Default)]
pub(crate) struct League {
    pub people: People,
    pub left_out: Vec<LeftOut>,
    pub records: Vec<Record>,
    /// The first day and the last of the games that count.
    pub days: Option<[Date; 2]>,
    by_person: Vec<Standing>,
    /// Each game's day or else that of the one before, its players, and its winner.
    results: Vec<(Option<Date>, Vec<usize>, usize)>,
    counted: FxHashSet<u128>,
}

impl League {
    pub(crate) fn new(people: People) -> Self {
        Self { people, ..Self::default() }
    }

    pub(crate) fn add(&mut self, entry: Entry) -> Result<(), Refusal> {
        let people: Vec<usize> = entry.names.iter().map(|name| self.people.index(name)).collect();
        if self.people.names.len() > MOST_PEOPLE {
            return Err(Refusal::TooManyPeople);
        }
        for (index, person) in people.iter().enumerate() {
            if let Some(earlier) = people[..index].iter().position(|other| other == person) {
                let names = [earlier, index].map(|index| entry.names[index].clone());
                return Err(Refusal::PlayEachOther(entry.source, names));
            }
        }
        if entry.identity(&people).is_some_and(|identity| !self.counted.insert(identity)) {
            self.left_out.push(LeftOut { source: entry.source, why: Why::Repeated });
            return Ok(());
        }
        self.count(&entry, &people);
        self.note_records(&entry, &people);
        if let Some(day) = entry.source.day {
            let [first, last] = self.days.unwrap_or([day; 2]);
            self.days = Some([first.min(day), last.max(day)]);
        }
        let day = entry.source.day.or(self.results.last().and_then(|&(day, ..)| day));
        self.results.push((day, people.clone(), people[entry.winner]));
        Ok(())
    }

    fn count(&mut self, entry: &Entry, people: &[usize]) {
        self.by_person.resize(self.people.names.len(), Standing::default());
        for (player, &person) in people.iter().enumerate() {
            let standing = &mut self.by_person[person];
            standing.person = person;
            standing.games += 1;
            standing.wins += u32::from(player == entry.winner);
            standing.by_chance += 1.0 / people.len() as f64;
            if let Some(&luck) = entry.luck.get(player) {
                *standing.luck.get_or_insert(0.0) += f64::from(luck);
            }
        }
        for &(by, victim) in &entry.captures {
            *self.by_person[people[by]].captured.entry(people[victim]).or_default() += 1;
        }
    }

    fn note_records(&mut self, entry: &Entry, people: &[usize]) {
        for &(feat, player, turn) in &entry.feats {
            let is_alike = |record: &Record| discriminant(&record.feat) == discriminant(&feat);
            if self.records.iter().any(|record| is_alike(record) && record.feat <= feat) {
                continue;
            }
            self.records.retain(|record| !is_alike(record));
            let at = self.records.partition_point(|record| record.feat < feat);
            let (source, text) = (entry.source.clone(), entry.text.clone());
            self.records.insert(at, Record { feat, person: people[player], turn, source, text });
        }
    }

    pub(crate) fn games(&self) -> usize {
        self.results.len()
    }

    pub(crate) fn name(&self, person: usize) -> &str {
        &self.people.names[person]
    }

    /// The best first: by wins beyond chance, and then by wins.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let mut standings = self.by_person.clone();
        let mut in_order: Vec<_> = self.results.iter().collect();
        in_order.sort_by_key(|&&(day, ..)| day);
        for (_, people, winner) in in_order {
            for person in people {
                let run = &mut standings[*person].run;
                *run = if person == winner { (*run).max(0) + 1 } else { (*run).min(0) - 1 };
            }
        }
        standings.retain(|standing| standing.games > 0);
        standings.sort_by(|one, other| {
            let by_chance = other.beyond_chance().total_cmp(&one.beyond_chance());
            let by_name = || self.name(one.person).cmp(self.name(other.person));
            by_chance.then(other.wins.cmp(&one.wins)).then_with(by_name)
        });
        standings
    }

    /// Pairs of names that look alike, and have never met at a table.
    pub(crate) fn alike(&self) -> Vec<[&str; 2]> {
        let pairs = |people: &[usize]| {
            Vec::from_iter(
                people.iter().flat_map(|&one| people.iter().map(move |&other| [one, other])),
            )
        };
        let met: FxHashSet<[usize; 2]> =
            self.results.iter().flat_map(|(_, people, _)| pairs(people)).collect();
        let playing: Vec<usize> = self.standings().iter().map(|standing| standing.person).collect();
        let is_doubtful = |&[one, other]: &[usize; 2]| {
            one < other && !met.contains(&[one, other]) && self.people.look_alike(one, other)
        };
        let named = |pair: [usize; 2]| {
            let mut names = pair.map(|person| self.name(person));
            names.sort_by_key(|name| name.len());
            names
        };
        pairs(&playing).into_iter().filter(is_doubtful).map(named).collect()
    }
}
