//! Calls the `ron` crate with Ninefold's options: an optional field needs no `Some(…)`, and nesting is limited.

use std::sync::LazyLock;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::format::error::{ParseError, ReadError};
use crate::format::limit;

static OPTIONS: LazyLock<ron::Options> = LazyLock::new(|| {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(limit::NESTING * 3)
});

/// Reads any of Ninefold's RON, which starts on `line` of its file.
pub(crate) fn from_str<T: DeserializeOwned>(text: &str, line: usize) -> Result<T, ReadError> {
    OPTIONS.from_str(text).map_err(|error| {
        let mut message = error.code.to_string();
        if let Some(first) = message.get_mut(..1) {
            first.make_ascii_lowercase();
        }
        ParseError::External(message.into()).at(line + error.span.end.line.saturating_sub(1))
    })
}

/// Puts each item on a line of its own, down to `depth` levels of nesting.
pub(super) fn to_string(value: &impl Serialize, depth: usize) -> String {
    let style = PrettyConfig::new().depth_limit(depth).new_line("\n");
    OPTIONS.to_string_pretty(value, style).unwrap_or_default()
}
