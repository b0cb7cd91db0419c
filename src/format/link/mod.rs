//! Links that hold a puzzle in their own text. Nothing is ever fetched.
//!
//! The *payload* of a link is the part that encodes the puzzle.

pub(super) mod lz_string;
pub(super) mod packed;
mod sudokuwiki;

use std::io::Read;

use super::content::ReadItem;
use super::error::{ParseError, Parsed};
use super::grid::{line, small_line};
use super::limit;
use super::program::{coach, fpuzzles, solo, sudokupad, unsupported};
use super::text::lines::Lines;
use super::text::symbols::{before, is_cell};
use crate::grid::Values;

/// What a link turned out to hold.
#[derive(PartialEq)]
pub(super) enum Link {
    Puzzle(Box<Parsed<ReadItem>>),
    /// It names a puzzle on a server, or holds one in a format that Ninefold cannot read.
    Unread(ParseError),
    /// It holds no puzzle, and may just be part of the text around one.
    Other,
}

impl Link {
    fn of(result: Parsed<impl Into<ReadItem>>) -> Self {
        Self::Puzzle(Box::new(result.map(Into::into)))
    }
}

/// Sites whose links are recognized even without `https://`.
const SITES: [&str; 11] = [
    "sudokupad.app/",
    "crackingthecryptic.com/",
    "f-puzzles.com/",
    "sudokuwiki.org/",
    "sudokuexchange.com/",
    "sudoku.coach/",
    "puzz.link/",
    "pzv.jp/",
    "sudocle.com/",
    "sudokumaker.app/",
    "lisudoku.xyz/",
];
/// A word that is longer than this is taken for a payload if it starts like one.
const LONGEST_WORD: usize = 60;
/// What a sentence or a list puts after a link.
const PUNCTUATION: [char; 9] = ['.', ',', ';', ':', '!', '?', '*', '\'', '|'];

/// Every link in `text`. The last may be wrapped over the lines ahead.
pub(super) fn read(text: &str, lines: &mut Lines<impl Read>) -> Vec<Link> {
    let addresses = addresses(text);
    let mut links: Vec<_> = addresses
        .iter()
        .map(|address| read_address(address))
        .collect();
    if let (Some(address), Some(link)) = (addresses.last(), links.last_mut())
        && text.ends_with(address)
        && is_broken(link)
        && let Some(whole) = join_wrapped(address, link, lines)
    {
        *link = whole;
    }
    // Markdown often gives a link twice, as its text and its target.
    links.dedup();
    links
}

/// The line without its payloads, whose random letters could look like the name of a rule.
pub(super) fn without_payloads(text: &str) -> String {
    let words: Vec<_> = text
        .split([' ', '&', '?'])
        .filter(|word| word.len() < LONGEST_WORD)
        .collect();
    words.join(" ")
}

fn is_broken(link: &Link) -> bool {
    match link {
        Link::Puzzle(item) => item.is_err(),
        Link::Unread(_) => true,
        Link::Other => false,
    }
}

/// The addresses in `text`, each from its host name on. An address may include spaces, which can stand for `+` in a
/// payload.
fn addresses(text: &str) -> Vec<&str> {
    if let Some(start) = text.find(coach::PREFIX) {
        return text[start..]
            .split(' ')
            .filter(|word| word.starts_with(coach::PREFIX))
            .collect();
    }
    if !text.contains('/') {
        return Vec::from_iter(is_payload(text).then_some(text));
    }
    let mut starts: Vec<_> = text
        .match_indices("://")
        .map(|(at, scheme)| at + scheme.len())
        .collect();
    if starts.is_empty() {
        let sites = SITES.iter().flat_map(|site| text.match_indices(site));
        starts.extend(sites.map(|(at, _)| at));
        starts.sort_unstable();
    }
    if starts.is_empty() && is_payload(text) {
        return vec![text];
    }
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let address = |(&start, end): (&usize, usize)| {
        let address = &text[start..end];
        let address = ["https://", "http://"]
            .iter()
            .find_map(|next| address.strip_suffix(next))
            .unwrap_or(address);
        address.split(['"', '<', '>', ']', '[', ')', '`']).next()
    };
    starts.iter().zip(ends).filter_map(address).collect()
}

/// Is the text a payload without the rest of its link? People copy those, and SudokuPad's server replies with one.
fn is_payload(text: &str) -> bool {
    if text.starts_with("scf") || text.starts_with("classic") {
        let board = before(text, &['*']);
        return board.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && sudokupad::read(text).is_some();
    }
    let starts = |kind: &&str| text.starts_with(kind);
    (["fpuz", "scl", "ctc", "N4Ig"].iter().any(starts) || sudokuwiki::is_packed(text))
        && text.len() > LONGEST_WORD
        && !text.contains(' ')
}

/// Joins a link that a mail program has wrapped. The lines ahead are consumed only if they make it whole.
fn join_wrapped(address: &str, broken: &Link, lines: &mut Lines<impl Read>) -> Option<Link> {
    let is_piece = |text: &str| {
        !text.is_empty()
            && !text.contains([':', ' '])
            && addresses(text).is_empty()
            && Values::parse(text).is_none()
    };
    let mut pieces: Vec<String> = Vec::new();
    let mut length = 0;
    // Every piece but the last is as long as the first.
    while pieces.last().map(String::len) >= pieces.first().map(String::len)
        && length < limit::WRAPPED_LINK
        && let Some(piece) = lines.peek(pieces.len()).map(|line| line.text.trim())
        && is_piece(piece)
    {
        length += piece.len();
        pieces.push(piece.to_owned());
    }
    // A compressed link that now expands is whole, even if its puzzle is then refused.
    let cut_short = Link::Puzzle(Box::new(Err(ParseError::DamagedLink)));
    let is_progress =
        |link: &Link| !is_broken(link) || (*broken == cut_short && *link != cut_short);
    // The last line may be the start of other text.
    let with_pieces = |count| format!("{address}{}", pieces[..count].concat());
    let joined = |count| (count, read_address(&with_pieces(count)));
    let tries = (1..=pieces.len()).rev().take(2).map(joined);
    let best = tries.min_by_key(|(_, link)| is_broken(link));
    let (count, link) = best.filter(|(_, link)| is_progress(link))?;
    lines.skip_lines(count);
    Some(link)
}

