//! Numbers as the screens show them: times, and the bars of charts.

use crate::learn::mastery::DrillRecord;
use crate::text::Text;
use jiff::civil::Date;

/// "4:07" or "1:04:07"
pub(crate) fn clock(seconds: u64) -> String {
    let hours = seconds / 3600;
    let minutes = seconds / 60 % 60;
    let seconds = seconds % 60;
    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}

/// A horizontal bar for `value`, on a scale where `most` is `width` characters long.
pub(crate) fn bar(value: u64, most: u64, width: usize) -> String {
    "▇".repeat((value * width as u64).div_ceil(most.max(1)) as usize)
}

/// One bar of a chart that is one line high.
pub(crate) fn spark(value: u64, most: u64) -> char {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let tallest = BARS.len() - 1;
    let height = value * tallest as u64 / most.max(1);
    BARS[tallest.min(height as usize)]
}

/// "●●○○○"
pub(crate) fn pips(filled: usize, of: usize) -> String {
    "●".repeat(filled.min(of)) + &"○".repeat(of.saturating_sub(filled))
}

pub(crate) fn mastery(record: DrillRecord) -> String {
    pips(record.mastery.into(), DrillRecord::MASTERED.into())
}

/// "3-day streak", or nothing.
pub(crate) fn streak(days: usize) -> Text {
    if days == 0 {
        Text::EMPTY
    } else {
        tr!("streak", days)
    }
}

/// "Friday, January 1"
pub(crate) fn day_of_week(date: Date) -> Text {
    let weekday = Text::named(
        "weekday",
        &date.weekday().to_monday_one_offset().to_string(),
        &[],
    );
    tr!(
        "date-with-weekday",
        weekday,
        month = month(date),
        day = i32::from(date.day())
    )
}

/// "January 1, 2031"
pub(crate) fn day_of_year(date: Date) -> Text {
    tr!(
        "date-with-year",
        month = month(date),
        day = i32::from(date.day()),
        year = i32::from(date.year())
    )
}

fn month(date: Date) -> Text {
    Text::named("month", &date.month().to_string(), &[])
}
