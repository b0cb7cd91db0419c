//! Works out why a candidate cannot be, from the player's position without their mistakes.

use crate::game::{Game, MarkMode, MoveKind};
use crate::grid::{Candidate, Cells, Values};
use crate::learn::chapter::Chapter;
use crate::plan::Planner;
use crate::puzzle::Position;
use crate::step::{Effect, Frame, Role, Step};
use crate::text::{Noun, ToText};
use crate::tui::context::{Messages, Session};

/// The explanation of why a candidate is false, and the move that applies it.
pub(super) struct Reason {
    pub chapters: Vec<Chapter>,
    pub kind: MoveKind,
    pub effects: Vec<Effect>,
}

/// Counts the question as a hint, and returns the position to answer it from. `None`, with a message, if there is nothing to explain.
pub(crate) fn begin(
    candidate: Candidate,
    session: &mut Session,
    messages: &mut Messages,
) -> Option<Position> {
    let solution = session.require_solution(messages)?;

    session.edit().count_hint();
    let Candidate { cell, digit } = candidate;
    if solution[cell] == Some(digit) {
        messages.good_news(tr!("why-is-true", cell, digit));
        return None;
    }

    let position = fair_position(&session.game, &solution, candidate);
    Some(position.assuming_unique(session.position().is_unique()))
}

/// The position to prove it from: without the player's mistakes, and with the candidate restored if they struck it.
fn fair_position(game: &Game, solution: &Values, candidate: Candidate) -> Position {
    let mut game = game.without_history();
    game.correct(solution);

    let marked = game.marked_position();
    if marked.has(candidate) {
        return marked;
    }
    if !game.position().has(candidate) {
        game.mark_mode = MarkMode::Automatic;
        game.toggle_mark(candidate.cell.into(), candidate.digit);
    }
    game.position()
}

pub(super) fn explain(mut planner: Planner, position: Position, candidate: Candidate) -> Reason {
    let mut effects = vec![Effect::remove(candidate)];
    if !position.has(candidate) {
        return Reason {
            chapters: vec![by_the_rules(position, candidate)],
            kind: MoveKind::Erase,
            effects,
        };
    }

    let steps = planner.why_not(&position, candidate);
    // The digits that a longer proof places on the way are left for the player.
    if let [step] = &steps[..] {
        effects.push(step.effect.clone());
    }

    let hardest = steps.iter().max_by_key(|step| step.rating);
    let kind = hardest.map_or(MoveKind::Mark, |step| {
        MoveKind::Hint(step.technique.id.into())
    });
    let present = |step: &Step| Chapter::from(&planner.present_one(step.clone()));
    let mut chapters = Vec::from_iter(steps.iter().map(present));
    if let ([_, _, .., last], Some(first)) = (&steps[..], chapters.first_mut()) {
        first
            .frames
            .insert(0, outline(steps.len(), last, candidate));
    }
    Reason {
        chapters,
        kind,
        effects,
    }
}

/// Says where a long proof leads, since its first steps seem to be about something else.
fn outline(count: usize, last: &Step, candidate: Candidate) -> Frame {
    let Candidate { cell, digit } = candidate;
    let named = Role::Focus.cue(tr!("the-digit-in", digit, cell));
    let text = tr!("why-outline", count, name = last.name(), candidate = named);
    let mut frame = Frame::new(text);
    frame.highlight(candidate.into(), Role::Focus);
    frame
}

/// Explains why a digit is not even a candidate: the rules forbid it directly.
fn by_the_rules(position: Position, Candidate { cell, digit }: Candidate) -> Chapter {
    let mut frame = Frame::default();
    frame.paint(cell, Role::Focus);
    let named = Role::Focus.cue(cell);
    let text = match (position.placed(digit) & position.peers(cell)).first() {
        Some(holder) => {
            frame.paint(holder, Role::Base);
            let unit = position
                .rules()
                .units_holding(Cells::of(cell) | holder)
                .next();
            let shared = match unit.and_then(|unit| unit.house()) {
                Some(house) => house.to_text(),
                None => tr!("a-noun", noun = Noun::CAGE),
            };
            let other = Role::Base.cue(tr!("the-digit-in", digit, cell = holder));
            tr!("why-repeat", cell = named, shared, other)
        }
        None => tr!("why-barred", digit, cell = named),
    };
    frame.text = text.sentences();
    Chapter::new(tr!("the-rules"), position, vec![frame])
}
