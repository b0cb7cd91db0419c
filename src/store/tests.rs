use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::*;
use crate::format::ron::{self, Versioned};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Score {
    version: u32,
    points: u32,
}

impl Versioned for Score {
    const NAME: &str = "Score";
    const VERSION: u32 = 2;
}

impl Stored for Score {
    fn from_text(text: &str) -> Result<Self, ReadError> {
        ron::read_versioned(text, 1)
    }

    fn written(&self) -> String {
        ron::write_versioned(self, ron::LIST_DEPTH)
    }
}

fn file_of(text: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("score.ron");
    fs::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn what_is_written_in_a_new_folder_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/score.ron");
    assert_eq!(read::<Score>(&path), Ok(None));
    let score = Score {
        version: Score::VERSION,
        points: 7,
    };
    write(&path, &score).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "Score(\n    version: 2,\n    points: 7,\n)\n"
    );
    assert_eq!(read(&path), Ok(Some(score)));
}

#[test]
fn an_older_file_opens() {
    let (_folder, path) = file_of("Score(version: 1, points: 7)");
    assert_eq!(read_or_set_aside::<Score>(&path).unwrap().points, 7);
}

#[test]
fn a_newer_file_is_left_alone_whatever_its_fields() {
    for text in [
        "Score(version: 3, points: 7)",
        "Score(stars: [Gold(2)], version: 3)",
        "(version: 3)",
    ] {
        let (_folder, path) = file_of(text);
        let error = read_or_set_aside::<Score>(&path).unwrap_err();
        assert!(
            error
                .to_string()
                .contains("version 3, and this program reads up to 2")
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_damaged_file_is_moved_only_on_request_and_never_over_another() {
    let (_folder, path) = file_of("");
    let texts = ["Score(version: 2, poi", "Other(version: 3)"];
    for text in texts {
        fs::write(&path, text).unwrap();
        assert!(read::<Score>(&path).is_err());
        assert!(path.exists());
        let error = read_or_set_aside::<Score>(&path).unwrap_err();
        assert!(error.to_string().contains("kept as score.damaged-"));
        assert!(!path.exists());
    }
    let kept =
        ["damaged-1", "damaged-2"].map(|end| fs::read_to_string(path.with_extension(end)).unwrap());
    assert_eq!(kept, texts);
}

#[test]
fn what_cannot_be_read_is_not_taken_for_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("score.ron");
    fs::create_dir(&path).unwrap();
    assert!(read_or_set_aside::<Score>(&path).is_err());
    assert!(path.exists());
}

#[test]
fn only_a_higher_version_counts_as_newer() {
    let is_newer = |text| Score::from_text(text).unwrap_err().is_from_newer_version();
    assert!(is_newer("Score(version: 3)"));
    assert!(!is_newer("Score(version: 2)"));
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_keeps_the_link() {
    let (folder, path) = file_of("old");
    let link = folder.path().join("link.ron");
    std::os::unix::fs::symlink(&path, &link).unwrap();
    replace(&link, "new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
}

#[test]
fn a_chosen_file_that_holds_puzzles_is_replaced_only_by_its_own_kind() {
    let line = format!("5{}\n", ".".repeat(80));
    let page = format!("<!DOCTYPE html>\n<pre>{line}</pre>");
    let damaged = &line[..75];
    for (old, new, is_replaced) in [
        (&line[..], "%PDF-1.7", false),
        (&line, "Puzzle(version: 3)", false),
        (damaged, "<svg>", false),
        ("Puzzle(version: 3)", "%PDF-1.7", false),
        (&line, &line.replace('5', "6"), true),
        (&page, "<!DOCTYPE html>", true),
        ("Milk and eggs", "%PDF-1.7", true),
    ] {
        let (_folder, path) = file_of(old);
        assert_eq!(
            replace_unless_puzzles(&path, new.as_bytes()).is_ok(),
            is_replaced,
            "{old}"
        );
        let kept = if is_replaced { new } else { old };
        assert_eq!(fs::read_to_string(&path).unwrap(), kept);
    }
}

#[test]
fn a_read_only_file_is_left_alone() {
    let (_folder, path) = file_of("old");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(replace(&path, "new").is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}

#[test]
fn the_file_written_last_comes_first_though_the_clock_was_set_back() {
    let (folder, older) = file_of("");
    let older_file = fs::File::options().write(true).open(&older).unwrap();
    older_file
        .set_modified(SystemTime::now() + 1000 * LONGEST_WRITE)
        .unwrap();
    drop(older_file);
    let folders = [folder.path().to_owned()];
    let newer = folder.path().join("newer.ron");
    let score = Score::from_text("Score(version: 2, points: 1)").unwrap();
    for path in [&newer, &older, &newer] {
        write_as_latest(path, &score, &folders).unwrap();
        assert_eq!(latest_first(&folders)[0], *path);
    }
}

#[test]
fn only_old_temporary_files_are_swept() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games");
    fs::create_dir(&games).unwrap();
    let names = [
        ".a-1.ron.Xy12zQ",
        "a-1.ron",
        ".notes.ron.bak",
        "a.ron.backup",
    ];
    for name in names {
        fs::write(games.join(name), "").unwrap();
    }
    let left = || names.map(|name| games.join(name).exists());
    remove_temporary_files(folder.path(), SystemTime::now());
    assert_eq!(left(), [true; 4]);
    remove_temporary_files(folder.path(), SystemTime::now() + 2 * LONGEST_WRITE);
    assert_eq!(left(), [false, true, true, true]);
}
