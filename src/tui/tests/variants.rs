//! Variants, drawn, played and typed in.

use std::collections::HashSet;

use ratatui::style::Modifier;

use super::*;
use crate::format::Format;
use crate::game::store::Store;
use crate::grid::Size;
use crate::rules::testing::sample_puzzle;
use crate::rules::{Clue, ClueKind, Setup};
use crate::tui::theme::{Charset, ClueEmphasis, Theme, ThemeName, Tint};

const WINDOWS: [(u16, u16); 4] = [(56, 15), (80, 24), (120, 30), (120, 40)];
const MONOCHROME: &str = "(theme: Monochrome, marks: Automatic)";
const ASCII: &str = "(theme: Monochrome, marks: Automatic, ascii: true)";
/// Three between lines, two of which share a circle. Without them it has several solutions.
const BETWEEN_6X6: &str = r#"Puzzle(version: 2, size: 6, givens: "...... ...... .1..3. ..4... ...6.2 ...3..", clues: [
    (kind: "between", cells: "r1c1-r1c4"),
    (kind: "between", cells: "r1c4 r2c4 r3c4 r4c5"),
    (kind: "between", cells: "r4c1 r5c2 r6c2 r6c3"),
])"#;

impl Player {
    fn resize(&mut self, (width, height): (u16, u16)) -> &mut Self {
        self.window = Rect::new(0, 0, width, height);
        self.send(Input::Resize(width, height))
    }

    fn cursor(&self) -> Cell {
        self.app.cx.games.session.as_ref().unwrap().pane.cursor
    }

