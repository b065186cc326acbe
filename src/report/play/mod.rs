//! The page of `play`, and the JSON that it is sent. No other player's card is in either.

mod cards;
mod pages;
mod remarks;
mod scene;
mod state;

pub(crate) use pages::{analysis_page, setup_page, table_page};
pub(crate) use remarks::{Remark, hint, mistake, refusal};
pub(crate) use scene::Scene;
pub(crate) use state::{State, state};
