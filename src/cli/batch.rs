//! Maps a stream of items on several threads, and delivers the results in order.

use std::collections::BTreeMap;
use std::iter::Fuse;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::text::Language;

/// Each thread takes items in chunks, which grow until one takes about this long. That makes the cost of locking
/// negligible.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: usize = 256;
/// How many chunks may wait behind a slow one. This bounds memory.
const MOST_AHEAD: usize = 64;
/// In bytes: as much as the main thread usually has, since it does the same work.
const STACK_SIZE: usize = 8 << 20;

/// The items that no thread has taken yet.
struct InputQueue<I> {
    items: Fuse<I>,
    chunks_taken: usize,
}

impl<I: Iterator> InputQueue<I> {
    /// A chunk of up to `size` items, with its number.
    fn take(&mut self, size: usize) -> Option<(usize, Vec<I::Item>)> {
        let mut chunk = Vec::with_capacity(size);
        chunk.push(self.items.next()?);
        while chunk.len() < size && self.items.size_hint().0 > 0 {
            chunk.extend(self.items.next());
        }
        let number = self.chunks_taken;
        self.chunks_taken += 1;
        Some((number, chunk))
    }
}

/// The results that wait for those of earlier chunks.
struct OutputQueue<R, F> {
    /// The number of the chunk to deliver next.
    next: usize,
    waiting: BTreeMap<usize, Vec<R>>,
    deliver: F,
    stopped: bool,
}

impl<R, F: FnMut(Vec<R>) -> ControlFlow<()>> OutputQueue<R, F> {
    /// Adds the results of a chunk, and delivers all that are now due.
    fn put(&mut self, number: usize, results: Vec<R>) {
        self.waiting.insert(number, results);
        while !self.stopped
            && let Some(results) = self.waiting.remove(&self.next)
        {
            self.stopped = (self.deliver)(results).is_break();
            self.next += 1;
        }
    }

    fn is_full(&self) -> bool {
        !self.stopped && self.waiting.len() > MOST_AHEAD
    }
}

/// The size for the next chunk, after one of `size` items took `time`.
fn next_chunk_size(size: usize, time: Duration) -> usize {
    if time < CHUNK_TIME {
        LARGEST_CHUNK.min(size * 2)
    } else {
        size.div_ceil(2)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops the other threads when one ends by panicking, as they would wait for its chunk forever.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.0)();
        }
    }
}

/// Calls `work` on each item using `jobs` threads, and `deliver` on the results until it returns `Break`.
///
/// A chunk ends early when the lower `size_hint` of `items` is 0, which means that the next item may be slow to arrive.
pub(super) fn run<T, R: Send>(
    jobs: usize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    deliver: impl FnMut(Vec<R>) -> ControlFlow<()> + Send,
) {
    let input = Mutex::new(InputQueue {
        items: items.fuse(),
        chunks_taken: 0,
    });
    let output = Mutex::new(OutputQueue {
        next: 0,
        waiting: BTreeMap::new(),
        deliver,
        stopped: false,
    });
    let has_room = Condvar::new();
    // A closure, so that the input is unlocked before the work starts.
    let take = |size| lock(&input).take(size);
    let worker = || {
        let _guard = OnPanic(|| {
            lock(&output).stopped = true;
            has_room.notify_all();
        });
        let mut size = 1;
        while let Some((number, chunk)) = take(size) {
            let started = Instant::now();
            let results = chunk.into_iter().map(&work).collect();
            size = next_chunk_size(size, started.elapsed());

            let mut out = lock(&output);
            out.put(number, results);
            has_room.notify_all();
            let out = has_room.wait_while(out, |out| out.is_full());
            if out.unwrap_or_else(PoisonError::into_inner).stopped {
                break;
            }
        }
    };
    let language = Language::current();
    std::thread::scope(|scope| {
        for _ in 1..jobs {
            // With fewer threads than asked for, the work still gets done.
            let _ = std::thread::Builder::new()
                .stack_size(STACK_SIZE)
                .spawn_scoped(scope, move || language.during(worker));
        }
        worker();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_an_endless_stream_can_be_stopped() {
        let mut seen = Vec::new();
        run(
            4,
            0_u64..,
            |n| n * 2,
            |chunk| {
                seen.extend(chunk);
                if seen.len() < 5000 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        assert!(seen.len() >= 5000 && seen.iter().zip(0..).all(|(&result, n)| result == n * 2));
    }
}
