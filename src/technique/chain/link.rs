//! What chains are made of: nodes, which are statements about a digit, and the strong links between them.

use crate::grid::{Candidate, Candidates, Cells, Digit, Digits, House, Houses};
use crate::puzzle::Position;
use crate::rules::{Area, Rules, Source};
use crate::step::{Fact, Link, Strength};
use crate::technique::killer::{KnownSums, Relation};
use crate::technique::{Analysis, CandidateCounts};

/// The statement that one of `cells` holds `digit`, or that none does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub digit: Digit,
    pub cells: Cells,
    /// True for the statement that none does. Only sums and clues link such nodes.
    pub is_denial: bool,
}

impl Node {
    pub fn new(cells: impl Into<Cells>, digit: Digit) -> Self {
        Self {
            digit,
            cells: cells.into(),
            is_denial: false,
        }
    }

    /// The spots of `digit` in `area`.
    pub fn within(position: &Position, area: impl Area, digit: Digit) -> Self {
        Self::new(position.spots_in(area, digit), digit)
    }

    pub fn opposite(self) -> Self {
        Self {
            is_denial: !self.is_denial,
            ..self
        }
    }

    /// The candidate that the statement is about, if there is just one.
    pub fn candidate(self) -> Option<Candidate> {
        self.cells
            .only()
            .map(|cell| Candidate::new(cell, self.digit))
    }

    /// The candidate that the statement says is true, if there is just one.
    pub fn only(self) -> Option<Candidate> {
        self.candidate().filter(|_| !self.is_denial)
    }

    /// For a node that has all of a cage's spots for its digit: is it true if the cage is `combination`?
    pub fn holds_for(self, combination: Digits) -> bool {
        combination.contains(self.digit) != self.is_denial
    }

    /// The spots of the digit that are ruled out if this holds.
    pub fn seen(self, position: &Position) -> Cells {
        if self.is_denial {
            self.cells
        } else {
            position.spots(self.digit) & position.common_peers(self.cells)
        }
    }

    /// Every candidate that is ruled out if this holds.
    pub fn rivals(self, position: &Position) -> Candidates {
        match self.only() {
            Some(only) => position.rivals(only),
            None => Candidates::of(self.seen(position), self.digit),
        }
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self::new(cell, digit)
    }
}

impl From<Node> for Candidates {
    fn from(node: Node) -> Self {
        Self::of(node.cells, node.digit)
    }
}

/// The reason why at most one of some nodes is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::technique) enum StrongLinkReason {
    /// A house needs the digit.
    House(House),
    /// Every combination of the cage or hidden cage with these empty cells has the digit.
    Cage(Cells),
    /// Two cells have a known sum or difference, so each decides the other.
    Partners { cells: Cells, weight: u8 },
    /// Every combination of the cage or hidden cage with these empty cells makes one of the nodes true.
    Combinations { cells: Cells, weight: u8 },
    /// A clue, or a rule about neighbors, restricts which digits two cells can hold together.
    Pair(Source),
    /// Cells that see each other have one digit to spare. The smallest case is one cell with two candidates.
    Als(Cells),
    /// Lines need a digit, and their spots for it lie in as many crossing lines, `covers`, and one more house.
    Fish { lines: Houses, covers: Houses },
}

impl StrongLinkReason {
    /// How much it adds to the length of a chain.
    pub fn weight(self) -> usize {
        match self {
            Self::House(_) | Self::Cage(_) | Self::Pair(_) => 1,
            Self::Partners { weight, .. } | Self::Combinations { weight, .. } => weight.into(),
            Self::Als(cells) => cells.len(),
            Self::Fish { lines, .. } => 2 * lines.len(),
        }
    }

    /// The empty cells of the sum that it depends on, if any.
    pub fn summed(self) -> Option<Cells> {
        match self {
            Self::Cage(cells) | Self::Partners { cells, .. } | Self::Combinations { cells, .. } => {
                Some(cells)
            }
            Self::House(_) | Self::Pair(_) | Self::Als(_) | Self::Fish { .. } => None,
        }
    }
}

/// The facts that stand for a sum: [`Relation::basis`] or [`Relation::premises`].
pub(super) type SumFacts = fn(&Relation, &Position) -> Vec<Fact>;

