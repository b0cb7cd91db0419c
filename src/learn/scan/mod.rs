//! A lesson's demonstration of how a person finds a step: visit place after place, count one thing in each, and keep
//! the places with low counts.
//!
//! What is counted follows from the step's premises.
//!
//! | Premises | Goes through | Counts |
//! |---|---|---|
//! | A house with one gap | Houses | Empty cells |
//! | Houses that need one digit | Houses | Places for it |
//! | A house that needs several digits | Its digits | Their places |
//! | Cells | The cells of their house, or all at once | Candidates |
//! | A cage | The cages of its box | Combinations, or empty cells |
//! | The rule of 45 | Houses | Cells left over |

mod killer;

use super::chapter::is_read_off_digits;
use super::location::{digit_to_follow, is_last_gap};
use crate::grid::{Candidates, Cells, Digit, House, HouseKind, Houses, Marks, words};
use crate::puzzle::Position;
use crate::step::{Family, Frame, Premises, Role, Step};

/// A pattern of cells with more candidates than this is not found by counting them.
const MOST_CANDIDATES: usize = 3;

/// More combinations than this are only counted.
const MOST_LISTED: usize = 3;

/// The cells that a line and a box share.
const SEGMENT: usize = 3;

pub(super) const KEPT: Role = Role::On;

pub(super) struct Scan {
    pub frames: Vec<Frame>,
    /// The marks to leave on show.
    pub marks: Marks,
    /// The cells of the places with low counts.
    pub kept: Cells,
    /// A place whose count is one too high, for a technique where the count is the whole pattern.
    pub near_miss: Option<Frame>,
}

/// One of the places that are looked at.
struct ScanPlace {
    /// "Row 3 has two places for it"
    finding: String,
    count: usize,
    picture: Frame,
    /// What stays lit afterward, if the count is low.
    highlighted: Cells,
}

impl ScanPlace {
    /// A place where `cells` are what is counted.
    fn counting(cells: Cells, finding: String, picture: Frame) -> Self {
        Self {
            finding,
            count: cells.len(),
            picture,
            highlighted: cells,
        }
    }
}

struct Scanner<'a> {
    step: &'a Step,
    position: &'a Position,
    premises: Premises,
}

pub(super) fn of(step: &Step) -> Option<Scan> {
    let scanner = Scanner {
        step,
        position: &step.position,
        premises: step.premises_by_kind(),
    };
    let Premises { houses, cells, .. } = &scanner.premises;
    if let Some(house) = step.rule_of_45_houses().first() {
        scanner.leftovers(house.kind())
    } else if let Some(sum) = scanner.premises.sums.first() {
        Some(scanner.cages(step.position.box_of(sum.cells.first()?)))
    } else if let Some(digit) = digit_to_follow(step) {
        Some(scanner.places(digit))
    } else if is_last_gap(step) {
        Some(scanner.gaps(houses.first()?.kind()))
    } else if cells.is_empty() {
        Some(scanner.digits(houses.only()?))
    } else if step.technique.family <= Family::Subset {
        Some(scanner.candidates_in(step.position.common_houses(*cells).last()?))
    } else if matches!(step.technique.family, Family::Wing | Family::Chain) {
        scanner.small_cells()
    } else {
        None
    }
}

/// "two places"
fn counted(count: usize, noun: &str) -> String {
    let plural = words::agree(count, "", "s");
    format!("{} {noun}{plural}", words::number(count))
}

fn painted(cells: Cells, role: Role) -> Frame {
    let mut frame = Frame::default();
    frame.paint(cells, role);
    frame
}

fn saying(text: impl AsRef<str>, picture: Frame) -> Frame {
    Frame {
        text: text.into(),
        ..picture
    }
}

