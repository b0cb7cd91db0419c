//! The sums that a supposition can draw on: cages, hidden cages found, and more from the rule of 45.

use std::sync::LazyLock;

use super::rule::{Origin, Rule};
use crate::grid::{Cells, House, HouseKind, Houses, Position, Sum};

/// Sets of rules are the bits of a `u128`.
pub(super) const MOST_RULES: usize = 128;

/// A sum over more empty cells than this seldom tells anything, unless their digits differ.
const LARGEST_LOOSE_SUM: usize = 5;

/// The rules of a position, those easiest to follow first.
pub(super) fn rules(position: &Position) -> Vec<Rule> {
    if !position.is_killer() {
        return Vec::new();
    }
    let cages = position
        .cages()
        .iter()
        .filter_map(|cage| Some((cage.as_sum()?, Origin::Cage(*cage))));
    let found = position
        .findings()
        .sums
        .iter()
        .map(|&sum| (sum, Origin::Found));
    let open = |sum: &Sum| (sum.cells & position.empty(), sum.minus & position.empty());
    let size = |sum: &Sum| ((sum.cells | sum.minus) & position.empty()).len();
    let mut unseen: Vec<_> = (regions()
        .iter()
        .flat_map(|&houses| leftovers(position, houses)))
    .filter(|(sum, _)| match size(sum) {
        ..=LARGEST_LOOSE_SUM => true,
        size => size < 9 && sum.minus.is_empty() && position.all_differ(open(sum).0),
    })
    .collect();
    unseen.sort_by_key(|(sum, _)| size(sum));

    let mut rules: Vec<Rule> = Vec::new();
    for (sum, origin) in cages.chain(found).chain(unseen) {
        let (cells, minus) = open(&sum);
        let repeats = |rule: &Rule| [(cells, minus), (minus, cells)].contains(&open(&rule.sum));
        if rules.len() < MOST_RULES && !rules.iter().any(repeats) {
            rules.extend(Rule::new(position, sum, origin));
        }
    }
    rules
}

/// The innies of some houses, their outies, and the mix of both that has the fewest cells.
fn leftovers(position: &Position, houses: Houses) -> [(Sum, Origin); 3] {
    let region = houses.cells();
    let mut choices = [(Cells::NONE, 45 * houses.len() as i32); 3];
    for cage in position
        .cages()
        .iter()
        .filter_map(|cage| cage.as_sum())
        .filter(|cage| cage.cells.intersects(region))
    {
        let open = cage.cells & position.empty();
        let counts = [
            cage.cells.is_subset(region),
            true,
            (open - region).len() < (open & region).len(),
        ];
        for ((caged, total), _) in choices.iter_mut().zip(counts).filter(|(_, counts)| *counts) {
            (*caged, *total) = (*caged | cage.cells, *total - cage.total);
        }
    }
    choices.map(|(caged, total)| {
        let (innies, outies) = (region - caged, caged - region);
        // Turned so that it has empty cells to add and, if it can be, a total above zero.
        let sum = if innies.intersects(position.empty())
            && (total >= 0 || !outies.intersects(position.empty()))
        {
            Sum {
                cells: innies,
                minus: outies,
                total,
            }
        } else {
            Sum {
                cells: outies,
                minus: innies,
                total: -total,
            }
        };
        (sum, Origin::Houses { houses, caged })
    })
}

/// Runs of rows or of columns, and groups of boxes that hang together, smallest first.
fn regions() -> &'static [Houses] {
    static REGIONS: LazyLock<Vec<Houses>> = LazyLock::new(|| {
        let mut regions = Vec::new();
        for size in 1..=5 {
            for kind in [HouseKind::Row, HouseKind::Column] {
                regions.extend((0..=9 - size).map(|from| {
                    (from..from + size)
                        .map(|n| House::new(kind, n))
                        .collect::<Houses>()
                }));
            }
            let joined = |cells: Cells| {
                cells
                    .first()
                    .is_some_and(|start| cells.connected_to(start) == cells)
            };
            regions.extend(
                Houses::BOXES
                    .subsets(size)
                    .filter(|boxes| size < 5 && joined(boxes.cells())),
            );
        }
        regions
    });
    &REGIONS
}
