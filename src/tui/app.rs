//! The stack of screens: routes events to the top one, and follows where it leads. It never touches the terminal.

use std::time::Duration;

use crossterm::event::{Event as Input, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::action::Action;
use super::board::Stage;
use super::canvas::Canvas;
use super::context::{Context, Tone};
use super::job::Event;
use super::opening::Opening;
use super::screen::{Errand, Exit, Nav, Route, Screen, Target};
use super::session::Saving;
use super::{footer, screens, theme};
use crate::game::Game;

/// After this long without input the clock shows whole minutes, so that an idle screen is still.
const IDLE_AFTER: Duration = Duration::from_secs(60);

/// Seconds between saves when only the clock has moved.
const SAVE_CLOCK_EVERY: u64 = 10;

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Quit,
    Fail,
    Suspend,
    Redraw,
}

pub(super) struct App {
    pub cx: Context,
    /// The menu or the game, which is never closed, only replaced.
    home: Box<dyn Screen>,
    above: Vec<Box<dyn Screen>>,
    targets: Vec<(Rect, Target)>,
    request: Option<Request>,
    quiet_for: Duration,
    beat: usize,
}

impl App {
    pub fn new(cx: Context, opening: Option<Opening>) -> Self {
        let (above, targets, quiet_for) = Default::default();
        let mut app = Self {
            home: screens::menu(&cx),
            cx,
            above,
            targets,
            request: None,
            quiet_for,
            beat: 0,
        };
        let resume = || {
            app.cx
                .store
                .recent()
                .into_iter()
                .next()
                .map(|path| Nav::Leave(Exit::Resume(path)))
        };
        let first = opening.map(Nav::open).or_else(resume);
        app.follow(first.unwrap_or(Nav::Stay));
        app.settle();
        app
    }

    fn top(&self) -> &dyn Screen {
        self.above.last().unwrap_or(&self.home).as_ref()
    }

    fn with_top<T>(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        call(
            self.above.last_mut().unwrap_or(&mut self.home).as_mut(),
            &mut self.cx,
        )
    }

    fn offered(&self) -> Vec<Action> {
        self.top()
            .offers(&self.cx)
            .into_iter()
            .map(|(action, _)| action)
            .collect()
    }

    pub fn is_working(&self) -> bool {
        self.top().is_working()
    }

    pub fn handle(&mut self, event: Event) -> Option<Request> {
        match event {
            Event::End => return Some(Request::Quit),
            Event::Panic => return Some(Request::Fail),
            Event::Suspend => return Some(Request::Suspend),
            Event::Resume => return Some(Request::Redraw),
            Event::Wake => {}
            Event::Background(is_light) => {
                self.cx.host.is_light = is_light;
                self.cx.restyle();
            }
            Event::Input(input) => {
                let nav = self.input(input);
                self.follow(nav);
            }
        }
        self.settle();
        self.request.take()
    }

    fn input(&mut self, input: Input) -> Nav {
        if matches!(input, Input::Key(_) | Input::Paste(_))
            || input
                .as_mouse_event()
                .is_some_and(|mouse| mouse.kind.is_down())
        {
            (self.cx.message, self.cx.is_idle, self.quiet_for) = (None, false, Duration::ZERO);
        }
        match input {
            Input::Key(key) if self.with_top(|top, cx| top.key(key.into(), cx)) => Nav::Stay,
            Input::Key(key) => self
                .cx
                .keymap
                .action(key.into(), self.offered().into_iter().chain(Action::ANYWHERE))
                .map_or(Nav::Stay, Nav::Act),
            Input::Mouse(mouse) if self.cx.settings.mouse => self.mouse(mouse),
            Input::Paste(text) => match Opening::read("the pasted text", text.as_bytes()) {
                Ok(opening) => Nav::Go(Route::Confirm(
                    "The pasted text holds a puzzle. Open it?\nAny unfinished game stays under Recent games.".into(),
                    "open",
                    Box::new(Nav::open(opening)),
                )),
                Err(_) if self.with_top(|top, _| top.paste(&text)) => Nav::Stay,
                Err(error) => Nav::Go(Route::Notice(error)),
            },
            _ => Nav::Stay,
        }
    }

