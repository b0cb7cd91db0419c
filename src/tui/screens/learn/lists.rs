//! The lists that lead to learning: the Learn menu, and what there is for one skill.

use crate::format::ron::AsText;
use crate::generate::Order;
use crate::learn::session::Purpose;
use crate::learn::topic::Topic;
use crate::learn::{bundled, daily};
use crate::tui::context::View;
use crate::tui::nav::{Destination, Nav};
use crate::tui::numbers::streak;
use crate::tui::screens::common::picker::{Picker, PickerItem};

pub(crate) fn learn(view: View) -> Picker {
    let mut picker = Picker::new("Learn", learn_items(view));
    picker.refresh_items = Some(learn_items);
    picker
}

fn learn_items(view: View) -> Vec<PickerItem> {
    let progress = view.progress;
    let course = match progress.next_in(progress.track()) {
        Some((unit, _)) if progress.has_begun_course() => format!("next: {}", unit.title()),
        _ => "from the rules to expert".to_owned(),
    };
    vec![
        PickerItem::to("Course", course, Destination::Course),
        PickerItem::new(
            "Daily practice",
            practice_note(view),
            Nav::practice(Purpose::Daily),
        ),
        PickerItem::to("Reference", "every technique", Destination::Reference),
        PickerItem::to("Statistics", "times and mastery", Destination::Statistics),
    ]
}

/// What is due, and the streak.
pub(crate) fn practice_note(view: View) -> String {
    let (progress, today) = (view.progress, view.clock.today());
    let work = match daily::due_count(progress, today) {
        _ if progress.last_practice == Some(AsText(today)) => "✓ done".to_owned(),
        0 => "five minutes".to_owned(),
        count => format!("{count} due"),
    };
    match progress.streak(today) {
        0 => work,
        days => format!("{work}, {}", streak(days)),
    }
}

pub(crate) fn skill(topic: Topic) -> Picker {
    let drill = Nav::practice(Purpose::Drill(topic));
    let mut items = vec![
        PickerItem::new(
            "Lesson",
            "see how it works",
            Nav::practice(Purpose::Lesson(topic)),
        ),
        PickerItem::new("Drill", "try it yourself", drill),
    ];
    if let Some(technique) = topic.technique()
        && bundled::has_puzzles_for(technique)
    {
        let order = Destination::Making(Order::of_technique(technique));
        items.push(PickerItem::to("Puzzle", "a new game that needs it", order));
    }
    Picker::new(topic.title(), items)
}
