//! Routes events to the top screen, and follows where it leads. It never touches the terminal.

mod clock;
mod keys;
mod leaving;
mod stack;
mod window;
mod writing;

use std::time::Duration;

use crossterm::event::{Event as Input, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::action::Action;
use super::canvas::Canvas;
use super::context::{Context, SaveError};
use super::graphics::Picture;
use super::job::AppEvent;
use super::key::Key;
use super::signals::StopScope;

use super::mouse::{Gesture, Hotspot};
use super::nav::{Destination, Exit, FilePurpose, HelpPage, Nav};
use super::opening::Opening;
use super::screens;
use crate::game::Game;
use crate::store::dropped_file;
use keys::KeyReader;
use stack::Stack;

/// A wait shorter than this was ended by a key, and does not advance the animated dots.
const SHORTEST_TICK: Duration = Duration::from_millis(100);

/// What the app asks of the event loop, which owns the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Quit,
    Suspend(StopScope),
    Redraw,
}

pub(super) struct App {
    pub cx: Context,
    stack: Stack,
    keys: KeyReader,
    /// What can be clicked in the last frame drawn.
    hotspots: Vec<(Rect, Hotspot)>,
    /// The same for the board of pixels, in pixels.
    pixel_hotspots: Vec<(Rect, Hotspot)>,
    /// The board of pixels in the last frame drawn, if it had one.
    pub picture: Option<Picture>,
    request: Option<Request>,
    quiet_for: Duration,
    /// Counts up as time passes, for animation.
    ticks: usize,
}

impl App {
    /// With nothing to open, goes on with the latest unfinished game.
    pub fn new(cx: Context, opening: Option<Opening>) -> Self {
        let first = match opening {
            Some(opening) => Nav::open(opening),
            None => match cx.games.store.recent().first() {
                Some(latest) => Nav::Leave(Exit::Resume(latest.clone())),
                None if cx.progress_store.progress().is_blank() => Nav::Go(Destination::Welcome),
                None => Nav::Stay,
            },
        };

        let mut app = Self {
            stack: Stack::new(screens::menu(&cx)),
            cx,
            keys: KeyReader::default(),
            hotspots: Vec::new(),
            pixel_hotspots: Vec::new(),
            picture: None,
            request: None,
            quiet_for: Duration::ZERO,
            ticks: 0,
        };
        app.follow(first);
        app.settle();
        app
    }

    pub fn is_working(&self) -> bool {
        self.stack.top().is_working()
    }

    #[cfg(test)]
    pub fn exercise(&self) -> Option<&crate::learn::exercise::Exercise> {
        self.stack.top().exercise()
    }

    fn offered(&self) -> Vec<Action> {
        let offers = self.stack.top().offers(self.cx.view());
        offers.into_iter().map(|(action, _)| action).collect()
    }

    pub fn handle(&mut self, event: AppEvent) -> Option<Request> {
        match event {
            AppEvent::End | AppEvent::Failure(_) => return Some(Request::Quit),
            AppEvent::Suspend => return Some(Request::Suspend(StopScope::Program)),
            AppEvent::Resume => return Some(Request::Redraw),
            AppEvent::Wake => {}
            AppEvent::Reply(reply) => self.cx.preferences.learn(&reply),
            AppEvent::Input(input) => {
                let nav = self.input(input);
                self.follow(nav);
            }
        }

        self.settle();
        self.request.take()
    }

    fn input(&mut self, input: Input) -> Nav {
        if is_deliberate(&input) {
            self.cx.messages.status = None;
            self.cx.is_idle = false;
            self.quiet_for = Duration::ZERO;
        }

        match input {
            Input::Key(key) => self.key(key.into()),
            Input::Mouse(mouse) if self.cx.preferences.settings.mouse => self.mouse(mouse),
            Input::Paste(text) => self.paste(&text),
            _ => Nav::Stay,
        }
    }

    fn key(&mut self, key: Key) -> Nav {
        let nav = self.keys.press(key, self.stack.top_mut(), &mut self.cx);
        if let (Nav::Stay, Some(below)) = (&nav, self.stack.receiver_below())
            && let action @ Nav::Act(_) = self.keys.press(key, below, &mut self.cx)
        {
            return Nav::back_then(action);
        }
        nav
    }

