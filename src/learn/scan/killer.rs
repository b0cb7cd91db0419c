//! The searches for killer steps: through the cages of a box, and through houses for the rule of 45.

use super::{MOST_LISTED, Scan, ScanPlace, Scanner, counted, painted, saying};
use crate::grid::{Cells, House, HouseKind, Houses, Marks, words};
use crate::rules::Cage;
use crate::step::{Frame, Role};
use crate::technique::Search;
use crate::workbench::sums::leftovers;

impl Scanner<'_> {
    pub(super) fn cages(&self, area: House) -> Scan {
        let position = self.position;
        let is_open_here = |cage: &&Cage| cage.cells.intersects(position.empty_in(area));
        let cages = position.cages().iter().filter(is_open_here);
        let opening = |what: &str| {
            let named = Role::Focus.cue(area);
            let text = format!("Take the cages of {named} in turn, and {what}.");
            saying(text, painted(position.cells(area), Role::Focus))
        };
        let stop = |cage: &Cage, finding: String, count| ScanPlace {
            finding: format!("{} {finding}", Role::Focus.cue(cage)),
            count,
            picture: painted(cage.cells, Role::Focus),
            highlighted: cage.cells,
        };
        if self.step.technique.is_routine {
            let gaps = |cage: &Cage| {
                let count = position.empty_in(cage.cells).len();
                stop(cage, format!("has {}", counted(count, "empty cell")), count)
            };
            let stops: Vec<ScanPlace> = cages.map(gaps).collect();
            let why = "Their total is known, but not how it is shared between them.";
            return self.walk_to_miss(opening("count their empty cells"), &stops, 1, why);
        }

        // The number of combinations does not show whether a cage gives a step, so ask the finder which cages do.
        let steps = Search::default().every_of(self.step.technique, position);
        let sums = steps.iter().flat_map(|step| step.premises_by_kind().sums);
        let fruitful: Cells = sums.map(|sum| sum.cells).collect();
        let ways = |cage: &Cage| {
            let all = position.combinations(cage.cells, cage.sum?.into());
            let all: Vec<_> = all.map(|digits| words::join(digits, "+")).collect();
            let finding = match all.len() {
                ..=MOST_LISTED => format!("can be {}", words::or(all)),
                count => format!("has {}", counted(count, "combination")),
            };
            Some(if cage.cells.is_subset(fruitful) {
                stop(cage, finding, 0)
            } else {
                let finding = finding + ", which gives no step of this kind";
                stop(cage, finding, usize::MAX)
            })
        };
        let stops: Vec<ScanPlace> = cages.filter_map(ways).collect();
        self.walk(opening("list their combinations"), &stops, 0)
    }

    pub(super) fn leftovers(&self, kind: HouseKind) -> Option<Scan> {
        let position = self.position;
        let stop = |houses: Houses| {
            let all = leftovers(position, houses).ok()?;
            let open = all.iter().map(|over| position.empty_in(over.cells()));
            let open = open.filter(|cells| !cells.is_empty());
            let fewest = open.min_by_key(|cells| cells.len())?;
            let mut picture = painted(position.cells(houses), Role::Base);
            picture.paint_leftover(fewest, position.cells(houses));
            let over = counted(fewest.len(), "empty cell");
            let finding = format!("The cages of {} leave {over} over", Role::Base.cue(houses));
            Some(ScanPlace::counting(fewest, finding, picture))
        };
        let own = self.step.rule_of_45_houses();
        let mut regions: Vec<Houses> = self.of_kind(kind).iter().map(Houses::of).collect();
        if !regions.contains(&own) {
            regions.push(own);
        }
        let stops: Vec<ScanPlace> = regions.into_iter().filter_map(stop).collect();
        let own_cells = position.empty_in(self.premises.sums.first()?.span());
        let most = own_cells.len().max(stop(own)?.count);
        let opening = format!(
            "Go through the {} that cages stick out of. Follow each one's border, and count the cells that its cages leave over, inside or out.",
            kind.noun(2)
        );
        let why = "The rule of 45 works there too, but a sum of more cells says less about each.";
        Some(Scan {
            marks: Marks::default(),
            ..self.walk_to_miss(Frame::new(opening), &stops, most, why)
        })
    }
}
