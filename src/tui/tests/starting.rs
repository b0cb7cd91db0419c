//! The first screen of a game, and the plain way through it.

use super::*;
use crate::game::MarkMode;
use crate::generate::PuzzleKind;
use crate::grid::Marks;
use crate::learn::bundled;
use crate::learn::course::Part;
use crate::learn::topic::Topic;
use crate::step::Level;
use crate::technique::by_id;

impl Player {
    /// Marks a technique's unit as passed.
    pub(super) fn learn(&mut self, id: &str) -> &mut Self {
        let cx = &mut self.app.cx;
        let unit = Topic::Technique(by_id(id).unwrap());
        cx.progress_store.record(&mut cx.messages, |progress| {
            progress.pass(unit, Part::Puzzle)
        });
        self
    }
}

fn classic(level: Level) -> String {
    bundled::graded(PuzzleKind::Classic, level)[0]
        .givens
        .to_string()
}

#[test]
fn easy_classics_killers_and_variants_open_with_their_givens_alone() {
    let easy = classic(Level::Easy);
    for (name, puzzle) in [
        ("easy", easy.as_str()),
        ("killer", KILLER),
        ("thermo", THERMO_6X6),
    ] {
        let mut player = Player::new(Some(puzzle));
        assert_eq!(player.game().marks(), Marks::default(), "{name}");
        insta::assert_snapshot!(name, player.sees("a show candidates").screen());
    }
}

#[test]
fn harder_classics_start_with_candidates_until_the_player_chooses() {
    let way = |level| Player::new(Some(&classic(level))).game().mark_mode;
    assert_eq!(
        Level::ALL.map(way).map(|way| way == MarkMode::Automatic),
        [false, false, true, true, true]
    );

    let mut player = Player::new(Some(&classic(Level::Hard)));
    player.click_on("hide candidates");
    drop(player.app);
    let mut player = Player::at_home(player.home, Some(&classic(Level::Expert)));
    assert_eq!(player.game().mark_mode, MarkMode::Own);
    player
        .press("a")
        .send(Input::Paste(KILLER.into()))
        .press("enter");
    assert_eq!(player.sees("Killer").game().mark_mode, MarkMode::Automatic);
}

#[test]
fn experts_tools_appear_at_their_level_or_once_learned_and_always_work() {
    Player::new(Some(&classic(Level::Expert))).sees("z build a chain");

    let mut player = Player::new(Some(&classic(Level::Easy)));
    assert!(!player.screen().contains("chain"));
    player.press("z").sees("Your chain").press("esc");
    player.learn("x-chain");
    player.sees("z build a chain");
}

#[test]
fn the_number_pad_is_whole_in_every_window() {
    for puzzle in [CLASSIC, KILLER, MIX, THERMO_6X6, JIGSAW_4X4] {
        let mut player = Player::new(Some(puzzle));
        for (width, height) in [
            (56, 15),
            (80, 24),
            (100, 30),
            (120, 30),
            (120, 40),
            (200, 60),
        ] {
            player.window = Rect::new(0, 0, width, height);
            player.sees("Erase").sees("Undo").sees("Hint");
            player
                .click_on("Notes")
                .sees("1-")
                .sees(" mark")
                .click_on("Notes");
        }
    }
}

#[test]
fn the_pad_counts_the_digits_that_are_left() {
    let mut player = Player::new(Some(CLASSIC));
    let counts = |player: &mut Player| {
        let screen = player.screen();
        let before_each = screen
            .split(" left")
            .map(|text| text.chars().next_back().unwrap());
        before_each.take(9).collect::<String>()
    };
    assert_eq!(counts(&mut player), "654366775");
    assert_eq!(counts(player.press("8")), "654366765");
}

#[test]
fn the_finished_grid_stays_in_view() {
    let mut player = Player::new(Some(CLASSIC));
    let grid = Rect::new(0, 0, 58, 22);
    let finished = player.press("A").sees("You finished").text_of(grid);
    assert_eq!(finished, player.press("esc").text_of(grid));
}

#[test]
fn the_cage_panel_leaves_the_totals_for_the_player_to_work_out() {
    let mut player = Player::new(Some(KILLER));
    player
        .sees("1+4+9")
        .sees("Stuck? Press ?")
        .does_not_see("Rule of 45");
    player.learn("single-innie-outie");
    assert!(!player.sees("5 innies").screen().contains('='));
    player
        .restart("(cage_panel: Everything)", None)
        .sees("5 innies = 23");
}

#[test]
fn a_screen_reader_gets_the_cell_in_words_and_a_still_clock() {
    let mut player = Player::new(None).restart("(screen_reader: true)", Some(KILLER));
    player
        .press("n 2 5 n")
        .sees("r1c1, empty, marks 2 5, cage 14");
    player
        .press("5 right 5")
        .sees("r1c2, 5, cage 14. Conflict:");
    let screen = player.screen();
    assert!(!player.app.pass_time(Duration::from_secs(3)));
    assert_eq!(player.screen(), screen);
    assert_eq!(player.game().time.as_secs(), 3);
}

#[test]
fn the_cage_tool_counts_candidates_where_no_marks_are_shown() {
    let mut player = Player::new(Some(KILLER));
    player
        .press("g space right space right space")
        .sees("remove 3 candidates");
}

#[test]
fn a_narrow_pad_labels_its_counts_where_there_is_room() {
    let mut player = Player::new(Some(KILLER));
    player.window = Rect::new(0, 0, 84, 24);
    player.sees("⁹ left");
}
