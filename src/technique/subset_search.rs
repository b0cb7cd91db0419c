//! The search that subsets, fish and some wings share: it finds a few *members* that together *reach* only a few
//! things.
//!
//! In a naked triple, the members are three cells and they reach three digits. In an X-Wing, the members are two rows
//! and they reach two columns.

use std::ops::BitOr;

use super::sink::{Flow, GO_ON};

/// A set of cells, digits or houses.
pub(super) trait Set: Copy + Default + BitOr<Output = Self> {}

impl<T: Copy + Default + BitOr<Output = T>> Set for T {}

/// Visits each subset of `size` (two to four) of up to nine `members` whose combined `reach` still `fits`. If a subset
/// does not fit, no superset of it may fit.
#[inline(always)]
pub(super) fn each_fitting_subset<Members, Reach: Set>(
    members: Members,
    size: usize,
    reach: impl Fn(Members::Item) -> Reach,
    fits: impl Fn(Reach) -> bool + Copy,
    mut visit: impl FnMut(Members, Reach) -> Flow,
) -> Flow
where
    Members: Set + IntoIterator<Item: Copy + Into<Members>>,
{
    let mut alone = [Subset::default(); 9];
    let mut count = 0;
    for member in members {
        alone[count] = Subset {
            members: member.into(),
            reach: reach(member),
        };
        count += usize::from(fits(alone[count].reach));
    }
    // A `dyn` visitor is compiled once for all sizes, which keeps the build short.
    let visit: &mut dyn FnMut(Members, Reach) -> Flow = &mut visit;
    Subset::default().grow(&alone[..count], fits, |one, more| {
        one.grow(more, fits, |two, more| match size {
            2 => visit(two.members, two.reach),
            _ => two.grow(more, fits, |three, more| match size {
                3 => visit(three.members, three.reach),
                _ => three.grow(more, fits, |four, _| visit(four.members, four.reach)),
            }),
        })
    })
}

#[derive(Clone, Copy, Default)]
struct Subset<Members, Reach> {
    members: Members,
    reach: Reach,
}

impl<Members: Set, Reach: Set> Subset<Members, Reach> {
    /// Adds each of `more` in turn. If the subset still fits, calls `go_on` with it and the members before that one.
    #[inline(always)]
    fn grow(
        self,
        more: &[Self],
        fits: impl Fn(Reach) -> bool,
        mut go_on: impl FnMut(Self, &[Self]) -> Flow,
    ) -> Flow {
        for (place, other) in more.iter().enumerate() {
            let reach = self.reach | other.reach;
            if fits(reach) {
                let members = self.members | other.members;
                go_on(Self { members, reach }, &more[..place])?;
            }
        }
        GO_ON
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Digit, Digits};

    #[test]
    fn every_subset_that_fits_is_visited_in_order() {
        let mut chance = fastrand::Rng::with_seed(1);
        let mut found = 0;
        for _ in 0..200 {
            let mut few = || Digits::from_bits(chance.u16(..) & chance.u16(..));
            let reaches: [Digits; 9] = std::array::from_fn(|_| few());
            let members = !few();
            let reach = |digit: Digit| reaches[digit.index()];
            let fits = |reached: Digits| reached.has_at_most(4);
            for size in 2..=4 {
                let mut visited = Vec::new();
                let _ = each_fitting_subset(members, size, reach, fits, |subset, reached| {
                    visited.push((subset, reached));
                    GO_ON
                });
                let with_reach = |subset: Digits| (subset, subset.iter().map(reach).collect());
                let subsets = members.subsets(size).map(with_reach);
                let fitting: Vec<_> = subsets.filter(|&(_, reached)| fits(reached)).collect();
                assert_eq!(visited, fitting);
                found += visited.len();
            }
        }
        assert!(found > 500);
    }
}
