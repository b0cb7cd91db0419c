//! A known total for part of a cage gives the total of the rest.

use super::group::{Group, Groups};
use super::innies_outies::each_leftover;
use super::scope::Scope;
use crate::grid::Cells;
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::Leftover;
use crate::step::{Effect, Fact, Instance, Pattern, Rating, Role, Story, extend_unique, notation};
use crate::technique::cost;
use crate::technique::local::deduction::{Deduction, instances, offer_all};
use crate::technique::local::phrases::{add_paragraph, less};
use crate::technique::local::rule_of_45::RuleOf45;
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// The ratings where the rule of 45 gives a part of two cells, three cells and so on.
const BY_LEFTOVER: &[u8] = &[18, 24, 32];
const BY_KNOWN_PART: Rating = Rating(18);

/// Each side costs the effort of trying about this many deductions on it.
const DEDUCTIONS_TRIED: u64 = 5;

pub(super) fn find(scope: Scope, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    by_known_part(scope, analysis, sink)?;
    let groups = analysis.get::<Groups>();
    each_leftover(BY_LEFTOVER, analysis, sink, |cached, rating, sink| {
        let leftover = cached.leftover;
        let Some(part) = Group::hidden(position, leftover.sum()) else {
            return GO_ON;
        };
        if groups.knows(part.open) {
            return GO_ON;
        }
        let holds_part = |whole: &&Group| whole.cage.is_some() && part.open.is_subset(whole.open);
        let Some(&whole) = groups.0.iter().find(holds_part) else {
            return GO_ON;
        };
        let division = Division {
            whole,
            part,
            source: Some(leftover),
            rating,
            scope,
        };
        division.offer(position, sink)
    })
}

/// Splits a cage by a hidden cage within it, or a hidden cage by either kind.
pub(super) fn by_known_part(scope: Scope, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let groups = analysis.get::<Groups>();
    let division = |whole, part| Division {
        whole,
        part,
        source: None,
        rating: BY_KNOWN_PART,
        scope,
    };
    for &hidden in groups.0.iter().filter(|group| group.cage.is_none()) {
        sink.spend(cost::SPLIT_PAIR * groups.0.len() as u64)?;
        for &other in groups.0.iter().filter(|other| other.open != hidden.open) {
            if hidden.open.is_subset(other.open) {
                division(other, hidden).offer(position, sink)?;
            } else if other.cage.is_some() && other.open.is_subset(hidden.open) {
                division(hidden, other).offer(position, sink)?;
            }
        }
    }
    GO_ON
}

/// A group, and a part of it whose total is known or follows from the rule of 45.
#[derive(Clone, Copy)]
struct Division {
    whole: Group,
    part: Group,
    /// Where the part's total comes from, unless it is known already.
    source: Option<Leftover>,
    rating: Rating,
    scope: Scope,
}

impl Division {
    fn rest(&self) -> Sum {
        Sum::new(
            self.whole.open - self.part.open,
            self.whole.left - self.part.left,
        )
    }

    /// The part and the rest, unless they are known already.
    fn new_sides(&self, position: &Position) -> Vec<Group> {
        let sides = [Some(self.part), Group::hidden(position, self.rest())];
        sides
            .into_iter()
            .flatten()
            .filter(|side| !is_noted(position, side.open))
            .collect()
    }

    fn offer(self, position: &Position, sink: &mut Sink) -> Flow {
        let sides = self.new_sides(position);
        for &side in &sides {
            sink.spend(DEDUCTIONS_TRIED * side.cost())?;
            offer_all(self.apply(side, &sides, position), sink)?;
        }
        GO_ON
    }

    /// What follows from `side`, with all of `sides` noted for later steps.
    fn apply(self, side: Group, sides: &[Group], position: &Position) -> Vec<(Effect, Split)> {
        let step = |mut deduction: Deduction| {
            let noted = sides.iter().filter(|side| side.open.len() > 1);
            deduction.effect.sums.extend(noted.map(|side| side.sum));
            deduction.rating = deduction.rating.max(self.rating);
            (
                deduction.effect.clone(),
                Split {
                    division: self,
                    side,
                    deduction,
                },
            )
        };
        self.scope
            .uses_of(position, &side)
            .into_iter()
            .map(step)
            .collect()
    }

    /// How the part's total is worked out, unless it is known already.
    fn working(&self, position: &Position) -> Option<RuleOf45> {
        self.source
            .map(|leftover| RuleOf45::new(leftover, position))
    }

