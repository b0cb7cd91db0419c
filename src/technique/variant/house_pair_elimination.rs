//! Cornered Digit: a house needs a digit, and each place for it rules out the same candidate.
//!
//! A place does that by seeing the candidate, or through a clue or rule that ties the two cells.

use crate::grid::{Candidate, Candidates, Cells, Digit, House, words};
use crate::puzzle::Position;
use crate::rules::{Pair, Source};
use crate::step::{Effect, Fact, Link, Pattern, Role, Story, extend_unique};
use crate::technique::analysis::Analysis;
use crate::technique::sink::{Flow, GO_ON, Sink};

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
        let lost = words::or(victims.digits());
        let clues: Cells = self
            .basis(position)
            .iter()
            .map(|fact| fact.cells(position.rules()))
            .collect();
        story
            .nudge(format!(
                "One digit has few places left in {named}. What do they all rule out?"
            ))
            .paint(position.cells(house), Role::Focus);
        let text = format!(
            "{named} needs {}, in {}. Watch {}.",
            digit.with_article(),
            words::or(spots.cells()),
            Role::Target.cue(target)
        );
        story
            .frame(text)
            .paint(clues, Role::Base)
            .paint(position.cells(house), Role::Focus)
            .paint(target, Role::Target)
            .mark(spots, Role::Focus);
        story.gist(format!(
            "{house} has its {digit} in {}.",
            words::or(spots.cells())
        ));
        for spot in spots.iter() {
            let reasons = self
                .pairs(position, spot)
                .into_iter()
                .map(|(source, pair)| position.rules().pair_rule(source, &pair));
            let why = match words::and(reasons) {
                _ if target.contains(spot.cell) => String::new(),
                reasons if reasons.is_empty() => {
                    format!(
                        ": they are {}",
                        position.rules().peer_relation(target | spot.cell)
                    )
                }
                reasons => format!(": {reasons}"),
            };
            let subject = if target.contains(spot.cell) {
                "it".to_owned()
            } else {
                target.to_string()
            };
            story
                .frame(format!(
                    "If {} is {digit}, {subject} is not {lost}{why}.",
                    spot.cell
                ))
                .link(Link::weak(spot, victims));
        }
        story.conclude("One of those must be so.", effect);
    }
}
