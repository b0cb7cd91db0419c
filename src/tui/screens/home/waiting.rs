//! The dialog shown while a job makes a puzzle, reads a file or writes a walkthrough. Esc cancels the job.

use crate::library::shown_title;
use std::path::PathBuf;
use std::sync::Arc;

use crate::game::Game;
use crate::game::store::{Store, fingerprint};
use crate::generate::Order;
use crate::learn::puzzle_source;
use crate::library::{Attempts, CollectionStore};
use crate::plan::Planner;
use crate::print::{Article, Printout};
use crate::step::Technique;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::clipboard;
use crate::tui::context::{Context, Games, Jobs, View};
use crate::tui::job::Job;
use crate::tui::nav::{Destination, Exit, FilePurpose, Nav};
use crate::tui::offer::Offer;
use crate::tui::opening::{Opening, PageCount};
use crate::tui::screen::Screen;

/// How far back to look for a unit's unfinished game.
const LATEST_GAMES: usize = 20;

pub(crate) struct Waiting {
    what: Text,
    /// Its result is where to go next.
    job: Job<Nav>,
    pages: PageCount,
}

fn could_not_make(order: Order) -> Nav {
    Nav::notice(tr!("waiting-failed", order))
}

impl Waiting {
    fn new(what: Text, job: Job<Nav>) -> Self {
        let pages = PageCount::default();
        Self { what, job, pages }
    }

    pub fn for_order(order: Order, jobs: &mut Jobs) -> Self {
        let seed = jobs.seed();
        let job = jobs.start(move |cancel| {
            let puzzle = order
                .with_fallback()
                .into_iter()
                .find_map(|order| puzzle_source::new_puzzle(order, seed, cancel));
            puzzle.map_or_else(|| could_not_make(order), |puzzle| Nav::open(puzzle.into()))
        });
        Self::new(tr!("waiting-making"), job)
    }

    /// The unit's unfinished game if there is one, and otherwise a new one.
    pub fn for_unit(technique: &'static Technique, store: &Store, jobs: &mut Jobs) -> Self {
        let seed = jobs.seed();
        let store = store.clone();
        let is_its_own =
            move |game: Game| game.unit.as_deref() == Some(technique.id) && !game.has_peeked;
        let job = jobs.start(move |cancel| {
            let mut recent = store.recent().into_iter().take(LATEST_GAMES);
            if let Some(path) = recent.find(|path| Store::peek(path).is_some_and(is_its_own)) {
                return Nav::Leave(Exit::Resume(path));
            }
            match puzzle_source::unit_game(technique, seed, cancel) {
                Some(game) => Nav::open(Opening::Game(Box::new(game), None)),
                None => could_not_make(Order::of_technique(technique)),
            }
        });
        Self::new(tr!("waiting-making"), job)
    }

    pub fn for_file(path: PathBuf, jobs: &Jobs) -> Self {
        let pages = PageCount::default();
        let count = Arc::clone(&pages);
        let job = jobs.start(move |cancel| {
            Opening::file_until(&path, cancel, &count).map_or_else(Nav::notice, Nav::open)
        });
        Self {
            what: tr!("waiting-reading"),
            job,
            pages,
        }
    }

    pub fn for_clipboard(jobs: &Jobs) -> Self {
        let job = jobs.start(|_| clipboard::open().map_or_else(Nav::notice, Nav::open));
        Self::new(tr!("waiting-reading"), job)
    }

    pub fn for_collection(id: String, collections: &CollectionStore, jobs: &Jobs) -> Self {
        let collections = collections.clone();
        let job = jobs.start(move |_| match collections.load(&id) {
            Ok(collection) => Nav::Go(Destination::Browse(id, Arc::new(collection))),
            Err(error) => Nav::notice(error),
        });
        Self::new(tr!("waiting-reading"), job)
    }

    /// `None` unless the open game is from a collection.
    pub fn for_next_puzzle(games: &mut Games, jobs: &Jobs) -> Option<Self> {
        // The game has to be among the finished ones by the time they are counted. A failure shows on the status line.
        let _ = games.flush();
        let game = &games.session.as_ref()?.game;
        let id = game.collection.clone()?;
        let played = fingerprint(game.puzzle());
        let collections = games.collections.clone();
        let store = games.store.clone();
        let job = jobs.start(move |_| {
            let collection = match collections.load(&id) {
                Ok(collection) => collection,
                Err(error) => return Nav::notice(error),
            };
            let next = Attempts::read(&store).next_unsolved(&collection, Some(played));
            match next.and_then(|index| Opening::of_collection(&collection, index)) {
                Some(opening) => Nav::Leave(Exit::Pick(opening, id)),
                None => Nav::notice(tr!(
                    "waiting-all-solved",
                    name = shown_title(&collection.name)
                )),
            }
        });
        Some(Self::new(tr!("waiting-reading"), job))
    }

    /// Makes the open game's walkthrough into a web page, from the puzzle's start. `None`, with a message, if the puzzle
    /// does not have exactly one solution.
    pub fn for_walkthrough(cx: &mut Context) -> Option<Self> {
        let session = cx.games.session.as_ref()?;
        let puzzle = session.game.puzzle().clone();
        if !puzzle.has_unread_rule() {
            session.require_solution(&mut cx.messages)?;
        }
        let start = session.start_position();
        let job = cx.jobs.search(&cx.preferences.settings, move |search| {
            let walkthrough = Planner::new(search, start.clone()).walkthrough(&start);
            let page = Printout::of_walkthroughs(&[Article::new(&puzzle, &walkthrough, None)]);
            Nav::Go(Destination::Files(FilePurpose::Print(Arc::new(page))))
        });
        Some(Self::new(tr!("waiting-writing"), job))
    }
}

impl Screen for Waiting {
    fn draw(&mut self, _: View, canvas: &mut Canvas) {
        let what = match self.pages.lock().ok().and_then(|pages| *pages) {
            Some((page, count @ 2..)) => tr!("waiting-page", page, count),
            _ => self.what.clone(),
        };
        canvas.wait_dialog(what);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        vec![(Action::Back, tr!("key-cancel"))]
    }

    fn act(&mut self, _: Action, _: &mut Context) -> Nav {
        Nav::Back
    }

    fn poll(&mut self, _: &mut Context) -> Nav {
        self.job.take().map_or(Nav::Stay, Nav::back_then)
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
