//! Phrases that say why cells see or constrain each other. Explanations ask here, so that none has to know the rules.

use super::Rules;
use super::clues::ClueShape;
use super::constraint::Constraint;
use super::pair::Pair;
use super::propagator::Source;
use super::setup::each_once;
use super::unit::Unit;
use crate::grid::{Cell, Cells, Houses};
use crate::text::{self, Noun, Text};

/// The cells that one cell sees for one reason.
pub(crate) struct PeerGroup {
    pub cells: Cells,
    /// "row", "cage" or "knight's move"
    pub noun: Noun,
    /// `None` for the cells a chess move away, which need not see each other.
    pub unit: Option<Unit>,
}

impl Rules {
    /// The groups of cells that `cell` sees: its houses, its other units, and then the chess moves.
    pub fn peer_groups(&self, cell: Cell) -> impl Iterator<Item = PeerGroup> {
        let of_unit = |unit: Unit| PeerGroup {
            cells: unit.cells,
            noun: unit.noun(),
            unit: Some(unit),
        };
        let of_move = move |rule: &dyn Constraint| PeerGroup {
            cells: rule.peers(cell) & self.cells,
            noun: rule.noun(),
            unit: None,
        };
        let units = self.units_holding(cell.into()).map(of_unit);
        units.chain(self.moves().map(of_move))
    }

    /// The group in which `cell` sees the most of `others`, if it sees any. A row, column or box wins a tie.
    pub fn largest_peer_group(&self, cell: Cell, others: Cells) -> Option<PeerGroup> {
        let merit = |group: &PeerGroup| {
            let house = group.unit.and_then(|unit| unit.house());
            let is_plain = house.is_some_and(|house| !Houses::ADDED.contains(house));
            ((group.cells & others).len(), is_plain)
        };
        let groups = self
            .peer_groups(cell)
            .filter(|group| group.cells.intersects(others));
        groups.max_by_key(merit)
    }

    /// The chess rules, which make peers without making a unit.
    fn moves(&self) -> impl Iterator<Item = &dyn Constraint> {
        self.setup.moves.iter().map(|rule| rule as &dyn Constraint)
    }

    /// Completes "they are …", for cells that all see each other: "in row 3", or "a knight's move apart".
    pub fn peer_relation(&self, cells: Cells) -> Text {
        if let Some(unit) = self.units_holding(cells).next() {
            return tr!("peers-in-unit", unit);
        }
        if let Some((one, other)) = cells.pair()
            && let Some(group) = self
                .peer_groups(one)
                .find(|group| group.cells.contains(other))
        {
            return tr!("chess-distance", noun = group.noun);
        }
        tr!("peers-in-sight")
    }

    /// A reader looks along rows, columns and boxes first. If it takes more for `cells` to see `others`, this says so:
    /// " (same cage)", " (counting knight's moves)".
    pub fn peer_note(&self, cells: Cells, others: Cells) -> Text {
        let unexplained = |cell: Cell| others - self.cells(self.houses_of(cell) - Houses::ADDED);
        let helps = |rule: &&dyn Constraint| {
            cells
                .iter()
                .any(|cell| rule.peers(cell).intersects(unexplained(cell)))
        };
        let mut helpers = self.setup.constraints().filter(helps).peekable();
        let Some(first) = helpers.peek() else {
            return Text::EMPTY;
        };
        if cells.len() > 1 || others.len() > 1 {
            let peers = each_once(helpers.map(|rule| rule.noun()))
                .into_iter()
                .map(Noun::as_peers);
            return tr!("peers-counting", peers = text::and(peers));
        }
        match first.unit() {
            Some(unit) => tr!("peers-same", noun = unit.noun()),
            None => tr!("peers-away", noun = first.noun()),
        }
    }

    /// "row", "column", "box", and any other kind of unit that the puzzle has.
    pub fn unit_nouns(&self) -> Vec<Noun> {
        each_once(self.units.iter().map(Unit::noun))
    }

    /// "row, column or box", and any other kind of house that the puzzle has.
    pub fn any_house(&self) -> Text {
        text::or(each_once(
            self.houses.iter().map(|house| house.kind().noun()),
        ))
    }

    /// "by sharing a row, column, box or cage", with ", or by a knight's move" where that counts too.
    pub fn ways_to_see(&self) -> Text {
        let sharing = tr!("peers-by-sharing", units = text::or(self.unit_nouns()));
        let moves = self.moves().map(|rule| rule.noun());
        moves.fold(sharing, |ways, noun| tr!("peers-or-by-move", ways, noun))
    }

    /// The negative rules between two cells, as a clause: "neighbors cannot differ by 1".
    pub fn neighbor_rule(&self, cells: [Cell; 2]) -> Text {
        let negatives = self.negatives_between(cells);
        text::and(negatives.map(|negative| negative.clause(self.clues())))
    }

    /// What ties a pair, as a clause: "they are neighbors on a whisper".
    pub fn pair_rule(&self, source: Source, pair: &Pair) -> Text {
        let Source::Clue(index) = source else {
            return self.neighbor_rule(pair.cells);
        };
        let clue = &self.clues()[index];
        let noun = clue.noun();
        match clue.kind.rule().words.pair_reason {
            Some(reason) => reason(pair.cells, clue.steps().any(|step| step == pair.cells)),
            None if clue.kind.shape() == ClueShape::Line => {
                tr!("peers-on-clue", noun)
            }
            None => tr!("peers-joined", noun),
        }
    }
}
