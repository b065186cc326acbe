mod check;
mod explain;
mod fmt;
mod moves;
mod replay;
mod show;
mod simulate;
mod usage;
