//! A page that a lesson's file writes out. Digits placed and marks struck on one page stay so on the next.
//!
//! | In a list of places | Means |
//! |---|---|
//! | `r1c2`, `r3`, `c7`, `b5` | A cell, or the cells of a house |
//! | `peers:r1c2` | The cells that it sees |
//! | `r1c2=5` | A mark |
//! | `r4c2>r4c6` | A ray, and the empty cells that it crosses |
//! | `r1c1=8/r6c6=8` | Two marks that are true together |

use serde::Deserialize;

use super::page::{Answer, Page, Question};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, House};
use crate::puzzle::Position;
use crate::step::{Frame, Role};
use crate::text::Text;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WrittenPage {
    red: String,
    green: String,
    blue: String,
    /// The digits whose marks are shown.
    marks: String,

    /// The answer is one of these four: cells or houses to pick, a digit to place, marks to strike or write, or a choice.
    pick: String,
    place: String,
    mark: String,
    /// The number of the right one, from 1.
    choice: Option<usize>,
    /// How many answers are enough, if not all.
    enough: Option<usize>,
    /// The cell where the cursor starts.
    at: String,
}

impl WrittenPage {
    /// `None` if something in it cannot be read. `words` gives this page's `say`, `ask`, `wrong`, `choice-1` and so on.
    pub fn page(
        &self,
        words: &dyn Fn(&str) -> Option<Text>,
        position: &mut Position,
    ) -> Option<Page> {
        let mut frame = Frame::new(words("say")?);
        for (list, role) in [
            (&self.red, Role::Base),
            (&self.green, Role::Target),
            (&self.blue, Role::Focus),
        ] {
            for word in list.split_whitespace() {
                draw(word, role, position, &mut frame)?;
            }
        }
        let digits = Digits::parse(&self.marks).unwrap_or_default();
        let mut page = Page::new(position, position.among(Cells::ALL, digits), frame);
        let Some(prompt) = words("ask") else {
            return Some(page);
        };

        let choices = (1..).map_while(|n| words(&format!("choice-{n}")));
        let mut question = match self.choice {
            Some(right) => Question::choice(prompt, choices.collect(), right - 1),
            None => self.question(prompt, position)?,
        }
        .at_most(self.enough.unwrap_or(usize::MAX));
        question.digit = digits.only();
        question.subject = Cell::parse(&self.at);
        question.if_wrong = words("wrong");
        for answer in &question.right {
            match *answer {
                Answer::Place(placed) => position.place(placed),
                Answer::Mark(mark) if page.marks.contains(mark) => position.remove(&mark.into()),
                _ => {}
            }
        }
        page.question = Some(question);
        Some(page)
    }

    fn question(&self, prompt: Text, position: &Position) -> Option<Question> {
        let pick = |word| {
            Cell::parse(word)
                .map(Answer::Cell)
                .or(house(word, position).map(Answer::House))
        };
        let picks = self.pick.split_whitespace().map(pick);
        let places = self
            .place
            .split_whitespace()
            .map(|word| candidate(word).map(Answer::Place));
        let marks = self
            .mark
            .split_whitespace()
            .map(|word| candidate(word).map(Answer::Mark));
        let right: Vec<Answer> = picks.chain(places).chain(marks).collect::<Option<_>>()?;
        (!right.is_empty()).then(|| Question::new(prompt, right))
    }
}

fn draw(word: &str, role: Role, position: &Position, frame: &mut Frame) -> Option<()> {
    if let Some((one, other)) = word.split_once('/') {
        let pair = [candidate(one)?, candidate(other)?];
        frame
            .mark(Candidates::from_iter(pair), role)
            .pairs
            .push(pair);
    } else if let Some((from, to)) = word.split_once('>') {
        let (from, to) = (Cell::parse(from)?, Cell::parse(to)?);
        let crossed = position.rules().cells_toward(from, to.into()) & position.empty();
        frame.paint(crossed | from, role).aim(from, to.into());
    } else if let Some(mark) = candidate(word) {
        frame.mark(mark, role);
    } else if let Some(cell) = word.strip_prefix("peers:") {
        frame.paint(position.peers(Cell::parse(cell)?), role);
    } else if let Some(cell) = Cell::parse(word) {
        frame.paint(cell, role);
    } else {
        frame.paint(position.cells(house(word, position)?), role);
    }
    Some(())
}

fn house(word: &str, position: &Position) -> Option<House> {
    position.houses().iter().find(|house| house.code() == word)
}

fn candidate(word: &str) -> Option<Candidate> {
    let (cell, digit) = word.split_once('=')?;
    Some(Candidate::new(
        Cell::parse(cell)?,
        Digit::new(digit.parse().ok()?)?,
    ))
}
