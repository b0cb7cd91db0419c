//! The review's text: the summary, one move, and the chart of the time that each move took.

use ratatui::style::Style;

use crate::grid::{Candidate, words};
use crate::learn::review::{Moment, MoveQuality, Review, Weakness};
use crate::step::{Family, Step};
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
        (MoveQuality::Filled(count), _) => words::count(*count, "digit"),
        (_, Some(placed)) => placed.to_string(),
        _ if effect.remove.is_empty() => words::capitalize(&effect.to_string()),
        _ => format!("Struck {}", effect.removals()),
    };
    page.styled(what, theme.inks.given)
        .faint(format!("Took {}", clock(moment.seconds.into())))
        .gap();

    let names = |steps: &[Step]| words::join(steps.iter().map(Step::name), ", then ");
    match &moment.quality {
        MoveQuality::Sound(steps) => page
            .styled("Sound.", theme.good)
            .say(format!("{}.", names(steps))),
        MoveQuality::Proven => page
            .styled("Sound.", theme.good)
            .say("You proved it at the workbench."),
        MoveQuality::Leap(steps) => page.styled("A leap.", theme.accent).say(format!(
            "It follows from {}. If you did not see that, it was luck.",
            names(steps)
        )),
        MoveQuality::Lucky => page
            .styled("A lucky guess.", theme.accent)
            .say("It is right, but no short reasoning showed it yet."),
        MoveQuality::Unjudged => page
            .styled("Right.", theme.good)
            .say("Its reason lies beyond this review."),
        MoveQuality::Mistake(_) => page
            .styled("A mistake.", theme.error)
            .say(why_wrong(moment, keymap)),
        MoveQuality::Hinted(technique) => page.say(format!("From a hint: {}.", technique.name)),
        MoveQuality::Filled(_) => page.say("Filled in for you."),
    };

    let is_sound = matches!(moment.quality, MoveQuality::Sound(_) | MoveQuality::Proven);
    if let Some(step) = &moment.easiest_step
        && !is_sound
        && step.effect.overlap(effect) == 0
    {
        let (name, effect) = (step.name(), &step.effect);
        page.gap()
            .faint(format!("The easiest step then was {name}: {effect}."));
    }
}

fn why_wrong(moment: &Moment, keymap: &Keymap) -> String {
    if let Some(Candidate { cell, digit }) = moment.effect.remove.iter().next() {
        return format!("Nothing ruled it out: {cell} is {digit}.");
    }
    let Some(Candidate { cell, digit }) = moment.effect.place else {
        return "The solution does not agree with it.".into();
    };
    let holders = moment.position.placed(digit) & moment.position.peers(cell);
    if let Some(holder) = holders.first() {
        return format!("It sees the {digit} in {holder}.");
    }
    let key = keymap.label(Action::Confirm);
    match moment.reasons().last() {
        Some(last) if last.technique.family == Family::Forcing => {
            format!("It leads to a dead end. Press {key} to see how.")
        }
        Some(last) => format!("{} rules it out. Press {key} to see how.", last.name()),
        None => "The solution has another digit there.".into(),
    }
}

pub(super) fn summarize(page: &mut TextPage, review: &Review) {
    const HEADINGS: [&str; 6] = [
        "Sound",
        "Leaps",
        "Lucky guesses",
        "Mistakes",
        "From hints",
        "Right, not judged",
    ];
    const NOT_JUDGED: usize = 5;

    let mut counts = [0; HEADINGS.len()];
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
    for (heading, count) in HEADINGS.into_iter().zip(counts).take(rows) {
        let style = if count == 0 {
            page.theme.faint
        } else {
            Style::new()
        };
        page.ends((heading, style), (&count.to_string(), style));
    }

    if review.weaknesses.is_empty() {
        page.gap().say("Nothing held you up for long.");
        return;
    }
    page.heading("What held you up");
    for (weakness, key) in review.weaknesses.iter().zip(1..) {
        page.wrap([
            (format!("{key}: ").as_str(), page.theme.accent),
            (weakness.technique.name, Style::new()),
        ]);
        page.faint(evidence(weakness));
    }
    page.gap().faint("Press a number to drill that one.");
}

/// "2 hints, 1 wrong or guessed, 3:10 stuck"
fn evidence(weakness: &Weakness) -> String {
    let (hints, misses, seconds) = (weakness.hints, weakness.misses, weakness.seconds);
    let parts = [
        (hints > 0).then(|| words::count(hints, "hint")),
        (misses > 0).then(|| format!("{misses} wrong or guessed")),
        (seconds > 0).then(|| format!("{} stuck", clock(seconds.into()))),
    ];
    words::join(parts.into_iter().flatten(), ", ")
}
