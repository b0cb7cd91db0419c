//! The status line and the key bar.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

use super::action::Action;
use super::canvas::Canvas;
use super::context::{StatusLine, Tone};
use super::keymap::Keymap;
use super::mouse::Hotspot;
use super::offer::Offer;
use super::page::key_and_word;
use crate::grid::Size;

const MOST_BAR_ROWS: u16 = 3;
const MOST_STATUS_ROWS: usize = 4;
/// The space between two offers.
const GAP: u16 = 2;

/// `size` says how many digit keys the bar names: "1-6" or "1-9".
pub(super) fn draw(
    canvas: &mut Canvas,
    keymap: &Keymap,
    size: Size,
    status: Option<StatusLine>,
    offers: &[Offer],
) {
    let area = canvas.footer;
    let rows = area.height.div_ceil(2).min(MOST_BAR_ROWS);
    let bar = Rect {
        y: area.bottom() - rows,
        height: rows,
        ..area
    };

    key_bar(canvas, keymap, size, bar, offers);
    if let Some(status) = status {
        status_line(canvas, bar, status);
    }
}

/// A long message takes more rows above the key bar, so that its end is not cut off.
fn status_line(canvas: &mut Canvas, bar: Rect, (tone, text): StatusLine) {
    let style = match tone {
        Tone::Plain => Style::new(),
        Tone::Good => canvas.theme.good,
        Tone::Bad => canvas.theme.error,
    };
    let mut page = canvas.page(bar);
    page.styled(text.capitalized(), style);

    let height = page.lines.len().min(MOST_STATUS_ROWS) as u16;
    let place = Rect {
        y: bar.y.saturating_sub(height),
        height: height.min(bar.y),
        ..bar
    };
    Clear.render(place, canvas.buffer);
    canvas.buffer.set_style(place, canvas.theme.base);
    canvas.show(place, page);
}

/// Draws as many offers as fit, and always Help last.
fn key_bar(canvas: &mut Canvas, keymap: &Keymap, size: Size, area: Rect, offers: &[Offer]) {
    let theme = canvas.theme;
    let line_of =
        |(action, word): &Offer| key_and_word(theme, keymap.label_for(*action, size), word);
    let help = (Action::Help, tr!("key-help"));
    let listed = offers.iter().filter(|(_, word)| !word.is_empty());

    let mut x = area.x;
    let mut y = area.y;
    for offer in listed.chain([&help]) {
        let line = line_of(offer);
        let width = line.width() as u16;
        if x + width > area.right() && y + 1 < area.bottom() {
            x = area.x;
            y += 1;
        }

        let is_last_row = y + 1 == area.bottom();
        let kept_for_help = if is_last_row && *offer != help {
            GAP + line_of(&help).width() as u16
        } else {
            0
        };
        if x + width + kept_for_help <= area.right() {
            let place = Rect::new(x, y, width, 1).intersection(area);
            line.render(place, canvas.buffer);
            // A click could not say which digit.
            if offer.0.as_offered() != Action::DIGITS {
                canvas.hotspots.push((place, Hotspot::Action(offer.0)));
            }
            x += width + GAP;
        }
    }
}
