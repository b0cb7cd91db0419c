//! The rules that the editor offers, and how each is switched on and off.

use crate::game::Draft;
use crate::grid::Size;
use crate::rules::{ChessMove, Clue, ClueKind, DisjointGroup, Negative, Setup};
use crate::text::{Noun, Text};

#[derive(Clone, PartialEq)]
pub(super) enum RuleEntry {
    Size,
    Jigsaw,
    /// A named set of clues that always lie in the same cells.
    Fixed(Text, Vec<Clue>),
    /// Clues that are drawn one by one.
    Drawn(ClueKind),
    /// A rule for the whole grid, by its id.
    Everywhere(&'static str),
}

impl RuleEntry {
    pub fn all(size: Size) -> Vec<Self> {
        let [falling, rising] = Clue::diagonals(size);
        let mut entries = vec![
            Self::Size,
            Self::Jigsaw,
            Self::Fixed(tr!("rule-list-falling"), vec![falling]),
            Self::Fixed(tr!("rule-list-rising"), vec![rising]),
        ];
        if size == Size::Nine {
            entries.push(Self::Fixed(tr!("variant-windoku"), Clue::windows(size)));
        }
        let drawn = ClueKind::ALL
            .into_iter()
            .filter(|&kind| kind != ClueKind::Diagonal);
        entries.extend(drawn.map(Self::Drawn));
        entries.extend(ChessMove::ALL.map(|rule| Self::Everywhere(rule.id())));
        entries.push(Self::Everywhere(DisjointGroup::ID));
        entries.extend(Negative::ALL.map(|rule| Self::Everywhere(rule.id())));
        entries
    }

    pub fn label(&self) -> Text {
        match self {
            Self::Size => tr!("rule-list-size"),
            Self::Jigsaw => tr!("variant-jigsaw"),
            Self::Fixed(name, _) => name.clone(),
            Self::Drawn(kind) => kind.noun().in_editor().capitalized(),
            Self::Everywhere(id) => Noun(id).as_variant().capitalized(),
        }
    }

    /// Shown beside the label: the size, the number of such clues, or a check mark.
    pub fn note(&self, setup: &Setup) -> String {
        match self {
            Self::Size => setup.size.to_string(),
            _ if !self.is_in(setup) => String::new(),
            Self::Drawn(kind) => {
                let clues = setup.clues.iter().filter(|clue| clue.kind == *kind);
                clues.count().to_string()
            }
            _ => "✓".into(),
        }
    }

    pub fn statement(&self, size: Size) -> Text {
        match self {
            Self::Size => {
                tr!("rule-list-about-size")
            }
            Self::Jigsaw => tr!("rule-list-about-jigsaw"),
            Self::Fixed(_, clues) => clues[0].kind.statement(size),
            Self::Drawn(kind) => kind.statement(size),
            Self::Everywhere(id) => {
                let mut setup = Setup::default();
                setup.add_rule(id);
                Text::join(setup.statements(), " ")
            }
        }
    }

    pub fn is_in(&self, setup: &Setup) -> bool {
        match self {
            Self::Size => false,
            Self::Jigsaw => setup.jigsaw.is_some(),
            Self::Fixed(_, clues) => clues
                .iter()
                .all(|fixed| setup.clues.iter().any(|clue| clue.coincides_with(fixed))),
            Self::Drawn(kind) => setup.clues.iter().any(|clue| clue.kind == *kind),
            Self::Everywhere(id) => setup.rule_ids().contains(id),
        }
    }

    /// Turns it on. The size moves on to the next, a jigsaw starts as the boxes, and drawn clues are left to their tool.
    pub fn add(&self, draft: &mut Draft) {
        match self {
            Self::Size => draft.resize(match draft.setup.size {
                Size::Nine => Size::Six,
                Size::Six => Size::Four,
                Size::Four => Size::Nine,
            }),
            Self::Jigsaw => draft.setup.jigsaw = Some(draft.setup.regions()),
            Self::Fixed(_, clues) => {
                self.remove(&mut draft.setup);
                draft.setup.clues.extend_from_slice(clues);
            }
            Self::Drawn(_) => {}
            Self::Everywhere(id) => _ = draft.setup.add_rule(id),
        }
    }

    pub fn remove(&self, setup: &mut Setup) {
        match self {
            Self::Size => {}
            Self::Jigsaw => setup.jigsaw = None,
            Self::Fixed(_, clues) => setup
                .clues
                .retain(|clue| !clues.iter().any(|fixed| clue.coincides_with(fixed))),
            Self::Drawn(kind) => setup.clues.retain(|clue| clue.kind != *kind),
            Self::Everywhere(id) => {
                setup.moves.retain(|rule| rule.id() != *id);
                setup.has_disjoint_groups &= *id != DisjointGroup::ID;
                setup.negatives.retain(|rule| rule.id() != *id);
            }
        }
    }
}
