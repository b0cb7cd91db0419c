//! Shows that three digits cannot fill a tridagon, by trying.
//!
//! Letters stand for the digits of the first box, so that one try covers all six of their orders. The two boxes in
//! line with it can each be filled in two ways, and each of those four cases forces a repeat in the last box.

use super::pattern::Tridagon;
use crate::grid::{Cell, Cells, House, HouseKind};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Frame, Pattern, Role, Story, notation};
use crate::technique::wing::conclude_pincers;
use crate::text::{self, Text, ToText};

const LETTERS: [char; 3] = ['X', 'Y', 'Z'];

impl Pattern for Tridagon {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        Fact::of_cells(self.cells)
    }

    fn size(&self) -> usize {
        self.guardians.len()
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let blocks = self.blocks(position).iter();
        let diagonals = blocks.map(|block| in_box(position, block, self.cells));
        format!(
            "({}){} using {}({})",
            self.digits.compact(),
            text::join(diagonals, ","),
            notation::cells(self.guardians),
            self.extras(position).compact()
        )
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (digits, cells, guardians) = (self.digits, self.cells, self.guardians);
        let extras = self.extras(position);
        introduce(self, position, story);
        explain_tries(self, position, story);
        story.gist(tr!("tridagon-gist", digits));
        story
            .frame(tr!(
                "tridagon-guardians",
                extras = text::or(extras),
                guardians = Role::Fin.cue(text::or(guardians))
            ))
            .clear()
            .paint(cells, Role::Focus)
            .highlight(position.among(guardians, extras), Role::Fin);
        if let Some(extra) = extras.only().filter(|_| guardians.len() > 1) {
            conclude_pincers(story, position, guardians, extra, Vec::new(), effect);
        } else {
            story.conclude("", effect);
        }
    }
}

/// `b1p357`: those of `cells` in a box, by their places in it.
fn in_box(position: &Position, block: House, cells: Cells) -> String {
    let numbered = (1..).zip(position.cells(block));
    let places = numbered.filter_map(|(place, cell)| cells.contains(cell).then_some(place));
    format!("{}p{}", block.code(), text::join(places, ""))
}

/// Writes the nudge, the idea, and the cells with their candidates.
fn introduce(pattern: &Tridagon, position: &Position, story: &mut Story) {
    let (digits, cells, guardians) = (pattern.digits, pattern.cells, pattern.guardians);
    let blocks = pattern.blocks(position);
    let extras = pattern.extras(position);
    story
        .nudge(tr!("tridagon-nudge", blocks))
        .paint(cells, Role::Focus);
    let list = |block: House| {
        tr!(
            "labelled",
            label = block.to_text().without_article(),
            value = cells & position.cells(block)
        )
    };
    story.open(tr!(
        "tridagon-idea",
        digits,
        list = Text::join(blocks.iter().map(list), "\n")
    ));
    story
        .frame(tr!("tridagon-extras", extras, guardians, digits))
        .mark(position.among(cells, digits), Role::Focus)
        .mark(position.among(guardians, extras), Role::Fin);
}

/// Fills the first box, then its two neighbors in each way, and finds the last box stuck each time.
fn explain_tries(pattern: &Tridagon, position: &Position, story: &mut Story) {
    let Tridagon { digits, cells, .. } = *pattern;
    let blocks: Vec<House> = pattern.blocks(position).iter().collect();
    let [first, beside, below, last] = blocks[..] else {
        return;
    };
    let start = Filling::first(first, cells & position.cells(first));
    let name = |(cell, letter): &(Cell, char)| tr!("digit-in-cell", digit = letter, cell);
    let frame = story.frame(tr!(
        "tridagon-suppose",
        digits,
        first,
        letters = text::and(start.letters.iter().map(name))
    ));
    start.show(frame, Role::Base);
    let beside = explain_neighbor(position, &start, beside, HouseKind::Row, cells, story);
    let below = explain_neighbor(position, &start, below, HouseKind::Column, cells, story);
    story.frame(tr!("tridagon-cases", last));
    let in_last = cells & position.cells(last);
    let mut number = 0;
    for upper in &beside {
        for lower in &below {
            number += 1;
            explain_case(number, [&start, upper, lower], in_last, story);
        }
    }
}

