//! The rule behind a code, or a house rule.

use crate::notation::Lang;
use crate::replay::{Code, closest};
use crate::report::{code_list, explanation, rule_explanation};
use crate::rules::HouseRule;
use crate::words::error::{Error, Result};

/// With no code, the list of them all.
pub fn text(code: Option<&str>, lang: Lang) -> Result<String> {
    let Some(typed) = code else { return Ok(code_list(lang)) };
    // It may have been pasted from a diagnostic, as `error[home-jump]:`.
    let name = typed.rsplit('[').next().unwrap_or_default().trim_end_matches([']', ':']);
    if let Some(&code) = Code::ALL.iter().find(|code| code.name().eq_ignore_ascii_case(name)) {
        return Ok(explanation(code, lang));
    }
    if let Some(rule) = HouseRule::named(name) {
        return Ok(rule_explanation(rule, lang));
    }
    let codes = Code::ALL.iter().map(|code| code.name());
    let nearest = closest(name, codes.chain(HouseRule::ALL.map(|rule| rule.name(lang))));
    Err(Error::NoSuchCode { typed: typed.to_owned(), nearest })
}
