//! What every fish is, what it removes, and how it is told.

use crate::grid::{Cells, Digit, HouseKind, Houses, Position, words};
use crate::step::{Effect, Fact, Pattern, Role, Story};
use crate::technique::{Flow, GO_ON, Group, Sink};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breed {
    /// Rows against columns.
    Plain,
    /// Rows against columns, with boxes on either side.
    Franken,
    /// Any houses.
    Mutant,
}

#[derive(Clone, Copy)]
pub(super) struct Fish {
    digit: Digit,
    /// Houses that each need the digit.
    base: Houses,
    /// As many houses again, which hold every spot of the base but the fins.
    cover: Houses,
    /// The spots of the base that lie in the cover and in one base house only.
    body: Cells,
    /// The other spots of the base.
    fins: Cells,
}

impl Fish {
    pub fn new(position: &Position, digit: Digit, base: Houses, cover: Houses) -> Self {
        let spots = position.spots(digit) & base;
        let body = (spots & cover) - overlap(base);
        Self {
            digit,
            base,
            cover,
            body,
            fins: spots - body,
        }
    }

    pub fn offer(self, position: &Position, sink: &mut Sink) -> Flow {
        let victims = self.targets(position) & position.spots(self.digit);
        if victims.is_empty()
            || self
                .base
                .iter()
                .any(|house| !self.body.intersects(house.cells()))
        {
            return GO_ON;
        }
        sink.offer(Effect::remove(position.among(victims, self.digit)), self)
    }

    /// The cells that cannot hold the digit, whether a fin does or not.
    fn targets(&self, position: &Position) -> Cells {
        (self.cover.cells() - self.base) & position.common_peers(self.fins)
    }

    pub fn breed(&self) -> Breed {
        let fits = |boxes: Houses| {
            [
                (Houses::ROWS, Houses::COLUMNS),
                (Houses::COLUMNS, Houses::ROWS),
            ]
            .iter()
            .any(|&(along, across)| {
                self.base.is_subset(along | boxes) && self.cover.is_subset(across | boxes)
            })
        };
        match (fits(Houses::NONE), fits(Houses::BOXES)) {
            (true, _) => Breed::Plain,
            (_, true) => Breed::Franken,
            _ => Breed::Mutant,
        }
    }

    fn is_sashimi(&self) -> bool {
        self.breed() == Breed::Plain && !self.fins.is_empty() && !self.thin_houses().is_empty()
    }

    /// The base houses that would have one spot only, but for the fins.
    fn thin_houses(&self) -> Houses {
        self.base.filter(|house| (self.body & house).len() == 1)
    }

