//! Every sentence that a user reads, in English and Spanish.

/// The sentence in one language, formatted with the variables in scope.
macro_rules! tr {
    ($lang:expr, $english:literal, $spanish:literal $(,)?) => {
        match $lang {
            $crate::notation::Lang::En => format!($english),
            $crate::notation::Lang::Es => format!($spanish),
        }
    };
}

pub(crate) mod analysis;
pub(crate) mod cli;
pub(crate) mod explain;
mod grammar;
pub(crate) mod help;
mod hint;
pub(crate) mod lesson;
mod picture;
mod problem;
mod refusal;
mod summary;
pub(crate) mod trouble;
pub(crate) mod viewer;
mod voice;

pub(crate) use grammar::capitalised;
pub(crate) use voice::Voice;
