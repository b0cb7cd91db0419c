//! The course, practice and the review, as a pupil who knows only what is on the screen would go through them.

use jiff::ToSpan;
use ratatui::style::Modifier;

use super::*;
use crate::game::MarkMode;
use crate::game::store::Store;
use crate::grid::{Candidate, Candidates, Cells, Digits, HouseKind, Values};
use crate::learn::location::StepLocation;
use crate::learn::topic::Topic;
use crate::puzzle::Position;
use crate::step::Step;
use crate::technique::{Search, by_id};
use crate::tui::board::Geometry;

impl Player {
    fn first_launch() -> Self {
        Self::at_home(tempfile::tempdir().unwrap(), None)
    }

    fn geometry(&self) -> Geometry {
        BoardLayout::fit(self.window, Requirements::default())
            .unwrap()
            .1
    }

    /// The classic on the screen, whose digits are bold and whose marks are not.
    fn read_grid(&mut self) -> Position {
        let buffer = self.buffer();
        let mut values = Values::default();
        let mut marks = Candidates::NONE;
        for cell in Cells::ALL {
            for place in self.geometry().cell(cell).positions() {
                let Some(digit) = buffer[place].symbol().chars().next().and_then(figure) else {
                    continue;
                };
                let mark = Candidate::new(cell, digit);
                let is_plain = !buffer[place].modifier.contains(Modifier::BOLD);
                if is_plain && self.geometry().mark(mark) == place {
                    marks.insert(mark);
                } else {
                    values[cell] = Some(digit);
                }
            }
        }
        let mut position = Position::new(&Puzzle::classic(values));
        if !marks.is_empty() {
            position.remove(&(*position.candidates() - marks));
        }
        position
    }

    fn find(&mut self, id: &str) -> Step {
        Search::default()
            .next_of(by_id(id).unwrap(), &self.read_grid())
            .unwrap()
    }

