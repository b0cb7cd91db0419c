//! The panel beside the game: the puzzle, the clock, the digits still to place, its rules, and the cage or clue under the cursor.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;

use super::modes::{Instrument, Modes};
use super::tally::Tally;
use crate::game::{MarkKind, MarkWay};
use crate::tui::screens::common::{cage_panel, rule_panel};

use crate::puzzle::Position;
use crate::tui::action::Action;

use crate::tui::canvas::Canvas;
use crate::tui::context::{Session, View};
use crate::tui::figures::clock;
use crate::tui::mouse::Hotspot;
use crate::tui::page::TextPage;
use crate::tui::theme::Theme;

/// With fewer rows than these, the digits still to place are left out beside cages, and not charted without.
const LEAST_ROWS_FOR_TALLY: u16 = 13;
const LEAST_ROWS_FOR_CHART: u16 = 17;
/// The rules take no more than so many percent of the rows. Longer ones are only named, or left to their page.
const RULES_SHARE: usize = 40;
/// What a larger window has room to suggest.
const TOOLS: [(Action, &str); 4] = [
    (Action::Corners, "corner marks"),
    (Action::DigitFirst, "digit first, then its cells"),
    (Action::Highlight, "highlight digits"),
    (Action::Brush, "color cells and marks"),
];
const WORKBENCH: [(Action, &str); 3] = [
    (Action::WhatIf, "what if? suppose a digit"),
    (Action::Chain, "build a chain"),
    (Action::Examine, "what is in the selection?"),
];
const LEAST_WIDTH_FOR_TOOLS: usize = 30;

pub(super) struct GamePanel<'a> {
    pub session: &'a Session,
    pub position: &'a Position,
    pub modes: &'a Modes,
    pub view: View<'a>,
}

impl GamePanel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scroll: &mut usize) {
        let mut head = canvas.page(area);
        self.write_head(&mut head);
        let mut area = canvas.head(area, head);

