//! Every theme must stay readable, whatever colors the terminal has.

use std::collections::HashSet;

use ratatui::style::Color;

use super::*;
use crate::step::Role;

const COLORED: [ThemeName; 3] = [ThemeName::Dark, ThemeName::Light, ThemeName::ColorBlind];

fn luminance(color: Color) -> f64 {
    let rgb = match color {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index) => color::indexed(index),
        other => panic!("{other} is not the theme's to choose"),
    };
    let linear = |part: u8| {
        let part = f64::from(part) / 255.0;
        if part > 0.04045 {
            ((part + 0.055) / 1.055).powf(2.4)
        } else {
            part / 12.92
        }
    };
    0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2])
}

/// WCAG's contrast ratio.
fn contrast(one: Color, other: Color) -> f64 {
    let one = luminance(one) + 0.05;
    let other = luminance(other) + 0.05;
    one.max(other) / one.min(other)
}

/// Every ink with every background that can lie under it.
fn pairs(theme: &Theme) -> Vec<(Color, Color)> {
    let of = |inks: Inks| {
        [
            inks.given,
            inks.placed,
            inks.mark,
            inks.corner,
            inks.provisional,
            inks.sum,
            inks.error,
        ]
        .map(|style| style.fg.unwrap())
    };
    let styles = || {
        theme
            .roles
            .iter()
            .chain(&theme.paints)
            .chain([&theme.highlight])
    };
    let backgrounds = styles()
        .map(|style| style.paper)
        .chain(theme.cages.clone())
        .chain([theme.paper, theme.selected, theme.conflict]);
    let in_cells = backgrounds.flat_map(|background| of(theme.inks).map(|ink| (ink, background)));
    let under_cursor = of(theme.cursor_inks).map(|ink| (ink, theme.cursor.bg.unwrap()));
    let words = [
        theme.base,
        theme.faint,
        theme.accent,
        theme.error,
        theme.good,
    ]
    .map(|style| style.fg.unwrap());
    let in_panels = words
        .into_iter()
        .chain(styles().map(|style| style.ink))
        .map(|ink| (ink, theme.base.bg.unwrap()));
    in_cells
        .chain(under_cursor)
        .chain(in_panels)
        .chain(styles().map(|style| (style.chip.fg.unwrap(), style.chip.bg.unwrap())))
        .collect()
}

#[test]
fn text_stands_out_from_every_background_that_can_lie_under_it() {
    let mut faults = Vec::new();
    for (name, (depth, least)) in COLORED
        .into_iter()
        .flat_map(|name| [(name, (Depth::True, 4.0)), (name, (Depth::Indexed, 3.0))])
    {
        let weak = pairs(&Theme::new(name, Background::Dark, depth, Charset::Unicode))
            .into_iter()
            .filter(|&(ink, background)| contrast(ink, background) < least);
        faults.extend(weak.map(|(ink, background)| {
            format!(
                "{name:?}: {ink} on {background} is {:.1}",
                contrast(ink, background)
            )
        }));
    }
    faults.sort();
    faults.dedup();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn roles_can_be_told_apart_in_every_theme_at_every_depth() {
    for name in COLORED.into_iter().chain([ThemeName::Monochrome]) {
        for depth in [Depth::None, Depth::Sixteen, Depth::Indexed, Depth::True] {
            let theme = Theme::new(name, Background::Dark, depth, Charset::Unicode);
            let styles = &theme.roles[..7];
            assert_eq!(
                styles
                    .iter()
                    .map(|style| (style.paper, style.sign))
                    .collect::<HashSet<_>>()
                    .len(),
                7,
                "{name:?} {depth:?}"
            );
            assert_eq!(
                styles
                    .iter()
                    .map(|style| style.cue.to_string())
                    .collect::<HashSet<_>>()
                    .len(),
                7
            );
            assert!(styles.iter().all(|style| {
                style.sign.map_or(style.paper != theme.paper, |sign| {
                    style.cue.to_string().ends_with(sign)
                })
            }));
        }
    }
}

#[test]
fn the_default_theme_uses_the_words_of_plain_text() {
    let theme = Theme::new(
        ThemeName::Auto,
        Background::Dark,
        Depth::True,
        Charset::Unicode,
    );
    assert!(
        Role::ALL
            .iter()
            .all(|&role| theme.role(role).cue.to_string() == role.default_color().to_string())
    );
}

#[test]
fn a_removed_candidate_looks_like_no_other() {
    for name in COLORED.into_iter().chain([ThemeName::Monochrome]) {
        for depth in [Depth::None, Depth::Sixteen, Depth::Indexed, Depth::True] {
            let theme = Theme::new(name, Background::Dark, depth, Charset::Unicode);
            let removed = theme.role(Role::Removed);
            for role in Role::ALL.into_iter().filter(|&role| role != Role::Removed) {
                let other = theme.role(role);
                assert_ne!(other.sign, removed.sign);
                assert!(
                    theme.is_plain || other.chip.bg != removed.chip.bg,
                    "{name:?} {depth:?} {role:?}"
                );
            }
        }
    }
}
