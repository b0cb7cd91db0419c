//! The interactive program, which the manual calls the assistant. The main thread owns all state, and waits on one
//! channel that input, signals and jobs send to.

mod action;
mod app;
mod basic_colors;
mod board;
mod canvas;
mod clipboard;
mod context;
mod digit_row;
mod event_loop;
mod footer;
mod graphics;
mod host;
mod input;
mod job;
mod key;
mod keymap;
mod mouse;
mod nav;
mod numbers;
mod offer;
mod opening;
mod page;
mod reply;
mod screen;
mod screens;
mod settings;
mod signals;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window_writer;

use settings::Settings;
use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::SystemTime;

use color_eyre::eyre::{WrapErr, bail};

use crate::store;
use crate::text::Language;
use app::App;
use context::Context;
use event_loop::EventLoop;
use host::Host;
use job::AppEvent;
use window_writer::WindowWriter;

pub(crate) use opening::Opening;

pub(crate) fn run(opening: Option<Opening>) -> color_eyre::Result<()> {
    if !io::stdout().is_terminal() {
        bail!(tr!("assistant-needs-terminal"));
    }

    if std::env::var("TERM").is_ok_and(|term| term == "dumb") {
        bail!(tr!("assistant-dumb-terminal"));
    }
    let host = Host::detect()?;
    sweep_in_background(&host);
    let (sender, events) = mpsc::channel();
    signals::watch(sender.clone())?;
    let mut app = App::new(Context::new(host, sender.clone()), opening);

    restore_terminal_on_panic();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| run_app(&mut app, &events, sender)));

    // Saving comes first, whatever has gone wrong.
    let saved = app.save_before_exit();
    terminal::leave();
    outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    saved.or_else(|reason| bail!(tr!("assistant-not-saved", reason)))
}

fn sweep_in_background(host: &Host) {
    let folders = [Some(host.data.as_path()), host.settings_file.parent()]
        .map(|folder| folder.map(Path::to_owned));
    std::thread::spawn(move || {
        for folder in folders.iter().flatten() {
            store::remove_temporary_files(folder, SystemTime::now());
        }
    });
}

fn restore_terminal_on_panic() {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        terminal::leave();
        report_panic(info);
    }));
}

/// Takes the terminal, and runs the app until it ends.
fn run_app(
    app: &mut App,
    events: &Receiver<AppEvent>,
    sender: Sender<AppEvent>,
) -> color_eyre::Result<()> {
    let writer = WindowWriter::new().wrap_err(tr!("assistant-no-setup"))?;
    input::listen(sender);

    match EventLoop::new(app, events, writer).run() {
        // It is not an error if the terminal has gone: the game is still saved.
        Err(_) if !io::stdout().is_terminal() => Ok(()),
        outcome => outcome.wrap_err(tr!("assistant-stopped")),
    }
}

/// The language of the settings, or else of the system.
pub(crate) fn preferred_language() -> Language {
    let settings = Host::detect()
        .ok()
        .and_then(|host| Settings::load(&host.settings_file).ok());
    settings
        .and_then(|settings| settings.language.0.0)
        .unwrap_or_else(Language::of_system)
}
