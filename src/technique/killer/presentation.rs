//! How a story presents a cage or a hidden cage: its total, then its combinations.

use std::fmt::Display;

use super::group::{Fit, Group};
use crate::grid::{Cells, Digits, words};
use crate::puzzle::Position;
use crate::step::{Frame, Role, Story, notation};
use crate::technique::local::combination_set::{CombinationSet, misfits};
use crate::technique::local::phrases::{add_paragraph, less};

/// More placed digits than this are quicker to find on the grid than to read.
const MOST_BLOCKERS: usize = 3;

impl Group {
    /// `17(2) r1c12`, with an `h` before a hidden cage, and what is left once it has filled cells:
    /// `15(3) r1c123: r1c23 = 15-2 = 13`.
    pub fn notation(&self, position: &Position) -> String {
        let kind = if self.cage.is_some() { "" } else { "h" };
        let total = self.sum.total;
        let size = self.sum.cells.len();
        let name = format!("{kind}{total}({size}) {}", notation::cells(self.sum.cells));
        let placed = self.placed(position);
        if placed.is_empty() {
            return name;
        }
        let open = notation::cells(self.open);
        let placed = words::join(placed, "-");
        format!("{name}: {open} = {total}-{placed} = {}", self.left)
    }

    /// Starts a hint by pointing at the group: `rest` follows its name.
    pub fn nudge(&self, rest: &str, story: &mut Story) {
        story
            .nudge(format!("Look at {}. {rest}", Role::Focus.cue(self)))
            .paint(self.sum.cells, Role::Focus);
    }

    /// Is the total of its empty cells printed on the grid?
    pub fn is_as_printed(&self) -> bool {
        self.open == self.sum.cells && self.cage.is_some_and(|cage| cage.sum.is_some())
    }

    /// Adds a frame that names the group and works out what its empty cells make.
    pub fn introduce<'a>(
        &self,
        position: &Position,
        role: Role,
        story: &'a mut Story,
    ) -> &'a mut Frame {
        let named = role.cue(self);
        let origin = match self.cage {
            Some(cage) if cage.sum.is_some() => None,
            Some(_) => {
                let side = position.size().side();
                Some(format!(
                    "{named} has {} cells, so it holds 1 to {side}, which make {}.",
                    words::number(side),
                    self.sum.total
                ))
            }
            None => Some(format!(
                "We found {} earlier: {}.",
                role.cue("a hidden cage"),
                self.sum
            )),
        };
        let size = self.open.len();
        let text = match (origin, self.working(position)) {
            (Some(origin), Some(working)) => format!("{origin} It {working}."),
            (Some(origin), None) => origin,
            (None, Some(working)) if size == 1 || story.is_new("the rest of a cage") => {
                format!("{named} {working}.")
            }
            (None, Some(_)) => format!(
                "The rest of {named} makes {}.",
                less(self.sum.total, self.placed(position))
            ),
            (None, None) if size == 1 => format!("{named} has one cell, so {}.", self.sum),
            (None, None) => format!("{named} has {} cells.", words::number(size)),
        };
        story
            .frame(text + self.repeats_warning())
            .paint(self.sum.cells, role)
    }

    /// "already holds 4, so its two empty cells make 7 - 4 = 3", if it has a filled cell.
    fn working(&self, position: &Position) -> Option<String> {
        let placed = self.placed(position);
        if placed.is_empty() {
            return None;
        }
        let rest = match self.open.len() {
            1 => format!("{} is", self.open),
            size => format!("its {} empty cells make", words::number(size)),
        };
        let held = words::and(&placed);
        let working = less(self.sum.total, placed);
        Some(format!("already holds {held}, so {rest} {working}"))
    }

    /// The digits in its filled cells.
    pub fn placed(&self, position: &Position) -> Vec<i32> {
        let digits = self
            .sum
            .cells
            .iter()
            .filter_map(|cell| position.value(cell));
        digits.map(|digit| digit.value().into()).collect()
    }

    /// A sentence, with a space before it, to warn that digits may repeat; or nothing.
    pub fn repeats_warning(&self) -> &'static str {
        if self.distinct {
            ""
        } else {
            " These cells do not all see each other, so a digit may repeat."
        }
    }

    /// How to refer to it once it has been presented.
    pub fn short_name(&self) -> &'static str {
        match self.cage {
            Some(_) => "the cage",
            None => "this hidden cage",
        }
    }

    /// Names the group and arrives at `shown`, which is its ways or its fitting ways.
    pub fn present(
        &self,
        position: &Position,
        shown: CombinationSet,
        role: Role,
        story: &mut Story,
    ) {
        if self.is_as_printed() {
            let (text, blockers) = self.only_ways(position, role.cue(self), story);
            story
                .frame(text)
                .paint(self.sum.cells, role)
                .paint(blockers, Role::Base);
            self.explain_ruled_out(position, shown, story);
        } else {
            self.introduce(position, role, story);
            self.list(position, shown, format!("that {}", self.left), story);
        }
    }

    /// Follows the frame that worked out its total with the `ways` that an argument starts from, if it has any.
    pub fn lead_into(&self, ways: Option<CombinationSet>, position: &Position, story: &mut Story) {
        if let Some(ways) = ways {
            let is_named = self.cage.is_some() || story.is_new("hidden cage");
            self.list(
                position,
                ways,
                if is_named { self.short_name() } else { "they" },
                story,
            );
        } else if !self.distinct {
            add_paragraph(story, self.repeats_warning().trim_start());
        }
    }

    /// Arrives at `shown` for a group whose total the reader has just seen, and calls it `subject`.
    pub fn list(
        &self,
        position: &Position,
        shown: CombinationSet,
        subject: impl Display,
        story: &mut Story,
    ) {
        let (text, blockers) = self.only_ways(position, subject, story);
        add_paragraph(story, text).paint(blockers, Role::Base);
        self.explain_ruled_out(position, shown, story);
    }

    /// The ways that use only digits which are candidates somewhere in the group.
    fn available(&self, position: &Position) -> CombinationSet {
        let candidates = position.digits_in(self.open);
        CombinationSet::new(position, self.left, self.open.len())
            .filter(|way| way.is_subset(candidates))
    }

    /// "With no 9, because of r9c6, `subject` can only be 3+8 or 4+7.", and the placed digits that it names.
    fn only_ways(
        &self,
        position: &Position,
        subject: impl Display,
        story: &mut Story,
    ) -> (String, Cells) {
        let available = self.available(position);
        let spoiled = CombinationSet::new(position, self.left, self.open.len()).without(available);
        let absent = responsible_digits(spoiled, !position.digits_in(self.open));
        let blockers = blockers(position, self.open, absent);

        let mut limits = Vec::from_iter(self.ban_on_repeats(position, story));
        if !blockers.is_empty() {
            let named = Role::Base.cue(blockers);
            limits.push(format!("no {}, because of {named}", words::or(absent)));
        } else if !absent.is_empty() {
            limits.push(format!("no candidate {}", words::or(absent)));
        }
        let claim = match available.len() {
            1 => format!("{subject} must be {available}."),
            _ => format!("{subject} can only be {available}."),
        };
        if limits.is_empty() {
            (claim, blockers)
        } else {
            (format!("With {}, {claim}", words::and(limits)), blockers)
        }
    }

    /// Why the digits of a hidden cage differ, unless its total already says so.
    fn ban_on_repeats(&self, position: &Position, story: &mut Story) -> Option<String> {
        let is_odd_pair = self.open.len() == 2 && self.left % 2 != 0;
        if self.cage.is_some() || is_odd_pair {
            return None;
        }
        if !story.is_new("no repeats in a hidden cage") {
            return Some("no repeats".to_owned());
        }
        let place = match position.rules().units_holding(self.open).next() {
            Some(unit) if unit.house().is_some() => unit.to_string(),
            Some(unit) => words::with_article(unit.noun()),
            None => "cells that all see each other".to_owned(),
        };
        Some(format!("no repeats in {place}"))
    }

    /// Says why the available ways other than `shown` are out.
    fn explain_ruled_out(&self, position: &Position, shown: CombinationSet, story: &mut Story) {
        let struck = self.available(position).without(self.ways);
        let mut reasons = Vec::new();
        if !struck.is_empty() {
            let were = words::agree(struck.len(), "was", "were");
            reasons.push(format!("{} {were} ruled out earlier.", struck.listed()));
        }
        let misfits = misfits(position, self.open, self.ways.without(shown).iter());
        if let ([], [(_, reason)]) = (&reasons[..], &misfits[..]) {
            add_paragraph(
                story,
                format!("But {reason}, which leaves {}.", shown.in_brief()),
            );
            return;
        }
        for (unfit, reason) in misfits {
            let does = words::agree(unfit.len(), "does", "do");
            reasons.push(format!("{} {does} not fit: {reason}.", words::and(&unfit)));
        }
        if let Some(last) = reasons.last_mut() {
            *last += &format!(" That leaves {}.", shown.in_brief());
        }
        for reason in reasons {
            add_paragraph(story, reason);
        }
    }
}

