//! A pattern that fails by one candidate, to show beside one that holds.
//!
//! It knows no pattern of its own. It takes one candidate away at a time, and asks the finder what has appeared.

use super::location::{Premises, digit_to_follow};
use crate::grid::{Candidate, Candidates, Cells, Digit};
use crate::step::{Family, Frame, Role, Step};
use crate::technique::Search;
use crate::workbench::spoilage;

/// In milliseconds of effort.
const EFFORT: u64 = 250;

/// A chain of fewer premises would not look like one.
const FEWEST_LINKS: usize = 3;

pub(super) struct NearMiss {
    pub frame: Frame,
    /// If it is all on one.
    pub digit: Option<Digit>,
    /// The search for the real step comes past it: it is on the same digit, and in houses of the same kind.
    pub is_on_the_way: bool,
}

/// The smallest one of the same technique in the step's position. `spoiled` says why it fails.
pub(super) fn beside(step: &Step, spoiled: Option<&str>) -> Option<NearMiss> {
    // A supposition that leads nowhere has no shape to show, a single's near miss is a count, and a clue
    // is in plain sight.
    if matches!(
        step.technique.family,
        Family::Forcing | Family::Single | Family::Variant
    ) {
        return None;
    }
    let position = &step.position;
    let mut search = Search::default().within(EFFORT);
    let ground = |step: &Step| Premises::of(step).options;
    let real: Vec<Candidates> = search
        .all_of(step.technique, position)
        .iter()
        .map(ground)
        .collect();
    let fewest = step.premises().len().min(FEWEST_LINKS);
    let outlook = |step: &Step| (digit_to_follow(step), Premises::of(step).houses.kind());

    let mut misses = Vec::new();
    for blemish in position.candidates().iter() {
        if search.effort.is_spent() {
            break;
        }
        let mut without = position.clone();
        without.remove(&blemish.into());
        for miss in search.all_of(step.technique, &without) {
            let is_spoiled = miss.reads(position).contains(blemish);
            let is_new = real
                .iter()
                .all(|&real| !(real - blemish - ground(&miss)).is_empty());
            let is_whole =
                miss.premises().len() >= fewest && !without.digits(blemish.cell).is_empty();
            if is_spoiled && is_new && is_whole {
                misses.push((miss, blemish));
            }
        }
    }
    let is_on_the_way = |miss: &Step| outlook(miss) == outlook(step);
    let (miss, blemish) = misses
        .iter()
        .min_by_key(|(miss, _)| (!is_on_the_way(miss), miss.rating, ground(miss).len()))?;
    let spoiled = spoiled.unwrap_or("That is enough to spoil it, so nothing follows.");
    Some(NearMiss {
        frame: picture(step, miss, *blemish, spoiled),
        digit: digit_to_follow(miss),
        is_on_the_way: is_on_the_way(miss),
    })
}

fn picture(step: &Step, miss: &Step, blemish: Candidate, spoiled: &str) -> Frame {
    let position = &step.position;
    let premises = Premises::of(miss);
    let cage = premises
        .sums
        .first()
        .and_then(|sum| position.rules().cage_of(sum.cells.first()?));
    let (name, area): (String, Cells) = match (cage, premises.houses.len(), premises.cells.len()) {
        (Some(cage), ..) => (cage.to_string(), cage.cells),
        (_, 1..=4, 0) => (premises.houses.to_string(), position.cells(premises.houses)),
        (_, 0, 1..=4) => (premises.cells.to_string(), premises.cells),
        _ => ("these cells".into(), premises.options.cells()),
    };
    let other_digit = digit_to_follow(miss).filter(|&digit| digit_to_follow(step) != Some(digit));
    let lead = other_digit
        .map(|digit| format!("Had you started with the {digit}s, you would have met this.\n"));
    let lead = lead.unwrap_or_default();
    let text = format!(
        "{lead}The pattern is almost there in {}. But {}.\n{spoiled}",
        Role::Focus.cue(name),
        Role::Fin.cue(spoilage(miss, blemish.into(), position)),
    );
    let mut frame = Frame {
        text: text.into(),
        ..Frame::default()
    };
    frame.paint(area, Role::Focus);
    frame
        .mark(premises.options, Role::Focus)
        .mark(blemish, Role::Fin);
    frame
}
