//! What a hint shows first when the board is wrong: the mistake, and the ways to be rid of it.

use crate::game::Game;
use crate::grid::{Candidate, Cells, Values};
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::context::{Messages, Session};
use crate::tui::keymap::Keymap;
use crate::tui::nav::{Destination, Nav};
use crate::tui::offer::Offer;
use crate::tui::page::TextPage;

pub(crate) struct Mistake {
    what: Text,
    solution: Values,
    /// How many moves ago it was made. `None` if the game came with it, or it was typed into the editor.
    moves: Option<usize>,
}

impl Mistake {
    pub fn find(session: &Session, solution: Values) -> Option<Self> {
        let wrong = session.game.wrong_digits(&solution);
        let what = match wrong.len() {
            0 | 1 => session.position().first_error(&solution)?,
            _ => tr!("mistake-digits", wrong),
        };
        let moves = session.game.moves_since_correct(&solution);
        Some(Self {
            what,
            solution,
            moves: moves.filter(|_| !session.game.is_as_typed()),
        })
    }

    /// Empty if the mistake is only in the marks.
    pub fn cells(&self, game: &Game) -> Cells {
        game.wrong_digits(&self.solution)
    }

    pub fn describe(&self, page: &mut TextPage, keymap: &Keymap) {
        let what = self.what.clone().into_sentence();
        page.heading(tr!("mistake-title")).gap();
        page.styled(what, page.theme.error).gap();

        if let Some(moves) = self.moves {
            let key = keymap.label(Action::Confirm);

            page.say(tr!("mistake-rewind", key, moves)).gap();
        }
        let key = keymap.label(self.take_out());
        page.say(tr!("mistake-take-out", key));
    }

    /// The action that removes only what is wrong: Erase if Enter rewinds, and otherwise Enter.
    fn take_out(&self) -> Action {
        self.moves.map_or(Action::Confirm, |_| Action::Erase)
    }

    pub fn offers(&self, game: &Game) -> Vec<Offer> {
        let mut offers = Vec::from_iter(self.moves.map(|_| (Action::Confirm, tr!("key-rewind"))));
        offers.extend([
            (self.take_out(), tr!("key-take-out")),
            (Action::Erase, Text::EMPTY),
        ]);
        if !self.cells(game).is_empty() {
            offers.push((Action::WhyNot, tr!("key-why")));
        }
        offers.push((Action::Back, tr!("key-close")));
        offers
    }

    pub fn act(&self, action: Action, session: &mut Session, messages: &mut Messages) -> Nav {
        match (action, self.moves) {
            (Action::Confirm, Some(moves)) => {
                for _ in 0..moves {
                    session.edit().undo();
                }
                messages.say(tr!("mistake-rewound", moves));
            }
            (Action::Erase | Action::Confirm, _) => {
                session.edit().correct(&self.solution);
            }
            (Action::WhyNot, _) => {
                let is_wrong =
                    |placed: &Candidate| self.solution[placed.cell] != Some(placed.digit);
                if let Some(wrong) = session.game.values().placements().find(is_wrong) {
                    return Nav::back_then(Nav::Go(Destination::WhyNot(wrong)));
                }
            }
            _ => {}
        }
        Nav::Back
    }
}
