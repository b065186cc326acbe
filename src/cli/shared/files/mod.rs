//! Every file that the program writes, renames or removes goes through here.
//!
//! A file is ours only if it is whole and unedited, which a checksum shows: the one in its own
//! seal, or the one on its folder's list. `outputs` applies that rule, and the rest serve it.

mod destination;
mod draft;
mod folder;
mod ledger;
mod lock;
mod outputs;
mod rewrite;
mod seal;

pub(crate) use destination::Destination;
pub(crate) use folder::Folder;
pub(crate) use outputs::Outputs;
pub(crate) use rewrite::Rewrite;
