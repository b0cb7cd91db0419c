//! Explains a proof: the idea first, then one branch at a time.

use super::constraint::{ConstraintKind, Origin};
use super::links::MOST_LINKS;
use super::narration_context::NarrationContext;
use super::narrator::Narrator;
use super::proof::Proof;
use super::trail::{Deduction, Inference, Need, Supposition};
use crate::grid::{Candidate, Candidates, Cells, words};
use crate::puzzle::Position;
use crate::rules::{Propagator, Source};
use crate::step::{Effect, Frame, Link, Role, Story};
use crate::technique::local::phrases::any_of;

pub(super) fn explain(proof: &Proof, position: &Position, effect: &Effect, story: &mut Story) {
    let narrator = Narrator::new(NarrationContext::new(position, &proof.constraints), story);
    match proof.cases {
        Some(need) => explain_cases(narrator, need, proof, effect),
        None => explain_contradiction(narrator, proof, effect),
    }
}

/// Says how many steps a proof has, and names a few things that it shows on its way.
pub(super) fn outline(proof: &Proof) -> String {
    const MOST_NAMED: usize = 5;

    let (mut depth, mut trials) = (0, 0);
    let mut landmarks = Vec::new();
    for inference in &proof.inferences {
        match inference.deduction {
            Deduction::Suppose(_) if proof.cases.is_none() => depth += 1,
            Deduction::Reject(supposed) => {
                (depth, trials) = (depth - 1, trials + 1);
                let landmark = format!("{} cannot be {}", supposed.cell, any_of(supposed.digits));
                landmarks.extend((depth == 1).then_some(landmark));
            }
            Deduction::Place(placed, _) if depth == 1 && !proof.is_nested() => {
                landmarks.push(format!("{} is {}", placed.cell, placed.digit));
            }
            _ => {}
        }
    }

    if proof.cases.is_some() {
        landmarks.extend(proof.branches().filter_map(end_of_case));
    }

    let mut text = format!("It has {} steps", proof.inferences.len());
    if trials > 0 {
        text += &format!(", and {}", words::count(trials, "trial"));
        text += " within the first";
    }
    if proof.cases.is_none() && landmarks.len() > MOST_NAMED {
        landmarks.drain(MOST_NAMED - 1..landmarks.len() - 1);
        landmarks[MOST_NAMED - 1].insert_str(0, "in the end ");
    }
    if !landmarks.is_empty() {
        text += &format!(". On the way, {}", words::and(landmarks));
    }
    text + "."
}

/// "1 in r2c3 leads to 4 in r8c5"
fn end_of_case(branch: &[Inference]) -> Option<String> {
    let Deduction::Suppose(supposed) = branch.first()?.deduction else {
        return None;
    };
    let last = branch.iter().rev().find_map(|it| match it.deduction {
        Deduction::Place(placed, _) => Some(placed),
        _ => None,
    })?;
    let digits = words::or(supposed.digits);
    Some(format!("{digits} in {} leads to {last}", supposed.cell))
}

fn explain_contradiction(mut narrator: Narrator, proof: &Proof, effect: &Effect) {
    let [first, rest @ ..] = &proof.inferences[..] else {
        return;
    };
    let Deduction::Suppose(supposed) = first.deduction else {
        return;
    };
    let Some(broken) = rest.last().and_then(|last| last.deduction.need()) else {
        return;
    };
    introduce_trial(&mut narrator, proof, supposed, broken);

    let opening = if proof.is_nested() {
        "trial 1: suppose"
    } else {
        "suppose"
    };
    narrator.suppose(supposed, opening);
    for inference in rest {
        narrator.infer(inference);
    }

    let why = if proof.is_nested() {
        "That contradiction rests on trial 1 alone"
    } else {
        "Every step was forced"
    };
    let cell = supposed.cell;
    let reason = format!("{why}, so {cell} cannot be {}.", any_of(supposed.digits));
    narrator
        .story
        .gist(idea(&narrator.context, supposed, broken));
    narrator.story.conclude(reason, effect);
}

