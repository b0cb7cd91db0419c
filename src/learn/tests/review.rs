//! What the review makes of digits, removals, hints and guesses.

use std::time::Duration;

use crate::game::{Game, MarkMode, MoveKind};
use crate::generate::PuzzleKind;
use crate::grid::{Candidate, Values};
use crate::learn::bundled;
use crate::learn::review::{MoveQuality, Review, review};
use crate::puzzle::Position;
use crate::solve::solutions;
use crate::step::{Level, Step};
use crate::technique::{Effort, Search, by_id};

fn solution_of(game: &Game) -> Values {
    solutions(game.puzzle()).proper().unwrap()
}

fn review_of(game: &Game) -> Review {
    review(game, &solution_of(game), Effort::default())
}

fn appraisals(game: &Game) -> Vec<MoveQuality> {
    review_of(game)
        .moments
        .into_iter()
        .map(|moment| moment.quality)
        .collect()
}

/// A game that needs an X-Wing now, which removes several marks and opens a single, and that step.
fn stuck() -> (Game, Step) {
    let next = |position: &Position| Search::default().next(position).unwrap();
    let games = bundled::positions(by_id("x-wing").unwrap())
        .into_iter()
        .map(|puzzle| Game::new(&puzzle, MarkMode::Automatic));
    let mut stalls = games.map(|game| (next(&game.position()), game));
    let (step, game) = stalls
        .find(|(step, _)| {
            step.effect.remove.len() > 1 && next(&step.outcome()).technique.is_routine
        })
        .unwrap();
    (game, step)
}

#[test]
fn a_wrong_digit_is_a_mistake_even_if_taken_back_and_a_single_is_sound() {
    let puzzle = bundled::graded(PuzzleKind::Classic, Level::Easy).remove(0);
    let mut game = Game::new(&puzzle, MarkMode::Automatic);
    let solution = solution_of(&game);
    let wrong = game
        .position()
        .candidates()
        .iter()
        .find(|mark| solution[mark.cell] != Some(mark.digit));
    game.place(wrong.unwrap());
    game.undo();
    game.place(
        puzzle
            .steps()
            .unwrap()
            .next()
            .unwrap()
            .effect
            .place
            .unwrap(),
    );
    assert!(
        matches!(&appraisals(&game)[..], [MoveQuality::Mistake(why), MoveQuality::Sound(_)] if !why.is_empty())
    );
}

#[test]
fn the_strikes_of_one_step_are_one_sound_moment_and_a_true_candidate_is_a_mistake() {
    let (mut game, step) = stuck();

    for mark in step.effect.remove.iter() {
        game.strike(mark.into());
    }
    let cell = game.position().empty().last().unwrap();
    game.strike(Candidate::new(cell, solution_of(&game)[cell].unwrap()).into());
    let review = review_of(&game);
    assert_eq!(review.moments[0].effect.remove, step.effect.remove);
    assert!(
        matches!(&appraisals(&game)[..], [MoveQuality::Sound(steps), MoveQuality::Mistake(_)] if steps[0].technique == step.technique)
    );
}

#[test]
fn hints_count_whether_applied_or_only_read() {
    let (mut game, step) = stuck();
    game.apply(
        MoveKind::Hint("x-wing".into()),
        std::slice::from_ref(&step.effect),
    );
    let next = Search::default().next(&game.position()).unwrap();
    game.note_hint(next.technique);
    game.apply(MoveKind::Mark, &[next.effect]);
    assert!(matches!(
        appraisals(&game)[..],
        [MoveQuality::Hinted(_), MoveQuality::Hinted(_)]
    ));
    let first = review_of(&game).weaknesses[0];
    assert_eq!((first.technique, first.hints), (step.technique, 1));
}

#[test]
fn a_right_digit_is_sound_only_where_a_step_or_two_lead_to_it() {
    for level in [Level::Easy, Level::Hard] {
        let start = Game::new(
            &bundled::graded(PuzzleKind::Classic, level)[0],
            MarkMode::Automatic,
        );
        let singles = Search::default().every_routine(&start.position());
        for answer in solution_of(&start)
            .placements()
            .filter(|answer| start.position().has(*answer))
        {
            let mut game = start.clone();
            game.place(answer);
            let is_single = singles.iter().any(|step| step.effect.place == Some(answer));
            assert_eq!(
                matches!(appraisals(&game)[0], MoveQuality::Sound(_)),
                is_single,
                "{answer}"
            );
        }
    }
    // The step can be made in the head.
    let (mut game, step) = stuck();
    game.place(
        Search::default()
            .next(&step.outcome())
            .unwrap()
            .effect
            .place
            .unwrap(),
    );
    assert!(
        matches!(&appraisals(&game)[0], MoveQuality::Sound(steps) if steps[0].technique == step.technique)
    );
}

#[test]
fn the_advice_is_what_stopped_the_player_and_not_the_singles_around_it() {
    let (mut game, step) = stuck();
    game.time = Duration::from_secs(300);
    let named = |game: &Game| -> Vec<_> {
        review_of(game)
            .weaknesses
            .iter()
            .map(|weakness| weakness.technique)
            .collect()
    };
    assert_eq!(named(&game), [step.technique]);

    let is_lucky = |answer: &Candidate| {
        let mut trial = game.clone();
        trial.place(*answer) && matches!(appraisals(&trial)[0], MoveQuality::Lucky)
    };
    let guess = solution_of(&game)
        .placements()
        .filter(|answer| game.position().has(*answer))
        .find(is_lucky);
    game.place(guess.unwrap());
    assert_eq!(named(&game), [step.technique]);
}
