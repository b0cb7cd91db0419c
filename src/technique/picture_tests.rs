//! The pictures of the steps in every bundled position: they are whole, and claim nothing false.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{Search, catalog};
use crate::grid::{Candidates, Cell, Cells, Values};
use crate::learn::bundled;
use crate::puzzle::Position;
use crate::solve::solutions;
use crate::step::{Fact, Family, Frame, Link, Role, Step, Story, Strength};

pub(crate) struct Sample {
    pub step: Step,
    pub story: Story,
    pub solution: Values,
}

/// The step of each bundled example and drill.
pub(crate) static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut samples = Vec::new();
    for technique in catalog() {
        for puzzle in bundled::positions(technique) {
            let step = Search::default()
                .next_of(technique, &Position::proper(&puzzle))
                .unwrap();
            let mut story = step.story();
            story.unfold();
            samples.push(Sample {
                story,
                step,
                solution: solutions(&puzzle).proper().unwrap(),
            });
        }
    }
    samples
});

#[test]
fn every_link_holds_in_the_solution() {
    for Sample {
        step,
        story,
        solution,
    } in SAMPLES.iter()
    {
        let truth: Candidates = solution.placements().collect();
        for link @ Link { ends, strength } in story.frames.iter().flat_map(|frame| &frame.links) {
            let true_ends = ends
                .iter()
                .filter(|&&end| !(end & truth).is_empty())
                .count();
            let holds = match strength {
                Strength::Strong => true_ends >= 1,
                Strength::Weak => true_ends <= 1,
                Strength::Summed => true,
            };
            assert!(holds, "{step:?}: {link:?}");
        }
    }
}

#[test]
fn patterns_of_links_end_with_their_links_drawn() {
    use Family::*;
    for Sample { step, story, .. } in SAMPLES.iter() {
        // These two count cells and layouts, and follow no links to the end.
        let counts = ["sue-de-coq", "pattern-overlay"].contains(&step.technique.id);
        if matches!(
            step.technique.family,
            Wing | SingleDigit | Coloring | Chain | Als | Forcing
        ) && !counts
        {
            let is_drawn = story
                .frames
                .iter()
                .rev()
                .take(2)
                .any(|frame| !frame.links.is_empty());
            assert!(is_drawn, "{step:?}");
        }
    }
}

