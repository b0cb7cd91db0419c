//! Explains a proof: the idea first, then one branch at a time.

use super::constraint::{ConstraintKind, Origin};
use super::links::MOST_LINKS;
use super::narration_context::NarrationContext;
use super::narrator::Narrator;
use super::proof::Proof;
use super::trail::{Deduction, Inference, Need, Supposition};
use crate::grid::{Candidate, Candidates, Cells};
use crate::puzzle::Position;
use crate::rules::{Propagator, Source};
use crate::step::{Effect, Frame, Link, Role, Story};
use crate::technique::local::phrases::any_of;
use crate::text::{self, Text};

pub(super) fn explain(proof: &Proof, position: &Position, effect: &Effect, story: &mut Story) {
    let narrator = Narrator::new(NarrationContext::new(position, &proof.constraints), story);
    match proof.cases {
        Some(need) => explain_cases(narrator, need, proof, effect),
        None => explain_contradiction(narrator, proof, effect),
    }
}

/// Says how many steps a proof has, and names a few things that it shows on its way.
pub(super) fn outline(proof: &Proof) -> Text {
    const MOST_NAMED: usize = 5;

    let (mut depth, mut trials) = (0, 0);
    let mut landmarks = Vec::new();
    for inference in &proof.inferences {
        match inference.deduction {
            Deduction::Suppose(_) if proof.cases.is_none() => depth += 1,
            Deduction::Reject(supposed) => {
                (depth, trials) = (depth - 1, trials + 1);
                let landmark = tr!(
                    "cannot-be",
                    cells = supposed.cell,
                    digits = any_of(supposed.digits)
                );
                landmarks.extend((depth == 1).then_some(landmark));
            }
            Deduction::Place(placed, _) if depth == 1 && !proof.is_nested() => {
                landmarks.push(tr!("cell-is", cell = placed.cell, digit = placed.digit));
            }
            _ => {}
        }
    }

    if proof.cases.is_some() {
        landmarks.extend(proof.branches().filter_map(end_of_case));
    }

    let length = tr!("forcing-length", trials, steps = proof.inferences.len());
    if proof.cases.is_none() && landmarks.len() > MOST_NAMED {
        landmarks.drain(MOST_NAMED - 1..landmarks.len() - 1);
        landmarks[MOST_NAMED - 1] = tr!("forcing-in-the-end", landmark = landmarks[MOST_NAMED - 1]);
    }
    length.then(
        (!landmarks.is_empty()).then(|| tr!("forcing-landmarks", landmarks = text::and(landmarks))),
    )
}

/// "1 in r2c3 leads to 4 in r8c5"
fn end_of_case(branch: &[Inference]) -> Option<Text> {
    let Deduction::Suppose(supposed) = branch.first()?.deduction else {
        return None;
    };
    let last = branch.iter().rev().find_map(|it| match it.deduction {
        Deduction::Place(placed, _) => Some(placed),
        _ => None,
    })?;
    let digits = text::or(supposed.digits);
    Some(tr!("forcing-leads-to", digits, cell = supposed.cell, last))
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

    let is_nested = proof.is_nested();
    let opening = |claim| {
        if is_nested {
            tr!("forcing-first-trial", claim)
        } else {
            tr!("suppose", claim)
        }
    };
    narrator.suppose(supposed, opening);
    for inference in rest {
        narrator.infer(inference);
    }

    let cell = supposed.cell;
    let reason = tr!(
        "forcing-refuted",
        is_nested,
        cell,
        digits = any_of(supposed.digits)
    );
    narrator
        .story
        .gist(idea(&narrator.context, supposed, broken));
    narrator.story.conclude(reason, effect);
}

/// The nudge, and the frame that says which need will be `broken`.
fn introduce_trial(narrator: &mut Narrator, proof: &Proof, supposed: Supposition, broken: Need) {
    let cell = supposed.cell;
    let named = Role::Base.cue(cell);

    narrator
        .story
        .nudge(advice(proof, supposed, named))
        .paint(cell, Role::Base);

    let idea = idea(&narrator.context, supposed, broken);
    narrator
        .story
        .frame(tr!("forcing-idea", idea))
        .paint(narrator.context.cells_of(broken), Role::Fin)
        .paint(cell, Role::Base)
        .mark(supposed.candidates(), Role::On);
}

fn idea(context: &NarrationContext, supposed: Supposition, broken: Need) -> Text {
    let named = Role::Base.cue(supposed.cell);
    tr!(
        "forcing-would-fail",
        cell = named,
        digits = any_of(supposed.digits),
        failure = describe_failure(context, broken)
    )
}

/// How to go on from a supposition.
fn advice(proof: &Proof, supposed: Supposition, cell: Text) -> Text {
    let is_of_that_digit =
        |need: &Need| matches!(need, Need::House(_, digit) if supposed.digits == (*digit).into());
    if proof.is_nested() {
        tr!("forcing-nested-nudge", cell)
    } else if proof.needs().iter().all(is_of_that_digit) {
        tr!("forcing-digit-nudge", cell)
    } else {
        tr!("forcing-nudge", cell)
    }
}

