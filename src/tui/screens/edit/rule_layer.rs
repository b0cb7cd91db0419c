//! The editor's layer for a variant's rules: a list of them, and a tool for each that has to be drawn.

use super::rule_list::RuleEntry;
use crate::game::{Draft, EditError};
use crate::grid::Digit;
use crate::rules::look::{EdgeMark, Graphic, LineEnds};
use crate::rules::{ClueKind, ClueShape};
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::offer::{Offer, Offers, listed_if};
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
                    RuleEntry::Size => tr!("key-change"),
                    RuleEntry::Jigsaw | RuleEntry::Drawn(_) => tr!("key-draw"),
                    _ if is_in => tr!("key-turn-off"),
                    _ => tr!("key-turn-on"),
                };
                let remove = listed_if(is_in, Erase, tr!("key-remove"));
                let listed = [(Confirm, confirm), remove, (Back, tr!("key-done"))];
                return listed
                    .and_unlisted(&[Toggle, Rules])
                    .and_unlisted(&SCROLLING);
            }
            RuleTool::Regions => vec![(Action::DIGITS, tr!("key-region")), (Skip, tr!("key-skip"))],
            RuleTool::Clue(kind) => {
                let mut offers = vec![(Toggle, tr!("key-pick"))];
                offers.extend(self.takes_sum().then_some((Action::DIGITS, tr!("key-sum"))));
                offers
                    .extend((kind.shape() == ClueShape::Arrow).then_some((Merge, tr!("key-pill"))));
                // The key bar would show 0 as the key that erases, but here 0 is part of a sum.
                offers.push(listed_if(!self.takes_sum(), Erase, tr!("key-erase")));
                offers
            }
        };
        offers.push(listed_if(is_drawing, Confirm, tr!("key-finish")));
        offers.push((
            Back,
            if is_drawing {
                tr!("key-cancel")
            } else {
                tr!("key-rules")
            },
        ));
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
                    page.item(n, is_chosen, entry.label(), entry.note(setup));
                }
            }
            RuleTool::Regions => {
                let last = Digit::from_index(setup.size.side() - 1);
                page.heading(tr!("variant-jigsaw")).faint(tr!(
                    "draw-regions",
                    last,
                    skip = keymap.label(Action::Skip)
                ));
            }
            RuleTool::Clue(kind) => {
                let entry = RuleEntry::Drawn(kind);
                page.title(entry.label(), entry.note(setup));
                page.faint(instructions(kind, keymap));
                page.gap().faint(tr!("draw-delete"));
            }
        }
    }
}

fn instructions(kind: ClueKind, keymap: &Keymap) -> Text {
    let [pick, finish, pill] =
        [Action::Toggle, Action::Confirm, Action::Merge].map(|action| keymap.label(action));
    let graphic = kind.look().graphic;
    match kind.shape() {
        ClueShape::Area => tr!("draw-area", pick, finish),
        ClueShape::Cell => tr!("draw-cell", pick),
        ClueShape::Edge if graphic == Graphic::Edge(EdgeMark::Chevron) => {
            tr!("draw-greater", pick)
        }
        ClueShape::Edge => tr!("draw-edge", pick),
        ClueShape::NumberedEdge => {
            tr!("draw-numbered-edge", pick, finish)
        }
        ClueShape::Corner => {
            tr!("draw-corner", pick, finish)
        }
        ClueShape::Twins => tr!("draw-twins", pick, finish),
        ClueShape::Line => {
            let (start, end) = match graphic.line_ends() {
                Some(LineEnds::Bulb) => (tr!("draw-bulb"), tr!("draw-tip")),
                Some(LineEnds::Rings) => (tr!("draw-circle"), tr!("draw-other-circle")),
                Some(LineEnds::Diamonds) => (tr!("draw-diamond"), tr!("draw-other-diamond")),
                _ => (tr!("draw-start"), tr!("draw-end")),
            };
            tr!("draw-line", pick, start, end, finish)
        }
        ClueShape::Arrow => tr!("draw-arrow", pick, finish, pill),
        ClueShape::Ray | ClueShape::Lane => {
            tr!("draw-outside", pick, finish)
        }
    }
}
