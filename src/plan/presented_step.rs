//! A plan's steps as the player reads them. Minor steps are folded into the next one, and each says what it leads to.

use super::location::location_of;
use super::recall::{cite_cages, is_folded_into, is_on_the_same_sum, merged_frames, recall};
use super::scan::scan;
use super::{Plan, Planner, PlayerMarks};
use crate::grid::{Candidate, Candidates, Cells, Digits};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Fact, Family, Step, Story, Told, Wording, extend_unique};
use crate::text::{self, Text};

#[derive(Clone)]
pub(crate) struct PresentedStep {
    pub step: Step,
    /// Steps just before it that are part of its story, and are not shown as steps of their own.
    recalled: Vec<Step>,
    /// The single just after it, if that is told as its end.
    sequel: Option<Step>,
    pub story: Story,
    /// The marks that the player has.
    pub own_marks: Candidates,
    /// Those marks, plus the candidates that the story mentions.
    pub marks: Candidates,
    /// A sentence on what it leads to.
    pub opens: Option<Text>,
}

/// In milliseconds of effort; far more than any run of singles takes.
const SETTLING_EFFORT: u64 = 50;

impl PresentedStep {
    fn new(step: Step, recalled: Vec<Step>, player_marks: PlayerMarks, told: &mut Told) -> Self {
        let mut preface = Story::default();
        recall(&recalled, &step, player_marks, &mut preface);
        match player_marks {
            _ if step.technique.is_routine => {}
            PlayerMarks::Text => {}
            PlayerMarks::Marks => cite_cages(&step, &mut preface),
            PlayerMarks::Notes(notes) => scan(&step, &notes, &mut preface),
        }
        let wording = match player_marks {
            PlayerMarks::Notes(notes) if (step.effect.remove & notes.all()).is_empty() => {
                Wording::Unmarked
            }
            _ => Wording::Marked,
        };
        let before = told.clone();
        let mut story = step.worded(wording, told);
        story.frames = [
            preface.frames,
            merged_frames(&recalled, &step, &story, &before),
        ]
        .concat();
        let start = recalled.first().unwrap_or(&step).position.candidates();
        let own_marks = match player_marks {
            PlayerMarks::Notes(notes) => *start & notes.center,
            PlayerMarks::Text | PlayerMarks::Marks => *start,
        };
        let marks = own_marks | mentioned_by(&step);
        Self {
            step,
            recalled,
            sequel: None,
            story,
            own_marks,
            marks,
            opens: None,
        }
    }

    /// Steps that no plan holds together, for one reader.
    pub fn each(steps: impl IntoIterator<Item = Step>) -> Vec<Self> {
        let mut told = Told::default();
        let present = |step| Self::new(step, Vec::new(), PlayerMarks::Text, &mut told);
        steps.into_iter().map(present).collect()
    }

    /// Has the step cleared a digit from more than a house's worth of cells, only to leave `single` for it?
    fn corners(&self, single: &Step) -> bool {
        let is_cleared = |placed: Candidate| {
            self.step.effect.remove[placed.digit].len() > single.position.size().side()
        };
        single.technique.is_routine
            && self.step.effect.place.is_none()
            && single.effect.place.is_some_and(is_cleared)
    }

    /// Makes the digit that a single places the step's own conclusion.
    fn end_with(&mut self, single: Step) {
        self.step.effect.place = single.effect.place;
        self.story.frames.extend(single.story().frames);
        self.sequel = Some(single);
    }

    /// Does its notation say anything that its words do not? It does for a chain, and where they sum up its removals.
    pub fn needs_notation(&self) -> bool {
        let is_plain = self.step.technique.family <= Family::Subset
            || matches!(self.step.technique.family, Family::Killer | Family::Variant);
        self.story.is_summed_up || !is_plain
    }

    /// The conclusions of the step and of those that it recalls.
    pub fn effect(&self) -> Effect {
        let mut effect = self.step.effect.clone();
        for step in &self.recalled {
            effect.absorb(&step.effect);
        }
        effect
    }

    /// For a player without automatic candidates: the notes to write so that the board shows what the steps `done` have
    /// found, and what the `later` steps will use of it. `shown` are the marks that the player has already. A step that
    /// places a digit needs no notes.
    pub fn notes_after(done: &[Self], later: &[Self], shown: Candidates) -> Candidates {
        let mut effect = Effect::default();
        for presented in done {
            effect.absorb(&presented.effect());
        }
        let places = |presented: &Self| presented.step.effect.place.is_some();
        if effect.remove.is_empty() || done.iter().any(places) {
            return Candidates::NONE;
        }

        let mut after = done[done.len() - 1].step.outcome();
        for presented in done {
            after.remove(&ruled_out_by_sums(&presented.step));
        }
        let reads = |steps: &[Self]| -> Candidates {
            let each = steps.iter().map(|presented| presented.step.candidates());
            each.collect()
        };
        let narrowed = after.candidates_in(effect.remove.cells());
        // A narrowed cell gets all its remaining candidates, since a lone note would look like the cell's answer.
        let needed = after.candidates_in((reads(later) & narrowed).cells());
        let used = (reads(done) & *after.candidates()) | needed;
        let barred = after.excluded_by_cage_sums(after.cages());
        let notes = without_full_cells(used, &after) - barred;
        // If the player has all those notes already, give them the remaining candidates of the narrowed cells.
        if (notes - shown).is_empty() && (effect.remove & shown).is_empty() {
            narrowed - barred
        } else {
            notes
        }
    }

