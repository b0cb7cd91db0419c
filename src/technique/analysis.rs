//! A position, with a cache for the data that finders derive from it.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use crate::puzzle::Position;

/// Something that several finders need, such as links or almost locked sets.
pub(super) trait Derived: 'static {
    /// True if it depends only on the rules and the placed digits, so that it stays valid until a digit is placed.
    const IS_LASTING: bool = false;

    fn derive(analysis: &Analysis) -> Self;
}

/// At most one thing of each type.
#[derive(Default)]
struct TypeMap(RefCell<Vec<Rc<dyn Any>>>);

impl TypeMap {
    fn get<T: Derived>(&self, analysis: &Analysis) -> Rc<T> {
        let known = self.0.borrow().iter().find(|item| item.is::<T>()).cloned();
        if let Some(Ok(known)) = known.map(Rc::downcast) {
            return known;
        }
        let item = Rc::new(T::derive(analysis));
        self.0.borrow_mut().push(item.clone());
        item
    }

    /// The cache for [lasting](Derived::IS_LASTING) data. A search goes through many positions between one placed digit
    /// and the next, so each thread keeps this cache for the grid that it saw last.
    fn lasting(position: &Position) -> Rc<Self> {
        thread_local! {
            static LATEST: RefCell<Option<(Position, Rc<TypeMap>)>> = const { RefCell::new(None) };
        }
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|(earlier, _)| !earlier.has_same_digits(position));
            let (_, cache) = latest.get_or_insert_with(|| (position.clone(), Rc::default()));
            Rc::clone(cache)
        })
    }
}

pub(super) struct Analysis<'a> {
    pub position: &'a Position,
    cache: TypeMap,
}

impl<'a> Analysis<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            cache: TypeMap::default(),
        }
    }

    /// Works `T` out on the first call, and remembers it.
    pub fn get<T: Derived>(&self) -> Rc<T> {
        if T::IS_LASTING {
            TypeMap::lasting(self.position).get(self)
        } else {
            self.cache.get(self)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Values;
    use crate::puzzle::Puzzle;

    /// How many cells were empty.
    struct Empties(usize);

    impl Derived for Empties {
        const IS_LASTING: bool = true;

        fn derive(analysis: &Analysis) -> Self {
            Self(analysis.position.empty().len())
        }
    }

    #[test]
    fn what_lasts_is_kept_until_a_digit_is_placed() {
        let mut position = Position::new(&Puzzle::classic(Values::default()));
        let get = |position: &Position| Analysis::new(position).get::<Empties>();
        let before = get(&position);
        let mut candidates = position.candidates().iter();
        position.remove(&candidates.next().unwrap().into());
        assert!(Rc::ptr_eq(&before, &get(&position)));
        position.place(candidates.next().unwrap());
        assert_eq!((before.0, get(&position).0), (81, 80));
    }
}
