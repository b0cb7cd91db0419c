//! Tells a proof: one branch at a time, a few consequences to a frame.

use std::mem::take;

use super::aside;
use super::proof::Proof;
use super::reason::{Scene, any_of};
use super::rule::Origin;
use super::trail::{Inference, Move, Need, Supposition};
use crate::grid::{Candidate, Candidates, Cells, Digits, Position, words};
use crate::step::{Effect, Frame, Role, Story};

/// A frame takes another consequence only while it stays within so many words.
const FRAME_WORDS: usize = 35;

pub(super) fn tell(proof: &Proof, position: &Position, effect: &Effect, story: &mut Story) {
    let scene = Scene {
        position,
        rules: &proof.rules,
        placed: Vec::new(),
        gone: Candidates::NONE,
    };
    let mut teller = Teller {
        story,
        scene,
        open: Vec::new(),
        page: Page::default(),
        derived: Vec::new(),
        count: 0,
    };
    match proof.cases {
        Some(need) => teller.cases(need, &proof.inferences, effect),
        None => teller.contradiction(proof, effect),
    }
}

/// The frame being written.
#[derive(Default)]
struct Page {
    paragraphs: Vec<String>,
    focus: Cells,
    off: Candidates,
    /// The cells of a need that has failed.
    broken: Cells,
}

/// A supposition in force.
struct Open {
    supposition: Supposition,
    /// Inner suppositions are numbered from 2, so that the text can refer back to them.
    number: usize,
    /// How many digits were placed before it.
    placed: usize,
    /// The candidates known to be false before it.
    gone: Candidates,
}

struct Teller<'a> {
    story: &'a mut Story,
    scene: Scene<'a>,
    open: Vec<Open>,
    page: Page,
    /// The rules whose sums have been worked out in front of the reader.
    derived: Vec<u8>,
    /// The suppositions made so far.
    count: usize,
}