/// The nudge, and the frame that says which need will be `broken`.
fn introduce_trial(narrator: &mut Narrator, proof: &Proof, supposed: Supposition, broken: Need) {
    let cell = supposed.cell;
    let named = Role::Base.cue(cell);
    let follow = advice(proof, supposed);
    narrator
        .story
        .nudge(format!("Try out a candidate of {named} and {follow}."))
        .paint(cell, Role::Base);

    let idea = idea(&narrator.context, supposed, broken);
    narrator
        .story
        .frame(format!("The idea: {idea}"))
        .paint(narrator.context.cells_of(broken), Role::Fin)
        .paint(cell, Role::Base)
        .mark(supposed.candidates(), Role::On);
}

fn idea(context: &NarrationContext, supposed: Supposition, broken: Need) -> String {
    let named = Role::Base.cue(supposed.cell);
    format!(
        "if {named} were {}, {}.",
        any_of(supposed.digits),
        describe_failure(context, broken)
    )
}

/// How to go on from a supposition.
fn advice(proof: &Proof, supposed: Supposition) -> &'static str {
    let is_of_that_digit =
        |need: &Need| matches!(need, Need::House(_, digit) if supposed.digits == (*digit).into());
    if proof.is_nested() {
        "follow what it forces. You will need further trials inside the first"
    } else if proof.needs().iter().all(is_of_that_digit) {
        "follow where that same digit must go in other rows, columns and boxes"
    } else {
        "follow what it forces"
    }
}

/// What it would mean for a need to fail.
fn describe_failure(context: &NarrationContext, need: Need) -> String {
    match need {
        Need::Cell(cell) => format!("{} would have no digit left", Role::Fin.cue(cell)),
        Need::House(house, digit) => format!(
            "{} would have no place for {}",
            Role::Fin.cue(house),
            digit.with_article()
        ),
        Need::Constraint(rule) => match context.constraints[rule].kind {
            ConstraintKind::Sum(sum, Origin::Cage(cage)) => {
                format!("{} could not make {}", Role::Fin.cue(cage), sum.total)
            }
            ConstraintKind::Sum(sum, Origin::Found | Origin::Leftover(_)) => format!(
                "{} could not make {}",
                Role::Fin.cue(sum.formula()),
                sum.total
            ),
            ConstraintKind::Sum(_, Origin::Clue(place))
            | ConstraintKind::Propagator(Propagator {
                source: Source::Clue(place),
                ..
            }) => format!(
                "{} could not be filled",
                Role::Fin.cue(&context.position.clues()[place])
            ),
            ConstraintKind::Propagator(Propagator { cells, .. }) => {
                format!("{} could not be neighbors", Role::Fin.cue(cells))
            }
        },
    }
}

fn explain_cases(mut narrator: Narrator, need: Need, proof: &Proof, effect: &Effect) {
    let outcome = match effect.place {
        Some(placed) => format!("puts {placed}"),
        None => format!("rules out {}", listed(effect)),
    };
    introduce_cases(&mut narrator, need, &outcome, effect);

    let cases = narrator.context.ways(need).len();
    let mut ends = Candidates::NONE;
    let mut whole = Frame::default();
    for (branch, number) in proof.branches().zip(1..) {
        let opening = format!("case {number} of {cases}: suppose");
        if let Some(end) = explain_case(&mut narrator, &opening, branch, effect) {
            ends.insert(end);
        }
        if let Some(last) = narrator.story.frames.last() {
            whole.candidates.extend(&last.candidates);
            whole.link_all(last.links.clone());
        }
    }
    if whole.links.len() > MOST_LINKS {
        whole.clear();
    }

    let count = words::number(cases);
    let reason = format!("One of the {count} cases must be true, and each {outcome}.");
    let ways = narrator.context.ways(need);
    narrator.story.gist(match ways.cells().only() {
        Some(cell) => format!("{cell} must be {}.", words::or(ways.digits())),
        None => format!("{} must be {}.", words::or(ways.cells()), ways.digits()),
    });
    let frame = narrator.story.conclude(reason, effect).clear();
    frame.candidates = whole.candidates;
    frame
        .link_all(whole.links)
        .paint(narrator.context.cells_of(need), Role::Base)
        .mark(ways | ends, Role::On)
        .mark(effect.remove, Role::Removed)
        .mark(Candidates::from_iter(effect.place), Role::Placed);
}

