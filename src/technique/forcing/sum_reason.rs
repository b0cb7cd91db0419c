//! The sentences for moves that rest on a sum, with their arithmetic.

use super::reason::{Scene, dead_end, is, sees_them};
use super::rule::{Origin, Rule};
use super::trail::{Inference, Move};
use crate::grid::{Candidates, Cell, Cells, Digit, Digits, Houses, Marks, Position, Sum, words};
use crate::step::{Role, Story};

/// Adds the frames that get `sum` from the total of some houses and of the cages that cover `caged`.
pub(super) fn derive(position: &Position, sum: Sum, houses: Houses, caged: Cells, story: &mut Story) {
    let region = houses.cells();
    let (innies, outies) = (region - caged, caged - region);
    let cages: Vec<_> =
        position.cages().iter().filter(|cage| cage.cells.is_subset(caged)).filter_map(|cage| cage.sum).collect();
    let (whole, known) = (45 * houses.len() as i32, cages.iter().map(|&sum| i32::from(sum)).sum::<i32>());
    let total = match houses.len() {
        1 => "adds up to 45".to_owned(),
        count => format!("add up to {count} x 45 = {whole}"),
    };
    let listed = match cages[..] {
        [] => String::new(),
        [only] => format!(" {} there makes {only}.", Role::Evidence.cue("one cage")),
        _ => format!(
            " {} there make {} = {known}.",
            Role::Evidence.cue(format_args!("{} cages", words::number(cages.len()))),
            words::join(&cages, " + ")
        ),
    };
    let opening = story.frame(format!("An aside, true in any case: {houses} {total}.{listed}")).clear();
    opening.paint(region, Role::Focus).paint(caged, Role::Evidence);
    let (inside, outside) = (Role::Base.cue(innies), Role::Fin.cue(outies));
    let they = words::agree(cages.len(), "that cage", "those cages");
    let s = words::agree(cages.len(), "s", "");
    let (fit, arithmetic) = match (innies.is_empty(), outies.is_empty()) {
        (_, true) => (format!("That leaves {inside}"), (whole, known)),
        (true, _) => (format!("{they} cover{s} all of {houses}, and also {outside}"), (known, whole)),
        _ => {
            let arithmetic = if sum.cells == innies { (whole, known) } else { (known, whole) };
            (format!("{they} miss{} {inside} and stick{s} out at {outside}", s.replace('s', "es")), arithmetic)
        }
    };
    let expression = expression(sum.cells, sum.minus);
    let closing = story.frame(format!("{fit}. So {expression} = {} - {} = {}.", arithmetic.0, arithmetic.1, sum.total));
    closing.paint(innies, Role::Base).paint(outies, Role::Fin);
}

/// What the cells have lost, what is left of the sum, and what follows.
pub(super) fn explain(scene: &Scene, rule: &Rule, inference: &Inference) -> Vec<String> {
    let Inference { made, given, removes } = *inference;
    let rest = Rest::new(scene, rule, inference);
    let mut paragraphs: Vec<_> = (given.cells() & rest.cells())
        .iter()
        .map(|cell| {
            format!("{cell} {}, which leaves {}.", scene.loses(cell, given.in_cell(cell)), words::or(rest.marks[cell]))
        })
        .collect();
    let (opening, closing) = (
        rest.statement(rule),
        match made {
            Move::Place(placed, _) if rest.cells().len() == 1 => vec![format!("So {}.", is(placed))],
            Move::Place(placed, _) => vec![format!("That works only if {}.", is(placed))],
            Move::Confine(digit, _) => vec![rest.requirement(rule, digit, removes)],
            Move::Fail(_) => vec![dead_end(&rest.failure())],
            _ => removes.cells().iter().map(|cell| rest.exclusion(cell, removes.in_cell(cell))).collect(),
        },
    );
    let mut closing = closing.into_iter();
    paragraphs.push(format!("{opening} {}", closing.next().unwrap_or_default()));
    paragraphs.extend(closing);
    paragraphs
}

/// What is left of a sum once the digits known to the reader are taken out.
struct Rest {
    sum: Sum,
    marks: Marks,
    /// The digits taken out, with their cells.
    known: Vec<(Cell, Digit)>,
    /// Has an earlier step ruled out some of its combinations?
    struck: bool,
}

impl Rest {
    fn new(scene: &Scene, rule: &Rule, inference: &Inference) -> Self {
        let position = scene.position;
        let marks = Marks::from_fn(|cell| position.digits(cell) - inference.given.in_cell(cell));
        let supposed = |cell| Some(scene.filling(cell)?.digit).filter(|&digit| marks[cell] == digit.into());
        let digit_of = |cell| Some((cell, position.value(cell).or_else(|| supposed(cell))?));
        let known: Vec<_> = rule.span().iter().filter_map(digit_of).collect();
        let mut sum = rule.sum;
        for &(cell, digit) in &known {
            sum.total -= sign(rule.sum, cell) * i32::from(digit.value());
            (sum.cells, sum.minus) = (sum.cells - cell, sum.minus - cell);
        }
        let struck = position.findings().struck.iter().any(|struck| struck.cells == rule.sum.cells);
        Self { sum: upright(sum), marks, known, struck }
    }

