//! Where a sandwich's ends can lie, and what can lie between them.

use super::clue_step::{ClueView, Insight, Thought, concluding};
use crate::grid::{Candidates, Cell, Cells, Digits, words};
use crate::rules::{SandwichLayout, crusts, spell_filling};
use crate::step::{Effect, Rating, Role, Story};

const PLAIN: u8 = 14;
/// For an end that is ruled out by trying each place for the other.
const BY_TRYING: u8 = 17;
/// What each further place for the ends adds to the rating of a filling.
const PER_LAYOUT: u8 = 3;
/// A filling is worked out for no more places of the ends than this.
const MOST_LAYOUTS: usize = 4;

fn all(view: ClueView) -> Vec<SandwichLayout> {
    SandwichLayout::all(view.clue, view.position.size())
}

fn fitting(view: ClueView) -> Vec<SandwichLayout> {
    let options = view.position.all_options();
    let mut helpings = all(view);
    helpings.retain(|helping| helping.fits(view.propagator.cells, &options, view.position.size()));
    helpings.sort_by_key(|helping| helping.ends);
    helpings
}

fn ends_of(helpings: &[SandwichLayout]) -> Cells {
    helpings.iter().flat_map(|helping| helping.ends).collect()
}

pub(super) fn ends(view: ClueView) -> Vec<Insight> {
    let crusts = crusts(view.position.size());
    let line = view.propagator.cells;
    let cramped = line - ends_of(&all(view));
    let barred = (line - ends_of(&fitting(view)) - cramped) & view.position.spots_of(crusts);
    let removing = |cells: Cells| Effect::remove(view.position.among(cells, crusts));

    let mut insights = Vec::from_iter(Insight::new(removing(cramped), Rating(PLAIN), 1, Cramped));
    let known = line.filter(|cell| view.position.options(cell).is_subset(crusts));
    if let Some(end) = known.first() {
        insights.extend(Insight::new(
            removing(barred | cramped),
            Rating(PLAIN),
            2,
            OtherEnd(end),
        ));
    } else {
        for cell in barred {
            let tries = opposites(view, cell).len();
            insights.extend(Insight::new(
                removing(cell.into()),
                Rating(BY_TRYING + tries as u8),
                tries,
                OtherEnd(cell),
            ));
        }
    }
    insights
}

/// Where the sum lets the other end be.
fn opposites(view: ClueView, end: Cell) -> Cells {
    let mut helpings = all(view);
    helpings.retain(|helping| helping.ends.contains(&end));
    ends_of(&helpings) - end
}

/// Opens the story, up to how many cells the sum takes.
fn tell_lengths(view: ClueView, story: &mut Story) {
    let mut lengths: Vec<_> = all(view)
        .iter()
        .map(|helping| helping.inside.len())
        .collect();
    lengths.dedup();
    let sum = view.clue.sum.unwrap_or(0);
    let claim = match lengths[..] {
        [] => format!("Nothing makes {sum}."),
        [0] => "With a sum of 0, the ends lie side by side.".to_owned(),
        _ => format!(
            "A sum of {sum} takes {} {}.",
            words::or(lengths.iter().map(|&count| words::number(count))),
            if lengths == [1] { "cell" } else { "cells" }
        ),
    };
    view.introduce(story);
    let between = if sum == 0 {
        String::new()
    } else {
        format!(
            " Only 2 to {} can lie between them.",
            view.position.size().side() - 1
        )
    };
    story.frame(format!(
        "Call the {} its ends.{between} {claim}",
        crusts(view.position.size())
    ));
    story.gist(claim);
}

struct Cramped;

impl Thought for Cramped {
    fn question(&self) -> &'static str {
        "How many cells does its sum take, and where does that let its ends be?"
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        tell_lengths(view, story);
        let cells = effect.remove.cells();
        let reason = format!(
            "From {}, there is no room for that and the other end, either way.",
            Role::Target.cue(words::or(cells))
        );
        story.conclude(reason, effect).paint(cells, Role::Target);
    }
}

/// Where the other end can be, if this cell is one.
struct OtherEnd(Cell);

impl Thought for OtherEnd {
    fn question(&self) -> &'static str {
        "From one end, how far away can the other be?"
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        let &Self(end) = self;
        let crusts = crusts(view.position.size());
        let is_supposed = effect.remove.cells().contains(end);
        let opposites = opposites(view, end);
        let named = Role::Base.cue(end);
        tell_lengths(view, story);
        let start = if is_supposed {
            format!("If {named} were an end, the other would be")
        } else {
            format!("{named} is an end, so the other is")
        };
        let text = match opposites.len() {
            0 => format!("{start} off the grid."),
            _ => format!("{start} {}.", Role::Second.cue(words::or(opposites))),
        };
        story
            .frame(text)
            .paint(end, Role::Base)
            .paint(opposites, Role::Second);

