//! Every unit of every track, by keys alone and by mouse alone.

use super::*;
use crate::generate::Track;
use crate::grid::HouseKind;
use crate::learn::course::{Part, units};
use crate::learn::page::Answer;
use crate::learn::topic::Topic;

const MOST_IDLE: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Device {
    Keys,
    Mouse,
}

impl Player {
    /// Answers the question on screen rightly, or else turns the page. Returns whether there was a question.
    pub(super) fn take_turn(&mut self, device: Device) -> bool {
        if device == Device::Keys {
            assert_eq!(self.cut_off_lines(), [].into());
        }
        let exercise = self.app.exercise().expect("an exercise");
        let (question, position) = (
            exercise.question().cloned(),
            exercise.page().position.clone(),
        );
        let Some(question) = question else {
            match device {
                Device::Keys => self.press("enter"),
                Device::Mouse => self.click_on("Enter next"),
            };
            return false;
        };

        let geometry = BoardLayout::fit(self.window, Requirements::of(&Board::of(&position)))
            .unwrap()
            .1;
        let panel = BoardLayout::fit(self.window, Requirements::of(&Board::of(&position)))
            .unwrap()
            .0
            .panel;
        let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        assert!(
            words(&self.text_of(panel)).contains(&words(&question.prompt.to_string())),
            "{}",
            self.screen()
        );
        for &answer in &question.right[..question.needed] {
            let cell = answer.cells(&position).first().unwrap_or(Cell::at(0, 0));
            let Rect { x, y, .. } = geometry.cell(cell);
            match (device, answer) {
                (Device::Keys, Answer::Choice(n)) => _ = self.press(&("down ".repeat(n) + "enter")),
                (Device::Keys, _) => {
                    // The cursor wraps round, so right and down reach every cell.
                    let cursor = self.app.draw(&mut Buffer::empty(self.window));
                    let from = position
                        .size()
                        .cells()
                        .iter()
                        .find(|&it| geometry.center(it) == cursor);
                    let (down, right) = from.unwrap().stride_to(cell);
                    let side = position.size().side() as isize;
                    for (name, count) in [("down", down), ("right", right)] {
                        for _ in 0..count.rem_euclid(side) {
                            self.app.handle(AppEvent::Input(key(name)));
                        }
                    }
                    match answer {
                        Answer::Place(it) | Answer::Mark(it) => self.press(&it.digit.to_string()),
                        _ => self.press("enter"),
                    };
                }
                (Device::Mouse, Answer::Choice(n)) => {
                    let is_it = |row: &Rect| question.choices[n] == self.text_of(*row).trim();
                    let row = Vec::from_iter(panel.rows())
                        .into_iter()
                        .rfind(is_it)
                        .expect("the choice is in view");
                    self.click_at(row.x + 1, row.y);
                }
                (Device::Mouse, Answer::House(house)) if house.kind() == HouseKind::Row => {
                    _ = self.click_at(geometry.area().x, y)
                }
                (Device::Mouse, Answer::House(house)) if house.kind() == HouseKind::Column => {
                    _ = self.click_at(x, geometry.area().y)
                }
                (Device::Mouse, Answer::Place(it) | Answer::Mark(it)) => {
                    let pad = self.click_at(x, y).text_of(Rect::new(
                        panel.x,
                        panel.bottom() - 1,
                        panel.width,
                        1,
                    ));
                    let column = pad.find(it.digit.to_char()).expect("the pad is in view");
                    self.click_at(panel.x + column as u16, panel.bottom() - 1);
                }
                (Device::Mouse, _) => _ = self.click_at(x, y),
            }
        }
        assert!(
            self.app
                .exercise()
                .is_none_or(|it| it.correction.is_none() && it.given.is_empty()),
            "{}",
            self.screen()
        );
        true
    }

    pub(super) fn click_at(&mut self, column: u16, row: u16) -> &mut Self {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(Input::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }

    /// Takes turns until the screen shows this.
    pub(super) fn work_until(&mut self, text: &str) -> &mut Self {
        while !self.screen().contains(text) && self.app.exercise().is_some() {
            self.take_turn(Device::Keys);
        }
        self.sees(text)
    }

    fn note(&mut self, change: impl Fn(&mut crate::learn::progress::PlayerProgress)) {
        let cx = &mut self.app.cx;
        cx.progress_store.record(&mut cx.messages, change);
    }
}

fn walk(device: Device) {
    let mut player = Player::new(None);
    for track in Track::ALL {
        player.note(|progress| progress.open_unit(track, Topic::Rules));
        // The dialog at the end of a game is a screen without a question.
        let mut idle = 0;
        while let Some((unit, part)) = player.app.cx.progress_store.progress().next_in(track) {
            if part == Part::Puzzle {
                // Whole games have tests of their own.
                player.note(|progress| progress.pass(unit, part));
                player.press("m");
                idle = 1;
                continue;
            }
            if player.app.exercise().is_none() {
                player.press("f5 enter");
            }
            let mut questions = 0;
            let progress =
                |player: &Player| player.app.cx.progress_store.progress().next_part(unit);
            while progress(&player) == Some(part)
                || player.app.exercise().is_some_and(|it| it.is_over())
            {
                let had_question = player.take_turn(device);
                questions += usize::from(had_question);
                idle = if had_question { 0 } else { idle + 1 };
                assert!(idle <= MOST_IDLE, "{}:\n{}", unit.id(), player.screen());
            }
            assert!(questions > 0, "{} {part:?}", unit.id());
        }
        player.press("m");
        let progress = player.app.cx.progress_store.progress();
        assert!(units(track).into_iter().all(|unit| progress.is_done(unit)));
    }
}

#[test]
fn by_keys_alone_no_more_than_three_screens_pass_without_an_answer() {
    walk(Device::Keys);
}

#[test]
fn by_mouse_alone_no_more_than_three_screens_pass_without_an_answer() {
    walk(Device::Mouse);
}
