//! Every step available now, best first, with a preview on the grid.

use ratatui::layout::Rect;

use crate::drawing::Board;
use crate::plan::{Filter, Listed};
use crate::puzzle::Position;
use crate::step::Frame;
use crate::text::{Text, ToText};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, HintContext, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::key::Key;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Nav};
use crate::tui::offer::{Offer, Offers};
use crate::tui::page::{TextPage, on_one_line};
use crate::tui::screen::Screen;
use crate::tui::widgets::{Choice, Field, FilterField, Scroll};

pub(crate) struct Steps {
    position: Position,
    job: Job<Vec<Listed>>,
    all: Vec<Listed>,
    filter: FilterField,
    /// The indices in `all` of the steps that the filter admits.
    shown: Vec<usize>,
    choice: Choice,
    /// The first of `shown` that is in view.
    top: usize,
    /// A step's index in `all`, and its last frame.
    preview: Option<(usize, Frame)>,
}

impl Steps {
    pub fn new(position: Position, hint_context: HintContext) -> Self {
        let start = position.clone();
        Self {
            position,
            job: hint_context.plan(move |mut planner| planner.listing(&start)),
            all: Vec::new(),
            filter: FilterField::default(),
            shown: Vec::new(),
            choice: Choice::default(),
            top: 0,
            preview: None,
        }
    }

    fn chosen(&self) -> Option<&Listed> {
        self.shown
            .get(self.choice.index)
            .map(|&place| &self.all[place])
    }

    fn apply_filter(&mut self) {
        let filter = Filter::new(self.filter.field.text());
        self.shown = (0..self.all.len())
            .filter(|&place| filter.admits(&self.all[place].step))
            .collect();
        self.choice = Choice::default();
    }

    /// Filters by `word` alone, or by nothing if it does that already.
    fn toggle_filter(&mut self, word: &str) {
        let is_on = self.filter.field.text() == word;
        self.filter.field = Field::new(if is_on { "" } else { word });
        self.apply_filter();
    }

    /// A step's frames are built only when it is chosen.
    fn update_preview(&mut self) {
        let place = self.shown.get(self.choice.index).copied();
        if self.preview.as_ref().map(|(shown, _)| *shown) != place {
            self.preview =
                place.and_then(|place| Some((place, self.all[place].step.story().frames.pop()?)));
        }
    }

    /// Returns the space left for the list.
    fn draw_head(&self, canvas: &mut Canvas, panel: Rect) -> Rect {
        let count = match self.shown.len() {
            _ if self.is_working() => canvas.working(""),
            0 => String::new(),
            count => format!("{}/{count}", self.choice.index + 1),
        };

        let mut head = canvas.page(panel);
        head.title(tr!("steps-title"), &count);
        self.filter.draw(tr!("steps-filter"), &mut head);
        head.gap();
        canvas.head(panel, head)
    }

    /// Rows differ in height and may be thousands, so only those in view are laid out.
    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        let index = self.choice.index;
        self.top = self
            .top
            .clamp(index.saturating_sub(area.height.into()), index);
        let mut page = loop {
            let (page, has_chosen) = self.rows(canvas, area);
            if has_chosen || self.top == index {
                break page;
            }
            self.top += 1;
        };

        if self.shown.is_empty() && !self.is_working() {
            page.say(if self.all.is_empty() {
                tr!("steps-none")
            } else {
                tr!("steps-no-match")
            });
        }
        // The rows start at `top` already.
        canvas.show_scrolled(area, page, &Scroll::default());
    }

    /// The rows from `top` on, as many as fill `area`, and whether the chosen one is there whole.
    fn rows<'a>(&self, canvas: &Canvas<'a>, area: Rect) -> (TextPage<'a>, bool) {
        let mut page = canvas.page(area);
        let mut has_chosen = false;
        for (n, &place) in self.shown.iter().enumerate().skip(self.top) {
            let row = &self.all[place];
            let name = row.step.title();
            let (mut gain, mut conclusion) = (unlocks(row), row.conclusion.clone());
            if !gain.is_empty() && !page.fits_item(&name, &gain) {
                conclusion += &format!(" ({gain})");
                gain.clear();
            }
            page.item(n, n == self.choice.index, &name, &gain)
                .detail(n, &[&format!("{}:", row.location), &conclusion]);
            if page.lines.len() >= area.height.into() {
                break;
            }
            has_chosen |= n == self.choice.index;
        }
        page.focus = None;
        (page, has_chosen)
    }
}

fn unlocks(row: &Listed) -> String {
    match row.unlocks {
        _ if row.finishes => tr!("steps-all").into(),
        0 => String::new(),
        digits => format!("+{digits}"),
    }
}

impl Screen for Steps {
    fn draw(&mut self, _: View, canvas: &mut Canvas) {
        self.update_preview();
        let panel = canvas.board(&Board {
            frame: self.preview.as_ref().map(|(_, frame)| frame),
            ..Board::of(&self.position)
        });

        let list = self.draw_head(canvas, panel);
        self.draw_list(canvas, list);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        if self.filter.is_typing {
            return Choice::offers(tr!("key-done"));
        }
        let mut offers = Choice::offers(tr!("key-explain"));
        offers.extend([
            (Action::Filter, tr!("key-filter")),
            (Action::DIGITS, tr!("key-by-digit")),
            (Action::Lesson, tr!("key-lesson")),
        ]);
        offers.and_unlisted(&[Action::Steps])
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        let is_text = self.filter.key(key);
        if is_text {
            self.apply_filter();
        }
        is_text
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        if self.filter.act(action) {
            if action == Action::Back {
                self.apply_filter();
            }
            return Nav::Stay;
        }
        self.choice.act(action, self.shown.len());
        match (action, self.chosen()) {
            (Action::Back | Action::Steps, _) => return Nav::Back,
            (Action::Digit(digit), _) => self.toggle_filter(&digit.to_string()),
            (Action::Confirm, Some(row)) => {
                return Nav::Go(Destination::Step(Box::new(row.step.clone())));
            }
            (Action::Lesson, Some(row)) => return Nav::lesson(row.step.technique),
            _ => {}
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, gesture: Gesture, _: &mut Context) -> Nav {
        if let (Hotspot::Cell(cell), Gesture::Click) = (hotspot, gesture) {
            self.toggle_filter(&cell.to_string());
        }
        self.choice.click_to_preview(hotspot, self.shown.len())
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        // Once a step has been applied, the list is out of date.
        if !cx.games.is_at(&self.position) {
            return Nav::Back;
        }
        if let Some(all) = self.job.take() {
            self.all = all;
            self.apply_filter();
        }
        Nav::Stay
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        if self.filter.is_typing {
            let text = tr!("steps-filter-help");
            return Some((Tone::Plain, text));
        }
        let row = self.chosen()?;
        let gain = match row.unlocks {
            _ if row.finishes => tr!("steps-finishes"),
            0 if row.step.effect.place.is_some() => Text::EMPTY,
            0 => tr!("steps-no-digit"),
            digits => tr!("steps-unlocks", count = digits),
        };
        let both = row.step.effect.to_text().into_sentence().then(&gain);
        Some((Tone::Plain, on_one_line([both], gain)))
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }
}
