//! A player's chain as far as it goes, what it removes, and its picture.

use super::claim::Claim;
use super::error::ChainError;
use super::link_check::{LinkReason, Via};
use crate::grid::{Candidates, Cells, Digits};
use crate::puzzle::Position;
use crate::rules::Clue;
use crate::step::{Effect, Frame, Link, Role, Strength, notation};
use crate::technique::Node;
use crate::text::Text;

/// No chain worth following is longer, and drawing one takes time.
const MOST_CLAIMS: usize = 60;

/// Its links are strong and weak by turns.
#[derive(Clone, Debug)]
pub(crate) struct PlayerChain {
    position: Position,
    claims: Vec<Claim>,
    /// The link at index `n` joins claim `n` to the next.
    links: Vec<LinkReason>,
}

impl PlayerChain {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            claims: Vec::new(),
            links: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_empty(&self) -> bool {
        self.claims.is_empty()
    }

    pub fn ends_in(&self, area: Cells) -> bool {
        self.claims.last().is_some_and(|last| last.area == area)
    }

    /// The kind of link that must come next. The first may be either.
    pub fn due(&self) -> Option<Strength> {
        self.links.last().map(|link| match link.strength {
            Strength::Weak => Strength::Strong,
            _ => Strength::Weak,
        })
    }

    /// Joins a claim on by the link that is due.
    pub fn add(&mut self, claim: Claim) -> Result<(), ChainError> {
        match self.due() {
            Some(strength) => self.join(claim, strength, None),
            None => self
                .join(claim.clone(), Strength::Strong, None)
                .or_else(|_| self.join(claim, Strength::Weak, None)),
        }
    }

    pub(super) fn join(
        &mut self,
        mut claim: Claim,
        strength: Strength,
        via: Option<Via>,
    ) -> Result<(), ChainError> {
        if self.due().is_some_and(|due| due != strength) {
            return Err(ChainError::OutOfTurn);
        }
        if self.claims.len() == MOST_CLAIMS {
            return Err(ChainError::TooLong(MOST_CLAIMS));
        }
        if let Some(last) = self.claims.last_mut() {
            if *last == claim {
                return Err(ChainError::Repeated);
            }
            let link = if strength == Strength::Weak {
                let (link, [from, to]) = LinkReason::weak(&self.position, last, &claim)?;
                // Of several digits, the link passes on one.
                last.nodes = vec![from];
                claim.nodes = vec![to];
                link
            } else {
                LinkReason::strong(&self.position, last, &claim, via)?
            };
            self.links.push(link);
        }
        self.claims.push(claim);
        Ok(())
    }

    pub fn pop(&mut self) {
        self.claims.pop();
        self.links.pop();
    }

    /// The candidates that the chain could go on to, and has not been through.
    pub fn onward(&self) -> Candidates {
        let Some(last) = self.claims.last() else {
            return Candidates::NONE;
        };
        let used: Candidates = self.claims.iter().map(Claim::candidates).collect();
        let near = last.area | self.position.common_peers(last.candidates().cells());
        let sums = self
            .position
            .findings()
            .sums
            .iter()
            .filter(|sum| last.area.is_subset(sum.span()));
        let near = sums.fold(near, |near, sum| near | sum.span());
        let clues = self
            .position
            .clues()
            .iter()
            .map(Clue::span)
            .filter(|&span| last.area.is_subset(span));
        let near = near | clues.collect::<Cells>();
        let is_linked = |claim: Claim| match self.due() {
            Some(Strength::Weak) => LinkReason::weak(&self.position, last, &claim).is_ok(),
            _ => LinkReason::strong(&self.position, last, &claim, None).is_ok(),
        };
        (self.position.candidates_in(near) - used)
            .iter()
            .filter(|&next| is_linked(next.into()))
            .collect()
    }

    /// All that follows from any stretch of it that starts and ends with a strong link.
    pub fn effect(&self) -> Effect {
        let strong: Vec<usize> = (0..self.links.len())
            .filter(|&n| self.links[n].strength == Strength::Strong)
            .collect();
        let mut effect = Effect::default();
        for &first in &strong {
            for last in strong.iter().filter(|&&n| n >= first).map(|n| n + 1) {
                let [start, end] = [&self.claims[first], &self.claims[last]];
                effect.remove |= (start.rivals(&self.position) & end.rivals(&self.position))
                    | self.as_loop(first, last);
                effect.remove |= self.as_remote_pair(first, last);
                if let [node] = start.nodes[..]
                    && end.nodes.contains(&node)
                {
                    effect.place = effect.place.or(node.only());
                }
            }
        }
        if let Some(placed) = effect.place {
            effect.remove -= self.position.rivals(placed);
        }
        effect
    }

