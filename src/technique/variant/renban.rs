//! A renban holds one of a few runs, and a digit in none of them leaves it.

use super::clue_step::{ClueView, Insight, Thought, concluding};
use super::phrases::{holds, show};
use crate::grid::{Cell, Digits, words};
use crate::rules::runs_of;
use crate::step::{Effect, Rating, Story};

const BY_ONE_REASON: u8 = 13;

/// Why some runs do not fit.
#[derive(Clone, Copy)]
enum Bar {
    /// They have nothing for this cell.
    Cell(Cell),
    /// No cell can take these digits.
    Missing(Digits),
}

impl Bar {
    fn lets_through(self, view: ClueView, run: Digits) -> bool {
        match self {
            Self::Cell(cell) => run.intersects(view.position.options(cell)),
            Self::Missing(digits) => !run.intersects(digits),
        }
    }
}

fn runs(view: ClueView) -> Vec<Digits> {
    runs_of(view.propagator.cells.len(), view.position.size()).collect()
}

pub(super) fn deduce(view: ClueView) -> Vec<Insight> {
    let cells = view.propagator.cells;
    let missing = view.position.all_digits()
        - cells
            .iter()
            .map(|cell| view.position.options(cell))
            .collect::<Digits>();
    let filled_first = (cells - view.open()).iter().chain(view.open());
    let all: Vec<_> = filled_first
        .map(Bar::Cell)
        .chain([Bar::Missing(missing)])
        .collect();
    let unused = |bars: &[Bar]| {
        let fitting = runs(view)
            .into_iter()
            .filter(|&run| bars.iter().all(|bar| bar.lets_through(view, run)));
        view.position.among(cells, !fitting.collect::<Digits>())
    };

    let gone = unused(&all);
    let mut bars = all;
    for place in (0..bars.len()).rev().filter(|_| !gone.is_empty()) {
        let spared = bars.remove(place);
        if unused(&bars) != gone {
            bars.insert(place, spared);
        }
    }
    let rating = Rating(BY_ONE_REASON + bars.len().saturating_sub(1) as u8);
    Vec::from_iter(Insight::new(
        concluding(view.position, gone),
        rating,
        bars.len(),
        Range(bars),
    ))
}

struct Range(Vec<Bar>);

impl Thought for Range {
    fn question(&self) -> &'static str {
        "Which runs of digits can still fill it?"
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        view.introduce(story);
        let mut runs = runs(view);
        for &bar in &self.0 {
            let barred: Digits = runs
                .iter()
                .copied()
                .filter(|&run| !bar.lets_through(view, run))
                .collect();
            runs.retain(|&run| bar.lets_through(view, run));
            let listed = words::or(runs.iter().map(|run| run.compact()));
            let left = if runs.is_empty() {
                "no run fits".to_owned()
            } else {
                format!("the run is {listed}")
            };
            match bar {
                Bar::Cell(cell) => show(
                    view.position,
                    cell,
                    story.frame(format!("{}, so {left}.", holds(view.position, cell))),
                ),
                Bar::Missing(digits) => {
                    story.frame(format!(
                        "None of its cells can be {}, so {left}.",
                        words::or(digits & barred)
                    ));
                }
            }
            story.gist(format!("{left}."));
        }
        story.conclude("No other digit fits.", effect);
    }
}
