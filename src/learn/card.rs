//! Flash cards for the cages that killer solvers know by heart: those with only one or two combinations.

use fastrand::Rng;

use super::exercise::Exercise;
use super::page::{Page, Question};
use crate::grid::{Candidates, Cell, Cells, Digits, Size};
use crate::puzzle::{Position, Puzzle};
use crate::rules::Cage;
use crate::rules::sum::combinations;
use crate::step::{Frame, Role};
use crate::text::{self, Text};

const SIZES: [usize; 3] = [2, 3, 4];
/// A cage with more is worked out, not remembered.
const MOST_COMBINATIONS: usize = 2;
const FIRST_CELL: Cell = Cell::at(4, 3);

/// A sum, and a number of cells.
pub(crate) type Card = (u8, usize);

/// Every card, in a random order.
pub(super) fn deck(rng: &mut Rng) -> Vec<Card> {
    let all = (1..=Digits::ALL.sum()).flat_map(|sum| SIZES.map(|size| (sum, size)));
    let mut deck =
        Vec::from_iter(all.filter(|&card| (1..=MOST_COMBINATIONS).contains(&ways(card).len())));
    rng.shuffle(&mut deck);
    deck
}

fn ways((sum, size): Card) -> &'static [Digits] {
    combinations(Size::Nine, sum.into(), size)
}

pub(super) fn exercise(card @ (sum, size): Card) -> Option<Exercise> {
    let cells =
        Cells::rectangle(1, size).shifted(FIRST_CELL.row().number(), FIRST_CELL.column().number());
    let cages = vec![Cage {
        sum: Some(sum),
        cells,
    }];
    let position = Position::new(&Puzzle::default().with_cages(cages).ok()?);
    let digits: Digits = ways(card).iter().copied().collect();

    let page = |text: Text, marks| {
        let mut frame = Frame::new(text);
        frame.paint(cells, Role::Focus);
        Page::new(&position, marks, frame)
    };
    let text = tr!("card-ways", size, sum, count = ways(card).len());
    let mut question =
        Question::marks(tr!("card-ask"), Candidates::of(FIRST_CELL, digits)).about_cell(FIRST_CELL);
    question.if_wrong = Some(tr!("card-wrong", size, sum));
    let sums = text::or(ways(card).iter().map(|&way| text::join(way, "+")));
    Some(Exercise::of_pages(vec![
        page(text, Candidates::NONE).asking(question),
        page(tr!("card-answer", sum, sums), Candidates::of(cells, digits)),
    ]))
}
