mod check;
mod moves;
mod replay;
mod show;
mod simulate;
mod usage;
