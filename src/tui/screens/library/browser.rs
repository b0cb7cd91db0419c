//! The list of a collection's puzzles, with their ratings and which are solved. Only the rows near the view are loaded.

use crate::library::shown_title;
use std::collections::HashMap;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use super::listing::{Listing, Sorting};
use super::ratings::{ListedRating, Ratings};
use crate::game::Game;
use crate::game::store::{Store, fingerprint};
use crate::library::{Attempts, Collection, CollectionSummary, SolveStatus};
use crate::puzzle::Puzzle;
use crate::text::ToText;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Games, Jobs, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::key::Key;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::numbers::clock;
use crate::tui::offer::{Offer, listed_if};
use crate::tui::opening::Opening;
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::screens::common::picker::draw_preview;
use crate::tui::widgets::{Choice, FilterField};

/// No window shows more rows of it than this.
const HEIGHT: u16 = 40;

/// The most puzzles printed at once: twenty pages of six.
const MOST_PRINTED: usize = 120;

pub(crate) struct Browser {
    id: String,
    collection: Arc<Collection>,
    attempts: Attempts,
    solved: usize,
    /// The saved games of the rows near the chosen one, by the puzzle's index in the collection.
    games: HashMap<usize, Option<Game>>,
    ratings: Ratings,
    sorting: Sorting,
    filter: FilterField,
    /// For each row, the index of its puzzle in the collection.
    listed: Vec<usize>,
    /// The list was made before every puzzle was rated.
    is_provisional: bool,
    choice: Choice,
    warning: Option<String>,
    storing: Job<io::Result<()>>,
}

impl Browser {
    /// Opens on the next unsolved puzzle.
    pub fn new(id: String, collection: Arc<Collection>, games: &mut Games) -> Self {
        // The open game is saved first, so that it counts. A failure shows on the status line.
        let _ = games.flush();
        let attempts = Attempts::read(&games.store);
        let played = games
            .session
            .as_ref()
            .map(|session| fingerprint(session.game.puzzle()));
        Self {
            id,
            choice: Choice::at(attempts.next_unsolved(&collection, played).unwrap_or(0)),
            solved: attempts.count_solved(&collection),
            attempts,
            games: HashMap::new(),
            ratings: Ratings::new(Arc::clone(&collection)),
            sorting: Sorting::default(),
            filter: FilterField::default(),
            listed: (0..collection.len()).collect(),
            is_provisional: false,
            collection,
            warning: None,
            storing: Job::default(),
        }
    }

    /// Opens a collection that has just been read, and stores it in the library.
    pub fn of_new(
        collection: Arc<Collection>,
        warning: Option<String>,
        games: &mut Games,
        jobs: &Jobs,
    ) -> Self {
        let collections = games.collections.clone();
        let kept = Arc::clone(&collection);
        let storing = if collection.len() > 1 {
            jobs.start(move |_| collections.keep(&kept))
        } else {
            Job::default()
        };
        Self {
            warning,
            storing,
            ..Self::new(CollectionSummary::of(&collection).id, collection, games)
        }
    }

    fn chosen(&self) -> Option<usize> {
        self.listed.get(self.choice.index).copied()
    }

    fn list_again(&mut self) {
        let listing = Listing::new(self.filter.field.text(), self.sorting);
        self.listed = listing.of(&self.collection, &self.attempts, &self.ratings);
        self.is_provisional = listing.needs_ratings() && !self.ratings.is_complete();
        self.choice = Choice::default();
    }

    /// The rows that could be on screen, whatever the window's height.
    fn nearby(&self) -> Range<usize> {
        let reach = usize::from(HEIGHT);
        self.choice.index.saturating_sub(reach)..self.listed.len().min(self.choice.index + reach)
    }

    fn game(&self, index: usize) -> Option<&Game> {
        self.games.get(&index)?.as_ref()
    }

    fn solve_status(&self, index: usize) -> SolveStatus {
        self.attempts
            .solve_status(self.collection.fingerprint(index))
    }

    fn preview(&self) -> Option<Puzzle> {
        let index = self.chosen()?;
        match self.game(index).filter(|game| !game.is_solved()) {
            Some(game) => Some(game.snapshot()),
            None => self.collection.puzzle(index),
        }
    }

    fn write_head(&self, page: &mut TextPage) {
        let all = self.collection.len();
        let solved = tr!("browser-solved", solved = self.solved, all);
        page.screen_title(shown_title(&self.collection.name), &solved);
        self.filter.draw(tr!("browser-filter"), page);
        if self.sorting != Sorting::AsInFile || self.listed.len() < all {
            let count = tr!("count-puzzles", count = self.listed.len());
            page.faint(format!("{count}, {}", self.sorting.name()));
        }
        page.gap();
    }