    fn species(&self) -> &'static str {
        match self.base.len() {
            2 => "X-Wing",
            3 => "Swordfish",
            _ => "Jellyfish",
        }
    }

    fn tell_base(&self, position: &Position, story: &mut Story) {
        let Self { digit, base, .. } = *self;
        let (named, spots) = (Role::Base.cue(base), self.body | self.fins);
        let places = |house| format!("{house}: {}.", words::or(spots & house));
        story
            .frame(format!(
                "{named} each need {}, and have only these places for it.\n{}",
                digit.with_article(),
                words::join(base.iter().map(places), "\n")
            ))
            .paint(base, Role::Base)
            .mark(position.among(spots, digit), Role::Base);
    }

    fn tell_cover(&self, position: &Position, story: &mut Story) {
        let Self {
            digit,
            cover,
            body,
            fins,
            ..
        } = *self;
        let named = Role::Focus.cue(cover);
        if fins.is_empty() {
            let count = words::number(cover.len());
            story
                .frame(format!(
                    "All of those places line up in {named}. That is just {count} {}, for {count} {digit}s.",
                    plural(cover)
                ))
                .paint(cover.cells() - self.base, Role::Focus)
                .paint(body, Role::Focus);
            return;
        }
        let (called, fin) = (
            words::agree(fins.len(), "is called a fin", "are called fins"),
            Role::Fin.cue(fins),
        );
        let outside = fins - overlap(self.base);
        let text = if outside == fins {
            format!("Those places lie in {named}, except for {fin}, which {called}.")
        } else {
            format!("Set aside {fin}, which {called}. The other places all lie in {named}.")
        };
        story
            .frame(text)
            .paint(cover.cells() - self.base, Role::Focus)
            .paint(body, Role::Focus)
            .paint(fins, Role::Fin)
            .mark(position.among(fins, digit), Role::Fin);
    }

    /// The two ways in which an X-Wing can fall.
    fn diagonals(&self) -> Option<(Cells, Cells)> {
        let falling = Cells::of(self.body.first()?) | self.body.last()?;
        (self.breed() == Breed::Plain && self.base.len() == 2 && self.body.len() == 4)
            .then(|| (falling, self.body - falling))
    }

    fn tell_plain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            digit,
            base,
            cover,
            body,
            ..
        } = *self;
        let (count, noun) = (words::number(base.len()), singular(cover));
        let text = match self.diagonals() {
            Some((falling, rising)) => format!(
                "The two {digit}s cannot share a {noun}, so they take opposite {}: either {falling}, or {rising}.",
                Role::Evidence.cue("corners")
            ),
            None => format!(
                "The {count} {digit}s go in {count} of {}. No two can share a {noun}, so each of the {count} {} gets exactly one.",
                Role::Evidence.cue(format_args!("these {} corners", words::number(body.len()))),
                plural(cover)
            ),
        };
        story
            .frame(text)
            .paint(body, Role::Evidence)
            .mark(position.among(body, digit), Role::Evidence);
        let opening = if self.diagonals().is_some() {
            "Either way"
        } else {
            "However they fall"
        };
        story.conclude(
            format!(
                "{opening}, {} get their {digit}s from {base}, and cannot have another.",
                Role::Focus.cue(cover)
            ),
            effect,
        );
    }

    fn tell_finned(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            digit,
            base,
            cover,
            fins,
            ..
        } = *self;
        let (count, victims) = (words::number(base.len()), effect.remove.cells());
        let (named, lone) = (Role::Target.cue(words::or(victims)), fins.len() == 1);
        if let Some(house) = self.thin_houses().first().filter(|_| self.is_sashimi()) {
            story.frame(format!(
                "Without the {}, {house} would have just one place left. Such a fish is called sashimi, and it works the same way.",
                words::agree(fins.len(), "fin", "fins")
            ));
        }
        story
            .frame(format!(
                "If {} {digit}, the {count} {digit}s fall in {cover}, one in each. That leaves no {digit} for {named}.",
                if lone { "the fin is not" } else { "no fin is" }
            ))
            .paint(victims, Role::Target);
        let through = match Group::holding(position, fins | victims).next() {
            Some(group) => format!("they are in {group} together"),
            None => format!(
                "{} sees {}",
                words::agree(victims.len(), "that cell", "each"),
                if lone { "it" } else { "every fin" }
            ),
        };
        story.frame(format!(
            "If {} fin is {digit}, that rules out {digit} in {} too, since {through}.",
            if lone { "the" } else { "a" },
            Role::Target.cue(victims)
        ));
        story.conclude("Fin or no fin, the result is the same.", effect);
    }
}

impl Pattern for Fish {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        self.base
            .iter()
            .map(|house| Fact::House(house, self.digit))
            .collect()
    }

    fn size(&self) -> usize {
        self.base.len() * 100 + self.fins.len() * 10 + self.body.len()
    }

    fn name(&self) -> Option<String> {
        let fins = if self.fins.is_empty() { "" } else { "Finned " };
        let (fins, breed) = match self.breed() {
            Breed::Plain if self.is_sashimi() => ("Sashimi ", ""),
            Breed::Plain => (fins, ""),
            Breed::Franken => (fins, "Franken "),
            Breed::Mutant => (fins, "Mutant "),
        };
        Some(format!("{fins}{breed}{}", self.species()))
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (named, count) = (Role::Base.cue(self.base), words::number(self.base.len()));
        let all = if self.fins.is_empty() {
            "all"
        } else {
            "nearly all"
        };
        story
            .nudge(format!(
                "In {named}, {all} the places for one digit line up in {count} {}.",
                plural(self.cover)
            ))
            .paint(self.base, Role::Base);
        self.tell_base(position, story);
        self.tell_cover(position, story);
        if self.fins.is_empty() {
            self.tell_plain(position, effect, story);
        } else {
            self.tell_finned(position, effect, story);
        }
    }
}

/// The cells that lie in two or more of `houses`.
fn overlap(houses: Houses) -> Cells {
    let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
    for house in houses {
        twice |= once & house;
        once |= house;
    }
    twice
}

fn kind_of(houses: Houses) -> Option<HouseKind> {
    HouseKind::ALL
        .into_iter()
        .find(|kind| houses.is_subset(kind.houses()))
}

fn singular(houses: Houses) -> &'static str {
    kind_of(houses).map_or("line or box", |kind| kind.noun(1))
}

fn plural(houses: Houses) -> &'static str {
    kind_of(houses).map_or("lines or boxes", |kind| kind.noun(2))
}
