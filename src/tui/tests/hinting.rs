//! Plans, as a stuck player meets them.

use super::*;
use crate::generate::PuzzleKind;
use crate::grid::Size;
use crate::grid::{Candidate, Candidates, Digits, Marks};
use crate::learn::bundled;
use crate::plan::{Planner, PresentedStep};
use crate::puzzle::Position;
use crate::rules::sum::combinations;
use crate::step::{Level, Role};
use crate::technique::Search;

/// A player stuck on a bundled puzzle whose next plan passes `test`, and that plan.
fn stuck(settings: &str, test: impl Fn(&[PresentedStep]) -> bool) -> (Player, Vec<PresentedStep>) {
    for puzzle in [Level::Hard, Level::Expert]
        .into_iter()
        .flat_map(|level| bundled::graded(PuzzleKind::Classic, level))
    {
        let mut position = Position::proper(&puzzle);
        let mut planner = Planner::new(Search::default(), position.clone());
        Search::default().settle(&mut position);
        let presented = planner.next(&position).map(|plan| planner.present(&plan));
        if let Some(presented) = presented.filter(|presented| test(presented)) {
            let mut player = Player::new(None).restart(settings, Some(&puzzle.givens.to_string()));
            player.press("A");
            return (player, presented);
        }
    }
    panic!("no bundled puzzle has such a plan");
}

fn is_three_steps(presented: &[PresentedStep]) -> bool {
    presented.len() == 3 && presented[0].step.technique.id == "pointing"
}

impl Player {
    fn toggle_mark(&mut self, candidate: Candidate) -> &mut Self {
        self.app.cx.games.session.as_mut().unwrap().pane.cursor = candidate.cell;
        self.press(&format!("n {} n", candidate.digit))
    }
}

#[test]
fn a_plan_is_applied_step_by_step_and_holds_through_undo() {
    let (mut player, presented) = stuck("", is_three_steps);
    player
        .press("?")
        .sees("nudge")
        .sees("Step 1 of 3 toward a digit");
    assert!(!player.screen().contains("Remove"));
    player.press("enter").sees("? gives step 2 of 3");
    player
        .press("?")
        .sees("Step 2 of 3")
        .press("esc u ?")
        .sees("Step 1 of 3");
    player
        .press("enter ? enter ?")
        .sees("Step 3 of 3")
        .press("enter");
    let digit = presented[2].step.effect.place.unwrap();
    assert_eq!(player.game().values()[digit.cell], Some(digit.digit));
}

#[test]
fn a_whole_plan_is_read_through_and_applied_as_one_move() {
    let (mut player, presented) = stuck("", is_three_steps);
    let before = player.game().position();
    player.press("? ? pagedown").sees("This opens up");
    insta::assert_snapshot!(player.screen());
    let spot = presented[0].step.reads(&before).iter().next().unwrap();
    assert_eq!(
        player.ground(spot.cell),
        player.app.cx.preferences.theme.role(Role::Focus).paper
    );
    player
        .press("?")
        .sees("Step 2 of 3")
        .sees("nudge")
        .press("A");
    assert!(
        player
            .game()
            .position()
            .has_same_state(&presented[2].step.outcome())
    );
    assert!(player.press("u").game().position().has_same_state(&before));
}

#[test]
fn removals_made_by_hand_count_as_the_step() {
    let (mut player, presented) = stuck("", is_three_steps);
    player.press("? esc");
    for gone in presented[0].step.effect.remove.iter() {
        player.toggle_mark(gone);
    }
    player.press("?").sees("Step 2 of 3");

    let (mut player, presented) = stuck("(marks: Own)", is_three_steps);
    let gone = presented[0].step.effect.remove.iter().next().unwrap();
    player
        .toggle_mark(gone)
        .press("?")
        .sees("Step 1 of 3")
        .press("esc");
    player.toggle_mark(gone).press("?").sees("Step 2 of 3");
}

