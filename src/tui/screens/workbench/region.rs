//! The rule of 45 by hand: pick houses or cells, work out their sum, and keep it as a hidden cage.

use super::common::{keep, moves};
use crate::grid::{Cell, Cells, House, Houses};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::Leftover;
use crate::step::{Frame, Role, Story};
use crate::tui::action::Action;
use crate::tui::board::Board;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Session, View};
use crate::tui::key::Key;
use crate::tui::keymap::Keymap;
use crate::tui::mouse::{Gesture, Hotspot, Wheel};
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, TOTAL, unlisted, word_if};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::widgets::{scroll, step};
use crate::workbench::sums::{accept, leftovers};

/// No sum on the grid has more figures.
const LONGEST_TOTAL: usize = 3;

/// How much the player has asked to be told.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Asked {
    #[default]
    Nothing,
    Arithmetic,
    Result,
}

pub(crate) struct RegionScreen {
    position: Position,
    cursor: Cell,
    houses: Houses,
    /// Cells picked one by one, in place of houses.
    cells: Cells,
    /// Counts round the leftovers of the houses.
    side: usize,
    asked: Asked,
    typed: String,
    scroll: usize,
}

impl RegionScreen {
    pub fn new(session: &Session, cells: Cells) -> Self {
        Self {
            position: session.bench_position(),
            cursor: session.cursor,
            houses: Houses::NONE,
            cells,
            side: 0,
            asked: Asked::Nothing,
            typed: String::new(),
            scroll: 0,
        }
    }

    fn leftovers(&self) -> Result<Vec<Leftover>, String> {
        if self.houses.is_empty() {
            Ok(Vec::new())
        } else {
            leftovers(&self.position, self.houses).map_err(|why| why.to_string())
        }
    }

    fn leftover(&self) -> Option<Leftover> {
        let all = self.leftovers().ok()?;
        all.get(self.side % all.len().max(1)).copied()
    }

    /// The cells to add and to subtract, with the total that the player has typed, or else has been told.
    fn stated(&self) -> Option<Sum> {
        let terms = self
            .leftover()
            .map_or(Sum::new(self.cells, 0), |leftover| leftover.sum());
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
        self.scroll = 0;
    }

    fn pick_house(&mut self, house: House) {
        self.houses ^= house;
        self.cells = Cells::NONE;
        self.side = 0;
        self.start_over();
    }

    fn pick_cell(&mut self) {
        self.cells ^= self.cursor;
        self.houses = Houses::NONE;
        self.start_over();
    }

    fn type_figure(&mut self, figure: char) {
        if self.typed.len() < LONGEST_TOTAL {
            self.typed.push(figure);
        }
    }

