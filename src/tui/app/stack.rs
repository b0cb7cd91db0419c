//! The open screens, of which the top one gets the input.

use crate::tui::canvas::Canvas;
use crate::tui::context::View;
use crate::tui::screen::Screen;

pub(super) struct Stack {
    /// The menu, the game or the editor, which is never closed, only replaced.
    home: Box<dyn Screen>,
    above: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn new(home: Box<dyn Screen>) -> Self {
        Self {
            home,
            above: Vec::new(),
        }
    }

    pub fn top(&self) -> &dyn Screen {
        self.above.last().unwrap_or(&self.home).as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.above.last_mut().unwrap_or(&mut self.home).as_mut()
    }

    /// The screen under the top one, if the top one passes input down.
    pub fn receiver_below(&mut self) -> Option<&mut dyn Screen> {
        let (top, rest) = self.above.split_last_mut()?;
        let below = rest.last_mut().unwrap_or(&mut self.home);
        top.passes_input_down().then_some(below.as_mut())
    }

    /// Is the game at the bottom?
    pub fn is_in_game(&self) -> bool {
        self.home.runs_clock()
    }

    pub fn open(&mut self, screen: Box<dyn Screen>) {
        self.above.push(screen);
    }

    pub fn close_top(&mut self) {
        self.above.pop();
    }

    pub fn close_saving_steps(&mut self) {
        while self.top().is_saving_step() {
            self.close_top();
        }
    }

    /// Draws the topmost screen that fills the window, then the dialogs over it.
    pub fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let base = self.above.iter().rposition(|screen| !screen.is_dialog());
        if base.is_none() {
            self.home.draw(view, canvas);
        }
        for screen in &mut self.above[base.unwrap_or(0)..] {
            screen.draw(view, canvas);
        }
    }
}
