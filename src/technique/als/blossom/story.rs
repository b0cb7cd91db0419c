//! The explanation of a Death Blossom: the stem, a petal for each case, and what the cases have in common.

use super::pattern::{Blossom, RATING, Stem, WIDE_RATING};
use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Frame, Link, Pattern, Rating, Role, Story, notation};
use crate::technique::chain::{Node, by_cells, digits_in_cells};
use crate::technique::phrases::introduce_set;
use crate::text;

impl Pattern for Blossom {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let petals = self.petal_cells();
        match self.stem {
            Stem::Cell(cell) => Fact::of_cells(petals | cell),
            Stem::Als(cells, _) => Fact::of_cells(petals | cells),
            Stem::House(house, digit) => {
                [Fact::of_cells(petals), vec![Fact::House(house, digit)]].concat()
            }
        }
    }

    fn rating(&self) -> Option<Rating> {
        Some(match self.stem {
            Stem::Cell(_) => by_cells::<RATING>(self.size()),
            _ => by_cells::<WIDE_RATING>(self.size()),
        })
    }

    fn size(&self) -> usize {
        self.stem.size() + self.petals.iter().map(|(_, set)| set.len()).sum::<usize>()
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let branch = |case: Node| {
            let start = notation::holding(case.digit, case.cells);
            let Some(set) = self.petal_of(case) else {
                return start;
            };
            let rest = position.digits_in(set) - case.digit;
            format!("{start}-{}", notation::either(case.digit, rest, set))
        };
        text::join(self.stem.cases(position).into_iter().map(branch), " || ")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.explain_idea(position, effect, story);
        self.explain_stem(position, story);
        for n in 0..self.petals.len() {
            self.explain_petal(position, n, story);
        }
        self.explain_outcome(position, effect, story);
    }
}

impl Blossom {
    /// Writes the nudge and the idea.
    fn explain_idea(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let cells = self.stem.cells(position);
        let named = Role::Base.cue(cells);
        let advice = match self.stem {
            Stem::Cell(_) => tr!("blossom-try-cell", cells = named),
            Stem::House(house, _) => tr!("blossom-try-house", house = Role::Base.cue(house)),
            Stem::Als(..) => tr!("blossom-try-set", cells = named),
        };
        story
            .nudge(advice.then(tr!("blossom-same-result")))
            .paint(cells, Role::Base);
        let victims = effect.remove.cells();
        story
            .frame(tr!(
                "blossom-idea",
                victims = Role::Target.cue(digits_in_cells(&effect.remove))
            ))
            .paint(victims, Role::Target);
    }

    /// Says what the cases are.
    fn explain_stem(&self, position: &Position, story: &mut Story) {
        let cases: Candidates = self.stem.cases(position).into_iter().collect();
        let cells = self.stem.cells(position);
        let named = Role::Base.cue(cells);
        let claim = match self.stem {
            Stem::Cell(_) => tr!(
                "blossom-cell-stem",
                cells = named,
                digits = text::or(cases.digits())
            ),
            Stem::House(house, digit) => {
                let places = Role::Base.cue(text::or(cases.cells()));
                tr!("blossom-house-stem", house, digit, places)
            }
            Stem::Als(_, three) => {
                story
                    .frame(tr!(
                        "blossom-set-stem",
                        cells = named,
                        digits = position.digits_in(cells)
                    ))
                    .paint(cells, Role::Base);
                tr!("blossom-set-claim", three)
            }
        };
        story
            .frame(tr!("blossom-each-case", claim))
            .paint(cases.cells(), Role::Base)
            .mark(cases, Role::On);
        story.gist(claim.into_sentence());
    }

    fn explain_petal(&self, position: &Position, n: usize, story: &mut Story) {
        let (case, set) = self.petals[n];
        let is_new = self.petals[..n].iter().all(|&(_, earlier)| earlier != set);
        story.begin_case(case);
        if is_new {
            story
                .frame(introduce_set(position, set, Role::group(n)))
                .unmark()
                .paint_also(set, Role::group(n));
        }
        let digit = case.digit;
        let lost = position.among(set, digit);
        let used = position.among(set, self.digit);
        let link = position.rules().peer_relation(case.cells | lost.cells());
        let denial = tr!(
            "blossom-denial",
            case = text::or(case.cells),
            digit,
            lost = Role::Off.tint(lost.cells()),
            link
        );
        let places = text::or(used.cells());
        let result = Role::On.tint(tr!("cell-is", cell = places, digit = self.digit));
        let text = if set.len() == 1 {
            denial.then(tr!("so", clause = result))
        } else {
            denial.then(tr!("blossom-petal", set, digit, result))
        };
        self.show_petal(position, n, story.frame(text).unmark());
    }

    fn show_petal(&self, position: &Position, n: usize, frame: &mut Frame) {
        let (case, set) = self.petals[n];
        let lost = position.among(set, case.digit);
        let used = position.among(set, self.digit);
        frame
            .mark(case, Role::On)
            .mark(lost, Role::Off)
            .mark(used, Role::On)
            .link(Link::weak(case, lost))
            .link(Link::strong(lost, used));
    }

    fn explain_outcome(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let digit = self.digit;
        let mut places = position.spots(digit) & self.petal_cells();
        let cases = self.stem.cases(position);
        let direct = cases
            .into_iter()
            .find(|&case| self.petal_of(case).is_none());
        if let Some(case) = direct.filter(|case| case.digit == digit) {
            places |= case.cells;
        }
        let result = Role::On.tint(tr!("cell-is", cell = text::or(places), digit));
        let text = match direct {
            Some(case) if case.digit == digit => tr!(
                "blossom-direct-case",
                cells = text::or(case.cells),
                digit,
                result
            ),
            Some(case) => tr!(
                "blossom-other-digit-case",
                cell = case.cells,
                other = case.digit,
                digit,
                result
            ),
            None => tr!("blossom-every-case", result),
        };
        story.end_cases();
        let frame = story.frame(text).unmark();
        for n in 0..self.petals.len() {
            self.show_petal(position, n, frame);
        }
        frame.mark(position.among(places, digit), Role::On);
        story.gist(tr!("blossom-gist", result));
        let victims = effect.remove.cells();
        let reason = tr!("blossom-reason", victims = Role::Target.cue(victims), digit);
        story.conclude(reason, effect).paint(victims, Role::Target);
    }
}
