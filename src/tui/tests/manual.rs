//! The manual's tables come from the code. `UPDATE_DOCS=1 cargo test manual` rewrites them.

use std::fmt::Write;
use std::path::Path;

use crate::learn::topic::Topic;
use crate::technique::catalog;
use crate::text;
use crate::tui::action::ACTIONS;

const MARKER: &str = "<!-- The rest of this page is generated. -->\n";

fn check(page: &str, tables: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("docs")
        .join(page);
    let text = std::fs::read_to_string(&path).unwrap().replace('\r', "");
    let (head, old) = text.split_once(MARKER).unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, format!("{head}{MARKER}{tables}")).unwrap();
    } else {
        assert!(
            old == tables,
            "docs/{page} is out of date: run `UPDATE_DOCS=1 cargo test manual`"
        );
    }
}

#[test]
fn the_key_table_is_current() {
    let mut tables = String::new();
    for group in ACTIONS.chunk_by(|one, other| one.group == other.group) {
        write!(
            tables,
            "\n## {}\n\n| Keys | Action | Name in settings |\n|---|---|---|\n",
            group[0].heading()
        )
        .unwrap();
        for info in group {
            writeln!(
                tables,
                "| {} | {} | `{}` |",
                text::join(info.keys.split(' ').map(|key| format!("`{key}`")), " "),
                info.help(),
                info.id
            )
            .unwrap();
        }
    }
    check("keys.md", &tables);
}

#[test]
fn the_technique_table_is_current() {
    let mut tables = String::new();
    for family in catalog()
        .collect::<Vec<_>>()
        .chunk_by(|one, other| one.family == other.family)
    {
        write!(
            tables,
            "\n## {} (`{}`)\n\n| Technique | Id | Rating | What it is |\n|---|---|---|---|\n",
            family[0].family.title(),
            family[0].family()
        )
        .unwrap();
        for technique in family {
            let summary = Topic::Technique(technique).summary().unwrap();
            writeln!(
                tables,
                "| {} | `{}` | {} | {summary} |",
                technique.name(),
                technique.id,
                technique.rating
            )
            .unwrap();
        }
    }
    check("techniques.md", &tables);
}
