//! The "what if" screen: suppose a digit, and follow the singles. The game changes only when the player keeps a result
//! or plays on with the guess.

use ratatui::style::Style;

use super::common::keep;
use crate::drawing::Board;
use crate::grid::{Candidate, Digit};
use crate::puzzle::Position;
use crate::step::{Effect, Frame, Role};
use crate::text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Messages, Session, StatusLine, Tone, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::widgets::Pane;
use crate::workbench::{Outcome, Supposition};

pub(crate) struct WhatIf {
    start: Position,
    pane: Pane,
    /// At most two.
    suppositions: Vec<Supposition>,
    /// The index of the supposition on screen. The index after the second stands for their comparison.
    shown: usize,
}

impl WhatIf {
    pub fn new(session: &Session) -> Self {
        Self {
            start: session.workbench_position(),
            pane: session.pane.fresh(),
            suppositions: Vec::new(),
            shown: 0,
        }
    }

    fn supposition(&self) -> Option<&Supposition> {
        self.suppositions.get(self.shown)
    }

    fn compared(&self) -> Option<[&Supposition; 2]> {
        match &self.suppositions[..] {
            [one, other] if self.supposition().is_none() => Some([one, other]),
            _ => None,
        }
    }

    /// A third supposition takes the place of the second.
    fn suppose(&mut self, digit: Digit, messages: &mut Messages) {
        let supposed = Candidate::new(self.pane.cursor, digit);
        let is_same = |supposition: &Supposition| supposition.supposed == supposed;
        if let Some(known) = self.suppositions.iter().position(is_same) {
            self.shown = known;
        } else if self.start.has(supposed) {
            self.suppositions.truncate(1);
            self.shown = self.suppositions.len();
            self.suppositions
                .push(Supposition::new(&self.start, supposed));
        } else {
            messages.say(tr!("what-if-no-candidate", digit, cell = self.pane.cursor));
        }
    }

    /// Cycles through the suppositions and their comparison. With only one, it first supposes the alternative, if there
    /// is exactly one.
    fn switch(&mut self, messages: &mut Messages) {
        if let [only] = &self.suppositions[..] {
            let Some(other) = only.alternative() else {
                return messages.say(tr!("what-if-alternatives"));
            };
            self.suppositions.push(Supposition::new(&self.start, other));
        }
        self.shown = (self.shown + 1) % (self.suppositions.len() + 1);
    }

    /// Takes back a single, or else the supposition.
    fn undo(&mut self) {
        if let Some(supposition) = self.suppositions.get_mut(self.shown)
            && !supposition.back()
        {
            self.suppositions.remove(self.shown);
            self.shown = 0;
        }
    }

    /// What has been proven by what is on screen.
    fn proven(&self) -> Vec<Effect> {
        let Some([one, other]) = self.compared() else {
            return self.supposition().map_or(Vec::new(), Supposition::proven);
        };
        let (placed, removed) = one.agreement(other);
        let mut effects = [one.proven(), other.proven()].concat();
        if one.covers_with(other) && effects.is_empty() {
            effects.extend(placed.iter().map(Effect::place));
            effects.extend(Some(Effect::remove(removed)).filter(|_| !removed.is_empty()));
        }
        effects
    }

    fn keep(&self, cx: &mut Context) -> Nav {
        let effects = self.proven();
        let news = match &effects[..] {
            [] => return self.play_on(cx),
            [only] => tr!("what-if-kept-one", effect = only),
            all => tr!("what-if-kept", count = all.len()),
        };
        keep(&effects, &news, self.pane.cursor, cx)
    }

    /// With nothing proven, takes the supposition into the game as a guess that one key takes back.
    fn play_on(&self, cx: &mut Context) -> Nav {
        let (Some(supposition), Some(session)) = (self.supposition(), &mut cx.games.session) else {
            cx.messages.say(tr!("what-if-unproven"));
            return Nav::Stay;
        };
        let forced = supposition.forced.iter();
        let following = Vec::from_iter(forced.map(|forced| Effect::place(forced.placed)));
        session.edit().guess(supposition.supposed, &following);
        session.pane.cursor = self.pane.cursor;
        let key = cx.preferences.keymap.label(Action::Return);
        cx.messages
            .say(tr!("what-if-guess", guess = supposition.supposed, key));
        Nav::Back
    }

    fn picture(&self) -> Frame {
        let mut frame = Frame::default();
        if let Some([one, other]) = self.compared() {
            let (placed, removed) = one.agreement(other);
            let (place, remove) = if one.covers_with(other) {
                (Role::Placed, Role::Removed)
            } else {
                (Role::On, Role::Off)
            };
            frame
                .mark(one.supposed, Role::Base)
                .mark(other.supposed, Role::Base)
                .mark(removed, remove)
                .mark(placed, place);
        } else if let Some(supposition) = self.supposition() {
            frame.paint(supposition.supposed.cell, Role::Base);
            if let Some(last) = supposition.forced.last() {
                frame.paint(last.placed.cell, Role::Focus);
            }
            if let Outcome::Contradiction(cells, _) = supposition.outcome {
                frame.paint(cells, Role::Fin);
            }
        }
        frame
    }

    fn write_tabs(&self, page: &mut TextPage) {
        let mut names = Vec::new();
        for Supposition { supposed, .. } in &self.suppositions {
            names.push(format!("{}={}", supposed.cell, supposed.digit));
        }
        if names.len() > 1 {
            names.push(tr!("what-if-both").into());
        }
        let mut spans = Vec::new();
        for (n, name) in names.iter().enumerate() {
            spans.extend([
                (name.as_str(), page.tab_style(n == self.shown)),
                (" ", Style::new()),
            ]);
        }
        page.wrap(spans).gap();
    }
}

