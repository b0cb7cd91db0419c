//! Grids that come with a puzzle: its answer, right or wrong, and a jigsaw's region map.

use serde_json::json;

use super::as_saved::{clean, only, outcomes};
use super::read_all;
use super::samples::{PUZZLE, SOLUTION, WIKI, grid, numbers, rows};
use crate::puzzle::Puzzle;
use crate::text::join;

pub(super) const MAP: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

fn side_by_side(grids: [&str; 2], between_cells: &str, between_grids: &str) -> String {
    let [left, right] = grids.map(|line| rows(line, between_cells, "."));
    let lines = left
        .iter()
        .zip(right)
        .map(|(left, right)| format!("{left}{between_grids}{right}"));
    join(lines, "\n")
}

/// [`PUZZLE`] and a second grid, in each way that two are written together.
fn pairs(other: &str) -> Vec<String> {
    vec![
        format!("puzzle,other\n{PUZZLE},{other}"),
        format!("{other};{PUZZLE}"),
        format!("{PUZZLE} {other}"),
        format!("{PUZZLE}\n{other}"),
        format!("{}\n\n{}", grid(PUZZLE), grid(other)),
        format!("{}\n\n{}", grid(other), grid(PUZZLE)),
        side_by_side([PUZZLE, other], "", "   "),
        side_by_side([other, PUZZLE], "", " -> "),
        format!("No. 12\n{}", side_by_side([PUZZLE, other], " ", "  |  ")),
        json!({"puzzle": PUZZLE, "other": other}).to_string(),
        json!({"board": numbers(PUZZLE), "other": numbers(other)}).to_string(),
    ]
}

pub(super) fn with_answer(answer: &str) -> Vec<String> {
    let mut texts = pairs(answer);
    texts.push(format!("{WIKI}{PUZZLE} {answer}"));
    texts.push(format!("{PUZZLE},{answer}.0"));
    texts
}

pub(super) fn with_map(map: &str) -> Vec<String> {
    let renumbered = |first: u8| {
        map.bytes()
            .map(|digit| char::from(digit - b'1' + first))
            .collect::<String>()
    };
    let mut texts = pairs(map);
    texts.extend([
        format!(
            "9 9\n{}\n{}",
            rows(PUZZLE, " ", "-").join("\n"),
            rows(map, " ", "").join("\n")
        ),
        format!("{PUZZLE} {}", renumbered(b'0')),
        format!("{}\nRegions:\n{}", grid(PUZZLE), grid(&renumbered(b'0'))),
        format!("{}\n{}", grid(PUZZLE), grid(&renumbered(b'A'))),
        format!("{PUZZLE}\n{}", renumbered(b'a')),
        json!({"puzzle": PUZZLE, "regions": map}).to_string(),
    ]);
    texts
}

/// The grids of a text that `check` finds invalid.
fn invalid(text: &str) -> Vec<String> {
    let grids = read_all(text).into_iter().map(Result::unwrap);
    let has_conflict = |grid: &Puzzle| !grid.rules().conflicts(&grid.values()).is_empty();
    grids
        .filter(has_conflict)
        .map(|grid| grid.givens.to_string())
        .collect()
}

#[test]
fn a_true_solution_is_dropped() {
    for text in with_answer(SOLUTION) {
        assert_eq!(clean(&text), clean(PUZZLE), "{text}");
    }
}

#[test]
fn an_answer_with_a_conflict_is_read() {
    // The first has its mistake in two empty cells, and the second on a given.
    for wrong in [
        format!("61{}", &SOLUTION[2..]),
        format!("163{}", &SOLUTION[3..]),
    ] {
        for text in with_answer(&wrong) {
            assert_eq!(invalid(&text), [&*wrong], "{text}");
            assert_eq!(read_all(&text).len(), 2, "{text}");
        }
    }
    let unfinished = format!("2{}", &PUZZLE[1..]);
    let text = json!({"puzzle": PUZZLE, "answer": unfinished}).to_string();
    assert_eq!(invalid(&text), [unfinished]);
}

#[test]
fn the_solution_of_another_puzzle_is_no_answer() {
    let other = SOLUTION
        .replace('1', "a")
        .replace('2', "1")
        .replace('a', "2");
    for text in with_answer(&other) {
        assert_eq!(invalid(&text).len(), 1, "{text}");
        let warned = outcomes(&text).into_iter().find_map(|(_, warning)| warning);
        assert!(warned.unwrap().contains("has 1 in r1c3"), "{text}");
    }
    let unrelated: String = SOLUTION.chars().rev().collect();
    assert_eq!(invalid(&format!("{PUZZLE},{unrelated}")).len(), 1);
    assert_eq!(
        read_all(format!("{PUZZLE}\n{unrelated}")),
        [Ok(clean(PUZZLE)), Ok(clean(&unrelated))]
    );
}

#[test]
fn an_answer_must_keep_the_cages_too() {
    let killer = |sum| format!("{}\n{sum} r1c1 r1c2\n{}", grid(PUZZLE), grid(SOLUTION));
    assert!(clean(&killer(7)).is_killer());
    assert_eq!(invalid(&killer(8)), [SOLUTION]);
}

#[test]
fn a_damaged_answer_is_an_error() {
    let cases = [
        (format!("{PUZZLE},{SOLUTION}1"), "82 cells"),
        (
            format!("{PUZZLE},{}l{}", &SOLUTION[..40], &SOLUTION[41..]),
            "holds 'l'",
        ),
        (
            side_by_side([PUZZLE, SOLUTION], "", "  ").replace("583167294", "58316729"),
            "line 2: row 2",
        ),
    ];
    for (text, expected) in cases {
        let error = read_all(&text).pop().unwrap().unwrap_err();
        assert!(error.contains(expected), "{error} from\n{text}");
    }
}

#[test]
fn a_region_map_makes_a_jigsaw() {
    let jigsaw = clean(&json!({"givens": PUZZLE, "regions": MAP}).to_string());
    for text in with_map(MAP) {
        assert_eq!(clean(&text), jigsaw, "{text}");
    }
    let small = clean("1...\n....\n....\n...2\n\n1112\n1222\n3344\n3344");
    assert_eq!(
        small.rules().setup().variants(),
        ["a 4x4 grid", "jigsaw regions"]
    );
    let (error, _) = only(&format!("{PUZZLE}\n11111{}", &MAP[5..]));
    assert_eq!(error.unwrap_err(), "line 2: region 1 has 10 cells, not 9");
}
