//! Both languages side by side, so that the compiler checks the variables of each.

/// The sentence in one language, formatted with the variables in scope.
macro_rules! tr {
    ($lang:expr, $english:literal, $spanish:literal $(,)?) => {
        match $lang {
            $crate::notation::Lang::En => format!($english),
            $crate::notation::Lang::Es => format!($spanish),
        }
    };
}
