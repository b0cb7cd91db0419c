//! The path that a person means by what they typed, or dropped on the window.

use std::path::{PathBuf, is_separator};

use percent_encoding::percent_decode_str;

/// The path that is meant, if it starts with a `~` for the home folder.
pub(crate) fn from_home(typed: &str) -> Option<PathBuf> {
    let rest = typed.strip_prefix('~')?;
    if !rest.is_empty() && !rest.starts_with(is_separator) {
        return None;
    }
    Some(std::env::home_dir()?.join(rest.trim_start_matches(is_separator)))
}

/// The file that a terminal names when it is dropped there: in quotes, with a shell's escapes, or as a `file:` link.
pub(crate) fn dropped_file(text: &str) -> Option<PathBuf> {
    let text = text.trim();
    let as_link = text
        .strip_prefix("file://")
        .map(|path| percent_decode_str(path).decode_utf8_lossy().into_owned());
    let as_shell_word = shlex::split(text)
        .filter(|words| words.len() == 1)
        .into_iter()
        .flatten();
    let names = as_shell_word
        .chain([text.trim_matches('"').to_owned()])
        .chain(as_link);
    let paths = names.map(|name| from_home(&name).unwrap_or_else(|| name.into()));
    let is_path = |path: &PathBuf| path.is_absolute() && !text.contains('\n');
    paths.filter(is_path).min_by_key(|path| !path.exists())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lone_tilde_is_the_home_folder() {
        let home = std::env::home_dir().unwrap();
        assert_eq!(from_home("~/today.txt"), Some(home.join("today.txt")));
        assert_eq!(from_home("~"), Some(home));
        assert_eq!(from_home("~today.txt"), None);
    }

    #[test]
    #[cfg(unix)]
    fn a_dropped_file_is_found_however_the_terminal_writes_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Ann's photo.jpg");
        std::fs::write(&path, "").unwrap();
        let folder = folder.path().display();
        for text in [
            format!("{folder}/Ann's photo.jpg\n"),
            format!("\"{folder}/Ann's photo.jpg\""),
            format!(r"'{folder}/Ann'\''s photo.jpg' "),
            format!(r"{folder}/Ann\'s\ photo.jpg "),
            format!("file://{folder}/Ann's%20photo.jpg"),
        ] {
            assert_eq!(dropped_file(&text).as_ref(), Some(&path), "{text}");
        }
        assert_eq!(dropped_file("photo.jpg"), None);
    }
}
