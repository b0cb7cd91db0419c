//! An independent checker for steps, shared by the tests of every family. It uses no finder's code.

mod domains;
mod linear;
mod premise;
mod proof;
mod refute;
mod swap;
mod tests;

use super::{Effort, Search, by_id, catalog};
use crate::grid::{Candidate, Values};
use crate::puzzle::{Position, Puzzle};
use crate::solve::{self, Solutions};
use crate::step::{Fact, Family, Role, Step, Story};
use crate::text::Piece;
use crate::text::tests::check_portuguese;
use proof::Claim;

/// Reads a puzzle in any format, with its progress, and solves it.
pub(crate) fn setup(text: &str) -> (Position, Values) {
    let puzzle: Puzzle = text.parse().unwrap();
    let Solutions::One(solution) = solve::solutions(&puzzle) else {
        panic!("the puzzle must have one solution")
    };
    (Position::new(&puzzle).assuming_unique(true), solution)
}

/// The best step of a technique in a puzzle's position, after checking all of its steps there.
pub(crate) fn step_of(id: &str, text: &str) -> Step {
    let (position, solution) = setup(text);
    let technique = by_id(id).unwrap();
    for step in Search::default().all_of(technique, &position) {
        check(&step, &[solution]);
    }
    Search::default()
        .next_of(technique, &position)
        .unwrap_or_else(|| panic!("no {id} here"))
}

/// A search that gives up soon, so that every technique can be tried.
pub(super) fn brief() -> Search {
    Search {
        effort: Effort::milliseconds(30),
        ..Search::default()
    }
}

/// A few steps of every technique that applies.
pub(super) fn sample(position: &Position) -> impl Iterator<Item = Step> {
    catalog().flat_map(|technique| brief().all_of(technique, position).into_iter().take(3))
}

/// Panics unless the step keeps every one of `solutions`, follows from its basis, and tells a whole story.
pub(crate) fn check(step: &Step, solutions: &[Values]) {
    let claim = Claim::of(step);
    let mut named = step.effect.remove.iter().chain(step.effect.place);
    assert!(
        named.all(|candidate| step.position.has(candidate)),
        "gone already: {}",
        about(step)
    );
    for solution in solutions {
        check_against(solution, step, &claim.basis);
    }
    assert_eq!(
        claim.swappable.is_some(),
        step.technique.family == Family::Uniqueness,
        "{}",
        about(step)
    );
    if let Err(flaw) = claim.prove() {
        panic!("{flaw:?} with the basis {:?}: {}", claim.basis, about(step));
    }
    check_story(step);
}

fn about(step: &Step) -> String {
    let position = &step.position;
    format!(
        "{step:?} in {} {:?}",
        position.values(),
        position.candidates()
    )
}

fn check_against(solution: &Values, step: &Step, basis: &[Fact]) {
    let effect = &step.effect;
    let holds = |candidate: Candidate| solution[candidate.cell] == Some(candidate.digit);
    let keeps_digits = effect.place.is_none_or(holds) && !effect.remove.iter().any(holds);
    let keeps_combinations = effect
        .struck
        .iter()
        .all(|gone| solution.digits_in(gone.cells) != gone.digits);
    assert!(
        keeps_digits && keeps_combinations,
        "unsound: {}",
        about(step)
    );
    for sum in proof::sums_in(basis).chain(&effect.sums) {
        assert!(sum.holds_in(solution), "false sum {sum}: {}", about(step));
    }
}

fn check_story(step: &Step) {
    let story = step.story();
    assert!(story.frames.len() >= 2, "{step:?} needs frames");
    check_colors(&story);
    let reveals = story
        .nudge
        .candidates
        .iter()
        .any(|(_, role)| matches!(role, Role::Placed | Role::Removed));
    assert!(!reveals, "{step:?} gives itself away in the nudge");
}

/// Panics unless every frame has words in each language, and shows each color that they name.
pub(crate) fn check_colors(story: &Story) {
    for frame in story.frames.iter().chain([&story.nudge]) {
        assert!(!frame.text.is_empty(), "a frame or nudge has no text");
        frame
            .gist
            .iter()
            .chain([&frame.text])
            .for_each(check_portuguese);
        let shown = |role: Role| {
            frame
                .cells
                .iter()
                .chain(&frame.shared)
                .any(|&(cells, painted)| painted == role && !cells.is_empty())
                || frame
                    .candidates
                    .iter()
                    .any(|(marked, painted)| *painted == role && !marked.is_empty())
        };
        for piece in &frame.text.pieces() {
            assert!(
                !matches!(piece, Piece::Cue(role) if !shown(*role)),
                "a color named is not on show: {}",
                frame.text
            );
        }
    }
}
