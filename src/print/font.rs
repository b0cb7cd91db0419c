//! Helvetica, which every PDF reader has: how wide its text is, and how to make that fit.

use unicode_width::UnicodeWidthChar;

/// The widths of the characters from the space to the tilde, in thousandths of the font's size. Arial's are the same.
const REGULAR_WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
const BOLD_WIDTHS: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];
/// Beyond ASCII, widths are guessed on the wide side.
const SMALL_LETTER_WIDTH: u16 = 680;
const FULL_WIDTH: u16 = 1000;
/// The height of a digit, as a share of the font's size.
const FIGURE_HEIGHT: f32 = 0.71;
/// Text that is too long shrinks to this share of its size before any is cut.
const LEAST_SCALE: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TextStyle {
    pub size: f32,
    pub weight: Weight,
}

impl TextStyle {
    pub const fn regular(size: f32) -> Self {
        let weight = Weight::Regular;
        Self { size, weight }
    }

    pub const fn bold(size: f32) -> Self {
        let weight = Weight::Bold;
        Self { size, weight }
    }

    pub fn figure_height(self) -> f32 {
        self.size * FIGURE_HEIGHT
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|symbol| self.advance(symbol)).sum()
    }

    fn advance(self, symbol: char) -> f32 {
        let widths = match self.weight {
            Weight::Regular => &REGULAR_WIDTHS,
            Weight::Bold => &BOLD_WIDTHS,
        };
        let thousandths = match symbol {
            ' '..='~' => widths[symbol as usize - ' ' as usize],
            _ if symbol.width() == Some(0) => 0,
            _ if symbol.is_lowercase() => SMALL_LETTER_WIDTH,
            _ => FULL_WIDTH,
        };
        self.size * f32::from(thousandths) / f32::from(FULL_WIDTH)
    }

    /// Fits the text on one line of width `room`: in smaller type if that is enough, and otherwise cut short as well.
    pub fn fit(self, text: &str, room: f32) -> (String, Self) {
        let scale = room / self.width(text);
        let size = self.size * scale.clamp(LEAST_SCALE, 1.0);
        let font = Self { size, ..self };
        if scale >= LEAST_SCALE {
            (text.to_owned(), font)
        } else {
            (font.clip(text, room), font)
        }
    }

    /// Cuts text that is too wide, ending in an ellipsis.
    pub fn clip(self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let mut used = self.advance('…');
        let kept = text.chars().take_while(|&symbol| {
            used += self.advance(symbol);
            used <= room
        });
        format!("{}…", kept.collect::<String>().trim_end())
    }

    /// Breaks text into lines at its spaces.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}
