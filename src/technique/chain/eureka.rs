//! Eureka, the forums' notation for chains: `(1=2)r1c1-(2)r1c5=(2-3)r4c5=(3)r4c9`.
//!
//! `=` is a strong link and `-` a weak one. Eureka has no signs for sums and fish, so such a link names its reason
//! in brackets, and `~` denies a digit: `(~1)r9c3=[sum(r9c34)=9]=(8)r9c4`.

use super::link::{Node, StrongLink, StrongLinkReason};
use crate::grid::Cells;
use crate::rules::Source;
use crate::step::notation;
use crate::technique::Analysis;

const WEAK: &str = "-";
const STRONG: &str = "=";

/// A line being written. Digits that follow each other in one cell share its name.
pub(in crate::technique) struct Eureka<'a> {
    analysis: &'a Analysis<'a>,
    terms: Vec<Term>,
}

struct Term {
    /// The sign that links it to the term before.
    sign: String,
    digits: String,
    cells: Cells,
    /// It is one plain candidate, so the next digit in the same cell can share its brackets.
    is_open: bool,
}

impl<'a> Eureka<'a> {
    pub fn new(analysis: &'a Analysis<'a>) -> Self {
        Self {
            analysis,
            terms: Vec::new(),
        }
    }

    /// Adds a node, weakly linked to what came before.
    pub fn node(&mut self, node: Node) {
        self.add(WEAK, node);
    }

    /// Adds a strong link, weakly linked to what came before.
    pub fn link(&mut self, link: &StrongLink) {
        let StrongLink { off, on, reason } = *link;
        if let StrongLinkReason::Als(cells) = reason {
            // The digit that the set passes on comes last.
            let others = self.analysis.position.digits_in(cells) - off.digit - on.digit;
            self.terms.push(Term {
                sign: WEAK.to_owned(),
                digits: format!("{}={}{}", off.digit, others.compact(), on.digit),
                cells,
                is_open: false,
            });
            return;
        }
        let sign = match (reason, link.relation(self.analysis)) {
            (_, Some(relation)) => format!("=[{}]=", notation::sum(&relation.sum)),
            (StrongLinkReason::Fish { lines, .. }, _) => {
                format!("=[fish {}]=", notation::houses(lines))
            }
            (StrongLinkReason::Pair(Source::Clue(place)), _) => {
                format!("=[{}]=", self.analysis.position.clues()[place].kind.id())
            }
            (StrongLinkReason::Pair(Source::Neighbors), _) => "=[neighbors]=".to_owned(),
            _ => STRONG.to_owned(),
        };
        self.node(off);
        self.add(&sign, on);
    }

    pub fn finish(self) -> String {
        let mut line = String::new();
        for term in &self.terms {
            if !line.is_empty() {
                line += &term.sign;
            }
            line += &format!("({}){}", term.digits, notation::cells(term.cells));
        }
        line
    }

    fn add(&mut self, sign: &str, node: Node) {
        let is_plain = node.only().is_some();
        if let Some(last) = self.terms.last_mut()
            && last.is_open
            && is_plain
            && sign == WEAK
            && last.cells == node.cells
        {
            last.digits += &format!("-{}", node.digit);
            last.is_open = false;
            return;
        }
        let denial = if node.is_denial { "~" } else { "" };
        self.terms.push(Term {
            sign: sign.to_owned(),
            digits: format!("{denial}{}", node.digit),
            cells: node.cells,
            is_open: is_plain,
        });
    }
}
