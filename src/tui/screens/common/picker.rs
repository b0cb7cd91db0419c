//! A list to choose from, with a preview of the chosen puzzle beside it.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::drawing::Board;
use crate::puzzle::Puzzle;
use crate::text::{self, Text, ToText};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Nav};
use crate::tui::offer::Offer;
use crate::tui::screen::Screen;
use crate::tui::widgets::Choice;

/// A list is at least as tall as a preview, and never taller than `MOST_HEIGHT`.
const LEAST_HEIGHT: u16 = 15;
const MOST_HEIGHT: u16 = 40;
const WIDTH: u16 = 54;
const WIDTH_WITH_PREVIEW: u16 = 86;
const LEAST_WIDTH_FOR_PREVIEW: u16 = 72;
const PREVIEW_WIDTH: u16 = 40;
/// A list with more items than this shows a counter, such as "3 of 40".
const LONG_LIST: usize = 19;

#[derive(Clone)]
pub(crate) struct PickerItem {
    /// Shown above the first item that has it.
    pub heading: Text,
    pub label: Text,
    pub note: Text,
    pub preview: Option<Puzzle>,
    pub nav: Nav,
    /// Where the erase key leads.
    pub erase: Option<Nav>,
}

impl PickerItem {
    pub fn new(label: impl ToText, note: impl ToText, nav: Nav) -> Self {
        Self {
            heading: Text::EMPTY,
            label: label.to_text(),
            note: note.to_text(),
            preview: None,
            nav,
            erase: None,
        }
    }

    pub fn to(label: impl ToText, note: impl ToText, place: Destination) -> Self {
        Self::new(label, note, Nav::Go(place))
    }

    pub fn under(self, heading: impl ToText) -> Self {
        Self {
            heading: heading.to_text(),
            ..self
        }
    }
}

pub(crate) struct Picker {
    title: Text,
    items: Vec<PickerItem>,
    choice: Choice,
    /// Rebuilds the items for each drawing, for a list that can change while another screen covers it.
    pub refresh_items: Option<fn(View) -> Vec<PickerItem>>,
    pub is_saving_step: bool,
}

impl Picker {
    pub fn new(title: impl ToText, items: impl IntoIterator<Item = PickerItem>) -> Self {
        Self {
            title: title.to_text(),
            items: items.into_iter().collect(),
            choice: Choice::default(),
            refresh_items: None,
            is_saving_step: false,
        }
    }

    fn chosen(&self) -> Option<&PickerItem> {
        self.items.get(self.choice.index)
    }

    /// Lines for the title, the items, and a gap and a heading for each group.
    fn height(&self) -> u16 {
        let groups = self
            .items
            .chunk_by(|one, other| one.heading == other.heading);
        let lines = 2 + self.items.len() + 2 * groups.count();
        lines.clamp(LEAST_HEIGHT.into(), MOST_HEIGHT.into()) as u16
    }
}

/// Draws a puzzle beside a list if there is room, and returns the space for the list.
pub(crate) fn draw_preview(puzzle: Option<&Puzzle>, height: u16, canvas: &mut Canvas) -> Rect {
    let Some(puzzle) = puzzle else {
        return canvas.body(WIDTH, height);
    };
    let area = canvas.body(WIDTH_WITH_PREVIEW, height);
    if area.width < LEAST_WIDTH_FOR_PREVIEW || area.height < LEAST_HEIGHT {
        return area;
    }
    let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(PREVIEW_WIDTH)]);
    let [list, side] = columns.spacing(2).areas(area);
    let setup = puzzle.rules().setup();
    let board = Board {
        values: puzzle.values(),
        givens: puzzle.givens.filled(),
        ..Board::empty(puzzle.rules())
    };

    // So small a board cannot show every rule, so they are named above it.
    let mut caption = canvas.page(side);
    let variants = setup.variants();
    if !variants.is_empty() {
        caption.faint(tr!("picker-with", rules = text::and(variants)));
    }
    while caption.lines.len() < 2 {
        caption.lines.insert(0, Line::default());
    }
    let room = canvas.head(side, caption);
    canvas.preview(&board, room);
    list
}

impl Screen for Picker {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        if let Some(refresh_items) = self.refresh_items {
            self.items = refresh_items(view);
        }
        let preview = self.chosen().and_then(|item| item.preview.as_ref());
        let area = draw_preview(preview, self.height(), canvas);

        let count = if self.items.len() > LONG_LIST {
            tr!(
                "n-of-count",
                number = self.choice.index + 1,
                count = self.items.len()
            )
        } else {
            Text::EMPTY
        };
        let list = canvas.screen_title(area, &self.title, &count);

        let mut page = canvas.page(list);
        let mut heading = &Text::default();
        for (n, item) in self.items.iter().enumerate() {
            if !item.heading.is_empty() && item.heading != *heading {
                page.gap().faint(&item.heading);
            }
            heading = &item.heading;
            page.item(n, n == self.choice.index, &item.label, &item.note);
        }
        if self.items.is_empty() {
            page.faint(tr!("picker-empty"));
        }
        canvas.show_scrolled(list, page, &self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let mut offers = Choice::offers(tr!("key-choose"));
        if self.chosen().is_some_and(|item| item.erase.is_some()) {
            offers.push((Action::Erase, tr!("key-discard")));
        }
        offers
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.choice.act(action, self.items.len());
        match (action, self.chosen()) {
            (Action::Back, _) | (Action::Confirm, None) => Nav::Back,
            (Action::Confirm, Some(item)) => item.nav.clone(),
            (Action::Erase, Some(item)) => item.erase.clone().unwrap_or(Nav::Stay),
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, self.items.len())
    }

    fn is_saving_step(&self) -> bool {
        self.is_saving_step
    }
}
