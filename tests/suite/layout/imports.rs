//! Finds which source files each one imports. It reads only as much Rust as that takes.

use std::collections::{BTreeMap, BTreeSet};

/// The names that lead to a module from the crate's root.
pub(super) type Module = Vec<String>;

/// Each module's code, without its comments and its unit tests.
pub(super) struct Sources(BTreeMap<Module, String>);

impl Sources {
    pub(super) fn read(folder: &str) -> Self {
        let mut files = Vec::new();
        // The two files at the top only name the parts.
        for entry in walkdir::WalkDir::new(folder).min_depth(2) {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                let name = path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
                files.push((name, std::fs::read_to_string(&path).unwrap()));
            }
        }
        assert!(files.len() > 100, "only {} files", files.len());
        Self::of(&files)
    }

    pub(super) fn of(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let mut modules = BTreeMap::new();
        for (name, text) in files {
            let path = name.as_ref().trim_end_matches(".rs").trim_end_matches("/mod");
            let product = text.as_ref().split("#[cfg(test)]\nmod tests {").next().unwrap();
            let code = product.lines().filter(|line| !line.trim_start().starts_with("//"));
            let module = path.split('/').map(str::to_owned).collect();
            modules.insert(module, code.collect::<Vec<_>>().join("\n"));
        }
        Self(modules)
    }

    pub(super) fn parts_that_mention(&self, text: &str) -> BTreeSet<&str> {
        let mentioning = self.0.iter().filter(|(_, code)| code.contains(text));
        mentioning.map(|(module, _)| module[0].as_str()).collect()
    }

    /// For each module, the others that define what it names.
    pub(super) fn imports(&self) -> BTreeMap<Module, BTreeSet<Module>> {
        let mut all = BTreeMap::new();
        for (module, code) in &self.0 {
            let homes = paths(code).into_iter().filter_map(|path| self.home(module, &path));
            let mut imports: BTreeSet<Module> = homes.collect();
            imports.remove(module);
            // A `mod.rs` that defines nothing only passes names on.
            if !defines_something(code) {
                imports.retain(|imported| !imported.starts_with(module));
            }
            all.insert(module.clone(), imports);
        }
        all
    }

    /// The module that defines what a path names, following re-exports. None for another crate's.
    fn home(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [module.as_slice(), std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => module.truncate(module.len() - 1),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if index == 0 => return None,
                // The root's one name that the parts use is the notation's `Lang`.
                _ if module.is_empty() => return self.home(&vec!["notation".into()], &own(name)),
                _ => return self.re_export(&module, name).or(Some(module)),
            }
        }
        Some(module).filter(|module| !module.is_empty())
    }

    fn re_export(&self, module: &Module, name: &String) -> Option<Module> {
        let code = &self.0[module];
        let uses = code.split(';').filter_map(|statement| statement.split_once("use "));
        let mut imported = uses.flat_map(|(_, tree)| paths(tree));
        self.home(module, &imported.find(|path| path.last() == Some(name))?)
    }
}

fn own(name: &str) -> [String; 2] {
    ["self".to_owned(), name.to_owned()]
}

fn defines_something(code: &str) -> bool {
    ["fn ", "struct ", "enum ", "trait "].iter().any(|keyword| code.contains(keyword))
}

/// Names, `::`, and every other sign but spaces.
fn tokens(code: &str) -> Vec<&str> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = match rest.find(|c| !is_in_name(c)) {
            _ if rest.starts_with("::") => 2,
            Some(0) => first.len_utf8(),
            end => end.unwrap_or(rest.len()),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Every path of two names or more, with braces multiplied out.
fn paths(code: &str) -> Vec<Vec<String>> {
    let tokens = tokens(code);
    let mut rest = tokens.as_slice();
    let mut found = Vec::new();
    while !rest.is_empty() {
        rest = match rest {
            [_, "::", ..] => tree(rest, Vec::new(), &mut found),
            _ => &rest[1..],
        };
    }
    found
}

/// Reads `a::b` or `a::{b, c::d}`, and gives the tokens after it.
fn tree<'a>(
    tokens: &'a [&'a str],
    mut path: Vec<String>,
    found: &mut Vec<Vec<String>>,
) -> &'a [&'a str] {
    match tokens {
        ["{", inside @ ..] => {
            let mut rest = inside;
            loop {
                rest = match rest {
                    [] => return rest,
                    ["}", after @ ..] => return after,
                    [",", after @ ..] | ["as", _, after @ ..] => after,
                    _ => tree(rest, path.clone(), found),
                };
            }
        }
        [name, "::", rest @ ..] => {
            path.push((*name).to_owned());
            tree(rest, path, found)
        }
        [name, rest @ ..] => {
            path.push((*name).to_owned());
            found.push(path);
            rest
        }
        [] => tokens,
    }
}
