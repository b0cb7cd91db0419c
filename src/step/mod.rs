//! What a deduction is.
//!
//! A [`Step`] has an [`Effect`], which is what it concludes, and a [`Pattern`], which is why. On request, the pattern
//! lists the [`Fact`]s that prove the effect, and explains itself as a [`Story`]: [`Frame`]s of text, each with a
//! picture of the grid.

mod effect;
mod fact;
mod frame;
mod lists;
pub(crate) mod notation;
mod premises;
mod rating;
mod removals;
mod story;
mod technique;

use std::fmt;
use std::sync::Arc;

pub(crate) use effect::Effect;
pub(crate) use fact::Fact;
pub(crate) use frame::{Frame, Link, Strength};
pub(crate) use lists::extend_unique;
pub(crate) use premises::Premises;
pub use rating::{Level, Rating};
pub(crate) use story::{Story, Told, Wording};
pub(crate) use technique::Family;
pub use technique::Technique;

pub(crate) use crate::text::Role;

/// A story of more words than this is shown as an outline.
const MOST_WORDS: usize = 360;
/// A story of so few frames is never that long, so its words need not be counted.
const FEW_FRAMES: usize = 5;
/// A proof of more words than this is one that only a program would check.
const MOST_READABLE: usize = 1500;

use crate::grid::{Candidate, Candidates, Cells, Houses};
use crate::puzzle::Position;
use crate::text::{Text, ToText};

/// A pattern together with its conclusions.
pub(crate) type Instance = (Effect, Arc<dyn Pattern>);

