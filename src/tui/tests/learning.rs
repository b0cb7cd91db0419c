//! The course, practice and the review, as a pupil who knows only what is on the screen would go through them.

use jiff::ToSpan;
use ratatui::style::Modifier;

use super::*;
use crate::game::MarkMode;
use crate::game::store::Store;
use crate::grid::{Candidate, Candidates, Cells, Values};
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
        let Rect { x, y, .. } = self.geometry().cell(cell);
        self.click_at(x, y)
    }

    fn enter(&mut self, Candidate { cell, digit }: Candidate) -> &mut Self {
        self.point_at(cell).press(&digit.to_string())
    }

    fn answer(&mut self, step: &Step) -> &mut Self {
        self.enter(step.effect.settled().iter().next().unwrap())
    }

    fn answer_rounds(&mut self, id: &str, count: usize) -> &mut Self {
        for _ in 0..count {
            let step = self.find(id);
            self.answer(&step).sees("Right!").press("enter");
        }
        self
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
    insta::assert_snapshot!("first-page", player.press("enter").screen());
    player.press("2").sees("Right!").work_until("With help");
    player.answer_rounds("last-digit", 2).sees("On your own");
    player
        .answer_rounds("last-digit", 3)
        .sees("passed the check");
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
    player.sees("Naming Cells").work_until("Pencil Marks");
}

#[test]
fn an_arrow_answers_nothing_and_a_wrong_digit_shows_on_the_grid() {
    let mut player = Player::first_launch();
    player.press("enter right left enter").sees("1 of 4");
    player
        .press("5")
        .sees("That row already has a 5.")
        .sees("5!");
    player
        .press("?")
        .sees("It is the 2 of")
        .press("2")
        .sees("2 of 4");
}

#[test]
fn in_a_drill_a_digit_places_or_strikes_as_notes_mode_says() {
    let mut player = Player::new(None);
    let step = player
        .open_unit("X-Wing", "3")
        .sees("Notes mode is on")
        .find("x-wing");
    player.press("n").answer(&step).sees("does not follow");
    player
        .press("n")
        .answer(&step)
        .sees("Right!")
        .sees("counts as a miss");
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
        .sees("Find it");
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
        .work_until("Drill")
        .press("? ? ? ? tab");
    player.answer_rounds("last-digit", 4).sees("4 of 5 right");
    let progress = player.app.cx.progress_store.progress();
    assert!(progress.has_read("last-digit") && progress.drills["last-digit"].missed == 1);
}

#[test]
fn killer_checks_have_flash_cards_and_show_no_answer() {
    let mut player = Player::new(None);
    player
        .press("f5 tab down down down enter esc esc")
        .open_unit("Sums by Heart", "2");
    insta::assert_snapshot!("flash-card", player.screen());
    player.work_until("passed the check").press("m");
    assert!(
        player
            .app
            .cx
            .progress_store
            .progress()
            .is_done(Topic::SumsByHeart)
    );

    let screen = player.open_unit("Required Digit", "3").screen();
    assert!(
        !screen.contains("Must have") && !screen.contains('+'),
        "{screen}"
    );
    player
        .press("m")
        .open_unit("Innies and Outies", "3")
        .sees("rule of 45");
}

#[test]
fn home_shows_what_there_is_to_do_today() {
    let mut player = Player::new(None);
    player
        .sees("expert")
        .sees("five minutes")
        .press("T")
        .sees("Daily 2031-03-09");
    player
        .open_unit("Last Digit", "3")
        .answer_rounds("last-digit", 3);
    player
        .press("m")
        .sleep(1)
        .sees("1 due, 1-day streak")
        .click_on("daily practice")
        .sees("Practice");
}

#[test]
fn a_finished_game_names_the_technique_that_took_a_hint() {
    let mut player = Player::new(None).restart("(hints: EasiestFirst)", Some(X_WING));
    player
        .press("? enter")
        .finish_game()
        .sees("Next to learn:")
        .sees("X-Wing");
    player.press("enter").sees("X-Wing").sees("Lesson");
}

#[test]
fn daily_practice_brings_back_a_hint_and_keeps_a_streak() {
    let mut player = Player::new(None).restart("(hints: EasiestFirst)", Some(X_WING));
    player
        .press("? esc m f5 D")
        .sees("You took a hint here")
        .answer_rounds("x-wing", 1);
    let practice_on = |player: &mut Player| {
        while let Some(exercise) = player.app.exercise() {
            player.press(if exercise.question().is_some() {
                "tab"
            } else {
                "enter"
            });
        }
        player.sees("Done for today");
    };
    practice_on(&mut player);
    player
        .press("enter esc")
        .choose("Learn")
        .sees("✓ done, 1-day streak")
        .sleep(1)
        .sees("due, 1-day streak");
    // The lesson that yesterday's practice began is the weaker skill, so it comes first.
    player
        .press("f5 D")
        .sees("Pointing")
        .press("tab")
        .sees("X-Wing");
    assert!(!player.screen().contains("your own game"));
    let step = player.find("x-wing");
    player.app.pass_time(Duration::from_secs(4));
    player.answer(&step).press("enter");
    practice_on(&mut player);
    player.sees("2 days in a row").press("f3").sees("●●○○○");
}

#[test]
fn a_long_review_shows_its_summary_first_and_keeps_its_place() {
    let mut player = Player::new(Some(KILLER));
    for n in 0..81 * 5 {
        let digit = (n / 81 + 1).to_string();
        for name in [&digit, "right"]
            .into_iter()
            .chain((n % 9 == 8).then_some("down"))
        {
            player.app.handle(AppEvent::Input(key(name)));
        }
    }
    player.wait();
    player.app.handle(AppEvent::Input(key("r")));
    while !player.screen().contains("Mistakes") {
        player.app.handle(player.events.recv().unwrap());
    }
    player.sees("still being judged").sees("not judged");
    player
        .press("right")
        .does_not_see("still being judged")
        .sees("1 in r1c1");
    player.press("left").sees("Mistakes");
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
