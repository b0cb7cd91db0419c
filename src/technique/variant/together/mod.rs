//! Rules Together: a few constraints that share cells or a house are taken as one, which can be filled in few ways.

mod story;

use crate::grid::{Candidate, Candidates, Cell, Cells, Digits, Marks, Values};
use crate::puzzle::Position;
use crate::rules::{Cage, ClueKind, Propagator, Rules, Source, Sum};
use crate::step::{Effect, Fact, Pattern, Rating, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};
use crate::text::Text;

/// Nobody takes in more empty cells than this at once.
const MOST_OPEN: usize = 6;
const MOST_WAYS: usize = 48;
/// No more ways than this are listed, whether in order or as sets of digits.
const MOST_LISTED: usize = 8;
/// Rules that allow no more ways than this on any grid are one idea, as a non-consecutive thermo of five cells is.
const MOST_KNOWN_BY_HEART: usize = 4;
/// In tenths: the rating for two empty cells, and what each further cell adds. Every second way listed adds a tenth.
const TWO_CELLS: u8 = 22;
const PER_CELL: u8 = 2;
/// For a cage that is also an arrow.
const HALF_A_CAGE: Rating = Rating(22);

#[derive(Clone, Copy, PartialEq)]
enum Member {
    Clue(usize),
    Cage(Cage, Sum),
}

impl Member {
    fn cells(self, rules: &Rules) -> Cells {
        match self {
            Self::Clue(index) => rules.clues()[index].span(),
            Self::Cage(cage, _) => cage.cells,
        }
    }
}

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    for members in groups(position) {
        let cells: Cells = members
            .iter()
            .map(|it| it.cells(position.rules()))
            .collect();
        let open = position.empty_in(cells);
        if (2..=MOST_OPEN).contains(&open.len()) {
            sink.spend(cost::JOINT_CELL * open.len() as u64)?;
            offer(members, open, position, sink)?;
        }
    }
    GO_ON
}

/// A clue with the negative rules along it; two that share a cell, or lie in one house; and all that meet in a cell.
fn groups(position: &Position) -> Vec<Vec<Member>> {
    let rules = position.rules();
    let clues = rules.propagators().iter().filter_map(|it| match it.source {
        Source::Clue(index) if super::is_worth_searching(&rules.clues()[index]) => {
            Some(Member::Clue(index))
        }
        _ => None,
    });
    let cages = rules
        .cages()
        .iter()
        .filter_map(|&cage| Some(Member::Cage(cage, cage.total(rules.size())?)));
    let open = |member: &Member| position.empty_in(member.cells(rules));
    let members = Vec::from_iter(clues.chain(cages).filter(|member| !open(member).is_empty()));

    let mut groups = Vec::new();
    for (n, &one) in members.iter().enumerate() {
        if rules.negatives_within(open(&one)).next().is_some() {
            groups.push(vec![one]);
        }
        // Two cages are for the killer family.
        for &other in members[n + 1..]
            .iter()
            .filter(|_| matches!(one, Member::Clue(_)))
        {
            let both = open(&one) | open(&other);
            if open(&one).intersects(open(&other))
                || (both.len() <= 4 && !position.common_houses(both).is_empty())
            {
                groups.push(vec![one, other]);
            }
        }
    }
    let meeting = |cell| {
        Vec::from_iter(
            members
                .iter()
                .copied()
                .filter(|member| open(member).contains(cell)),
        )
    };
    groups.extend(
        position
            .empty()
            .iter()
            .map(meeting)
            .filter(|group| group.len() > 2),
    );
    groups
}

fn joint_propagator(members: &[Member], rules: &Rules) -> Propagator {
    let (mut clues, mut cages) = (Vec::new(), Vec::new());
    for &member in members {
        match member {
            Member::Clue(index) => clues.push(index),
            Member::Cage(_, sum) => cages.push(sum),
        }
    }
    rules.joint_propagator(&clues, &cages)
}

fn offer(members: Vec<Member>, open: Cells, position: &Position, sink: &mut Sink) -> Flow {
    let rules = position.rules();
    let joint = joint_propagator(&members, rules);
    let Some(ways) = rules
        .fillings(&joint, &position.all_options(), MOST_WAYS)
        .filter(|ways| !ways.is_empty())
    else {
        return GO_ON;
    };
    let together = |reason| Together {
        members: members.clone(),
        open,
        reason,
    };

    if let [Member::Clue(index), Member::Cage(_, cage)] = members[..]
        && let arrow = &rules.clues()[index]
        && let (ClueKind::Arrow, &[circle]) = (arrow.kind, &arrow.circle[..])
        && arrow.span() == cage.cells
        && let Some(digit) = ways[0][circle].filter(|_| open.contains(circle))
    {
        return sink.offer(
            Effect::place(Candidate::new(circle, digit)),
            together(Reason::Half(circle, cage.total)),
        );
    }
    if ways.len() <= MOST_LISTED {
        let effect = from_ways(&ways, open, position);
        let is_an_idea = || {
            open == joint.cells
                && unmarked_ways(&joint, position)
                    .is_some_and(|all| all.len() <= MOST_KNOWN_BY_HEART)
        };
        if follows_one_by_one(&effect, &joint, position) && !is_an_idea() {
            return GO_ON;
        }
        return sink.offer(effect, together(Reason::Ways(ways)));
    }
    let mut sets = Vec::from_iter(ways.iter().map(|way| way.digits_in(open)));
    sets.sort_by_key(|set| set.compact());
    sets.dedup();
    if sets.len() <= MOST_LISTED && position.all_differ(open) {
        let effect = from_sets(&sets, open, position);
        if !follows_one_by_one(&effect, &joint, position) {
            sink.offer(effect, together(Reason::Sets(sets)))?;
        }
    }
    GO_ON
}