    fn write_row(&self, page: &mut TextPage, row: usize) {
        let index = self.listed[row];
        let sign = match self.solve_status(index) {
            SolveStatus::New => ' ',
            SolveStatus::Started => '▸',
            SolveStatus::Solved => '✓',
        };
        let rating = match self.ratings.of(index) {
            _ if self.collection.needs_check(index) && sign == ' ' => tr!("browser-to-check"),
            ListedRating::Known(rating) => rating.level().to_text().then(rating),
            ListedRating::Improper => tr!("browser-improper"),
            ListedRating::NotYet => "…".into(),
        };
        let time = self.game(index).map(|game| clock(game.time.as_secs()));
        let note = format!("{} {rating:>11}", time.unwrap_or_default());
        let puzzle = self.collection.puzzle(index);
        let label = match puzzle.as_ref().and_then(Puzzle::title).map(shown_title) {
            Some(title) => format!("{sign} {}. {title}", index + 1),
            None => format!("{sign} {}.", index + 1),
        };
        let note = note.trim_start();
        let label = page.clip_beside(&label, &format!(" {note} "));
        page.item(row, row == self.choice.index, label, note);
    }

    /// The listed puzzles from the chosen one on.
    fn print(&self) -> Nav {
        let onward = self.listed.iter().skip(self.choice.index);
        let places = onward.take(MOST_PRINTED);
        let puzzles = places.filter_map(|&index| self.collection.titled_puzzle(index));
        Nav::Go(Destination::Print(puzzles.collect()))
    }

    fn open(&self, action: Action) -> Option<Nav> {
        let index = self.chosen()?;
        if action == Action::Review {
            let finished = self.attempts.file(self.collection.fingerprint(index))?;
            return Some(Nav::Leave(Exit::Resume(finished.to_owned())));
        }
        Some(match self.collection.len() {
            1 => Nav::open(self.collection.puzzle(index)?.into()),
            _ => Nav::Leave(Exit::Pick(
                Opening::of_collection(&self.collection, index)?,
                self.id.clone(),
            )),
        })
    }
}

impl Screen for Browser {
    fn draw(&mut self, _: View, canvas: &mut Canvas) {
        let area = draw_preview(self.preview().as_ref(), HEIGHT, canvas);
        let mut head = canvas.page(area);
        self.write_head(&mut head);
        let list = canvas.head(area, head);

        let height = usize::from(list.height).max(1);
        let index = self.choice.index;
        let least = (index + 1).saturating_sub(height);
        let top = self.choice.scroll.top().clamp(least, index);
        self.choice.scroll.go_to(top);
        let mut page = canvas.page(list);
        for row in (top..self.listed.len()).take(height) {
            self.write_row(&mut page, row);
        }
        if self.listed.is_empty() && !self.is_provisional {
            page.faint(tr!("browser-no-match"));
        }
        canvas.show(list, page);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        if self.filter.is_typing {
            return Choice::offers(tr!("key-done"));
        }
        let solve_status = self.chosen().map(|index| self.solve_status(index));
        let mut offers = Choice::offers(match solve_status {
            Some(SolveStatus::Started) => tr!("key-go-on"),
            Some(SolveStatus::Solved) => tr!("key-play-again"),
            _ => tr!("key-play"),
        });
        let is_solved = solve_status == Some(SolveStatus::Solved);
        offers.extend([
            listed_if(is_solved, Action::Review, tr!("key-your-game")),
            (Action::Sort, tr!("key-sort")),
            (Action::Filter, tr!("key-filter")),
            (Action::Export, tr!("key-print")),
        ]);
        offers
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        let text = if self.is_provisional {
            let (done, all) = (self.ratings.done, self.collection.len());
            tr!("browser-rating", done, all)
        } else if self.filter.is_typing {
            tr!("browser-filter-help")
        } else {
            return Some((Tone::Bad, self.warning.clone()?.into()));
        };
        Some((Tone::Plain, text))
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        let is_used = self.filter.key(key);
        if is_used {
            self.list_again();
        }
        is_used
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        match action {
            Action::Back if self.filter.act(action) => self.list_again(),
            _ if self.filter.act(action) => {}
            Action::Back => return Nav::Back,
            Action::Confirm | Action::Review => return self.open(action).unwrap_or(Nav::Stay),
            Action::Export if self.chosen().is_some() => return self.print(),
            Action::Sort => {
                self.sorting = self.sorting.next();
                self.list_again();
            }
            _ => self.choice.act(action, self.listed.len()),
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.filter.is_typing = false;
        self.choice.click(hotspot, self.listed.len())
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        if let Some(Err(error)) = self.storing.take() {
            self.warning = Some(tr!("browser-not-kept", reason = error).into());
        }
        self.ratings.collect();
        if self.is_provisional && self.ratings.is_complete() {
            self.list_again();
        }

        let nearby = self.nearby();
        // The rows from the top of the view down are rated first.
        let top = self.choice.scroll.top().clamp(nearby.start, nearby.end);
        let rows = (top..nearby.end).chain(nearby.start..top);
        self.ratings
            .rate(rows.map(|row| self.listed[row]), &cx.jobs);
        if self.is_provisional {
            self.ratings.rate_all(&cx.jobs);
        }
        for &index in &self.listed[nearby] {
            let file = self.attempts.file(self.collection.fingerprint(index));
            self.games
                .entry(index)
                .or_insert_with(|| Store::peek(file?));
        }
        Nav::Stay
    }

    fn is_working(&self) -> bool {
        self.ratings.is_working() || self.storing.is_running()
    }
}
