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

/// An enum of fixed texts. After its name, each entry is a name, its English and its Spanish.
macro_rules! phrases {
    ($kind:ident: $($name:ident $english:literal $spanish:literal)*) => {
        #[derive(Clone, Copy)]
        pub(crate) enum $kind { $($name),* }

        impl $kind {
            /// Only the page's script asks for its texts by name.
            #[allow(dead_code)]
            pub(crate) const NAMED: &[(&str, Self)] = &[$((stringify!($name), Self::$name)),*];

            pub(crate) fn text(self, lang: $crate::notation::Lang) -> &'static str {
                match self { $(Self::$name => lang.pick($english, $spanish)),* }
            }
        }
    };
}
