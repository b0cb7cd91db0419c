//! Pattern Overlay: a candidate that is in no template of its digit is false. See `templates`.

use std::cmp::Reverse;

use crate::grid::{Candidate, Cell, Cells, House, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Role, Story, notation};
use crate::technique::templates::any_template;
use crate::technique::{Analysis, Flow, GO_ON, Sink, TemplateEliminations, cost};
use crate::text::{self, Text};

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    for victim in TemplateEliminations::targets(analysis, sink).iter() {
        sink.spend(cost::OVERLAY_CANDIDATE)?;
        let spots = position.spots(victim.digit);
        let houses = houses_against(position, victim.cell, spots);
        let mut overlay = Overlay {
            victim,
            cases: Vec::new(),
        };
        overlay.add_cases(position, houses, spots, Cells::NONE);
        sink.offer(Effect::remove(victim), overlay)?;
    }
    GO_ON
}

/// A minimal set of houses that cannot all get one of `spots` once `cell` has the digit.
fn houses_against(position: &Position, cell: Cell, spots: Cells) -> Houses {
    let free = spots - position.peers(cell);
    let mut houses = position.houses_across(spots) - position.houses_of(cell);
    // Crowded houses are dropped first, since they multiply the cases.
    let mut crowded_first: Vec<_> = houses.iter().collect();
    crowded_first.sort_by_key(|&house| Reverse((spots & position.cells(house)).len()));
    for house in crowded_first {
        if any_template(position, houses - house, free).is_none() {
            houses.remove(house);
        }
    }
    houses
}

/// One branch of the proof: the digit is supposed in the `chosen` cells, and `house` has to take it in one of `spots`.
struct Case {
    chosen: Cells,
    house: House,
    spots: Cells,
}

struct Overlay {
    victim: Candidate,
    /// Depth first. They cover every template, and each of those has a cell that sees the victim.
    cases: Vec<Case>,
}

impl Overlay {
    /// Adds the cases that go on from `chosen`, always by the house with the fewest spots left.
    fn add_cases(&mut self, position: &Position, houses: Houses, free: Cells, chosen: Cells) {
        let harmless = free - position.peers(self.victim.cell);
        let open = |house: House| harmless & position.cells(house);
        let Some(house) = houses.iter().min_by_key(|&house| open(house).len()) else {
            return;
        };
        self.cases.push(Case {
            chosen,
            house,
            spots: free & position.cells(house),
        });
        for cell in open(house) {
            let houses = houses - position.houses_of(cell);
            let free = free - position.peers(cell);
            self.add_cases(position, houses, free, chosen | cell);
        }
    }

    fn houses(&self) -> Houses {
        self.cases.iter().map(|case| case.house).collect()
    }

    /// The spots of a case that are still open with the victim true.
    fn open(&self, position: &Position, case: &Case) -> Cells {
        case.spots - position.peers(self.victim.cell)
    }

    /// The choice that leads to the `n`th case, unless it was forced.
    fn choice_before(&self, position: &Position, n: usize) -> Option<Text> {
        let chosen = self.cases[n].chosen;
        let parent = self.cases[..n]
            .iter()
            .rfind(|earlier| earlier.chosen.len() + 1 == chosen.len())?;
        let choice = (chosen - parent.chosen).only()?;
        let options = self.open(position, parent);
        if options.len() == 1 {
            None
        } else if options.first() == Some(choice) {
            Some(tr!("overlay-try-first", choice))
        } else {
            Some(tr!("overlay-go-back", house = parent.house, choice))
        }
    }

    /// Shows what is left of a house, and which supposed digit takes each of its other spots.
    fn explain_case(&self, position: &Position, n: usize, story: &mut Story) {
        let Candidate { cell, digit } = self.victim;
        let case = &self.cases[n];
        let spots = position.spots_in(case.house, digit);
        let open = self.open(position, case);
        let mut lines = Vec::from_iter(self.choice_before(position, n));
        lines.push(tr!(
            "overlay-needs",
            house = Role::Base.cue(case.house),
            digit,
            spots = text::or(spots)
        ));
        let mut unexplained = spots - open;
        let mut links = Vec::new();
        for blocker in std::iter::once(cell).chain(case.chosen) {
            let blocked = unexplained & position.peers(blocker);
            if !blocked.is_empty() {
                let lost = position.among(blocked, digit);
                links.push(Link::weak(Candidate::new(blocker, digit), lost));
                let blocker = Role::On.tint(tr!("the-digit-in", digit, cell = blocker));
                lines.push(tr!(
                    "overlay-rules-out",
                    blocker,
                    blocked = Role::Off.tint(blocked)
                ));
                unexplained -= blocked;
            }
        }
        let named = Role::Focus.cue(text::or(open));
        lines.push(match open.len() {
            0 => tr!("overlay-contradiction"),
            1 => tr!("overlay-forced", open = named, digit),
            _ => tr!("overlay-left", open = named),
        });
        story
            .frame(Text::join(lines, "\n"))
            .clear()
            .paint(position.cells(case.house), Role::Base)
            .paint(case.chosen, Role::On)
            .paint(open, Role::Focus)
            .paint(cell, Role::Target)
            .mark(position.among(case.chosen | cell, digit), Role::On)
            .mark(position.among(spots - open, digit), Role::Off)
            .mark(position.among(open, digit), Role::Focus)
            .link_all(links);
    }
}

impl Pattern for Overlay {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        Fact::of_houses(self.houses(), self.victim.digit)
    }

    fn size(&self) -> usize {
        self.cases.len()
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        let victim = notation::holding(self.victim.digit, self.victim.cell);
        let houses = notation::houses(self.houses());
        format!("{victim} fits no template of {houses}")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Candidate { cell, digit } = self.victim;
        story
            .nudge(tr!("overlay-nudge", houses = Role::Base.cue(self.houses())))
            .paint(position.cells(self.houses()), Role::Base);
        let idea = tr!(
            "overlay-idea",
            cell = Role::Target.cue(cell),
            digit,
            any_house = position.rules().any_house()
        );
        story
            .frame(idea)
            .paint(cell, Role::Target)
            .mark(position.among(Cells::ALL, digit), Role::Focus)
            .mark(self.victim, Role::On);
        story.gist(tr!("overlay-supposing", cell, digit));
        for n in 0..self.cases.len() {
            self.explain_case(position, n, story);
        }
        story.gist(tr!("overlay-gist", digit, cell));
        let reason = tr!("overlay-reason", digit, cell);
        story
            .conclude(reason, effect)
            .clear()
            .paint(position.cells(self.houses()), Role::Base)
            .paint(cell, Role::Target)
            .mark(position.among(self.houses(), digit), Role::Focus)
            .mark(effect.remove, Role::Removed);
    }
}