#[test]
fn the_last_frame_shows_every_premise_and_the_conclusion() {
    let mut faults = Vec::new();
    // A forcing proof may be too long to draw at once.
    for Sample { step, story, .. } in SAMPLES
        .iter()
        .filter(|sample| sample.step.technique.family != Family::Forcing)
    {
        let last = story.frames.last().unwrap();
        let is_shown = |fact: &Fact| {
            fact.options(&step.position)
                .cells()
                .is_subset(last.pictured_cells())
        };
        let is_struck = |gone| last.role_of_candidate(gone) == Some(Role::Removed);
        if !step.premises().iter().all(is_shown) || !step.effect.remove.iter().all(is_struck) {
            faults.push(format!("{step:?}"));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn each_color_keeps_its_meaning() {
    let mut faults = BTreeSet::new();
    for Sample { step, story, .. } in SAMPLES.iter() {
        let answer = Candidates::from_iter(step.effect.place);
        let victims = step.effect.remove.cells();
        let mut check = |holds: bool, rule: &str| {
            if !holds {
                faults.insert(format!("{}: {rule}", step.technique.id));
            }
        };
        for frame in story.frames.iter().chain([&story.nudge]) {
            let painted = |role| Cells::ALL.filter(|cell| frame.role_of_cell(cell) == Some(role));
            let marked = |role| -> Candidates {
                let has_role = |&mark: &_| frame.role_of_candidate(mark) == Some(role);
                frame.marked().iter().filter(has_role).collect()
            };
            let green = painted(Role::Target);
            check(
                green.is_empty() || green.intersects(victims),
                "green is where candidates go",
            );
            check(!green.intersects(answer.cells()), "no answer is green");
            check(marked(Role::Target).is_empty(), "no candidate is green");
            check(
                (marked(Role::Removed) - step.effect.remove).is_empty(),
                "only a removal is struck out",
            );
            check(
                (marked(Role::Placed) - answer).is_empty(),
                "only the answer is shown as one",
            );
            check(
                marked(Role::Placed).cells().is_subset(painted(Role::Focus)),
                "the answer's cell is blue",
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn letters_on_the_grid_are_used_in_the_text() {
    for Sample { step, story, .. } in SAMPLES.iter() {
        let mut story_text = String::new();
        for frame in &story.frames {
            story_text += &format!("{} ", frame.text);
            let words: Vec<&str> = story_text
                .split(|symbol: char| !symbol.is_alphanumeric())
                .collect();
            for &(_, letter) in &frame.badges {
                let is_label = story_text.contains(&format!("({letter})"));
                assert!(
                    is_label || (letter != 'a' && words.contains(&letter.to_string().as_str())),
                    "{step:?}: {letter} in {story_text}"
                );
            }
        }
    }
}

#[test]
fn a_conclusion_has_a_gist_of_what_came_before() {
    const ONE_LINE: usize = 76;
    let mut long = Vec::new();
    for Sample { step, story, .. } in SAMPLES.iter() {
        if let [_, .., last] = &story.frames[..] {
            let gist = last.gist.as_ref().unwrap().to_string();
            let is_sentence = gist.contains(' ') && gist.ends_with(['.', '?']);
            assert!(is_sentence, "{step:?}: {gist}");
            let words = gist.split(|symbol: char| !symbol.is_alphanumeric());
            let named: Cells = words.filter_map(Cell::parse).collect();
            let pictured: Cells = story.frames.iter().map(Frame::pictured_cells).collect();
            assert!(named.is_subset(pictured), "{step:?}: {gist}");
            if gist.len() > ONE_LINE {
                long.push(format!("{}: {gist}", step.technique.id));
            }
        }
    }
    assert!(long.is_empty(), "{}", long.join("\n"));
}

#[test]
fn a_gist_states_what_the_pattern_has_shown() {
    let gist_of = |id: &str| {
        let sample = SAMPLES.iter().find(|sample| sample.step.technique.id == id);
        let frames = &sample.unwrap().story.frames;
        frames.last().unwrap().gist.clone().unwrap()
    };
    // The first two are made from the premises, and the others by the pattern's own story.
    assert_eq!(
        gist_of("pointing"),
        "Box 1 can have 1 only in r2c1 or r2c2."
    );
    assert_eq!(gist_of("naked-pair"), "r9c2 and r9c6 can only be 4 or 5.");
    assert_eq!(
        gist_of("x-wing"),
        "The 6s of columns 1 and 6 lie in rows 1 and 6."
    );
    assert_eq!(gist_of("xy-wing"), "r7c6 or r8c1 must be 2.");
}

#[test]
fn a_long_proof_is_outlined_and_keeps_its_frames() {
    let mut folded = 0;
    for Sample { step, story, .. } in SAMPLES.iter() {
        let text = step.text().join(" ");
        assert!(text.split_whitespace().count() <= 400, "{step:?}");
        if text.contains("full proof") {
            assert_eq!(step.story().unfolded.len(), story.frames.len());
            assert!(story.frames.len() > step.text().len());
            folded += 1;
        }
    }
    assert!(folded > 0);
}

#[test]
fn the_rest_of_a_house_is_never_a_part_of_the_pattern() {
    let mut summed_up = 0;
    for Sample { step, story, .. } in SAMPLES.iter() {
        let conclusion = story.frames.last().unwrap().text.to_string();
        // A step about cages also reads the cages that it works out on the way.
        if conclusion.contains("from the rest of") && step.technique.family != Family::Killer {
            let own = step.candidates() & step.effect.remove;
            assert!(own.is_empty(), "{step:?}: {conclusion}");
            summed_up += 1;
        }
    }
    assert!(summed_up > 0);
}
