//! Reasoning about one local constraint: a few cells and a rule on how they may be filled.
//!
//! A cage, a hidden cage, a set of innies and a variant's clue are all local constraints. What follows from one of them
//! is found and explained here, once. The `killer` and `variant` families say which constraints to try, how to introduce
//! them and how to rate the result, and `forcing` explains its moves with the same sentences.
//!
//! | Module | Idea |
//! |---|---|
//! | [`bounds`] | The other cells of a sum make at least, or at most, so much |
//! | [`required`] | Every way to fill the cells has some digit |
//! | [`arrangement`] | No way to fill the cells has some candidate |
//! | [`rule_of_45`] | Houses, less the sums inside them, leave a new sum |
//! | [`contradiction`] | Something can no longer be filled |

pub(super) mod arrangement;
pub(super) mod bounds;
pub(super) mod combination_set;
pub(super) mod contradiction;
pub(super) mod deduction;
pub(super) mod min_max;
pub(super) mod phrases;
pub(super) mod required;
pub(super) mod rule_of_45;
pub(super) mod sum_search;