        let fitting = fitting(view);
        let failed = opposites.filter(|other| {
            !fitting
                .iter()
                .any(|helping| helping.ends.contains(&end) && helping.ends.contains(&other))
        });
        let has_both = |other: Cell| {
            view.position.options(other).intersects(crusts)
                && crusts.is_subset(view.position.options(other) | view.position.options(end))
        };
        let unable = failed.filter(|other| !has_both(other));
        if !unable.is_empty() && is_supposed {
            let missing = words::or(
                crusts
                    - view
                        .position
                        .options(end)
                        .only()
                        .map_or(Digits::NONE, Digits::of),
            );
            story.frame(format!("But {unable} cannot be the other end, {missing}."));
        }
        for other in failed - unable {
            story.frame(format!(
                "With {other} as the other end, {}.",
                misfit(view, [end, other])
            ));
        }
        let reason = if is_supposed {
            format!("So {end} is no end.")
        } else {
            "No other cell is an end.".to_owned()
        };
        story.conclude(reason, effect);
    }
}

/// Why no filling fits between two ends.
fn misfit(view: ClueView, ends: [Cell; 2]) -> String {
    let mut helpings = all(view);
    helpings.retain(|helping| ends.iter().all(|end| helping.ends.contains(end)));
    let inside: Cells = helpings.iter().map(|helping| helping.inside).collect();
    let fillings = words::or(
        helpings
            .iter()
            .map(|helping| spell_filling(helping.filling)),
    );
    match inside.len() {
        0 => "the rest of the line could not be filled".to_owned(),
        _ => format!(
            "{inside} would have to be {fillings}, which the digits and marks of the line do not allow"
        ),
    }
}

pub(super) fn filling(view: ClueView) -> Vec<Insight> {
    let helpings = fitting(view);
    let layouts = helpings
        .chunk_by(|one, other| one.ends == other.ends)
        .count();
    // Where the ends can be is a step of its own, and comes first.
    let stray_ends = view.position.among(
        view.propagator.cells - ends_of(&helpings),
        crusts(view.position.size()),
    );
    if !(1..=MOST_LAYOUTS).contains(&layouts) || !stray_ends.is_empty() {
        return Vec::new();
    }
    let parts = helpings
        .iter()
        .flat_map(|helping| helping.parts(view.propagator.cells, view.position.size()));
    let used: Candidates = parts
        .map(|(cells, digits)| Candidates::of(cells, digits))
        .collect();
    let gone = view
        .position
        .among(view.propagator.cells, !crusts(view.position.size()))
        - used;
    let rating = Rating(PLAIN + PER_LAYOUT * (layouts as u8 - 1));
    Vec::from_iter(Insight::new(
        concluding(view.position, gone),
        rating,
        helpings.len(),
        Between,
    ))
}

struct Between;

impl Thought for Between {
    fn question(&self) -> &'static str {
        "Which digits can lie between its ends, and which must stay outside?"
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        let helpings = fitting(view);
        let layouts: Vec<_> = helpings
            .chunk_by(|one, other| one.ends == other.ends)
            .collect();
        let crusts = crusts(view.position.size());
        view.introduce(story);
        for (number, layout) in layouts.iter().enumerate() {
            let SandwichLayout {
                ends: [one, other],
                inside,
                ..
            } = layout[0];
            let start = match (layouts.len(), number) {
                (1, _) => format!("Its ends, the {crusts}, can only be in"),
                (count, 0) => format!(
                    "Its ends, the {crusts}, can lie in {} ways. They may be in",
                    words::number(count)
                ),
                _ => "Or they are in".to_owned(),
            };
            let ends = Cells::of(one) | other;
            let fillings = words::or(layout.iter().map(|helping| spell_filling(helping.filling)));
            let between = if inside.is_empty() {
                "side by side".to_owned()
            } else {
                format!(
                    "and all that fits {} is {fillings}",
                    Role::Second.cue("between them")
                )
            };
            let text = format!("{start} {}, {between}.", Role::Base.cue(ends));
            view.present(text, story)
                .paint(ends, Role::Base)
                .paint(inside, Role::Second);
        }
        story.gist(match helpings[..] {
            [only] => format!("The filling is {}.", spell_filling(only.filling)),
            _ => format!("The sandwich can be made in {} ways.", helpings.len()),
        });
        story.conclude(
            "Those digits lie between the ends, and all others outside.",
            effect,
        );
    }
}
