//! Clusters. A *conjugate pair* is two candidates of which exactly one is true. A cluster is the candidates that such
//! pairs connect, in two colors, with the two sides of each pair in opposite colors.

use super::color::ClusterColor;
use crate::grid::{Candidate, Candidates, Digits};
use crate::puzzle::Position;
use crate::step::{Fact, Frame, Link, Story, notation};
use crate::technique::{Analysis, CandidateCounts, TemplateEliminations};
use crate::text::{self, Text, ToText};

/// Which pairs join candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ColoringMode {
    /// The two spots of a digit in a house.
    OneDigit,
    /// Those, and the two candidates of a cell.
    AllDigits,
}

/// `to` is true exactly when `from` is false, because `fact` has no other option.
#[derive(Clone, Copy)]
struct ConjugatePair {
    from: Candidate,
    to: Candidate,
    fact: Fact,
}

impl ConjugatePair {
    fn reason(&self) -> Text {
        let Self { from, to, fact } = *self;
        match fact {
            Fact::House(house, digit) => tr!(
                "coloring-house-pair",
                house,
                digit,
                one = from.cell,
                other = to.cell
            ),
            _ => tr!(
                "can-only-be",
                cells = to.cell,
                digits = text::or([from.digit, to.digit])
            ),
        }
    }
}

/// The other one of a cluster's colors, which are numbered 0 and 1.
pub(super) fn opposite(color: usize) -> usize {
    1 - color
}

#[derive(Clone)]
pub(super) struct Cluster {
    pub mode: ColoringMode,
    /// The first member, which has the first color.
    pub seed: Candidate,
    /// How each other member was reached, nearest first.
    pairs: Vec<ConjugatePair>,
    pub colors: [Candidates; 2],
}

impl Cluster {
    /// Every cluster with at least `least` members. In one-digit mode, digits that templates cannot remove are skipped.
    pub fn all(analysis: &Analysis, mode: ColoringMode, least: usize) -> Vec<Self> {
        let position = analysis.position;
        let counts = analysis.get::<CandidateCounts>();
        let mut clusters = Vec::new();
        let mut colored = Candidates::NONE;
        let digits = match mode {
            ColoringMode::OneDigit => analysis.get::<TemplateEliminations>().0.digits(),
            ColoringMode::AllDigits => Digits::ALL,
        };
        for digit in digits {
            for cell in position.spots(digit) & position.cells(counts.houses_up_to(2, digit)) {
                if colored[digit].contains(cell) {
                    continue;
                }
                let cluster = Self::grow(position, &counts, mode, Candidate::new(cell, digit));
                colored |= cluster.members();
                if cluster.len() >= least {
                    clusters.push(cluster);
                }
            }
        }
        clusters
    }

    fn alone(mode: ColoringMode, seed: Candidate) -> Self {
        Self {
            mode,
            seed,
            pairs: Vec::new(),
            colors: [seed.into(), Candidates::NONE],
        }
    }

    /// Colors every candidate that pairs connect to `seed`, breadth first.
    fn grow(
        position: &Position,
        counts: &CandidateCounts,
        mode: ColoringMode,
        seed: Candidate,
    ) -> Self {
        let mut cluster = Self::alone(mode, seed);
        cluster.join_opposites(position, counts, seed);
        let mut done = 0;
        while let Some(pair) = cluster.pairs.get(done) {
            cluster.join_opposites(position, counts, pair.to);
            done += 1;
        }
        cluster
    }

    /// Adds each candidate that makes a pair with `from`.
    fn join_opposites(&mut self, position: &Position, counts: &CandidateCounts, from: Candidate) {
        let Candidate { cell, digit } = from;
        for house in position.houses_of(cell) & counts.houses_up_to(2, digit) {
            for other in position.spots_in(house, digit) - cell {
                let to = Candidate::new(other, digit);
                let fact = Fact::House(house, digit);
                self.join(ConjugatePair { from, to, fact });
            }
        }
        if self.mode == ColoringMode::AllDigits
            && let Some(other) = (position.digits(cell) - digit).only()
        {
            let to = Candidate::new(cell, other);
            let fact = Fact::Cell(cell);
            self.join(ConjugatePair { from, to, fact });
        }
    }

