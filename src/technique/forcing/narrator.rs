//! Writes a proof's deductions into frames, a few consequences to each.

use std::mem::take;

use super::constraint::{ConstraintKind, Origin};
use super::links::{MOST_LINKS, links_of};
use super::narration_context::NarrationContext;
use super::reason;
use super::trail::{Deduction, Inference, Need, Supposition};
use crate::grid::{Candidate, Candidates, Cells, Digits};
use crate::step::{Frame, Link, Role, Story};
use crate::technique::local::phrases::any_of;
use crate::technique::local::rule_of_45::RuleOf45;
use crate::text::{self, Text};

/// A frame takes another consequence only while it stays within so many words.
const FRAME_WORDS: usize = 35;

/// The frame being written.
#[derive(Default)]
struct PendingFrame {
    paragraphs: Vec<Text>,
    words: usize,
    focus: Cells,
    off: Candidates,
    broken: Cells,
}

/// A supposition in force.
struct OpenSupposition {
    supposition: Supposition,
    /// Inner suppositions are numbered from 2, so that the text can refer back to them.
    number: usize,
    /// How many digits were placed before it.
    placed: usize,
    /// The candidates known to be false before it.
    gone: Candidates,
    /// How many links were drawn before it.
    links: usize,
}

pub(super) struct Narrator<'a> {
    pub story: &'a mut Story,
    pub context: NarrationContext<'a>,
    open: Vec<OpenSupposition>,
    pending: PendingFrame,
    /// The rules whose sums have been worked out in front of the reader.
    derived: Vec<usize>,
    /// The suppositions made so far.
    count: usize,
    /// The links of the deductions in force, and how many of them earlier frames have shown.
    links: Vec<Link>,
    shown: usize,
}

impl<'a> Narrator<'a> {
    pub fn new(context: NarrationContext<'a>, story: &'a mut Story) -> Self {
        Self {
            story,
            context,
            open: Vec::new(),
            pending: PendingFrame::default(),
            derived: Vec::new(),
            count: 0,
            links: Vec::new(),
            shown: 0,
        }
    }

    pub fn suppose(&mut self, supposition: Supposition, opening: impl Fn(Text) -> Text) {
        self.finish_frame();
        self.count += 1;
        self.open.push(OpenSupposition {
            supposition,
            number: self.count,
            placed: self.context.placed.len(),
            gone: self.context.gone,
            links: self.links.len(),
        });
        self.summarize_suppositions();
        let Supposition { cell, digits } = supposition;
        let claim = Role::On.cue(tr!("cell-is", cell, digit = any_of(digits)));
        let text = opening(claim).capitalized();
        if let Some(candidate) = supposition.only() {
            let label = self.place(candidate);
            self.write(label.then(text), Cells::NONE, Candidates::NONE);
        } else {
            let others = self.context.position.among(cell, Digits::ALL - digits);
            self.write(text, Cells::NONE, others);
        }
    }

    /// Undoes the latest supposition, and all that followed from it.
    pub fn close(&mut self) {
        self.finish_frame();
        if let Some(closed) = self.open.pop() {
            self.context.placed.truncate(closed.placed);
            self.context.gone = closed.gone;
            self.context.just_stated = None;
            self.links.truncate(closed.links);
            self.shown = closed.links;
            self.summarize_suppositions();
        }
    }

    fn summarize_suppositions(&mut self) {
        let claims = self.open.iter().map(|OpenSupposition { supposition, .. }| {
            tr!(
                "cell-is",
                cell = supposition.cell,
                digit = any_of(supposition.digits)
            )
        });
        self.story
            .gist(tr!("forcing-supposing", claims = text::and(claims)));
    }

    pub fn infer(&mut self, inference: &Inference) {
        let need = inference.deduction.need();
        let focus = need.map_or(Cells::NONE, |need| self.context.cells_of(need));
        let mut given = inference.premises;
        if let Some(Need::Constraint(rule)) = need {
            self.derive(rule);
            // A sum is explained with all that its cells are known to have lost.
            given |= self.context.gone & Candidates::of(given.cells(), Digits::ALL);
        }
        let sentences = reason::explain(&self.context, inference);
        self.context.just_stated = match inference.deduction {
            Deduction::Narrow(rule) | Deduction::Confine(_, Need::Constraint(rule)) => {
                Some((rule, given))
            }
            _ => None,
        };
        // A deduction that needs several frames starts on one of its own.
        self.make_room(&Text::join(&sentences, " "));
        self.links.extend(links_of(&self.context, inference));
        match inference.deduction {
            Deduction::Suppose(supposed) => self.suppose_inside(supposed),
            Deduction::Reject(supposed) => self.reject(supposed),
            Deduction::Place(placed, _) => self.write_placement(placed, sentences, focus, given),
            Deduction::Fail(_) => {
                self.write_all(sentences, Cells::NONE, given);
                self.pending.broken = focus;
                self.finish_frame();
            }
            Deduction::Confine(..) | Deduction::Narrow(_) => {
                self.write_all(sentences, focus, given | inference.removes);
            }
        }
    }

