//! How a story presents a cage or a hidden cage: its total, then its combinations.

use super::group::{Fit, Group};
use crate::grid::{Cells, Digits};
use crate::puzzle::Position;
use crate::step::{Frame, Role, Story, notation};
use crate::technique::local::combination_set::{CombinationSet, misfits};
use crate::technique::local::phrases::{add_paragraph, less};
use crate::text::{self, Text, ToText};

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
        let placed = text::join(placed, "-");
        format!("{name}: {open} = {total}-{placed} = {}", self.left)
    }

    /// Starts a hint by pointing at the group: `rest` follows its name.
    pub fn nudge(&self, question: Text, story: &mut Story) {
        story
            .nudge(tr!("look-at", what = Role::Focus.cue(self)).then(question))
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
                Some(tr!("cage-full", named, side, total = self.sum.total))
            }
            None => Some(tr!(
                "cage-found-earlier",
                cage = role.cue(tr!("cage-a-hidden")),
                sum = self.sum
            )),
        };
        let size = self.open.len();
        let text = match (origin, !self.placed(position).is_empty()) {
            (Some(origin), true) => origin.then(self.working(tr!("cage-it"), position)),
            (Some(origin), false) => origin,
            (None, true) if size == 1 || story.is_new("rest-of-cage") => {
                self.working(named, position)
            }
            (None, true) => tr!(
                "cage-rest",
                named,
                working = less(self.sum.total, self.placed(position))
            ),
            (None, false) if size == 1 => tr!("cage-one-cell", named, sum = self.sum),
            (None, false) => tr!("cage-size", named, size),
        };
        story
            .frame(text.then(self.repeats_warning()))
            .paint(self.sum.cells, role)
    }

    /// "It already holds 4, so its two empty cells make 7 - 4 = 3."
    fn working(&self, cage: Text, position: &Position) -> Text {
        let placed = self.placed(position);
        let held = text::and(&placed);
        let working = less(self.sum.total, placed);
        tr!("cage-working", open = self.open, cage, held, working)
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
    pub fn repeats_warning(&self) -> Text {
        if self.distinct {
            Text::EMPTY
        } else {
            tr!("cage-may-repeat")
        }
    }

    /// How to refer to it once it has been presented.
    pub fn short_name(&self) -> Text {
        match self.cage {
            Some(_) => tr!("cage-the-cage"),
            None => tr!("cage-this-hidden"),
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
            self.list(
                position,
                shown,
                tr!("cage-that-total", total = self.left),
                story,
            );
        }
    }

    /// Follows the frame that worked out its total with the `ways` that an argument starts from, if it has any.
    pub fn lead_into(&self, ways: Option<CombinationSet>, position: &Position, story: &mut Story) {
        if let Some(ways) = ways {
            let is_named = self.cage.is_some() || story.is_new("hidden-cage");
            self.list(
                position,
                ways,
                if is_named {
                    self.short_name()
                } else {
                    tr!("cage-they", count = 2)
                },
                story,
            );
        } else if !self.distinct {
            add_paragraph(story, self.repeats_warning());
        }
    }

    /// Arrives at `shown` for a group whose total the reader has just seen, and calls it `subject`.
    pub fn list(
        &self,
        position: &Position,
        shown: CombinationSet,
        subject: impl ToText,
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
        subject: impl ToText,
        story: &mut Story,
    ) -> (Text, Cells) {
        let available = self.available(position);
        let spoiled = CombinationSet::new(position, self.left, self.open.len()).without(available);
        let absent = responsible_digits(spoiled, !position.digits_in(self.open));
        let blockers = blockers(position, self.open, absent);

        let mut limits = Vec::from_iter(self.ban_on_repeats(position, story));
        if !blockers.is_empty() {
            let named = Role::Base.cue(blockers);
            limits.push(tr!(
                "cage-limit-blocked",
                absent = text::or(absent),
                blockers = named
            ));
        } else if !absent.is_empty() {
            limits.push(tr!("cage-limit-absent", absent = text::or(absent)));
        }
        let claim = match available.len() {
            1 => tr!("cage-must-be", subject, available),
            _ => tr!(
                "sentence",
                clause = tr!("can-only-be", cells = subject, digits = available)
            ),
        };
        if limits.is_empty() {
            (claim, blockers)
        } else {
            (
                tr!("cage-limited", limits = text::and(limits), claim),
                blockers,
            )
        }
    }

    /// Why the digits of a hidden cage differ, unless its total already says so.
    fn ban_on_repeats(&self, position: &Position, story: &mut Story) -> Option<Text> {
        let is_odd_pair = self.open.len() == 2 && self.left % 2 != 0;
        if self.cage.is_some() || is_odd_pair {
            return None;
        }
        if !story.is_new("no-repeats-in-hidden-cage") {
            return Some(tr!("cage-no-repeats"));
        }
        let place = match position.rules().units_holding(self.open).next() {
            Some(unit) if unit.house().is_some() => unit.to_text(),
            Some(unit) => tr!("a-noun", noun = unit.noun()),
            None => tr!("cage-all-see"),
        };
        Some(tr!("cage-no-repeats-in", place))
    }

    /// Says why the available ways other than `shown` are out.
    fn explain_ruled_out(&self, position: &Position, shown: CombinationSet, story: &mut Story) {
        let struck = self.available(position).without(self.ways);
        let mut reasons = Vec::new();
        if !struck.is_empty() {
            reasons.push(tr!(
                "cage-struck",
                ways = struck.listed(),
                count = struck.len()
            ));
        }
        let misfits = misfits(position, self.open, self.ways.without(shown).iter());
        if let ([], [(_, reason)]) = (&reasons[..], &misfits[..]) {
            add_paragraph(
                story,
                tr!("cage-but-leaves", reason, left = shown.in_brief()),
            );
            return;
        }
        for (unfit, reason) in misfits {
            reasons.push(tr!(
                "cage-misfit",
                ways = text::and(&unfit),
                reason,
                count = unfit.len()
            ));
        }
        if let Some(last) = reasons.last_mut() {
            *last = last
                .clone()
                .then(tr!("that-leaves", left = shown.in_brief()));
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
    pub fn outcome(&self, test: impl FnMut(Digits) -> bool) -> Text {
        let kept = self.ways.filter(test);
        let lost = self.ways.possible() - kept.possible();
        if lost.is_empty() {
            tr!("that-leaves", left = kept.in_brief())
        } else {
            tr!(
                "cage-leaves-without",
                left = kept.in_brief(),
                lost = text::or(lost)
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
