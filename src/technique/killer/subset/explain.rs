//! A killer subset once found: what it removes, and how it is explained.

use crate::grid::{Cells, Digits, House};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story, notation};
use crate::technique::killer::group::Fit;
use crate::technique::local::phrases::digits_notation;
use crate::technique::local::phrases::{add_paragraph, no_way_out};
use crate::text::{self, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The members need at least as many of the digits as there are.
    Naked,
    /// The digits fit only in the members, which can hold no more than there are.
    Hidden,
}

impl Kind {
    /// A whole point for each digit, before what listing the cages' combinations adds.
    pub fn rating(self, digits: usize) -> Rating {
        const PER_DIGIT: u8 = 10;
        let base = match self {
            Self::Naked => 16,
            Self::Hidden => 22,
        };
        Rating(base + PER_DIGIT * digits as u8)
    }
}

/// A cage or a lone cell, with its part in a subset.
#[derive(Clone, Copy)]
pub(crate) struct Member<F = Fit> {
    /// Its cells in the house that could hold one of the digits.
    pub spots: Cells,
    /// How many of the digits it holds there: at least, in a naked subset; at most, in a hidden one.
    pub share: usize,
    /// The cage, and those of the digits that count toward its share.
    pub cage: Option<(F, Digits)>,
}

impl Member<&Fit> {
    /// Would it lose nothing by holding exactly its share of `digits`?
    pub fn has_just_its_share(&self, position: &Position, digits: Digits) -> bool {
        match self.cage {
            Some((fit, counted)) => fit
                .ways
                .iter()
                .all(|way| (way & counted).len() == self.share),
            None => position.digits_in(self.spots).is_subset(digits),
        }
    }

    /// The search borrows each cage, which is large, and copies it only for a subset that it finds.
    pub fn owned(&self) -> Member {
        Member {
            spots: self.spots,
            share: self.share,
            cage: self.cage.map(|(&fit, counted)| (fit, counted)),
        }
    }
}

pub(crate) struct Subset {
    pub kind: Kind,
    pub house: House,
    pub digits: Digits,
    pub members: Vec<Member>,
}

impl Subset {
    /// Each member holds exactly its share, and nothing else in the house holds any.
    pub fn effect(&self, position: &Position) -> Effect {
        let spots: Cells = self.members.iter().map(|member| member.spots).collect();
        let mut effect =
            Effect::remove(position.among(position.cells(self.house) - spots, self.digits));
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

    fn explain_member(&self, position: &Position, member: &Member, role: Role, story: &mut Story) {
        let frame = match member.cage {
            Some((fit, counted)) => {
                fit.present(position, role, story);
                let counted = counted & fit.ways.possible();
                add_paragraph(
                    story,
                    self.share_of_cage(position, fit, counted, member.share, role),
                )
            }
            None => story.frame(self.share_of_cell(position, member.spots, role)),
        };
        frame.paint(member.spots, role);
    }

    /// Adds up the shares.
    fn explain_count(&self, story: &mut Story) {
        let Self { house, digits, .. } = *self;
        let terms = text::join(self.members.iter().map(|member| member.share), " + ");
        let shares = format!("{terms} = {}", digits.len());
        story.frame(match self.kind {
            Kind::Naked => tr!("killer-subset-naked-count", shares, digits, house),
            Kind::Hidden => tr!("killer-subset-hidden-count", shares, digits),
        });
    }

    /// Says what a member loses by holding exactly its share.
    fn explain_outcome(
        &self,
        position: &Position,
        member: &Member,
        effect: &Effect,
        story: &mut Story,
    ) {
        let Member { spots, share, cage } = *member;
        let Some((fit, counted)) = cage else {
            if effect.remove.cells().intersects(spots) {
                let kept = text::or(self.digits & position.digits_in(spots));
                add_paragraph(story, tr!("must-be", cells = spots, digits = kept));
            }
            return;
        };
        let is_exact = |way: Digits| (way & counted).len() == share;
        let out = fit.ways.filter(|way| !is_exact(way));
        if !out.is_empty() {
            let outcome = fit.outcome(is_exact);
            story.frame(
                tr!(
                    "killer-subset-out",
                    cage = fit.group,
                    out,
                    is_naked = self.kind == Kind::Naked
                )
                .then(outcome),
            );
        }
    }

    fn share_of_cell(&self, position: &Position, cell: Cells, role: Role) -> Text {
        let named = role.cue(cell);
        match self.kind {
            Kind::Naked => {
                let options = text::or(position.digits_in(cell));
                tr!("killer-subset-naked-cell", cell = named, options)
            }
            Kind::Hidden => tr!(
                "killer-subset-hidden-cell",
                cell = named,
                digits = self.digits
            ),
        }
    }

    /// How many of the `counted` digits a cage takes, and why just those count where it leaves the house.
    fn share_of_cage(
        &self,
        position: &Position,
        fit: Fit,
        counted: Digits,
        share: usize,
        role: Role,
    ) -> Text {
        let house = self.house;
        let outside = fit.group.open - position.cells(house);
        let among = if outside.is_empty() {
            self.digits
        } else {
            counted
        };
        let is_naked = self.kind == Kind::Naked;
        let amount = match among.len() {
            1 => tr!("killer-subset-one-digit", is_naked, among),
            _ => tr!("killer-subset-some-digits", is_naked, share, among),
        };
        let claim = tr!(
            "killer-subset-takes",
            count = fit.ways.len(),
            cage = role.cue(tr!("killer-subset-this-cage")),
            amount
        );
        let uncounted = (self.digits & fit.ways.possible()) - counted;
        match self.kind {
            Kind::Naked if !outside.is_empty() => {
                claim.then(no_way_out(position, outside, house, counted))
            }
            Kind::Hidden if !uncounted.is_empty() => claim.then(tr!(
                "killer-subset-uncounted",
                house,
                digits = text::or(uncounted)
            )),
            Kind::Naked | Kind::Hidden => claim,
        }
    }
}

impl Pattern for Subset {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let mut basis = Vec::new();
        for member in &self.members {
            match member.cage {
                Some((fit, _)) => basis.push(fit.group.fact()),
                None => basis.extend(member.spots.only().map(Fact::Cell)),
            }
        }
        if self.kind == Kind::Hidden {
            basis.extend(
                self.digits
                    .iter()
                    .map(|digit| Fact::House(self.house, digit)),
            );
        }
        basis
    }

