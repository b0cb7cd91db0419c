//! A candidate that is in no way to fill its clue, once cells that see each other differ.

use super::clue_step::{ClueView, Insight, Thought, concluding};
use super::phrases::{any_of, reading, spell_way};
use crate::grid::{Candidate, Candidates, Cell, Values, words};
use crate::step::{Effect, Rating, Role, Story};

/// No more ways than this are listed.
const MOST_LISTED: usize = 8;
/// In tenths, where two cells are empty: for a list of one or two ways, for a longer one, and for trying a digit.
const SHORT_LIST: u8 = 14;
const LONG_LIST: u8 = 18;
const TRYING: u8 = 21;
/// What each further empty cell adds to the rating, and to the work of checking the step.
const PER_CELL: u8 = 4;
/// Nobody tries a digit against more empty cells than this.
const MOST_OPEN: usize = 7;

pub(super) fn deduce(view: ClueView) -> Vec<Insight> {
    let options = view.position.all_options();
    let open = view.open();
    // The partners of a pair say it all.
    if view.propagator.pairs.len() == 1 {
        return Vec::new();
    }
    let extra = PER_CELL * open.len().min(MOST_OPEN).saturating_sub(2) as u8;
    if let Some(ways) = view.few_ways(MOST_LISTED).filter(|ways| !ways.is_empty()) {
        let used: Candidates = ways.iter().flat_map(Values::placements).collect();
        let rating = Rating(
            extra
                + if ways.len() <= 2 {
                    SHORT_LIST
                } else {
                    LONG_LIST
                },
        );
        let effect = concluding(view.position, view.position.candidates_in(open) - used);
        return Vec::from_iter(Insight::new(
            effect,
            rating,
            ways.len() + usize::from(extra),
            FewWays(ways),
        ));
    }
    let trying = |cell: Cell| {
        let unused = view.position.digits(cell).filter(|digit| {
            let mut tried = options;
            tried[cell] = digit.into();
            !view.can_fill(&tried)
        });
        // Without arithmetic to show, the reader has to try each digit alone.
        let unshown = if view.clue.as_sum().is_some() {
            0
        } else {
            PER_CELL * unused.len() as u8
        };
        let rating = Rating(TRYING + extra + unshown);
        Insight::new(
            Effect::remove(view.position.among(cell, unused)),
            rating,
            usize::from(PER_CELL + extra + unshown),
            Tried(cell),
        )
    };
    open.iter()
        .filter(|_| open.len() <= MOST_OPEN)
        .filter_map(trying)
        .collect()
}

struct FewWays(Vec<Values>);

impl Thought for FewWays {
    fn question(&self) -> &'static str {
        "Few ways to fill it are left. What are they?"
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        let mut ways: Vec<_> = self
            .0
            .iter()
            .map(|way| spell_way(view.clue, |cell| way[cell]))
            .collect();
        ways.sort();
        let count = format!(
            "{} {}",
            words::number(ways.len()),
            words::agree(ways.len(), "way", "ways")
        );
        view.introduce(story);
        let used: Candidates = self.0.iter().flat_map(Values::placements).collect();
        let text = format!(
            "Its marks allow just {count} to fill it. Read {}: {}.",
            reading(view.clue),
            words::or(&ways)
        );
        story
            .frame(text)
            .mark(used & *view.position.candidates(), Role::Focus);
        story.gist(format!(
            "There {} just {count} to fill it.",
            words::agree(ways.len(), "is", "are")
        ));
        story.conclude("No other mark is used.", effect);
    }
}

struct Tried(Cell);

impl Thought for Tried {
    fn question(&self) -> &'static str {
        "Try each candidate of a cell. Can the rest still be filled?"
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        let &Self(cell) = self;
        let digits = effect.remove.digits();
        let others = view.open() - cell;
        let supposing = format!("If {} were {}", Role::Target.cue(cell), any_of(digits));
        let named = Role::Base.cue(others);
        view.introduce(story);
        let rests = view.clue.as_sum().map(|sum| {
            let open = sum.open_part(view.position.values());
            let rests = digits
                .iter()
                .map(move |digit| open.without(Candidate::new(cell, digit)));
            rests
                .map(|rest| {
                    if rest.cells.len() < rest.minus.len() {
                        rest.turned()
                    } else {
                        rest
                    }
                })
                .collect::<Vec<_>>()
        });
        let text = match rests.as_deref() {
            Some(rests @ [first, ..]) if !others.is_empty() => {
                let totals = words::or(rests.iter().map(|rest| rest.total));
                format!(
                    "{supposing}, then {} would have to be {totals}.",
                    Role::Base.cue(first.formula())
                )
            }
            _ if others.is_empty() => format!("{supposing}, it would break that rule."),
            _ => format!("{supposing}, the rule would still have to hold with {named}."),
        };
        story
            .frame(text)
            .paint(others, Role::Base)
            .mark(view.position.candidates_in(others), Role::Base)
            .paint(cell, Role::Target);
        story.gist(format!("Supposing that {cell} is {}.", any_of(digits)));
        story.conclude(
            "No choice of those marks does that, where cells that see each other differ.",
            effect,
        );
    }
}
