//! The `generate` command.

use std::ops::ControlFlow;

use super::args::{Generate, Target};
use super::output::{Answer, Output, OutputMode, Status};
use super::{answers, batch, printing};
use crate::format::Format;
use crate::generate::{Order, Strictness, Track, moment_of};
use crate::grid::Cells;
use crate::learn::bundled;
use crate::print::PrintOptions;
use crate::puzzle::{Position, Puzzle};
use crate::text::Text;

/// With `--fresh` there are no bundled puzzles to fall back on, so it tries this many times as long.
const FRESH_PATIENCE: u64 = 10;

pub(super) fn run(args: &Generate, mode: OutputMode, jobs: usize) -> Status {
    let pages = match args.to {
        Some(Target::Pages(medium)) => Some(args.print.options(medium)),
        _ => None,
    };
    let request = GenerateRequest {
        args,
        order: Order {
            kind: args.killer.into(),
            variant: args.variant,
            size: args.size.unwrap_or_default(),
            level: args.level,
            technique: args.technique,
            fit: Strictness::Exact,
        },
        seed: args.seed.unwrap_or_else(|| fastrand::u64(..)),
        mode: pages.map_or(mode, |_| printing::MODE),
        pages,
    };
    let mut output = Output::new();
    // A break only says that the output is closed, which leaves nothing to do.
    let _ = request.print_all(jobs, &mut output);
    match pages {
        Some(options) => output.finish_pages(options, args.print.output.as_deref()),
        None => output.finish(),
    }
}

/// The puzzles that were asked for, and how to write them.
struct GenerateRequest<'a> {
    args: &'a Generate,
    order: Order,
    seed: u64,
    mode: OutputMode,
    /// How they are printed, if they are not written as text.
    pages: Option<PrintOptions>,
}

/// The methods that print return `Break` when standard output is closed.
impl GenerateRequest<'_> {
    /// Prints new puzzles. If there are too few, it adds shuffled copies of bundled ones, then tries both again with a
    /// looser match to the order, and finally says that it gave up.
    fn print_all(&self, jobs: usize, output: &mut Output) -> ControlFlow<()> {
        if let Some(why) = self.order.contradiction() {
            return output.print([self.failure(why)]);
        }
        let wanted = self.args.count;
        for order in self.order.with_fallback() {
            if output.count < wanted {
                self.print_new(order, jobs, output)?;
            }
            if !self.args.fresh {
                let puzzles = bundled::disguised(order, self.seed_for(order));
                for puzzle in puzzles.take(wanted - output.count) {
                    output.print([self.answer(puzzle, order)])?;
                }
            }
        }
        if output.count < wanted {
            let why = tr!(
                "generate-gave-up",
                made = output.count,
                wanted,
                tries = self.patience(),
                order = self.order
            );
            output.print([self.failure(why)])?;
        }
        ControlFlow::Continue(())
    }

    /// Prints new puzzles until there are enough, or patience runs out.
    fn print_new(&self, order: Order, jobs: usize, output: &mut Output) -> ControlFlow<()> {
        let wanted = self.args.count;
        let patience = self.patience();
        let mut tried = 0;
        let mut misses = 0;
        let mut flow = ControlFlow::Continue(());
        let attempt = |number| {
            let puzzle = order.attempt(self.seed_for(order), number)?;
            Some(self.answer(puzzle, order))
        };
        batch::run(jobs, 0.., attempt, |attempts| {
            for attempt in attempts {
                if output.count == wanted || misses == patience {
                    return ControlFlow::Break(());
                }
                tried += 1;
                misses = if attempt.is_some() { 0 } else { misses + 1 };
                flow = output.print(attempt);
                flow?;
            }
            output.progress(|made| tr!("generate-progress", made, wanted, tried));
            ControlFlow::Continue(())
        });
        flow
    }

    /// From the same seed, a looser order would repeat the puzzles already printed.
    fn seed_for(&self, order: Order) -> u64 {
        match order.fit {
            Strictness::Exact => self.seed,
            Strictness::Loose => !self.seed,
        }
    }

    /// How many tries in a row may fail. They are counted, not timed, so that a seed always gives the same result.
    fn patience(&self) -> u64 {
        let factor = if self.args.fresh { FRESH_PATIENCE } else { 1 };
        factor * self.order.most_attempts()
    }

    fn format(&self) -> Format {
        let fits_a_line = self.order.track() == Track::Classic && !self.args.at_step;
        match self.args.to {
            Some(Target::Text(format)) => format,
            _ if fits_a_line && !self.mode.is_json() => Format::Line,
            _ => Format::Json,
        }
    }

    fn answer(&self, puzzle: Puzzle, order: Order) -> Answer {
        let technique = self.order.technique.filter(|_| self.args.at_step);
        let moment =
            technique.and_then(|technique| moment_of(technique, &Position::proper(&puzzle)));
        let progress = moment.map(|moment| moment.progress()).unwrap_or_default();
        let puzzle = puzzle.with_progress(progress);
        let mut answer = match self.pages {
            Some(options) => printing::prepare(&puzzle, options),
            None => answers::convert(&puzzle, self.format(), Cells::NONE)
                .unwrap_or_else(|failure| Answer::error(failure, self.mode)),
        };
        if order.fit == Strictness::Loose {
            answer
                .message
                .get_or_insert_with(|| tr!("generate-loose", order));
        }
        answer
    }

    fn failure(&self, why: Text) -> Answer {
        Answer {
            status: Status::No,
            ..Answer::error(why, self.mode)
        }
    }
}
