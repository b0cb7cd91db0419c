//! Supplies the puzzle for a new game without a noticeable wait.

use std::sync::atomic::Ordering;

use jiff::civil::Date;

use super::bundled;
use super::course::mark_mode;
use crate::game::Game;
use crate::generate::{Order, PuzzleKind, Track};
use crate::puzzle::Puzzle;
use crate::step::{Level, Technique};
use crate::technique::Cancel;

/// How many fresh puzzles can be tried before the player notices a wait.
const USUAL_TRIES: u64 = 60;

/// A killer for a hard technique is rare, and slow to try for.
const HARD_TECHNIQUE_TRIES: u64 = 3;

/// The daily puzzle's level, from Monday on.
const WEEK: [Level; 7] = [
    Level::Easy,
    Level::Medium,
    Level::Medium,
    Level::Hard,
    Level::Hard,
    Level::Expert,
    Level::Expert,
];

/// A fresh puzzle if a few tries give one, and otherwise a bundled one in disguise.
pub(crate) fn new_puzzle(order: Order, seed: u64, cancel: &Cancel) -> Option<Puzzle> {
    let mut numbers = (0..tries(order)).take_while(|_| !cancel.load(Ordering::Relaxed));
    let fresh = numbers.find_map(|n| order.attempt(seed, n));
    fresh.or_else(|| bundled(order, seed))
}

/// The whole puzzle that ends a unit of the course.
pub(crate) fn unit_game(technique: &'static Technique, seed: u64, cancel: &Cancel) -> Option<Game> {
    let puzzle = new_puzzle(Order::of_technique(technique), seed, cancel)?;
    let puzzle = puzzle.titled(Some(technique.name()), None);
    let mut game = Game::new(&puzzle, mark_mode(technique));
    game.unit = Some(technique.id.into());
    Some(game)
}

fn tries(order: Order) -> u64 {
    match (order.track(), order.technique) {
        (Track::Variants, None) => order.most_attempts(),
        (Track::Killer, Some(technique)) if technique.rating.level() >= Level::Hard => {
            HARD_TECHNIQUE_TRIES
        }
        _ => USUAL_TRIES,
    }
}

fn bundled(order: Order, seed: u64) -> Option<Puzzle> {
    match (order.level, order.technique) {
        // A disguise keeps the level, and rating a hard killer again would take a second.
        (Some(level), None) if order.track() != Track::Variants => {
            bundled::pick(order.kind, level, seed)
        }
        _ => bundled::disguised(order, seed).next(),
    }
}

pub(crate) fn daily_level(date: Date) -> Level {
    WEEK[date.weekday().to_monday_zero_offset() as usize]
}

/// The same for everyone on one date, and harder as the week goes on.
pub(crate) fn daily(date: Date, kind: PuzzleKind) -> Option<Puzzle> {
    let seed = date.year() as u64 * 1000 + date.day_of_year() as u64;
    let puzzle = bundled::pick(kind, daily_level(date), seed)?;
    Some(puzzle.titled(
        Some(&tr!("daily-title").then(date.to_string()).in_english()),
        None,
    ))
}
