//! The editor's undo and redo.

use std::mem;

use crate::game::Draft;

#[derive(Default)]
pub(super) struct History {
    earlier: Vec<Draft>,
    later: Vec<Draft>,
}

impl History {
    /// Keeps the draft as it was before a change.
    pub fn add(&mut self, before: Draft) {
        self.earlier.push(before);
        self.later.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self, draft: &mut Draft) {
        if let Some(earlier) = self.earlier.pop() {
            self.later.push(mem::replace(draft, earlier));
        }
    }

    pub fn redo(&mut self, draft: &mut Draft) {
        if let Some(later) = self.later.pop() {
            self.earlier.push(mem::replace(draft, later));
        }
    }
}
