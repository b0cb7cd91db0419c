//! The bundled puzzles, the course, lessons, drills, practice, the review and the progress file.

mod bundled_puzzles;
mod course;
mod drills;
mod lessons;
mod practice;
mod progress;
mod review;

use jiff::civil::{Date, date};

use super::drill::{Attempt, Drill, Task};
use super::location::{StepLocation, digit_to_follow};
use super::topic::Topic;
use super::verdict::Verdict;
use crate::technique::by_id;

const TODAY: Date = date(2031, 3, 9);

fn topic(id: &str) -> Topic {
    Topic::Technique(by_id(id).unwrap())
}

/// Gives the right answer to each question, and returns the questions.
fn solve(drill: &mut Drill) -> Vec<Task> {
    let mut tasks = Vec::new();
    loop {
        let step = &drill.step;
        let task = drill.task();
        let attempt = match task {
            Task::Digit => Attempt::Digit(digit_to_follow(step).unwrap()),
            Task::Pick(_) => Attempt::Pick(StepLocation::of(step).unwrap()),
            Task::Place => Attempt::Place(step.effect.place.unwrap()),
            Task::Remove => Attempt::Remove(step.effect.remove),
            Task::Total(sum) => Attempt::Total(sum.total),
            Task::Combination => {
                Attempt::Combination(step.effect.struck[0].cells, step.effect.struck[0].digits)
            }
        };
        tasks.push(task);
        match drill.answer(&attempt, "it") {
            Verdict::Right(_) => return tasks,
            Verdict::Onward => assert!(tasks.len() < 3),
            _ => panic!("{:?} is refused at {task:?}", drill.step),
        }
    }
}
