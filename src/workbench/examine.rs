//! "Is there something here?": names the pattern on some cells, or what spoils the nearest one.
//!
//! It knows no pattern of its own. It asks the finders, and if they have nothing on those cells, asks again with one or
//! two candidates gone. Those that make a pattern appear are what spoils it.

use crate::grid::{Candidate, Candidates, Cells, Digits, Houses};
use crate::puzzle::Position;
use crate::step::{Fact, Family, Rating, Step};
use crate::technique::{Search, catalog};
use crate::text::{self, Text};

/// Harder patterns are too many for a near miss to mean anything.
const HARDEST_NEAR_MISS: Rating = Rating(55);
/// So are pairs among more candidates than this.
const MOST_PAIRED: usize = 40;

pub(crate) enum Finding {
    /// A step whose pattern lies on the cells.
    Found(Box<Step>),
    /// A step that takes the cells and this many more.
    Part(Box<Step>, usize),
    /// The name of a pattern that is there, but removes nothing.
    Idle(Text),
    Spoiled {
        name: Text,
        blemishes: Candidates,
        why: Text,
    },
    Nothing,
}

/// With no `digits`, the pattern may be on any.
pub(crate) fn examine(
    position: &Position,
    cells: Cells,
    digits: Digits,
    search: &mut Search,
) -> Finding {
    let cells = cells & position.empty();
    let digits = if digits.is_empty() {
        Digits::ALL
    } else {
        digits
    };
    let question = Question { cells, digits };
    let mut steps = search.every_routine(position);
    steps.extend(search.every(position, Rating::HIGHEST));
    steps.retain(|step| question.is_about(step));
    steps.sort_by_key(|step| step.rating);
    if let Some(step) = steps.iter().find(|step| question.is_exactly_on(step)) {
        return Finding::Found(Box::new(step.clone()));
    }
    if let Some(name) = question.without_effect(position) {
        return Finding::Idle(name);
    }
    if let Some(spoiled) = question.near_miss(position, search) {
        return spoiled;
    }
    let lacking = |step: &Step| (pattern_of(step) - cells).len();
    let larger = steps
        .iter()
        .filter(|step| cells.is_subset(pattern_of(step)) && lacking(step) < cells.len());
    if let Some(step) = larger.min_by_key(|step| lacking(step)) {
        return Finding::Part(Box::new(step.clone()), lacking(step));
    }
    let within = steps.iter().find(|step| lacking(step) == 0);
    within.map_or(Finding::Nothing, |step| {
        Finding::Found(Box::new(step.clone()))
    })
}

fn pattern_of(step: &Step) -> Cells {
    step.reads(&step.position).cells()
}

struct Question {
    cells: Cells,
    digits: Digits,
}

impl Question {
    fn is_about(&self, step: &Step) -> bool {
        step.reads(&step.position).digits().intersects(self.digits)
    }

    /// The cells are its pattern, with or without what it acts on.
    fn is_exactly_on(&self, step: &Step) -> bool {
        let pattern = pattern_of(step);
        pattern.is_subset(self.cells)
            && self
                .cells
                .is_subset(pattern | step.effect.settled().cells())
    }

    /// Finders offer nothing that removes nothing, so the two commonest such patterns are told here.
    fn without_effect(&self, position: &Position) -> Option<Text> {
        let cells = self.cells;
        let held = position.digits_in(cells);
        if cells.len() > 1 && position.all_differ(cells) && held.len() == cells.len() {
            return Some(tr!("examine-subset", cells, held));
        }
        let rows = cells.lines() & Houses::ROWS;
        let columns = cells.lines() & Houses::COLUMNS;
        let is_fish = |&digit: &_| {
            [rows, columns]
                .iter()
                .any(|&lines| position.spots_in(lines, digit) == cells)
        };
        let digit = (held & self.digits)
            .iter()
            .find(is_fish)
            .filter(|_| rows.len() == columns.len() && rows.len() > 1)?;
        Some(tr!("examine-fish", digit, rows, columns))
    }

    fn near_miss(&self, position: &Position, search: &Search) -> Option<Finding> {
        let mut search = search.clone();
        search.left_out.extend(
            catalog()
                .filter(|technique| matches!(technique.family, Family::Killer | Family::Single)),
        );
        let suspects: Vec<Candidate> = self.suspects(position).iter().collect();
        let mut tries: Vec<Candidates> = suspects.iter().map(|&suspect| suspect.into()).collect();
        if suspects.len() <= MOST_PAIRED {
            for (n, &one) in suspects.iter().enumerate() {
                tries.extend(
                    suspects[n + 1..]
                        .iter()
                        .map(|&other| Candidates::from(one) | other),
                );
            }
        }
        for count in [1, 2] {
            let misses = tries
                .iter()
                .filter(|gone| gone.len() == count)
                .filter_map(|&gone| Some((gone, self.without(gone, position, &mut search)?)));
            if let Some((blemishes, step)) = misses.min_by_key(|(_, step)| step.rating) {
                return Some(Finding::Spoiled {
                    name: step.name(),
                    blemishes,
                    why: spoilage(&step, blemishes, position),
                });
            }
        }
        None
    }

    /// The candidates in the cells, and those of the same digits in any house that two of the cells share.
    fn suspects(&self, position: &Position) -> Candidates {
        let mut suspects = position.candidates_in(self.cells);
        for house in position.houses() {
            let is_shared = |digit| (position.spots_in(house, digit) & self.cells).len() > 1;
            suspects |= position.among(house, self.digits.filter(is_shared));
        }
        suspects
    }

    fn without(&self, gone: Candidates, position: &Position, search: &mut Search) -> Option<Step> {
        let mut position = position.clone();
        position.remove(&gone);
        // With one candidate left, a cell is part of no pattern.
        if self
            .cells
            .iter()
            .any(|cell| position.digits(cell).len() < 2)
        {
            return None;
        }
        let steps = search.every(&position, HARDEST_NEAR_MISS).into_iter();
        steps
            .filter(|step| self.is_about(step) && pattern_of(step) == self.cells)
            .min_by_key(|step| step.rating)
    }
}

/// "row 4 has a third 6, at r4c7"
fn spoilage(step: &Step, blemishes: Candidates, position: &Position) -> Text {
    let premises = step.premises();
    let clause = |Candidate { cell, digit }: Candidate| {
        let holds_it = |fact: &&Fact| {
            fact.scope(position.rules())
                .contains(Candidate::new(cell, digit))
        };
        match premises.iter().find(holds_it) {
            Some(&Fact::House(house, _))
                if position.spots_in(house, digit).len() == 3 && blemishes.len() == 1 =>
            {
                tr!("examine-third-place", house, digit, cell)
            }
            Some(&Fact::House(house, _)) => {
                tr!("examine-another-place", house, digit, cell)
            }
            _ => tr!("examine-another-digit", cell, digit),
        }
    };
    text::clauses(blemishes.iter().map(clause))
}
