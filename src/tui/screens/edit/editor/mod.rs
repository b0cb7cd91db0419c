//! The editor, for typing in a puzzle or correcting one: givens cell by cell, cages with the arrows, a variant's rules
//! from a list, and then the player's own digits. The unfinished puzzle is a [`Draft`], which is saved with the game.

mod draw;
mod keys;

use std::sync::Arc;

use super::count::SolutionCount;
use super::history::History;
use super::mode::EditMode;
use super::rule_layer::{RuleLayer, RuleTool};
use super::rule_list::RuleEntry;
use crate::game::Draft;
use crate::generate::PuzzleKind;
use crate::grid::{Cell, Cells, Values};
use crate::picture::Reading;
use crate::puzzle::Puzzle;
use crate::rules::Conflict;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Messages, Session, StatusLine, Tone, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Exit, HelpPage, Nav};
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::screen::Screen;
use crate::tui::widgets::{PAGING, Scroll};
use crate::workbench::looks_part_solved;

pub(crate) struct Editor {
    original: Puzzle,
    is_mending: bool,
    draft: Draft,
    history: History,
    mode: EditMode,
    /// The list of variant rules and its drawing tools. While it is open, it gets the keys instead of `mode`.
    rules: Option<RuleLayer>,
    reading: Option<Arc<Reading>>,
    count: SolutionCount,
    scroll: Scroll,
}

impl Editor {
    /// `None` if the game has no draft. Without a `kind`, the mode is chosen by what the draft holds.
    pub fn new(session: &Session, kind: Option<PuzzleKind>) -> Option<Self> {
        let draft = session.game.draft.as_deref()?.clone();
        let original = session.game.puzzle().clone();
        let is_mending = !session.game.is_being_typed();
        let wants_own = if is_mending {
            session.status.is_unsolvable() && looks_part_solved(&original)
        } else {
            draft.placed != Values::default()
        };
        let has_half_regions = draft.rules_error().is_some();
        Some(Self {
            mode: match kind {
                Some(PuzzleKind::Killer) => EditMode::Growing,
                Some(_) => EditMode::Givens,
                None if draft.doubtful.is_some() => EditMode::Checking,
                None if wants_own => EditMode::Own,
                None => EditMode::for_draft(&draft),
            },
            rules: has_half_regions.then(|| RuleLayer {
                tool: RuleTool::Regions,
                ..RuleLayer::default()
            }),
            original,
            is_mending,
            draft,
            reading: session.reading.clone(),
            history: History::default(),
            count: SolutionCount::default(),
            scroll: Scroll::default(),
        })
    }

    fn puzzle(&self) -> Puzzle {
        self.draft.puzzle(&self.original)
    }

    /// Makes a change that can be undone.
    fn change<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let before = self.draft.clone();
        let result = change(&mut self.draft);
        let cages = self.draft.setup.cages.iter();
        let corrected = cages
            .filter(|cage| !before.setup.cages.contains(cage))
            .map(|cage| cage.cells)
            .collect();
        self.draft.confirm(corrected);
        if !self.draft.is_like(&before) {
            self.history.add(before);
        }
        result
    }

    fn is_from_picture(&self) -> bool {
        self.draft.doubtful.is_some()
    }

    fn doubtful(&self) -> Cells {
        self.draft.doubtful.unwrap_or_default()
    }

    /// Makes the rule tool match the draft, since undo can bring back a half-drawn clue or take away a jigsaw's
    /// regions.
    fn match_tool_to_draft(&mut self) {
        if let Some(clue) = &self.draft.sketch {
            self.rules.get_or_insert_default().tool = RuleTool::Clue(clue.kind);
        } else if let Some(layer) = &mut self.rules
            && layer.tool == RuleTool::Regions
            && self.draft.setup.jigsaw.is_none()
        {
            layer.tool = RuleTool::List;
        }
    }

    fn is_last_stage(&self) -> bool {
        self.is_mending || self.is_from_picture() || self.mode == EditMode::Own
    }

    /// Handles Enter. A new puzzle goes on to the player's own digits. After that the game starts, with a question
    /// first if the puzzle does not have exactly one solution.
    fn go_on(&mut self, messages: &mut Messages) -> Nav {
        if let Some(flaw) = self.draft.rules_error() {
            messages.bad_news(flaw);
            return Nav::Stay;
        }
        if self.puzzle() == Puzzle::default() {
            messages.say(tr!("editor-empty"));
            return Nav::Stay;
        }
        if !self.is_last_stage() {
            self.mode = EditMode::Own;
            self.draft.cursor = Cell::at(0, 0);
            return Nav::Stay;
        }

        let start = Nav::Leave(Exit::Typed);
        match self.count.warning() {
            Some(warning) => {
                let question = warning.then(tr!("editor-play-anyway"));
                let next = Box::new(start);
                Nav::Go(Destination::ConfirmBeside(
                    question,
                    tr!("key-play-anyway"),
                    next,
                ))
            }
            None => start,
        }
    }

    /// Handles Esc. A new puzzle is kept, to be continued later. Changes to a game's puzzle are thrown away, after
    /// asking.
    fn leave(&self, cx: &mut Context) -> Nav {
        let Some(session) = &cx.games.session else {
            return Nav::Leave(Exit::Menu);
        };
        let untouched = Draft::of(&session.game.snapshot(), self.draft.cursor);
        if self.draft == untouched || (self.reading.is_some() && !self.history.can_undo()) {
            Nav::Leave(Exit::Discard)
        } else if self.is_mending {
            let question = tr!("editor-throw-away");
            Nav::confirm(question, tr!("key-throw-away"), Nav::Leave(Exit::Discard))
        } else {
            cx.messages.say(tr!("editor-kept"));
            Nav::Leave(Exit::Menu)
        }
    }

    /// Puts the draft in the game. A move of the cursor alone is not worth a save.
    fn keep(&self, session: &mut Session) {
        let kept = session.game.draft.as_deref();
        let game = if kept.is_some_and(|kept| kept.is_like(&self.draft)) {
            &mut session.game
        } else {
            session.edit()
        };
        game.draft = Some(Box::new(self.draft.clone()));
    }

    fn asks_for_own_digits(&self) -> bool {
        let is_for_digits = self.rules.is_none() && !self.mode.is_for_cages();
        self.count.may_have_own_digits() && is_for_digits && self.doubtful().is_empty()
    }

    fn conflicts(&self) -> Vec<Conflict> {
        self.puzzle().conflicts(&self.draft.values())
    }
}

