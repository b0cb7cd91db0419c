//! Expands the `~` in a path that a person typed.

use std::path::{PathBuf, is_separator};

/// The path that is meant, if it starts with a `~` for the home folder.
pub(crate) fn from_home(typed: &str) -> Option<PathBuf> {
    let rest = typed.strip_prefix('~')?;
    if !rest.is_empty() && !rest.starts_with(is_separator) {
        return None;
    }
    Some(std::env::home_dir()?.join(rest.trim_start_matches(is_separator)))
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
}
