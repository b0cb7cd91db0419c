//! What is on screen: snapshots of the text, and colors asserted beside them.

use ratatui::style::Modifier;

use super::*;
use crate::grid::{Cells, Digit, Digits};
use crate::step::{Fact, Role};

#[test]
fn each_layout() {
    for (width, height) in [(60, 16), (80, 24), (120, 30), (120, 40)] {
        for (name, puzzle) in [("classic", CLASSIC), ("killer", KILLER)] {
            let mut player = Player::with_candidates(puzzle);
            player.window = Rect::new(0, 0, width, height);
            insta::assert_snapshot!(format!("{name}-{width}x{height}"), player.screen());
        }
    }
}

#[test]
fn a_window_too_small_says_what_it_needs() {
    let mut player = Player::new(Some(CLASSIC));
    player.window = Rect::new(0, 0, 40, 10);
    player.sees("needs 56×15");
}

#[test]
fn any_marks_fit_beside_a_sum_at_80x24() {
    let mut player = Player::with_candidates(KILLER);
    let area = player.area(cell("r1c1"));
    player.press("n");
    for digit in [5, 2, 8, 1, 9, 3, 7, 4].map(|digit| Digit::new(digit).unwrap()) {
        let shown = player.write(&digit.to_string()).text_of(area);
        assert_eq!(
            shown
                .strip_prefix("14")
                .unwrap()
                .chars()
                .filter_map(figure)
                .collect::<Digits>(),
            player.game().marks()[cell("r1c1")]
        );
    }
}

#[test]
fn a_conflict_is_red_signed_and_named() {
    let mut player = Player::new(Some(CLASSIC));
    player
        .press("5")
        .sees("5!")
        .sees("two 5s in row 1")
        .press("right");
    assert_eq!(
        [player.ground(cell("r1c1")), player.ground(cell("r1c6"))],
        [player.app.cx.preferences.theme.conflict; 2]
    );
    assert!(!player.press("u").screen().contains('!'));
}

#[test]
fn an_x_wing_has_a_red_base_a_blue_cover_and_struck_removals() {
    let mut player = Player::new(None).restart("(hints: EasiestFirst)", Some(X_WING));
    let step = X_WING
        .parse::<Puzzle>()
        .unwrap()
        .steps()
        .unwrap()
        .next()
        .unwrap();
    let base: Cells = step
        .basis()
        .iter()
        .filter_map(|fact| {
            if let Fact::House(house, _) = fact {
                Some(step.position.cells(*house))
            } else {
                None
            }
        })
        .collect();
    assert!(
        !player
            .press("?")
            .sees("X-Wing")
            .sees("nudge")
            .screen()
            .contains("Remove")
    );
    insta::assert_snapshot!(player.press("? ? ? ?").screen());
    let theme = player.app.cx.preferences.theme.clone();
    let victim = step.effect.remove.iter().next().unwrap();
    assert_eq!(
        player.ground((base - step.position.empty()).first().unwrap()),
        theme.role(Role::Base).paper
    );
    assert_eq!(player.ground(victim.cell), theme.role(Role::Focus).paper);
    let buffer = player.buffer();
    assert!(
        player
            .area(victim.cell)
            .positions()
            .any(|place| buffer[place].modifier.contains(Modifier::CROSSED_OUT))
    );
    assert!(
        !player.press("enter").game().position().has(victim)
            && player.press("u").game().position().has(victim)
    );
}

#[test]
fn monochrome_ascii_uses_no_color_and_names_its_signs() {
    let mut player = Player::new(None).restart("(theme: Monochrome, ascii: true)", Some(X_WING));
    player.press("? ?").sees("marked");
    assert!(
        player
            .buffer()
            .content
            .iter()
            .all(|cell| cell.symbol().is_ascii() && [cell.fg, cell.bg] == [Color::Reset; 2])
    );
    insta::assert_snapshot!(player.screen());
}

#[test]
fn neighboring_cages_have_different_tints() {
    let mut player = Player::new(Some(KILLER));
    let position = player.game().position();
    for one in Cells::ALL - cell("r1c1") {
        for other in one.neighbors().after(one) {
            assert_eq!(
                player.ground(one) == player.ground(other),
                position.rules().cage_of(one) == position.rules().cage_of(other)
            );
        }
    }
}
