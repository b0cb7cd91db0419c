//! The search that subsets, fish and some wings share: a few things that between them reach only a few others.
//!
//! Three cells with three digits are such a huddle, and so are two rows whose spots lie in two columns.

use std::ops::BitOr;

use super::sink::{Flow, GO_ON};

/// A set of cells, digits or houses.
pub(super) trait Set: Copy + Default + BitOr<Output = Self> {}

impl<T: Copy + Default + BitOr<Output = T>> Set for T {}

/// Visits each two, three or four of up to nine `members` whose `reach`, taken together, still `fits`.
/// What does not fit must not fit once it has grown.
#[inline(always)]
pub(super) fn each_huddle<Members, Reach: Set>(
    members: Members,
    size: usize,
    reach: impl Fn(Members::Item) -> Reach,
    fits: impl Fn(Reach) -> bool + Copy,
    mut visit: impl FnMut(Members, Reach) -> Flow,
) -> Flow
where
    Members: Set + IntoIterator<Item: Copy + Into<Members>>,
{
    let mut alone = [SubsetSearch::default(); 9];
    let mut count = 0;
    for member in members {
        alone[count] = SubsetSearch {
            members: member.into(),
            reach: reach(member),
        };
        count += usize::from(fits(alone[count].reach));
    }
    // One copy of the visitor serves all sizes, which keeps the build short.
    let visit: &mut dyn FnMut(Members, Reach) -> Flow = &mut visit;
    SubsetSearch::default().grow(&alone[..count], fits, |one, more| {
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
struct SubsetSearch<Members, Reach> {
    members: Members,
    reach: Reach,
}

impl<Members: Set, Reach: Set> SubsetSearch<Members, Reach> {
    /// Passes on this huddle with each of `more` that fits, and those before that one.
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
    fn huddles_are_the_subsets_that_fit_in_the_same_order() {
        let mut chance = fastrand::Rng::with_seed(1);
        let mut found = 0;
        for _ in 0..200 {
            let mut few = || Digits::from_bits(chance.u16(..) & chance.u16(..));
            let reaches: [Digits; 9] = std::array::from_fn(|_| few());
            let members = !few();
            let reach = |digit: Digit| reaches[digit.index()];
            let fits = |reached: Digits| reached.has_at_most(4);
            for size in 2..=4 {
                let mut huddles = Vec::new();
                let _ = each_huddle(members, size, reach, fits, |subset_search, reached| {
                    huddles.push((subset_search, reached));
                    GO_ON
                });
                let with_reach = |subset: Digits| (subset, subset.iter().map(reach).collect());
                let subsets = members.subsets(size).map(with_reach);
                let fitting: Vec<_> = subsets.filter(|&(_, reached)| fits(reached)).collect();
                assert_eq!(huddles, fitting);
                found += huddles.len();
            }
        }
        assert!(found > 500);
    }
}
