//! Hidden subsets. If some digits fit only in as many cells of a house, those cells can hold no other digit.

use crate::grid::{Cells, Digit, Digits, House, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story, notation};
use crate::technique::{Analysis, CandidateCounts, Flow, GO_ON, Sink, each_fitting_subset};
use crate::text;

/// For a step that uncovers a hidden single at once.
pub(super) const DIRECT_PAIR: Rating = Rating(20);
pub(super) const DIRECT_TRIPLE: Rating = Rating(25);

pub(super) fn find<const SIZE: usize>(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let counts = analysis.get::<CandidateCounts>();

    // The houses where one of the digits has too many spots, or too few.
    let unfit = |digit| !counts.houses_up_to(SIZE, digit);
    let leaves_some = |unfit: Houses| unfit != Houses::ALL;
    let mut found = Vec::new();
    each_fitting_subset(Digits::ALL, SIZE, unfit, leaves_some, |digits, unfit| {
        let spots = position.spots_of(digits);
        for house in !unfit {
            let cells = spots & position.cells(house);
            if cells.has_at_most(SIZE) {
                found.extend(Hidden::of(house, cells, digits, position));
            }
        }
        GO_ON
    })?;
    found.sort_by_key(|hidden| hidden.house);
    for hidden in found {
        let victims = position.among(hidden.cells, !hidden.digits);
        sink.offer(Effect::remove(victims), hidden)?;
    }
    GO_ON
}

struct Hidden {
    house: House,
    cells: Cells,
    digits: Digits,
    /// It uncovers a hidden single in the same house at once.
    direct: bool,
}

impl Hidden {
    /// The pattern, if `digits` fit in exactly as many `cells` of `house`, and those cells have other candidates too.
    fn of(house: House, cells: Cells, digits: Digits, position: &Position) -> Option<Self> {
        let others = position.digits_in(cells) - digits;
        let is_bared = |other| (position.spots_in(house, other) - cells).only().is_some();
        (!others.is_empty() && cells.len() == digits.len()).then(|| Self {
            house,
            cells,
            digits,
            direct: others.iter().any(is_bared),
        })
    }

    /// Says where `digit` fits, and why nowhere else if filled cells are the whole reason.
    fn explain_digit(&self, position: &Position, digit: Digit, story: &mut Story) {
        let spots = position.spots_in(self.house, digit);
        let closed = position.empty_in(self.house) - spots;
        let blockers = position
            .placed(digit)
            .filter(|cell| position.peers(cell).intersects(closed));
        let blocked: Cells = blockers.iter().map(|cell| position.peers(cell)).collect();
        let is_explained = !closed.is_empty() && closed.is_subset(blocked);
        let mut text = tr!(
            "hidden-fits",
            digit,
            spots = Role::Focus.cue(text::or(spots))
        );
        if is_explained {
            text = text.then(tr!("hidden-blockers", blockers, digit));
        }
        let frame = story.frame(text);
        frame.cells.retain(|&(_, role)| role != Role::Base);
        frame.rays.clear();
        if is_explained {
            frame.paint(blockers, Role::Base);
            let mut open = closed;
            for blocker in blockers {
                frame.aim(blocker, position.peers(blocker) & open);
                open -= position.peers(blocker);
            }
        }
        frame.mark(position.among(spots, digit), Role::Focus);
    }
}

impl Pattern for Hidden {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let is_needed = |digit| Fact::House(self.house, digit);
        self.digits.iter().map(is_needed).collect()
    }

    fn rating(&self) -> Option<Rating> {
        match self.digits.len() {
            2 if self.direct => Some(DIRECT_PAIR),
            3 if self.direct => Some(DIRECT_TRIPLE),
            _ => None,
        }
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        let subset = notation::holding(self.digits, self.cells);
        format!("{subset} in {}", notation::houses(self.house))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (house, cells, digits) = (self.house, self.cells, self.digits);
        let count = cells.len();
        let named = Role::Focus.cue(house);
        story
            .nudge(tr!("hidden-nudge", count, house = named))
            .paint(position.cells(house), Role::Focus);
        story.open(tr!("hidden-question", house = named, digits));
        for digit in digits {
            self.explain_digit(position, digit, story);
        }
        let reason = tr!("hidden-reason", digits, count, cells);
        let frame = story.conclude(reason, effect);
        frame.cells.retain(|&(_, role)| role != Role::Base);
    }
}
