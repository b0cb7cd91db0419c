//! The embedded font, Inter: its glyphs, how wide its text is, and how to make that fit.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};
use unicode_width::UnicodeWidthChar;

/// The height of a digit, as a share of the font's size.
const FIGURE_HEIGHT: f32 = 0.727;
/// Text that is too long shrinks to this share of its size before any is cut.
const LEAST_SCALE: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            Self::Bold => include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        }
    }

    pub fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| Face::parse(weight.file(), 0).expect("the font is built in"))
        });
        &FACES[self as usize]
    }

    pub fn glyph(self, symbol: char) -> Option<GlyphId> {
        let face = self.face();
        face.glyph_index(symbol)
            .or_else(|| face.glyph_index(plainer(symbol)))
    }

    /// The width of a character, as a share of the font's size.
    pub fn advance(self, symbol: char) -> f32 {
        let face = self.face();
        match self.glyph(symbol).and_then(|id| face.glyph_hor_advance(id)) {
            Some(units) => f32::from(units) / f32::from(face.units_per_em()),
            None if symbol.width() == Some(0) => 0.0,
            // A browser will take it from another font, so this is a guess on the wide side.
            None => 1.0,
        }
    }
}

/// A common symbol for one of the rarer ones that setters draw with.
pub(crate) fn plainer(symbol: char) -> char {
    const ALIKE: [(char, &str); 14] = [
        ('←', "⬅⇦⇠⇐🠈🡐🡄🡰"),
        ('↑', "⬆⇧⇡⇑🠉🡑🡅🡱"),
        ('→', "➡⮕⇨⇢⇒➔➜🠊🡒🡆🡲"),
        ('↓', "⬇⇩⇣⇓🠋🡓🡇🡳"),
        ('↖', "⬉⬁⇖🡔🡴"),
        ('↗', "⬈⬀⇗🡕🡵"),
        ('↘', "⬊⬂⇘🡖🡶"),
        ('↙', "⬋⬃⇙🡗🡷"),
        ('○', "◯⚪⭕"),
        ('●', "⚫⬤"),
        ('×', "✕✖✗❌"),
        ('★', "⭐"),
        ('Λ', "∧⋀"),
        ('V', "∨⋁"),
    ];
    let found = ALIKE.iter().find(|(_, rarer)| rarer.contains(symbol));
    found.map_or(symbol, |&(plain, _)| plain)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextStyle {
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

    pub fn advance(self, symbol: char) -> f32 {
        self.size * self.weight.advance(symbol)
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