/// What it would mean for a need to fail.
fn describe_failure(context: &NarrationContext, need: Need) -> Text {
    match need {
        Need::Cell(cell) => tr!("forcing-cell-fails", cell = Role::Fin.cue(cell)),
        Need::House(house, digit) => {
            tr!("forcing-house-fails", house = Role::Fin.cue(house), digit)
        }
        Need::Constraint(rule) => match context.constraints[rule].kind {
            ConstraintKind::Sum(sum, Origin::Cage(cage)) => {
                tr!(
                    "forcing-sum-fails",
                    cells = Role::Fin.cue(cage),
                    total = sum.total
                )
            }
            ConstraintKind::Sum(sum, Origin::Found | Origin::Leftover(_)) => tr!(
                "forcing-sum-fails",
                cells = Role::Fin.cue(sum.formula()),
                total = sum.total
            ),
            ConstraintKind::Sum(_, Origin::Clue(place))
            | ConstraintKind::Propagator(Propagator {
                source: Source::Clue(place),
                ..
            }) => tr!(
                "forcing-clue-fails",
                clue = Role::Fin.cue(&context.position.clues()[place])
            ),
            ConstraintKind::Propagator(Propagator { cells, .. }) => {
                tr!("forcing-neighbors-fail", cells = Role::Fin.cue(cells))
            }
        },
    }
}

fn explain_cases(mut narrator: Narrator, need: Need, proof: &Proof, effect: &Effect) {
    let outcome = match effect.place {
        Some(placed) => tr!("forcing-puts", placed),
        None => tr!("forcing-rules-out", removals = listed(effect)),
    };
    introduce_cases(&mut narrator, need, &outcome, effect);

    let cases = narrator.context.ways(need).len();
    let mut ends = Candidates::NONE;
    let mut whole = Frame::default();
    for (branch, number) in proof.branches().zip(1..) {
        let opening = |claim| tr!("forcing-case", number, cases, claim);
        if let Some(end) = explain_case(&mut narrator, opening, branch, effect) {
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

    let count = cases;
    let reason = tr!("forcing-cases-reason", count, outcome);
    let ways = narrator.context.ways(need);
    narrator.story.gist(match ways.cells().only() {
        Some(cell) => tr!("must-be", cells = cell, digits = text::or(ways.digits())),
        None => tr!(
            "pincers-gist",
            ends = text::or(ways.cells()),
            digit = ways.digits()
        ),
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
fn introduce_cases(narrator: &mut Narrator, need: Need, outcome: &Text, effect: &Effect) {
    let cells = narrator.context.cells_of(need);
    let ways = narrator.context.ways(need);
    let advice;
    let choice;
    if let Need::House(house, digit) = need {
        let named = Role::Base.cue(house);
        let places = text::or(ways.cells());
        advice = tr!("forcing-house-nudge", house = named);
        choice = tr!("forcing-house-choice", house = named, digit, places);
    } else {
        let named = Role::Base.cue(cells);
        advice = tr!("forcing-cell-nudge", cells = named);
        choice = tr!(
            "blossom-cell-stem",
            cells = named,
            digits = text::or(ways.digits())
        );
    }
    narrator.story.nudge(advice).paint(cells, Role::Base);

    let role = effect.place.map_or(Role::Target, |_| Role::Focus);
    let concerned = (effect.remove | Candidates::from_iter(effect.place)).cells();
    narrator
        .story
        .frame(tr!(
            "forcing-cases-idea",
            choice,
            outcome = role.cue(outcome)
        ))
        .paint(cells, Role::Base)
        .paint(concerned, role)
        .mark(ways, Role::Base);
}

/// Returns the digit at the end of the branch, if it is what rules out the step's victims.
fn explain_case(
    narrator: &mut Narrator,
    opening: impl Fn(Text) -> Text,
    branch: &[Inference],
    effect: &Effect,
) -> Option<Candidate> {
    for inference in branch {
        match inference.deduction {
            Deduction::Suppose(supposed) => {
                narrator.story.begin_case(supposed.candidates());
                narrator.suppose(supposed, &opening);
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
fn rules_out(position: &Position, end: Candidate, rivals: Candidates) -> Text {
    let Candidate { cell, digit } = end;
    let mut sentences = Vec::new();
    let own = rivals.in_cell(cell);
    if !own.is_empty() {
        let verdict = Role::Off.cue(tr!("cells-are-not", cells = cell, digit = any_of(own)));
        sentences.push(tr!("forcing-being", digit, verdict));
    }
    let others = rivals[digit];
    if !others.is_empty() {
        sentences.push(tr!(
            "forcing-sees-end",
            cells = Role::Off.cue(others),
            cell,
            how = position.rules().peer_note(others, cell.into()),
            digit
        ));
    }
    Text::join(sentences, " ")
}

/// "1 in r1c9 and r4c1"
fn listed(effect: &Effect) -> Text {
    let groups = effect.removal_groups();
    let spelled = groups
        .iter()
        .map(|(digits, cells)| tr!("digit-in-cell", digit = digits, cell = cells));
    text::clauses(spelled)
}
