//! The panel beside the game: the puzzle and the clock, its rules or the cursor's cage, the tools that suit it, and the number pad.

use crate::library::shown_title;
use crate::step::Role;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;

use super::modes::Modes;
use super::number_pad::{LEAST_WIDTH_FOR_BLOCK, NumberPad};
use crate::drawing::Board;
use crate::game::{MarkKind, MarkMode};
use crate::learn::topic::Topic;
use crate::puzzle::Position;
use crate::rules::SetterDrawing;
use crate::step::{Family, Level};
use crate::technique::{by_id, catalog};
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Session, View};
use crate::tui::mouse::Hotspot;
use crate::tui::numbers::clock;
use crate::tui::page::TextPage;
use crate::tui::screens::common::{cage_panel, rule_panel};
use crate::tui::settings::CageDetail;

/// The rows that the panel needs to show the number pad as a block, without and with rules or cages to describe. With
/// fewer, the pad is a strip.
const LEAST_ROWS_FOR_BLOCK: u16 = 18;
const LEAST_ROWS_FOR_BLOCK_AND_RULES: u16 = 32;
/// The percentage of the panel's rows that the rules may take. Longer rules are only named, or left to the rules page.
const RULES_SHARE: usize = 55;
/// The setter's text gets at least this many.
const LEAST_RULE_ROWS: usize = 4;
/// What the tip on hints takes in the narrowest panel.
const TIP_ROWS: usize = 2;

/// The tools that the panel suggests. Each is suggested in puzzles from its level on, and to a player who has learned a
/// technique of its family.
fn tools() -> [(Action, Text, Level, Family); 8] {
    use Action::*;
    use Level::{Expert, Hard};
    [
        (
            Notes,
            tr!("key-strike-or-add-marks"),
            Hard,
            Family::Intersection,
        ),
        (Corners, tr!("key-corner-marks"), Hard, Family::Intersection),
        (Highlight, tr!("key-highlight-a-digit"), Hard, Family::Fish),
        (WhyNot, tr!("key-why-not-this-digit"), Hard, Family::Wing),
        (Steps, tr!("key-all-steps"), Expert, Family::SingleDigit),
        (Paint, tr!("key-color-a-cell"), Expert, Family::Coloring),
        (Chain, tr!("key-build-a-chain"), Expert, Family::Chain),
        (WhatIf, tr!("key-what-if"), Expert, Family::Forcing),
    ]
}

/// Nearly every setter starts with this sentence, which a narrow panel has no room for.
fn without_usual_opening(rules: &str) -> &str {
    const OPENING: &str = "Normal Sudoku rules apply.";
    match rules.split_at_checked(OPENING.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(OPENING) && !rest.is_empty() => {
            rest.trim_start()
        }
        _ => rules,
    }
}

pub(super) struct GamePanel<'a> {
    pub session: &'a Session,
    pub position: &'a Position,
    pub modes: &'a Modes,
    pub view: View<'a>,
}