/// One instance of a technique: small data that can prove and explain itself when asked.
pub(crate) trait Pattern: Send + Sync + 'static {
    /// The facts that force the step's conclusions.
    fn basis(&self, position: &Position) -> Vec<Fact>;

    /// The facts that the step uses directly. These are the basis, except that a sum from the rule of 45 replaces the
    /// houses and cages that it was worked out from.
    fn premises(&self, position: &Position) -> Vec<Fact> {
        self.basis(position)
    }

    /// Applies the same reasoning to a position with the same digits but other candidates. `None` if the pattern cannot
    /// do that, so that its finder has to run again.
    fn redo(&self, _position: &Position) -> Option<Vec<Instance>> {
        None
    }

    /// The same argument in a position with the same digits, if a quick check shows that it holds there too.
    fn recheck(&self, _position: &Position) -> Option<Instance> {
        None
    }

    /// Writes the nudge and the frames.
    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story);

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
    fn name(&self) -> Option<Text> {
        None
    }

    /// What it shows, as a heading, where its name would say little: "4 Cage = 1+3". A nudge must not give it away.
    fn idea(&self, _position: &Position, _effect: &Effect) -> Option<Text> {
        None
    }

    /// The main points of its proof in a sentence or two, for when that is too long to show.
    fn outline(&self) -> Option<Text> {
        None
    }

    /// The cells of the pattern, if it depends on the puzzle having one solution.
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
    /// The position before the step, which the steps of one search share.
    pub(crate) position: Arc<Position>,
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
        self.effect.place.map(|placed| self.to_numbers(placed))
    }

    /// The candidates that it removes, counted as in [`Step::placement`].
    pub fn removals(&self) -> Vec<(usize, u8)> {
        let removals = self.effect.remove.iter();
        let mut removals: Vec<_> = removals.map(|gone| self.to_numbers(gone)).collect();
        removals.sort_unstable();
        removals
    }

    fn to_numbers(&self, Candidate { cell, digit }: Candidate) -> (usize, u8) {
        (self.position.size().index_of(cell), digit.value())
    }

    /// The explanation, a few sentences for each frame.
    pub fn text(&self) -> Vec<String> {
        let frames = self.story().frames;
        frames.iter().map(|frame| frame.text.in_english()).collect()
    }

    pub(crate) fn name(&self) -> Text {
        self.pattern
            .name()
            .unwrap_or_else(|| self.technique.title())
    }

    /// Its heading.
    pub(crate) fn title(&self) -> Text {
        self.pattern
            .idea(&self.position, &self.effect)
            .unwrap_or_else(|| self.name())
    }

    /// The step in one line, as the forums write it.
    #[cfg(test)]
    pub(crate) fn notation(&self) -> String {
        format!("{}: {}", self.name(), self.shorthand())
    }

    /// The step as the forums write it, without its name.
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

    pub(crate) fn premises_by_kind(&self) -> Premises {
        Premises::new(&self.premises())
    }

    /// The houses that the step applies the rule of 45 to.
    pub(crate) fn rule_of_45_houses(&self) -> Houses {
        let sums = self.basis().into_iter().filter_map(Fact::as_sum);
        let rules = self.position.rules();
        sums.filter_map(|sum| rules.house_with(sum.cells)).collect()
    }

    /// The candidates that make up the pattern: those that the step [reads](Self::reads) in its own position.
    pub(crate) fn candidates(&self) -> Candidates {
        self.reads(&self.position)
    }

    /// The candidates of `position` that the step's premises cover. The step depends on which of these are left.
    pub(crate) fn reads(&self, position: &Position) -> Candidates {
        let pattern = self.pattern.assumes_unique().unwrap_or_default();
        let premises = self.premises();
        let options = premises.iter().map(|fact| fact.options(position));
        options.collect::<Candidates>() | position.candidates_in(pattern)
    }

    /// The hidden cages and ruled-out combinations, known before the step, that are about the sums in its premises.
    pub(crate) fn findings_read(&self) -> Effect {
        let empty = self.position.empty();
        let sums = self.premises_by_kind().sums;
        let is_premise = |cells: Cells| sums.iter().any(|sum| sum.cells & empty == cells & empty);
        let findings = self.position.findings();
        let mut read = Effect::default();
        read.sums
            .extend(findings.sums.iter().filter(|sum| is_premise(sum.cells)));
        read.struck
            .extend(findings.struck.iter().filter(|way| is_premise(way.cells)));
        read
    }

    /// The same step in another position, if all that it reads and concludes is unchanged there, or else if it passes
    /// [`Pattern::recheck`].
    pub(crate) fn moved_to(&self, position: &Position) -> Option<Self> {
        if position.values() != self.position.values() {
            return None;
        }
        let is_unchanged = self.reads(position) == self.candidates()
            && self.findings_read().new_in(position).is_empty()
            && self.effect.new_in(position) == self.effect;
        let instance = if is_unchanged {
            (self.effect.clone(), Arc::clone(&self.pattern))
        } else {
            self.pattern.recheck(position)?
        };
        Some(self.with(instance, position))
    }

    /// See [`Pattern::redo`].
    pub(crate) fn redo(&self, position: &Position) -> Option<Vec<Self>> {
        if position.values() != self.position.values() {
            return None;
        }
        let instances = self.pattern.redo(position)?.into_iter();
        Some(instances.map(|it| self.with(it, position)).collect())
    }

    /// Another step of the same technique.
    fn with(&self, (effect, pattern): Instance, position: &Position) -> Self {
        Self {
            technique: self.technique,
            rating: pattern.rating().unwrap_or(self.rating),
            effect,
            pattern,
            position: position.clone().into(),
        }
    }

    pub(crate) fn story(&self) -> Story {
        self.worded(Wording::default(), &mut Told::default())
    }

    /// The story for a reader who has been `told` some rules already. It adds those that it states.
    pub(crate) fn worded(&self, wording: Wording, told: &mut Told) -> Story {
        let mut story = Story::default();
        story.wording = wording;
        story.told = std::mem::take(told);
        if self.effect.place.is_none() {
            let pattern = self.candidates().cells();
            story.removals =
                removals::summary(self.effect.remove, pattern, &self.position, wording);
        }
        self.pattern
            .explain(&self.position, &self.effect, &mut story);
        if let [_, .., last] = &mut story.frames[..]
            && last.gist.is_none()
        {
            last.gist = Some(premises::summary(&self.premises(), &self.position));
        }
        if story.frames.len() > FEW_FRAMES && story.word_count() > MOST_WORDS {
            story.fold(self.outline(&story), &self.effect);
        }
        *told = std::mem::take(&mut story.told);
        story
    }

    /// Says how long a long proof is, and what it goes through.
    fn outline(&self, story: &Story) -> Text {
        let words = story.word_count();

        let rounded = words.next_multiple_of(50);
        let route = self.pattern.outline().unwrap_or_else(|| {
            let cells = self.candidates().cells().len();
            tr!("step-goes-through", count = cells)
        });
        tr!(
            "step-outline",
            is_readable = words <= MOST_READABLE,
            words = rounded
        )
        .line(route)
    }

    /// The position after the step.
    pub(crate) fn outcome(&self) -> Position {
        let mut position = Position::clone(&self.position);
        self.effect.apply(&mut position);
        position
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} ({}): {}",
            self.name(),
            self.rating,
            self.effect.to_text()
        )
    }
}