impl Fit {
    /// `8(3) r1c345 = {125/134}`
    pub fn notation(&self, position: &Position) -> String {
        format!(
            "{} = {}",
            self.group.notation(position),
            self.ways.notation()
        )
    }

    /// Names the group and lists its ways.
    pub fn present(&self, position: &Position, role: Role, story: &mut Story) {
        self.group.present(position, self.ways, role, story);
    }

    /// "That leaves 3+5.", and what follows for the digits, to close a story in which `test` narrowed the ways.
    pub fn outcome(&self, test: impl FnMut(Digits) -> bool) -> String {
        let kept = self.ways.filter(test);
        let lost = self.ways.possible() - kept.possible();
        if lost.is_empty() {
            format!("That leaves {}.", kept.in_brief())
        } else {
            format!(
                "That leaves {}, with no {}.",
                kept.in_brief(),
                words::or(lost)
            )
        }
    }
}

/// A few of `absent` that between them spoil all of `ways`.
fn responsible_digits(mut ways: CombinationSet, absent: Digits) -> Digits {
    let mut responsible_digits = Digits::NONE;
    let spoils = |ways: CombinationSet, digit| ways.filter(|way| way.contains(digit)).len();
    while let Some(worst) = (absent & ways.possible())
        .iter()
        .max_by_key(|&digit| spoils(ways, digit))
    {
        responsible_digits.insert(worst);
        ways = ways.filter(|way| !way.contains(worst));
    }
    responsible_digits
}

/// The placed digits that alone keep `digits` out of `cells`, if a few do.
fn blockers(position: &Position, cells: Cells, digits: Digits) -> Cells {
    let holder = |digit| (position.placed(digit) & position.common_peers(cells)).first();
    let holders: Option<Cells> = digits.iter().map(holder).collect();
    match holders {
        Some(holders) if holders.len() <= MOST_BLOCKERS => holders,
        _ => Cells::NONE,
    }
}