impl GamePanel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut head = canvas.page(area);
        self.write_head(&mut head);
        let area = canvas.head(area, head);

        let puzzle = self.session.game.puzzle();
        let cursor = self.session.pane.cursor;
        let detail = self.view.settings.cage_panel;
        let is_variant = rule_panel::is_variant(puzzle);
        let has_rules = is_variant || puzzle.is_killer();
        let area = self.draw_foot(canvas, area, has_rules);

        let mut page = canvas.page(area);
        if canvas.hides_marks() {
            self.write_marks(&mut page);
        }
        if is_variant {
            self.write_variant(&mut page, canvas, area);
        }
        if !self.position.cages().is_empty() {
            cage_panel::cage(page.gap(), self.position, cursor);
            if self.suggests_rule_of_45() {
                cage_panel::rule_of_45(&mut page, self.position, cursor, self.view);
            }
            cage_panel::list_hidden_cages(&mut page, self.position, cursor, detail);
        }
        let room = usize::from(area.height).saturating_sub(page.gap().lines.len());
        let has_tools = self.write_tools(&mut page, room);
        if !has_tools && !is_variant && room >= TIP_ROWS && !self.session.game.is_solved() {
            let key = self.view.keymap.label(Action::Hint);
            page.faint_with_key(&tr!("panel-stuck", key = Role::Focus.tint(key)));
        }
        if page.lines.last().is_some_and(|line| line.width() == 0) {
            page.lines.pop();
        }
        canvas.show_scrolled(area, page, &self.session.pane.scroll);
    }

    /// The rules come first, so that they stay put as the cursor moves.
    fn write_variant(&self, page: &mut TextPage, canvas: &Canvas, area: Rect) {
        let puzzle = self.session.game.puzzle();
        if canvas.hides_clues() {
            page.styled(tr!("panel-too-small"), page.theme.error).gap();
        }

        let key = self.view.keymap.label(Action::Rules);
        let (heading, word) = match puzzle.title() {
            Some(_) => (rule_panel::kind_name(puzzle), tr!("key-rules")),
            None => (tr!("panel-rules"), tr!("key-in-full")),
        };
        page.title_with_key(&heading, key, (Action::Rules, word));

        if let Some(meaning) = self.session.status.suggestion() {
            self.write_key(
                page,
                Action::Meaning,
                &tr!("panel-suggestion", claim = meaning.claim()),
            );
        }
        let mut here = canvas.page(area);
        self.write_cursor_clues(&mut here, canvas.has_pixels());

        let height = usize::from(area.height);
        if let Some(text) = &puzzle.rules_text {
            // With cages to describe, the setter's text keeps to its share.
            let room = match self.position.cages() {
                [] => height
                    .saturating_sub(
                        page.lines.len() + here.lines.len() + usize::from(!here.lines.is_empty()),
                    )
                    .max(LEAST_RULE_ROWS),
                _ => height * RULES_SHARE / 100,
            };
            let mut words = canvas.page(area);
            words.say(without_usual_opening(text));
            words.lines.retain(|line| line.width() > 0);
            if words.lines.len() > room {
                words.lines.truncate(room.saturating_sub(1));
                words.faint("…");
            }
            page.lines.extend(words.lines);
        } else {
            for write in [rule_panel::statements, rule_panel::legend] {
                let mut rules = canvas.page(area);
                write(&mut rules, self.position.rules().setup());
                if rules.lines.len() <= height * RULES_SHARE / 100 {
                    page.lines.extend(rules.lines);
                    break;
                }
            }
        }
        if !here.lines.is_empty() {
            page.gap().lines.extend(here.lines);
        }
    }

    /// The drawings under the cursor, which characters show only roughly, and what can fill the clues there.
    fn write_cursor_clues(&self, page: &mut TextPage, has_pixels: bool) {
        let Session { game, pane, .. } = self.session;
        let board = Board::empty(game.puzzle().rules());
        let is_whole_on_board = |it: &SetterDrawing| {
            has_pixels || (it.outside(board.size).is_some() && it.text.chars().count() <= 2)
        };
        let drawn = board
            .drawings_at(pane.cursor)
            .filter(|(it, _)| !is_whole_on_board(it));
        let drawn = Text::join(drawn.map(|(_, name)| name), "; ");
        if !drawn.is_empty() {
            let style = page.theme.inks.given;
            page.styled(tr!("panel-here", drawn), style);
        }
        let position = self.session.workbench_position();
        rule_panel::clues_at(page, &position, pane.cursor, self.view.settings.cage_panel);
    }

    fn write_head(&self, page: &mut TextPage) {
        let theme = page.theme;
        let puzzle = self.session.game.puzzle();
        let kind = rule_panel::kind_name(puzzle);
        let time = self.time().to_string();
        let clipped = |title| {
            page.clip_beside(&shown_title(title).to_string(), &time)
                .into()
        };
        let title = puzzle.title().map_or(kind, clipped);
        page.ends((title, theme.accent), (time, Style::new()));

        let style = if self.session.status.is_improper() {
            theme.error
        } else {
            theme.faint
        };
        let mode = match self.modes.pencil(&self.session.pane) {
            None => String::new(),
            Some(MarkKind::Center) => format!(" {} ", tr!("panel-notes")),
            Some(MarkKind::Corner) => format!(" {} ", tr!("panel-corners")),
        };
        let label = self.session.status.label();
        page.ends((&label, style), (mode, theme.cursor.bold()))
            .gap();
    }

    fn time(&self) -> String {
        let game = &self.session.game;
        let seconds = game.time.as_secs();
        if !self.view.settings.shows_clock() {
            String::new()
        } else if self.view.is_idle && !game.is_solved() {
            tr!("panel-minutes", minutes = seconds / 60).into()
        } else {
            clock(seconds)
        }
    }

    /// The marks under the cursor, for a board too small to show them.
    fn write_marks(&self, page: &mut TextPage) {
        let Session { game, pane, .. } = self.session;
        if game.values()[pane.cursor].is_none() {
            let name = format!("{} ", pane.cursor);
            let marks = game.marks()[pane.cursor].compact();
            let corners = format!(" {}", game.corner_marks()[pane.cursor].compact());
            page.wrap([
                (name.as_str(), page.theme.faint),
                (&marks, Style::new()),
                (&corners, page.theme.inks.corner),
            ])
            .gap();
        }
    }

    /// A key and what it does, on a line that can be clicked.
    fn write_key(&self, page: &mut TextPage, action: Action, what: &Text) {
        let theme = page.theme;
        page.clickable(Hotspot::Action(action)).wrap([
            (self.view.keymap.label(action).into(), theme.accent),
            (" ".into(), theme.faint),
            (what.clone(), theme.faint),
        ]);
    }

    /// Innies and outies are jargon to a player of easy killers who has not had their lesson.
    fn suggests_rule_of_45(&self) -> bool {
        let lesson = by_id("single-innie-outie").map(Topic::Technique);
        self.view.settings.cage_panel == CageDetail::Everything
            || self.session.status.level() >= Some(Level::Hard)
            || lesson.is_some_and(|topic| {
                self.view.progress.is_done(topic) || self.view.progress.has_read(topic.id())
            })
    }

    /// Suggests the tools that suit the puzzle and the player, the more advanced ones if `room` is short. Returns false
    /// if none suits.
    fn write_tools(&self, page: &mut TextPage, room: usize) -> bool {
        let level = self.session.status.level();
        let has_learned = |family| {
            let mut techniques = catalog().filter(|technique| technique.family == family);
            techniques.any(|technique| self.view.progress.is_done(Topic::Technique(technique)))
        };
        let mut tools = tools().to_vec();
        tools.retain(|&(_, _, least, family)| level >= Some(least) || has_learned(family));

        for &(action, ref what, ..) in &tools[tools.len().saturating_sub(room)..] {
            self.write_key(page, action, what);
        }
        !tools.is_empty()
    }

    /// Keeps the number pad at the bottom, where it never moves, and returns the space above it.
    fn draw_foot(&self, canvas: &mut Canvas, area: Rect, has_rules: bool) -> Rect {
        let mut page = canvas.page(area);
        let switch = match self.session.game.mark_mode {
            MarkMode::Own => tr!("key-show-candidates"),
            MarkMode::Automatic => tr!("key-hide-candidates"),
        };
        if !canvas.hides_marks() {
            self.write_key(&mut page, Action::MarkMode, &switch);
        }

        let pad = NumberPad {
            position: self.position,
            lit: self.modes.lit_digits(&self.session.pane),
            pencil: self.modes.pencil(&self.session.pane),
        };
        let least_rows = if has_rules {
            LEAST_ROWS_FOR_BLOCK_AND_RULES
        } else {
            LEAST_ROWS_FOR_BLOCK
        };
        if area.height >= least_rows && page.width >= LEAST_WIDTH_FOR_BLOCK {
            pad.write_block(page.gap());
        } else {
            pad.write_strip(&mut page);
        }

        let height = Constraint::Length(page.lines.len() as u16);
        let [above, foot] = Layout::vertical([Constraint::Fill(1), height])
            .spacing(1)
            .areas(area);
        canvas.show(foot, page);
        above
    }
}
