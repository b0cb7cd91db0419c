//! One puzzle in the many forms that people bring, for the tests to read and the fuzzer to damage.

use serde_json::{Value, json};

use crate::text::join;

pub(super) const PUZZLE: &str =
    "..259...8.83.6.2.4.7..325.....91.3....8...6....7.45.....675..2.2.9.8.17.7...294..";
pub(super) const SOLUTION: &str =
    "162594738583167294974832561625918347418273659397645812846751923239486175751329486";
/// Its first row and last column are empty, so in a spreadsheet its edges cannot be seen.
pub(super) const EDGELESS: &str =
    ".........583.6.2...7..325..62.91.3..4.8...6..397.45.....6751.2.2.9.8.17.7...294..";
pub(super) const WIKI: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";

/// The nine rows, with `between` the cells and `blank` for an empty one.
pub(super) fn rows(line: &str, between: &str, blank: &str) -> Vec<String> {
    let row = |n: usize| join(line[n * 9..][..9].chars(), between).replace('.', blank);
    (0..9).map(row).collect()
}

pub(super) fn grid(line: &str) -> String {
    rows(line, "", ".").join("\n")
}

/// Each row put into `pattern` for its `@`, with its number for `%`.
fn each(rows: &[String], pattern: &str) -> String {
    let surround = |(row, number): (&String, usize)| {
        pattern.replace('%', &number.to_string()).replace('@', row)
    };
    join(rows.iter().zip(1..).map(surround), "\n")
}

pub(super) fn spreadsheets(line: &str) -> Vec<String> {
    let fields = rows(line, ",", "");
    let plain = fields.join("\n");
    let empty = ",,,,,,,,,,,,\n";
    let spaced: Vec<_> = rows(line, ",", ".")
        .iter()
        .map(|row| format!("{},,{},,{}", &row[..5], &row[6..11], &row[12..]))
        .collect();
    let sheets = [
        format!(
            "{}{}\n{}",
            empty.repeat(3),
            each(&fields, ",,@,,"),
            empty.repeat(30)
        ),
        format!(
            "Title\n\n{}",
            join(fields.iter().map(|row| row.trim_end_matches(',')), "\n")
        ),
        format!(",A,B,C,D,E,F,G,H,I\n{}", each(&fields, "%,@")),
        format!("Row,1,2,3,4,5,6,7,8,9\n{}", each(&fields, "Row %,@")),
        format!("0,1,2,3,4,5,6,7,8\n{}", plain.replace('5', "5.0")),
        format!("Saturday 12,,,,,,,,\n2031-03-04,,,,,,,,\n{plain}\nTime: 12 min,,,,,,,,"),
        each(&fields, "@,,").replacen(",,\n", ",,Rating,4\n", 1),
        spaced.join("\n").replace('.', ""),
    ];
    let with = |delimiter| {
        sheets
            .iter()
            .map(move |sheet| sheet.replace(',', delimiter))
    };
    [",", ";", "\t"].into_iter().flat_map(with).collect()
}

