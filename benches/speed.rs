//! The figures of docs/performance.md, on puzzles that Ninefold generates: `cargo bench`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use common::{DOWN, PATIENCE, PROGRAM, Terminal, UP};
use ninefold::Puzzle;
use serde::Deserialize;
use serde_json::{Value, json};

const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];

fn file(kind: &str, level: &str) -> String {
    format!("{}/puzzles/{kind}/{level}.ron", env!("CARGO_MANIFEST_DIR"))
}

/// What the program prints, a JSON object a line.
fn objects(arguments: &[&str]) -> Vec<Value> {
    let output = Command::new(PROGRAM).args(arguments).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn puzzles(kind: &str, level: &str) -> Vec<Puzzle> {
    let objects = objects(&["convert", &file(kind, level), "--to", "json"]);
    objects
        .iter()
        .map(|object| object.to_string().parse().unwrap())
        .collect()
}

fn per_second<T>(puzzles: &[Puzzle], work: impl Fn(&Puzzle) -> T) -> f64 {
    let (start, mut done) = (Instant::now(), 0);
    while start.elapsed() < Duration::from_millis(500) {
        puzzles
            .iter()
            .for_each(|puzzle| drop(black_box(work(puzzle))));
        done += puzzles.len();
    }
    done as f64 / start.elapsed().as_secs_f64()
}

/// The given percentiles, in milliseconds.
fn spread(mut times: Vec<Duration>, percentiles: [usize; 2]) -> [f64; 2] {
    times.sort();
    percentiles.map(|percentile| times[(times.len() - 1) * percentile / 100].as_secs_f64() * 1000.0)
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn hint_times(puzzle: &Puzzle) -> Vec<Duration> {
    let mut steps = puzzle.steps().unwrap();
    std::iter::from_fn(|| {
        Some(Instant::now()).and_then(|start| {
            steps
                .next()
                .map(|step| black_box(step.text()))
                .map(|_| start.elapsed())
        })
    })
    .collect()
}

/// The times of `hint --plan`, as a program of its own, wherever singles run out on the way through a collection.
fn plan_times(kind: &str, level: &str) -> Vec<Duration> {
    let file = file(kind, level);
    let puzzles = objects(&["convert", &file, "--to", "json"]);
    let solutions = objects(&["explain", "--plan", "--json", &file]);
    let mut times = Vec::new();
    for (puzzle, solution) in puzzles.into_iter().zip(solutions) {
        let mut progress = Progress::of(puzzle);
        let steps = solution["steps"].as_array().unwrap();
        for plan in steps.split_inclusive(|step| step["place"] != json!([])) {
            if plan.len() > 1 {
                let position = progress.0.to_string();
                times.push(timed(|| {
                    drop(objects(&["hint", "--plan", "--json", &position]))
                }));
            }
            plan.iter().for_each(|step| progress.apply(step));
        }
    }
    times
}

/// A puzzle in JSON, with steps applied to it.
struct Progress(Value);

impl Progress {
    fn of(mut puzzle: Value) -> Self {
        puzzle["values"] = puzzle["givens"].clone();
        puzzle["candidates"] = json!(vec!["123456789"; 81]);
        puzzle["sums"] = json!([]);
        puzzle["combinations"] = json!([]);
        Self(puzzle)
    }

    fn apply(&mut self, step: &Value) {
        let pairs = |key: &str| Vec::<(usize, u8)>::deserialize(&step[key]).unwrap();
        for (cell, digit) in pairs("remove") {
            let marks = &mut self.0["candidates"][cell];
            *marks = marks
                .as_str()
                .unwrap()
                .replace(&digit.to_string(), "")
                .into();
        }
        for (cell, digit) in pairs("place") {
            let mut values = self.0["values"].as_str().unwrap().to_owned();
            values.replace_range(cell..=cell, &digit.to_string());
            self.0["values"] = values.into();
        }
        for key in ["sums", "combinations"] {
            let found = step[key].as_array().into_iter().flatten().cloned();
            self.0[key].as_array_mut().unwrap().extend(found);
        }
    }
}

/// From Enter on a level to the new game's first frame.
fn new_game(entry: usize) -> Duration {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[]);
    terminal
        .sees("New game")
        .send("\r")
        .sees("Daily")
        .send(&DOWN.repeat(entry));
    timed(|| _ = terminal.send("\r").sees("? hint"))
}

fn main() {
    println!(
        "| Puzzles | Solved a second | Rated a second | Hint, 99% (ms) | Hint, worst (ms) | New game, worst of 10 (ms) |\n|---|--:|--:|--:|--:|--:|"
    );
    for (kind, first_entry) in [("classic", 0), ("killer", 6)] {
        for (level, entry) in LEVELS.into_iter().zip(first_entry..) {
            let puzzles = puzzles(kind, level);
            let (solved, rated) = (
                per_second(&puzzles, Puzzle::solve),
                per_second(&puzzles, Puzzle::rate),
            );
            let [usual, worst] = spread(puzzles.iter().flat_map(hint_times).collect(), [99, 100]);
            let [_, slowest] = spread((0..10).map(|_| new_game(entry)).collect(), [50, 100]);
            println!(
                "| {kind}, {level} | {solved:.0} | {rated:.0} | {usual:.2} | {worst:.1} | {slowest:.0} |"
            );
        }
    }
    println!("\n| Puzzles | Plans | Median (ms) | 99% (ms) |\n|---|--:|--:|--:|");
    for kind in ["classic", "killer"] {
        for level in &LEVELS[2..] {
            let times = plan_times(kind, level);
            let count = times.len();
            let [median, usual] = spread(times, [50, 99]);
            println!("| {kind}, {level} | {count} | {median:.1} | {usual:.0} |");
        }
    }
    let (home, killer) = (tempfile::tempdir().unwrap(), common::puzzle("killer.txt"));
    let start = || {
        let (began, mut terminal) = (Instant::now(), Terminal::ninefold(home.path(), &[&killer]));
        terminal.sees("F1 help");
        (began.elapsed(), terminal)
    };
    let [median, worst] = spread((0..20).map(|_| start().0).collect(), [50, 100]);
    println!("\nStart to first frame: median {median:.1} ms, worst {worst:.1} ms");
    let mut terminal = start().1;
    let press = |key: &&str| {
        while terminal.read(Duration::from_millis(5)) {}
        timed(|| _ = terminal.send(key).read(PATIENCE))
    };
    let [median, usual] = spread(
        [DOWN, "5", "u", UP]
            .iter()
            .cycle()
            .take(400)
            .map(press)
            .collect(),
        [50, 99],
    );
    println!("Key to frame: median {median:.2} ms, 99% {usual:.2} ms");
    terminal.send("S").sees("besides singles");
    let status = std::fs::read_to_string(format!(
        "/proc/{}/status",
        terminal.child.process_id().unwrap()
    ))
    .unwrap_or_default();
    status
        .lines()
        .filter_map(|line| line.strip_prefix("VmHWM:"))
        .for_each(|peak| println!("Peak memory, with the solution path open: {}", peak.trim()));
}
