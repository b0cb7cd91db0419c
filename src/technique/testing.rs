//! An independent checker for steps, shared by the tests of every family.

use super::{Search, by_id};
use crate::grid::{Candidate, Candidates, Digits, Position, Puzzle, Values};
use crate::solve::{self, Solutions};
use crate::step::{Fact, Family, Piece, Role, Step};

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
    let ((position, solution), technique) = (setup(text), by_id(id).unwrap());
    for step in Search::default().all_of(technique, &position) {
        check(&step, &[solution]);
    }
    Search::default()
        .next_of(technique, &position)
        .unwrap_or_else(|| panic!("no {id} here"))
}

/// Panics unless the step keeps every one of `solutions`, follows from its basis, and tells a whole story.
pub(crate) fn check(step: &Step, solutions: &[Values]) {
    let (position, effect) = (&step.position, &step.effect);
    let about = || {
        format!(
            "{step:?} in {} {:?}",
            position.values(),
            position.candidates()
        )
    };
    assert!(
        effect
            .remove
            .iter()
            .chain(effect.place)
            .all(|named| position.has(named)),
        "gone already: {}",
        about()
    );
    let basis = step.basis();
    for solution in solutions {
        let holds = |candidate: Candidate| solution[candidate.cell] == Some(candidate.digit);
        assert!(
            effect.place.is_none_or(holds) && !effect.remove.iter().any(holds),
            "unsound: {}",
            about()
        );
        let stated = basis.iter().filter_map(|fact| {
            if let Fact::Sum(sum) = fact {
                Some(sum)
            } else {
                None
            }
        });
        for sum in stated.chain(&effect.sums) {
            assert_eq!(
                solution.sum_of(sum.cells) - solution.sum_of(sum.minus),
                sum.total,
                "false sum: {}",
                about()
            );
        }
        assert!(
            effect
                .struck
                .iter()
                .all(|gone| solution.digits_in(gone.cells) != gone.digits),
            "unsound: {}",
            about()
        );
    }
    assert_eq!(
        step.pattern.assumes_unique().is_some(),
        step.technique.family == Family::Uniqueness,
        "{}",
        about()
    );
    if step.pattern.assumes_unique().is_none() {
        assert!(!basis.is_empty(), "no basis: {}", about());
        assert!(
            position.is_killer() || follows(step, &basis),
            "does not follow from {basis:?}: {}",
            about()
        );
    }
    check_story(step);
}

fn check_story(step: &Step) {
    let story = step.story();
    assert!(story.frames.len() >= 2, "{step:?} needs frames");
    for frame in story.frames.iter().chain([&story.nudge]) {
        assert!(
            !frame.text.0.is_empty(),
            "{step:?} has a frame or nudge with no text"
        );
        let shown = |role: Role| {
            frame
                .cells
                .iter()
                .any(|&(cells, painted)| painted == role && !cells.is_empty())
                || frame
                    .candidates
                    .iter()
                    .any(|(marked, painted)| *painted == role && !marked.is_empty())
        };
        for piece in &frame.text.0 {
            assert!(
                !matches!(piece, Piece::Cue(role) if !shown(*role)),
                "{step:?} names a color not on show: {}",
                frame.text
            );
        }
    }
    let reveals = story
        .nudge
        .candidates
        .iter()
        .any(|(_, role)| matches!(role, Role::Placed | Role::Removed));
    assert!(!reveals, "{step:?} gives itself away in the nudge");
}

/// Is denying any conclusion impossible, given only the basis and that rivals exclude each other?
fn follows(step: &Step, basis: &[Fact]) -> bool {
    let position = &step.position;
    let options = |fact: &Fact| match *fact {
        Fact::Cell(cell) => position.among(cell, Digits::ALL),
        Fact::House(house, digit) => position.among(house, digit),
        Fact::Sum(_) => Candidates::NONE,
    };
    let facts: Vec<_> = basis.iter().map(options).collect();
    let alive = *position.candidates();
    facts.iter().all(|fact| !fact.is_empty())
        && step
            .effect
            .place
            .is_none_or(|placed| !satisfiable(position, &facts, alive - placed))
        && step
            .effect
            .remove
            .iter()
            .all(|removed| !satisfiable_with(position, &facts, alive, removed))
}

fn satisfiable(position: &Position, facts: &[Candidates], mut alive: Candidates) -> bool {
    let Some(options) = facts
        .iter()
        .map(|&fact| fact & alive)
        .min_by_key(Candidates::len)
    else {
        return true;
    };
    options.iter().any(|choice| {
        alive.remove(choice);
        satisfiable_with(position, facts, alive, choice)
    })
}

fn satisfiable_with(
    position: &Position,
    facts: &[Candidates],
    alive: Candidates,
    choice: Candidate,
) -> bool {
    let rest: Vec<_> = facts
        .iter()
        .filter(|fact| !fact.contains(choice))
        .copied()
        .collect();
    satisfiable(position, &rest, alive - position.rivals(choice))
}
