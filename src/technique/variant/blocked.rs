//! Some ways to fill a clue would leave a cell, a house or another clue with nothing. A candidate that needs them goes.

use super::clue_step::{ClueView, Insight, Thought};
use super::phrases::{reading, spell_way};
use crate::grid::{Candidates, Cell, Cells, Digit, Digits, House, Marks, Values, words};
use crate::puzzle::Position;
use crate::rules::Source;
use crate::step::{Effect, Fact, Rating, Role, Story};
use crate::technique::chain::spell as spell_candidates;

/// A clue with more ways than this is not gone through.
const MOST_WAYS: usize = 64;
/// Nobody follows more blocked ways than this in one step.
const MOST_BLOCKED: usize = 6;
const ONE_WAY: u8 = 30;
const PER_WAY: u8 = 2;
const AGAINST_A_CLUE: u8 = 4;

/// What a way would leave with nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Contradiction {
    Cell(Cell),
    House(House, Digit),
    /// By its place among the sieves.
    Propagator(usize),
}

impl Contradiction {
    fn cells(self, position: &Position) -> Cells {
        match self {
            Self::Cell(cell) => cell.into(),
            Self::House(house, _) => position.cells(house),
            Self::Propagator(place) => position.rules().propagators()[place].cells,
        }
    }

    fn facts(self, position: &Position) -> Vec<Fact> {
        match self {
            Self::Cell(cell) => vec![Fact::Cell(cell)],
            Self::House(house, digit) => vec![Fact::House(house, digit)],
            Self::Propagator(place) => Fact::of_sieve(&position.rules().propagators()[place]),
        }
    }

    /// Fits "that would leave …".
    fn fate(self, position: &Position) -> String {
        match self {
            Self::Cell(cell) => format!("{} no digit", Role::Fin.cue(cell)),
            Self::House(house, digit) => format!(
                "{} no place for {}",
                Role::Fin.cue(house),
                digit.with_article()
            ),
            Self::Propagator(place) => match position.rules().propagators()[place].source {
                Source::Clue(clue) => format!(
                    "{} no way to be filled",
                    Role::Fin.cue(&position.clues()[clue])
                ),
                Source::Neighbors => format!(
                    "{} no digits that may be neighbors",
                    Role::Fin.cue(self.cells(position))
                ),
            },
        }
    }
}

/// One way to fill the clue.
#[derive(Clone, Copy)]
struct TriedWay {
    digits: Values,
    /// The candidates that cannot be true along with it.
    rivals: Candidates,
    casualty: Option<Contradiction>,
}

pub(super) fn deduce(view: ClueView) -> Vec<Insight> {
    let Some(ways) = view.few_ways(MOST_WAYS) else {
        return Vec::new();
    };
    let ways: Vec<_> = ways
        .into_iter()
        .map(|digits| try_out(view, digits))
        .collect();
    let against = |ways: &mut dyn Iterator<Item = &TriedWay>| {
        ways.fold(*view.position.candidates(), |all, way| all & way.rivals)
    };
    let mut victims =
        against(&mut ways.iter().filter(|way| way.casualty.is_none())) - against(&mut ways.iter());
    if ways.iter().all(|way| way.casualty.is_some()) {
        return Vec::new();
    }

    let mut insights = Vec::new();
    while let Some(victim) = victims.iter().min_by_key(|&victim| {
        ways.iter()
            .filter(|way| !way.rivals.contains(victim))
            .count()
    }) {
        let (others, blocked): (Vec<TriedWay>, Vec<TriedWay>) =
            ways.iter().partition(|way| way.rivals.contains(victim));
        // Only victims that need these very ways can share the story.
        let alike = against(&mut others.iter())
            - blocked.iter().map(|way| way.rivals).collect::<Candidates>();
        victims -= alike;
        if blocked.len() <= MOST_BLOCKED {
            let meets_clue = blocked
                .iter()
                .any(|way| matches!(way.casualty, Some(Contradiction::Propagator(_))));
            let further_cells = view.open().len().saturating_sub(2);
            let rating = ONE_WAY
                + further_cells as u8
                + PER_WAY * (blocked.len() as u8 - 1)
                + if meets_clue { AGAINST_A_CLUE } else { 0 };
            insights.extend(Insight::new(
                Effect::remove(alike),
                Rating(rating),
                blocked.len() * (1 + further_cells),
                Blocked(blocked),
            ));
        }
    }
    insights
}

