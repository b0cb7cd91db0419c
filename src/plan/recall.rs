//! Minor steps that are not shown separately, and how they are folded into the story of the next step.

use super::PlayerMarks;
use super::location::cage_with;
use crate::grid::Cells;
use crate::puzzle::Position;
use crate::rules::Cage;
use crate::step::{Effect, Fact, Family, Frame, Role, Step, Story, Told, Wording, extend_unique};
use crate::text::Text;

/// More cages than this are not named one by one.
const MOST_CITED: usize = 3;

/// Is `earlier` better shown as a part of `step`, which comes just after it?
pub(super) fn is_folded_into(earlier: &Step, step: &Step, player_marks: PlayerMarks) -> bool {
    player_marks.shows(earlier)
        || is_preliminary(earlier, step)
        || is_on_the_same_sum(earlier, step)
}

/// Does `earlier` only remove what one cage's sum rules out, for a killer `step` that reads those candidates?
fn is_preliminary(earlier: &Step, step: &Step) -> bool {
    let position = &earlier.position;
    let Some(cage) = sole_cage(earlier) else {
        return false;
    };
    step.technique.family == Family::Killer
        && !step.technique.is_routine
        && earlier.effect == Effect::remove(position.excluded_by_cage_sums(&[cage]))
        && !(step.reads(position) & earlier.effect.remove).is_empty()
}

/// Are both of one technique and from the same sums? Then the sums are worked out once, in one step.
pub(super) fn is_on_the_same_sum(earlier: &Step, step: &Step) -> bool {
    step.technique.family == Family::Killer
        && earlier.technique == step.technique
        && earlier.basis() == step.basis()
}

/// The printed cage that is a step's only premise.
fn sole_cage(step: &Step) -> Option<Cage> {
    match step.basis()[..] {
        [Fact::Sum(sum)] => cage_with(sum.cells, &step.position),
        _ => None,
    }
}

/// Adds a frame for each of the `recalled` patterns that the player has noted, and one for their cages.
pub(super) fn recall(recalled: &[Step], step: &Step, player_marks: PlayerMarks, story: &mut Story) {
    for earlier in recalled
        .iter()
        .filter(|earlier| player_marks.shows(earlier))
    {
        let position = &earlier.position;
        let pattern = earlier.reads(position);
        let needed = earlier.effect.remove & step.reads(position);
        let gone = Effect::remove(if needed.is_empty() {
            earlier.effect.remove
        } else {
            needed
        });
        let noted = Role::Focus.cue(tr!(
            "digit-in-cell",
            digit = pattern.digits(),
            cell = pattern.cells()
        ));
        story
            .frame(tr!("recall-noted", noted, denials = gone.denials()))
            .clear()
            .mark(pattern, Role::Focus)
            .mark(gone.remove, Role::Removed);
    }
    let cages: Vec<Cage> = recalled
        .iter()
        .filter(|earlier| !is_on_the_same_sum(earlier, step))
        .filter_map(sole_cage)
        .collect();
    cite(&cages, &step.position, story);
}

/// Names the cages whose sums explain the marks that a step starts from.
pub(super) fn cite_cages(step: &Step, story: &mut Story) {
    let position = &step.position;
    let mut cages = Vec::new();
    // A step about a sum lists that sum's combinations itself.
    let premises = step.premises();
    for fact in premises.iter().filter(|fact| fact.as_sum().is_none()) {
        let scope = fact.scope(position.rules()).iter();
        extend_unique(
            &mut cages,
            scope.filter_map(|gone| position.cage_excluding(gone)),
        );
    }
    if cages.len() <= MOST_CITED {
        cite(&cages, position, story);
    }
}

fn cite(cages: &[Cage], position: &Position, story: &mut Story) {
    if cages.is_empty() {
        return;
    }
    let limits = cages
        .iter()
        .map(|cage| position.describe_allowed_digits(cage, Role::Base.tint(cage)));
    let cells: Cells = cages.iter().map(|cage| cage.cells).collect();
    story
        .frame(tr!(
            "recall-sums",
            count = cages.len(),
            limits = Text::join(limits, "; ")
        ))
        .clear()
        .paint(cells, Role::Base);
}

/// The frames of a step, after those of earlier steps on the same sum. The working that they share is shown once.
pub(super) fn merged_frames(
    recalled: &[Step],
    step: &Step,
    story: &Story,
    told: &Told,
) -> Vec<Frame> {
    let is_part = |earlier: &&Step| is_on_the_same_sum(earlier, step);
    let earlier = recalled
        .iter()
        .filter(is_part)
        .map(|earlier| earlier.worded(Wording::default(), &mut told.clone()));
    let mut frames = Vec::new();
    let mut previous = Vec::new();
    for Story { frames: part, .. } in earlier.chain([story.clone()]) {
        let pairs = part.iter().zip(&previous);
        let shared = pairs.take_while(|(one, other)| one == other).count();
        frames.extend_from_slice(&part[shared..]);
        previous = part;
    }
    frames
}