/// Shows the two ways to fill `block`, which shares its lines of one `kind` with the first box.
fn explain_neighbor(
    position: &Position,
    start: &Filling,
    block: House,
    kind: HouseKind,
    cells: Cells,
    story: &mut Story,
) -> [Filling; 2] {
    let cells = cells & position.cells(block);
    let ways = [1, 2].map(|shift| start.shifted(block, cells, shift));
    let barred = cells.iter().filter_map(|cell| {
        let (_, letter) = start.in_line_with(cell)?;
        Some(tr!("cells-are-not", cells = cell, digit = letter))
    });
    let frame = story.frame(tr!(
        "tridagon-neighbor",
        block = Role::Second.cue(block),
        lines = kind.noun().counted(2),
        other = start.block,
        barred = text::and(barred),
        one_way = ways[0].listed(),
        other_way = ways[1].listed()
    ));
    frame.paint(cells, Role::Second);
    ways
}

/// Finds the two cells of the `last` box that see the same two letters, and so would both take the third.
fn explain_case(number: usize, fillings: [&Filling; 3], last: Cells, story: &mut Story) {
    let [start, upper, lower] = fillings;
    let mut lines = vec![tr!(
        "tridagon-case",
        number,
        upper = upper.listed(),
        upper_block = upper.block,
        lower = lower.listed(),
        lower_block = lower.block
    )];
    let mut stuck = Cells::NONE;
    let mut forced = None;
    for cell in last {
        if let Some((above, one)) = upper.in_line_with(cell)
            && let Some((beside, other)) = lower.in_line_with(cell)
            && one != other
        {
            lines.push(tr!(
                "tridagon-sees",
                cell = Role::Fin.tint(cell),
                one,
                above,
                other,
                beside
            ));
            stuck.insert(cell);
            forced = LETTERS
                .into_iter()
                .find(|&third| third != one && third != other);
        }
    }
    if let Some(letter) = forced {
        lines.push(tr!("tridagon-contradiction", letter));
    }
    let frame = story.frame(Text::join(lines, "\n")).clear();
    start.show(frame, Role::Base);
    upper.show(frame, Role::Second);
    lower.show(frame, Role::Second);
    frame.paint(last, Role::Focus).paint(stuck, Role::Fin);
}

/// A letter for each of the pattern's three cells in a box, from top to bottom.
struct Filling {
    block: House,
    letters: Vec<(Cell, char)>,
}

impl Filling {
    fn first(block: House, cells: Cells) -> Self {
        let letters = cells.iter().zip(LETTERS).collect();
        Self { block, letters }
    }

    /// Fills a box in line with this one: each cell takes the letter `shift` places after the one that it sees.
    fn shifted(&self, block: House, cells: Cells, shift: usize) -> Self {
        let fill = |cell| {
            let (_, seen) = self.in_line_with(cell)?;
            let place = LETTERS.iter().position(|&letter| letter == seen)?;
            Some((cell, LETTERS[(place + shift) % LETTERS.len()]))
        };
        let letters = cells.iter().filter_map(fill).collect();
        Self { block, letters }
    }

    /// Its cell that shares a row or column with `cell`, and that cell's letter.
    fn in_line_with(&self, cell: Cell) -> Option<(Cell, char)> {
        let mut letters = self.letters.iter().copied();
        letters.find(|&(own, _)| own.lines().intersects(cell.lines()))
    }

    /// "Y-Z-X"
    fn listed(&self) -> String {
        text::join(self.letters.iter().map(|&(_, letter)| letter), "-")
    }

    fn show(&self, frame: &mut Frame, role: Role) {
        for &(cell, letter) in &self.letters {
            frame.paint(cell, role);
            frame.badges.push((cell, letter));
        }
    }
}
