//! A maker's own text of the rules, set as it stands, with the rule book's figures put in.

mod blocks;
#[cfg(feature = "workbooks")]
mod docx;
mod labels;
mod manuscript;
mod sheet;

pub(crate) use manuscript::{Manuscript, TextError};