fn read_address(escaped: &str) -> Link {
    let address = unescape(escaped);
    if let Some(code) = address.strip_prefix(coach::PREFIX) {
        return Link::of(coach::read(code));
    }
    if sudokuwiki::is_packed(&address) {
        return read_board(Some(&address), |board| sudokuwiki::read("", board));
    }
    // JSON that is compressed by lz-string always starts like this.
    if address.starts_with("N4Ig") {
        let as_own = || sudokupad::read(&format!("scl{address}"))?.ok();
        let item = fpuzzles::read(&address).or_else(|error| as_own().ok_or(error));
        return Link::of(item);
    }
    if is_payload(&address) {
        return read_sudokupad_id(&address);
    }
    let (host, path) = address.split_once('/').unwrap_or((&address, ""));
    let host = host.to_ascii_lowercase();
    let query = |key: &str| value_of(key, path);
    let is_sudocle = host.contains("sudocle") || path.starts_with("sudocle");

    if host.ends_with("f-puzzles.com") {
        match (query("load"), query("id")) {
            (Some(payload), _) => Link::of(fpuzzles::read(payload)),
            (_, Some(id)) if !first_word(id).is_empty() => Link::Unread(ParseError::OnServer),
            _ => Link::Other,
        }
    } else if host.contains("sudokupad") || host.ends_with("crackingthecryptic.com") || is_sudocle {
        // A title in the id may hold an escaped `?` or `&`, so the id is cut out first.
        let (_, path) = escaped.split_once('/').unwrap_or_default();
        let page = before(path, &['?', '#']);
        let folders = ["sudoku/", "sudocle/", "api/puzzle/"];
        let in_folder = folders.iter().find_map(|folder| page.strip_prefix(folder));
        let id = value_of("puzzleid", path).or(in_folder).unwrap_or(page);
        read_sudokupad_id(&unescape(id))
    } else if host.ends_with("sudokuwiki.org") {
        let page = first_word(path).to_ascii_lowercase();
        read_board(query("bd"), |board| sudokuwiki::read(&page, board))
    } else if host.ends_with("sudokuexchange.com") {
        read_board(query("s"), packed::sudoku_exchange)
    } else if host.ends_with("puzz.link") || host.ends_with("pzv.jp") || path.contains("p?sudoku/")
    {
        let query = path.split_once('?').map(|(_, query)| query);
        read_board(query, packed::puzz_link)
    } else if let Some((_, id)) = first_word(path).split_once("solo.html#")
        && let Some(puzzle) = solo::read(id)
    {
        Link::of(puzzle)
    } else if let Some(board) = find_board(first_word(path)) {
        let read = |board: &str| line::read(board).pop().ok_or(ParseError::UnknownLink)?;
        read_board(Some(board), read)
    } else if let Some(puzzle) = small_line::read(first_word(&address)).into_iter().next() {
        Link::of(Ok(puzzle))
    } else if host.ends_with("sudoku.coach") && path.contains("/s/") {
        Link::Unread(ParseError::OnServer)
    } else {
        unsupported::link_error(first_word(&address)).map_or(Link::Other, Link::Unread)
    }
}

fn read_sudokupad_id(id: &str) -> Link {
    let name = first_word(id).trim_end_matches(PUNCTUATION);
    match sudokupad::read(id) {
        Some(item) => Link::of(item),
        None if name.is_empty() => Link::Other,
        None => Link::Unread(ParseError::OnSudokuPadServer(name.into())),
    }
}

fn unescape(text: &str) -> String {
    percent_encoding::percent_decode_str(text)
        .decode_utf8_lossy()
        .into_owned()
}

fn value_of<'a>(key: &str, path: &'a str) -> Option<&'a str> {
    path.split(['?', '&', '#', ';'])
        .find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

/// Many sites put the 81 cells in the address as they are.
fn find_board(path: &str) -> Option<&str> {
    let is_allowed = |symbol| is_cell(symbol) || PUNCTUATION.contains(&symbol);
    path.split(['/', '?', '&', '=', '#'])
        .find(|part| part.len() >= line::SHORTEST_DAMAGED && part.chars().all(is_allowed))
}

fn first_word(text: &str) -> &str {
    text.split(char::is_whitespace).next().unwrap_or_default()
}

/// Reads the first word of `text` with `read`. A dot at its end may be a blank or the end of a sentence, so punctuation
/// is removed only as far as needed.
fn read_board(text: Option<&str>, read: impl Fn(&str) -> Parsed) -> Link {
    const MOST_PUNCTUATION: usize = 3;
    let Some(text) = text.map(first_word) else {
        return Link::Other;
    };
    let versions = std::iter::successors(Some(text), |text| text.strip_suffix(PUNCTUATION));
    let mut shorter = versions.skip(1).take(MOST_PUNCTUATION);
    let puzzle = read(text).or_else(|error| shorter.find_map(|text| read(text).ok()).ok_or(error));
    Link::of(puzzle)
}
