//! Signals to end, to stop, to go on and to fit a new window. Windows has none.

use std::io;
use std::sync::mpsc::Sender;

use super::job::AppEvent;

/// Which processes to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StopScope {
    Program,
    /// The whole process group, as the terminal's own Ctrl-Z would. If a script that started the program ran on, the
    /// shell would not notice the stop.
    Job,
}

#[cfg(unix)]
pub(super) fn watch(events: Sender<AppEvent>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    let mut signals = signal_hook::iterator::Signals::new([
        SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH,
    ])?;
    let event = |signal| match signal {
        SIGTSTP => AppEvent::Suspend,
        SIGCONT => AppEvent::Resume,
        // The next frame measures the window.
        SIGWINCH => AppEvent::Input(crossterm::event::Event::Resize(0, 0)),
        _ => AppEvent::End,
    };
    std::thread::spawn(move || {
        signals
            .forever()
            .try_for_each(|signal| events.send(event(signal)))
    });
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn watch(_: Sender<AppEvent>) -> io::Result<()> {
    Ok(())
}

/// Stops until the shell continues the program. Returns false if it could not stop.
#[cfg(unix)]
pub(super) fn stop(reach: StopScope) -> bool {
    use rustix::process::{Signal, getpid, kill_current_process_group, kill_process};
    match reach {
        StopScope::Program => kill_process(getpid(), Signal::STOP).is_ok(),
        StopScope::Job => kill_current_process_group(Signal::STOP).is_ok(),
    }
}

#[cfg(not(unix))]
pub(super) fn stop(_: StopScope) -> bool {
    false
}
