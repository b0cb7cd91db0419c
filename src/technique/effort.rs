//! A limit on search that counts work, not time, so that results repeat on any machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that another thread raises to stop a search.
pub(crate) type Cancel = Arc<AtomicBool>;

/// Work left, in units of about a nanosecond on a laptop.
#[derive(Clone, Debug)]
pub(crate) struct Effort {
    left: u64,
    cancel: Option<Cancel>,
}

impl Effort {
    pub const fn milliseconds(about: u64) -> Self {
        Self {
            left: about * 1_000_000,
            cancel: None,
        }
    }

    pub fn until(self, cancel: &Cancel) -> Self {
        Self {
            cancel: Some(Arc::clone(cancel)),
            ..self
        }
    }

    pub fn spend(&mut self, units: u64) {
        self.left = self.left.saturating_sub(units);
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
            || self
                .cancel
                .as_ref()
                .is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::milliseconds(10_000)
    }
}
