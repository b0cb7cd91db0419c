//! Some digits of a house, shared out among its cages and cells with none to spare.

use super::groundwork::Scope;
use super::group::{Fit, Fits};
use super::prose::go_on;
use crate::grid::{Cells, Digits, House, Houses, Position, words};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The members need at least as many of the digits as there are.
    Naked,
    /// The digits fit only in the members, which can hold no more than there are.
    Hidden,
}

impl Kind {
    fn rating(self, digits: usize) -> Rating {
        Rating(10 * digits as u8 + if self == Self::Naked { 16 } else { 22 })
    }
}

pub(super) fn find(kind: Kind, scope: Scope, position: &Analysis, sink: &mut Sink) -> Flow {
    let (fits, mut members) = (position.get::<Fits>(), Vec::new());
    for size in 2..=4 {
        if !sink.could_use(kind.rating(size)) {
            break;
        }
        for house in Houses::ALL {
            let near: Vec<_> = fits.0.iter().filter(|fit| (fit.group.open & house).len() > 1).collect();
            let missing = position.digits_in(house);
            if near.is_empty() || missing.len() <= size {
                continue;
            }
            for digits in missing.subsets(size) {
                sink.spend(100 + 40 * near.len() as u64)?;
                let mut subset = Subset { kind, house, digits, members: Vec::new() };
                let spots = digits.iter().map(|digit| position.spots_in(house, digit)).collect();
                members.clear();
                members.extend(near.iter().filter_map(|&&fit| subset.cage_member(position, fit, spots)));
                let alone = || spots.filter(|cell| kind == Kind::Hidden || position.digits(cell).is_subset(digits));
                if !members.is_empty() && subset.could_close(&members, spots, alone()) {
                    members.extend(alone().iter().map(|cell| Member { spots: cell.into(), share: 1, cage: None }));
                    subset.gather(&members, spots, size, &mut |subset| {
                        scope.offer(subset.effect(position), subset.clone(), sink)
                    })?;
                }
            }
        }
    }
    GO_ON
}

/// A cage or a lone cell, with its part in a subset.
#[derive(Clone, Copy)]
struct Member {
    /// Its cells in the house that could hold one of the digits.
    spots: Cells,
    /// How many of the digits it holds there: at least, in a naked subset; at most, in a hidden one.
    share: usize,
    /// The cage, and those of the digits that count toward its share.
    cage: Option<(Fit, Digits)>,
}

#[derive(Clone)]
struct Subset {
    kind: Kind,
    house: House,
    digits: Digits,
    members: Vec<Member>,
}

impl Subset {
    /// None for a cage that tells no more than its cells do.
    fn cage_member(&self, position: &Position, fit: Fit, spots: Cells) -> Option<Member> {
        let spots = spots & fit.group.open;
        let counted = match self.kind {
            Kind::Naked => self.digits - position.digits_in(fit.group.open - self.house),
            Kind::Hidden => self.digits & position.digits_in(spots),
        };
        let shares = fit.ways.iter().map(|way| (way & counted).len());
        let share = match self.kind {
            Kind::Naked => shares.min().filter(|&least| least > 0)?,
            Kind::Hidden => shares.max().filter(|&most| most > 0 && most < spots.len())?,
        };
        (share < self.digits.len()).then_some(Member { spots, share, cage: Some((fit, counted)) })
    }

    /// A quick count that most sets of digits fail, given the cages and the lone cells that could be members.
    fn could_close(&self, cages: &[Member], spots: Cells, alone: Cells) -> bool {
        match self.kind {
            Kind::Naked => cages.iter().map(|cage| cage.share).sum::<usize>() + alone.len() >= self.digits.len(),
            Kind::Hidden => {
                let saved: usize = cages.iter().map(|cage| cage.spots.len() - cage.share).sum();
                spots.len() <= self.digits.len() + saved
            }
        }
    }

    /// Visits each choice of members whose shares add up to `owed`. `free` is the spots that none has yet.
    fn gather(&mut self, choices: &[Member], free: Cells, owed: usize, visit: &mut dyn FnMut(&Self) -> Flow) -> Flow {
        if owed == 0 {
            return if self.kind == Kind::Naked || free.is_empty() { visit(self) } else { GO_ON };
        }
        for (n, &member) in choices.iter().enumerate() {
            // Cages come first among the choices. Cells alone make a classic subset, and cover one spot each.
            if member.cage.is_none() && (self.members.is_empty() || (self.kind == Kind::Hidden && free.len() != owed)) {
                break;
            }
            if member.share <= owed && member.spots.is_subset(free) {
                self.members.push(member);
                self.gather(&choices[n + 1..], free - member.spots, owed - member.share, visit)?;
                self.members.pop();
            }
        }
        GO_ON
    }

