//! Turns a deduction from one clue into a step.

use crate::grid::{Cell, Cells, Digit, Marks, Values};
use crate::puzzle::Position;
use crate::rules::{Clue, Propagator, Source};
use crate::step::{Effect, Fact, Instance, Pattern, Rating, Role, Story, extend_unique};
use crate::technique::local::deduction::{
    Argument, Deduction, LocalConstraint, instances, offer_all,
};
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};
use crate::text::{self, Text};

/// A way to fill a clue with more digits than this is too long to read.
const LONGEST_WAY: usize = 10;

/// One clue in a position.
#[derive(Clone, Copy)]
pub(super) struct ClueView<'a> {
    pub position: &'a Position,
    pub clue: &'a Clue,
    pub propagator: &'a Propagator,
    /// Its place among the puzzle's clues.
    index: usize,
}

impl<'a> ClueView<'a> {
    fn new(position: &'a Position, index: usize) -> Option<Self> {
        Some(Self {
            position,
            clue: &position.clues()[index],
            propagator: position.rules().propagator_of(index)?,
            index,
        })
    }

    pub fn can_fill_from(&self, options: &Marks) -> bool {
        self.position.rules().can_fill(self.propagator, options)
    }

    /// The ways to fill it, unless there are more than `most`, or each is too long to read.
    pub fn few_ways(&self, most: usize) -> Option<Vec<Values>> {
        if self.clue.path().count() > LONGEST_WAY {
            return None;
        }
        self.position
            .rules()
            .fillings(self.propagator, &self.position.all_options(), most)
    }

    /// An argument that only this kind of clue has. `explain` writes the frames after the one that states the rule.
    pub fn argument<F>(self, question: Text, explain: F) -> ClueArgument<F>
    where
        F: Fn(ClueView, &Effect, &mut Story),
    {
        ClueArgument {
            index: self.index,
            question,
            explain,
            names_clue: false,
        }
    }

    /// "r1c2 + 4 + r1c4 = r2c2", for an arrow or a little killer, with the digits that are placed.
    pub fn equation(&self) -> String {
        let digit = |cell: Cell| self.position.value(cell).map(Digit::to_char);
        let name = |&cell: &Cell| digit(cell).map_or_else(|| cell.to_string(), String::from);
        let total = match &self.clue.circle[..] {
            [] => self.clue.label(),
            [circle] => name(circle),
            pill => pill
                .iter()
                .map(|&cell| digit(cell).unwrap_or('_'))
                .collect(),
        };
        format!(
            "{} = {total}",
            text::join(self.clue.cells.iter().map(name), " + ")
        )
    }

    /// Says what its empty cells make.
    fn explain_sum(&self, story: &mut Story) {
        let sum = self
            .clue
            .as_sum()
            .filter(|sum| !sum.cells.is_subset(self.position.empty()));
        let rest = sum
            .map(|sum| sum.open_part(self.position.values()))
            .filter(|rest| rest.minus.is_empty());
        let equation = Text::from(self.equation());
        story.frame(match rest {
            Some(rest) => tr!("clue-equation-with-rest", equation, rest),
            None => tr!("clue-equation", equation),
        });
        story.gist(equation.into_sentence());
    }
}

impl LocalConstraint for ClueView<'_> {
    fn empty_cells(&self) -> Cells {
        self.position.empty_in(self.propagator.cells)
    }

    fn can_fill(&self) -> bool {
        self.can_fill_from(&self.position.all_options())
    }

    fn can_fill_without(&self, digit: Digit, cells: Cells) -> bool {
        let mut options = self.position.all_options();
        for cell in cells {
            options[cell].remove(digit);
        }
        self.can_fill_from(&options)
    }
}

pub(super) struct ClueArgument<F> {
    index: usize,
    question: Text,
    explain: F,
    pub names_clue: bool,
}

impl<F: Fn(ClueView, &Effect, &mut Story) + Send + Sync + 'static> Argument for ClueArgument<F> {
    fn question(&self) -> Text {
        self.question.clone()
    }

    fn names_constraint(&self) -> bool {
        self.names_clue
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        if let Some(view) = ClueView::new(position, self.index) {
            (self.explain)(view, effect, story);
        }
    }
}

pub(super) type Deduce = fn(ClueView) -> Vec<Deduction>;

/// Tries `deduce` on every unfinished clue that it `applies` to.
pub(super) fn offer_each(
    deduce: Deduce,
    applies: fn(&Clue) -> bool,
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    for propagator in position.rules().propagators() {
        if let Source::Clue(index) = propagator.source
            && applies(&position.clues()[index])
            && propagator.cells.intersects(position.empty())
        {
            sink.spend(cost::CLUE_CELL * propagator.cells.len() as u64)?;
            offer_all(ClueStep::find(deduce, index, position), sink)?;
        }
    }
    GO_ON
}

struct ClueStep {
    index: usize,
    deduce: Deduce,
    deduction: Deduction,
}

impl ClueStep {
    fn find(
        deduce: Deduce,
        index: usize,
        position: &Position,
    ) -> impl Iterator<Item = (Effect, Self)> {
        let found = ClueView::new(position, index).into_iter().flat_map(deduce);
        found.map(move |deduction| {
            (
                deduction.effect.clone(),
                Self {
                    index,
                    deduce,
                    deduction,
                },
            )
        })
    }
}

impl Pattern for ClueStep {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let mut basis = vec![Fact::Clue(self.index)];
        extend_unique(&mut basis, self.deduction.other_facts.iter().copied());
        basis
    }

    /// If the clue alone would leave the cell that it fills several digits, the step also rests on that cell's candidates.
    fn premises(&self, position: &Position) -> Vec<Fact> {
        let needs_candidates = |&cell: &Cell| {
            let mut options = position.all_options();
            options[cell] = position.all_digits();
            let narrowed = position
                .rules()
                .propagator_of(self.index)
                .and_then(|clue| clue.narrow(&mut options));
            narrowed.is_some() && options[cell].len() > 1
        };
        let filled = self.deduction.effect.place.map(|placed| placed.cell);
        let mut premises = self.basis(position);
        premises.extend(filled.filter(needs_candidates).map(Fact::Cell));
        premises
    }

    fn redo(&self, position: &Position) -> Option<Vec<Instance>> {
        Some(instances(Self::find(self.deduce, self.index, position)))
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.deduction.rating)
    }

    fn size(&self) -> usize {
        self.deduction.size
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Some(view) = ClueView::new(position, self.index) else {
            return;
        };
        let argument = &self.deduction.argument;
        let look = tr!("look-at", what = Role::Focus.cue(view.clue));
        let statement = view.clue.kind.statement(position.size());
        story
            .nudge(look.clone().then(argument.question()))
            .paint(view.clue.span(), Role::Focus);
        let is_new = story.is_new(view.clue.kind.noun().0);
        let opening = if is_new { statement.line(look) } else { look };
        story.frame(opening).paint(view.clue.span(), Role::Focus);
        if argument.uses_sum() {
            view.explain_sum(story);
        }
        argument.explain(position, effect, story);
        if !is_new && argument.names_constraint() {
            story.frames.remove(0);
        }
    }
}
