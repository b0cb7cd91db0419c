//! Two parts of a region sum line make an equation, with its [bounds](crate::technique::local::bounds) and its
//! [arrangement](crate::technique::local::arrangement).

use super::clue_step::ClueView;
use crate::grid::{Cell, Cells};
use crate::rules::{Sum, region_parts};
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::arrangement::Arrangement;
use crate::technique::local::bounds::{Bounds, limits};
use crate::technique::local::deduction::{Argument, Deduction, remove_or_place};
use crate::technique::local::min_max::End;
use crate::technique::local::sum_search::SumSearch;
use crate::text::{self, Text};

const LAST_CELL: Rating = Rating(12);
const BY_BOUNDS: Rating = Rating(15);
/// In tenths, for each empty cell of an equation whose digits are tried.
const TRYING_PER_CELL: u8 = 8;
const MOST_TRIED: usize = 4;

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let parts = region_parts(view.clue, view.position.rules());
    let mut found = Vec::new();
    for (n, &cells) in parts.iter().enumerate() {
        for &minus in &parts[n + 1..] {
            found.extend(from_parts(
                view,
                Sum {
                    cells,
                    minus,
                    total: 0,
                },
            ));
        }
    }
    found
}

fn from_parts(view: ClueView, whole: Sum) -> Vec<Deduction> {
    let position = view.position;
    let sum = whole.open_part(position.values()).positive();
    let (open, size) = (sum.span(), sum.span().len());
    let deduction = |gone, rating, argument: Option<Box<dyn Argument>>| {
        let explain = move |view: ClueView, effect: &Effect, story: &mut Story| {
            explain_equation(view, whole, story);
            match &argument {
                Some(argument) => argument.explain(view.position, effect, story),
                None => _ = story.conclude("", effect),
            }
        };
        let argument = view.argument(tr!("region-sum-question"), explain);
        Deduction::new(remove_or_place(position, gone), rating, size, argument)
    };
    let unusable = || Some(SumSearch::new(position, sum)?.verdict()?.unusable);
    if size <= 1 {
        return Vec::from_iter(unusable().and_then(|gone| deduction(gone, LAST_CELL, None)));
    }
    let limits = limits(position, sum, &[End::High, End::Low]).into_iter();
    let mut found = Vec::from_iter(limits.filter_map(|limit| {
        deduction(
            limit.removes,
            BY_BOUNDS,
            Some(Box::new(Bounds(vec![limit]))),
        )
    }));
    if found.is_empty()
        && size <= MOST_TRIED
        && let Some(gone) = unusable()
    {
        found.extend(open.iter().filter_map(|cell| {
            let rating = Rating(TRYING_PER_CELL * size as u8);
            let tried = Box::new(Arrangement::of_sum(sum, None));
            deduction(gone & position.candidates_in(cell), rating, Some(tried))
        }));
    }
    found
}

/// "Its parts in box 1 and box 2 are equal: r1c2 + 4 = r1c4, so …"
fn explain_equation(view: ClueView, whole: Sum, story: &mut Story) {
    let position = view.position;
    let term = |cell: Cell| {
        position
            .value(cell)
            .map_or(cell.to_string(), |digit| digit.to_string())
    };
    let side = |cells: Cells| text::join(cells.iter().map(term), " + ");
    let equation = format!("{} = {}", side(whole.cells), side(whole.minus));
    let rest = whole.open_part(position.values()).positive();
    let is_news = rest.minus.is_empty() && equation != rest.to_string();

    let part = |cells: Cells, role: Role| {
        role.cue(text::and(
            cells.first().map(|cell| position.rules().box_of(cell)),
        ))
    };
    let (one, other) = (
        part(whole.cells, Role::Focus),
        part(whole.minus, Role::Second),
    );
    story
        .frame(tr!("region-sum-equal", one, other, equation, is_news, rest))
        .clear()
        .paint(whole.cells, Role::Focus)
        .paint(whole.minus, Role::Second);
    story.gist(Text::from(equation).into_sentence());
}
