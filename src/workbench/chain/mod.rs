//! A chain that a player builds or pastes. Each link is checked as it is added.

mod claim;
mod error;
mod eureka;
mod link_check;
mod player_chain;

pub(crate) use claim::Claim;
pub(crate) use eureka::{looks_like_eureka, read_eureka};
pub(super) use link_check::are_strongly_linked;
pub(crate) use player_chain::PlayerChain;
