//! The lessons that teach no technique: pages of words beside one easy puzzle.

use fastrand::Rng;
use serde::Deserialize;

use super::bundled;
use super::chapter::Chapter;
use super::positions;
use crate::generate::{PuzzleKind, Variant};
use crate::grid::{Cell, Cells, Houses};
use crate::puzzle::Position;
use crate::step::{Frame, Level, Role};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BasicsText {
    #[serde(rename = "killer", default)]
    kind: PuzzleKind,
    pages: Vec<BasicsPage>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BasicsPage {
    /// The words in braces name what is painted.
    text: String,
    /// Cells (`r1c1`), houses (`b5`), `givens`, `empty` for an empty cell, `peers` for what it sees, `cage`,
    /// the `innies` or `outies` of box 1, a variant's `added` houses, or the chess `moves` from r4c4.
    #[serde(default)]
    paint: String,
    #[serde(default)]
    marks: bool,
}

impl BasicsText {
    pub fn opening_words(&self) -> Option<String> {
        Some(self.pages.first()?.text.replace(['{', '}'], ""))
    }

    /// A variant's lesson: the pages, then a single that needs the variant's rule. The same on every reading.
    pub fn chapters_on(&self, variant: Variant, title: &str) -> Option<Vec<Chapter>> {
        let (_, step) = positions::for_rule(variant, &mut Rng::with_seed(0))?;
        let page = |page: &BasicsPage| page.chapter(title, &step.position);
        let example = Chapter::from(&step).titled("Step by step");
        self.pages.iter().map(page).chain([Some(example)]).collect()
    }

    pub fn chapters(&self, title: &str) -> Option<Vec<Chapter>> {
        // Uses the first puzzle that has everything that the pages paint.
        let puzzles = bundled::graded(self.kind, Level::Easy);
        puzzles.iter().map(Position::new).find_map(|position| {
            let page = |page: &BasicsPage| page.chapter(title, &position);
            self.pages.iter().map(page).collect()
        })
    }
}

impl BasicsPage {
    fn chapter(&self, title: &str, position: &Position) -> Option<Chapter> {
        let mut painted = Cells::NONE;
        for word in self.paint.split_whitespace() {
            painted |= cells_named(word, position)?;
        }
        let mut frame = Frame::new(self.cued_text());
        frame.paint(painted, Role::Focus);

        let chapter = Chapter::new(title, position.clone(), vec![frame]);
        Some(chapter.showing_marks(self.marks))
    }

    /// The text with its words in braces tied to what is painted.
    fn cued_text(&self) -> String {
        if let Some((before, rest)) = self.text.split_once('{')
            && let Some((name, after)) = rest.split_once('}')
        {
            format!("{before}{}{after}", Role::Focus.cue(name))
        } else {
            self.text.clone()
        }
    }
}

/// r4c4, whose chess moves reach into other boxes.
const MOVER: Cell = Cell::at(3, 3);

/// What one word of a page's `paint` stands for.
fn cells_named(word: &str, position: &Position) -> Option<Cells> {
    match word {
        "givens" => Some(position.givens()),
        "empty" => sample_cell(position).map(Cells::of),
        "peers" => sample_cell(position).map(|cell| position.peers(cell)),
        "added" => Some(position.cells(position.houses() & Houses::ADDED)),
        "moves" => {
            let groups = position.rules().peer_groups(MOVER);
            let moves = groups.filter(|group| group.unit.is_none());
            Some(moves.map(|group| group.cells).collect())
        }
        "cage" => sample_cage(position),
        "innies" => border_cells(position).map(|(inside, _)| inside),
        "outies" => border_cells(position).map(|(_, outside)| outside),
        _ => {
            let house = position.houses().iter().find(|house| house.code() == word);
            Cell::parse(word)
                .map(Cells::of)
                .or(house.map(|house| position.cells(house)))
        }
    }
}

/// An empty cell with a few candidates, but not many.
fn sample_cell(position: &Position) -> Option<Cell> {
    const CANDIDATES: usize = 3;
    let empty = position.empty().iter();
    empty.min_by_key(|&cell| position.digits(cell).len().abs_diff(CANDIDATES))
}

/// The cage that the lesson's words speak of: 10 in two cells.
fn sample_cage(position: &Position) -> Option<Cells> {
    let mut cages = position.cages().iter();
    let cage = cages.find(|cage| cage.cells.len() == 2 && cage.sum == Some(10))?;
    Some(cage.cells)
}

/// The cells of the cages that cross the border of box 1: those inside it, and those outside.
fn border_cells(position: &Position) -> Option<(Cells, Cells)> {
    let block = position.cells(position.box_of(Cell::at(0, 0)));
    let crosses = |cells: &Cells| cells.intersects(block) && !cells.is_subset(block);
    let cages = position.cages().iter().map(|cage| cage.cells);
    let all: Cells = cages.filter(crosses).collect();
    (!all.is_empty()).then_some((all & block, all - block))
}
