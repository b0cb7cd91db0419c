//! One frame of an explanation: a few sentences, and what the grid shows meanwhile.

use super::Role;
use crate::grid::{Candidate, Candidates, Cell, Cells};
use crate::text::{Text, ToText};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    /// If one end is false, the other is true.
    Strong,
    /// If one end is true, the other is false.
    Weak,
    /// A sum decides one end from the other.
    Summed,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Strong, Self::Weak, Self::Summed];
}

/// A line between two candidates. Where an end is a group, it goes to the nearest of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub ends: [Candidates; 2],
    pub strength: Strength,
}

impl Link {
    pub fn new(from: impl Into<Candidates>, to: impl Into<Candidates>, strength: Strength) -> Self {
        Self {
            ends: [from.into(), to.into()],
            strength,
        }
    }

    pub fn strong(from: impl Into<Candidates>, to: impl Into<Candidates>) -> Self {
        Self::new(from, to, Strength::Strong)
    }

    pub fn weak(from: impl Into<Candidates>, to: impl Into<Candidates>) -> Self {
        Self::new(from, to, Strength::Weak)
    }
}

/// Text and its picture. The picture is kept as layers, and a later layer covers an earlier one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    pub text: Text,
    pub cells: Vec<(Cells, Role)>,
    /// The second role of cells that play two.
    pub shared: Vec<(Cells, Role)>,
    pub candidates: Vec<(Candidates, Role)>,
    pub links: Vec<Link>,
    /// Each runs from a placed digit to the farthest cell that it rules out in that direction.
    pub rays: Vec<[Cell; 2]>,
    /// Two candidates that are true together or not at all, such as those on a diagonal of a rectangle.
    pub pairs: Vec<[Candidate; 2]>,
    /// Letters in cells, by which the text names them.
    pub badges: Vec<(Cell, char)>,
    /// The rest of the grid may be dimmed. False for a nudge, where the player still has to search the grid.
    pub is_spotlit: bool,
    /// A one-line summary of what the earlier frames have shown.
    pub gist: Option<Text>,
    /// In a proof by cases, the name of the case that this frame belongs to.
    pub case: Option<String>,
}

impl Frame {
    /// A frame with no picture yet.
    pub fn new(text: impl ToText) -> Self {
        Self {
            text: text.to_text().sentences(),
            ..Self::default()
        }
    }

    /// Colors the background of cells or houses.
    pub fn paint(&mut self, cells: impl Into<Cells>, role: Role) -> &mut Self {
        let cells = cells.into();
        for (shared, _) in &mut self.shared {
            *shared -= cells;
        }
        self.cells.push((cells, role));
        self
    }

    /// As [`Frame::paint`], but a cell that has another role already shows both.
    pub fn paint_also(&mut self, cells: impl Into<Cells>, role: Role) -> &mut Self {
        let cells = cells.into();
        let taken = cells.filter(|cell| self.role_of_cell(cell).is_some_and(|other| other != role));
        self.paint(cells - taken, role);
        self.shared.push((taken, role));
        self
    }

    /// Paints what the rule of 45 leaves over: the cells inside `region` as innies, and the others as outies.
    pub fn paint_leftover(&mut self, cells: Cells, region: Cells) -> &mut Self {
        self.paint(cells & region, Role::INNIES)
            .paint(cells - region, Role::OUTIES)
    }

    /// Colors candidates, which are shown even if the player has not noted them.
    pub fn mark(&mut self, candidates: impl Into<Candidates>, role: Role) -> &mut Self {
        self.candidates.push((candidates.into(), role));
        self
    }

    /// Colors candidates, and the cells that hold them.
    pub fn highlight(&mut self, candidates: Candidates, role: Role) -> &mut Self {
        self.paint(candidates.cells(), role).mark(candidates, role)
    }

