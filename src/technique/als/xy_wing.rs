//! ALS-XY-Wing. A middle set has to use X or Y. Either takes a digit from one of two outer sets, which then uses Z. So
//! a Z that sees every Z in both outer sets is false.

use crate::grid::{Candidates, Digit};
use crate::puzzle::Position;
use crate::technique::chain::{Als, AlsList, ChainKind, Node, StrongLink, by_cells};
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};

pub(super) const RATING: u8 = 75;
/// The fewest cells that the two outer sets can have between them.
const FEWEST_OUTER_CELLS: usize = 2;

static KIND: ChainKind = ChainKind {
    rating: by_cells::<RATING>,
    loop_name: || tr!("als-xy-loop-name"),
    advice: || tr!("als-xy-advice"),
    colors_lone_cells: true,
};

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let sets = analysis.get::<AlsList>();
    sink.spend(sets.effort())?;
    // For each digit, what is ruled out if the middle set uses it.
    let mut reach = [Candidates::NONE; 9];
    for middle in &sets.all {
        if !sink.could_use(by_cells::<RATING>(middle.size + FEWEST_OUTER_CELLS)) {
            break;
        }
        for digit in middle.active {
            reach[digit.index()] = sets.reach(Node::within(position, middle.cells, digit));
        }
        for x in middle.active {
            for y in middle.active.after(x) {
                let victims = reach[x.index()] & reach[y.index()];
                if !victims.is_empty() {
                    offer(&sets, middle, [x, y], victims, position, sink)?;
                }
            }
        }
    }
    GO_ON
}

/// Finds the smallest outer sets by which each of the middle set's two digits rules out the candidates `left`.
fn offer(
    sets: &AlsList,
    middle: &Als,
    [x, y]: [Digit; 2],
    mut left: Candidates,
    position: &Position,
    sink: &mut Sink,
) -> Flow {
    while let Some(victim) = left.iter().next() {
        left.remove(victim);
        sink.spend(cost::ALS_XY_WING_CANDIDATE)?;
        let outer = |digit| sets.between(Node::within(position, middle.cells, digit), victim);
        let (Some(first), Some(last)) = (outer(x), outer(y)) else {
            continue;
        };
        let z = victim.digit;
        left[z] -= first.seen[z] & last.seen[z];
        let size = first.size + middle.size + last.size;
        if first.cells != last.cells && sink.could_use(by_cells::<RATING>(size)) {
            let links = vec![
                StrongLink::through(position, first.cells, z, x),
                StrongLink::through(position, middle.cells, x, y),
                StrongLink::through(position, last.cells, y, z),
            ];
            KIND.offer(links, position, sink)?;
        }
    }
    GO_ON
}
