//! A stem, a few candidates of which one is true. Each robs an almost locked set, with the same result every time.

use crate::grid::{Candidates, Cell, Cells, Digit, Digits, House, Houses, Position, words};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::chain::{Node, Sets, by_cells, introduce, with_spare_digits};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

pub(super) const RATING: u8 = 76;
const WIDE_RATING: u8 = 78;

/// The most cells in a stem.
const LARGEST_STEM: usize = 4;

#[derive(Clone, Copy)]
enum Stem {
    /// The candidates of a cell.
    Cell(Cell),
    /// The spots of a digit in a house.
    House(House, Digit),
    /// Three digits of cells that have only two to spare.
    Set(Cells, Digits),
}

impl Stem {
    fn cases(self, position: &Position) -> Vec<Node> {
        let each = |cells: Cells, digits: Digits| {
            digits
                .iter()
                .map(|digit| Node::within(position, cells, digit))
                .collect()
        };
        match self {
            Self::Cell(cell) => each(cell.into(), position.digits(cell)),
            Self::House(house, digit) => position
                .spots_in(house, digit)
                .iter()
                .map(|cell| Node::new(cell, digit))
                .collect(),
            Self::Set(cells, digits) => each(cells, digits),
        }
    }

    /// The rating of a blossom with this many cells in its petals. Stems of several cells are harder to see.
    fn rating(self, petals: usize) -> Rating {
        match self {
            Self::Cell(_) => by_cells::<RATING>(1 + petals),
            _ => by_cells::<WIDE_RATING>(self.size() + petals),
        }
    }

    fn size(self) -> usize {
        if let Self::Set(cells, _) = self {
            cells.len()
        } else {
            1
        }
    }
}

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    let sets = position.get::<Sets>();
    sink.spend(sets.effort())?;
    let reach = |node: Node| sets.reach(node) | node.rivals(position);
    let mut known = vec![Candidates::NONE; 729];
    for case in position.candidates().iter() {
        known[case.index()] = reach(case.into());
    }
    let common = |cases: Candidates| {
        cases
            .iter()
            .map(|case| known[case.index()])
            .reduce(|a, b| a & b)
            .unwrap_or_default()
    };
    for cell in position.empty() {
        offer(
            Stem::Cell(cell),
            common(position.among(cell, Digits::ALL)),
            position,
            sink,
        )?;
    }
    if !sink.could_use(Rating(WIDE_RATING)) {
        return GO_ON;
    }
    for house in Houses::ALL {
        for digit in position.digits_in(house) {
            offer(
                Stem::House(house, digit),
                common(position.among(house, digit)),
                position,
                sink,
            )?;
        }
    }
    sink.spend(2 * sets.effort())?;
    for (size, cells, digits) in with_spare_digits(position, 2) {
        if size > LARGEST_STEM || !sink.could_use(by_cells::<WIDE_RATING>(size + 2)) {
            break;
        }
        let [mut once, mut twice, mut thrice] = [Candidates::NONE; 3];
        let mut reached = [Candidates::NONE; 9];
        for digit in digits {
            let node = Node::within(position, cells, digit);
            let more = node
                .only()
                .map_or_else(|| reach(node), |only| known[only.index()]);
            (thrice, twice, once) = (thrice | (twice & more), twice | (once & more), once | more);
            reached[digit.index()] = more;
        }
        for three in digits.subsets(3).take_while(|_| !thrice.is_empty()) {
            let victims = three
                .iter()
                .fold(thrice, |all, digit| all & reached[digit.index()]);
            offer(
                Stem::Set(cells, three),
                victims - Candidates::of(cells, digits),
                position,
                sink,
            )?;
        }
    }
    GO_ON
}

/// Finds the smallest petals by which each case of `stem` rules out the candidates `left`.
fn offer(stem: Stem, mut left: Candidates, position: &Analysis, sink: &mut Sink) -> Flow {
    while let Some(victim) = left.iter().next() {
        sink.spend(1_000)?;
        let (sets, z) = (position.get::<Sets>(), victim.digit);
        let (mut victims, mut petals) = (left[z], Vec::new());
        for case in stem.cases(position) {
            let rivals = case.rivals(position);
            if rivals.contains(victim) {
                victims &= rivals[z];
            } else if let Some(set) = sets.between(case, victim) {
                victims &= set.seen[z];
                petals.push((case, set.cells));
            }
        }
        left[z] -= victims;
        if petals.len() > 1 {
            sink.offer(
                Effect::remove(Candidates::of(victims, z)),
                Blossom { stem, z, petals },
            )?;
        }
    }
    GO_ON
}

