//! The dialogs at the end of a session of drills or of a track of the course.

use crate::format::ron::AsText;
use crate::generate::Track;
use crate::learn::mastery::DrillOutcome;
use crate::learn::session::{DrillSession, Purpose};
use crate::learn::topic::Topic;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::context::View;
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::numbers::mastery;
use crate::tui::screens::common::dialog::Dialog;

pub(crate) fn of_drills(drills: &DrillSession, view: View) -> Dialog {
    let right = drills.count(DrillOutcome::Right);
    let count = drills.outcomes.len();
    let score = tr!("ending-score", right, count);
    let with_again = |title, text| {
        Dialog::new(title, text).choice(
            Action::Confirm,
            tr!("key-again"),
            Nav::practice(drills.purpose),
        )
    };
    let dialog = match drills.purpose {
        Purpose::Drill(skill) => {
            let level = mastery(view.progress.record_of(skill).unwrap_or_default());
            with_again(skill.title(), score.line(tr!("ending-mastery", level)))
        }
        Purpose::Daily => return practiced(score, view),
        Purpose::Placement(track) => placed(drills, track, view),
        _ => with_again(tr!("mixed-drill"), score),
    };
    dialog.closed_by(Action::Back, tr!("key-close"))
}

fn practiced(score: Text, view: View) -> Dialog {
    let today = view.clock.today();
    let streak = match view.progress.streak(today) {
        _ if view.progress.last_practice != Some(AsText(today)) => {
            tr!("ending-find-one")
        }
        1 => tr!("ending-come-back"),
        days => tr!("ending-streak", days),
    };
    let statistics = Nav::Go(Destination::Statistics);
    Dialog::new(tr!("ending-done"), score.line(streak))
        .closed_by(Action::Confirm, tr!("key-ok"))
        .choice(Action::Statistics, tr!("key-mastery"), statistics)
        .closed_by(Action::Back, Text::EMPTY)
}

fn placed(drills: &DrillSession, track: Track, view: View) -> Dialog {
    let known = drills.assignments[..drills.count(DrillOutcome::Right)].last();
    let text = match known {
        Some(last) => tr!("ending-skip-to", unit = last.skill.title()),
        None => tr!("ending-skip-rules"),
    };
    let text = text.line(view.progress.next_in(track).map(|(unit, _)| match unit {
        Topic::Notation => tr!("ending-notation-first"),
        _ => tr!("ending-goes-on", unit = unit.title()),
    }));
    Dialog::new(tr!("placement"), text).choice(
        Action::Confirm,
        tr!("key-go-on"),
        Nav::Leave(Exit::Course),
    )
}

pub(crate) fn of_track(track: Track) -> Dialog {
    let name = track.title().to_string().to_lowercase();
    let text = tr!("ending-track", name);
    Dialog::new(tr!("ending-congratulations"), text)
        .closed_by(Action::Confirm, Text::EMPTY)
        .closed_by(Action::Back, tr!("key-close"))
}
