//! Reads the top row of other keyboards as the keys `1` to `9` and `0`.
//!
//! A terminal sends characters, not keys, and two rows overlap: `&` is 1 on AZERTY but Shift-7 on QWERTY. Unless the
//! settings name the keyboard, the last such key that was pressed decides.

use crossterm::event::{KeyCode, KeyModifiers};
use serde::{Deserialize, Serialize};

use super::key::Key;

/// The keys from 0 to 9, without Shift, on a French keyboard and on a Belgian one.
const AZERTY: [&str; 2] = ["à&é\"'(-è_ç", "à&é\"'(§è_ç"];
/// This is also Option-6 on a Mac and Shift-3 in Germany, so it is a 6 only if the keyboard is known to be AZERTY.
const SECTION_SIGN: char = '§';
/// A plain digit suggests QWERTY. After one, only these characters switch the guess to AZERTY.
const ACCENTED: &str = "àéè";
/// The keys from 0 to 9 with Shift, on an American keyboard and on a British one. Shift-0 stands for nothing.
const SHIFTED_QWERTY: [&str; 2] = [" !@#$%^&*(", " !\"£$%^&*("];
/// The zeros of full-width, Arabic and Persian digits.
const ZEROS: [char; 3] = ['０', '٠', '۰'];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Keyboard {
    #[default]
    Auto,
    Qwerty,
    Azerty,
}

/// A character read as a key of the digit row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RowKey {
    /// The digit's key, with Shift if the character needs that.
    pub key: Key,
    /// The keyboard on which the character is that key.
    pub keyboard: Keyboard,
}

impl Keyboard {
    /// Reads a key as one of the digit row, if it can be. `seen` is the keyboard that the last digit came from.
    pub(super) fn read(self, key: Key, seen: Self) -> Option<RowKey> {
        let symbol = key.code.as_char().filter(|&symbol| symbol != ' ')?;
        let row_key = |value: Option<u32>, modifier, keyboard| {
            let code = KeyCode::Char(char::from_digit(value?, 10)?);
            let modifiers = key.modifiers | modifier;
            let key = Key { code, modifiers };
            Some(RowKey { key, keyboard })
        };
        let numeral = row_key(numeral(symbol), KeyModifiers::NONE, Self::Auto);
        let azerty = row_key(place(AZERTY, symbol), KeyModifiers::NONE, Self::Azerty);
        let shifted = row_key(
            place(SHIFTED_QWERTY, symbol),
            KeyModifiers::SHIFT,
            Self::Qwerty,
        );
        numeral.or(match (self, seen) {
            (Self::Qwerty, _) => shifted,
            (Self::Azerty, _) => azerty,
            (Self::Auto, Self::Qwerty) => shifted.or(azerty.filter(|_| ACCENTED.contains(symbol))),
            (Self::Auto, Self::Azerty) => azerty.or(shifted),
            (Self::Auto, Self::Auto) => azerty.filter(|_| symbol != SECTION_SIGN).or(shifted),
        })
    }
}

fn numeral(symbol: char) -> Option<u32> {
    let value = |zero: char| {
        u32::from(symbol)
            .checked_sub(zero.into())
            .filter(|&value| value < 10)
    };
    ZEROS.into_iter().find_map(value)
}

fn place(rows: [&str; 2], symbol: char) -> Option<u32> {
    let mut keys = rows.into_iter().flat_map(|row| row.chars().zip(0..));
    keys.find(|&(key, _)| key == symbol).map(|(_, value)| value)
}
