//! Sums whose digits may repeat, worked out with sets of totals: bit `t` stands for the total `t`.

use super::fill::only_if;
use super::rule::Options;
use crate::grid::Digits;

/// Larger groups cost more to work out than their few extra removals are worth.
pub(super) const LARGEST_GROUP: usize = 3;

/// A run of a sum's cells that all see each other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub size: usize,
    /// Each digit then counts as 10 less it, which keeps every total positive.
    pub subtracted: bool,
}

/// Keeps the options with which the groups can make `target`; `None` if they cannot.
pub(super) fn narrow(groups: &[Group], target: i32, options: Options) -> Option<Options> {
    let mut members = [[Digits::NONE; LARGEST_GROUP]; 9];
    let (mut earlier, mut start) = ([1_u128; 10], 0);
    for (n, group) in groups.iter().enumerate() {
        for (member, &digits) in members[n]
            .iter_mut()
            .zip(&options[start..start + group.size])
        {
            *member = group.counted(digits);
        }
        earlier[n + 1] =
            each(totals(&members[n][..group.size])).fold(0, |all, total| all | earlier[n] << total);
        start += group.size;
    }
    let mut wanted = earlier[groups.len()] & 1_u128.checked_shl(u32::try_from(target).ok()?)?;
    let mut kept = Options::default();
    for (n, group) in groups.iter().enumerate().rev() {
        let members = &members[n][..group.size];
        let (mut useful, mut left) = (0, 0);
        for total in each(totals(members)) {
            let from = earlier[n] & wanted >> total;
            (useful, left) = (useful | u32::from(from != 0) << total, left | from);
        }
        (wanted, start) = (left, start - group.size);
        for (slot, digits) in kept[start..]
            .iter_mut()
            .zip(supports(members, useful))
            .take(group.size)
        {
            *slot = group.counted(digits);
        }
    }
    (wanted != 0).then_some(kept)
}

/// Is there room for every digit, with enough cells undecided to bridge the gaps between totals?
pub(super) fn is_slack(groups: &[Group], target: i32, options: &Options) -> bool {
    let (mut least, mut most, mut widest, mut undecided) = (0, 0, 0, 0);
    let mut cells = options.iter();
    for group in groups {
        for digits in cells.by_ref().take(group.size) {
            let (low, high) = (
                digits.bits().trailing_zeros() as i32 + 1,
                16 - digits.bits().leading_zeros() as i32,
            );
            let (low, high) = if group.subtracted {
                (10 - high, 10 - low)
            } else {
                (low, high)
            };
            (least, most, widest, undecided) = (
                least + low,
                most + high,
                widest.max(high - low),
                undecided + i32::from(low < high),
            );
        }
    }
    undecided > 2 && (target - least).min(most - target) > widest
}

impl Group {
    fn counted(self, digits: Digits) -> Digits {
        if self.subtracted {
            Digits::from_bits(digits.bits().reverse_bits() >> 7)
        } else {
            digits
        }
    }
}

/// The totals that a group can make.
fn totals(members: &[Digits]) -> u32 {
    let one = |last: Digits| u32::from(last.bits()) << 1;
    let two = |first: Digits, last: Digits| {
        first
            .iter()
            .fold(0, |all, digit| all | one(last - digit) << digit.value())
    };
    match *members {
        [only] => one(only),
        [first, last] => two(first, last),
        [first, second, last] => first.iter().fold(0, |all, digit| {
            all | two(second - digit, last - digit) << digit.value()
        }),
        _ => 0,
    }
}

/// The digits with which each member of a group helps to make one of `totals`.
fn supports(members: &[Digits], totals: u32) -> [Digits; LARGEST_GROUP] {
    let one = |last: Digits, totals: u32| last & Digits::from_bits((totals >> 1) as u16);
    let two = |first: Digits, last: Digits, totals: u32| {
        first
            .iter()
            .fold((Digits::NONE, Digits::NONE), |(firsts, lasts), digit| {
                let fitting = one(last - digit, totals >> digit.value());
                (
                    firsts | only_if(digit, !fitting.is_empty()),
                    lasts | fitting,
                )
            })
    };
    match *members {
        [only] => [one(only, totals), Digits::NONE, Digits::NONE],
        [first, last] => {
            let (firsts, lasts) = two(first, last, totals);
            [firsts, lasts, Digits::NONE]
        }
        [first, second, last] => {
            first
                .iter()
                .fold(Default::default(), |[firsts, seconds, lasts], digit| {
                    let (second, last) = two(second - digit, last - digit, totals >> digit.value());
                    [
                        firsts | only_if(digit, !last.is_empty()),
                        seconds | second,
                        lasts | last,
                    ]
                })
        }
        _ => Default::default(),
    }
}

fn each(mut totals: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let total = (totals != 0).then(|| totals.trailing_zeros())?;
        totals &= totals - 1;
        Some(total)
    })
}