#[test]
fn tab_gives_another_hint_and_a_setting_gives_the_easiest() {
    let mut player = Player::new(Some(CLASSIC));
    let first = player.press("? ? pagedown").screen();
    assert_ne!(player.press("tab ? pagedown").screen(), first);

    let (mut player, presented) = stuck("(hints: EasiestFirst)", |presented| {
        presented[0].step.rating.value() > 3.0
    });
    let easiest = Search::default().next(&presented[0].step.position).unwrap();
    assert!(!player.press("?").screen().contains("toward a digit"));
    assert!(
        player
            .press("enter")
            .game()
            .position()
            .has_same_state(&easiest.outcome())
    );
}

#[test]
fn a_hint_writes_the_notes_that_it_rests_on_and_recalls_those_there_are() {
    let (mut player, presented) = stuck("(marks: Own)", is_three_steps);
    player
        .press("? ?")
        .sees("Where can box")
        .press("pagedown")
        .sees("r5c1 cannot");
    assert!(!player.screen().contains("Remove"));
    player.press("enter");
    let pair = &presented[0].step;
    let noted = Candidates::from(player.game().marks());
    let elsewhere = !pair.effect.remove.cells();
    assert_eq!(
        noted & Candidates::of(elsewhere, Digits::ALL),
        pair.reads(&pair.position)
    );

    assert_eq!(player.press("u").game().marks(), Marks::default());
    for spot in pair.reads(&pair.position).iter() {
        player.toggle_mark(spot);
    }
    player
        .press("?")
        .sees("Step 2 of 3")
        .press("?")
        .sees("You have noted");
}

#[test]
fn applying_a_hint_always_shows_on_a_clean_grid_and_its_result_fits_its_line() {
    let classics = bundled::graded(PuzzleKind::Classic, Level::Hard)
        .into_iter()
        .take(3);
    let killers = bundled::graded(PuzzleKind::Killer, Level::Medium)
        .into_iter()
        .take(1);
    for puzzle in classics.chain(killers).chain([THERMO_6X6.parse().unwrap()]) {
        let text = crate::format::Format::Ron.write(&puzzle).unwrap().text;
        let mut player = Player::new(None).restart("(marks: Own)", Some(&text));
        while !player.game().is_solved() {
            let on_show =
                |game: &Game| (game.values(), game.marks(), game.state().findings.clone());
            let before = on_show(player.game());
            player.press("? enter");
            let (_, result) = player.app.cx.messages.status.clone().unwrap();
            assert!(on_show(player.game()) != before, "{result}");
            assert!(
                result.to_string().len() <= 76 && !result.to_string().contains('…'),
                "{result}"
            );
        }
    }
}

#[test]
fn y_copies_the_marks_with_the_step() {
    let mut player = Player::new(Some(X_WING));
    player.press("? ? y").sees("to copy");
    let copied = player.app.cx.messages.clipboard.take().unwrap();
    let (grid, line) = copied.trim_end().rsplit_once('\n').unwrap();
    let read = Position::new(&grid.parse().unwrap());
    assert_eq!(read.candidates(), player.game().position().candidates());
    assert!(line.contains(": ") && line.contains(" => "), "{line}");

    let mut player = Player::new(Some(KILLER));
    assert!(
        player
            .press("? ? y")
            .app
            .cx
            .messages
            .clipboard
            .as_ref()
            .unwrap()
            .contains(" => ")
    );
}

#[test]
fn killer_marks_know_the_sums_whether_automatic_or_filled_in() {
    let mut player = Player::new(Some(KILLER));
    player.press("a");
    let position = player.game().position();
    let pair = position
        .cages()
        .iter()
        .find(|cage| cage.cells.len() == 2)
        .unwrap();
    let ways = combinations(Size::Nine, pair.sum.unwrap().into(), 2);
    let possible: Digits = ways.iter().copied().collect();
    let cell = pair.cells.first().unwrap();
    let automatic = player.game().marks();
    assert_eq!(automatic[cell], possible);

    let barred = (!possible).first().unwrap();
    player
        .toggle_mark(Candidate::new(cell, barred))
        .toggle_mark(Candidate::new(cell, barred));
    assert!(!player.game().can_undo());
    player.press(&format!("n {barred}")).sees("can hold");
    assert_eq!(player.press("a F").game().marks(), automatic);
}

