//! The dialogs at the end of a session of drills or of a track of the course.

use crate::format::ron::AsText;
use crate::generate::Track;
use crate::learn::mastery::DrillOutcome;
use crate::learn::session::{DrillSession, Purpose};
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
        Purpose::Drill(skill) => {
            let level = mastery(view.progress.record_of(skill).unwrap_or_default());
            with_again(skill.title(), format!("{score}\nMastery: {level}"))
        }
        Purpose::Daily => return practiced(score, view),
        Purpose::Placement(track) => placed(drills, track, view),
        _ => with_again("Mixed drill", score),
    };
    dialog.closed_by(Action::Back, "close")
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
        Some((Topic::Notation, _)) => {
            text += "\nA few questions on how hints name cells come first."
        }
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
