//! A killer subset once found: what it removes, and how it is told.

use super::prose::go_on;
use super::subset::{Kind, Member};
use crate::grid::{Cells, Digits, House, Position, words};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};

pub(super) struct Subset {
    pub kind: Kind,
    pub house: House,
    pub digits: Digits,
    pub members: Vec<Member>,
}

impl Subset {
    /// Each member holds exactly its share, and nothing else in the house holds any.
    pub fn effect(&self, position: &Position) -> Effect {
        let spots: Cells = self.members.iter().map(|member| member.spots).collect();
        let mut effect = Effect::remove(position.among(self.house.cells() - spots, self.digits));
        for member in &self.members {
            let part = match member.cage {
                Some((fit, counted)) => {
                    fit.keep(position, |way| (way & counted).len() == member.share)
                }
                None => Effect::remove(position.among(member.spots, !self.digits)),
            };
            effect.remove |= part.remove;
            effect.struck.extend(part.struck);
        }
        effect
    }

    fn tell_member(&self, position: &Position, member: &Member, role: Role, story: &mut Story) {
        let (house, share) = (self.house, words::number(member.share));
        let text = match (member.cage, self.kind) {
            (None, Kind::Naked) => {
                let options = words::or(position.digits_in(member.spots));
                format!(
                    "{} can only be {options}, so it takes one of {}.",
                    role.cue(member.spots),
                    self.digits
                )
            }
            (None, Kind::Hidden) => format!(
                "{} is one cell, so it can take only one of them.",
                role.cue(member.spots)
            ),
            (Some((fit, counted)), kind) => {
                fit.present(position, role, story);
                let (cage, counted) = (role.cue("this cage"), counted & fit.ways.possible());
                let is_inside = fit.group.open.is_subset(house.cells());
                match kind {
                    Kind::Naked if is_inside => {
                        format!(
                            "Whichever it is, {cage} takes at least {share} of {}.",
                            self.digits
                        )
                    }
                    Kind::Hidden if is_inside => {
                        format!(
                            "Whichever it is, {cage} can take at most {share} of {}.",
                            self.digits
                        )
                    }
                    Kind::Naked => format!(
                        "Whichever it is, {cage} takes at least {share} of {counted}, and has room for those only in {house}."
                    ),
                    Kind::Hidden => format!(
                        "In {house}, {cage} has room only for {counted} of these, and can take at most {share}."
                    ),
                }
            }
        };
        let frame = if member.cage.is_some() {
            go_on(story, text)
        } else {
            story.frame(text)
        };
        frame.paint(member.spots, role);
    }
}

impl Pattern for Subset {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let fact = |member: &Member| {
            member
                .cage
                .map(|(fit, _)| fit.group.fact())
                .or(member.spots.only().map(Fact::Cell))
        };
        let needs = self
            .digits
            .iter()
            .filter(|_| self.kind == Kind::Hidden)
            .map(|digit| Fact::House(self.house, digit));
        self.members.iter().filter_map(fact).chain(needs).collect()
    }

    fn rating(&self) -> Option<Rating> {
        let strain = self
            .members
            .iter()
            .filter_map(|member| member.cage)
            .map(|(fit, _)| fit.strain())
            .max();
        Some(Rating(
            self.kind.rating(self.digits.len()).0 + strain.unwrap_or_default(),
        ))
    }

    fn size(&self) -> usize {
        self.members
            .iter()
            .map(|member| member.cage.map_or(1, |(fit, _)| 1 + fit.group.ways.len()))
            .sum()
    }

    fn name(&self) -> Option<String> {
        let size = ["Pair", "Triple", "Quad"].get(self.digits.len() - 2)?;
        Some(format!(
            "{}Killer {size}",
            if self.kind == Kind::Hidden {
                "Hidden "
            } else {
                ""
            }
        ))
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            kind,
            house,
            digits,
            ..
        } = *self;
        let (named, count) = (Role::Target.cue(house), words::number(digits.len()));
        story
            .nudge(format!(
                "In {named}, cages and cells have to share {count} digits among them."
            ))
            .paint(house, Role::Target);
        let opening = match kind {
            Kind::Naked => format!("{named} has just one each of {digits}. Count who needs them."),
            Kind::Hidden => format!(
                "{named} needs {digits}, which fit only in {}. Count who can take them.",
                position.among(house, digits).cells()
            ),
        };
        story
            .frame(opening)
            .paint(house, Role::Target)
            .mark(position.among(house, digits), Role::Base);
        for (n, member) in self.members.iter().enumerate() {
            self.tell_member(position, member, Role::group(n), story);
        }
        let shares = format!(
            "{} = {}",
            words::join(self.members.iter().map(|member| member.share), " + "),
            digits.len()
        );
        story.frame(match kind {
            Kind::Naked => format!("That is {shares}, which uses up {digits}. None of these can take more than its share, and the rest of {house} gets none."),
            Kind::Hidden => format!("That is room for {shares}, just enough for {digits}. So each of these must take its full share."),
        });
        for &Member { spots, share, cage } in &self.members {
            let Some((fit, counted)) = cage else {
                if effect.remove.cells().intersects(spots) {
                    go_on(
                        story,
                        format!(
                            "{spots} must be {}.",
                            words::or(digits & position.digits_in(spots))
                        ),
                    );
                }
                continue;
            };
            let is_exact = |way: Digits| (way & counted).len() == share;
            let out = fit.ways.filter(|way| !is_exact(way));
            if !out.is_empty() {
                let fault = if kind == Kind::Naked {
                    "too many"
                } else {
                    "too few"
                };
                story.frame(format!(
                    "In {}, {out} would take {fault}. {}",
                    fit.group,
                    fit.outcome(is_exact)
                ));
            }
        }
        story.conclude("", effect);
    }
}