#[test]
fn the_list_of_steps_is_filtered_by_name_digit_and_cell() {
    let mut player = Player::new(Some(X_WING));
    insta::assert_snapshot!(player.press("s").screen());
    player
        .press("/")
        .write("x-wing")
        .press("enter")
        .sees("Only: x-wing")
        .sees("X-Wing");
    player
        .press("/")
        .write(" zz")
        .sees("No step matches")
        .press("esc");
    assert!(!player.screen().contains("Only"));
    player.press("4").sees("Only: 4");
    let click = MouseEventKind::Down(crossterm::event::MouseButton::Left);
    player
        .mouse(click, cell("r1c1"))
        .sees("Only: r1c1")
        .press("esc esc")
        .sees("hide candidates");
}

#[test]
fn the_solution_names_its_crux_and_can_be_played_to_any_step() {
    let (mut player, presented) = stuck("", is_three_steps);
    insta::assert_snapshot!(player.press("S").sees("cracks the puzzle").screen());
    player
        .press("down enter")
        .sees("step 2 of 3")
        .press("enter")
        .sees("hide candidates");
    assert!(
        player
            .game()
            .position()
            .has_same_state(&presented[1].step.outcome())
    );
}

#[test]
fn the_answer_to_why_not_can_be_applied_even_to_a_wrong_digit() {
    let (mut player, presented) = stuck("", is_three_steps);
    let gone = presented[0].step.effect.remove.iter().next().unwrap();
    player.app.cx.games.session.as_mut().unwrap().pane.cursor = gone.cell;
    player
        .press(&format!("{} w", gone.digit))
        .sees("Why not")
        .press("enter")
        .sees("Ruled out");
    assert_eq!(player.game().values()[gone.cell], None);
    assert!(!Candidates::from(player.game().marks()).contains(gone));
}

#[test]
fn a_long_answer_to_why_not_first_says_where_it_leads() {
    let puzzle =
        "000000907000420180000705026100904000050000040000507009920108000034059000507000000";
    Player::new(Some(puzzle))
        .press("right right right 3 w")
        .sees("It takes")
        .sees("r1c4");
}

#[test]
fn a_puzzle_with_several_solutions_is_told_so_before_any_search() {
    let open = format!("{:.<81}", &CLASSIC[..45]);
    let mut player = Player::new(Some(&open));
    player
        .press("?")
        .sees("No hint")
        .sees("several solutions")
        .sees("a step anyway");
    assert_eq!(player.game().hints, 0);
    player
        .press("?")
        .sees("nudge")
        .sees("logic cannot finish it");
}

#[test]
fn a_key_or_a_click_that_a_hint_has_no_use_for_acts_in_the_game() {
    let mut player = Player::new(Some(CLASSIC));
    let cursor = player.app.cx.preferences.theme.cursor.bg;
    assert_eq!(Some(player.press("?").ground(cell("r1c1"))), cursor);
    player.press("8").does_not_see("Esc close");
    assert_eq!(player.game().values()[cell("r1c1")], Digit::new(8));

    player.press("? down").does_not_see("Esc close");
    assert_eq!(Some(player.ground(cell("r2c1"))), cursor);
    let click = MouseEventKind::Down(MouseButton::Left);
    player.press("?").mouse(click, cell("r3c2"));
    assert_eq!(Some(player.ground(cell("r3c2"))), cursor);

    player
        .press("?")
        .mouse(MouseEventKind::ScrollDown, cell("r1c1"))
        .sees("Esc close");
    player
        .press("? pagedown right")
        .sees("That is the whole hint");
}

#[test]
fn applying_several_steps_reports_all_their_removals() {
    let (mut player, presented) = stuck("", is_three_steps);
    player.press("? A").sees("3 steps: place");
    for presented in &presented {
        for cell in presented.step.effect.remove.cells() {
            player.sees(&cell.to_string());
        }
    }
}

#[test]
fn forum_notation_is_labeled_and_only_for_expert_puzzles() {
    Player::new(Some(CLASSIC))
        .press("? ? pagedown")
        .does_not_see("=>");
    let expert = bundled::graded(PuzzleKind::Classic, Level::Expert)[0]
        .givens
        .to_string();
    let mut player = Player::new(Some(&expert));
    player
        .press("? ? pagedown")
        .sees("In forum notation:")
        .sees("=>");
}
