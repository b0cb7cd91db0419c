//! Expands lz-string's Base64. The `lz-str` crate cannot stop at a limit, and a short link can expand to gigabytes.

use std::ops::Range;

use crate::format::error::{ParseError, Parsed};
use crate::format::limit;

pub(crate) fn expand(payload: &str) -> Parsed<String> {
    let sextet = |symbol: char| match symbol {
        ' ' => Some(62),
        '-' => Some(63),
        _ => ('A'..='Z')
            .chain('a'..='z')
            .chain('0'..='9')
            .chain(['+', '/'])
            .position(|known| known == symbol),
    };
    let mut bits = payload
        .chars()
        .map_while(sextet)
        .flat_map(|sextet| (0..6).rev().map(move |place| sextet >> place & 1));
    let mut take = |width: u32| {
        (0..width)
            .try_fold(0, |value, place| Some(value | bits.next()? << place))
            .ok_or(ParseError::DamagedLink)
    };
    // A phrase is a range of the output so far. Codes 0 to 2 are commands, and so have no phrase.
    let mut phrases = vec![0..0; 3];
    let mut out: Vec<u16> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = out.len();
        let width = if previous.is_none() {
            2
        } else {
            phrases.len().ilog2() + 1
        };
        match take(width)? {
            2 => return Ok(String::from_utf16_lossy(&out)),
            wide @ (0 | 1) => {
                out.push(take(8 << wide)? as u16);
                phrases.push(start..start + 1);
            }
            code if code < phrases.len() => out.extend_from_within(phrases[code].clone()),
            code => {
                let previous = previous
                    .clone()
                    .filter(|_| code == phrases.len())
                    .ok_or(ParseError::DamagedLink)?;
                out.extend_from_within(previous.clone());
                out.push(out[previous.start]);
            }
        }
        if out.len() > limit::LINK {
            return Err(ParseError::LinkTooLong);
        }
        if let Some(previous) = previous {
            phrases.push(previous.start..previous.end + 1);
        }
        previous = Some(start..out.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn expands_what_the_crate_compressed() {
        for text in ["a", "aaaaaaaaaa", "Größe 数独 🙂", &"abcabcabd".repeat(500)] {
            assert_eq!(
                expand(&lz_str::compress_to_base64(text)).as_deref(),
                Ok(text)
            );
        }
    }

    #[test]
    fn a_bomb_is_refused() {
        let bomb = lz_str::compress_to_base64(&"a".repeat(limit::LINK + 1));
        assert_eq!(expand(&bomb), Err(ParseError::LinkTooLong));
    }
}
