mod faults;
mod folder;
mod ownership;
mod rewriting;
mod signals;
mod stalled;
