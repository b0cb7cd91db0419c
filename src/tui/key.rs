//! A key, as a terminal reports it, as settings write it (`"ctrl-s"`) and as the screen shows it.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::format::ron::TextForm;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub code: KeyCode,
    pub modifiers: KeyModifiers,
}

/// Each key's name in settings and on screen.
const NAMED: [(KeyCode, &str, &str); 16] = [
    (KeyCode::Up, "up", "↑"),
    (KeyCode::Down, "down", "↓"),
    (KeyCode::Left, "left", "←"),
    (KeyCode::Right, "right", "→"),
    (KeyCode::Enter, "enter", "Enter"),
    (KeyCode::Esc, "esc", "Esc"),
    (KeyCode::Tab, "tab", "Tab"),
    (KeyCode::BackTab, "backtab", "Shift-Tab"),
    (KeyCode::Backspace, "backspace", "Backspace"),
    (KeyCode::Delete, "delete", "Del"),
    (KeyCode::Insert, "insert", "Ins"),
    (KeyCode::Home, "home", "Home"),
    (KeyCode::End, "end", "End"),
    (KeyCode::PageUp, "pageup", "PgUp"),
    (KeyCode::PageDown, "pagedown", "PgDn"),
    (KeyCode::Char(' '), "space", " "),
];

const MODIFIERS: [(KeyModifiers, &str); 3] = [
    (KeyModifiers::CONTROL, "ctrl-"),
    (KeyModifiers::ALT, "alt-"),
    (KeyModifiers::SHIFT, "shift-"),
];

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let (mut code, mut modifiers) = (event.code, event.modifiers);
        match code {
            // The byte that some terminals send for Backspace.
            KeyCode::Char('h') if modifiers == KeyModifiers::CONTROL => {
                code = KeyCode::Backspace;
                modifiers = KeyModifiers::NONE;
            }
            // How Windows reports AltGr.
            KeyCode::Char(_)
                if cfg!(windows)
                    && modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) =>
            {
                modifiers = KeyModifiers::NONE
            }
            // A terminal may be set to report a digit with Shift. On Windows that is a plain digit of an AZERTY keyboard.
            KeyCode::Char('1'..='9') if cfg!(unix) => {}
            // For any other character, its case already says whether Shift was down.
            KeyCode::Char(symbol) if modifiers.contains(KeyModifiers::SHIFT) => {
                code = KeyCode::Char(symbol.to_ascii_uppercase());
                modifiers -= KeyModifiers::SHIFT;
            }
            KeyCode::BackTab => modifiers -= KeyModifiers::SHIFT,
            _ => {}
        }
        Self { code, modifiers }
    }
}

impl From<char> for Key {
    fn from(symbol: char) -> Self {
        Self {
            code: KeyCode::Char(symbol),
            modifiers: KeyModifiers::NONE,
        }
    }
}

impl Key {
    /// The character that it types.
    pub fn typed(self) -> Option<char> {
        if self.modifiers.is_empty() {
            self.code.as_char()
        } else {
            None
        }
    }

    /// The key with one more modifier, as a terminal would report it.
    pub fn with(self, modifier: KeyModifiers) -> Self {
        if modifier == KeyModifiers::SHIFT && matches!(self.code, KeyCode::Char('1'..='9')) {
            return Self {
                modifiers: self.modifiers | modifier,
                ..self
            };
        }
        let code = match (self.code, modifier) {
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => {
                KeyCode::Char(letter.to_ascii_lowercase())
            }
            (KeyCode::Tab, KeyModifiers::SHIFT) => KeyCode::BackTab,
            (code, _) => code,
        };
        KeyEvent::new(code, self.modifiers | modifier).into()
    }

    /// Its name in settings and on screen, if it has one.
    fn names(self) -> Option<(&'static str, &'static str)> {
        let &(_, name, label) = NAMED.iter().find(|(code, ..)| *code == self.code)?;
        Some((name, label))
    }

    fn prefix(self) -> impl Iterator<Item = &'static str> {
        MODIFIERS
            .into_iter()
            .filter(move |&(modifier, _)| self.modifiers.contains(modifier))
            .map(|(_, prefix)| prefix)
    }
}

impl TextForm for Key {
    fn example() -> Text {
        tr!("field-key")
    }

    fn written(&self) -> String {
        let name = match (self.names(), self.code) {
            (Some((name, _)), _) => name.to_owned(),
            (None, KeyCode::Char(symbol)) => symbol.to_string(),
            (None, code) => code.to_string().to_lowercase(),
        };
        self.prefix().collect::<String>() + &name
    }

    fn read(text: &str) -> Option<Self> {
        let lower = text.to_ascii_lowercase();
        for (modifier, prefix) in MODIFIERS {
            if lower.starts_with(prefix) {
                let key = Self::read(&text[prefix.len()..])?.with(modifier);
                // On Windows, Ctrl with Alt is AltGr, and cannot be told from the plain key.
                let is_lost = modifier != KeyModifiers::SHIFT && key.modifiers.is_empty();
                return (!is_lost).then_some(key);
            }
        }

        let code = named_key(&lower)
            .or_else(|| function_key(&lower))
            .or_else(|| text.parse().ok().map(KeyCode::Char))?;
        Some(Self {
            code,
            modifiers: KeyModifiers::NONE,
        })
    }
}

fn named_key(text: &str) -> Option<KeyCode> {
    let &(code, ..) = NAMED.iter().find(|(_, name, _)| *name == text)?;
    Some(code)
}

fn function_key(text: &str) -> Option<KeyCode> {
    const LAST: u8 = 24;
    let number = text.strip_prefix('f')?.parse().ok()?;
    (1..=LAST).contains(&number).then_some(KeyCode::F(number))
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for prefix in self.prefix() {
            f.write_str(&Text::from(prefix).capitalized().to_string())?;
        }
        match (self.names(), self.code) {
            (_, KeyCode::Char(' ')) => tr!("space-key").fmt(f),
            (Some((_, label)), _) => f.write_str(label),
            (_, KeyCode::Char(letter)) if self.modifiers.contains(KeyModifiers::CONTROL) => {
                write!(f, "{}", letter.to_ascii_uppercase())
            }
            (_, code) => write!(f, "{code}"),
        }
    }
}

text_as_displayed!(Key);
