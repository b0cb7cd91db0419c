//! The least and the most that an arrow's line or a little killer's diagonal can make.

use super::clue_step::{ClueView, Insight, Thought, concluding};
use crate::grid::{Candidates, Cell, Cells, Digit, Digits, Marks, words};
use crate::rules::sum::Fills;
use crate::step::{Effect, Rating, Role, Story};

const LAST_CELL: Rating = Rating(11);
/// With this many empty cells to add up, and a tenth more for each further one.
const FEW_CELLS: (usize, u8) = (3, 14);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    Least,
    Most,
}

impl Bound {
    fn word(self) -> &'static str {
        match self {
            Self::Least => "at least",
            Self::Most => "at most",
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Least => Self::Most,
            Self::Most => Self::Least,
        }
    }

    fn of(self, digits: Digits) -> i32 {
        match self {
            Self::Least => digits.range().0,
            Self::Most => digits.range().1,
        }
    }

    fn allows(self, bound: i32, value: i32) -> bool {
        match self {
            Self::Least => value >= bound,
            Self::Most => value <= bound,
        }
    }
}

/// The digits with which `cells` come to their bound, where cells that see each other differ.
fn extreme(view: ClueView, cells: Cells, bound: Bound) -> Vec<Digit> {
    let mut digits: Vec<_> = cells
        .iter()
        .filter_map(|cell| view.position.value(cell))
        .collect();
    let mut left = view.position.empty_in(cells);
    while let Some(clique) = view.position.rules().largest_clique(left, left.len()) {
        left -= clique;
        let options: Vec<_> = clique
            .iter()
            .map(|cell| view.position.digits(cell))
            .collect();
        let fills = Fills::of(&options);
        let sets = view
            .position
            .digits_in(clique)
            .subsets(clique.len())
            .filter(|&set| fills.contains(set));
        let set = match bound {
            Bound::Least => sets.min_by_key(|set| set.sum()),
            Bound::Most => sets.max_by_key(|set| set.sum()),
        };
        digits.extend(set.unwrap_or_default());
    }
    digits
}

fn total(digits: &[Digit]) -> i32 {
    digits.iter().map(|digit| i32::from(digit.value())).sum()
}

/// "1+2=3", or "3"
fn working(digits: &[Digit]) -> String {
    match digits {
        [_, _, ..] => format!("{}={}", words::join(digits, "+"), total(digits)),
        _ => total(digits).to_string(),
    }
}

/// The bound of what the line has to make: its sum, or the number in its circle.
fn goal(view: ClueView, options: &Marks, bound: Bound) -> i32 {
    let number = view
        .clue
        .circle
        .iter()
        .fold(0, |number, &cell| 10 * number + bound.of(options[cell]));
    view.clue.sum.map_or(number, i32::from)
}

fn line(view: ClueView) -> Cells {
    view.clue.cells.iter().copied().collect()
}

pub(super) fn deduce(view: ClueView) -> Vec<Insight> {
    let options = view.position.all_options();
    if view.open().only().is_some() {
        let mut kept = options;
        let gone = view
            .propagator
            .narrow(&mut kept)
            .map(|()| view.position.candidates_in(view.open()) - kept);
        return Vec::from_iter(gone.and_then(|gone| {
            Insight::new(concluding(view.position, gone), LAST_CELL, 1, LastAddend)
        }));
    }
    let open = view.position.empty_in(line(view));
    let rating = Rating(FEW_CELLS.1 + open.len().saturating_sub(FEW_CELLS.0) as u8);
    let mut insights = Vec::new();
    for bound in [Bound::Least, Bound::Most] {
        let effect = concluding(view.position, beyond_circle(view, &options, bound));
        insights.extend(Insight::new(effect, rating, open.len(), Circle(bound)));

        // Cells that the rest of the line leaves the same room are told together.
        let limit = |cell: Cell| {
            goal(view, &options, bound) - total(&extreme(view, line(view) - cell, bound.opposite()))
        };
        let limits: Vec<_> = open.iter().map(|cell| (cell, limit(cell))).collect();
        let mut untold = open;
        for &(_, limit) in &limits {
            let alike = untold
                & limits
                    .iter()
                    .filter(|&&(_, other)| other == limit)
                    .map(|&(cell, _)| cell)
                    .collect::<Cells>();
            untold -= alike;
            let gone = view.position.among(
                alike,
                Digits::ALL.filter(|digit| !bound.allows(limit, digit.value().into())),
            );
            insights.extend(Insight::new(
                concluding(view.position, gone),
                rating,
                open.len(),
                Room { bound, limit },
            ));
        }
    }
    insights
}

