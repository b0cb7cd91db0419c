//! Cages and hidden cages as they stand now, and how a story presents one.

use std::fmt;

use super::prose::{go_on, less};
use super::ways::{Slots, Ways, misfits};
use crate::grid::{Cage, Cells, Combination, Digits, Position, Sum, words};
use crate::step::{Effect, Fact, Frame, Role, Story};
use crate::technique::{Analysis, Derived};

/// The placed digits that alone keep `digits` out of `cells`, if a few do.
fn blockers(position: &Position, cells: Cells, digits: Digits) -> Cells {
    let holder = |digit| (position.placed(digit) & position.common_peers(cells)).first();
    digits
        .iter()
        .map(holder)
        .collect::<Option<Cells>>()
        .filter(|holders| holders.len() <= 3)
        .unwrap_or_default()
}

/// A cage or a hidden cage with one to nine empty cells. Shown as "the 17 cage at r1c1".
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub sum: Sum,
    /// The printed cage, unless this is a hidden one.
    pub cage: Option<Cage>,
    /// Its empty cells.
    pub open: Cells,
    /// What the empty cells add up to.
    pub left: i32,
    /// The empty cells all see each other.
    pub distinct: bool,
    /// The ways for the empty cells to make `left` from their candidates, but for those struck out.
    /// None where digits may repeat.
    pub ways: Ways,
}

impl Group {
    pub fn hidden(position: &Position, sum: Sum) -> Option<Self> {
        Self::new(position, sum, None)
    }

    /// The same group among other candidates and findings.
    pub fn in_position(&self, position: &Position) -> Option<Self> {
        Self::new(position, self.sum, self.cage)
    }

    /// Is it printed, or has the position noted it?
    pub fn is_known_in(&self, position: &Position) -> bool {
        self.cage.is_some() || position.findings().sums.contains(&self.sum)
    }

    fn new(position: &Position, sum: Sum, cage: Option<Cage>) -> Option<Self> {
        let open = sum.cells & position.empty();
        if open.is_empty() || !sum.minus.is_empty() {
            return None;
        }
        let (size, left) = (
            open.len(),
            sum.total
                .saturating_sub(position.values().sum_of(sum.cells - open)),
        );
        if size > 9 || !(1..=81).contains(&left) {
            return None;
        }
        let distinct = cage.is_some() || position.all_differ(open);
        let candidates = position.digits_in(open);
        let mut ways = if distinct {
            Ways::new(left, size)
        } else {
            Ways::default()
        };
        ways = ways.filter(|way| way.is_subset(candidates));
        for struck in position
            .findings()
            .struck
            .iter()
            .filter(|struck| struck.cells & position.empty() == open)
        {
            let placed = position.values().digits_in(struck.cells - open);
            if placed.is_subset(struck.digits) {
                ways = ways.filter(|way| way != struck.digits - placed);
            }
        }
        Some(Self {
            sum,
            cage,
            open,
            left,
            distinct,
            ways,
        })
    }

    pub fn fact(&self) -> Fact {
        Fact::Sum(self.sum)
    }

    /// The sum of its empty cells.
    pub fn remainder(&self) -> Sum {
        Sum::new(self.open, self.left)
    }

    /// The effort of trying one rule on it.
    pub fn cost(&self) -> u64 {
        (if self.distinct { 50 } else { 400 }) * self.open.len() as u64
    }

    /// Those of its ways that can be laid on its cells.
    pub fn fitting(&self, position: &Position) -> Ways {
        let slots = Slots::new(position, self.open);
        self.ways.filter(|way| slots.fit(way))
    }

    /// Strikes out all its ways but `kept`, and removes the digits that `before` used and `kept` does not.
    pub fn narrow(&self, position: &Position, before: Ways, kept: Ways) -> Effect {
        // The cage panel knows a combination by the whole cage, filled cells too.
        let cells = if position.all_differ(self.sum.cells) {
            self.sum.cells
        } else {
            self.open
        };
        let placed = position.values().digits_in(cells);
        let struck = self.ways.without(kept).iter().map(|way| Combination {
            cells,
            digits: way | placed,
        });
        Effect {
            struck: struck.collect(),
            ..Effect::remove(position.among(self.open, before.possible() - kept.possible()))
        }
    }

