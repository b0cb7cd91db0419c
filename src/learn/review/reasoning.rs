//! Looks for the reasoning behind a move that was right, and tells it from luck.
//!
//! Given enough steps, any true digit follows. So only the steps that the move depends on are counted, and of those only
//! the ones that the player's marks do not show.

use super::moment::MoveQuality;
use crate::grid::Cells;
use crate::plan::PlayerMarks;
use crate::puzzle::Position;
use crate::step::{Effect, Family, Rating, Step};
use crate::technique::{Search, catalog};

/// In tenths: a step this much harder than the easiest on offer is out of reach.
const REACH: u8 = 20;

/// If no single is available, a move that needs up to this many unmarked steps still counts as sound.
const MOST_STEPS_IF_SOUND: usize = 2;
/// A move that needs more unmarked steps than this counts as luck.
const MOST_STEPS_IN_LEAP: usize = 4;

/// The most removals to make in search of the reasoning.
const LONGEST_RUN: usize = 60;

pub(super) fn appraise(
    mut search: Search,
    position: &Position,
    effect: &Effect,
    marks: PlayerMarks,
) -> MoveQuality {
    let easiest = search.next(position);
    let within_reach = |step: &Step| Rating(step.rating.0.saturating_add(REACH));
    let reach = easiest.as_ref().map_or(Rating::HIGHEST, within_reach);
    let Some(steps) = reasoning(search, position, effect) else {
        return MoveQuality::Lucky;
    };
    let earlier = &steps[..steps.len() - 1];
    let is_unseen = |step: &&Step| !marks.shows(step);
    let unseen: Vec<&Step> = earlier.iter().filter(is_unseen).collect();
    let is_in_reach = unseen.iter().all(|step| step.rating <= reach);
    let was_stuck = easiest.is_some_and(|step| !step.technique.is_routine);
    match unseen.len() {
        0 => MoveQuality::Sound(steps),
        count if count <= MOST_STEPS_IF_SOUND && was_stuck && is_in_reach => {
            MoveQuality::Sound(steps)
        }
        count if count <= MOST_STEPS_IN_LEAP && is_in_reach => MoveQuality::Leap(steps),
        _ => MoveQuality::Lucky,
    }
}

/// Takes the easiest removals, placing nothing, until some step makes the move. Returns the removals that this step
/// needs, followed by the step.
fn reasoning(mut search: Search, start: &Position, effect: &Effect) -> Option<Vec<Step>> {
    let mut remover = search.clone();
    remover.left_out.extend(
        catalog().filter(|technique| technique.only_places || technique.family == Family::Forcing),
    );
    let mut position = start.clone();
    let mut run = Vec::new();
    for _ in 0..LONGEST_RUN {
        // Any pattern may justify a removal, but only if it was on the grid that the player saw.
        let direct = match effect.place {
            Some(_) => placing(&mut search, &position, effect),
            None if run.is_empty() => removing(&mut search, &position, effect),
            None => None,
        };
        let step = direct.or_else(|| remover.next(&position))?;
        if makes(&step, effect) {
            return Some(needed_for(step, run, start));
        }
        step.effect.apply(&mut position);
        run.push(step);
    }
    None
}

fn makes(step: &Step, effect: &Effect) -> bool {
    match effect.place {
        Some(_) => step.effect.place == effect.place,
        None => !(step.effect.refutes(&step.position) & effect.remove).is_empty(),
    }
}

/// The easiest of `steps` that makes the move.
fn easiest(steps: impl IntoIterator<Item = Step>, effect: &Effect) -> Option<Step> {
    let making = steps.into_iter().filter(|step| makes(step, effect));
    making.min_by_key(|step| step.rating)
}

fn placing(search: &mut Search, position: &Position, effect: &Effect) -> Option<Step> {
    let placers = catalog().filter(|technique| technique.only_places);
    let steps = placers.flat_map(|technique| search.all_of(technique, position));
    easiest(steps, effect)
}

fn removing(search: &mut Search, position: &Position, effect: &Effect) -> Option<Step> {
    // Most removals are easy, and the search for every hard pattern is slow.
    const CEILINGS: [Rating; 2] = [Rating(45), Rating(75)];
    CEILINGS.into_iter().find_map(|ceiling| {
        let steps = search.every_against(effect.remove, position, ceiling);
        easiest(steps, effect)
    })
}

/// Goes back through the run, and keeps each step that touches what a kept one reads.
fn needed_for(last: Step, run: Vec<Step>, start: &Position) -> Vec<Step> {
    let mut read = last.reads(start);
    let mut steps = vec![last];
    for step in run.into_iter().rev() {
        let effect = &step.effect;
        // A step that strikes combinations of a cage matters if a later step reads the whole cage.
        let struck_cells =
            effect.struck.iter().map(|way| way.cells).collect::<Cells>() & start.empty();
        let touches = !(effect.refutes(&step.position) & read).is_empty();
        if touches || (!struck_cells.is_empty() && struck_cells.is_subset(read.cells())) {
            read |= step.reads(start);
            steps.push(step);
        }
    }
    steps.reverse();
    steps
}
