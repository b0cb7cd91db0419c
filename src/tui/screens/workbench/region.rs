//! The rule of 45 by hand: pick houses or cells, work out their sum, and keep it as a hidden cage.

use super::common::keep;
use crate::drawing::Board;
use crate::grid::{Cells, House, Houses};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::Leftover;
use crate::step::{Frame, Role, Story};
use crate::technique::RuleOf45;
use crate::text::{Text, ToText};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Session, StatusLine, Tone, View};
use crate::tui::keymap::Keymap;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, listed_if};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::widgets::Pane;
use crate::workbench::sums::{SumError, accept, leftovers};

/// No sum on the grid has more figures.
const LONGEST_TOTAL: usize = 3;

/// How much of the working the player has asked to see.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Asked {
    #[default]
    Nothing,
    Arithmetic,
    Result,
}

pub(crate) struct RegionScreen {
    position: Position,
    /// Its selection holds cells that are picked one by one, in place of houses.
    pane: Pane,
    houses: Houses,
    /// Which leftover of the houses is on screen: their innies, their outies or the difference. It wraps around.
    side: usize,
    asked: Asked,
    typed: String,
}

impl RegionScreen {
    pub fn new(session: &Session, cells: Cells) -> Self {
        let mut pane = session.pane.fresh();
        pane.selection = cells;
        Self {
            position: session.workbench_position(),
            pane,
            houses: Houses::NONE,
            side: 0,
            asked: Asked::Nothing,
            typed: String::new(),
        }
    }

    fn leftovers(&self) -> Result<Vec<Leftover>, SumError> {
        if self.houses.is_empty() {
            Ok(Vec::new())
        } else {
            leftovers(&self.position, self.houses)
        }
    }

    fn leftover(&self) -> Option<Leftover> {
        let all = self.leftovers().ok()?;
        all.get(self.side % all.len().max(1)).copied()
    }

    /// The sum on screen, with the total that the player has typed or asked to see. `None` while it has no total.
    fn stated(&self) -> Option<Sum> {
        let terms = self
            .leftover()
            .map_or(Sum::new(self.pane.selection, 0), |leftover| leftover.sum());
        let total = match self.typed.parse() {
            Ok(total) => total,
            Err(_) if self.asked == Asked::Result => {
                self.position.total_of(terms.cells, terms.minus)?
            }
            Err(_) => return None,
        };
        (!terms.span().is_empty()).then_some(Sum { total, ..terms })
    }

    fn start_over(&mut self) {
        self.asked = Asked::Nothing;
        self.typed.clear();
        self.pane.scroll.go_to(0);
    }

    fn pick_house(&mut self, house: House) {
        self.houses ^= house;
        self.pane.take_selection();
        self.side = 0;
        self.start_over();
    }

    /// Picking cells drops the houses, and the total that was typed for them.
    fn note_selection(&mut self, before: Cells) {
        if self.pane.selection != before {
            self.houses = Houses::NONE;
            self.start_over();
        }
    }

    fn reveal_more(&mut self) {
        let has_working = self.leftover().is_some();
        self.asked = if self.asked == Asked::Nothing && has_working {
            Asked::Arithmetic
        } else {
            Asked::Result
        };
        self.typed.clear();
    }

    fn keep(&mut self, cx: &mut Context) -> Nav {
        let Some(sum) = self.stated() else {
            cx.messages.say(tr!("own-sum-start"));
            return Nav::Stay;
        };
        match accept(&self.position, sum) {
            Ok(effect) => {
                let news = match effect.place {
                    Some(placed) => tr!("own-sum-right", placed),
                    None => tr!("own-sum-kept", sum),
                };
                keep(&[effect], &news, self.pane.cursor, cx)
            }
            Err(why) => {
                cx.messages.bad_news(why);
                self.typed.clear();
                Nav::Stay
            }
        }
    }

    fn picture(&self) -> Frame {
        let mut frame = Frame::default();
        let region = self.position.cells(self.houses);
        frame
            .paint(region, Role::Base)
            .paint(self.pane.selection, Role::Focus);
        if let Some(leftover) = self.leftover() {
            frame.paint_leftover(leftover.cells(), region);
        }
        frame
    }

    fn write(&self, page: &mut TextPage, keymap: &Keymap) {
        let houses = Role::Base.cue(self.houses).sentences();
        if let Err(why) = self.leftovers() {
            page.text(&houses).gap().say(why);
        } else if let Some(leftover) = self.leftover() {
            page.text(&houses).gap();
            self.write_leftover(page, &leftover);
            self.write_question(page, leftover.sum());
        } else if self.pane.selection.is_empty() {
            let toggle = keymap.label(Action::Toggle);
            page.say(keymap.how_to_pick_houses().then(tr!("own-sum-many")));
            page.gap().faint(tr!("own-sum-cells", toggle));
        } else {
            self.write_question(page, Sum::new(self.pane.selection, 0));
        }
    }