    /// Draws a link, unless it is drawn already or its ends are empty or overlap. Linked candidates are always shown.
    pub fn link(&mut self, link: Link) -> &mut Self {
        let [from, to] = link.ends;
        let is_same = |other: &Link| other.ends == [from, to] || other.ends == [to, from];
        let has_two_ends = !from.is_empty() && !to.is_empty() && (from & to).is_empty();
        if has_two_ends && !self.links.iter().any(is_same) {
            self.links.push(link);
        }
        self
    }

    pub fn link_all(&mut self, links: impl IntoIterator<Item = Link>) -> &mut Self {
        for link in links {
            self.link(link);
        }
        self
    }

    /// Draws rays from the digit in `source` to `targets`. Those that lie in one direction share a ray.
    pub fn aim(&mut self, source: Cell, targets: Cells) -> &mut Self {
        let is_beyond = |far: Cell, near: Cell| {
            let ((down, right), (on_down, on_right)) =
                (source.stride_to(near), near.stride_to(far));
            down * on_right == right * on_down && down * on_down + right * on_right > 0
        };
        let ends = targets.filter(|near| !targets.iter().any(|far| is_beyond(far, near)));
        self.rays.extend(ends.iter().map(|end| [source, end]));
        self
    }

    /// Puts the `n`th letter, from `a`, in a cell that has none yet.
    pub fn badge(&mut self, cell: Cell, n: usize) -> &mut Self {
        if self.badge_of(cell).is_none() {
            self.badges.push((cell, Self::letter(n)));
        }
        self
    }

    /// The `n`th badge: `a` to `z`, then capitals.
    pub fn letter(n: usize) -> char {
        ('a'..='z').chain('A'..='Z').nth(n).unwrap_or('+')
    }

    /// Drops the picture carried over from the frame before.
    pub fn clear(&mut self) -> &mut Self {
        self.cells.clear();
        self.shared.clear();
        self.rays.clear();
        self.badges.clear();
        self.unmark()
    }

    /// Drops the marks and links carried over, and keeps the cells' colors.
    pub fn unmark(&mut self) -> &mut Self {
        self.candidates.clear();
        self.pairs.clear();
        self.links.clear();
        self
    }

    pub fn has_picture(&self) -> bool {
        !self.cells.is_empty() || !self.candidates.is_empty()
    }

    /// Does it mark any candidate that is not a conclusion?
    pub fn marks_premises(&self) -> bool {
        let is_premise = |role| !matches!(role, Role::Removed | Role::Placed);
        self.candidates
            .iter()
            .any(|&(marked, role)| is_premise(role) && !marked.is_empty())
    }

    pub fn role_of_cell(&self, cell: Cell) -> Option<Role> {
        last_role(&self.cells, |cells| cells.contains(cell))
    }

    pub fn second_role_of(&self, cell: Cell) -> Option<Role> {
        last_role(&self.shared, |cells| cells.contains(cell))
    }

    pub fn role_of_candidate(&self, candidate: Candidate) -> Option<Role> {
        last_role(&self.candidates, |marked| marked.contains(candidate))
    }

    /// The candidates at the ends of its links.
    pub fn linked(&self) -> Candidates {
        self.links.iter().flat_map(|link| link.ends).collect()
    }

    /// The candidates that are marked or linked.
    pub fn marked(&self) -> Candidates {
        let marked: Candidates = self.candidates.iter().map(|&(marked, _)| marked).collect();
        marked | self.linked()
    }

    /// The cells that are painted, or that hold a marked or linked candidate.
    pub fn pictured_cells(&self) -> Cells {
        let painted: Cells = self.cells.iter().map(|&(cells, _)| cells).collect();
        painted | self.marked().cells()
    }

    pub fn badge_of(&self, cell: Cell) -> Option<char> {
        let badge = self.badges.iter().find(|&&(badged, _)| badged == cell);
        badge.map(|&(_, letter)| letter)
    }
}

/// The role of the topmost layer that `holds` accepts.
fn last_role<T>(layers: &[(T, Role)], holds: impl Fn(&T) -> bool) -> Option<Role> {
    let topmost = layers.iter().rfind(|(layer, _)| holds(layer));
    topmost.map(|&(_, role)| role)
}
