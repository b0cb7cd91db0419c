//! The bundled puzzles, the course, lessons, drills, practice, the review and the progress file.

mod bundled_puzzles;
mod course;
mod drills;
mod lessons;
mod practice;
mod progress;
mod review;

use jiff::civil::{Date, date};

use super::exercise::Exercise;
use super::page::Answer;
use super::topic::Topic;
use crate::technique::by_id;

const TODAY: Date = date(2031, 3, 9);

fn topic(id: &str) -> Topic {
    Topic::Technique(by_id(id).unwrap())
}

/// Gives the right answers to each question, and returns the first of each.
fn solve(exercise: &mut Exercise) -> Vec<Answer> {
    let mut firsts = Vec::new();
    while !exercise.is_over() {
        let Some(question) = exercise.question().cloned() else {
            exercise.turn_page();
            continue;
        };
        firsts.push(question.right[0]);
        for &answer in &question.right[..question.needed] {
            exercise.answer(answer);
        }
        assert!(exercise.was_right, "{}", question.prompt);
    }
    firsts
}
