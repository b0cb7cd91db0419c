//! Games, times, hints and mastery, in tables and charts.

use jiff::civil::Date;
use ratatui::style::Style;

use crate::generate::Track;
use crate::grid::words;
use crate::learn::daily;
use crate::learn::progress::{Finished, PlayerProgress};
use crate::step::Level;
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

    page.faint(format!(
        "{:16}{:>6}{:>7}{:>9}{:>9}",
        "Level", "Games", "Hints", "Best", "Average"
    ));
    let longest = groups.iter().map(|games| mean_time(games)).max();
    for games in &groups {
        level_row(page, games, longest.unwrap_or(0));
    }
    if progress.games.iter().any(|game| game.unranked) {
        page.faint("A variant, a unit's puzzle or one whose solution was seen sets no best time.");
    }
}

fn clock_or_dash(seconds: Option<u32>) -> String {
    seconds.map_or("-".into(), |seconds| clock(seconds.into()))
}

fn mean_time(games: &[&Finished]) -> u64 {
    let total: u64 = games.iter().map(|game| u64::from(game.seconds)).sum();
    total / games.len() as u64
}

fn level_row(page: &mut TextPage, games: &[&Finished], longest_mean: u64) {
    let level = games[0].level.map_or("unrated", Level::name);
    let name = format!("{} {level}", games[0].track().title());
    let count = games.len();
    let hints: u64 = games.iter().map(|game| u64::from(game.hints)).sum();
    let ranked = games.iter().filter(|game| !game.unranked);
    let best = clock_or_dash(ranked.map(|game| game.seconds).min());
    let mean = mean_time(games);

    let row = format!("{name:16}{count:>6}{hints:>7}{best:>9}{:>9} ", clock(mean));
    let bar = bar(mean, longest_mean, page.width.saturating_sub(LEVEL_TEXT));
    page.wrap([(row.as_str(), Style::new()), (&bar, page.theme.inks.placed)]);
}

fn latest(page: &mut TextPage, games: &[Finished]) {
    // Each game takes a bar and a space.
    let room = page.width.saturating_sub(LATEST_TEXT) / 2;
    let games = &games[games.len().saturating_sub(room)..];

    page.heading("Your latest games, oldest first");
    sparkline(page, "Time   ", games, |game| game.seconds);
    sparkline(page, "Hints  ", games, |game| game.hints);
}

fn sparkline(page: &mut TextPage, label: &str, games: &[Finished], value: fn(&Finished) -> u32) {
    let values = games.iter().map(value).map(u64::from);
    let most = values.clone().max().unwrap_or(0);
    let bars = words::join(values.map(|value| spark(value, most)), " ");
    page.labeled(label, &bars, page.theme.inks.placed);
}

fn skills(page: &mut TextPage, progress: &PlayerProgress, today: Date) {
    page.gap().title("Mastery", &streak(progress.streak(today)));
    let skills = daily::skills(progress, today);
    if skills.is_empty() {
        page.faint("None yet. It grows with drills, checks and daily practice.");
        return;
    }
    page.faint("A dot comes with each quick, right answer on a day when the skill is due.");
    page.faint(format!(
        "{:31}{:>12}{:>7}  {}",
        "", "Right", "Takes", "Next practice"
    ));
    for (skill, record) in skills {
        let right = format!("{} of {}", record.right, record.rounds());
        let pace = clock_or_dash(record.seconds);
        let wait = record.due.and_then(|due| today.until(due.0).ok());
        let due = match wait.map(|wait| wait.get_days()) {
            Some(1) => "tomorrow".to_owned(),
            Some(days @ 2..) => format!("in {days} days"),
            _ => "today".to_owned(),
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
        let solved = words::count(progress.games.len(), "game");
        let read = words::count(progress.lessons.len(), "lesson");

        let area = canvas.body(WIDTH, HEIGHT);
        let mut page = canvas.page(area);
        page.screen_title("Statistics", &format!("{solved} solved, {read} read"))
            .gap();
        if progress.games.is_empty() {
            page.faint("Finish a game, and your times will show here.");
        } else {
            levels(&mut page, progress);
            latest(&mut page, &progress.games);
        }
        skills(&mut page, progress, view.clock.today());
        canvas.show_scrolled(area, page, &self.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        [(Action::Back, "back"), (Action::Statistics, "")].and_unlisted(&SCROLLING)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        if self.scroll.act(action) {
            Nav::Stay
        } else {
            Nav::Back
        }
    }
}
