//! Works through a stream on several threads, and hands over the results in order.

use std::collections::BTreeMap;
use std::iter::Fuse;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Items are taken in lots that grow until one takes about this long, so that locking costs nothing.
const LOT_TIME: Duration = Duration::from_millis(2);
const LARGEST_LOT: usize = 256;
/// How many lots may wait behind a slow one. This bounds memory.
const MOST_AHEAD: usize = 64;
/// In bytes: as much as the main thread usually has, since it does the same work.
const STACK_SIZE: usize = 8 << 20;

/// The items that no thread has taken yet.
struct InputQueue<I> {
    items: Fuse<I>,
    lots_taken: usize,
}

impl<I: Iterator> InputQueue<I> {
    /// A lot of up to `size` items, with its number.
    fn take(&mut self, size: usize) -> Option<(usize, Vec<I::Item>)> {
        let mut lot = Vec::with_capacity(size);
        lot.push(self.items.next()?);
        while lot.len() < size && self.items.size_hint().0 > 0 {
            lot.extend(self.items.next());
        }
        let number = self.lots_taken;
        self.lots_taken += 1;
        Some((number, lot))
    }
}

/// The results that wait for those of earlier lots.
struct OutputQueue<R, F> {
    /// The number of the lot to deliver next.
    next: usize,
    waiting: BTreeMap<usize, Vec<R>>,
    deliver: F,
    stopped: bool,
}

impl<R, F: FnMut(Vec<R>) -> ControlFlow<()>> OutputQueue<R, F> {
    /// Adds the results of a lot, and delivers all that are now due.
    fn put(&mut self, number: usize, results: Vec<R>) {
        self.waiting.insert(number, results);
        while !self.stopped
            && let Some(results) = self.waiting.remove(&self.next)
        {
            self.stopped = (self.deliver)(results).is_break();
            self.next += 1;
        }
    }

    fn is_crowded(&self) -> bool {
        !self.stopped && self.waiting.len() > MOST_AHEAD
    }
}

/// The size for the next lot, after one of `size` items took `time`.
fn resized(size: usize, time: Duration) -> usize {
    if time < LOT_TIME {
        LARGEST_LOT.min(size * 2)
    } else {
        size.div_ceil(2)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops the other threads when one ends by panicking, as they would wait for its lot forever.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.0)();
        }
    }
}

/// A lot ends early where the lower `size_hint` of `items` is 0, which says that the next item may be a while.
pub(super) fn run<T, R: Send>(
    jobs: usize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    deliver: impl FnMut(Vec<R>) -> ControlFlow<()> + Send,
) {
    let inbox = Mutex::new(InputQueue {
        items: items.fuse(),
        lots_taken: 0,
    });
    let outbox = Mutex::new(OutputQueue {
        next: 0,
        waiting: BTreeMap::new(),
        deliver,
        stopped: false,
    });
    let room = Condvar::new();
    // A closure, so that the inbox is unlocked before the work starts.
    let take = |size| lock(&inbox).take(size);
    let worker = || {
        let _guard = OnPanic(|| {
            lock(&outbox).stopped = true;
            room.notify_all();
        });
        let mut size = 1;
        while let Some((number, lot)) = take(size) {
            let started = Instant::now();
            let results = lot.into_iter().map(&work).collect();
            size = resized(size, started.elapsed());

            let mut out = lock(&outbox);
            out.put(number, results);
            room.notify_all();
            let out = room.wait_while(out, |out| out.is_crowded());
            if out.unwrap_or_else(PoisonError::into_inner).stopped {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..jobs {
            // With fewer threads than asked for, the work still gets done.
            let _ = std::thread::Builder::new()
                .stack_size(STACK_SIZE)
                .spawn_scoped(scope, worker);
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
            |lot| {
                seen.extend(lot);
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
