//! What each piece of work in a search adds to its [`Effort`](super::Effort), in about nanoseconds.
//!
//! A search stops when its effort is spent, so these numbers decide which hint a very hard position gets.
//! `cargo bench -- costs` prints, for each technique, the time that its finder really takes for each unit that it counts.
//! Where that is far from the other techniques', scale the finder's costs here.

// Counting solutions

/// Preparing one house, sum or clue for the general solver.
pub(crate) const SOLVER_SETUP_CONSTRAINT: u64 = 500;
/// One round of narrowing, with its share of choosing a guess.
pub(crate) const SOLVER_ROUND: u64 = 150;
/// Narrowing one group.
pub(crate) const SOLVER_GROUP: u64 = 30;
/// Following up one changed cell, and each of its pairs.
pub(crate) const SOLVER_CHANGED_CELL: u64 = 10;
pub(crate) const SOLVER_LINK: u64 = 2;
/// Narrowing by any other clue, for each of its cells.
pub(crate) const SOLVER_CLUE_CELL: u64 = 40;

// Any search for steps

/// Running one finder. A finder that does much more counts the rest itself.
pub(crate) const FINDER_RUN: u64 = 2_000;
/// Ranking a step that a finder offers.
pub(crate) const KEEP_STEP: u64 = 300;
/// Comparing that step with one that is already kept.
pub(crate) const COMPARE_STEPS: u64 = 10;

// Classic patterns

/// Trying to cover one base of a franken or mutant fish.
pub(crate) const FISH_BASE: u64 = 100;
/// Working out the cases of a pattern overlay against one candidate.
pub(crate) const OVERLAY_CANDIDATE: u64 = 20_000;
/// Adding one cell to a unique loop.
pub(crate) const UNIQUE_LOOP_CELL: u64 = 50;
/// Cutting a colored cluster down to the part that one step needs.
pub(crate) const COLORING_STEP: u64 = 5_000;
/// The whole search for SK loops.
pub(crate) const SK_LOOP_SEARCH: u64 = 30_000;
/// The whole search for exocets.
pub(crate) const EXOCET_SEARCH: u64 = 30_000;
/// The whole search for fireworks.
pub(crate) const FIREWORKS_SEARCH: u64 = 20_000;
/// Looking for a tridagon in one choice of three digits.
pub(crate) const TRIDAGON_DIGITS: u64 = 20_000;

// Almost locked sets

/// One set, in one pass over all sets and their neighbors.
pub(crate) const ALS: u64 = 400;
/// Finding the outer sets that rule out one candidate.
pub(crate) const ALS_XY_WING_CANDIDATE: u64 = 300;
/// Finding the petals that rule out one candidate.
pub(crate) const BLOSSOM_CANDIDATE: u64 = 1_000;
/// Listing the cells beside one core, in its line and in its box.
pub(crate) const SUE_DE_COQ_CORE: u64 = 500;
/// Trying one choice from the line with one from the box.
pub(crate) const SUE_DE_COQ_PAIR: u64 = 2;

// Chains

/// Preparing one node for the search.
pub(crate) const CHAIN_SETUP_NODE: u64 = 150;
/// One node, in one round of the search. A weak link costs 1.
pub(crate) const CHAIN_NODE: usize = 5;
/// One group of strongly linked nodes, in one round.
pub(crate) const CHAIN_STRONG_GROUP: usize = 15;
/// One try at tracing a chain back from the candidate that it refutes.
pub(crate) const CHAIN_TRACE_TRY: u64 = 500;
/// Working out the sums of innies and outies that a chain may link through.
pub(crate) const CHAIN_INNIES_OUTIES: u64 = 400_000;

// Forcing

/// Setting up the engine.
pub(crate) const FORCING_SETUP: u64 = 3_000;
/// Preparing one sum or clue for it.
pub(crate) const FORCING_SETUP_CONSTRAINT: u64 = 2_000;
/// Removing one candidate under a supposition.
pub(crate) const FORCING_REMOVAL: u64 = 35;
/// A first look at a sum or clue.
pub(crate) const FORCING_CONSTRAINT: u64 = 35;
/// Looking up what a sum or clue made of the same candidates before.
pub(crate) const FORCING_CACHE_LOOK_UP: u64 = 40;
/// Working that out afresh, for each cell.
pub(crate) const FORCING_CONSTRAINT_CELL: u64 = 80;
/// What a clue takes on top of that, compared with a sum.
pub(crate) const FORCING_CLUE: u64 = 250;
/// Deciding whether a proof needs one move.
pub(crate) const FORCING_PRUNE_MOVE: u64 = 40;
/// Choosing the cell or house to split into cases next.
pub(crate) const NESTED_RANKING: u64 = 5_000;

// Cages

/// One technique on one empty cell of a sum whose digits differ.
pub(crate) const CAGE_CELL: u64 = 50;
/// The same where digits may repeat, which takes a search.
pub(crate) const REPEATING_SUM_CELL: u64 = 400;
/// Looking for the blocked combinations of one cage.
pub(crate) const BLOCKED_CAGE: u64 = 1_000;
/// Trying one other cage as what blocks them.
pub(crate) const BLOCKED_NEIGHBOR: u64 = 50;
/// Comparing one cage with the houses that it lies in.
pub(crate) const OVERLAP_CAGE: u64 = 300;
/// Seeing whether a hidden cage is part of one other cage.
pub(crate) const SPLIT_PAIR: u64 = 5;
/// One cage of a house, in the search for killer subsets.
pub(crate) const KILLER_SUBSET_CAGE: u64 = 250;
/// One set of digits that may make such a subset.
pub(crate) const KILLER_SUBSET_DIGITS: u64 = 200;
/// One subset found.
pub(crate) const KILLER_SUBSET: u64 = 400;
/// One finder on one cage, when trying where a preparatory step leads.
pub(crate) const LOOKAHEAD_FINDER: u64 = 2_000;

// The rule of 45

/// The whole search for single innies or outies.
pub(crate) const SINGLE_INNIE_SEARCH: u64 = 4_000;
/// The innies or outies of one region, with its share of working them out.
pub(crate) const INNIES_OUTIES: u64 = 80;
/// One cell of a difference between innies and outies.
pub(crate) const DIFFERENCE_CELL: u64 = 800;
/// One choice of the clues' sums to take from some houses.
pub(crate) const CLUE_SUM_CHOICE: u64 = 100;

// Clues

/// One technique on one cell of a clue.
pub(crate) const CLUE_CELL: u64 = 1500;
/// Filling a few constraints together, for each of their empty cells.
pub(crate) const JOINT_CELL: u64 = 8000;
/// Trying every pair of sets that must hold the same digits.
pub(crate) const SET_EQUIVALENCE: u64 = 150_000;