    /// If a stretch's ends exclude each other, each of its weak links has a true end, and each set uses its other digits.
    fn as_loop(&self, first: usize, last: usize) -> Candidates {
        let position = &self.position;
        let Ok((_, [end, start])) =
            LinkReason::weak(position, &self.claims[last], &self.claims[first])
        else {
            return Candidates::NONE;
        };
        let mut nodes: Vec<Node> = vec![start];
        nodes.extend(
            self.claims[first + 1..last]
                .iter()
                .map(|claim| claim.nodes[0]),
        );
        nodes.push(end);
        let mut victims = start.rivals(position) & end.rivals(position);
        for (link, pair) in self.links[first..last].iter().zip(nodes.windows(2)) {
            if link.strength == Strength::Weak {
                victims |= pair[0].rivals(position) & pair[1].rivals(position);
            } else if let Some(set) = link.set {
                for digit in position.digits_in(set) - pair[0].digit - pair[1].digit {
                    victims[digit] |= Node::within(position, set, digit).seen(position);
                }
            }
        }
        victims
    }

    /// Through cells that all have the same two candidates, a stretch holds for the other digit too.
    fn as_remote_pair(&self, first: usize, last: usize) -> Candidates {
        let position = &self.position;
        let stretch = &self.claims[first..=last];
        let pair = position.digits_in(stretch[0].area);
        let is_such_a_cell = |ends: &[Claim]| {
            let is_whole = ends[0]
                .area
                .only()
                .is_some_and(|cell| position.digits(cell) == pair);
            is_whole && ends[0].area == ends[1].area && !ends.iter().any(Claim::is_denial)
        };
        let cells: Vec<Cells> = stretch.iter().step_by(2).map(|claim| claim.area).collect();
        let differ = |two: &[Cells]| two[0] != two[1] && position.all_differ(two[0] | two[1]);
        if pair.len() != 2
            || !cells.len().is_multiple_of(2)
            || !stretch.chunks(2).all(is_such_a_cell)
            || !cells.windows(2).all(differ)
        {
            return Candidates::NONE;
        }
        position.among(
            position.common_peers(cells[0] | cells[cells.len() - 1]),
            pair,
        )
    }

    /// Each claim, with the kind of link that leads to it and that link's reason.
    pub fn lines(&self) -> impl Iterator<Item = (Option<(Strength, &Text)>, &Claim)> {
        let links = self
            .links
            .iter()
            .map(|link| Some((link.strength, &link.reason)));
        [None].into_iter().chain(links).zip(&self.claims)
    }

    pub fn picture(&self) -> Frame {
        let mut frame = Frame::default();
        for (n, claim) in self.claims.iter().enumerate() {
            // A strong link leads from a false claim to a true one, and a weak link the other way.
            let holds = match (n.checked_sub(1), self.links.first()) {
                (Some(before), _) => self.links[before].strength == Strength::Strong,
                (None, first) => first.is_some_and(|link| link.strength == Strength::Weak),
            };
            frame.mark(
                claim.candidates(),
                if holds != claim.is_denial() {
                    Role::On
                } else {
                    Role::Off
                },
            );
        }
        for (link, pair) in self.links.iter().zip(self.claims.windows(2)) {
            let strength = if pair.iter().any(Claim::is_denial) {
                Strength::Summed
            } else {
                link.strength
            };
            frame.link(Link::new(
                pair[0].candidates(),
                pair[1].candidates(),
                strength,
            ));
        }
        let effect = self.effect();
        frame
            .mark(effect.remove, Role::Removed)
            .mark(Candidates::from_iter(effect.place), Role::Placed);
        frame
    }

    /// In Eureka, with what it removes.
    pub fn notation(&self) -> String {
        let digits = |claim: &Claim| {
            let digits: Digits = claim.candidates().digits();
            format!(
                "{}{}",
                if claim.is_denial() { "~" } else { "" },
                digits.compact()
            )
        };
        let mut line = String::new();
        for (n, claim) in self.claims.iter().enumerate() {
            let next = self.claims.get(n + 1).zip(self.links.get(n));
            if n == 0 || self.claims[n - 1].area != claim.area || self.links[n - 1].via.is_some() {
                line.push('(');
            }
            line += &digits(claim);
            // Claims about the same cells share their name.
            if next.is_none_or(|(next, link)| next.area != claim.area || link.via.is_some()) {
                line += &format!("){}", notation::cells(claim.area));
            }
            line += &match next.map(|(_, link)| (link.strength, link.via)) {
                None => String::new(),
                Some((_, Some(Via::Sum(sum)))) => format!("=[{}]=", notation::sum(&sum)),
                Some((_, Some(Via::Fish(lines)))) => {
                    format!("=[fish {}]=", notation::houses(lines))
                }
                Some((Strength::Weak, _)) => "-".to_owned(),
                Some(_) => "=".to_owned(),
            };
        }
        let effect = self.effect();
        if effect.is_empty() {
            line
        } else {
            format!("{line} => {}", notation::conclusion(&effect))
        }
    }
}