    fn join(&mut self, pair: ConjugatePair) {
        if !self.colors.iter().any(|color| color.contains(pair.to)) {
            self.colors[opposite(self.color_of(pair.from))].insert(pair.to);
            self.pairs.push(pair);
        }
    }

    /// The smallest part of the cluster that connects `seed` to `goals`, with `seed` in the first color.
    pub fn part(&self, analysis: &Analysis, seed: Candidate, mut goals: Candidates) -> Self {
        let counts = analysis.get::<CandidateCounts>();
        let whole = Self::grow(analysis.position, &counts, self.mode, seed);
        for pair in whole.pairs.iter().rev() {
            if goals.contains(pair.to) {
                goals.insert(pair.from);
            }
        }
        let mut part = Self::alone(self.mode, seed);
        for pair in whole.pairs {
            if goals.contains(pair.to) {
                part.join(pair);
            }
        }
        part
    }

    /// The shortest part that joins one of `starts` to one of `ends`.
    pub fn path(&self, analysis: &Analysis, starts: Candidates, ends: Candidates) -> Option<Self> {
        let pairs = starts
            .iter()
            .flat_map(|start| ends.iter().map(move |end| (start, end)));
        pairs
            .map(|(start, end)| self.part(analysis, start, end.into()))
            .min_by_key(Self::len)
    }

    pub fn len(&self) -> usize {
        self.pairs.len() + 1
    }

    pub fn members(&self) -> Candidates {
        self.colors[0] | self.colors[1]
    }

    pub fn color_of(&self, member: Candidate) -> usize {
        usize::from(self.colors[1].contains(member))
    }

    /// For each color, the candidates that are false if it is the true one.
    pub fn rivals(&self, position: &Position) -> [Candidates; 2] {
        self.colors.map(|color| {
            let mut rivals = Candidates::NONE;
            for Candidate { cell, digit } in color.iter() {
                rivals[digit] |= position.spots(digit) & position.peers(cell);
                if self.mode == ColoringMode::AllDigits {
                    for other in position.digits(cell) - digit {
                        rivals[other].insert(cell);
                    }
                }
            }
            rivals
        })
    }

    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.pairs.iter().map(|pair| pair.fact)
    }

    /// "r4c7" where there is one digit, else "the 5 in r4c7".
    pub fn name(&self, member: Candidate) -> Text {
        match self.mode {
            ColoringMode::OneDigit => member.cell.to_text(),
            ColoringMode::AllDigits => tr!("the-placed", placed = member),
        }
    }

    /// `(6)r5c3,r8c7 / (6)r5c7`: the first color, then the second.
    pub fn notation(&self) -> String {
        let notate = |color: Candidates| {
            let of_digit = |digit| notation::holding(digit, color[digit]);
            text::join(color.digits().iter().map(of_digit), ",")
        };
        self.colors.map(notate).join(" / ")
    }

    /// Adds a frame that says what the coloring is for. `goal` ends the sentence.
    pub fn explain_idea(&self, goal: Text, story: &mut Story) {
        let members = match self.mode {
            ColoringMode::OneDigit => tr!("coloring-digits", digit = self.seed.digit),
            ColoringMode::AllDigits => tr!("coloring-candidates"),
        };
        story.frame(tr!("coloring-idea", members, goal));
    }

    /// Adds frames that color the members one by one.
    pub fn explain(&self, colors: [ClusterColor; 2], story: &mut Story) {
        let [first, second] = colors;
        let seed = self.seed;
        let named = first.cue();
        let opening = if colors == ClusterColor::FIRST {
            tr!("coloring-start", seed, color = named)
        } else {
            tr!("coloring-start-again", seed, color = named)
        };
        self.show(seed, first, story.frame(opening));
        for pair in &self.pairs {
            let color = colors[self.color_of(pair.to)];
            let (reason, name) = (pair.reason(), self.name(pair.to));
            let frame = story.frame(tr!("coloring-gets", reason, name, color = color.cue()));
            self.show(pair.to, color, frame.link(Link::strong(pair.from, pair.to)));
        }
        story.frame(tr!("coloring-two-ways", first, second));
        story.gist(tr!("coloring-gist", first, second));
    }

    fn show(&self, member: Candidate, color: ClusterColor, frame: &mut Frame) {
        frame.mark(member, color.role());
        if self.mode == ColoringMode::OneDigit {
            frame.paint(member.cell, color.role());
        }
    }
}
