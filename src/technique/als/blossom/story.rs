//! The explanation of a Death Blossom: the stem, a petal for each case, and what the cases have in common.

use super::pattern::{Blossom, RATING, Stem, WIDE_RATING};
use crate::grid::{Candidates, words};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Frame, Link, Pattern, Rating, Role, Story, notation};
use crate::technique::chain::{Node, by_cells, digits_in_cells};
use crate::technique::phrases::introduce_set;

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
        words::join(self.stem.cases(position).into_iter().map(branch), " || ")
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
        let choice = match self.stem {
            Stem::Cell(_) => format!("candidate of {named}"),
            Stem::House(house, _) => format!("place for one digit of {}", Role::Base.cue(house)),
            Stem::Als(..) => format!("digit of {named}"),
        };
        story
            .nudge(format!(
                "Try each {choice} on the cells that it sees. They all rule out the same thing."
            ))
            .paint(cells, Role::Base);
        let victims = effect.remove.cells();
        story
            .frame(format!(
                "The idea: one of a few cases must be true, and each of them rules out the {}.",
                Role::Target.cue(digits_in_cells(&effect.remove))
            ))
            .paint(victims, Role::Target);
    }

    /// Says what the cases are.
    fn explain_stem(&self, position: &Position, story: &mut Story) {
        let cases: Candidates = self.stem.cases(position).into_iter().collect();
        let cells = self.stem.cells(position);
        let named = Role::Base.cue(cells);
        let claim = match self.stem {
            Stem::Cell(_) => format!("{named} must be {}", words::or(cases.digits())),
            Stem::House(house, digit) => {
                let places = Role::Base.cue(words::or(cases.cells()));
                format!("{house} must have its {digit} in {places}")
            }
            Stem::Als(_, three) => {
                story
                    .frame(format!(
                        "{named} see each other and can hold only {}. Just two of these digits are left out.",
                        position.digits_in(cells)
                    ))
                    .paint(cells, Role::Base);
                format!("So at least one of {three} is used there")
            }
        };
        story
            .frame(format!("{claim}. Take each case in turn."))
            .paint(cases.cells(), Role::Base)
            .mark(cases, Role::On);
        story.gist(format!("{claim}."));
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
        let denial = format!(
            "If {} is {digit}, then {} cannot be {digit}, as they are {link}.",
            words::or(case.cells),
            Role::Off.tint(lost.cells())
        );
        let places = words::or(used.cells());
        let result = Role::On.tint(format_args!("{places} is {}", self.digit));
        let text = if set.len() == 1 {
            format!("{denial} So {result}.")
        } else {
            format!(
                "{denial} {set} have no other place for {}, and must use all their other digits. So {result}.",
                digit.with_article()
            )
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
        let lead = match direct {
            Some(case) if case.digit == digit => {
                places |= case.cells;
                format!(
                    "The remaining case is that {} is {digit} itself. In every case",
                    words::or(case.cells)
                )
            }
            Some(case) => format!(
                "If {} is {}, it is not {digit}. In every other case",
                case.cells, case.digit
            ),
            None => "In every case".to_owned(),
        };
        let result = Role::On.tint(format_args!("{} is {digit}", words::or(places)));
        story.end_cases();
        let frame = story.frame(format!("{lead}, {result}.")).unmark();
        for n in 0..self.petals.len() {
            self.show_petal(position, n, frame);
        }
        frame.mark(position.among(places, digit), Role::On);
        story.gist(format!("Whatever the case, {result}."));
        let victims = effect.remove.cells();
        let reason = format!(
            "{} {} that {digit} wherever it is, and cannot be {digit}.",
            Role::Target.cue(victims),
            words::agree(victims.len(), "sees", "see")
        );
        story.conclude(reason, effect).paint(victims, Role::Target);
    }
}
