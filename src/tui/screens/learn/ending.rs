//! The dialogs at the end of a session of drills or of a track of the course.

use crate::format::ron::AsText;
use crate::generate::Track;
use crate::grid::words;
use crate::learn::course::{Part, parts};
use crate::learn::mastery::DrillOutcome;
use crate::learn::session::{DrillSession, Purpose, needed_to_pass};
use crate::learn::topic::Topic;
use crate::tui::action::Action;
use crate::tui::context::View;
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::numbers::mastery;
use crate::tui::screens::common::dialog::Dialog;

pub(crate) fn of_drills(drills: &DrillSession, view: View) -> Dialog {
    let right = drills.count(DrillOutcome::Right);
    let count = drills.outcomes.len();
    let score = format!("{right} of {count} right at the first try.");
    let with_again = |title, text| {
        Dialog::new(title, text).choice(Action::Confirm, "again", Nav::practice(drills.purpose))
    };
    let dialog = match drills.purpose {
        Purpose::Guided(unit) => {
            let count = words::number(needed_to_pass(unit));
            let text = format!("Now a short check: find {count} on your own.");
            let check = Nav::after(unit, Part::Guided);
            Dialog::new(unit.title(), text).choice(Action::Confirm, "start", check)
        }
        Purpose::Check(unit) if drills.is_passed() => passed(unit),
        Purpose::Check(unit) => {
            let needed = needed_to_pass(unit);
            let text = format!("You found {right} on your own, and it takes {needed} to pass.");
            let open = |part| Nav::Go(Destination::Part(unit, part));
            let dialog =
                with_again("Not yet", text).choice(Action::Lesson, "lesson", open(Part::Idea));
            if parts(unit).contains(&Part::Guided) {
                dialog.choice(Action::Drill, "with guidance", open(Part::Guided))
            } else {
                dialog
            }
        }
        Purpose::Drill(skill) => {
            let level = mastery(view.progress.record_of(skill).unwrap_or_default());
            with_again(skill.title(), format!("{score}\nMastery: {level}"))
        }
        Purpose::Mixed => with_again("Mixed drill", score),
        Purpose::Daily => return practiced(score, view),
        Purpose::Placement(track) => placed(drills, track, view),
    };
    dialog.closed_by(Action::Back, "close")
}

fn passed(unit: Topic) -> Dialog {
    let title = unit.title();
    let (text, word) = match Part::Check.after(unit) {
        Some(_) => (
            format!("Now a whole puzzle that needs {title}, and nothing that comes later."),
            "play",
        ),
        None => (format!("That completes {title}."), "go on"),
    };
    Dialog::new("Passed!", text).choice(Action::Confirm, word, Nav::after(unit, Part::Check))
}

fn practiced(score: String, view: View) -> Dialog {
    let today = view.clock.today();
    let streak = match view.progress.streak(today) {
        _ if view.progress.last_practice != Some(AsText(today)) => {
            "Find at least one on your own to count the day.".to_owned()
        }
        1 => "Come back tomorrow to start a streak.".to_owned(),
        days => format!("That makes {days} days in a row."),
    };
    let statistics = Nav::Go(Destination::Statistics);
    Dialog::new("Done for today", format!("{score}\n{streak}"))
        .closed_by(Action::Confirm, "OK")
        .choice(Action::Statistics, "mastery", statistics)
        .closed_by(Action::Back, "")
}

fn placed(drills: &DrillSession, track: Track, view: View) -> Dialog {
    let known = drills.assignments[..drills.count(DrillOutcome::Right)].last();
    let mut text = match known {
        Some(last) => format!("You can skip everything up to {}.", last.skill.title()),
        None => "You can skip the rules.".to_owned(),
    };
    match view.progress.next_in(track) {
        Some((Topic::Notation, _)) => text += "\nA few pages on how hints name cells come first.",
        Some((unit, _)) => text += &format!("\nYour course goes on with {}.", unit.title()),
        None => {}
    }
    Dialog::new("Placement", text).choice(Action::Confirm, "go on", Nav::Leave(Exit::Course))
}

pub(crate) fn of_track(track: Track) -> Dialog {
    let name = track.title().to_lowercase();
    let text = format!(
        "You have finished every unit of the {name} track. Daily practice keeps it all fresh."
    );
    Dialog::new("Congratulations!", text)
        .closed_by(Action::Confirm, "")
        .closed_by(Action::Back, "close")
}
