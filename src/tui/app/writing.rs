//! Writes the open game or a document to a file that the player has chosen.

use std::path::PathBuf;

use crate::game::Game;
use crate::print::Printout;
use crate::store::replace_unless_puzzles;
use crate::text::{self, Text};
use crate::tui::context::{Context, Session};
use crate::tui::nav::{FilePurpose, Nav};

/// Returns [`Nav::Back`] if the file was written, and otherwise a notice that says why not.
pub(super) fn write(purpose: FilePurpose, path: PathBuf, cx: &mut Context) -> Nav {
    let game = cx.games.session.as_ref().map(|session| &session.game);
    let (bytes, warning) = match (&purpose, game) {
        (FilePurpose::Print(document), _) => (document.bytes.clone(), document.warning.clone()),
        (_, None) => return Nav::Back,
        (FilePurpose::Export(format), Some(game)) => match format.write(&game.snapshot()) {
            Ok(written) => (
                (written.text + "\n").into_bytes(),
                with_colors(written.warning, game),
            ),
            Err(refusal) => {
                let refusal = refusal.to_string();
                return Nav::back_then(Nav::notice(Text::from(refusal).capitalized()));
            }
        },
        (FilePurpose::Open | FilePurpose::Save, Some(game)) => (game.to_ron().into_bytes(), None),
    };

    let name = text::plain(&path.file_name().unwrap_or_default().to_string_lossy());
    if let Err(error) = replace_unless_puzzles(&path, &bytes) {
        return Nav::notice(tr!("writing-failed", name, reason = error));
    }

    if let Some(session) = &mut cx.games.session {
        match purpose {
            FilePurpose::Save => session.set_file(path),
            FilePurpose::Print(document) => note_peek(session, &document),
            FilePurpose::Open | FilePurpose::Export(_) => {}
        }
    }
    cx.messages.good_news(match warning {
        Some(warning) => tr!("writing-saved-but", name, warning),
        None => tr!("writing-saved", name),
    });
    Nav::Back
}

/// Printing a game's solution counts as having seen it, so the game sets no best time.
fn note_peek(session: &mut Session, document: &Printout) {
    if document.gives_away(session.game.puzzle()) && !session.game.is_solved() {
        session.edit().has_peeked = true;
    }
}

/// Adds the player's colors to what a format leaves out, since only a saved game has a place for them.
fn with_colors(warning: Option<Text>, game: &Game) -> Option<Text> {
    match warning {
        _ if game.paints().is_empty() => warning,
        Some(warning) => Some(tr!("writing-and-colors", warning)),
        None => Some(tr!("writing-without-colors")),
    }
}
