//! The ASCII that stands in for each symbol.

use unicode_normalization::UnicodeNormalization;

/// The nearest ASCII to a symbol that the screens draw.
pub(crate) fn to_ascii(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '─' | '━' | '╴' | '╶' => '-',
        '│' | '┃' | '▏' | '╵' | '╷' => '|',
        '╲' | '↘' | '↖' => '\\',
        '╱' | '↙' | '↗' => '/',
        '┆' | '┇' => ':',
        '┄' | '┅' | '·' | '…' | '▁' | '▂' => '.',
        '\u{2500}'..='\u{257F}' => '+',
        '▃'..='█' | '▀' => '#',
        '←' | '◀' | '◤' | '◣' => '<',
        '→' | '▸' | '▶' | '◥' | '◢' => '>',
        '↑' | '▲' | '∧' => '^',
        '↓' | '▼' | '∨' => 'v',
        '✓' | '●' => '*',
        '◆' => '&',
        '×' => 'x',
        '○' => 'o',
        _ => {
            let small = "⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉".chars();
            let mut digits = small.zip(('0'..='9').cycle());
            digits
                .find(|&(small, _)| small == symbol)
                .map(|(_, digit)| digit)
                // A letter loses its accent.
                .or_else(|| symbol.nfd().next().filter(char::is_ascii))
                .unwrap_or('?')
        }
    }
}