    /// Starts a hint by pointing at the group: `rest` follows its name.
    pub fn nudge(&self, rest: &str, story: &mut Story) {
        story
            .nudge(format!("Look at {}. {rest}", Role::Focus.cue(self)))
            .paint(self.sum.cells, Role::Focus);
    }

    /// Adds a frame that names the group and works out what its empty cells make.
    pub fn introduce<'a>(
        &self,
        position: &Position,
        role: Role,
        story: &'a mut Story,
    ) -> &'a mut Frame {
        let (size, filled) = (self.open.len(), self.sum.cells - self.open);
        let placed: Vec<_> = filled
            .iter()
            .filter_map(|cell| position.value(cell))
            .collect();
        let rest = format!(
            "already holds {}, so {} {}.",
            words::and(&placed),
            match size {
                1 => format!("{} must be", self.open),
                _ => format!("its {} empty cells must make", words::number(size)),
            },
            less(
                self.sum.total,
                placed.iter().map(|digit| digit.value().into())
            )
        );
        let text = match (self.cage, filled.is_empty()) {
            (Some(Cage { sum: None, .. }), is_fresh) => {
                let rest = if is_fresh {
                    String::new()
                } else {
                    format!(" It {rest}")
                };
                format!(
                    "{} has nine cells, so it holds 1 to 9, which make 45.{rest}",
                    role.cue(self)
                )
            }
            (Some(_), true) => {
                format!(
                    "{} has {} {}.",
                    role.cue(self),
                    words::number(size),
                    words::agree(size, "cell", "cells")
                )
            }
            (Some(_), false) => format!("{} {rest}", role.cue(self)),
            (None, true) => format!(
                "We found {} earlier: {}.",
                role.cue("a hidden cage"),
                self.sum
            ),
            (None, false) => format!(
                "We found {} earlier: {}. It {rest}",
                role.cue("a hidden cage"),
                self.sum
            ),
        };
        story
            .frame(text + self.caution())
            .paint(self.sum.cells, role)
    }

    /// A sentence, with a space before it, to warn that digits may repeat; or nothing.
    pub fn caution(&self) -> &'static str {
        if self.distinct {
            ""
        } else {
            " These cells do not all see each other, so a digit may repeat."
        }
    }

    /// Adds frames that arrive at `shown`, which is its ways or its fitting ways, saying why all others are out.
    pub fn list(&self, position: &Position, shown: Ways, story: &mut Story) {
        let (size, candidates) = (self.open.len(), position.digits_in(self.open));
        let all = Ways::new(self.left, size);
        let available = all.filter(|way| way.is_subset(candidates));
        if self.cage.is_none() {
            go_on(story, "These cells see each other, so no digit repeats.");
        }
        let absent = culprits(all.without(available), !candidates);
        let holders = blockers(position, self.open, absent);
        let mut text = String::new();
        if !absent.is_empty() {
            let (none, those) = (
                if size == 2 { "Neither" } else { "No" },
                words::agree(absent.len(), "it", "those"),
            );
            let because = if holders.is_empty() {
                String::new()
            } else {
                format!(", because of {}", Role::Evidence.cue(holders))
            };
            text = format!(
                "{none} empty cell can be {}{because}. Without {those}, ",
                words::or(absent)
            );
        }
        let count = words::number(size);
        go_on(
            story,
            format!(
                "{text}{count} different digits make {} only as {available}.",
                self.left
            ),
        )
        .paint(holders, Role::Evidence);

        let struck = available.without(self.ways);
        let mut reasons = Vec::new();
        if !struck.is_empty() {
            let were = words::agree(struck.len(), "was", "were");
            reasons.push(format!("{} {were} ruled out earlier.", struck.listed()));
        }
        for (unfit, reason) in misfits(position, self.open, self.ways.without(shown).iter()) {
            reasons.push(format!(
                "{} {} not fit: {reason}.",
                words::and(&unfit),
                words::agree(unfit.len(), "does", "do")
            ));
        }
        if let Some(last) = reasons.last_mut() {
            *last += &format!(" That leaves {}.", shown.in_brief());
        }
        for reason in reasons {
            go_on(story, reason);
        }
    }
}