    fn tell_more(&mut self) {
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
            cx.messages
                .say("Pick houses or cells, and type what they make.");
            return Nav::Stay;
        };
        match accept(&self.position, sum) {
            Ok(effect) => {
                let news = match effect.place {
                    Some(placed) => format!("Right: {placed}."),
                    None => format!("Kept as a hidden cage: {sum}."),
                };
                keep(&[effect], &news, self.cursor, cx)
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
            .paint(self.cells, Role::Focus);
        if let Some(leftover) = self.leftover() {
            frame.paint_leftover(leftover.cells(), region);
        }
        frame
    }

    fn write(&self, page: &mut TextPage, keymap: &Keymap) {
        if let Err(why) = self.leftovers() {
            page.text(&Role::Base.cue(self.houses).into())
                .gap()
                .say(why);
        } else if let Some(leftover) = self.leftover() {
            page.text(&Role::Base.cue(self.houses).into()).gap();
            self.write_leftover(page, &leftover);
            self.write_question(page, leftover.sum());
        } else if self.cells.is_empty() {
            let [row, column, block, toggle] = [
                Action::PickRow,
                Action::PickColumn,
                Action::PickBox,
                Action::Toggle,
            ]
            .map(|action| keymap.label(action));
            page.say(format!("{row}, {column} and {block} pick the cursor's row, column and box. Pick as many as you like.")).gap().faint(format!("Or pick any cells with {toggle}, and type their sum."));
        } else {
            self.write_question(page, Sum::new(self.cells, 0));
        }
    }

    fn write_leftover(&self, page: &mut TextPage, leftover: &Leftover) {
        for (name, cells, role) in [
            ("innies", leftover.innies, Role::INNIES),
            ("outies", leftover.outies(), Role::OUTIES),
        ] {
            if !cells.is_empty() {
                page.text(&format!("{}: {}", role.cue(name), cells.len()).into());
            }
        }
        if self.asked >= Asked::Arithmetic {
            let mut story = Story::default();
            leftover.tell(&self.position, &mut story);
            // The last frame has the result.
            if self.asked < Asked::Result {
                story.frames.pop();
            }
            for frame in &story.frames {
                page.gap().faint(frame.text.without_cues());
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
        page.gap().wrap([
            (format!("{} = ", terms.formula()).as_str(), theme.base),
            answer,
        ]);
        if self.asked == Asked::Result && self.stated().is_none() {
            page.gap().say("Houses and cages do not tell.");
        }
        page.focus = page.lines.len().checked_sub(1);
    }
}

impl Screen for RegionScreen {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let frame = self.picture();
        let panel = canvas.board(&Board {
            cursor: Some(self.cursor),
            marks: Default::default(),
            frame: Some(&frame),
            ..Board::of(&self.position)
        });
        let mut head = canvas.page(panel);
        head.title(&format!("Rule of {}", self.position.size().total()), "")
            .gap();
        let rest = canvas.head(panel, head);
        let mut page = canvas.page(rest);
        self.write(&mut page, view.keymap);
        canvas.show(rest, page, &mut self.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let has_sum = self.leftover().is_some() || !self.cells.is_empty();
        let has_sides = self.leftovers().is_ok_and(|all| all.len() > 1);
        let more = if self.asked == Asked::Nothing && self.leftover().is_some() {
            "working"
        } else {
            "result"
        };
        let mut offers = vec![
            (Action::Confirm, word_if(self.stated().is_some(), "keep")),
            (
                Action::DIGITS,
                word_if(has_sum && self.stated().is_none(), TOTAL),
            ),
            (
                Action::Hint,
                word_if(has_sum && self.asked < Asked::Result, more),
            ),
            (Action::Switch, word_if(has_sides, "side")),
            (Action::Back, "leave"),
            (Action::PickRow, "row"),
            (Action::PickColumn, "column"),
            (Action::PickBox, "box"),
            (Action::Toggle, "cell"),
        ];
        offers.extend(unlisted(&[Action::Erase]).chain(moves()));
        offers
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        // Only here is 0 a digit.
        let is_zero = key.typed() == Some('0');
        if is_zero {
            self.type_figure('0');
        }
        is_zero
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Back => return Nav::Back,
            Action::Confirm => return self.keep(cx),
            Action::Digit(digit) => self.type_figure(digit.to_char()),
            Action::Erase => _ = self.typed.pop(),
            Action::PickRow => self.pick_house(self.cursor.row()),
            Action::PickColumn => self.pick_house(self.cursor.column()),
            Action::PickBox => self.pick_house(self.position.box_of(self.cursor)),
            Action::Toggle => self.pick_cell(),
            Action::Switch => {
                self.side += 1;
                self.start_over();
            }
            Action::Hint => self.tell_more(),
            _ => match action.direction() {
                Some(direction) => self.cursor = step(self.cursor, direction, self.position.size()),
                None => scroll(&mut self.scroll, action),
            },
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        if let Hotspot::Cell(cell) = hotspot {
            self.cursor = cell;
        }
        Nav::Stay
    }

    fn wheel(&self) -> Wheel {
        Wheel::Pages
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