pub(super) fn documents(line: &str) -> Vec<String> {
    let plain = rows(line, "", ".");
    let grid = grid(line);
    let bars = rows(line, " | ", " ");
    let boxed: Vec<_> = rows(line, " ", " ")
        .iter()
        .map(|row| format!("{} | {} | {}", &row[..5], &row[6..11], &row[12..]))
        .collect();
    let mut texts = vec![
        format!(
            "# Title\n\n| |1|2|3|4|5|6|7|8|9|\n|{}\n{}",
            ":-:|".repeat(10),
            each(&bars, "| **%** | @ |")
        ),
        each(&bars, "│ @ │\n├───┼───┤"),
        format!("    1 2 3   4 5 6   7 8 9\n{}", each(&boxed, "% | @ |")),
        each(&boxed, "> > @"),
        format!("Bo wrote:\n{}\n>\nThanks", each(&plain, "> @")),
        format!("Try this: [code]{grid}[/code] Good luck"),
        format!("```text\n{grid}\n```"),
        format!("<pre>{}</pre>", each(&plain, "@<br />")),
        format!(
            "<table>\n{}\n</table>",
            each(&rows(line, "</td><td>", ""), "<tr><td>@</td></tr>")
        ),
        each(&rows(line, " & ", ""), r"@ \\ \hline"),
        each(&plain, "Row %: @"),
        each(&plain, "%. @"),
        grid.replace('.', "・").replace('5', "５").replace('2', "٢"),
        format!("{}\n{}", &line[..60], &line[60..]),
        format!(
            "> Try {}\n> {}\n> {}",
            &line[..27],
            &line[27..54],
            &line[54..]
        ),
        format!("Try {}.", line.replace('.', "0")),
        format!("The puzzle is {line}."),
        format!("Can you solve {line}?"),
        each(&bars, "│ @ │    Keys\n├───┼───┼───┤     % - place a digit"),
        each(
            &rows(line, " ", "."),
            "@    a - go left\n                      Level 3",
        ),
        each(
            &rows(line, " ", "."),
            "@  1 - place\n------+------+----- Time 12:30",
        ),
        format!("{line} {{\"rating\": 4}}"),
    ];
    for remark in [
        "2031-03-04",
        "15.3.2031",
        "20310304",
        "No. 1234",
        "ED=2.0/1.2/1.2",
        "Puzzle 123456789",
    ] {
        texts.push(format!("{remark}\n{grid}\n{remark}"));
        texts.push(format!("{grid}  {remark}"));
        texts.push(format!(
            "{remark}\n{}\n{remark}",
            rows(line, ",", "").join("\n")
        ));
    }
    texts
}

pub(super) fn source_code(line: &str) -> Vec<String> {
    let zeros = rows(line, ", ", "0");
    vec![
        format!("int grid[9][9] = {{{{{}}}}};", zeros.join("},\n  {")),
        format!("int grid[9][9] = {{{{{}}}}};", zeros.join("}, {")),
        format!("{{\n{}\n}};", each(&zeros, "{@},")),
        format!("board = [\n{}\n]", each(&zeros, "  [@],  # row %")),
        format!("vec![\n{}\n]", each(&zeros, "vec![@],\n// next")),
        format!(
            "[{}]",
            each(&rows(line, " ", "0"), "[@ ]").replace(' ', ". ")
        ),
        format!("A = [{}];", rows(line, " ", "0").join("; ")),
        format!("b = [\n{}\n]", each(&rows(line, ", ", "None"), "[@],")),
        format!("b = [\n{}\n]", each(&rows(line, "','", ""), "['@'],")),
        format!(
            "p(1, [{}]).",
            join(
                rows(line, ",", "_").iter().map(|row| format!("[{row}]")),
                ",\n"
            )
        ),
        format!("b = [\n{}\n]", each(&rows(line, ", ", "-1"), "[@],")),
        format!("[[{}]]", rows(line, ",", "-1").join("],[")),
        rows(line, ",", "-1").join(","),
        each(&rows(line, " ", "-1"), "[@ ]").replace(' ', ". "),
        rows(line, "\t", "-1").join("\n"),
        format!("puzzle:\n{}", each(&zeros, "  - [@]")),
    ]
}

