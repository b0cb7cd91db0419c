//! The keys of each action: the defaults, and the player's own.

use std::collections::{BTreeMap, HashMap};

use crossterm::event::KeyModifiers;
use serde::{Deserialize, Serialize};

use super::action::{ACTIONS, Action};
use super::key::Key;
use crate::format::ron::{AsText, TextForm};
use crate::game::MarkKind;
use crate::grid::{Digit, Digits, Size};
use crate::text::Text;

/// Names of former actions that a settings file may still have, each with the action that has replaced it.
const MERGED: [(&str, Action); 3] = [
    ("brush", Action::Paint),
    ("bookmark", Action::WhatIf),
    ("calculator", Action::Cage),
];

/// An action's name in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ActionId {
    Digit(Digit),
    /// An index into [`ACTIONS`].
    Listed(usize),
    /// An index into [`MERGED`].
    Merged(usize),
}

impl ActionId {
    fn all() -> impl Iterator<Item = Self> {
        Digits::ALL
            .iter()
            .map(Self::Digit)
            .chain((0..ACTIONS.len()).map(Self::Listed))
            .chain((0..MERGED.len()).map(Self::Merged))
    }

    fn action(self) -> Action {
        match self {
            Self::Digit(digit) => Action::Digit(digit),
            Self::Listed(place) => ACTIONS[place].action,
            Self::Merged(place) => MERGED[place].1,
        }
    }

    fn default_keys(self) -> Vec<Key> {
        match self {
            Self::Digit(digit) => vec![digit.to_char().into()],
            Self::Listed(place) => ACTIONS[place]
                .keys
                .split(' ')
                .filter_map(Key::read)
                .collect(),
            Self::Merged(_) => Vec::new(),
        }
    }
}

impl TextForm for ActionId {
    fn example() -> Text {
        tr!("field-action")
    }

    fn written(&self) -> String {
        match *self {
            Self::Digit(digit) => format!("digit-{digit}"),
            Self::Listed(place) => ACTIONS[place].id.to_owned(),
            Self::Merged(place) => MERGED[place].0.to_owned(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        Self::all().find(|id| id.written() == text)
    }
}

/// The player's own keys, which replace the defaults of those actions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(BTreeMap<AsText<ActionId>, Vec<AsText<Key>>>);

impl Bindings {
    pub fn has(&self, key: Key) -> bool {
        self.0.values().flatten().any(|bound| bound.0 == key)
    }
}

pub(crate) struct Keymap(HashMap<Action, Vec<Key>>);

impl Keymap {
    /// A key that the player has bound is taken away from any action that has it by default.
    pub fn new(own: &Bindings) -> Self {
        let mut keymap = Self(HashMap::new());
        for id in ActionId::all() {
            let mut keys = id.default_keys();
            match own.0.get(&AsText(id)) {
                Some(bound) => keys = bound.iter().map(|key| key.0).collect(),
                None => keys.retain(|&key| !own.has(key)),
            }
            keymap.0.entry(id.action()).or_default().extend(keys);
        }
        keymap.add_marks(MarkKind::Center, KeyModifiers::ALT, own);
        keymap.add_marks(MarkKind::Corner, KeyModifiers::SHIFT, own);
        keymap
    }

    /// The keys for a mark are those of its digit, with a modifier.
    fn add_marks(&mut self, kind: MarkKind, modifier: KeyModifiers, own: &Bindings) {
        for digit in Digits::ALL {
            let plain = self.keys(Action::Digit(digit)).iter();
            let mut keys = Vec::from_iter(plain.map(|key| key.with(modifier)));
            keys.retain(|&key| !own.has(key));
            self.0.insert(Action::Mark(kind, digit), keys);
        }
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// The first of `offered` that the key stands for.
    pub fn action(&self, key: Key, offered: impl Iterator<Item = Action>) -> Option<Action> {
        let with_each_digit = |action: Action| {
            Digits::ALL
                .iter()
                .filter_map(move |digit| action.for_digit(digit))
                .chain([action])
        };
        offered
            .flat_map(with_each_digit)
            .find(|&action| self.keys(action).contains(&key))
    }

    /// An action's first key, as the screen shows it. For the digits, it is the range of their keys: "1-9".
    pub fn label(&self, action: Action) -> String {
        self.label_for(action, Size::Nine)
    }

    /// The sentence on the keys that pick a row, a column and a box.
    pub fn how_to_pick_houses(&self) -> Text {
        let [row, column, block] =
            [Action::PickRow, Action::PickColumn, Action::PickBox].map(|action| self.label(action));
        tr!("keymap-pick-houses", row, column, block)
    }

    /// Like [`Keymap::label`], with only the digits of a grid of this size: "1-6".
    pub fn label_for(&self, action: Action, size: Size) -> String {
        let main_key = |action| {
            self.keys(action)
                .first()
                .map_or_else(|| tr!("keymap-no-key").into(), Key::to_string)
        };
        let last = Digit::from_index(size.side() - 1);
        let first = main_key(action.as_offered());
        match action.for_digit(last) {
            Some(_) => format!("{first}-{}", main_key(Action::Digit(last))),
            None => first,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keymap(bindings: &str) -> Keymap {
        Keymap::new(&crate::format::ron::from_str(bindings, 1).unwrap())
    }

    fn press(keymap: &Keymap, name: &str) -> Option<Action> {
        let offered = [
            Action::Left,
            Action::Hint,
            Action::DIGITS,
            Action::CENTER_MARKS,
        ];
        keymap.action(Key::read(name).unwrap(), offered.into_iter())
    }

    #[test]
    fn every_default_key_reads_and_spells_back() {
        for name in ACTIONS.iter().flat_map(|info| info.keys.split(' ')) {
            assert_eq!(
                Key::read(name).map(|key| key.written()).as_deref(),
                Some(name)
            );
        }
        assert_eq!(Key::read("Ctrl-S"), Key::read("ctrl-s"));
        assert_eq!(Key::read("shift-u"), Key::read("U"));
        assert_eq!([Key::read("ctrl-"), Key::read("hyper-x")], [None, None]);
    }

    #[test]
    fn a_key_bound_by_the_player_leaves_its_old_action() {
        let keymap = keymap(r#"{"hint": ["h"]}"#);
        assert_eq!(
            ["h", "left", "?"].map(|name| press(&keymap, name)),
            [Some(Action::Hint), Some(Action::Left), None]
        );
    }

    #[test]
    fn a_key_bound_to_a_merged_action_joins_those_of_its_successor() {
        let keymap = keymap(r#"{"brush": ["Z"], "color": ["Y"], "calculator": ["="]}"#);
        let keys = |action| Vec::from_iter(keymap.keys(action).iter().map(Key::written));
        assert_eq!(
            [keys(Action::Paint), keys(Action::Cage)],
            [["Y", "Z"], ["g", "="]]
        );
    }

    #[test]
    fn a_digit_on_another_key_takes_its_marks_along() {
        let keymap = keymap(r#"{"digit-9": ["h"], "hint": ["9"]}"#);
        let nine = Digit::from_index(8);
        assert_eq!(
            ["h", "alt-h", "9"].map(|name| press(&keymap, name)),
            [
                Action::Digit(nine),
                Action::Mark(MarkKind::Center, nine),
                Action::Hint
            ]
            .map(Some)
        );
        assert_eq!(keymap.label(Action::CENTER_MARKS), "Alt-1-h");
    }
}
