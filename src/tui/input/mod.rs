//! Reads the terminal's input and sends it on as events. It joins a paste into one event, and picks out the terminal's
//! reply about its background color.

mod burst;
mod reply;

use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event as Input, KeyEventKind};

use super::job::AppEvent;
use reply::Reply;

/// A burst is input that arrives together. It ends after a pause this long, or after the longer pause once it looks
/// like a paste.
const TOGETHER: Duration = Duration::from_micros(300);
const WITHIN_A_PASTE: Duration = Duration::from_millis(8);
const LONGEST_BURST: usize = 1 << 20;

/// For this long after the start, an Esc may begin the terminal's reply, so it is held back briefly to see what
/// follows.
const REPLY_EXPECTED: Duration = Duration::from_secs(3);
const REST_OF_REPLY: Duration = Duration::from_millis(200);

/// Reads input on a thread that is never joined, since a read on a vanished terminal may never return.
pub(super) fn listen(events: Sender<AppEvent>) {
    std::thread::spawn(move || {
        if let Err(error) = forward(&events) {
            let error = io::Error::other(format!("cannot read the keyboard: {error}"));
            let _ = events.send(AppEvent::Failure(error));
        }
    });
}

/// Returns when nobody listens any more.
fn forward(events: &Sender<AppEvent>) -> io::Result<()> {
    let start = Instant::now();
    let mut reply = Reply::default();
    loop {
        let mut inputs = reply.filter(read_burst()?);
        if reply.holds_escape()
            && !(start.elapsed() < REPLY_EXPECTED && event::poll(REST_OF_REPLY)?)
        {
            inputs.extend(reply.release_escape());
        }
        let background = reply.take_background().map(AppEvent::Background);
        let inputs = burst::pasted_or_typed(inputs).into_iter();
        for event in background.into_iter().chain(inputs.map(AppEvent::Input)) {
            if events.send(event).is_err() {
                return Ok(());
            }
        }
    }
}

/// Waits for input, and returns all that comes with it.
fn read_burst() -> io::Result<Vec<Input>> {
    let mut burst = Vec::new();
    loop {
        match event::read()? {
            Input::Key(key) if key.kind == KeyEventKind::Release => {}
            input => burst.push(input),
        }
        let is_text = burst.len() > 1 && burst.last().and_then(burst::typed).is_some();
        if burst.len() == LONGEST_BURST
            || !event::poll(if is_text { WITHIN_A_PASTE } else { TOGETHER })?
        {
            return Ok(burst);
        }
    }
}
