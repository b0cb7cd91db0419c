//! What a deduction is: its conclusions, its proof and its picture.

mod effect;
mod fact;
mod frame;
pub(crate) mod notation;
mod rating;
mod story;
mod summary;
mod technique;
mod text;

use std::fmt;
use std::sync::Arc;

pub(crate) use effect::Effect;
pub(crate) use fact::Fact;
pub(crate) use frame::{Frame, Link, Strength};
pub use rating::{Level, Rating};
pub(crate) use story::{Story, Wording};
pub(crate) use technique::Family;
pub use technique::Technique;
pub(crate) use text::{Piece, Role, Text};

use crate::grid::{Candidates, Cells};
use crate::puzzle::Position;
use crate::rules::Sum;

/// A pattern with what it shows.
pub(crate) type Instance = (Effect, Arc<dyn Pattern>);

/// One instance of a technique: small data that can prove and explain itself when asked.
pub(crate) trait Pattern: Send + Sync + 'static {
    /// The facts that force the step's conclusions.
    fn basis(&self, position: &Position) -> Vec<Fact>;

    /// The basis once its arithmetic is done: a sum from the rule of 45 stands for the houses and cages that give it.
    fn premises(&self, position: &Position) -> Vec<Fact> {
        self.basis(position)
    }

    /// What the same reasoning shows where the digits are the same and the candidates differ.
    /// `None` if only a search could tell.
    fn redo(&self, _position: &Position) -> Option<Vec<Instance>> {
        None
    }

    /// Writes the nudge and the frames.
    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story);

    /// The pattern in the forums' shorthand, without its name or its conclusion.
    fn notation(&self, position: &Position, _effect: &Effect) -> String {
        notation::facts(&self.basis(position), position)
    }

    /// Its rating, where that is not simply its technique's.
    fn rating(&self) -> Option<Rating> {
        None
    }

    /// How much there is to read. Of two steps with one rating, the smaller is preferred.
    fn size(&self) -> usize {
        0
    }

    /// A more exact name than its technique's, such as "Pointing Triple".
    fn name(&self) -> Option<String> {
        None
    }

    /// The cells of the pattern, if it rests on the puzzle having one solution.
    fn assumes_unique(&self) -> Option<Cells> {
        None
    }
}

/// One deduction.
#[derive(Clone)]
pub struct Step {
    pub(crate) technique: &'static Technique,
    pub(crate) rating: Rating,
    pub(crate) effect: Effect,
    pub(crate) pattern: Arc<dyn Pattern>,
    /// The position before the step.
    pub(crate) position: Position,
}

impl Step {
    /// The technique that it uses.
    pub fn technique(&self) -> &'static Technique {
        self.technique
    }

    /// How hard it is to find.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digit that it places, as a cell counted row by row from 0 (to 80, in a 9×9) and a digit from 1.
    pub fn placement(&self) -> Option<(usize, u8)> {
        self.effect.place.map(|placed| {
            (
                self.position.size().index_of(placed.cell),
                placed.digit.value(),
            )
        })
    }

    /// The candidates that it removes, counted as in [`Step::placement`].
    pub fn removals(&self) -> Vec<(usize, u8)> {
        let mut removals: Vec<_> = self
            .effect
            .remove
            .iter()
            .map(|gone| (self.position.size().index_of(gone.cell), gone.digit.value()))
            .collect();
        removals.sort_unstable();
        removals
    }

    /// The explanation, a few sentences for each frame.
    pub fn text(&self) -> Vec<String> {
        self.story()
            .frames
            .iter()
            .map(|frame| frame.text.to_string())
            .collect()
    }

    pub(crate) fn name(&self) -> String {
        self.pattern
            .name()
            .unwrap_or_else(|| self.technique.name.to_owned())
    }

    /// The step in one line, as the forums write it.
    #[cfg(test)]
    pub(crate) fn notation(&self) -> String {
        format!("{}: {}", self.name(), self.shorthand())
    }

    /// That line without the step's name.
    pub(crate) fn shorthand(&self) -> String {
        let pattern = self.pattern.notation(&self.position, &self.effect);
        format!("{pattern} => {}", notation::conclusion(&self.effect))
    }

    pub(crate) fn basis(&self) -> Vec<Fact> {
        self.pattern.basis(&self.position)
    }

    pub(crate) fn premises(&self) -> Vec<Fact> {
        self.pattern.premises(&self.position)
    }

    /// The candidates of `position` that the step would have to reckon with there.
    pub(crate) fn reads(&self, position: &Position) -> Candidates {
        let pattern = self.pattern.assumes_unique().unwrap_or_default();
        let options = self
            .premises()
            .into_iter()
            .map(|fact| fact.options(position));
        options.collect::<Candidates>() | position.candidates_in(pattern)
    }

    /// The findings of its own position that are about its premises.
    pub(crate) fn findings_read(&self) -> Effect {
        let empty = self.position.empty();
        let sums: Vec<Sum> = self
            .premises()
            .into_iter()
            .filter_map(Fact::as_sum)
            .collect();
        let is_premise = |cells: Cells| sums.iter().any(|sum| sum.cells & empty == cells & empty);
        let findings = self.position.findings();
        let mut read = Effect::default();
        read.sums
            .extend(findings.sums.iter().filter(|sum| is_premise(sum.cells)));
        read.struck
            .extend(findings.struck.iter().filter(|way| is_premise(way.cells)));
        read
    }

    /// This very step in another position, if all that it reads and concludes is the same there.
    pub(crate) fn moved_to(&self, position: &Position) -> Option<Self> {
        let stands = position.values() == self.position.values()
            && self.reads(position) == self.reads(&self.position)
            && self.findings_read().news_to(position).is_empty()
            && self.effect.news_to(position) == self.effect;
        stands.then(|| Self {
            position: position.clone(),
            ..self.clone()
        })
    }

    /// See [`Pattern::redo`].
    pub(crate) fn redo(&self, position: &Position) -> Option<Vec<Self>> {
        if position.values() != self.position.values() {
            return None;
        }
        let step = |(effect, pattern): Instance| Self {
            technique: self.technique,
            rating: pattern.rating().unwrap_or(self.rating),
            effect,
            pattern,
            position: position.clone(),
        };
        Some(self.pattern.redo(position)?.into_iter().map(step).collect())
    }

    pub(crate) fn story(&self) -> Story {
        self.worded(Wording::default())
    }

    pub(crate) fn worded(&self, wording: Wording) -> Story {
        let mut story = Story::default();
        story.wording = wording;
        self.pattern.tell(&self.position, &self.effect, &mut story);
        if let [_, .., last] = &mut story.frames[..]
            && last.gist.is_none()
        {
            last.gist = Some(summary::gist(&self.premises(), &self.position));
        }
        story
    }

    /// The position after the step.
    pub(crate) fn outcome(&self) -> Position {
        let mut position = self.position.clone();
        self.effect.apply(&mut position);
        position
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}): {}", self.name(), self.rating, self.effect)
    }
}
