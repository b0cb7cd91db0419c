//! The search among cages, and along lines for the rule of 45.

use super::{MOST_LISTED, Scan, ScanPlace, Searcher, counted, painted, saying};
use crate::grid::{Cells, House, HouseKind, Houses, Marks, words};
use crate::learn::location::Premises;
use crate::rules::Cage;
use crate::step::{Frame, Role};
use crate::technique::Search;
use crate::workbench::sums::leftovers;

impl Searcher<'_> {
    pub(super) fn cages(&self, area: House) -> Scan {
        let position = self.position;
        let cages = position
            .cages()
            .iter()
            .filter(|cage| cage.cells.intersects(position.empty_in(area)));
        let opening = |what: &str| {
            let text = format!(
                "Take the cages of {} in turn, and {what}.",
                Role::Focus.cue(area)
            );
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

        // No count of combinations is too high in itself, so the finder says which cages are worth keeping.
        let steps = Search::default().every_of(self.step.technique, position);
        let fruitful: Cells = steps
            .iter()
            .flat_map(|step| Premises::of(step).sums)
            .map(|sum| sum.cells)
            .collect();
        let ways = |cage: &Cage| {
            let all: Vec<_> = position
                .combinations(cage.cells, cage.sum?.into())
                .collect();
            let finding = match all.len() {
                ..=MOST_LISTED => format!(
                    "can be {}",
                    words::or(all.iter().map(|&digits| words::join(digits, "+")))
                ),
                count => format!("has {}", counted(count, "combination")),
            };
            Some(if cage.cells.is_subset(fruitful) {
                stop(cage, finding, 0)
            } else {
                stop(
                    cage,
                    finding + ", which gives no step of this kind",
                    usize::MAX,
                )
            })
        };
        let stops: Vec<ScanPlace> = cages.filter_map(ways).collect();
        self.walk(opening("list their combinations"), &stops, 0)
    }

    pub(super) fn leftovers(&self, kind: HouseKind) -> Option<Scan> {
        let position = self.position;
        let stop = |houses: Houses| {
            let all = leftovers(position, houses).ok()?;
            let open = all
                .iter()
                .map(|leftover| leftover.cells() & position.empty());
            let fewest = open
                .filter(|cells| !cells.is_empty())
                .min_by_key(|cells| cells.len())?;
            let mut picture = painted(position.cells(houses), Role::Base);
            picture.paint_leftover(fewest, position.cells(houses));
            let over = counted(fewest.len(), "empty cell");
            let finding = format!("The cages of {} leave {over} over", Role::Base.cue(houses));
            Some(ScanPlace {
                finding,
                count: fewest.len(),
                picture,
                highlighted: fewest,
            })
        };
        let own = self.premises.region;
        let mut regions: Vec<Houses> = self.of_kind(kind).iter().map(Houses::of).collect();
        if !regions.contains(&own) {
            regions.push(own);
        }
        let stops: Vec<ScanPlace> = regions.into_iter().filter_map(stop).collect();
        let most = (self.premises.sums.first()?.span() & position.empty())
            .len()
            .max(stop(own)?.count);
        let opening = format!(
            "Go through the {} that cages stick out of. Follow each one's border, and count the cells that its cages leave over, inside or out.",
            kind.noun(2)
        );
        let why = "The rule of 45 works there too, but a sum of more cells says less about each.";
        Some(Scan {
            marks: Marks::default(),
            ..self.walk_to_miss(saying(opening, Frame::default()), &stops, most, why)
        })
    }
}
