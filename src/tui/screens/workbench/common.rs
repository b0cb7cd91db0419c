//! What the workbench's screens share: their cursor's keys, and the way back into the game with a result.

use crate::game::MoveKind;
use crate::grid::Cell;
use crate::step::Effect;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, unlisted};

pub(super) fn moves() -> impl Iterator<Item = Offer> {
    use Action::*;
    unlisted(&[
        Up, Down, Left, Right, BoxUp, BoxDown, BoxLeft, BoxRight, PageUp, PageDown,
    ])
}

/// Makes `effects` one move, and goes back to the game with the cursor on `cell`.
pub(super) fn keep(effects: &[Effect], news: &str, cell: Cell, cx: &mut Context) -> Nav {
    if let Some(session) = &mut cx.games.session {
        session.edit().apply(MoveKind::Proof, effects);
        session.cursor = cell;
    }
    cx.messages.good_news(news);
    Nav::Back
}