impl Scanner<'_> {
    /// Makes a frame for each stop. Stops whose count is at most `most` are kept, and stay lit in later frames.
    fn walk(&self, opening: Frame, stops: &[ScanPlace], most: usize) -> Scan {
        let mut frames = vec![opening];
        let mut kept = Cells::NONE;
        for stop in stops {
            let verdict = match stop.count {
                count if count <= most && self.step.technique.only_places => {
                    "That is what to look for!".into()
                }
                count if count <= most => format!("{}.", KEPT.cue("Keep it lit")),
                count if count == most + 1 => "That is one too many.".into(),
                _ => "Move on.".into(),
            };
            let mut frame = saying(format!("{}. {verdict}", stop.finding), stop.picture.clone());
            frame.cells.insert(0, (kept, KEPT));
            frames.push(frame);
            if stop.count <= most {
                kept |= stop.highlighted;
                // Nobody searches on once they have found a digit.
                let placed = self.step.effect.place;
                if placed.is_some_and(|placed| stop.highlighted.contains(placed.cell)) {
                    break;
                }
            }
        }
        Scan {
            frames,
            kept,
            marks: self.marks_of(*self.position.candidates()),
            near_miss: None,
        }
    }

    /// As [`Self::walk`]. If a low count is the whole pattern, the first stop that is one too high is the near miss.
    fn walk_to_miss(&self, opening: Frame, stops: &[ScanPlace], most: usize, why: &str) -> Scan {
        let is_counted =
            self.step.technique.is_routine || !self.step.rule_of_45_houses().is_empty();
        let is_miss = |stop: &&ScanPlace| is_counted && stop.count == most + 1;
        let frame =
            |stop: &ScanPlace| saying(format!("{}. {why}", stop.finding), stop.picture.clone());
        Scan {
            near_miss: stops.iter().find(is_miss).map(frame),
            ..self.walk(opening, stops, most)
        }
    }

    fn marks_of(&self, candidates: Candidates) -> Marks {
        if is_read_off_digits(self.step) {
            Marks::default()
        } else {
            candidates.into()
        }
    }

    /// The highest count that the technique can use.
    fn most(&self) -> usize {
        let facts = self.step.premises();
        let counts = facts.iter().map(|fact| fact.options(self.position).len());
        let highest = counts.max().unwrap_or(1);
        match self.step.technique.family {
            Family::Intersection => SEGMENT,
            Family::Fish | Family::Subset => highest.max(facts.len()),
            _ => highest,
        }
    }

    fn of_kind(&self, kind: HouseKind) -> Houses {
        let is_open = |house| !self.position.empty_in(house).is_empty();
        (self.position.houses() & kind.houses()).filter(is_open)
    }

    fn gaps(&self, kind: HouseKind) -> Scan {
        let stop = |house: House| {
            let empty = self.position.empty_in(house);
            let mut picture = painted(self.position.cells(house), Role::Base);
            picture.paint(empty, Role::Focus);
            let count = Role::Focus.cue(counted(empty.len(), "empty cell"));
            ScanPlace::counting(empty, format!("{house} has {count}"), picture)
        };
        let stops: Vec<ScanPlace> = self.of_kind(kind).iter().map(stop).collect();
        let houses = kind.noun(2);
        let opening = format!("Go through the {houses} in turn, and count their empty cells.");
        let why = "It lacks two digits, and counting alone cannot tell which goes where.";
        self.walk_to_miss(Frame::new(opening), &stops, 1, why)
    }

    fn places(&self, digit: Digit) -> Scan {
        let position = self.position;
        let mut kinds = HouseKind::ALL.to_vec();
        kinds.retain(|kind| self.premises.houses.intersects(kind.houses()));
        let lacking = |kind| {
            self.of_kind(kind)
                .filter(|house| !position.spots_in(house, digit).is_empty())
        };
        let most = self.most();

        let nouns = words::and(kinds.iter().map(|kind| kind.noun(2)));
        let placed = Role::Base.cue(format_args!("the {digit}s"));
        let opening = format!(
            "Pick one digit, and look at nothing else: here {placed}. Go through the {nouns} that lack one, and count its places."
        );
        let opening = saying(opening, painted(position.placed(digit), Role::Base));
        let stop_in_house = |house| self.places_in(house, digit);
        let stop_for_kind = |&kind| self.fewest_places(lacking(kind), digit, most);
        let stops: Vec<ScanPlace> = match kinds[..] {
            [kind] => lacking(kind).iter().map(stop_in_house).collect(),
            _ => kinds.iter().filter_map(stop_for_kind).collect(),
        };
        let why = "It could go in either, so it is too soon to write it in.";
        self.walk_to_miss(opening, &stops, most, why)
    }

    fn places_in(&self, house: House, digit: Digit) -> ScanPlace {
        let position = self.position;
        let spots = position.spots_in(house, digit);
        let mut picture = painted(position.cells(house), Role::Focus);
        picture.mark(Candidates::of(spots, digit), Role::Focus);
        let count = counted(spots.len(), "place");
        if is_read_off_digits(self.step) {
            let others = position.empty_in(house) - spots;
            for blocker in position.placed(digit) {
                let beam = position.rules().cells_toward(blocker, others);
                picture
                    .paint(beam & position.empty(), Role::Base)
                    .aim(blocker, beam & others);
            }
            picture.paint(position.placed(digit), Role::Base);
        }
        let named = Role::Focus.cue(house);
        let finding = format!("{named} has {count} for {}", digit.with_article());
        ScanPlace::counting(spots, finding, picture)
    }

    /// One stop for all `houses` of one kind, for a search through several kinds of house.
    fn fewest_places(&self, houses: Houses, digit: Digit, most: usize) -> Option<ScanPlace> {
        let low = houses.filter(|house| self.position.spots_in(house, digit).len() <= most);
        let spots = self.position.spots_in(low, digit);
        let mut picture = painted(self.position.cells(low), Role::Focus);
        picture.mark(Candidates::of(spots, digit), Role::Focus);
        let (count, named) = (counted(most, "place"), Role::Focus.cue(low));
        (!low.is_empty()).then_some(ScanPlace {
            finding: format!("It has no more than {count} in {named}"),
            count: most,
            picture,
            highlighted: spots,
        })
    }

    fn digits(&self, house: House) -> Scan {
        let cells = self.position.cells(house);
        let stop = |digit: Digit| {
            let spots = self.position.spots_in(house, digit);
            let mut picture = Frame::default();
            picture.mark(Candidates::of(spots, digit), Role::Focus);
            let places = Role::Focus.cue(counted(spots.len(), "place"));
            let finding = format!("The {digit} has {places} in {house}");
            ScanPlace::counting(spots, finding, picture)
        };
        let stops: Vec<ScanPlace> = self.position.digits_in(house).iter().map(stop).collect();
        let opening = format!(
            "Take a house with many empty cells, such as {}. Go through the digits that it lacks, and count their places.",
            Role::Focus.cue(house)
        );
        let opening = saying(opening, painted(cells, Role::Focus));
        Scan {
            marks: self.marks_of(self.position.candidates_in(house)),
            ..self.walk(opening, &stops, self.most())
        }
    }

    fn candidates_in(&self, house: House) -> Scan {
        let position = self.position;
        let stop = |cell| {
            let digits = position.digits(cell);
            let mut picture = painted(Cells::of(cell), Role::Focus);
            let mut finding = Role::Focus.cue(cell);
            if is_read_off_digits(self.step) {
                picture.paint(position.peers(cell) & position.filled(), Role::Base);
                let seen = Role::Base.cue(position.all_digits() - digits);
                finding += &format!(" sees {seen}, so it");
            }
            finding += &format!(" can be {}", words::or(digits));
            ScanPlace {
                finding,
                count: digits.len(),
                picture,
                highlighted: Cells::of(cell),
            }
        };
        let stops: Vec<ScanPlace> = position.empty_in(house).iter().map(stop).collect();
        let opening = format!(
            "Take one house, such as {}. Go through its empty cells, and count the digits that each can be.",
            Role::Focus.cue(house)
        );
        let opening = saying(opening, painted(position.cells(house), Role::Focus));
        let why = "Either would do so far, so it is too soon to write one in.";
        self.walk_to_miss(opening, &stops, self.most(), why)
    }

    /// For a pattern that spans the grid: one frame with all the cells that have few enough candidates.
    fn small_cells(&self) -> Option<Scan> {
        let position = self.position;
        let size = |cell| position.digits(cell).len();
        let most = self.premises.cells.iter().map(size).max();
        let most = most.filter(|most| (2..=MOST_CANDIDATES).contains(most))?;
        let small = position.empty().filter(|cell| size(cell) <= most);
        let text = format!(
            "Set aside every cell with more than {}. The pattern's cells are among {}, so try each in turn.",
            counted(most, "candidate"),
            Role::Focus.cue("those that are left"),
        );
        let marks = position.candidates_in(small) | self.step.candidates();
        Some(Scan {
            frames: vec![saying(text, painted(small, Role::Focus))],
            marks: marks.into(),
            kept: small,
            near_miss: None,
        })
    }
}
