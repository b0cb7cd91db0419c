//! Trying one's own ideas. The chain's position has its cursor on r3c7, and an XY-Chain against the 2 in r4c9.

use super::*;
use crate::format::Format;
use crate::generate::PuzzleKind;
use crate::grid::{Candidate, Digit};
use crate::learn::bundled;
use crate::step::Level;
use crate::technique::by_id;

const CHAIN: &str = "(2=8)r4c1-(8=4)r6c1-(4=6)r6c9-(6=2)r3c9";

fn example(id: &str) -> Player {
    let puzzle = &bundled::positions(by_id(id).unwrap())[0];
    Player::new(Some(&Format::Json.write(puzzle).unwrap().text))
}

fn mark(digit: u8, name: &str) -> Candidate {
    Candidate::new(cell(name), Digit::new(digit).unwrap())
}

impl Player {
    fn click_mark(&mut self, mark: Candidate) -> &mut Self {
        let geometry = BoardLayout::fit(self.window, Requirements::default())
            .unwrap()
            .1;
        let (column, row) = geometry.mark(mark).into();
        self.send(Input::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }

    fn select(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.app.cx.games.session.as_mut().unwrap().pane.cursor = cell(name);
            self.press("space");
        }
        self
    }
}

#[test]
fn a_supposition_leaves_no_trace_in_the_game_or_its_review() {
    let mut player = Player::new(None).restart("(checking: Solution)", Some(CLASSIC));
    let before = player.game().clone();
    let screen = player.press("W 6").sees("6?").screen();
    assert!(!screen.contains("rong"), "{screen}");
    player
        .press("A")
        .sees("Contradiction")
        .press("u")
        .sees("single to")
        .press("esc");
    assert_eq!(*player.game(), before);

    player.press("W 6 A enter").sees("remove 6 from r1c1");
    assert!(!player.game().position().has(mark(6, "r1c1")));
    assert!(!player.press("8 r").screen().contains("A mistake"));
}

#[test]
fn two_cases_prove_what_they_agree_on_only_if_one_must_be_true() {
    let mut player = example("xy-chain");
    player
        .press("W 2 ? ? ? down left left left left left left 2 ? ? ? tab")
        .sees("Both could be false");
    player
        .press("enter")
        .sees("Nothing is proven")
        .press("tab A tab tab")
        .sees("no need to compare")
        .press("esc W 2 A u tab A tab")
        .sees("r4c9 cannot")
        .press("enter");
    assert!(!player.game().position().has(mark(2, "r4c9")));
}

#[test]
fn a_chain_is_built_with_the_mouse_and_a_false_link_is_refused() {
    let mut player = example("xy-chain");
    player.window = Rect::new(0, 0, 120, 30);
    player
        .press("z")
        .click_mark(mark(2, "r4c1"))
        .click_mark(mark(8, "r4c1"))
        .click_mark(mark(8, "r6c1"))
        .sees("weak: in column 1");
    player
        .click_mark(mark(8, "r4c1"))
        .sees("strong: in column 1")
        .press("u");
    player
        .click_mark(mark(4, "r6c1"))
        .click_mark(mark(4, "r5c1"))
        .click_mark(mark(2, "r4c9"))
        .sees("No strong link")
        .press("u");
    for next in [
        mark(4, "r6c9"),
        mark(6, "r6c9"),
        mark(6, "r3c9"),
        mark(2, "r3c9"),
    ] {
        player.click_mark(next);
    }
    insta::assert_snapshot!(player.sees("Remove 2 from r4c9").screen());
    player.press("y");
    assert_eq!(
        player.app.cx.messages.clipboard,
        Some(format!("{CHAIN} => r4c9<>2"))
    );
}

#[test]
fn a_pasted_chain_opens_from_the_game() {
    let mut player = example("xy-chain");
    player
        .send(Input::Paste(CHAIN.replace("r6c9", "r6k9")))
        .sees("At character 28");
    player
        .send(Input::Paste(CHAIN.into()))
        .sees("Remove 2")
        .press("enter");
    assert!(!player.game().position().has(mark(2, "r4c9")));
}

