//! Blocked Way: some ways to fill a clue would leave a cell, a house or another clue with nothing.
//!
//! A candidate is false if only such blocked ways are possible along with it.

use super::clue_step::ClueView;
use super::phrases::{reading, spell_ways};
use crate::grid::{Candidates, Values, words};
use crate::step::{Effect, Rating, Role, Story, extend_unique};
use crate::technique::chain::digits_in_cells;
use crate::technique::local::contradiction::Contradiction;
use crate::technique::local::deduction::{Deduction, LocalConstraint};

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
    /// The candidates that cannot be true along with it.
    rivals: Candidates,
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
            rivals,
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
    let ruled_out_by_all = |ways: &[Way]| {
        ways.iter()
            .fold(*position.candidates(), |all, way| all & way.rivals)
    };
    let ways_with = |victim| {
        ways.iter()
            .filter(|way| !way.rivals.contains(victim))
            .count()
    };

    let mut victims = ruled_out_by_all(&unblocked) - ruled_out_by_all(&ways);
    let mut found = Vec::new();
    while let Some(victim) = victims.iter().min_by_key(|&victim| ways_with(victim)) {
        let (others, blocked): (Vec<Way>, Vec<Way>) =
            ways.iter().partition(|way| way.rivals.contains(victim));
        // Only victims that need these very ways can share the explanation.
        let alike = ruled_out_by_all(&others)
            - blocked.iter().map(|way| way.rivals).collect::<Candidates>();
        victims -= alike;
        if blocked.len() <= MOST_BLOCKED {
            found.extend(deduction(view, alike, blocked));
        }
    }
    found
}

fn deduction(view: ClueView, victims: Candidates, blocked: Vec<Way>) -> Option<Deduction> {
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

    let question = "Would some way to fill it take too much from the cells nearby?";
    let argument = view.argument(question, move |view, effect, story| {
        explain(view, &blocked, &contradictions, effect, story)
    });
    let deduction = Deduction::new(Effect::remove(victims), Rating(tenths), size, argument)?;
    Some(Deduction {
        other_facts,
        ..deduction
    })
}

fn explain(
    view: ClueView,
    blocked: &[Way],
    contradictions: &[Contradiction],
    effect: &Effect,
    story: &mut Story,
) {
    let ClueView { position, clue, .. } = view;
    let Some(victim) = effect.remove.iter().next() else {
        return;
    };
    let supposed = Role::Target.cue(format_args!(
        "{} in {}",
        victim.digit.with_article(),
        victim.cell
    ));
    let (noun, all) = (
        clue.kind.noun(),
        spell_ways(clue, blocked.iter().map(|way| &way.digits)),
    );
    story
        .frame(format!(
            "With {supposed}, the {noun} could only be {all}, read {}.",
            reading(clue)
        ))
        .paint_also(effect.remove.cells(), Role::Target)
        .mark(effect.remove, Role::On);
    let (count, are) = (
        words::count(blocked.len(), "way"),
        words::agree(blocked.len(), "is", "are"),
    );
    story.gist(format!(
        "That needs {count} of the {noun}, which {are} blocked."
    ));

    for &contradiction in contradictions {
        let ways = blocked
            .iter()
            .filter(|way| way.contradiction == Some(contradiction));
        let ways = spell_ways(clue, ways.map(|way| &way.digits));
        let (subject, lack) = contradiction.subject_and_lack(position);
        let at_stake: Candidates = contradiction
            .facts(position)
            .iter()
            .map(|fact| fact.options(position))
            .collect();
        story
            .frame(format!(
                "But {ways} would leave {} {lack}.",
                Role::Fin.cue(subject)
            ))
            .paint_also(contradiction.cells(position), Role::Fin)
            .mark(at_stake - effect.remove, Role::Fin);
    }
    let others = effect.remove - victim;
    let reason =
        (!others.is_empty()).then(|| format!("{} would need the same.", digits_in_cells(&others)));
    story.conclude(reason.unwrap_or_default(), effect);
}
