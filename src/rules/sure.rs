//! The part of a puzzle's rules that is sure to hold, where a rule that was not read may change what the rest mean.

use super::{Clue, ClueKind, Rules, Setup};
use crate::grid::Values;

impl Rules {
    /// Rows, columns and boxes, and each kind of rule that `solution` obeys throughout.
    pub fn obeyed_by(&self, solution: Option<&Values>) -> Self {
        let all = &self.setup;
        let mut sure = Setup {
            size: all.size,
            jigsaw: all.jigsaw.clone(),
            ..Setup::default()
        };
        let mut try_adding = |add: &dyn Fn(&mut Setup)| {
            let mut more = sure.clone();
            add(&mut more);
            let obeys = |solution| Self::work_out(more.clone()).conflicts(solution).is_empty();
            if more != sure && solution.is_some_and(obeys) {
                sure = more;
            }
        };
        try_adding(&|setup| setup.cages.clone_from(&all.cages));
        for kind in ClueKind::ALL {
            let of_kind = || all.clues.iter().filter(|clue| clue.kind == kind).cloned();
            try_adding(&|setup| setup.clues.extend(of_kind()));
        }
        // Last, since a negative rule forbids more where dots have been left out.
        for id in all.rule_ids() {
            try_adding(&|setup| _ = setup.add_rule(id));
        }
        Self {
            drawn: Some(Box::new(Self::work_out(all.clone()))),
            ..Self::work_out(sure)
        }
    }

    /// Are these only the sure part of a puzzle's rules?
    pub fn is_partial(&self) -> bool {
        self.drawn.is_some()
    }

    /// All that the puzzle draws, sure or not.
    pub fn drawn(&self) -> &Self {
        self.drawn.as_deref().unwrap_or(self)
    }

    /// The place among the drawn clues of the clue at this place.
    pub fn drawn_place(&self, place: usize) -> usize {
        let is_it = |clue: &Clue| *clue == self.clues()[place];
        let found = |drawn: &Self| drawn.clues().iter().position(is_it);
        self.drawn.as_deref().and_then(found).unwrap_or(place)
    }
}
