//! The workbench in the real program, from the first key to the saved game.

#![cfg(unix)]

mod common;

use std::path::Path;

use common::*;
use tempfile::tempdir;

/// Quits, and checks that the saved game has the result.
fn is_kept(terminal: &mut Terminal, home: &Path, text: &str) {
    terminal.send("q").is_restored();
    assert!(terminal.child.wait().unwrap().success());
    let games = std::fs::read_dir(home.join(".local/share/ninefold/games")).unwrap();
    let saved: String = games
        .filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok())
        .collect();
    assert!(saved.contains(text), "no {text} in {saved}");
}

#[test]
fn a_what_if_ends_in_a_contradiction_that_is_kept() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[&puzzle("classic.txt")]);
    terminal
        .sees("Medium")
        .send("W6")
        .sees("6?")
        .send("?A")
        .sees("Contradiction")
        .send("\r")
        .sees("Kept");
    is_kept(&mut terminal, home.path(), "r1c1 struck . > 6");
}

#[test]
fn a_chain_is_drawn_link_by_link_and_applied() {
    let home = tempdir().unwrap();
    let chains = format!(
        "{}/puzzles/examples/xy-chain.ron",
        env!("CARGO_MANIFEST_DIR")
    );
    let mut terminal = Terminal::ninefold(home.path(), &[&chains]);
    terminal.sees("solved").send("\r").sees("Expert");
    terminal
        .send("zjhhhhhh28jj8")
        .sees("weak: in column 1")
        .sees("╎");
    terminal
        .send("4h46kkk62")
        .sees("Remove 2 from r4c9")
        .send("\r")
        .sees("Your chain: remove");
    is_kept(&mut terminal, home.path(), "r4c9 struck");
}

#[test]
fn a_region_s_outies_are_kept_as_a_cage() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[&puzzle("killer.txt")]);
    terminal
        .sees("Medium")
        .send("k+r\t")
        .sees("Outies")
        .send("13\r")
        .sees("Kept as a hidden cage");
    is_kept(&mut terminal, home.path(), "note r7c9 + r8c3 + r8c9 = 13");
}

#[test]
fn a_mistyped_sum_is_found_and_corrected() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[&puzzle("killer.txt")]);
    terminal
        .sees("Medium")
        .send("e15")
        .sees("No solution")
        .send("\r")
        .sees("play anyway")
        .send("\r");
    terminal
        .sees("the cages total 406")
        .send("?")
        .sees("probably 14")
        .send("\r")
        .sees("Mended")
        .sees("Medium");
    is_kept(&mut terminal, home.path(), "sum: 14");
}

#[test]
fn a_variant_names_its_conflict_and_is_saved_with_its_rules() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[&puzzle("thermo-6x6.json")]);
    terminal
        .sees("Thermo at r2c3")
        .send("1j2")
        .sees("Conflict: the thermo at r2c3");
    terminal
        .send("V")
        .sees("Digits rise along a thermo")
        .send("\r")
        .sees("Conflict");
    is_kept(&mut terminal, home.path(), "thermo");
}
