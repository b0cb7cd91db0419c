//! Large digits, three rows tall, and superscript and subscript digits.

use crate::grid::Digit;

/// How a large digit is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    Heavy,
    Light,
    Ascii,
}

/// A large digit is this many characters each way.
pub(super) const SIDE: u16 = 3;

const HEAVY: [&str; 3] = [
    "╺┓  ┏━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓",
    " ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫",
    "╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛",
];

const LIGHT: [&str; 3] = [
    "╶┐  ╭─╮ ╶─╮ ╷ ╷ ┌─╴ ╭─╴ ╶─┐ ╭─╮ ╭─╮",
    " │  ╭─╯  ─┤ ╰─┤ ╰─╮ ├─╮   │ ├─┤ ╰─┤",
    "╶┴╴ └─╴ ╶─╯   ╵ ╶─╯ ╰─╯   ╵ ╰─╯ ╶─╯",
];

const ASCII: [&str; 3] = [
    "     _   _       _   _   _   _   _ ",
    "/|   _|  _| |_| |_  |_    | |_| |_|",
    " |  |_   _|   |  _| |_|   | |_|  _|",
];

impl Font {
    /// The characters of each row.
    pub fn rows(self, digit: Digit) -> [impl Iterator<Item = char>; 3] {
        let strips = match self {
            Self::Heavy => HEAVY,
            Self::Light => LIGHT,
            Self::Ascii => ASCII,
        };
        let side = usize::from(SIDE);
        let start = digit.index() * (side + 1);
        strips.map(|strip| strip.chars().skip(start).take(side))
    }
}

/// A digit as a superscript. Any other symbol stays as it is.
pub(crate) fn raised(symbol: char) -> char {
    from_set("⁰¹²³⁴⁵⁶⁷⁸⁹", symbol)
}

pub(super) fn lowered(symbol: char) -> char {
    from_set("₀₁₂₃₄₅₆₇₈₉", symbol)
}

fn from_set(digits: &str, symbol: char) -> char {
    let small = |value: u32| digits.chars().nth(value as usize);
    symbol.to_digit(10).and_then(small).unwrap_or(symbol)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::grid::Digits;

    #[test]
    fn every_large_digit_is_whole_and_unlike_the_others() {
        for font in [Font::Heavy, Font::Light, Font::Ascii] {
            let drawn = |digit| font.rows(digit).into_iter().flatten().collect();
            let shapes: HashSet<String> = Digits::ALL.iter().map(drawn).collect();
            assert_eq!(shapes.len(), 9);
            assert!(shapes.iter().all(|shape| shape.chars().count() == 9));
        }
    }
}