impl Teller<'_> {
    fn contradiction(&mut self, proof: &Proof, effect: &Effect) {
        let Some((
            &Inference {
                made: Move::Suppose(supposed),
                ..
            },
            rest,
        )) = proof.inferences.split_first()
        else {
            return;
        };
        let (cell, is_nested) = (supposed.cell, proof.is_nested());
        let one_digit = proof.needs().iter().all(
            |need| matches!(need, Need::House(_, digit) if supposed.digits == (*digit).into()),
        );
        let follow = match (one_digit, is_nested) {
            (_, true) => "follow what it forces. You will need further trials inside the first",
            (true, _) => "follow where that same digit must go in other rows, columns and boxes",
            _ => "follow what it forces",
        };
        self.story
            .nudge(format!(
                "Try out a candidate of {} and {follow}.",
                Role::Base.cue(cell)
            ))
            .paint(cell, Role::Base);

        let opening = if is_nested {
            "trial 1: suppose"
        } else {
            "suppose"
        };
        self.suppose(supposed, opening);
        self.page
            .paragraphs
            .push("We follow what that forces. If we reach a dead end, it was wrong.".to_owned());
        self.turn_page();
        rest.iter().for_each(|inference| self.infer(inference));
        let verdict = format!("{cell} cannot be {}", any_of(supposed.digits));
        let reason = if is_nested {
            format!("That dead end rests on trial 1 alone, so {verdict}.")
        } else {
            format!("Every step was forced, so the mistake was the first one: {verdict}.")
        };
        self.story
            .conclude(reason, effect)
            .clear()
            .paint(cell, Role::Base)
            .mark(effect.remove, Role::Removed);
    }

    fn cases(&mut self, need: Need, inferences: &[Inference], effect: &Effect) {
        let (cells, ways) = (self.scene.cells_of(need), self.scene.ways(need));
        let (nudge, choice) = match need {
            Need::House(house, digit) => (
                format!(
                    "One digit has only a few places in {}. Try each",
                    Role::Base.cue(house)
                ),
                format!(
                    "{} needs {}, in {}",
                    Role::Base.cue(house),
                    digit.with_article(),
                    words::or(ways.cells())
                ),
            ),
            _ => (
                format!("Try each candidate of {}", Role::Base.cue(cells)),
                format!(
                    "{} must be {}",
                    Role::Base.cue(cells),
                    words::or(ways.digits())
                ),
            ),
        };
        self.story
            .nudge(format!(
                "{nudge} in turn, and look for a result that they all share."
            ))
            .paint(cells, Role::Base);
        self.story
            .frame(format!(
                "{choice}. We cannot tell which yet, so we follow each case. What holds in every case is true."
            ))
            .paint(cells, Role::Base)
            .mark(ways, Role::Focus);

        let mut ends = Candidates::NONE;
        for (branch, number) in inferences
            .chunk_by(|_, next| !matches!(next.made, Move::Suppose(_)))
            .zip(1..)
        {
            for inference in branch {
                match inference.made {
                    Move::Suppose(supposed) => self.suppose(
                        supposed,
                        &format!("case {number} of {}: suppose", ways.len()),
                    ),
                    _ => self.infer(inference),
                }
            }
            if let Some(last) = branch
                .last()
                .and_then(|last| last.made.placed())
                .filter(|_| effect.place.is_none())
            {
                ends.insert(last);
                self.write(rules_out(last, effect.remove), Cells::NONE, effect.remove);
            }
            self.turn_page();
            self.close();
        }
        let outcome = effect
            .place
            .map_or(format!("rules out {}", listed(effect.remove)), |placed| {
                format!("puts {placed}")
            });
        let last = self.story.conclude(
            format!(
                "One of the {} cases must be true, and each {outcome}.",
                words::number(ways.len())
            ),
            effect,
        );
        last.clear()
            .paint(cells, Role::Base)
            .mark(ends, Role::On)
            .mark(effect.remove, Role::Removed);
        last.mark(Candidates::from_iter(effect.place), Role::Placed);
    }

    fn suppose(&mut self, supposition: Supposition, opening: &str) {
        self.turn_page();
        self.count += 1;
        self.open.push(Open {
            supposition,
            number: self.count,
            placed: self.scene.placed.len(),
            gone: self.scene.gone,
        });
        let claim = Role::On.cue(claim(supposition));
        let (label, off) = match supposition.only() {
            Some(candidate) => (self.place(candidate), Candidates::NONE),
            None => (
                String::new(),
                self.scene
                    .position
                    .among(supposition.cell, Digits::ALL - supposition.digits),
            ),
        };
        self.write(
            format!("{label}{} {claim}.", words::capitalize(opening)),
            Cells::NONE,
            off,
        );
    }

    fn close(&mut self) -> Option<Open> {
        let closed = self.open.pop()?;
        self.scene.placed.truncate(closed.placed);
        self.scene.gone = closed.gone;
        Some(closed)
    }

    fn infer(&mut self, inference: &Inference) {
        if let Some(Need::Sum(rule)) = inference.made.need() {
            self.derive(rule);
        }
        let focus = inference
            .made
            .need()
            .map_or(Cells::NONE, |need| self.scene.cells_of(need));
        let mut sentences = self.scene.explain(inference);
        // A move that needs several frames starts on one of its own.
        self.make_room(&sentences.join(" "));
        // A sum is told with all that its cells are known to have lost.
        let recalled = match inference.made.need() {
            Some(Need::Sum(_)) => {
                self.scene.gone & Candidates::of(inference.given.cells(), Digits::ALL)
            }
            _ => Candidates::NONE,
        };
        let inference = &Inference {
            given: inference.given | recalled,
            ..*inference
        };
        match inference.made {
            Move::Suppose(supposed) => {
                let outer = self.open.last().map_or(0, |outer| outer.number);
                self.suppose(
                    supposed,
                    &format!(
                        "trial {}, inside trial {outer}: also suppose",
                        self.count + 1
                    ),
                );
            }
            Move::Reject(supposed) => {
                let (inner, outer) = (
                    self.close().map_or(0, |inner| inner.number),
                    self.open.last().map_or(0, |outer| outer.number),
                );
                let verdict = Role::Off.cue(format_args!(
                    "{} is not {}",
                    supposed.cell,
                    any_of(supposed.digits)
                ));
                let text = format!(
                    "Trial {inner} has failed, so undo its steps. Back in trial {outer}, we now know that {verdict}."
                );
                self.write(text, Cells::NONE, supposed.candidates());
            }
            Move::Place(placed, _) => {
                let last = sentences.pop().unwrap_or_default();
                sentences
                    .into_iter()
                    .for_each(|sentence| self.write(sentence, focus, inference.given));
                self.make_room(&last);
                let label = self.place(placed);
                self.add(
                    format!("{label}{}", words::capitalize(&last)),
                    focus,
                    inference.given,
                );
            }
            Move::Fail(_) => {
                sentences
                    .into_iter()
                    .for_each(|sentence| self.write(sentence, Cells::NONE, inference.given));
                self.page.broken = focus;
                self.turn_page();
            }
            Move::Confine(..) | Move::Narrow(_) => {
                sentences.into_iter().for_each(|sentence| {
                    self.write(sentence, focus, inference.given | inference.removes)
                });
            }
        }
    }

    /// Works out a sum that the reader has not seen, before its first use.
    fn derive(&mut self, number: u8) {
        let rule = &self.scene.rules[usize::from(number)];
        if let Origin::Houses { houses, caged } = rule.origin
            && !self.derived.contains(&number)
        {
            self.derived.push(number);
            self.turn_page();
            aside::derive(self.scene.position, rule.sum, houses, caged, self.story);
        }
    }

    /// Takes a candidate as true, and returns its letter as the text shows it.
    fn place(&mut self, candidate: Candidate) -> String {
        self.scene.placed.push(candidate);
        format!("({}) ", Frame::letter(self.scene.placed.len() - 1))
    }

    fn write(&mut self, paragraph: String, focus: Cells, off: Candidates) {
        self.make_room(&paragraph);
        self.add(paragraph, focus, off);
    }

    fn make_room(&mut self, paragraph: &str) {
        let written = self
            .page
            .paragraphs
            .iter()
            .flat_map(|text| text.split(' '))
            .count();
        if written + paragraph.split(' ').count() > FRAME_WORDS {
            self.turn_page();
        }
    }

    fn add(&mut self, paragraph: String, focus: Cells, off: Candidates) {
        self.page.paragraphs.push(paragraph);
        self.page.focus |= focus;
        self.page.off |= off;
        self.scene.gone |= off;
    }

    fn turn_page(&mut self) {
        let page = take(&mut self.page);
        if page.paragraphs.is_empty() {
            return;
        }
        let frame = self.story.frame(page.paragraphs.join("\n")).clear();
        frame
            .paint(page.focus, Role::Focus)
            .paint(page.broken, Role::Fin)
            .mark(page.off, Role::Off);
        for Open { supposition, .. } in &self.open {
            frame
                .paint(supposition.cell, Role::Base)
                .mark(supposition.candidates() - page.off, Role::On);
        }
        frame.mark(
            self.scene.placed.iter().copied().collect::<Candidates>(),
            Role::On,
        );
        for (n, placed) in self.scene.placed.iter().enumerate() {
            frame.badge(placed.cell, n);
        }
    }
}

/// "r1c1 is 5", "r1c1 is 7, 8 or 9"
fn claim(Supposition { cell, digits }: Supposition) -> String {
    format!("{cell} is {}", any_of(digits))
}

/// Why the digit at the end of a branch removes its rivals, in its own cell or in others.
fn rules_out(Candidate { cell, digit }: Candidate, rivals: Candidates) -> String {
    let (own, others) = (rivals.in_cell(cell), rivals[digit]);
    let sees = words::agree(others.len(), "sees", "see");
    let sentences = [
        (!own.is_empty()).then(|| {
            format!(
                "So {}.",
                Role::Off.cue(format_args!("{cell} is not {}", any_of(own)))
            )
        }),
        (!others.is_empty()).then(|| {
            format!(
                "{} {sees} that {digit}, so cannot be {digit}.",
                Role::Off.cue(others)
            )
        }),
    ];
    words::join(sentences.into_iter().flatten(), " ")
}

/// "1 in r1c9 and r4c1"
fn listed(candidates: Candidates) -> String {
    Effect::remove(candidates)
        .removals()
        .replace(" from ", " in ")
        .replace("; ", ", and ")
}
