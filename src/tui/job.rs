//! Work done off the main thread, and the one channel that the main thread waits on.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Duration;

use crate::technique::Cancel;

pub(crate) enum Event {
    Input(crossterm::event::Event),
    /// A job has finished.
    Wake,
    /// The terminal has said whether its background is light.
    Background(bool),
    /// A signal to stop for now.
    Suspend,
    /// The program runs again after being stopped.
    Resume,
    /// A signal to end, or the terminal is gone.
    End,
    /// A job has panicked.
    Panic,
}

/// Dropping it cancels the work, so a stale result is never seen.
pub(crate) struct Job<T> {
    result: Option<Receiver<T>>,
    early: Option<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(events: &Sender<Event>, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let ((sender, result), cancel) = (mpsc::channel(), Cancel::default());
        let (events, flag) = (events.clone(), Arc::clone(&cancel));
        let _ = std::thread::Builder::new()
            .stack_size(8 << 20)
            .spawn(move || {
                // The panic hook has restored the terminal by then, so the program must save and end.
                let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                    drop(sender.send(work(&flag)))
                }));
                let _ = events.send(if outcome.is_ok() {
                    Event::Wake
                } else {
                    Event::Panic
                });
            });
        Self {
            result: Some(result),
            early: None,
            cancel,
        }
    }

    /// Waits for one frame's time. Most work is done by then, so a quick second key finds the result and not a wait.
    pub fn briefly_awaited(mut self) -> Self {
        self.early = self
            .result
            .as_ref()
            .and_then(|result| result.recv_timeout(Duration::from_millis(16)).ok());
        self
    }

    /// The result, once.
    pub fn take(&mut self) -> Option<T> {
        let result = self.result.as_ref()?;
        let received = self.early.take().map_or_else(|| result.try_recv(), Ok);
        self.result
            .take_if(|_| !matches!(received, Err(TryRecvError::Empty)));
        received.ok()
    }

    pub fn is_running(&self) -> bool {
        self.result.is_some()
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self {
            result: None,
            early: None,
            cancel: Cancel::default(),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}
