//! Cages, combinations and the rule of 45 as killer forums write them.

use super::combination_set::CombinationSet;
use super::group::{Fit, Group};
use crate::grid::{Candidates, Digits, words};
use crate::puzzle::Position;
use crate::rules::sum::Leftover;
use crate::step::{Effect, notation};

impl CombinationSet {
    /// `{16/25/34}`
    pub fn notation(self) -> String {
        let ways = self.iter().map(|way| way.compact());
        format!("{{{}}}", words::join(ways, "/"))
    }
}

impl Group {
    /// `17(2) r1c12`, with an `h` before a hidden cage, and what is left once it has filled cells:
    /// `15(3) r1c123: r1c23 = 15-2 = 13`.
    pub fn notation(&self, position: &Position) -> String {
        let kind = if self.cage.is_some() { "" } else { "h" };
        let total = self.sum.total;
        let size = self.sum.cells.len();
        let name = format!("{kind}{total}({size}) {}", notation::cells(self.sum.cells));
        let placed = self.placed(position);
        if placed.is_empty() {
            return name;
        }
        let open = notation::cells(self.open);
        let placed = words::join(placed, "-");
        format!("{name}: {open} = {total}-{placed} = {}", self.left)
    }
}

impl Fit {
    /// `8(3) r1c345 = {125/134}`
    pub fn notation(&self, position: &Position) -> String {
        format!(
            "{} = {}",
            self.group.notation(position),
            self.ways.notation()
        )
    }
}

impl Leftover {
    /// `45 on b6: innies r46c7 = 7`, or `45 on r1: r2c5 = r1c9 + 6` for a difference.
    pub fn notation(&self, position: &Position) -> String {
        let sum = self.sum();
        let cells = notation::cells(sum.cells);
        let equation = if sum.minus.is_empty() {
            let side = if self.innies.is_empty() {
                "outie"
            } else {
                "innie"
            };
            let plural = words::agree(sum.cells.len(), "", "s");
            format!("{side}{plural} {cells} = {}", sum.total)
        } else if sum.total == 0 {
            format!("{cells} = {}", notation::cells(sum.minus))
        } else {
            format!("{cells} = {} + {}", notation::cells(sum.minus), sum.total)
        };
        format!(
            "{} on {}: {equation}",
            position.size().total(),
            notation::houses(self.region.houses)
        )
    }
}

/// `(89)r1c1, (5)r1c2`
pub(super) fn candidates(candidates: Candidates) -> String {
    let groups = Effect::remove(candidates).removal_groups();
    let spelled = groups
        .into_iter()
        .map(|(digits, cells)| notation::holding(digits, cells));
    words::join(spelled, ", ")
}

/// `4,5`, which cannot be taken for a total as `45` could.
pub(super) fn digits(digits: Digits) -> String {
    words::join(digits, ",")
}
