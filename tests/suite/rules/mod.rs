mod cases;
mod dealing;
mod forms;
mod moving;
mod perft;
mod properties;
mod readings;
pub(crate) mod tables;
mod ways;