    fn point_at(&mut self, cell: Cell) -> &mut Self {
        let Rect {
            x: column, y: row, ..
        } = self.geometry().cell(cell);
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(Input::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }

    fn enter(&mut self, Candidate { cell, digit }: Candidate) -> &mut Self {
        self.point_at(cell).press(&digit.to_string())
    }

    fn answer(&mut self, step: &Step) -> &mut Self {
        if let Some(placed) = step.effect.place {
            return self.enter(placed);
        }
        for mark in step.effect.remove.iter() {
            self.enter(mark);
        }
        self.press("enter")
    }

    fn answer_rounds(&mut self, id: &str, count: usize) -> &mut Self {
        for _ in 0..count {
            let step = self.find(id);
            self.answer(&step).sees("Right!").press("enter");
        }
        self
    }

    fn read_until(&mut self, text: &str) -> &mut Self {
        for _ in 0..60 {
            if self.screen().contains(text) {
                break;
            }
            self.press("enter");
        }
        self.sees(text)
    }

    pub(super) fn finish_game(&mut self) -> &mut Self {
        let solution = *self
            .app
            .cx
            .games
            .session
            .as_ref()
            .unwrap()
            .solution()
            .unwrap();
        for cell in self.game().position().empty() {
            self.app.cx.games.session.as_mut().unwrap().pane.cursor = cell;
            self.press(&solution[cell].unwrap().to_string());
        }
        self.sees("Solved!")
    }

    fn sleep(&mut self, days: i32) -> &mut Self {
        let clock = &mut self.app.cx.clock;
        clock.fixed_date = Some(clock.today() + days.days());
        self
    }

    /// Opens a part of a unit from the map.
    fn open_unit(&mut self, title: &str, part: &str) -> &mut Self {
        self.press("f5");
        let is_chosen = |screen: String| {
            let mut from_rule = screen
                .lines()
                .skip_while(|line| !line.trim().starts_with('─'));
            from_rule
                .nth(1)
                .is_some_and(|line| line.trim().starts_with(title))
        };
        let found =
            (0..70).any(|_| is_chosen(self.screen()) || is_chosen(self.press("right").screen()));
        assert!(found, "no {title}");
        self.press(part)
    }
}

#[test]
fn a_newcomer_goes_from_the_first_question_through_a_whole_unit() {
    let mut player = Player::first_launch();
    insta::assert_snapshot!("welcome", player.screen());
    player
        .press("enter")
        .sees("The Rules")
        .read_until("Naming Cells")
        .read_until("Guided");
    player
        .answer_rounds("last-digit", 3)
        .sees("short check")
        .press("enter");
    player
        .answer_rounds("last-digit", 3)
        .sees("Passed!")
        .press("enter")
        .sees("needs Last Digit");
    assert_eq!(
        (player.game().mark_mode, player.game().all_marks()),
        (MarkMode::Own, Candidates::NONE)
    );

    // The puzzle waits through a restart, and the menu leads back to it.
    let puzzle = player.game().puzzle().clone();
    let mut player = player.restart("", None);
    player
        .press("m")
        .choose("Learn")
        .sees("next: Last Digit")
        .press("enter enter");
    assert_eq!(*player.game().puzzle(), puzzle);
    player
        .finish_game()
        .sees("Solved!")
        .press("enter")
        .sees("Hidden Single")
        .press("esc");
    insta::assert_snapshot!("map", player.screen());
    assert!(player.app.cx.progress_store.progress().games[0].unranked);
    player.press("f2").sees("Reference");
}

#[test]
fn a_newcomer_s_first_game_starts_without_marks_and_the_question_is_asked_once() {
    let mut player = Player::first_launch();
    player.press("enter N enter");
    assert_eq!(player.game().mark_mode, MarkMode::Own);
    let screen = Player::new(None).restart("", None).screen();
    assert!(
        screen.contains("Play") && !screen.contains("Welcome"),
        "{screen}"
    );
}

#[test]
fn one_who_knows_the_basics_is_placed_after_them() {
    let mut player = Player::first_launch();
    player.press("down enter").sees("Placement");
    for id in ["hidden-single", "naked-single"] {
        let step = player.find(id);
        player.answer(&step);
    }
    player
        .sees("Pointing")
        .sees("Inside one box")
        .press("tab")
        .sees("up to Naked Single")
        .press("enter");
    player.sees("Naming Cells").read_until("Pencil Marks");
}

#[test]
fn guided_finding_ends_with_the_learner_picking_digit_lines_and_removals() {
    let mut player = Player::new(None);
    player
        .open_unit("X-Wing", "2")
        .sees("Which marks does it")
        .press("tab")
        .sees("Pick the two")
        .press("tab");
    let step = player.sees("Which digit").find("x-wing");
    let digit = step.effect.remove.digits().only().unwrap();
    player.press(&digit.to_string()).press("enter").sees("Yes.");
    let Some(StepLocation::Houses(lines)) = StepLocation::of(&step) else {
        panic!()
    };
    for line in lines {
        let key = if line.kind() == HouseKind::Row {
            "r"
        } else {
            "c"
        };
        player
            .point_at(step.position.cells(line).first().unwrap())
            .press(key);
    }
    player
        .press("enter")
        .sees("Which marks does it")
        .answer(&step)
        .sees("Right!");
}

#[test]
fn highlighting_and_coloring_in_a_drill_strike_nothing() {
    let mut player = Player::new(None);
    player.open_unit("X-Wing", "3");
    let position = player.read_grid();
    let mark = position.candidates().iter().next().unwrap();
    let digit = mark.digit.to_string();
    player
        .point_at(mark.cell)
        .press("d")
        .press(&digit)
        .press("o enter")
        .sees("no answer to check");
    let other = position.empty().last().unwrap();
    let buffer = player.point_at(other).buffer();
    let theme = &player.app.cx.preferences.theme;
    let place = player.geometry().mark(mark);
    assert_eq!(Some(buffer[place].bg), theme.highlight.chip.bg);
    let corner = player.geometry().cell(mark.cell).as_position();
    assert_eq!(buffer[corner].bg, theme.paint(Default::default()).paper);
}

#[test]
fn a_lesson_of_the_reference_leads_to_a_drill_that_ends() {
    let mut player = Player::new(None);
    player
        .press("f2")
        .choose("Last Digit")
        .choose("Lesson")
        .read_until("Drill")
        .press("? ? esc tab");
    player.answer_rounds("last-digit", 4).sees("4 of 5 right");
    let progress = player.app.cx.progress_store.progress();
    assert!(progress.has_read("last-digit") && progress.drills["last-digit"].missed == 1);
}

#[test]
fn killer_drills_have_flash_cards_and_the_cage_panel() {
    let mut player = Player::new(None);
    player
        .press("f5 tab down down down enter esc esc")
        .open_unit("Sums by Heart", "2");
    insta::assert_snapshot!("flash-card", player.screen());
    for _ in 0..6 {
        let screen = player.screen();
        let sum: String = screen
            .split("make ")
            .nth(1)
            .unwrap()
            .chars()
            .take_while(char::is_ascii_digit)
            .collect();
        let size = ["Two", "Three", "Four"]
            .iter()
            .position(|size| screen.contains(&format!("{size} cells")))
            .unwrap()
            + 2;
        let is_answer = |digits: &Digits| digits.sum().to_string() == sum;
        for answer in Digits::ALL.subsets(size).filter(is_answer) {
            player.write(&answer.compact());
        }
        player.sees("Right!").press("enter");
    }
    player.sees("Passed!").press("esc esc");
    assert!(
        player
            .app
            .cx
            .progress_store
            .progress()
            .is_done(Topic::SumsByHeart)
    );
    player.window = Rect::new(0, 0, 120, 40);
    player
        .open_unit("Required Digit", "3")
        .sees("Under the cursor")
        .sees("Cage ")
        .press("esc esc");
    player
        .open_unit("Innies and Outies", "3")
        .sees("Pick the houses");
}

#[test]
fn daily_practice_brings_back_a_hint_and_keeps_a_streak() {
    let mut player = Player::new(None).restart("(hints: EasiestFirst)", Some(X_WING));
    player
        .press("? esc m f5 D")
        .sees("From your own game")
        .answer_rounds("x-wing", 1);
    let practice_on = |player: &mut Player| {
        for _ in 0..12 {
            player.press("tab");
        }
        player.sees("Done for today");
    };
    practice_on(&mut player);
    player
        .press("enter esc")
        .choose("Learn")
        .sees("✓ 1-day streak")
        .sleep(1)
        .sees("keep your 1-day streak");
    let screen = player.press("f5 D").screen();
    assert!(
        screen.contains("X-Wing") && !screen.contains("your own game"),
        "{screen}"
    );
    let step = player.find("x-wing");
    player.app.pass_time(Duration::from_secs(4));
    player.answer(&step).press("enter");
    practice_on(&mut player);
    player.sees("2 days in a row").press("f3").sees("●●○○○");
}

#[test]
fn a_review_opens_on_its_summary_and_a_retry_leaves_the_game_alone() {
    let mut player = Player::new(Some(CLASSIC));
    player.press("? enter ? enter ? enter");
    let original = player.game().clone();
    player
        .press("r")
        .sees("summary")
        .press("right right")
        .sees("2 of 3")
        .press("R")
        .sees("a copy");
    assert_eq!(
        player.game().position().empty().len(),
        original.position().empty().len() + 2
    );
    player.app.autosave();
    let store = player.app.cx.games.store.clone();
    assert_eq!(Store::peek(&store.recent()[0]), Some(original));
    player.press("? enter").app.autosave();
    assert_eq!(store.recent().len(), 2);
}

#[test]
fn a_puzzle_whose_solution_was_seen_sets_no_best_time() {
    let mut player = Player::new(Some(CLASSIC));
    player.press("S esc").finish_game().sees("no record");
    let progress = player.app.cx.progress_store.progress();
    let game = &progress.games[0];
    assert_eq!(progress.best_time(game.track(), game.level), None);
}

#[test]
fn a_game_killed_just_after_it_is_solved_counts_once() {
    let mut player = Player::new(Some(CLASSIC));
    player.app.autosave();
    player.finish_game();
    // No last save.
    drop(player.app);
    let mut player = Player::at_home(player.home, None);
    assert!(!player.game().is_solved());
    assert_eq!(
        player
            .finish_game()
            .app
            .cx
            .progress_store
            .progress()
            .games
            .len(),
        1
    );
}
