//! The [arrangement](crate::technique::local::arrangement) of a clue: the candidates that are in no way to fill it.

use super::clue_step::ClueView;
use super::phrases::{head, spell_ways};
use crate::grid::{Candidates, Cell, Values};
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::arrangement::Arrangement;
use crate::technique::local::deduction::{Deduction, LocalConstraint, remove_or_place};

/// No more ways than this are listed.
const MOST_LISTED: usize = 8;
/// In tenths, where two cells are empty: for a list of one or two ways, for a longer one, and for trying a digit.
const SHORT_LIST: u8 = 14;
const LONG_LIST: u8 = 18;
const TRYING: u8 = 21;
/// What each further empty cell adds to the rating, and to the work of checking the step.
const PER_CELL: u8 = 4;
/// Nobody tries a digit against more empty cells than this.
const MOST_OPEN: usize = 7;

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let position = view.position;
    let open = view.empty_cells();
    // For a single pair, `partners` finds all there is.
    if view.propagator.pairs.len() == 1 {
        return Vec::new();
    }
    let extra = PER_CELL * open.len().min(MOST_OPEN).saturating_sub(2) as u8;
    if let Some(ways) = view.few_ways(MOST_LISTED).filter(|ways| !ways.is_empty()) {
        let effect = remove_or_place(position, position.candidates_in(open) - used_by(&ways));
        let base = if ways.len() <= 2 {
            SHORT_LIST
        } else {
            LONG_LIST
        };
        let size = ways.len() + usize::from(extra);
        let argument = view.argument(tr!("ways-question"), move |view, effect, story| {
            explain_few_ways(view, &ways, effect, story)
        });
        return Vec::from_iter(Deduction::new(effect, Rating(base + extra), size, argument));
    }

    let sum = view
        .clue
        .as_sum()
        .map(|sum| sum.open_part(position.values()));
    let try_each_digit = |cell: Cell| {
        let unusable = position.digits(cell).filter(|digit| {
            let mut options = position.all_options();
            options[cell] = digit.into();
            !view.can_fill_from(&options)
        });
        // Without arithmetic to show, the reader has to try each digit alone.
        let extra = extra + sum.map_or(PER_CELL * unusable.len() as u8, |_| 0);
        let argument = Arrangement {
            cells: open,
            sum,
            combinations: None,
        };
        let effect = Effect::remove(position.among(cell, unusable));
        Deduction::new(
            effect,
            Rating(TRYING + extra),
            usize::from(PER_CELL + extra),
            argument,
        )
    };
    open.iter()
        .filter(|_| open.len() <= MOST_OPEN)
        .filter_map(try_each_digit)
        .collect()
}

fn used_by(ways: &[Values]) -> Candidates {
    ways.iter().flat_map(Values::placements).collect()
}

fn explain_few_ways(view: ClueView, ways: &[Values], effect: &Effect, story: &mut Story) {
    let count = ways.len();
    let text = tr!(
        "ways-listed",
        count,
        start = head(view.clue),
        ways = spell_ways(view.clue, ways)
    );
    story
        .frame(text)
        .mark(used_by(ways) & *view.position.candidates(), Role::Focus);
    story.gist(tr!("ways-gist", count));
    story.conclude(tr!("ways-reason"), effect);
}
