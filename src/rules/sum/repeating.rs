//! Sums whose digits may repeat, worked out with sets of totals: bit `t` stands for the total `t`.
//!
//! The cells are taken in cliques of up to three that see each other. A forward pass finds the totals that the cliques
//! so far can make, and a backward pass keeps the digits that lead on to the target. Cells of different cliques may
//! repeat a digit here even if they see each other, so it may keep a false candidate, but never drops a true one.

use super::fills::{Options, only_if};
use crate::grid::Digits;

/// Larger cliques cost more to work out than their few extra removals are worth.
pub(super) const LARGEST_CLIQUE: usize = 3;

type CliqueDigits = [Digits; LARGEST_CLIQUE];

/// A run of a sum's cells that all see each other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clique {
    pub size: usize,
    /// Its digits are then mirrored, which keeps every total positive.
    pub is_subtracted: bool,
}

impl Clique {
    fn counted(self, digits: Digits) -> Digits {
        if self.is_subtracted {
            digits.mirrored()
        } else {
            digits
        }
    }
}

/// Keeps the options with which the cliques can make `target`; `None` if they cannot.
pub(super) fn narrow(cliques: &[Clique], target: i32, options: Options) -> Option<Options> {
    let mut members = [CliqueDigits::default(); 9];
    // At `n`, the totals that the first `n` cliques can make.
    let mut earlier = [1_u128; 10];
    let mut start = 0;
    for (n, clique) in cliques.iter().enumerate() {
        for (member, &digits) in members[n]
            .iter_mut()
            .zip(&options[start..start + clique.size])
        {
            *member = clique.counted(digits);
        }
        let own = totals(&members[n][..clique.size]);
        earlier[n + 1] = each(own).fold(0, |all, total| all | earlier[n] << total);
        start += clique.size;
    }

    let mut wanted = earlier[cliques.len()] & 1_u128.checked_shl(u32::try_from(target).ok()?)?;
    let mut kept = Options::default();
    for (n, clique) in cliques.iter().enumerate().rev() {
        let members = &members[n][..clique.size];
        let mut useful = 0;
        let mut left = 0;
        for total in each(totals(members)) {
            let from = earlier[n] & wanted >> total;
            useful |= u32::from(from != 0) << total;
            left |= from;
        }
        wanted = left;
        start -= clique.size;
        let slots = &mut kept[start..start + clique.size];
        for (slot, digits) in slots.iter_mut().zip(supports(members, useful)) {
            *slot = clique.counted(digits);
        }
    }
    (wanted != 0).then_some(kept)
}

/// Is there room for every digit, with enough cells undecided to bridge the gaps between totals?
pub(super) fn is_slack(cliques: &[Clique], target: i32, options: &Options) -> bool {
    let mut least = 0;
    let mut most = 0;
    let mut widest = 0;
    let mut undecided = 0;
    let mut cells = options.iter();
    for clique in cliques {
        for digits in cells.by_ref().take(clique.size) {
            let (low, high) = match digits.range() {
                (low, high) if clique.is_subtracted => (10 - high, 10 - low),
                range => range,
            };
            least += low;
            most += high;
            widest = widest.max(high - low);
            undecided += i32::from(low < high);
        }
    }
    undecided > 2 && (target - least).min(most - target) > widest
}

/// The totals that a clique can make.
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

/// The digits with which each member of a clique helps to make one of `totals`.
fn supports(members: &[Digits], totals: u32) -> CliqueDigits {
    match *members {
        [only] => [support_of_one(only, totals), Digits::NONE, Digits::NONE],
        [first, last] => {
            let [firsts, lasts] = supports_of_two(first, last, totals);
            [firsts, lasts, Digits::NONE]
        }
        [first, second, last] => {
            let mut kept = CliqueDigits::default();
            for digit in first {
                let [seconds, lasts] =
                    supports_of_two(second - digit, last - digit, totals >> digit.value());
                kept[0] |= only_if(digit, !lasts.is_empty());
                kept[1] |= seconds;
                kept[2] |= lasts;
            }
            kept
        }
        _ => CliqueDigits::default(),
    }
}

fn support_of_one(options: Digits, totals: u32) -> Digits {
    options & Digits::from_bits((totals >> 1) as u16)
}

fn supports_of_two(first: Digits, last: Digits, totals: u32) -> [Digits; 2] {
    let mut kept = [Digits::NONE; 2];
    for digit in first {
        let fitting = support_of_one(last - digit, totals >> digit.value());
        kept[0] |= only_if(digit, !fitting.is_empty());
        kept[1] |= fitting;
    }
    kept
}

fn each(mut totals: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let total = (totals != 0).then(|| totals.trailing_zeros())?;
        totals &= totals - 1;
        Some(total)
    })
}
