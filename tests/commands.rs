//! The commands, their JSON and their exit status.

mod common;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use common::{PROGRAM, objects, puzzle, run};
use serde_json::{Value, json};

#[test]
fn check_reads_three_sizes_and_names_conflicts() {
    let invalid = run(&["check"], "1...\n.1..\n....\n....");
    assert_eq!(
        (invalid.status, invalid.out.as_str()),
        (1, "invalid: two 1s in box 1 (r1c1, r2c2)\n")
    );
    assert_eq!(
        run(&["check"], &json!(vec![".".repeat(16); 16]).to_string()).out,
        "valid\n"
    );
    assert_eq!(
        objects(&["check", &format!("5...5{}", ".".repeat(76))], ""),
        [json!({"valid": false, "conflicts": [{"cells": [0, 4], "text": "two 5s in row 1"}]})]
    );
}

#[test]
fn a_batch_keeps_its_order_and_goes_on_past_a_bad_puzzle() {
    let input = format!(
        "{}{}\n{}\n{}\n",
        std::fs::read_to_string(puzzle("classic.txt")).unwrap(),
        "1".repeat(80),
        ".".repeat(81),
        "1".repeat(81)
    );
    let answers = objects(&["solve", "--jobs", "3"], &input);
    assert_eq!(
        answers
            .iter()
            .map(|answer| answer["solutions"].as_str())
            .collect::<Vec<_>>(),
        [Some("one"), None, Some("many"), Some("none")]
    );
    let plain = run(&["solve"], &input);
    assert_eq!(
        (plain.status, plain.err.as_str()),
        (
            2,
            "ninefold: standard input, line 2: the puzzle has 80 cells, not 81\n\
             ninefold: the puzzle has no solution: nine 1s in row 1\n"
        )
    );
}

#[test]
fn hints_carry_their_basis_and_refuse_wrong_progress() {
    let step = &objects(&["hint", &puzzle("x-wing.json")], "")[0]["steps"][0];
    assert_eq!(
        (
            &step["technique"],
            step["basis"].as_array().unwrap().len(),
            &step["assumes_unique"]
        ),
        (&json!("x-wing"), 2, &json!(false))
    );
    assert_eq!(
        run(&["hint", "--technique", "swordfish", &".".repeat(81)], "").status,
        1
    );
    let givens = std::fs::read_to_string(puzzle("classic.txt")).unwrap();
    let wrong = run(
        &["hint"],
        &json!({"givens": givens.trim(), "values": format!("5{}", &givens.trim()[1..])})
            .to_string(),
    );
    assert_eq!(
        (wrong.status, wrong.out.as_str()),
        (1, "The 5 in r1c1 is a wrong digit.\n")
    );
}

#[test]
fn explain_and_rate_agree_on_a_killer() {
    let explained = run(&["explain", &puzzle("killer.txt")], "");
    assert!(
        explained.status == 0
            && explained.out.contains("Solved in")
            && !explained.out.contains('\x1b')
    );
    let hardest = objects(&["rate", &puzzle("killer.txt")], "").remove(0);
    let steps = objects(&["explain", &puzzle("killer.txt")], "").remove(0);
    assert!(
        steps["solved"] == true
            && steps["steps"]
                .as_array()
                .unwrap()
                .iter()
                .any(|step| step["rating"] == hardest["rating"])
    );
}

#[test]
fn cage_lists_combinations() {
    assert_eq!(
        run(&["cage", "10", "2", "--exclude", "14"], "").out,
        "28\n37\n"
    );
    assert_eq!(run(&["cage", "10", "2", "--include", "7"], "").out, "37\n");
    assert_eq!(
        (
            run(&["cage", "2", "2"], "").out.as_str(),
            run(&["cage", "9", "12"], "").status
        ),
        ("", 2)
    );
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let make = |jobs| {
        run(
            &[
                "generate", "--level", "hard", "--count", "4", "--seed", "3", "--jobs", jobs,
            ],
            "",
        )
        .out
    };
    assert!(
        make("1") == make("4")
            && objects(&["rate"], &make("1"))
                .iter()
                .filter(|grade| grade["level"] == "hard")
                .count()
                == 4
    );
    assert!(
        run(
            &["generate", "--level", "easy", "--technique", "swordfish"],
            ""
        )
        .err
        .contains("no easy puzzle needs swordfish")
    );
}