/// These hold [`PUZZLE`].
pub(super) fn links_and_records() -> Vec<String> {
    let zeros = PUZZLE.replace('.', "0");
    let link = format!("{WIKI}{zeros}");
    let digits = || zeros.bytes().map(|byte| u32::from(byte - b'0'));
    let base_32 =
        |code: u32| [code / 32, code % 32].map(|digit| char::from_digit(digit, 32).unwrap());
    let masks: String = digits()
        .flat_map(|digit| base_32(if digit == 0 { 1022 } else { 1 << digit | 1 }))
        .collect();
    let saved = join(
        digits().map(|digit| format!("{digit}|0|0|{}|", u8::from(digit == 0))),
        "",
    );
    let colored = join(
        digits().map(|digit| format!("{digit}|0|0|3|{}|", u8::from(digit == 0))),
        "",
    );
    let given = |digit: &u32| json!({"given": digit});
    let objects: Vec<Vec<_>> = numbers(PUZZLE)
        .iter()
        .map(|row| row.iter().map(given).collect())
        .collect();
    let code = coach(json!({"givenConstraints": {"cages": []}}));
    let own = lz_str::compress_to_base64(&sudokupad(json!({})).to_string());
    let short = rows(PUZZLE, ",", "")
        .join("],[")
        .replace(|symbol: char| symbol.is_ascii_digit(), "@");
    let short = PUZZLE.matches(char::is_numeric).fold(short, |text, digit| {
        text.replacen('@', &format!("{{v:{digit}}}"), 1)
    });
    vec![
        format!("<opensudoku><game data=\"version: 5&#10;{colored}\"/></opensudoku>"),
        ipuz(json!({"puzzle": objects})).to_string(),
        format!("Try {code}."),
        format!("https://sudoku.coach/en/play/{code}"),
        format!("{}\n{}", &code[..100], &code[100..]),
        format!("https://example.org/sudocle/?puzzleid=scl{own}"),
        format!("https://sudocle.com/sudocle/scl{own}"),
        format!("scl{own}"),
        own,
        format!("scf{}", packed()),
        format!("classic{}", packed()),
        format!("{{id:'a',ce:[[{short}]]}}"),
        format!("See {link}."),
        format!("({link}), or {PUZZLE}"),
        format!("[{link}]({link})"),
        format!("[url={link}]this[/url]"),
        format!("{}\n{}\nThanks", &link[..72], &link[72..]),
        format!("{WIKI}{masks}"),
        format!("S9B{}", join(digits().map(|digit| format!("0{digit}")), "")),
        format!("https://sudoku.coach/en/solver/{PUZZLE}."),
        format!(
            "https://puzz.link/p?sudoku/9/9/{}",
            PUZZLE.replace("...", "i").replace('.', "g")
        ),
        format!("https://sudokupad.app/scf{}", packed()),
        format!(
            "https://example.org/js/solo.html#3x3:{}",
            join(PUZZLE.chars(), "_").replace('.', "a")
        ),
        format!("solution,puzzle\n{SOLUTION},{PUZZLE}"),
        format!("{SOLUTION}.0,{PUZZLE}"),
        format!("{}\n\n{}", grid(SOLUTION), grid(PUZZLE)),
        format!("puzzle(version: 1, givens: \"{PUZZLE}\")"),
        format!("<opensudoku version=\"2\"><game data=\"version: 4&#10;{saved}\"/></opensudoku>"),
        format!(
            "[code]{}[/code]",
            json!({"id": 7, "answer": SOLUTION, "mission": zeros})
        ),
        format!(
            "{:#}",
            json!({"data": {"grids": [{"value": numbers(PUZZLE), "solution": numbers(SOLUTION)}]}})
        ),
        format!("ipuz({})", ipuz(json!({}))),
        fpuzzles(json!({})).to_string(),
        sudokupad(json!({})).to_string(),
    ]
}

/// [`PUZZLE`] as Sudoku Exchange and SudokuPad pack it.
pub(super) fn packed() -> String {
    PUZZLE
        .replace('.', "0")
        .replace("20", "C")
        .replace("800", "S")
}

/// [`PUZZLE`] as sudoku.coach's code.
pub(super) fn coach(more: Value) -> String {
    let json = with(
        json!({"gridSize": 9, "givenDigits": PUZZLE.replace('.', "0")}),
        more,
    );
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.to_string().as_bytes(), 6);
    let alphabet = base32::Alphabet::Rfc4648HexLower { padding: false };
    format!("SCv7_32_{}", base32::encode(alphabet, &packed))
}

pub(super) fn numbers(line: &str) -> Vec<Vec<u32>> {
    let row = |row: &String| {
        row.chars()
            .map(|symbol| symbol.to_digit(10).unwrap_or(0))
            .collect()
    };
    rows(line, "", ".").iter().map(row).collect()
}

fn with(mut object: Value, more: Value) -> Value {
    object
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    object
}

fn squares() -> Vec<Vec<Value>> {
    let square = |&digit: &u32| {
        if digit == 0 {
            json!({})
        } else {
            json!({"value": digit, "given": true})
        }
    };
    numbers(PUZZLE)
        .iter()
        .map(|row| row.iter().map(square).collect())
        .collect()
}

pub(super) fn fpuzzles(more: Value) -> Value {
    with(json!({"size": 9, "grid": squares()}), more)
}

pub(super) fn sudokupad(more: Value) -> Value {
    with(json!({"cells": squares()}), more)
}