fn write_supposition(page: &mut TextPage, supposition: &Supposition) {
    let theme = page.theme;
    let Candidate { cell, digit } = supposition.supposed;
    page.say(tr!("what-if-suppose", cell, digit));
    for (n, forced) in supposition.forced.iter().enumerate() {
        let Candidate { cell, digit } = forced.placed;
        let why = forced.house.map_or(tr!("what-if-only-digit"), |house| {
            tr!("location-in", place = house)
        });
        let style = if n + 1 == supposition.forced.len() {
            Style::new()
        } else {
            theme.faint
        };
        page.ends((&format!("{cell}={digit}"), style), (&why, theme.faint));
    }
    page.gap();
    match &supposition.outcome {
        Outcome::Next(_) => page.faint(tr!("what-if-next")),
        Outcome::Stalled => page.say(tr!("what-if-stalled")),
        Outcome::Solved => page.styled(tr!("what-if-solved"), theme.good),
        Outcome::Contradiction(_, text) => page
            .styled(tr!("what-if-contradiction", cause = text), theme.error)
            .gap()
            .say(tr!("so-cannot-be", cells = cell, digits = digit)),
    };
    page.focus = page.lines.len().checked_sub(1);
}

fn write_comparison(page: &mut TextPage, [one, other]: [&Supposition; 2]) {
    for supposition in [one, other] {
        let guess = supposition.supposed;
        let ending = match supposition.outcome {
            Outcome::Contradiction(..) => tr!("what-if-ends-badly", guess),
            Outcome::Solved => tr!("what-if-ends-well", guess),
            Outcome::Next(_) | Outcome::Stalled => continue,
        };
        page.say(ending);
        return;
    }
    let (placed, removed) = one.agreement(other);
    if placed.is_empty() && removed.is_empty() {
        page.say(tr!("what-if-no-agreement"));
        return;
    }
    // The verdict comes first, because a long list would push it out of view.
    if one.covers_with(other) {
        page.styled(tr!("what-if-proven"), page.theme.good);
    } else {
        page.say(tr!("what-if-not-proven"));
    }
    if !placed.is_empty() {
        page.gap()
            .say(tr!("what-if-both-put", placed = text::and(placed.iter())));
    }
    if !removed.is_empty() {
        page.gap().say(tr!(
            "what-if-in-both",
            denials = Effect::remove(removed).denials()
        ));
    }
}

impl Screen for WhatIf {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let frame = self.picture();
        let mut board = Board::of(&self.start);
        if let Some(supposition) = self.supposition() {
            board = Board::of(&supposition.position);
            board.provisional = supposition.provisional();
        }
        let panel = canvas.board(&self.pane.over(board.showing(&frame)));
        let mut head = canvas.page(panel);
        head.title(tr!("what-if-title"), "");
        self.write_tabs(&mut head);
        let rest = canvas.head(panel, head);
        let mut page = canvas.page(rest);
        match (self.supposition(), self.compared()) {
            (Some(supposition), _) => write_supposition(&mut page, supposition),
            (None, Some(both)) => write_comparison(&mut page, both),
            (None, None) => {
                let back = view.keymap.label(Action::Back);
                page.say(tr!("what-if-start"))
                    .gap()
                    .faint(tr!("what-if-safe", back));
            }
        }
        canvas.show_scrolled(rest, page, &self.pane.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let outcome = self.supposition().map(|supposition| &supposition.outcome);
        let is_supposing = outcome.is_some();
        let can_go_on = matches!(outcome, Some(Outcome::Next(_)));
        let confirm = if self.proven().is_empty() {
            listed_if(is_supposing, Action::Confirm, tr!("key-play-on"))
        } else {
            (Action::Confirm, tr!("key-keep"))
        };
        let mut offers = vec![
            listed_if(
                self.suppositions.len() < 2,
                Action::DIGITS,
                tr!("key-suppose"),
            ),
            confirm,
            listed_if(can_go_on, Action::Hint, tr!("key-next")),
            listed_if(can_go_on, Action::Singles, tr!("key-all")),
            self.pane.back_offer(),
        ];
        match self.suppositions.len() {
            0 => {}
            1 => offers.push((Action::Switch, tr!("key-other-case"))),
            _ => offers.push((Action::Switch, tr!("key-switch"))),
        }
        offers.push(listed_if(is_supposing, Action::Undo, tr!("key-back")));
        self.pane.offers(offers.and_unlisted(&[Action::WhatIf]))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.suppositions.get_mut(self.shown)) {
            (Action::Hint | Action::Toggle, Some(supposition)) => _ = supposition.step(),
            _ if self.pane.act(action) => {}
            (Action::Back | Action::WhatIf, _) => return Nav::Back,
            (Action::Confirm, _) => return self.keep(cx),
            (Action::Digit(digit), _) => self.suppose(digit, &mut cx.messages),
            (Action::Singles, Some(supposition)) => supposition.run(),
            (Action::Switch, _) => self.switch(&mut cx.messages),
            (Action::Undo, _) => self.undo(),
            _ => {}
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, gesture: Gesture, _: &mut Context) -> Nav {
        self.pane.click(hotspot, gesture);
        Nav::Stay
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        let note = tr!("what-if-note");
        let text = self
            .pane
            .question()
            .or_else(|| self.supposition().map(|_| note))?;
        Some((Tone::Plain, text))
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
