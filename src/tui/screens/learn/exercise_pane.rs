//! An exercise on the screen. There is one way to answer: move or click to a cell, and then pick it or type a digit.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::drawing::Board;
use crate::grid::{Candidate, Cell, Cells, Digit};
use crate::learn::exercise::Exercise;
use crate::learn::page::{Answer, Question};
use crate::rules::sum::combinations;
use crate::step::Rating;
use crate::text::{self, Text};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{StatusLine, Tone};
use crate::tui::keymap::Keymap;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::offer::{Offer, Offers};
use crate::tui::page::TextPage;
use crate::tui::screens::common::frame_sidebar;
use crate::tui::widgets::{Choice, PAGING, Pane};

/// Up to this rating, listing a cage's combinations is the skill itself, so the panel does not do it.
const HARDEST_WITHOUT_COMBINATIONS: Rating = Rating(18);
/// The words above a question keep at least this many rows.
const LEAST_TEXT_ROWS: usize = 2;

pub(super) struct ExercisePane {
    pub exercise: Exercise,
    pane: Pane,
    choice: Choice,
    /// As in a game: a digit strikes or writes a mark. Each question sets it to suit.
    is_notes_mode: bool,
}

impl ExercisePane {
    pub fn new(exercise: Exercise) -> Self {
        let mut pane = Self {
            pane: Pane::new(exercise.page().position.size(), Cell::at(0, 0)),
            exercise,
            choice: Choice::default(),
            is_notes_mode: false,
        };
        pane.begin_page();
        pane
    }

    fn begin_page(&mut self) {
        self.pane = self.pane.fresh();
        self.choice = Choice::default();
        if let Some(question) = self.exercise.question() {
            self.pane.cursor = question.subject.unwrap_or(self.pane.cursor);
        }
        let later = self.exercise.pages()[self.exercise.page_index()..].iter();
        let mut questions = later.filter_map(|page| page.question.as_ref());
        let with_digits = questions.find(|question| question.takes_digits());
        self.is_notes_mode =
            with_digits.is_some_and(|question| matches!(question.right[0], Answer::Mark(_)));
    }

    pub fn turn_page(&mut self) {
        self.exercise.turn_page();
        self.begin_page();
    }

    fn answer(&mut self, answer: Answer) {
        let before = self.exercise.page_index();
        self.exercise.answer(answer);
        if self.exercise.page_index() != before {
            self.begin_page();
        }
    }

    /// Picks the cell under the cursor, or its house if the question asks for houses.
    fn pick(&mut self) {
        let cell = self.pane.cursor;
        let houses = self.exercise.page().position.houses_of(cell);
        match self.exercise.question().map(|question| question.right[0]) {
            Some(Answer::Cell(_)) => self.answer(Answer::Cell(cell)),
            Some(Answer::House(wanted)) => {
                if let Some(house) = (houses & wanted.kind().houses()).first() {
                    self.answer(Answer::House(house));
                }
            }
            Some(Answer::Choice(_)) => self.answer(Answer::Choice(self.choice.index)),
            _ => {}
        }
    }

    fn type_digit(&mut self, digit: Digit) {
        let candidate = Candidate::new(self.pane.cursor, digit);
        self.answer(if self.is_notes_mode {
            Answer::Mark(candidate)
        } else {
            Answer::Place(candidate)
        });
    }

    fn choices(&self) -> usize {
        self.exercise
            .question()
            .map_or(0, |question| question.choices.len())
    }

    /// Returns false if the action is left to the screen.
    pub fn act(&mut self, action: Action) -> bool {
        match action {
            _ if self.exercise.question().is_none() => return self.pane.scroll.act(action),
            Action::Up | Action::Down if self.choices() > 0 => {
                self.choice.act(action, self.choices())
            }
            Action::Confirm | Action::Toggle => self.pick(),
            _ if self.pane.act(action) => {}
            Action::Digit(digit) => self.type_digit(digit),
            Action::Notes => self.is_notes_mode ^= true,
            Action::Hint => self.exercise.give_clue(),
            _ => return false,
        }
        true
    }

    pub fn click(&mut self, hotspot: Hotspot, gesture: Gesture) {
        match (
            hotspot,
            self.exercise.question().map(|question| question.right[0]),
        ) {
            (Hotspot::Item(n), Some(Answer::Choice(_))) => {
                self.choice.index = n;
                self.pick();
            }
            (Hotspot::House(house), Some(Answer::House(_))) => self.answer(Answer::House(house)),
            (Hotspot::Cell(cell), Some(_)) if gesture == Gesture::Click => {
                self.pane.cursor = cell;
                if self.choices() == 0 {
                    self.pick();
                }
            }
            _ => {}
        }
    }

    /// `own` are the screen's offers, which come after the one that answers.
    pub fn offers(&self, own: &[Offer]) -> Vec<Offer> {
        let Some(question) = self.exercise.question() else {
            return own.to_vec().and_unlisted(&PAGING);
        };
        let digits = match (self.is_notes_mode, question.subject) {
            (false, _) => tr!("key-place"),
            (true, None) => tr!("key-strike"),
            (true, Some(_)) => tr!("key-mark"),
        };
        let first = if question.takes_digits() {
            (Action::DIGITS, digits)
        } else {
            (Action::Confirm, tr!("key-pick"))
        };
        let offers = [&[first], own].concat();
        if self.choices() > 0 {
            return offers
                .and_unlisted(&[Action::Up, Action::Down])
                .and_unlisted(&PAGING);
        }
        self.pane
            .offers(offers.and_unlisted(&[Action::DIGITS, Action::Notes]))
    }

