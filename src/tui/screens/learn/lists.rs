//! The lists that lead to learning: the Learn menu, and what there is for one skill.

use crate::format::ron::AsText;
use crate::generate::Order;
use crate::learn::session::Purpose;
use crate::learn::topic::Topic;
use crate::learn::{bundled, daily};
use crate::text::Text;
use crate::tui::context::View;
use crate::tui::nav::{Destination, Nav};
use crate::tui::numbers::streak;
use crate::tui::screens::common::picker::{Picker, PickerItem};

pub(crate) fn learn(view: View) -> Picker {
    let mut picker = Picker::new(tr!("menu-learn"), learn_items(view));
    picker.refresh_items = Some(learn_items);
    picker
}

fn learn_items(view: View) -> Vec<PickerItem> {
    let progress = view.progress;
    let course = match progress.next_in(progress.track()) {
        Some((unit, _)) if progress.has_begun_course() => tr!("learn-next", unit = unit.title()),
        _ => tr!("learn-course-note"),
    };
    vec![
        PickerItem::to(tr!("learn-course"), course, Destination::Course),
        PickerItem::new(
            tr!("learn-practice"),
            practice_note(view),
            Nav::practice(Purpose::Daily),
        ),
        PickerItem::to(
            tr!("learn-reference"),
            tr!("learn-reference-note"),
            Destination::Reference,
        ),
        PickerItem::to(
            tr!("action-statistics"),
            tr!("learn-statistics-note"),
            Destination::Statistics,
        ),
    ]
}

/// What is due, and the streak.
pub(crate) fn practice_note(view: View) -> Text {
    let (progress, today) = (view.progress, view.clock.today());
    let work = match daily::due_count(progress, today) {
        _ if progress.last_practice == Some(AsText(today)) => tr!("learn-practice-done"),
        0 => tr!("learn-practice-new"),
        count => tr!("learn-practice-due", count),
    };
    match progress.streak(today) {
        0 => work,
        days => Text::join([work, streak(days)], ", "),
    }
}

pub(crate) fn skill(topic: Topic) -> Picker {
    let drill = Nav::practice(Purpose::Drill(topic));
    let mut items = vec![
        PickerItem::new(
            tr!("learn-lesson"),
            tr!("learn-lesson-note"),
            Nav::practice(Purpose::Lesson(topic)),
        ),
        PickerItem::new(tr!("learn-drill"), tr!("learn-drill-note"), drill),
    ];
    if let Some(technique) = topic.technique()
        && bundled::has_puzzles_for(technique)
    {
        let order = Destination::Making(Order::of_technique(technique));
        items.push(PickerItem::to(
            tr!("learn-puzzle"),
            tr!("learn-puzzle-note"),
            order,
        ));
    }
    Picker::new(topic.title(), items)
}
