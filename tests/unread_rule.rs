//! A puzzle whose setter's words or stated solution show a rule that was not read gets no false verdict.

mod common;

use common::{objects, run};
use serde_json::{Value, json};

/// Its cage gives a product, its dot means nothing, and its thermo is a true one.
const PRODUCTS: &str = include_str!("stored/puzzle-3.ron");
const SOLUTION: &str = "1234341221434321";

fn as_json() -> Value {
    serde_json::from_str(&run(&["convert", "--to", "json"], PRODUCTS).out).unwrap()
}

fn with(key: &str, value: Value) -> String {
    let mut puzzle = as_json();
    puzzle[key] = value;
    puzzle.to_string()
}

#[test]
fn its_solutions_are_unknown_and_no_given_is_blamed() {
    for puzzle in [
        PRODUCTS.to_owned(),
        with("stated_solution", Value::Null),
        with("rules_text", Value::Null),
    ] {
        assert_eq!(objects(&["solve"], &puzzle)[0]["solutions"], "unknown");
        assert_eq!(run(&["solve"], &puzzle).status, 1);
        assert_eq!(run(&["check"], &puzzle).out, "valid\n");
        let hint = &objects(&["hint"], &puzzle)[0];
        assert!(hint["slips"].is_null() && hint["steps"][0].is_object());
        assert!(hint["note"].as_str().unwrap().contains("cannot read"));
    }
}

#[test]
fn steps_use_only_the_kinds_of_clue_that_the_stated_solution_obeys() {
    let cited = |puzzle: &str| {
        let told = &objects(&["explain"], puzzle)[0];
        let mut clues = Vec::new();
        for step in told["steps"].as_array().unwrap() {
            assert_eq!(step["assumes_unique"], false);
            for placed in step["place"].as_array().unwrap() {
                let cell = placed[0].as_u64().unwrap() as usize;
                assert_eq!(placed[1].to_string(), SOLUTION[cell..=cell]);
            }
            let facts = step["basis"].as_array().unwrap().iter();
            clues.extend(facts.filter_map(|fact| fact["clue"].as_u64()));
        }
        clues.dedup();
        clues
    };
    assert_eq!(cited(PRODUCTS), [1]);
    assert!(cited(&with("stated_solution", Value::Null)).is_empty());
}

#[test]
fn a_full_grid_is_compared_with_the_stated_solution() {
    assert_eq!(run(&["check"], &with("values", json!(SOLUTION))).status, 0);
    let other = run(&["check"], &with("values", json!("1243341221344321")));
    assert!(
        other.out.contains("not the setter's solution"),
        "{}",
        other.out
    );
}

#[test]
fn one_solution_is_given_only_if_the_file_states_no_other() {
    let stating = |stated: &str| {
        let puzzle = json!({"size": 4, "givens": "123.341221434.21", "stated_solution": stated});
        objects(&["solve"], &puzzle.to_string())[0]["solutions"].clone()
    };
    assert_eq!(stating(SOLUTION), "one");
    assert_eq!(stating("...4............"), "one");
    assert_eq!(stating("...3............"), "unknown");
}

#[test]
fn a_link_and_a_page_keep_the_setters_words_and_ours_do_not_contradict_them() {
    let link = run(&["convert", "--to", "sudokupad"], PRODUCTS).out;
    let back: Value = serde_json::from_str(&run(&["convert", "--to", "json"], &link).out).unwrap();
    assert_eq!(back["stated_solution"], SOLUTION);
    assert_eq!(back["rules_text"].as_str().unwrap().lines().count(), 2);
    for page in [["convert", "--to", "svg"], ["explain", "--to", "html"]] {
        let text = run(&page, PRODUCTS).out;
        assert!(
            text.contains("gives the product") && !text.contains("add up"),
            "{page:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_assistant_hints_checks_and_finishes_it() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = common::Terminal::ninefold(home.path(), &[PRODUCTS]);
    terminal.sees("Setter's own rule").sees("A cage gives");
    terminal.send("4c").sees("Wrong digit in r1c3");
    terminal.send("?").sees("First, a mistake");
    terminal.send("\r").sees("Rewound");
    terminal.send("3l4j2hh4h3jl1l4l3j1h2h3h4").sees("Solved!");
}