#[test]
fn a_selection_is_examined_and_shown_only_on_request() {
    let mut player = example("xy-wing");
    player
        .press("E")
        .sees("First select")
        .select("r8c4 r8c1 r7c6")
        .sees("E what is here?");
    assert!(
        !player
            .press("E")
            .sees("Yes: XY-Wing")
            .screen()
            .contains("Remove")
    );
    player.press("enter ]").sees("Remove 2");
}

#[test]
fn the_rule_of_45_tells_its_working_and_its_result_only_when_asked() {
    let mut player = Player::new(Some(KILLER));
    player.window = Rect::new(0, 0, 120, 30);
    let screen = player
        .press("up + r tab")
        .sees("r7c9 + r8c3 + r8c9 = ?")
        .screen();
    assert!(!screen.contains("58"), "{screen}");
    player.press("1 2 enter").sees("Count again");
    assert!(!player.press("?").sees("58").screen().contains("= 13"));
    player
        .press("?")
        .sees("r8c9 = 13")
        .press("enter")
        .sees("a r7c9+r8c3+r8c9 = 13");
    assert!(player.text_of(player.area(cell("r8c3"))).contains('a'));
    assert!(
        player
            .press("u")
            .game()
            .position()
            .findings()
            .sums
            .is_empty()
    );
}

#[test]
fn a_hidden_cage_of_one_s_own_has_combinations_and_sums() {
    let mut player = Player::new(Some(KILLER));
    player
        .select("r1c3 r1c8")
        .press("+ 9 enter")
        .sees("No adding")
        .press("esc");
    player
        .select("r7c9 r8c9 r8c3")
        .sees("3 cells, sum 13")
        .press("+ 1 3 enter")
        .sees("Kept as");
    player
        .select("r1c3 r1c8 r1c9 r1c1 r1c2")
        .press("+ ? enter")
        .sees("= 23");
    player.press("g tab").sees("Hidden cage 23");
}

#[test]
fn the_cage_panel_tells_as_much_as_its_setting_says() {
    // Row 1 has one innie, and column 1 has nine.
    let killer = r#"Puzzle(version: 1, cages: [(sum: 36, cells: "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8")])"#;
    let panel = |settings| {
        Player::new(None)
            .restart(settings, Some(killer))
            .learn("single-innie-outie")
            .screen()
    };
    assert!(
        panel("").contains("1 innie") && !panel("").contains("= 9") && !panel("").contains("= 45")
    );
    assert!(panel("(cage_panel: Everything)").contains("r1c9 = 9"));
    assert!(!panel("(cage_panel: Combinations)").contains("innie"));
}

#[test]
fn a_typo_is_named_and_mended_in_the_editor_too() {
    let mut player = Player::new(Some(KILLER));
    player
        .press("e 1 5")
        .sees("total 406")
        .sees("probably 14")
        .press("?")
        .sees("One solution");
}

#[test]
fn several_solutions_light_the_cells_that_are_open() {
    let solution = CLASSIC.parse::<Puzzle>().unwrap().solve().unwrap();
    let mut player = Player::new(Some(&solution.replace(['1', '2'], ".")));
    player.press("?").sees("The 18 cells");
    assert_eq!(
        player.ground(cell("r1c4")),
        player.app.cx.preferences.theme.highlight.paper
    );
}

#[test]
fn search_rests_while_the_player_is_on_the_menu() {
    let mut player = Player::new(None);
    let extreme = Format::Json
        .write(&bundled::graded(PuzzleKind::Killer, Level::Extreme)[0])
        .unwrap()
        .text;
    for input in [Input::Paste(extreme), key("enter"), key("m")] {
        player.app.handle(AppEvent::Input(input));
    }
    assert!(
        !player
            .app
            .cx
            .games
            .session
            .as_ref()
            .unwrap()
            .status
            .is_working()
    );
    player.press("enter").sees("Extreme");
}
