//! Dates as people write them: `2027-03-14`, `14/3/27`, `domingo 14 de marzo de 2027`, `March 14th, 2027`.

use std::ops::RangeInclusive;

pub(crate) use jiff::civil::Date;

use super::{Lang, folded};

pub(crate) const MONTHS: [[&str; 2]; 12] = [
    ["January", "enero"],
    ["February", "febrero"],
    ["March", "marzo"],
    ["April", "abril"],
    ["May", "mayo"],
    ["June", "junio"],
    ["July", "julio"],
    ["August", "agosto"],
    ["September", "septiembre"],
    ["October", "octubre"],
    ["November", "noviembre"],
    ["December", "diciembre"],
];
const SHORTEST_MONTH: usize = 3;
/// A year of two digits is one of this century.
const CENTURY: i16 = 2000;

/// Which comes first in a date such as `3/4/27`, where the numbers do not tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl From<Lang> for DateOrder {
    fn from(lang: Lang) -> Self {
        lang.pick(Self::MonthFirst, Self::DayFirst)
    }
}

/// From 1. The word may be cut short.
pub(crate) fn month_named(word: &str) -> Option<i8> {
    let word: String = folded(word).collect();
    let word = word.replace("set", "sept");
    let begins =
        |name: &&str| word.len() >= SHORTEST_MONTH && name.to_lowercase().starts_with(&word);
    (1..).zip(MONTHS).find_map(|(number, names)| names.iter().any(begins).then_some(number))
}

/// The numbers and the month's name, without any time of day.
fn parts(text: &str) -> (Vec<&str>, Option<i8>) {
    let has_time =
        |word: &&str| word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(':');
    // In `2027-03-14T18:00` the date and the time are one word.
    let words = text.split([' ', ',']).filter_map(|word| {
        if has_time(&word) { word.split_once('T').map(|(date, _)| date) } else { Some(word) }
    });
    let words: Vec<&str> = words.flat_map(|word| word.split(['-', '/', '.', '–'])).collect();
    let digits = words.iter().map(|word| word.trim_end_matches(|c: char| !c.is_ascii_digit()));
    let numbers = digits.filter(|word| !word.is_empty()).take(4).collect();
    // `mar` may be a Tuesday, which comes before the month.
    (numbers, words.iter().rev().find_map(|word| month_named(word)))
}

fn year(number: &str) -> Option<i16> {
    match number.len() {
        2 => number.parse().ok().map(|year: i16| CENTURY + year),
        4 => number.parse().ok(),
        _ => None,
    }
}

/// None unless it has a day, a month and a year.
pub(crate) fn read_date(text: &str, order: DateOrder) -> Option<Date> {
    let date = |of_year: &str, month: Option<i8>, day: &str| {
        Date::new(year(of_year)?, month?, day.parse().ok()?).ok()
    };
    let (numbers, month) = parts(text);
    match (&numbers[..], month) {
        (&[first, day], Some(_)) if first.len() == 4 => date(first, month, day),
        (&[day, last], Some(_)) => date(last, month, day),
        (&[first, month, day], None) if first.len() == 4 => date(first, month.parse().ok(), day),
        (&[one, other, last], None) => {
            let day_first = date(last, other.parse().ok(), one);
            let month_first = date(last, one.parse().ok(), other);
            if order == DateOrder::DayFirst {
                day_first.or(month_first)
            } else {
                month_first.or(day_first)
            }
        }
        _ => None,
    }
}

/// The order of a date that can be read in only one.
pub(crate) fn order_shown(text: &str) -> Option<DateOrder> {
    let [one, other, _] = parts(text).0[..] else { return None };
    let is_day = |number: &str| number.len() == 2 && number.parse().is_ok_and(|day: u8| day > 12);
    match (is_day(one), is_day(other)) {
        (true, false) => Some(DateOrder::DayFirst),
        (false, true) if one.len() <= 2 => Some(DateOrder::MonthFirst),
        _ => None,
    }
}

/// The days of a date, of a month such as `marzo 2027` or `2027-03`, or of a year.
pub(crate) fn read_days(text: &str, order: DateOrder) -> Option<RangeInclusive<Date>> {
    let (numbers, named) = parts(text);
    let whole_year = |number: &&str| number.len() == 4;
    let (of_year, month) = match (&numbers[..], named) {
        ([only], _) if whole_year(only) => (year(only)?, named),
        ([first, month], None) if whole_year(first) => (year(first)?, Some(month.parse().ok()?)),
        ([month, last], None) if whole_year(last) => (year(last)?, Some(month.parse().ok()?)),
        _ => return read_date(text, order).map(|date| date..=date),
    };
    let has_other_word = month.is_none() && text.contains(char::is_alphabetic);
    let first = Date::new(of_year, month.unwrap_or(1), 1).ok().filter(|_| !has_other_word)?;
    Some(first..=if month.is_some() { first.last_of_month() } else { first.last_of_year() })
}
