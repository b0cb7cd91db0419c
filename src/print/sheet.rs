//! Lays puzzles out on pages, in points: each under its title and level, and the solutions at the end.

use super::legend;
use super::options::{Layout, Paper, PrintOptions};
use super::prepared_puzzle::{PreparedPuzzle, title};
use crate::drawing::font::TextStyle;
use crate::drawing::shapes::{Anchor, Color, Drawing, Point, Style, point};
use crate::drawing::{Board, Figure, Palette};
use crate::grid::{Candidates, Values};
use crate::solve::Unsolvable;
use crate::text::{Text, ToText};

/// Half an inch and a little more, which any printer reaches.
const MARGIN: f32 = 40.0;
/// Between puzzles.
const GUTTER: Point = point(28.0, 18.0);
/// The share of a puzzle's spare room that goes above it. The rest stays below, for the solver's notes.
const SPARE_ABOVE: f32 = 0.25;
/// For small words.
const GRAY: Color = Color(0x505050);
const PAGE_NUMBER: Style = Style::new(TextStyle::regular(8.0), GRAY, Anchor::Middle);
/// As multiples of the title's size: the room above a grid, the part of that under the title, and two smaller types.
const HEADING_ROOM: f32 = 1.4;
const HEADING_GAP: f32 = 0.55;
const NOTE_SIZE: f32 = 0.85;
const CAPTION_SIZE: f32 = 0.7;
/// From one line of a caption to the next, as a share of its size.
const LEADING: f32 = 1.35;
/// The share of a puzzle's height that its caption may take, and the step by which a longer one's type shrinks.
const MOST_CAPTION: f32 = 0.3;
const SHRINK: f32 = 0.92;

/// A grid with the words around it.
struct Panel<'a> {
    prepared: &'a PreparedPuzzle,
    heading: String,
    /// At the right of the heading: the level, or "Solution".
    note: String,
    /// Under the grid: the author, and unusual rules.
    credit: Option<String>,
    rules: String,
    values: Values,
    marks: Candidates,
}

pub(super) fn pages(puzzles: &[PreparedPuzzle], options: PrintOptions) -> Vec<Drawing> {
    let mut unsolved = Vec::new();
    let mut solutions = Vec::new();
    for (prepared, n) in puzzles.iter().zip(1..) {
        let heading = match puzzles.len() {
            1 => title(&prepared.puzzle).into(),
            _ => format!("{n}. {}", title(&prepared.puzzle)),
        };
        unsolved.push(Panel::puzzle(prepared, heading.clone()));
        if options.has_solutions {
            solutions.push(Panel::solution(prepared, heading));
        }
    }

    let mut pages = Vec::new();
    let layout = options.layout_for(puzzles.len());
    for (panels, layout) in [(unsolved, layout), (solutions, Layout::OF_SOLUTIONS)] {
        let per_page = panels.chunks(layout.per_page());
        pages.extend(per_page.map(|panels| page(panels, layout, options.paper)));
    }
    let count = pages.len();
    if count > 1 {
        for (page, n) in pages.iter_mut().zip(1..) {
            let foot = point(page.size.x / 2.0, page.size.y - MARGIN * 0.6);
            page.write(tr!("n-of-count", number = n, count), foot, PAGE_NUMBER);
        }
    }
    pages
}

const fn title_size(layout: Layout) -> f32 {
    match layout {
        Layout::One => 18.0,
        Layout::Two => 13.0,
        Layout::Four => 11.0,
        Layout::Six => 10.0,
    }
}

fn page(panels: &[Panel], layout: Layout, paper: Paper) -> Drawing {
    let mut page = Drawing::new(paper.size());
    let (columns, rows) = layout.shape();
    // Each slot has a gutter after it, so the last one's is added to the room.
    let room = page.size - point(MARGIN, MARGIN) * 2.0 + GUTTER;
    let pitch = point(room.x / columns as f32, room.y / rows as f32);
    let slot = pitch - GUTTER;

    // The grids of a page are of one size, which leaves room for the longest caption.
    let size = title_size(layout);
    let room = point(slot.x, slot.y - size * HEADING_ROOM);
    let (font, caption_height) =
        fit_captions(panels, TextStyle::regular(size * CAPTION_SIZE), room);
    let side = room.x.min(room.y - caption_height);
    let spare = room.y - caption_height - side;

    for (n, panel) in panels.iter().enumerate() {
        let left = MARGIN + (n % columns) as f32 * pitch.x + (slot.x - side) / 2.0;
        let top =
            MARGIN + (n / columns) as f32 * pitch.y + spare * SPARE_ABOVE + size * HEADING_ROOM;
        panel.draw(&mut page, point(left, top), side, size, font);
    }
    page
}

