//! The course as a map: each track's units along a path, and under it the parts of the chosen one.

use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::generate::Track;
use crate::grid::Digits;
use crate::learn::course::{Part, parts, sections, units};
use crate::learn::progress::PlayerProgress;
use crate::learn::session::Purpose;
use crate::learn::topic::Topic;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Nav};
use crate::tui::numbers::{mastery, streak};
use crate::tui::offer::{Offer, Offers};
use crate::tui::page::{CursorOn, TextPage};
use crate::tui::screen::Screen;
use crate::tui::theme::Theme;
use crate::tui::widgets::Choice;

const WIDTH: u16 = 104;
const HEIGHT: u16 = 44;

/// The least width of a unit on the map. A language with longer names gets more.
const UNIT_WIDTH: usize = 26;
/// The least height of the part under the map.
const DETAIL_ROWS: u16 = 6;

pub(crate) struct CourseMap {
    track: Track,
    /// The chosen one of the track's units.
    choice: Choice,
    /// The next unit and part when the map was last drawn.
    next: Option<(Topic, Part)>,
    /// How many units fitted in a row when the map was last drawn.
    columns: usize,
    unit_width: usize,
}

impl CourseMap {
    pub fn new(progress: &PlayerProgress) -> Self {
        Self::of_track(progress.track(), progress)
    }

    fn of_track(track: Track, progress: &PlayerProgress) -> Self {
        let next = progress.next_in(track);
        let is_next = |unit: &Topic| next.is_some_and(|(next, _)| next == *unit);
        let index = units(track).iter().position(is_next).unwrap_or(0);
        Self {
            track,
            choice: Choice::at(index),
            next,
            columns: 1,
            unit_width: UNIT_WIDTH,
        }
    }

    fn chosen(&self) -> Topic {
        units(self.track)[self.choice.index]
    }

    /// For each row of the map, the places of its units in the track.
    fn rows(&self) -> Vec<Vec<usize>> {
        let mut rows = Vec::new();
        let mut start = 0;
        for leg in sections(self.track) {
            let places: Vec<usize> = (start..start + leg.units.len()).collect();
            rows.extend(places.chunks(self.columns).map(<[usize]>::to_vec));
            start += leg.units.len();
        }
        rows
    }

    fn step(&mut self, (down, right): (isize, isize)) {
        let rows = self.rows();
        let index = self.choice.index;
        let Some(row) = rows.iter().position(|row| row.contains(&index)) else {
            return;
        };
        let target = &rows[row.saturating_add_signed(down).min(rows.len() - 1)];
        let column = (index - rows[row][0]).min(target.len() - 1);
        self.choice.index = target[column]
            .saturating_add_signed(right)
            .min(units(self.track).len() - 1);
    }

    fn open(&self, part: Part, cx: &mut Context) -> Nav {
        let unit = self.chosen();
        let next = cx.progress_store.progress().next_part(unit);
        if part == Part::Puzzle && next.is_some_and(|next| next <= Part::Check) {
            cx.messages.say(tr!("map-check-first"));
            return Nav::Stay;
        }
        cx.progress_store.record(&mut cx.messages, |progress| {
            progress.open_unit(self.track, unit)
        });
        Nav::Go(Destination::Part(unit, part))
    }

    fn write_head(&self, page: &mut TextPage, view: View) {
        let theme = page.theme;
        let title = Span::styled(format!("← {} ", tr!("learn-course")), theme.accent);
        let mut tabs = vec![(title.into(), Hotspot::Action(Action::Back))];
        for track in Track::ALL {
            let style = page.tab_style(track == self.track);
            let tab = Span::styled(format!(" {} ", track.title()), style);
            tabs.push((tab.into(), Hotspot::Track(track)));
        }
        page.button_row(1, tabs);

        let all = units(self.track);
        let done = count_done(&all, view.progress);
        let note = match view.progress.streak(view.clock.today()) {
            0 => tr!("map-units", done, count = all.len()),
            days => Text::join(
                [tr!("map-units", done, count = all.len()), streak(days)],
                ", ",
            ),
        };
        let room = page.width.saturating_sub(page.lines[0].width());
        let note = note.to_string();
        if note.width() < room {
            page.lines[0].push_span(Span::styled(format!("{note:>room$}"), theme.faint));
            page.gap();
        } else {
            page.ends(("", theme.faint), (note, theme.faint));
        }
    }

    fn write_path(&self, page: &mut TextPage, progress: &PlayerProgress) {
        let theme = page.theme;
        let mut places = 0..;
        for leg in sections(self.track) {
            let done = count_done(&leg.units, progress);
            let count = format!("  {done}/{}", leg.units.len());
            page.gap().wrap([
                (leg.title.to_string(), theme.inks.given),
                (count, theme.faint),
            ]);
            for row in leg.units.chunks(self.columns) {
                if let Some(column) = row.iter().position(|&unit| unit == self.chosen()) {
                    page.focus = Some(page.lines.len());
                    page.cursor = Some((CursorOn::Row, page.lines.len(), column * self.unit_width));
                }
                let labels = row.iter().zip(&mut places).map(|(&unit, place)| {
                    let is_last = leg.units.last() == Some(&unit);
                    let label = self.unit_label(unit, is_last, progress, theme);
                    (label, Hotspot::Item(place))
                });
                page.button_row(0, labels);
            }
        }
    }