struct Blossom {
    stem: Stem,
    /// The digit that is removed.
    z: Digit,
    /// The set that each case robs. A case with none rules out the victims by itself.
    petals: Vec<(Node, Cells)>,
}

impl Blossom {
    fn petal_cells(&self) -> Cells {
        self.petals.iter().map(|&(_, set)| set).collect()
    }

    fn tell_stem(&self, position: &Position, story: &mut Story) {
        let cases: Candidates = self.stem.cases(position).into_iter().collect();
        let (cells, nudge, text) = match self.stem {
            Stem::Cell(cell) => {
                let named = Role::Base.cue(cell);
                (
                    cell.into(),
                    format!("candidate of {named}"),
                    format!("{named} must be {}", words::or(cases.digits())),
                )
            }
            Stem::House(house, digit) => {
                let text = format!(
                    "{house} must have its {digit} in {}",
                    Role::Base.cue(words::or(cases.cells()))
                );
                (
                    house.cells(),
                    format!("place for one digit of {}", Role::Base.cue(house)),
                    text,
                )
            }
            Stem::Set(cells, three) => {
                let (named, digits) = (Role::Base.cue(cells), position.digits_in(cells));
                story
                    .frame(format!(
                        "{named} see each other and can hold only {digits}. Just two of these digits are left out."
                    ))
                    .paint(cells, Role::Base);
                (
                    cells,
                    format!("digit of {named}"),
                    format!("So at least one of {three} is used there"),
                )
            }
        };
        story
            .nudge(format!(
                "Try each {nudge} on the cells that it sees. They all rule out the same thing."
            ))
            .paint(cells, Role::Base);
        story
            .frame(format!("{text}. Take each case in turn."))
            .paint(cases.cells(), Role::Base)
            .mark(cases, Role::On);
    }
}

impl Pattern for Blossom {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let (cells, house) = match self.stem {
            Stem::Cell(cell) => (cell.into(), None),
            Stem::House(house, digit) => (Cells::NONE, Some(Fact::House(house, digit))),
            Stem::Set(cells, _) => (cells, None),
        };
        (self.petal_cells() | cells)
            .iter()
            .map(Fact::Cell)
            .chain(house)
            .collect()
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.stem.rating(self.size() - self.stem.size()))
    }

    fn size(&self) -> usize {
        self.stem.size() + self.petals.iter().map(|(_, set)| set.len()).sum::<usize>()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (z, victims) = (self.z, effect.remove.cells());
        self.tell_stem(position, story);
        let mut places = position.spots(z) & self.petal_cells();
        for (n, &(case, set)) in self.petals.iter().enumerate() {
            if self.petals[..n].iter().all(|&(_, earlier)| earlier != set) {
                let frame = story.frame(introduce(position, set, Role::group(n)));
                frame.candidates.clear();
                frame.paint(set, Role::group(n));
                for cell in set {
                    frame.badge(cell, n);
                }
            }
            let (robbed, used) = (position.among(set, case.digit), position.among(set, z));
            story
                .frame(format!(
                    "If {} is {}, then {}, which it sees, cannot be {}. {} {}.",
                    words::or(case.cells),
                    case.digit,
                    Role::Off.tint(robbed.cells()),
                    case.digit,
                    if set.len() == 1 {
                        "So"
                    } else {
                        "All the other digits are then needed, so"
                    },
                    Role::On.tint(format_args!("{} is {z}", words::or(used.cells())))
                ))
                .mark(case, Role::On)
                .mark(robbed, Role::Off)
                .mark(used, Role::On);
        }
        let direct = self
            .stem
            .cases(position)
            .into_iter()
            .find(|&case| self.petals.iter().all(|&(petal, _)| petal != case));
        let (mut aside, mut cases) = (String::new(), "In every case");
        match direct {
            Some(case) if case.digit == z => {
                aside = format!("Or {} is {z} itself. ", words::or(case.cells));
                places |= case.cells;
            }
            Some(case) => {
                aside = format!("If {} is {}, it is not {z}. ", case.cells, case.digit);
                cases = "In every other case";
            }
            None => {}
        }
        let frame = story.frame(format!(
            "{aside}{cases}, {}.",
            Role::On.tint(format_args!("{} is {z}", words::or(places)))
        ));
        frame.candidates.clear();
        frame.mark(position.among(places, z), Role::On);
        let sees = words::agree(victims.len(), "sees", "see");
        let reason = format!(
            "{} {sees} that {z} wherever it is, and cannot be {z}.",
            Role::Target.cue(victims)
        );
        story.conclude(reason, effect).paint(victims, Role::Target);
    }
}
