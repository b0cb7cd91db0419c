//! A digit that a house can hold only inside one cage is in that cage, and in that part of it.

use super::group::{Fit, Fits};
use super::scope::Scope;
use crate::grid::{Cells, Digit, Digits, House};
use crate::puzzle::Position;
use crate::rules::Cage;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story, notation};
use crate::technique::cost;
use crate::technique::local::phrases::digits_notation;
use crate::technique::{Analysis, Flow, GO_ON, Sink};
use crate::text::{self, ToText};

/// In tenths, before what listing the combinations adds.
const RATING: u8 = 26;

pub(super) fn find(scope: Scope, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    for &cage in position.cages() {
        by_repeats(cage, position, sink)?;
    }
    for &fit in &analysis.get::<Fits>().0 {
        sink.spend(cost::OVERLAP_CAGE)?;
        by_combinations(fit, scope, position, sink)?;
    }
    GO_ON
}

/// The cage has the digit inside the house, so not outside it.
fn by_repeats(cage: Cage, position: &Position, sink: &mut Sink) -> Flow {
    for (house, confined) in confinements(position, cage.cells & position.empty()) {
        let victims = position.among(cage.cells - position.cells(house), confined);
        let overlap = Overlap {
            house,
            digits: victims.digits(),
            within: OverlapWith::Cage(cage),
        };
        sink.offer(Effect::remove(victims), overlap)?;
    }
    GO_ON
}

/// The cage has the digit, so the combinations without it are out.
fn by_combinations(fit: Fit, scope: Scope, position: &Position, sink: &mut Sink) -> Flow {
    for (house, confined) in confinements(position, fit.group.open) {
        // One digit at a time reads best, but it may take all of them, and a preparatory step should do all it can at once.
        let news = confined - fit.ways.required();
        let singly = if news.len() > 1 && scope != Scope::Findings {
            news
        } else {
            Digits::NONE
        };
        for digits in singly.iter().map(Digits::of).chain([news]) {
            let mut effect = fit.keep(position, |way| digits.is_subset(way));
            if effect.is_empty() {
                continue;
            }
            effect.remove |= position.among(fit.group.open - position.cells(house), digits);
            let overlap = Overlap {
                house,
                digits,
                within: OverlapWith::Group(fit),
            };
            scope.offer(effect, overlap, sink)?;
        }
    }
    GO_ON
}

/// Each house with the digits that it can hold only in `cells`.
fn confinements(position: &Position, cells: Cells) -> impl Iterator<Item = (House, Digits)> {
    let shared = position
        .houses_across(cells)
        .iter()
        .filter(move |&house| (cells & position.cells(house)).len() > 1);
    let confined = move |house: House| {
        position.digits_in(cells & position.cells(house))
            - position.digits_in(position.cells(house) - cells)
    };
    shared
        .map(move |house| (house, confined(house)))
        .filter(|(_, digits)| !digits.is_empty())
}

enum OverlapWith {
    /// Only the ban on repeats is used, so the cage needs no sum.
    Cage(Cage),
    Group(Fit),
}

struct Overlap {
    house: House,
    digits: Digits,
    within: OverlapWith,
}

impl Pattern for Overlap {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let mut basis: Vec<_> = self
            .digits
            .iter()
            .map(|digit| Fact::House(self.house, digit))
            .collect();
        if let OverlapWith::Group(fit) = self.within {
            basis.push(fit.group.fact());
        }
        basis
    }

    fn rating(&self) -> Option<Rating> {
        let extra_rating = match self.within {
            OverlapWith::Cage(_) => 0,
            OverlapWith::Group(fit) => fit.extra_rating(),
        };
        Some(Rating(RATING + extra_rating))
    }

    fn size(&self) -> usize {
        self.digits.len()
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let cage = match self.within {
            OverlapWith::Cage(cage) => format!("cage {}", notation::cells(cage.cells)),
            OverlapWith::Group(fit) => fit.notation(position),
        };
        let house = notation::houses(self.house);
        format!("{} in {house} only in {cage}", digits_notation(self.digits))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self { house, digits, .. } = *self;
        let (name, cells) = match self.within {
            OverlapWith::Cage(cage) => (cage.to_text(), cage.cells),
            OverlapWith::Group(fit) => (fit.group.to_text(), fit.group.sum.cells),
        };
        let named = Role::Base.cue(house);
        let spots = position.among(house, digits);
        story
            .nudge(tr!("overlap-nudge", house = named))
            .paint(position.cells(house), Role::Base);
        let needed = text::and(digits.iter().map(Digit::with_article));

        story
            .frame(tr!(
                "overlap-needs",
                house = named,
                needed,
                spots = text::or(spots.cells()),
                cage = Role::Focus.cue(name),
                count = digits.len()
            ))
            .paint(position.cells(house), Role::Base)
            .paint(cells, Role::Focus)
            .mark(spots, Role::Focus);

        if let OverlapWith::Group(fit) = self.within {
            explain_ways(position, fit, digits, story);
        }
        if effect.remove.digits().intersects(digits) {
            let those = text::or(effect.remove.digits() & digits);
            story.frame(tr!("overlap-no-repeat", house, those));
        }
        story.conclude("", effect);
    }
}

/// Strikes out the combinations that lack one of `digits`.
fn explain_ways(position: &Position, fit: Fit, digits: Digits, story: &mut Story) {
    fit.present(position, Role::Focus, story);
    let short = fit.ways.filter(|way| !digits.is_subset(way));
    let outcome = fit.outcome(|way| digits.is_subset(way));
    story.frame(
        tr!(
            "overlap-lacks",
            ways = short.listed(),
            digits = text::or(digits)
        )
        .then(outcome),
    );
}
