//! Documents from the command line: PDF, SVG and HTML.

mod common;

use std::process::{Command, Output};

use common::{PROGRAM, puzzle};
use quick_xml::events::Event;
use serde_json::{Value, json};

const NASTY_TITLE: &str = "</title><script>a & \"b\"</script>";

fn run(arguments: &[&str]) -> Output {
    Command::new(PROGRAM).args(arguments).output().unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn out(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout)
}

fn titled(name: &str) -> String {
    let mut object: Value =
        serde_json::from_str(&out(&["convert", &puzzle(name), "--to", "json"])).unwrap();
    object["title"] = json!(NASTY_TITLE);
    object["author"] = json!(NASTY_TITLE);
    object.to_string()
}

/// Panics unless every tag is closed in order.
fn roots(xml: &str) -> usize {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut depth = 0;
    let mut roots = 0;
    loop {
        match reader.read_event().unwrap() {
            Event::Start(_) => {
                roots += usize::from(depth == 0);
                depth += 1;
            }
            Event::End(_) => depth -= 1,
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(depth, 0);
    roots
}

#[test]
fn several_puzzles_make_one_document() {
    let seven = ["generate", "--seed", "1", "--count", "7", "--to"];
    let svg = out(&[&seven[..], &["svg"]].concat());
    assert_eq!(roots(&svg), 1);
    assert!(svg.contains(">7. Sudoku<") && svg.contains(">2 of 2<"));

    let flags = ["pdf", "--per-page", "2", "--paper", "Letter", "--solutions"];
    let pdf = out(&[&seven[..], &flags].concat());
    assert!(pdf.starts_with("%PDF-") && pdf.trim_end().ends_with("%%EOF"));
    assert_eq!(pdf.matches("%PDF-").count(), 1);
    assert_eq!(pdf.matches("/MediaBox [0 0 612 792]").count(), 4 + 2);
    assert_eq!(pdf, out(&[&seven[..], &flags, &["--jobs", "1"]].concat()));
}

#[test]
fn a_bad_puzzle_is_reported_and_the_rest_are_printed() {
    let output = run(&[
        "convert",
        "--json",
        "missing.txt",
        &puzzle("killer.txt"),
        "--to",
        "svg",
    ]);
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains("missing.txt"));
    assert!(output.stdout.starts_with(b"<svg"));
    assert!(
        run(&["convert", "missing.txt", "--to", "pdf"])
            .stdout
            .is_empty()
    );
}

#[test]
fn output_goes_to_a_file_if_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.pdf");
    let print = ["convert", &puzzle("variants.jsonl"), "--to", "pdf", "-o"];
    assert_eq!(out(&[&print[..], &[file.to_str().unwrap()]].concat()), "");
    assert!(std::fs::read(&file).unwrap().starts_with(b"%PDF-"));

    let failed = run(&[&print[..], &[folder.path().to_str().unwrap()]].concat());
    assert_eq!(failed.status.code(), Some(2));
    assert!(text(&failed.stderr).contains("cannot write"));
}

#[test]
fn flags_that_would_do_nothing_are_refused() {
    let refusal = |arguments: &[&str]| {
        let output = run(arguments);
        assert_eq!(output.status.code(), Some(2));
        text(&output.stderr)
    };
    assert!(refusal(&["generate", "--solutions"]).contains("--solutions needs --to pdf"));
    assert!(refusal(&["convert", "--to", "line", "--marks"]).contains("--marks needs"));
    assert!(refusal(&["generate", "--to", "pdf", "--per-page", "3"]).contains("1, 2, 4, 6"));
    assert!(refusal(&["explain", "--json", "--to", "html"]).contains("either"));
}

#[cfg(unix)]
#[test]
fn a_pdf_is_kept_off_a_terminal() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = common::Terminal::ninefold(home.path(), &["generate", "--to", "pdf"]);
    terminal.sees("a terminal cannot show a PDF");
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 2);
}

#[test]
fn titles_stay_text() {
    let puzzle = titled("classic.txt");
    for call in [
        ["convert", &puzzle, "--to", "svg"],
        ["explain", &puzzle, "--to", "html"],
    ] {
        let document = out(&call);
        assert!(!document.contains("<script") && document.contains("&lt;script&gt;a &amp;"));
    }
}

#[test]
fn a_walkthrough_is_one_page_with_a_picture_for_each_step() {
    let killer = puzzle("killer.txt");
    for route in [&["explain", &killer][..], &["explain", "--plan", &killer]] {
        let report: Value = serde_json::from_str(&out(&[route, &["--json"]].concat())).unwrap();
        let page = out(&[route, &["--to", "html"]].concat());
        let sections: Vec<_> = page.split("<section>").skip(1).collect();
        assert_eq!(sections.len(), report["steps"].as_array().unwrap().len());
        for section in sections {
            let (own, _) = section.split_once("</section>").unwrap();
            assert!(own.contains("<svg") && own.contains("<span class="));
        }
        let (_, body) = page.split_once("</head>").unwrap();
        assert_eq!(roots(&format!("<html>{}", body.replace(" open>", ">"))), 1);
        assert!(
            !["src=", "href=", "url(", "<script"]
                .iter()
                .any(|link| page.replace("url(data:", "").contains(link))
        );
    }
}

#[test]
fn a_walkthrough_says_why_it_has_no_steps() {
    let output = run(&["explain", &format!("11{}", ".".repeat(79)), "--to", "html"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stdout).contains("The puzzle has no solution"));
    assert!(text(&output.stderr).contains("no solution"));
}
