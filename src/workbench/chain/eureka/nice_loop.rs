//! Reads nice loop notation, in which each link between two cells carries its digit.
//!
//! ```text
//! XY-Chain: 2 2- r4c1 -8- r6c1 -4- r6c9 -6- r3c9 -2 => r4c9<>2
//! X-Chain: 4 r9c7 =4= r6c7 -4- r6c4 =4= r1c4
//! ```
//!
//! Where the digit changes in a cell, the link inside that cell is left unwritten.

use super::{Claim, EurekaError, Parsed, Parser};
use crate::grid::{Cells, Digit};
use crate::step::Strength;

/// Is there a `-1-` or `=1=` before a cell? Eureka has none.
pub(super) fn has_labeled_link(symbols: impl Iterator<Item = char>) -> bool {
    let symbols = Vec::from_iter(symbols.filter(|&it| !it.is_whitespace() && it != '['));
    let is_link = |four: &[char]| matches!(*four, [one @ ('-' | '='), '1'..='9', other, 'r' | 'R'] if one == other);
    symbols.windows(4).any(is_link)
}

impl Parser {
    pub(super) fn nice_loop(&mut self) -> Parsed<()> {
        // The digits that it is about may come first, and then the `2-` of an open end.
        let mut incoming = None;
        while let Some(symbol) = self.peek(0).filter(|symbol| !symbol.is_alphabetic()) {
            let end = Digit::from_char(symbol).filter(|_| self.peek(1) == Some('-'));
            incoming = end.map(|digit| (Strength::Weak, digit)).or(incoming);
            self.at += 1;
        }

        let mut start = None;
        loop {
            let place = self.place();
            let cells = self.cells()?;
            if let Some((strength, digit)) = incoming {
                self.add(place, cells, digit, strength)?;
            }
            // A loop that comes back to a cell with two candidates goes on through it.
            let outgoing = self.labeled_link().or_else(|| {
                let (first, link) = start?;
                let is_bivalue = self.chain.position().digits_in(cells).len() == 2;
                let is_due = self.chain.due() == Some(Strength::Strong);
                (first == cells && is_bivalue && is_due).then_some(link)
            });
            let Some((strength, digit)) = outgoing else {
                return Ok(());
            };
            if incoming.is_none_or(|(_, other)| other != digit) {
                let inside = self.chain.due().unwrap_or(match strength {
                    Strength::Weak => Strength::Strong,
                    _ => Strength::Weak,
                });
                self.add(place, cells, digit, inside)?;
            }
            if !self.sees("r") {
                return Ok(());
            }
            start = start.or(Some((cells, (strength, digit))));
            incoming = outgoing;
        }
    }

    /// `-1-` or `=1=`, or the `-1` of an open end.
    fn labeled_link(&mut self) -> Option<(Strength, Digit)> {
        let digit = self.peek(1).and_then(Digit::from_char)?;
        let sign = self.peek(0);
        let strength = self.strength()?;
        self.at += 1;
        self.at += usize::from(self.peek(0) == sign && !self.sees("=>"));
        Some((strength, digit))
    }

    fn add(&mut self, place: usize, cells: Cells, digit: Digit, link: Strength) -> Parsed<()> {
        let claim = Claim::new(self.chain.position(), cells, digit.into());
        let joined = claim.and_then(|claim| self.chain.join(claim, link, None));
        joined.map_err(|cause| EurekaError::FalseLink { place, cause })
    }
}
