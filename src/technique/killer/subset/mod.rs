//! Killer subsets: some cages and cells of a house need, or can hold, exactly as many of some digits as there are.
//!
//! Each such cage or cell is a member, and the number of those digits that it holds is its share.

pub(super) mod explain;

use super::counts::{Counts, LARGEST};
use super::group::{Fit, Fits};
use super::scope::Scope;
use crate::grid::{Cells, Digits, House};
use crate::puzzle::Position;
use crate::technique::cost;
use crate::technique::{Analysis, Flow, GO_ON, Sink};
use explain::{Kind, Member, Subset};

/// Looking ahead with quads costs much and hardly ever pays.
const LARGEST_AHEAD: usize = 3;

pub(super) fn naked(scope: Scope, analysis: &Analysis, sink: &mut Sink) -> Flow {
    find(Kind::Naked, scope, analysis, sink)
}

pub(super) fn hidden(scope: Scope, analysis: &Analysis, sink: &mut Sink) -> Flow {
    find(Kind::Hidden, scope, analysis, sink)
}

fn find(kind: Kind, scope: Scope, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let fits = analysis.get::<Fits>();
    let largest = match scope {
        Scope::Findings => LARGEST_AHEAD,
        Scope::Progress | Scope::Every => LARGEST,
    };
    let mut choices = Vec::new();
    for house in position.houses() {
        let cages: Vec<_> = fits
            .0
            .iter()
            .filter_map(|fit| CageInHouse::new(kind, position, fit, house))
            .collect();
        if cages.is_empty() {
            continue;
        }
        sink.spend(cost::KILLER_SUBSET_CAGE * cages.len() as u64)?;
        let missing = position.digits_in(house);
        for digits in plausible_digit_sets(kind, position, house, &cages).sets() {
            if digits.len() > largest
                || digits == missing
                || !sink.could_use(kind.rating(digits.len()))
            {
                break;
            }
            sink.spend(cost::KILLER_SUBSET_DIGITS)?;
            let spots = position.spots_of(digits) & position.cells(house);
            list_choices(kind, position, &cages, digits, spots, &mut choices);
            let mut offer = |members: &[Member<&Fit>]| {
                sink.spend(cost::KILLER_SUBSET)?;
                // Most subsets have done their work already.
                let held: Cells = members.iter().map(|member| member.spots).collect();
                if held == spots
                    && members
                        .iter()
                        .all(|member| member.has_just_its_share(position, digits))
                {
                    return GO_ON;
                }
                let members = members.iter().map(Member::owned).collect();
                let subset = Subset {
                    kind,
                    house,
                    digits,
                    members,
                };
                scope.offer(subset.effect(position), subset, sink)
            };
            each_member_set(
                kind,
                &choices,
                spots,
                digits.len(),
                &mut Vec::new(),
                &mut offer,
            )?;
        }
    }
    GO_ON
}

/// Fills `choices` with the cages, then the lone cells, that could be members.
fn list_choices<'a>(
    kind: Kind,
    position: &Position,
    cages: &[CageInHouse<'a>],
    digits: Digits,
    spots: Cells,
    choices: &mut Vec<Member<&'a Fit>>,
) {
    choices.clear();
    choices.extend(
        cages
            .iter()
            .filter_map(|cage| cage.member(kind, digits, spots)),
    );
    let alone = match kind {
        Kind::Naked => spots.filter(|cell| position.digits(cell).is_subset(digits)),
        Kind::Hidden => spots,
    };
    choices.extend(alone.iter().map(|cell| Member {
        spots: cell.into(),
        share: 1,
        cage: None,
    }));
}

/// A quick filter. It is not zero for each set of digits for which the possible members, a cage among them, have enough shares.
fn plausible_digit_sets(
    kind: Kind,
    position: &Position,
    house: House,
    cages: &[CageInHouse],
) -> Counts {
    let sizes = Counts::of(Digits::ALL);
    let cells = position.empty_in(house);
    let mut gains = Counts::ZERO;
    for cage in cages {
        gains = gains.with(&cage.gains(kind, position, cells), u8::wrapping_add);
    }
    let surplus = match kind {
        Kind::Naked => {
            let needed = gains.with(&cells_within(position, cells), u8::wrapping_add);
            needed.with(sizes, |needed, size| u8::from(needed >= size))
        }
        Kind::Hidden => {
            let room = spots_among(position, cells).with(&gains, u8::saturating_sub);
            room.with(sizes, |room, size| u8::from(room <= size))
        }
    };
    let absent = Counts::of(!position.digits_in(house));
    let passed = surplus.with(&gains, u8::min);
    passed.with(absent, u8::saturating_sub)
}

