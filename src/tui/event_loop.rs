//! Waits for events, hands them to the app, and draws and saves when that is due.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::event::Event as Input;

use super::app::{App, Request};
use super::job::AppEvent;
use super::reply::Reply;
use super::signals::{self, StopScope};
use super::terminal;
use super::window_writer::WindowWriter;

/// A change is saved this soon, so that a burst of keys makes one write.
const SAVE_DELAY: Duration = Duration::from_millis(150);

/// How often to check that the terminal is still there, in case it goes without a signal.
const HEARTBEAT: Duration = Duration::from_secs(1);

const ANIMATION_INTERVAL: Duration = Duration::from_millis(250);
/// However much input is waiting, a frame is drawn after this many more events.
const MOST_EVENTS_PER_FRAME: usize = 500;

pub(super) struct EventLoop<'a> {
    app: &'a mut App,
    events: &'a Receiver<AppEvent>,
    writer: WindowWriter,
    /// The screen needs to be drawn again.
    is_stale: bool,
    save_at: Option<Instant>,
    last_tick: Instant,
}

impl<'a> EventLoop<'a> {
    pub fn new(app: &'a mut App, events: &'a Receiver<AppEvent>, writer: WindowWriter) -> Self {
        Self {
            app,
            events,
            writer,
            is_stale: true,
            save_at: None,
            last_tick: Instant::now(),
        }
    }

    pub fn run(mut self) -> io::Result<()> {
        self.measure_characters();
        loop {
            self.update_terminal()?;
            if self.app.is_save_due() {
                self.save_at.get_or_insert(Instant::now() + SAVE_DELAY);
            }

            let first = self.events.recv_timeout(self.longest_wait()).ok();
            if first.is_none() && !io::stdout().is_terminal() {
                return Ok(());
            }
            self.is_stale |= self.tick();

            // Everything waiting is handled before the next frame, so that a burst of keys never lags.
            let waiting = self.events.try_iter().take(MOST_EVENTS_PER_FRAME);
            for event in first.into_iter().chain(waiting) {
                if self.handle(event)?.is_break() {
                    let _ = self.await_replies();
                    return Ok(());
                }
            }
            self.save_if_due();
        }
    }

    fn update_terminal(&mut self) -> io::Result<()> {
        // While the terminal is behind, keys are still handled. It then gets only the latest frame.
        if self.is_stale && !self.writer.is_behind() {
            self.is_stale = false;
            self.writer.draw(self.app)?;
        }
        if let Some(text) = self.app.cx.messages.clipboard.take() {
            terminal::copy(text);
        }
        Ok(())
    }

    fn save_if_due(&mut self) {
        if self.save_at.is_some_and(|at| Instant::now() >= at) {
            self.save_at = None;
            self.is_stale |= self.app.autosave();
        }
    }

    fn longest_wait(&self) -> Duration {
        let interval = if self.app.is_working() {
            ANIMATION_INTERVAL
        } else {
            self.app.until_tick().unwrap_or(HEARTBEAT)
        };
        match self.save_at {
            Some(at) => interval.min(at.saturating_duration_since(Instant::now())),
            None => interval,
        }
    }

    /// Tells the app how much time has passed. Returns true if that changes the screen.
    fn tick(&mut self) -> bool {
        let now = Instant::now();
        let passed = now - self.last_tick;
        self.last_tick = now;
        self.app.pass_time(passed)
    }

    fn handle(&mut self, event: AppEvent) -> io::Result<ControlFlow<()>> {
        match event {
            AppEvent::Failure(error) => return Err(error),
            AppEvent::Reply(Reply::Ready) => {
                self.writer.note_ready();
                return Ok(ControlFlow::Continue(()));
            }
            AppEvent::Input(Input::Resize(..)) => {
                self.measure_characters();
                self.writer.resized()?;
            }
            AppEvent::Input(Input::FocusGained) => self.writer.repaint(),
            _ => {}
        }
        self.is_stale = true;
        match self.app.handle(event) {
            None => {}
            Some(Request::Quit) => return Ok(ControlFlow::Break(())),

            Some(Request::Redraw) => self.retake_terminal()?,
            Some(Request::Suspend(reach)) => {
                if self.suspend(reach).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
                self.retake_terminal()?;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Not every terminal answers the question about the size of its characters, but most tell the system.
    fn measure_characters(&mut self) {
        if let Some(size) = terminal::character_size() {
            self.app.cx.preferences.learn(&Reply::CharacterSize(size));
        }
    }

    /// Waits for the replies that are on their way, which the shell would take for typing. Returns `Break` if a signal
    /// to end comes meanwhile.
    fn await_replies(&mut self) -> ControlFlow<()> {
        while let Some(patience) = self.writer.until_answered() {
            match self.events.recv_timeout(patience) {
                Ok(AppEvent::Reply(Reply::Ready)) => self.writer.note_ready(),
                Ok(AppEvent::End | AppEvent::Failure(_)) => return ControlFlow::Break(()),
                _ => {}
            }
        }
        ControlFlow::Continue(())
    }

    /// Stops the program until the shell continues it. Returns `Break` if the shell woke it only to end it.
    fn suspend(&mut self, reach: StopScope) -> ControlFlow<()> {
        // A failure shows on the status line afterwards.
        let _ = self.app.cx.games.save();
        self.await_replies()?;
        terminal::leave();
        if !signals::stop(reach) {
            return ControlFlow::Continue(());
        }

        // Taking the terminal before the signals are read would stop a program in the background again.
        let is_signal = |event: &AppEvent| matches!(event, AppEvent::Resume | AppEvent::End);
        match self.events.iter().find(is_signal) {
            Some(AppEvent::End) => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }

    fn retake_terminal(&mut self) -> io::Result<()> {
        self.writer.retake()?;
        self.measure_characters();
        self.last_tick = Instant::now();
        Ok(())
    }
}
