//! The text around a frame's own words: tabs for the cases of a proof, a legend for its links, and a primer, which is a
//! short description of its technique.

use crate::learn::chapter::Chapter;
use crate::learn::topic::Topic;
use crate::step::{Frame, Strength};
use crate::text::Text;
use crate::tui::page::TextPage;

/// A narrower panel has no room to spare for a primer.
const LEAST_WIDTH_FOR_PRIMER: usize = 30;

/// Each kind of link, with its meaning in full and in short.
fn meanings() -> [(Strength, Text, Text); 3] {
    [
        (
            Strength::Strong,
            tr!("sidebar-strong"),
            tr!("sidebar-strong-short"),
        ),
        (
            Strength::Weak,
            tr!("sidebar-weak"),
            tr!("sidebar-weak-short"),
        ),
        (
            Strength::Summed,
            tr!("sidebar-summed"),
            tr!("sidebar-summed-short"),
        ),
    ]
}

/// Lists the cases of a proof and marks the current one, from the first case's frame on.
pub(super) fn case_tabs(page: &mut TextPage, chapter: &Chapter, frame: usize) {
    let theme = page.theme;
    let cases = chapter.cases();
    let so_far = &chapter.frames[..=frame];
    if cases.len() < 2 || so_far.iter().all(|frame| frame.case.is_none()) {
        return;
    }
    let mut spans = vec![(tr!("sidebar-case").to_string(), theme.faint)];
    for (n, case) in cases.into_iter().enumerate() {
        let is_shown = chapter.frames[frame].case.as_deref() == Some(case.name);
        spans.extend([
            (
                if n == 0 {
                    " ".to_owned()
                } else {
                    tr!("list-or").into()
                },
                theme.faint,
            ),
            (case.name.to_owned(), page.tab_style(is_shown)),
        ]);
    }
    page.wrap(spans).gap();
}

/// A lesson does without the names "strong" and "weak", which it may not have taught.
pub(crate) fn legend(page: &mut TextPage, frame: &Frame, has_names: bool) {
    let theme = page.theme;
    let is_wide = has_names
        && meanings()
            .iter()
            .all(|(_, long, _)| "-- ".len() + long.to_string().chars().count() <= page.width);
    for (strength, long, short) in meanings() {
        if frame.links.iter().any(|link| link.strength == strength) {
            let stroke = theme.stroke(strength);
            let sample = format!("{0}{0} ", stroke.across);
            page.wrap([
                (sample.into(), stroke.style),
                (if is_wide { long } else { short }, theme.faint),
            ]);
        }
    }
}

/// The opening words of the technique's lesson.
pub(super) fn primer(page: &mut TextPage, chapter: &Chapter) {
    if page.width >= LEAST_WIDTH_FOR_PRIMER
        && let Some(technique) = chapter.technique
        && let Some(summary) = Topic::Technique(technique).summary()
    {
        let title = tr!("sidebar-about", name = technique.title());
        page.styled(title, page.theme.faint.bold()).faint(summary);
    }
}
