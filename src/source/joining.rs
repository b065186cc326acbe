//! Makes a file's first game fit to stand below another.

use super::{GameText, decode_line, lines};
use crate::notation::{Keyword, is_separator, leading_keyword};

impl GameText {
    /// The game with a `game` line if it had none. What stood above that line becomes comments, or
    /// it would count as part of the game before.
    pub(crate) fn below_another(&self) -> Vec<u8> {
        let keywords = || lines(&self.bytes).map(|line| leading_keyword(&decode_line(line)));
        let begin =
            keywords().position(|found| matches!(found, Some((Keyword::Game | Keyword::Study, _))));
        let top = begin.unwrap_or(self.lines_above as usize);
        let mut joined = Vec::with_capacity(self.bytes.len());
        for (index, line) in lines(&self.bytes).enumerate() {
            if index == top && begin.is_none() {
                let of_players =
                    keywords().flatten().find(|&(keyword, _)| keyword == Keyword::Players);
                let lang = of_players.map(|(_, lang)| lang).unwrap_or_default();
                joined.extend(Keyword::Game.text(lang).bytes().chain([b'\n']));
            }
            let says_something = || {
                !matches!(
                    decode_line(line).trim_start_matches(is_separator).chars().next(),
                    None | Some('#')
                )
            };
            if index < top && says_something() {
                joined.extend(b"# ");
            }
            joined.extend(line.iter().chain(b"\n"));
        }
        joined
    }
}
