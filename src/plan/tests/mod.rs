//! What the planner's tests share: bundled puzzles, and plans for them.

mod listing;
mod planning;
mod presenting;

use std::sync::atomic::Ordering;

use super::*;
use crate::generate::PuzzleKind;
use crate::grid::Candidate;
use crate::grid::{Candidates, Cells, Values};
use crate::learn::bundled;
use crate::puzzle::Position;
use crate::puzzle::Puzzle;
use crate::solve::solutions;
use crate::step::Step;
use crate::step::{Effect, Family, Level, Rating};
use crate::technique::testing::{check, check_colors};
use crate::technique::{Cancel, Effort, Search, by_id, catalog};

fn classics(level: Level, count: usize) -> impl Iterator<Item = Puzzle> {
    bundled::graded(PuzzleKind::Classic, level)
        .into_iter()
        .take(count)
}

fn killers(level: Level, count: usize) -> impl Iterator<Item = Puzzle> {
    bundled::graded(PuzzleKind::Killer, level)
        .into_iter()
        .take(count)
}

fn planner(puzzle: &Puzzle) -> Planner {
    Planner::new(Search::default(), Position::proper(puzzle))
}

fn solution(puzzle: &Puzzle) -> Values {
    solutions(puzzle).proper().unwrap()
}

/// Where singles first run out.
fn stall(puzzle: &Puzzle) -> Position {
    let mut position = Position::proper(puzzle);
    Search::default().settle(&mut position);
    position
}

fn plans(mut planner: Planner, puzzle: &Puzzle) -> Vec<Plan> {
    let mut position = Position::proper(puzzle);
    let mut plans = Vec::new();
    while let Some(plan) = planner.next(&position) {
        position = plan.outcome();
        plans.push(plan);
    }
    plans
}

/// A bundled puzzle whose first plan passes `test`, with that plan.
fn first_plan_that(test: impl Fn(&[Step]) -> bool) -> (Puzzle, Plan) {
    let puzzles = classics(Level::Hard, 100).chain(classics(Level::Expert, 100));
    let mut planned = puzzles
        .filter_map(|puzzle| Some((puzzle.clone(), planner(&puzzle).next(&stall(&puzzle))?)));
    planned.find(|(_, plan)| test(&plan.steps)).unwrap()
}

fn work<'a>(steps: impl IntoIterator<Item = &'a Step>) -> usize {
    steps
        .into_iter()
        .filter(|step| !step.technique.is_routine)
        .count()
}

fn words_of(presented: &PresentedStep) -> String {
    let frames = presented
        .story
        .frames
        .iter()
        .map(|frame| frame.text.clone().without_cues().to_string());
    frames.collect::<Vec<_>>().join(" ")
}
