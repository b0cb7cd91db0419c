//! Fills a lesson's words from its picture, so that the two cannot disagree.
//!
//! | In the text | Becomes |
//! |---|---|
//! | `{digits}`, `{removed}` | The pattern's digits, and those that it places or removes |
//! | `{houses}`, `{cells}`, `{targets}` | Its houses, its cells, and the cells that it acts on |
//! | `{cage}`, `{sum}` | Its first cage, and its first sum as an equation |
//! | `{red}`, `{blue}`, `{purple}` | The pattern's cells in that color |
//! | `{red digits}`, `{blue digits}` | What those cells can be |

use crate::grid::{Cells, words};
use crate::step::{Frame, Role, Step};

/// `None` if the words ask for something that the step does not have.
pub(super) fn caption(template: &str, step: &Step, picture: &Frame) -> Option<String> {
    let mut text = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}')?;
        text += before;
        text += &words_for(name, step, picture).filter(|words| !words.is_empty())?;
        rest = after;
    }
    Some(text + rest)
}

/// The words for the placeholder `name`.
fn words_for(name: &str, step: &Step, picture: &Frame) -> Option<String> {
    let position = &step.position;
    let premises = step.premises_by_kind();
    let settled = step.effect.settled();
    let houses = premises.houses | step.rule_of_45_houses();
    let colored = |role| painted(step.candidates().cells(), role, picture);
    let name_cells = |cells: Cells| cued(cells.to_string(), cells, picture);
    let choices = |role| words::or(position.digits_in(colored(role)));
    Some(match name {
        "digits" => premises.digits(position).to_string(),
        "removed" => settled.digits().to_string(),
        "houses" => cued(houses.to_string(), position.cells(houses), picture),
        "cells" if premises.cells.is_empty() => name_cells(step.candidates().cells()),
        "cells" => name_cells(premises.cells),
        "targets" if step.effect.place.is_some() => name_cells(settled.cells()),
        "targets" => settled.cells().to_string(),
        "cage" => {
            let cage = premises.first_cage(position)?;
            cued(cage.to_string(), cage.cells, picture)
        }
        "sum" => premises.first_open_sum(position)?.to_string(),
        "red" => name_cells(colored(Role::Base)),
        "blue" => name_cells(colored(Role::Focus)),
        "purple" => name_cells(colored(Role::Fin)),
        "red digits" => choices(Role::Base),
        "blue digits" => choices(Role::Focus),
        _ => return None,
    })
}

/// Those of `cells` that the picture paints in `role`.
fn painted(cells: Cells, role: Role, picture: &Frame) -> Cells {
    cells.filter(|cell| picture.role_of_cell(cell) == Some(role))
}

/// `name` in the color that more than half of `cells` have, if there is such a color.
fn cued(name: String, cells: Cells, picture: &Frame) -> String {
    let is_majority = |&role: &Role| 2 * painted(cells, role, picture).len() > cells.len();
    match Role::ALL.into_iter().find(is_majority) {
        Some(role) => role.cue(name),
        None => name,
    }
}
