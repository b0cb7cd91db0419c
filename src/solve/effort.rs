//! A limit on search that counts work, not time, so that results repeat on any machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};

/// A flag that another thread raises to stop a search.
pub(crate) type Cancel = Arc<AtomicBool>;

const MILLISECOND: u64 = 1_000_000;
/// In milliseconds: only the very hardest puzzles need more.
const AMPLE: u64 = 10_000;

/// An allowance of work, in units of about a nanosecond on a laptop.
#[derive(Clone, Debug)]
pub(crate) struct Effort {
    limit: u64,
    spent: u64,
    cancel: Option<Cancel>,
    /// What is left of a total that this allowance shares with all those renewed from it.
    shared: Option<Arc<AtomicI64>>,
}

impl Effort {
    pub const fn milliseconds(about: u64) -> Self {
        Self {
            limit: about * MILLISECOND,
            spent: 0,
            cancel: None,
            shared: None,
        }
    }

    /// Makes its limit apply to the combined work of all allowances that are renewed from it.
    pub fn shared(self) -> Self {
        Self {
            shared: Some(Arc::new(AtomicI64::new(self.limit as i64))),
            ..self
        }
    }

    pub fn until(self, cancel: &Cancel) -> Self {
        Self {
            cancel: Some(Arc::clone(cancel)),
            ..self
        }
    }

    /// A fresh allowance with the same cancel flag and shared total.
    pub fn renewed(&self, milliseconds: u64) -> Self {
        Self {
            cancel: self.cancel.clone(),
            shared: self.shared.clone(),
            ..Self::milliseconds(milliseconds)
        }
    }

    pub fn spend(&mut self, units: u64) {
        self.spent = self.spent.saturating_add(units);
        if let Some(left) = &self.shared {
            left.fetch_sub(units as i64, Ordering::Relaxed);
        }
    }

    /// Counts the work done under another allowance against this one too.
    pub fn charge(&mut self, other: &Self) {
        self.spent = self.spent.saturating_add(other.spent);
    }

    pub fn milliseconds_left(&self) -> u64 {
        self.limit.saturating_sub(self.spent) / MILLISECOND
    }

    pub fn milliseconds_spent(&self) -> u64 {
        self.spent / MILLISECOND
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn has_spent(&self, milliseconds: u64) -> bool {
        self.spent >= milliseconds * MILLISECOND
    }

    pub fn is_spent(&self) -> bool {
        let is_canceled = |cancel: &Cancel| cancel.load(Ordering::Relaxed);
        let is_used_up = |left: &Arc<AtomicI64>| left.load(Ordering::Relaxed) <= 0;
        self.spent >= self.limit
            || self.cancel.as_ref().is_some_and(is_canceled)
            || self.shared.as_ref().is_some_and(is_used_up)
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::milliseconds(AMPLE)
    }
}
