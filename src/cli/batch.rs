//! Works through a stream on several threads, and hands over the results in order.

use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use std::collections::BTreeMap;

/// Items are taken in lots that grow until one takes about this long, so that locking costs nothing.
const LOT_TIME: Duration = Duration::from_millis(2);
const LARGEST_LOT: usize = 256;
/// How many lots may wait behind a slow one. This bounds memory.
const MOST_AHEAD: usize = 64;

struct Outbox<R, F> {
    next: usize,
    waiting: BTreeMap<usize, Vec<R>>,
    deliver: F,
    stopped: bool,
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
    let inbox = Mutex::new((items.fuse(), 0));
    let outbox = Mutex::new(Outbox {
        next: 0,
        waiting: BTreeMap::new(),
        deliver,
        stopped: false,
    });
    let room = Condvar::new();
    let take = |size: usize| {
        let (items, taken) = &mut *lock(&inbox);
        let mut lot = Vec::with_capacity(size);
        lot.push(items.next()?);
        while lot.len() < size && items.size_hint().0 > 0 {
            lot.extend(items.next());
        }
        *taken += 1;
        Some((*taken - 1, lot))
    };
    let worker = || {
        let _guard = OnPanic(|| {
            lock(&outbox).stopped = true;
            room.notify_all();
        });
        let mut size = 1;
        while let Some((number, lot)) = take(size) {
            let started = Instant::now();
            let results = lot.into_iter().map(&work).collect();
            size = if started.elapsed() < LOT_TIME {
                LARGEST_LOT.min(size * 2)
            } else {
                size.div_ceil(2)
            };
            let mut guard = lock(&outbox);
            let out = &mut *guard;
            out.waiting.insert(number, results);
            while !out.stopped
                && let Some(results) = out.waiting.remove(&out.next)
            {
                out.stopped = (out.deliver)(results).is_break();
                out.next += 1;
            }
            room.notify_all();
            let crowded = |out: &mut Outbox<_, _>| !out.stopped && out.waiting.len() > MOST_AHEAD;
            if room
                .wait_while(guard, crowded)
                .unwrap_or_else(PoisonError::into_inner)
                .stopped
            {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..jobs {
            // With fewer threads than asked for, the work still gets done.
            let _ = std::thread::Builder::new()
                .stack_size(8 << 20)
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
