//! A digit in every combination of a cage is placed if it has one spot, and leaves the cells that see all its spots.

use super::cage_step::offer_each;
use super::combination_set::CombinationSet;
use super::deduction::{Argument, Deduction};
use super::group::Group;
use super::needed;
use super::phrases::go_on;
use super::sum_notation;
use crate::grid::{Candidate, Candidates, Cells, Digits, Houses, words};
use crate::puzzle::Position;
use crate::step::{Effect, Role, Story, notation};
use crate::technique::{Analysis, Flow, Sink};

/// In tenths: the rating where there is one combination, and the start of that for several.
const ONE_WAY: u8 = 14;
const SEVERAL_WAYS: u8 = 16;
/// In tenths: for each combination that has to be shown not to fit.
const PER_MISFIT: u8 = 2;
/// In tenths: for victims that see all the spots without sharing one house with them.
const NO_HOUSE_EXTRA: u8 = 12;
/// In tenths, where digits may repeat: a whole point, and another for each cell to search.
const LOOSE_BASE: u8 = 10;
const LOOSE_PER_CELL: u8 = 10;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    offer_each(
        deduce,
        "Is there a digit that it cannot do without?",
        analysis,
        sink,
    )
}

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    if group.open.len() < 2 {
        return None;
    }
    if !group.distinct {
        let tenths = LOOSE_BASE + LOOSE_PER_CELL * group.rated_size();
        return needed::deduce(position, group.remainder(), tenths);
    }
    if let Some(found) = from_ways(position, group, group.ways) {
        return Some(found);
    }
    let fitting = group.fitting(position);
    if fitting.len() == group.ways.len() {
        return None;
    }
    from_ways(position, group, fitting)
}

fn from_ways(position: &Position, group: &Group, ways: CombinationSet) -> Option<Deduction> {
    let listed = group.ways.len();
    let tenths = match listed {
        1 => ONE_WAY,
        _ => SEVERAL_WAYS + listed as u8 + PER_MISFIT * (listed - ways.len()) as u8,
    };
    let found = |effect, tenths| {
        let group = *group;
        Deduction::new(effect, tenths, listed, Required { group, ways })
    };

    let mut in_house = Candidates::NONE;
    let mut elsewhere = Candidates::NONE;
    for digit in ways.required() {
        let spots = position.spots(digit) & group.open;
        if let Some(cell) = spots.only() {
            return found(Effect::place(Candidate::new(cell, digit)), tenths);
        }
        elsewhere[digit] = position.spots(digit) & position.common_peers(spots);
        if !elsewhere[digit].is_empty() {
            in_house[digit] = elsewhere[digit] & position.cells(position.common_houses(spots));
        }
    }
    found(Effect::remove(in_house), tenths)
        .or_else(|| found(Effect::remove(elsewhere), tenths + NO_HOUSE_EXTRA))
}

struct Required {
    group: Group,
    ways: CombinationSet,
}

/// Required digits whose places in the cage clear the same cells.
struct Lock {
    digits: Digits,
    spots: Cells,
    victims: Cells,
}

impl Lock {
    /// The houses that hold all its spots and, between them, all its victims.
    fn houses(&self, position: &Position) -> Option<Houses> {
        let shared = position.common_houses(self.spots);
        let cleared = shared.filter(|house| self.victims.intersects(position.cells(house)));
        self.victims
            .is_subset(position.cells(cleared))
            .then_some(cleared)
    }

    fn tell(&self, position: &Position, group: &Group) -> String {
        let cage = group.again();
        let any = words::or(self.digits);
        let fit = words::agree(self.digits.len(), "fits", "fit");
        let spots = words::or(self.spots);
        let confined = format!("In {cage}, {} {fit} only in {spots}", self.digits);
        match self.houses(position) {
            Some(houses) if houses.is_subset(position.common_houses(group.sum.cells)) => {
                let others = Role::Target.cue("other cells");
                format!("{cage} lies in {houses}, whose {others} cannot be {any}.")
            }
            Some(houses) => {
                let rest = Role::Target.cue(format_args!("the rest of {houses}"));
                format!("{confined}, so {rest} cannot be {any}.")
            }
            None => {
                let named = Role::Target.cue(self.victims);
                let see = words::agree(self.victims.len(), "sees", "see");
                format!("{confined}. {named} {see} all those cells, so cannot be {any}.")
            }
        }
    }

    fn notation(&self, position: &Position) -> String {
        let place = match self.houses(position) {
            Some(houses) => notation::houses(houses),
            None => notation::cells(self.spots),
        };
        format!("{} in {place}", sum_notation::digits(self.digits))
    }
}

impl Required {
    /// All that the combinations have in common, whether or not it removes anything.
    fn common(&self) -> String {
        let required = self.ways.required();
        match (self.ways.len(), required.len()) {
            (1, 2) => "Both digits are needed".to_owned(),
            (1, size) => format!("All {} digits are needed", words::number(size)),
            (2, _) => format!("Both combinations have {required}"),
            _ => format!("Every combination has {required}"),
        }
    }

    /// The removals, with the digits that clear the same houses together.
    fn locks(&self, position: &Position, effect: &Effect) -> Vec<Lock> {
        let mut locks: Vec<Lock> = Vec::new();
        for digit in effect.remove.digits() {
            let spots = position.spots(digit) & self.group.open;
            let victims = effect.remove[digit];
            let houses = position.common_houses(spots);
            let is_alike = |lock: &&mut Lock| {
                lock.spots == spots
                    || (!houses.is_empty() && position.common_houses(lock.spots) == houses)
            };
            match locks.iter_mut().find(is_alike) {
                Some(lock) => {
                    lock.digits.insert(digit);
                    lock.spots |= spots;
                    lock.victims |= victims;
                }
                None => locks.push(Lock {
                    digits: digit.into(),
                    spots,
                    victims,
                }),
            }
        }
        locks
    }
}

impl Argument for Required {
    fn ways(&self) -> Option<CombinationSet> {
        Some(self.ways)
    }

    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let common = self.common();
        if let Some(Candidate { cell, digit }) = effect.place {
            let cage = self.group.again();
            let reason = format!("{common}, and in {cage} only {cell} can be {digit}.");
            story.conclude(reason, effect);
            return;
        }
        let useful = effect.remove.digits();
        let text = if useful == self.ways.required() {
            format!("{common}.")
        } else {
            let matter = words::agree(useful.len(), "matters", "matter");
            format!("{common}; {useful} {matter} here.")
        };
        go_on(story, text).mark(position.among(self.group.open, useful), Role::Focus);
        for lock in self.locks(position, effect) {
            story
                .frame(lock.tell(position, &self.group))
                .paint(lock.victims, Role::Target);
        }
        story.conclude("", effect);
    }

    fn notation(&self, position: &Position, effect: &Effect) -> Option<String> {
        if let Some(Candidate { cell, digit }) = effect.place {
            return Some(format!("has {digit} only in {cell}"));
        }
        let locks = self.locks(position, effect);
        let locks = words::join(locks.iter().map(|lock| lock.notation(position)), " and ");
        Some(format!("locks {locks}"))
    }
}
