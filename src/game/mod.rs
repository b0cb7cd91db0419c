//! A game in play. It changes only through moves, so undo, saving and review are one mechanism.

pub(crate) mod cage_report;
mod change;
mod draft;
mod file;
mod fingerprint;
mod history;
mod marks;
mod moves;
mod paint;
mod play;
mod state;
pub(crate) mod store;
#[cfg(test)]
mod tests;

pub(crate) use draft::{Draft, EditError};
pub(crate) use history::{GameMove, MoveKind};
pub(crate) use marks::MarkKind;
pub(crate) use paint::Paint;
pub(crate) use play::{Game, MarkMode};
pub(crate) use state::{GameState, Paints};
