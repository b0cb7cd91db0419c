//! One screen of a lesson or a drill: a board, a few words, and usually a question.

use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, House, Houses};
use crate::puzzle::Position;
use crate::step::Frame;
use crate::text::Text;

#[derive(Clone)]
pub(crate) struct Page {
    pub position: Position,
    pub marks: Candidates,
    pub frame: Frame,
    pub question: Option<Question>,
}

/// One thing that the learner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Cell(Cell),
    House(House),
    /// The index of one of the question's choices.
    Choice(usize),
    Place(Candidate),
    /// A digit in notes mode, which strikes a mark that is there and writes one that is not.
    Mark(Candidate),
}

#[derive(Clone, Default)]
pub(crate) struct Question {
    pub prompt: Text,
    /// All of one kind.
    pub right: Vec<Answer>,
    /// How many of those it takes.
    pub needed: usize,
    pub choices: Vec<Text>,
    /// The digit whose places it asks about.
    pub digit: Option<Digit>,
    /// The cell that it is about, where the cursor starts.
    pub subject: Option<Cell>,
    /// Each takes the place of the page's frame in turn, as the learner needs help.
    pub clues: Vec<Frame>,
    /// What to say to a wrong answer, if nothing more exact can be said.
    pub if_wrong: Option<Text>,
}

impl Page {
    pub fn new(position: &Position, marks: Candidates, frame: Frame) -> Self {
        Self {
            position: position.clone(),
            marks,
            frame,
            question: None,
        }
    }

    pub fn asking(self, question: Question) -> Self {
        let question = Some(question);
        Self { question, ..self }
    }
}

impl Question {
    /// One that takes all of its right answers.
    pub fn new(prompt: Text, right: impl IntoIterator<Item = Answer>) -> Self {
        let right = Vec::from_iter(right);
        Self {
            prompt,
            needed: right.len(),
            right,
            ..Self::default()
        }
    }

    pub fn cells(prompt: Text, cells: Cells) -> Self {
        Self::new(prompt, cells.iter().map(Answer::Cell))
    }

    pub fn houses(prompt: Text, houses: Houses) -> Self {
        Self::new(prompt, houses.iter().map(Answer::House))
    }

    pub fn marks(prompt: Text, marks: Candidates) -> Self {
        Self::new(prompt, marks.iter().map(Answer::Mark))
    }

    pub fn choice(prompt: Text, choices: Vec<Text>, right: usize) -> Self {
        Self {
            choices,
            ..Self::new(prompt, [Answer::Choice(right)])
        }
    }

    /// So many of its right answers are enough.
    pub fn at_most(self, count: usize) -> Self {
        let needed = self.needed.min(count);
        Self { needed, ..self }
    }

    pub fn about_digit(self, digit: Option<Digit>) -> Self {
        Self { digit, ..self }
    }

    pub fn about_cell(self, cell: Cell) -> Self {
        let subject = Some(cell);
        Self { subject, ..self }
    }

    /// Is it answered with digits, rather than by picking something?
    pub fn takes_digits(&self) -> bool {
        matches!(self.right[..], [Answer::Place(_) | Answer::Mark(_), ..])
    }
}

impl Answer {
    /// Where it lies on the board.
    pub fn cells(self, position: &Position) -> Cells {
        match self {
            Self::Cell(cell) => cell.into(),
            Self::House(house) => position.cells(house),
            Self::Choice(_) => Cells::NONE,
            Self::Place(candidate) | Self::Mark(candidate) => candidate.cell.into(),
        }
    }
}
