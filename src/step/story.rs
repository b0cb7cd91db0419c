//! A step's explanation: a nudge, then frames of text, each with its picture.

use std::collections::BTreeSet;

use super::{Effect, Frame, Role, notation};
use crate::grid::{Candidates, Digits};
use crate::text::{self, Text, ToText};

/// How a conclusion is worded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Wording {
    /// "Remove 5 from r1c7."
    #[default]
    Marked,
    /// "r1c7 cannot be 5", for a player who has no such mark to remove.
    Unmarked,
}

impl Wording {
    /// Says that `digits` leave the cells which `place` describes.
    pub fn clear(self, digits: Digits, place: impl ToText) -> Text {
        match self {
            Self::Marked => tr!("story-remove", digits, place),
            Self::Unmarked => tr!("story-cannot-have", place, digits = text::or(digits)),
        }
    }

    pub fn put(self, effect: &Effect) -> Text {
        // The frames have just worked out any findings, so repeat them only if the step places and removes nothing.
        let mut effect = effect.clone();
        if !effect.leaves_grid_unchanged() {
            effect.sums.clear();
            effect.struck.clear();
        }
        if self == Self::Marked || effect.remove.is_empty() {
            return effect.to_text();
        }
        let rest = effect.without(&Effect::remove(effect.remove));
        if rest.is_empty() {
            effect.denials()
        } else {
            effect
                .denials()
                .into_sentence()
                .then(rest.to_text().capitalized())
        }
    }
}

/// The rules that earlier steps have stated to this reader, each by a name of its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Told(BTreeSet<&'static str>);

#[derive(Clone, Default)]
pub(crate) struct Story {
    pub wording: Wording,
    /// Where to look, without the answer. The technique's name is shown beside it.
    pub nudge: Frame,
    pub frames: Vec<Frame>,
    /// For a proof too long to read: all its frames, of which `frames` then has only an outline.
    pub unfolded: Vec<Frame>,
    /// The last frame does not list every removal.
    pub is_summed_up: bool,
    pub(super) told: Told,
    /// Shorter words for the step's removals than a list of them, if there are any.
    pub(super) removals: Option<Text>,
    /// The summary and the case name that the next frames will get.
    gist: Option<Text>,
    case: Option<String>,
}

impl Story {
    pub fn nudge(&mut self, text: impl ToText) -> &mut Frame {
        self.nudge.text = text.to_text().sentences();
        &mut self.nudge
    }

    /// Has the reader yet to hear this rule? It then counts as told, since a rule is stated only at its first use.
    pub fn is_new(&mut self, rule: &'static str) -> bool {
        self.told.0.insert(rule)
    }

    /// Keeps only the first frame, and puts `outline` and the conclusion after it. The rest can still be unfolded.
    pub(super) fn fold(&mut self, outline: Text, effect: &Effect) {
        self.unfolded = self.frames.clone();
        self.frames.truncate(1);
        self.gist(tr!("story-too-long"));
        self.frame(outline);
        self.conclude("", effect);
    }

    /// Puts all of a folded proof in place of its outline.
    pub fn unfold(&mut self) {
        if !self.unfolded.is_empty() {
            self.frames = std::mem::take(&mut self.unfolded);
        }
    }

    pub(super) fn word_count(&self) -> usize {
        let words = |frame: &Frame| text::word_count(&frame.text);
        self.frames.iter().map(words).sum()
    }

    /// Adds a frame, which starts with the picture of the frame before.
    pub fn frame(&mut self, text: impl ToText) -> &mut Frame {
        let picture = self.frames.last().cloned().unwrap_or_default();
        let index = self.frames.len();
        self.frames.push(Frame {
            text: text.to_text().sentences(),
            is_spotlit: true,
            gist: self.gist.clone(),
            case: self.case.clone(),
            ..picture
        });
        &mut self.frames[index]
    }

    /// Adds the first frame, with the cells that the nudge painted.
    pub fn open(&mut self, text: impl ToText) -> &mut Frame {
        let cells = self.nudge.cells.clone();
        let frame = self.frame(text);
        frame.cells.extend(cells);
        frame
    }

    /// Appends the frames of another story, which keep their own pictures.
    pub fn append(&mut self, aside: Self) {
        for frame in aside.frames {
            self.frames.push(Frame {
                gist: self.gist.clone(),
                case: self.case.clone(),
                ..frame
            });
        }
    }

    /// Sets the one-line summary of the frames so far. It is shown with later frames, when these are out of view.
    pub fn gist(&mut self, line: impl ToText) {
        self.gist = Some(line.to_text().without_cues().sentences());
    }

    /// Starts the case in which `supposed` is true. The last frame of a case should picture the whole case.
    pub fn begin_case(&mut self, supposed: impl Into<Candidates>) {
        let supposed = supposed.into();
        let cells = notation::cells(supposed.cells());
        self.case = Some(format!("{cells}={}", supposed.digits().compact()));
    }

    pub fn end_cases(&mut self) {
        self.case = None;
    }

    /// Adds the last frame: `reason`, if not empty, then what to do, shown on the grid.
    pub fn conclude(&mut self, reason: impl ToText, effect: &Effect) -> &mut Frame {
        self.conclude_as(reason, self.removals.clone(), effect)
    }

    /// The same, for a `reason` that ends by naming the digit to place and its cell.
    pub fn conclude_placing(&mut self, reason: impl ToText, effect: &Effect) {
        let order = effect.remove.is_empty().then(|| tr!("story-place-it"));
        self.conclude_as(reason, order, effect);
        self.is_summed_up = false;
    }

    /// The same, with these words for what to do. With `None`, it lists the whole effect.
    pub fn conclude_as(
        &mut self,
        reason: impl ToText,
        summary: Option<Text>,
        effect: &Effect,
    ) -> &mut Frame {
        self.end_cases();
        self.is_summed_up = summary.is_some();
        let role = match effect.place {
            Some(_) => Role::Placed,
            None if effect.remove.is_empty() => Role::Focus,
            None => Role::Removed,
        };
        let order = summary.unwrap_or_else(|| self.wording.put(effect));
        let order = role.tint(tr!("sentence", clause = order));
        let frame = self.frame(reason.to_text().line(order));
        frame.mark(effect.remove, Role::Removed);
        if let Some(placed) = effect.place {
            frame
                .paint(placed.cell, Role::Focus)
                .mark(placed, Role::Placed);
        }
        frame
    }
}
