//! Games, times, hints and mastery, in tables and charts.

use jiff::civil::Date;
use ratatui::style::Style;

use crate::generate::Track;
use crate::learn::daily;
use crate::learn::progress::{Finished, PlayerProgress};
use crate::step::Level;
use crate::text::{self, Text, ToText};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::nav::Nav;
use crate::tui::numbers::{bar, clock, mastery, spark, streak};
use crate::tui::offer::{Offer, Offers};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::widgets::{SCROLLING, Scroll};

const WIDTH: u16 = 76;
const LEAST_NAME_WIDTH: usize = 16;
const HEIGHT: u16 = 36;
/// The width of the text to the left of the bars, in the table of levels and in the charts of the latest games.
const LEVEL_TEXT: usize = 49;
const LATEST_TEXT: usize = 8;

#[derive(Default)]
pub(crate) struct Statistics {
    scroll: Scroll,
}

/// A row for each kind and level that the player has finished a game at.
fn levels(page: &mut TextPage, progress: &PlayerProgress) {
    let mut groups = Vec::new();
    for kind in Track::ALL {
        groups.extend(Level::ALL.map(|level| progress.games_at(kind, Some(level))));
        groups.push(progress.games_at(kind, None));
    }
    groups.retain(|games| !games.is_empty());

    let names = groups
        .iter()
        .map(|games| name_of(games).to_string().chars().count() + 1);
    let width = names.fold(LEAST_NAME_WIDTH, usize::max);
    page.faint(format!(
        "{:width$}{:>6}{:>7}{:>9}{:>9}",
        tr!("statistics-level"),
        tr!("statistics-games"),
        tr!("statistics-hints"),
        tr!("statistics-best"),
        tr!("statistics-average")
    ));
    let longest = groups.iter().map(|games| mean_time(games)).max();
    for games in &groups {
        level_row(page, games, width, longest.unwrap_or(0));
    }
    if progress.games.iter().any(|game| game.unranked) {
        page.faint(tr!("statistics-unranked"));
    }
}

fn clock_or_dash(seconds: Option<u32>) -> String {
    seconds.map_or("-".into(), |seconds| clock(seconds.into()))
}

fn mean_time(games: &[&Finished]) -> u64 {
    let total: u64 = games.iter().map(|game| u64::from(game.seconds)).sum();
    total / games.len() as u64
}

fn name_of(games: &[&Finished]) -> Text {
    let level = games[0]
        .level
        .map_or(tr!("statistics-unrated"), |level| level.to_text());
    games[0].track().title().then(level)
}

fn level_row(page: &mut TextPage, games: &[&Finished], width: usize, longest_mean: u64) {
    let name = name_of(games);
    let count = games.len();
    let hints: u64 = games.iter().map(|game| u64::from(game.hints)).sum();
    let ranked = games.iter().filter(|game| !game.unranked);
    let best = clock_or_dash(ranked.map(|game| game.seconds).min());
    let mean = mean_time(games);

    let row = format!(
        "{name:width$}{count:>6}{hints:>7}{best:>9}{:>9} ",
        clock(mean)
    );
    let bar = bar(
        mean,
        longest_mean,
        page.width
            .saturating_sub(LEVEL_TEXT + width - LEAST_NAME_WIDTH),
    );
    page.wrap([(row.as_str(), Style::new()), (&bar, page.theme.inks.placed)]);
}

fn latest(page: &mut TextPage, games: &[Finished]) {
    // Each game takes a bar and a space.
    let room = page.width.saturating_sub(LATEST_TEXT) / 2;
    let games = &games[games.len().saturating_sub(room)..];

    page.heading(tr!("statistics-latest"));
    sparkline(page, tr!("statistics-time"), games, |game| game.seconds);
    sparkline(page, tr!("statistics-hints"), games, |game| game.hints);
}

fn sparkline(page: &mut TextPage, label: Text, games: &[Finished], value: fn(&Finished) -> u32) {
    let values = games.iter().map(value).map(u64::from);
    let most = values.clone().max().unwrap_or(0);
    let bars = text::join(values.map(|value| spark(value, most)), " ");
    page.labeled(format!("{label:6} "), &bars, page.theme.inks.placed);
}

fn skills(page: &mut TextPage, progress: &PlayerProgress, today: Date) {
    page.gap()
        .title(tr!("statistics-mastery"), streak(progress.streak(today)));
    let skills = daily::skills(progress, today);
    if skills.is_empty() {
        page.faint(tr!("statistics-no-mastery"));
        return;
    }
    page.faint(tr!("statistics-about-mastery"));
    page.faint(format!(
        "{:31}{:>12}{:>7}  {}",
        "",
        tr!("statistics-right"),
        tr!("statistics-pace"),
        tr!("statistics-due")
    ));
    for (skill, record) in skills {
        let right = tr!("n-of-count", number = record.right, count = record.rounds());
        let pace = clock_or_dash(record.seconds);
        let wait = record.due.and_then(|due| today.until(due.0).ok());
        let due = match wait.map(|wait| wait.get_days()) {
            Some(1) => tr!("statistics-tomorrow"),
            Some(days @ 2..) => tr!("statistics-in-days", days),
            _ => tr!("statistics-today"),
        };
        page.wrap([
            (format!("{:26}", skill.title()).as_str(), Style::new()),
            (&mastery(record), page.theme.good),
            (&format!("{right:>12}{pace:>7}  {due}"), Style::new()),
        ]);
    }
}

impl Screen for Statistics {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let progress = view.progress;
        let (solved, read) = (progress.games.len(), progress.lessons.len());

        let area = canvas.body(WIDTH, HEIGHT);
        let mut page = canvas.page(area);
        page.screen_title(
            tr!("action-statistics"),
            tr!("statistics-totals", solved, read),
        )
        .gap();
        if progress.games.is_empty() {
            page.faint(tr!("statistics-no-games"));
        } else {
            levels(&mut page, progress);
            latest(&mut page, &progress.games);
        }
        skills(&mut page, progress, view.clock.today());
        canvas.show_scrolled(area, page, &self.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        [
            (Action::Back, tr!("key-back")),
            (Action::Statistics, Text::EMPTY),
        ]
        .and_unlisted(&SCROLLING)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        if self.scroll.act(action) {
            Nav::Stay
        } else {
            Nav::Back
        }
    }
}
