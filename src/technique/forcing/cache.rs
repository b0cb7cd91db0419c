//! Remembers what rules made of the options that they were last given: a search meets the same ones again and again,
//! and so does the search of the next position.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use super::constraint::Constraint;
use super::sums;
use crate::puzzle::Findings;
use crate::rules::sum::{Narrowed, Options};
use crate::technique::cost;
use crate::technique::{Analysis, Derived};

/// The table has a slot for each number of so many bits. A newer answer takes the slot of an older.
const SLOT_BITS: u32 = 16;
/// 2^64 over the golden ratio: a product with it has well-mixed top bits.
const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
/// The bits of one cell's options.
const BITS_PER_CELL: u32 = 9;

/// About one look-up in so many has to be worked out. Each is charged its share, since effort must not depend on what
/// earlier searches have left here.
const LOOK_UPS_PER_MISS: u64 = 4;

#[derive(Clone, Copy)]
struct CacheSlot {
    rule: u16,
    options: Options,
    narrowed: Option<Narrowed>,
}

/// The rules of some digits and findings, whatever the candidates.
pub(super) struct Cache {
    pub rules: Arc<[Constraint]>,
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
        let rules = sums::rules(position);
        let slots = if rules.is_empty() { 0 } else { 1 << SLOT_BITS };
        Self {
            rules: rules.into(),
            findings: position.findings().clone(),
            slots: vec![Cell::new(None); slots],
        }
    }

    /// What the rule with this `number` leaves of `options`, adding its effort to `work`.
    pub fn narrow(&self, number: usize, options: Options, work: &mut u64) -> Option<Narrowed> {
        let rule = &self.rules[number];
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
    (key.wrapping_mul(SCATTER) >> (u64::BITS - SLOT_BITS)) as usize
}
