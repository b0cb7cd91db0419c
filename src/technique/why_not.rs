//! Why a candidate cannot be right.

use super::catalog::entries;
use super::{Analysis, Search, Want, catalog, forcing};
use crate::grid::{Candidate, Position};
use crate::step::{Family, Level, Step, Technique};

impl Search {
    /// The shortest explanation found for a false `candidate`: steps in order, of which the last refutes it.
    /// Empty if none is found, or if the position does not have the candidate.
    pub fn why_not(&mut self, position: &Position, candidate: Candidate) -> Vec<Step> {
        if !position.has(candidate) {
            return Vec::new();
        }
        let Some(direct) = self.best(position, Want::Against(candidate)) else {
            return self
                .roundabout(position, candidate, usize::MAX)
                .unwrap_or_default();
        };
        if is_easy(direct.technique) {
            return vec![direct];
        }
        // "Suppose it were" answers the question more plainly than an advanced pattern does, unless it is much longer.
        let supposed = is_pattern(direct.technique).then(|| {
            self.using(is_plain_forcing, |search| {
                search.best(position, Want::Against(candidate))
            })
        });
        let direct = supposed
            .flatten()
            .filter(|supposed| burden(supposed) < 3 * burden(&direct))
            .unwrap_or(direct);
        // Only a nested supposition is harder to follow than advanced patterns are.
        let allowed = if forcing::is_nested(&direct) {
            is_pattern
        } else {
            is_easy
        };
        let run = self.using(allowed, |search| {
            search.roundabout(position, candidate, burden(&direct))
        });
        run.unwrap_or_else(|| vec![direct])
    }

    /// The steps of the path that it takes to refute `candidate`, unless their burden is over `limit`.
    fn roundabout(
        &mut self,
        position: &Position,
        candidate: Candidate,
        limit: usize,
    ) -> Option<Vec<Step>> {
        let mut path = self.path_against(position, candidate)?;
        let mut needed = vec![path.pop()?];
        // Finding a nested proof again would cost too much, and it leans on most of what went before.
        while let Some(step) = path.pop_if(|step| !forcing::is_nested(step)) {
            match self.replay(&needed, &step.position, candidate) {
                Some(without) => needed = without,
                None => needed.insert(0, step),
            }
            if limit < usize::MAX && needed.len() * LEAST_BURDEN > limit {
                return None;
            }
        }
        path.append(&mut needed);
        (limit == usize::MAX || path.iter().map(burden).sum::<usize>() <= limit).then_some(path)
    }

    /// Hint after hint, until one of them or some easy step refutes `candidate`.
    fn path_against(&mut self, position: &Position, candidate: Candidate) -> Option<Vec<Step>> {
        let (mut position, mut path) = (position.clone(), Vec::new());
        while position.has(candidate) {
            let last = self.using(is_easy, |search| {
                search.best(&position, Want::Against(candidate))
            });
            let step = last.or_else(|| self.next(&position))?;
            step.effect.apply(&mut position);
            path.push(step);
        }
        (position.value(candidate.cell) != Some(candidate.digit)).then_some(path)
    }

    /// The same `steps` taken from another position, if they still follow there and still refute `candidate`.
    fn replay(
        &mut self,
        steps: &[Step],
        position: &Position,
        candidate: Candidate,
    ) -> Option<Vec<Step>> {
        let (mut position, mut replayed) = (position.clone(), Vec::new());
        for step in steps {
            let again = self.find_again(step, &position, candidate)?;
            again.effect.apply(&mut position);
            replayed.push(again);
            if !position.has(candidate) {
                return Some(replayed);
            }
        }
        None
    }

    /// A step like `step` in `position`. One single may stand in for another.
    fn find_again(
        &mut self,
        step: &Step,
        position: &Position,
        candidate: Candidate,
    ) -> Option<Step> {
        let (wanted, technique) = (&step.effect, step.technique);
        let is_alike = |other: &Technique| {
            other == technique
                || (other.family, technique.family) == (Family::Single, Family::Single)
        };
        let alike: Vec<_> = entries()
            .iter()
            .copied()
            .filter(|entry| is_alike(&entry.technique))
            .collect();
        let target = match wanted.refutes(&step.position).contains(candidate) {
            true => Some(candidate),
            false => wanted.remove.iter().find(|&removed| position.has(removed)),
        };
        self.run(
            &alike,
            &Analysis::new(position),
            target.map_or(Want::All, Want::Against),
        )
        .find(|Step { effect, .. }| {
            target.is_some()
                || (effect.place.is_some() && effect.place == wanted.place)
                || effect.sums.iter().any(|sum| wanted.sums.contains(sum))
                || effect
                    .struck
                    .iter()
                    .any(|struck| wanted.struck.contains(struck))
        })
    }

