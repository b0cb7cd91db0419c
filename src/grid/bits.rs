//! A macro that defines bit sets, used for sets of cells, digits and houses.

/// Defines `$Set`, a `Copy` set of `$Item`, which must have `index` and `from_index`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $Set:ident of $Item:ident in $Bits:ty, $count:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $Set($Bits);

        #[allow(dead_code, reason = "not every set uses every method")]
        impl $Set {
            pub const NONE: Self = Self(0);
            pub const ALL: Self = Self(<$Bits>::MAX >> (<$Bits>::BITS - $count));

            pub const fn from_bits(bits: $Bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            pub const fn bits(self) -> $Bits {
                self.0
            }

            pub const fn of(item: $Item) -> Self {
                Self(1 << item.index())
            }

            pub const fn len(self) -> usize {
                if $count <= 9 {
                    $crate::grid::bits::SMALL_LENGTHS[self.0 as usize & 511] as usize
                } else {
                    self.0.count_ones() as usize
                }
            }

            /// Does the set have at most `count` members? For a small constant this is faster than `len`.
            pub fn has_at_most(self, count: usize) -> bool {
                (0..count).fold(self, |set, _| set.rest()).is_empty()
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn contains(self, item: $Item) -> bool {
                self.0 >> item.index() & 1 != 0
            }

            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub fn insert(&mut self, item: $Item) {
                *self |= item;
            }

            pub fn remove(&mut self, item: $Item) {
                *self -= item;
            }

            pub fn first(self) -> Option<$Item> {
                (self.0 != 0).then(|| $Item::from_index(self.0.trailing_zeros() as usize))
            }

            pub fn last(self) -> Option<$Item> {
                self.0.checked_ilog2().map(|index| $Item::from_index(index as usize))
            }

            /// The member of a set of exactly one.
            pub fn only(self) -> Option<$Item> {
                if self.rest().is_empty() { self.first() } else { None }
            }

            /// The members of a set of exactly two, in order.
            pub fn pair(self) -> Option<($Item, $Item)> {
                let second = self.rest().only()?;
                Some((self.first()?, second))
            }

            /// All but the first member.
            pub const fn rest(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }

            /// The members that come after `item`.
            pub const fn after(self, item: $Item) -> Self {
                Self(self.0 & (!1 << item.index()))
            }

            pub fn iter(self) -> $crate::grid::bits::Members<Self> {
                $crate::grid::bits::Members(self)
            }

            /// The members that pass `test`.
            pub fn filter(self, mut test: impl FnMut($Item) -> bool) -> Self {
                self.iter().filter(|&item| test(item)).collect()
            }

            /// Every subset of `size` members.
            pub fn subsets(self, size: usize) -> impl Iterator<Item = Self> {
                let lowest = move |count: usize| self.iter().take(count).collect::<Self>().0;
                let first = (size <= self.len()).then(|| lowest(size));
                std::iter::successors(first, move |&bits| {
                    // Steps to the next subset as in counting in binary, with the carry passing through the bits of
                    // non-members.
                    let carried = (bits | !self.0).wrapping_add(bits & bits.wrapping_neg()) & self.0;
                    (carried != 0).then(|| carried | lowest(size - carried.count_ones() as usize))
                })
                .map(Self)
            }
        }

        impl Iterator for $crate::grid::bits::Members<$Set> {
            type Item = $Item;

            fn next(&mut self) -> Option<$Item> {
                let first = self.0.first()?;
                self.0 = self.0.rest();
                Some(first)
            }
        }

        impl IntoIterator for $Set {
            type Item = $Item;
            type IntoIter = $crate::grid::bits::Members<$Set>;

            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl From<$Item> for $Set {
            fn from(item: $Item) -> Self {
                Self::of(item)
            }
        }

        /// Collects members, or the union of sets.
        impl<T: Into<$Set>> FromIterator<T> for $Set {
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, |set, item| set | item)
            }
        }

        impl std::ops::Not for $Set {
            type Output = Self;

            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl std::fmt::Debug for $Set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!(@op $Set, BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
        bit_set!(@op $Set, BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
        bit_set!(@op $Set, BitXor, bitxor, BitXorAssign, bitxor_assign, |a, b| a ^ b);
        bit_set!(@op $Set, Sub, sub, SubAssign, sub_assign, |a, b| a & !b);
    };
    (@op $Set:ident, $Op:ident, $op:ident, $Assign:ident, $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<$Set>> std::ops::$Op<T> for $Set {
            type Output = Self;

            fn $op(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<$Set>> std::ops::$Assign<T> for $Set {
            fn $assign(&mut self, other: T) {
                *self = std::ops::$Op::$op(*self, other);
            }
        }
    };
}

pub(super) use bit_set;

/// The length of every set of up to nine members. A portable build has no instruction that counts bits.
pub(super) const SMALL_LENGTHS: [u8; 512] = {
    let mut lengths = [0; 512];
    let mut bits = 0_usize;
    while bits < 512 {
        lengths[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    lengths
};

/// An iterator over a set's members, in order.
#[derive(Clone)]
pub(crate) struct Members<Set>(pub(super) Set);

#[cfg(test)]
mod tests {
    use crate::grid::{Cells, Digits};

    #[test]
    fn subsets_come_once_each() {
        let digits = Digits::parse("1469").unwrap();
        let pairs: Vec<_> = digits.subsets(2).map(Digits::compact).collect();
        assert_eq!(pairs, ["14", "16", "46", "19", "49", "69"]);
        assert_eq!(digits.subsets(0).count(), 1);
        assert_eq!(digits.subsets(4).count(), 1);
        assert_eq!(digits.subsets(5).count(), 0);
        assert_eq!(Cells::ALL.subsets(2).count(), 81 * 80 / 2);
    }

    #[test]
    fn only_and_pair_need_the_exact_size() {
        let set = |text| Digits::parse(text).unwrap();
        assert_eq!(set("3").only(), set("3").first());
        assert_eq!(set("34").only(), None);
        assert!(set("34").pair().is_some());
        assert_eq!((set("3").pair(), set("345").pair()), (None, None));
    }
}
