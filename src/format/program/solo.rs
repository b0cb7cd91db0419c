//! The game ids of Simon Tatham's Solo: `3x3k:givens,walls,sums`.

use crate::format::builder::{self, cage_with_one_sum};
use crate::format::error::{ParseError, Parsed, Part};
use crate::grid::{Cell, Cells, Digit, PerCell, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Clue, Setup};

/// How many characters of a part of the id are read. A valid id has far fewer.
const LONGEST_NUMBERS: usize = 1000;
const LONGEST_WALLS: usize = 200;

pub(crate) fn read(text: &str) -> Option<Parsed> {
    if !text.contains(['x', 'j']) {
        return None;
    }
    text.split_whitespace().find_map(game_id)
}

fn game_id(word: &str) -> Option<Parsed> {
    let (kind, body) = word.split_once([':', '#'])?;
    let (boxes, flags) = shape(kind)?;
    let size = builder::size(boxes.0 * boxes.1);
    // A heading such as `9x9:` may stand before plain digits.
    let is_packed = body.contains(|symbol: char| symbol.is_ascii_lowercase())
        && body.contains(|symbol: char| symbol.is_ascii_digit());
    if !flags.chars().all(|symbol| symbol.is_ascii_alphanumeric())
        || body.is_empty()
        || (size.is_err() && !is_packed)
    {
        return None;
    }
    Some(if word[kind.len()..].starts_with('#') {
        Err(ParseError::SoloSeed)
    } else {
        let body = body.trim_end_matches(['.', ',', ';', ')']);
        size.and_then(|size| puzzle(size, boxes, body, flags))
    })
}

/// The rows and columns of a box, as in `2x3`, and the flags after them. A jigsaw gives only its side: `6j`.
fn shape(kind: &str) -> Option<((usize, usize), &str)> {
    match *kind.as_bytes() {
        [rows @ b'2'..=b'5', b'x', columns @ b'2'..=b'5', ..] => {
            Some((((rows - b'0').into(), (columns - b'0').into()), &kind[3..]))
        }
        [side @ b'3'..=b'9', b'j', ..] => Some((((side - b'0').into(), 1), &kind[1..])),
        _ => None,
    }
}

fn puzzle(size: Size, (rows, columns): (usize, usize), body: &str, flags: &str) -> Parsed {
    let mut parts = body.split(',');
    let mut part = || parts.next().ok_or(ParseError::SoloTooFewParts);
    let givens = numbers(size, part()?)?;
    if givens
        .0
        .iter()
        .any(|&given| usize::from(given) > size.side())
    {
        return Err(ParseError::SoloGivenTooLarge(size));
    }
    let regions = if flags.contains('j') {
        enclosed_groups(size, part()?)?
    } else {
        // The boxes of `3x2` are taller than wide, unlike Ninefold's, so they are read as jigsaw regions.
        builder::parts(size, |cell| {
            (cell.row().number() / rows, cell.column().number() / columns)
        })
    };
    let mut setup = Setup {
        size,
        jigsaw: builder::jigsaw(size, regions)?,
        ..Setup::default()
    };
    if flags.contains('x') {
        setup.clues = Clue::diagonals(size).into();
    }
    if flags.contains('k') || (!flags.contains('j') && body.contains(',')) {
        let cages = enclosed_groups(size, part()?)?;
        let sums = numbers(size, part()?)?;
        let cage = |cells| cage_with_one_sum(cells, |cell| sums[cell]);
        setup.cages = cages.into_iter().map(cage).collect::<Parsed<_>>()?;
    }
    if parts.next().is_some() {
        return Err(ParseError::SoloTooManyParts);
    }
    Ok(Puzzle::classic(PerCell(givens.0.map(Digit::new))).with_rules(setup)?)
}

/// Numbers, with a letter for each run of empty cells.
fn numbers(size: Size, text: &str) -> Parsed<PerCell<u8>> {
    let mut numbers: Vec<u8> = Vec::new();
    let mut in_number = false;
    for symbol in text.chars().take(LONGEST_NUMBERS) {
        match (symbol, numbers.last_mut()) {
            ('0'..='9', Some(last)) if in_number => {
                *last = last.saturating_mul(10).saturating_add(symbol as u8 - b'0')
            }
            ('0'..='9', _) => numbers.push(symbol as u8 - b'0'),
            ('a'..='z', _) => numbers.extend(('a'..=symbol).map(|_| 0)),
            ('_', _) => {}
            _ => return Err(ParseError::StrayCharacter(Part::GameId, symbol)),
        }
        in_number = symbol.is_ascii_digit();
    }
    builder::check_count(Part::GameId, numbers.len(), size.cell_count())?;
    Ok(size.fill(numbers))
}

/// The groups of cells that the walls enclose.
fn enclosed_groups(size: Size, walls: &str) -> Parsed<Vec<Cells>> {
    let mut is_open = Vec::new();
    for symbol in walls.chars().take(LONGEST_WALLS) {
        match symbol {
            '_' => {}
            'a'..='z' => is_open.extend(('a'..=symbol.min('y')).map(|_| true)),
            _ => return Err(ParseError::StrayCharacter(Part::GameId, symbol)),
        }
        // A letter stands for a run of open edges and then a wall, except that `z` has no wall.
        if symbol != 'z' {
            is_open.push(false);
        }
    }
    let edges = edges(size);
    // The last run ends in a wall too.
    if is_open.len() != edges.len() + 1 {
        return Err(ParseError::SoloWalls);
    }

    let mut group_of = PerCell::from_fn(|cell| cell);
    for (cells, is_open) in edges.into_iter().zip(is_open) {
        if is_open {
            let [one, other] = cells.map(|cell| group_of[cell]);
            group_of.0 = group_of
                .0
                .map(|group| if group == other { one } else { group });
        }
    }
    Ok(builder::parts(size, |cell| group_of[cell]))
}

/// The pairs of neighbors: those within each row, then those within each column.
fn edges(size: Size) -> Vec<[Cell; 2]> {
    let side = size.side();
    let places = (0..side).flat_map(|line| (1..side).map(move |n| (line, [n - 1, n])));
    let in_rows = places
        .clone()
        .map(|(row, columns)| columns.map(|column| Cell::at(row, column)));
    let in_columns = places.map(|(column, rows)| rows.map(|row| Cell::at(row, column)));
    in_rows.chain(in_columns).collect()
}