    /// Each member holds exactly its share, and nothing else in the house holds any.
    fn effect(&self, position: &Position) -> Effect {
        let spots: Cells = self.members.iter().map(|member| member.spots).collect();
        let mut effect = Effect::remove(position.among(self.house.cells() - spots, self.digits));
        for member in &self.members {
            let part = match member.cage {
                Some((fit, counted)) => fit.keep(position, |way| (way & counted).len() == member.share),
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
                format!("{} can only be {options}, so it takes one of {}.", role.cue(member.spots), self.digits)
            }
            (None, Kind::Hidden) => format!("{} is one cell, so it can take only one of them.", role.cue(member.spots)),
            (Some((fit, counted)), kind) => {
                fit.present(position, role, story);
                let (cage, counted) = (role.cue("this cage"), counted & fit.ways.possible());
                let is_inside = fit.group.open.is_subset(house.cells());
                match kind {
                    Kind::Naked if is_inside => format!("So {cage} takes at least {share} of {}.", self.digits),
                    Kind::Hidden if is_inside => format!("So {cage} can take at most {share} of {}.", self.digits),
                    Kind::Naked => format!(
                        "So {cage} takes at least {share} of {counted}, and has room for those only in {house}."
                    ),
                    Kind::Hidden => format!(
                        "In {house}, {cage} has room only for {counted} of these, and can take at most {share}."
                    ),
                }
            }
        };
        let frame = if member.cage.is_some() { go_on(story, text) } else { story.frame(text) };
        frame.paint(member.spots, role);
    }
}

impl Pattern for Subset {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let fact =
            |member: &Member| member.cage.map(|(fit, _)| fit.group.fact()).or(member.spots.only().map(Fact::Cell));
        let needs =
            self.digits.iter().filter(|_| self.kind == Kind::Hidden).map(|digit| Fact::House(self.house, digit));
        self.members.iter().filter_map(fact).chain(needs).collect()
    }

    fn rating(&self) -> Option<Rating> {
        let strain = self.members.iter().filter_map(|member| member.cage).map(|(fit, _)| fit.strain()).max();
        Some(Rating(self.kind.rating(self.digits.len()).0 + strain.unwrap_or_default()))
    }

    fn size(&self) -> usize {
        self.members.iter().map(|member| member.cage.map_or(1, |(fit, _)| 1 + fit.group.ways.len())).sum()
    }

    fn name(&self) -> Option<String> {
        let size = ["Pair", "Triple", "Quad"].get(self.digits.len() - 2)?;
        Some(format!("{}Killer {size}", if self.kind == Kind::Hidden { "Hidden " } else { "" }))
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self { kind, house, digits, .. } = *self;
        let (named, count) = (Role::Target.cue(house), words::number(digits.len()));
        story
            .nudge(format!("In {named}, cages and cells have to share {count} digits among them."))
            .paint(house, Role::Target);
        let opening = match kind {
            Kind::Naked => format!("{named} has just one each of {digits}. Count who needs them."),
            Kind::Hidden => format!(
                "{named} needs {digits}, which fit only in {}. Count who can take them.",
                position.among(house, digits).cells()
            ),
        };
        story.frame(opening).paint(house, Role::Target).mark(position.among(house, digits), Role::Base);
        for (n, member) in self.members.iter().enumerate() {
            self.tell_member(position, member, Role::group(n), story);
        }
        let shares =
            format!("{} = {}", words::join(self.members.iter().map(|member| member.share), " + "), digits.len());
        story.frame(match kind {
            Kind::Naked => format!("That is {shares}, which uses up {digits}. None of these can take more than its share, and the rest of {house} gets none."),
            Kind::Hidden => format!("That is room for {shares}, just enough for {digits}. So each of these must take its full share."),
        });
        for &Member { spots, share, cage } in &self.members {
            let Some((fit, counted)) = cage else {
                if effect.remove.cells().intersects(spots) {
                    go_on(story, format!("{spots} must be {}.", words::or(digits & position.digits_in(spots))));
                }
                continue;
            };
            let is_exact = |way: Digits| (way & counted).len() == share;
            let out = fit.ways.filter(|way| !is_exact(way));
            if !out.is_empty() {
                let fault = if kind == Kind::Naked { "too many" } else { "too few" };
                story.frame(format!("In {}, {out} would take {fault}. {}", fit.group, fit.outcome(is_exact)));
            }
        }
        story.conclude("", effect);
    }
}
