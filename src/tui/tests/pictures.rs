//! The pictures of hints: snapshots of their text and styles, and what each must show.

use ratatui::style::Modifier;

use super::*;
use crate::format::Format;
use crate::grid::Cells;
use crate::learn::bundled;
use crate::step::{Role, Strength};
use crate::technique::by_id;
use crate::tui::theme::Theme;

const SIZES: [(u16, u16); 3] = [(80, 24), (120, 30), (120, 40)];

/// On the last frame of a technique's first example, by way of the list of steps.
fn concluding(id: &str, filter: &str, settings: &str) -> Player {
    let puzzle = &bundled::positions(by_id(id).unwrap())[0];
    let text = Format::Json.write(puzzle).unwrap().text;
    let mut player = Player::new(None).restart(settings, Some(&text));
    player.press("s /").write(filter).press("enter enter ]");
    player
}

/// One letter for a character's style: a role's chip in capitals, its paper in small letters, `X` for a removed
/// candidate, `=` and `-` for strong and weak links, and `.` for what has faded.
fn letter(character: &ratatui::buffer::Cell, theme: &Theme) -> char {
    let letters = Role::ALL.into_iter().zip("brgypcoxg".chars());
    let with = |test: &dyn Fn(Role) -> bool| {
        letters
            .clone()
            .find(|&(role, _)| test(role))
            .map(|(_, letter)| letter)
    };
    let is_link = |strength| {
        let stroke = theme.stroke(strength);
        let is_stroke = [stroke.across, stroke.down]
            .into_iter()
            .chain(stroke.bends)
            .any(|symbol| character.symbol().starts_with(symbol));
        is_stroke && stroke.style.fg == Some(character.fg)
    };
    match with(&|role| theme.role(role).chip.bg == Some(character.bg)) {
        Some(chip) => chip.to_ascii_uppercase(),
        None if is_link(Strength::Strong) => '=',
        None if is_link(Strength::Weak) => '-',
        None if character.symbol() != " " && theme.faded_inks.mark.fg == Some(character.fg) => '.',
        None => with(&|role| theme.role(role).paper == character.bg).unwrap_or(' '),
    }
}

impl Player {
    /// The letters of the board's styles.
    fn styles(&mut self) -> String {
        let buffer = self.buffer();
        let theme = &self.app.cx.preferences.theme;
        let board = self.area(cell("r1c1")).union(self.area(cell("r9c9")));
        let line = |row: Rect| {
            row.positions()
                .map(|place| letter(&buffer[place], theme))
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        board.rows().map(line).collect::<Vec<_>>().join("\n")
    }
}

#[test]
fn a_chain_a_set_a_fish_and_a_killer_at_each_size() {
    let steps = [
        ("aic", "alternating", "CO=-X."),
        ("als-xz", "als-xz", "byP=-X."),
        ("swordfish", "swordfish", "rbX."),
        ("cage-combinations", "combinations", "bX."),
    ];
    for (id, filter, letters) in steps {
        let mut player = concluding(id, filter, "");
        for (width, height) in SIZES {
            player.window = Rect::new(0, 0, width, height);
            let styles = player.styles();
            for letter in letters.chars() {
                assert!(styles.contains(letter), "{id}: no {letter} in\n{styles}");
            }
            insta::assert_snapshot!(
                format!("{id}-{width}x{height}"),
                format!("{}\n\n{styles}", player.screen())
            );
        }
    }
}

#[test]
fn only_a_removed_candidate_is_crossed_out_on_its_own_color() {
    let mut player = concluding("mutant-fish", "mutant", "");
    let buffer = player.buffer();
    let removed = player.app.cx.preferences.theme.role(Role::Removed).chip.bg;
    let is_crossed =
        |character: &ratatui::buffer::Cell| character.modifier.contains(Modifier::CROSSED_OUT);
    assert!(buffer.content.iter().any(is_crossed));
    assert!(
        buffer
            .content
            .iter()
            .all(|character| is_crossed(character) == (Some(character.bg) == removed))
    );
}

#[test]
fn a_cell_in_both_base_and_cover_shows_both() {
    let mut player = concluding("mutant-fish", "mutant", "");
    let buffer = player.buffer();
    let theme = &player.app.cx.preferences.theme;
    let has_both = |cell| {
        let has = |role| {
            player
                .area(cell)
                .positions()
                .any(|place| buffer[place].bg == theme.role(role).paper)
        };
        has(Role::Base) && has(Role::Focus)
    };
    assert!(Cells::ALL.iter().any(has_both));
}

#[test]
fn without_color_or_unicode_links_still_differ() {
    let mut player = concluding("aic", "alternating", "(theme: Monochrome, ascii: true)");
    player.window = Rect::new(0, 0, 120, 30);
    player
        .sees("== strong")
        .sees(".. weak")
        .sees("=====")
        .sees("4x");
    insta::assert_snapshot!(player.screen());
}

#[test]
fn one_key_goes_round_the_cases_and_the_conclusion() {
    let mut player = concluding("xy-wing", "xy-wing", "");
    let conclusion = player.sees("c case").screen();
    player.press("c").sees("If the pivot is 3");
    player.press("c").sees("If the pivot is 4");
    assert_eq!(player.press("c").screen(), conclusion);
}

#[test]
fn premises_that_are_out_of_sight_are_summed_up_and_spare_room_is_used() {
    let mut player = concluding("swordfish", "swordfish", "");
    let gist = player.screen().lines().nth(22).unwrap().trim().to_owned();
    assert!(
        gist.starts_with("The ") && gist.contains(" lie in "),
        "{gist}"
    );
    player.window = Rect::new(0, 0, 120, 40);
    assert!(
        !player
            .press("[")
            .sees("About: Swordfish")
            .screen()
            .contains(&gist)
    );
}
