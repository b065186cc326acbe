//! Where in the replay folder a game's files go.

/// A file's only game has the folder to itself, and one of several gets a folder inside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Placement {
    Alone,
    AmongOthers,
}

pub(super) fn game_folder(number: u64) -> String {
    format!("game-{number:03}/")
}
