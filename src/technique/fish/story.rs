//! The explanation of a fish. An X-Wing shows its two possible placements, and a larger fish goes on in `trial`.

use super::pattern::{Fish, FishKind};
use super::phrases::{every_fin, places, plural, singular};
use crate::grid::{Candidate, Cell, Cells};
use crate::puzzle::Position;
use crate::step::{Effect, Role, Story};
use crate::technique::phrases::home;
use crate::text::{self, Text, ToText};

pub(super) fn explain(fish: &Fish, position: &Position, effect: &Effect, story: &mut Story) {
    let victims = effect.remove.cells();
    let Some(tried) = fish.clearest(position, victims) else {
        return;
    };
    fish.nudge(position, story);
    let is_mixed = fish.kind() != FishKind::Plain;
    if is_mixed {
        fish.explain_idea(tried, story);
    }
    fish.explain_base(position, story);
    fish.explain_cover(position, story);
    story.gist(fish.gist());
    if fish.is_sashimi() {
        fish.explain_sashimi(story);
    }
    match fish.x_wing_ways() {
        Some(ways) if fish.fins.is_empty() => fish.explain_x_wing(position, &ways, effect, story),
        Some(ways) => fish.explain_finned_x_wing(position, &ways, effect, story),
        None => fish.explain_by_trial(position, tried, effect, story),
    }
}

impl Fish {
    /// The victim that sees the fewest spots outside its own cover house, and so makes the clearest example.
    fn clearest(&self, position: &Position, victims: Cells) -> Option<Cell> {
        victims.iter().min_by_key(|&cell| {
            let own_cover = self.cover & position.houses_of(cell);
            ((self.body & position.peers(cell)) - position.cells(own_cover)).len()
        })
    }

    /// "r1c1 and r6c6, or r1c6 and r6c1": the possible placements of an X-Wing.
    fn x_wing_ways(&self) -> Option<Text> {
        if self.kind() != FishKind::Plain || self.base.len() != 2 {
            return None;
        }
        let ways = self.diagonals();
        // An X-Wing with no fin is explained as a choice between its diagonals, so it needs both.
        let least = if self.fins.is_empty() { 2 } else { 1 };
        (ways.len() >= least).then(|| {
            ways.iter()
                .map(ToText::to_text)
                .reduce(|one, other| tr!("fish-either-diagonal", one, other))
                .unwrap_or_default()
        })
    }

    /// The pairs of the body's cells that share no row or column.
    fn diagonals(&self) -> Vec<Cells> {
        let share_no_line = |two: &Cells| two.lines().len() == 4;
        let mut ways: Vec<Cells> = self.body.subsets(2).filter(share_no_line).collect();
        ways.sort_by_key(|way| way.first());
        ways
    }

    fn nudge(&self, position: &Position, story: &mut Story) {
        let named = Role::Base.cue(self.base);
        let count = self.base.len();
        let has_fins = !self.fins.is_empty();
        story
            .nudge(tr!(
                "fish-nudge",
                base = named,
                has_fins,
                count,
                noun = plural(self.cover)
            ))
            .paint(position.cells(self.base), Role::Base);
    }

    fn explain_idea(&self, tried: Cell, story: &mut Story) {
        let needed = self.digit.with_article();
        story
            .open(tr!(
                "fish-idea",
                count = self.base.len(),
                noun = plural(self.base),
                needed,
                tried = Role::Target.cue(tried)
            ))
            .paint(tried, Role::Target);
    }

    fn explain_base(&self, position: &Position, story: &mut Story) {
        story
            .frame(tr!(
                "fish-base",
                base = Role::Base.cue(self.base),
                digit = self.digit,
                places = places(position, self.base, self.spots())
            ))
            .clear()
            .paint(position.cells(self.base), Role::Base)
            .mark(position.among(self.spots(), self.digit), Role::Base);
    }

    fn explain_cover(&self, position: &Position, story: &mut Story) {
        let (digit, cover, fins) = (self.digit, self.cover, self.fins);
        let named = Role::Focus.cue(cover);
        let count = cover.len();
        let fin = Role::Fin.cue(fins);
        let inner = self.inner_fins(position);
        let text = if fins.is_empty() {
            tr!(
                "fish-cover",
                cover = named,
                count,
                noun = plural(cover),
                digit
            )
        } else if inner.is_empty() {
            tr!("fish-cover-with-fins", cover = named, fin)
        } else {
            let serves = |cell: Cell| {
                let houses = self.base & position.houses_of(cell);
                tr!("fish-inner-fin", digit, cell, houses)
            };
            tr!(
                "fish-set-aside",
                fin,
                reasons = Text::join(inner.iter().map(serves), " "),
                cover = named
            )
        };
        story
            .frame(text)
            .paint_also(position.cells(cover), Role::Focus)
            .highlight(position.among(fins, digit), Role::Fin);
    }

    fn gist(&self) -> Text {
        let (digit, base, cover) = (self.digit, self.base, self.cover);
        let fins = self.fins.len();
        match self.kind() {
            FishKind::Plain => tr!("fish-gist", digit, base, cover, fins),
            _ => {
                let count = base.len();
                tr!("fish-mixed-gist", count, digit, fins)
            }
        }
    }

    fn explain_sashimi(&self, story: &mut Story) {
        if let Some(house) = self.thin_houses().first() {
            story.frame(tr!("fish-sashimi", count = self.fins.len(), house));
        }
    }

    fn explain_x_wing(&self, position: &Position, ways: &Text, effect: &Effect, story: &mut Story) {
        let (digit, base, cover) = (self.digit, self.base, self.cover);
        let frame = story
            .frame(tr!("fish-corners", digit, noun = singular(cover), ways))
            .mark(position.among(self.body, digit), Role::Focus);
        for diagonal in self.diagonals() {
            if let Some(ends) = diagonal.first().zip(diagonal.iter().last()) {
                let ends = <[Cell; 2]>::from(ends).map(|cell| Candidate::new(cell, digit));
                frame.pairs.push(ends);
            }
        }
        let named = Role::Focus.cue(cover);
        let reason = tr!("fish-x-wing-reason", cover = named, digit, base);
        story.conclude(reason, effect);
    }

    fn explain_finned_x_wing(
        &self,
        position: &Position,
        ways: &Text,
        effect: &Effect,
        story: &mut Story,
    ) {
        let (digit, cover, fins) = (self.digit, self.cover, self.fins);
        let victims = effect.remove.cells();
        story
            .frame(tr!(
                "fish-no-fin",
                count = fins.len(),
                digit,
                noun = plural(cover),
                ways,
                houses = cover & position.houses_across(victims),
                victims = Role::Target.cue(text::or(victims))
            ))
            .paint(victims, Role::Target);
        let how = position.rules().peer_note(victims, fins);
        let through = match home(position, fins | victims) {
            Some(unit) => tr!("fish-fin-in-unit", unit, fins = every_fin(fins)),
            None => tr!("fish-fin-in-sight", fins = every_fin(fins), how),
        };
        story.frame(tr!(
            "fish-with-fin",
            count = fins.len(),
            digit,
            victims = Role::Target.cue(victims),
            through
        ));
        story.conclude(tr!("fish-finned-reason"), effect);
    }
}