    /// A unit's sign and name, and the path on from it.
    fn unit_label(
        &self,
        unit: Topic,
        is_last: bool,
        progress: &PlayerProgress,
        theme: &Theme,
    ) -> Line<'static> {
        let is_next = self.next.is_some_and(|(next, _)| next == unit);
        let (sign, style) = match progress.next_part(unit) {
            None => ('✓', theme.good),
            Some(_) if is_next => ('▸', theme.accent),
            Some(Part::Idea) => ('○', Style::new()),
            Some(_) => ('●', Style::new()),
        };
        let name = format!("{sign} {}", unit.title());
        let stretch = self.unit_width.saturating_sub(name.width() + 2);
        let path = if is_last {
            String::new()
        } else {
            format!(" {} ", "─".repeat(stretch))
        };
        let style = if unit == self.chosen() {
            theme.cursor.bold()
        } else {
            style
        };
        let path_style = if progress.is_done(unit) {
            theme.good
        } else {
            theme.line
        };
        Span::styled(name, style) + Span::styled(path, path_style)
    }

    fn write_detail(&self, page: &mut TextPage, progress: &PlayerProgress) {
        let theme = page.theme;
        let unit = self.chosen();
        page.styled("─".repeat(page.width), theme.line);
        let note = progress
            .record_of(unit)
            .map(|record| tr!("map-mastery", level = mastery(record)));
        page.title(unit.title(), note.unwrap_or_default());

        let next = progress.next_part(unit);
        let mut buttons = Vec::new();
        for (&part, key) in parts(unit).iter().zip(Digits::ALL.iter()) {
            let (sign, style) = match next {
                Some(next) if next == part => ('▸', theme.accent),
                Some(next) if next < part => ('○', Style::new()),
                _ => ('✓', theme.good),
            };
            let label = Span::styled(format!("{sign} {key} {}", part.title()), style);
            buttons.push((label.into(), Hotspot::Action(Action::Digit(key))));
        }
        page.button_row(2, buttons);
        page.faint(unit.summary().unwrap_or_default());
    }
}

fn count_done(units: &[Topic], progress: &PlayerProgress) -> usize {
    units.iter().filter(|&&unit| progress.is_done(unit)).count()
}

impl Screen for CourseMap {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        // The choice moves to the next unit when the player has progressed, even while a dialog covers the map.
        if self.next != view.progress.next_in(self.track) {
            *self = Self::of_track(self.track, view.progress);
        }
        let area = canvas.body(WIDTH, HEIGHT);
        let names = units(self.track)
            .into_iter()
            .map(|unit| format!("○ {} ", unit.title()).width());
        self.unit_width = names.fold(UNIT_WIDTH, usize::max);
        self.columns = (usize::from(area.width) / self.unit_width).max(1);
        let mut head = canvas.page(area);
        self.write_head(&mut head, view);
        let rest = canvas.head(area, head);
        let mut details = canvas.page(rest);
        self.write_detail(&mut details, view.progress);
        let detail_rows = DETAIL_ROWS
            .max(details.lines.len() as u16)
            .min(rest.height / 2);
        let [map, detail] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(detail_rows)]).areas(rest);

        let mut page = canvas.page(map);
        self.write_path(&mut page, view.progress);
        canvas.show_scrolled(map, page, &self.choice.scroll);
        canvas.show(detail, details);
    }

    fn offers(&self, view: View) -> Vec<Offer> {
        let start = match view.progress.next_part(self.chosen()) {
            Some(Part::Idea) => tr!("key-start"),
            Some(_) => tr!("key-go-on"),
            None => tr!("key-again"),
        };
        [
            (Action::Confirm, start),
            (Action::Back, tr!("key-back")),
            (Action::Switch, tr!("key-track")),
            (Action::Placement, tr!("key-test-out")),
            (Action::Practice, Text::EMPTY),
        ]
        .and_unlisted(&Action::MOVES)
        .and_unlisted(&[Action::DIGITS, Action::Course])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let progress = cx.progress_store.progress();
        match action {
            Action::Back | Action::Course => return Nav::Back,
            Action::Practice => return Nav::practice(Purpose::Daily),
            Action::Placement => return Nav::practice(Purpose::Placement(self.track)),
            Action::Confirm => {
                return self.open(progress.next_part(self.chosen()).unwrap_or(Part::Idea), cx);
            }
            Action::Digit(digit) => {
                if let Some(&part) = parts(self.chosen()).get(digit.index()) {
                    return self.open(part, cx);
                }
            }
            Action::Switch => *self = Self::of_track(self.track.next(), progress),
            _ => self.step(action.direction().unwrap_or_default()),
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, cx: &mut Context) -> Nav {
        if let Hotspot::Track(track) = hotspot {
            *self = Self::of_track(track, cx.progress_store.progress());
        }
        self.choice.click(hotspot, units(self.track).len())
    }
}
