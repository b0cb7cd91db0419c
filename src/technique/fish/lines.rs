//! Fish of rows against columns, or of columns against rows.

use super::pattern::Fish;
use crate::grid::{Digit, Digits, Houses};
use crate::technique::subset::Census;
use crate::technique::{Analysis, Flow, GO_ON, Sink};

pub(super) fn plain<const SIZE: usize>(position: &Analysis, sink: &mut Sink) -> Flow {
    each_base(position, SIZE, SIZE, |digit, base, cover| {
        if cover.len() == SIZE { Fish::new(position, digit, base, cover).offer(position, sink) } else { GO_ON }
    })
}

pub(super) fn finned<const SIZE: usize>(position: &Analysis, sink: &mut Sink) -> Flow {
    // Fins share a box with a cover line, which leaves them two lines at most.
    each_base(position, SIZE, SIZE + 2, |digit, base, crossed| {
        if crossed.len() > SIZE {
            for cover in crossed.subsets(SIZE) {
                Fish::new(position, digit, base, cover).offer(position, sink)?;
            }
        }
        GO_ON
    })
}

/// Visits each set of `size` parallel lines whose spots for a digit lie in at most `most` crossing lines.
fn each_base(
    position: &Analysis,
    size: usize,
    most: usize,
    mut visit: impl FnMut(Digit, Houses, Houses) -> Flow,
) -> Flow {
    let census = position.get::<Census>();
    for digit in Digits::ALL {
        let open = census.open_houses(digit);
        for (along, across) in [(Houses::ROWS, Houses::COLUMNS), (Houses::COLUMNS, Houses::ROWS)] {
            // With no line to spare, there is nothing to remove.
            if (open & along).len() <= size {
                continue;
            }
            let lines = along & if most == size { census.houses_up_to(size, digit) } else { open };
            let mut crossings = [Houses::NONE; 9];
            for line in lines {
                crossings[line.number()] = position.spots_in(line, digit).houses() & across;
            }
            for base in lines.subsets(size) {
                let crossed: Houses = base.iter().map(|line| crossings[line.number()]).collect();
                if crossed.len() <= most {
                    visit(digit, base, crossed)?;
                }
            }
        }
    }
    GO_ON
}