    /// The number of the innermost supposition in force.
    fn trial(&self) -> usize {
        self.open.last().map_or(0, |open| open.number)
    }

    fn suppose_inside(&mut self, supposed: Supposition) {
        let inner = self.count + 1;
        let outer = self.trial();
        self.suppose(supposed, |claim| {
            tr!("forcing-inner-trial", inner, outer, claim)
        });
    }

    fn reject(&mut self, supposed: Supposition) {
        let inner = self.trial();
        self.close();
        let outer = self.trial();
        let verdict = Role::Off.cue(tr!(
            "cells-are-not",
            cells = supposed.cell,
            digit = any_of(supposed.digits)
        ));
        let text = tr!("forcing-trial-failed", inner, outer, verdict);
        self.write(text, Cells::NONE, supposed.candidates());
    }

    /// The digit gets its letter with the last paragraph, which is the one that places it.
    fn write_placement(
        &mut self,
        placed: Candidate,
        mut paragraphs: Vec<Text>,
        focus: Cells,
        off: Candidates,
    ) {
        let last = paragraphs.pop().unwrap_or_default();
        self.write_all(paragraphs, focus, off);
        self.make_room(&last);
        let label = self.place(placed);
        self.add(label.then(last.capitalized()), focus, off);
    }

    fn write_all(&mut self, paragraphs: Vec<Text>, focus: Cells, off: Candidates) {
        for paragraph in paragraphs {
            self.write(paragraph, focus, off);
        }
    }

    /// Works out a sum that the reader has not seen, before its first use.
    fn derive(&mut self, number: usize) {
        let rule = &self.context.constraints[number];
        let ConstraintKind::Sum(_, Origin::Leftover(leftover)) = rule.kind else {
            return;
        };
        if self.derived.contains(&number) {
            return;
        }
        self.derived.push(number);
        self.finish_frame();

        // A story of its own, so that its picture starts clean.
        let mut aside = Story::default();
        RuleOf45::new(leftover, self.context.position).explain(self.context.position, &mut aside);
        if let Some(first) = aside.frames.first_mut() {
            first.text = tr!("forcing-aside").then(&first.text);
        }
        self.story.append(aside);
    }

    /// Takes a candidate as true, and returns its letter as the text shows it.
    fn place(&mut self, candidate: Candidate) -> Text {
        self.context.placed.push(candidate);
        format!("({})", Frame::letter(self.context.placed.len() - 1)).into()
    }

    pub fn link(&mut self, link: Link) {
        self.links.push(link);
    }

    pub fn write(&mut self, paragraph: Text, focus: Cells, off: Candidates) {
        self.make_room(&paragraph);
        self.add(paragraph, focus, off);
    }

    fn make_room(&mut self, paragraph: &Text) {
        if self.pending.words + text::word_count(paragraph) > FRAME_WORDS {
            self.finish_frame();
        }
    }

    fn add(&mut self, paragraph: Text, focus: Cells, off: Candidates) {
        self.pending.words += text::word_count(&paragraph);
        self.pending.paragraphs.push(paragraph);
        self.pending.focus |= focus;
        self.pending.off |= off;
        self.context.gone |= off;
    }

    fn finish_frame(&mut self) {
        let pending = take(&mut self.pending);
        if pending.paragraphs.is_empty() {
            return;
        }
        let frame = self
            .story
            .frame(Text::join(pending.paragraphs, "\n"))
            .clear();
        // A long proof shows only the links that are new.
        let first = if self.links.len() <= MOST_LINKS {
            0
        } else {
            self.shown
        };
        frame.link_all(self.links[first..].iter().take(MOST_LINKS).cloned());
        self.shown = self.links.len();
        frame.mark(frame.linked() & self.context.gone, Role::Off);
        frame
            .paint(pending.focus, Role::Focus)
            .paint(pending.broken, Role::Fin)
            .mark(pending.off, Role::Off);
        for OpenSupposition { supposition, .. } in &self.open {
            frame
                .paint(supposition.cell, Role::Base)
                .mark(supposition.candidates() - pending.off, Role::On);
        }
        let all_placed: Candidates = self.context.placed.iter().copied().collect();
        frame.mark(all_placed, Role::On);
        for (n, placed) in self.context.placed.iter().enumerate() {
            frame.badge(placed.cell, n);
        }
    }
}
