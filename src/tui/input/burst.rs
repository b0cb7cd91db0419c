//! Tells a paste from typing, where the terminal does not: Windows sends one as a burst of keys.

use crossterm::event::{Event as Input, KeyCode};

use crate::grid::{Digit, Digits};
use crate::puzzle::Puzzle;
use crate::tui::key::Key;

/// No puzzle or link is shorter than this, and a slow connection would have to stall for seconds to send so many typed
/// keys at once.
const SHORTEST_PASTE: usize = 40;

/// A grid with a typo does not parse, but can be recognized: it has only these symbols, and several different digits.
const GRID_SYMBOLS: &str = "0123456789.*_|+-, \t\n";
const FEWEST_DIGITS: usize = 5;

/// The character that a paste would have had here.
pub(super) fn typed(input: &Input) -> Option<char> {
    let key = Key::from(*input.as_key_event().as_ref()?);
    match key.code {
        KeyCode::Enter => Some('\n'),
        // In raw mode, a line feed is Ctrl-J.
        KeyCode::Char('j') if key.typed().is_none() => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => key.typed(),
    }
}

pub(super) fn pasted_or_typed(burst: Vec<Input>) -> Vec<Input> {
    match burst.iter().map(typed).collect::<Option<String>>() {
        Some(text) if burst.len() >= SHORTEST_PASTE && is_paste(&text) => vec![Input::Paste(text)],
        _ => burst,
    }
}

fn is_paste(text: &str) -> bool {
    if text.chars().all(|symbol| GRID_SYMBOLS.contains(symbol)) {
        let digits: Digits = text.chars().filter_map(Digit::from_char).collect();
        return digits.len() >= FEWEST_DIGITS;
    }
    let is_like_prose =
        text.contains("://") || text.lines().filter(|line| line.contains(' ')).count() > 1;
    is_like_prose || text.starts_with('{') || text.parse::<Puzzle>().is_ok()
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    #[test]
    fn a_burst_is_a_paste_only_if_it_looks_like_one() {
        let is_one = |text: &str| {
            let keys = text
                .chars()
                .map(|symbol| Input::Key(KeyEvent::from(KeyCode::Char(symbol))));
            pasted_or_typed(keys.collect()) == [Input::Paste(text.into())]
        };
        let line = "12345678.".repeat(9);
        assert!(
            is_one(&line) && is_one(&line[1..]) && is_one(&format!("https://example.org/{line}"))
        );
        assert!(
            !is_one("123456789") && !is_one(&"5".repeat(81)) && !is_one(&"1l2l3j4u5".repeat(12))
        );
    }
}
