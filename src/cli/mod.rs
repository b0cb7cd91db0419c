//! Commands and their output.

mod batch;
mod step_output;

use std::io::Write;
use std::ops::ControlFlow;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde_json::json;
use step_output::StepJson;

use crate::format::json;
use crate::generate::Order;
use crate::grid::{Position, Puzzle};
use crate::solve::{Solutions, solutions};
use crate::step::{Level, Step, Technique};
use crate::technique::{Search, by_id, catalog};

#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true, default_value_t = 1)]
    jobs: usize,
}

#[derive(Subcommand)]
enum Command {
    Solve,
    Hint {
        #[arg(long, value_parser = technique)]
        technique: Option<&'static Technique>,
        #[arg(long)]
        all: bool,
    },
    Explain,
    Rate,
    Generate {
        #[arg(long, value_parser = level)]
        level: Option<Level>,
        #[arg(long, value_parser = technique)]
        technique: Option<&'static Technique>,
        #[arg(long)]
        killer: bool,
        #[arg(long, default_value_t = 1)]
        count: usize,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    Techniques,
}

fn technique(id: &str) -> Result<&'static Technique, &'static str> {
    by_id(id).ok_or("`ninefold techniques` lists the ids")
}

fn level(name: &str) -> Result<Level, &'static str> {
    Level::ALL.into_iter().find(|level| level.name() == name).ok_or("no such level")
}

/// Runs the `ninefold` program with the process's arguments.
pub fn run() -> ExitCode {
    let args = Args::parse();
    let print = |lines: Vec<String>| match lines.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}")) {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    };
    let _ = match args.command {
        Command::Techniques => print(
            catalog()
                .map(|t| {
                    json!({"id": t.id, "name": t.name, "family": t.family(), "rating": t.rating.value()}).to_string()
                })
                .collect(),
        ),
        Command::Generate { level, technique, killer, count, seed } => {
            let order = Order { killer, level, technique };
            (0..)
                .filter_map(|n| order.attempt(seed, n))
                .take(count)
                .try_for_each(|puzzle| print(vec![json::write(&puzzle)]))
        }
        _ => {
            let lines = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
            let lines: Vec<_> = lines.lines().collect();
            let work =
                |line: &str| line.parse().map_or_else(|error| format!("{error}"), |puzzle| answer(&args, &puzzle));
            batch::run(args.jobs, lines.into_iter(), work, print);
            ControlFlow::Continue(())
        }
    };
    ExitCode::SUCCESS
}

fn answer(args: &Args, puzzle: &Puzzle) -> String {
    let found = solutions(puzzle);
    let position = || Position::new(puzzle).assuming_unique(found.only().is_some() && puzzle.sukaku.is_none());
    let mut search = Search::default();
    let show = |steps: Vec<Step>| {
        if args.json {
            let solved = steps.last().is_some_and(|step| step.outcome().is_solved());
            json!({"solved": solved, "steps": steps.iter().map(StepJson::from).collect::<Vec<_>>()}).to_string()
        } else {
            steps.iter().zip(1..).map(|(step, n)| step_output::text(step, Some(n), false) + "\n").collect()
        }
    };
    match args.command {
        Command::Hint { technique: Some(technique), all: true } => show(search.all_of(technique, &position())),
        Command::Hint { technique: Some(technique), .. } => {
            show(search.next_of(technique, &position()).into_iter().collect())
        }
        Command::Hint { all: true, .. } => show(search.all(&position())),
        Command::Hint { .. } => show(search.next(&position()).into_iter().collect()),
        Command::Explain => show(search.path(&position()).collect()),
        Command::Rate => {
            let grade = search.rate(&position());
            let technique = grade.technique.map(Technique::id);
            json!({"rating": grade.rating.value(), "level": grade.rating.level(), "technique": technique, "solved": grade.solved}).to_string()
        }
        _ => match found {
            Solutions::None => json!({"solutions": "none", "solution": null}),
            Solutions::One(grid) => json!({"solutions": "one", "solution": grid.to_string()}),
            Solutions::Many(..) => json!({"solutions": "many", "solution": null}),
        }
        .to_string(),
    }
}
