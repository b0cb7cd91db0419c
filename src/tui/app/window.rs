//! Draws the whole window: the open screens, and the footer of the top one.

use ratatui::buffer::Buffer;

use super::stack::Stack;
use crate::grid::Size;
use crate::tui::action::Action;
use crate::tui::board::BoardLayout;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Saving, StatusLine, Tone, View};
use crate::tui::footer;
use crate::tui::screen::Screen;
use crate::tui::theme::{Charset, to_ascii};

/// `message` is the answer to the last key, if it had one.
pub(super) fn draw(
    stack: &mut Stack,
    view: View,
    message: Option<&StatusLine>,
    canvas: &mut Canvas,
) {
    let window = canvas.buffer.area;
    if window.width < BoardLayout::LEAST.width || window.height < BoardLayout::LEAST.height {
        draw_too_small(canvas);
    } else {
        stack.draw(view, canvas);
        let top = stack.top();
        let mut status = message.cloned().or_else(|| status(top, view));
        if view.settings.screen_reader
            && let Some(cell) = canvas.cell_in_words.take()
        {
            status = Some(match status {
                Some((tone, text)) => (tone, cell.into_sentence().then(text.capitalized())),
                None => (Tone::Plain, cell),
            });
        }
        let size = if top.takes_number() {
            Size::Nine
        } else {
            canvas.grid_size
        };
        footer::draw(canvas, view.keymap, size, status, &top.offers(view));
    }

    if let Some(picture) = &mut canvas.picture {
        picture.find_visible_parts(canvas.buffer);
    }
    if canvas.theme.charset == Charset::Ascii {
        reduce_to_ascii(canvas.buffer);
    }
}

fn draw_too_small(canvas: &mut Canvas) {
    let window = canvas.buffer.area;
    let least = BoardLayout::LEAST;
    let mut page = canvas.page(window);
    page.say(tr!(
        "window-too-small",
        least_width = least.width,
        least_height = least.height,
        width = window.width,
        height = window.height
    ));
    canvas.show(window, page);
}

/// The screen's status line. A failure to save replaces it, unless it reports a problem of its own.
fn status(screen: &dyn Screen, view: View) -> Option<StatusLine> {
    let own = screen.status(view);
    let is_bad_news = matches!(own, Some((Tone::Bad, _)));
    let saving = view.session.map(|session| &session.autosave.state);
    match saving.and_then(Saving::failure) {
        Some(reason) if !is_bad_news => {
            let key = view.keymap.label(Action::Save);
            let text = tr!("window-not-saved", reason, key);
            Some((Tone::Bad, text))
        }
        _ => own,
    }
}

fn reduce_to_ascii(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            let symbol = cell.symbol().chars().next().map_or('?', to_ascii);
            cell.set_char(symbol);
        }
    }
}