/// The type and the height with which every caption fits under its grid.
fn fit_captions(panels: &[Panel], mut font: TextStyle, room: Point) -> (TextStyle, f32) {
    loop {
        let height = |lines: usize| lines as f32 * font.size * LEADING;
        // A smaller grid has shorter lines, and so may need more of them.
        let is_enough = |&lines: &usize| {
            let side = room.x.min(room.y - height(lines));
            let fits = |panel: &Panel| panel.caption(font, side).len() <= lines;
            panels.iter().all(fits)
        };
        let mut counts = (0..).take_while(|&lines| height(lines) <= room.y * MOST_CAPTION);
        match counts.find(is_enough) {
            Some(lines) => return (font, height(lines)),
            None => font.size *= SHRINK,
        }
    }
}

impl<'a> Panel<'a> {
    fn puzzle(prepared: &'a PreparedPuzzle, heading: String) -> Self {
        let puzzle = &prepared.puzzle;
        Self {
            prepared,
            heading,
            note: prepared.level.to_text().capitalized().into(),
            credit: puzzle
                .author
                .as_ref()
                .map(|author| tr!("by-author", author).into()),
            rules: legend::rules_in_words(puzzle),
            values: puzzle.values(),
            marks: prepared.marks,
        }
    }

    /// A puzzle with no single solution shows only its givens.
    fn solution(prepared: &'a PreparedPuzzle, heading: String) -> Self {
        let note = match prepared.solution {
            Ok(_) => tr!("print-solution"),
            Err(Unsolvable::OutOfEffort | Unsolvable::UnreadRule) => tr!("print-not-solved"),
            Err(why) => Text::from(why.to_string()).capitalized(),
        }
        .into();
        Self {
            prepared,
            heading,
            note,
            credit: None,
            rules: String::new(),
            values: prepared.solution.unwrap_or(prepared.puzzle.givens),
            marks: Candidates::NONE,
        }
    }

    fn caption(&self, font: TextStyle, side: f32) -> Vec<String> {
        let credit = self.credit.iter().map(|credit| font.clip(credit, side));
        let rules = self.rules.lines().flat_map(|line| font.wrap(line, side));
        credit.chain(rules).collect()
    }

    /// `corner` and `side` are those of the grid.
    fn draw(
        &self,
        page: &mut Drawing,
        corner: Point,
        side: f32,
        title_size: f32,
        small: TextStyle,
    ) {
        let baseline = corner - point(0.0, title_size * HEADING_GAP);
        let note_font = TextStyle::regular(title_size * NOTE_SIZE);
        let note = Style::new(note_font, GRAY, Anchor::End);
        let room = side - note.font.width(&self.note) - title_size;
        let (heading, font) = TextStyle::bold(title_size).fit(&self.heading, room);
        page.write(
            heading,
            baseline,
            Style::new(font, Color::BLACK, Anchor::Start),
        );
        page.write(&self.note, baseline + point(side, 0.0), note);

        let puzzle = &self.prepared.puzzle;
        let board = Board {
            values: self.values,
            givens: puzzle.givens.filled(),
            marks: self.marks.into(),
            ..Board::empty(puzzle.rules())
        };
        let grid = Figure::new(&board, &Palette::print()).into_drawing();
        let scale = side / grid.size.x.max(grid.size.y);
        page.inset(grid, corner, scale);

        let caption = Style::new(small, GRAY, Anchor::Start);
        for (line, n) in self.caption(small, side).into_iter().zip(1_u16..) {
            let drop = side + f32::from(n) * caption.font.size * LEADING;
            page.write(line, corner + point(0.0, drop), caption);
        }
    }
}
