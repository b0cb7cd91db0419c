//! How a technique's steps are rated in one kind of puzzle.

use crate::step::{Rating, Technique};

#[derive(Clone, Copy)]
pub(super) struct Rated {
    pub technique: &'static Technique,
    /// No step rates lower.
    pub floor: Rating,
    /// The rating of every step, whatever its pattern says.
    pub flat: Option<Rating>,
}

impl Rated {
    /// The rating of a step, given the one that its pattern reports, if any.
    pub fn rating(&self, own: Option<Rating>) -> Rating {
        self.flat.or(own).unwrap_or(self.technique.rating)
    }
}
