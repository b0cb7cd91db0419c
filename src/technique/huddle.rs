//! The search that subsets, fish and some wings share: a few things that between them reach only a few others.
//!
//! Three cells with three digits are such a huddle, and so are two rows whose spots lie in two columns.

use std::ops::BitOr;

use super::sink::{Flow, GO_ON};

/// A set of cells, digits or houses.
pub(super) trait Set: Copy + Default + PartialEq + BitOr<Output = Self> {}

impl<T: Copy + Default + PartialEq + BitOr<Output = T>> Set for T {}

/// Visits each `size` of `members` whose `reach`, taken together, still `fits`, along with that reach.
/// What does not fit must not fit once it has grown.
#[inline(always)]
pub(super) fn each_huddle<Members, Reach: Set>(
    members: Members,
    size: usize,
    reach: impl Fn(Members::Item) -> Reach,
    fits: impl Fn(Reach) -> bool,
    mut visit: impl FnMut(Members, Reach) -> Flow,
) -> Flow
where
    Members: Set + IntoIterator<Item: Copy + Into<Members>>,
{
    let start = Default::default();
    grow(start, members, size, &reach, &fits, &mut visit)
}

/// Adds `wanted` more of `members` to a huddle, the last of them first.
fn grow<Members, Reach: Set>(
    (huddle, reached): (Members, Reach),
    members: Members,
    wanted: usize,
    reach: &impl Fn(Members::Item) -> Reach,
    fits: &impl Fn(Reach) -> bool,
    visit: &mut impl FnMut(Members, Reach) -> Flow,
) -> Flow
where
    Members: Set + IntoIterator<Item: Copy + Into<Members>>,
{
    let mut earlier = Members::default();
    let mut count = 0;
    for member in members {
        let reached = reached | reach(member);
        if fits(reached) {
            count += 1;
            let huddle = huddle | member.into();
            if wanted == 1 {
                visit(huddle, reached)?;
            } else if count >= wanted {
                grow((huddle, reached), earlier, wanted - 1, reach, fits, visit)?;
            }
            earlier = earlier | member.into();
        }
    }
    GO_ON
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
            for size in 1..=4 {
                let mut huddles = Vec::new();
                let _ = each_huddle(members, size, reach, fits, |huddle, reached| {
                    huddles.push((huddle, reached));
                    GO_ON
                });
                let with_reach = |subset: Digits| (subset, subset.iter().map(reach).collect());
                let subsets = members.subsets(size).map(with_reach);
                let fitting: Vec<_> = subsets.filter(|&(_, reached)| fits(reached)).collect();
                assert_eq!(huddles, fitting);
                found += huddles.len();
            }
        }
        assert!(found > 1000);
    }
}
