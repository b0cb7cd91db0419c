//! Work done off the main thread, and the one channel that the main thread waits on.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use super::reply::Reply;
use crate::technique::Cancel;
use crate::text::Language;

/// Searches recurse deeply, so a job gets as much stack as a main thread usually has.
const STACK_SIZE: usize = 8 << 20;
const ONE_FRAME: Duration = Duration::from_millis(16);

#[cfg_attr(
    not(unix),
    expect(dead_code, reason = "only signals make the last three")
)]
pub(crate) enum AppEvent {
    Input(crossterm::event::Event),
    /// A job has finished.
    Wake,
    /// The terminal has answered a question.
    Reply(Reply),
    /// A signal to stop for now.
    Suspend,
    /// The program runs again after being stopped.
    Resume,
    /// A signal to end.
    End,
    /// A job has panicked, or input cannot be read.
    Failure(io::Error),
}

/// Work on another thread, and its result. Dropping a job cancels the work, so a stale result is never seen.
pub(crate) struct Job<T> {
    /// `None` once the work has been seen to end.
    receiver: Option<Receiver<T>>,
    result: Option<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        events: &Sender<AppEvent>,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        let cancel = Cancel::default();

        let events = events.clone();
        let language = Language::current();
        let flag = Arc::clone(&cancel);
        let run = move || {
            language.make_current();
            let deliver = move || {
                // Nobody is listening if the job was canceled.
                let _ = sender.send(work(&flag));
            };
            let event = match panic::catch_unwind(AssertUnwindSafe(deliver)) {
                Ok(()) => AppEvent::Wake,
                // The panic hook has restored the terminal by then, so the program must save and end.
                Err(_) => AppEvent::Failure(io::Error::other(tr!("job-failed").to_string())),
            };
            let _ = events.send(event);
        };
        let _ = thread::Builder::new().stack_size(STACK_SIZE).spawn(run);

        Self {
            receiver: Some(receiver),
            result: None,
            cancel,
        }
    }

    /// Waits up to one frame's time for the result. Most work is done by then, so no "working" screen flashes by.
    pub fn wait_one_frame(mut self) -> Self {
        if let Some(receiver) = &self.receiver {
            self.result = receiver.recv_timeout(ONE_FRAME).ok();
        }
        self
    }

    /// Collects the result if it has arrived, and keeps it.
    pub fn poll(&mut self) {
        let is_over = match self.receiver.as_ref().map(Receiver::try_recv) {
            Some(Ok(result)) => {
                self.result = Some(result);
                true
            }
            Some(Err(TryRecvError::Empty)) => self.result.is_some(),
            _ => true,
        };
        self.receiver.take_if(|_| is_over);
    }

    /// The result, once it has been collected.
    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    /// Hands the result over, if it has arrived.
    pub fn take(&mut self) -> Option<T> {
        self.poll();
        self.result.take()
    }

    /// Hands the result over, however long it takes.
    pub fn wait(&mut self) -> Option<T> {
        let receiver = self.receiver.take();
        self.result.take().or_else(|| receiver?.recv().ok())
    }

    pub fn is_running(&self) -> bool {
        self.receiver.is_some()
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self {
            receiver: None,
            result: None,
            cancel: Cancel::default(),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}