    /// The same division in a position with other candidates and findings, if both totals are available there.
    fn in_position(self, position: &Position) -> Option<Self> {
        let division = Self {
            whole: self.whole.in_position(position)?,
            part: self.part.in_position(position)?,
            ..self
        };
        // A part that has been noted meanwhile is not worked out again.
        let has_part = division.part.is_known_in(position) != division.source.is_some();
        (has_part && division.whole.is_known_in(position)).then_some(division)
    }
}

/// Are these the empty cells of a cage, or of a hidden cage found earlier?
fn is_noted(position: &Position, open: Cells) -> bool {
    let mut sums = position
        .rules()
        .sums()
        .iter()
        .chain(&position.findings().sums);
    sums.any(|sum| sum.cells & position.empty() == open)
}

/// A division, with what follows from one of its sides.
struct Split {
    division: Division,
    /// The side that the argument is about.
    side: Group,
    deduction: Deduction,
}

impl Split {
    /// Innies and outies keep the color that the rule of 45 gave them.
    fn role_of_part(&self) -> Role {
        match self.division.source {
            Some(leftover) if leftover.innies.is_empty() => Role::OUTIES,
            Some(_) => Role::INNIES,
            None => Role::Focus,
        }
    }

    /// Takes the part, whose total the reader has just seen, from the whole.
    fn explain_rest(&self, position: &Position, story: &mut Story) {
        let Division { whole, part, .. } = self.division;
        let rest = Role::Second.cue(self.division.rest().formula());
        let working = less(whole.left, [part.left]);
        let is_for_later = self.is_about_part();
        let frame = if whole.is_as_printed() {
            story.frame(tr!("split-rest", whole, rest, working, is_for_later))
        } else {
            whole
                .introduce(position, Role::Second, story)
                .clear()
                .paint(whole.sum.cells, Role::Second);
            let known = self.role_of_part().cue(part.open);
            story.frame(tr!("split-without", known, rest, working, is_for_later))
        };
        frame
            .clear()
            .paint(whole.sum.cells, Role::Second)
            .paint(part.open, self.role_of_part());
    }

    /// Says which side the argument is about, with the combinations that it starts from.
    fn explain_side(&self, position: &Position, story: &mut Story) {
        let side = self.side;
        let role = if self.is_about_part() {
            self.role_of_part()
        } else {
            Role::Second
        };
        let named = role.cue(side.remainder().formula());
        match self.deduction.argument.combinations() {
            Some(ways) => side.list(
                position,
                ways,
                tr!("split-hidden-cage", cells = named),
                story,
            ),
            None => {
                add_paragraph(
                    story,
                    tr!("split-take", cells = named, total = side.left)
                        .then(side.repeats_warning()),
                );
            }
        }
    }

    fn is_about_part(&self) -> bool {
        self.side.open == self.division.part.open
    }
}

impl Pattern for Split {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let Division { whole, part, .. } = self.division;
        let mut basis = match self.division.working(position) {
            Some(working) => working.basis(position),
            None => vec![part.fact()],
        };
        extend_unique(&mut basis, [whole.fact()]);
        basis
    }

    fn premises(&self, _: &Position) -> Vec<Fact> {
        vec![self.division.whole.fact(), self.division.part.fact()]
    }

    fn redo(&self, position: &Position) -> Option<Vec<Instance>> {
        let Some(division) = self.division.in_position(position) else {
            return Some(Vec::new());
        };
        let sides = division.new_sides(position);
        let side = sides.iter().find(|side| side.open == self.side.open);
        let found = side.map(|&side| division.apply(side, &sides, position));
        Some(instances(found.unwrap_or_default()))
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.deduction.rating)
    }

    fn size(&self) -> usize {
        self.deduction.size
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Division { whole, part, .. } = self.division;
        match self.division.working(position) {
            Some(working) => {
                working.nudge(position, story);
                working.explain(position, story);
            }
            None => {
                whole.nudge(tr!("split-question"), story);
                part.introduce(position, Role::Focus, story);
            }
        }
        self.explain_rest(position, story);
        if self.side.open.len() > 1 && !effect.leaves_grid_unchanged() {
            self.explain_side(position, story);
        }
        self.deduction.argument.explain(position, effect, story);
    }

    fn notation(&self, position: &Position, effect: &Effect) -> String {
        let with_argument = |sum| self.deduction.notation(sum, position, effect);
        let part = match self.division.working(position) {
            Some(working) => working.notation(position),
            None => self.division.part.notation(position),
        };
        let rest = self.division.rest();
        let split = format!(
            "{} leaves {} = {}",
            self.division.whole.notation(position),
            notation::cells(rest.cells),
            rest.total
        );
        if self.is_about_part() {
            format!("{}; {split}", with_argument(part))
        } else {
            format!("{part}; {}", with_argument(split))
        }
    }
}
