//! A drill: one position to find a step in, the questions that lead to the step, and the tips that answer them.
//! The screen calls a tip a "clue", but in the source a clue is a variant's rule.

use fastrand::Rng;

use super::chapter::is_read_off_digits;
use super::location::{StepLocation, digit_to_follow};
use super::positions;
use super::verdict::Verdict;
use crate::generate::Variant;
use crate::grid::{Candidate, Candidates, Cells, Digit, Digits, Houses, Values, words};
use crate::puzzle::{Position, Puzzle};
use crate::rules::{Clue, Sum};
use crate::solve::solutions;
use crate::step::{Effect, Family, Frame, Role, Step, Technique};
use crate::technique::Search;
use crate::workbench::sums::leftovers;
use crate::workbench::{Finding, examine};

/// In milliseconds of effort, for saying what is wrong with a pick.
const EXAMINING_EFFORT: u64 = 40;

/// How much the player is helped, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guidance {
    /// The pattern is shown, and they draw its conclusion.
    Led,
    /// They are told where to start, and pick out the pattern.
    Prompted,
    /// They pick the digit and the pattern, a question at a time.
    Asked,
    Alone,
}

/// How much of the step has been revealed. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reveal {
    Nothing,
    Digit,
    Nudge,
    Pattern,
}

/// What the player is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Digit,
    /// Pick out the pattern's location. Only the kind of location is meant for the player.
    Pick(StepLocation),
    Place,
    Remove,
    Total(Sum),
    /// Rule out a combination.
    Combination,
}

pub(crate) enum Attempt {
    Digit(Digit),
    Pick(StepLocation),
    Place(Candidate),
    Remove(Candidates),
    Total(i32),
    Combination(Cells, Digits),
}

#[derive(Clone)]
pub(crate) struct Drill {
    /// The instance that the answers so far lead to.
    pub step: Step,
    pub(super) instances: Vec<Step>,
    pub(super) solution: Values,
    help: Guidance,
    pub known: Reveal,
}

impl Drill {
    pub fn new(technique: &'static Technique, help: Guidance, rng: &mut Rng) -> Option<Self> {
        let positions = positions::for_drill(technique, rng);
        positions
            .iter()
            .find_map(|puzzle| Self::on(puzzle, technique, help))
    }

    /// For a rule that has no technique of its own.
    pub fn of_rule(variant: Variant, help: Guidance, rng: &mut Rng) -> Option<Self> {
        let (puzzle, step) = positions::for_rule(variant, rng)?;
        Self::on(&puzzle, step.technique, help)
    }

    pub fn on(puzzle: &Puzzle, technique: &Technique, help: Guidance) -> Option<Self> {
        let position = Position::proper(puzzle);
        let mut search = Search::default();
        let step = search.next_of(technique, &position)?;
        let mut instances = vec![step.clone()];
        instances.extend(match StepLocation::of(&step) {
            Some(_) => search.every_of(technique, &position),
            None => search.all_of(technique, &position),
        });
        let mut drill = Self {
            step,
            instances,
            solution: solutions(puzzle).proper().ok()?,
            help,
            known: Reveal::Nothing,
        };
        drill.known = match (help, &drill.reveal_levels()[..]) {
            (Guidance::Led, _) => Reveal::Pattern,
            (Guidance::Prompted, &[.., clue, _]) => clue,
            _ => Reveal::Nothing,
        };
        Some(drill)
    }

    /// The levels that tips can reveal. There is no nudge if houses or a cage are to be picked, as it would name them.
    fn reveal_levels(&self) -> Vec<Reveal> {
        let location = StepLocation::of(&self.step);
        let has_nudge = matches!(location, None | Some(StepLocation::Cells(_)));
        let digit = digit_to_follow(&self.step).map(|_| Reveal::Digit);
        let nudge = has_nudge.then_some(Reveal::Nudge);
        let levels = [digit, nudge, Some(Reveal::Pattern)];
        levels.into_iter().flatten().collect()
    }