    /// The board alone, since the panel's rating changes as techniques are added.
    fn board(&mut self) -> String {
        let plan = Requirements::of(&Board::empty(self.game().puzzle().rules()));
        let width = BoardLayout::fit(self.window, plan).unwrap().0.panel.x - 1;
        let lines = self.text_of(Rect {
            width,
            ..self.window
        });
        let is_board = |line: &&str| !line.contains("digit");
        Vec::from_iter(lines.lines().filter(is_board)).join("\n")
    }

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
fn every_rule_is_drawn_at_every_size_of_window() {
    for (name, puzzle) in [
        ("mix", MIX),
        ("thermo-6x6", THERMO_6X6),
        ("jigsaw-4x4", JIGSAW_4X4),
    ] {
        let mut player = Player::new(None).restart(MONOCHROME, Some(puzzle));
        let boards = WINDOWS.map(|window| player.resize(window).board());
        insta::assert_snapshot!(name, boards.join("\n"));
    }
}

#[test]
fn ascii_has_a_symbol_for_every_rule() {
    let mut player = Player::new(None).restart(ASCII, Some(MIX));
    let board = player.board();
    assert!(board.is_ascii() && !board.contains('?'));
    insta::assert_snapshot!(board);
}

#[test]
fn no_clue_hides_a_mark_and_no_mark_hides_a_sign() {
    let mut player = Player::new(None).restart(MONOCHROME, Some(MIX));
    let marks = player.game().marks();
    for window in &WINDOWS[1..] {
        player.resize(*window);
        for cell in player.game().position().empty() {
            let text = player.text_of(player.area(cell));
            let shown: String = text
                .chars()
                .filter_map(figure)
                .map(Digit::to_char)
                .collect();
            assert_eq!(shown, marks[cell].compact(), "{cell} at {window:?}");
        }
        let board = player.board();
        for sign in "●○XV>◉■▼↘".chars() {
            assert!(board.contains(sign), "no {sign} at {window:?}");
        }
    }
}

#[test]
fn each_line_has_its_own_color_and_a_bulb_is_deeper() {
    let mut player = Player::new(Some(MIX));
    let buffer = player.buffer();
    let theme = &player.app.cx.preferences.theme;
    let background = |name| {
        let area = player.area(cell(name));
        buffer[(area.x + 3, area.y + 1)].bg
    };
    let tinted = |tint| theme.tinted(theme.paper, tint);
    let usual = |kind: ClueKind| Tint::new(kind.look(), ClueEmphasis::Usual);

    let lines = [
        ("r6c9", ClueKind::Thermo),
        ("r8c8", ClueKind::Whisper),
        ("r2c4", ClueKind::Renban),
        ("r4c3", ClueKind::Palindrome),
    ];
    for (name, kind) in lines {
        assert_eq!(background(name), tinted(usual(kind)), "{kind:?}");
    }
    assert_eq!(background("r3c8"), tinted(usual(ClueKind::Thermo).deeper()));
    let colors: HashSet<_> = lines.iter().map(|(name, _)| background(name)).collect();
    assert_eq!(colors.len(), lines.len());
}

#[test]
fn an_outside_sum_lights_up_for_the_cursor_on_its_line() {
    let mut player = Player::new(Some(MIX));
    let is_lit = |player: &mut Player| {
        let x = player.area(cell("r1c5")).x + 3;
        player.buffer()[(x, 0)]
            .modifier
            .contains(Modifier::REVERSED)
    };
    assert!(!is_lit(&mut player));
    assert!(is_lit(player.press("L right").sees("11 sandwich")));
}

#[test]
fn a_small_grid_keeps_the_cursor_and_the_digits_within_it() {
    let mut player = Player::new(Some(THERMO_6X6));
    player.sees("1-6 digit").press("up left");
    assert_eq!(player.cursor(), cell("r6c6"));
    assert_eq!(player.press("K H").cursor(), cell("r4c3"));
    assert_eq!(player.press("J L tab").cursor(), cell("r1c1"));
    player.mouse(MouseEventKind::Down(MouseButton::Left), cell("r6c5"));
    assert_eq!(player.cursor(), cell("r6c5"));

    player.press("7").sees("only the digits").press("alt-9");
    assert!(!player.game().can_undo());
    player.press("+").sees("Rule of 21");
}

#[test]
fn a_small_jigsaw_is_solved_and_reviewed() {
    let mut player = Player::new(Some(JIGSAW_4X4));
    player
        .sees("Jigsaw 4x4")
        .press("2 tab 3 tab 1 tab 1 tab 2 tab 4 tab 4 tab 1 tab 3 tab 1 tab 4 tab 3 tab 2");
    assert!(player.game().is_solved());
    player.sees("You finished").press("r").sees("Lucky guesses");
}

#[test]
fn hints_solve_a_variant_and_it_is_saved_with_its_rules() {
    let mut player = Player::new(Some(THERMO_6X6));
    player.press("4");
    let puzzle = player.game().puzzle().clone();
    let mut player = player.restart("", None);
    assert_eq!(player.game().puzzle(), &puzzle);
    for _ in 0..Size::Six.cell_count() {
        if !player.game().is_solved() {
            player.press("? right A");
        }
    }
    assert!(player.game().is_solved());
}

#[test]
fn a_broken_clue_is_lit_and_named() {
    let mut player = Player::new(Some(THERMO_6X6));
    player
        .press("1 down 2")
        .sees("Conflict: the thermo at r2c3");
    player.sees("Nothing fits.");
    let conflict = player.app.cx.preferences.theme.conflict;
    assert_eq!(player.ground(cell("r1c1")), conflict);
}

#[test]
fn the_panel_lists_what_fills_a_clue_and_keeps_a_digit_to_itself() {
    let to_the_bulb = "down L right";
    let mut player = Player::new(Some(MIX));
    player
        .press(to_the_bulb)
        .sees("Thermo at r2c5")
        .sees("r1c7 one digit");
    let mut player = player.restart("(cage_panel: Everything)", Some(MIX));
    player.press(to_the_bulb).sees("5789");
    let mut player = player.restart("(cage_panel: Combinations)", Some(MIX));
    player.press(to_the_bulb).sees("3 cells to fill");
}

#[test]
fn a_puzzle_that_its_prose_may_constrain_says_so() {
    let mut puzzle: Puzzle = r#"{"size":4,"givens":"1..............."}"#.parse().unwrap();
    puzzle.rules_text = Some("Corners are all different.".into());
    let text = Format::Ron.write(&puzzle).unwrap().text;
    let mut player = Player::new(Some(&text));
    player
        .sees("Setter's own rule")
        .press("V")
        .sees("Corners are all different.");
    player
        .sees("Use the digits 1 to 4.")
        .press("esc c")
        .sees("cannot read one of this puzzle's rules");
}

#[test]
fn a_contradiction_names_the_clue_in_it() {
    let puzzle = r#"{"size":4,"givens":"1...............","clues":[{"kind":"thermo","cells":[4,5,6]},{"kind":"thermo","cells":[8,9,10]},{"kind":"greater","cells":[12,13]}]}"#;
    let mut player = Player::new(Some(puzzle));
    let session = player.app.cx.games.session.as_ref().unwrap();
    let cause = session.status.cause().unwrap().text.to_string();
    assert_eq!(
        cause,
        "the thermo at r2c1, the thermo at r3c1 and the 1 in r1c1 cannot all be right"
    );
    player.press("?").sees("It has no solution");
}

#[test]
fn a_what_if_and_a_chain_follow_a_thermo() {
    let mut player = Player::new(Some(THERMO_6X6));
    player.press("W 2").sees("Contradiction").press("esc");
    player.resize((120, 40)).press("z up up left 4 5");
    player.sees("strong: by the thermo").press("u u");
    player
        .press("down left 6 left left 6 up 1")
        .sees("weak: by the black dot");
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
fn lines_keep_their_colors_apart_among_256() {
    let theme = Theme::new(
        ThemeName::Dark,
        Background::Dark,
        Depth::Indexed,
        Charset::Unicode,
    );
    let lines = [
        ClueKind::Thermo,
        ClueKind::Whisper,
        ClueKind::Renban,
        ClueKind::Palindrome,
    ];
    let tints =
        lines.map(|kind| theme.tinted(theme.paper, Tint::new(kind.look(), ClueEmphasis::Usual)));
    let colors: HashSet<_> = tints.iter().chain([&theme.paper]).collect();
    assert_eq!(colors.len(), lines.len() + 1);
}

#[test]
fn a_dot_finds_room_beside_a_cages_sum_and_nine_marks() {
    let givens = ".".repeat(81);
    let rules =
        r#""cages":[{"sum":20,"cells":[9,10,11,12]}],"clues":[{"kind":"white-dot","cells":[0,9]}]"#;
    let puzzle = format!(r#"{{"givens":"{givens}",{rules}}}"#);
    let mut player = Player::with_candidates(&puzzle);
    assert_eq!(player.text_of(player.area(cell("r2c1"))), "20₁●₃₄\n₂⁵⁶⁷⁸⁹");
}

#[test]
fn every_kind_of_clue_is_drawn_unlike_any_other_even_in_ascii() {
    let plain = r#"Puzzle(version: 2, size: 6)"#.to_owned();
    let samples = ClueKind::ALL.map(|kind| Format::Ron.write(&sample_puzzle(kind)).unwrap().text);
    let mut boards = HashSet::new();
    for text in [plain].iter().chain(&samples) {
        let board = Player::new(None).restart(ASCII, Some(text)).board();
        assert!(board.is_ascii() && !board.contains('?'), "{board}");
        assert!(boards.insert(board), "{text}");
    }
}

#[test]
fn a_between_line_has_a_circle_at_each_end() {
    let board = |settings| {
        Player::new(None)
            .restart(settings, Some(BETWEEN_6X6))
            .board()
    };
    insta::assert_snapshot!("between", [MONOCHROME, ASCII].map(board).join("\n"));

    let mut player = Player::new(Some(BETWEEN_6X6));
    let buffer = player.buffer();
    let theme = &player.app.cx.preferences.theme;
    let tint = Tint::new(ClueKind::Between.look(), ClueEmphasis::Usual);
    for end in ["r4c1", "r6c3"] {
        let area = player.area(cell(end));
        assert_eq!(
            buffer[(area.x + 1, area.y)].bg,
            theme.tinted(theme.paper, tint)
        );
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
    for _ in 0..Size::Six.cell_count() {
        if !player.game().is_solved() {
            player.press("? right A");
        }
    }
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
