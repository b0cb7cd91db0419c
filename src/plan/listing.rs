//! Every step that a position offers, best first.

use std::collections::{HashMap, HashSet};

use super::Planner;
use super::cost::{cost_under, price};
use super::location::location_of;
use crate::grid::{Candidates, Cell, Digits};
use crate::puzzle::Position;
use crate::step::{Fact, Family, Rating, Step, notation};
use crate::text::{self, Text};

#[derive(Clone)]
pub(crate) struct Listed {
    pub step: Step,
    /// Its conclusion and its location, as text. No two listed steps have the same name, conclusion and location.
    pub conclusion: String,
    pub location: Text,
    /// How many digits it gives, with the singles that follow, beyond those that singles give already.
    pub unlocks: usize,
    /// Singles finish the puzzle after it, and not before.
    pub finishes: bool,
}

impl Planner {
    /// The routine steps, then the step that a hint would show, then the rest by reading cost per unit of progress.
    /// Forcing, which can refute nearly any false candidate, is listed only if nothing else applies.
    pub fn listing(&mut self, position: &Position) -> Vec<Listed> {
        let hint = self.promptly(position).map(|plan| plan.steps[0].clone());
        let is_hinted = hint.is_some();
        let steps = self.every_step(position, hint);
        let mut base = position.clone();
        self.player_marks.settle(&mut base, &mut self.search);
        let mut ranked = Vec::new();
        for step in without_aliases(steps) {
            let mut after = base.clone();
            step.effect.new_in(&base).apply(&mut after);
            self.player_marks.settle(&mut after, &mut self.search);
            let is_first = step.technique.is_routine || (is_hinted && ranked.is_empty());
            let price = if is_first {
                0.0
            } else {
                price(cost_under(self.ceiling(), &step), &base, &after)
            };
            let listed = Listed {
                conclusion: notation::conclusion(&step.effect),
                location: location_of(&step),
                step,
                unlocks: base.empty().len() - after.empty().len(),
                finishes: after.is_solved() && !base.is_solved(),
            };
            ranked.push((price, listed));
        }
        ranked.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        disambiguate(ranked.into_iter().map(|(_, listed)| listed).collect())
    }

    /// The hint, then every other step.
    fn every_step(&mut self, position: &Position, hint: Option<Step>) -> Vec<Step> {
        let mut steps = self.search.every_routine(position);
        steps.extend(self.search.every(position, Rating::HIGHEST));
        if steps.is_empty() {
            steps = self.search.all(position);
        }
        if let Some(hint) = hint {
            steps.retain(|step| step.technique != hint.technique || step.effect != hint.effect);
            steps.insert(0, hint);
        }
        steps
    }
}

/// Keeps one step for each thought: the first, which is the easiest.
fn without_aliases(steps: Vec<Step>) -> Vec<Step> {
    let mut kept: Vec<(Step, HashSet<Fact>, Candidates)> = Vec::new();
    for step in steps {
        let facts: HashSet<Fact> = step.basis().into_iter().collect();
        let refuted = step.effect.refutes(&step.position);
        let is_alias = |(other, other_facts, other_refuted): &(Step, HashSet<Fact>, Candidates)| {
            // The same facts lead no further, or one pattern is seen from its other side, as innies are as outies.
            let says_no_more = !refuted.is_empty()
                && (refuted - *other_refuted).is_empty()
                && *other_facts == facts;
            let is_one_family = step.technique.family == other.technique.family
                && step.technique.family <= Family::Subset;
            says_no_more
                || (step.effect == other.effect
                    && (is_one_family
                        || step.technique == other.technique
                        || *other_facts == facts))
        };
        if !kept.iter().any(is_alias) {
            kept.push((step, facts, refuted));
        }
    }
    kept.into_iter().map(|(step, ..)| step).collect()
}

/// Adds the pattern's cells to rows that would read the same, and drops the rows that still do.
fn disambiguate(mut rows: Vec<Listed>) -> Vec<Listed> {
    let wording = |row: &Listed| {
        (
            row.step.title().in_english(),
            row.conclusion.clone(),
            row.location.in_english(),
        )
    };
    let mut counts: HashMap<_, usize> = HashMap::new();
    for row in &rows {
        *counts.entry(wording(row)).or_default() += 1;
    }
    for row in &mut rows {
        if counts[&wording(row)] > 1 {
            let cells = row.step.candidates().cells();
            row.location = tr!(
                "listing-using",
                location = row.location,
                cells = notation::cells(cells)
            );
        }
    }
    let mut met = HashSet::new();
    rows.retain(|row| met.insert(wording(row)));
    rows
}

/// A search query. A step must match every word: a digit that it places or removes, a cell that it uses, or a part of
/// one of its names.
pub(crate) struct Filter(Vec<String>);

impl Filter {
    pub fn new(text: &str) -> Self {
        Self(text.split_whitespace().map(text::searchable).collect())
    }

    pub fn admits(&self, step: &Step) -> bool {
        self.0.iter().all(|word| matches(word, step))
    }
}

fn matches(word: &str, step: &Step) -> bool {
    let settled = step.effect.settled();
    if let Some(digits) = Digits::parse(word) {
        return digits.is_subset(settled.digits());
    }
    if let Some(cell) = Cell::parse(word) {
        return (settled | step.candidates()).cells().contains(cell);
    }
    let technique = step.technique;
    let names = [
        step.name(),
        step.title(),
        technique.title(),
        technique.id.into(),
        technique.family.title(),
    ];
    names
        .iter()
        .any(|name| text::searchable(&name.to_string()).contains(word))
}
