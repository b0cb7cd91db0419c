//! What the editor adds for a puzzle that was read from a picture: a word on its doubtful cells, and the picture itself.

use ratatui::layout::Rect;

use crate::game::Draft;
use crate::picture::Reading;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::graphics::Photo;
use crate::tui::keymap::Keymap;
use crate::tui::page::TextPage;

/// Says what is to be compared with the picture. A draft that was resumed has no `reading`.
pub(super) fn describe(
    reading: Option<&Reading>,
    draft: &Draft,
    page: &mut TextPage,
    keymap: &Keymap,
) {
    let accent = page.theme.accent;
    if reading.is_some_and(|it| it.has_unread_drawings) && draft.setup.clues.is_empty() {
        let key = keymap.label(Action::Rules);
        page.styled(tr!("reading-unread", key), accent);
    }
    match draft.doubtful.unwrap_or_default().len() {
        0 => {}
        1 => _ = page.styled(tr!("reading-doubtful-one"), accent),
        count => _ = page.styled(tr!("reading-doubtful", count), accent),
    }
    if draft.setup.cages.is_empty() {
        page.faint(tr!("reading-correct"));
    } else {
        let key = keymap.label(Action::Layer);
        page.faint(tr!("reading-correct-killer", key));
    }
}

pub(super) fn cage_instructions(keymap: &Keymap) -> Text {
    let [split, merge, grow] =
        [Action::Split, Action::Merge, Action::Lift].map(|action| keymap.label(action));
    tr!("reading-cages", split, merge, grow)
}

/// Draws the picture at the foot of the panel if the terminal can show one, and returns the rest of the panel.
pub(super) fn draw_photo(
    reading: &Reading,
    draft: &Draft,
    panel: Rect,
    text: &TextPage,
    canvas: &mut Canvas,
) -> Rect {
    let is_same_size = draft.setup.size == reading.puzzle.rules().size();
    let Some(image) = reading.picture.clone().filter(|_| is_same_size) else {
        return panel;
    };
    let photo = Photo {
        image,
        cursor: draft.cursor,
        has_sums: reading.puzzle.is_killer(),
    };
    canvas.photo(photo, panel, text)
}