    fn paste(&mut self, text: &str) -> Nav {
        match Opening::read(&tr!("app-pasted-text").to_string(), text.as_bytes()) {
            Ok(opening) => {
                Nav::confirm(tr!("app-open-pasted"), tr!("key-open"), Nav::open(opening))
            }
            Err(_) if self.stack.top_mut().paste(text) => Nav::Stay,
            Err(error) => match dropped_file(text) {
                Some(path) => Nav::Go(Destination::Loading(path)),
                None => Nav::notice(error),
            },
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Nav {
        use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp};

        // Where the arrows move a board's cursor, the wheel must not stand for them.
        let has_cursor = self.offered().contains(&Action::BoxUp);
        let (hotspot, gesture) = match (mouse.kind, self.hotspot_at(mouse.column, mouse.row)) {
            (ScrollUp, _) if has_cursor => return Nav::Act(Action::PageUp),
            (ScrollDown, _) if has_cursor => return Nav::Act(Action::PageDown),
            (ScrollUp, _) => return Nav::Act(Action::Up),
            (ScrollDown, _) => return Nav::Act(Action::Down),
            (Down(MouseButton::Left), Some(Hotspot::Action(action))) => return Nav::Act(action),
            (Down(MouseButton::Left), Some(hotspot)) => (hotspot, Gesture::Click),
            (Drag(MouseButton::Left), Some(hotspot @ Hotspot::Cell(_))) => (hotspot, Gesture::Drag),
            _ => return Nav::Stay,
        };
        if gesture == Gesture::Click && self.stack.top().passes_input_down() {
            self.stack.close_top();
        }
        self.stack.top_mut().click(hotspot, gesture, &mut self.cx)
    }

    /// Where hotspots overlap, the one drawn last wins. `x` and `y` count pixels if the mouse does, or else characters.
    fn hotspot_at(&self, x: u16, y: u16) -> Option<Hotspot> {
        let hit = |hotspots: &[(Rect, Hotspot)], place: Position| {
            let topmost = hotspots.iter().rfind(|(area, _)| area.contains(place));
            topmost.map(|&(_, hotspot)| hotspot)
        };
        let place = Position::new(x, y);
        let Some(graphics) = self.cx.preferences.graphics else {
            return hit(&self.hotspots, place);
        };
        let (character, pixel) = graphics.locate_mouse(place);
        hit(&self.hotspots, character).or(hit(&self.pixel_hotspots, pixel))
    }

    /// Polls the top screen and shows queued notices, until neither leads to another screen.
    fn settle(&mut self) {
        loop {
            if self.stack.is_in_game() {
                self.cx.games.poll();
            } else {
                self.cx.games.stop_searches();
            }
            match self.stack.top_mut().poll(&mut self.cx) {
                Nav::Stay => match self.cx.messages.notices.pop() {
                    Some(notice) => self.follow(Nav::notice(notice)),
                    None => break,
                },
                nav => self.follow(nav),
            }
        }
    }

    fn follow(&mut self, nav: Nav) {
        match nav {
            Nav::Stay => {}
            Nav::Back => self.stack.close_top(),
            Nav::BackThen(next) => {
                self.stack.close_top();
                self.follow(*next);
            }
            Nav::Go(destination) => {
                if let Some(screen) = screens::open(destination, &mut self.cx) {
                    self.stack.open(screen);
                }
            }
            Nav::Write(purpose, path) => match writing::write(purpose, path, &mut self.cx) {
                Nav::Back => self.stack.close_saving_steps(),
                next => self.follow(next),
            },
            Nav::Act(action) => {
                let next = self.act(action);
                self.follow(next);
            }
            Nav::Leave(exit) => self.ask_and_leave(exit),
            Nav::LeaveAnyway(exit) => {
                if matches!(exit, Exit::Quit) {
                    leaving::give_up_saving(&mut self.cx.games);
                }
                self.leave(exit);
            }
        }
    }

    fn act(&mut self, action: Action) -> Nav {
        // The app handles these itself. A screen offers them only to put them on its key bar.
        let is_never_its_own = matches!(action, Action::Quit | Action::Menu | Action::NewGame);

        if !is_never_its_own && self.offered().contains(&action.as_offered()) {
            self.stack.top_mut().act(action, &mut self.cx)
        } else {
            self.act_anywhere(action)
        }
    }

    fn act_anywhere(&mut self, action: Action) -> Nav {
        match action {
            Action::Help => Nav::Go(Destination::Help(HelpPage::Playing)),
            Action::Learn => Nav::Go(Destination::Reference),
            Action::Course => Nav::Go(Destination::Course),
            Action::Statistics => Nav::Go(Destination::Statistics),
            Action::Settings => Nav::Go(Destination::Settings),
            Action::Palette => Nav::Go(Destination::Palette(self.offered())),
            Action::Open => Nav::Go(Destination::Files(FilePurpose::Open)),
            Action::PastePicture => Nav::Go(Destination::Clipboard),
            Action::NewGame => Nav::Go(Destination::NewGame),
            Action::Menu => Nav::Leave(Exit::Menu),
            Action::Quit => Nav::Leave(Exit::Quit),
            Action::Redraw => self.ask_loop(Request::Redraw),
            Action::Suspend => self.ask_loop(Request::Suspend(StopScope::Job)),
            _ => Nav::Stay,
        }
    }

    fn ask_loop(&mut self, request: Request) -> Nav {
        self.request = Some(request);
        Nav::Stay
    }

    fn ask_and_leave(&mut self, exit: Exit) {
        match leaving::question(&exit, &mut self.cx) {
            Some(question) => self.follow(Nav::confirm(
                question,
                tr!("key-discard"),
                Nav::LeaveAnyway(exit),
            )),
            None => self.leave(exit),
        }
    }

    /// Takes an exit. Most of them end in the open game.
    fn leave(&mut self, exit: Exit) {
        let (games, messages) = (&mut self.cx.games, &mut self.cx.messages);
        match exit {
            Exit::Quit => {
                self.request = Some(Request::Quit);
                return;
            }
            Exit::Menu => return self.show_menu([]),
            Exit::Course => return self.show_menu([Destination::Course, Destination::NextChoice]),
            Exit::Continue => {}
            Exit::Forget(path) => {
                games.discard(&path, messages);
                // The menu and the library may list that game too, so they are built again.
                return self.show_menu([Destination::Library, Destination::Games]);
            }
            Exit::Resume(path) => {
                if !games.resume(&path, messages) {
                    return;
                }
            }
            Exit::Open(opening) => leaving::open(opening, &mut self.cx),
            Exit::Retry(copy) => games.start_unsaved(*copy),
            Exit::Pick(opening, collection) => {
                leaving::open(opening, &mut self.cx);
                if let Some(session) = &mut self.cx.games.session {
                    // A reading that is only looked at is not worth saving.
                    let game = if session.reading.is_some() {
                        &mut session.game
                    } else {
                        session.edit()
                    };
                    game.collection = Some(collection);
                }
            }
            Exit::RemoveCollection(id) => {
                if let Err(error) = games.collections.remove(&id) {
                    messages.bad_news(tr!("app-collection-stays", reason = error));
                }
                return self.follow(Nav::back_then(Nav::Go(Destination::Library)));
            }
            Exit::TypeIn(kind) => {
                games.start_typing();
                self.stack = Stack::new(screens::game(games, Some(kind)));
                return;
            }
            Exit::Edit => games.start_mending(),
            Exit::Typed => games.finish_draft(self.cx.preferences.settings.marks, messages),
            Exit::Discard => {
                games.drop_draft();
                if games.session.is_none() {
                    return self.show_menu([Destination::OpenOrType]);
                }
            }
            Exit::Mended(puzzle) => games.mend(*puzzle, messages),
        }
        self.show_game();
    }

    /// Goes back to the menu, and opens these screens over it.
    fn show_menu(&mut self, above: impl IntoIterator<Item = Destination>) {
        self.stack = Stack::new(screens::menu(&self.cx));
        for destination in above {
            self.follow(Nav::Go(destination));
        }
    }

    fn show_game(&mut self) {
        if let Some(session) = &mut self.cx.games.session {
            session.pane = session.pane.fresh();
            if std::mem::take(&mut session.game.has_lost_history) {
                self.cx.messages.notice(tr!("app-history-damaged"));
            }
        }
        self.stack = Stack::new(screens::game(&self.cx.games, None));
    }

    /// Runs the clock. True if the screen should be drawn again.
    pub fn pass_time(&mut self, passed: Duration) -> bool {
        let clock_before = clock::shown_value(self.cx.view());
        let passed = passed.min(clock::LONGEST_GAP);

        self.quiet_for += passed;
        self.cx.clock.running += passed;
        self.cx.is_idle = self.quiet_for > clock::IDLE_AFTER;
        if passed > SHORTEST_TICK {
            self.ticks += 1;
        }
        if self.timed_game().is_some()
            && let Some(session) = &mut self.cx.games.session
        {
            clock::run(session, passed, self.cx.is_idle);
        }

        self.is_working() || clock::shown_value(self.cx.view()) != clock_before
    }

    /// The open game, while its clock runs.
    fn timed_game(&self) -> Option<&Game> {
        let game = &self.cx.games.session.as_ref()?.game;
        let is_running = self.stack.top().runs_clock() && !game.is_solved();
        is_running.then_some(game)
    }

    /// How long until the clock shows its next second.
    pub fn until_tick(&self) -> Option<Duration> {
        self.timed_game().map(clock::until_tick)
    }

    /// Starts a background save. Returns true if a failure may have appeared on the status line, or gone from it.
    pub fn autosave(&mut self) -> bool {
        let games = &mut self.cx.games;
        let had_failed = games.saving().failure().is_some();
        games.save_in_background();
        had_failed || games.saving().failure().is_some()
    }

    pub fn save_before_exit(&mut self) -> Result<(), SaveError> {
        self.cx.games.flush()
    }

    pub fn is_save_due(&self) -> bool {
        self.cx.games.saving().is_due()
    }

    /// Returns where the terminal's own cursor belongs.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Position {
        let preferences = &self.cx.preferences;
        let mut canvas = Canvas::new(buffer, &preferences.theme, preferences.graphics, self.ticks);
        let message = self.cx.messages.status.as_ref();
        window::draw(&mut self.stack, self.cx.view(), message, &mut canvas);
        self.hotspots = std::mem::take(&mut canvas.hotspots);
        self.pixel_hotspots = std::mem::take(&mut canvas.pixel_hotspots);
        self.picture = canvas.picture.take();
        canvas.cursor()
    }
}

/// Is it a key, a paste or a click, rather than a drag, a turn of the wheel or a new window size?
fn is_deliberate(input: &Input) -> bool {
    match input {
        Input::Key(_) | Input::Paste(_) => true,
        Input::Mouse(mouse) => mouse.kind.is_down(),
        _ => false,
    }
}
