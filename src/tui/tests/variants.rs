//! Variants, drawn and played.

use std::collections::HashSet;

use ratatui::style::Modifier;

use super::*;
use crate::format::Format;
use crate::grid::Size;
use crate::rules::ClueKind;
use crate::rules::testing::sample_puzzle;
use crate::tui::theme::{Charset, ClueEmphasis, Theme, ThemeName, Tint};

pub(super) const WINDOWS: [(u16, u16); 4] = [(56, 15), (80, 24), (120, 30), (120, 40)];
const MONOCHROME: &str = "(theme: Monochrome, marks: Automatic)";
const ASCII: &str = "(theme: Monochrome, marks: Automatic, ascii: true)";
/// Three between lines, two of which share a circle. Without them it has several solutions.
pub(super) const BETWEEN_6X6: &str = r#"Puzzle(version: 2, size: 6, givens: "...... ...... .1..3. ..4... ...6.2 ...3..", clues: [
    (kind: "between", cells: "r1c1-r1c4"),
    (kind: "between", cells: "r1c4 r2c4 r3c4 r4c5"),
    (kind: "between", cells: "r4c1 r5c2 r6c2 r6c3"),
])"#;

impl Player {
    pub(super) fn resize(&mut self, (width, height): (u16, u16)) -> &mut Self {
        self.window = Rect::new(0, 0, width, height);
        self.send(Input::Resize(width, height))
    }

    /// Applies up to `most` whole hints, until the puzzle is solved.
    pub(super) fn apply_hints(&mut self, most: usize) {
        for _ in 0..most {
            if !self.game().is_solved() {
                self.press("? right A");
            }
        }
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
    player.apply_hints(Size::Six.cell_count());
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