    fn cells(&self) -> Cells {
        self.sum.cells | self.sum.minus
    }

    /// "The 17 cage at r1c1 has 9 in r1c1, so r1c2 + r1c3 = 8."
    fn statement(&self, rule: &Rule) -> String {
        let known = words::and(self.known.iter().map(|(cell, digit)| format!("{digit} in {cell}")));
        let left = match self.cells().len() {
            _ if self.known.is_empty() => {
                return match rule.origin {
                    Origin::Cage(cage) => format!("In {cage}, {}.", rule.sum),
                    _ => format!("We know that {}.", rule.sum),
                };
            }
            0 => String::new(),
            1 => format!(", which leaves {} for {}", self.sum.total, self.cells()),
            _ => format!(", so {}", self.sum),
        };
        match rule.origin {
            Origin::Cage(cage) => format!("{cage} has {known}{left}."),
            _ => format!("We know that {}. It has {known}{left}.", rule.sum),
        }
    }

    /// Why a cell cannot be any of `digits`.
    fn exclusion(&self, cell: Cell, digits: Digits) -> String {
        let verdict = Role::Off.tint(format_args!("{cell} is not {}", words::or(digits)));
        if self.cells() == cell.into() {
            return format!("So {verdict}.");
        }
        let without = |digit: Digit| {
            let total = self.sum.total - sign(self.sum, cell) * i32::from(digit.value());
            upright(Sum { cells: self.sum.cells - cell, minus: self.sum.minus - cell, total })
        };
        let sums: Vec<_> = digits.iter().map(without).collect();
        format!("{}, so {verdict}.", self.shortfall(&sums))
    }

    fn failure(&self) -> String {
        if self.cells().is_empty() { "the digits do not make the sum".to_owned() } else { self.shortfall(&[self.sum]) }
    }

    /// Why some cells can make none of the totals of `sums`, which differ in nothing else.
    fn shortfall(&self, sums: &[Sum]) -> String {
        let Some(&sum) = sums.first() else { return String::new() };
        let (named, totals) = (expression(sum.cells, sum.minus), || sums.iter().map(|sum| sum.total));
        let reach = self.reach(sum);
        match (reach.first(), reach.last()) {
            (Some(&least), _) if totals().all(|total| total < least) => format!("{named} is at least {least}"),
            (_, Some(&most)) if totals().all(|total| total > most) => format!("{named} is at most {most}"),
            _ => {
                let proviso = match (totals().any(|total| reach.contains(&total)), self.struck) {
                    (false, _) => "",
                    (true, false) => " without repeating a digit",
                    (true, true) => " in any combination that is left",
                };
                format!("{named} cannot be {}{proviso}", words::or(totals()))
            }
        }
    }

    /// The totals that the cells of a sum could make if digits were free to repeat, in order.
    fn reach(&self, sum: Sum) -> Vec<i32> {
        (sum.cells | sum.minus).iter().fold(vec![0], |totals, cell| {
            let values = self.marks[cell].iter().map(|digit| sign(sum, cell) * i32::from(digit.value()));
            let mut totals: Vec<_> = values.flat_map(|value| totals.iter().map(move |total| total + value)).collect();
            totals.sort_unstable();
            totals.dedup();
            totals
        })
    }

    /// Why a digit must be among the cells, and so leaves others.
    fn requirement(&self, rule: &Rule, digit: Digit, removes: Candidates) -> String {
        let narrowed =
            rule.narrow(rule.options(|cell| self.marks[cell])).map(|narrowed| narrowed.options).unwrap_or_default();
        let spots = rule.cells.iter().zip(narrowed).filter(|(_, left)| left.contains(digit)).map(|(cell, _)| cell);
        format!(
            "Every way to make that has {}, in {}. {}",
            digit.with_article(),
            words::or(spots),
            sees_them(removes[digit], digit)
        )
    }
}

fn sign(sum: Sum, cell: Cell) -> i32 {
    if sum.minus.contains(cell) { -1 } else { 1 }
}

/// The same sum, turned around if it has nothing to subtract from.
fn upright(sum: Sum) -> Sum {
    if sum.cells.is_empty() { Sum::new(sum.minus, -sum.total) } else { sum }
}

/// "r1c1 + r1c2 - r4c1"
fn expression(cells: Cells, minus: Cells) -> String {
    words::join(std::iter::once(words::join(cells, " + ")).chain(minus.iter().map(|cell| cell.to_string())), " - ")
}
