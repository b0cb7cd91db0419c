//! The explanation of a fish. An X-Wing shows its two possible placements, and a larger fish goes on in `trial`.

use super::pattern::{Fish, FishKind};
use super::phrases::{every_fin, places, plural, singular};
use crate::grid::{Candidate, Cell, Cells, words};
use crate::puzzle::Position;
use crate::step::{Effect, Role, Story};
use crate::technique::phrases::home;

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
    fn x_wing_ways(&self) -> Option<String> {
        if self.kind() != FishKind::Plain || self.base.len() != 2 {
            return None;
        }
        let ways = self.diagonals();
        // An X-Wing with no fin is explained as a choice between its diagonals, so it needs both.
        let least = if self.fins.is_empty() { 2 } else { 1 };
        (ways.len() >= least).then(|| words::join(ways, ", or "))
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
        let count = words::number(self.base.len());
        let all = if self.fins.is_empty() {
            "all"
        } else {
            "nearly all"
        };
        story
            .nudge(format!(
                "In {named}, {all} the places for one digit line up in {count} {}.",
                plural(self.cover)
            ))
            .paint(position.cells(self.base), Role::Base);
    }

    fn explain_idea(&self, tried: Cell, story: &mut Story) {
        let needed = self.digit.with_article();
        story
            .open(format!(
                "The idea is a count: {} {} each need {needed}, and {needed} \
                 in {} would leave too little room for them.",
                words::number(self.base.len()),
                plural(self.base),
                Role::Target.cue(tried)
            ))
            .paint(tried, Role::Target);
    }

    fn explain_base(&self, position: &Position, story: &mut Story) {
        story
            .frame(format!(
                "{} each need {}, and have only these places for it.\n{}",
                Role::Base.cue(self.base),
                self.digit.with_article(),
                places(position, self.base, self.spots())
            ))
            .clear()
            .paint(position.cells(self.base), Role::Base)
            .mark(position.among(self.spots(), self.digit), Role::Base);
    }

    fn explain_cover(&self, position: &Position, story: &mut Story) {
        let (digit, cover, fins) = (self.digit, self.cover, self.fins);
        let named = Role::Focus.cue(cover);
        let count = words::number(cover.len());
        let fin = Role::Fin.cue(fins);
        let called = words::agree(fins.len(), "is called a fin", "are called fins");
        let inner = self.inner_fins(position);
        let text = if fins.is_empty() {
            format!(
                "All of those places line up in {named}. That is just \
                 {count} {}, for {count} {digit}s.",
                plural(cover)
            )
        } else if inner.is_empty() {
            format!("Those places lie in {named}, except for {fin}, which {called}.")
        } else {
            let serves = |cell: Cell| {
                let houses = self.base & position.houses_of(cell);
                format!(
                    "{} in {cell} would serve {houses} at once, and spoil the count.",
                    digit.with_article()
                )
            };
            format!(
                "Set aside {fin}, which {called}. {}\nThe other places all lie in {named}.",
                words::join(inner.iter().map(serves), " ")
            )
        };
        story
            .frame(text)
            .paint_also(position.cells(cover), Role::Focus)
            .highlight(position.among(fins, digit), Role::Fin);
    }

    fn gist(&self) -> String {
        let (digit, base, cover) = (self.digit, self.base, self.cover);
        let but = match self.fins.len() {
            0 => "",
            1 => ", fin aside",
            _ => ", fins aside",
        };
        match self.kind() {
            FishKind::Plain => format!("The {digit}s of {base} lie in {cover}{but}."),
            _ => {
                let count = words::number(base.len());
                format!(
                    "{count} houses need {}, and get it in {count} others{but}.",
                    digit.with_article()
                )
            }
        }
    }

    fn explain_sashimi(&self, story: &mut Story) {
        if let Some(house) = self.thin_houses().first() {
            story.frame(format!(
                "Without the {}, {house} would have just one place left. Such a \
                 fish is called sashimi, and it works the same way.",
                words::agree(self.fins.len(), "fin", "fins")
            ));
        }
    }

    fn explain_x_wing(&self, position: &Position, ways: &str, effect: &Effect, story: &mut Story) {
        let (digit, base, cover) = (self.digit, self.base, self.cover);
        let frame = story
            .frame(format!(
                "The two {digit}s cannot share a {}, so they take opposite {}: either {ways}.",
                singular(cover),
                Role::Focus.tint("corners")
            ))
            .mark(position.among(self.body, digit), Role::Focus);
        for diagonal in self.diagonals() {
            if let Some(ends) = diagonal.first().zip(diagonal.iter().last()) {
                let ends = <[Cell; 2]>::from(ends).map(|cell| Candidate::new(cell, digit));
                frame.pairs.push(ends);
            }
        }
        let named = Role::Focus.cue(cover);
        let reason =
            format!("Either way, {named} get their {digit}s from {base}, and cannot have another.");
        story.conclude(reason, effect);
    }

    fn explain_finned_x_wing(
        &self,
        position: &Position,
        ways: &str,
        effect: &Effect,
        story: &mut Story,
    ) {
        let (digit, cover, fins) = (self.digit, self.cover, self.fins);
        let victims = effect.remove.cells();
        let no_fin = words::agree(fins.len(), "the fin is not", "no fin is");
        story
            .frame(format!(
                "If {no_fin} {digit}, the two {digit}s take different {}: \
                 {ways}. That leaves no {digit} in {} for {}.",
                plural(cover),
                cover & position.houses_across(victims),
                Role::Target.cue(words::or(victims))
            ))
            .paint(victims, Role::Target);
        let how = position.rules().peer_note(victims, fins);
        let through = match home(position, fins | victims) {
            Some(unit) => format!("in {unit} with {}", every_fin(fins)),
            None => format!("in sight of {}{how}", every_fin(fins)),
        };
        story.frame(format!(
            "If {} fin is {digit}, then {} cannot be {digit} either, being {through}.",
            words::agree(fins.len(), "the", "a"),
            Role::Target.cue(victims)
        ));
        story.conclude("Fin or no fin, the result is the same.", effect);
    }
}