/// A strong link: if `off` is false, `on` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::technique) struct StrongLink {
    pub off: Node,
    pub on: Node,
    pub reason: StrongLinkReason,
}

impl StrongLink {
    /// The link through an almost locked set: if the set does not use `off`, it uses `on`.
    pub fn through(position: &Position, set: Cells, off: Digit, on: Digit) -> Self {
        Self {
            off: Node::within(position, set, off),
            on: Node::within(position, set, on),
            reason: StrongLinkReason::Als(set),
        }
    }

    /// Its cells, if it runs through a set of more than one.
    pub fn set(&self) -> Option<Cells> {
        match self.reason {
            StrongLinkReason::Als(cells) if cells.len() > 1 => Some(cells),
            _ => None,
        }
    }

    /// The line that is drawn for it, when `known` is the node before. A link with a denial at either end is not a
    /// strong link between the candidates themselves, so it is drawn as another kind.
    pub(super) fn line(&self, known: Node) -> Link {
        let strength = match (self.off.is_denial, self.on.is_denial) {
            (false, false) => Strength::Strong,
            (true, true) => Strength::Weak,
            _ => Strength::Summed,
        };
        // If the link starts with a denial, draw it from the candidate that was found true, not from the whole group.
        let from = if self.off.is_denial && !known.is_denial {
            known
        } else {
            self.off
        };
        Link::new(from, self.on, strength)
    }

    /// The sum that it runs through, if any.
    pub(super) fn relation(&self, analysis: &Analysis) -> Option<Relation> {
        Relation::over(analysis, self.reason.summed()?)
    }

    /// The facts that it depends on.
    pub(super) fn facts(&self, analysis: &Analysis, of_sum: SumFacts) -> Vec<Fact> {
        match self.reason {
            StrongLinkReason::House(house) => vec![Fact::House(house, self.on.digit)],
            StrongLinkReason::Als(cells) => Fact::of_cells(cells),
            StrongLinkReason::Pair(Source::Clue(place)) => vec![Fact::Clue(place)],
            StrongLinkReason::Pair(Source::Neighbors) => {
                Fact::of_cells(self.off.cells | self.on.cells)
            }
            StrongLinkReason::Fish { lines, .. } => Fact::of_houses(lines, self.on.digit),
            _ => self
                .relation(analysis)
                .map(|relation| of_sum(&relation, analysis.position))
                .unwrap_or_default(),
        }
    }
}

/// Visits each digit that a cage needs, and each digit with two to `most` spots in a house, as the node of its spots.
pub(super) fn each_need(
    analysis: &Analysis,
    most: usize,
    mut visit: impl FnMut(StrongLinkReason, Node),
) {
    let position = analysis.position;
    let counts = analysis.get::<CandidateCounts>();
    for digit in Digits::ALL {
        for house in counts.houses_up_to(most, digit) {
            let spots = Node::within(position, house, digit);
            visit(StrongLinkReason::House(house), spots);
        }
    }
    for cage in &analysis.get::<KnownSums>().0 {
        for digit in cage.required() {
            let spots = Node::within(position, cage.cells(), digit);
            visit(StrongLinkReason::Cage(cage.cells()), spots);
        }
    }
}

/// The ways to split three or more spots in two, so that each part lies in a house that the other does not.
pub(super) fn splits(rules: &Rules, spots: Cells) -> impl Iterator<Item = (Cells, Cells)> {
    let mut whole = rules.houses();
    let mut once = Houses::NONE;
    let mut twice = Houses::NONE;
    for houses in spots.iter().map(|cell| rules.houses_of(cell)) {
        whole &= houses;
        twice |= once & houses;
        once |= houses;
    }
    // One of the parts has several spots, so only such houses need be tried.
    let crossing = twice - whole;
    crossing.iter().filter_map(move |house| {
        let part = spots & rules.cells(house);
        let rest = spots - part;
        let homes = rules.common_houses(rest) - whole;
        // Where an earlier house holds just the rest, it has given this split already.
        let is_repeat =
            |home| home < house && crossing.contains(home) && spots & rules.cells(home) == rest;
        let is_new = !homes.is_empty() && !homes.iter().any(is_repeat);
        is_new.then_some((part, rest))
    })
}
