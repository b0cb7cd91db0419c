//! The editor's layer for a variant's rules: a list of them, and a tool for each that has to be drawn.

use super::rule_list::RuleEntry;
use crate::game::{Draft, EditError};
use crate::grid::Digit;
use crate::rules::look::{EdgeMark, Graphic, LineEnds};
use crate::rules::{ClueKind, ClueShape};
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::offer::{Offer, Offers, SUM, listed_if};
use crate::tui::page::TextPage;
use crate::tui::widgets::{Choice, SCROLLING, moved_cursor};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum RuleTool {
    #[default]
    List,
    Regions,
    Clue(ClueKind),
}

#[derive(Default)]
pub(super) struct RuleLayer {
    pub tool: RuleTool,
    pub choice: Choice,
}

impl RuleLayer {
    pub fn chosen(&self, draft: &Draft) -> RuleEntry {
        let mut entries = RuleEntry::all(draft.setup.size);
        entries.swap_remove(self.choice.index.min(entries.len() - 1))
    }

    /// Do the digit keys, 0 included, type a clue's number or digits?
    pub fn takes_sum(&self) -> bool {
        matches!(self.tool, RuleTool::Clue(kind) if kind.shape().has_number() || kind.shape() == ClueShape::Corner)
    }

    pub fn would_resize(&self, action: Action, draft: &Draft) -> bool {
        self.tool == RuleTool::List
            && matches!(action, Action::Confirm | Action::Toggle)
            && self.chosen(draft) == RuleEntry::Size
    }

    /// The error is why the action cannot be done.
    pub fn act(&mut self, action: Action, draft: &mut Draft) -> Result<(), EditError> {
        match (self.tool, action) {
            (_, Action::Zero) => draft.type_sum_digit(0)?,
            (RuleTool::List, _) => self.choose(action, draft),
            (_, Action::Back) if draft.sketch.is_some() => draft.sketch = None,
            (_, Action::Confirm) if draft.sketch.is_some() => draft.finish()?,
            (_, Action::Back | Action::Confirm | Action::Rules) => {
                draft.sketch = None;
                self.tool = RuleTool::List;
            }
            (RuleTool::Regions, Action::Digit(digit)) => draft.type_region(Some(digit))?,
            (RuleTool::Regions, Action::Skip) => draft.type_region(None)?,
            (RuleTool::Clue(_), Action::Digit(digit)) => draft.type_sum_digit(digit.value())?,
            (RuleTool::Clue(kind), Action::Toggle) => draft.pick(kind)?,
            (RuleTool::Clue(kind), Action::Erase) => draft.erase_clue(kind)?,
            (RuleTool::Clue(_), Action::Merge) => draft.widen_circle()?,
            _ => {
                let direction = action.direction().unwrap_or_default();
                draft.cursor = moved_cursor(draft.cursor, direction, draft.setup.size);
            }
        }
        Ok(())
    }

    fn choose(&mut self, action: Action, draft: &mut Draft) {
        let entry = self.chosen(draft);
        match (action, &entry) {
            (Action::Confirm | Action::Toggle, RuleEntry::Drawn(kind)) => {
                self.tool = RuleTool::Clue(*kind)
            }
            (Action::Confirm | Action::Toggle, RuleEntry::Jigsaw) => {
                entry.add(draft);
                self.tool = RuleTool::Regions;
            }
            (Action::Confirm | Action::Toggle, _) if !entry.is_in(&draft.setup) => entry.add(draft),
            (Action::Confirm | Action::Toggle | Action::Erase, _) => entry.remove(&mut draft.setup),
            _ => self
                .choice
                .act(action, RuleEntry::all(draft.setup.size).len()),
        }
    }

