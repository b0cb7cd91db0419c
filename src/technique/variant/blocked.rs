//! Blocked Way: some ways to fill a clue would leave a cell, a house or another clue with nothing.
//!
//! What all the other ways have in common is then true: they do without some marks, or they all have some digit.

use super::clue_step::ClueView;
use super::phrases::{head, spell_ways};
use crate::grid::{Candidate, Candidates, Cells, Digit, Values};
use crate::step::{Effect, Rating, Role, Story, extend_unique};
use crate::technique::local::contradiction::Contradiction;
use crate::technique::local::deduction::{Deduction, LocalConstraint, remove_or_place};
use crate::text::{self, Text};

/// A clue with more ways than this is not gone through.
const MOST_WAYS: usize = 64;
/// Nobody follows more blocked ways than this in one step.
const MOST_BLOCKED: usize = 6;
/// In tenths: the rating for one blocked way, and what each further one adds, or a second clue.
const ONE_WAY: u8 = 30;
const PER_WAY: u8 = 2;
const AGAINST_A_CLUE: u8 = 4;

/// One way to fill the clue.
#[derive(Clone, Copy)]
struct Way {
    digits: Values,
    /// What blocks it, if anything does.
    contradiction: Option<Contradiction>,
}

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let position = view.position;
    let try_out = |digits: Values| {
        let placed = digits.placements().filter(|&placed| position.has(placed));
        let rivals: Candidates = placed.map(|placed| position.rivals(placed)).collect();
        let contradiction = Contradiction::find(position, rivals, rivals.cells());
        Way {
            digits,
            contradiction,
        }
    };
    let ways: Vec<Way> = view
        .few_ways(MOST_WAYS)
        .into_iter()
        .flatten()
        .map(try_out)
        .collect();
    let unblocked: Vec<Way> = ways
        .iter()
        .copied()
        .filter(|way| way.contradiction.is_none())
        .collect();
    if unblocked.is_empty() {
        return Vec::new();
    }
    let mut found = Vec::new();
    let open = view.empty_cells();
    let used_by = |ways: &[Way]| -> Candidates {
        ways.iter()
            .flat_map(|way| way.digits.placements())
            .collect()
    };
    let those = |test: &dyn Fn(&Way) -> bool| Vec::from_iter(ways.iter().copied().filter(test));

    let mut unused = used_by(&ways) - used_by(&unblocked);
    let with = |mark: Candidate| those(&|way| way.digits[mark.cell] == Some(mark.digit));
    while let Some(mark) = unused.iter().min_by_key(|&mark| with(mark).len()) {
        // The marks that only these ways use go with it.
        let others = those(&|way| way.digits[mark.cell] != Some(mark.digit));
        let alike = used_by(&with(mark)) - used_by(&others);
        unused -= alike;
        let effect = remove_or_place(position, alike & *position.candidates());
        found.extend(deduction(view, effect, Premise::With(mark), with(mark)));
    }

    for digit in position.digits_in(open) {
        let spots = position.spots_in(open, digit);
        let mut tried = Vec::new();
        for outside in position.spots(digit) - open {
            let seen = spots & position.peers(outside);
            let without = those(&|way| !way.digits.digits_in(seen).contains(digit));
            if tried.contains(&seen)
                || without.is_empty()
                || without.iter().any(|way| way.contradiction.is_none())
            {
                continue;
            }
            tried.push(seen);
            let effect = match seen.only() {
                Some(cell) => Effect::place(Candidate::new(cell, digit)),
                None => Effect::remove(position.among(position.common_peers(seen) - open, digit)),
            };
            found.extend(deduction(
                view,
                effect,
                Premise::Without(digit, seen),
                without,
            ));
        }
    }
    found
}

/// What the blocked ways of one step have in common, and no other way has.
#[derive(Clone, Copy)]
enum Premise {
    With(Candidate),
    /// None of these cells has the digit.
    Without(Digit, Cells),
}

fn deduction(
    view: ClueView,
    effect: Effect,
    premise: Premise,
    blocked: Vec<Way>,
) -> Option<Deduction> {
    if blocked.len() > MOST_BLOCKED {
        return None;
    }
    let mut contradictions = Vec::new();
    extend_unique(
        &mut contradictions,
        blocked.iter().filter_map(|way| way.contradiction),
    );
    let other_facts = contradictions
        .iter()
        .flat_map(|one| one.facts(view.position))
        .collect();
    let meets_clue = contradictions
        .iter()
        .any(|one| matches!(one, Contradiction::Rule(_)));
    let further_cells = view.empty_cells().len().saturating_sub(2);
    let tenths = ONE_WAY
        + further_cells as u8
        + PER_WAY * (blocked.len() as u8 - 1)
        + AGAINST_A_CLUE * u8::from(meets_clue);
    let size = blocked.len() * (1 + further_cells);

    let question = tr!("blocked-way-question");
    let argument = view.argument(question, move |view, effect, story| {
        explain(view, premise, &blocked, &contradictions, effect, story)
    });
    let deduction = Deduction::new(effect, Rating(tenths), size, argument)?;
    Some(Deduction {
        other_facts,
        ..deduction
    })
}

fn explain(
    view: ClueView,
    premise: Premise,
    blocked: &[Way],
    contradictions: &[Contradiction],
    effect: &Effect,
    story: &mut Story,
) {
    let ClueView { position, clue, .. } = view;
    let noun = clue.kind.noun();
    let (condition, marks, result) = match premise {
        Premise::With(mark) => (
            tr!("blocked-way-with", digit = mark.digit, cell = mark.cell),
            mark.into(),
            tr!("blocked-way-not", cell = mark.cell, digit = mark.digit),
        ),
        Premise::Without(digit, cells) => (
            tr!("blocked-way-without", digit, cells = text::or(cells)),
            Candidates::of(cells, digit),
            tr!("blocked-way-has", noun, digit, cells = text::or(cells)),
        ),
    };
    let all = spell_ways(clue, blocked.iter().map(|way| &way.digits));
    let text = tr!("blocked-way-ways", condition, all, start = head(clue));
    story.frame(text).mark(marks, Role::Focus);
    story.gist(tr!("blocked-way-gist", condition, noun));

    for &contradiction in contradictions {
        let ways = blocked
            .iter()
            .filter(|way| way.contradiction == Some(contradiction));
        let ways = match contradictions.len() {
            1 => tr!("blocked-way-that"),
            _ => spell_ways(clue, ways.map(|way| &way.digits)),
        };
        let (subject, lack) = contradiction.subject_and_lack(position);
        let facts = contradiction.facts(position);
        let at_stake: Candidates = facts.iter().map(|fact| fact.options(position)).collect();
        story
            .frame(tr!(
                "blocked-way-harm",
                ways,
                subject = Role::Fin.cue(subject),
                lack
            ))
            .paint_also(contradiction.cells(position), Role::Fin)
            .mark(at_stake - effect.remove - marks, Role::Fin);
    }
    // The order to place or remove says a lone result well enough.
    let is_lone = effect.settled() == marks;
    story.conclude(if is_lone { Text::EMPTY } else { result }, effect);
}
