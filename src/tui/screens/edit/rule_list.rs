//! The rules that the editor offers, and how each is switched on and off.

use crate::game::Draft;
use crate::grid::{Cells, Size, words};
use crate::rules::{ChessMove, Clue, ClueKind, Negative, Setup};

/// Where Windoku's windows start, in rows and in columns.
const WINDOW_STARTS: [usize; 2] = [1, 5];

#[derive(Clone, PartialEq)]
pub(super) enum RuleEntry {
    Size,
    Jigsaw,
    /// Clues that always lie in the same place, under their name.
    Fixed(&'static str, Vec<Clue>),
    /// Clues that are drawn one by one.
    Drawn(ClueKind),
    /// A rule of the whole grid, by its name in files.
    Everywhere(&'static str),
}

impl RuleEntry {
    pub fn all(size: Size) -> Vec<Self> {
        let [falling, rising] = Clue::diagonals(size);
        let mut entries = vec![
            Self::Size,
            Self::Jigsaw,
            Self::Fixed("Falling diagonal", vec![falling]),
            Self::Fixed("Rising diagonal", vec![rising]),
        ];
        if size == Size::Nine {
            entries.push(Self::Fixed("Windoku", windows()));
        }
        let drawn = ClueKind::ALL
            .into_iter()
            .filter(|&kind| kind != ClueKind::Diagonal);
        entries.extend(drawn.map(Self::Drawn));
        entries.extend(ChessMove::ALL.map(|rule| Self::Everywhere(rule.id())));
        entries.extend(Negative::ALL.map(|rule| Self::Everywhere(rule.id())));
        entries
    }

    pub fn label(&self) -> String {
        match self {
            Self::Size => "Size".into(),
            Self::Jigsaw => "Jigsaw".into(),
            Self::Fixed(name, _) => (*name).into(),
            Self::Drawn(ClueKind::Greater) => "Greater than".into(),
            Self::Drawn(kind) => words::capitalize(kind.noun()),
            Self::Everywhere(id) => words::capitalize(id),
        }
    }

    /// How much of it the puzzle has.
    pub fn note(&self, setup: &Setup) -> String {
        match self {
            Self::Size => setup.size.to_string(),
            _ if !self.is_in(setup) => String::new(),
            Self::Drawn(kind) => setup
                .clues
                .iter()
                .filter(|clue| clue.kind == *kind)
                .count()
                .to_string(),
            _ => "✓".into(),
        }
    }

    pub fn statement(&self, size: Size) -> String {
        match self {
            Self::Size => {
                "A grid is 9x9, 6x6 or 4x4. What does not fit a smaller one is dropped.".into()
            }
            Self::Jigsaw => "Regions of any shape take the place of the boxes.".into(),
            Self::Fixed(_, clues) => clues[0].kind.statement(size),
            Self::Drawn(kind) => kind.statement(size),
            Self::Everywhere(id) => {
                let mut setup = Setup::default();
                setup.add_rule(id);
                setup.statements().concat()
            }
        }
    }

    pub fn is_in(&self, setup: &Setup) -> bool {
        match self {
            Self::Size => false,
            Self::Jigsaw => setup.jigsaw.is_some(),
            Self::Fixed(_, clues) => clues
                .iter()
                .all(|fixed| setup.clues.iter().any(|clue| is_same(clue, fixed))),
            Self::Drawn(kind) => setup.clues.iter().any(|clue| clue.kind == *kind),
            Self::Everywhere(id) => setup.rule_ids().contains(id),
        }
    }

    /// As far as one key can: a jigsaw starts from the boxes, and drawn clues from nothing.
    pub fn add(&self, draft: &mut Draft) {
        match self {
            Self::Size => draft.resize(match draft.setup.size {
                Size::Nine => Size::Six,
                Size::Six => Size::Four,
                Size::Four => Size::Nine,
            }),
            Self::Jigsaw => _ = draft.setup.jigsaw.get_or_insert(boxes(draft.setup.size)),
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
                .retain(|clue| !clues.iter().any(|fixed| is_same(clue, fixed))),
            Self::Drawn(kind) => setup.clues.retain(|clue| clue.kind != *kind),
            Self::Everywhere(id) => {
                setup.moves.retain(|rule| rule.id() != *id);
                setup.negatives.retain(|rule| rule.id() != *id);
            }
        }
    }
}

/// A file may list an area's cells in any order.
fn is_same(one: &Clue, other: &Clue) -> bool {
    one.kind == other.kind && one.span() == other.span()
}

fn windows() -> Vec<Clue> {
    let window = |row, column| {
        Clue::new(
            ClueKind::ExtraRegion,
            Cells::rectangle(3, 3).shifted(row, column),
        )
    };
    let in_band = |row| WINDOW_STARTS.map(|column| window(row, column));
    WINDOW_STARTS.into_iter().flat_map(in_band).collect()
}

fn boxes(size: Size) -> Vec<Cells> {
    let (rows, columns) = size.box_shape();
    let place =
        |n: usize| Cells::rectangle(rows, columns).shifted(n / rows * rows, n % rows * columns);
    (0..size.side()).map(place).collect()
}
