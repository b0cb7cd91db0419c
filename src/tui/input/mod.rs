//! Reads the terminal's input and sends it on as events. It joins a paste into one event.

mod burst;
#[cfg(unix)]
mod parser;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::Event as Input;

use super::job::AppEvent;
use crate::text::Language;
#[cfg(unix)]
use unix::Reader;
#[cfg(not(unix))]
use windows::Reader;

/// A burst is input that arrives together. It ends after a pause this long, or after the longer pause once it looks
/// like a paste.
const TOGETHER: Duration = Duration::from_micros(300);
const WITHIN_A_PASTE: Duration = Duration::from_millis(8);
const LONGEST_BURST: usize = 1 << 20;

/// Reads input on a thread that is never joined, since a read on a vanished terminal may never return.
pub(super) fn listen(events: Sender<AppEvent>) {
    let language = Language::current();
    std::thread::spawn(move || {
        language.make_current();
        if let Err(error) = forward(&events) {
            let error = io::Error::other(tr!("input-failed", error).to_string());
            let _ = events.send(AppEvent::Failure(error));
        }
    });
}

/// Returns when nobody listens any more.
fn forward(events: &Sender<AppEvent>) -> io::Result<()> {
    let mut reader = Reader::open()?;
    loop {
        for event in read_burst(&mut reader)? {
            if events.send(event).is_err() {
                return Ok(());
            }
        }
    }
}

/// Waits for input, and returns all that comes with it.
fn read_burst(reader: &mut Reader) -> io::Result<Vec<AppEvent>> {
    let mut burst: Vec<Input> = Vec::new();
    let mut events = Vec::new();
    let mut timeout = None;
    while burst.len() < LONGEST_BURST
        && let Some((inputs, replies)) = reader.read(timeout)?
    {
        burst.extend(inputs.into_iter().filter(|input| !input.is_key_release()));
        events.extend(replies.into_iter().map(AppEvent::Reply));
        let is_text = burst.len() > 1 && burst.last().and_then(burst::typed).is_some();
        timeout = Some(if is_text { WITHIN_A_PASTE } else { TOGETHER });
    }
    events.extend(
        burst::pasted_or_typed(burst)
            .into_iter()
            .map(AppEvent::Input),
    );
    Ok(events)
}
