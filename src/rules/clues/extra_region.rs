//! Diagonals and extra regions: more cells among which no digit repeats. With a cell for every digit, one is a house.

use super::meaning::ClueRule;
use crate::grid::{HouseKind, Size};
use crate::rules::constraint::Terms;

pub(super) struct ExtraRegion(pub HouseKind);

impl ClueRule for ExtraRegion {
    fn terms(&self) -> Terms {
        Terms::of(self.0.noun(1), self.0.noun(2))
    }

    fn statement(&self, _: Size) -> String {
        match self.0 {
            HouseKind::Diagonal => "No digit repeats along a marked diagonal.",
            _ => "No digit repeats in a shaded region.",
        }
        .to_owned()
    }

    fn is_distinct(&self) -> bool {
        true
    }
}
