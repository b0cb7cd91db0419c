//! The assistant. The main thread owns all state, and waits on one channel that input, signals and jobs send to.

mod action;
mod app;
mod board;
mod canvas;
mod context;
mod footer;
mod host;
mod job;
mod keymap;
mod opening;
mod page;
mod screen;
mod screens;
mod session;
mod settings;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use app::{App, Request};
use color_eyre::eyre::{WrapErr, bail};
use context::Context;
use host::Host;
use job::Event;
pub(crate) use opening::Opening;

/// A change is saved this soon, so that a burst of keys makes one write.
const SAVE_DELAY: Duration = Duration::from_millis(150);
/// How often to look whether the terminal is still there, for the case where no signal says that it went.
const HEARTBEAT: Duration = Duration::from_secs(1);
const WORKING_BEAT: Duration = Duration::from_millis(250);

pub(crate) fn run(opening: Option<Opening>) -> color_eyre::Result<()> {
    if !io::stdout().is_terminal() {
        bail!(
            "the assistant needs a terminal; to print instead, use a command such as `ninefold solve` (see `ninefold --help`)"
        );
    }
    let (sender, events) = mpsc::channel();
    terminal::watch_signals(sender.clone())?;
    let mut app = App::new(Context::new(Host::detect()?, sender.clone()), opening);
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        terminal::leave();
        report_panic(info);
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let screen = terminal::enter().wrap_err("cannot set up the terminal")?;
        terminal::ask_background();
        terminal::listen(sender);
        // A terminal that has gone is no error: the game is saved below.
        event_loop(&mut app, &events, screen)
            .or_else(|error| {
                if io::stdout().is_terminal() {
                    Err(error)
                } else {
                    Ok(())
                }
            })
            .wrap_err("the assistant had to stop")
    }));
    let saved = app.save_before_exit();
    terminal::leave();
    outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    saved.or_else(|reason| bail!("the game could not be saved: {reason}"))
}

/// Returns when the shell brings the program back, or false if that was only to end it.
fn suspend(app: &mut App, events: &Receiver<Event>) -> bool {
    let _ = app.cx.save();
    terminal::leave();
    let has_stopped = terminal::stop();
    // Taking the terminal before the signals are read would stop a program in the background again.
    !has_stopped
        || !matches!(
            events
                .iter()
                .find(|event| matches!(event, Event::Resume | Event::End)),
            Some(Event::End)
        )
}

fn event_loop(
    app: &mut App,
    events: &Receiver<Event>,
    screen: terminal::Terminal,
) -> io::Result<()> {
    // Its `Drop` prints if the terminal has gone, and printing then panics.
    let mut screen = ManuallyDrop::new(screen);
    let (mut has_mouse, mut is_stale, mut save_at, mut last) = (false, true, None, Instant::now());
    loop {
        if has_mouse != app.cx.settings.mouse {
            has_mouse = !has_mouse;
            terminal::set_mouse(has_mouse);
        }
        if is_stale {
            screen.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        app.cx.clipboard.take().inspect(|text| terminal::copy(text));
        save_at = save_at.or(app
            .cx
            .saving()
            .is_due()
            .then(|| Instant::now() + SAVE_DELAY));
        let beat = if app.is_working() {
            WORKING_BEAT
        } else {
            app.until_tick().unwrap_or(HEARTBEAT)
        };
        let first = events
            .recv_timeout(save_at.map_or(beat, |at| {
                beat.min(at.saturating_duration_since(Instant::now()))
            }))
            .ok();
        if first.is_none() && !io::stdout().is_terminal() {
            return Ok(());
        }
        is_stale = app.pass_time(std::mem::replace(&mut last, Instant::now()).elapsed())
            || first.is_some();
        // Everything waiting is handled before the next frame, so that a burst of keys never lags.
        for event in first.into_iter().chain(events.try_iter().take(500)) {
            match app.handle(event) {
                None => continue,
                Some(Request::Quit) => return Ok(()),
                Some(Request::Fail) => return Err(io::Error::other("a search failed")),
                Some(Request::Suspend) if !suspend(app, events) => return Ok(()),
                Some(Request::Suspend | Request::Redraw) => {}
            }
            (*screen, has_mouse, last) = (terminal::enter()?, false, Instant::now());
        }
        if save_at.take_if(|at| Instant::now() >= *at).is_some() {
            is_stale |= app.autosave();
        }
    }
}