    /// Why the last answer was wrong, or else how to answer.
    pub fn status(&self, keymap: &Keymap) -> Option<StatusLine> {
        if let Some(correction) = &self.exercise.correction {
            let tone = if correction.is_true {
                Tone::Plain
            } else {
                Tone::Bad
            };
            return Some((tone, correction.why.clone()));
        }
        let enter = keymap.label(Action::Confirm);
        let how = match self.exercise.question()?.right[0] {
            Answer::Cell(_) => {
                tr!("exercise-how-cell", enter)
            }
            Answer::House(house) => tr!("exercise-how-house", noun = house.kind().noun(), enter),
            Answer::Choice(_) => {
                tr!("exercise-how-choice", enter)
            }
            _ if self.is_notes_mode => {
                tr!("exercise-how-mark")
            }
            _ => tr!("exercise-how-digit"),
        };
        Some((Tone::Plain, self.pane.question().unwrap_or(how)))
    }

    /// Draws the board, and returns the panel beside it.
    pub fn draw_board(&self, canvas: &mut Canvas) -> Rect {
        let (page, frame) = (self.exercise.page(), self.exercise.frame());
        let mut board = Board::of(&page.position).showing(&frame);
        board.marks = page.marks.into();
        if let Some(correction) = &self.exercise.correction {
            board.conflicts = correction.cells;
            if let Some(Candidate { cell, digit }) = correction.placed {
                board.values[cell] = Some(digit);
            }
        }
        if page.question.is_some() && self.choices() == 0 {
            board = self.pane.over(board);
        }
        canvas.board(&board)
    }

    /// `lead` says where the position is from.
    pub fn draw_text(&self, canvas: &mut Canvas, mut area: Rect, lead: Option<Text>) {
        let exercise = &self.exercise;
        let frame = exercise.frame();
        let mut page = canvas.page(area);
        if exercise.was_right {
            page.styled(tr!("exercise-right"), page.theme.good).gap();
        }
        page.faint(lead.unwrap_or_default())
            .gap()
            .text(&frame.text)
            .gap();

        let mut rest = canvas.page(area);
        if let Some(question) = exercise.question() {
            if question.takes_digits() {
                let mut pad = canvas.page(area);
                self.write_pad(&mut pad, canvas.hides_marks());
                area = canvas.foot(area, pad, LEAST_TEXT_ROWS);
            }
            self.write_question(&mut rest, question);
        }
        // The question is always in view. If the words above it are too long, they scroll.
        if page.lines.len() + rest.lines.len() > area.height.into() {
            area = canvas.foot(area, rest, LEAST_TEXT_ROWS);
            page.lines.pop();
        } else {
            page.append(rest);
            let mut extras = canvas.page(area);
            self.write_combinations(&mut extras);
            frame_sidebar::legend(&mut extras, &frame, false);
            area = canvas.foot(area, extras, page.lines.len());
        }
        canvas.show_scrolled(area, page, &self.pane.scroll);
    }

    fn write_question(&self, page: &mut TextPage, question: &Question) {
        let (theme, exercise) = (page.theme, &self.exercise);
        page.styled(&question.prompt, theme.inks.given);
        if question.needed > 1 && !exercise.given.is_empty() {
            page.styled(
                tr!(
                    "exercise-more",
                    count = question.needed - exercise.given.len()
                ),
                theme.good,
            );
        }
        let told = exercise.told_answer();
        for (n, choice) in question.choices.iter().enumerate() {
            let note = match Answer::Choice(n) {
                answer if told == Some(answer) => "✓",
                answer if exercise.refused.contains(&answer) => "×",
                _ => "",
            };
            page.item(n, n == self.choice.index, choice, note);
        }
        let clue = match told {
            _ if !exercise.shows_where() => return,
            Some(Answer::Place(it) | Answer::Mark(it)) => {
                tr!("exercise-told-digit", digit = it.digit)
            }
            Some(_) => tr!("exercise-told"),
            None => tr!("exercise-look"),
        };
        page.text(&clue);
    }

    /// A key for each digit, for the mouse.
    fn write_pad(&self, page: &mut TextPage, hides_marks: bool) {
        let (theme, shown) = (page.theme, self.exercise.page());
        if hides_marks {
            let cell = self.pane.cursor;
            page.faint(format!("{cell} {}", shown.marks.in_cell(cell).compact()));
        }
        let digits = shown.position.all_digits();
        let width = if page.width >= 3 * digits.len() { 3 } else { 1 };
        let gap = usize::from(page.width + 1 >= (width + 1) * digits.len());
        let key = |digit: Digit| {
            let label = Span::styled(
                format!("{:^width$}", digit.to_string()),
                theme.inks.given.patch(theme.button),
            );
            (label.into(), Hotspot::Action(Action::Digit(digit)))
        };
        page.button_row(gap, digits.iter().map(key));
    }

    /// All the ways to make the sum of the cursor's cage. It says nothing of which are left, since that is the question.
    fn write_combinations(&self, page: &mut TextPage) {
        let position = &self.exercise.page().position;
        let is_tool = self.exercise.step().is_some_and(|step| {
            step.technique.rating > HARDEST_WITHOUT_COMBINATIONS
                && step.rule_of_45_houses().is_empty()
        });
        if let Some(cage) = position.rules().cage_of(self.pane.cursor)
            && let Some(sum) = cage
                .sum
                .filter(|_| is_tool && self.exercise.question().is_some())
        {
            let all = combinations(position.size(), sum.into(), Cells::len(cage.cells));
            page.faint(tr!(
                "exercise-combinations",
                sum,
                ways = text::join(all.iter().map(|it| it.compact()), " ")
            ));
        }
    }
}
