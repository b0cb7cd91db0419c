//! The background of each cell, and the letters that stand in where backgrounds cannot show a region.

use ratatui::style::Color;

use super::marking::Marking;
use crate::drawing::Board;
use crate::grid::{Cell, Cells, PerCell};
use crate::rules::Clue;
use crate::rules::look::Graphic;
use crate::tui::theme::{ClueEmphasis, Theme, Tint};

fn is_shaded(marking: &Marking) -> bool {
    marking.look.graphic.is_area() || marking.look.graphic == Graphic::Twins
}

/// Gives each region of a jigsaw, or else each cage, a background that its neighbors do not have.
pub(super) fn tints(board: &Board, markings: &[Marking], theme: &Theme) -> PerCell<Option<Color>> {
    let groups: Vec<Cells> = match board.jigsaw {
        // Shaded areas would not show among these backgrounds.
        _ if markings.iter().any(is_shaded) => Vec::new(),
        Some(regions) => regions.to_vec(),
        None => board.cages.iter().map(|cage| cage.cells).collect(),
    };
    let mut tints: PerCell<Option<Color>> = PerCell::default();
    for (n, &group) in groups.iter().enumerate() {
        let near = group.neighbors();
        let is_free = |&tint: &Color| near.iter().all(|cell| tints[cell] != Some(tint));

        // Each starts from another tint, so that all of them get used.
        let choices = theme.cages.iter().copied().cycle().skip(n);
        let mut choices = choices.take(theme.cages.len()).peekable();
        let first = choices.peek().copied();
        let tint = choices.find(is_free).or(first);
        for cell in group {
            tints[cell] = tint;
        }
    }
    tints
}

/// The letters of the regions that hold `cell` and that shading or walls cannot make clear: regions in several pieces,
/// extra regions that touch, and clones.
pub(super) fn letters_of(board: &Board, cell: Cell) -> Vec<char> {
    // In ASCII, E and O are for even and odd cells.
    const LETTERS: &str = "ABCDFGHJKLMNPQRSTUWYZ";

    let extras: Vec<Cells> = board.extra_regions().map(Clue::span).collect();
    let is_unclear = |region: &Cells| {
        let touches = |other: &Cells| other != region && other.intersects(region.neighbors());
        !region.is_connected() || (extras.contains(region) && extras.iter().any(touches))
    };
    let regions = extras.iter().chain(board.jigsaw.into_iter().flatten());
    let lettered = regions.zip(LETTERS.chars().cycle());
    let regions = lettered.filter(|(region, _)| region.contains(cell) && is_unclear(region));
    let clones = board
        .clones()
        .filter(|(clone, _)| clone.cells.contains(&cell));
    let letters = regions.map(|(_, letter)| letter);
    letters.chain(clones.map(|(_, letter)| letter)).collect()
}

/// A cell's background when the cursor is not on it.
pub(super) fn paper(
    board: &Board,
    markings: &[Marking],
    cell: Cell,
    tint: Option<Color>,
    theme: &Theme,
) -> Color {
    let area = markings
        .iter()
        .find(|it| is_shaded(it) && it.cells.contains(&cell));
    let shaded = |paper, emphasis| match area {
        Some(area) => theme.tinted(paper, Tint::new(area.look, emphasis)),
        None => paper,
    };

    // Cage tints would pass for a hint's colors, so under a hint the walls alone show the cages.
    let hint = board.hint();
    if hint.is_none() && (board.conflicts | board.wrong).contains(cell) {
        theme.conflict
    } else if board.selection.contains(cell) {
        theme.selected
    } else if let Some(role) = hint.and_then(|frame| frame.role_of_cell(cell)) {
        theme.role(role).paper
    } else if let Some(paint) = board.paint(cell, None) {
        theme.paint(paint).paper
    } else if board.is_lit(cell) {
        theme.highlight.paper
    } else if hint.is_some() {
        shaded(theme.paper, ClueEmphasis::Faint)
    } else {
        shaded(tint.unwrap_or(theme.paper), ClueEmphasis::Usual)
    }
}