    pub fn has_tip(&self) -> bool {
        self.known < Reveal::Pattern
    }

    pub fn give_tip(&mut self) {
        let mut levels = self.reveal_levels().into_iter();
        let next = levels.find(|&level| level > self.known);
        self.known = next.unwrap_or(self.known);
    }

    /// The digit to look at, once that is known.
    pub fn digit(&self) -> Option<Digit> {
        digit_to_follow(&self.step).filter(|_| self.known >= Reveal::Digit)
    }

    pub fn task(&self) -> Task {
        let is_guided = self.help != Guidance::Alone;
        if is_guided && self.known < Reveal::Digit && digit_to_follow(&self.step).is_some() {
            return Task::Digit;
        }
        let location = StepLocation::of(&self.step);
        let is_region = matches!(location, Some(StepLocation::Region(_)));
        // A single has no pattern to pick besides its cell. A region is always picked, since finding it is the skill.
        let is_picked = is_region || (is_guided && !self.step.technique.is_routine);
        if let Some(location) = location.filter(|_| is_picked && self.has_tip()) {
            return Task::Pick(location);
        }
        match (&self.step.effect, first_sum(&self.step)) {
            (Effect { place: Some(_), .. }, _) => Task::Place,
            (_, Some(sum)) if is_region => Task::Total(sum),
            (Effect { remove, .. }, _) if !remove.is_empty() => Task::Remove,
            (Effect { struck, .. }, Some(sum)) if struck.is_empty() => Task::Total(sum),
            _ => Task::Combination,
        }
    }

    /// The text and picture for what has been revealed so far.
    pub fn picture(&self) -> Frame {
        match (self.known, self.digit()) {
            (Reveal::Pattern, _) => self.pattern(),
            (Reveal::Nudge, _) => self.step.story().nudge,
            (_, Some(digit)) => Frame::new(format!("Look at the {digit}s.")),
            _ => Frame::default(),
        }
    }

    /// The pattern without its conclusion.
    fn pattern(&self) -> Frame {
        let position = &self.step.position;
        let options = self.step.candidates();
        let first_clue = self.step.premises_by_kind().clues.first().copied();
        let clue = first_clue
            .map(|place| &position.clues()[place])
            .filter(|_| self.step.technique.family == Family::Variant);
        let location = StepLocation::of(&self.step);
        let name = match location {
            Some(StepLocation::Houses(houses) | StepLocation::Region(houses)) => houses.to_string(),
            Some(StepLocation::Cells(cells)) => cells.to_string(),
            Some(StepLocation::Cage(_)) => "this cage".into(),
            None => clue.map_or("these cells".into(), ToString::to_string),
        };
        let role = match location {
            Some(StepLocation::Region(_)) => Role::Base,
            _ => Role::Focus,
        };
        let name = role.cue(name);
        let mut text = match self.digit() {
            Some(digit) if self.step.technique.only_places => {
                format!("Where can {} go in {name}?", digit.with_article())
            }
            Some(digit) => format!("The {digit}s of {name} make the pattern."),
            None => format!("Look at {name}."),
        };
        let mut frame = Frame::default();
        let cells = match location {
            Some(location) => location.cells(position),
            None => options.cells() | clue.map_or(Cells::NONE, Clue::span),
        };
        frame.paint(cells, role);
        if let (Some(StepLocation::Region(_)), Some(sum)) = (location, first_sum(&self.step)) {
            text += &format!(" Work out {}.", sum.span());
            frame.paint_leftover(sum.span(), cells);
        } else if !is_read_off_digits(&self.step) && !self.step.technique.is_routine {
            frame.mark(options, Role::Focus);
        }
        frame.text = text.into();
        frame
    }

