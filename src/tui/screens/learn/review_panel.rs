//! The review's text: the summary, one move, and the chart of the time that each move took.

use ratatui::style::Style;

use crate::grid::Candidate;
use crate::learn::review::{Moment, MoveQuality, Review, Weakness};
use crate::step::{Family, Step};
use crate::text::{Text, ToText};
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::numbers::{clock, spark};
use crate::tui::page::TextPage;

/// The time that each move took, with the current one marked.
pub(super) fn timeline(page: &mut TextPage, review: &Review, index: Option<usize>) {
    let per_bar = review.moments.len().div_ceil(page.width).max(1);
    let time = |moments: &[Moment]| moments.iter().map(|it| u64::from(it.seconds)).sum();
    let bars: Vec<u64> = review.moments.chunks(per_bar).map(time).collect();
    let most = bars.iter().copied().max().unwrap_or(0);

    let mut spans = Vec::new();
    for (n, &time) in bars.iter().enumerate() {
        let style = if index.is_some_and(|index| n == index / per_bar) {
            page.theme.accent
        } else {
            page.theme.line
        };
        spans.push((spark(time, most).to_string(), style));
    }
    page.wrap(spans.iter().map(|(bar, style)| (bar.as_str(), *style)));
}

pub(super) fn describe(page: &mut TextPage, moment: &Moment, keymap: &Keymap) {
    let theme = page.theme;
    let effect = &moment.effect;
    let what = match (&moment.quality, effect.place) {
        (MoveQuality::Filled(count), _) => tr!("count-digits", count),
        (_, Some(placed)) => placed.to_text(),
        _ if effect.remove.is_empty() => effect.to_text().capitalized(),
        _ => tr!("review-struck", removals = effect.removals()),
    };
    page.styled(what, theme.inks.given)
        .faint(tr!("review-took", time = clock(moment.seconds.into())))
        .gap();

    let names = |steps: &[Step]| {
        steps
            .iter()
            .map(Step::name)
            .reduce(|first, second| tr!("review-then", first, second))
            .unwrap_or_default()
    };
    match &moment.quality {
        MoveQuality::Sound(steps) => page
            .styled(tr!("review-sound"), theme.good)
            .say(names(steps).into_sentence()),
        MoveQuality::Proven => page
            .styled(tr!("review-sound"), theme.good)
            .say(tr!("review-proven")),
        MoveQuality::Leap(steps) => page
            .styled(tr!("review-leap"), theme.accent)
            .say(tr!("review-leap-reason", steps = names(steps))),
        MoveQuality::Lucky => page
            .styled(tr!("review-lucky"), theme.accent)
            .say(tr!("review-lucky-reason")),
        MoveQuality::Unjudged => page
            .styled(tr!("review-right"), theme.good)
            .say(tr!("review-unjudged")),
        MoveQuality::Mistake(_) => page
            .styled(tr!("review-mistake"), theme.error)
            .say(why_wrong(moment, keymap)),
        MoveQuality::Hinted(technique) => {
            page.say(tr!("review-hinted", technique = technique.title()))
        }
        MoveQuality::Filled(_) => page.say(tr!("review-filled")),
    };

    let is_sound = matches!(moment.quality, MoveQuality::Sound(_) | MoveQuality::Proven);
    if let Some(step) = &moment.easiest_step
        && !is_sound
        && step.effect.overlap(effect) == 0
    {
        let (name, effect) = (step.name(), &step.effect);
        page.gap().faint(tr!("review-easiest", name, effect));
    }
}

fn why_wrong(moment: &Moment, keymap: &Keymap) -> Text {
    if let Some(Candidate { cell, digit }) = moment.effect.remove.iter().next() {
        return tr!("review-struck-answer", cell, digit);
    }
    let Some(Candidate { cell, digit }) = moment.effect.place else {
        return tr!("review-disagrees");
    };
    let holders = moment.position.placed(digit) & moment.position.peers(cell);
    if let Some(holder) = holders.first() {
        return tr!("review-sees", digit, holder);
    }
    let key = keymap.label(Action::Confirm);
    match moment.reasons().last() {
        Some(last) if last.technique.family == Family::Forcing => {
            tr!("review-dead-end", key)
        }
        Some(last) => tr!("review-ruled-out", technique = last.name(), key),
        None => tr!("review-other-digit"),
    }
}

pub(super) fn summarize(page: &mut TextPage, review: &Review) {
    let headings = [
        tr!("review-count-sound"),
        tr!("review-count-leaps"),
        tr!("review-count-lucky"),
        tr!("review-count-mistakes"),
        tr!("review-count-hinted"),
        tr!("review-count-unjudged"),
    ];
    const NOT_JUDGED: usize = 5;

    let mut counts = headings.each_ref().map(|_| 0);
    for moment in &review.moments {
        counts[match moment.quality {
            MoveQuality::Sound(_) | MoveQuality::Proven => 0,
            MoveQuality::Leap(_) => 1,
            MoveQuality::Lucky => 2,
            MoveQuality::Mistake(_) => 3,
            MoveQuality::Hinted(_) | MoveQuality::Filled(_) => 4,
            MoveQuality::Unjudged => NOT_JUDGED,
        }] += 1;
    }
    let rows = NOT_JUDGED + usize::from(counts[NOT_JUDGED] > 0);
    for (heading, count) in headings.into_iter().zip(counts).take(rows) {
        let style = if count == 0 {
            page.theme.faint
        } else {
            Style::new()
        };
        page.ends((heading, style), (&count.to_string(), style));
    }

    if review.weaknesses.is_empty() {
        page.gap().say(tr!("review-no-weakness"));
        return;
    }
    page.heading(tr!("review-weaknesses"));
    for (weakness, key) in review.weaknesses.iter().zip(1..) {
        page.wrap([
            (format!("{key}: ").into(), page.theme.accent),
            (weakness.technique.title(), Style::new()),
        ]);
        page.faint(evidence(weakness));
    }
    page.gap().faint(tr!("review-drill"));
}

/// "2 hints, 1 wrong or guessed, 3:10 stuck"
fn evidence(weakness: &Weakness) -> Text {
    let (hints, misses, seconds) = (weakness.hints, weakness.misses, weakness.seconds);
    let parts = [
        (hints > 0).then(|| tr!("count-hints", count = hints)),
        (misses > 0).then(|| tr!("review-misses", misses)),
        (seconds > 0).then(|| tr!("review-stuck", time = clock(seconds.into()))),
    ];
    Text::join(parts, ", ")
}
