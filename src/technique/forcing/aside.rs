//! The frames that work out a sum by the rule of 45, in the middle of a proof.

use super::arithmetic::expression;
use super::rule::cages_over;
use crate::grid::{Cells, Houses, Position, Sum, words};
use crate::step::{Role, Story};

/// Gets `sum` from the total of some houses and that of the cages that cover `caged`.
pub(super) fn derive(
    position: &Position,
    sum: Sum,
    houses: Houses,
    caged: Cells,
    story: &mut Story,
) {
    let innies = houses.cells() - caged;
    let outies = caged - houses;
    let totals: Vec<_> = cages_over(position, caged).map(|cage| cage.total).collect();
    let in_houses = 45 * houses.len() as i32;
    let in_cages: i32 = totals.iter().sum();

    let whole = match houses.len() {
        1 => "adds up to 45".to_owned(),
        count => format!("add up to {count} x 45 = {in_houses}"),
    };
    let place = if outies.is_empty() {
        "inside"
    } else {
        "wholly or partly inside"
    };
    let listed = match totals.len() {
        0 => String::new(),
        1 => format!(
            "\n{} {place} makes {in_cages}.",
            Role::Evidence.cue("one cage")
        ),
        count => {
            let named = Role::Evidence.cue(format_args!("{} cages", words::number(count)));
            format!(
                "\n{named} {place} make {} = {in_cages}.",
                words::join(&totals, " + ")
            )
        }
    };
    let opening = story
        .frame(format!(
            "An aside that holds in any case: {houses} {whole}.{listed}"
        ))
        .clear();
    opening
        .paint(houses, Role::Focus)
        .paint(caged, Role::Evidence);

    let left_over = format!(
        "{} {} left over inside",
        Role::Base.cue(innies),
        words::agree(innies.len(), "is", "are")
    );
    let stick_out = format!(
        "{} {} out",
        Role::Fin.cue(outies),
        words::agree(outies.len(), "sticks", "stick")
    );
    let fit = match (innies.is_empty(), outies.is_empty()) {
        (_, true) => format!("Only {left_over}"),
        (true, _) => format!("Nothing is left over inside, and {stick_out}"),
        _ => format!("{left_over}, and {stick_out}"),
    };
    let (more, less) = if sum.cells == innies {
        (in_houses, in_cages)
    } else {
        (in_cages, in_houses)
    };
    let closing = story.frame(format!(
        "{fit}.\nSo {} = {more} - {less} = {}.",
        expression(sum),
        sum.total
    ));
    closing.paint(innies, Role::Base).paint(outies, Role::Fin);
}
