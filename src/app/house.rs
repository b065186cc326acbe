//! A board and its house rules, as options give them.

use crate::replay::{HeaderFault, Problem};
pub use crate::rules::HouseRule;
use crate::rules::{Board, BoardFault, Colour, HouseRules, Rules};
use crate::words::error::{Error, Result};

/// What is left out is as usual.
#[derive(Clone, Debug, Default)]
pub struct House {
    pub rules: Vec<HouseRule>,
    pub colours: Vec<Colour>,
    pub holes: Option<u32>,
    pub gate: Option<u32>,
}

impl House {
    fn board(&self) -> std::result::Result<Board, BoardFault> {
        let mut board = Board::default();
        if !self.colours.is_empty() {
            board = board.with_colours(&self.colours)?;
        }
        if let Some(holes) = self.holes {
            board = board.with_holes(holes)?;
        }
        self.gate.map_or(Ok(board), |gate| board.with_gate(gate))
    }

    pub(super) fn checked(&self) -> Result<Rules> {
        let bad_header = |fault| Error::of_problem(Problem::Header(fault));
        let board = self.board().map_err(|fault| bad_header(HeaderFault::Board(fault)))?;
        let house: HouseRules = self.rules.iter().copied().collect();
        if let Some((one, other)) = house.clash() {
            return Err(bad_header(HeaderFault::RulesClash(one, other)));
        }
        Ok(Rules { board, house })
    }
}
