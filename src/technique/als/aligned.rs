//! Aligned Pair Exclusion. Two cells cannot take both digits of a two-candidate cell that they both see. A candidate of
//! one is false if that leaves the other cell, its partner, no digit.

use crate::grid::{Candidate, Cell, Cells, Digit, Digits};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Role, Story, notation};
use crate::technique::phrases::home;
use crate::technique::{Analysis, Flow, GO_ON, Sink, bivalue_cells};
use crate::text;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let pairs = bivalue_cells(analysis);
    for digit in Digits::ALL {
        for cell in position.spots(digit) {
            let near = pairs & position.spots(digit) & position.peers(cell);
            if near.len() < 2 {
                continue;
            }
            // A partner with a digit that none of these cells has can always take that one.
            let elsewhere = position.spots_of(!position.digits_in(near));
            for partner in position.empty() - elsewhere - cell {
                let victim = Candidate::new(cell, digit);
                if let Some(aligned) = Aligned::of(victim, partner, near, position) {
                    sink.offer(Effect::remove(victim), aligned)?;
                }
            }
        }
    }
    GO_ON
}

struct Aligned {
    victim: Candidate,
    partner: Cell,
    /// For each digit of the partner, the two-candidate cell that this digit and the victim would leave empty.
    witnesses: Vec<(Digit, Cell)>,
}

impl Aligned {
    /// The pattern, if `victim` leaves `partner` no digit. `near` are the two-candidate cells that see the victim and
    /// have its digit.
    fn of(victim: Candidate, partner: Cell, near: Cells, position: &Position) -> Option<Self> {
        let seen = near & position.peers(partner);
        let mut left = position.digits(partner);
        if position.peers(victim.cell).contains(partner) {
            left.remove(victim.digit);
        }
        if left.len() < 2 || !left.is_subset(position.digits_in(seen) - victim.digit) {
            return None;
        }
        let witness = |digit| Some((digit, (seen & position.spots(digit)).first()?));
        let witnesses = left.iter().filter_map(witness).collect();
        Some(Self {
            victim,
            partner,
            witnesses,
        })
    }

    /// Rules out the partner's digits one by one.
    fn explain_exclusions(&self, position: &Position, story: &mut Story) {
        let Candidate { cell, digit } = self.victim;
        let partner = self.partner;
        let both = Cells::of(cell) | partner;
        if position.digits(partner).contains(digit) && position.all_differ(both) {
            let why = match home(position, both) {
                Some(home) => tr!("they-share", home),
                None => tr!(
                    "are-related",
                    relation = position.rules().peer_relation(both)
                ),
            };
            story
                .frame(tr!("aligned-same-digit", digit, why))
                .mark(Candidate::new(partner, digit), Role::Off);
        }
        for &(other, witness) in &self.witnesses {
            let named = Role::Base.cue(witness);
            let options = text::or(position.digits(witness));
            let [lost, taken] = [digit, other].map(|digit| Candidate::new(witness, digit));
            let excluded = Candidate::new(partner, other);
            story
                .frame(tr!(
                    "aligned-witness",
                    other,
                    witness = named,
                    options,
                    both
                ))
                .highlight(position.candidates_in(witness), Role::Base)
                .mark(excluded, Role::Off)
                .link(Link::weak(self.victim, lost))
                .link(Link::strong(lost, taken))
                .link(Link::weak(taken, excluded));
        }
    }
}

impl Pattern for Aligned {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let witnesses = self.witnesses.iter().map(|&(_, cell)| cell);
        witnesses.chain([self.partner]).map(Fact::Cell).collect()
    }

    fn size(&self) -> usize {
        self.witnesses.len()
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let whole = |cell| notation::holding(position.digits(cell), cell);
        let witnesses = self.witnesses.iter().map(|&(_, cell)| whole(cell));
        format!(
            "{}+{} excluded by {}",
            notation::holding(self.victim.digit, self.victim.cell),
            whole(self.partner),
            text::join(witnesses, ",")
        )
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Candidate { cell, digit } = self.victim;
        let partner = self.partner;
        let both = Cells::of(cell) | partner;
        let named = Role::Focus.cue(both);
        story
            .nudge(tr!("aligned-nudge", both = named))
            .paint(both, Role::Focus);
        story
            .open(tr!(
                "aligned-question",
                both = named,
                cell,
                digit,
                partner,
                digits = position.digits(partner)
            ))
            .mark(self.victim, Role::On);
        story.gist(tr!("aligned-gist", cell, digit, partner));
        self.explain_exclusions(position, story);
        let supposed = digit.with_article();
        let reason = tr!("aligned-reason", supposed, cell, partner);
        story.conclude(reason, effect);
    }
}
