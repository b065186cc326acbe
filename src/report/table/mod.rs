//! What the page is sent of a game that is being played or recorded. Only a `Pad` and a `Remark` can
//! tell anything of a hand.

mod pad;
mod question;
mod remarks;
mod scene;
mod state;

pub(crate) use pad::Pad;
pub(crate) use question::Question;
pub(crate) use remarks::{Remark, hint, mistake, refusal};
pub(crate) use scene::Scene;
pub(crate) use state::State;
