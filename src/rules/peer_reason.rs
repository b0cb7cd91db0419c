//! Why cells see each other, in words. Stories ask here, so that none of them has to know the rules.

use super::Rules;
use super::constraint::Constraint;
use super::unit::Unit;
use crate::grid::{Cell, Cells, Houses, words};

/// The cells that one cell sees for one reason.
pub(crate) struct PeerGroup {
    pub cells: Cells,
    /// "row", "cage" or "knight's move"
    pub noun: &'static str,
    /// None where the cells lie a move away, and do not see each other.
    pub unit: Option<Unit>,
}

impl Rules {
    /// All that `cell` sees: its houses, its other units, and then the moves.
    pub fn views(&self, cell: Cell) -> impl Iterator<Item = PeerGroup> {
        let of_unit = |unit: Unit| PeerGroup {
            cells: unit.cells,
            noun: unit.noun(),
            unit: Some(unit),
        };
        let of_move = move |rule: &dyn Constraint| PeerGroup {
            cells: rule.peers(cell) & self.cells,
            noun: rule.terms().noun,
            unit: None,
        };
        let units = self.units_holding(cell.into()).map(of_unit);
        units.chain(self.moves().map(of_move))
    }

    /// The view in which `cell` sees the most of `others`, if it sees any. Of equals, the plainest.
    pub fn widest_view(&self, cell: Cell, others: Cells) -> Option<PeerGroup> {
        let merit = |view: &PeerGroup| {
            let house = view.unit.and_then(|unit| unit.house());
            let is_plain = house.is_some_and(|house| !Houses::ADDED.contains(house));
            ((view.cells & others).len(), is_plain)
        };
        let views = self
            .views(cell)
            .filter(|view| view.cells.intersects(others));
        views.max_by_key(merit)
    }

    /// The constraints that make peers without making a unit.
    fn moves(&self) -> impl Iterator<Item = &dyn Constraint> {
        self.setup.moves.iter().map(|rule| rule as &dyn Constraint)
    }

    /// Fits "they are …", for cells that all see each other: "in row 3", or "a knight's move apart".
    pub fn kinship(&self, cells: Cells) -> String {
        if let Some(unit) = self.units_holding(cells).next() {
            return format!("in {unit}");
        }
        if let Some((one, other)) = cells.pair()
            && let Some(view) = self.views(one).find(|view| view.cells.contains(other))
        {
            return format!("a {} apart", view.noun);
        }
        "in sight of each other".to_owned()
    }

    /// A reader looks along rows, columns and boxes first. If it takes more for `cells` to see `others`, this says so:
    /// " (same cage)", " (counting knight's moves)".
    pub fn sight_note(&self, cells: Cells, others: Cells) -> String {
        let unexplained = |cell: Cell| others - self.cells(self.houses_of(cell) - Houses::ADDED);
        let helps = |rule: &&dyn Constraint| {
            cells
                .iter()
                .any(|cell| rule.peers(cell).intersects(unexplained(cell)))
        };
        let mut helpers = self.setup.constraints().filter(helps).peekable();
        let Some(first) = helpers.peek() else {
            return String::new();
        };
        if cells.len() > 1 || others.len() > 1 {
            let peers = each_once(helpers.map(|rule| rule.terms().peers));
            return format!(" (counting {})", words::and(peers));
        }
        match first.unit() {
            Some(unit) => format!(" (same {})", unit.noun()),
            None => format!(" (a {} away)", first.terms().noun),
        }
    }

    /// "row", "column", "box", and any other kind of unit that the puzzle has.
    pub fn unit_nouns(&self) -> Vec<&'static str> {
        each_once(self.units.iter().map(Unit::noun))
    }

    /// "row, column or box", and any other kind of house that the puzzle has.
    pub fn any_house(&self) -> String {
        words::or(each_once(
            self.houses.iter().map(|house| house.kind().noun(1)),
        ))
    }

    /// "by sharing a row, column, box or cage", with ", or by a knight's move" where that counts too.
    pub fn ways_to_see(&self) -> String {
        let mut ways = format!("by sharing a {}", words::or(self.unit_nouns()));
        for rule in self.moves() {
            ways += &format!(", or by a {}", rule.terms().noun);
        }
        ways
    }
}

fn each_once(nouns: impl Iterator<Item = &'static str>) -> Vec<&'static str> {
    let mut distinct = Vec::new();
    for noun in nouns {
        if !distinct.contains(&noun) {
            distinct.push(noun);
        }
    }
    distinct
}

impl Rules {
    /// The cells of the row and the column of `source`, as far as the farthest of `targets` in each.
    pub fn beam(&self, source: Cell, targets: Cells) -> Cells {
        let mut beam = Cells::NONE;
        for line in source.lines() {
            let cells = self.cells(line);
            let ends = (targets & cells) | source;
            beam |= cells.filter(|cell| ends.first() <= Some(cell) && Some(cell) <= ends.last());
        }
        beam - source
    }
}