    /// Does `work` with only the `allowed` techniques.
    fn using<T>(
        &mut self,
        allowed: fn(&Technique) -> bool,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = self.left_out.len();
        self.left_out
            .extend(catalog().filter(|technique| !allowed(technique)));
        let result = work(self);
        self.left_out.truncate(before);
        result
    }
}

fn is_easy(technique: &Technique) -> bool {
    technique.rating.level() <= Level::Hard
}

fn is_pattern(technique: &Technique) -> bool {
    technique.family != Family::Forcing
}

/// Those that suppose the candidate itself, and follow it to a clash.
fn is_plain_forcing(technique: &Technique) -> bool {
    matches!(technique.id, "nishio" | "forcing-net")
}

/// Hardly any step is told in fewer words.
const LEAST_BURDEN: usize = 25;

/// How much there is to read. Words under a supposition count double: nothing that they say may be written down.
fn burden(step: &Step) -> usize {
    let words: usize = step
        .text()
        .iter()
        .map(|frame| frame.split_whitespace().count())
        .sum();
    if is_pattern(step.technique) {
        words
    } else {
        2 * words
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Values;
    use crate::technique::testing::{check, setup};

    const PUZZLE: &str =
        "..65.1.8.2.........53.4....4.5..2....9.315.6....9..8.7....5.91.........8.7.1.84..";

    /// Explains every `stride`th false candidate, and checks that each step starts where the one before ended.
    fn explanations(search: &Search, stride: usize) -> Vec<Vec<Step>> {
        let (start, solution) = setup(PUZZLE);
        let explain = |candidate| {
            let (steps, mut position) = (search.clone().why_not(&start, candidate), start.clone());
            for step in &steps {
                assert!(
                    position.has(candidate) && step.position.candidates() == position.candidates()
                );
                check(step, &[solution]);
                position = step.outcome();
            }
            assert!(!position.has(candidate), "{candidate} is not explained");
            steps
        };
        start
            .candidates()
            .iter()
            .filter(|&candidate| !holds(&solution, candidate))
            .step_by(stride)
            .map(explain)
            .collect()
    }

    fn holds(solution: &Values, candidate: Candidate) -> bool {
        solution[candidate.cell] == Some(candidate.digit)
    }

    #[test]
    fn false_candidates_are_explained_by_a_pattern_or_a_supposition() {
        let found = explanations(&Search::default(), 5);
        assert!(
            found
                .iter()
                .any(|steps| matches!(&steps[..], [step] if is_pattern(step.technique)))
        );
        assert!(
            found
                .iter()
                .any(|steps| matches!(&steps[..], [step] if !is_pattern(step.technique)))
        );
    }

    #[test]
    fn a_run_of_steps_keeps_only_those_it_needs() {
        let (start, _) = setup(PUZZLE);
        let left_out = catalog().filter(|technique| !is_easy(technique)).collect();
        let mut search = Search {
            left_out,
            ..Search::default()
        };
        let path: Vec<_> = search.path(&start).collect();
        let (last, before) = path.split_last().unwrap();
        let candidate = last.effect.refutes(&last.position).iter().next().unwrap();
        let steps = search.why_not(&start, candidate);
        assert!(!steps.last().unwrap().outcome().has(candidate));
        assert!(steps.len() <= before.len(), "{steps:?} of {path:?}");
    }

    #[test]
    fn a_true_candidate_has_no_explanation() {
        let (start, solution) = setup(PUZZLE);
        let candidate = start
            .candidates()
            .iter()
            .find(|&candidate| holds(&solution, candidate))
            .unwrap();
        assert!(Search::default().why_not(&start, candidate).is_empty());
    }
}