    fn mouse(
        &mut self,
        MouseEvent {
            kind, column, row, ..
        }: MouseEvent,
    ) -> Nav {
        let target = self
            .targets
            .iter()
            .rev()
            .find(|(area, _)| area.contains((column, row).into()))
            .map(|&(_, target)| target);
        match (kind, target) {
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, _) => {
                Nav::Act(self.top().wheel(kind == MouseEventKind::ScrollDown))
            }
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Action(action))) => {
                Nav::Act(action)
            }
            (MouseEventKind::Down(MouseButton::Left), Some(target)) => {
                self.with_top(|top, cx| top.click(target, false, cx))
            }
            (MouseEventKind::Drag(MouseButton::Left), Some(target @ Target::Cell(_))) => {
                self.with_top(|top, cx| top.click(target, true, cx))
            }
            _ => Nav::Stay,
        }
    }

    /// Lets screens react to what has changed, until none has anywhere to go.
    fn settle(&mut self) {
        if let Some(session) = &mut self.cx.session {
            session.poll(&self.cx.events);
        }
        loop {
            match self.with_top(|top, cx| top.poll(cx)) {
                Nav::Stay => match self.cx.notices.pop() {
                    Some(notice) => self.follow(Nav::Go(Route::Notice(notice))),
                    None => break,
                },
                nav => self.follow(nav),
            }
        }
    }

    fn follow(&mut self, nav: Nav) {
        let next = match nav {
            Nav::Stay => return,
            Nav::Back => return drop(self.above.pop()),
            Nav::BackThen(next) => {
                self.above.pop();
                *next
            }
            Nav::Go(route) => match screens::open(route, &mut self.cx) {
                Ok(screen) => return self.above.push(screen),
                Err(instead) => *instead,
            },
            Nav::Act(action) => self.act(action),
            Nav::Leave(exit) => match self.at_risk(&exit) {
                Some(question) => Nav::Go(Route::Confirm(
                    question,
                    "discard",
                    Box::new(Nav::LeaveAnyway(exit)),
                )),
                None => return self.leave(exit),
            },
            Nav::LeaveAnyway(exit) => {
                if let Some(session) = self.cx.session.as_mut().filter(|session| {
                    matches!(exit, Exit::Quit) && session.saving.failure().is_some()
                }) {
                    session.saving = Saving::GivenUp;
                }
                return self.leave(exit);
            }
        };
        self.follow(next);
    }

    fn act(&mut self, action: Action) -> Nav {
        let kind = if matches!(action, Action::Digit(_)) {
            Action::DIGITS
        } else {
            action
        };
        if self.offered().contains(&kind)
            && !matches!(action, Action::Quit | Action::Menu | Action::NewGame)
        {
            return self.with_top(|top, cx| top.act(action, cx));
        }
        Nav::Go(match action {
            Action::Help => Route::Help,
            Action::Learn => Route::Learn,
            Action::Statistics => Route::Statistics,
            Action::Settings => Route::Settings,
            Action::Palette => Route::Palette(self.offered()),
            Action::Open => Route::Files(Errand::Open),
            Action::NewGame => Route::NewGame,
            Action::Menu => return Nav::Leave(Exit::Menu),
            Action::Quit => return Nav::Leave(Exit::Quit),
            Action::Redraw | Action::Suspend => {
                self.request = Some(if action == Action::Redraw {
                    Request::Redraw
                } else {
                    Request::Suspend
                });
                return Nav::Stay;
            }
            _ => return Nav::Stay,
        })
    }

    /// Saves the game, and returns the question to ask if leaving would still lose something.
    fn at_risk(&mut self, exit: &Exit) -> Option<String> {
        let keeps_game = matches!(
            exit,
            Exit::Menu | Exit::Continue | Exit::Discard | Exit::Forget(_) | Exit::Edited(_, true)
        );
        let game = self.cx.save().err().filter(|_| !keeps_game).map(|reason| {
            format!(
                "The game could not be saved: {reason}.\nDiscard it? Or cancel, and save it elsewhere with {}.",
                self.cx.key(Action::Save)
            )
        });
        let drops_typing = !matches!(exit, Exit::Edited(..))
            && self
                .above
                .iter()
                .any(|screen| screen.unsaved_work().is_some());
        let typing = drops_typing.then(|| {
            "What you have typed in is not saved until you start playing it. Throw it away?"
                .to_owned()
        });
        typing
            .into_iter()
            .chain(game)
            .reduce(|typing, game| format!("{typing}\n{game}"))
    }

    fn leave(&mut self, exit: Exit) {
        let cx = &mut self.cx;
        match exit {
            Exit::Quit => return (self.request, self.above) = (Some(Request::Quit), Vec::new()),
            Exit::Forget(path) => {
                cx.discard(&path);
                return self.leave(Exit::Menu);
            }
            Exit::Discard => return drop(self.above.pop()),
            Exit::Menu => return (self.home, self.above) = (screens::menu(cx), Vec::new()),
            Exit::Resume(path) if !cx.resume(&path) => return,
            Exit::Continue | Exit::Resume(_) => {}
            Exit::Open(Opening::Game(game, file)) => {
                cx.start(*game);
                cx.session
                    .iter_mut()
                    .zip(file)
                    .for_each(|(session, file)| session.adopt(file));
            }
            Exit::Open(Opening::Puzzles(puzzles, _)) => puzzles
                .iter()
                .take(1)
                .for_each(|puzzle| cx.start_puzzle(puzzle)),
            Exit::Edited(puzzle, true) => cx.mend(*puzzle),
            Exit::Edited(puzzle, false) => cx.start(Game::new(&puzzle, cx.settings.marks)),
        }
        (self.home, self.above) = (screens::play(), Vec::new());
    }

    /// Runs the clock. True if the screen should be drawn again.
    pub fn pass_time(&mut self, passed: Duration) -> bool {
        let before = self.clock_face();
        // A longer gap than the loop ever waits means that the machine was asleep.
        let passed = passed.min(Duration::from_secs(5));
        self.quiet_for += passed;
        self.cx.is_idle = self.quiet_for > IDLE_AFTER;
        if self.top().runs_clock()
            && let Some(session) = self
                .cx
                .session
                .as_mut()
                .filter(|session| !session.game.is_solved())
        {
            let every = if self.cx.is_idle {
                60
            } else {
                SAVE_CLOCK_EVERY
            };
            if session.saving == Saving::Done
                && (session.game.time + passed).as_secs() / every
                    != session.game.time.as_secs() / every
            {
                session.saving.note_change();
            }
            session.game.time += passed;
        }
        self.beat += usize::from(passed > Duration::from_millis(100));
        self.is_working() || self.clock_face() != before
    }

    fn clock_face(&self) -> Option<u64> {
        let time = self
            .cx
            .session
            .as_ref()
            .filter(|_| self.cx.settings.timer)?
            .game
            .time;
        Some(time.as_secs() / if self.cx.is_idle { 60 } else { 1 })
    }

    /// How long until the clock shows its next second.
    pub fn until_tick(&self) -> Option<Duration> {
        let session = self
            .cx
            .session
            .as_ref()
            .filter(|session| self.top().runs_clock() && !session.game.is_solved())?;
        Some(Duration::from_millis(
            1001 - u64::from(session.game.time.subsec_millis()),
        ))
    }

    /// True if there is news about saving to show.
    pub fn autosave(&mut self) -> bool {
        let before = self.cx.saving().failure().map(str::to_owned);
        self.cx.save().err() != before
    }

    pub fn save_before_exit(&mut self) -> Result<(), String> {
        let saved = if *self.cx.saving() == Saving::Done {
            Ok(())
        } else {
            self.cx.save()
        };
        // Only a signal ends the program with the editor open. Its typing is kept as a game, which can be edited again.
        let Some(draft) = self.above.iter().find_map(|screen| screen.unsaved_work()) else {
            return saved;
        };
        self.cx.start(Game::new(&draft, self.cx.settings.marks));
        saved.and(self.cx.save())
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (cx, window) = (&self.cx, buffer.area);
        let mut canvas = Canvas::new(buffer, &cx.theme, self.beat);
        if window.width < Stage::LEAST.width || window.height < Stage::LEAST.height {
            let mut page = canvas.page(window);
            page.say(format!(
                "Ninefold needs {}×{}. This window is {}×{}.",
                Stage::LEAST.width,
                Stage::LEAST.height,
                window.width,
                window.height
            ));
            canvas.show(window, page, &mut 0);
        } else {
            let base = self.above.iter().rposition(|screen| !screen.is_dialog());
            let home = base.is_none().then_some(&mut self.home);
            home.into_iter()
                .chain(&mut self.above[base.unwrap_or(0)..])
                .for_each(|screen| screen.draw(cx, &mut canvas));
            let top = self.above.last().unwrap_or(&self.home);
            let save_error = cx.saving().failure();
            let unsaved = || {
                save_error.map(|reason| {
                    (
                        Tone::Bad,
                        format!(
                            "Not saved: {reason}. {} saves elsewhere.",
                            cx.key(Action::Save)
                        ),
                    )
                })
            };
            let status = cx
                .message
                .clone()
                .or_else(|| top.status(cx).filter(|(tone, _)| *tone == Tone::Bad))
                .or_else(unsaved)
                .or_else(|| top.status(cx));
            footer::draw(&mut canvas, cx, status, &top.offers(cx));
        }
        self.targets = canvas.targets;
        for cell in buffer
            .content
            .iter_mut()
            .filter(|cell| cx.theme.is_ascii && !cell.symbol().is_ascii())
        {
            let symbol = cell.symbol().chars().next().map_or('?', theme::to_ascii);
            cell.set_char(symbol);
        }
    }
}
