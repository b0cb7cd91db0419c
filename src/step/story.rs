//! A step's explanation: a nudge, then frames of text, each with its picture.

use super::{Effect, Role, Text};
use crate::grid::{Candidate, Candidates, Cell, Cells, words};

/// A few sentences and what the grid shows meanwhile. Later paint covers earlier.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    pub text: Text,
    pub cells: Vec<(Cells, Role)>,
    pub candidates: Vec<(Candidates, Role)>,
    /// Letters in cells, which show the order of a chain or name a set.
    pub badges: Vec<(Cell, char)>,
}

impl Frame {
    /// Colors the background of cells or houses.
    pub fn paint(&mut self, cells: impl Into<Cells>, role: Role) -> &mut Self {
        self.cells.push((cells.into(), role));
        self
    }

    /// Colors candidates, which are shown even if the player has not noted them.
    pub fn mark(&mut self, candidates: impl Into<Candidates>, role: Role) -> &mut Self {
        self.candidates.push((candidates.into(), role));
        self
    }

    /// Puts the `n`th letter, from `a`, in a cell that has none yet.
    pub fn badge(&mut self, cell: Cell, n: usize) -> &mut Self {
        if self.badge_of(cell).is_none() {
            self.badges.push((cell, Self::letter(n)));
        }
        self
    }

    /// The `n`th badge: `a` to `z`, then capitals.
    pub fn letter(n: usize) -> char {
        ('a'..='z').chain('A'..='Z').nth(n).unwrap_or('+')
    }

    /// Drops the picture carried over from the frame before.
    pub fn clear(&mut self) -> &mut Self {
        *self = Self {
            text: std::mem::take(&mut self.text),
            ..Self::default()
        };
        self
    }

    pub fn role_of_cell(&self, cell: Cell) -> Option<Role> {
        self.cells
            .iter()
            .rev()
            .find(|(cells, _)| cells.contains(cell))
            .map(|&(_, role)| role)
    }

    pub fn role_of_candidate(&self, candidate: Candidate) -> Option<Role> {
        self.candidates
            .iter()
            .rev()
            .find(|(marked, _)| marked.contains(candidate))
            .map(|&(_, role)| role)
    }

    pub fn badge_of(&self, cell: Cell) -> Option<char> {
        self.badges
            .iter()
            .find(|&&(badged, _)| badged == cell)
            .map(|&(_, letter)| letter)
    }
}

/// How a conclusion is put.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Wording {
    /// "Remove 5 from r1c7."
    #[default]
    Marked,
    /// "r1c7 cannot be 5", for a player who has no such mark to remove.
    Unmarked,
}

impl Wording {
    pub fn put(self, effect: &Effect) -> String {
        // A hidden cage has just been worked out, so it is repeated only where there is no other news.
        let mut effect = effect.clone();
        if !effect.is_quiet() {
            effect.sums.clear();
        }
        if self == Self::Marked || effect.remove.is_empty() {
            return effect.to_string();
        }
        let rest = effect.without(&Effect::remove(effect.remove));
        if rest.is_empty() {
            effect.denials()
        } else {
            format!(
                "{}. {}",
                effect.denials(),
                words::capitalize(&rest.to_string())
            )
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    pub wording: Wording,
    /// Where to look, without the answer. The technique's name is shown beside it.
    pub nudge: Frame,
    pub frames: Vec<Frame>,
}

impl Story {
    pub fn nudge(&mut self, text: impl Into<Text>) -> &mut Frame {
        self.nudge.text = text.into();
        &mut self.nudge
    }

    /// Adds a frame, which starts with the picture of the frame before.
    pub fn frame(&mut self, text: impl Into<Text>) -> &mut Frame {
        let picture = self.frames.last().cloned().unwrap_or_default();
        let index = self.frames.len();
        self.frames.push(Frame {
            text: text.into(),
            ..picture
        });
        &mut self.frames[index]
    }

    /// Adds the last frame: `reason`, if not empty, then what to do, shown on the grid.
    pub fn conclude(&mut self, reason: impl AsRef<str>, effect: &Effect) -> &mut Frame {
        let role = match effect.place {
            Some(_) => Role::Placed,
            None if effect.remove.is_empty() => Role::Target,
            None => Role::Removed,
        };
        let order = role.tint(format_args!("{}.", self.wording.put(effect)));
        let frame = self.frame(format!("{}\n{order}", reason.as_ref()).trim_start());
        frame.mark(effect.remove, Role::Removed);
        if let Some(placed) = effect.place {
            frame.mark(placed, Role::Placed);
        }
        frame
    }
}
