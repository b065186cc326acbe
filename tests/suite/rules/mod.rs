mod cases;
mod dealing;
mod moving;
mod properties;
pub(crate) mod tables;
