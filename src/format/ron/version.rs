//! Reads and writes files that start with `Name(version: 1, …)`.
//!
//! The version is read first and on its own, because a file from a newer Ninefold may have fields that would be errors
//! here.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::syntax;
use crate::format::error::{ParseError, ReadError};

/// A kind of file with a `version` field.
pub(crate) trait Versioned {
    /// The word before its first bracket.
    const NAME: &str;
    /// The version that this program writes, and the newest that it reads.
    const VERSION: u32;
}

/// Reads one value, which starts on `line` of its file.
pub(crate) fn read_versioned<T>(text: &str, line: usize) -> Result<T, ReadError>
where
    T: Versioned + DeserializeOwned,
{
    check_newest(VersionOnly::<T>::of(text))?;
    syntax::from_str(text, line)
}

/// Writes `Name(…)`, with each item on a line of its own down to `depth` levels of nesting.
pub(crate) fn write_versioned<T: Versioned + Serialize>(value: &T, depth: usize) -> String {
    format!("{}{}\n", T::NAME, syntax::to_string(value, depth))
}

/// The version of a `T`, whatever its other fields are.
pub(super) struct VersionOnly<T> {
    version: u32,
    kind: PhantomData<T>,
}

impl<T: Versioned> VersionOnly<T> {
    /// `None` unless the text is one `T` with a version.
    pub fn of(text: &str) -> Option<Self> {
        syntax::from_str(text, 1).ok()
    }
}

/// Refuses a file if any of its values is from a newer Ninefold.
pub(super) fn check_newest<T: Versioned>(
    headers: impl IntoIterator<Item = VersionOnly<T>>,
) -> Result<(), ReadError> {
    let newest = T::VERSION;
    match headers.into_iter().map(|header| header.version).max() {
        Some(version) if version > newest => {
            Err(ParseError::NewerVersion { version, newest }.at(None))
        }
        _ => Ok(()),
    }
}

// Not derived, because RON checks the name and a derive cannot take it from `T`.
impl<'de, T: Versioned> Deserialize<'de> for VersionOnly<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self {
            version: deserializer.deserialize_struct(T::NAME, &["version"], VersionVisitor)?,
            kind: PhantomData,
        })
    }
}

struct VersionVisitor;

impl<'de> Visitor<'de> for VersionVisitor {
    type Value = u32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("field-versioned").to_string())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<u32, A::Error> {
        #[derive(Deserialize)]
        struct Fields {
            version: u32,
        }
        Ok(Fields::deserialize(MapAccessDeserializer::new(map))?.version)
    }
}
