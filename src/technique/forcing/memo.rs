//! Remembers what rules made of the options that they were last given: a search meets the same ones again and again.

use super::rule::{Narrowed, Options, Rule};

const SLOT_BITS: u32 = 13;

/// Effort for a look-up, and for each cell of a rule that has to be worked out.
const LOOK_UP_COST: u64 = 40;
pub(super) const CELL_COST: u64 = 80;

#[derive(Clone, Copy)]
struct Slot {
    rule: u8,
    options: Options,
    narrowed: Option<Narrowed>,
}

pub(super) struct Memo(Vec<Option<Slot>>);

impl Memo {
    pub fn new(rules: &[Rule]) -> Self {
        Self(vec![
            None;
            if rules.is_empty() { 0 } else { 1 << SLOT_BITS }
        ])
    }

    /// [`Rule::narrow`] for the rule with this `number`, adding its effort to `work`.
    pub fn narrow(
        &mut self,
        number: u8,
        rule: &Rule,
        options: Options,
        work: &mut u64,
    ) -> Option<Narrowed> {
        let mixed = options.iter().fold(u64::from(number), |key, digits| {
            key.rotate_left(9) ^ u64::from(digits.bits())
        });
        let slot =
            &mut self.0[(mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SLOT_BITS)) as usize];
        *work += LOOK_UP_COST;
        match slot {
            Some(known) if known.rule == number && known.options == options => known.narrowed,
            _ => {
                *work += CELL_COST * rule.cells.len() as u64;
                slot.insert(Slot {
                    rule: number,
                    options,
                    narrowed: rule.narrow(options),
                })
                .narrowed
            }
        }
    }
}
