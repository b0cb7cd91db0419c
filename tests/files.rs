//! Files that go in and come out: nothing in them is lost or changed in silence.

mod common;

use common::run;

const PUZZLE: &str =
    "..259...8.83.6.2.4.7..325.....91.3....8...6....7.45.....675..2.2.9.8.17.7...294..";

#[test]
fn a_rule_that_is_not_read_is_named_on_standard_error() {
    let solve = |text: &str| run(&["solve", text], "");
    let warned = solve(&format!("{PUZZLE}\nThe diagonals count too."));
    assert_eq!(warned.status, 0);
    assert_eq!(warned.out, solve(PUZZLE).out);
    assert_eq!(
        warned.err,
        "ninefold: the argument, line 2: this line may state a rule or a cage, which was not read\n"
    );
}

#[test]
fn an_output_never_replaces_an_input_or_other_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let [one, other, sheet] = ["one.txt", "other.txt", "sheet.pdf"]
        .map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    for file in [&one, &other] {
        std::fs::write(file, PUZZLE).unwrap();
    }
    for (command, form) in [("convert", "pdf"), ("explain", "html")] {
        for output in [&one, &other] {
            let refused = run(&[command, &one, "--to", form, "-o", output], "");
            assert_eq!(refused.status, 2, "{}", refused.err);
            assert_eq!(std::fs::read_to_string(output).unwrap(), PUZZLE);
        }
    }
    for _ in 0..2 {
        assert_eq!(
            run(&["convert", &one, "--to", "pdf", "-o", &sheet], "").status,
            0
        );
    }
}

#[test]
fn a_short_region_is_written_to_a_link_as_a_cage_with_no_sum() {
    let clues = r#"clues: [(kind: "extra-region", cells: "r1c1 r2c2 r4c4")]"#;
    let to_link = |fields: &str| {
        run(
            &["convert", "--to", "sudokupad"],
            &format!("Puzzle(version: 3, {fields})"),
        )
    };
    let back = run(&["convert", "--to", "ron"], &to_link(clues).out).out;
    assert!(
        back.contains(r#"(cells: "r1c1 r2c2 r4c4")"#) && !back.contains("region"),
        "{back}"
    );
    let overlapping = format!(r#"{clues}, cages: [(sum: 3, cells: "r1c1 r1c2")]"#);
    assert_eq!(to_link(&overlapping).status, 2);
}

#[test]
fn a_cell_or_a_digit_with_no_room_is_named() {
    for (fields, cause) in [
        (
            r#"size: 4, givens: "123........4....""#,
            "r1c4 has no digit left",
        ),
        (
            r#"size: 4, givens: "23....1.........""#,
            "row 1 has no place for a 1",
        ),
        (
            r#"sukaku: {"r1c1": "5", "r1c9": "5"}"#,
            "r1c9 has no digit left",
        ),
    ] {
        let err = run(&["solve"], &format!("Puzzle(version: 3, {fields})")).err;
        assert!(err.contains(cause), "{err}");
    }
}
