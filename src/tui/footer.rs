//! The status line and the key bar.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::canvas::Canvas;
use super::context::{Context, Status, Tone};
use super::screen::{Offer, Target};
use crate::grid::words;

pub(super) fn draw(canvas: &mut Canvas, cx: &Context, status: Option<Status>, offers: &[Offer]) {
    let area = canvas.footer;
    let bar_rows = area.height.div_ceil(2).min(3);
    key_bar(
        canvas,
        cx,
        Rect {
            y: area.bottom() - bar_rows,
            height: bar_rows,
            ..area
        },
        offers,
    );
    let Some((tone, text)) = status else { return };
    let style = match tone {
        Tone::Plain => Style::new(),
        Tone::Good => cx.theme.good,
        Tone::Bad => cx.theme.error,
    };
    let mut page = canvas.page(area);
    page.styled(words::capitalize(&text), style);
    // A long message grows upward rather than lose its end.
    let (bottom, height) = (area.bottom() - bar_rows, page.lines.len().min(4) as u16);
    let place = Rect {
        y: bottom.saturating_sub(height),
        height: height.min(bottom),
        ..area
    };
    Clear.render(place, canvas.buffer);
    canvas.buffer.set_style(place, cx.theme.base);
    canvas.show(place, page, &mut 0);
}

/// As many offers as fit, and always Help last.
fn key_bar(canvas: &mut Canvas, cx: &Context, area: Rect, offers: &[Offer]) {
    let width = |(action, word): &Offer| (cx.key(*action).width() + word.width() + 3) as u16;
    let (help, mut x, mut y) = ((Action::Help, "help"), area.x, area.y);
    for offer in offers
        .iter()
        .filter(|(_, word)| !word.is_empty())
        .chain([&help])
    {
        if x + width(offer) > area.right() + 2 && y + 1 < area.bottom() {
            (x, y) = (area.x, y + 1);
        }
        let kept_for_help = if y + 1 == area.bottom() && *offer != help {
            width(&help)
        } else {
            0
        };
        if x + width(offer) + kept_for_help <= area.right() + 2 {
            let place = Rect::new(x, y, width(offer) - 2, 1).intersection(area);
            Line::from_iter([
                Span::styled(cx.key(offer.0), cx.theme.accent),
                Span::styled(format!(" {}", offer.1), cx.theme.faint),
            ])
            .render(place, canvas.buffer);
            canvas
                .targets
                .extend((offer.0 != Action::DIGITS).then_some((place, Target::Action(offer.0))));
            x += width(offer);
        }
    }
}