        let mut page = canvas.page(area);
        let puzzle = self.session.game.puzzle();
        let cursor = self.session.cursor;
        let is_variant = rule_panel::is_variant(puzzle);
        if canvas.hides_marks() {
            self.write_marks(&mut page);
        }
        if is_variant {
            self.write_variant(&mut page, canvas, area);
        }
        if !self.position.cages().is_empty() {
            cage_panel::cage(page.gap(), self.position, cursor);
            cage_panel::sums(&mut page, self.position, cursor, self.view);
        }
        if is_variant || puzzle.is_killer() {
            // A variant has more to say, and the tally gives way to it.
            let is_crowded =
                is_variant && page.lines.len() + usize::from(Tally::HEIGHT) >= area.height.into();
            if area.height >= LEAST_ROWS_FOR_TALLY && !is_crowded {
                area = self.draw_foot(canvas, area);
            }
        } else if area.height >= LEAST_ROWS_FOR_CHART {
            self.tally().chart(&mut page);
            self.write_tips(&mut page);
        } else {
            self.write_tips(&mut page);
            area = self.draw_foot(canvas, area);
        }
        self.write_tools(&mut page, area.height.into(), &TOOLS);
        self.write_tools(&mut page, area.height.into(), &WORKBENCH);
        canvas.show(area, page, scroll);
    }

    /// The rules come first, so that they stay put as the cursor moves.
    fn write_variant(&self, page: &mut TextPage, canvas: &Canvas, area: Rect) {
        let Session { game, cursor, .. } = self.session;
        let puzzle = game.puzzle();
        if canvas.hides_clues() {
            page.styled("Too small for all clues", page.theme.error)
                .gap();
        }

        let key = self.view.keymap.label(Action::Rules);
        let (heading, note) = match puzzle.title() {
            Some(_) => (rule_panel::kind_name(puzzle), format!("{key} rules")),
            None => ("Rules".to_owned(), format!("{key} in full")),
        };
        page.hotspots
            .push((page.lines.len(), Hotspot::Action(Action::Rules)));
        page.title(&heading, &note);

        if let Some(text) = &puzzle.rules_text {
            // With no clue of ours to describe, the setter has the whole panel.
            let share = if !self.position.clues().is_empty() || !self.position.cages().is_empty() {
                RULES_SHARE
            } else {
                100
            };
            let most = usize::from(area.height) * share / 100;
            let mut words = canvas.page(area);
            words.say(text);
            if words.lines.len() > most {
                words.lines.truncate(most.saturating_sub(2));
                words.faint("…");
            }
            page.lines.extend(words.lines);
        }
        let fitting = [rule_panel::statements, rule_panel::legend]
            .into_iter()
            .find_map(|write| {
                let mut rules = canvas.page(area);
                write(&mut rules, self.position.setup());
                (rules.lines.len() <= usize::from(area.height) * RULES_SHARE / 100)
                    .then_some(rules.lines)
            });
        page.lines.extend(
            fitting
                .filter(|_| puzzle.rules_text.is_none())
                .unwrap_or_default(),
        );
        rule_panel::clues_at(
            page,
            &self.session.bench_position(),
            *cursor,
            self.view.settings.cage_panel,
        );
    }

    fn tally(&self) -> Tally<'_> {
        Tally {
            position: self.position,
            lit: self.modes.lit_digits(),
        }
    }

    fn write_head(&self, page: &mut TextPage) {
        let theme = page.theme;
        let puzzle = self.session.game.puzzle();
        let kind = rule_panel::kind_name(puzzle);
        let title = puzzle.title().unwrap_or(&kind);
        page.ends((title, theme.accent), (&self.time(), Style::new()));

        let style = if self.session.standing.is_improper() {
            theme.error
        } else {
            theme.faint
        };
        let (tool, chip) = match self.modes.tool() {
            Instrument::Pen => (String::new(), theme.faint),
            Instrument::Pencil(MarkKind::Center) => (" NOTES ".into(), theme.cursor.bold()),
            Instrument::Pencil(MarkKind::Corner) => (" CORNERS ".into(), theme.cursor.bold()),
            Instrument::Brush => {
                let look = theme.paint(self.modes.paint);
                (
                    look.sign
                        .map_or(" BRUSH ".into(), |sign| format!(" BRUSH {sign} ")),
                    look.chip,
                )
            }
        };
        page.ends((&self.session.standing.label(), style), (&tool, chip))
            .gap();
    }

    fn time(&self) -> String {
        let game = &self.session.game;
        let seconds = game.time.as_secs();
        if !self.view.settings.timer {
            String::new()
        } else if self.view.is_idle && !game.is_solved() {
            format!("{} min", seconds / 60)
        } else {
            clock(seconds)
        }
    }

    /// The marks under the cursor, for a board too small to show them.
    fn write_marks(&self, page: &mut TextPage) {
        let Session { game, cursor, .. } = self.session;
        if game.values()[*cursor].is_none() {
            let name = format!("{cursor} ");
            let marks = game.marks()[*cursor].compact();
            let corners = format!(" {}", game.corner_marks()[*cursor].compact());
            page.wrap([
                (name.as_str(), page.theme.faint),
                (&marks, Style::new()),
                (&corners, page.theme.inks.corner),
            ])
            .gap();
        }
    }

    fn write_tips(&self, page: &mut TextPage) {
        let Theme { faint, accent, .. } = *page.theme;
        let (way, other) = match self.session.game.way {
            MarkWay::Own => ("your own", "for automatic"),
            MarkWay::Automatic => ("automatic", "for your own"),
        };
        let key = self.view.keymap.label(Action::MarkWay);
        page.gap();
        page.wrap([("Marks: ", faint), (way, Style::new())]);
        page.wrap([(key.as_str(), accent), (" ", faint), (other, faint)]);

        if !self.session.game.is_solved() {
            let key = self.view.keymap.label(Action::Hint);
            page.gap().wrap([
                ("Stuck? ", faint),
                (&key, accent),
                (" gives a nudge first, then the reasoning.", faint),
            ]);
        }
    }

    /// Only if all of them fit under what is there.
    fn write_tools(&self, page: &mut TextPage, height: usize, tools: &[(Action, &str)]) {
        let theme = page.theme;
        if page.width < LEAST_WIDTH_FOR_TOOLS || page.lines.len() + 1 + tools.len() > height {
            return;
        }
        page.gap();
        for &(action, what) in tools {
            page.hotspots
                .push((page.lines.len(), Hotspot::Action(action)));
            page.wrap([
                (self.view.keymap.label(action).as_str(), theme.accent),
                (" ", theme.faint),
                (what, theme.faint),
            ]);
        }
    }

    /// Keeps the tally at the bottom, and returns the space above it.
    fn draw_foot(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let [above, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(Tally::HEIGHT)])
                .spacing(1)
                .areas(area);
        self.tally().draw(canvas, foot);
        above
    }
}
