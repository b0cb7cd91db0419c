//! What is said when a workout or a track is over, and where the player can go from there.

use crate::format::ron::Spelled;
use crate::generate::Track;
use crate::grid::words;
use crate::learn::course::Part;
use crate::learn::course::parts;
use crate::learn::mastery::DrillOutcome;
use crate::learn::topic::Topic;
use crate::learn::workout::{DrillSession, Purpose, needed_to_pass};
use crate::tui::action::Action;
use crate::tui::context::View;
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::numbers::mastery;
use crate::tui::screens::common::dialog::Dialog;

type NextChoice = (Action, &'static str, Nav);

fn on_to(action: Action, word: &'static str, next: Nav) -> NextChoice {
    (action, word, Nav::back_then(next))
}

fn dialog(title: &'static str, text: String, mut ways: Vec<NextChoice>) -> Dialog {
    ways.push((Action::Back, "close", Nav::Back));
    Dialog::new(title, text, ways)
}

pub(crate) fn of_workout(workout: &DrillSession, view: View) -> Dialog {
    let right = workout.count(DrillOutcome::Right);
    let score = format!(
        "{right} of {} right at the first try.",
        workout.outcomes.len()
    );
    let again = on_to(Action::Confirm, "again", Nav::practice(workout.purpose));
    match workout.purpose {
        Purpose::Guided(unit) => {
            let count = words::number(needed_to_pass(unit));
            let text = format!("Now a short check: find {count} on your own.");
            dialog(
                unit.title(),
                text,
                vec![on_to(
                    Action::Confirm,
                    "start",
                    Nav::after(unit, Part::Guided),
                )],
            )
        }
        Purpose::Check(unit) if workout.is_passed() => passed(unit),
        Purpose::Check(unit) => {
            let mut ways = vec![again];
            ways.push(on_to(
                Action::Lesson,
                "lesson",
                Nav::Go(Destination::Part(unit, Part::Idea)),
            ));
            if parts(unit).contains(&Part::Guided) {
                ways.push(on_to(
                    Action::Drill,
                    "with guidance",
                    Nav::Go(Destination::Part(unit, Part::Guided)),
                ));
            }
            dialog(
                "Not yet",
                format!(
                    "You found {right} on your own, and it takes {} to pass.",
                    needed_to_pass(unit)
                ),
                ways,
            )
        }
        Purpose::Drill(skill) => {
            let level = mastery(view.progress.record_of(skill).unwrap_or_default());
            dialog(
                skill.title(),
                format!("{score}\nMastery: {level}"),
                vec![again],
            )
        }
        Purpose::Mixed => dialog("Mixed drill", score, vec![again]),
        Purpose::Daily => practiced(score, view),
        Purpose::Placement(track) => placed(workout, track, view),
    }
}

fn passed(unit: Topic) -> Dialog {
    let (text, word) = match Part::Check.after(unit) {
        Some(_) => (
            format!(
                "Now a whole puzzle that needs {}, and nothing that comes later.",
                unit.title()
            ),
            "play",
        ),
        None => (format!("That completes {}.", unit.title()), "go on"),
    };
    dialog(
        "Passed!",
        text,
        vec![on_to(Action::Confirm, word, Nav::after(unit, Part::Check))],
    )
}

fn practiced(score: String, view: View) -> Dialog {
    let today = view.clock.today();
    let streak = match view.progress.streak(today) {
        _ if view.progress.last_practice != Some(Spelled(today)) => {
            "Find at least one on your own to count the day.".to_owned()
        }
        1 => "Come back tomorrow to start a streak.".to_owned(),
        days => format!("That makes {days} days in a row."),
    };
    Dialog::new(
        "Done for today",
        format!("{score}\n{streak}"),
        vec![
            (Action::Confirm, "OK", Nav::Back),
            on_to(
                Action::Statistics,
                "mastery",
                Nav::Go(Destination::Statistics),
            ),
            (Action::Back, "", Nav::Back),
        ],
    )
}

fn placed(workout: &DrillSession, track: Track, view: View) -> Dialog {
    let known = workout.assignments[..workout.count(DrillOutcome::Right)].last();
    let mut text = match known {
        Some(last) => format!("You can skip everything up to {}.", last.skill.title()),
        None => "You can skip the rules.".to_owned(),
    };
    match view.progress.next_in(track) {
        Some((Topic::Notation, _)) => text += "\nA few pages on how hints name cells come first.",
        Some((unit, _)) => text += &format!("\nYour course goes on with {}.", unit.title()),
        None => {}
    }
    dialog(
        "Placement",
        text,
        vec![(Action::Confirm, "go on", Nav::Leave(Exit::Course))],
    )
}

pub(crate) fn of_track(track: Track) -> Dialog {
    let name = track.title().to_lowercase();
    let text = format!(
        "You have finished every unit of the {name} track. Daily practice keeps it all fresh."
    );
    dialog(
        "Congratulations!",
        text,
        vec![(Action::Confirm, "", Nav::Back)],
    )
}
