//! Where a sandwich's ends can lie, and what can lie between them.

use super::clue_step::ClueView;
use crate::grid::{Candidates, Cell, Cells, Digits};
use crate::rules::{SandwichLayout, crusts, filling_text};
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::deduction::{Deduction, remove_or_place};
use crate::text::{self, Text};

const PLAIN: u8 = 14;
/// For an end that is ruled out by trying each place for the other.
const BY_TRYING: u8 = 17;
/// What each further place for the ends adds to the rating of a filling.
const PER_END_PAIR: u8 = 3;
/// A filling is worked out for no more places of the ends than this.
const MOST_END_PAIRS: usize = 4;

fn all(view: ClueView) -> Vec<SandwichLayout> {
    SandwichLayout::all(view.clue, view.position.size())
}

fn fitting(view: ClueView) -> Vec<SandwichLayout> {
    let options = view.position.all_options();
    let mut layouts = all(view);
    layouts.retain(|layout| layout.fits(view.propagator.cells, &options, view.position.size()));
    layouts.sort_by_key(|layout| layout.ends);
    layouts
}

fn ends_of(layouts: &[SandwichLayout]) -> Cells {
    layouts.iter().flat_map(|layout| layout.ends).collect()
}

pub(super) fn ends(view: ClueView) -> Vec<Deduction> {
    let crusts = crusts(view.position.size());
    let line = view.propagator.cells;
    let without_room = line - ends_of(&all(view));
    let ruled_out =
        (line - ends_of(&fitting(view)) - without_room) & view.position.spots_of(crusts);
    let removing = |cells: Cells| Effect::remove(view.position.among(cells, crusts));

    let other_end = |end| {
        view.argument(
            tr!("sandwich-other-end-question"),
            move |view, effect, story| explain_other_end(view, end, effect, story),
        )
    };

    let argument = view.argument(tr!("sandwich-length-question"), explain_no_room);
    let mut found = Vec::from_iter(Deduction::new(
        removing(without_room),
        Rating(PLAIN),
        1,
        argument,
    ));
    let known = line.filter(|cell| view.position.options(cell).is_subset(crusts));
    if let Some(end) = known.first() {
        found.extend(Deduction::new(
            removing(ruled_out | without_room),
            Rating(PLAIN),
            2,
            other_end(end),
        ));
    } else {
        for cell in ruled_out {
            let tries = opposites(view, cell).len();
            let rating = Rating(BY_TRYING + tries as u8);
            found.extend(Deduction::new(
                removing(cell.into()),
                rating,
                tries,
                other_end(cell),
            ));
        }
    }
    found
}

/// Where the sum lets the other end be.
fn opposites(view: ClueView, end: Cell) -> Cells {
    let mut layouts = all(view);
    layouts.retain(|layout| layout.ends.contains(&end));
    ends_of(&layouts) - end
}

/// Says how many cells the sum takes.
fn explain_lengths(view: ClueView, story: &mut Story) {
    let mut lengths: Vec<_> = all(view).iter().map(|layout| layout.inside.len()).collect();
    lengths.dedup();
    let sum = view.clue.number.unwrap_or(0);
    let claim = match lengths[..] {
        [] => tr!("sandwich-impossible", sum),
        [0] => tr!("sandwich-empty"),
        _ => tr!(
            "sandwich-lengths",
            sum,
            lengths = text::or(lengths.iter().map(|count| tr!("sandwich-length", count)))
        ),
    };
    let between = (sum != 0).then(|| {
        tr!(
            "sandwich-between",
            highest = view.position.size().side() - 1
        )
    });
    if story.is_new("sandwich-ends") {
        let ends = crusts(view.position.size());
        story.frame(tr!("sandwich-call-ends", ends).then(between).then(&claim));
    } else {
        story.frame(&claim);
    }
    story.gist(claim);
}

fn explain_no_room(view: ClueView, effect: &Effect, story: &mut Story) {
    explain_lengths(view, story);
    let cells = effect.remove.cells();
    let reason = tr!(
        "sandwich-no-room",
        cells = Role::Target.cue(text::or(cells))
    );
    story.conclude(reason, effect).paint(cells, Role::Target);
}

