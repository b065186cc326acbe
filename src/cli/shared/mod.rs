//! What the commands share. Nothing here knows of a command.

pub(super) mod bots;
pub(super) mod console;
pub(super) mod delivery;
pub(super) mod failure;
pub(super) mod files;
pub(super) mod house;
pub(super) mod identity;
pub(super) mod input;
mod interrupt;
pub(super) mod language;
pub(super) mod layout;
pub(super) mod look;
pub(super) mod options;
pub(super) mod progress;
pub(super) mod search;
pub(super) mod server;
pub(super) mod watch;
