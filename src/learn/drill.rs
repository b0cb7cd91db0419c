//! One position to find a step in: the questions that lead to it, and the clues that give their answers away.

use fastrand::Rng;

use super::chapter::is_read_off_digits;
use super::location::{Premises, StepLocation, digit_to_follow};
use super::positions;
use super::verdict::{Judge, Verdict};
use crate::generate::Variant;
use crate::grid::{Candidate, Candidates, Cells, Digit, Digits, Houses, Values, words};
use crate::puzzle::{Position, Puzzle};
use crate::rules::Clue;
use crate::rules::Sum;
use crate::solve::solutions;
use crate::step::Family;
use crate::step::{Effect, Frame, Role, Step, Technique};
use crate::technique::Search;
use crate::workbench::sums::leftovers;
use crate::workbench::{Finding, examine};

/// In milliseconds of effort, for saying what is wrong with a pick.
const EXAMINING: u64 = 40;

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

/// What is known of the step, each including those before it.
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
    /// A site of this kind.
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
    instances: Vec<Step>,
    solution: Values,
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
        drill.known = match (help, &drill.clues()[..]) {
            (Guidance::Led, _) => Reveal::Pattern,
            (Guidance::Prompted, &[.., clue, _]) => clue,
            _ => Reveal::Nothing,
        };
        Some(drill)
    }

    /// Those that there are to give. Where houses or a cage are to be picked, a nudge would name them.
    fn clues(&self) -> Vec<Reveal> {
        let has_nudge = matches!(
            StepLocation::of(&self.step),
            None | Some(StepLocation::Cells(_))
        );
        let digit = digit_to_follow(&self.step).map(|_| Reveal::Digit);
        [
            digit,
            has_nudge.then_some(Reveal::Nudge),
            Some(Reveal::Pattern),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub fn has_clue(&self) -> bool {
        self.known < Reveal::Pattern
    }

    pub fn give_clue(&mut self) {
        self.known = self
            .clues()
            .into_iter()
            .find(|&clue| clue > self.known)
            .unwrap_or(self.known);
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
        let site = StepLocation::of(&self.step);
        let is_region = matches!(site, Some(StepLocation::Region(_)));
        // A single's cell is its whole pattern, and finding a region is the whole skill.
        let is_picked = is_region || (is_guided && !self.step.technique.is_routine);
        if let Some(site) = site.filter(|_| is_picked && self.has_clue()) {
            return Task::Pick(site);
        }
        match (&self.step.effect, self.sum()) {
            (Effect { place: Some(_), .. }, _) => Task::Place,
            (_, Some(sum)) if is_region => Task::Total(sum),
            (Effect { remove, .. }, _) if !remove.is_empty() => Task::Remove,
            (Effect { struck, .. }, Some(sum)) if struck.is_empty() => Task::Total(sum),
            _ => Task::Combination,
        }
    }

    fn sum(&self) -> Option<Sum> {
        first_sum(&self.step)
    }

    /// What the clues so far show and say.
    pub fn picture(&self) -> Frame {
        match (self.known, self.digit()) {
            (Reveal::Pattern, _) => self.pattern(),
            (Reveal::Nudge, _) => self.step.story().nudge,
            (_, Some(digit)) => Frame {
                text: format!("Look at the {digit}s.").into(),
                ..Frame::default()
            },
            _ => Frame::default(),
        }
    }

    /// The pattern without its conclusion.
    fn pattern(&self) -> Frame {
        let position = &self.step.position;
        let Premises { options, clues, .. } = Premises::of(&self.step);
        let clue = clues
            .first()
            .map(|&place| &position.clues()[place])
            .filter(|_| self.step.technique.family == Family::Variant);
        let site = StepLocation::of(&self.step);
        let name = match site {
            Some(StepLocation::Houses(houses) | StepLocation::Region(houses)) => houses.to_string(),
            Some(StepLocation::Cells(cells)) => cells.to_string(),
            Some(StepLocation::Cage(_)) => "this cage".into(),
            None => clue.map_or("these cells".into(), ToString::to_string),
        };
        let role = match site {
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
        let cells = site.map_or(
            options.cells() | clue.map_or(Cells::NONE, Clue::span),
            |site| site.cells(position),
        );
        frame.paint(cells, role);
        if let (Some(StepLocation::Region(_)), Some(sum)) = (site, self.sum()) {
            text += &format!(" Work out {}.", sum.span());
            frame.paint_leftover(sum.span(), cells);
        } else if !is_read_off_digits(&self.step) && !self.step.technique.is_routine {
            frame.mark(options, Role::Focus);
        }
        Frame {
            text: text.into(),
            ..frame
        }
    }

    /// `name` is what to call the technique.
    pub fn answer(&mut self, attempt: &Attempt, name: &str) -> Verdict {
        let judge = Judge {
            position: &self.step.position,
            instances: &self.instances,
            solution: &self.solution,
            name,
        };
        match *attempt {
            Attempt::Place(placed) => judge.placement(placed),
            Attempt::Remove(removed) => judge.removal(removed),
            Attempt::Combination(cells, digits) => judge.combination(cells, digits),
            Attempt::Total(total) if self.sum().is_some_and(|sum| sum.total == total) => {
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
            Attempt::Pick(site) => self
                .narrow(Reveal::Pattern, |step| lies_at(step, site))
                .unwrap_or_else(|| Verdict::Beside(self.why_not_at(site))),
        }
    }

    /// Goes on with the easiest instance that agrees with an answer.
    fn narrow(&mut self, known: Reveal, agrees: impl Fn(&Step) -> bool) -> Option<Verdict> {
        let step = self
            .instances
            .iter()
            .filter(|step| agrees(step))
            .min_by_key(|step| step.rating)?;
        self.step = step.clone();
        self.known = known;
        Some(Verdict::Onward)
    }

    fn why_not_at(&self, site: StepLocation) -> String {
        const NOTHING: &str = "The pattern is not there.";
        let position = &self.step.position;
        let (cells, digits) = match (site, self.digit()) {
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
        let mut search = Search::only(self.step.technique).within(EXAMINING);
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

/// The open cells of the first sum that a step rests on.
fn first_sum(step: &Step) -> Option<Sum> {
    let sum = Premises::of(step)
        .sums
        .first()?
        .open_part(step.position.values());
    Some(if sum.total < 0 || sum.cells.is_empty() {
        sum.turned()
    } else {
        sum
    })
}

/// Other houses that leave the same cells over are the same region.
fn lies_at(step: &Step, site: StepLocation) -> bool {
    let (StepLocation::Region(houses), Some(sum)) = (site, first_sum(step)) else {
        return StepLocation::of(step) == Some(site);
    };
    let empty = step.position.empty();
    let others = leftovers(&step.position, houses).unwrap_or_default();
    StepLocation::of(step) == Some(site)
        || others
            .iter()
            .any(|leftover| leftover.cells() & empty == sum.span())
}

fn why_not_in(houses: Houses, position: &Position) -> String {
    let all = match leftovers(position, houses) {
        Ok(all) => all,
        Err(why) => return why,
    };
    let fewest = all
        .iter()
        .map(|leftover| (leftover.cells() & position.empty()).len())
        .min();
    let cells = words::count(fewest.unwrap_or(0), "empty cell");
    format!("The cages of {houses} leave {cells} over, which gives no step of this kind.")
}
