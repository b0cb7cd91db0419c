//! A whisper's cells alternate low and high, and its middling digits have few partners.

use super::clue_step::ClueView;
use super::partners::{self, AT_A_GLANCE};
use super::phrases::{holds, show};
use crate::grid::{Candidates, Cell, Cells, Digits, Size};
use crate::rules::whisper_gap;
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::deduction::Deduction;
use crate::technique::local::phrases::any_of;
use crate::text::{self, Text};

const FROM_MARKS: Rating = Rating(13);
const SINGLE_PARTNER: Rating = Rating(16);

pub(super) fn neighbors(view: ClueView) -> Vec<Deduction> {
    let mut found = partners::deduce(view);
    for pairs in view.propagator.pairs.windows(2) {
        let [cell, after] = pairs[1].cells;
        let before = pairs[0].cells[0];
        let on_offer = view.position.options(before) | view.position.options(after);
        let with_one_partner = view
            .position
            .digits(cell)
            .filter(|digit| (pairs[1].partners_of(digit) & on_offer).len() == 1);
        if view.position.peers(before).contains(after) {
            let partners = pairs[1].partners(with_one_partner) & on_offer;
            let sides = Cells::of(before) | after;
            let argument = view.argument(
                tr!("whisper-partner-question"),
                move |view, effect, story| {
                    explain_single_partner(view, cell, sides, partners, effect, story)
                },
            );
            found.extend(Deduction::new(
                Effect::remove(view.position.among(cell, with_one_partner)),
                SINGLE_PARTNER,
                1,
                argument,
            ));
        }
    }
    found
}

/// A digit with just one partner cannot stand between two cells that differ.
fn explain_single_partner(
    view: ClueView,
    cell: Cell,
    sides: Cells,
    partners: Digits,
    effect: &Effect,
    story: &mut Story,
) {
    let text = tr!(
        "whisper-between",
        cell = Role::Target.cue(cell),
        sides = Role::Base.cue(sides),
        digits = text::or(effect.remove.digits()),
        partners = text::or(partners)
    );
    story
        .frame(text)
        .paint(sides, Role::Base)
        .paint(cell, Role::Target);
    story.gist(tr!("whisper-equal", sides));
    story.conclude(
        tr!(
            "whisper-differ",
            relation = view.position.rules().peer_relation(sides)
        ),
        effect,
    );
}

/// The low digits, and the high ones. A 9×9's 5 is neither.
fn poles(size: Size) -> [Digits; 2] {
    let gap = i32::from(whisper_gap(size));
    [
        Digits::between(1, size as i32 - gap),
        Digits::between(gap + 1, size as i32),
    ]
}

const POLE_NAMES: [&str; 2] = ["low", "high"];

pub(super) fn polarity(view: ClueView) -> Vec<Deduction> {
    let poles = poles(view.position.size());
    let mut found = Vec::new();
    // On a line of two cells, `neighbors` finds all there is.
    for (anchor, &cell) in view
        .clue
        .cells
        .iter()
        .enumerate()
        .filter(|_| view.clue.cells.len() > 2)
    {
        let options = view.position.options(cell);
        let Some(pole) = poles
            .iter()
            .position(|&pole| options.is_subset(pole) && !options.is_empty())
        else {
            continue;
        };
        let polarity = Polarity { anchor, pole };
        let sides = polarity.sides(view).into_iter().zip(poles);
        let gone: Candidates = sides
            .map(|(cells, pole)| view.position.among(cells, !pole))
            .collect();
        let rating = view
            .position
            .value(cell)
            .map_or(FROM_MARKS, |_| AT_A_GLANCE);
        let argument = view.argument(
            tr!("whisper-polarity-question"),
            move |view, effect, story| explain_polarity(view, polarity, effect, story),
        );
        found.extend(Deduction::new(Effect::remove(gone), rating, 1, argument));
    }
    found
}

/// The cell with index `anchor` along the line is low, if `pole` is 0, or else high.
#[derive(Clone, Copy)]
struct Polarity {
    anchor: usize,
    pole: usize,
}

impl Polarity {
    /// The low cells, and the high ones.
    fn sides(&self, view: ClueView) -> [Cells; 2] {
        let mut sides = [Cells::NONE; 2];
        for (place, &cell) in view.clue.cells.iter().enumerate() {
            sides[(place + self.anchor + self.pole) % 2].insert(cell);
        }
        sides
    }
}

fn explain_polarity(view: ClueView, polarity: Polarity, effect: &Effect, story: &mut Story) {
    let cell = view.clue.cells[polarity.anchor];
    let [low, high] = poles(view.position.size()).map(any_of);
    let group = |name, count: usize| tr!("digit-group", group = Text::key(name), count);
    let pole = group(POLE_NAMES[polarity.pole], 1);
    if story.is_new("whisper-alternates") {
        story.frame(tr!("whisper-idea", low, high));
    }
    show(
        view.position,
        cell,
        story.frame(tr!(
            "so-it-is",
            fact = holds(view.position, cell),
            group = pole
        )),
    );
    story.gist(tr!("whisper-gist", cell, pole));
    let [lows, highs] = polarity.sides(view);
    let sides = [(lows, Role::Focus), (highs, Role::Second)].into_iter();
    let settled = sides.zip(POLE_NAMES).filter_map(|((cells, role), pole)| {
        let cells = view.position.empty_in(cells - cell);
        (!cells.is_empty()).then(|| {
            tr!(
                "whisper-side",
                cells = role.cue(cells),
                pole = group(pole, cells.len())
            )
        })
    });
    let reason = tr!("so", clause = text::clauses(settled));
    story
        .conclude(reason, effect)
        .paint(lows, Role::Focus)
        .paint(highs, Role::Second);
}
