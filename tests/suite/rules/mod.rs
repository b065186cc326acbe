mod cases;
mod dealing;
mod forms;
mod moving;
mod perft;
mod properties;
pub(crate) mod tables;
mod ways;
