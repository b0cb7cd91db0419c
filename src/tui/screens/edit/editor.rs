//! The editor, for typing in a puzzle or correcting one: givens cell by cell, cages with the arrows, a variant's rules
//! from a list, and then the player's own digits. The unfinished puzzle is a [`Draft`], which is saved with the game.

use std::sync::Arc;

use super::count::SolutionCount;
use super::history::History;
use super::mode::EditMode;
use super::reading;
use super::rule_layer::{RuleLayer, RuleTool};
use super::rule_list::RuleEntry;
use crate::drawing::Board;
use crate::game::Draft;
use crate::generate::PuzzleKind;
use crate::grid::{Cell, Cells, Digit, Values};
use crate::picture::Reading;
use crate::puzzle::Puzzle;
use crate::rules::{Clue, Conflict};
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Messages, Session, StatusLine, Tone, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Exit, FilePurpose, Nav};
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::screen::Screen;
use crate::tui::widgets::{PAGING, Scroll, moved_cursor, next_among, previous_among};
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

    fn edit(&mut self, action: Action, messages: &mut Messages) {
        match action {
            Action::Skip if self.mode == EditMode::Own => {
                _ = self.change(|draft| draft.type_own(None))
            }
            Action::Skip => self.change(|draft| draft.type_given(None)),
            Action::Erase if self.mode.is_for_cages() => self.change(Draft::delete),
            Action::Erase if self.mode == EditMode::Checking => {
                self.change(|draft| draft.type_over(None, false))
            }
            Action::Erase => self.erase_digit(),
            Action::Own => self.change(Draft::toggle_own),
            Action::Switch if self.mode == EditMode::Own => self.mode = EditMode::Givens,
            Action::Switch => self.mode = EditMode::Own,
            Action::Toggle if self.mode == EditMode::Checking => {
                self.change(|draft| draft.confirm(draft.cursor.into()));
                self.draft.cursor = next_among(self.doubtful(), self.draft.cursor);
            }
            Action::Toggle => messages.report(self.change(Draft::toggle)),
            Action::Split => self.change(Draft::split),
            Action::Hint => self.mend_typo(),
            Action::Merge => self.mode = EditMode::Merging,
            Action::Lift if self.mode == EditMode::Lifted => self.mode = EditMode::Growing,
            Action::Lift => self.mode = EditMode::Lifted,
            Action::Layer if self.mode == EditMode::Givens => self.mode = EditMode::Growing,
            Action::Layer if self.mode == EditMode::Checking => self.mode = EditMode::Lifted,
            Action::Layer => {
                self.mode = if self.is_from_picture() {
                    EditMode::Checking
                } else {
                    EditMode::Givens
                };
                self.draft.growing = Cells::NONE;
            }
            Action::Rules => {
                self.rules = Some(RuleLayer::default());
                self.draft.growing = Cells::NONE;
            }
            Action::NextEmpty => {
                self.draft.cursor = next_among(self.tab_stops(), self.draft.cursor)
            }
            Action::PreviousEmpty => {
                self.draft.cursor = previous_among(self.tab_stops(), self.draft.cursor)
            }
            Action::Undo => self.history.undo(&mut self.draft),
            Action::Redo => self.history.redo(&mut self.draft),
            _ => self.go(action, messages),
        }
    }

    fn is_from_picture(&self) -> bool {
        self.draft.doubtful.is_some()
    }

    fn doubtful(&self) -> Cells {
        self.draft.doubtful.unwrap_or_default()
    }

    fn tab_stops(&self) -> Cells {
        match self.doubtful() {
            Cells::NONE => self.draft.free(),
            doubtful => doubtful,
        }
    }

    fn erase_digit(&mut self) {
        let (is_own, is_typing) = (self.mode == EditMode::Own, !self.is_mending);
        self.change(|draft| {
            if is_typing {
                draft.step_back_if_empty(if is_own { draft.placed } else { draft.givens });
            }
            if is_own {
                draft.placed[draft.cursor] = None;
            } else {
                draft.givens[draft.cursor] = None;
            }
        });
    }

    /// An action while the rules are open.
    fn edit_rules(&mut self, mut layer: RuleLayer, action: Action, messages: &mut Messages) {
        match action {
            Action::Back | Action::Rules if layer.tool == RuleTool::List => return,
            Action::Undo => self.history.undo(&mut self.draft),
            Action::Redo => self.history.redo(&mut self.draft),
            _ if self.is_mending && layer.would_resize(action, &self.draft) => {
                messages.bad_news(tr!("editor-keeps-size"))
            }
            _ => messages.report(self.change(|draft| layer.act(action, draft))),
        }
        self.rules = Some(layer);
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

    fn mend_typo(&mut self) {
        let typo = self.count.probable_typo();
        if let Some(mended) = typo.and_then(|typo| typo.mended(&self.puzzle())) {
            self.change(|draft| {
                draft.givens = mended.givens;
                draft.setup = mended.rules().setup().clone();
                for cell in mended.givens.filled() {
                    draft.placed[cell] = None;
                }
            });
        }
    }

    fn type_digit(&mut self, digit: Digit, cx: &mut Context) {
        let size = self.draft.setup.size;
        if self.mode.is_for_cages() {
            self.type_sum(digit.value());
        } else if !size.digits().contains(digit) {
            cx.messages.no_such_digit(size);
        } else if self.mode == EditMode::Checking {
            // If the printed digits already make a puzzle, an overlooked one is more likely the player's.
            let is_own = self.count.has_one_solution() && self.draft.placed != Values::default();
            self.change(|draft| draft.type_over(Some(digit), is_own));
        } else if self.mode == EditMode::Givens {
            self.change(|draft| draft.type_given(Some(digit)));
        } else if !self.change(|draft| draft.type_own(Some(digit))) {
            let key = cx.preferences.keymap.label(Action::Skip);
            let cell = self.draft.cursor;
            cx.messages.bad_news(tr!("editor-printed", cell, key));
        }
    }

    /// Takes one figure of a cage's sum. The cage is closed as soon as no further figure could follow.
    fn type_sum(&mut self, digit: u8) {
        match self.draft.tens.take() {
            None if digit == 0 => {}
            None if self.draft.could_be_tens_digit(digit) => self.draft.tens = Some(digit),
            None => self.close_cage(Some(digit)),
            Some(tens) => self.close_cage(Some(tens * 10 + digit)),
        }
    }

    fn close_cage(&mut self, sum: Option<u8>) {
        self.change(|draft| draft.close(sum));
    }

    /// An arrow grows a cage, merges it or only moves the cursor, depending on the mode.
    fn go(&mut self, action: Action, messages: &mut Messages) {
        let Some((down, right)) = action.direction() else {
            return;
        };

        let reach = match self.mode {
            EditMode::Merging => Draft::merge,
            EditMode::Growing if Action::MOVES.contains(&action) => Draft::grow,
            _ => {
                self.draft.cursor =
                    moved_cursor(self.draft.cursor, (down, right), self.draft.setup.size);
                return;
            }
        };
        // A merge takes one arrow only.
        self.mode = EditMode::Growing;
        let next = self.draft.cursor.offset(down, right);
        if let Some(next) = next.filter(|&next| self.draft.setup.size.cells().contains(next)) {
            messages.report(self.change(|draft| reach(draft, next)));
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

    /// An action that is neither typing nor scrolling.
    fn command(&mut self, action: Action, cx: &mut Context) -> Nav {
        // It ends a sum that was waiting for its second digit.
        let tens = self.draft.tens.take();
        let is_growing = !self.draft.growing.is_empty();
        match action {
            Action::Erase | Action::Back | Action::Undo if tens.is_some() => {}
            Action::Confirm | Action::Toggle if tens.is_some() => self.close_cage(tens),
            Action::Confirm if is_growing => self.close_cage(None),
            Action::Confirm => return self.go_on(&mut cx.messages),
            Action::Back if self.mode == EditMode::Merging => self.mode = EditMode::Growing,
            Action::Back if is_growing => self.change(Draft::delete),
            Action::Back if self.is_from_picture() && self.mode.is_for_cages() => {
                self.mode = EditMode::Checking
            }
            Action::Back if self.mode == EditMode::Own && !self.is_mending => {
                self.mode = EditMode::for_draft(&self.draft)
            }
            Action::Back => return self.leave(cx),
            Action::Save => return Nav::Go(Destination::Files(FilePurpose::Save)),
            _ => self.edit(action, &mut cx.messages),
        }
        Nav::Stay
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
        let Draft { setup, sketch, .. } = &self.draft;
        let clues: Vec<Clue> = setup.clues.iter().chain(sketch).cloned().collect();
        let cages = self.draft.cages_to_draw();
        let mut board = Board {
            size: setup.size,
            jigsaw: setup.jigsaw.as_deref(),
            clues: &clues,
            leaves_room_for_clues: self.rules.is_some(),
            cages: &cages,
            leaves_room_for_cages: self.mode.is_for_cages(),
            cursor: Some(self.draft.cursor),
            selection: sketch.as_ref().map_or(self.draft.growing, Clue::span),
            lit: match self.doubtful() {
                Cells::NONE => self.count.contradicting_cells(),
                doubtful => doubtful,
            },
            ..Board::default()
        };
        if matches!(&self.rules, Some(layer) if layer.tool == RuleTool::Regions) {
            board.values = self.draft.region_numbers();
        } else {
            board.values = self.draft.values();
            board.marks = self.draft.notes_in_empty_cells();
            board.givens = self.draft.givens.filled();
            board.conflicts = self.conflicts().iter().map(|it| it.cells).collect();
        }
        let panel = canvas.board(&board);

        let title = match self.mode {
            _ if self.is_from_picture() => tr!("editor-title-reading"),
            EditMode::Own if self.is_mending => tr!("editor-title-own"),
            EditMode::Own => tr!("editor-title-add-own"),
            _ if self.is_mending => tr!("editor-title-mend"),
            _ => tr!("editor-title"),
        };
        let mut page = canvas.page(panel);
        page.title(title, "").gap();
        if self.rules.is_none() {
            let is_killer_reading = self.mode == EditMode::Checking && !setup.cages.is_empty();
            let mode = if is_killer_reading {
                EditMode::Lifted
            } else {
                self.mode
            };
            mode.describe(&mut page, &self.draft);
        }
        match self.draft.rules_error() {
            Some(flaw) => _ = page.styled(flaw, canvas.theme.error),
            // An empty grid has several solutions, but that is no news.
            None if self.puzzle() == Puzzle::default() => {}
            None => self
                .count
                .describe(&mut page, &canvas.working(tr!("editor-counting"))),
        }
        if self.mode == EditMode::Checking && self.rules.is_none() {
            reading::describe(
                self.reading.as_deref(),
                &self.draft,
                page.gap(),
                view.keymap,
            );
        }
        let asks_for_own = self.asks_for_own_digits();
        if asks_for_own {
            let question = self.mode.own_digits_question(view.keymap);
            page.gap().styled(question, canvas.theme.accent).gap();
        }
        if self.doubtful().is_empty() {
            self.count.describe_cause(&mut page);
        }
        let Some(layer) = &self.rules else {
            match self.mode {
                EditMode::Checking => {}
                EditMode::Lifted if self.is_from_picture() => {
                    _ = page.gap().faint(reading::cage_instructions(view.keymap))
                }
                mode if !asks_for_own => _ = page.gap().faint(mode.instructions(view.keymap)),
                _ => {}
            }
            let panel = match &self.reading {
                Some(reading) => reading::draw_photo(reading, &self.draft, panel, &page, canvas),
                None => panel,
            };
            return canvas.show_scrolled(panel, page, &self.scroll);
        };

        // The count stays in view over the list, but leaves it most of the panel.
        page.lines.truncate(usize::from(panel.height / 2));
        page.gap();
        let rest = canvas.head(panel, page);
        let mut page = canvas.page(rest);
        layer.describe(&mut page, &self.draft, view.keymap);
        canvas.show_scrolled(rest, page, &layer.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        use Action::*;

        let undo = listed_if(self.history.can_undo(), Undo, tr!("key-undo"));
        if let Some(layer) = &self.rules {
            return [layer.offers(&self.draft), vec![undo, (Redo, Text::EMPTY)]].concat();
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
        offers.and_unlisted(&[Save]).and_unlisted(&PAGING)
    }

    fn takes_number(&self) -> bool {
        let layer = self.rules.as_ref();
        layer.map_or(self.mode.is_for_cages(), RuleLayer::takes_sum)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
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