    fn rating(&self) -> Option<Rating> {
        let cages = self.members.iter().filter_map(|member| member.cage);
        let extra_rating = cages.map(|(fit, _)| fit.extra_rating()).max().unwrap_or(0);
        Some(Rating(self.kind.rating(self.digits.len()).0 + extra_rating))
    }

    fn size(&self) -> usize {
        self.members
            .iter()
            .map(|member| member.cage.map_or(1, |(fit, _)| 1 + fit.group.ways.len()))
            .sum()
    }

    fn name(&self) -> Option<Text> {
        let count = self.digits.len();
        (count <= 4).then(|| match self.kind {
            Kind::Naked => tr!("killer-subset-name", count),
            Kind::Hidden => tr!("killer-subset-hidden-name", count),
        })
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let spell = |member: &Member| match member.cage {
            Some((fit, _)) => fit.notation(position),
            None => notation::holding(position.digits_in(member.spots), member.spots),
        };
        let members = text::join(self.members.iter().map(spell), " and ");
        let house = notation::houses(self.house);
        format!(
            "{} in {house} shared by {members}",
            digits_notation(self.digits)
        )
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            kind,
            house,
            digits,
            ..
        } = *self;
        let named = Role::Base.cue(house);
        let count = digits.len();
        story
            .nudge(tr!("killer-subset-nudge", house = named, count))
            .paint(position.cells(house), Role::Base);
        let opening = match kind {
            Kind::Naked => tr!("killer-subset-naked-opening", house = named, digits),
            Kind::Hidden => tr!(
                "killer-subset-hidden-opening",
                house = named,
                digits,
                cells = position.among(house, digits).cells()
            ),
        };
        story
            .frame(opening)
            .paint(position.cells(house), Role::Base)
            .mark(position.among(house, digits), Role::Base);
        for (place, member) in self.members.iter().enumerate() {
            self.explain_member(position, member, Role::group(place), story);
        }
        self.explain_count(story);
        story.gist(tr!("killer-subset-gist", house, digits));
        for member in &self.members {
            self.explain_outcome(position, member, effect, story);
        }
        story.conclude("", effect);
    }
}
