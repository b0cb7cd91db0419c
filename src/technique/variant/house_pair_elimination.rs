//! Cornered Digit: a house needs a digit, and each place for it rules out the same candidate.
//!
//! A place does that by seeing the candidate, or through a clue or rule that ties the two cells.

use crate::grid::{Candidate, Candidates, Cells, Digit, House};
use crate::puzzle::Position;
use crate::rules::{Pair, Source};
use crate::step::{Effect, Fact, Link, Pattern, Role, Story, extend_unique};
use crate::technique::analysis::Analysis;
use crate::technique::sink::{Flow, GO_ON, Sink};
use crate::text;

/// A digit with more places than this is not tried.
const MOST_SPOTS: usize = 4;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let paired: Cells = position
        .rules()
        .propagators()
        .iter()
        .filter(|propagator| !propagator.pairs.is_empty())
        .map(|propagator| propagator.cells)
        .collect();
    for house in position.houses() {
        for digit in position.digits_in(position.cells(house) & paired) {
            let spots = position.among(house, digit);
            if !(2..=MOST_SPOTS).contains(&spots.len()) {
                continue;
            }
            let common = |of: &dyn Fn(Candidate) -> Candidates| {
                spots
                    .iter()
                    .fold(*position.candidates(), |all, spot| all & of(spot))
            };
            let victims = common(&|spot| position.rivals(spot) | position.excluded_by_pairs(spot))
                - common(&|spot| position.rivals(spot));
            for cell in victims.cells() {
                let victims = victims & position.candidates_in(cell);
                sink.offer(
                    Effect::remove(victims),
                    HousePairElimination {
                        house,
                        digit,
                        victims,
                    },
                )?;
            }
        }
    }
    GO_ON
}

struct HousePairElimination {
    house: House,
    digit: Digit,
    /// All in one cell.
    victims: Candidates,
}

impl HousePairElimination {
    /// The pairs through which a spot rules out the victims that it does not see.
    fn pairs(&self, position: &Position, spot: Candidate) -> Vec<(Source, Pair)> {
        let unseen = self.victims - position.rivals(spot);
        let bars = |pair: &Pair| {
            !unseen
                .in_cell(pair.cells[1])
                .is_subset(pair.partners_of(spot.digit))
        };
        position
            .rules()
            .pairs_from(spot.cell)
            .filter(|(_, pair)| bars(pair))
            .collect()
    }
}

impl Pattern for HousePairElimination {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let mut basis = vec![Fact::House(self.house, self.digit)];
        for spot in position.among(self.house, self.digit).iter() {
            for (source, _) in self.pairs(position, spot) {
                if let Source::Clue(place) = source {
                    extend_unique(&mut basis, [Fact::Clue(place)]);
                }
            }
        }
        basis
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            house,
            digit,
            victims,
        } = *self;
        let spots = position.among(house, digit);
        let named = Role::Focus.cue(house);
        let target = victims.cells();
        let lost = text::or(victims.digits());
        let clues: Cells = self
            .basis(position)
            .iter()
            .map(|fact| fact.cells(position.rules()))
            .collect();
        story
            .nudge(tr!("cornered-nudge", house = named))
            .paint(position.cells(house), Role::Focus);
        let text = tr!(
            "cornered-needs",
            house = named,
            digit,
            spots = text::or(spots.cells()),
            target = Role::Target.cue(target)
        );
        story
            .frame(text)
            .paint(clues, Role::Base)
            .paint(position.cells(house), Role::Focus)
            .paint(target, Role::Target)
            .mark(spots, Role::Focus);
        story.gist(tr!(
            "has-its-digit-in",
            house,
            digit,
            spots = text::or(spots.cells())
        ));
        for spot in spots.iter() {
            let reasons = self
                .pairs(position, spot)
                .into_iter()
                .map(|(source, pair)| position.rules().pair_rule(source, &pair));
            let mut why = text::and(reasons);
            if why.is_empty() && !target.contains(spot.cell) {
                why = tr!(
                    "they-are",
                    relation = position.rules().peer_relation(target | spot.cell)
                );
            }
            let text = if target.contains(spot.cell) {
                tr!("cornered-same-cell", cell = spot.cell, digit, lost)
            } else {
                tr!("cornered-case", cell = spot.cell, digit, target, lost, why)
            };
            story.frame(text).link(Link::weak(spot, victims));
        }
        story.conclude(tr!("cornered-reason"), effect);
    }
}