/// A cage's sum. One of nine cells holds every digit, so it needs none printed.
pub(super) fn total_of(cage: Cage) -> Option<Sum> {
    cage.as_sum()
        .or_else(|| (cage.cells.len() == 9).then(|| Sum::new(cage.cells, 45)))
}

/// A few of `absent` that between them spoil all of `ways`.
fn culprits(mut ways: Ways, absent: Digits) -> Digits {
    let mut culprits = Digits::NONE;
    let spoils = |ways: Ways, digit| ways.filter(|way| way.contains(digit)).len();
    while let Some(worst) = (absent & ways.possible())
        .iter()
        .max_by_key(|&digit| spoils(ways, digit))
    {
        culprits.insert(worst);
        ways = ways.filter(|way| !way.contains(worst));
    }
    culprits
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cage {
            Some(cage) => cage.fmt(f),
            None => write!(
                f,
                "the hidden {} cage at {}",
                self.sum.total,
                words::and(self.sum.cells.first())
            ),
        }
    }
}

/// The unfinished cages that have a sum, then the hidden cages found so far; no two have the same empty cells.
pub(super) struct Groups(pub Vec<Group>);

impl Groups {
    pub fn knows(&self, open: Cells) -> bool {
        self.0.iter().any(|group| group.open == open)
    }
}

impl Derived for Groups {
    fn derive(position: &Analysis) -> Self {
        let mut groups = Self(Vec::with_capacity(
            position.cages().len() + position.findings().sums.len(),
        ));
        groups.0.extend(
            position
                .cages()
                .iter()
                .filter_map(|&cage| Group::new(position, total_of(cage)?, Some(cage))),
        );
        for &sum in &position.findings().sums {
            if !groups.knows(sum.cells & position.empty()) {
                groups.0.extend(Group::hidden(position, sum));
            }
        }
        groups
    }
}

/// A group with those of its ways that can be laid on its cells, of which there is at least one.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub group: Group,
    pub ways: Ways,
}

impl Fit {
    /// Strikes out the ways that fail `test`. Nothing, if that is none of them or all.
    pub fn keep(&self, position: &Position, test: impl FnMut(Digits) -> bool) -> Effect {
        let kept = self.ways.filter(test);
        if kept.is_empty() || kept.len() == self.ways.len() {
            return Effect::default();
        }
        self.group.narrow(position, self.ways, kept)
    }

    /// "That leaves 3+5.", and what follows for the digits, to close a story in which `test` narrowed the ways.
    pub fn outcome(&self, test: impl FnMut(Digits) -> bool) -> String {
        let kept = self.ways.filter(test);
        let lost = self.ways.possible() - kept.possible();
        let without = if lost.is_empty() {
            String::new()
        } else {
            format!(", with no {}", words::or(lost))
        };
        format!("That leaves {}{without}.", kept.in_brief())
    }

    /// What listing its ways adds to a rating, in tenths.
    pub fn strain(&self) -> u8 {
        (3 * (self.group.open.len().min(6) - 2) + self.group.ways.len().saturating_sub(3)) as u8
    }

    /// Introduces the group and lists its ways.
    pub fn present(&self, position: &Position, role: Role, story: &mut Story) {
        self.group.introduce(position, role, story);
        self.group.list(position, self.ways, story);
    }
}

/// The groups of two or more empty cells whose digits differ.
pub(super) struct Fits(pub Vec<Fit>);

impl Derived for Fits {
    fn derive(position: &Analysis) -> Self {
        let groups = position.get::<Groups>();
        let fits = groups.0.iter().map(|&group| Fit {
            group,
            ways: group.fitting(position),
        });
        Self(
            fits.filter(|fit| fit.group.open.len() > 1 && !fit.ways.is_empty())
                .collect(),
        )
    }
}
