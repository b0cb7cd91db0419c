//! A pattern that fails by one candidate, to show beside one that holds.
//!
//! This works for any technique: it removes one candidate at a time, and asks the finder whether a new instance has
//! appeared. That candidate is the *blemish*.

use super::location::digit_to_follow;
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
    /// The pattern's digit, if it has just one.
    pub digit: Option<Digit>,
    /// A search for the real step would pass it: it is on the same digit, and in houses of the same kind.
    pub is_on_the_way: bool,
}

/// The smallest near miss of the step's technique in the step's position. `spoiled` says why it fails.
pub(super) fn beside(step: &Step, spoiled: Option<&str>) -> Option<NearMiss> {
    // A failed forcing chain has no shape to show. A single's near miss comes from `scan`. A clue needs no search.
    if matches!(
        step.technique.family,
        Family::Forcing | Family::Single | Family::Variant
    ) {
        return None;
    }
    let position = &step.position;
    let mut search = Search::default().within(EFFORT);
    let instances = search.all_of(step.technique, position);
    let real: Vec<Candidates> = instances.iter().map(Step::candidates).collect();
    let fewest = step.premises().len().min(FEWEST_LINKS);
    let searched_by = |step: &Step| (digit_to_follow(step), step.premises_by_kind().houses.kind());

    let mut misses = Vec::new();
    for blemish in position.candidates().iter() {
        if search.effort.is_spent() {
            break;
        }
        let mut without = position.clone();
        without.remove(&blemish.into());
        for miss in search.all_of(step.technique, &without) {
            let is_spoiled = miss.reads(position).contains(blemish);
            let differs = |&real: &Candidates| !(real - blemish - miss.candidates()).is_empty();
            let is_new = real.iter().all(differs);
            let is_whole =
                miss.premises().len() >= fewest && !without.digits(blemish.cell).is_empty();
            if is_spoiled && is_new && is_whole {
                misses.push((miss, blemish));
            }
        }
    }
    let is_on_the_way = |miss: &Step| searched_by(miss) == searched_by(step);
    let rank = |miss: &Step| (!is_on_the_way(miss), miss.rating, miss.candidates().len());
    let (miss, blemish) = misses.iter().min_by_key(|(miss, _)| rank(miss))?;
    let spoiled = spoiled.unwrap_or("That is enough to spoil it, so nothing follows.");
    Some(NearMiss {
        frame: picture(step, miss, *blemish, spoiled),
        digit: digit_to_follow(miss),
        is_on_the_way: is_on_the_way(miss),
    })
}

fn picture(step: &Step, miss: &Step, blemish: Candidate, spoiled: &str) -> Frame {
    let position = &step.position;
    let premises = miss.premises_by_kind();
    let cage = premises.first_cage(position);
    let (name, area): (String, Cells) = match (cage, premises.houses.len(), premises.cells.len()) {
        (Some(cage), ..) => (cage.to_string(), cage.cells),
        (_, 1..=4, 0) => (premises.houses.to_string(), position.cells(premises.houses)),
        (_, 0, 1..=4) => (premises.cells.to_string(), premises.cells),
        _ => ("these cells".into(), miss.candidates().cells()),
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
    let mut frame = Frame::new(text);
    frame
        .paint(area, Role::Focus)
        .mark(miss.candidates(), Role::Focus)
        .mark(blemish, Role::Fin);
    frame
}