/// The candidates of the circle that keep its number from the line's bound.
fn beyond_circle(view: ClueView, options: &Marks, bound: Bound) -> Candidates {
    let made = total(&extreme(view, line(view), bound));
    let circle = view
        .position
        .candidates_in(view.propagator.cells - line(view));
    let beyond = circle.iter().filter(|candidate| {
        let mut tried = *options;
        tried[candidate.cell] = candidate.digit.into();
        !bound.allows(made, goal(view, &tried, bound.opposite()))
    });
    beyond.collect()
}

/// Says so where digits had to be kept apart.
fn repeats_note(view: ClueView, cells: Cells, bound: Bound) -> &'static str {
    let freely: i32 = cells
        .iter()
        .map(|cell| bound.of(view.position.options(cell)))
        .sum();
    if freely == total(&extreme(view, cells, bound)) {
        ""
    } else {
        ", since cells that see each other differ"
    }
}

fn leaves_only(effect: &Effect) -> String {
    effect
        .place
        .map(|placed| format!(" That leaves only its {}.", placed.digit))
        .unwrap_or_default()
}

struct LastAddend;

impl Thought for LastAddend {
    fn question(&self) -> &'static str {
        "It has one empty cell left."
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        let name = |cell: Cell| {
            view.position
                .value(cell)
                .map_or_else(|| cell.to_string(), |digit| digit.to_string())
        };
        let goal = match view.clue.circle[..] {
            [] => words::and(view.clue.sum),
            [cell] => name(cell),
            ref cells => words::join(
                cells
                    .iter()
                    .map(|&cell| view.position.value(cell).map_or('_', Digit::to_char)),
                "",
            ),
        };
        let equation = format!(
            "{} = {goal}",
            words::join(view.clue.cells.iter().copied().map(name), " + ")
        );
        view.introduce(story);
        story.gist(format!("{equation}."));
        let reason = format!(
            "Only {} is empty, and {equation}.",
            Role::Focus.cue(view.open())
        );
        story.conclude(reason, effect);
    }
}

/// The line bounds the circle.
struct Circle(Bound);

impl Thought for Circle {
    fn question(&self) -> &'static str {
        "How little, and how much, can its line make?"
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        let &Self(bound) = self;
        let line = line(view);
        let digits = extreme(view, line, bound);
        view.introduce(story);
        let text = format!(
            "{} makes {} {}{}.",
            Role::Base.cue("its line"),
            bound.word(),
            working(&digits),
            repeats_note(view, line, bound)
        );
        story.frame(text).paint(line, Role::Base);
        story.gist(format!(
            "The line makes {} {}.",
            bound.word(),
            total(&digits)
        ));
        story.conclude(
            format!(
                "So the circle is {} {}.{}",
                bound.word(),
                total(&digits),
                leaves_only(effect)
            ),
            effect,
        );
    }
}

/// The rest of the line leaves a cell this limit.
struct Room {
    bound: Bound,
    limit: i32,
}

impl Thought for Room {
    fn question(&self) -> &'static str {
        "How much room do the other cells leave for each?"
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        let Self { bound, limit } = *self;
        let targets = effect.settled().cells();
        let Some(cell) = targets.first() else { return };
        let options = view.position.all_options();
        let goal_now = goal(view, &options, bound);
        let is_fixed = goal_now == goal(view, &options, bound.opposite());
        let amount = if is_fixed {
            goal_now.to_string()
        } else {
            format!("{} {goal_now}", bound.word())
        };
        view.introduce(story);
        let circle = view.propagator.cells - line(view);
        if !circle.is_empty() {
            let text = format!(
                "{} is {amount}, and the line must match it.",
                Role::Base.cue("its circle")
            );
            story
                .frame(text)
                .paint(circle, Role::Base)
                .mark(view.position.candidates_in(circle), Role::Base);
        }
        story.gist(format!("The line must make {amount}."));

        let others = line(view) - cell;
        let digits = extreme(view, others, bound.opposite());
        let role = Role::of_result(effect.place.is_some());
        let target = role.cue(cell);
        let result = format!("{} {limit}", bound.word());
        let frame = if others.is_empty() {
            story.frame(format!("Its only cell is {target}, so that is {result}."))
        } else {
            let note = repeats_note(view, others, bound.opposite());
            let named = Role::Base.cue(words::agree(
                others.len(),
                "the other cell",
                "the other cells",
            ));
            let make = words::agree(others.len(), "makes", "make");
            let rest = match view.position.empty_in(others).len() {
                0 => working(&digits),
                _ => format!("{} {}{note}", bound.opposite().word(), working(&digits)),
            };
            story.frame(format!("Apart from {target}, {named} {make} {rest}. So {cell} is {} {goal_now}-{}={limit}.", bound.word(), total(&digits)))
        };
        frame.paint(others, Role::Base).paint(cell, role);
        let reason = if targets.len() > 1 {
            format!("The same goes for {}.", targets - cell)
        } else {
            leaves_only(effect)
        };
        story
            .conclude(reason.trim_start(), effect)
            .paint(targets, role);
    }
}