    /// The step as the forums write it, without its name.
    pub fn shorthand(&self) -> String {
        let is_part = |earlier: &&Step| is_on_the_same_sum(earlier, &self.step);
        let earlier = self.recalled.iter().filter(is_part);
        // The digit that a sequel places is not the pattern's own conclusion.
        let mut own = self.step.clone();
        own.effect.place.take_if(|_| self.sequel.is_some());
        let steps = earlier.chain([&own]).chain(&self.sequel);
        text::join(steps.map(Step::shorthand), "; ")
    }

    pub fn notation(&self) -> String {
        format!("{}: {}", self.step.name().in_english(), self.shorthand())
    }

    pub fn basis(&self) -> Vec<Fact> {
        let mut basis = self.step.basis();
        extend_unique(
            &mut basis,
            self.recalled
                .iter()
                .chain(&self.sequel)
                .flat_map(Step::basis),
        );
        basis
    }

    /// Does this step depend on what an earlier one concludes?
    fn needs(&self, earlier: &Self) -> bool {
        let effect = earlier.effect();
        let (premises, rules) = (self.step.premises(), self.step.position.rules());
        let is_premise = |cells: Cells| premises.iter().any(|fact| fact.cells(rules) == cells);
        !(self.step.reads(&earlier.step.position) & effect.remove).is_empty()
            || effect.sums.iter().any(|sum| is_premise(sum.cells))
            || effect.struck.iter().any(|way| is_premise(way.cells))
    }
}

/// The candidates that have to be visible for a step's story. A single needs none.
fn mentioned_by(step: &Step) -> Candidates {
    if step.technique.is_routine {
        return Candidates::NONE;
    }
    without_full_cells(step.candidates(), &step.position)
}

/// The candidates outside the one combination that a sum of the step has left. A plan removes them only where it needs
/// to, but a cage that "must be 5+7" should not be given a 2 as a note.
fn ruled_out_by_sums(step: &Step) -> Candidates {
    let position = &step.position;
    let outside = |sum: Sum| Some(position.among(sum.cells, !position.only_combination(sum)?));
    let sums = step.premises_by_kind().sums;
    sums.into_iter().filter_map(outside).collect()
}

/// Drops the marks of cells that list every digit, since those say nothing.
fn without_full_cells(marks: Candidates, position: &Position) -> Candidates {
    let is_full = |cell| marks.in_cell(cell) == position.all_digits();
    marks - Candidates::of(marks.cells().filter(is_full), Digits::ALL)
}

impl Planner {
    /// Presents a step that is not part of a plan.
    pub fn present_one(&self, step: Step) -> PresentedStep {
        PresentedStep::new(step, Vec::new(), self.player_marks, &mut Told::default())
    }

    pub fn present(&self, plan: &Plan) -> Vec<PresentedStep> {
        self.present_after(plan, &mut Told::default())
    }

    /// For a reader who has been `told` some rules by earlier plans.
    pub(super) fn present_after(&self, plan: &Plan, told: &mut Told) -> Vec<PresentedStep> {
        let mut steps = plan.steps.clone();
        let mut groups = Vec::new();
        while let Some(step) = steps.pop() {
            let before = steps.iter().rev();
            let folded = before
                .take_while(|earlier| is_folded_into(earlier, &step, self.player_marks))
                .count();
            let recalled = steps.split_off(steps.len() - folded);
            groups.push((step, recalled));
        }
        let mut presented: Vec<PresentedStep> = Vec::new();
        for (step, recalled) in groups.into_iter().rev() {
            match presented.last_mut() {
                Some(last) if recalled.is_empty() && last.corners(&step) => last.end_with(step),
                _ => presented.push(PresentedStep::new(step, recalled, self.player_marks, told)),
            }
        }
        for place in 0..presented.len() {
            presented[place].opens = self.opens(&presented[place], &presented[place + 1..]);
        }
        presented
    }

    /// A sentence about what `presented` leads to: the first `later` step that needs it, or else the next step, or else the
    /// singles that follow.
    fn opens(&self, presented: &PresentedStep, later: &[PresentedStep]) -> Option<Text> {
        let user = later.iter().position(|other| other.needs(presented));
        let Some(PresentedStep { step, .. }) = later.get(user.unwrap_or(0)) else {
            return self.singles_after(&presented.step);
        };
        let name = step.title();
        let location = location_of(step);
        Some(match user {
            Some(0) => tr!("opens-next", name, location),
            _ => tr!("opens-later", name, location),
        })
    }

    /// A sentence about the singles that follow the last step of a plan.
    fn singles_after(&self, step: &Step) -> Option<Text> {
        let mut position = step.outcome();
        let before = position.empty().len();
        self.player_marks
            .settle(&mut position, &mut self.search.within(SETTLING_EFFORT));
        let gained = before - position.empty().len();
        match gained {
            _ if before == 0 => Some(tr!("opens-finished")),
            _ if position.is_solved() => Some(tr!("opens-singles-finish")),
            0 if step.effect.place.is_some() => Some(tr!("opens-no-single")),
            0 => None,
            1 => Some(tr!("opens-one-single")),
            _ => Some(tr!("opens-singles", gained)),
        }
    }
}