/// For each set of digits, how many of `cells` have no other candidates.
fn cells_within(position: &Position, cells: Cells) -> Counts {
    cells.iter().fold(Counts::ZERO, |total, cell| {
        let digits = position.digits(cell);
        let size = digits.len() as u8;
        total.with(Counts::of(digits), |total, shared| {
            total + u8::from(shared == size)
        })
    })
}

/// For each set of digits, how many of `cells` have any of them.
fn spots_among(position: &Position, cells: Cells) -> Counts {
    cells.iter().fold(Counts::ZERO, |total, cell| {
        total.with(Counts::of(position.digits(cell)), |total, shared| {
            total + shared.min(1)
        })
    })
}

/// A cage with two or more empty cells in a house.
struct CageInHouse<'a> {
    fit: &'a Fit,
    /// The digits that can count toward its share: those that it must, or may, hold in the house if it uses them.
    countable: Digits,
}

impl<'a> CageInHouse<'a> {
    fn new(kind: Kind, position: &Position, fit: &'a Fit, house: House) -> Option<Self> {
        let inside = fit.group.open & position.cells(house);
        if inside.len() < 2 {
            return None;
        }
        let countable = match kind {
            Kind::Naked => !position.digits_in(fit.group.open - inside),
            Kind::Hidden => position.digits_in(inside),
        };
        fit.ways
            .possible()
            .intersects(countable)
            .then_some(Self { fit, countable })
    }

    /// For each set of digits, what the cage brings as a [member](Self::member), or zero if it is none: its share of a
    /// naked subset, or the spots that it takes from a hidden one beyond its share.
    fn gains(&self, kind: Kind, position: &Position, house: Cells) -> Counts {
        let sizes = Counts::of(Digits::ALL);
        let shares = self
            .fit
            .ways
            .iter()
            .map(|way| Counts::of(way & self.countable));
        let proper = |share: u8, size: u8| if share < size { share } else { 0 };
        match kind {
            Kind::Naked => shares
                .fold(*sizes, |least, share| least.with(share, u8::min))
                .with(sizes, proper),
            Kind::Hidden => {
                let most = shares.fold(Counts::ZERO, |most, share| most.with(share, u8::max));
                let spots = spots_among(position, house & self.fit.group.open);
                let spare = |share: u8, spots: u8| {
                    if share == 0 {
                        0
                    } else {
                        spots.saturating_sub(share)
                    }
                };
                most.with(sizes, proper).with(&spots, spare)
            }
        }
    }

    /// `None` where the cage says no more than its cells do one by one.
    fn member(&self, kind: Kind, digits: Digits, spots: Cells) -> Option<Member<&'a Fit>> {
        let spots = spots & self.fit.group.open;
        let counted = digits & self.countable;
        let shares = self.fit.ways.iter().map(|way| (way & counted).len());
        let share = match kind {
            Kind::Naked => least_unless_zero(shares)?,
            Kind::Hidden => most_below(spots.len().min(digits.len()), shares)?,
        };
        (1..digits.len()).contains(&share).then_some(Member {
            spots,
            share,
            cage: Some((self.fit, counted)),
        })
    }
}

/// The least of `shares`. It gives up at the first zero, which most cages soon reach.
fn least_unless_zero(shares: impl Iterator<Item = usize>) -> Option<usize> {
    let mut least = usize::MAX;
    for share in shares {
        if share == 0 {
            return None;
        }
        least = least.min(share);
    }
    Some(least)
}

/// The most of `shares`. It gives up at the first that fills the `room`.
fn most_below(room: usize, shares: impl Iterator<Item = usize>) -> Option<usize> {
    let mut most = 0;
    for share in shares {
        if share >= room {
            return None;
        }
        most = most.max(share);
    }
    Some(most)
}

/// Visits each way to add to `members` so that `digits_left` more digits are shared out. No member has the `free` spots yet.
fn each_member_set<'a>(
    kind: Kind,
    choices: &[Member<&'a Fit>],
    free: Cells,
    digits_left: usize,
    members: &mut Vec<Member<&'a Fit>>,
    visit: &mut impl FnMut(&[Member<&Fit>]) -> Flow,
) -> Flow {
    if digits_left == 0 {
        let is_closed = kind == Kind::Naked || free.is_empty();
        return if is_closed { visit(members) } else { GO_ON };
    }
    // Cages come first among the choices. Cells alone make a classic subset, and cover one spot each.
    let cells_are_no_use =
        members.is_empty() || (kind == Kind::Hidden && free.len() != digits_left);
    for (place, &member) in choices.iter().enumerate() {
        if member.cage.is_none() && cells_are_no_use {
            break;
        }
        if member.share <= digits_left && member.spots.is_subset(free) {
            let later = &choices[place + 1..];
            let free = free - member.spots;
            members.push(member);
            each_member_set(
                kind,
                later,
                free,
                digits_left - member.share,
                members,
                visit,
            )?;
            members.pop();
        }
    }
    GO_ON
}
