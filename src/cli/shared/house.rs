//! The options that say what board a table has, and which house rules.

use super::options::{help_lang, one_of, say};
use crate::app::{House, HouseRule};
use crate::notation::{Word, spellings};
use crate::rules::Colour;
use crate::words::cli::Help;

#[derive(clap::Args)]
pub(crate) struct HouseArgs {
    #[arg(long, value_name = "NAME", help = rule_help())]
    #[arg(value_parser = one_of(words(house_rule)))]
    rule: Vec<HouseRule>,
    #[arg(long, value_name = "COLOUR,…", value_delimiter = ',', help = say(Help::Board))]
    #[arg(value_parser = one_of(words(colour)))]
    board: Vec<Colour>,
    #[arg(long, value_name = "N", help = say(Help::Holes))]
    holes: Option<u32>,
    #[arg(long, value_name = "N", help = say(Help::Gate))]
    gate: Option<u32>,
}

/// Every spelling of the notation's words that `pick` accepts.
fn words<T>(pick: fn(Word) -> Option<T>) -> impl Iterator<Item = (&'static str, T)> {
    spellings().filter_map(move |(text, word, _)| Some((text, pick(word)?)))
}

fn rule_help() -> String {
    let names = HouseRule::ALL.map(|rule| rule.name(help_lang()));
    format!("{}: {}", say(Help::Rule), names.join(", "))
}

fn house_rule(word: Word) -> Option<HouseRule> {
    if let Word::Rule(rule) = word { Some(rule) } else { None }
}

fn colour(word: Word) -> Option<Colour> {
    if let Word::Colour(colour) = word { Some(colour) } else { None }
}

impl HouseArgs {
    pub(crate) fn chosen(&self) -> House {
        House {
            rules: self.rule.clone(),
            colours: self.board.clone(),
            holes: self.holes,
            gate: self.gate,
        }
    }
}