    /// `name` is what to call the technique.
    pub fn answer(&mut self, attempt: &Attempt, name: &str) -> Verdict {
        match *attempt {
            Attempt::Place(placed) => self.judge_placement(placed, name),
            Attempt::Remove(removed) => self.judge_removal(removed, name),
            Attempt::Combination(cells, digits) => self.judge_combination(cells, digits, name),
            Attempt::Total(total)
                if first_sum(&self.step).is_some_and(|sum| sum.total == total) =>
            {
                Verdict::Right(Box::new(self.step.clone()))
            }
            Attempt::Total(total) => {
                Verdict::wrong(format!("That does not come to {total}. Count again."))
            }
            Attempt::Digit(digit) => {
                let is_it = |step: &Step| digit_to_follow(step) == Some(digit);
                self.narrow(Reveal::Digit, is_it).unwrap_or_else(|| {
                    Verdict::Beside(format!("The {digit}s have no such pattern."))
                })
            }
            Attempt::Pick(location) => self
                .narrow(Reveal::Pattern, |step| lies_at(step, location))
                .unwrap_or_else(|| Verdict::Beside(self.why_not_at(location))),
        }
    }

    /// Goes on with the easiest instance that agrees with an answer.
    fn narrow(&mut self, known: Reveal, agrees: impl Fn(&Step) -> bool) -> Option<Verdict> {
        let agreeing = self.instances.iter().filter(|step| agrees(step));
        self.step = agreeing.min_by_key(|step| step.rating)?.clone();
        self.known = known;
        Some(Verdict::Onward)
    }

    fn why_not_at(&self, location: StepLocation) -> String {
        const NOTHING: &str = "The pattern is not there.";
        let position = &self.step.position;
        let (cells, digits) = match (location, self.digit()) {
            (StepLocation::Region(houses), _) => return why_not_in(houses, position),
            (StepLocation::Cage(_), _) => {
                return "Nothing of this kind follows in that cage.".into();
            }
            (StepLocation::Houses(houses), Some(digit)) => {
                (position.spots_in(houses, digit), digit.into())
            }
            (StepLocation::Houses(_), None) => return NOTHING.into(),
            (StepLocation::Cells(cells), _) => (cells, Digits::NONE),
        };
        // Only the drill's own technique, since the name of another may not have been taught.
        let mut search = Search::only(self.step.technique).within(EXAMINING_EFFORT);
        match examine(position, cells, digits, &mut search) {
            Finding::Spoiled { why, .. } => format!("Close, but {why}."),
            Finding::Idle(_) => "The shape is right, but it removes nothing of this kind.".into(),
            Finding::Part(_, more) => format!(
                "That is part of it: it takes {} more.",
                words::count(more, "cell")
            ),
            Finding::Found(_) | Finding::Nothing => NOTHING.into(),
        }
    }
}

/// The first sum in a step's premises, over its empty cells, and turned so that its total is not negative.
fn first_sum(step: &Step) -> Option<Sum> {
    let sum = step.premises_by_kind().first_open_sum(&step.position)?;
    let is_backward = sum.total < 0 || sum.cells.is_empty();
    Some(if is_backward { sum.turned() } else { sum })
}

/// Is the step at this location? Other houses that leave the same cells over count as the same region.
fn lies_at(step: &Step, location: StepLocation) -> bool {
    if StepLocation::of(step) == Some(location) {
        return true;
    }
    let (StepLocation::Region(houses), Some(sum)) = (location, first_sum(step)) else {
        return false;
    };
    let empty = step.position.empty();
    let others = leftovers(&step.position, houses).unwrap_or_default();
    others.iter().any(|over| over.cells() & empty == sum.span())
}

fn why_not_in(houses: Houses, position: &Position) -> String {
    let all = match leftovers(position, houses) {
        Ok(all) => all,
        Err(why) => return why.to_string(),
    };
    let sizes = all.iter().map(|over| position.empty_in(over.cells()).len());
    let cells = words::count(sizes.min().unwrap_or(0), "empty cell");
    format!("The cages of {houses} leave {cells} over, which gives no step of this kind.")
}
