//! Ninefold's dialect of RON, which needs no `Some(…)`, and its errors as sentences.

use std::fmt::Display;
use std::sync::LazyLock;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::format::error::ReadError;
use crate::format::limit;

static OPTIONS: LazyLock<ron::Options> = LazyLock::new(|| {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(limit::NESTING * 3)
});

/// Reads any of Ninefold's RON, which starts on `line` of its file.
pub(crate) fn from_str<T: DeserializeOwned>(text: &str, line: usize) -> Result<T, ReadError> {
    OPTIONS.from_str(text).map_err(|error| {
        ReadError::new(
            line + error.span.end.line.saturating_sub(1),
            lowercase(error.code),
        )
    })
}

fn lowercase(cause: impl Display) -> String {
    let cause = cause.to_string();
    cause
        .chars()
        .take(1)
        .flat_map(char::to_lowercase)
        .chain(cause.chars().skip(1))
        .collect()
}

/// Writes a line for each item, down to `depth`.
pub(super) fn to_string(value: &impl Serialize, depth: usize) -> String {
    let style = PrettyConfig::new().depth_limit(depth).new_line("\n");
    OPTIONS.to_string_pretty(value, style).unwrap_or_default()
}
