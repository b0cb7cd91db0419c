//! What the player lights up and colors while searching a drill's grid, with the keys that do so in a game.

use crate::game::{Paint, Paints};
use crate::grid::{Cell, Digit, Digits};
use crate::tui::action::Action;
use crate::tui::offer::Offer;

/// What the next digit is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Awaiting {
    #[default]
    Answer,
    Highlight,
    Paint,
}

#[derive(Default)]
pub(super) struct Annotations {
    pub highlight: Digits,
    pub shows_pairs: bool,
    pub paints: Paints,
    awaiting: Awaiting,
}

impl Annotations {
    pub const TOOLS: [Action; 4] = [
        Action::Pairs,
        Action::Paint,
        Action::PaintCandidate,
        Action::ClearPaints,
    ];

    /// All that works while a tool has the digits, and `None` while the answer has them.
    pub fn offers(&self) -> Option<Vec<Offer>> {
        match self.awaiting {
            Awaiting::Answer => None,
            Awaiting::Highlight | Awaiting::Paint => {
                Some(vec![(Action::DIGITS, "choose"), (Action::Back, "cancel")])
            }
        }
    }

    pub fn question(&self) -> Option<&'static str> {
        match self.awaiting {
            Awaiting::Highlight => Some("Highlight which digit?"),
            Awaiting::Paint => Some("Color which candidate?"),
            Awaiting::Answer => None,
        }
    }

    /// False if the action is not one of its own.
    pub fn act(&mut self, action: Action, cursor: Cell) -> bool {
        match (action, self.awaiting) {
            (Action::Highlight, _) => self.awaiting = Awaiting::Highlight,
            (Action::PaintCandidate, _) => self.awaiting = Awaiting::Paint,
            (Action::Pairs, _) => self.shows_pairs = !self.shows_pairs,
            (Action::ClearPaints, _) => self.paints.clear(),
            (Action::Paint, _) => self.color(cursor, None),
            (_, Awaiting::Answer) => return false,
            (Action::Back, _) => self.awaiting = Awaiting::Answer,
            (Action::Digit(digit), Awaiting::Highlight) => {
                self.highlight ^= digit;
                self.awaiting = Awaiting::Answer;
            }
            (Action::Digit(digit), Awaiting::Paint) => {
                self.color(cursor, Some(digit));
                self.awaiting = Awaiting::Answer;
            }
            _ => return false,
        }
        true
    }

    fn color(&mut self, cell: Cell, digit: Option<Digit>) {
        if let Some(paint) = Paint::after(self.paints.remove(&(cell, digit))) {
            self.paints.insert((cell, digit), paint);
        }
    }
}