/// The ways that the rules allow whatever the marks are, if they are few enough to list.
fn unmarked_ways(joint: &Propagator, position: &Position) -> Option<Vec<Values>> {
    let unmarked = Marks::from_fn(|cell| {
        position
            .value(cell)
            .map_or(position.all_digits(), Digits::from)
    });
    position.rules().fillings(joint, &unmarked, MOST_LISTED)
}

/// Would the rules give this effect if they were applied one at a time? Those steps are then easier to follow.
fn follows_one_by_one(effect: &Effect, joint: &Propagator, position: &Position) -> bool {
    let mut marks = position.all_options();
    for _ in joint.cells {
        joint.narrow(&mut marks);
        for cell in position.empty_in(joint.cells) {
            if let Some(digit) = marks[cell].only() {
                position
                    .peers(cell)
                    .iter()
                    .for_each(|peer| marks[peer].remove(digit));
            }
        }
    }
    let refuted = effect
        .place
        .map_or(effect.remove, |it| position.candidates_in(it.cell) - it);
    refuted
        .iter()
        .all(|gone| !marks[gone.cell].contains(gone.digit))
}

/// Places a digit that every way has in one cell, or else removes all that no way allows.
fn from_ways(ways: &[Values], open: Cells, position: &Position) -> Effect {
    let is_fixed = |it: &Candidate| ways.iter().all(|way| way[it.cell] == Some(it.digit));
    let fixed: Candidates = ways[0].within(open).placements().filter(is_fixed).collect();
    if let Some(placed) = fixed.iter().min_by_key(|it| it.cell) {
        // Any other digits that are fixed are left as singles, so that no later step argues for them again.
        let others = position.candidates_in(fixed.cells() - placed.cell);
        return Effect {
            remove: others - fixed - position.rivals(placed),
            ..Effect::place(placed)
        };
    }
    let rivals = |way: &Values| {
        way.within(open)
            .placements()
            .map(|it| position.rivals(it))
            .collect::<Candidates>()
    };
    Effect::remove(
        ways.iter()
            .fold(*position.candidates(), |all, way| all & rivals(way)),
    )
}

/// The same, where only the digits of each way are listed, and not their order.
fn from_sets(sets: &[Digits], open: Cells, position: &Position) -> Effect {
    let mut gone = position.among(open, !sets.iter().copied().collect::<Digits>());
    for digit in in_all(sets) {
        let spots = position.spots_in(open, digit);
        if let Some(cell) = spots.only() {
            return Effect::place(Candidate::new(cell, digit));
        }
        gone |= position.among(position.common_peers(spots) - open, digit);
    }
    Effect::remove(gone)
}

fn in_all(sets: &[Digits]) -> Digits {
    sets.iter().fold(Digits::ALL, |all, &set| all & set)
}

enum Reason {
    Ways(Vec<Values>),
    Sets(Vec<Digits>),
    /// An arrow with this circle fills a cage of this total.
    Half(Cell, i32),
}

struct Together {
    members: Vec<Member>,
    open: Cells,
    reason: Reason,
}

impl Together {
    fn cells(&self, rules: &Rules) -> Cells {
        self.members.iter().map(|it| it.cells(rules)).collect()
    }
}

impl Pattern for Together {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let fact = |member: &Member| match *member {
            Member::Clue(index) => Fact::Clue(index),
            Member::Cage(_, sum) => Fact::Sum(sum),
        };
        let mut basis = Vec::from_iter(self.members.iter().map(fact));
        let rules = position.rules();
        if rules.negatives_within(self.cells(rules)).next().is_some() {
            basis.extend(Fact::of_cells(self.open));
        }
        basis
    }

    fn rating(&self) -> Option<Rating> {
        let further_cells = self.open.len() as u8 - 2;
        Some(match self.reason {
            Reason::Half(..) => HALF_A_CAGE,
            _ => Rating(TWO_CELLS + PER_CELL * further_cells + self.size() as u8 / 2),
        })
    }

    fn size(&self) -> usize {
        match &self.reason {
            Reason::Ways(ways) => ways.len(),
            Reason::Sets(sets) => 2 * sets.len(),
            Reason::Half(..) => 0,
        }
    }

    fn idea(&self, position: &Position, _: &Effect) -> Option<Text> {
        Some(story::title(self, position.rules()))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        story::explain(self, position, effect, story);
    }
}
