//! The effects of many steps merged into one, for rating and other searches whose steps nobody reads.

use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::step::Effect;

/// The conclusions of many steps together.
#[derive(Default)]
pub(super) struct EffectBatch {
    placed: Candidates,
    rest: Effect,
}

impl EffectBatch {
    pub fn add(&mut self, effect: &Effect) {
        if let Some(candidate) = effect.place {
            self.placed.insert(candidate);
        }
        self.rest.absorb(effect);
    }

    pub fn add_placements(&mut self, placed: &Candidates) {
        self.placed |= *placed;
    }

    pub fn apply(&self, position: &mut Position) {
        if !self.rest.is_empty() {
            self.rest.apply(position);
        }
        if !self.placed.is_empty() {
            position.place_all(&self.placed);
        }
    }
}