impl Screen for Editor {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let panel = self.draw_board(canvas);
        self.draw_panel(panel, view, canvas);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        use Action::*;

        let undo = listed_if(self.history.can_undo(), Undo, tr!("key-undo"));
        if let Some(layer) = &self.rules {
            let offers = [layer.offers(&self.draft), vec![undo]].concat();
            return offers.and_unlisted(&[Redo, Help]);
        }
        let mut offers = Vec::from_iter(
            self.count
                .probable_typo()
                .map(|_| (Hint, tr!("key-mend-that"))),
        );
        if !self.doubtful().is_empty() && self.mode == EditMode::Checking {
            offers.extend([
                (NextEmpty, tr!("key-next-lit-cell")),
                (Toggle, tr!("key-it-is-right")),
                (PreviousEmpty, Text::EMPTY),
            ]);
        }
        if self.mode == EditMode::Givens {
            offers.push(listed_if(self.asks_for_own_digits(), Own, tr!("key-mine")));
        }
        let confirm = match self.draft.tens {
            Some(_) => tr!("key-close-cage"),
            None if !self.draft.growing.is_empty() => tr!("key-no-sum"),
            None if self.is_last_stage() => tr!("key-play"),
            None => tr!("key-next"),
        };
        offers.extend(self.mode.offers(confirm, undo));
        offers.and_unlisted(&[Save, Help]).and_unlisted(&PAGING)
    }

    fn takes_number(&self) -> bool {
        let layer = self.rules.as_ref();
        layer.map_or(self.mode.is_for_cages(), RuleLayer::takes_sum)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if action == Action::Help {
            return Nav::Go(Destination::Help(HelpPage::Typing));
        }
        if let Some(layer) = self.rules.take() {
            self.edit_rules(layer, action, &mut cx.messages);
            return Nav::Stay;
        }
        match action {
            Action::Digit(digit) => self.type_digit(digit, cx),
            Action::Zero => self.type_sum(0),
            Action::PageUp | Action::PageDown => _ = self.scroll.act(action),
            _ => return self.command(action, cx),
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, gesture: Gesture, cx: &mut Context) -> Nav {
        if let (Some(layer), Hotspot::Item(_)) = (&mut self.rules, hotspot) {
            let count = RuleEntry::all(self.draft.setup.size).len();
            return layer.choice.click_to_preview(hotspot, count);
        }
        let Hotspot::Cell(cell) = hotspot else {
            return Nav::Stay;
        };

        if gesture == Gesture::Click || !self.mode.is_for_cages() || self.rules.is_some() {
            self.draft.cursor = cell;
            self.draft.tens = None;
        } else {
            cx.messages.report(self.change(|draft| draft.grow(cell)));
        }
        Nav::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        self.match_tool_to_draft();
        if let Some(session) = &mut cx.games.session {
            self.keep(session);
        }
        self.count.update(self.puzzle(), &cx.jobs);
        Nav::Stay
    }

    fn status(&self, view: View) -> Option<StatusLine> {
        if let Some(tens) = self.draft.tens {
            let key = view.keymap.label(Action::Confirm);
            let text = tr!("editor-second-digit", tens, key);
            return Some((Tone::Plain, text));
        }

        if let Some(layer) = &self.rules
            && layer.tool == RuleTool::List
        {
            let statement = layer.chosen(&self.draft).statement(self.draft.setup.size);
            return Some((Tone::Plain, statement));
        }
        if self.draft.rules_error().is_some() {
            return None;
        }
        let conflict = self.conflicts().pop()?;
        Some((Tone::Bad, tr!("conflict", conflict = conflict.text)))
    }

    fn is_working(&self) -> bool {
        self.count.is_working()
    }
}