    fn write_leftover(&self, page: &mut TextPage, leftover: &Leftover) {
        for (name, cells, role) in [
            (tr!("own-sum-innies"), leftover.innies, Role::INNIES),
            (tr!("own-sum-outies"), leftover.outies(), Role::OUTIES),
        ] {
            if !cells.is_empty() {
                page.text(&Text::join([role.cue(name), cells.len().to_text()], ": ").capitalized());
            }
        }
        if self.asked >= Asked::Arithmetic {
            let mut story = Story::default();
            RuleOf45::new(*leftover, &self.position).explain(&self.position, &mut story);
            // The last frame has the result.
            if self.asked < Asked::Result {
                story.frames.pop();
            }
            for frame in &story.frames {
                page.gap().faint(frame.text.clone().without_cues());
            }
        }
    }

    fn write_question(&self, page: &mut TextPage, terms: Sum) {
        let theme = page.theme;
        let total = match self.stated() {
            Some(sum) if self.typed.is_empty() => sum.total.to_string(),
            _ => self.typed.clone(),
        };
        let answer = if total.is_empty() {
            ("?", theme.cursor)
        } else {
            (total.as_str(), theme.accent)
        };
        let formula = format!("{} = ", terms.formula());
        page.gap().wrap([(formula.as_str(), theme.base), answer]);
        if self.asked == Asked::Result && self.stated().is_none() {
            page.gap().say(tr!("own-sum-unknown"));
        }
        page.focus = page.lines.len().checked_sub(1);
    }
}

impl Screen for RegionScreen {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let frame = self.picture();
        let panel = canvas.board(&Board {
            marks: Default::default(),
            // The frame shows it.
            selection: Cells::NONE,
            ..self.pane.over(Board::of(&self.position).showing(&frame))
        });
        let title = tr!("rule-of-total", total = self.position.size().total());
        let rest = canvas.title(panel, &title, "");
        let mut page = canvas.page(rest);
        self.write(&mut page, view.keymap);
        canvas.show_scrolled(rest, page, &self.pane.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let has_sum = self.leftover().is_some() || !self.pane.selection.is_empty();
        let has_total = self.stated().is_some();
        let has_more = has_sum && self.asked < Asked::Result;
        let has_sides = self.leftovers().is_ok_and(|all| all.len() > 1);
        let more = if self.asked == Asked::Nothing && self.leftover().is_some() {
            tr!("key-working")
        } else {
            tr!("key-result")
        };
        self.pane.offers(vec![
            listed_if(has_total, Action::Confirm, tr!("key-keep")),
            listed_if(has_sum && !has_total, Action::DIGITS, tr!("key-total")),
            listed_if(has_more, Action::Hint, more),
            listed_if(has_sides, Action::Switch, tr!("key-side")),
            (Action::Back, tr!("key-leave")),
            (Action::PickRow, tr!("key-row")),
            (Action::PickColumn, tr!("key-column")),
            (Action::PickBox, tr!("key-box")),
            (Action::Toggle, tr!("key-cell")),
            (Action::Erase, Text::EMPTY),
        ])
    }

    fn takes_number(&self) -> bool {
        self.pane.asking.is_none()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let selection = self.pane.selection;
        match action {
            // The selection is the work here, so Back leaves at once.
            Action::Back if self.pane.asking.is_none() => return Nav::Back,
            _ if self.pane.act(action) => self.note_selection(selection),
            Action::Confirm => return self.keep(cx),
            Action::Digit(_) | Action::Zero if self.typed.len() < LONGEST_TOTAL => self
                .typed
                .extend(action.figure().map(|figure| figure.to_string())),
            Action::Erase => _ = self.typed.pop(),
            Action::PickRow => self.pick_house(self.pane.cursor.row()),
            Action::PickColumn => self.pick_house(self.pane.cursor.column()),
            Action::PickBox => self.pick_house(self.position.box_of(self.pane.cursor)),
            Action::Switch => {
                self.side += 1;
                self.start_over();
            }
            Action::Hint => self.reveal_more(),
            _ => {}
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, gesture: Gesture, _: &mut Context) -> Nav {
        let selection = self.pane.selection;
        self.pane.click(hotspot, gesture);
        self.note_selection(selection);
        if let Hotspot::House(house) = hotspot {
            self.pick_house(house);
        }
        Nav::Stay
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        Some((Tone::Plain, self.pane.question()?))
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
