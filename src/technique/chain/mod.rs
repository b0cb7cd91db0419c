//! Chains: if this is false, that is true, so a third is false, and so on.
//!
//! A *node* is a statement such as "r1c1 is 5". Two nodes are *strongly* linked if at least one is true, and *weakly*
//! linked if at most one is. A chain alternates the two, so one of its ends is true. Its *weight* is its length, with
//! harder links counted more than once. The techniques differ in the strong links that they may use.
//!
//! ```text
//! link, als, fish, sums, pairs     the kinds of strong link
//! graph                            the links that one technique may use, strong and weak
//! shortest, parallel_bfs, trace    the search for the shortest chain against each candidate
//! path, pattern                    what follows from a chain
//! story, explain_links, eureka     its explanation and its notation
//! ```

mod adjacency;
mod als;
mod bitset256;
mod eureka;
mod explain_links;
mod fish;
mod graph;
mod kind;
mod link;
mod pairs;
mod parallel_bfs;
mod path;
mod pattern;
mod phrases;
mod remote_pair;
mod shortest;
mod story;
mod sums;
#[cfg(test)]
mod tests;
mod trace;
#[cfg(test)]
mod wording_tests;

pub(super) use als::{Als, AlsList, CellGroup, each_subset, ruled_out_by, with_spare_digits};
pub(super) use eureka::Eureka;
pub(super) use graph::{Graph, Reach};
pub(super) use kind::{ChainKind, by_cells};
pub(crate) use link::Node;
pub(super) use link::{StrongLink, StrongLinkReason};
pub(super) use phrases::digits_in_cells;

use super::{Analysis, Entry, Flow, GO_ON, RatingPhase, Sink, TemplateEliminations, bivalue_cells};
use crate::step::Family::Chain;
use kind::by_nodes;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Chain, "remote-pair", remote_pair::RATING, remote_pair::find),
    Entry::new(Chain, "x-chain", X_CHAIN, x_chains),
    Entry::new(Chain, "xy-chain", XY_CHAIN, xy_chains).in_phase(RatingPhase::Early),
    Entry::new(Chain, "aic", AIC, alternating_chains).in_phase(RatingPhase::Early),
    Entry::new(Chain, "grouped-aic", GROUPED_AIC, grouped_chains).in_phase(RatingPhase::Early),
    Entry::new(Chain, "als-aic", ALS_AIC, chains_with_sets).in_phase(RatingPhase::Late),
];

const XY_CHAIN: u8 = 65;
const X_CHAIN: u8 = 66;
const AIC: u8 = 70;
const GROUPED_AIC: u8 = 73;
const ALS_AIC: u8 = 77;

fn x_chains(analysis: &Analysis, sink: &mut Sink) -> Flow {
    static KIND: ChainKind = ChainKind {
        rating: by_nodes::<X_CHAIN>,
        loop_name: || tr!("chain-x-loop"),
        advice: || tr!("chain-x-advice"),
        colors_lone_cells: false,
    };
    // Templates do not account for a cage that needs a digit, so they cannot narrow the search in a killer.
    let suspects = match analysis.position.rules().sums() {
        [] => TemplateEliminations::targets(analysis, sink),
        _ => sink.targets(),
    };
    if suspects.is_empty() {
        return GO_ON;
    }
    Graph::new(analysis, Reach::Digit)
        .against(suspects)
        .link_spots()
        .offer(&KIND, sink)
}

fn xy_chains(analysis: &Analysis, sink: &mut Sink) -> Flow {
    static KIND: ChainKind = ChainKind {
        rating: by_nodes::<XY_CHAIN>,
        loop_name: || tr!("chain-xy-loop"),
        advice: || tr!("chain-xy-advice"),
        colors_lone_cells: false,
    };
    Graph::new(analysis, Reach::Digit)
        .link_cells(bivalue_cells(analysis))
        .offer(&KIND, sink)
}

/// The graph that every alternating chain starts from: cells with two candidates, and digits with two spots.
fn plain_links<'a>(analysis: &'a Analysis) -> Graph<'a> {
    let mut graph = Graph::new(analysis, Reach::DigitAndCell);
    graph.link_cells(bivalue_cells(analysis)).link_spots();
    graph
}

fn alternating_chains(analysis: &Analysis, sink: &mut Sink) -> Flow {
    static KIND: ChainKind = ChainKind {
        rating: by_nodes::<AIC>,
        loop_name: || tr!("chain-alternating-loop"),
        advice: || tr!("chain-alternating-advice"),
        colors_lone_cells: false,
    };
    plain_links(analysis)
        .link_partners()
        .link_pairs()
        .offer(&KIND, sink)
}

fn grouped_chains(analysis: &Analysis, sink: &mut Sink) -> Flow {
    static KIND: ChainKind = ChainKind {
        rating: by_nodes::<GROUPED_AIC>,
        loop_name: || tr!("chain-grouped-loop"),
        advice: || tr!("chain-grouped-advice"),
        colors_lone_cells: false,
    };
    plain_links(analysis)
        .link_groups()
        .link_partners()
        .link_combinations()
        .link_pairs()
        .offer(&KIND, sink)
}

fn chains_with_sets(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    static KIND: ChainKind = ChainKind {
        rating: by_cells::<ALS_AIC>,
        loop_name: || tr!("chain-sets-loop"),
        advice: || tr!("chain-sets-advice"),
        colors_lone_cells: false,
    };
    let sets = analysis.get::<AlsList>();
    let mut graph = plain_links(analysis);
    graph
        .link_groups()
        .link_partners()
        .link_combinations()
        .link_fish();
    if !position.rules().sums().is_empty() {
        sink.spend(super::cost::CHAIN_INNIES_OUTIES)?;
        graph.link_leftovers();
    }
    let adds_links = |set: &&Als| set.size > 1 && !set.nearly_fills_house(position);
    graph
        .link_sets(sets.all.iter().filter(adds_links))
        .link_pairs()
        .offer(&KIND, sink)
}
