//! How a thought about one clue becomes a step.

use std::sync::Arc;

use crate::grid::{Candidate, Candidates, Cell, Cells, Marks, Values, words};
use crate::puzzle::Position;
use crate::rules::{Clue, ClueKind, Propagator, Source};
use crate::step::{Effect, Fact, Frame, Instance, Pattern, Rating, Role, Story};
use crate::technique::analysis::Analysis;
use crate::technique::cost;
use crate::technique::sink::{Flow, GO_ON, Sink};

/// In digits.
const LONGEST_WAY: usize = 10;

/// One clue in a position.
#[derive(Clone, Copy)]
pub(super) struct ClueView<'a> {
    pub position: &'a Position,
    pub clue: &'a Clue,
    pub propagator: &'a Propagator,
}

impl<'a> ClueView<'a> {
    fn new(position: &'a Position, place: usize) -> Option<Self> {
        Some(Self {
            position,
            clue: &position.clues()[place],
            propagator: position.rules().sieve_of(place)?,
        })
    }

    /// Its empty cells.
    pub fn open(&self) -> Cells {
        self.position.empty_in(self.propagator.cells)
    }

    pub fn can_fill(&self, options: &Marks) -> bool {
        self.position.rules().can_fill(self.propagator, options)
    }

    /// The ways to fill it, unless there are more than `most`, or each is too long to read.
    pub fn few_ways(&self, most: usize) -> Option<Vec<Values>> {
        let is_short = self.clue.path().count() <= LONGEST_WAY;
        is_short.then(|| {
            self.position
                .rules()
                .fillings(self.propagator, &self.position.all_options(), most)
        })?
    }

    /// The first frame: the rule, and the clue to look at.
    pub fn introduce<'s>(&self, story: &'s mut Story) -> &'s mut Frame {
        let statement = self.clue.kind.statement(self.position.size());
        self.present(format!("{statement}\nLook at {}.", self.named()), story)
    }

    /// A frame that shows the clue.
    pub fn present<'s>(&self, text: String, story: &'s mut Story) -> &'s mut Frame {
        story.frame(text).paint(self.clue.span(), Role::Focus)
    }

    pub fn named(&self) -> String {
        Role::Focus.cue(self.clue)
    }
}

/// Removes `gone`, or places the digit that this leaves, if all of it is in one cell.
pub(super) fn concluding(position: &Position, gone: Candidates) -> Effect {
    let left = |cell| {
        Some(Candidate::new(
            cell,
            (position.digits(cell) - gone.in_cell(cell)).only()?,
        ))
    };
    gone.cells()
        .only()
        .and_then(left)
        .map_or(Effect::remove(gone), Effect::place)
}

/// The frames that lead from a clue to an effect.
pub(super) trait Thought: Send + Sync + 'static {
    /// Follows "Look at the thermo at r2c3." in the nudge.
    fn question(&self) -> &'static str;

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story);

    /// What it rests on besides the clue.
    fn facts(&self, _position: &Position) -> Vec<Fact> {
        Vec::new()
    }
}

pub(super) struct Insight {
    effect: Effect,
    rating: Rating,
    /// How much there is to read.
    size: usize,
    thought: Box<dyn Thought>,
}

impl Insight {
    /// None for an effect that changes nothing.
    pub fn new(effect: Effect, rating: Rating, size: usize, thought: impl Thought) -> Option<Self> {
        (!effect.is_empty()).then(|| Self {
            effect,
            rating,
            size,
            thought: Box::new(thought),
        })
    }
}

pub(super) type Deduce = fn(ClueView) -> Vec<Insight>;

pub(super) fn offer_each(
    deduce: Deduce,
    kinds: &[ClueKind],
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    for propagator in position.rules().propagators() {
        if let Source::Clue(place) = propagator.source
            && kinds.contains(&position.clues()[place].kind)
            && propagator.cells.intersects(position.empty())
        {
            sink.spend(cost::CLUE_CELL * propagator.cells.len() as u64)?;
            for (effect, pattern) in patterns(deduce, place, position) {
                sink.offer(effect, pattern)?;
            }
        }
    }
    GO_ON
}

fn patterns(
    deduce: Deduce,
    place: usize,
    position: &Position,
) -> impl Iterator<Item = (Effect, OnClue)> {
    let insights = ClueView::new(position, place)
        .map(deduce)
        .unwrap_or_default();
    insights.into_iter().map(
        move |Insight {
                  effect,
                  rating,
                  size,
                  thought,
              }| {
            let filled = effect.place.map(|placed| placed.cell);
            (
                effect,
                OnClue {
                    place,
                    filled,
                    deduce,
                    rating,
                    size,
                    thought,
                },
            )
        },
    )
}

struct OnClue {
    place: usize,
    /// The cell that it fills, if any.
    filled: Option<Cell>,
    deduce: Deduce,
    rating: Rating,
    size: usize,
    thought: Box<dyn Thought>,
}

impl Pattern for OnClue {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let mut basis = vec![Fact::Clue(self.place)];
        for fact in self.thought.facts(position) {
            if !basis.contains(&fact) {
                basis.push(fact);
            }
        }
        basis
    }

    /// Where the clue alone leaves a filled cell several digits, a player without marks has to count round it.
    fn premises(&self, position: &Position) -> Vec<Fact> {
        let is_counted = |&cell: &Cell| {
            let mut options = position.all_options();
            options[cell] = position.all_digits();
            position
                .rules()
                .sieve_of(self.place)
                .and_then(|propagator| propagator.narrow(&mut options))
                .is_some()
                && options[cell].len() > 1
        };
        self.basis(position)
            .into_iter()
            .chain(self.filled.filter(is_counted).map(Fact::Cell))
            .collect()
    }

    fn redo(&self, position: &Position) -> Option<Vec<Instance>> {
        let instance = |(effect, pattern)| -> Instance { (effect, Arc::new(pattern)) };
        Some(
            patterns(self.deduce, self.place, position)
                .map(instance)
                .collect(),
        )
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.rating)
    }

    fn size(&self) -> usize {
        self.size
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Some(view) = ClueView::new(position, self.place) else {
            return;
        };
        let question = words::capitalize(self.thought.question());
        story
            .nudge(format!("Look at {}. {question}", view.named()))
            .paint(view.clue.span(), Role::Focus);
        self.thought.tell(view, effect, story);
    }
}
