//! Which language the real program speaks, and what stays the same in all.

mod common;

use std::process::Command;

use common::{PROGRAM, objects, puzzle, run};
use serde_json::Value;

/// Other systems do not take their language from the environment.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_follows_the_system_unless_told_otherwise() {
    let (home, classic) = (tempfile::tempdir().unwrap(), puzzle("classic.txt"));
    let start = |arguments: &[&str]| {
        let mut command = common::command(home.path(), &[&[PROGRAM], arguments].concat());
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
            command.env_remove(name);
        }
        command.env("LANG", "pt_BR.UTF-8");
        common::Terminal::start(command, common::size(80, 24))
    };
    start(&[&classic]).sees("? dica");
    start(&["hint", &classic]).sees("Coloque");
    start(&["--help"]).sees("Código de saída");
    start(&["hint", "--lang", "en", &classic]).sees("Place");
    start(&["--lang=en", &classic]).sees("? hint");

    let settings = home.path().join(".config/ninefold");
    std::fs::create_dir_all(&settings).unwrap();
    std::fs::write(settings.join("settings.ron"), r#"(language: "en")"#).unwrap();
    start(&["hint", &classic]).sees("Place");
    start(&["--lang", "pt", &classic]).sees("? dica");
}

#[test]
fn a_pipe_gets_english_whatever_the_locale() {
    let classic = puzzle("classic.txt");
    let mut command = Command::new(PROGRAM);
    let brazilian = command.args(["hint", &classic]).env("LANGUAGE", "pt_BR");
    let output = String::from_utf8(brazilian.output().unwrap().stdout).unwrap();
    assert!(output.contains("Place"), "{output}");
}

#[test]
fn in_json_only_prose_changes() {
    fn without_prose(value: &mut Value) {
        if let Some(object) = value.as_object_mut() {
            object.retain(|key, _| {
                !["text", "nudge", "opens", "name", "note"].contains(&key.as_str())
            });
            object.values_mut().for_each(without_prose);
        } else if let Some(items) = value.as_array_mut() {
            items.iter_mut().for_each(without_prose);
        }
    }
    for name in ["x-wing.json", "killer.txt", "mix.json"] {
        let [mut english, mut portuguese] = ["en", "pt"].map(|code| {
            Value::from(objects(
                &["explain", "--plan", "--lang", code, &puzzle(name)],
                "",
            ))
        });
        assert_ne!(english, portuguese);
        without_prose(&mut english);
        without_prose(&mut portuguese);
        assert_eq!(english, portuguese);
    }
}

#[test]
fn files_are_the_same_in_every_language() {
    for format in ["ron", "json", "sudokupad"] {
        let [english, portuguese] = ["en", "pt"].map(|code| {
            let variant = [
                "generate",
                "--variant",
                "thermo",
                "--size",
                "6",
                "--seed",
                "1",
            ];
            run(
                &[&variant[..], &["--to", format, "--lang", code]].concat(),
                "",
            )
            .out
        });
        assert!(!english.is_empty());
        assert_eq!(english, portuguese);
    }
}

#[test]
fn errors_are_in_the_language_too() {
    let error = |arguments: &[&str], input: &str| {
        let run = run(&[&["--lang", "pt"], arguments].concat(), input);
        assert_eq!(run.status, 2);
        run.err
    };
    assert_eq!(
        error(&["solve"], &"1".repeat(80)),
        "ninefold: entrada padrão, linha 1: o sudoku tem 80 células, e não 81\n"
    );
    assert_eq!(
        error(&["solve", "--depressa"], ""),
        "ninefold: não existe aqui a opção ou o argumento '--depressa'; veja `ninefold --help`\n"
    );
    assert!(
        run(&["solve", "--lang", "xx"], "")
            .err
            .contains("expected en or pt")
    );
}

#[test]
fn a_page_prints_accents() {
    let arguments = [
        "convert",
        &puzzle("classic.txt"),
        "--solutions",
        "--lang",
        "pt",
        "--to",
        "svg",
    ];
    assert!(run(&arguments, "").out.contains("Solução"));
}