fn try_out(view: ClueView, digits: Values) -> TriedWay {
    let placed = digits
        .placements()
        .filter(|placed| view.position.has(*placed));
    let rivals: Candidates = placed.map(|placed| view.position.rivals(placed)).collect();
    TriedWay {
        digits,
        rivals,
        casualty: casualty(view, rivals),
    }
}

/// The plainest need that cannot be met without the candidates that are `gone`.
fn casualty(view: ClueView, gone: Candidates) -> Option<Contradiction> {
    let left = *view.position.candidates() - gone;
    let changed = gone.cells();
    if let Some(cell) = (changed - left.cells()).first() {
        return Some(Contradiction::Cell(cell));
    }
    for digit in Digits::ALL {
        let mut houses = view.position.houses_across(gone[digit]).iter();
        if let Some(house) =
            houses.find(|&house| !left[digit].intersects(view.position.cells(house)))
        {
            return Some(Contradiction::House(house, digit));
        }
    }
    let options = Marks::from_fn(|cell| {
        view.position.options(cell)
            - if changed.contains(cell) {
                gone.in_cell(cell)
            } else {
                Digits::NONE
            }
    });
    let position: &Position = view.position;
    let mut propagators = position.rules().propagators().iter();
    let broken = propagators.position(|propagator| {
        propagator.cells.intersects(changed) && !position.rules().can_fill(propagator, &options)
    });
    broken.map(Contradiction::Propagator)
}

struct Blocked(Vec<TriedWay>);

impl Blocked {
    fn casualties(&self) -> Vec<Contradiction> {
        let mut casualties = Vec::new();
        for casualty in self.0.iter().filter_map(|way| way.casualty) {
            if !casualties.contains(&casualty) {
                casualties.push(casualty);
            }
        }
        casualties
    }
}

impl Thought for Blocked {
    fn question(&self) -> &'static str {
        "Would some way to fill it take too much from the cells nearby?"
    }

    fn facts(&self, position: &Position) -> Vec<Fact> {
        self.casualties()
            .into_iter()
            .flat_map(|casualty| casualty.facts(position))
            .collect()
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        let spell = |ways: &mut dyn Iterator<Item = &TriedWay>| {
            words::or(ways.map(|way| spell_way(view.clue, |cell| way.digits[cell])))
        };
        let targets = effect.remove.cells();
        let Some(victim) = effect.remove.iter().next() else {
            return;
        };
        let supposed = format!("{} in {}", victim.digit.with_article(), victim.cell);
        view.introduce(story);
        let text = format!(
            "With {}, the {} could only be {}, read {}.",
            Role::Target.cue(supposed),
            view.clue.kind.noun(),
            spell(&mut self.0.iter()),
            reading(view.clue)
        );
        story
            .frame(text)
            .paint_also(targets, Role::Target)
            .mark(effect.remove, Role::On);
        story.gist(format!(
            "That needs {} of the {}, which {} blocked.",
            words::count(self.0.len(), "way"),
            view.clue.kind.noun(),
            words::agree(self.0.len(), "is", "are")
        ));
        for casualty in self.casualties() {
            let ways = spell(&mut self.0.iter().filter(|way| way.casualty == Some(casualty)));
            let cells = casualty.cells(view.position);
            let at_stake = casualty
                .facts(view.position)
                .iter()
                .map(|fact| fact.options(view.position))
                .collect::<Candidates>();
            let frame = story.frame(format!(
                "But {ways} would leave {}.",
                casualty.fate(view.position)
            ));
            frame
                .paint_also(cells, Role::Fin)
                .mark(at_stake - effect.remove, Role::Fin);
        }
        let others = effect.remove - victim;
        let reason = if others.is_empty() {
            String::new()
        } else {
            format!(
                "{} would need the same.",
                words::capitalize(&spell_candidates(&others))
            )
        };
        story.conclude(reason, effect);
    }
}