/// The nudge, and the frame that says what the cases are and which `outcome` they share.
fn introduce_cases(narrator: &mut Narrator, need: Need, outcome: &str, effect: &Effect) {
    let cells = narrator.context.cells_of(need);
    let ways = narrator.context.ways(need);
    let advice;
    let choice;
    if let Need::House(house, digit) = need {
        let named = Role::Base.cue(house);
        let places = words::or(ways.cells());
        advice = format!("One digit has only a few places in {named}. Try each");
        choice = format!("{named} needs {}, in {places}", digit.with_article());
    } else {
        let named = Role::Base.cue(cells);
        advice = format!("Try each candidate of {named}");
        choice = format!("{named} must be {}", words::or(ways.digits()));
    }
    narrator
        .story
        .nudge(format!(
            "{advice} in turn, and look for a result that they all share."
        ))
        .paint(cells, Role::Base);

    let role = effect.place.map_or(Role::Target, |_| Role::Focus);
    let concerned = (effect.remove | Candidates::from_iter(effect.place)).cells();
    narrator
        .story
        .frame(format!(
            "{choice}. The idea is to show that each case {}.",
            role.cue(outcome)
        ))
        .paint(cells, Role::Base)
        .paint(concerned, role)
        .mark(ways, Role::Base);
}

/// Returns the digit at the end of the branch, if it is what rules out the step's victims.
fn explain_case(
    narrator: &mut Narrator,
    opening: &str,
    branch: &[Inference],
    effect: &Effect,
) -> Option<Candidate> {
    for inference in branch {
        match inference.deduction {
            Deduction::Suppose(supposed) => {
                narrator.story.begin_case(supposed.candidates());
                narrator.suppose(supposed, opening);
            }
            _ => narrator.infer(inference),
        }
    }
    let end = branch.last().and_then(|last| last.deduction.placed());
    let end = end.filter(|_| effect.place.is_none());
    if let Some(end) = end {
        let text = rules_out(narrator.context.position, end, effect.remove);
        narrator.write(text, Cells::NONE, effect.remove);
        narrator.link(Link::weak(end, effect.remove));
    }
    narrator.close();
    end
}

/// Why the digit at the end of a branch removes its rivals, in its own cell or in others.
fn rules_out(position: &Position, end: Candidate, rivals: Candidates) -> String {
    let Candidate { cell, digit } = end;
    let mut sentences = Vec::new();
    let own = rivals.in_cell(cell);
    if !own.is_empty() {
        let verdict = Role::Off.cue(format_args!("{cell} is not {}", any_of(own)));
        sentences.push(format!("Being {digit}, {verdict}."));
    }
    let others = rivals[digit];
    if !others.is_empty() {
        sentences.push(format!(
            "{} {} {cell}{}, so cannot be {digit}.",
            Role::Off.cue(others),
            words::agree(others.len(), "sees", "see"),
            position.rules().peer_note(others, cell.into())
        ));
    }
    sentences.join(" ")
}

/// "1 in r1c9 and r4c1"
fn listed(effect: &Effect) -> String {
    let groups = effect.removal_groups();
    let spelled = groups
        .iter()
        .map(|(digits, cells)| format!("{digits} in {cells}"));
    words::join(spelled, ", and ")
}