    pub fn offers(&self, draft: &Draft) -> Vec<Offer> {
        use Action::*;

        let is_drawing = draft.sketch.is_some();
        let mut offers = match self.tool {
            RuleTool::List => {
                let entry = self.chosen(draft);
                let is_in = entry.is_in(&draft.setup);
                let confirm = match entry {
                    RuleEntry::Size => "change",
                    RuleEntry::Jigsaw | RuleEntry::Drawn(_) => "draw",
                    _ if is_in => "turn off",
                    _ => "turn on",
                };
                let remove = listed_if(is_in, Erase, "remove");
                let listed = [(Confirm, confirm), remove, (Back, "done")];
                return listed
                    .and_unlisted(&[Toggle, Rules])
                    .and_unlisted(&SCROLLING);
            }
            RuleTool::Regions => vec![(Action::DIGITS, "region"), (Skip, "skip")],
            RuleTool::Clue(kind) => {
                let mut offers = vec![(Toggle, "pick")];
                offers.extend(self.takes_sum().then_some((Action::DIGITS, SUM)));
                offers.extend((kind.shape() == ClueShape::Arrow).then_some((Merge, "pill")));
                // The key bar would show 0 as the key that erases, but here 0 is part of a sum.
                offers.push(listed_if(!self.takes_sum(), Erase, "erase"));
                offers
            }
        };
        offers.push(listed_if(is_drawing, Confirm, "finish"));
        offers.push((Back, if is_drawing { "cancel" } else { "rules" }));
        offers
            .and_unlisted(&Action::MOVES)
            .and_unlisted(&[Rules, BoxUp, BoxDown, BoxLeft, BoxRight])
    }

    pub fn describe(&self, page: &mut TextPage, draft: &Draft, keymap: &Keymap) {
        let setup = &draft.setup;
        match self.tool {
            RuleTool::List => {
                for (n, entry) in RuleEntry::all(setup.size).iter().enumerate() {
                    let is_chosen = n == self.choice.index;
                    page.item(n, is_chosen, &entry.label(), &entry.note(setup));
                }
            }
            RuleTool::Regions => {
                let last = Digit::from_index(setup.size.side() - 1);
                page.heading("Jigsaw").faint(format!(
                    "Type each cell's region, 1 to {last}, row by row. {} or . keeps a cell's.",
                    keymap.label(Action::Skip)
                ));
            }
            RuleTool::Clue(kind) => {
                let entry = RuleEntry::Drawn(kind);
                page.title(&entry.label(), &entry.note(setup));
                page.faint(instructions(kind, keymap));
                page.gap()
                    .faint("Del takes back a cell, or removes the clue under the cursor.");
            }
        }
    }
}

fn instructions(kind: ClueKind, keymap: &Keymap) -> String {
    let [pick, finish, pill] =
        [Action::Toggle, Action::Confirm, Action::Merge].map(|action| keymap.label(action));
    let graphic = kind.look().graphic;
    match kind.shape() {
        ClueShape::Area => format!("{pick} picks each of its cells, and {finish} finishes it."),
        ClueShape::Cell => format!("{pick} marks a cell, or clears it."),
        ClueShape::Edge if graphic == Graphic::Edge(EdgeMark::Chevron) => {
            format!("{pick} picks the greater cell, then the smaller.")
        }
        ClueShape::Edge => format!("{pick} picks one cell, then its neighbor."),
        ClueShape::NumberedEdge => {
            format!("{pick} picks one cell, then its neighbor. Type the number, then {finish}.")
        }
        ClueShape::Corner => {
            format!("{pick} picks the top left of its four cells. Type its digits, then {finish}.")
        }
        ClueShape::Twins => format!(
            "{pick} picks a cell, then its twin, then the other cells of the first shape. {finish} finishes it."
        ),
        ClueShape::Line => {
            let (start, end) = match graphic.line_ends() {
                Some(LineEnds::Bulb) => ("its bulb", "its tip"),
                Some(LineEnds::Rings) => ("one circle", "the other circle"),
                Some(LineEnds::Diamonds) => ("one diamond", "the other diamond"),
                _ => ("its start", "its end"),
            };
            format!("{pick} picks {start}, each bend and {end}. {finish} finishes it.")
        }
        ClueShape::Arrow => format!(
            "{pick} picks its circle, each bend and its tip. {finish} finishes it. {pill} adds a cell to the circle."
        ),
        ClueShape::Ray | ClueShape::Lane => {
            format!(
                "{pick} picks the cell beside the sum, then the next one along. Type the sum, then {finish}."
            )
        }
    }
}
