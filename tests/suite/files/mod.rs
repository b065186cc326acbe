mod faults;
mod folder;
mod own_output;
mod ownership;
mod rewriting;
mod signals;
mod stalled;