/// Says where the other end can be, if `end` is one.
fn explain_other_end(view: ClueView, end: Cell, effect: &Effect, story: &mut Story) {
    let crusts = crusts(view.position.size());
    let is_supposed = effect.remove.cells().contains(end);
    let opposites = opposites(view, end);
    let named = Role::Base.cue(end);
    explain_lengths(view, story);

    let other = match opposites.len() {
        0 => tr!("sandwich-off-grid"),
        _ => Role::Second.cue(text::or(opposites)),
    };
    story
        .frame(tr!("sandwich-other-end", is_supposed, end = named, other))
        .paint(end, Role::Base)
        .paint(opposites, Role::Second);

    let fitting = fitting(view);
    let failed = opposites.filter(|other| {
        !fitting
            .iter()
            .any(|layout| layout.ends.contains(&end) && layout.ends.contains(&other))
    });
    let has_both = |other: Cell| {
        view.position.options(other).intersects(crusts)
            && crusts.is_subset(view.position.options(other) | view.position.options(end))
    };
    let unable = failed.filter(|other| !has_both(other));
    if !unable.is_empty() && is_supposed {
        let missing = text::or(
            crusts
                - view
                    .position
                    .options(end)
                    .only()
                    .map_or(Digits::NONE, Digits::of),
        );
        story.frame(tr!("sandwich-unable", unable, missing));
    }
    for other in failed - unable {
        story.frame(tr!(
            "sandwich-with-end",
            other,
            misfit = misfit(view, [end, other])
        ));
    }
    let reason = if is_supposed {
        tr!("sandwich-no-end", end)
    } else {
        tr!("sandwich-no-other-end")
    };
    story.conclude(reason, effect);
}

/// Why no filling fits between two ends.
fn misfit(view: ClueView, ends: [Cell; 2]) -> Text {
    let mut layouts = all(view);
    layouts.retain(|layout| ends.iter().all(|end| layout.ends.contains(end)));
    let inside: Cells = layouts.iter().map(|layout| layout.inside).collect();
    let fillings = text::or(layouts.iter().map(|layout| filling_text(layout.filling)));
    match inside.len() {
        0 => tr!("sandwich-rest-misfit"),
        _ => tr!("sandwich-inside-misfit", inside, fillings),
    }
}

pub(super) fn filling(view: ClueView) -> Vec<Deduction> {
    let layouts = fitting(view);
    let end_pairs = layouts
        .chunk_by(|one, other| one.ends == other.ends)
        .count();
    // Where the ends can be is a step of its own, and comes first.
    let stray_ends = view.position.among(
        view.propagator.cells - ends_of(&layouts),
        crusts(view.position.size()),
    );
    if !(1..=MOST_END_PAIRS).contains(&end_pairs) || !stray_ends.is_empty() {
        return Vec::new();
    }
    let parts = layouts
        .iter()
        .flat_map(|layout| layout.parts(view.propagator.cells, view.position.size()));
    let used: Candidates = parts
        .map(|(cells, digits)| Candidates::of(cells, digits))
        .collect();
    let gone = view
        .position
        .among(view.propagator.cells, !crusts(view.position.size()))
        - used;
    let rating = Rating(PLAIN + PER_END_PAIR * (end_pairs as u8 - 1));
    let argument = view.argument(tr!("sandwich-filling-question"), explain_filling);
    Vec::from_iter(Deduction::new(
        remove_or_place(view.position, gone),
        rating,
        layouts.len(),
        argument,
    ))
}

fn explain_filling(view: ClueView, effect: &Effect, story: &mut Story) {
    let layouts = fitting(view);
    let end_pairs: Vec<_> = layouts
        .chunk_by(|one, other| one.ends == other.ends)
        .collect();
    let crusts = crusts(view.position.size());
    for (number, alike) in end_pairs.iter().enumerate() {
        let SandwichLayout {
            ends: [one, other],
            inside,
            ..
        } = alike[0];

        let ends = Cells::of(one) | other;
        let fillings = text::or(alike.iter().map(|layout| filling_text(layout.filling)));
        let between = if inside.is_empty() {
            tr!("sandwich-side-by-side")
        } else {
            tr!("sandwich-all-that-fits", fillings)
        };
        let named = Role::Base.cue(ends);
        let text = match number {
            0 => tr!(
                "sandwich-ends",
                count = end_pairs.len(),
                crusts,
                ends = named,
                between
            ),
            _ => tr!("sandwich-other-ends", ends = named, between),
        };
        story
            .frame(text)
            .paint(view.clue.span(), Role::Focus)
            .paint(ends, Role::Base)
            .paint(inside, Role::Second);
    }
    story.gist(match layouts[..] {
        [only] => tr!("sandwich-filling", filling = filling_text(only.filling)),
        _ => tr!("sandwich-ways", count = layouts.len()),
    });
    story.conclude(tr!("sandwich-reason"), effect);
}
