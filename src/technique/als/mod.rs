//! Techniques with almost locked sets: cells that see each other and have one more digit than cells. If such a set
//! loses one digit, it has to use all the others.

mod aligned;
mod blossom;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod xy_wing;
mod xz;

use super::chain::{AlsList, ChainKind, Graph, Reach, by_cells};
use super::{Analysis, Entry, Flow, RatingPhase, Sink};
use crate::step::Family::Als;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Als, "sue-de-coq", sue_de_coq::RATING, sue_de_coq::find),
    Entry::new(Als, "aligned-exclusion", 62, aligned::find),
    Entry::new(Als, "als-xz", xz::RATING, xz::find).in_phase(RatingPhase::Late),
    Entry::new(Als, "als-xy-wing", xy_wing::RATING, xy_wing::find),
    Entry::new(Als, "als-chain", CHAIN, chains),
    Entry::new(Als, "death-blossom", blossom::RATING, blossom::find),
];

const CHAIN: u8 = 76;

fn chains(analysis: &Analysis, sink: &mut Sink) -> Flow {
    static KIND: ChainKind = ChainKind {
        rating: by_cells::<CHAIN>,
        loop_name: || tr!("als-loop-name"),
        advice: || tr!("als-chain-advice"),
        colors_lone_cells: true,
    };
    Graph::new(analysis, Reach::Digit)
        .link_sets(&analysis.get::<AlsList>().all)
        .offer(&KIND, sink)
}
