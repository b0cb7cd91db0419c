//! What is drawn, and where.

use super::frame_groups::frame_groups;
use super::pdf_font::to_font_charset;
use super::*;
use crate::drawing::outline::CELL;
use crate::drawing::shapes::{Anchor, Drawing, Point, Shape, point};
use crate::drawing::{Board, Figure, Palette, clues, outside};
use crate::grid::{Cell, Cells};
use crate::puzzle::{Position, Puzzle};
use crate::rules::testing::sample_puzzle;
use crate::rules::{ClueKind, Rules};
use crate::step::{Frame, Level, Role};
use crate::technique::Cancel;

const CLASSIC: &str = include_str!("../../tests/puzzles/classic.txt");
const KILLER: &str = include_str!("../../tests/puzzles/killer.txt");
const VARIANTS: &str = include_str!("../../tests/puzzles/variants.jsonl");

const EVERY_RULE: &str = include_str!("../../tests/stored/variant-2.ron");

fn read(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn entry(puzzle: &Puzzle, options: PrintOptions) -> PreparedPuzzle {
    PreparedPuzzle::new(puzzle, options, &Cancel::default())
}

fn pages(puzzles: &[Puzzle], options: PrintOptions) -> Vec<Drawing> {
    let entries: Vec<_> = puzzles.iter().map(|one| entry(one, options)).collect();
    sheet::pages(&entries, options)
}

fn grid_of(rules: &Rules) -> Drawing {
    Figure::new(&Board::empty(rules), &Palette::print()).grid
}

/// Those of the drawing itself, not of its insets.
fn texts(drawing: &Drawing) -> Vec<&str> {
    let shapes = drawing.shapes.iter();
    shapes
        .filter_map(|shape| match shape {
            Shape::Text(text, ..) => Some(text.as_str()),
            _ => None,
        })
        .collect()
}

fn grids(page: &Drawing) -> Vec<&Drawing> {
    let shapes = page.shapes.iter();
    shapes
        .filter_map(|shape| match shape {
            Shape::Inset(grid, ..) => Some(grid),
            _ => None,
        })
        .collect()
}

/// The top left and bottom right corners of a grid or a text on a page.
fn bounds(shape: &Shape) -> (Point, Point) {
    match shape {
        Shape::Inset(grid, origin, scale) => (*origin, *origin + grid.size * *scale),
        Shape::Text(text, at, style) => {
            let width = style.font.width(text);
            let left = match style.anchor {
                Anchor::Start => at.x,
                Anchor::Middle => at.x - width / 2.0,
                Anchor::End => at.x - width,
            };
            let top = at.y - style.font.figure_height();
            (point(left, top), point(left + width, at.y))
        }
        _ => panic!("a page holds only grids and texts"),
    }
}

#[test]
fn nothing_overlaps_or_leaves_the_page_in_any_layout() {
    let long = "Wide Words ".repeat(30);
    let mut puzzles = vec![read(CLASSIC).titled(Some(&long), Some(&long)), read(KILLER)];
    puzzles.extend(VARIANTS.lines().map(read));
    let mut wordy = read(EVERY_RULE);
    wordy.rules_text = Some(long.repeat(5));
    puzzles.push(wordy);
    puzzles.push(read(CLASSIC).titled(Some(&"数独".repeat(40)), None));
    for (layout, paper) in Layout::ALL
        .into_iter()
        .flat_map(|l| Paper::ALL.map(|p| (l, p)))
    {
        let options = PrintOptions {
            format: OutputFormat::Svg,
            paper,
            layout: Some(layout),
            has_solutions: true,
            ..PrintOptions::default()
        };
        let pages = pages(&puzzles, options);
        let (of_puzzles, of_solutions) = options.page_counts(puzzles.len());
        assert_eq!(pages.len(), of_puzzles + of_solutions);
        assert_eq!(grids(&pages[0]).len(), layout.per_page());
        assert_eq!(pages.iter().flat_map(grids).count(), 2 * puzzles.len());
        for page in &pages {
            let boxes: Vec<_> = page.shapes.iter().map(bounds).collect();
            for (n, &(from, to)) in boxes.iter().enumerate() {
                let rest = page.size - to;
                assert!(
                    [from.x, from.y, rest.x, rest.y]
                        .iter()
                        .all(|&gap| gap > 20.0)
                );
                for &(start, end) in &boxes[..n] {
                    let is_apart =
                        to.x <= start.x || end.x <= from.x || to.y <= start.y || end.y <= from.y;
                    assert!(is_apart, "{layout:?} on {paper:?}: {from:?} and {start:?}");
                }
            }
        }
    }
}

#[test]
fn a_killer_has_dashed_cages_with_every_sum() {
    let killer = read(KILLER);
    let grid = grid_of(killer.rules());
    let sums: Vec<_> = killer
        .cages()
        .iter()
        .map(|cage| cage.sum.unwrap().to_string())
        .collect();
    assert_eq!(texts(&grid), sums);
    let is_dashed =
        |shape: &&Shape| matches!(shape, Shape::Stroke(_, style) if style.dash.is_some());
    let loops = grid.shapes.iter().filter(is_dashed);
    assert_eq!(loops.count(), sums.len());
}

#[test]
fn other_rules_are_drawn_or_said() {
    let said: Vec<_> = VARIANTS
        .lines()
        .map(|line| legend::rules_in_words(&read(line)))
        .collect();
    assert_eq!(
        said[0],
        "Use the digits 1 to 6. No digit repeats along a gray line."
    );
    assert!(said[1].contains("knight's move") && said[3].contains("king's move"));

    let drawn = |keys: &str| {
        let puzzle = read(&format!(
            r#"{{"size":4,"givens":"{}"{keys}}}"#,
            ".".repeat(16)
        ));
        grid_of(puzzle.rules())
    };
    let plain = drawn("");
    assert_eq!(plain.size, point(4.0 * CELL, 4.0 * CELL));
    assert_ne!(drawn(r#","regions":"1112132233243444""#), plain);
    assert_ne!(
        drawn(r#","clues":[{"kind":"diagonal","cells":[0,5,10,15]}]"#),
        plain
    );
    let scattered = drawn(
        r#","clues":[{"kind":"extra-region","cells":[0,7]}],"cages":[{"sum":3,"cells":[1,14]}]"#,
    );
    assert_eq!(texts(&scattered), ["3a", "3a", "A", "A"]);
}

fn with_clues(clues: &str) -> Puzzle {
    read(&format!("Puzzle(version: 2, size: 6, clues: [{clues}])"))
}

#[test]
fn every_kind_of_clue_has_a_drawing_and_a_sentence_of_its_own() {
    let mut seen = Vec::new();
    for kind in ClueKind::ALL {
        let puzzle = sample_puzzle(kind);
        let clue = &puzzle.rules().clues()[0];
        let shapes = grid_of(puzzle.rules()).shapes;
        let bare = grid_of(with_clues("").rules()).shapes;
        assert!(shapes.len() > bare.len(), "{clue}");
        let words = legend::rules_in_words(&puzzle);
        assert!(
            words != "Use the digits 1 to 6." && !seen.contains(&words),
            "{clue}"
        );
        assert!(
            clues::description(clue.kind.look().graphic)
                .is_none_or(|look| words.contains(&look.to_string())),
            "{words}"
        );
        seen.push(words);
    }
}

#[test]
fn outside_sums_take_a_free_end_or_are_put_in_words() {
    let puzzle = with_clues(
        r#"(kind: "sandwich", sum: 5, cells: "r1c2-r6c2"),
        (kind: "little-killer", sum: 11, cells: "r1c3-r4c6"),
        (kind: "little-killer", sum: 7, cells: "r3c3 r4c4"),
        (kind: "thermo", cells: "r6c1 r6c4")"#,
    );
    let places = outside::drawn_sums(&Board::empty(puzzle.rules())).into_iter();
    let places = places.map(|sum| (sum.position.row, sum.position.column));
    assert_eq!(Vec::from_iter(places), [(-1, 1), (4, 6)]);
    assert!(legend::rules_in_words(&puzzle).ends_with(
        "The thermo at r6c1 runs through r6c1 and r6c4. The 7 diagonal from r3c3 runs through r3c3 and r4c4."
    ));

    let grid = grid_of(puzzle.rules());
    assert_eq!(texts(&grid), ["5", "11"]);
    let size = Figure::new(&Board::empty(puzzle.rules()), &Palette::print()).size();
    assert!(size.x > 6.5 * CELL && size.y > 6.5 * CELL);
}

#[test]
fn the_setters_words_are_printed_whether_or_not_the_drawn_rules_are_enough() {
    for mut puzzle in [read(CLASSIC), with_clues("")] {
        puzzle.rules_text = Some("Corners are prime.".into());
        let pages = pages(&[puzzle], PrintOptions::default());
        assert!(texts(&pages[0]).concat().contains("prime"));
    }
}

#[test]
fn marks_are_printed_when_asked_for_and_notes_come_first() {
    let puzzle = read(CLASSIC);
    let with_marks = PrintOptions {
        has_marks: true,
        ..PrintOptions::default()
    };
    assert!(entry(&puzzle, PrintOptions::default()).marks.is_empty());
    assert_eq!(
        entry(&puzzle, with_marks).marks,
        *Position::new(&puzzle).candidates()
    );

    let note = Position::new(&puzzle).candidates().iter().next().unwrap();
    let mut progress = Position::new(&puzzle).progress();
    progress.notes = Some(crate::grid::Candidates::from(note).into());
    let noted = entry(&puzzle.with_progress(progress), with_marks);
    assert_eq!(noted.marks.only(), Some(note));
}

#[test]
fn levels_are_those_of_the_rating() {
    for level in Level::ALL {
        let puzzle = &crate::learn::bundled::graded(crate::generate::PuzzleKind::Classic, level)[0];
        assert_eq!(entry(puzzle, PrintOptions::default()).level, Some(level));
    }
}

#[test]
fn a_solution_page_has_the_solution_or_says_why_not() {
    let options = PrintOptions {
        has_solutions: true,
        ..PrintOptions::default()
    };
    let pages = pages(&[read(KILLER), Puzzle::default()], options);
    let digits: String = texts(grids(grids(&pages[1])[0])[0]).concat();
    assert!(digits.ends_with(&read(KILLER).solve().unwrap()));
    assert!(texts(&pages[1]).contains(&"Multiple solutions"));
    let warning = entry(&Puzzle::default(), options).warning().unwrap();
    assert!(warning.to_string().ends_with("multiple solutions"));
}

#[test]
fn a_pdf_keeps_the_letters_that_it_has_and_warns_of_others() {
    assert_eq!(to_font_charset("Größe – “€5”").unwrap(), "Größe – “€5”");
    assert_eq!(
        to_font_charset("Łódź, Dvořák, Erdős").unwrap(),
        "Łódź, Dvořák, Erdős"
    );
    assert_eq!(to_font_charset("Killer 数独").unwrap(), "Killer ??");
    assert_eq!(to_font_charset("Судоку Ω").unwrap(), "Судоку Ω");
    assert_eq!(to_font_charset("数独 7"), None);

    let puzzle = read(CLASSIC).titled(Some("数独"), None);
    let warning = entry(&puzzle, PrintOptions::default()).warning().unwrap();
    assert!(warning.to_string().contains("数独"));
    assert_eq!(
        texts(&pages(&[puzzle], PrintOptions::default())[0])[0],
        "Sudoku"
    );
}

#[test]
fn frames_share_a_picture_until_one_takes_something_away() {
    let row = Cells::rectangle(1, 9);
    let mut house = Frame::default();
    house.paint(row, Role::Focus);
    let mut innie = house.clone();
    innie.paint(Cell::at(0, 0), Role::Base);
    let mut repainted = innie.clone();
    repainted.paint(row, Role::Target);
    let frames = [house, innie, repainted];
    let lengths: Vec<_> = frame_groups(&frames)
        .iter()
        .map(|group| group.len())
        .collect();
    assert_eq!(lengths, [2, 1]);
}

#[test]
fn a_drawn_text_stays_text_and_has_room() {
    let puzzle = read(&crate::format::tests::drawings::drawn().to_string());
    let figure = crate::drawing::Figure::new(&Board::empty(puzzle.rules()), &Palette::print());
    assert!(figure.before.y > 40.0 && figure.before.x < 5.0);
    let svg = svg::inline(&figure.into_drawing(), "");
    assert!(
        svg.contains("rotate(90 ") && svg.contains(">&lt;b&gt;</text>"),
        "{svg}"
    );
    assert!(svg.contains("#c060ff") && svg.contains(">x8</text>"));
}