pub(super) fn ipuz(more: Value) -> Value {
    let kind = ["http://ipuz.org/sudoku#1"];
    with(
        json!({"version": "http://ipuz.org/v2", "kind": kind, "boxes": true, "puzzle": numbers(PUZZLE)}),
        more,
    )
}

/// [`PUZZLE`] with the cages `7 r1c1 r1c2` and `14 r2c1 r3c1`.
pub(super) fn killers() -> Vec<String> {
    let grid = grid(PUZZLE);
    let list = "7 r1c1 r1c2\n14 r2c1 r3c1";
    let first = json!({"cells": ["R1C1", "R1C2"], "value": "7"});
    let second = json!({"cells": ["R2C1", "R3C1"], "value": 14});
    let link = lz_str::compress_to_base64(&fpuzzles(json!({"cage": [first, second]})).to_string());
    vec![
        format!("{grid}\n\nCages:\n{list}"),
        format!("{list}\n\n{grid}"),
        format!("{PUZZLE}\n{list}"),
        format!("{WIKI}{PUZZLE}\n{list}"),
        format!("[Puzzle]\n{grid}\n[Cages]\n{list}"),
        format!("{grid}\nCage 1: 7 R1C1, R1C2\nCage 2: 14 R2C1, R3C1"),
        format!("{grid}\nr1c1 + r1c2 = 7\nr23c1 = 14"),
        format!("{grid}\n7: r1c12; 14: r2c1r3c1 # the last"),
        format!("{}\n{}", rows(PUZZLE, ",", "").join("\n"), list.replace(' ', ",")),
        fpuzzles(json!({"killercage": [first], "cage": [first, second]})).to_string(),
        format!("https://sudokupad.app/fpuzzles{}\n{}\n{}", &link[..50], &link[50..link.len() - 9], &link[link.len() - 9..]),
        ipuz(json!({"cages": [{"cells": [[1, 1], [2, 1]], "value": 7}, {"rect": [1, 2, 1, 3], "value": 14}]})).to_string(),
        json!({"board": PUZZLE, "cages": [{"sum": 7, "cells": [0, 1]}, {"sum": 14, "cells": [9, 18]}]}).to_string(),
    ]
}

/// Each states a rule, with the words that Ninefold has for it.
pub(super) fn variants() -> Vec<(String, &'static str)> {
    let diagonal: Vec<_> = (1..=9).map(|n| [n, n]).collect();
    let rows_as_regions = join((0..81).map(|cell| format!("=0J{}", cell / 9)), "");
    vec![
        (
            fpuzzles(json!({"antiknight": true})).to_string(),
            "the anti-knight rule",
        ),
        (
            fpuzzles(json!({"diagonal+": true})).to_string(),
            "diagonals",
        ),
        (
            sudokupad(json!({"metaData": {"antiking": true}})).to_string(),
            "the anti-king rule",
        ),
        (
            sudokupad(json!({"cages": [{"value": "antiknight: true"}]})).to_string(),
            "the anti-knight rule",
        ),
        (
            ipuz(json!({"zones": [{"cells": diagonal}]})).to_string(),
            "diagonals",
        ),
        (
            ipuz(json!({"zones": [{"rect": [2, 2, 4, 4]}]})).to_string(),
            "extra regions",
        ),
        (format!("3x3:d:k:{}", "0:".repeat(81)), "diagonals"),
        (format!("SumoCueV1{rows_as_regions}"), "jigsaw regions"),
        ("3x3x:zzzc".into(), "diagonals"),
        (
            format!("https://sudokupad.app/scf{}*x.", packed()),
            "diagonals",
        ),
        (format!("scf{}*tA title*w", packed()), "extra regions"),
        (format!("9j:zzzc,zzv{}", "_".repeat(72)), "jigsaw regions"),
        (
            format!("sudokuwiki.org/sudokux.aspx?bd={PUZZLE}"),
            "diagonals",
        ),
    ]
}

/// Each cell of the solution with the next digit up as a second candidate.
pub(super) fn candidates_only() -> String {
    let pair = |digit: &u32| format!("{digit}{}", digit % 9 + 1);
    join(
        numbers(SOLUTION)
            .iter()
            .map(|row| join(row.iter().map(pair), " ")),
        "\n",
    )
}

pub(super) fn plus_line() -> String {
    format!("+1+6{}:717 317", &PUZZLE[2..])
}
