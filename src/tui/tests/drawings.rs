//! A puzzle whose rule is only drawn: played, named by the player, and revealed.

use serde_json::json;

use super::*;
use crate::format::Format;
use crate::format::tests::drawings::STORED;
use crate::generate::{Order, PuzzleKind, Variant};
use crate::rules::{ClueKind, SetterDrawing};
use crate::solve::solutions;
use crate::step::Level;

/// A whisper puzzle in which the lines are only drawn.
fn drawn_whispers(rules: &str, states_solution: bool) -> String {
    let order = Order {
        variant: Some(Variant::Whisper),
        ..Order::of_level(PuzzleKind::Classic, Level::Medium)
    };
    let puzzle = (0..).find_map(|n| order.attempt(1, n)).unwrap();
    let line = |clue: &crate::rules::Clue| {
        let points = Vec::from_iter(clue.cells.iter().copied().map(SetterDrawing::spot_of));
        json!({"kind": "line", "points": points, "width": 0.2, "color": "#c060ff"})
    };
    let solution = solutions(&puzzle).proper().unwrap().to_string();
    let drawings = Vec::from_iter(puzzle.rules().clues().iter().map(line));
    let json = json!({"givens": puzzle.givens.to_string(), "drawings": drawings, "rules_text": rules, "stated_solution": states_solution.then_some(solution)});
    Format::Ron
        .write(&json.to_string().parse().unwrap())
        .unwrap()
        .text
}

#[test]
fn a_rule_that_the_setter_names_is_taken_with_one_key() {
    for states_solution in [true, false] {
        let text = drawn_whispers("Neighbors on a line differ by at least 5.", states_solution);
        let mut player = Player::new(Some(&text));
        player.sees("Setter's own rule").sees("M the purple lines");
        player
            .press("M")
            .sees("the purple lines are whispers")
            .sees("Medium");
        assert!(!player.game().puzzle().has_unread_rule());
        player.finish_game().sees("Solved");
    }
}

#[test]
fn a_meaning_is_checked_saved_and_can_be_taken_back() {
    let mut player = Player::new(Some(&drawn_whispers("Work it out.", true)));
    let before = crate::game::store::fingerprint(player.game().puzzle());
    player
        .press("M")
        .sees("The purple lines are")
        .sees("Thermos");
    player
        .press("enter")
        .sees("The setter's solution breaks that rule.");
    player
        .press("down enter")
        .sees("the purple lines are whispers");

    player.app.save_before_exit().unwrap();
    let unexplained = drawn_whispers("Work it out.", true).parse().unwrap();
    assert!(player.app.cx.games.begun(&unexplained).is_some());
    let saved = Game::from_ron(&player.game().to_ron()).unwrap().unwrap();
    assert_eq!(
        saved.puzzle().rules().setup().clue_kinds(),
        [ClueKind::Whisper]
    );
    assert_eq!(crate::game::store::fingerprint(saved.puzzle()), before);
    player
        .press("M down")
        .sees("take it back")
        .press("enter esc")
        .sees("Setter's own rule");
}

#[test]
fn a_digit_is_revealed_only_as_the_setters() {
    let secret = r#"Puzzle(version: 3, size: 4, rules_text: "A secret.", stated_solution: "1234 3412 2143 4321")"#;
    let mut player = Player::new(Some(secret));
    player
        .press("?")
        .sees("The next step needs")
        .sees("reveal a digit");
    player
        .press("enter")
        .sees("The setter's solution has 1 in r1c1.");
    assert_eq!(player.game().hints, 1);
}

#[test]
fn drawings_and_the_newer_clues_show_in_characters() {
    let mut player = Player::new(None).restart("(theme: Monochrome)", Some(STORED));
    player.sees("Here: purple line");
    insta::assert_snapshot!(player.text_of(player.window));
}
