//! Typing in a variant's rules and clues.

use super::variants::{BETWEEN_6X6, WINDOWS};
use super::*;
use crate::game::store::Store;
use crate::grid::Size;
use crate::rules::{Clue, ClueKind, Setup};

impl Player {
    /// The rules of the draft, as it has been saved.
    fn typed(&mut self) -> Setup {
        self.app.save_before_exit().unwrap();
        let saved = Store::peek(&self.app.cx.games.store.recent()[0]).unwrap();
        saved.draft.unwrap().setup
    }
}

/// An empty editor, with its list of rules open.
fn editor() -> Player {
    let mut player = Player::new(None);
    player.type_in("classic").press("V");
    player
}

fn clue(kind: ClueKind, cells: &str) -> Clue {
    Clue::new(kind, cells.split(' ').map(cell))
}

#[test]
fn the_editor_draws_every_form_of_clue() {
    let mut player = editor();
    player
        .choose("Extra region")
        .press("space right space enter esc");
    player
        .choose("Odd cell")
        .press("space down space space esc");
    player.choose("Black dot").press("space right space esc");
    player
        .choose("Thermo")
        .press("space right right space down right space enter esc");
    player
        .choose("Arrow")
        .press("down space right + down down space enter esc");
    player
        .choose("Little killer")
        .press("down down down space up right space 1 0 enter esc");
    player
        .choose("Sandwich")
        .press("right space left space 0 enter esc");
    player.choose("Anti-king");

    let summed = |sum, clue| Clue {
        number: Some(sum),
        ..clue
    };
    let setup = player.typed();
    assert_eq!(setup.rule_ids(), ["anti-king"]);
    assert_eq!(
        setup.clues,
        [
            clue(ClueKind::ExtraRegion, "r1c1 r1c2"),
            clue(ClueKind::Odd, "r1c2"),
            clue(ClueKind::BlackDot, "r2c2 r2c3"),
            clue(ClueKind::Thermo, "r2c3 r2c4 r2c5 r3c6"),
            Clue {
                circle: vec![cell("r4c6"), cell("r4c7")],
                ..clue(ClueKind::Arrow, "r5c7 r6c7")
            },
            summed(10, clue(ClueKind::LittleKiller, "r9c7 r8c8 r7c9")),
            summed(
                0,
                clue(
                    ClueKind::Sandwich,
                    "r8c9 r8c8 r8c7 r8c6 r8c5 r8c4 r8c3 r8c2 r8c1"
                )
            ),
        ]
    );
}

#[test]
fn the_editor_refuses_a_malformed_clue_and_undoes_a_removal() {
    let mut player = editor();
    player
        .choose("White dot")
        .press("space right right space")
        .sees("must join two cells that share an edge");
    player
        .press("left space delete")
        .sees("White dot")
        .press("delete")
        .sees("There is no clue on r1c2.");
    player.press("u");
    assert_eq!(
        player.typed().clues,
        [clue(ClueKind::WhiteDot, "r1c1 r1c2")]
    );
    player
        .press("esc")
        .choose("Whisper")
        .press("space down right right space")
        .sees("No row, column or diagonal");
    player.press("enter").sees("needs two cells or more");
}

#[test]
fn a_small_jigsaw_is_typed_in_and_played() {
    let mut player = editor();
    player
        .press("enter enter")
        .sees("4x4")
        .choose("Jigsaw")
        .write("1112");
    player
        .write("3")
        .sees("Region 2 has 3 cells")
        .write("12233423444");
    player
        .sees("Several solutions")
        .press("esc esc down right")
        .write("..4.3....25")
        .sees("only the digits");
    player.sees("One solution").press("enter enter");
    assert_eq!(player.game().puzzle(), &JIGSAW_4X4.parse().unwrap());
    player.press("e V enter").sees("keeps its size");
}

#[test]
fn random_keys_among_the_editors_rules_always_make_a_draft_that_is_saved_whole() {
    const KEYS: [&str; 20] = [
        "space", "space", "space", "enter", "enter", "esc", "down", "down", "down", "right",
        "right", "left", "up", "delete", "+", "u", "U", "V", "2", "0",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for run in 0..30 {
        let mut player = editor();
        player.resize(WINDOWS[run % WINDOWS.len()]);
        let start = ["enter"]
            .repeat(run % Size::ALL.len())
            .into_iter()
            .chain(["down"].repeat(run));
        for name in start.chain(std::iter::repeat_with(|| KEYS[rng.usize(..KEYS.len())]).take(150))
        {
            // Not waiting for the count, which the next key would cancel.
            player.app.handle(AppEvent::Input(key(name)));
            player.buffer();
            if let Some(session) = &player.app.cx.games.session {
                let read = Game::from_ron(&session.game.to_ron()).unwrap().unwrap();
                let unordered = |game: &Game| {
                    let mut draft = game.draft.clone()?;
                    draft.setup.cages.sort_by_key(|cage| cage.cells.first());
                    draft.setup.clues.sort_by_key(|clue| format!("{clue:?}"));
                    draft.setup.moves.sort_by_key(|rule| rule.id());
                    draft.setup.negatives.sort_by_key(|rule| rule.id());
                    Some(draft)
                };
                assert_eq!(unordered(&read), unordered(&session.game));
            }
        }
    }
}

#[test]
fn a_between_line_is_typed_in_checked_and_solved_by_hints() {
    let mut player = editor();
    player
        .choose("Between line")
        .sees("the other circle")
        .press("space right right space down space enter esc");
    assert_eq!(
        player.typed().clues,
        [clue(ClueKind::Between, "r1c1 r1c2 r1c3 r2c3")]
    );

    let mut player = Player::new(Some(BETWEEN_6X6));
    player.sees("Between line 6x6").sees("Between line at r1c1");
    player
        .press("right 6")
        .sees("Conflict: the between line at r1c1")
        .press("u");
    player.apply_hints(Size::Six.cell_count());
    assert!(player.game().is_solved());
}

#[test]
fn a_numbered_dot_a_quadruple_a_clone_and_two_x_sums_are_typed_in() {
    let mut player = editor();
    let mut row = 0;
    let mut enter = |player: &mut Player, kind, keys: &str| {
        let drawn = ClueKind::ALL
            .iter()
            .position(|&other| other == kind)
            .unwrap();
        // The size, the jigsaw, two diagonals and the windoku take the place of the first kind.
        for _ in std::mem::replace(&mut row, drawn + 4)..row {
            player.press("down");
        }
        player.press("enter").press(keys).press("esc");
    };
    enter(
        &mut player,
        ClueKind::Difference,
        "space right space 3 enter",
    );
    enter(&mut player, ClueKind::Quadruple, "space 1 2 4 enter");
    enter(
        &mut player,
        ClueKind::Clone,
        "space J L space K H down space enter",
    );
    enter(
        &mut player,
        ClueKind::XSum,
        "left space right space 8 enter L L right space left space 1 5 enter",
    );
    let typed = player.typed();
    let names = Vec::from_iter(typed.clues.iter().map(Clue::to_string));
    assert_eq!(
        names,
        [
            "the difference of 3 between r1c1 and r1c2",
            "the 124 quadruple at r1c2",
            "the clone at r1c2",
            "the 8 X-sum from r2c1",
            "the 15 X-sum from r2c9",
        ]
    );
    assert_eq!(
        typed.clues[2].cells,
        ["r1c2", "r4c5", "r2c2", "r5c5"].map(cell)
    );
}
