//! Fills a lesson's words from its picture, so that the two cannot disagree.
//!
//! | In the text | Becomes |
//! |---|---|
//! | `{digits}`, `{removed}` | The pattern's digits, and those that it places or removes |
//! | `{houses}`, `{cells}`, `{targets}` | Its houses, its cells, and the cells that it acts on |
//! | `{cage}`, `{sum}` | Its first cage, and its first sum as an equation |
//! | `{red}`, `{blue}`, `{purple}` | The pattern's cells in that color |
//! | `{red digits}`, `{blue digits}` | What those cells can be |

use super::location::Premises;
use crate::grid::{Cells, words};
use crate::step::{Frame, Role, Step};

/// `None` if the words ask for something that the step does not have.
pub(super) fn caption(template: &str, step: &Step, picture: &Frame) -> Option<String> {
    let scene = CaptionContext {
        step,
        premises: Premises::of(step),
        picture,
    };
    let mut text = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}')?;
        text += before;
        text += &scene.words_for(name).filter(|words| !words.is_empty())?;
        rest = after;
    }
    Some(text + rest)
}

struct CaptionContext<'a> {
    step: &'a Step,
    premises: Premises,
    picture: &'a Frame,
}

impl CaptionContext<'_> {
    fn words_for(&self, name: &str) -> Option<String> {
        let Self { step, premises, .. } = self;
        let position = &step.position;
        let settled = step.effect.settled();
        let houses = premises.houses | premises.region;
        let name_cells = |cells: Cells| self.cued(cells.to_string(), cells);
        let choices = |role| words::or(position.digits_in(self.colored(role)));
        Some(match name {
            "digits" => premises.digits(position).to_string(),
            "removed" => settled.digits().to_string(),
            "houses" => self.cued(houses.to_string(), position.cells(houses)),
            "cells" => name_cells(premises.cells_at_work()),
            "targets" if step.effect.place.is_some() => name_cells(settled.cells()),
            "targets" => settled.cells().to_string(),
            "cage" => {
                let cage = position
                    .rules()
                    .cage_of(premises.sums.first()?.cells.first()?)?;
                self.cued(cage.to_string(), cage.cells)
            }

            "sum" => premises
                .sums
                .first()?
                .open_part(position.values())
                .to_string(),
            "red" => name_cells(self.colored(Role::Base)),
            "blue" => name_cells(self.colored(Role::Focus)),
            "purple" => name_cells(self.colored(Role::Fin)),
            "red digits" => choices(Role::Base),
            "blue digits" => choices(Role::Focus),
            _ => return None,
        })
    }

    fn colored(&self, role: Role) -> Cells {
        self.premises
            .options
            .cells()
            .filter(|cell| self.picture.role_of_cell(cell) == Some(role))
    }

    /// With the color that most of the cells have, if most have one.
    fn cued(&self, name: String, cells: Cells) -> String {
        let share = |role| {
            cells
                .filter(|cell| self.picture.role_of_cell(cell) == Some(role))
                .len()
        };
        match Role::ALL
            .into_iter()
            .find(|&role| 2 * share(role) > cells.len())
        {
            Some(role) => role.cue(name),
            None => name,
        }
    }
}