#[test]
fn convert_says_what_it_leaves_out() {
    let lossy = run(&["convert", &puzzle("x-wing.json"), "--to", "line"], "");
    assert!(
        lossy.status == 0
            && lossy.out.len() == 82
            && lossy.err.contains("leaves out placed digits")
    );
    assert_eq!(
        run(&["convert", &puzzle("killer.txt"), "--to", "grid"], "").status,
        2
    );
}

#[test]
fn a_closed_pipe_ends_a_batch_quietly() {
    let mut child = Command::new(PROGRAM)
        .args(["generate", "--count", "100000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_program_describes_itself() {
    assert!(
        run(&["--help"], "").out.contains("Examples:")
            && run(&["man"], "").out.contains(".TH ninefold")
    );
    assert!(run(&["completions", "bash"], "").out.contains("x-wing"));
    assert!(
        objects(&["techniques"], "")
            .contains(&json!({"id": "x-wing", "name": "X-Wing", "family": "fish", "rating": 3.2}))
    );
    assert!(
        run(&[&puzzle("classic.txt")], "")
            .err
            .contains("needs a terminal")
    );
    assert_eq!(
        run(&["solve", "missing.txt"], "").err,
        "ninefold: missing.txt: no such file or directory\n"
    );
}

#[test]
fn a_plan_ends_at_its_first_digit_and_says_what_each_step_opens_up() {
    let answer = objects(&["hint", "--plan", &puzzle("x-wing.json")], "").remove(0);
    let steps = answer["steps"].as_array().unwrap();
    let placing = steps.iter().position(|step| step["place"] != json!([]));
    assert!(steps.len() > 1 && placing == Some(steps.len() - 1));
    for step in steps {
        assert!(step["opens"].is_string() && step["notation"].as_str().unwrap().contains(" => "));
    }
    assert_eq!(run(&["hint", "--plan", "--all"], "").status, 2);
}

#[test]
fn a_walkthrough_is_shorter_than_easiest_first_and_names_its_crux() {
    let killer = puzzle("killer.txt");
    let planned = objects(&["explain", "--plan", &killer], "").remove(0);
    let easiest = objects(&["explain", &killer], "").remove(0);
    let length = |answer: &Value| answer["steps"].as_array().unwrap().len();
    assert!(planned["solved"] == true && length(&planned) < length(&easiest));

    let crux = &planned["steps"][planned["crux"].as_u64().unwrap() as usize];
    let text = run(&["explain", "--plan", &killer], "").out;
    assert!(text.contains("== Toward r") && text.contains("Singles:"));
    assert!(text.ends_with(&format!(
        "({}) cracks the puzzle.\n",
        crux["name"].as_str().unwrap()
    )));
}

#[test]
fn a_plan_for_an_improper_puzzle_says_what_is_wrong() {
    for (grid, fault) in [
        (".".repeat(81), "multiple solutions"),
        ("1".repeat(81), "no solution"),
    ] {
        for command in ["hint", "explain"] {
            let answer = run(&[command, "--plan", &grid], "");
            assert!(
                answer.status == 1 && answer.out.contains(fault),
                "{}",
                answer.out
            );
        }
    }
}

#[test]
fn other_rules_and_sizes_are_solved_explained_and_kept() {
    let file = puzzle("variants.jsonl");
    let stated: Vec<Value> = std::fs::read_to_string(&file)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(objects(&["convert", "--to", "json", &file], ""), stated);
    let solutions = objects(&["solve", &file], "");
    let paths = objects(&["explain", &file], "");
    for ((puzzle, solution), path) in stated.iter().zip(solutions).zip(paths) {
        let mut grid: Vec<char> = puzzle["givens"].as_str().unwrap().chars().collect();
        for step in path["steps"].as_array().unwrap() {
            if let Some(cell) = step["place"][0][0].as_u64() {
                grid[cell as usize] = step["place"][0][1].to_string().parse().unwrap();
            }
        }
        assert_eq!(solution["solution"], String::from_iter(grid));
    }
}

#[test]
fn a_broken_variant_rule_is_named() {
    let knights = json!({"size": 4, "rules": ["anti-knight"], "givens": "1.....1........."});
    assert_eq!(
        run(&["check"], &knights.to_string()).out,
        "invalid: two 1s a knight's move apart (r1c1, r2c3)\n"
    );
}

#[test]
fn a_rules_text_is_quoted_where_it_may_hide_a_rule() {
    for givens in ["................", "11.............."] {
        let puzzle =
            json!({"size": 4, "givens": givens, "rules_text": "Corners are odd."}).to_string();
        let said = [
            run(&["solve"], &puzzle).err,
            run(&["rate"], &puzzle).err,
            run(&["hint"], &puzzle).out,
        ];
        for text in said {
            assert!(
                text.contains(
                    "a rule that Ninefold cannot read; its text says: \"Corners are odd."
                ),
                "{text}"
            );
        }
    }
}

#[test]
fn small_grids_are_checked_and_solved_from_plain_rows() {
    let six = "1.....\n..1...\n".to_owned() + &"......\n".repeat(4);
    assert_eq!(
        run(&["check"], &six).out,
        "invalid: two 1s in box 1 (r1c1, r2c3)\n"
    );
    assert_eq!(
        run(&["solve"], ".234\n3.12\n21.3\n432.\n").out,
        "1234341221434321\n"
    );
}

#[test]
fn a_rule_is_never_dropped_in_silence() {
    let kings = json!({"size": 4, "rules": ["anti-king"], "givens": ".".repeat(16)}).to_string();
    let converted = run(&["convert", "--to", "line"], &kings);
    assert_eq!(converted.status, 2);
    assert!(converted.err.contains("the anti-king rule"));

    let unknown = run(&["solve"], &kings.replace("anti-king", "anti-queen"));
    assert_eq!(unknown.status, 2);
    assert!(unknown.err.contains("`anti-queen`"));
}

#[test]
fn a_puzzle_with_no_solution_says_why_and_names_likely_typos() {
    let mut killer = objects(&["convert", "--to", "json", &puzzle("killer.txt")], "").remove(0);
    let meant = killer["cages"][0].clone();
    killer["cages"][0]["sum"] = json!(15);
    let typed = killer.to_string();
    for command in ["solve", "rate"] {
        let answer = run(&[command], &typed);
        assert_eq!((answer.status, answer.out.as_str()), (1, "no solution\n"));
        assert!(answer.err.contains("the cages total 406, not 405"));
    }
    let slip = &objects(&["hint"], &typed)[0]["slips"][0];
    assert_eq!(
        (&slip["cells"], &slip["sum"]),
        (&meant["cells"], &meant["sum"])
    );
    assert!(
        run(&["hint"], &typed)
            .out
            .contains("The 15 cage at r1c1 is probably 14.")
    );
}

#[test]
fn a_cage_without_a_size_lists_every_size_and_an_impossible_one_says_so() {
    assert_eq!(run(&["cage", "6"], "").out, "6\n15\n24\n123\n");
    let none = run(&["cage", "3", "3"], "");
    assert_eq!(
        (none.status, none.out.as_str(), none.err.as_str()),
        (0, "", "ninefold: no combination makes 3 in 3 cells\n")
    );
}

#[test]
fn generate_says_when_harder_steps_may_follow_the_technique() {
    let exact = run(&["generate", "--technique", "pointing", "--seed", "1"], "");
    assert_eq!((exact.out.lines().count(), exact.err.as_str()), (1, ""));
    let loose = run(
        &[
            "generate",
            "--technique",
            "pointing",
            "--level",
            "expert",
            "--count",
            "2",
            "--seed",
            "1",
        ],
        "",
    );
    assert_eq!(
        (
            loose.status,
            loose.out.lines().count(),
            loose.err.lines().count()
        ),
        (0, 2, 1)
    );
    assert!(
        loose.err.contains("harder steps may follow"),
        "{}",
        loose.err
    );
}

#[test]
fn a_proof_too_long_to_read_is_printed_only_on_request() {
    let examples = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/puzzles/examples/nested-forcing.ron"
    );
    let hint = ["hint", "--technique", "nested-forcing", examples];
    let outline = run(&hint, "").out;
    assert!(
        outline.contains("--full prints the whole proof."),
        "{outline}"
    );
    let full = run(&[&hint[..], &["--full"]].concat(), "").out;
    assert!(
        !full.contains("full proof") && full.len() > outline.len(),
        "{full}"
    );
}
