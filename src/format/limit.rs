//! Limits on the size of input. They are far above what real files need, and exceeding one is an error.

/// Bytes in a line.
pub const LINE: usize = 1 << 20;
/// Bytes in one RON, JSON or XML document.
pub const DOCUMENT: usize = 8 << 20;
/// Values in one JSON document.
pub const VALUES: usize = 200_000;
/// Levels of nested brackets or tags.
pub const NESTING: usize = 32;
/// Characters that a link expands to.
pub const LINK: usize = 1 << 18;
/// Characters in a setter's rules.
pub const RULES_TEXT: usize = 20_000;
/// Bytes in a killer code that is wrapped over several lines.
pub const WRAPPED_CODE: usize = 2000;
/// Bytes in a link that is wrapped over several lines.
pub const WRAPPED_LINK: usize = 1 << 15;
