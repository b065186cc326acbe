//! The words of the page that are the same in every game.

use std::collections::BTreeMap;

use serde::Serialize;

use super::caption::without_code;
use crate::analysis::Bot;
use crate::notation::Lang;
use crate::rules::{Colour, HouseRule};
use crate::words::app::AppLabel;
use crate::words::capitalised;
use crate::words::explain::rule_text;
use crate::words::page::Label;
use crate::words::play::bot_strength;
use crate::words::workshop::WorkshopLabel;

/// Something that the form for a new game offers.
#[derive(Serialize)]
struct Offer {
    id: &'static str,
    text: String,
}

#[derive(Serialize)]
pub(crate) struct Texts {
    lang: &'static str,
    labels: BTreeMap<&'static str, &'static str>,
    colours: Vec<Offer>,
    bots: Vec<Offer>,
    rules: Vec<Offer>,
}

impl Texts {
    pub(crate) fn of_workshop(lang: Lang) -> Self {
        let mut texts = Self::new(lang);
        let labels = WorkshopLabel::NAMED.iter();
        texts.labels.extend(labels.map(|&(name, label)| (name, label.text(lang))));
        texts
    }

    pub(crate) fn of_app(lang: Lang) -> Self {
        let mut texts = Self::of_workshop(lang);
        texts.labels.extend(AppLabel::NAMED.iter().map(|&(name, label)| (name, label.text(lang))));
        texts
    }

    pub(crate) fn new(lang: Lang) -> Self {
        let offer = |id, text: &str| Offer { id, text: without_code(&capitalised(text), lang) };
        Self {
            lang: lang.tag(),
            labels: Label::NAMED.iter().map(|&(name, label)| (name, label.text(lang))).collect(),
            colours: Colour::ALL
                .map(|colour| offer(colour.name(Lang::En), colour.name(lang)))
                .into(),
            bots: Bot::ALL.map(|bot| offer(bot.name(), bot_strength(lang, bot))).into(),
            rules: HouseRule::ALL
                .map(|rule| offer(rule.name(Lang::En), rule_text(rule, lang).effect))
                .into(),
        }
    }
}
