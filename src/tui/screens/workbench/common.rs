//! The way back from a workbench screen into the game, with a result.

use crate::game::MoveKind;
use crate::grid::Cell;
use crate::step::Effect;
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::nav::Nav;

/// Makes `effects` one move, and goes back to the game with the cursor on `cell`.
pub(super) fn keep(effects: &[Effect], news: &Text, cell: Cell, cx: &mut Context) -> Nav {
    if let Some(session) = &mut cx.games.session {
        session.edit().apply(MoveKind::Proof, effects);
        session.pane.cursor = cell;
    }
    cx.messages.good_news(news);
    Nav::Back
}
