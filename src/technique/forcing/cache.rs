//! Caches how each constraint narrows given candidates. A search meets the same ones again and again, and so does the
//! search of the next position.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use super::constraint::Constraint;
use super::sums;
use crate::puzzle::Findings;
use crate::rules::sum::{Narrowed, Options};
use crate::technique::cost;
use crate::technique::{Analysis, Derived};

/// The table has 2^16 slots. A newer result replaces an older one with the same hash.
const SLOT_BITS: u32 = 16;
/// 2^64 over the golden ratio: a product with it has well-mixed top bits.
const HASH_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
/// The bits of one cell's options.
const BITS_PER_CELL: u32 = 9;

/// About one look-up in this many misses. Each is charged its share, since effort must not depend on what
/// earlier searches have left here.
const LOOK_UPS_PER_MISS: u64 = 4;

#[derive(Clone, Copy)]
struct CacheSlot {
    rule: u16,
    options: Options,
    narrowed: Option<Narrowed>,
}

/// It holds for all positions with the same digits and findings, whatever their candidates.
pub(super) struct Cache {
    pub constraints: Arc<[Constraint]>,
    findings: Findings,
    slots: Vec<Cell<Option<CacheSlot>>>,
}

#[derive(Default)]
struct LatestCache(RefCell<Option<Rc<Cache>>>);

impl Derived for LatestCache {
    const IS_LASTING: bool = true;

    fn derive(_: &Analysis) -> Self {
        Self::default()
    }
}

impl Cache {
    pub fn of(analysis: &Analysis) -> Rc<Self> {
        let latest = analysis.get::<LatestCache>();
        let mut latest = latest.0.borrow_mut();
        latest.take_if(|cache| cache.findings != *analysis.position.findings());
        Rc::clone(latest.get_or_insert_with(|| Rc::new(Self::new(analysis))))
    }

    fn new(analysis: &Analysis) -> Self {
        let position = analysis.position;
        let constraints = sums::constraints(position);
        let slots = if constraints.is_empty() {
            0
        } else {
            1 << SLOT_BITS
        };
        Self {
            constraints: constraints.into(),
            findings: position.findings().clone(),
            slots: vec![Cell::new(None); slots],
        }
    }

    /// What the rule with this `number` leaves of `options`, adding its effort to `work`.
    pub fn narrow(&self, number: usize, options: Options, work: &mut u64) -> Option<Narrowed> {
        let rule = &self.constraints[number];
        let slot = &self.slots[slot_index(number, &options)];
        *work += cost::FORCING_CACHE_LOOK_UP + narrowing_cost(rule) / LOOK_UPS_PER_MISS;
        if let Some(known) = slot.get()
            && usize::from(known.rule) == number
            && known.options == options
        {
            return known.narrowed;
        }
        let narrowed = rule.equation.narrow(options);
        slot.set(u16::try_from(number).ok().map(|rule| CacheSlot {
            rule,
            options,
            narrowed,
        }));
        narrowed
    }
}

/// The effort of working out what a rule leaves of some options.
pub(super) fn narrowing_cost(rule: &Constraint) -> u64 {
    cost::FORCING_CONSTRAINT_CELL * rule.equation.cells.len() as u64
        + rule.sum().map_or(cost::FORCING_CLUE, |_| 0)
}

fn slot_index(number: usize, options: &Options) -> usize {
    let mut key = number as u64;
    for digits in options {
        key = key.rotate_left(BITS_PER_CELL) ^ u64::from(digits.bits());
    }
    (key.wrapping_mul(HASH_MULTIPLIER) >> (u64::BITS - SLOT_BITS)) as usize
}
